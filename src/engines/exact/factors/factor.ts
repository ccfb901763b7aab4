import { doubles } from '../../../core/doubles.ts';
import type { Range, Slot } from '../../../core/program.ts';
import type { Work } from '../budget.ts';
import { bothTrails, type Trail } from '../trail.ts';
import { groupRows } from './groups.ts';

export interface Column extends Range {
  readonly values: readonly number[];
  /** A column that is kept in a shorter form can do these without writing its values out. */
  at?(rows: readonly number[], work: Work): Column;
  followedBy?(other: Column): Column | undefined;
}

/** The joint chances of some slots, a row for each way that they can be. Never changed once made. */
export interface Factor {
  readonly slots: readonly Slot[];
  readonly columns: readonly Column[];
  /** They sum to 1. */
  readonly weights: readonly number[];
  /** No two rows are alike. Like rows are left until they would cost something. */
  readonly tidy: boolean;
  readonly trails: readonly Trail[] | undefined;
}

export function factorOf(
  slots: readonly Slot[],
  columns: readonly Column[],
  weights: readonly number[],
  tidy: boolean,
  trails?: readonly Trail[],
): Factor {
  return { slots, columns, weights, tidy, trails };
}

/** The factor of no slots. */
const CERTAIN: Factor = factorOf([], [], doubles(1).fill(1), true);

export function columnOf(values: readonly number[]): Column {
  let least = Infinity;
  let most = -Infinity;
  for (let row = 0; row < values.length; row++) {
    const value = values[row]!;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return { values, least, most };
}

/** Kahan's way, since over a million rows plain rounding would add up to more than odds may cut off. */
function sumOf(values: readonly number[]): number {
  let sum = 0;
  let excess = 0;
  for (let row = 0; row < values.length; row++) {
    const part = values[row]! - excess;
    const next = sum + part;
    excess = next - sum - part;
    sum = next;
  }
  return sum;
}

/** Scales weights in place to sum to 1, and gives what they summed to. */
export function normalise(weights: number[]): number {
  const total = sumOf(weights);
  for (let row = 0; row < weights.length; row++) weights[row]! /= total;
  return total;
}

export function valuesAt(values: readonly number[], rows: readonly number[]): number[] {
  const picked = doubles(rows.length);
  for (let row = 0; row < rows.length; row++) picked[row] = values[rows[row]! | 0]!;
  return picked;
}

/** `columnOf(valuesAt(…))` in one pass. */
export function columnAt(all: readonly number[], rows: readonly number[]): Column {
  const values = doubles(rows.length);
  let least = Infinity;
  let most = -Infinity;
  for (let row = 0; row < rows.length; row++) {
    const value = all[rows[row]! | 0]!;
    values[row] = value;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return { values, least, most };
}

/** Some rows, as a factor of their own, and their share of the whole. */
export function partOf(factor: Factor, rows: readonly number[], work: Work): [part: Factor, share: number] {
  const weights = valuesAt(factor.weights, rows);
  const share = normalise(weights);
  const columns = factor.columns.map((column) => column.at?.(rows, work) ?? columnAt(column.values, rows));
  const { slots, tidy, trails } = factor;
  return [factorOf(slots, columns, weights, tidy, trails && rows.map((row) => trails[row])), share];
}

export function onlyColumns(factor: Factor, keeps: (slot: Slot, column: Column) => boolean): Factor {
  const [slots, columns]: [Slot[], Column[]] = [[], []];
  let { tidy } = factor;
  factor.columns.forEach((column, index) => {
    if (keeps(factor.slots[index]!, column)) {
      slots.push(factor.slots[index]!);
      columns.push(column);
    } else if (column.least < column.most) tidy = false;
  });
  return slots.length === factor.slots.length ? factor : factorOf(slots, columns, factor.weights, tidy, factor.trails);
}

export function withColumn(factor: Factor, slot: Slot, column: Column): Factor {
  const { slots, columns, weights, tidy, trails } = factor;
  const index = slots.indexOf(slot);
  if (index >= 0) return factorOf(slots, columns.with(index, column), weights, false, trails);
  return factorOf([...slots, slot], [...columns, column], weights, tidy, trails);
}

/** How many different rows the ranges of some columns allow. */
export function spanOf(columns: readonly Column[]): number {
  let span = 1;
  for (const { least, most } of columns) span *= most - least + 1;
  return span;
}

/** Adds like rows together. */
export function tidied(factor: Factor, work: Work): Factor {
  if (factor.tidy) return factor;
  const { slots, columns, weights, trails } = factor;
  const { groups, firsts } = groupRows(columns, weights.length, work);
  if (firsts.length === weights.length) return factorOf(slots, columns, weights, true, trails);
  const sums = doubles(firsts.length);
  for (let row = 0; row < weights.length; row++) sums[groups[row]! | 0]! += weights[row]!;
  if (trails) {
    // The likeliest play makes the most natural example.
    groups.forEach((group, row) => {
      if (weights[row]! > weights[firsts[group]!]!) firsts[group] = row;
    });
  }
  const kept = columns.map(({ values, least, most }) => ({ values: valuesAt(values, firsts), least, most }));
  return factorOf(slots, kept, sums, true, trails && firsts.map((row) => trails[row]));
}

/** Each value `each` times over, and the whole of that `times` times. */
function repeated({ values, least, most }: Column, each: number, times: number): Column {
  const all = doubles(values.length * each * times);
  for (let at = 0; at < all.length; ) {
    if (each === 1) for (let row = 0; row < values.length; row++) all[at++] = values[row]!;
    else {
      for (let row = 0; row < values.length; row++) {
        const value = values[row]!;
        for (const end = at + each; at < end; at++) all[at] = value;
      }
    }
  }
  return { values: all, least, most };
}

export function added(one: Column, other: Column): Column {
  const sums = doubles(one.values.length);
  for (let row = 0; row < sums.length; row++) sums[row] = one.values[row]! + other.values[row]!;
  return columnOf(sums);
}

/** Two independent factors as one. Only the clock can be in both, and its two parts add up. */
export function joined(first: Factor, second: Factor, work: Work): Factor {
  const [one, other] = [tidied(first, work), tidied(second, work)];
  const [height, width] = [one.weights.length, other.weights.length];
  work.hold(height * width, [...one.slots, ...other.slots]);
  work.spend(60 + (height * width * (1 + one.slots.length + other.slots.length)) / 2);
  const weights = doubles(height * width);
  for (let row = 0, at = 0; row < height; row++) {
    const weight = one.weights[row]!;
    for (let inner = 0; inner < width; inner++) weights[at++] = weight * other.weights[inner]!;
  }
  const trails =
    (one.trails ?? other.trails) &&
    weights.map((_, at) => bothTrails(one.trails?.[Math.floor(at / width)], other.trails?.[at % width]));
  const slots = [...one.slots];
  const columns = one.columns.map((column) => repeated(column, width, 1));
  other.slots.forEach((slot, index) => {
    const column = repeated(other.columns[index]!, 1, height);
    const shared = slots.indexOf(slot);
    if (shared >= 0) columns[shared] = added(columns[shared]!, column);
    else columns[slots.push(slot) - 1] = column;
  });
  return factorOf(slots, columns, weights, slots.length === one.slots.length + other.slots.length, trails);
}

/** For factors of one column: the first plus `sign` times the other, in the first's slot. Nothing, if joining is better. */
export function convolved(one: Factor, other: Factor, sign: 1 | -1, work: Work): Factor | undefined {
  if (one.slots.length > 1 || other.slots.length > 1 || one.trails || other.trails) return undefined;
  const [left, right] = [one.columns[0]!, other.columns[0]!];
  const least = left.least + (sign > 0 ? right.least : -right.most);
  const span = spanOf([left]) + spanOf([right]) - 1;
  const pairs = rowsIfJoined([one, other]);
  if (span > pairs || span > work.budget.rows) return undefined;
  work.spend(60 + span + pairs / 3);
  const chances = doubles(span);
  const [{ values: addends }, { weights: shares }] = [right, other];
  for (let row = 0; row < left.values.length; row++) {
    const [start, weight] = [left.values[row]! - least, one.weights[row]!];
    for (let inner = 0; inner < addends.length; inner++) {
      chances[(start + sign * addends[inner]!) | 0]! += weight * shares[inner]!;
    }
  }
  const values = doubles(0);
  const weights = doubles(0);
  for (let place = 0; place < span; place++) {
    if (chances[place] === 0) continue;
    values.push(least + place);
    weights.push(chances[place]!);
  }
  work.hold(values.length, one.slots);
  return factorOf(one.slots, [columnOf(values)], weights, true);
}

export function rowsIfJoined(factors: readonly Factor[]): number {
  return factors.reduce((rows, { weights }) => rows * weights.length, 1);
}

export function allJoined(factors: readonly Factor[], work: Work): Factor {
  return factors.length === 0 ? CERTAIN : factors.reduce((all, factor) => joined(all, factor, work));
}

export function likeliestTrail({ weights, trails }: Factor): Trail {
  return trails?.[weights.indexOf(columnOf(weights).most)];
}
