import { countLeading } from '../../../../grammar/maps.ts';
import { oneLine } from '../../../../grammar/phrases.ts';
import { isWithin, type Place } from '../../../../grammar/source.ts';
import type { Expression } from '../../../../grammar/syntax.ts';
import {
  type ActionEntry,
  type Entries,
  type Entry,
  isIn,
  type ListEntry,
  type RulesDocument,
} from '../../../language/load/documents.ts';
import { nodeAt, type Scalar } from '../../../language/load/yaml/tree.ts';
import type { RulePath, SheetValue } from '../sheet-data.ts';
import { joined, type Phrase, say, spaced, textOf } from './phrase.ts';

const SECTIONS = {
  stats: ['character', 'stats'],
  pools: ['character', 'pools'],
  conditions: ['character', 'conditions'],
  lists: ['character', 'lists'],
  partyPools: ['party', 'pools'],
  settings: ['settings'],
  situation: ['situation'],
  choices: ['choices'],
  formulas: ['formulas'],
  tables: ['tables'],
  limits: ['limits'],
  actions: ['actions'],
  triggers: ['triggers'],
} as const;

export type Section = keyof typeof SECTIONS;

export const PARTS: readonly Section[] = ['stats', 'pools', 'conditions', 'lists'];

export const pathIn = (section: Section, name: string): RulePath => [...SECTIONS[section], name];

/** What a name stands for. */
export interface Meaning {
  readonly kind: Section | 'values' | 'inputs' | 'fields' | 'role' | 'local';
  readonly entry: Pick<Entry, 'name' | 'title' | 'says'>;
  readonly path?: RulePath;
  /** The list of which it is an entry. */
  readonly list?: ListEntry;
  /** The action of which it is an attempt. */
  readonly attemptAt?: ActionEntry;
  readonly isYesNo?: boolean;
}

/** The rule whose own names a text may use. */
export interface Setting extends Partial<Pick<ActionEntry, 'roles' | 'inputs' | 'values'>> {
  readonly path: RulePath;
  readonly locals?: readonly Meaning[];
}

export const nounOf = ({ says, title, name }: Meaning['entry']): string => oneLine(says ?? title ?? spaced(name));

/** The last of 0 to `most` that passes, given that those before it do. */
const lastThat = (passes: (place: number) => boolean, most: number): number =>
  countLeading(most, (place) => passes(place + 1));

const LETTERS = 'XYZWVUTS';

/** What is known while one line of the sheet is put into words. */
export class Speaker {
  /** The parts of the rules that the line depends on. */
  readonly mentions: RulePath[] = [];
  /** Every entry that it names, such as a pool whose state alone it reads. */
  readonly names: RulePath[] = [];
  private readonly texts: { readonly scalar: Scalar; readonly path: RulePath }[] = [];
  private locals: Meaning[];
  private readonly asides: Phrase[] = [];
  /** How many letters the lines that govern this one have used. */
  private lettersTaken = 0;

  constructor(
    readonly rules: RulesDocument,
    private readonly setting: Setting,
  ) {
    this.locals = [...(setting.locals ?? [])];
  }

  /** Under `character`, one's own parts need no owner. */
  get isOnCharacter(): boolean {
    return this.setting.path[0] === 'character';
  }

  /** The syntax of a key, whose figures can then be traced to it. */
  read<Syntax = Expression>(path: RulePath): Syntax | undefined {
    const node = nodeAt(this.rules.merged!, path);
    if (node?.kind !== 'scalar') return undefined;
    if (!this.texts.some(({ scalar }) => scalar === node))
      for (let scalar: Scalar | undefined = node; scalar; scalar = scalar.base) this.texts.push({ scalar, path });
    return node.syntax as Syntax | undefined;
  }

  /** What a `base` at some place stands for. */
  replaced<Syntax>(at: Place): Syntax | undefined {
    return this.textAt(at)?.scalar.base?.syntax as Syntax | undefined;
  }

  /** `text`, as the words for what is written at a place. */
  figure(text: string, kind: SheetValue['kind'], at: Place): Phrase {
    const found = this.textAt(at);
    if (!found) return [{ text }];
    const { text: written, locate } = found.scalar;
    const isWhole = at.start === found.scalar.at.start && at.end === found.scalar.at.end;
    const start = isWhole ? 0 : lastThat((place) => locate(place, place).start <= at.start, written.length);
    const end = isWhole ? written.length : 1 + lastThat((place) => locate(0, place).end < at.end, written.length - 1);
    const layer = this.rules.layers.findIndex((each) => isIn(each, at));
    return [{ text, value: { kind, path: found.path, layer, written, start, end } }];
  }

  find(name: string, ...sections: Section[]): Meaning | undefined {
    for (const kind of sections) {
      const entry = (this.rules[kind] as Entries<Entry>).get(name);
      if (!entry) continue;
      const path = pathIn(kind, name);
      this.names.push(path);
      return { kind, entry, path };
    }
    return undefined;
  }

  meaning(name: string): Meaning | undefined {
    const { roles, inputs, values, path } = this.setting;
    const local = this.locals.findLast(({ entry }) => entry.name === name);
    if (local) return local;
    if (roles?.some(({ text }) => text === name)) return { kind: 'role', entry: { name } };
    const [value, input] = [values?.get(name), inputs?.get(name)];
    if (value) return { kind: 'values', entry: value, path: [...path, 'values', name] };
    if (input) {
      const list = input.type && this.rules.lists.get(input.type.text);
      return { kind: 'inputs', entry: input, path: [...path, 'inputs', name], list };
    }
    return this.find(name, ...(this.isOnCharacter ? PARTS : []), 'settings', 'situation', 'formulas');
  }

  mention({ path }: Pick<Meaning, 'path'>): void {
    if (path) this.mentions.push(path);
  }

  name(local: Meaning): void {
    this.locals.push(local);
  }

  /** A noun by which nothing else in the block goes. */
  unused(noun: string): string {
    const named = this.meaning(noun);
    // An input's default is not yet that input.
    const isBeingSaid = named?.kind === 'inputs' && this.texts.some(({ path }) => path.at(-2) === noun);
    const isTaken = (!isBeingSaid && named) || this.locals.some(({ entry }) => nounOf(entry) === noun);
    return isTaken ? this.unused(`other ${noun}`) : noun;
  }

  /** The names that `words` gives end with it. */
  within<Result>(words: () => Result): Result {
    const [outer, taken] = [this.locals.length, this.lettersTaken];
    const result = words();
    this.lettersTaken = taken;
    this.locals = this.locals.slice(0, outer);
    return result;
  }

  /** A letter to stand for words that would be unclear where they belong. The end of the sentence explains it. */
  aside(words: Phrase, verb = 'is'): Phrase {
    const count = this.lettersTaken + this.asides.length;
    const letter = LETTERS[count] ?? `X${count + 1}`;
    this.asides.push(say`${letter} ${verb} ${words}`);
    return say`${letter}`;
  }

  /** Some words, and then what their letters stand for: in sentences of their own if there is much to follow. */
  sentence(words: Phrase, { goesOn = false } = {}): Phrase {
    const asides = this.asides.splice(0);
    if (goesOn) this.lettersTaken += asides.length;
    if (asides.length === 0) return words;
    const isLong = asides.length > 1 || /[;.] /.test(textOf(words));
    return isLong && !goesOn
      ? say`${words}. Here ${joined(asides, '. ')}`
      : say`${words}, where ${joined(asides, ', and where ')}`;
  }

  private textAt(at: Place): Speaker['texts'][number] | undefined {
    return this.texts.findLast(({ scalar }) => isWithin(at, scalar.at));
  }
}
