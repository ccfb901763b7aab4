import { memoised } from '../../../grammar/maps.ts';
import { fold } from '../../core/analysis/fold.ts';
import { select, slotValue } from '../../core/expressions.ts';
import type { Body, Expr, Fault, Program, Slot, SlotInfo, Stmt } from '../../core/program.ts';
import { mapBlocks, operandsOf, slotsIn } from '../../core/walk.ts';
import type { Choose } from './choices.ts';

// Lowering works out what is allowed in slots of its own. Written into the choice instead, that work is done once for
// each state and not for each way of coming to it, and the states hold only what a player would call them by.

/** Work that uses each result twice would grow beyond all reading. */
const MOST_PARTS = 5_000;

const partsIn = memoised((expr: Expr): number => operandsOf(expr).reduce((sum, each) => sum + partsIn(each), 1));

/** For an `if` that does nothing but stop the play. */
const faultOf = (stmt: Stmt | undefined): Fault | undefined =>
  stmt?.op === 'if' && stmt.yes[0]?.op === 'stop' && stmt.no.length === 0 ? stmt.yes[0].fault : undefined;
const isStop = (stmt: Stmt): boolean => faultOf(stmt) !== undefined;

/** Some expressions that are read after a body, with the scratch work at its end written into them. */
export function inlined(body: Body, exprs: readonly Expr[], slots: readonly SlotInfo[]): readonly Expr[] {
  const isScratch = (stmt: Stmt): boolean =>
    stmt.op === 'if'
      ? isStop(stmt) || [...stmt.yes, ...stmt.no].every(isScratch)
      : stmt.op === 'note' || stmt.op === 'reach' || (stmt.op === 'set' && !slots[stmt.slot]!.label);
  const read = (expr: Expr, values: Map<Slot, Expr>): Expr => fold(expr, (slot) => values.get(slot.slot) ?? slot);
  const run = (part: Body, values: Map<Slot, Expr>): Map<Slot, Expr> => {
    for (const stmt of part) {
      if (stmt.op === 'set') values.set(stmt.slot, read(stmt.value, values));
      if (stmt.op !== 'if' || isStop(stmt)) continue;
      const [test, yes, no] = [read(stmt.test, values), run(stmt.yes, new Map(values)), run(stmt.no, new Map(values))];
      for (const slot of new Set([...yes.keys(), ...no.keys()])) {
        const old = slotValue(slot, slots[slot]!);
        const [one, other] = [yes.get(slot) ?? old, no.get(slot) ?? old];
        values.set(slot, one === other ? one : select(test, one, other));
      }
    }
    return values;
  };
  const values = run(body.slice(body.findLastIndex((stmt) => !isScratch(stmt)) + 1), new Map());
  const written = exprs.map((expr) => read(expr, values));
  const isShort = written.every((expr) => partsIn(expr) <= MOST_PARTS);
  return isShort && !slotsIn(...written).some((slot) => values.has(slot)) ? written : exprs;
}

/** Ends a body with a choice that does its own scratch work. A state with no option is worthless, and needs no fault. */
export function pushInlined(body: Stmt[], stmt: Choose, { slots, choices }: Program): Choose {
  const fault = faultOf(body.at(-1));
  if (fault?.code === 'refused' && fault.at.start === choices[stmt.choice]!.at.start) body.pop();
  const choose = { ...stmt, allowed: inlined(body, stmt.allowed, slots) };
  body.push(choose);
  return choose;
}

/** The program with each choice so, and the choice that each stands for. */
export function withoutScratch(program: Program): { main: Body; originals: ReadonlyMap<Choose, Choose> } {
  const originals = new Map<Choose, Choose>();
  const rewritten = (body: Body): Body => {
    const out: Stmt[] = [];
    for (const stmt of body) {
      if (stmt.op === 'choose') originals.set(pushInlined(out, stmt, program), stmt);
      else out.push(mapBlocks(stmt, rewritten));
    }
    return out;
  };
  return { main: rewritten(program.main), originals };
}
