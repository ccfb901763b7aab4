import { LIMITS } from '../../../../grammar/limits.ts';
import { isConstant, not } from '../../../core/expressions.ts';
import type { Expr } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import type { Engine } from '../engine.ts';
import { rowsIfJoined } from '../factors/factor.ts';
import type { World } from '../factors/world.ts';
import { endlessLoop } from '../faults.ts';
import type { LoopInstruction } from '../instructions.ts';
import { Chain, touchedFactors } from './chain.ts';
import { flowThrough } from './chain-flow.ts';
import { Leap } from './leap.ts';

/** What is left in a loop is cut off once it is this many tails of what went in. */
const TAILS_LEFT = 1_000;
/** Worlds that have left a loop wait to be merged, up to this many. */
const MOST_WAITING = 64;
const PASSES_BEFORE_CHAIN = 8;
const SLIGHT_GROWTH = 1.3;
/** Passes that get cheaper so many times in a row are running out of states, and a chain would meet few twice. */
const FALLS_AT_THE_END = 3;
const CHEAP_PASS = { steps: 500_000, share: 0.15 };
/** Up to this many steps, a pass may take twice as many as any before it. */
const MODEST_PASS = 3_000_000;
/** A test that would join factors into more rows than this is taken apart, if it can be. */
const ROWS_WORTH_PARTING = 300;

/** Tests of which any one makes the whole hold. */
function reasonsFor(test: Expr): Expr[] {
  if (test.op === 'or') return [...reasonsFor(test.left), ...reasonsFor(test.right)];
  if (test.op === 'eq' && test.left.op === 'and' && isConstant(test.right, 0)) {
    return [...reasonsFor(not(test.left.left)), ...reasonsFor(not(test.left.right))];
  }
  return [test];
}

/** One run of a loop, which takes all its plays round together, a pass at a time. */
class LoopRun {
  private readonly onExit: ((world: World) => void) | undefined;
  private exits: World[] = [];
  /**
   * "Until everyone is well" goes on while the first is not, or else while the second is not, and so on. With a world
   * for each of those reasons, patients who heal apart stay in factors of their own.
   */
  private reasons: readonly Expr[] | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly loop: LoopInstruction,
    onExit?: (world: World) => void,
  ) {
    this.onExit = onExit;
  }

  *run(start: World): Task<World | undefined> {
    const { engine, loop } = this;
    const { work } = engine;
    const negligible = start.mass * engine.options.tail * TAILS_LEFT;
    const stepsAtStart = work.steps;
    let nextChain = this.canBeChain() ? 0 : Infinity;
    let nextLeap = this.canLeap() ? 0 : Infinity;
    let [massBefore, costliest, lastCost, falls] = [start.mass, 0, 0, 0];
    const sieve = engine.options.endings?.sieveFor(engine, loop, start);
    for (let worlds = [start], passes = 0; worlds.length > 0; passes++) {
      const mass = worlds.reduce((sum, world) => sum + world.mass, 0);
      if (mass < negligible || (passes >= PASSES_BEFORE_CHAIN && mass < engine.options.tail)) {
        engine.ledger.cutOff += mass;
        break;
      }
      // Each time that the work doubles, a share of it is spent again on trying a chain.
      if (passes >= PASSES_BEFORE_CHAIN && work.steps - stepsAtStart >= nextChain) {
        const isWindingDown = loop.at && falls >= FALLS_AT_THE_END;
        const likelihood = !isWindingDown && this.seemsEndless(worlds, mass / massBefore) ? 3 : 0.3;
        const late = yield* this.asChain(worlds, (work.steps - stepsAtStart) * likelihood);
        if (late) worlds = sieve ? yield* sieve.sift(late, Infinity) : late;
        nextChain = 2 * (work.steps - stepsAtStart);
      }
      massBefore = mass;
      const [earlier, stepsBefore] = [passes >= nextLeap && worlds[0]?.copy(), work.steps];
      const isPaced = work.passEnds === Infinity && this.pace(worlds[0], work.steps - stepsAtStart, costliest);
      try {
        worlds = yield* this.pass(worlds);
      } finally {
        if (isPaced) work.passEnds = Infinity;
      }
      const cost = work.steps - stepsBefore;
      [costliest, lastCost, falls] = [Math.max(costliest, cost), cost, cost < lastCost ? falls + 1 : 0];
      if (earlier && worlds[0]) {
        const leapt = yield* new Leap(engine, loop, worlds[0], earlier).take(work.steps - stepsBefore);
        nextLeap = leapt === 'too large' ? Infinity : leapt === 'taken' ? passes + 1 : 2 * passes + 1;
      }
      if (sieve) worlds = yield* sieve.afterPass(worlds, passes + 1);
    }
    return this.exits.length > 0 ? engine.merge(this.exits, loop.liveAfter) : undefined;
  }

  private *pass(worlds: readonly World[]): Task<World[]> {
    const { engine, loop } = this;
    const byReason: World[][] = [];
    for (const start of worlds) {
      let world = loop.head.length > 0 ? yield* engine.play(loop.head, start) : start;
      if (world) this.considerParting(world);
      for (const [index, reason] of (this.reasons ?? [loop.test]).entries()) {
        const [stay, rest] = world?.fork(reason) ?? [];
        if (stay) byReason[index] = [...(byReason[index] ?? []), stay];
        world = rest;
      }
      this.leave(engine.run(loop.exit, world));
    }
    const next: World[] = [];
    for (const alike of byReason) {
      if (!alike) continue;
      const stay = engine.merge(alike, loop.liveAtTest);
      if (loop.at && ++stay.idlePasses > LIMITS.passesWithoutTime) engine.stop(endlessLoop(loop.at), stay);
      else {
        const again = yield* engine.play(loop.body, stay);
        if (again) next.push(again);
      }
    }
    return next;
  }

  /** In `repeat N times`, gives the next pass its share of the work, unless passes have stopped growing. */
  private pace(world: World | undefined, spent: number, costliest: number): boolean {
    const { at, counted, test } = this.loop;
    const { work } = this.engine;
    const { growingLoop } = work.budget;
    if (!world || !growingLoop || !at || !counted || test.op !== 'lt' || !isConstant(test.left, 0)) return false;
    const passesLeft = world.reduce(test.right);
    if (typeof passesLeft !== 'number' || passesLeft < 2) return false;
    const grown = Math.max(SLIGHT_GROWTH * costliest, Math.min(2 * costliest, MODEST_PASS));
    const cheap = Math.min(CHEAP_PASS.steps, CHEAP_PASS.share * growingLoop);
    work.passEnds = work.steps + Math.max((growingLoop - spent) / passesLeft, grown, cheap);
    return true;
  }

  private considerParting(world: World): void {
    const { test, at } = this.loop;
    if (this.reasons || !at || this.engine.options.packedFor || world.factors.length < 2) return;
    const factors = world.factorsRead([test]);
    if (factors.length > 1 && rowsIfJoined(factors) > ROWS_WORTH_PARTING) this.reasons = reasonsFor(test);
  }

  private leave(world: World | undefined): void {
    if (!world) return;
    if (this.onExit) this.onExit(world);
    else if (this.exits.push(world) >= MOST_WAITING) this.exits = [this.engine.merge(this.exits, this.loop.liveAfter)];
  }

  /** Only the clock's loop leaps, in a wait of some set length. */
  private canLeap(): boolean {
    const { at, open, effects } = this.loop;
    const { options, program } = this.engine;
    if (at || open !== undefined || options.onStop || options.packedFor || effects.ops.has('choose')) return false;
    return effects.ops.has('elapse') && !effects.touches.has(program.elapsed);
  }

  /** Whether what a pass does depends on nothing but a state that can come round again. */
  private canBeChain(): boolean {
    const { at, counted, effects } = this.loop;
    const { options, program } = this.engine;
    // Of the loops that nobody wrote, only the clock's can go on for long.
    if (!(at || effects.ops.has('elapse')) || counted || options.onStop) return false;
    if (options.onChoice && effects.ops.has('choose')) return false;
    return !effects.touches.has(program.elapsed) && !effects.ops.has('observe');
  }

  private seemsEndless(worlds: readonly World[], shareStaying: number): boolean {
    // A wait of set length has its countdown in each state, so few come round again.
    if (!this.loop.at && this.loop.open === undefined) return false;
    // The clock's loop is mostly counting down to a set time, which is when none leave.
    if (!this.loop.at && shareStaying > 1 - 1e-9) return false;
    return shareStaying > 0.7 || worlds.some((world) => world.owners[world.clock]);
  }

  /** Gives the worlds that must still go round, or nothing if a chain would cost more than `allowance` steps. */
  private *asChain(worlds: readonly World[], allowance: number): Task<World[] | undefined> {
    const { engine, loop } = this;
    const entering = (world: World): number =>
      rowsIfJoined(worlds.length > 1 ? world.factors : touchedFactors(loop, world));
    const rows = worlds.reduce((sum, world) => sum + entering(world), 0);
    if (100 * rows > allowance || 10 * rows > engine.work.budget.rows) return undefined;
    const world = engine.merge(
      worlds.map((one) => one.copy()),
      loop.liveBefore,
    );
    const flowed = yield* flowThrough(Chain.over(engine, loop, world), world, allowance);
    this.leave(flowed?.left);
    return flowed && (flowed.late ? [flowed.late] : []);
  }
}

/** With `onExit`, the plays that leave are handed over as they do, instead of merged. */
export function runLoop(
  engine: Engine,
  loop: LoopInstruction,
  start: World,
  onExit?: (world: World) => void,
): Task<World | undefined> {
  return new LoopRun(engine, loop, onExit).run(start);
}
