import type { Slot } from '../../core/program.ts';
import type { ChooseInstruction, Instruction, Instructions } from '../exact/instructions.ts';
import type { Choose } from './choices.ts';

/** One `choose` of the lowered program. A written one has a site for each member of a `for`, and for each call. */
export interface Site {
  readonly index: number;
  readonly stmt: Choose;
  /** All that the rest of the play depends on. */
  readonly slots: readonly Slot[];
}

/** The value of each of a site's slots, and then for each option 1 if it is allowed. */
export type State = readonly number[];

/** Gives an option that is allowed. */
export type Policy = (site: Site, state: State) => number;

export const isAllowed = ({ slots }: Site, state: State, option: number): boolean => state[slots.length + option] === 1;

export const firstOption: Policy = ({ slots }, state) => state.indexOf(1, slots.length) - slots.length;

/** A state that some play has come to. */
export interface Met {
  readonly site: Site;
  readonly state: State;
}

/** A state to learn from. */
export interface Example extends Met {
  /** What each option that is allowed loses against the best. It may be a noisy estimate. */
  readonly regrets: readonly number[];
  /** In proportion to how often a play comes to it. */
  readonly weight: number;
}

/** For each `choose`, all that is run after it. */
export function continuations(
  instructions: Instructions,
  after: Instructions,
  found = new Map<ChooseInstruction, Instructions>(),
): Map<ChooseInstruction, Instructions> {
  for (const [index, instruction] of instructions.entries()) {
    const rest = (): Instructions => [...instructions.slice(index + 1), ...after];
    if (instruction.op === 'choose') found.set(instruction, rest());
    else if (instruction.op === 'if' && hasChoice([instruction])) {
      for (const block of [instruction.yes, instruction.no]) continuations(block, rest(), found);
    } else if (instruction.op === 'loop' && hasChoice([instruction])) {
      const { head, test, body, exit, liveAfter } = instruction;
      // A pass that is sure to come to a choice is the last, and an `if` costs far less than a loop.
      const isLast = body.some(({ op }) => op === 'choose');
      const tested: Instruction = { op: 'if', test, yes: isLast ? body : [...body, instruction], no: exit, liveAfter };
      continuations(body, [...(isLast ? [...head, tested] : [instruction]), ...rest()], found);
      continuations(head, [tested, ...rest()], found);
    }
  }
  return found;
}

function hasChoice(instructions: Instructions): boolean {
  return instructions.some((instruction) => {
    if (instruction.op === 'if') return hasChoice(instruction.yes) || hasChoice(instruction.no);
    return instruction.op === 'loop' ? instruction.effects.ops.has('choose') : instruction.op === 'choose';
  });
}
