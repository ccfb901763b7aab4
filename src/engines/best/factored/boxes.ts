import { ANY_NUMBER, ONE, slotValue, sumOf } from '../../../core/expressions.ts';
import type { Program, Slot } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import { slotsOfDice } from '../../../core/walk.ts';
import { TooLarge, type Work } from '../../exact/budget.ts';
import { Engine } from '../../exact/engine.ts';
import { USUAL_TAIL } from '../../exact/exact.ts';
import { allJoined, columnOf, type Factor, factorOf } from '../../exact/factors/factor.ts';
import { RowIndex } from '../../exact/factors/row-index.ts';
import { World } from '../../exact/factors/world.ts';
import type { ChooseInstruction, Instructions } from '../../exact/instructions.ts';
import { plan } from '../../exact/plan.ts';
import type { Choose } from '../choices.ts';
import { continuations } from '../sites.ts';
import { axesOf, cutsOf } from './cuts.ts';
import type { Foresight } from './foresight.ts';
import { cellsIn, merged, rowsOf } from './hulls.ts';

export interface Cut {
  readonly stmt: Choose;
  /** The `choose` of the scenario, unless this is only a test or the end. */
  readonly original: Choose | undefined;
  readonly isEnd: boolean;
  /** By axis. */
  readonly slots: readonly (readonly Slot[])[];
  readonly onward: Instructions;
}

/** At one cut, every combination of some states of each character. */
export interface Box {
  readonly cut: Cut;
  /** By axis. */
  readonly states: readonly RowIndex[];
  readonly edges: Edge[];
}

/** For each entry of a transfer, which of an axis's states it has. */
export interface Coordinate {
  readonly axis: number;
  rows: readonly number[];
}

/** What becomes of a few axes, whatever becomes of the others. */
export interface Transfer {
  readonly from: readonly Coordinate[];
  readonly to: readonly Coordinate[];
  readonly chances: readonly number[];
}

/** The chance of each move from one box to another is `scale` times an entry of each transfer. */
export interface Edge {
  readonly option: number;
  readonly scale: number;
  readonly transfers: readonly Transfer[];
  target: Box;
}

const COMES_ROUND = 'a play can come round to the same situation';

/**
 * Unfolds a play into layers of boxes. The exact engine takes a whole box to the next cut at once: each axis goes in as
 * a factor with a tag that numbers its rows, and the factors that come out, with their tags, are the transfers.
 * Each box comes before those that it leads to, and the first is the start. Refused unless every play finishes.
 * With `readsClock`, the play itself goes by the clock, if only in being given up.
 */
export function unfolded(original: Program, readsClock: boolean, foresight: Foresight, work: Work): Task<Box[]> {
  const cuts = new Map<ChooseInstruction, Cut>();
  let arrivals: [Cut, World][] = [];
  const { program: untagged, originals, end } = cutsOf(original);
  const axes = axesOf(untagged);
  const count = axes.reduce((most, axis) => Math.max(most, axis), 0) + 1;
  const tags = Array.from({ length: count }, (_, axis) => axes.length + axis);
  const slots = [...untagged.slots, ...tags.map(() => ({ ...ANY_NUMBER, initial: 0 }))];
  const program = { ...untagged, slots };
  const value = sumOf(tags.map((tag) => slotValue(tag, ANY_NUMBER)));
  const keepsTags = { name: '', value, divisor: ONE, format: { kind: 'number' } } as const;
  const { instructions } = plan(program, { measures: [keepsTags], openChoices: true }, work);
  const dice = slotsOfDice(program);
  for (const [instruction, onward] of continuations(instructions, [])) {
    const { stmt } = instruction;
    const live = [...new Set([...instruction.live, ...(readsClock ? [program.elapsed] : [])])];
    if (live.some((slot) => dice.has(slot))) throw new TooLarge('a choice turns on single dice');
    const byAxis = tags.map((_, axis) => live.filter((slot) => axes[slot] === axis));
    cuts.set(instruction, { stmt, original: originals.get(stmt), isEnd: stmt === end, slots: byAxis, onward });
  }
  const onChoice = (instruction: ChooseInstruction, world: World): unknown =>
    arrivals.push([cuts.get(instruction)!, world]);
  const engine = new Engine(program, { tail: USUAL_TAIL, onChoice }, work);
  return layers();

  function* layers(): Task<Box[]> {
    const stmt: Choose = { op: 'choose', choice: -1, allowed: [ONE], into: program.slots.length };
    const slots = tags.map(() => []);
    const states = tags.map(() => new RowIndex(0));
    for (const axis of states) axis.idOf([]);
    const cut = { stmt, original: undefined, isEnd: false, slots, onward: instructions };
    const all: Box[] = [];
    const seen = new Map([...cuts.values()].map((each) => [each, new Set<string>()]));
    for (let layer: Box[] = [{ cut, states, edges: [] }]; layer.length > 0; ) {
      const arriving = new Map<Cut, Edge[]>([...cuts.values()].map((each) => [each, []]));
      foresight.begin(layer);
      for (const box of layer) {
        all.push(box);
        if (box.cut.isEnd) continue;
        const world = worldOf(box);
        for (const option of box.cut.stmt.allowed.keys()) {
          box.edges.push(...(yield* edgesOf(box, world.copy(), option)));
          foresight.afterMove(box, option);
          if (work.isSliceOver()) yield;
        }
        if (box.edges.some(({ target }) => isSame(target, box))) throw new TooLarge(COMES_ROUND);
        for (const edge of box.edges) arriving.get(edge.target.cut)!.push(edge);
      }
      layer = [...arriving].flatMap(([at, edges]) => {
        const boxes = at.isEnd ? edges.map(({ target }) => target) : merged(at, edges, work);
        const keys = at.isEnd ? [] : boxes.map((box) => keyOf(box));
        if (keys.some((key) => seen.get(at)!.has(key))) throw new TooLarge(COMES_ROUND);
        for (const key of keys) seen.get(at)!.add(key);
        return boxes;
      });
      work.hold(20 * (all.length + layer.length));
    }
    return all;
  }

  function isSame(box: Box, other: Box): boolean {
    return box.cut === other.cut && cellsIn(box) === cellsIn(other) && keyOf(box) === keyOf(other);
  }

  /** It leaves out a clock that only the goal reads, so that a play which goes round is soon seen to. */
  function keyOf({ cut, states }: Box): string {
    const clock = readsClock ? -1 : cut.slots[0]!.indexOf(program.elapsed);
    const texts = states.map((axis, index) => {
      work.spend(axis.size * (20 + 3 * axis.width));
      const rows = rowsOf(axis).map((row) => `${index === 0 && clock >= 0 ? row.with(clock, 0) : row}`);
      return [...new Set(rows)].sort().join(';');
    });
    return texts.join('|');
  }

  function worldOf({ cut, states }: Box): World {
    const world = World.atStart(program, work);
    for (const [axis, rows] of states.entries()) {
      const ids = Array.from({ length: rows.size }, (_, id) => id);
      const columns = [ids, ...cut.slots[axis]!.map((_, column) => rows.column(column))].map(columnOf);
      const weights = ids.map(() => 1 / rows.size);
      work.spend(ids.length * columns.length);
      world.replace([], factorOf([tags[axis]!, ...cut.slots[axis]!], columns, weights, true));
    }
    return world;
  }

  function* edgesOf(box: Box, start: World, option: number): Task<Edge[]> {
    const allowed = start.residue(box.cut.stmt.allowed[option]!);
    // A test of many axes is left to be made cell by cell, and the option is followed from all of them.
    const world = start.factorsRead([allowed]).length > 2 ? start : start.split(allowed)[0];
    if (!world) return [];
    world.known[box.cut.stmt.into] = option;
    arrivals = [];
    yield* engine.play(box.cut.onward, world);
    const edges: Edge[] = [];
    for (const [cut, arrived] of arrivals) {
      const test = cut.original || cut.isEnd ? undefined : arrived.residue(cut.stmt.allowed[1]!);
      if (test?.op === 'const') {
        arrived.known[cut.stmt.into] = test.value;
        yield* engine.play(cut.onward, arrived);
      } else edges.push(edgeTo(cut, arrived, option, cellsIn(box)));
    }
    if (engine.ledger.failed > 0) throw new TooLarge('a play may not finish');
    return edges;
  }

  function edgeTo(cut: Cut, world: World, option: number, cells: number): Edge {
    // Each axis must come out of one factor.
    let groups: Factor[][] = world.factors.map((factor) => [factor]);
    for (const slots of cut.slots) {
      const holds = (group: Factor[]): boolean =>
        group.some((factor) => factor.slots.some((slot) => slots.includes(slot)));
      if (groups.some(holds)) groups = [...groups.filter((group) => !holds(group)), groups.filter(holds).flat()];
    }
    const states = cut.slots.map(({ length }) => new RowIndex(length));
    const transferOf = (factor: Factor, has: (slots: readonly Slot[]) => boolean): Transfer => {
      const valuesOf = (slot: Slot): readonly number[] => {
        const column = factor.columns[factor.slots.indexOf(slot)]?.values;
        const base = column && slot !== world.clock ? 0 : world.known[slot]!;
        return factor.weights.map((_, row) => base + (column?.[row] ?? 0));
      };
      const from = tags.flatMap((tag, axis) => (has([tag]) ? [{ axis, rows: valuesOf(tag) }] : []));
      const to = cut.slots.flatMap((slots, axis) => {
        if (!has(slots)) return [];
        const columns = slots.map(valuesOf);
        work.spend(20 + factor.weights.length * (10 + 3 * slots.length));
        return [{ axis, rows: factor.weights.map((_, row) => states[axis]!.idOf(columns.map((all) => all[row]!))) }];
      });
      return { from, to, chances: factor.weights };
    };
    const transfers = groups.map((group) => {
      const factor = allJoined(group, work);
      return transferOf(factor, (slots) => slots.some((slot) => factor.slots.includes(slot)));
    });
    transfers.push(transferOf(allJoined([], work), (slots) => slots.every((slot) => !world.owners[slot])));
    return { option, scale: world.mass * cells, transfers, target: { cut, states, edges: [] } };
  }
}
