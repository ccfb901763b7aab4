import { type BestReport, bestAsync, bestChange } from '../../../../src/index.ts';
import type { Question } from '../../storage/workspace.ts';
import type { News } from '../answer.ts';
import { scenarioOf } from '../library.ts';
import { jobSignal } from '../stop.ts';
import { onSides, type Sides } from './sides.ts';

export interface BestFigures extends Omit<Sides<unknown>, 'result'> {
  readonly results: readonly BestReport[];
  readonly caveat?: string;
  readonly headline: string;
  /** What the house rule does to the options. */
  readonly verdict?: string;
}

/** Progress is told this often, so a quick answer has none. */
const NEWS_MS = 200;

/** Null if the scenario sets no goal. */
export async function bestFigures(
  question: Question,
  tell?: (news: News<BestFigures>) => void,
): Promise<BestFigures | null> {
  if (!scenarioOf(question).hasGoal) return null;
  const signal = jobSignal();
  let told = performance.now();
  const { result: results, ...sides } = await onSides(question, async (scenarios) => {
    const reports: BestReport[] = [];
    const onProgress = (share: number): void => {
      if (performance.now() - told < NEWS_MS) return;
      told = performance.now();
      tell?.({ searched: (reports.length + share) / scenarios.length });
    };
    // The full policy can run to many thousands of rows, and the advice says the same.
    for (const scenario of scenarios)
      reports.push({ ...(await bestAsync(scenario, { signal, onProgress })), policy: [] });
    return reports;
  });
  const found = { ...sides, results, caveat: sides.caveats[0] };
  const [original, changed] = results;
  if (!changed) return { ...found, headline: original!.headline };
  const { headline, options } = bestChange(changed, original!);
  return { ...found, headline, verdict: options };
}
