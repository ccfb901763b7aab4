import { memoised } from '../../../../grammar/maps.ts';
import { doubles } from '../../../core/doubles.ts';
import type { Slot } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import { TooLarge, type Work } from '../../exact/budget.ts';
import type { Box, Cut, Edge } from './boxes.ts';
import { complemented, Grid } from './grid.ts';
import { cellsIn } from './hulls.ts';
import { addInto, CELLS_IN_A_ROW, type Matrix, multiplied, sizeOf, type Tensor, widened } from './tensor.ts';

/** For each box but the last ones, and each place of the goal: the mean loss from each cell. */
export type Values = ReadonlyMap<Box, readonly Tensor[]>;

/** For each place of the goal, the loss of each option: NaN if it is not allowed, and infinite if it may lead to none. */
export type Losses = readonly (readonly number[])[];

export const isTie = (loss: number, least: number): boolean => loss <= least + 1e-11 * Math.max(1e-3, Math.abs(least));

/** With more cells than this, states that are alike are lumped. */
const MANY_CELLS = 3_000_000;
/** All the boxes together may hold this many times the cells of the largest that is allowed. */
const LARGEST_BOXES = 2;
/** A pass over the boxes takes at least so many steps for each cell and edge, and may take this share of the budget. */
const [LEAST_STEPS, MOST_STEPS] = [1.5, 0.15];
const CELLS_IN_A_SLICE = 5_000;

/** Backward induction over boxes, in which each transfer is applied along its own axes. */
export class Induction {
  readonly cells: number;
  /** A cell stands for many states, so a policy that may tell them apart cannot be followed. */
  readonly isLumped: boolean;
  private readonly boxes: readonly Box[];
  private readonly matrices = new Map<Edge, readonly Matrix[]>();
  private readonly allowed = new Map<Box, readonly Tensor[]>();
  /** The mean loss of the plays that an edge takes to the end, which no policy changes. */
  private readonly endings = new Map<Edge, readonly Tensor[]>();

  constructor(
    boxes: readonly Box[],
    private readonly signs: readonly number[],
    readonly work: Work,
    private readonly told: ReadonlySet<Slot> = new Set(),
  ) {
    this.boxes = boxes.filter(({ cut }) => !cut.isEnd);
    this.cells = this.boxes.reduce((cells, box) => cells + cellsIn(box), 0);
    this.isLumped = this.cells > MANY_CELLS;
  }

  /** For following a policy that goes by some slots. */
  tellingApart(slots: ReadonlySet<Slot>): Induction {
    return new Induction(this.boxes, this.signs, this.work, slots);
  }

  /** Refuses at once what would take too much memory or too many steps. */
  private *layOut(): Task<void> {
    let [cells, steps] = [0, 0];
    for (const box of this.boxes.toReversed()) {
      const size = this.signs.length * sizeOf(this.gridOf(box).dimensions);
      cells += size;
      steps += LEAST_STEPS * size * box.edges.length;
      this.work.hold(cells / CELLS_IN_A_ROW / LARGEST_BOXES);
      if (steps > MOST_STEPS * this.work.budget.steps) throw new TooLarge('the party can be in too many states');
      if (this.work.isSliceOver()) yield;
    }
  }

  /** The least loss, with only the options that `isOpen` leaves. */
  *values(isOpen: (cut: Cut, option: number) => boolean = () => true): Task<Values> {
    const values = new Map<Box, readonly Tensor[]>();
    yield* this.layOut();
    for (const box of this.boxes.toReversed()) {
      const grid = this.gridOf(box);
      const options = [...box.cut.stmt.allowed.keys()].filter((option) => isOpen(box.cut, option));
      const places = this.signs.map(() => grid.zeros());
      for (const [place, { cells: least }] of places.entries()) {
        least.fill(Infinity);
        for (const option of options) {
          const losses = yield* this.lossesOf(box, option, place, values);
          if (!losses) continue;
          const [before, best] = place > 0 ? [yield* this.lossesOf(box, option, 0, values), places[0]!.cells] : [];
          lower(least, losses, before, best);
        }
      }
      values.set(box, places);
    }
    return values;
  }

  /** From the start of the play. */
  lossesIn(values: Values): number[] {
    return values.get(this.boxes[0]!)!.map(({ cells }) => cells[0]!);
  }

  /**
   * Carries the chance of each cell forward, and gives the mean losses. `choose` is told those of each option as
   * `values` has them, or else only which are allowed, in arrays that are used again.
   */
  *follow(
    choose: (cut: Cut, slots: () => readonly number[], losses: Losses, chance: number) => number,
    values?: Values,
  ): Task<number[]> {
    const { work } = this;
    const chances = new Map<Box, Tensor>([[this.boxes[0]!, { dimensions: [], cells: Float64Array.of(1) }]]);
    yield* this.layOut();
    const totals = this.signs.map(() => 0);
    for (const box of this.boxes) {
      const [here, grid, { cut }] = [chances.get(box)?.cells, this.gridOf(box), box];
      if (!here) continue;
      chances.delete(box);
      const byPlace = this.signs.map((): (Float64Array | undefined)[] => []);
      for (const [place, byOption] of byPlace.entries())
        for (const option of cut.stmt.allowed.keys())
          byOption.push(yield* this.lossesOf(box, option, place, cut.original && values));
      const taking: (Tensor | undefined)[] = [];
      const losses = byPlace.map(({ length }) => doubles(length).fill(Number.NaN));
      let cell = 0;
      const slots = (): readonly number[] => grid.slotsAt(cell);
      /** Says whether each has an option. */
      const settleCells = (end: number): boolean => {
        for (; cell < end; cell++) {
          if (here[cell] === 0) continue;
          const first = readLosses(byPlace, cell, losses);
          if (first < 0) return false;
          const option = cut.original ? choose(cut, slots, losses, here[cell]!) : first;
          taking[option] ??= grid.zeros();
          taking[option].cells[cell] = here[cell]!;
          work.spend(2 + cut.stmt.allowed.length);
        }
        return true;
      };
      while (cell < here.length) {
        if (!settleCells(Math.min(here.length, cell + CELLS_IN_A_SLICE))) return [Infinity];
        yield;
      }
      for (const edge of box.edges) {
        const taken = taking[edge.option];
        if (!taken) continue;
        if (edge.target.cut.isEnd) {
          for (const place of totals.keys()) {
            const { cells } = widened(yield* this.endingOf(box, edge, place), grid.dimensions, work);
            totals[place]! += edge.scale * meanOf(cells, taken.cells);
            if (work.isSliceOver()) yield;
          }
          continue;
        }
        const moved = yield* this.across(box, edge, taken, 0);
        const onward = chances.get(edge.target) ?? this.gridOf(edge.target).zeros();
        addInto(onward, { ...moved, dimensions: complemented(moved.dimensions) }, edge.scale, work);
        chances.set(edge.target, onward);
      }
    }
    return totals;
  }

  private readonly gridOf: (box: Box) => Grid = memoised(
    (box) => new Grid(box, this.gridOf, this.isLumped ? this.told : undefined, this.work),
  );

  /** By cell, and NaN where the option is not allowed; nothing if it never is. */
  private *lossesOf(
    box: Box,
    option: number,
    place: number,
    values: Values | undefined,
  ): Task<Float64Array | undefined> {
    const { work } = this;
    const edges = box.edges.filter((edge) => edge.option === option);
    if (edges.length === 0) return undefined;
    const grid = this.gridOf(box);
    const sum = grid.zeros();
    for (const edge of values ? edges : []) {
      const onward = values!.get(edge.target)?.[place];
      addInto(sum, yield* onward ? this.back(box, edge, onward) : this.endingOf(box, edge, place), edge.scale, work);
    }
    const masks = this.allowed.get(box) ?? box.cut.stmt.allowed.map((test) => maskOf(grid.valueOf(test)));
    this.allowed.set(box, masks);
    addInto(sum, masks[option]!, 1, work);
    if (work.isSliceOver()) yield;
    return sum.cells;
  }

  private *endingOf(box: Box, edge: Edge, place: number): Task<Tensor> {
    const known = this.endings.get(edge)?.[place];
    if (known) return known;
    const grid = this.gridOf(edge.target);
    const [value, divisor] = edge.target.cut.stmt.allowed
      .slice(2 * place, 2 * place + 2)
      .map((part) => grid.valueOf(part));
    const isWhole = divisor!.dimensions.length === 0;
    const [top, bottom] = [value!, divisor!].map((part) =>
      isWhole ? part : widened(part, grid.dimensions, this.work),
    );
    const [{ cells }, sign] = [top!, this.signs[place]!];
    cells.forEach((loss, cell) => {
      cells[cell] = (loss * sign) / bottom!.cells[isWhole ? 0 : cell]!;
    });
    const ending = yield* this.back(box, edge, top!);
    this.endings.set(edge, [...(this.endings.get(edge) ?? []), ending]);
    return ending;
  }

  private back(box: Box, edge: Edge, { dimensions, cells }: Tensor): Task<Tensor> {
    return this.across(box, edge, { dimensions: complemented(dimensions), cells }, 1);
  }

  /** Takes a tensor from one side of an edge to the other, by the transfers that shrink it first. */
  private *across(box: Box, edge: Edge, start: Tensor, side: 0 | 1): Task<Tensor> {
    const matrices = this.matrices.get(edge) ?? this.gridOf(box).matricesOf(edge);
    this.matrices.set(edge, matrices);
    const growth = ({ dimensions }: Matrix): number => sizeOf(dimensions[1 - side]!) / sizeOf(dimensions[side]);
    let tensor = start;
    for (const matrix of matrices.toSorted((one, other) => growth(one) - growth(other))) {
      tensor = yield* multiplied(tensor, matrix, side, this.work);
    }
    return tensor;
  }
}

/** A cell that no play comes to may have no loss. */
function meanOf(losses: Float64Array, chances: Float64Array): number {
  let mean = 0;
  for (let cell = 0; cell < losses.length; cell++) if (chances[cell]! > 0) mean += chances[cell]! * losses[cell]!;
  return mean;
}

/** Copies the losses of one cell, and gives the first option that is allowed there, or -1. */
function readLosses(byPlace: readonly (Float64Array | undefined)[][], cell: number, losses: number[][]): number {
  let first = -1;
  for (let place = 0; place < byPlace.length; place++) {
    for (let option = byPlace[place]!.length - 1; option >= 0; option--) {
      const all = byPlace[place]![option];
      if (!all) continue;
      losses[place]![option] = all[cell]!;
      if (place === 0 && !Number.isNaN(all[cell])) first = option;
    }
  }
  return first;
}

/** Takes each loss that is less, but for a second place only where the option's first is as good as the best. */
function lower(least: Float64Array, losses: Float64Array, first?: Float64Array, bestFirst?: Float64Array): void {
  for (let cell = 0; cell < least.length; cell++)
    if (losses[cell]! < least[cell]! && (!first || isTie(first[cell]!, bestFirst![cell]!))) least[cell] = losses[cell]!;
}

/** Adding it to a loss leaves that as it is where a test holds, and makes it NaN elsewhere. */
function maskOf({ dimensions, cells }: Tensor): Tensor {
  return { dimensions, cells: cells.map((holds) => (holds ? 0 : Number.NaN)) };
}
