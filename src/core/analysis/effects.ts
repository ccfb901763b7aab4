import { constant, isConstant } from '../expressions.ts';
import type { Body, Slot, Stmt, StmtOf } from '../program.ts';
import { visitOwnReads, visitOwnWrites, visitReachable, visitStatements } from '../walk.ts';
import { fold } from './fold.ts';
import { SlotSet } from './slot-set.ts';

// What some statements may do, through the procedures that they call.

/** As much of a program as an analysis needs, whether lowering is still writing it or an engine has added to it. */
export interface Unit {
  readonly slots: readonly { readonly initial: number }[];
  readonly procedures: readonly Body[];
  readonly main: Body;
  /** Runs on a play that is cut off, wherever that is. */
  readonly whenCut?: Body;
  readonly elapsed: Slot;
  /** The slots that an engine writes from outside the program. */
  readonly given?: readonly Slot[];
}

export interface Effects {
  readonly writes: SlotSet;
  /** Read or written. Letting time pass does not count as touching the clock. */
  readonly touches: SlotSet;
  readonly ops: ReadonlySet<Stmt['op']>;
}

/** A procedure is read only the first time that it is called. */
export function effectsIn({ slots, procedures }: Pick<Unit, 'slots' | 'procedures'>): (part: Body | Stmt) => Effects {
  const found = new Map<Body | Stmt, Effects>();
  const gather = (part: Body | Stmt): Effects => {
    const [writes, touches, ops] = [SlotSet.of(slots.length), SlotSet.of(slots.length), new Set<Stmt['op']>()];
    const [write, touch] = [(slot: Slot) => writes.add(slot), (slot: Slot) => touches.add(slot)];
    const called = new Set<number>();
    visitStatements('op' in part ? [part] : part, (stmt) => {
      if (stmt.op === 'call') called.add(stmt.procedure);
      else ops.add(stmt.op);
      visitOwnWrites(stmt, write);
      visitOwnReads(stmt, touch);
    });
    for (const procedure of called) {
      const inner = effectsOf(procedures[procedure]!);
      writes.addAll(inner.writes);
      touches.addAll(inner.touches);
      for (const op of inner.ops) ops.add(op);
    }
    touches.addAll(writes);
    return { writes, touches, ops };
  };
  const effectsOf = (part: Body | Stmt): Effects => found.get(part) ?? found.set(part, gather(part)).get(part)!;
  return effectsOf;
}

/** The slots that may ever hold anything but their first value. */
export function changingSlots({ slots, procedures, main, whenCut = [], elapsed, given = [] }: Unit): Set<Slot> {
  const changing = new Set([elapsed, ...given]);
  const add = (slot: Slot): unknown => changing.add(slot);
  // Such as a pool that starts empty and is only ever lowered.
  const keepsFirstValue = ({ slot, value }: StmtOf<'set'>): boolean => {
    const { initial } = slots[slot]!;
    if (value.op === 'const') return value.value === initial;
    return (
      !changing.has(slot) &&
      isConstant(
        fold(value, (read) => (read.slot === slot ? constant(initial) : read)),
        initial,
      )
    );
  };
  visitReachable([...main, ...whenCut], procedures, (stmt) => {
    if (stmt.op !== 'set' || !keepsFirstValue(stmt)) visitOwnWrites(stmt, add);
  });
  return changing;
}
