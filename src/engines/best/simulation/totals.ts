import type { Aim, Result } from '../worth.ts';

/** What some plays have come to. */
export class Totals {
  trials = 0;
  private finished = 0;
  private stopped = 0;
  private readonly sums: { count: number; total: number; squares: number }[];

  constructor(private readonly aim: Aim) {
    this.sums = aim.map(() => ({ count: 0, total: 0, squares: 0 }));
  }

  /** `values` has NaN for each place of the goal that has no figure. */
  add(finished: boolean, stopped: boolean, values: Float64Array): void {
    this.trials++;
    this.finished += +finished;
    this.stopped += +stopped;
    for (let place = 0; place < values.length; place++) {
      const sum = this.sums[place]!;
      const value = values[place]!;
      if (Number.isNaN(value)) continue;
      sum.count++;
      sum.total += value;
      sum.squares += value * value;
    }
  }

  get result(): Result {
    const { trials, sums } = this;
    const [first, second] = sums.map(({ count, total, squares }) => ({
      value: count > 0 ? total / count : null,
      standardError: count > 0 ? Math.sqrt(Math.max(0, squares / count - (total / count) ** 2) / count) : 0,
    }));
    const stops = this.aim[0]!.ofTime ? this.stopped / trials : 1 - sums[0]!.count / trials;
    return { ...first!, ...(second && { second }), finishes: this.finished / trials, stops, trials };
  }
}
