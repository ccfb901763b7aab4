import { LIMITS } from '../../../../grammar/limits.ts';
import { effectsIn } from '../../../core/analysis/effects.ts';
import { horizonOf, type Trend, unknownTrends, writtenLimit } from '../../../core/ending.ts';
import type { Loop, Program, Slot } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import { slotsOfDice, visitSlots, visitStatements } from '../../../core/walk.ts';
import { unlessRefused, Work } from '../budget.ts';
import type { LoopInstruction } from '../instructions.ts';
import { addTo } from '../ledger.ts';
import { type PlanOptions, plan, type StandingPlan } from '../plan.ts';
import { PassGraph, type Region } from './pass-graph.ts';

/** What is to come for a play that can never finish. */
export interface Fate {
  /** For each measure. */
  readonly trends: readonly Trend[];
  /** Set once playing on would change nothing but counts: how much each tally gains in a second. */
  readonly rates?: readonly number[] | undefined;
}

/** The work that all proofs together may have taken, for another to be tried. The longer a play, the more it is worth. */
const WORK_ALLOWED = { early: 4_000_000, late: 25_000_000, circling: 100_000_000, overdue: 200_000_000 };
export type Urgency = keyof typeof WORK_ALLOWED;
const MANY_PASSES = 4_096;
/** Enough for every round of two days. */
const MOST_STATES = 30_000;
/** Once a measure is seen to change, the play must go on anyway, and the search is only for which others do. */
const STATES_FOR_TRENDS = 2_000;
const PASSES_FOR_RATES = 1_024;
const MOVES_FOR_RATES = 2_000_000;

/** Planning takes time in step with the program's size. */
const unlimited = (program: Program): Work => new Work(program, { budget: { steps: Infinity, rows: 0 } });

/**
 * Proves that a play cannot leave a loop, by following every way that the dice can fall until the states come round.
 * Each answer is kept for all the states that it covers.
 */
class LoopFates {
  private steeringGraph: PassGraph | undefined;
  private readonly trapped: (boolean | undefined)[] = [];
  private readonly fates: (Fate | undefined)[] = [];
  /** With all that the measures and the tallies go by. */
  readonly whole: PassGraph;
  /** For each measure, the slots that it is read from; and those of the characters' sheets. */
  private readonly inputs: readonly (readonly Slot[])[];
  private readonly onSheets: Slot[] = [];

  constructor(
    private readonly program: Program,
    private readonly loop: Loop,
    private readonly work: Work,
  ) {
    for (const { value } of program.sheet.lines) visitSlots(value, (slot) => this.onSheets.push(slot));
    const { instruction, inputs } = this.planned({
      measures: [],
      records: 'tally',
      standing: true,
      keeps: this.onSheets,
    });
    const counters = instruction.liveBefore.list().filter((slot) => program.slots[slot]!.isIdle);
    this.whole = new PassGraph(program, instruction, work, counters);
    this.inputs = inputs;
  }

  /** With only what decides whether the loop ends. */
  get steering(): PassGraph {
    this.steeringGraph ??= new PassGraph(this.program, this.planned({ measures: [] }).instruction, this.work);
    return this.steeringGraph;
  }

  private planned(options: PlanOptions): { instruction: LoopInstruction; inputs: readonly (readonly Slot[])[] } {
    const program = { ...this.program, main: [this.loop] };
    const { instructions, standing } = plan(program, options, unlimited(program));
    return {
      instruction: instructions.find((instruction) => instruction.op === 'loop')!,
      inputs: standing?.measures.map(({ inputs }) => inputs) ?? [],
    };
  }

  *isTrapped(state: ArrayLike<number>, allowed: number): Task<boolean> {
    const { steering: graph, trapped } = this;
    const maySearch = this.work.steps < allowed;
    const start = graph.nodeOf(state, maySearch);
    if (trapped[start] === undefined && maySearch) yield* this.within(allowed, this.searchForEnd(graph, start));
    return trapped[start] ?? false;
  }

  /** For a play that is trapped. */
  *fateOf(state: ArrayLike<number>, allowed: number): Task<Fate> {
    const { whole, fates } = this;
    const maySearch = this.work.steps < allowed;
    const start = whole.nodeOf(state, maySearch);
    if (!fates[start] && maySearch) yield* this.within(allowed, this.searchForChange(start));
    return fates[start] ?? { trends: unknownTrends(this.program) };
  }

  private within(allowed: number, search: Task<void>): Task<unknown> {
    this.work.allow(allowed - this.work.steps);
    return unlessRefused(search);
  }

  private *searchForEnd(graph: PassGraph, start: number): Task<void> {
    const { trapped } = this;
    let ends = false;
    const region = yield* graph.explore(
      start,
      (node) => trapped[node] === undefined,
      ({ mayEnd, next }, seen) => {
        ends = mayEnd || next.some((node) => trapped[node] === false);
        return !ends && seen < MOST_STATES;
      },
    );
    const isUnknown = (node: number): boolean => !region.isFollowed(node) && trapped[node] === undefined;
    const isWayOut = (node: number): boolean => trapped[node] === false || graph.passes[node]?.mayEnd === true;
    // A loop in which time stops is an error, which the play must go on to meet.
    const moving = region.leadingTo((node) => !region.isFollowed(node) || graph.passes[node]!.seconds > 0);
    const stopped = new Set(region.nodes.filter((_, place) => !moving[place]));
    // A search that grew too large is not tried again from the states that it met.
    const free = region.leadingTo((node) => isWayOut(node) || (!ends && (isUnknown(node) || stopped.has(node))));
    for (const [place, node] of region.nodes.entries()) if (free[place] || !ends) trapped[node] = !free[place];
  }

  private *searchForChange(start: number): Task<void> {
    const { whole: graph, fates, program, inputs, onSheets } = this;
    const shown = [...inputs.flat(), ...onSheets].filter((slot) => !program.slots[slot]!.isIdle);
    let changes = false;
    const region = yield* graph.explore(
      start,
      () => true,
      (pass, seen) => {
        changes ||= shown.some((slot) => pass.changes.has(slot));
        return seen < (changes ? STATES_FOR_TRENDS : MOST_STATES);
      },
    );
    const changing = (slots: readonly Slot[]): boolean[] =>
      region.leadingTo((node) => slots.some((slot) => graph.passes[node]?.changes.has(slot)));
    const byMeasure = program.measures.map(({ counters = [] }, measure) => ({
      rising: changing(counters),
      changing: changing(inputs[measure] ?? []),
    }));
    const trendsAt = (place: number): Trend[] =>
      byMeasure.map(({ rising, changing }) => (rising[place] ? 'rising' : changing[place] ? 'changing' : 'still'));
    const unknown = region.leadingTo((node) => !region.isFollowed(node));
    if (unknown[0]) {
      const fate = { trends: changes ? trendsAt(0) : unknownTrends(program) };
      for (const [place, node] of region.nodes.entries()) if (unknown[place]) fates[node] ??= fate;
      return;
    }
    const unsettled = changing(shown);
    const counting = region.leadingTo((node) => graph.passes[node]!.tallies.some((amount) => amount !== 0));
    const circle = yield* this.circleIn(region);
    const rates = this.ratesIn(circle.nodes);
    const [inCircle, leadsThere] = [new Set(circle.nodes), region.leadingTo((node) => node === circle.nodes[0])];
    for (const [place, node] of region.nodes.entries()) {
      if (!leadsThere[place]) continue;
      const trends = trendsAt(place);
      const isSteady = inCircle.has(node) || !(counting[place] || trends.includes('rising'));
      fates[node] = { trends, rates: isSteady && !unsettled[place] ? rates : undefined };
    }
  }

  /** Some states of a region that all lead to one another, and to no others. */
  private *circleIn(region: Region): Task<Region> {
    for (let circle = region; ; ) {
      const [first] = circle.nodes;
      const stray = circle.leadingTo((node) => node === first).lastIndexOf(false);
      if (stray < 0) return circle;
      circle = yield* this.whole.explore(
        circle.nodes[stray]!,
        () => true,
        () => true,
      );
    }
  }

  /** Goes round a whole number of times, so that the rates are exact where no dice have a say. */
  private ratesIn(circle: readonly number[]): number[] {
    const totals = this.program.tallies.map(() => 0);
    let [chances, seconds, moves] = [new Map([[circle[0]!, 1]]), 0, 0];
    const hasDice = circle.some((node) => this.whole.passes[node]!.next.length > 1);
    const passes = circle.length * (hasDice ? Math.ceil(PASSES_FOR_RATES / circle.length) : 1);
    for (let count = 0; totals.length > 0 && count < passes && moves < MOVES_FOR_RATES; count++) {
      const later = new Map<number, number>();
      for (const [node, chance] of chances) {
        const pass = this.whole.passes[node]!;
        seconds += chance * pass.seconds;
        for (const tally of totals.keys()) totals[tally]! += chance * (pass.tallies[tally] ?? 0);
        for (const [place, next] of pass.next.entries()) addTo(later, next, chance * pass.chances[place]!);
        moves += pass.next.length;
      }
      chances = later;
    }
    this.work.spend(5 * moves);
    return totals.map((total) => total && total / seconds);
  }
}

/** Says which plays can never finish, and what becomes of them. Every engine asks this, so they agree. */
export class Fates {
  readonly work: Work;
  /** The loops that may go on for ever while time passes, by `open`. */
  readonly loops = new Map<number, Loop>();
  private readonly byLoop = new Map<number, LoopFates | undefined>();
  private standingPlan: StandingPlan | undefined;

  constructor(private readonly program: Program) {
    this.work = new Work(program, {});
    const effectsOf = effectsIn(program);
    visitStatements(program.main, (stmt) => {
      if (stmt.op !== 'loop' || stmt.open === undefined) return;
      if (effectsOf(stmt).ops.has('elapse')) this.loops.set(stmt.open, stmt);
    });
  }

  /** How a play is read if it does not finish. */
  get reading(): StandingPlan {
    this.standingPlan ??= plan(
      { ...this.program, main: [] },
      { measures: [], records: true, standing: true },
      unlimited(this.program),
    ).standing!;
    return this.standingPlan;
  }

  /** For a play that is cut off inside a step, which may be a wait that nothing will end. `proved` is from its fate. */
  trendsAtCut(isForEver: boolean, proved?: readonly Trend[]): readonly Trend[] {
    const { program } = this;
    if (!isForEver || writtenLimit(program) !== undefined) return proved ?? unknownTrends(program);
    // Timers still run down in such a wait.
    return this.reading.measures.map(({ inputs }) => (inputs.includes(program.reading!.rest) ? 'changing' : 'still'));
  }

  /** The slots that a state must have right, for the proof or for the fate as well. None if no proof is possible. */
  slotsOf(open: number, part: 'steering' | 'whole'): readonly Slot[] | undefined {
    return this.of(open)?.[part].slots;
  }

  /** `isCircling` says that the play has been in this state before. */
  urgencyAt(now: number, passes: number, isCircling = false): Urgency {
    const horizon = horizonOf(this.program);
    if (now >= horizon || passes >= MANY_PASSES) return 'overdue';
    return isCircling ? 'circling' : now >= horizon / 2 ? 'late' : 'early';
  }

  /** For a play at the head of a loop. It may say no for want of work. */
  *isTrapped(open: number, state: ArrayLike<number>, urgency: Urgency): Task<boolean> {
    const fates = this.of(open);
    return fates !== undefined && (yield* fates.isTrapped(this.unwatched(state), WORK_ALLOWED[urgency]));
  }

  /** For a play that is trapped. */
  *fateOf(open: number, state: ArrayLike<number>, urgency: Urgency = 'overdue'): Task<Fate> {
    const { program } = this;
    const { trends, rates } = yield* this.of(open)!.fateOf(this.unwatched(state), WORK_ALLOWED[urgency]);
    // A rising count has a figure at each look, which only playing on can give.
    const isWatched = program.looks !== undefined && state[program.looks]! < LIMITS.observations;
    return {
      // Which plays are proved trapped before a written limit differs by engine, so that must not show.
      trends: writtenLimit(program) === undefined ? trends : unknownTrends(program),
      rates: isWatched && trends.includes('rising') ? undefined : rates,
    };
  }

  /** Looks change nothing, and a play that has had them all comes round sooner. */
  private unwatched(state: ArrayLike<number>): ArrayLike<number> {
    const { looks } = this.program;
    return looks === undefined ? state : Array.from(state).with(looks, LIMITS.observations);
  }

  private of(open: number): LoopFates | undefined {
    if (!this.byLoop.has(open)) {
      const fates = new LoopFates(this.program, this.loops.get(open)!, this.work);
      // The clock never comes round.
      const unfit = slotsOfDice(this.program).add(this.program.elapsed);
      this.byLoop.set(open, fates.whole.slots.some((slot) => unfit.has(slot)) ? undefined : fates);
    }
    return this.byLoop.get(open);
  }
}
