import * as core from '../../core/expressions.ts';
import { constant, YES_OR_NO, ZERO } from '../../core/expressions.ts';
import type { Body, Expr, Program, Range, Slot } from '../../core/program.ts';
import type { Pool, Scenario, Steps, Term, Variable } from '../check/model/rules.ts';
import { everyTerm } from '../check/model/walk.ts';
import type { Builder } from './emit/builder.ts';
import { FAULTS } from './emit/faults.ts';
import { branch, byCase } from './emit/junction.ts';
import { STORED } from './emit/numbers.ts';
import { asScalar, scalar, type Value } from './emit/values.ts';
import { lowerTerm } from './expressions/terms.ts';
import { ScenarioLowering } from './lower.ts';
import { inner, type Scope, valueOfName, wholeOf } from './scope.ts';
import type { Character, Layout } from './state/layout.ts';
import { boundsOf, outsideBounds, ownStat, selfScope } from './state/state.ts';
import { liveView, Store, startingView } from './state/views.ts';

/** A value that stands in for a term, in the plays where `isGiven` holds 1. */
export interface Blank {
  readonly isGiven: Slot;
  readonly value: Slot;
}

/** A number whose default reads other stats. */
export const isWorkedOut = ({ type, default: usual }: Variable): boolean =>
  type.kind === 'whole' && !!usual && [...everyTerm(usual)].some(({ kind }) => kind === 'state');

/** How a pool begins: as the rules say, at an amount, that far below its maximum, or at half of it. */
export const POOL_STARTS = { usual: 0, at: 1, belowMax: 2, half: 3 } as const;

export interface PoolBlank {
  readonly how: Slot;
  readonly amount: Slot;
}

/**
 * Lowers rules once for any characters and inputs, which are written into the state before each play. That makes
 * thousands of different plays as cheap as one lowering. Statements are lowered apart, to be run in any order.
 */
export class OpenLowering {
  readonly layout: Layout;
  readonly poolBlanks = new Map<string, PoolBlank>();
  /** By the name of each option under `decide`: a slot that stands in for its test. */
  readonly preferences = new Map<string, Slot>();
  /** Fills the pools, checks all that was given, and fires the first triggers. */
  readonly opening: Body;
  private readonly lowering: ScenarioLowering;
  private readonly code: Builder;
  private readonly stats = new Map<string, Slot>();
  private readonly store = new Store();
  private readonly scope: Scope;
  private blanks: ReadonlyMap<Term, Blank> = new Map();

  /** `ranges` holds the stats and shared values that are left open. No stat among them changes in play. */
  constructor(
    scenario: Scenario,
    private readonly ranges: ReadonlyMap<Variable, Range>,
  ) {
    const shared = [...ranges.keys()].filter(({ kind }) => kind !== 'stat');
    const changing = new Set([...scenario.changing, ...shared]);
    const lowering = new ScenarioLowering({ ...scenario, changing }, { coverage: true });
    const { code, layout, rules, triggers } = lowering;
    this.lowering = lowering;
    this.code = code;
    this.layout = layout;
    lowering.standIn = (term, scope) => this.standIn(term, scope);
    for (const { option } of scenario.ways) this.preferences.set(option.name, this.code.slot(YES_OR_NO));
    this.scope = lowering.begin().scope;
    const setUp = code.capture(() => {
      for (const character of layout.cast) {
        for (const stat of rules.stats.values())
          if (ranges.has(stat) && !isWorkedOut(stat)) this.checkStat(stat, character);
        for (const pool of rules.pools.values()) this.fill(pool, character);
      }
      for (const pool of rules.partyPools.values()) this.fill(pool, layout.party);
      for (const [memory, pool] of triggers.remembered) code.set(memory, code.read(pool));
    });
    this.opening = [...setUp, ...code.block.body];
  }

  private standIn(term: Term, scope: Scope): Value | undefined {
    const { code, layout } = this;
    const blank = this.blanks.get(term);
    if (blank) {
      const written = (): Value => asScalar(lowerTerm(term, scope));
      return branch(code, code.read(blank.isGiven), term.at, () => scalar(code.read(blank.value)), written);
    }
    const way = layout.scenario.ways.find(({ test }) => test === term);
    if (way) return scalar(code.read(this.preferences.get(way.option.name)!));
    const stat = term.kind === 'state' ? term.subjects[0] : undefined;
    if (term.kind !== 'state' || stat?.kind !== 'stat' || !this.ranges.has(stat)) return undefined;
    return byCase(code, wholeOf(term.owner, scope), term.at, (index) => {
      const given = scope.view.read(this.store, this.slotOf(stat, layout.cast[index]!));
      if (!isWorkedOut(stat)) return scalar(given);
      const least = constant(this.ranges.get(stat)!.least);
      const usual = (): Value => asScalar(lowerTerm(term, scope));
      return branch(code, core.le(least, given), term.at, () => scalar(core.max(least, given)), usual);
    });
  }

  /** That of a stat which is worked out from others holds less than its range until it is given. */
  slotOf(stat: Variable, character: Character): Slot {
    const key = `${character.name}.${stat.name}`;
    if (!this.stats.has(key)) {
      const range = this.rangeFor(stat, this.ranges.get(stat)!);
      const start = selfScope(this.lowering, character, startingView(this.code));
      const usual = isWorkedOut(stat)
        ? constant(range.least - 1)
        : asScalar(lowerTerm(ownStat(stat, this.lowering), start)).value;
      this.stats.set(key, this.code.slot(core.union(range, usual), { initial: usual.least }));
    }
    return this.stats.get(key)!;
  }

  blank(typed: Pick<Variable, 'type'>, range: Range): Blank {
    const within = this.rangeFor(typed, range);
    return { isGiven: this.code.slot(YES_OR_NO), value: this.code.slot(within, { initial: within.least }) };
  }

  /** Gives the statements, and the value that each of their outermost `let`s ends with. */
  performing(steps: Steps, blanks: ReadonlyMap<Term, Blank> = new Map()): [body: Body, lets: Expr[]] {
    const scope = inner(this.scope);
    this.blanks = blanks;
    this.code.lastClobber = this.code.tick();
    const performed = this.code.captureAnswer(() => {
      this.lowering.perform(steps, scope);
      return steps.flatMap((step) => (step.kind === 'let' ? asScalar(valueOfName(step.local, scope)!).value : []));
    });
    this.blanks = new Map();
    return performed;
  }

  /** To be called last. The program has nothing in its `main`. */
  finish(giveUpAfter: number): Program {
    this.code.writeLateProcedures();
    return this.lowering.bare(giveUpAfter);
  }

  private rangeFor({ type }: Pick<Variable, 'type'>, range: Range): Range {
    return type.kind === 'choice' ? this.layout.rangeOf(type) : range;
  }

  private checkStat(stat: Variable, character: Character): void {
    const value = scalar(this.code.read(this.slotOf(stat, character)));
    const { test, text } = outsideBounds(stat, value, selfScope(this.lowering, character, liveView(this.code)));
    this.code.failIf(test, () => FAULTS.outOfBounds(text, stat.entry.at));
  }

  private fill(pool: Pool, character: Character): void {
    const { code } = this;
    const scope = selfScope(this.lowering, character, liveView(code));
    const blank = { how: code.slot({ least: 0, most: POOL_STARTS.half }), amount: code.slot(STORED) };
    this.poolBlanks.set(`${character.name}.${pool.name}`, blank);
    const { min, max } = boundsOf(pool, character, scope);
    const held = (value: Expr): Expr => core.max(max ? core.min(value, max) : value, min);
    const [amount, full] = [code.read(blank.amount), max ?? ZERO];
    const usual = held(pool.start ? wholeOf(pool.start, scope) : full);
    const starts = [usual, amount, core.sub(full, amount), core.div(full, constant(2))];
    const start = code.pin(core.optionAt(code.read(blank.how), starts));
    code.failIf(core.ne(start, held(start)), () => FAULTS.outOfBounds([pool.name], pool.entry.at));
    code.setWithin(character.pools.get(pool)!.slot, start);
  }
}
