import { runAsync, runSync, type Task } from '../core/task.ts';
import { bestInBrief } from '../engines/best/best.ts';
import { type BestReport, bestReport } from '../report/best/best.ts';
import { bestChange } from '../report/best/best-headline.ts';
import { PoulticeError } from './error.ts';
import { answered, loweredOpen, questionOf, type SearchOptions, USUAL_SEED } from './lowered-best.ts';
import type { LoadedScenario } from './project/loaded.ts';
import type { FileInput } from './types.ts';

export interface BestOptions extends SearchOptions {
  /** Also finds the best play under each of these house rules. */
  readonly against?: readonly FileInput[];
  /** For the dice of whatever is simulated. Without one they are the same each time. */
  readonly seed?: string | number | undefined;
}

function* reportOn(scenario: LoadedScenario, options: BestOptions): Task<BestReport> {
  const program = loweredOpen(scenario);
  const seed = String(options.seed ?? USUAL_SEED);
  yield;
  const found = yield* (yield* answered(questionOf(scenario, program, {}, seed), options)).explained();
  yield;
  return { ...(yield* bestReport(scenario.checked.document, program, found, seed)), setup: scenario.setup };
}

function* reporting(scenario: LoadedScenario, options: BestOptions): Task<BestReport> {
  const variants = (options.against ?? []).map((rule) => scenario.vary({ with: [rule] }));
  const part = (index: number): BestOptions => ({
    ...options,
    onProgress: (share) => options.onProgress?.((index + share) / (variants.length + 1)),
  });
  const original = yield* reportOn(scenario, part(0));
  const against: BestReport['against'][number][] = [];
  for (const [index, variant] of variants.entries()) {
    const houseRule = variant.rules.layers.at(-1)!.name;
    try {
      const report = yield* reportOn(variant, part(index + 1));
      const { headline, options: change } = bestChange(report, original);
      against.push({ houseRule, verdict: `${headline} ${change}`.trim(), report });
    } catch (error) {
      if (error instanceof PoulticeError) error.context = houseRule;
      throw error;
    }
  }
  options.onProgress?.(1);
  return { ...original, against };
}

/** The best way to take each `choose` for the scenario's `goal`. Where that is out of reach, it is the best found. */
export function best(scenario: LoadedScenario, options: BestOptions = {}): BestReport {
  return runSync(reporting(scenario, options), options.signal);
}

/** The same, but it shares its thread, so that a timer or a message can abort its `signal`. */
export function bestAsync(scenario: LoadedScenario, options: BestOptions = {}): Promise<BestReport> {
  return runAsync(reporting(scenario, options), options.signal);
}

/** The best play's figures and options, with no advice, if an exact search finds it in about so many steps. */
export async function briefBest(
  scenario: LoadedScenario,
  steps: number,
  signal?: AbortSignal,
): Promise<BestReport | undefined> {
  const program = loweredOpen(scenario);
  const found = await runAsync(bestInBrief(questionOf(scenario, program), steps), signal);
  return found && runAsync(bestReport(scenario.checked.document, program, found, USUAL_SEED), signal);
}
