import { memoised } from '../../../grammar/maps.ts';
import type { ActionEntry, Entries, Entry, RulesDocument } from '../../language/load/documents.ts';
import { locate } from '../problems.ts';
import { inOneLine, keyOf, Marks, type Placed, placeOf } from './marks.ts';
import type { RulePath, Sheet, SheetEntry, SheetLine, SheetRemoval } from './sheet-data.ts';
import { pathIn, type Section } from './words/speaker.ts';
import { Writer } from './writer.ts';

const HEADINGS: Readonly<Record<Section, string>> = {
  actions: 'What you can do',
  triggers: 'What happens by itself',
  limits: 'Limits',
  formulas: 'Terms',
  choices: 'Choices',
  tables: 'Tables',
  stats: 'Stats, unless a character has its own',
  pools: 'Pools',
  partyPools: "The party's pools",
  conditions: 'Conditions',
  lists: 'Lists',
  situation: 'The scene, unless it is said otherwise',
  settings: 'Settings',
};

const FACTS = new Set(['Is', 'Holds if', 'May be', 'At least', 'At most', 'Starts at', 'Highest level']);

interface Written {
  readonly section: Section;
  readonly entry: Entry;
  readonly path: RulePath;
  readonly title: string;
  readonly lines: readonly Placed[];
}

interface Book {
  readonly clock: readonly Placed[];
  readonly entries: readonly Written[];
}

const CLOCK = ['clock'];

function bookOf(rules: RulesDocument): Book {
  const writer = new Writer(rules);
  const entries = (Object.keys(HEADINGS) as Section[]).flatMap((section) =>
    [...(rules[section] as Entries<Entry>).values()].map((entry): Written => {
      const [path, title] = [pathIn(section, entry.name), writer.title(section, entry)];
      return {
        section,
        entry,
        path,
        title,
        lines: writer.lines(section, entry).map((line) => ({ ...line, entry: path, title })),
      };
    }),
  );
  return { clock: writer.clock().map((line) => ({ ...line, entry: CLOCK, title: 'Time' })), entries };
}

/** A game's own stays the same from one edit of a house rule to the next. */
const bookOfGame = memoised(bookOf);

const linesOf = ({ clock, entries }: Book): Placed[] => [...clock, ...entries.flatMap(({ lines }) => lines)];

const keysOf = ({ entries }: Book): Set<string> => new Set([keyOf(CLOCK), ...entries.map(({ path }) => keyOf(path))]);

function removals(now: Book, before: Book, marks: Marks): SheetRemoval[] {
  const [entries, lines] = [keysOf(now), new Set(linesOf(now).map(({ path }) => keyOf(path)))];
  const gone = [
    ...before.entries
      .filter(({ path }) => !entries.has(keyOf(path)))
      .map(({ path, title }) => ({ path, text: `${title}.` })),
    ...linesOf(before)
      .filter(({ entry, path }) => entries.has(keyOf(entry)) && !lines.has(keyOf(path)))
      .map((line) => ({ path: line.path, text: `${placeOf(line)}: ${inOneLine(line.text)}.` })),
  ];
  return gone.flatMap(({ path, text }) => {
    const layer = marks.writersOf(path).at(-1);
    return layer ? [{ what: keyOf(path), path, text, by: marks.named([layer])[0]! }] : [];
  });
}

const isInner = ({ section, entry }: Written): boolean =>
  section === 'actions' && (entry as ActionEntry).calledBy === 'rules';

/** The rules must be free of errors. If their base game is an edited copy of an `original`, its edits are marked too. */
export function rulesSheet(rules: RulesDocument, original?: RulesDocument): Sheet {
  const now = bookOf(rules);
  const game = original ?? (rules.layers.length > 1 ? rules.baseGame!() : undefined);
  const before = game ? bookOfGame(game) : now;
  const marks = new Marks(rules, linesOf(now), linesOf(before), keysOf(before), original);
  const lineOf = (line: Placed): SheetLine => {
    const { label, name, text, spans, kind, path } = line;
    return { label, name, text, spans, kind, path, ...marks.notes(path), change: marks.lineChange(line) };
  };
  const entryOf = ({ entry, path, title, lines }: Written): SheetEntry => ({
    name: entry.name,
    title,
    path,
    ...marks.notes(path),
    change: marks.entryChange(path, [entry.at, ...entry.changedAt]),
    lines: lines.map(lineOf),
    at: locate(entry.at),
  });

  const innerActions = new Map(now.entries.filter(isInner).map((each) => [keyOf(each.path), each]));
  /** The title of the first caller of each inner action, which is the one to hold it. */
  const homes = new Map<Written, string>();
  const withInner = (outer: Written): SheetEntry => {
    const [held, elsewhere] = [new Set([outer]), new Set<Written>()];
    for (const { lines } of held)
      for (const called of lines.flatMap(({ mentions }) =>
        mentions.flatMap((path) => innerActions.get(keyOf(path)) ?? []),
      )) {
        if (homes.has(called) && !held.has(called)) elsewhere.add(called);
        else homes.set(called, outer.title) && held.add(called);
      }
    const [entry, ...inner] = [...held].map(entryOf) as [SheetEntry, ...SheetEntry[]];
    const text = [...elsewhere].map((each) => `${each.title}, under ${homes.get(each)}`).join('; ');
    const see: SheetLine[] = text ? [{ label: 'See', text, spans: [{ text }], kind: 'fact', path: outer.path }] : [];
    return { ...entry, lines: [...entry.lines, ...see], inner: inner.length > 0 ? inner : undefined };
  };

  const overwritten = marks.overwritten(linesOf(now));
  const layers = rules.layers.map(({ name, title = name, about, ruling }, place) => ({
    name,
    title,
    about,
    ruling,
    isOutdated: overwritten.has(place),
  }));
  const sections = Object.entries(HEADINGS).flatMap(([section, title]) => {
    const entries = now.entries.filter((each) => each.section === section && !isInner(each)).map(withInner);
    const isTerse = entries.every(({ lines }) => lines.every(({ label }) => FACTS.has(label)));
    return entries.length > 0 ? [{ title, isTerse, entries }] : [];
  });
  return {
    title: layers[0]!.title,
    layers,
    clock: now.clock.map(lineOf),
    sections,
    removed: removals(now, before, marks),
  };
}
