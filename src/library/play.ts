import { LIMITS } from '../../grammar/limits.ts';
import { freshSeed } from '../core/dice/seeds.ts';
import { formatDuration } from '../core/format.ts';
import type { Play } from '../engines/run/play.ts';
import { run as interpret } from '../engines/run/run.ts';
import type { Scenario } from '../language/check/model/rules.ts';
import { formatNever } from '../report/format.ts';
import { locate, toDiagnostic } from '../report/problems.ts';
import type { RunResult } from '../report/results.ts';
import { lowered } from './lowered.ts';
import { type LoadedScenario, loadExpression } from './project/loaded.ts';
import type { RunOptions } from './types.ts';

export function seedOf({ seed }: Pick<RunOptions, 'seed'>): string {
  return String(seed ?? freshSeed());
}

export function checkCount(name: string, count: number | undefined, most: number): void {
  if (count === undefined || (Number.isInteger(count) && count >= 1 && count <= most)) return;
  throw new RangeError(`${name} must be a whole number from 1 to ${most}, not ${count}.`);
}

function shownMeasures(
  { giveUpAfter }: Scenario,
  { measures, never, leftOut, problem, elapsed }: Play,
): RunResult['shown'] {
  const word = problem?.code === 'cut-short' ? 'cut short' : formatNever(giveUpAfter ? { giveUpAfter: elapsed } : {});
  return Object.fromEntries([
    ...measures.map(({ name, shown, asOf }) => [
      name,
      asOf === undefined ? shown : `${shown}, as of ${formatDuration(asOf)}`,
    ]),
    ...never.map((name) => [name, word]),
    ...leftOut.map((name) => [name, 'no figure, as its `given` does not hold']),
  ]);
}

export function resultOf(scenario: Scenario, play: Play, dice: Pick<RunResult, 'seed' | 'trial'>): RunResult {
  const sheets = [...play.characters].map(([name, lines]) => ({ name, lines }));
  return {
    title: scenario.document.title,
    rules: scenario.rules.document.layers.map((layer) => layer.name),
    ...dice,
    ending: play.ending,
    ...(play.problem && { diagnostic: toDiagnostic(play.problem) }),
    elapsed: play.elapsed,
    time: play.time,
    characters: Object.fromEntries(
      sheets.map(({ name, lines }) => [name, Object.fromEntries(lines.map((line) => [line.name, line.value]))]),
    ),
    sheets,
    measures: Object.fromEntries(play.measures.map(({ name, value }) => [name, value])),
    shown: shownMeasures(scenario, play),
    trace: play.trace.map((entry) => ({ ...entry, at: locate(entry.at) })),
  };
}

export function explainedPlay(scenario: LoadedScenario, options: RunOptions, lowering: typeof lowered): RunResult {
  const { trial } = options;
  checkCount('trial', trial, LIMITS.trials);
  const dice = { seed: seedOf(options), ...(trial !== undefined && { trial }) };
  const play = interpret(lowering(scenario, { explain: true }), dice);
  return { ...resultOf(scenario.checked, play, dice), setup: scenario.setup };
}

/** `run` with no `best`, for a program that should not carry that search. */
export function runAsWritten(scenario: LoadedScenario, options: Omit<RunOptions, 'best'> = {}): RunResult {
  return explainedPlay(scenario, options, lowered);
}

/** Rolls a dice expression once. The result is `measures.value`. */
export function roll(expression: string, options: Omit<RunOptions, 'best'> = {}): RunResult {
  return runAsWritten(loadExpression(expression), options);
}
