import { listOf } from '../../../grammar/phrases.ts';
import { inOneLine } from './marks.ts';
import type { Noted, Sheet, SheetChange, SheetEntry, SheetLayer, SheetSection } from './sheet-data.ts';

// What the sheet's text, Markdown and HTML have in common.

export type Shown = Omit<SheetEntry, 'at'>;
export type ShownSection = Omit<SheetSection, 'entries'> & { readonly entries: readonly Shown[] };

export const REMOVED = 'Taken away';

const layerTitle = ({ layers }: Sheet, name: string): string =>
  layers.find((each) => each.name === name)?.title ?? name;

/** Such as "Changed by Gritty. It was: 1d6." */
export function changeText({ kind, by, was, through = [] }: SheetChange, sheet: Sheet): string {
  const who = `${kind === 'added' ? 'Added' : 'Changed'} by ${listOf(
    by.map((name) => layerTitle(sheet, name)),
    'and',
  )}.`;
  return [who, ...(was === undefined ? [] : [`It was: ${inOneLine(was)}.`]), ...through].join(' ');
}

export const removalTexts = (sheet: Sheet): string[] =>
  sheet.removed.map(({ text, by }) => `${text} Taken away by ${layerTitle(sheet, by)}.`);

/** The paragraphs of prose on something, each saying what it is. */
export const notesOf = ({ about, ruling, outdated }: Noted): string[] =>
  [
    about,
    ruling && `Ruling: ${ruling}`,
    outdated && `Written before the change, and may not hold: ${outdated.join(' ')}`,
  ].flatMap((note) => note ?? []);

export function layerNotes({ about, ruling, isOutdated }: SheetLayer): string[] {
  const notes = notesOf({ about, ruling });
  return isOutdated && notes.length > 0 ? [`Written before the changes, and may not hold: ${notes.join(' ')}`] : notes;
}

const isMarked = ({ change }: Noted): boolean => change !== undefined;

/** The entries that house rules add, change or reach, each whole, and all that they take away. */
export function onlyChanged(sheet: Sheet): Sheet {
  const sections = sheet.sections
    .map((section) => ({
      ...section,
      entries: section.entries.filter((entry) => [entry, ...(entry.inner ?? [])].some(isMarked)),
    }))
    .filter(({ entries }) => entries.length > 0);
  return { ...sheet, clock: sheet.clock.filter(isMarked), sections };
}

/** The sections to print. Where much is unchanged, a digest of the lines that differ comes first. */
export function sectionsOf(sheet: Sheet): ShownSection[] {
  const { clock, sections } = sheet;
  const days: Shown = { name: 'clock', title: 'Rounds and days', path: ['clock'], lines: clock };
  const all: ShownSection[] = [
    ...(clock.length > 0 ? [{ title: 'Time', isTerse: false, entries: [days] }] : []),
    ...sections,
  ];
  const entries = all.flatMap((section) => section.entries);
  const differences = entries
    .flatMap((entry): Shown[] => [entry, ...(entry.inner ?? [])])
    .flatMap((entry): Shown[] => {
      const bare = { ...entry, inner: undefined };
      if (entry.change?.kind === 'added') return [bare];
      const lines = entry.lines.filter(({ change }) => change?.kind === 'added' || change?.was !== undefined);
      return lines.length > 0 ? [{ ...bare, about: undefined, ruling: undefined, outdated: undefined, lines }] : [];
    });
  const hasUnchanged = sections.some(
    (section) => !section.entries.every((entry) => [entry, ...(entry.inner ?? [])].some(isMarked)),
  );
  return differences.length > 0 && hasUnchanged
    ? [{ title: 'What the house rules change', isTerse: false, entries: differences }, ...all]
    : all;
}

/** An entry's lines as a few words after its title, if they are short and need no notes. */
export function briefly({ lines }: Shown, { isTerse }: ShownSection): string | undefined {
  if (!isTerse || lines.some((line) => line.change || notesOf(line).length > 0)) return undefined;
  const facts = lines.map(({ label, text }) => (label === 'Is' ? text : `${label.toLowerCase()} ${text}`)).join('; ');
  return facts.length < 60 ? facts : undefined;
}
