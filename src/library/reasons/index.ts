import { QUICK_BUDGET } from '../../engines/exact/budget.ts';
import { textOf } from '../../language/load/documents.ts';
import { differenceOf } from '../../report/odds/statistics.ts';
import type { OddsResult, SweepPoint, Unchanged } from '../../report/results.ts';
import { asRefusal } from '../error.ts';
import { lowered } from '../lowered.ts';
import { usualTrials } from '../odds/usual-trials.ts';
import { overriddenName } from '../project/compilation.ts';
import { keyOfPlay, type LoadedScenario } from '../project/loaded.ts';
import type { SweepAxis } from '../types.ts';
import { type FindOdds, type Options, sameFigures } from './evidence.ts';
import { whatIsHidden } from './hidden.ts';
import { type Subject, subjectsAdded, subjectsOf, withoutEach } from './subjects.ts';
import { whyUnmoved } from './unmoved.ts';

// "No change" always has a reason. Where figures do differ, this costs a walk over the rules and a few plays.

const MOST_TRIALS = 20_000;
const TRIALS_OF_A_LONG_PLAY = 1000;
/** Of those, enough to show that most changes do something. */
const SHARE_GLANCED_AT = 1 / 40;

/** Exact odds as small as these take less time than the glance would. */
const CHEAPLY = { method: 'exact', budget: { ...QUICK_BUDGET, steps: 1_000_000 } } as const;

export function withReasons<Result extends object>(
  result: Result,
  unchanged: readonly Unchanged[],
): Result & { readonly unchanged?: readonly Unchanged[] } {
  return unchanged.length > 0 ? { ...result, unchanged } : result;
}

/** For the further odds that explain a result: on its dice, never refused for their size, and with no progress. */
function quietly({ method, seed, best, signal }: Options, scenario: LoadedScenario, result: OddsResult): Options {
  return {
    ...(method === 'sample' && { method }),
    trials: Math.min(MOST_TRIALS, result.trials ?? usualTrials(lowered(scenario))),
    seed: result.seed ?? seed ?? 'reasons',
    best,
    signal,
    tallies: false,
  };
}

/** Whether a few plays on the same dice show that the full odds differ. Exact odds can agree though the plays do not. */
function plainlyDiffer(one: OddsResult, other: OddsResult, { method }: OddsResult): boolean {
  if (method === 'sample') return !sameFigures(one, other);
  return Object.entries(one.measures).some(
    ([name, measure]) => other.measures[name] && differenceOf(measure, other.measures[name])?.verdict === 'real',
  );
}

/** A scenario that was only made to explain another may fail, and then it explains nothing. */
const unlessRefused = <Value>(work: () => Promise<Value>): Promise<Value | undefined> =>
  work().catch((error) => void asRefusal(error));

/** Tries the scenario without each house rule and value in turn, but for those that are `explained` already. */
export async function reasonsInOdds(
  scenario: LoadedScenario,
  result: OddsResult,
  options: Options,
  find: FindOdds,
  explained: readonly Subject[] = [],
): Promise<Unchanged[]> {
  const open = new Map(subjectsOf(scenario).map((subject) => [subject.id, subject]));
  for (const { id } of explained) open.delete(id);
  if (open.size === 0) return [];
  const quiet = quietly(options, scenario, result);
  // Exact odds leap over a long wait, which even a few plays would be slow to go through.
  const isLong = result.method === 'exact' && quiet.trials! < TRIALS_OF_A_LONG_PLAY;
  const glance: Options = {
    ...quiet,
    method: 'sample',
    trials: Math.ceil((isLong ? MOST_TRIALS : quiet.trials!) * SHARE_GLANCED_AT),
    best: false,
  };
  const reasons: Unchanged[] = [];
  let isCheap = result.method === 'exact' && !options.best;
  let glanced: OddsResult | undefined;
  for (const before of withoutEach(scenario)) {
    const subjects = subjectsAdded(before, scenario);
    if (subjects.length === 0 || !subjects.every(({ id }) => open.has(id))) continue;
    const found = await unlessRefused(async () => {
      const same = { ...options, seed: quiet.seed, tallies: false, onProgress: undefined };
      let original = isCheap ? await unlessRefused(() => find(before, { ...same, ...CHEAPLY })) : undefined;
      isCheap = original !== undefined;
      if (!original && (!isLong || usualTrials(lowered(before)) >= TRIALS_OF_A_LONG_PLAY)) {
        glanced ??= isLong ? result : await find(scenario, glance);
        if (plainlyDiffer(glanced, await find(before, glance), result)) return undefined;
      }
      original ??= await find(before, same);
      return sameFigures(result, original) ? whyUnmoved({ before, after: scenario, subjects }, quiet, find) : undefined;
    });
    if (!found) continue;
    reasons.push(...found);
    for (const { id } of subjects) open.delete(id);
  }
  return [...reasons, ...whatIsHidden(scenario, [...open.values()])];
}

/** The same for two scenarios of one game that differ only in their house rules, their values and their prose. */
function playOf(scenario: LoadedScenario): string | undefined {
  const game = scenario.checked.rules.document.layers[0];
  return game && textOf(game) + keyOfPlay(scenario, 'title', 'about', 'rules');
}

const SAME_RULES: Unchanged = {
  reason: 'no-effect',
  text: 'Both columns are played under the same rules and values: the scenario has that house rule already.',
};

/** For each column, why it agrees with the first column of its scenario, and then what else is idle in it. */
export async function reasonsInColumns(
  sides: readonly LoadedScenario[],
  results: readonly OddsResult[],
  options: Options,
  find: FindOdds,
): Promise<Unchanged[][]> {
  const lists: Unchanged[][] = [];
  const plays = sides.map(playOf);
  for (const [index, side] of sides.entries()) {
    const result = results[index]!;
    const first = plays[index] === undefined ? index : plays.indexOf(plays[index]);
    if (first === index) {
      lists.push(await reasonsInOdds(side, result, options, find));
      continue;
    }
    const [before, after] =
      subjectsAdded(sides[first]!, side).length > 0 ? [sides[first]!, side] : [side, sides[first]!];
    const subjects = subjectsAdded(before, after);
    const isUnmoved = sameFigures(results[first]!, result);
    const why = async (): Promise<Unchanged[]> =>
      subjects.length > 0
        ? whyUnmoved({ before, after, subjects }, quietly(options, side, result), find)
        : [SAME_RULES];
    const own = isUnmoved
      ? ((await unlessRefused(why)) ?? [])
      : subjects.length === 1
        ? whatIsHidden(after, subjects)
        : [];
    const others = await reasonsInOdds(side, result, options, find, isUnmoved || subjects.length === 1 ? subjects : []);
    lists[first] = lists[first]!.filter(({ text }) => !others.some((other) => other.text === text));
    lists.push([...own, ...others]);
  }
  return lists;
}

/** Why an axis moves no figure, and what the sweep or the scenario hides of its house rules. */
export async function reasonsInSweep(
  scenario: LoadedScenario,
  axes: readonly SweepAxis[],
  points: readonly SweepPoint[],
  options: Options,
  find: FindOdds,
): Promise<Unchanged[]> {
  const played = points.filter(({ odds }) => odds);
  if (played.length === 0) return [];
  const at = ({ values }: SweepPoint): LoadedScenario =>
    scenario.vary({ set: Object.fromEntries(axes.map(({ name }, axis) => [name, values[axis]!])) });
  const last = played.at(-1)!;
  const after = at(last);
  const reasons: Unchanged[] = [];
  for (const [axis, { name }] of axes.entries()) {
    const lineStart = (point: SweepPoint): SweepPoint =>
      played.find(({ values }) => values.every((value, other) => other === axis || value === point.values[other]))!;
    if (lineStart(last) === last || !played.every((point) => sameFigures(point.odds!, lineStart(point).odds!)))
      continue;
    const before = at(lineStart(last));
    const swept = `the sweep of \`${name}\` from ${lineStart(last).values[axis]} to ${last.values[axis]}`;
    const subjects = subjectsAdded(before, after).map((subject) => ({ ...subject, name: swept }));
    const why = async (): Promise<Unchanged[]> =>
      whyUnmoved({ before, after, subjects }, quietly(options, after, last.odds!), find);
    reasons.push(...((await unlessRefused(why)) ?? []));
  }
  const isSwept = ({ id, override }: Subject): boolean =>
    !!override && axes.some(({ name }) => name === overriddenName(id));
  const idleAt = (point: SweepPoint): Promise<Unchanged[]> => {
    const varied = at(point);
    return reasonsInOdds(varied, point.odds!, options, find, subjectsOf(varied).filter(isSwept));
  };
  const idle = await idleAt(last);
  // What is hidden is so at every value. The rest is told only if it holds at both ends.
  const holdsAtBothEnds =
    idle.some(({ reason }) => reason !== 'hidden') && (await idleAt(played[0]!)).some(({ partly }) => !partly);
  const where = axes.map(({ name }, axis) => `${name}=${last.values[axis]}`).join(', ');
  return [
    ...reasons,
    ...idle.flatMap((each) =>
      each.reason === 'hidden' ? [each] : holdsAtBothEnds ? [{ ...each, text: `At ${where}: ${each.text}` }] : [],
    ),
  ];
}
