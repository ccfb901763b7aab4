import { LIMITS } from '../../../grammar/limits.ts';
import { overAllPlays } from '../../core/ending.ts';
import type { Distribution, Outcomes } from '../../core/outcomes.ts';
import type { Program } from '../../core/program.ts';
import { inOneStep, pause, runAsync } from '../../core/task.ts';
import { type Counts, type Extreme, mergeCounts, mergeExtremes } from './counts.ts';
import { compiling } from './generate/compile.ts';
import { distributionOf, type Histogram, isRounded } from './histogram.ts';
import { type Job, Player } from './player.ts';

export interface SampleOptions {
  readonly trials: number;
  readonly seed: string;
  /** Cancelling rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((done: number, trials: number) => void) | undefined;
}

/** Trials are numbered from 1, and `run` with the same seed plays any of them again. */
export interface Sampled {
  readonly outcomes: Outcomes;
  readonly trials: number;
  /** For each measure, unless no trial gave it a figure. */
  readonly extremes: readonly ({ readonly least: Extreme; readonly most: Extreme } | undefined)[];
  /** The first trial that stops with an error. Sampling ends there, so the other fields mean nothing. */
  readonly faultyTrial?: number;
  /** The first trial that does not finish. */
  readonly unfinishedTrial?: number;
  /** A measure had so many distinct values that near ones were merged. */
  readonly rounded: boolean;
}

/** Other threads, which can take a share of a long job. */
export interface Crew {
  /** They are started once the job looks like taking this much longer. */
  readonly longJobMilliseconds: number;
  /** Sets them to work, and gives what each one counted. */
  start(job: Job): Promise<readonly Counts[]>;
}

const SLICE_MILLISECONDS = 40;
/** The first slice runs before V8 has optimized the code, and may be this many times slower than the rest. */
const WARMING_UP = 10;

export function summarise(program: Program, counts: Counts, played: number, trials: number): Sampled {
  const { measures, unfinishedTrial, faultyTrial } = counts;
  const byMoment = (histograms: Map<number, Histogram>): Map<number, Distribution> => {
    const moments = [...histograms.keys()].sort((one, other) => one - other);
    return new Map(moments.map((moment) => [moment, distributionOf(histograms.get(moment)!, played)]));
  };
  const read = overAllPlays(
    program,
    measures.map(({ histogram }) => distributionOf(histogram, played)),
    measures.map(({ standing }) => ({ ...standing, chances: distributionOf(standing.histogram, played) })),
  );
  for (const [index, measure] of measures.entries())
    if (!read.meanings[index]!.ofTime) mergeExtremes(measure, measure.standing);
  return {
    outcomes: {
      ...read,
      unfinished: counts.unfinished / played,
      cutShort: counts.cutShort / played,
      cutOff: 0,
      tallies: Array.from(counts.tallies, (total) => total / played),
      observed: measures.map(({ at, onward }) => ({ at: byMoment(at), onward: byMoment(onward) })),
    },
    trials,
    extremes: measures.map(({ least, most }) => (least.trial === Infinity ? undefined : { least, most })),
    ...(faultyTrial !== Infinity && { faultyTrial }),
    ...(unfinishedTrial !== Infinity && { unfinishedTrial }),
    rounded: measures.some(({ histogram, standing, at, onward }) =>
      [histogram, standing.histogram, ...at.values(), ...onward.values()].some(isRounded),
    ),
  };
}

/** Plays many trials, pausing often for the event loop. The answer depends on the seed and not on the crew. */
export async function sample(program: Program, options: SampleOptions, crew?: Crew): Promise<Sampled> {
  const { trials, seed, signal, onProgress } = options;
  if (!Number.isInteger(trials) || trials < 1 || trials > LIMITS.trials) {
    throw new RangeError(`The number of trials must be a whole number from 1 to ${LIMITS.trials}.`);
  }
  const compiled = await runAsync(compiling(program), signal);
  const taken = new Uint32Array(crew ? new SharedArrayBuffer(4) : new ArrayBuffer(4));
  // With no dice, one trial stands for all.
  const job: Job = { program, compiled, seed, trials: compiled.rollsDice ? trials : 1, taken };
  const player = await runAsync(
    inOneStep(() => new Player(job)),
    signal,
  );
  let others: Promise<readonly Counts[]> | undefined;
  for (let before = 0; player.playFor(SLICE_MILLISECONDS); ) {
    const done = Math.min(Atomics.load(taken, 0), job.trials);
    const perSlice = before === 0 ? done * WARMING_UP : done - before;
    const millisecondsLeft = ((job.trials - done) / perSlice) * SLICE_MILLISECONDS;
    if (crew && !others && millisecondsLeft > crew.longJobMilliseconds) {
      others = crew.start(job);
      // A thread's failure is thrown below, once this one has stopped.
      others.catch(() => Atomics.store(taken, 0, job.trials));
    }
    before = done;
    onProgress?.(done, trials);
    await pause();
    signal?.throwIfAborted();
  }
  for (const counts of (await others) ?? []) mergeCounts(player.counts, counts);
  onProgress?.(trials, trials);
  return summarise(program, player.counts, job.trials, trials);
}
