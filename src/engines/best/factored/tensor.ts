import { memoised } from '../../../../grammar/maps.ts';
import type { Task } from '../../../core/task.ts';
import type { Work } from '../../exact/budget.ts';

export interface Dimension {
  readonly key: number;
  readonly size: number;
}

/** A number for each combination of its dimensions, the first of which varies slowest. None has size 1. */
export interface Tensor {
  readonly dimensions: readonly Dimension[];
  readonly cells: Float64Array;
}

/** A sparse matrix between the combinations of some dimensions and those of some others. */
export interface Matrix {
  readonly dimensions: readonly [readonly Dimension[], readonly Dimension[]];
  /** For each side, the combination of each entry. */
  readonly indexes: readonly [readonly number[], readonly number[]];
  readonly weights: readonly number[];
}

/** Arithmetic on dense arrays is this many times quicker than a step of the budget. */
const [CELLS_IN_A_STEP, SUMS_IN_A_STEP] = [8, 12];
/** A cell is this many times smaller than a row of the budget. */
export const CELLS_IN_A_ROW = 8;

export const sizeOf = (dimensions: readonly Dimension[]): number =>
  dimensions.reduce((cells, { size }) => cells * size, 1);

export function zeros(dimensions: readonly Dimension[], work: Work): Tensor {
  const size = sizeOf(dimensions);
  work.hold(size / CELLS_IN_A_ROW);
  work.spend(30 + (2 * size) / CELLS_IN_A_STEP);
  return { dimensions, cells: new Float64Array(size) };
}

/** For each combination of `wanted`, its place in a tensor of `held`. A dimension that is not held is broadcast. */
export function placesIn(held: readonly Dimension[], wanted: readonly Dimension[]): Int32Array {
  const places = new Int32Array(sizeOf(wanted));
  let filled = 1;
  for (const { key, size } of wanted.toReversed()) {
    const position = held.findIndex((dimension) => dimension.key === key);
    const stride = position < 0 ? 0 : sizeOf(held.slice(position + 1));
    for (let index = 1, to = filled; index < size; index++) {
      for (let from = 0; from < filled; from++) places[to++] = places[from]! + index * stride;
    }
    filled *= size;
  }
  return places;
}

const without = (all: readonly Dimension[], some: readonly Dimension[]): Dimension[] =>
  all.filter(({ key }) => !some.some((other) => other.key === key));

/** Adds a multiple of one tensor to another that has all of its dimensions. */
export function addInto({ dimensions, cells }: Tensor, other: Tensor, times: number, work: Work): void {
  work.spend((2 * cells.length) / CELLS_IN_A_STEP);
  // A place is the sum of two from short lists, which are much quicker to make than one list of them all.
  const half = Math.floor(dimensions.length / 2);
  const [starts, places] = [dimensions.slice(0, half), dimensions.slice(half)].map((some) =>
    placesIn(other.dimensions, some),
  );
  const added = other.cells;
  for (let row = 0, cell = 0; row < starts!.length; row++) {
    const start = starts![row]!;
    for (let column = 0; column < places!.length; column++) cells[cell++]! += times * added[start + places![column]!]!;
  }
}

export function widened(tensor: Tensor, dimensions: readonly Dimension[], work: Work): Tensor {
  const wide = zeros(dimensions, work);
  addInto(wide, tensor, 1, work);
  return wide;
}

export const unionOf = (tensors: readonly Tensor[]): Dimension[] =>
  tensors.reduce((all: Dimension[], { dimensions }) => without(dimensions, all).concat(all), []);

/** For each combination of one side of a matrix, its entries. */
function entriesBy({ dimensions, indexes }: Matrix, side: number): number[][] {
  const entries = Array.from({ length: sizeOf(dimensions[side]!) }, (): number[] => []);
  for (const [entry, index] of indexes[side]!.entries()) entries[index]!.push(entry);
  return entries;
}

const rowsOf = [0, 1].map((side) => memoised((matrix: Matrix) => entriesBy(matrix, side)));

/** Sums over one side of a matrix, whose other side takes its place. */
export function* multiplied(tensor: Tensor, matrix: Matrix, side: 0 | 1, work: Work): Task<Tensor> {
  const [inner, outer] = [matrix.dimensions[side], matrix.dimensions[1 - side]!];
  const [from, { weights }] = [matrix.indexes[side], matrix];
  if (inner.length + outer.length === 0 && weights.length === 1 && weights[0] === 1) return tensor;
  const rest = without(tensor.dimensions, inner);
  // With the summed dimensions first, each entry adds one run of cells to another.
  const order = [...without(tensor.dimensions, rest), ...rest];
  const isInOrder = order.every((dimension, place) => dimension === tensor.dimensions[place]);
  const { cells: read } = isInOrder ? tensor : widened(tensor, order, work);
  const product = zeros([...outer, ...rest], work);
  const [starts, length] = [placesIn(order, inner), sizeOf(rest)];
  for (const [row, entries] of rowsOf[1 - side]!(matrix).entries()) {
    addRuns(product.cells, row * length, entries);
    work.spend((entries.length * (length + 8)) / SUMS_IN_A_STEP);
    if (work.isSliceOver()) yield;
  }
  return product;

  /** Four at a time, since storing a sum takes longer than making it. */
  function addRuns(written: Float64Array, to: number, entries: readonly number[]): void {
    const startOf = (place: number): number => starts[from[entries[place]!]!]!;
    let next = 0;
    for (; next + 4 <= entries.length; next += 4) {
      const [a, b, c, d] = [startOf(next), startOf(next + 1), startOf(next + 2), startOf(next + 3)];
      const [p, q] = [weights[entries[next]!]!, weights[entries[next + 1]!]!];
      const [r, s] = [weights[entries[next + 2]!]!, weights[entries[next + 3]!]!];
      for (let cell = 0; cell < length; cell++)
        written[to + cell]! += p * read[a + cell]! + q * read[b + cell]! + r * read[c + cell]! + s * read[d + cell]!;
    }
    for (; next < entries.length; next++) {
      const [start, weight] = [startOf(next), weights[entries[next]!]!];
      for (let cell = 0; cell < length; cell++) written[to + cell]! += weight * read[start + cell]!;
    }
  }
}
