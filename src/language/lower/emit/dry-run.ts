import { Slicer } from '../../../core/analysis/liveness.ts';
import type { SlotSet } from '../../../core/analysis/slot-set.ts';
import { add, constant, eq, mapOperands, min, ONE, readOf, ZERO } from '../../../core/expressions.ts';
import type { Body, Expr, Fault, Loop, Slot, Stmt, StmtOf, Text } from '../../../core/program.ts';
import {
  loopLike,
  mapBlocks,
  mapOwnExpressions,
  replacing,
  slotsIn,
  someStatement,
  visitOwnWrites,
  visitSlots,
  visitStatements,
} from '../../../core/walk.ts';
import type { Builder } from './builder.ts';

// Finding what some statements would come to without their taking effect: those that the answers depend on are run on
// copies of the slots that they write.

function mapText(text: Text, convert: (expr: Expr) => Expr): Text {
  return text.map((part) => {
    if (typeof part === 'string' || part.part === 'dice') return part;
    if (part.part === 'value')
      return { ...part, value: convert(part.value), divisor: part.divisor && convert(part.divisor) };
    return { ...part, test: convert(part.test), yes: mapText(part.yes, convert), no: mapText(part.no, convert) };
  });
}

export function slotsInText(text: Text): Slot[] {
  const slots: Slot[] = [];
  mapText(text, (expr) => {
    slots.push(...slotsIn(expr));
    return expr;
  });
  return slots;
}

/** Keeps only what bears on the answers, with calls written out and dice turned into sums of `luck`. */
class DrySlicer extends Slicer {
  /** The widest range among the readings of dice that were kept. */
  spread = 0;
  private loopDepth = 0;

  constructor(
    private readonly code: Builder,
    private readonly luck: Expr,
  ) {
    super(code);
  }

  protected matters(): boolean {
    return false;
  }

  protected call({ procedure }: StmtOf<'call'>, live: SlotSet, backward: Stmt[]): void {
    for (const stmt of this.afresh(this.code.procedures[procedure]!, live).reverse()) backward.push(stmt);
  }

  protected override loop(stmt: Loop, live: SlotSet, backward: Stmt[]): void {
    this.loopDepth++;
    super.loop(stmt, live, backward);
    this.loopDepth--;
  }

  protected override statement(stmt: Stmt, live: SlotSet, backward: Stmt[]): void {
    const [guard] = stmt.op === 'if' ? stmt.yes : [];
    if (stmt.op === 'draw') {
      for (const { reading, into } of stmt.readings) {
        if (reading.kind === 'faces' || !live.has(into)) continue;
        const { least, most } = this.code.slots[into]!;
        const value = add(constant(least), min(this.luck, constant(most - least)));
        this.spread = Math.max(this.spread, most - least);
        super.statement({ op: 'set', slot: into, value }, live, backward);
      }
    } else if (stmt.op === 'if' && guard?.op === 'stop' && (this.loopDepth > 0 || live.someOf(visitSlots, stmt.test))) {
      // What is kept may count on a guard, to end a loop or to keep a value in its range.
      backward.push({ op: 'if', test: stmt.test, yes: [guard], no: this.body(stmt.no, live) });
      for (const slot of [...slotsIn(stmt.test), ...slotsInText(guard.fault.message)]) live.add(slot);
    } else super.statement(stmt, live, backward);
  }
}

/** Gives each slot that is to be copied its copy. A row is copied whole, since it is read by place. */
function copiesFor(body: Body, slots: Set<Slot>, code: Builder): Map<Slot, Slot> {
  const copies = new Map<Slot, Slot>();
  const copy = (first: Slot, length: number): void => {
    const row = Array.from({ length }, (_, index) => first + index);
    if (copies.has(first) || !row.some((slot) => slots.has(slot))) return;
    for (const slot of row) copies.set(slot, code.slot(code.slots[slot]!));
  };
  rewritten(body, (first, length) => {
    if (length > 1) copy(first, length);
    return first;
  });
  for (const slot of slots) copy(slot, 1);
  return copies;
}

function rewritten(body: Body, place: (first: Slot, length: number) => Slot): Stmt[] {
  const moved = (expr: Expr): Expr => {
    if (expr.op === 'slot') return readOf(place(expr.slot, 1), expr.least, expr.most);
    return mapOperands(expr.op === 'indexed' ? { ...expr, first: place(expr.first, expr.length) } : expr, moved);
  };
  return body.map((given) => {
    const stmt = mapOwnExpressions(given, moved);
    if (stmt.op === 'set') return { op: 'set', slot: place(stmt.slot, 1), value: stmt.value };
    if (stmt.op === 'set-indexed') return { ...stmt, first: place(stmt.first, stmt.length) };
    if (stmt.op === 'if') return mapBlocks(stmt, (block) => rewritten(block, place));
    if (stmt.op === 'stop') return { ...stmt, fault: { ...stmt.fault, message: mapText(stmt.fault.message, moved) } };
    if (stmt.op !== 'loop') throw new TypeError(`A dry run keeps no ${stmt.op} statement.`);
    return loopLike({ at: stmt.at }, rewritten(stmt.head, place), stmt.test, rewritten(stmt.body, place));
  });
}

export interface DryRun {
  /** Every procedure that it calls must have been written. */
  readonly body: Body;
  /** The only slots that it really writes. */
  readonly answers: ReadonlySet<Slot>;
  /** What slots are taken to hold as it begins, where that is not what they do hold. */
  readonly asIf: ReadonlyMap<Slot, Expr>;
  /** No dice are rolled: each roll comes to this much above its least, as far as it can. */
  readonly luck: Expr;
  /** For a loop that goes on for as long as its dice stay the same. */
  readonly unanswerable: Fault;
}

const PASSES_TRIED = 1000;

/** Luck does not change from pass to pass, so a loop that rolls again may run away here though it never would in play. */
function reinedIn(body: Body, run: DryRun, code: Builder): Body {
  const [luck] = slotsIn(run.luck);
  const stop: Stmt = { op: 'stop', fault: run.unanswerable };
  return replacing(body, 'loop', (loop) => {
    const inner = mapBlocks(loop, (block) => reinedIn(block, run, code)) as Loop;
    const rolls = someStatement([loop], (stmt) => stmt.op === 'set' && slotsIn(stmt.value).includes(luck!));
    if (loop.open === undefined || !rolls) return inner;
    const passes = code.slot({ least: 0, most: PASSES_TRIED });
    const counting: Body = [
      { op: 'if', test: eq(code.read(passes), constant(PASSES_TRIED)), yes: [stop], no: [] },
      { op: 'set', slot: passes, value: min(add(code.read(passes), ONE), constant(PASSES_TRIED)) },
    ];
    const guarded = replacing([{ ...inner, body: [...counting, ...inner.body] }], 'stop', () => stop);
    return [{ op: 'set', slot: passes, value: ZERO }, ...guarded];
  });
}

/** Gives the statements, and the most luck that makes any difference to them. */
export function dryRun(run: DryRun, code: Builder): { body: Stmt[]; spread: number } {
  const { body, answers, asIf, luck } = run;
  const slicer = new DrySlicer(code, luck);
  const needed = slicer.setOf(answers);
  const pruned = reinedIn(slicer.body(body, needed), run, code);
  const written = new Set([...asIf.keys()].filter((slot) => needed.has(slot)));
  visitStatements(pruned, (stmt) => visitOwnWrites(stmt, (slot) => answers.has(slot) || written.add(slot)));
  const copies = copiesFor(pruned, written, code);
  const opening: Stmt[] = [];
  for (const [slot, copy] of copies) {
    if (needed.has(slot)) code.set(copy, asIf.get(slot) ?? code.read(slot), opening);
    else code.clear(copy, opening);
  }
  return { body: [...opening, ...rewritten(pruned, (first) => copies.get(first) ?? first)], spread: slicer.spread };
}
