import { LIMITS } from '../../../grammar/limits.ts';
import { formatCount } from '../../core/format.ts';
import { isTurnOver, pause } from '../../core/task.ts';
import { comparisonOf } from '../../report/compare/comparison.ts';
import { describe } from '../../report/compare/description.ts';
import { failureSummary } from '../../report/compare/sides.ts';
import type { CompareResult, OddsResult, SweepPoint, SweepResult } from '../../report/results.ts';
import { asRefusal, failure, PoulticeError, typed, within } from '../error.ts';
import { seedOf } from '../play.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import { setupOf } from '../project/setup.ts';
import { reasonsInColumns, reasonsInSweep, withReasons } from '../reasons/index.ts';
import { gridOf, withTarget } from '../targets/across.ts';
import { judgeTargets } from '../targets/judge.ts';
import type { CompareOptions, OddsOptions, SweepAxis, SweepOptions } from '../types.ts';
import { underRule } from './columns.ts';
import { plainOdds } from './odds.ts';
import { periodOf } from './period.ts';

interface Case {
  readonly label: string;
  load(): LoadedScenario;
}

/** The odds of each case in turn, all from one seed, or why it has none. */
async function* oddsOfEach(cases: readonly Case[], options: OddsOptions): AsyncGenerator<OddsResult | PoulticeError> {
  const seed = seedOf(options);
  for (const [index, { label, load }] of cases.entries()) {
    const onProgress = (share: number): void => options.onProgress?.((index + share) / cases.length);
    yield await plainOdds(within(label, load), { ...options, seed, onProgress }).catch((error: unknown) =>
      Object.assign(asRefusal(error), cases.length > 1 && { context: label }),
    );
    // Loading and reporting never wait, so they count toward the turn here.
    if (isTurnOver()) await pause();
  }
}

/** Sets scenarios side by side, each also under the house rules in `against`. Differences are from the first. */
export async function compare(
  scenarios: LoadedScenario | readonly LoadedScenario[],
  options: CompareOptions = {},
): Promise<CompareResult> {
  const { against = [] } = options;
  const sides = [scenarios]
    .flat()
    .flatMap((scenario) => [
      scenario,
      ...against.map((rule) => within(underRule(rule), () => scenario.vary({ with: [rule] }))),
    ]);
  if (sides.length === 0) throw new RangeError('There must be a scenario to compare.');
  const { labels } = describe(sides);
  const cases = sides.map((side, index) => ({ label: labels[index]!, load: () => side }));
  const results: OddsResult[] = [];
  const shared = { ...options, every: await periodOf(options, sides) };
  for await (const result of oddsOfEach(cases, shared)) {
    if (result instanceof PoulticeError) throw result;
    results.push(result);
  }
  const comparison = comparisonOf(results.map((odds, index) => ({ label: labels[index]!, odds })));
  if (comparison.measures.length > 0) {
    if (options.reasons === false) return comparison;
    const reasons = await reasonsInColumns(sides, results, shared, plainOdds);
    return { ...comparison, columns: comparison.columns.map((column, index) => withReasons(column, reasons[index]!)) };
  }
  const lists = results.map(({ measures }, index) => `${labels[index]} has ${Object.keys(measures).join(', ')}`);
  const hint = `Give each a measure of the same name. ${lists.join('; ')}.`;
  throw failure('no-shared-measure', sides.at(-1)!.checked.document.at, 'These scenarios share no measure.', hint);
}

function checkAxes(axes: readonly SweepAxis[]): void {
  const at = typed('over', axes.map(({ name }) => name).join(', '));
  const points = axes.reduce((product, { values }) => product * values.length, 1);
  if (axes.length < 1 || axes.length > 2 || axes[0]!.name === axes[1]?.name) {
    throw failure('bad-sweep', at, 'A sweep varies one thing, or two different things.');
  }
  if (points === 0 || points > LIMITS.sweepPoints) {
    const message = `This sweep has ${formatCount(points)} points. It may have from 1 to ${formatCount(LIMITS.sweepPoints)}.`;
    throw failure('bad-sweep', at, message);
  }
}

/** The odds at each combination of the values of one or two settings or stats. */
export async function sweep(
  scenario: LoadedScenario,
  axes: readonly SweepAxis[],
  options: SweepOptions = {},
): Promise<SweepResult> {
  checkAxes(axes);
  const { target } = options;
  const aimed = target === undefined ? scenario : withTarget(scenario, target);
  const grid = gridOf(axes);
  let loaded = aimed;
  const cases = grid.map(({ label, set }) => ({
    label,
    load: () => {
      loaded = aimed.vary({ set });
      return loaded;
    },
  }));
  const points: SweepPoint[] = [];
  let firstError: PoulticeError | undefined;
  for await (const result of oddsOfEach(cases, { tallies: false, ...options })) {
    const { label, values } = grid[points.length]!;
    const [verdict] = target === undefined || result instanceof PoulticeError ? [] : judgeTargets(loaded, result);
    const meets = target !== undefined && {
      meets: verdict?.meets ?? false,
      ...(verdict?.isClose && { isClose: true }),
    };
    const point = { label, values, ...meets };
    if (result instanceof PoulticeError) {
      firstError ??= result;
      // A play for each of thousands of points would be too much to keep.
      const { play, ...failure } = result.toJSON();
      points.push({ ...point, failure: { ...failure, summary: failureSummary(failure) } });
    } else points.push({ ...point, odds: result });
  }
  if (points.every((point) => point.failure)) throw firstError;
  const reasons = options.reasons === false ? [] : await reasonsInSweep(scenario, axes, points, options, plainOdds);
  const swept = axes.map(({ name }) => name);
  return withReasons(
    { title: scenario.title, setup: setupOf(scenario, swept), axes, points, ...(target !== undefined && { target }) },
    reasons,
  );
}
