import type { Meter } from '../../../core/dice/summaries.ts';
import type { Task } from '../../../core/task.ts';
import type { Work } from '../budget.ts';

/** Thrown out of a draw, which is to be tried again once the task has run. */
export class Unready {
  constructor(readonly task: Task<void>) {}
}

/**
 * Lets the longest sums of one roll share their thread, though the code that asks for them cannot yield. The roll is
 * begun again after each, and asks for the same sums in the same order.
 */
export function longSums(work: Work): Meter & { begin(): void; end(): void } {
  const done = new Map<number, unknown>();
  let [asked, stepsAtStart, isInside] = [0, 0, false];
  /** The sums within a sum are not numbered, since they are not asked for again once it is done. */
  function* whole<Spread>(task: Task<Spread>): Task<Spread> {
    isInside = true;
    const spread = yield* task;
    isInside = false;
    return spread;
  }
  return {
    begin(): void {
      [asked, stepsAtStart, isInside] = [0, work.steps, false];
    },
    end: () => done.clear(),
    spend: (steps) => work.spend(steps),
    hold: (rows) => work.hold(rows),
    longSum<Spread>(steps: number, task: Task<Spread>): Spread {
      if (isInside) return work.atOnce(task);
      const number = asked++;
      if (done.has(number)) return done.get(number) as Spread;
      // Beginning again must not cost more than the sum.
      if (steps <= work.steps - stepsAtStart) return work.atOnce(whole(task));
      throw new Unready(
        (function* () {
          done.set(number, yield* whole(task));
        })(),
      );
    },
  };
}
