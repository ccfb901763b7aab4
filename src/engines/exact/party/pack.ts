import { SlotSet } from '../../../core/analysis/slot-set.ts';
import { ANY_NUMBER, isOperation, mapOperands, slotValue } from '../../../core/expressions.ts';
import type { Expr, Program, Slot, SlotInfo } from '../../../core/program.ts';
import { mapOwnExpressions, slotsIn, visitOwnWrites } from '../../../core/walk.ts';
import { type Instruction, type Instructions, type Packed, readsOf } from '../instructions.ts';
import type { Plan } from '../plan.ts';

// In a factor of a whole party, every instruction costs as much as all its rows. So each character's state is packed
// into one slot, as a number, and each run of instructions that concern one character becomes a single turn.

/** Thrown when a party's odds cannot be had in this way. */
export class Unfit {}

interface Footprint {
  /** Read or written, at any depth. */
  readonly slots: ReadonlySet<Slot>;
  /** It can be played from one state with no regard to the rest of the play. */
  readonly isPrivate: boolean;
}

const blocksOf = (instruction: Instruction): Instructions[] => {
  if (instruction.op === 'call') return [instruction.instructions];
  if (instruction.op === 'if') return [instruction.yes, instruction.no];
  return instruction.op === 'loop' ? [instruction.head, instruction.body] : [];
};

function writesOf(instruction: Instruction): Slot[] {
  const slots: Slot[] = [];
  if (instruction.op === 'set' || instruction.op === 'set-indexed' || instruction.op === 'draw')
    visitOwnWrites(instruction, (slot) => slots.push(slot));
  return slots;
}

class Packer {
  readonly slots: SlotInfo[];
  private readonly characters = new Map<string | undefined, Packed>();
  /** Slots for the parts of an expression that are worked out in turns. */
  private readonly scratch: Slot[] = [];
  private readonly footprints = new Map<Instruction | Instructions, Footprint>();
  private readonly blocks = new Map<Instructions, Instructions>();

  constructor({ slots }: Program, inUse: Instructions, read: readonly Slot[]) {
    this.slots = [...slots];
    for (const slot of new Set([...this.footprint(inUse).slots, ...read])) {
      const { owner } = slots[slot]!;
      if (owner === undefined) continue;
      if (!this.characters.has(owner)) this.characters.set(owner, { key: this.newSlot(owner), slots: [] });
      this.characters.get(owner)!.slots.push(slot);
    }
  }

  block(instructions: Instructions): Instructions {
    if (!this.blocks.has(instructions))
      this.blocks.set(instructions, this.inTurns(instructions.flatMap((each) => this.parted(each))));
    return this.blocks.get(instructions)!;
  }

  /**
   * Gives a way to rewrite expressions so that they read no character but `home`, and the instructions that must come
   * before and after them. If `inChain`, each character's turn takes up what the last one worked out. That makes fewer
   * columns, but ties them all together.
   */
  hoisting(
    home: Packed | undefined,
    inChain: boolean,
  ): { hoist(expr: Expr): Expr; before: Instruction[]; after: Instruction } {
    const [before, used]: [Instruction[], Slot[]] = [[], []];
    const hoist = (expr: Expr, to: Packed | undefined): Expr => {
      const owners = this.ownersOf(slotsIn(expr));
      if (owners.every((owner) => owner === to)) return expr;
      if (owners.length === 1 || (inChain && !owners.includes(to!))) {
        const start = used.length;
        const value = hoist(expr, owners.at(-1));
        const parts = used.slice(start);
        this.scratch[used.length] ??= this.newSlot();
        const slot = this.scratch[used.length]!;
        used.push(slot);
        before.push(
          { op: 'set', slot, value },
          { op: 'forget', slots: slotsIn(value).filter((each) => parts.includes(each)) },
        );
        return slotValue(slot, expr);
      }
      if (!isOperation(expr) && expr.op !== 'select') throw new Unfit();
      return mapOperands(expr, (operand) => hoist(operand, to));
    };
    return { hoist: (expr) => hoist(expr, home), before, after: { op: 'forget', slots: used } };
  }

  private newSlot(owner?: string): Slot {
    return this.slots.push({ ...ANY_NUMBER, initial: 0, ...(owner !== undefined && { owner }) }) - 1;
  }

  private ownerOf(slot: Slot): Packed | undefined {
    return this.characters.get(this.slots[slot]?.owner);
  }

  private ownersOf(slots: Iterable<Slot>): Packed[] {
    return [...new Set([...slots].flatMap((slot) => this.ownerOf(slot) ?? []))];
  }

  private footprint(part: Instruction | Instructions): Footprint {
    if (!this.footprints.has(part)) {
      const inner = ('op' in part ? blocksOf(part) : part).map((each) => this.footprint(each));
      const own = 'op' in part ? [...readsOf(part), ...writesOf(part)] : [];
      // The passes of a loop that the user wrote count toward a limit on the whole play.
      const isPublic = 'op' in part && (part.op === 'loop' ? part.at : ['elapse', 'observe', 'turn'].includes(part.op));
      this.footprints.set(part, {
        slots: new Set([...own, ...inner.flatMap(({ slots }) => [...slots])]),
        isPrivate: !isPublic && inner.every(({ isPrivate }) => isPrivate),
      });
    }
    return this.footprints.get(part)!;
  }

  /** Instructions to the same effect, each of which is private to one character or names none. */
  private parted(instruction: Instruction): Instructions {
    if (instruction.op === 'forget') {
      const owners = [undefined, ...this.ownersOf(instruction.slots)];
      return owners
        .map((owner) => instruction.slots.filter((slot) => this.ownerOf(slot) === owner))
        .flatMap((slots) => (slots.length > 0 ? { op: 'forget', slots } : []));
    }
    const { slots, isPrivate } = this.footprint(instruction);
    if (this.ownersOf(slots).length <= 1 && isPrivate) return [instruction];
    if (instruction.op === 'call') return [{ op: 'call', instructions: this.block(instruction.instructions) }];
    const [home, other] = this.ownersOf(writesOf(instruction));
    if (other || instruction.op === 'choose' || instruction.op === 'turn') throw new Unfit();
    const { hoist, before, after } = this.hoisting(home, true);
    if (instruction.op === 'if') {
      const { test, yes, no, liveAfter } = instruction;
      const arm = (block: Instructions): Instructions => [after, ...this.block(block)];
      const whole = { test: hoist(test), yes: arm(yes), no: arm(no), liveAfter: this.live(liveAfter) };
      return [...before, { op: 'if', ...whole }];
    }
    if (instruction.op === 'loop') {
      const { effects } = instruction;
      const test = hoist(instruction.test);
      const touched = this.ownersOf(effects.touches.list());
      return [
        {
          ...instruction,
          test,
          head: this.block([...instruction.head, ...before]),
          body: [after, ...this.block(instruction.body)],
          exit: [after, ...this.block(instruction.exit)],
          liveBefore: this.live(instruction.liveBefore),
          liveAtTest: this.live(instruction.liveAtTest),
          liveAfter: this.live(instruction.liveAfter),
          effects: {
            ops: effects.ops,
            touches: this.live(effects.touches, touched),
            writes: this.live(effects.writes, touched),
          },
        },
      ];
    }
    const rewritten =
      instruction.op === 'draw'
        ? { ...instruction, amounts: instruction.amounts.map(hoist) }
        : (mapOwnExpressions(instruction, hoist) as Instruction);
    return [...before, rewritten, after];
  }

  /** A set of slots as it stands outside turns. */
  private live(slots: SlotSet, characters: Iterable<Packed> = this.characters.values()): SlotSet {
    const shared = slots.list().filter((slot) => !this.ownerOf(slot));
    return SlotSet.of(this.slots.length, [...shared, ...[...characters].map(({ key }) => key)]);
  }

  /** What names no character, such as a roll, goes in the turn that it has to do with, and so makes no columns. */
  private inTurns(instructions: Instructions): Instructions {
    const done: Instruction[] = [];
    let turn: { op: 'turn'; character: Packed; instructions: Instruction[]; shared: Slot[] } | undefined;
    const waiting: Instruction[] = [];
    const slotsOf = (each: Instruction): Slot[] => [
      ...(each.op === 'forget' ? each.slots : this.footprint(each).slots),
    ];
    const include = (each: Instruction): void => {
      turn!.instructions.push(each);
      for (const slot of slotsOf(each))
        if (!this.ownerOf(slot) && !turn!.shared.includes(slot)) turn!.shared.push(slot);
    };
    for (const each of instructions) {
      if (each.op === 'forget' && each.slots.length === 0) continue;
      const isPrivate = this.footprint(each).isPrivate;
      const slots = slotsOf(each);
      const [character] = isPrivate ? this.ownersOf(slots) : [];
      if (character) {
        const isPrepared = waiting.some((earlier) => slotsOf(earlier).some((slot) => slots.includes(slot)));
        if (!isPrepared) done.push(...waiting.splice(0));
        if (turn?.character !== character || done.at(-1) !== turn) {
          turn = { op: 'turn', character, instructions: [], shared: [] };
          done.push(turn);
        }
        for (const one of [...waiting.splice(0), each]) include(one);
      } else if (!isPrivate) {
        done.push(...waiting.splice(0), each);
        turn = undefined;
      } else if (waiting.length === 0 && slots.some((slot) => turn?.shared.includes(slot))) include(each);
      else waiting.push(each);
    }
    return [...done, ...waiting];
  }
}

/** The same plays, with measures that read no character's own slots. It may throw `Unfit`. */
export function pack(program: Program, plan: Plan): { program: Program; plan: Plan } {
  const packer = new Packer(
    program,
    [plan.instructions, ...plan.endings].flat(),
    slotsIn(...program.measures.flatMap(({ value, divisor }) => [value, divisor])),
  );
  const endings: Instructions[] = [];
  const measures = program.measures.map((measure, index) => {
    const { hoist, before } = packer.hoisting(undefined, false);
    const [value, divisor] = [hoist(measure.value), hoist(measure.divisor)];
    endings.push(packer.block([...plan.endings[index]!, ...before]));
    return { ...measure, value, divisor };
  });
  const instructions = packer.block(plan.instructions);
  return { program: { ...program, slots: packer.slots, measures }, plan: { ...plan, instructions, endings } };
}
