import { PROSE_KEYS } from '../../../grammar/schema-walk.ts';
import type { Place } from '../../../grammar/source.ts';
import { isIn, type RulesDocument } from '../../language/load/documents.ts';
import { type Node, nodeAt, scalarIn, textIn } from '../../language/load/yaml/tree.ts';
import type { Draft } from './lines.ts';
import type { Noted, RulePath, SheetChange } from './sheet-data.ts';

/** So many are named under one line, which also bounds the work of finding them. */
const MOST_REASONS = 6;

/** The edits in a copy of a game lie between the game, which is layer 0, and the first house rule. */
const COPY = 0.5;

export const keyOf = (path: RulePath): string => path.join('.');

/** A line, and the entry that it stands in. */
export interface Placed extends Draft {
  readonly entry: RulePath;
  readonly title: string;
}

/** A line that the house rules themselves add, change or take away. */
interface Edit {
  readonly now?: Placed;
  readonly before?: Placed;
  /** As indexes into the layers. */
  readonly by: readonly number[];
}

/** Several lines as one, without the last full stop. */
export const inOneLine = (text: string): string => text.replace(/\s*\n\s*/g, ' ').replace(/\.$/, '');

const quoted = ({ text }: Draft): string => `“${inOneLine(text)}”`;

/** Such as "Long Rest (takes)". */
export const placeOf = ({ title, label }: Placed): string =>
  label === 'Is' ? title : `${title} (${label.toLowerCase()})`;

function editText({ now, before }: Edit): string {
  if (!now) return `${placeOf(before!)} no longer has ${quoted(before!)}.`;
  if (!before) return `${placeOf(now)} gains ${quoted(now)}.`;
  return `${placeOf(now)} is now ${quoted(now)}; it was ${quoted(before)}.`;
}

const distinct = (layers: readonly number[]): number[] =>
  [...new Set(layers)].filter((each) => each > 0).sort((one, other) => one - other);

/** The rules under a key, without their prose. */
const ruleText = (node: Node | undefined): unknown =>
  node?.kind === 'map'
    ? [...node.pairs].flatMap(([key, { value }]) => (PROSE_KEYS.has(key) ? [] : [key, ruleText(value)]))
    : node?.kind === 'list'
      ? node.items.map(ruleText)
      : node?.kind === 'scalar' && node.text.trim();

const PROSE = ['about', 'ruling'] as const;

const COUNTING = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** How often each number stands in a text, in digits or in words. */
function figuresIn(text = ''): Map<number, number> {
  const figures = new Map<number, number>();
  for (const word of text.toLowerCase().match(/\d+|[a-z]+/g) ?? []) {
    const figure = /^\d/.test(word) ? Number(word) : /^(hal[fv]|twice|doubl)/.test(word) ? 2 : COUNTING.indexOf(word);
    if (figure >= 0) figures.set(figure, (figures.get(figure) ?? 0) + 1);
  }
  return figures;
}

function proseAt(rules: RulesDocument, path: RulePath, key: 'about' | 'ruling'): { text?: string; at?: Place } {
  const node = nodeAt(rules.merged!, path);
  if (node?.kind === 'scalar') return { text: node[key], at: node.at };
  return node?.kind === 'map' ? { text: textIn(node, key), at: scalarIn(node, key)?.at } : {};
}

/** How some rules differ from their base game, line by line, and what each difference reaches. */
export class Marks {
  private readonly copied?: readonly [original: RulesDocument, copy: RulesDocument];
  private readonly before: ReadonlyMap<string, Placed>;
  /** The edits that reach each line and each entry. */
  private readonly reasons = new Map<string, Edit[]>();
  /** The last layer to change, or to stop using, what each line or entry stands on. */
  private readonly latest = new Map<string, number>();

  constructor(
    private readonly rules: RulesDocument,
    now: readonly Placed[],
    before: readonly Placed[],
    private readonly oldEntries: ReadonlySet<string>,
    original?: RulesDocument,
  ) {
    this.copied = original && [original, rules.baseGame!()];
    this.before = new Map(before.map((line) => [keyOf(line.path), line]));
    if (rules.layers.length === 1 && !original) return;
    const dependants = new Map<string, Set<string>>();
    const link = (from: RulePath, to: RulePath): unknown =>
      dependants.set(keyOf(from), (dependants.get(keyOf(from)) ?? new Set<string>()).add(keyOf(to)));
    for (const line of [...now, ...before]) link(line.path, line.entry);
    for (const line of now) for (const mention of line.mentions) link(mention, line.path);
    const standing = new Map(now.map((line) => [keyOf(line.path), line]));
    const edits = [...new Set([...standing.keys(), ...this.before.keys()])]
      .map((key): Edit => {
        const [line, old] = [standing.get(key), this.before.get(key)];
        return { now: line, before: old, by: this.writersOf((line ?? old)!.path) };
      })
      .filter(({ now: line, before: old, by }) => by.length > 0 && line?.text !== old?.text);
    // The latest go first, so that each line learns of the latest edit that reaches it.
    for (const edit of edits.sort((one, other) => other.by.at(-1)! - one.by.at(-1)!)) {
      this.spread(edit, dependants);
      const kept = new Set(edit.now?.mentions.map(keyOf));
      for (const path of edit.before?.mentions ?? [])
        if (!kept.has(keyOf(path)) && path[0] !== 'character' && path[0] !== 'clock') this.touch(keyOf(path), edit);
      this.doubtFigures(edit);
    }
    this.markSharers(edits, now);
  }

  layerAt(at: Place): number {
    return this.rules.layers.findIndex((layer) => isIn(layer, at));
  }

  private touch(key: string, { by }: Edit): void {
    this.latest.set(key, Math.max(this.latest.get(key) ?? 0, by.at(-1)!));
  }

  /** A limit's line names the other actions that share it, so it changes when one joins or leaves. */
  private markSharers(edits: readonly Edit[], lines: readonly Placed[]): void {
    const moves = edits.filter(({ now, before }) => !(now && before) && (now ?? before)!.kind === 'limit');
    const byLimit = new Map(moves.map((edit) => [(edit.now ?? edit.before)!.path.at(-1), edit]));
    for (const { kind, path, entry, text } of lines) {
      const edit = kind === 'limit' ? byLimit.get(path.at(-1)) : undefined;
      if (!edit || this.before.get(keyOf(path))?.text === text) continue;
      for (const key of [keyOf(path), keyOf(entry)]) this.reasons.set(key, [...(this.reasons.get(key) ?? []), edit]);
    }
  }

  /** "Level 6 kills", on a condition, speaks of a rule elsewhere. It is in doubt once that rule has lost its 6. */
  private doubtFigures(edit: Edit): void {
    const kept = figuresIn(edit.now?.text);
    const lost = [...figuresIn(edit.before?.text)].filter(([figure, times]) => times > (kept.get(figure) ?? 0));
    for (const path of edit.before?.names ?? []) {
      const stated = figuresIn(PROSE.map((key) => proseAt(this.rules, path, key).text).join(' '));
      if (lost.some(([figure]) => stated.has(figure))) this.touch(keyOf(path), edit);
    }
  }

  private spread(edit: Edit, dependants: ReadonlyMap<string, ReadonlySet<string>>): void {
    const reached = new Set([keyOf((edit.now ?? edit.before)!.path)]);
    for (const key of reached) {
      const reasons = this.reasons.get(key) ?? [];
      this.touch(key, edit);
      if (reasons.length >= MOST_REASONS && reached.size > 1) continue;
      this.reasons.set(key, [...reasons, edit]);
      for (const next of dependants.get(key) ?? []) reached.add(next);
    }
  }

  /** The house rules that wrote or removed any rule at a path. */
  writersOf(path: RulePath): number[] {
    const places = (node: Node | undefined): Place[] => {
      if (node?.kind === 'scalar') return [node.at, ...places(node.base)];
      if (node?.kind !== 'map') return node ? [node.at] : [];
      const inner = [...node.pairs].flatMap(([key, { value }]) =>
        PROSE_KEYS.has(key) && path[0] !== 'tables' ? [] : places(value),
      );
      return [...inner, ...(node.removed?.values() ?? [])];
    };
    const removals = path.flatMap((key, depth) => {
      const outer = nodeAt(this.rules.merged!, path.slice(0, depth));
      return (outer?.kind === 'map' && outer.removed?.get(key)) || [];
    });
    const layers = [...removals, ...places(nodeAt(this.rules.merged!, path))].map((at) => this.layerAt(at));
    const [was, is] = this.copied?.map(({ merged }) => JSON.stringify(ruleText(nodeAt(merged!, path)))) ?? [];
    return distinct(was === is ? layers : [COPY, ...layers]);
  }

  named(layers: readonly number[]): string[] {
    return distinct(layers).map((layer) => (layer === COPY ? 'your copy' : this.rules.layers[layer]!.name));
  }

  lineChange(line: Placed): SheetChange | undefined {
    const key = keyOf(line.path);
    if (!this.oldEntries.has(keyOf(line.entry))) return undefined;
    const [reasons, old] = [this.reasons.get(key) ?? [], this.before.get(key)];
    const differs = old?.text !== line.text;
    // What comes by way of one of the rule's own values is told on that value's line.
    const isOutside = (path: RulePath): boolean => !line.entry.every((each, place) => each === path[place]);
    const ways = line.mentions.filter(isOutside).flatMap((path) => this.reasons.get(keyOf(path)) ?? []);
    const elsewhere = [...new Set(ways)].slice(0, MOST_REASONS).filter(({ now, before }) => {
      const { entry, path } = (now ?? before)!;
      // A setting, or a limit on its own line, is spelt out in the line itself.
      const isSpelt = differs && (path[0] === 'settings' || (path[0] === 'limits' && line.kind === 'limit'));
      return keyOf(entry) !== keyOf(line.entry) && this.oldEntries.has(keyOf(entry)) && !isSpelt;
    });
    if (reasons.length === 0 || (!differs && elsewhere.length === 0)) return undefined;
    const by = this.named([...reasons, ...elsewhere].flatMap((edit) => edit.by));
    if (!old) return { kind: 'added', by };
    const through = elsewhere.length > 0 ? elsewhere.map(editText) : undefined;
    return { kind: 'changed', by, was: differs ? old.text : undefined, through };
  }

  /** `places` are its key in each layer that writes it. */
  entryChange(path: RulePath, places: readonly Place[]): SheetChange | undefined {
    const own = places.map((at) => this.layerAt(at));
    const isNew = !this.oldEntries.has(keyOf(path));
    if (isNew && own[0] === 0) own[0] = COPY;
    const by = this.named([...own, ...((!isNew && this.reasons.get(keyOf(path))) || []).flatMap((edit) => edit.by)]);
    return by.length > 0 ? { kind: isNew ? 'added' : 'changed', by } : undefined;
  }

  /** The prose at a path, set apart if a later layer has changed what it speaks of. */
  notes(path: RulePath): Omit<Noted, 'change'> {
    const notes: { about?: string; ruling?: string; outdated?: string[] } = {};
    for (const key of PROSE) {
      const { text, at } = proseAt(this.rules, path, key);
      if (!text) continue;
      const isRewritten = this.copied && proseAt(this.copied[0], path, key).text !== text;
      const layer = this.layerAt(at!) || (isRewritten ? COPY : 0);
      const latest = Math.max(this.latest.get(keyOf(path)) ?? 0, ...(layer > 0 ? this.writersOf(path) : []));
      if (latest > layer) notes.outdated = [...(notes.outdated ?? []), text];
      else notes[key] = text;
    }
    return notes;
  }

  /** The layers of which a later one changes something: the base game, and any house rule that is written over. */
  overwritten(lines: readonly Placed[]): Set<number> {
    if (this.latest.size === 0) return new Set();
    const earlier = lines.flatMap(({ path }) => {
      const writers = this.writersOf(path);
      return writers.filter((layer) => layer < Math.max(this.latest.get(keyOf(path)) ?? 0, ...writers));
    });
    return new Set([0, ...earlier]);
  }
}
