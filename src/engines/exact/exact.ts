import type { Problem } from '../../../grammar/source.ts';
import { mayNotFinish, overAllPlays } from '../../core/ending.ts';
import type { Distribution, Outcomes } from '../../core/outcomes.ts';
import type { Program } from '../../core/program.ts';
import { runSync, type Task } from '../../core/task.ts';
import { slotsIn } from '../../core/walk.ts';
import { type Limits, type TooLarge, unlessRefused, Work } from './budget.ts';
import { Endings } from './endings.ts';
import { ClockTooRough, Engine } from './engine.ts';
import { visitOutcomes } from './factors/read-out.ts';
import { World } from './factors/world.ts';
import { likeliestFault, problemOf } from './faults.ts';
import type { Instructions } from './instructions.ts';
import { MOST_CUT_OFF } from './ledger.ts';
import { Fates } from './loops/fates.ts';
import { runLoop } from './loops/loop.ts';
import { SHORT_PLAY, withoutFarTimers } from './party/far-timers.ts';
import { pack, Unfit } from './party/pack.ts';
import { type Plan, plan } from './plan.ts';
import { findWitness } from './witness.ts';

export interface Solved {
  readonly kind: 'solved';
  readonly outcomes: Outcomes;
  readonly work: { readonly steps: number; readonly peakRows: number };
}

/** The likeliest of the faults that can happen. */
interface Faulty {
  readonly kind: 'fault';
  /** Its message lacks the values, which differ from play to play. */
  readonly problem: Problem;
  readonly chance: number;
  /** The chance of this or any other fault, or of being given up. */
  readonly fails: number;
  /** The budget ran out before every way to the fault was followed. */
  readonly atLeast: boolean;
  /** Of a play that shows it, in the order that they are rolled. */
  readonly faces?: readonly number[];
}

export interface ExactOptions extends Limits {
  /** Whether to look for a play that shows a fault. Default: true. */
  readonly witness?: boolean;
  /** The program follows a policy, which says nothing sound of the far tails. A fault there is cut off with them. */
  readonly followsPolicy?: boolean | undefined;
}

export type ExactResult = Solved | Faulty | TooLarge;

/** Fine enough for all but plays with thousands of such tails, which are run again with a finer one. */
export const USUAL_TAIL = 1e-18;

/** Steps that a packed solution takes before the plain one has as many. */
const EVEN_RACE = 1_000_000_000;

function isBrief(instructions: Instructions): boolean {
  return instructions.every((instruction) => {
    if (instruction.op === 'if') return isBrief(instruction.yes) && isBrief(instruction.no);
    return instruction.op === 'call'
      ? isBrief(instruction.instructions)
      : instruction.op !== 'loop' && instruction.op !== 'draw';
  });
}

function* playOut(engine: Engine, { instructions, endings }: Plan): Task<Distribution[]> {
  const { program, work } = engine;
  const measures = program.measures.map((): Distribution => new Map());
  const finish = (world: World | undefined): void => {
    if (!world) return;
    for (const [index, { value, divisor }] of program.measures.entries()) {
      const ended = endings[index]!.length > 0 ? engine.run(endings[index]!, world.copy())! : world;
      visitOutcomes(ended, [value, divisor], ([top, bottom], chance) =>
        engine.record(measures[index]!, top! / bottom!, chance),
      );
    }
  };
  // Plays that leave a closing loop are measured as they go: merging them would couple all that the loop changes.
  const last = instructions.findLastIndex((instruction) => !isBrief([instruction]));
  const loop = instructions[last];
  if (loop?.op === 'loop') {
    const world = yield* engine.play(instructions.slice(0, last), World.atStart(program, work));
    if (world) yield* runLoop(engine, loop, world, (left) => finish(engine.run(instructions.slice(last + 1), left)));
  } else finish(yield* engine.play(instructions, World.atStart(program, work)));
  return measures;
}

/** Starts again with the true clock, or with a finer tail, if the first choice turns out not to do. */
function* solve(whole: Program, limits: ExactOptions, work: Work, packedFor?: number): Task<ExactResult> {
  const results = whole.measures.flatMap(({ value, divisor }) => [value, divisor]);
  const plain = plan(
    whole,
    { measures: whole.measures, records: true, standing: !packedFor && mayNotFinish(whole) },
    work,
  );
  const { program, plan: planned } = packedFor ? pack(whole, plain) : { program: whole, plan: plain };
  const fates = planned.standing && new Fates(program);
  let roughClock = !planned.readsClock && !slotsIn(...results).includes(program.elapsed);
  for (let tail = USUAL_TAIL; ; ) {
    const endings = fates && new Endings(fates, planned.standing!);
    const engine = new Engine(program, { tail, roughClock, endings, packedFor }, work);
    let measures: Distribution[] | TooLarge;
    try {
      measures = yield* unlessRefused(playOut(engine, planned));
    } catch (thrown) {
      if (!(thrown instanceof ClockTooRough)) throw thrown;
      roughClock = false;
      continue;
    }
    const { ledger, observed } = engine;
    if (limits.followsPolicy) ledger.cutOffFaultsWithin(MOST_CUT_OFF / 2);
    const likeliest = likeliestFault(ledger);
    if (packedFor && (likeliest || ledger.failed > MOST_CUT_OFF || ledger.latest > packedFor)) throw new Unfit();
    if (likeliest) {
      const { fault, chance } = likeliest;
      const faces = limits.witness === false ? undefined : yield* findWitness(program, fault, tail, limits);
      const atLeast = 'kind' in measures;
      return {
        kind: 'fault',
        problem: problemOf(fault),
        chance: Math.min(chance, 1),
        fails: ledger.failed,
        atLeast,
        ...(faces && { faces }),
      };
    }
    if ('kind' in measures) return measures;
    // The far end of an endless tail reaches the time to give up, which is not worth a reader's worry.
    const isTail = ledger.cutOff > 0 && ledger.cutOff + ledger.failed <= MOST_CUT_OFF;
    const { unfinished, cutShort, cutOff } = isTail
      ? { unfinished: 0, cutShort: 0, cutOff: ledger.cutOff + ledger.failed }
      : ledger;
    if (cutOff > MOST_CUT_OFF) {
      tail *= MOST_CUT_OFF / cutOff / 10;
      continue;
    }
    const tallies = program.tallies.map((_, tally) => ledger.tallies[tally] ?? 0);
    return {
      kind: 'solved',
      outcomes: {
        ...overAllPlays(program, measures, endings && !isTail ? endings.standings : []),
        unfinished: Math.min(unfinished, 1),
        cutShort: Math.min(cutShort, 1),
        cutOff,
        tallies,
        observed,
      },
      work: { steps: Math.round(work.steps), peakRows: work.peakRows },
    };
  }
}

/** With each character packed into one slot. Gives nothing unless every play finishes, within the budget. */
export function* solvePacked(program: Program, limits: ExactOptions, work: Work): Task<Solved | undefined> {
  for (const [each, seconds] of [
    [withoutFarTimers(program), SHORT_PLAY],
    [program, Infinity],
  ] as const) {
    try {
      const result = each && (yield* unlessRefused(solve(each, limits, work, seconds)));
      if (result?.kind === 'too-large') break;
      if (result?.kind === 'solved' && result.outcomes.unfinished + result.outcomes.cutShort === 0) return result;
    } catch (thrown) {
      if (!(thrown instanceof Unfit)) throw thrown;
    }
  }
  return undefined;
}

/**
 * Once a party is tied together, a packed solution races the plain one. It mostly wins, so the plain one's share of the
 * work begins small, and grows to a half.
 */
function* race(program: Program, limits: ExactOptions): Task<ExactResult> {
  let furthest = 0;
  const onProgress = (share: number): void => {
    furthest = Math.max(furthest, share);
    limits.onProgress?.(furthest);
  };
  const work = new Work(program, { ...limits, onProgress });
  const plain = unlessRefused(solve(program, limits, work));
  const { budget } = work;
  let slice = plain.next();
  for (; !slice.done && !work.party; slice = plain.next()) yield;
  if (work.party && budget.afterTying === undefined) {
    const rival = new Work(program, { budget: { ...budget, steps: budget.steps / 2 }, onProgress });
    const [packed, stepsAtTie] = [solvePacked(program, limits, rival), work.steps];
    while (!slice.done || slice.value.kind === 'too-large') {
      yield;
      if (!slice.done && work.steps - stepsAtTie < rival.steps * Math.min(1, rival.steps / EVEN_RACE)) {
        slice = plain.next();
        continue;
      }
      const { done, value } = packed.next();
      if (done && value) return value;
      if (done) break;
    }
  }
  return slice.done ? slice.value : yield* plain;
}

/** The chance of every outcome of a program. An open `choose` takes its first allowed option. */
export function exactTask(program: Program, limits: ExactOptions = {}): Task<ExactResult> {
  return race(program, limits);
}

export const exact = (program: Program, limits?: ExactOptions): ExactResult => runSync(exactTask(program, limits));
