import type { Place } from '../../../grammar/source.ts';
import { ONE } from '../../core/expressions.ts';
import type { Body, Program } from '../../core/program.ts';
import { replacing } from '../../core/walk.ts';
import type { ValueEntry } from '../../language/load/documents.ts';
import { readExpression } from '../../language/load/typed-text.ts';
import { formatMean, formatNumber } from '../../report/format.ts';
import { differenceOf } from '../../report/odds/statistics.ts';
import type { MeasureOdds, OddsResult } from '../../report/results.ts';
import { Reach } from '../changes/reach.ts';
import { findOdds } from '../odds/find-odds.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import { loweringFor } from '../run.ts';
import type { OddsOptions } from '../types.ts';
import { reloaded } from './subjects.ts';

// What only playing can tell: whether figures agree, which rules are reached, and what moves unmeasured.

export type Options = OddsOptions;
export type FindOdds = (scenario: LoadedScenario, options: Options) => Promise<OddsResult>;

/** Exact odds may differ by their rounding and by the tails that are cut off. */
const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= 2e-12 + 1e-9 * Math.max(Math.abs(a), Math.abs(b));

function sameMeasure(one: MeasureOdds, other: MeasureOdds | undefined): boolean {
  if (!other) return false;
  const [these, those] = [new Map(one.distribution), new Map(other.distribution)];
  const course = ({ overTime = [] }: MeasureOdds): number[] => overTime.map(({ mean }) => mean ?? 0);
  const [ours, theirs] = [course(one), course(other)];
  return (
    [...these.keys(), ...those.keys()].every((value) => isNear(these.get(value) ?? 0, those.get(value) ?? 0)) &&
    ours.every((mean, index) => isNear(mean, theirs[index] ?? theirs.at(-1) ?? mean))
  );
}

export function sameFigures(one: OddsResult, other: OddsResult): boolean {
  const measures = Object.entries(one.measures);
  return (
    isNear(one.unfinished, other.unfinished) &&
    isNear(one.cutShort, other.cutShort) &&
    measures.length === Object.keys(other.measures).length &&
    measures.every(([name, measure]) => sameMeasure(measure, other.measures[name]))
  );
}

/** The program with a tally in place of each `reach`, so that any engine can count them. */
function countingReaches(program: Program): { counting: Program; places: Place[] } {
  const numbers = new Map<Place, number>();
  const convert = (body: Body): Body =>
    replacing(body, 'reach', (stmt) => {
      if (!numbers.has(stmt.at)) numbers.set(stmt.at, numbers.size);
      return { op: 'tally', tally: numbers.get(stmt.at)!, amount: ONE };
    });
  const [main, procedures] = [convert(program.main), program.procedures.map(convert)];
  const places = [...numbers.keys()];
  const tallies = places.map(() => ({ kind: 'taken' as const, action: '' }));
  return { counting: { ...program, main, procedures, tallies }, places };
}

/** What the plays of a scenario reach: all of them, or else `trials` sampled ones. */
export async function reachOf(scenario: LoadedScenario, options: Options): Promise<{ reach: Reach; trials?: number }> {
  const { counting, places } = countingReaches(loweringFor(options)(scenario, { coverage: true }));
  const { outcomes, sampling } = await findOdds(scenario, counting, options);
  const reached = new Set(places.filter((_, index) => outcomes.tallies[index]! > 0));
  const missed = scenario.checked.rules.coverage.map(({ at }) => at).filter((at) => !reached.has(at));
  return { reach: new Reach(scenario.checked, missed), trials: sampling?.trials };
}

/** The scenario with all of its state as measures, each named as a sentence would. */
function measuringAll(scenario: LoadedScenario): LoadedScenario | undefined {
  const { cast, rules } = scenario.checked;
  const { goal, ...document } = scenario.origin.document;
  const ofCharacter = (who: string): [string, string][] => [
    ...[...rules.pools.keys(), ...rules.conditions.keys()].map((name): [string, string] => [
      `${who}.${name}`,
      rules.conditions.get(name)?.levels ? `${who}.${name}.level` : `${who}.${name}`,
    ]),
    ...[...rules.lists.keys()].map((name): [string, string] => [`${who}.${name}`, `size(${who}.${name})`]),
  ];
  const texts = [
    ['the time taken', 'elapsed'],
    ...cast.flatMap(({ name }) => ofCharacter(name)).map(([name, text]) => [`\`${name}\``, text]),
    ...[...rules.partyPools.keys()].map((name) => [`\`party.${name}\``, `party.${name}`]),
  ];
  const added = texts.map(([name, text]): [string, ValueEntry] => [
    name!,
    { name: name!, at: document.at, changedAt: [], is: readExpression(text!).written },
  ]);
  // The best play needs its goal, and so the measure that the goal names.
  const measures = new Map([...added, ...document.measures]);
  return reloaded(scenario, { document: { ...document, goal, measures } });
}

function countsOf({ actions, pools }: OddsResult): Map<string, number> {
  return new Map([
    ...actions.flatMap((tally) =>
      (['taken', 'refused', 'interrupted'] as const).map(
        (what) => [`the times that \`${tally.action}\` is ${what}`, tally[what]] as const,
      ),
    ),
    ...pools.flatMap(({ character, pool, restored, wasted }) => [
      [`what \`${character}.${pool}\` regains`, restored] as const,
      [`what \`${character}.${pool}\` loses to its maximum`, wasted] as const,
    ]),
  ]);
}

function measureMoved(name: string, now: MeasureOdds, before: MeasureOdds): string[] {
  const verdict = differenceOf(now, before)?.verdict;
  if (verdict === 'noise' || sameMeasure(now, before)) return [];
  return [verdict === 'same' ? `the spread of ${name}` : `${name} (${formatMean(now)}, against ${formatMean(before)})`];
}

/** What differs between two scenarios beyond their own measures, and by how much. */
export async function movedUnmeasured(
  sides: readonly [before: LoadedScenario, after: LoadedScenario],
  options: Options,
  find: FindOdds,
): Promise<{ moved: string[]; trials?: number }> {
  const [first, second] = sides.map(measuringAll);
  const before = await find(first ?? sides[0], { ...options, tallies: true });
  const after = await find(second ?? sides[1], { ...options, tallies: true });
  const trials = after.trials ?? before.trials;
  const moved = Object.entries(after.measures).flatMap(([name, now]) => {
    const old = before.measures[name];
    if (old) return measureMoved(name, now, old);
    return now.distribution.length > 1 || now.mean ? [`${name} (${formatMean(now)}, and new)`] : [];
  });
  // Sampled counts have no stated error, so they speak only where both sides rolled the same dice.
  if (moved.length > 0 || (trials && !sameFigures(before, after))) return { moved, trials };
  const [old, now] = [countsOf(before), countsOf(after)];
  const counts = [...new Set([...now.keys(), ...old.keys()])].flatMap((what) => {
    const [count, was] = [now.get(what) ?? 0, old.get(what) ?? 0];
    return isNear(count, was) ? [] : [`${what} (${formatNumber(count)}, against ${formatNumber(was)})`];
  });
  return { moved: counts, trials };
}
