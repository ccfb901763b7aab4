import type { Place } from '../../../grammar/source.ts';
import type { Effects } from '../../core/analysis/effects.ts';
import type { SlotSet } from '../../core/analysis/slot-set.ts';
import type { Draw, Expr, Slot, StmtOf } from '../../core/program.ts';
import { ownExpressions, slotsIn } from '../../core/walk.ts';

// A program as the exact engine runs it: only what matters, with the point at which each slot stops mattering.

/** With only the readings that matter. */
export interface DrawInstruction extends Draw {
  /** The numbers in the roll and its readings, in order, and then the slots of any held dice. */
  readonly amounts: readonly Expr[];
}

/** The clock's next step, and its length once one more timer has had its say. */
export interface Stride {
  readonly slot: Slot;
  readonly length: Expr;
}

export interface IfInstruction {
  readonly op: 'if';
  readonly test: Expr;
  readonly yes: Instructions;
  readonly no: Instructions;
  readonly liveAfter: SlotSet;
  /** Set if this is all that it decides. */
  readonly stride?: Stride | undefined;
}

export interface LoopInstruction {
  readonly op: 'loop';
  readonly head: Instructions;
  readonly test: Expr;
  readonly body: Instructions;
  /** Run on leaving. */
  readonly exit: Instructions;
  readonly liveBefore: SlotSet;
  readonly liveAtTest: SlotSet;
  readonly liveAfter: SlotSet;
  readonly effects: Effects;
  readonly at: Place | undefined;
  /** Set if it may go on for ever while time passes. */
  readonly open: number | undefined;
  /** A slot that matters counts the passes, so no state comes round again. */
  readonly counted: boolean;
}

export interface ChooseInstruction {
  readonly op: 'choose';
  readonly stmt: StmtOf<'choose'>;
  /** All that the rest of the play depends on. */
  readonly live: readonly Slot[];
}

/** A character whose slots are kept, outside their own turns, as one number in the slot `key`. */
export interface Packed {
  readonly key: Slot;
  readonly slots: Slot[];
}

/** Instructions that touch only one character's slots, and some that are no one's. */
export interface TurnInstruction {
  readonly op: 'turn';
  readonly character: Packed;
  readonly shared: readonly Slot[];
  readonly instructions: Instructions;
}

export type Instruction =
  | StmtOf<'set' | 'set-indexed' | 'elapse' | 'stop' | 'tally' | 'observe'>
  | { readonly op: 'forget'; readonly slots: readonly Slot[] }
  | { readonly op: 'call'; readonly instructions: Instructions }
  | IfInstruction
  | DrawInstruction
  | LoopInstruction
  | ChooseInstruction
  | TurnInstruction;

export type Instructions = readonly Instruction[];

/** Every instruction at any depth, those of a procedure once for each way that it was planned. */
export function allInstructions(instructions: Instructions): Instruction[] {
  const blocks = new Set([instructions]);
  for (const block of blocks) {
    for (const instruction of block) {
      if (instruction.op === 'call') blocks.add(instruction.instructions);
      else if (instruction.op === 'if') blocks.add(instruction.yes).add(instruction.no);
      else if (instruction.op === 'loop') blocks.add(instruction.head).add(instruction.body);
    }
  }
  return [...blocks].flat();
}

/** The slots that an instruction itself reads. */
export function readsOf(instruction: Instruction): readonly Slot[] {
  if (instruction.op === 'forget' || instruction.op === 'call' || instruction.op === 'turn') return [];
  if (instruction.op === 'if' || instruction.op === 'loop') return slotsIn(instruction.test);
  return slotsIn(
    ...(instruction.op === 'draw'
      ? instruction.amounts
      : ownExpressions(instruction.op === 'choose' ? instruction.stmt : instruction)),
  );
}
