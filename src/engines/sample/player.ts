import { seedKey, seedTrial } from '../../core/dice/seeds.ts';
import type { Program } from '../../core/program.ts';
import type { Task } from '../../core/task.ts';
import { type Counts, countValue, emptyCounts, histogramAt } from './counts.ts';
import { type Compiled, FINISHED, GAVE_UP, load } from './generate/machine.ts';
import { addValue } from './histogram.ts';
import { Proofs } from './proofs.ts';
import { type Stragglers, stragglersOf } from './stragglers.ts';

/** Trials to be played, by one thread or by several. */
export interface Job {
  readonly program: Program;
  readonly compiled: Compiled;
  readonly seed: string;
  readonly trials: number;
  /** Its one element is how many trials have been taken up. Threads share it. */
  readonly taken: Uint32Array;
  /** Each measure's value is kept for this many trials. Only for a job on one thread. */
  readonly valuesKept?: number;
}

/** A block of trials grows until it takes about this long, so that a slow play can be cancelled as soon as a quick one. */
const BLOCK_MILLISECONDS = 2;

/** One thread's part in a job: it takes up blocks of trials, in rising order, and counts what they come to. */
export class Player {
  readonly counts: Counts;
  private readonly key: Int32Array;
  private readonly seeded = new Int32Array(4);
  private readonly measures: Float64Array;
  private readonly play: () => number;
  private readonly stragglers: Stragglers;
  private readonly proofs: Proofs;
  private playing: Task<void> | undefined;

  constructor(private readonly job: Job) {
    const counts = emptyCounts(job.compiled, job.valuesKept);
    this.counts = counts;
    this.key = seedKey(job.seed);
    this.measures = new Float64Array(job.compiled.measures);
    const proofs = new Proofs(counts.tallies);
    this.proofs = proofs;
    const observe = (measure: number, moment: number, value: number, onward: boolean): void => {
      if (!proofs.isReplaying)
        addValue(histogramAt(counts.measures[measure]![onward ? 'onward' : 'at'], moment), value);
    };
    this.stragglers = stragglersOf(
      job.program,
      job.seed,
      observe,
      (review) => proofs.answer(review),
      job.compiled.isBrief,
    );
    const { seeded, measures } = this;
    this.play = load(job.compiled, { seeded, measures, tallies: counts.tallies, observe, ...this.stragglers.parts });
  }

  /** Says whether there may be trials left when the time is up. */
  playFor(milliseconds: number): boolean {
    const end = performance.now() + milliseconds;
    this.playing ??= this.playBlocks();
    while (!this.playing.next().done) if (performance.now() >= end) return true;
    this.playing = undefined;
    return false;
  }

  *playBlocks(): Task<void> {
    const { taken, trials } = this.job;
    for (let blockSize = 1; ; yield) {
      const started = performance.now();
      const before = Atomics.add(taken, 0, blockSize);
      if (before >= trials) return;
      const last = Math.min(before + blockSize, trials);
      for (let paused = this.playBlock(before + 1, last); paused; paused = this.playBlock(paused, last)) {
        yield* this.proofs.finish();
      }
      // Every earlier trial has been taken up and will be played, so the first fault of all is still found.
      if (this.counts.faultyTrial !== Infinity) Atomics.store(taken, 0, trials);
      if (performance.now() - started < BLOCK_MILLISECONDS) blockSize *= 2;
    }
  }

  /** Stops early at a trial that waits for a proof, and gives its number. */
  private playBlock(first: number, last: number): number | undefined {
    const { counts, key, seeded, measures, play, proofs } = this;
    for (let trial = first; trial <= last; trial++) {
      seedTrial(key, trial, seeded);
      proofs.trial = trial;
      const ending = play();
      if (ending === FINISHED) {
        for (let index = 0; index < measures.length; index++)
          countValue(counts.measures[index]!, measures[index]!, trial);
      } else if (proofs.isWaiting) return trial;
      else if (ending !== GAVE_UP || !this.stragglers.count(trial, counts)) {
        counts.faultyTrial = trial;
        break;
      }
    }
    return undefined;
  }
}
