import widthOf from 'fast-string-width';
import { countLeading, memoised } from '../../grammar/maps.ts';
import type { Place, Problem, Source } from '../../grammar/source.ts';
import { harmless } from './harmless.ts';
import type { Diagnostic, Location } from './results.ts';
import { PLAIN, type Style } from './style.ts';

/** How much of a long line is shown on each side of the problem's start. */
const CONTEXT = 100;
const LONGEST_MESSAGE = 1000;

const lineStarts = memoised(({ text }: Source): number[] => {
  const starts = [text.startsWith('\ufeff') ? 1 : 0];
  for (const lineBreak of text.matchAll(/\r\n?|\n/g)) starts.push(lineBreak.index + lineBreak[0].length);
  return starts;
});

export function locate({ source, start, end }: Place): Location {
  const starts = lineStarts(source);
  const line = countLeading(starts.length, (each) => starts[each]! <= start) || 1;
  return { file: source.path, line, column: Math.max(0, start - starts[line - 1]!) + 1, start, end };
}

/** A message quotes what was typed, which may be very long. */
const shortened = (text: string): string =>
  text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE / 2)}…${text.slice(-LONGEST_MESSAGE / 2)}` : text;

/** Each problem once, file by file as first met, and from the top of each. */
export function sortProblems(problems: Iterable<Problem>): Problem[] {
  const byFile = new Map<string, Map<string, Problem>>();
  for (const problem of problems) {
    const { source, start } = problem.at;
    const inFile = byFile.get(source.path) ?? new Map<string, Problem>();
    byFile.set(source.path, inFile.set(`${start} ${problem.code} ${problem.message}`, problem));
  }
  return [...byFile.values()].flatMap((inFile) => [...inFile.values()].sort((a, b) => a.at.start - b.at.start));
}

/** Spaces as wide as `text` is in a terminal. */
const blanksFor = (text: string): string => text.replace(/[^\t]+/g, (run) => ' '.repeat(widthOf(run)));

/** The line, and a marker under the place. Empty if the line is. */
function excerptOf({ source, start, end }: Place, { line, column }: Location): string {
  const cut = column - 1 > CONTEXT;
  const before = (cut ? '…' : '') + source.text.slice(start - Math.min(column - 1, CONTEXT), start);
  const rest = source.text
    .slice(start, start + CONTEXT + 1)
    .replace(/^\ufeff/, '')
    .split(/[\r\n]/, 1)[0]!;
  const after = rest.length > CONTEXT ? `${rest.slice(0, CONTEXT)}…` : rest;
  const marker = '^'.repeat(Math.max(1, blanksFor(after.slice(0, end - start).trimEnd()).length));
  const text = harmless(before + after).trimEnd();
  return text && `${line} | ${text}\n${' '.repeat(String(line).length)} | ${blanksFor(before)}${marker}`;
}

export function toDiagnostic({ code, severity, message, hint, replacement, at }: Problem): Diagnostic {
  const location = locate(at);
  return {
    code,
    severity,
    message: shortened(message),
    ...(hint && { hint: shortened(hint) }),
    ...location,
    ...(replacement !== undefined && { replacement }),
    excerpt: excerptOf(at, location),
  };
}

/** The place, the message, the source line with a marker under it, and the fix. */
export function diagnosticText(diagnostic: Diagnostic, style: Style = PLAIN): string {
  const { code, severity, message, hint, file, line, column, excerpt } = diagnostic;
  const colour = severity === 'error' ? style.red : style.yellow;
  const place = style.bold(`${harmless(file)}:${line}:${column}`);
  const [headline, ...details] = harmless(message).split('\n');
  return [
    `${place}: ${colour(severity)}: ${headline} ${style.dim(`[${code}]`)}`,
    ...details,
    excerpt.replace(/\^+$/, (marker) => colour(marker)).replace(/^[\d ]+\|/gm, (margin) => style.dim(margin)),
    harmless(hint ?? ''),
  ]
    .filter(Boolean)
    .join('\n')
    .replaceAll('\n', '\n  ');
}
