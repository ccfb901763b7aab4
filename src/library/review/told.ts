import type { OddsResult } from '../../report/results.ts';
import { type Contrast, shownFigures } from '../../report/review/contrast.ts';
import { forWhom } from '../../report/review/for-whom.ts';
import type { Evidence, ReviewChange } from '../../report/review/review-data.ts';
import { figureWords } from '../../report/review/review-text.ts';
import type { Axis, Point, Study } from './study.ts';
import { SEED } from './subject.ts';

// What there is to tell of the points at which a scenario was played.

/** A figure as it is to be told, perhaps in words of its own. */
export type Told = Contrast & { readonly shown?: readonly string[]; readonly reason?: string };

export const samplingOf = ({ trials }: OddsResult): Pick<Evidence, 'sampling'> =>
  trials === undefined ? {} : { sampling: { trials, seed: SEED } };

export const isUnmoved = ({ contrasts }: Point): boolean =>
  contrasts.every(({ before, after, size, standardError }) => before === after || (!size && !standardError));

export function seriesOn(points: readonly Point[], axis: Axis): Point[] {
  const place = ({ set }: Point): number => axis.values.indexOf(set[axis.name]!);
  return points.filter((point) => point.axis === axis).sort((one, other) => place(one) - place(other));
}

/** Each figure that changes, the largest first, with the point at which it is to be told and its size where it is largest. */
export function toldAt(study: Study, points: readonly Point[]): { point: Point; contrast: Told }[] {
  const all = points.flatMap((point) =>
    point.contrasts.flatMap((each) => {
      const contrast = each.size > 0 && (study.told ? study.told(each, point.contrasts) : each);
      return contrast ? { point, contrast } : [];
    }),
  );
  const largest = new Map<string, (typeof all)[number]>();
  for (const each of all.toSorted((one, other) => Math.round(1e6 * (other.contrast.size - one.contrast.size))))
    if (!largest.has(each.contrast.key)) largest.set(each.contrast.key, each);
  const at = (key: string, isThere: (point: Point) => boolean, share: number): (typeof all)[number] | undefined =>
    all.find(
      ({ point, contrast }) =>
        isThere(point) && contrast.key === key && contrast.size > share * largest.get(key)!.contrast.size,
    );
  // Figures are read together, so all are given at one point, unless one is much smaller there.
  const [first] = largest.values();
  const isUsual = ({ axis, set }: Point): boolean =>
    axis === first!.point.axis && set[axis?.name ?? ''] === axis?.usual;
  // The largest of several small samples is often so by chance.
  const isSurer = ({ after }: Point): boolean => after.trials! > first!.point.after.trials!;
  const main =
    first && (at(first.contrast.key, isUsual, 1 / 2) ?? at(first.contrast.key, isSurer, 3 / 4) ?? first).point;
  return [...largest].map(([key, own]) => {
    const { point, contrast } = at(key, (each) => each === main, 1 / 3) ?? own;
    return { point, contrast: { ...contrast, size: own.contrast.size } };
  });
}

export const changesIn = (study: Study, points: readonly Point[]): ReviewChange[] =>
  toldAt(study, points).map(({ point, contrast }) => changeAt(study, points, point, contrast));

function changeAt(study: Study, points: readonly Point[], point: Point, contrast: Told): ReviewChange {
  const { key, absent, scope, shown: own, ...figures } = contrast;
  const { axis, set } = point;
  const along = axis ? seriesOn(points, axis) : [];
  const series = along.map((each) => {
    const there = each.contrasts.find((other) => other.key === key);
    // Where every play finishes, there is no figure for those that do not.
    const { before = 0, after = 0, size = 0 } = there ?? {};
    return { value: each.set[axis!.name]!, before, after, differs: size > 0 };
  });
  const chart = series.length > 1 ? { axis: axis!.name, label: axis!.label, points: series } : undefined;
  // Where any figure of a sample has moved, this one may only be too rare to have shown it.
  const inDoubt = along.filter((each) => each.after.trials && !isUnmoved(each)).map((each) => each.set[axis!.name]!);
  const isStillBySample = along.some((each) => each.after.trials && isUnmoved(each));
  const sign = figures.statistic === 'spread' ? '±' : '';
  const shown = (own ?? shownFigures([figures.before, figures.after], contrast).map((each) => sign + each)) as [
    string,
    string,
  ];
  const named = figures.statistic === 'spread' ? `swing of ${figures.label}` : figures.label;
  const label = scope ? `${named} (${scope})` : named;
  const where = [study.where, point.where].filter(Boolean).join(', ');
  return {
    ...figures,
    scenario: study.name,
    kind: study.kind,
    title: study.title,
    where,
    label,
    at: set,
    shown,
    size: figures.size * study.weight,
    text: `${study.title}${where && `, ${where}`}: ${figureWords({ ...figures, label, shown })}.${figures.reason ? ` ${figures.reason}` : ''}`,
    ...(chart && { chart, forWhom: forWhom(chart, axis!.values, figures.unit, inDoubt, isStillBySample) }),
    leads: false,
    evidence: study.evidence({ set, measure: figures.measure, ...samplingOf(point.after) }),
  };
}
