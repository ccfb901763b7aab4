import type { Program } from '../../core/program.ts';
import type { Task } from '../../core/task.ts';
import { NO_VALUE } from './counts.ts';
import { compiling } from './generate/compile.ts';
import type { Compiled } from './generate/machine.ts';
import { Player } from './player.ts';
import { type Sampled, summarise } from './sample.ts';

/** Also tells what each trial came to, so that two programs on the same dice can be compared trial by trial. */
export interface Stage extends Sampled {
  /** For each measure, its value in each trial. One that does not count toward the mean is not finite. */
  readonly values: readonly Float32Array[];
  /** 1 for each trial that finished. */
  readonly finished: Float32Array;
}

const FEW_TRIALS = 2000;

export const compilingFor = (program: Program, most: number): Task<Compiled> =>
  compiling(program, program, most <= FEW_TRIALS);

/** Samples a program a stage at a time, up to `most` trials. Each stage gives what `sample` would for so many. */
export function inStages(
  program: Program,
  compiled: Compiled,
  seed: string,
  most: number,
): (trials: number) => Task<Stage> {
  const job = { program, compiled, seed, trials: 0, taken: new Uint32Array(1), valuesKept: most };
  const player = new Player(job);
  return function* (trials) {
    job.taken[0] = job.trials;
    job.trials = compiled.rollsDice ? trials : 1;
    yield* player.playBlocks();
    const sampled = summarise(program, player.counts, job.trials, trials);
    const { measures } = player.counts;
    const values = measures.map(({ byTrial, standing }, index) => {
      const others = sampled.outcomes.meanings[index]!.ofTime ? byTrial! : standing.byTrial!;
      return byTrial!.slice(0, job.trials).map((value, trial) => (value === NO_VALUE ? others[trial]! : value));
    });
    const finished = (measures[0]?.byTrial ?? new Float32Array()).slice(0, job.trials);
    return { ...sampled, values, finished: finished.map((value) => +(value !== NO_VALUE)) };
  };
}
