import { memoised } from '../../../../grammar/maps.ts';
import { add, constant, mul, ZERO } from '../../../core/expressions.ts';
import type { Expr, Measure, Program, Slot } from '../../../core/program.ts';
import { slotsIn, visitSlots } from '../../../core/walk.ts';
import { allInstructions, type Instruction, type Instructions, readsOf } from '../../exact/instructions.ts';
import { goalMeasures } from '../measure.ts';
import { type Aim, aimOf } from '../worth.ts';

/** A part of the goal that mounts up as the play goes on, and so can be charged move by move. */
export interface Cost {
  readonly slot: Slot;
  readonly weight: number;
  /** Nothing but the goal reads it, so states need not hold it. */
  readonly apart: boolean;
}

/** The goal as a loss, of which less is better. */
export interface Objective {
  readonly measure: Measure;
  /** The loss is the measure times this. */
  readonly sign: 1 | -1;
  readonly costs: readonly Cost[];
  /** From any state, the loss that is still to come is no less than this. */
  readonly heuristic: number;
}

/** Stands for no bound at all, while leaving sums finite. */
const BOUNDLESS = 1e15;

/** Splits an expression into multiples of slots, which go into `weights`, and the rest. */
function linearParts(expr: Expr, factor: number, weights: Map<Slot, number>): Expr {
  if (expr.op === 'slot') {
    weights.set(expr.slot, (weights.get(expr.slot) ?? 0) + factor);
    return ZERO;
  }
  if (expr.op === 'add' || expr.op === 'sub') {
    const rightFactor = expr.op === 'add' ? factor : -factor;
    return add(linearParts(expr.left, factor, weights), linearParts(expr.right, rightFactor, weights));
  }
  if (expr.op === 'mul' && expr.left.op === 'const') return linearParts(expr.right, factor * expr.left.value, weights);
  if (expr.op === 'mul' && expr.right.op === 'const') return linearParts(expr.left, factor * expr.right.value, weights);
  return mul(expr, constant(factor));
}

/** No play has the steps to trip a guard against overflow by counting, so it is no reason to keep a count in the state. */
function guardsOverflow(instruction: Instruction): boolean {
  return instruction.op === 'if' && instruction.yes[0]?.op === 'stop' && instruction.yes[0].fault.code === 'overflow';
}

/** For each slot, those that are set to something that reads it. */
const setFrom = memoised((instructions: readonly Instruction[]) => {
  const readers = new Map<Slot, Set<Slot>>();
  for (const instruction of instructions) {
    if (instruction.op !== 'set') continue;
    visitSlots(instruction.value, (read) => readers.set(read, (readers.get(read) ?? new Set()).add(instruction.slot)));
  }
  return readers;
});

/** The least that is added at a time to a slot which is only ever added to, and is read for nothing else. */
function leastAdded(slot: Slot, instructions: readonly Instruction[], inGoal: readonly Slot[]): number | undefined {
  // The slot, and the scratch slots that its sums go through.
  const family = new Set([slot]);
  const isKin = (other: Slot): boolean => family.has(other);
  for (const member of family) for (const other of setFrom(instructions).get(member) ?? []) family.add(other);
  const outlasts = (other: Slot): boolean => other !== slot && family.has(other);
  if (inGoal.some(outlasts)) return undefined;
  let least = Infinity;
  for (const instruction of instructions) {
    if (instruction.op === 'set' && family.has(instruction.slot)) {
      const weights = new Map<Slot, number>();
      const rest = linearParts(instruction.value, 1, weights);
      const kin = [...weights.keys()].filter(isKin);
      if (kin.length !== 1 || weights.get(kin[0]!) !== 1 || slotsIn(rest).some(isKin)) return undefined;
      least = Math.min(least, weights.size > 1 ? -Infinity : rest.least);
    } else if (instruction.op === 'choose' && instruction.live.some(outlasts)) return undefined;
    else if (!guardsOverflow(instruction) && [...readsOf(instruction), ...writesOf(instruction)].some(isKin))
      return undefined;
  }
  return least;
}

function writesOf(instruction: Instruction): Slot[] {
  if (instruction.op === 'set-indexed')
    return Array.from({ length: instruction.length }, (_, index) => instruction.first + index);
  return instruction.op === 'draw' ? instruction.readings.map(({ into }) => into) : [];
}

export interface Simplifications {
  /** The clock is kept out of the states where nothing reads it, as though no play were ever given up. */
  readonly timeless: boolean;
  /** Counters are kept out of the states, which is sound if no move lowers one. */
  readonly countersApart: boolean;
}

function objectiveOf(
  program: Program,
  { measure: index, sign }: Aim[number],
  instructions: readonly Instruction[],
  { timeless, countersApart }: Simplifications,
): Objective {
  const measure = program.measures[index]!;
  if (measure.divisor.op !== 'const') return { measure, sign, costs: [], heuristic: -BOUNDLESS };
  const scale = sign / measure.divisor.value;
  const weights = new Map<Slot, number>();
  const rest = linearParts(measure.value, 1, weights);
  const others = goalMeasures(program).flatMap((other) => (other === measure ? [] : [other.value, other.divisor]));
  const readOtherwise = new Set(slotsIn(rest, ...others));

  const costs: Cost[] = [];
  let heuristic = Math.min(rest.least * scale, rest.most * scale);
  for (const [slot, multiple] of weights) {
    const weight = multiple * scale;
    const least = slot === program.elapsed ? 0 : leastAdded(slot, instructions, slotsIn(measure.value, ...others));
    const apart = !readOtherwise.has(slot) && (slot === program.elapsed ? timeless : countersApart);
    if (weight > 0 && least !== undefined && (apart || least >= 0)) {
      costs.push({ slot, weight, apart });
      if (least < 0) heuristic = -Infinity;
    } else heuristic += Math.min(program.slots[slot]!.least * weight, program.slots[slot]!.most * weight);
  }
  return { measure, sign, costs, heuristic: Math.max(heuristic, -BOUNDLESS) };
}

/** For each place of the goal. `steps` are all that can be run once a choice has been made. */
export function objectivesOf(program: Program, instructions: Instructions, wanted: Simplifications): Objective[] {
  const all = allInstructions(instructions);
  return aimOf(program).map((place) => objectiveOf(program, place, all, wanted));
}
