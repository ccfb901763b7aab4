import type { Program } from '../../core/program.ts';
import { pilotSteps } from '../../engines/run/pilot.ts';

const TRIAL_COUNTS = [100_000, 10_000, 1000];
const FEWEST_TRIALS = 100;
/** A few seconds of sampling. */
const STEPS_IN_ALL = 5e9;
const PILOT_TRIALS = 8;
const PILOT_STEPS = STEPS_IN_ALL / TRIAL_COUNTS.at(-1)!;

/** Fewer trials for very long plays. It goes by steps and not by time, so every machine gives the same answer. */
export function usualTrials(program: Program): number {
  const steps = pilotSteps(program, PILOT_TRIALS, PILOT_STEPS / PILOT_TRIALS, PILOT_STEPS);
  return TRIAL_COUNTS.find((trials) => trials * steps <= STEPS_IN_ALL) ?? FEWEST_TRIALS;
}
