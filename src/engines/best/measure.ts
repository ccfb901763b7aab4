import type { Distribution, Outcomes } from '../../core/outcomes.ts';
import type { Expr, Measure, Program } from '../../core/program.ts';
import type { Task } from '../../core/task.ts';
import { type Limits, QUICK_BUDGET } from '../exact/budget.ts';
import { type ExactResult, exactTask } from '../exact/exact.ts';
import { pilotSteps } from '../run/pilot.ts';
import { compiling } from '../sample/generate/compile.ts';
import { Player } from '../sample/player.ts';
import { type Sampled, summarise } from '../sample/sample.ts';
import type { BestPlay, Question } from './answer.ts';
import { aimOf, type Mean, type Result } from './worth.ts';

// What a program comes to once its choices are settled, by the engines that `odds` uses.

/** Compiled code takes about this many of the interpreter's steps in one step of the budget. */
export const SPEED_UP = 22;
export const PILOT = { plays: 12, steps: 300_000 };
const [FEWEST_TRIALS, MOST_TRIALS] = [100, 1_000_000];
const STEPS_IN_A_TRIAL = 5;
const SLICE_MILLISECONDS = 10;

export const goalMeasures = (program: Program): Measure[] =>
  aimOf(program).map(({ measure }) => program.measures[measure]!);

export const partsOf = (measures: readonly Measure[]): Expr[] =>
  measures.flatMap(({ value, divisor }) => [value, divisor]);

export function otherMeasures(program: Program): Measure[] {
  return program.measures.filter(
    ({ ofTime, divisor }, index) => !ofTime && divisor.least !== 0 && index !== program.goal!.measure,
  );
}

/** The exact odds of some of a program's measures; by default, of its goal. */
export function play(
  program: Program,
  limits: Limits,
  { measures = goalMeasures(program), followsPolicy = true } = {},
): Task<ExactResult> {
  return exactTask({ ...program, measures }, { ...limits, witness: false, followsPolicy });
}

function meanOf(chances: Distribution, trials?: number): Mean {
  let [counted, total, squares] = [0, 0, 0];
  for (const [value, chance] of chances) {
    counted += chance;
    total += chance * value;
    squares += chance * value * value;
  }
  if (counted === 0) return { value: null };
  const value = total / counted;
  if (!trials) return { value };
  return { value, standardError: Math.sqrt(Math.max(0, squares / counted - value ** 2) / (counted * trials)) };
}

/** Of the outcomes of the goal's measures. */
export function resultIn({ measures, unfinished, cutShort }: Outcomes, trials?: number): Result {
  const [first, second] = measures.map((chances) => meanOf(chances, trials));
  const finishes = 1 - unfinished - cutShort;
  return {
    ...first!,
    ...(second && { second }),
    finishes: finishes < 1e-12 ? 0 : finishes,
    stops: 0,
    ...(trials && { trials }),
  };
}

/** As many as some steps pay for, to one figure. */
function trialsFor(program: Program, budget: number): number {
  const steps = pilotSteps(program, PILOT.plays, PILOT.steps, 10 * PILOT.steps);
  const trials = budget / (STEPS_IN_A_TRIAL + steps / SPEED_UP);
  return Number(Math.min(MOST_TRIALS, Math.max(FEWEST_TRIALS, trials)).toPrecision(1));
}

/** The sampled odds of some measures, within about `steps`; nothing if a play comes to a fault. */
export function* sampled(
  original: Program,
  measures: readonly Measure[],
  seed: string,
  steps: number,
): Task<Sampled | undefined> {
  const program = { ...original, measures };
  const trials = trialsFor(program, steps);
  yield;
  const player = new Player({ program, compiled: yield* compiling(program), seed, trials, taken: new Uint32Array(1) });
  do yield;
  while (player.playFor(SLICE_MILLISECONDS));
  const found = summarise(program, player.counts, trials, trials);
  return found.faultyTrial === undefined ? found : undefined;
}

export function* sampledResult(program: Program, seed: string, steps: number): Task<Result | undefined> {
  const found = yield* sampled(program, goalMeasures(program), seed, steps);
  return found && resultIn(found.outcomes, found.trials);
}

export function* sampledBesides(program: Program, seed: string, steps: number): Task<Pick<BestPlay, 'besides'>> {
  const measures = otherMeasures(program);
  const found = measures.length > 0 ? yield* sampled(program, measures, seed, steps) : undefined;
  return found ? { besides: { measures, outcomes: found.outcomes, sampled: found } } : {};
}

/** Nothing if it is not worked out exactly within `steps`. */
export function* asWritten(
  { program, written = program }: Question,
  { onProgress }: Limits,
  steps: number,
): Task<BestPlay['asWritten']> {
  const played = yield* play(written, { onProgress, budget: { ...QUICK_BUDGET, steps } }, { followsPolicy: false });
  if (played.kind === 'fault') return { problem: played.problem, chance: played.chance };
  return played.kind === 'solved' ? resultIn(played.outcomes) : undefined;
}
