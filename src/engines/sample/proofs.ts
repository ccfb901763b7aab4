import type { Task } from '../../core/task.ts';

/** A proof that has taken this long is finished outside its trial. */
const LONG_MILLISECONDS = 20;
const END_TRIAL = -1;

/**
 * Lets a long proof pause, though generated code cannot. Its trial is ended, the proof is finished as a task, and the
 * trial is played again on the same dice and the same answers. What it counts a second time is taken back.
 */
export class Proofs {
  /** The one being played. */
  trial = 0;
  private answered = { trial: 0, answers: [] as number[] };
  private unfinished: Task<number> | undefined;
  private replay: { readonly answers: number[]; readonly tallies: Float64Array } | undefined;

  constructor(private readonly tallies: Float64Array) {}

  get isWaiting(): boolean {
    return this.unfinished !== undefined;
  }

  get isReplaying(): boolean {
    return this.replay !== undefined;
  }

  answer(review: Task<number>): number {
    if (this.replay) {
      const { answers, tallies } = this.replay;
      if (answers.length === 1) {
        this.tallies.set(tallies);
        this.replay = undefined;
      }
      return answers.shift()!;
    }
    if (this.answered.trial !== this.trial) this.answered = { trial: this.trial, answers: [] };
    const end = performance.now() + LONG_MILLISECONDS;
    do {
      const slice = review.next();
      if (!slice.done) continue;
      this.answered.answers.push(slice.value);
      return slice.value;
    } while (performance.now() < end);
    this.unfinished = review;
    return END_TRIAL;
  }

  /** The trial is then to be played again. */
  *finish(): Task<void> {
    const { answers } = this.answered;
    answers.push(yield* this.unfinished!);
    this.unfinished = undefined;
    this.replay = { answers: [...answers], tallies: this.tallies.slice() };
  }
}
