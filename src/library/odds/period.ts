import { horizonOf } from '../../core/ending.ts';
import { ONE, readOf } from '../../core/expressions.ts';
import type { Program } from '../../core/program.ts';
import { run as interpret } from '../../engines/run/run.ts';
import { sample } from '../../engines/sample/sample.ts';
import { checkScenario } from '../../language/check/check-scenario.ts';
import type { Scenario } from '../../language/check/model/rules.ts';
import { readExpression } from '../../language/load/typed-text.ts';
import { roundStep } from '../../report/odds/histogram.ts';
import { statisticsOf } from '../../report/odds/statistics.ts';
import { failure, orThrow, typed } from '../error.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import { readings } from '../readings.ts';
import { loweringFor } from '../run.ts';
import type { OddsOptions } from '../types.ts';

const MOMENTS_WANTED = 48;

/** How long nearly all plays that finish last, judged from a few. Undefined if none does. */
async function usualLength(program: Program): Promise<number | undefined> {
  if (program.scripted) return interpret(program).elapsed;
  const value = readOf(program.elapsed, 0, program.giveUpAfter);
  const measures = [{ name: 'time', value, divisor: ONE, format: { kind: 'duration' }, ofTime: true } as const];
  const { outcomes, faultyTrial } = await sample({ ...program, measures }, { trials: 200, seed: '' });
  if (faultyTrial !== undefined) return 0;
  return statisticsOf(outcomes.measures[0]!).percentiles?.[95] ?? undefined;
}

/** Reads the text under the scenario's rules, which say how long a round is. */
function secondsIn(text: string, { document, rules }: Scenario): number | undefined {
  const { written, problems } = readExpression(text, 'every');
  const measure = { name: 'every', at: written.at, changedAt: [], is: orThrow(written, problems) };
  const { play, goal, ...still } = document;
  const checked = checkScenario({ ...still, measures: new Map([['every', measure]]) }, rules);
  const scenario = orThrow(checked.scenario, checked.problems);
  const { term, dependencies } = scenario.measures[0]!;
  return term.type.kind === 'duration' && !dependencies.dice ? Number(readings(scenario, [term]).values[0]) : undefined;
}

/** The seconds between looks at a play. `auto` finds a round period that suits all the scenarios. */
export async function periodOf(
  options: OddsOptions,
  scenarios: readonly LoadedScenario[],
): Promise<number | undefined> {
  const { every } = options;
  if (every === undefined) return undefined;
  if (every === 'auto') {
    const programs = scenarios.map((scenario) => loweringFor(options)(scenario));
    const lengths = (await Promise.all(programs.map(usualLength))).filter((length) => length !== undefined);
    const longest = Math.max(...(lengths.length > 0 ? lengths : programs.map(horizonOf)));
    return roundStep(longest / MOMENTS_WANTED, 'duration');
  }
  const seconds = typeof every === 'number' ? every : secondsIn(every, scenarios[0]!.checked);
  if (seconds !== undefined && Number.isSafeInteger(seconds) && seconds > 0) return seconds;
  const hint = 'Write a number and a unit, such as "1 day" or "10 minutes", or write auto.';
  throw failure('bad-period', typed('every', String(every)), 'This must be a fixed length of time, above 0.', hint);
}
