import { doubles } from '../../../core/doubles.ts';
import type { Slot } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import type { Engine } from '../engine.ts';
import { columnOf, type Factor, factorOf } from '../factors/factor.ts';
import { Unsteady, type World } from '../factors/world.ts';
import type { LoopInstruction } from '../instructions.ts';
import type { Ledger } from '../ledger.ts';
import { touchedFactors } from './chain.ts';
import { stepsForCourse } from './powers.ts';
import { Track } from './track.ts';

// A long wait is the same step of the clock many times over: some timers count down, and each factor moves by itself.
// One trial pass, from all of each factor's states and for the timers' whole range, proves that and finds the moves.

const FEWEST_PASSES = 24;
const MOST_STATES = 500;
/** A timer is due at 1, so a leap leaves it above that. */
const LEAST_LEFT = 2;

interface Trial {
  readonly after: World;
  readonly ledger: Ledger;
}

/** One try at making many passes of the clock's loop at once. */
export class Leap {
  /** How much each slot that counts changes in a pass. */
  private readonly drifts: ReadonlyMap<Slot, number>;
  private readonly seconds: number;
  private readonly passes: number;
  private readonly touched: readonly Factor[];
  private tracks: Track[] = [];

  /** `earlier` is what was known a pass ago. */
  constructor(
    private readonly engine: Engine,
    private readonly loop: LoopInstruction,
    private readonly world: World,
    earlier: World,
  ) {
    const { known, owners, clock } = world;
    const changeIn = (slot: Slot): number => known[slot]! - earlier.known[slot]!;
    const counting = loop.liveBefore
      .list()
      .filter((slot) => slot !== clock && !owners[slot] && !earlier.owners[slot] && changeIn(slot) !== 0);
    this.drifts = new Map(counting.map((slot) => [slot, changeIn(slot)]));
    this.touched = touchedFactors(loop, world);
    this.seconds = changeIn(clock);
    const room = [...this.drifts].map(([slot, drift]) =>
      drift < 0 ? (known[slot]! - LEAST_LEFT) / -drift : (engine.program.slots[slot]!.most - known[slot]!) / drift,
    );
    const countsDown = this.seconds > 0 && counting.some((slot) => changeIn(slot) < 0);
    this.passes = countsDown ? Math.floor(Math.min((engine.limit - world.latest) / this.seconds, ...room)) : 0;
  }

  /** Moves the world on, if the passes are alike and that is quicker than taking them at `stepsForPass` each. */
  *take(stepsForPass: number): Task<'taken' | 'not yet' | 'too large'> {
    const { engine, loop, world, passes, touched } = this;
    const { work } = engine;
    if (passes < FEWEST_PASSES || touched.some(({ slots }) => slots.includes(world.clock))) return 'not yet';
    if (touched.some(({ weights }) => weights.length > 10 * MOST_STATES)) return 'too large';
    // Tracks are kept only from a leap that was taken, since stale states might spoil every later one.
    const kept = engine.tracks.get(loop) ?? [];
    engine.tracks.delete(loop);
    const tracks = touched.map(
      ({ slots }) => kept.find((track) => `${track.slots}` === `${slots}`) ?? new Track(slots),
    );
    const starts = tracks.map((track, index) => track.statesOf(touched[index]!, world));
    this.tracks = tracks;
    for (const lastStep = work.steps + (passes * stepsForPass) / 2; ; ) {
      const sizes = tracks.map(({ states }) => states.length);
      const steps = sizes.reduce((sum, size) => sum + stepsForCourse(size, passes), work.steps);
      if (steps > lastStep || sizes.some((size) => size > MOST_STATES)) return 'too large';
      const trial = this.trial(sizes.map((size) => doubles(size).fill(1)));
      if (!trial) return 'not yet';
      const closed = tracks.filter((track, index) => track.isClosedBy(world, trial.after, this.tagOf(index)));
      if (work.isSliceOver()) yield;
      if (closed.length === tracks.length) return yield* this.land(starts, trial);
    }
  }

  private *land(starts: readonly number[][], { ledger }: Trial): Task<'taken' | 'not yet'> {
    const { engine, world, tracks, touched, passes } = this;
    const [ends, visits]: [Float64Array[], Float64Array[]] = [[], []];
    for (const [index, { states, powers }] of tracks.entries()) {
      const chances = new Float64Array(states.length);
      for (const [row, weight] of touched[index]!.weights.entries()) chances[starts[index]![row]!]! += weight;
      const course = yield* powers.course(chances, passes, engine.work);
      ends.push(course.end);
      visits.push(course.visits);
    }
    // Each count is a sum over one factor's states, so all the passes count as much as one from their average.
    const average = ledger.tallies.length > 0 || ledger.cutOff > 0 ? this.trial(visits)?.ledger : ledger;
    if (!average) return 'not yet';
    engine.ledger.include(average, passes * world.mass);
    world.replace(touched);
    for (const [index, end] of ends.entries()) {
      const faint = end.map((chance) => (chance < engine.options.tail ** 2 ? chance : 0));
      engine.ledger.cutOff += world.mass * faint.reduce((sum, chance) => sum + chance);
      world.replace([], tracks[index]!.factor(end.map((chance, state) => chance - faint[state]!)));
    }
    for (const [slot, drift] of this.drifts) world.known[slot]! += passes * drift;
    world.known[world.clock]! += passes * this.seconds;
    engine.ledger.latest = Math.max(engine.ledger.latest, world.latest);
    engine.tracks.set(this.loop, tracks);
    return 'taken';
  }

  private tagOf(track: number): Slot {
    return this.world.firstTag + 1 + track;
  }

  /** The values of a counting slot at the first and the last of the passes, or so many passes later. */
  private endsOf(slot: Slot, later = 0): number[] {
    const at = (pass: number): number => this.world.known[slot]! + (pass + later) * this.drifts.get(slot)!;
    return doubles(2).map((_, last) => at(last * (this.passes - 1)));
  }

  /** One pass, from states with these chances. Gives nothing unless it does the same at each of the passes. */
  private trial(chances: readonly ArrayLike<number>[]): Trial | undefined {
    const { engine, loop, tracks } = this;
    const start = this.world.forTrial(1 + tracks.length);
    const counting = [...this.drifts.keys()];
    const columns = [[0, 1], ...counting.map((slot) => this.endsOf(slot))].map(columnOf);
    start.replace([], factorOf([start.firstTag, ...counting], columns, doubles(2).fill(1 / 2), true));
    for (const [index, track] of tracks.entries()) start.replace([], track.factor(chances[index]!, this.tagOf(index)));
    let after: World | undefined;
    try {
      const ledger = engine.apart(() => {
        const [stay, leave] = engine.run(loop.head, start)?.fork(loop.test) ?? [];
        if (!leave) after = engine.run(loop.body, stay);
      });
      return after && ledger.failed === 0 && this.isSteady(after) ? { after, ledger } : undefined;
    } catch (thrown) {
      if (thrown instanceof Unsteady) return undefined;
      throw thrown;
    }
  }

  /** Whether the factors are still apart, the counts have gone on as foreseen, and nothing else has changed. */
  private isSteady({ factors, owners, known, clock, firstTag }: World): boolean {
    const { world, drifts, tracks } = this;
    const isApart = factors.every(({ slots }) => slots.filter((slot) => slot >= firstTag).length === 1);
    const counts = owners[firstTag]!;
    if (!isApart || owners[clock] || known[clock] !== this.seconds || counts.weights.length !== 2) return false;
    return this.loop.liveBefore.list().every((slot) => {
      if (drifts.has(slot))
        return `${counts.columns[counts.slots.indexOf(slot)]?.values}` === `${this.endsOf(slot, 1)}`;
      const track = tracks.findIndex(({ slots }) => slots.includes(slot));
      if (track >= 0) return !owners[slot] || owners[slot] === owners[this.tagOf(track)];
      return owners[slot] ? owners[slot] !== counts : slot === clock || known[slot] === world.known[slot];
    });
  }
}
