import { errorAt } from '../../../grammar/source.ts';
import { locate } from '../../report/problems.ts';
import type { TargetVerdict, TestCase } from '../../report/results.ts';
import { asRefusal, diagnosticsOf } from '../error.ts';
import { plainOdds } from '../odds/odds.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import type { OddsOptions } from '../types.ts';
import { acrossOf, gridOf } from './across.ts';
import { judgeTargets } from './judge.ts';

const MOST_LISTED = 5;

type Miss = TargetVerdict & { readonly label: string };

function missText(misses: readonly Miss[], points: number): string {
  const lines = misses
    .slice(0, MOST_LISTED)
    .map(
      ({ label, figures, isClose }) =>
        `${label && `at ${label}, `}${figures}${isClose ? ', which is within the error of sampling' : ''}`,
    );
  if (points === 1) return `This target is missed: ${lines[0]}.`;
  const more = misses.length > MOST_LISTED ? [`and ${misses.length - MOST_LISTED} more`] : [];
  return `This target is missed at ${misses.length} of ${points} points.${[...lines, ...more].map((line) => `\n- ${line}`).join('')}`;
}

/** A test for each of a scenario's targets, which must be met at every point of its `across`. */
export async function testTargets(scenario: LoadedScenario, options: OddsOptions): Promise<TestCase[]> {
  const grid = gridOf(acrossOf(scenario));
  const misses: Miss[] = [];
  try {
    for (const { label, set } of grid) {
      const there = scenario.vary({ set });
      const verdicts = judgeTargets(there, await plainOdds(there, { ...options, tallies: false }));
      misses.push(...verdicts.filter(({ meets }) => !meets).map((verdict) => ({ ...verdict, label })));
    }
  } catch (error) {
    const { diagnostics, play } = asRefusal(error);
    const at = locate(scenario.checked.document.at);
    return [{ title: scenario.title, at, passed: false, diagnostics, ...(play && { play }) }];
  }
  return scenario.checked.targets.map(({ entry }) => {
    const own = misses.filter(({ name }) => name === entry.name);
    const problems = own.length > 0 ? [errorAt(entry.is.at, 'target-missed', missText(own, grid.length))] : [];
    const title = `${scenario.title}: ${entry.title ?? entry.name}`;
    return { title, at: locate(entry.at), passed: own.length === 0, diagnostics: diagnosticsOf(problems) };
  });
}
