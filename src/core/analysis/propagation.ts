import { constant, isConstant, union, ZERO } from '../expressions.ts';
import type { Body, Expr, Loop, Range, Slot, Stmt, StmtOf } from '../program.ts';
import { loopLike, mapOwnExpressions, visitOwnWrites } from '../walk.ts';
import { type Effects, effectsIn, type Unit } from './effects.ts';
import { Intervals, type Learnt, UNKNOWN } from './intervals.ts';

/**
 * Constant propagation over intervals: writes a program again with all that is known beforehand folded in, and without
 * what cannot be reached. A subclass says which calls to inline, and may try harder with loops.
 */
export abstract class Propagator {
  /** Those that are still called, numbered afresh. */
  readonly procedures: Body[] = [];
  protected known: Intervals;
  private readonly renumbered = new Map<number, number | undefined>();
  /** What holds of each slot at every point of the play, and copies of that which are not in use. */
  private readonly invariants: readonly Range[];
  private readonly spare: Intervals[] = [];
  private readonly effectsAsGiven: (loop: Loop) => Effects;
  private readonly effectsAsRewritten: (body: Body) => Effects;

  constructor(
    private readonly unit: Unit,
    changing: ReadonlySet<Slot>,
  ) {
    const initial = unit.slots.map(({ initial }): Range => (initial === 0 ? ZERO : constant(initial)));
    this.known = new Intervals(initial);
    this.invariants = initial.map((value, slot) => (changing.has(slot) ? UNKNOWN : value));
    this.effectsAsGiven = effectsIn(unit);
    this.effectsAsRewritten = effectsIn({ slots: unit.slots, procedures: this.procedures });
    for (const slot of unit.given ?? []) this.forget(slot);
  }

  protected abstract inlines(procedure: number): boolean;

  /** Writes what is left of a body to `out`, and says whether a play can reach its end. */
  body(body: Body, out: Stmt[]): boolean {
    for (const stmt of body) if (!this.statement(stmt, out)) return false;
    return true;
  }

  /** What is left of a body that may run at any point of the play. */
  fromAnywhere(body: Body): Body {
    const [outer, out]: [Intervals, Stmt[]] = [this.known, []];
    this.known = this.spare.pop() ?? new Intervals([...this.invariants]);
    this.body(body, out);
    this.known.rewind(0);
    this.spare.push(this.known);
    this.known = outer;
    return out;
  }

  protected write(stmt: Stmt, out: Stmt[]): void {
    out.push(stmt);
  }

  private readonly forget = (slot: Slot): void => this.known.set(slot, this.invariants[slot]!);

  private forgetAll({ writes, ops }: Effects): void {
    writes.list().forEach(this.forget);
    if (ops.has('elapse')) this.forget(this.unit.elapsed);
  }

  private statement(given: Stmt, out: Stmt[]): boolean {
    if (given.op === 'if') return this.branch(given, out);
    if (given.op === 'loop') return this.loop(given, out);
    if (given.op === 'call') return this.call(given.procedure, out);
    if (given.op === 'set' && this.invariants[given.slot] !== UNKNOWN) return true;
    const { known } = this;
    const stmt = mapOwnExpressions(given, known.fold);
    if (stmt.op === 'set') {
      if (stmt.value.op === 'slot' && stmt.value.slot === stmt.slot) return true;
      known.set(stmt.slot, stmt.value);
    } else if (stmt.op === 'set-indexed') {
      const { first, length, index, value } = stmt;
      if (index.op === 'const') {
        const isInRow = index.value >= 0 && index.value < length;
        return !isInRow || this.statement({ op: 'set', slot: first + index.value, value }, out);
      }
      visitOwnWrites(stmt, (slot) => known.set(slot, union(known.of(slot), value)));
    } else if (stmt.op === 'elapse') this.forget(this.unit.elapsed);
    else visitOwnWrites(stmt, this.forget);
    if (stmt.op !== 'tally' || !isConstant(stmt.amount, 0)) this.write(stmt, out);
    return stmt.op !== 'stop';
  }

  private branch(stmt: StmtOf<'if'>, out: Stmt[]): boolean {
    const { known } = this;
    const test = known.fold(stmt.test);
    if (test.op === 'const') return this.body(test.value ? stmt.yes : stmt.no, out);
    const yes: Stmt[] = [];
    const no: Stmt[] = [];
    const afterYes = this.arm(stmt.yes, test, true, yes);
    const afterNo = this.arm(stmt.no, test, false, no);
    if (yes.length + no.length > 0) this.write({ op: 'if', test, yes, no }, out);
    const after = afterYes ?? afterNo;
    if (after) known.join(after, afterNo);
    return after !== undefined;
  }

  /** Gives what is known at its end, if a play can reach that. */
  private arm(body: Body, test: Expr, holds: boolean, out: Stmt[]): Learnt | undefined {
    const { known } = this;
    const { mark } = known;
    known.assume(test, holds);
    const goesOn = this.body(body, out);
    const learnt = known.rewind(mark);
    return goesOn ? learnt : undefined;
  }

  /** Supposes nothing of what the loop may write, so that one reading of it is enough. */
  protected loop(loop: Loop, out: Stmt[]): boolean {
    this.forgetAll(this.effectsAsGiven(loop));
    return this.tryLoop(loop, out)!;
  }

  /** Writes a loop as if all that is known held at every pass. If that proves false, it widens it and gives nothing. */
  protected tryLoop(loop: Loop, out: Stmt[]): boolean | undefined {
    const { known } = this;
    const { mark } = known;
    const [head, body]: [Stmt[], Stmt[]] = [[], []];
    const reachesTest = this.body(loop.head, head);
    const test = reachesTest ? known.fold(loop.test) : ZERO;
    if (isConstant(test, 0)) {
      for (const stmt of head) out.push(stmt);
      return reachesTest;
    }
    const atTest = known.rewind(mark);
    known.join(atTest);
    known.assume(test, true);
    const comesRound = this.body(loop.body, body);
    const afterPass = known.rewind(mark);
    if (comesRound && known.widen(afterPass)) return undefined;
    known.join(atTest);
    known.assume(test, false);
    this.write(loopLike(loop, head, test, body), out);
    return true;
  }

  private call(given: number, out: Stmt[]): boolean {
    const body = this.unit.procedures[given]!;
    if (this.inlines(given)) return this.body(body, out);
    if (!this.renumbered.has(given)) {
      const general = this.fromAnywhere(body);
      this.renumbered.set(given, general.length > 0 ? this.procedures.push(general) - 1 : undefined);
    }
    const procedure = this.renumbered.get(given);
    if (procedure === undefined) return true;
    this.forgetAll(this.effectsAsRewritten(this.procedures[procedure]!));
    this.write({ op: 'call', procedure }, out);
    return true;
  }
}
