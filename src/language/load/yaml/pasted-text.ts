const spaces = (found: string): string => ' '.repeat(found.length);
const straight = (quoted: string): string => `"${quoted.slice(1, -1)}"`;

/** What a chat or a word processor does to YAML, where it has only one meaning. */
const UNDOINGS: readonly (readonly [pattern: RegExp, undo: (found: string) => string])[] = [
  [/\r(?!\n)/g, () => '\n'],
  // A Markdown fence parts documents, so that several blocks can be pasted at once.
  [/(?<=^\ufeff?)(```|~~~)[`~\w ]*$/gm, (fence) => '---'.padEnd(fence.length)],
  // No-break and other special spaces, where YAML wants plain ones: to indent, and after a colon.
  [/^ *[\u00a0\u2000-\u200a\u202f][ \u00a0\u2000-\u200a\u202f]*|(?<=:)[\u00a0\u2000-\u200a\u202f]/gm, spaces],
  // Curly quotes round the whole of a key or a value: on a line of its own, and then within brackets.
  [/[“„‘](?<=(?:^ {0,200}(?:- )?|: {1,200}).)[^“”„"\\\n]{0,5000}?[”“’](?= *(?:$|#|: ))/gm, straight],
  [/[“„‘](?<=[[{](?:.{0,200}[,:])? ?.)[^“”„"\\\n]{0,200}?[”“’](?= *[,:\]}])/g, straight],
];

/** The text as it was before it was pasted. Each character keeps its place. */
export const asTyped = (text: string): string =>
  UNDOINGS.reduce((plain, [pattern, undo]) => plain.replace(pattern, undo), text);
