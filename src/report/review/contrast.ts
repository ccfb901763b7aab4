import { spaced } from '../../../grammar/phrases.ts';
import { formatDuration } from '../../core/format.ts';
import { chanceMeasure, type Figure, sharedFigures } from '../compare/figures.ts';
import { WEIGHT } from '../compare/weight.ts';
import { beyondOf, formatNever, formatNumber, formatValue } from '../format.ts';
import { differenceOf } from '../odds/statistics.ts';
import type { MeasureOdds, OddsResult, Unit } from '../results.ts';
import { type ByTrial, correlationOf } from './pairing.ts';
import type { ReviewChange } from './review-data.ts';

/** A review makes some hundreds of comparisons, and chance alone must pass hardly any. */
export const STANDARD_ERRORS = 4;
/** Exact figures that differ by less than this share differ by rounding, or by a tail that nobody will meet. */
const SLIGHT = 1e-6;
/** A shift of this many standard deviations (or units, if that is more), or this much chance, is one that players would feel. */
const [FELT_SHIFT, FELT_CHANCE] = [0.5, 0.05];
const IMPORTANCE = { [WEIGHT.fate]: 1, [WEIGHT.finishing]: 1, [WEIGHT.amount]: 0.8, [WEIGHT.speed]: 0.8 };
const SPREAD_IMPORTANCE = 0.4;

/** One figure, before and after. Its `size` is 0 unless the difference is real. */
export interface Contrast
  extends Pick<
    ReviewChange,
    'measure' | 'label' | 'unit' | 'statistic' | 'before' | 'after' | 'standardError' | 'size'
  > {
  readonly key: string;
  /** What stands for a figure that is `null`. */
  readonly absent: string;
  /** Such as `in plays that finish`. */
  readonly scope: string;
}

const shareOf = (before: number, after: number): number =>
  before === after ? 0 : Math.min(1, Math.abs(after - before) / Math.max(Math.abs(before), Math.abs(after)));

const differsExactly = (before: number, after: number): boolean =>
  shareOf(before, after) > SLIGHT && Math.abs(after - before) > SLIGHT ** 1.5;

/** What makes a sampled difference real: how many standard errors it needs, and how far the sides' errors go together. */
interface Test {
  readonly errors: number;
  readonly correlation: number;
}

function meanSize(before: MeasureOdds, after: MeasureOdds, test: Test): Pick<Contrast, 'size' | 'standardError'> {
  const difference = differenceOf(after, before);
  const isSampled = (before.trials ?? after.trials) !== undefined;
  if (!difference) return { size: (before.mean === null) !== (after.mean === null) && !isSampled ? 0.5 : 0 };
  const { mean, standardError } = difference;
  const inCommon = 2 * test.correlation * (before.standardError ?? 0) * (after.standardError ?? 0);
  const pairedError = Math.sqrt(Math.max(0, (standardError ?? 0) ** 2 - inCommon));
  const isReal = differsExactly(before.mean!, after.mean!) && Math.abs(mean) > test.errors * pairedError;
  const felt =
    before.unit.kind === 'yes/no'
      ? FELT_CHANCE
      : FELT_SHIFT * Math.max(before.sd!, after.sd!, +(before.unit.kind !== 'duration'));
  const share = shareOf(before.mean!, after.mean!);
  // A chance that falls to nearly nothing has moved by nearly all of itself, however small it was.
  const move = before.unit.kind === 'yes/no' ? Math.min(1, share / 2 + 2 * Math.abs(mean)) : share;
  const size = move * Math.sqrt(Math.min(1, Math.abs(mean) / felt));
  return { size: isReal ? size : 0, ...(standardError !== undefined && { standardError }) };
}

function scopeOf(sides: readonly MeasureOdds[]): string {
  const given = sides.find((side) => side.given && side.given.share < 1)?.given;
  if (given) return `in plays where ${given.test}`;
  return sides.some((side) => side.mean !== null && beyondOf(side) > SLIGHT) ? 'in plays that finish' : '';
}

function contrastsIn(figure: Figure, before: MeasureOdds, after: MeasureOdds, test: Test): Contrast[] {
  const { name, unit, weight, verb } = figure;
  const label = verb ? `plays that ${verb.replace(' (give_up_after)', '')}` : spaced(figure.title);
  const common = { key: name, measure: name, label, unit, scope: scopeOf([before, after]) };
  const absent = before.of === 'time' && !before.given ? formatNever(before) : 'no figure';
  if (unit.kind === 'name') {
    const chances = [before, after].map(
      (side) => new Map(side.distribution.map(([value, chance]) => [formatValue(value, side.unit), chance])),
    );
    return [...new Set(chances.flatMap((each) => [...each.keys()]))].flatMap((word) => {
      const [was, is] = chances.map((each) => chanceMeasure(word, each.get(word) ?? 0, before.trials));
      const own = { ...figure, title: `${figure.title} is ${word}`, unit: was!.unit };
      return contrastsIn(own, was!, is!, { ...test, correlation: 0 }).map((each) => ({
        ...each,
        key: `${name} ${word}`,
      }));
    });
  }
  const { size, ...error } = meanSize(before, after, test);
  const importance = IMPORTANCE[weight as keyof typeof IMPORTANCE];
  const mean = { ...common, ...error, absent, before: before.mean, after: after.mean, size: size * importance };
  // A sample says too little of its own spread to tell a change from chance.
  if (unit.kind === 'yes/no' || before.trials || after.trials || before.sd === null || after.sd === null)
    return [{ ...mean, statistic: 'mean' }];
  // Spread that moves with the mean is no news.
  const isNews =
    Math.abs(after.sd - before.sd) > SLIGHT * (1 + Math.abs(before.mean!)) &&
    shareOf(before.sd, after.sd) > 2 * shareOf(before.mean!, after.mean!);
  const spreadSize = isNews ? Math.min(size / 2 || 1, SPREAD_IMPORTANCE * shareOf(before.sd, after.sd)) : 0;
  return [
    { ...mean, statistic: 'mean' },
    { ...mean, key: `${name} spread`, statistic: 'spread', before: before.sd, after: after.sd, size: spreadSize },
  ];
}

/** Every figure that two odds of one scenario share. `paired` are their trials, if they were sampled on the same dice. */
export function contrastsOf(
  before: OddsResult,
  after: OddsResult,
  paired?: readonly [ByTrial, ByTrial],
  errors: number = STANDARD_ERRORS,
): Contrast[] {
  return sharedFigures([before, after]).flatMap((figure) => {
    // Trials that were cut short are not told apart from those that never finish.
    const isKnown = paired && !(figure.verb && before.cutShort + after.cutShort > 0);
    const correlation = isKnown ? correlationOf(figure, paired) : 0;
    return contrastsIn(figure, figure.in(before)!, figure.in(after)!, { errors, correlation });
  });
}

function figureText(value: number, unit: Unit, digits: number): string {
  if (unit.kind === 'duration') return formatDuration(value, digits - 1);
  const rounded = (number: number): string =>
    formatNumber(Math.abs(number) < 10 ** digits ? Number(number.toPrecision(digits)) : Math.round(number), 12);
  if (unit.kind !== 'yes/no') return rounded(value);
  if (value >= 1 - SLIGHT ** 2 || rounded(100 * value) !== '100') return `${rounded(100 * value)}%`;
  return digits > 2 ? '>99.9%' : '>99%';
}

/** With as many digits as it takes to tell them apart. */
export function shownFigures(
  values: readonly (number | null)[],
  { unit, absent, standardError }: Pick<Contrast, 'unit' | 'absent' | 'standardError'>,
  mostDigits = 7,
): string[] {
  const at = (digits: number): string[] =>
    values.map((value) => (value === null ? absent : figureText(value, unit, digits)));
  const fewest = standardError && unit.kind !== 'duration' ? 2 : 3;
  return at([fewest, 3, 4, 5, 6, 7].find((digits) => digits <= mostDigits && new Set(at(digits)).size > 1) ?? fewest);
}
