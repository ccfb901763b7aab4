import type { Body, Loop, Slot, Stmt, StmtOf } from '../program.ts';
import { loopLike, visitOwnReads, visitOwnWrites, visitSlots } from '../walk.ts';
import { type Effects, effectsIn, type Unit } from './effects.ts';
import { SlotSet } from './slot-set.ts';

/** A statement that holds no others and calls none. */
export type Simple = Exclude<Stmt, StmtOf<'if' | 'loop' | 'call'>>;

/** What is kept of a block, and the slots that are live as it begins. */
export interface Sliced<Kept> {
  readonly kept: readonly Kept[];
  readonly live: SlotSet;
}

export interface SlicedLoop<Kept> {
  readonly head: Sliced<Kept>;
  readonly body: Sliced<Kept>;
  readonly liveBefore: SlotSet;
  readonly liveAtTest: SlotSet;
}

/**
 * Strong liveness: works backward through a program, and keeps only the statements that can change a result. A slot is
 * live where one of those may yet read it. Each method turns `live` from what is live after into what is live before.
 */
export abstract class Liveness<Kept> {
  readonly effectsOf: (part: Body | Stmt) => Effects;
  private readonly slotCount: number;
  /** Where each loop's search had got to, which spares an inner loop from starting over for each outer round. */
  private loopSeeds = new Map<Loop, SlotSet>();

  constructor(unit: Pick<Unit, 'slots' | 'procedures'>) {
    this.effectsOf = effectsIn(unit);
    this.slotCount = unit.slots.length;
  }

  /** Whether to keep a statement though nothing reads what it writes. */
  protected abstract matters(stmt: Simple | Loop): boolean;
  /** These three give the form in which a statement is kept. They are called while `live` is what is live after it. */
  protected abstract keepSimple(stmt: Simple, live: SlotSet, backward: Kept[]): void;
  protected abstract keepIf(stmt: StmtOf<'if'>, yes: Sliced<Kept>, no: Sliced<Kept>, live: SlotSet): Kept;
  protected abstract keepLoop(stmt: Loop, sliced: SlicedLoop<Kept>, live: SlotSet): Kept;
  protected abstract call(stmt: StmtOf<'call'>, live: SlotSet, backward: Kept[]): void;

  /** What a statement itself reads. A subclass may add what is read of a play from outside. */
  protected visitReads(stmt: Simple, visit: (slot: Slot) => void): void {
    visitOwnReads(stmt, visit);
  }

  setOf(slots?: Iterable<Slot>): SlotSet {
    return SlotSet.of(this.slotCount, slots);
  }

  body(body: Body, live: SlotSet): Kept[] {
    const backward: Kept[] = [];
    for (let index = body.length - 1; index >= 0; index--) this.statement(body[index]!, live, backward);
    return backward.reverse();
  }

  /** For a procedure, whose loops may have been met already with other slots live. */
  protected afresh(body: Body, live: SlotSet): Kept[] {
    const outer = this.loopSeeds;
    this.loopSeeds = new Map();
    const kept = this.body(body, live);
    this.loopSeeds = outer;
    return kept;
  }

  protected statement(stmt: Stmt, live: SlotSet, backward: Kept[]): void {
    if (stmt.op === 'if') this.branch(stmt, live, backward);
    else if (stmt.op === 'loop') this.loop(stmt, live, backward);
    else if (stmt.op === 'call') this.call(stmt, live, backward);
    else this.simple(stmt, live, backward);
  }

  private simple(whole: Simple, live: SlotSet, backward: Kept[]): void {
    const isRead = whole.op === 'set' ? live.has(whole.slot) : live.someOf(visitOwnWrites, whole);
    if (!isRead && !this.matters(whole)) return;
    const stmt =
      whole.op === 'draw'
        ? ({
            op: 'draw',
            roll: whole.roll,
            readings: whole.readings.filter(({ into }) => live.has(into)),
            at: whole.at,
          } as const)
        : whole;
    if (stmt.op === 'stop') {
      live.clear();
      backward.length = 0;
    }
    this.keepSimple(stmt, live, backward);
    if (stmt.op !== 'set-indexed') visitOwnWrites(stmt, (slot) => live.delete(slot));
    this.visitReads(stmt, (slot) => live.add(slot));
  }

  slice(body: Body, liveAfter: SlotSet): Sliced<Kept> {
    const live = liveAfter.copy();
    return { kept: this.body(body, live), live };
  }

  private branch(stmt: StmtOf<'if'>, live: SlotSet, backward: Kept[]): void {
    if (stmt.test.op === 'const') {
      for (const each of (stmt.test.value ? stmt.yes : stmt.no).toReversed()) this.statement(each, live, backward);
      return;
    }
    const yes = this.slice(stmt.yes, live);
    const no = this.slice(stmt.no, live);
    if (yes.kept.length + no.kept.length === 0) return;
    backward.push(this.keepIf(stmt, yes, no, live));
    live.become(yes.live).addAll(no.live);
    visitSlots(stmt.test, (slot) => live.add(slot));
  }

  /** `watched` is read from outside before each pass. */
  protected loop(stmt: Loop, live: SlotSet, backward: Kept[], watched?: SlotSet): void {
    if (!this.matters(stmt) && !this.effectsOf(stmt).writes.meets(live)) return;
    const liveAtTest = live.copy();
    liveAtTest.addAll(this.loopSeeds.get(stmt) ?? live);
    visitSlots(stmt.test, (slot) => liveAtTest.add(slot));
    this.loopSeeds.set(stmt, liveAtTest);
    for (;;) {
      const head = this.slice(stmt.head, liveAtTest);
      const liveBefore = head.live.copy();
      if (watched) liveBefore.addAll(watched);
      const body = this.slice(stmt.body, liveBefore);
      if (liveAtTest.addAll(body.live)) continue;
      backward.push(this.keepLoop(stmt, { head, body, liveBefore, liveAtTest }, live));
      live.become(liveBefore);
      return;
    }
  }
}

/** Dead code elimination: what is kept is still a program. */
export abstract class Slicer extends Liveness<Stmt> {
  protected keepSimple(stmt: Simple, _live: SlotSet, backward: Stmt[]): void {
    backward.push(stmt);
  }

  protected keepIf(stmt: StmtOf<'if'>, yes: Sliced<Stmt>, no: Sliced<Stmt>): Stmt {
    return { op: 'if', test: stmt.test, yes: yes.kept, no: no.kept };
  }

  protected keepLoop(stmt: Loop, { head, body }: SlicedLoop<Stmt>): Stmt {
    return loopLike(stmt, head.kept, stmt.test, body.kept);
  }
}
