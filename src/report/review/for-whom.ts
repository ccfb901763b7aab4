import { listOf } from '../../../grammar/phrases.ts';
import type { PlainValue } from '../../engines/run/play.ts';
import type { Unit } from '../results.ts';
import type { ReviewChart } from './review-data.ts';

type Point = ReviewChart['points'][number];

/** One end must be moved this many times as far as the other for that to be worth saying. */
const CLEARLY_MORE = 1.5;

/** A chance moves by its points, and anything else by its share. */
export function shiftOf({ before, after }: Pick<Point, 'before' | 'after'>, { kind }: Unit): number {
  if (before === null || after === null) return before === after ? 0 : 1;
  if (kind === 'yes/no' || before === after) return Math.abs(after - before);
  return Math.abs(after - before) / Math.max(Math.abs(before), Math.abs(after));
}

/**
 * Says where along an axis a figure changes. `all` are the values that the axis has, of which the chart holds some.
 * At those `inDoubt`, something in a sample moved. Where nothing did, a sample may still have missed a rare change.
 */
export function forWhom(
  { label, points }: ReviewChart,
  all: readonly PlainValue[],
  unit: Unit,
  inDoubt: readonly PlainValue[],
  isStillBySample: boolean,
): string {
  const places = (some: readonly Point[]): number[] => some.map(({ value }) => all.indexOf(value));
  const named = (some: readonly Point[], word: 'and' | 'or' = 'and'): string => {
    const [first, last] = [some[0]!.value, some.at(-1)!.value];
    const isRun = places(some).every((place, index, own) => index === 0 || place === own[index - 1]! + 1);
    const values = some.map(({ value }) => String(value));
    return isRun && some.length > 2 && Number(last) - Number(first) === some.length - 1
      ? `${first} to ${last}`
      : listOf(values, word);
  };
  const [moved, still] = [points.filter(({ differs }) => differs), points.filter(({ differs }) => !differs)];
  if (still.length > 0) {
    // Where the values are numbers in order, a change that stops between two neighbours has an edge.
    const stirred = points.filter(({ differs, value }) => differs || inDoubt.includes(value));
    const [own, others] = [stirred, points.filter((point) => !stirred.includes(point))].map(places) as [
      number[],
      number[],
    ];
    const isOrdered = all.every((value, at) => typeof value === 'number' && (at === 0 || value > +all[at - 1]!));
    const [first, last] = [stirred[0]!.value, stirred.at(-1)!.value];
    const isSomeones = label.includes("'s ");
    const end = isStillBySample ? ', as far as samples show.' : '.';
    if (isOrdered && stirred.length > 1 && own.at(-1)! + 1 === others[0])
      return isSomeones ? `Only where ${label} is ${last} or less${end}` : `Only up to ${label} ${last}${end}`;
    if (isOrdered && stirred.length > 1 && others.at(-1)! + 1 === own[0])
      return isSomeones ? `Only where ${label} is ${first} or more${end}` : `Only from ${label} ${first} up${end}`;
    if (stirred.length > moved.length) return `Clear at ${label} ${named(moved)}, and elsewhere too close to call.`;
    const isTried = (place: number): boolean => !(place in all) || places(points).includes(place);
    return own.every((place) => isTried(place - 1) && isTried(place + 1))
      ? `Only at ${label} ${named(moved)}${end}`
      : `At ${label} ${named(moved)}, but not at ${named(still, 'or')}${end}`;
  }
  if (new Set(points.map(({ before, after }) => Math.sign(Number(after) - Number(before)))).size > 1)
    return `Which way it goes depends on ${label}.`;
  const ranked = points.toSorted((one, other) => shiftOf(other, unit) - shiftOf(one, unit));
  const [most, least] = [ranked[0]!, ranked.at(-1)!];
  if (shiftOf(most, unit) >= CLEARLY_MORE * shiftOf(least, unit))
    return `It matters most at ${label} ${most.value}, and least at ${least.value}.`;
  // Chances that move by the same points may yet move by very different shares.
  const ratios = points.map(({ before, after }) => Number(after) / Number(before));
  const isAlike = unit.kind !== 'yes/no' || !(Math.max(...ratios) > CLEARLY_MORE * Math.min(...ratios));
  return `${isAlike ? 'Much the same change' : 'It holds'} from ${label} ${points[0]!.value} to ${points.at(-1)!.value}.`;
}
