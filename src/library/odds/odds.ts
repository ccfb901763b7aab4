import { LIMITS } from '../../../grammar/limits.ts';
import { inOneStep, runAsync } from '../../core/task.ts';
import { oddsOf } from '../../report/odds/odds.ts';
import type { OddsResult } from '../../report/results.ts';
import { failure } from '../error.ts';
import { lowered } from '../lowered.ts';
import { loweringBest } from '../lowered-best.ts';
import { checkCount } from '../play.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import { reasonsInOdds, withReasons } from '../reasons/index.ts';
import type { OddsOptions } from '../types.ts';
import { findOdds } from './find-odds.ts';
import { periodOf } from './period.ts';

const CHOSEN_BEST = 'Each choice is made in the best way for the goal.';
const CHOSEN_BY_SEARCH =
  'Each choice is made in a good way for the goal. The very best is out of reach, or too large to play.';
const CHOSEN_AS_WRITTEN = 'Each choice takes its first option that is allowed. "best" looks for a better way.';

/**
 * The distribution of each measure: exact where that is in reach, and otherwise sampled.
 * If a play can go wrong, it throws a `PoulticeError` that holds one that does.
 */
export async function odds(scenario: LoadedScenario, options: OddsOptions = {}): Promise<OddsResult> {
  const result = await plainOdds(scenario, options);
  return options.reasons === false
    ? result
    : withReasons(result, await reasonsInOdds(scenario, result, options, plainOdds));
}

/** The same, with no search for a house rule or a value that changes nothing. */
export async function plainOdds(scenario: LoadedScenario, options: OddsOptions = {}): Promise<OddsResult> {
  const { tallies = true, signal, onProgress } = options;
  checkCount('trials', options.trials, LIMITS.trials);
  signal?.throwIfAborted();
  const every = await periodOf(options, [scenario]);
  const how = { tallies, ...(every !== undefined && { every }) };
  const from = (start: number): OddsOptions => ({
    ...options,
    onProgress: (share) => onProgress?.(start + share / 2),
  });
  const best = options.best ? await runAsync(loweringBest(scenario, how, from(0)), signal) : undefined;
  const program =
    best?.program ??
    (await runAsync(
      inOneStep(() => lowered(scenario, how)),
      signal,
    ));
  if (program.scripted && every !== undefined) {
    const hint = 'Remove its `dice` lines, or run it and read the trace.';
    throw failure('bad-period', program.at, 'A scenario that fixes its dice has no odds over time.', hint);
  }
  const findings = await findOdds(scenario, program, options.best ? from(1 / 2) : options);
  const choosing = best ? (best.isExact ? CHOSEN_BEST : CHOSEN_BY_SEARCH) : CHOSEN_AS_WRITTEN;
  const notes = [...findings.notes, ...(program.goal ? [choosing] : [])];
  onProgress?.(1);
  return { ...oddsOf(scenario.checked.document, program, { ...findings, notes }, every), setup: scenario.setup };
}
