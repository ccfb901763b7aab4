import { memoised } from '../../../../grammar/maps.ts';
import { seedKey, seedTrial } from '../../../core/dice/seeds.ts';
import { ANY_NUMBER, evaluate, isOperation, OPERATORS, slotValue } from '../../../core/expressions.ts';
import type { Expr, Slot } from '../../../core/program.ts';
import { operandsOf, slotsIn } from '../../../core/walk.ts';
import { TooLarge, type Work } from '../../exact/budget.ts';
import type { Box, Coordinate, Edge, Transfer } from './boxes.ts';
import { addInto, type Dimension, type Matrix, type Tensor, unionOf, widened, zeros } from './tensor.ts';

const PROJECTIONS = seedKey('projections');

const slotsRead = memoised((expr: Expr): readonly Slot[] => slotsIn(expr));

/** For an expression that reads more than one axis. */
function partsOf(expr: Expr): Expr[] {
  if (isOperation(expr) || expr.op === 'select') return operandsOf(expr);
  throw new TooLarge('a choice turns on a list');
}

/** A box as the dimensions of a tensor. Along each axis, the states of a class share one index. */
export class Grid {
  readonly dimensions: readonly Dimension[];
  /** By axis: the class of each state, and the first state of each class. */
  private readonly classes: readonly (readonly number[])[];
  private readonly firsts: readonly (readonly number[])[];
  private readonly scratch: number[] = [];

  /**
   * With `told`, states are of one class if the rest of the play is alike from them (a probabilistic bisimulation),
   * and they agree on those slots.
   */
  constructor(
    readonly box: Box,
    private readonly gridOf: (box: Box) => Grid,
    told: ReadonlySet<Slot> | undefined,
    private readonly work: Work,
  ) {
    this.classes = box.states.map(({ size }, axis) => {
      if (!told || size === 1) return Array.from({ length: size }, (_, id) => id);
      const numbers = new Map<string, number>();
      return this.signatures(axis, told).map((text) => numbers.get(text) ?? numbers.set(text, numbers.size).size - 1);
    });
    this.firsts = this.classes.map((classes) => {
      const firsts: number[] = [];
      for (const [id, kind] of classes.entries()) firsts[kind] ??= id;
      return firsts;
    });
    this.dimensions = this.dimensionsOf([...box.states.keys()]);
  }

  valueOf(expr: Expr): Tensor {
    const { work } = this;
    const axes = this.axesRead(expr);
    if (axes.length < 2) {
      const [axis = 0] = axes;
      const values = this.along(axis, expr);
      const cells = Float64Array.from(this.firsts[axis]!, (id) => values[id]!);
      return { dimensions: this.dimensionsOf(axes), cells };
    }
    const parts = partsOf(expr).map((part) => this.valueOf(part));
    const dimensions = unionOf(parts);
    const result = widened(parts[0]!, dimensions, work);
    if (expr.op === 'add') {
      addInto(result, parts[1]!, 1, work);
      return result;
    }
    const [second, third] = parts.slice(1).map((part) => widened(part, dimensions, work).cells);
    const { cells } = result;
    const operator = isOperation(expr) ? OPERATORS[expr.op] : undefined;
    work.spend(cells.length / 2);
    for (let cell = 0; cell < cells.length; cell++)
      cells[cell] = operator ? operator(cells[cell]!, second![cell]!) : cells[cell] ? second![cell]! : third![cell]!;
    return result;
  }

  zeros(): Tensor {
    return zeros(this.dimensions, this.work);
  }

  /** The value of each slot in a cell, by slot. The array is used again for the next. */
  slotsAt(cell: number): readonly number[] {
    let rest = cell;
    for (let axis = this.firsts.length - 1; axis >= 0; axis--) {
      const firsts = this.firsts[axis]!;
      this.load(axis, firsts[rest % firsts.length]!);
      rest = Math.floor(rest / firsts.length);
    }
    return this.scratch;
  }

  /** The transfers of an edge, in which the keys of the target's dimensions are complemented to tell them apart. */
  matricesOf({ transfers, target }: Edge): Matrix[] {
    const onward = this.gridOf(target);
    return transfers.map(({ from, to, chances }) => {
      const entries = [...chances.keys()].filter((entry) =>
        from.every(({ axis, rows }) => this.firsts[axis]![this.classes[axis]![rows[entry]!]!] === rows[entry]),
      );
      this.work.spend(30 + 8 * chances.length);
      const [sources, targets] = [from, to].map((side) => side.map(({ axis }) => axis));
      return {
        dimensions: [this.dimensionsOf(sources!), complemented(onward.dimensionsOf(targets!))],
        indexes: [entries.map((entry) => this.indexOf(from, entry)), entries.map((entry) => onward.indexOf(to, entry))],
        weights: entries.map((entry) => chances[entry]!),
      };
    });
  }

  private indexOf(coordinates: readonly Coordinate[], entry: number): number {
    let index = 0;
    for (const { axis, rows } of coordinates)
      index = index * this.firsts[axis]!.length + this.classes[axis]![rows[entry]!]!;
    return index;
  }

  private dimensionsOf(axes: readonly number[]): Dimension[] {
    return axes.map((key) => ({ key, size: this.firsts[key]!.length })).filter(({ size }) => size > 1);
  }

  private axesRead(expr: Expr): number[] {
    const { cut, states } = this.box;
    const read = slotsRead(expr);
    this.work.spend(10 + 2 * read.length);
    return [...states.keys()].filter(
      (axis) => states[axis]!.size > 1 && cut.slots[axis]!.some((slot) => read.includes(slot)),
    );
  }

  private load(axis: number, id: number): void {
    const [slots, states] = [this.box.cut.slots[axis]!, this.box.states[axis]!];
    for (let column = 0; column < slots.length; column++) this.scratch[slots[column]!] = states.value(id, column);
  }

  /** For each state of an axis, the value of an expression that varies along no other. */
  private along(axis: number, expr: Expr): number[] {
    const { states } = this.box;
    for (const other of states.keys()) this.load(other, 0);
    this.work.spend(30 + 8 * states[axis]!.size);
    return Array.from({ length: states[axis]!.size }, (_, id) => {
      this.load(axis, id);
      return evaluate(expr, this.scratch);
    });
  }

  /** For each state of an axis: all that the cut reads of it, and the classes that it goes on to. */
  private signatures(axis: number, told: ReadonlySet<Slot>): string[] {
    const { cut, edges, states } = this.box;
    const texts: string[] = Array(states[axis]!.size).fill('');
    const read = (expr: Expr): void => {
      const axes = this.axesRead(expr);
      if (!axes.includes(axis)) return;
      if (axes.length === 1) for (const [id, value] of this.along(axis, expr).entries()) texts[id] += `${value},`;
      else partsOf(expr).forEach(read);
    };
    cut.stmt.allowed.forEach(read);
    for (const slot of cut.original ? told : []) read(slotValue(slot, ANY_NUMBER));
    const words = new Int32Array(4);
    const follow = ({ from, to, chances }: Transfer, onward: Grid): void => {
      const own = from.find((coordinate) => coordinate.axis === axis);
      if (!own) return;
      // Two random projections stand for a state's chances of each move. They agree only if those all do.
      const [sums, others] = [new Float64Array(2 * texts.length), from.filter((other) => other !== own)];
      const numbers = new Map<number, number>();
      for (let entry = 0; entry < chances.length; entry++) {
        let move = onward.indexOf(to, entry);
        for (const { axis: other, rows } of others) move = move * states[other]!.size + rows[entry]!;
        seedTrial(PROJECTIONS, numbers.get(move) ?? numbers.set(move, numbers.size).size - 1, words);
        sums[2 * own.rows[entry]!]! += chances[entry]! * (2 ** 32 + words[0]!);
        sums[2 * own.rows[entry]! + 1]! += chances[entry]! * (2 ** 32 + words[1]!);
      }
      this.work.spend(8 * chances.length + 80 * texts.length);
      for (const id of texts.keys())
        texts[id] += `|${sums[2 * id]!.toPrecision(12)},${sums[2 * id + 1]!.toPrecision(12)}`;
    };
    for (const { transfers, target } of edges) for (const transfer of transfers) follow(transfer, this.gridOf(target));
    return texts;
  }
}

export const complemented = (dimensions: readonly Dimension[]): Dimension[] =>
  dimensions.map(({ key, size }) => ({ key: ~key, size }));
