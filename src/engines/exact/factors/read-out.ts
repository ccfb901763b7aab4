import { doubles } from '../../../core/doubles.ts';
import { isOperation, readOf } from '../../../core/expressions.ts';
import type { Expr, Slot } from '../../../core/program.ts';
import { visitSlots } from '../../../core/walk.ts';
import { valuesOf } from './columns.ts';
import { allJoined, columnOf, type Factor, factorOf, joined, onlyColumns, tidied } from './factor.ts';
import type { World } from './world.ts';

// Looks at a world without changing it.

/** Stand-ins for the two operands of an operator. No real slot is below 0. */
const [LEFT, RIGHT] = [-1, -2];

function plainChances(world: World, residues: readonly Expr[], names: readonly Slot[], over?: Factor): Factor {
  const read = new Set<Slot>();
  for (const residue of residues) visitSlots(residue, (slot) => read.add(slot));
  const narrowed = (factor: Factor): Factor => onlyColumns(factor, (slot) => read.has(slot));
  const factor = over ?? allJoined(world.factorsRead(residues).map(narrowed), world.work);
  const columns = residues.map((residue) => columnOf(valuesOf(residue, factor, world.known, world.work)));
  return tidied(factorOf(names, columns, factor.weights, false), world.work);
}

/** Takes independent operands one at a time, so that a sum over a party needs no factor of the whole party. */
function chancesOfOne(world: World, residue: Expr, name: Slot): Factor {
  if (isOperation(residue) && world.factorsRead([residue]).length > 1) {
    const onLeft = world.factorsRead([residue.left]);
    if (!world.factorsRead([residue.right]).some((factor) => onLeft.includes(factor))) {
      const both = joined(
        chancesOfOne(world, residue.left, LEFT),
        chancesOfOne(world, residue.right, RIGHT),
        world.work,
      );
      const standIn = (slot: Slot, { least, most }: Expr): Expr => readOf(slot, least, most);
      const outer = { ...residue, left: standIn(LEFT, residue.left), right: standIn(RIGHT, residue.right) };
      return plainChances(world, [outer], [name], both);
    }
  }
  return plainChances(world, [residue], [name]);
}

/** Visits each way that some expressions can come out together, with its share of all plays. */
export function visitOutcomes(
  world: World,
  exprs: readonly Expr[],
  visit: (values: readonly number[], chance: number) => void,
): void {
  const residues = exprs.map((expr) => world.residue(expr));
  const open = [...residues.keys()].filter((index) => residues[index]!.op !== 'const');
  const unsure = open.map((index) => residues[index]!);
  const names = open.map(() => LEFT);
  const { columns, weights } =
    open.length === 1 ? chancesOfOne(world, unsure[0]!, LEFT) : plainChances(world, unsure, names);
  world.work.spend(weights.length * 10);
  const values = residues.map((residue) => residue.least);
  for (let row = 0; row < weights.length; row++) {
    for (let place = 0; place < open.length; place++) values[open[place]!] = columns[place]!.values[row]!;
    visit(values, world.mass * weights[row]!);
  }
}

/** Visits each state of a world: the values of some slots, and the clock. The array is used again for the next. */
export function visitStates(
  world: World,
  slots: readonly Slot[],
  visit: (state: readonly number[], time: number, chance: number) => void,
): void {
  const { known, clock, work, mass } = world;
  const factor = tidied(allJoined(world.factors, work), work);
  const delays = factor.columns.find((_, index) => factor.slots[index] === clock)?.values;
  const state = doubles(slots.length);
  const varying: { place: number; values: readonly number[]; offset: number }[] = [];
  slots.forEach((slot, place) => {
    const index = factor.slots.indexOf(slot);
    state[place] = known[slot]!;
    if (index >= 0)
      varying.push({ place, values: factor.columns[index]!.values, offset: slot === clock ? known[slot]! : 0 });
  });
  work.spend(factor.weights.length * (15 + 2 * slots.length));
  for (let row = 0; row < factor.weights.length; row++) {
    for (const { place, values, offset } of varying) state[place] = offset + values[row]!;
    visit(state, known[clock]! + (delays ? delays[row]! : 0), mass * factor.weights[row]!);
  }
}
