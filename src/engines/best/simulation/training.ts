import type { Task } from '../../../core/task.ts';
import type { Example, Policy } from '../sites.ts';
import type { IndexPolicy } from './index-policy.ts';
import type { Rollouts } from './rollouts.ts';
import type { Simulator } from './simulator.ts';

const [UPDATES, LEARNING_RATE] = [1_000, 0.15];
/** It falls from the first to the second, as a share of the usual regret, so that the policy does not settle early. */
const TEMPERATURES = [0.1, 0.003] as const;
const MOST_EXAMPLES = 8_000;

/** Trains the policy until `steps` are spent, and gives the latest examples. */
export function* train(index: IndexPolicy, rollouts: Rollouts, simulator: Simulator, steps: number): Task<Example[]> {
  const { work } = simulator;
  const [start, examples] = [work.steps, [] as Example[]];
  const { size, breadth } = index;
  const pupil: Policy = (site, state) => {
    work.spend(4 + size / 10);
    return index.drawn(site, state, simulator.luck());
  };
  for (let update = 1, count = 0, usual = 0; update <= UPDATES; update++) {
    const done = update / UPDATES;
    while (work.steps < start + done * steps) {
      const example = rollouts.example(pupil);
      if (example) {
        examples[count++ % MOST_EXAMPLES] = example;
        usual += (Math.max(...example.regrets) - Math.min(...example.regrets) - usual) / Math.min(count, 500);
        const temperature = usual * TEMPERATURES[0] * (TEMPERATURES[1] / TEMPERATURES[0]) ** done;
        index.learn(example, temperature);
      }
      work.spend(40 + size / 3);
      if (work.isSliceOver()) yield;
    }
    index.step(LEARNING_RATE * (1.1 - done));
    work.spend(breadth);
    if (done > 0.7) index.remember();
  }
  index.settle();
  return examples;
}
