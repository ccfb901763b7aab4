import { ANY_NUMBER, select, slotValue, YES_OR_NO, ZERO } from '../../core/expressions.ts';
import type { Expr, Slot } from '../../core/program.ts';
import { slotsIn } from '../../core/walk.ts';
import type { World } from './factors/world.ts';
import type { IfInstruction, Instruction, Instructions } from './instructions.ts';

// To part a factor's rows and bring them together again costs many passes over every column. An `if` that only sets
// and counts a few things is quicker to do to all the rows at once, with a `select` on its test.

const MOST_INSTRUCTIONS = 6;

interface Masked {
  /** They read the test from the world's spare slot. */
  readonly instructions: Instructions;
  readonly slots: readonly Slot[];
}

const forms = new WeakMap<IfInstruction, Masked | undefined>();

function formOf({ yes, no, liveAfter }: IfInstruction, spare: Slot): Masked | undefined {
  const holds = slotValue(spare, YES_OR_NO);
  const [instructions, slots, dead]: [Instruction[], Slot[], Set<Slot>] = [[], [], new Set([spare])];
  for (const arm of [yes, no]) {
    const either = (inArm: Expr, otherwise: Expr): Expr =>
      arm === yes ? select(holds, inArm, otherwise) : select(holds, otherwise, inArm);
    for (const each of arm) {
      if (each.op === 'forget') {
        for (const slot of each.slots) if (!liveAfter.has(slot)) dead.add(slot);
      } else if (each.op === 'tally') {
        instructions.push({ ...each, amount: either(each.amount, ZERO) });
        slots.push(...slotsIn(each.amount));
      } else if (each.op === 'set') {
        instructions.push({ ...each, value: either(each.value, slotValue(each.slot, ANY_NUMBER)) });
        slots.push(each.slot, ...slotsIn(each.value));
      } else return undefined;
    }
  }
  if (instructions.length > MOST_INSTRUCTIONS) return undefined;
  return { instructions: [...instructions, { op: 'forget', slots: [...dead] }], slots };
}

/** It must not join factors that the test does not. */
export function canMask(instruction: IfInstruction, test: Expr, world: World): boolean {
  if (!forms.has(instruction)) forms.set(instruction, formOf(instruction, world.spare));
  const slots = forms.get(instruction)?.slots;
  if (!slots) return false;
  const parts = world.factorsRead([test]);
  return slots.every((slot) => world.factorsOf(slot).every((factor) => parts.includes(factor)));
}

/** Works the test out, and gives the instructions that do the rest. */
export function masked(instruction: IfInstruction, test: Expr, world: World): Instructions {
  world.assign(world.spare, test);
  return forms.get(instruction)!.instructions;
}
