import { SECONDS_IN } from '../../../../grammar/time.ts';
import { FOR_EVER } from '../../../core/ending.ts';
import { constant, union } from '../../../core/expressions.ts';
import type { Calendar, Format, Range, Slot } from '../../../core/program.ts';
import type {
  Action,
  CastMember,
  Condition,
  Limit,
  List,
  Pool,
  Scenario,
  Type,
  Variable,
} from '../../check/model/rules.ts';
import type { Builder } from '../emit/builder.ts';
import { STORED } from '../emit/numbers.ts';
import type { Scalar } from '../emit/values.ts';
import { DURATION, NUMBER } from '../trace/text.ts';
import { Store } from './views.ts';

// Where the state of a play is kept.

/** A timer holds the seconds that are left plus one, so that it can be idle or due. */
export const IDLE = 0;
export const DUE = 1;

export interface PoolState {
  readonly store: Store;
  readonly slot: Slot;
}

/** It is there while its level is above 0, and has no end while its timer is idle. */
export interface Application {
  readonly level: Slot;
  readonly timer: Slot;
}

export interface ConditionState {
  readonly store: Store;
  readonly level: Slot;
  /** None if it is never given a duration. Where there is only one, its level is the condition's own slot. */
  readonly applications: readonly Application[];
}

/** Each column is a row of `most` slots. Those past `length` are 0. */
export interface ListState {
  readonly store: Store;
  readonly most: number;
  readonly length: Slot;
  readonly fields: ReadonlyMap<Variable, Slot>;
  readonly timers?: Slot;
  /** Counting stops at `enough`, beyond which no rule tells ages apart. */
  ages?: { readonly first: Slot; enough: number };
  /** A number for each entry that stays with it as others leave, for limits that are kept per entry. */
  tags?: Slot;
  /** The procedure that removes the entry at `ListOrder.leaving`. */
  remover?: number;
}

/** What must follow when an entry leaves one kind of list, whoever owns it. */
export interface ListOrder {
  readonly store: Store;
  readonly leaving: Slot;
  /** Each is called to write statements, with the owner of the list that shrinks. */
  readonly adjusters: ((owner: number) => void)[];
}

export interface Character {
  readonly index: number;
  readonly name: string;
  readonly givens: CastMember['givens'];
  readonly pools: Map<Pool, PoolState>;
  readonly conditions: Map<Condition, ConditionState>;
  readonly lists: Map<List, ListState>;
  /** For the actions that some rule asks about: how many of each the character has a part in. */
  readonly doing: Map<Action, PoolState & { readonly interrupted: Slot }>;
  /** The stats that are the same all through the play. */
  readonly fixedStats: Map<Variable, Scalar>;
}

/** The uses of one limit, by one set of keys. */
export interface UseCount {
  /** From 1. */
  readonly id: number;
  readonly store: Store;
  readonly count: Slot;
  readonly keys: readonly UseKey[];
  /** The slots of the attempts that may hold one of these uses. */
  readonly holders: Set<Slot>;
  /** For a limit whose uses come back one by one: seconds left for each, longest first. */
  readonly timers: Slot[];
  starter?: { readonly procedure: number; readonly seconds: Slot };
}

export interface UseKey {
  readonly character?: number;
  readonly entry?: { readonly list: List; readonly tag: number };
  readonly shown: string;
}

export class Layout {
  readonly cast: readonly Character[];
  /** Holds the pools that belong to no one character, and nothing else. */
  readonly party: Character;
  readonly settings = new Map<Variable, Scalar>();
  /** The situations that some statement sets. The others are among `settings`. */
  readonly situation = new Map<Variable, { readonly store: Store; readonly value: Slot; readonly divisor: Slot }>();
  readonly orders = new Map<List, ListOrder>();
  readonly uses = new Map<Limit, Map<string, UseCount>>();
  /** The characters whose triggers may have something new to react to. */
  unsettled = new Set<number>();
  /** The actions that are being written out only to ask about them. */
  rehearsed: readonly Action[] = [];
  /** Some statement written so far may leave a timer due with no time passing. */
  canCutTimersShort = false;
  readonly clock = new Store();
  readonly calendar: Calendar;
  readonly elapsed: Slot;
  /** Counts down, so that a play which reads only the time of day repeats its states. */
  readonly untilNewDay: Slot;
  readonly characterFormat: Format;
  private readonly options: string[];
  private readonly optionNumbers: Map<string, number>;

  constructor(
    private readonly code: Builder,
    readonly scenario: Scenario,
  ) {
    const { rules, cast, document } = scenario;
    const holders = [...cast, scenario.party].map(
      ({ name, givens }, index): Character => ({
        index,
        name,
        givens,
        pools: new Map(),
        conditions: new Map(),
        lists: new Map(),
        doing: new Map(),
        fixedStats: new Map(),
      }),
    );
    this.party = holders.pop()!;
    this.cast = holders;
    this.characterFormat = {
      kind: 'name',
      names: [...cast.map(({ name }) => name), ...(this.changes('nobody') ? ['nobody'] : [])],
    };
    this.options = [...rules.options];
    this.optionNumbers = new Map(this.options.map((name, index) => [name, index]));
    const dayStarts = rules.document.dayStarts ?? 0;
    const playStarts = ((document.starts ?? dayStarts) - dayStarts + SECONDS_IN.day) % SECONDS_IN.day;
    this.calendar = { dayStarts, playStarts };
    this.elapsed = code.slot({ least: 0, most: 2 * FOR_EVER }, { label: 'elapsed', format: DURATION });
    this.untilNewDay = code.slot(
      { least: 0, most: SECONDS_IN.day },
      { initial: SECONDS_IN.day - playStarts, label: 'time until the next day', format: DURATION },
    );
  }

  /** The number that stands for no character. */
  get nobody(): number {
    return this.cast.length;
  }

  /** Each pool, with whose it is. */
  *pools(): Iterable<readonly [Pool, Character]> {
    const { pools, partyPools } = this.scenario.rules;
    for (const character of this.cast) for (const pool of pools.values()) yield [pool, character];
    for (const pool of partyPools.values()) yield [pool, this.party];
  }

  optionNumber(name: string): number {
    const number = this.optionNumbers.get(name) ?? this.options.push(name) - 1;
    this.optionNumbers.set(name, number);
    return number;
  }

  /** The numbers that a choice may have; nothing for another type. */
  candidates(type: Type): number[] | undefined {
    return type.kind === 'choice' ? type.options.map((name) => this.optionNumber(name)) : undefined;
  }

  rangeOf(type: Type): Range {
    if (type.kind === 'yes/no') return { least: 0, most: 1 };
    if (type.kind === 'character')
      return { least: 0, most: Math.max(0, this.nobody - (this.changes('nobody') ? 0 : 1)) };
    const numbers = this.candidates(type);
    return numbers
      ? numbers.map((number): Range => constant(number)).reduce(union, { least: Infinity, most: -Infinity })
      : STORED;
  }

  formatOf(type: Type): Format {
    if (type.kind === 'choice' || type.kind === 'text') return { kind: 'name', names: this.options };
    if (type.kind === 'character') return this.characterFormat;
    return type.kind === 'yes/no' || type.kind === 'duration' ? { kind: type.kind } : NUMBER;
  }

  /** Whether this situation is ever set, this condition or list given a duration, this action asked about, or `nobody` named. */
  changes(subject: Variable | Condition | List | Action | Action['entry'] | 'nobody'): boolean {
    return this.scenario.changing.has(subject) || this.scenario.rules.changing.has(subject);
  }

  /** To be called after the statements that write to a store. */
  changed(store: Store): void {
    store.writtenAt = this.code.tick();
    for (const watcher of store.watchers) this.unsettled.add(watcher);
    for (const follow of store.followers) follow();
  }
}
