import { horizonOf, MOST_PASSES, type Trend, unknownTrends, writtenLimit } from '../../../core/ending.ts';
import { ANY_NUMBER, constant, eq, le, lt, max, slotValue, sub, ZERO } from '../../../core/expressions.ts';
import type { Expr, Slot } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import type { Endings } from '../endings.ts';
import type { Engine } from '../engine.ts';
import { allJoined, columnOf, rowsIfJoined, withColumn } from '../factors/factor.ts';
import { visitOutcomes } from '../factors/read-out.ts';
import type { World } from '../factors/world.ts';
import type { LoopInstruction } from '../instructions.ts';
import type { Fate } from './fates.ts';
import { runLoop } from './loop.ts';

const FIRST_SIFT = 16;
/** Plays that leave faster than this, from one sift to the next, will soon be gone anyway. */
const SHARE_STAYING = 0.25;
/** Sifting may take this much work, and half of what the loop has taken besides. */
const FREE_STEPS = 50_000;
const STEPS_FOR_A_ROW = 30;

/** Takes the plays that can never leave out of one run of a loop. */
export class Sieve {
  private readonly horizon: number;
  private readonly clock: Expr;
  private readonly stepsAtStart: number;
  private spent = 0;
  private passes = 0;
  private duePass = FIRST_SIFT;
  private massBefore: number;

  constructor(
    private readonly engine: Engine,
    private readonly endings: Endings,
    private readonly loop: LoopInstruction,
    start: World,
  ) {
    this.horizon = horizonOf(engine.program);
    this.clock = slotValue(start.clock, ANY_NUMBER);
    this.stepsAtStart = engine.work.steps;
    this.massBefore = start.mass;
  }

  /** Gives the worlds that are to go on. */
  *afterPass(worlds: World[], passes: number): Task<World[]> {
    const { engine, horizon } = this;
    const allowance = FREE_STEPS + (engine.work.steps - this.stepsAtStart) / 2 - this.spent;
    this.passes = passes;
    if (passes >= MOST_PASSES && worlds.some(({ latest }) => latest > horizon)) {
      return (yield* this.sift(worlds, Infinity)).flatMap((world) => this.cutShort(world) ?? []);
    }
    let isDue = writtenLimit(engine.program) === undefined && worlds.some(({ latest }) => latest >= horizon / 2);
    if (passes >= this.duePass) {
      const mass = worlds.reduce((sum, world) => sum + world.mass, 0);
      isDue ||= mass > SHARE_STAYING * this.massBefore;
      [this.duePass, this.massBefore] = [2 * passes, mass];
    }
    return isDue && allowance > 0 ? yield* this.sift(worlds, allowance) : worlds;
  }

  *sift(worlds: World[], allowance: number): Task<World[]> {
    const { endings } = this;
    const { fates } = endings;
    const open = this.loop.open!;
    const slots = fates.slotsOf(open, 'steering');
    if (!slots) return worlds;
    const going: (World | undefined)[] = [];
    for (const world of worlds) {
      if (endings.proved) {
        going.push(yield* this.settle(world, allowance));
        continue;
      }
      const before = fates.work.steps;
      const urgency = fates.urgencyAt(world.latest, allowance < Infinity ? this.passes : Infinity);
      const parts = yield* this.partition(world, slots, allowance, function* (state) {
        return fates.work.steps - before < allowance && (yield* fates.isTrapped(open, state, urgency));
      });
      this.spent += fates.work.steps - before;
      world.work.spend(fates.work.steps - before);
      const trapped = parts?.get(true);
      if (trapped) yield* this.playOut(trapped);
      going.push(parts ? parts.get(false) : world);
    }
    return going.filter((world) => world !== undefined);
  }

  /** Plays that can never leave go on by themselves, until they settle or come to the horizon. */
  private *playOut(trapped: World): Task<void> {
    const { engine, endings } = this;
    const { limit } = engine;
    const unsettled = yield* this.settle(trapped, Infinity);
    engine.limit = this.horizon;
    if (unsettled) yield* runLoop(engine, this.loop, unsettled);
    [engine.limit, endings.proved] = [limit, undefined];
  }

  /** Reads the trapped plays that need go no further, and gives the rest. */
  private *settle(trapped: World, allowance: number): Task<World | undefined> {
    const { engine, endings, loop } = this;
    const { fates } = endings;
    const byText = new Map<string, Fate>();
    const fateOf = function* (state: readonly number[]): Task<Fate> {
      const fate = yield* fates.fateOf(loop.open!, state);
      const text = JSON.stringify(fate);
      return byText.get(text) ?? byText.set(text, fate).get(text)!;
    };
    const parts = yield* this.partition(trapped, fates.slotsOf(loop.open!, 'whole')!, allowance, fateOf);
    if (!parts) return trapped;
    const going: World[] = [];
    let trends: Trend[] = engine.program.measures.map(() => 'still');
    for (const [fate, world] of parts) {
      if (!fate.rates || fate.rates.some(Boolean)) engine.refuseBlur();
      if (fate.rates) this.count(world, fate.rates);
      const [due, early] = fate.rates ? [world] : world.fork(le(constant(this.horizon), this.clock));
      if (due) endings.read(engine, due, fate);
      if (!early) continue;
      going.push(early);
      trends = trends.map((trend, measure) =>
        trend === 'rising' || fate.trends[measure] === 'still' ? trend : fate.trends[measure]!,
      );
    }
    endings.proved = trends;
    return going.length > 0 ? engine.merge(going, loop.liveBefore) : undefined;
  }

  /** Counts what settled plays do from now to the horizon. */
  private count(world: World, rates: readonly number[]): void {
    if (!rates.some(Boolean)) return;
    visitOutcomes(world, [max(sub(constant(this.horizon), this.clock), ZERO)], ([seconds], chance) => {
      for (const [tally, rate] of rates.entries()) this.engine.ledger.count(tally, rate * seconds! * chance);
    });
  }

  private cutShort(world: World): World | undefined {
    const { engine, endings } = this;
    engine.refuseBlur();
    const [late, early] = world.fork(lt(constant(this.horizon), this.clock));
    if (late) endings.read(engine, late, { trends: unknownTrends(engine.program), isCutShort: true });
    return early;
  }

  /** Splits a world by what is said of each state of some slots, unless that would take more than `allowance` steps. */
  private *partition<Key>(
    world: World,
    slots: readonly Slot[],
    allowance: number,
    keyOf: (state: readonly number[]) => Task<Key>,
  ): Task<Map<Key, World> | undefined> {
    const parts = world.factorsRead(slots.map((slot) => slotValue(slot, ANY_NUMBER)));
    const steps = rowsIfJoined(parts) * (STEPS_FOR_A_ROW + slots.length);
    if (steps > allowance) return undefined;
    this.spent += steps;
    const factor = allJoined(parts, world.work);
    const state = [...world.known];
    const numbers = new Map<Key, number>();
    const column: number[] = [];
    for (const row of factor.weights.keys()) {
      for (const [place, slot] of factor.slots.entries()) state[slot] = factor.columns[place]!.values[row]!;
      const key = yield* keyOf(state);
      column.push(numbers.get(key) ?? numbers.set(key, numbers.size).size - 1);
      world.work.spend(STEPS_FOR_A_ROW + slots.length);
      if (world.work.isSliceOver()) yield;
    }
    if (numbers.size === 1) return new Map([...numbers.keys()].map((key) => [key, world]));
    const { spare } = world;
    world.replace(parts, withColumn(factor, spare, columnOf(column)));
    const worlds = new Map<Key, World>();
    let rest: World | undefined = world;
    for (const [key, number] of numbers) {
      const [part, others]: (World | undefined)[] =
        rest?.fork(eq(slotValue(spare, ANY_NUMBER), constant(number))) ?? [];
      if (part) worlds.set(key, part);
      rest = others;
    }
    return worlds;
  }
}
