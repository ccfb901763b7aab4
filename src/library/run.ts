import type { RunResult } from '../report/results.ts';
import { lowered } from './lowered.ts';
import { loweredBest, type SearchOptions } from './lowered-best.ts';
import { explainedPlay } from './play.ts';
import type { LoadedScenario } from './project/loaded.ts';
import type { RunOptions } from './types.ts';

export function loweringFor(options: Pick<RunOptions, 'best'> & SearchOptions): typeof lowered {
  return options.best ? (scenario, how) => loweredBest(scenario, how, options) : lowered;
}

/** Plays a scenario once and explains each step. A play that stops is a result too, with its `diagnostic`. */
export function run(scenario: LoadedScenario, options: RunOptions = {}): RunResult {
  return explainedPlay(scenario, options, loweringFor(options));
}
