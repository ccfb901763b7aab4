import { oneLine } from '../../../grammar/phrases.ts';
import { wrapped } from '../columns.ts';
import { PLAIN, type Style } from '../style.ts';
import {
  briefly,
  changeText,
  layerNotes,
  notesOf,
  REMOVED,
  removalTexts,
  type Shown,
  type ShownSection,
  sectionsOf,
} from './outline.ts';
import type { Noted, RulePath, Sheet, SheetLine } from './sheet-data.ts';

const LABEL_WIDTH = 14;

/** With `names`, each part is followed by the keys under which a house rule would change it. */
export function sheetText(sheet: Sheet, style: Style = PLAIN, { names = false }: { names?: boolean } = {}): string {
  const keys = (path: RulePath): string => (names && path.length > 0 ? style.dim(`  [${path.join(': ')}]`) : '');
  const mark = ({ change }: Noted, indent: number): string[] =>
    change ? wrapped(`* ${changeText(change, sheet)}`, indent, 2).map((part) => style.yellow(part)) : [];

  function linesText({ lines, path }: Shown, margin: number): string[] {
    const indent = margin + lines.reduce((widest, { label }) => Math.max(widest, label.length + 2), LABEL_WIDTH);
    return lines.flatMap((line, index) => {
      const [first = '', ...rest] = wrapped(line.text, indent, 2);
      const label = line.label === lines[index - 1]?.label ? '' : line.label;
      return [
        style.cyan((' '.repeat(margin) + label).padEnd(indent)) +
          first.slice(indent) +
          keys(line.path.slice(path.length)),
        ...rest,
        ...mark(line, indent),
        ...notesOf(line).flatMap((note) => wrapped(`> ${note}`, indent, 2).map((part) => style.dim(part))),
      ];
    });
  }

  function entryText(entry: Shown, section: ShownSection, margin: number): string[] {
    const facts = briefly(entry, section);
    return [
      ...(section.isTerse ? [] : ['']),
      `${' '.repeat(margin)}${style.bold(oneLine(entry.title))}${facts ? `: ${facts}` : ''}${keys(entry.path)}`,
      ...mark(entry, margin + 2),
      ...notesOf(entry).flatMap((note) => wrapped(note, margin + 2)),
      ...(facts === undefined ? linesText(entry, margin + 2) : []),
      ...(entry.inner ?? []).flatMap((inner) => entryText(inner, section, margin + 4)),
    ];
  }

  const heading = (title: string): string => style.bold(title.toUpperCase());
  const removed = removalTexts(sheet).flatMap((text) => wrapped(text, 2, 2));
  const paragraphs = [
    ...sheet.layers.map((layer, index) => [
      index === 0 ? style.bold(oneLine(layer.title)) : style.yellow(`House rule: ${oneLine(layer.title)}`),
      ...layerNotes(layer).flatMap((note) => wrapped(note, 2)),
    ]),
    ...(removed.length > 0 ? [[heading(REMOVED), ...removed]] : []),
    ...sectionsOf(sheet).map((section) => [
      heading(section.title),
      ...section.entries.flatMap((entry) => entryText(entry, section, 2)),
    ]),
  ];
  return `${paragraphs.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

/** A stranger's text stays text: no tag, link, image, heading or list comes of it. */
export const escaped = (text: string): string =>
  oneLine(text)
    .trim()
    .replace(/[\\`*_[\]<>&|~#$]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)](?!\d)/g, '\\$&');

export function sheetMarkdown(sheet: Sheet): string {
  const mark = ({ change }: Noted): string => (change ? `***${escaped(changeText(change, sheet))}***` : '');

  /** Neighbours that share a label stand as a list under it. */
  function lineMarkdown(line: SheetLine, place: number, all: readonly SheetLine[]): string[] {
    const parts = line.text.split('\n');
    const [goesOn, isFollowed] = [place - 1, place + 1].map((other) => all[other]?.label === line.label);
    const notes = [mark(line), ...notesOf(line).map((note) => `*${escaped(note)}*`)].filter(Boolean);
    const head = `- **${escaped(line.label)}:**`;
    if (parts.length === 1 && !goesOn && !isFollowed)
      return [`${head} ${escaped(line.text)}`, ...notes.map((note) => `  - ${note}`)];
    const steps = parts.map((part) => `  ${/^ */.exec(part)![0]}- ${escaped(part)}`);
    return [...(goesOn ? [] : [head]), ...steps, ...notes.map((note) => `    - ${note}`)];
  }

  function entryMarkdown(entry: Shown, section: ShownSection, hashes: string): string[] {
    const facts = briefly(entry, section);
    const notes = [mark(entry), ...notesOf(entry).map(escaped)];
    if (facts !== undefined)
      return [[`**${escaped(entry.title)}**${facts && `: ${escaped(facts)}`}.`, ...notes].filter(Boolean).join(' ')];
    return [
      section.isTerse ? `**${escaped(entry.title)}**` : `${hashes} ${escaped(entry.title)}`,
      ...notes,
      entry.lines.flatMap(lineMarkdown).join('\n'),
      ...(entry.inner ?? []).flatMap((inner) => entryMarkdown(inner, section, `${hashes}#`)),
    ];
  }

  const removed = removalTexts(sheet).map((text) => `- ${escaped(text)}`);
  const paragraphs = [
    ...sheet.layers.flatMap((layer, index) => [
      `${index === 0 ? '#' : '## House rule:'} ${escaped(layer.title)}`,
      ...layerNotes(layer).map(escaped),
    ]),
    ...(removed.length > 0 ? [`## ${REMOVED}`, removed.join('\n')] : []),
    ...sectionsOf(sheet).flatMap((section) => [
      `## ${section.title}`,
      ...section.entries.flatMap((entry) => entryMarkdown(entry, section, '###')),
    ]),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
