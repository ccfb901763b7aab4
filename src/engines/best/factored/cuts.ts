import { not, slotValue, YES_OR_NO } from '../../../core/expressions.ts';
import type { Body, Expr, Program, Stmt } from '../../../core/program.ts';
import { blocksOf, slotsIn, someStatement, visitOwnWrites } from '../../../core/walk.ts';
import { castOf, namesIn } from '../cast.ts';
import type { Choose } from '../choices.ts';
import { goalMeasures, partsOf } from '../measure.ts';
import { inlined, pushInlined } from '../scratch.ts';

// A test over a whole party would join everybody's factors. So the play is cut there, as it is at a choice, by a
// `choose` whose options are the two ways that the test can go. The reading of the goal is a last cut.

export interface Cuts {
  readonly program: Program;
  /** For the cuts that are real choices. */
  readonly originals: ReadonlyMap<Choose, Choose>;
  /** Instead of what is allowed, it has the value and the divisor of each place of the goal. */
  readonly end: Choose;
}

const hasChoice = (stmt: Stmt): boolean => someStatement([stmt], ({ op }) => op === 'choose');

export function cutsOf(original: Program): Cuts {
  const slots = [...original.slots];
  const originals = new Map<Choose, Choose>();
  const cutAfter = (body: Body, exprs: readonly Expr[]): Choose => {
    const into = slots.push({ ...YES_OR_NO, initial: 0 }) - 1;
    return { op: 'choose', choice: -1, allowed: inlined(body, exprs, slots), into };
  };
  const cut = (body: Body): Body => {
    const out: Stmt[] = [];
    for (const stmt of body) {
      if (stmt.op === 'choose') originals.set(pushInlined(out, stmt, original), stmt);
      else if (stmt.op === 'if' && hasChoice(stmt)) {
        const branch = cutAfter(out, [not(stmt.test), stmt.test]);
        out.push(branch, { op: 'if', test: slotValue(branch.into, YES_OR_NO), yes: cut(stmt.yes), no: cut(stmt.no) });
      } else if (stmt.op === 'loop' && hasChoice(stmt)) {
        const head = cut(stmt.head);
        const branch = cutAfter(head, [not(stmt.test), stmt.test]);
        out.push({ ...stmt, head: [...head, branch], test: slotValue(branch.into, YES_OR_NO), body: cut(stmt.body) });
      } else out.push(stmt);
    }
    return out;
  };
  const main = cut(original.main);
  const end = cutAfter(main, partsOf(goalMeasures(original)));
  return { program: { ...original, slots, main: [...main, end] }, originals, end };
}

/**
 * Deals the slots out to axes: 0 for what is shared, and one for each character. A slot with no label goes with the
 * one character whose state sets it, if there is such a one. A poor guess costs time, and never changes an answer.
 */
export function axesOf(program: Program): number[] {
  const cast = castOf(program);
  const names = [...cast];
  const owners = program.slots.map(({ label }) =>
    label ? new Set([names.indexOf(namesIn(label, cast).at(-1) ?? '') + 1]) : new Set<number>(),
  );
  const ownersOf = (expr: Expr): number[] => slotsIn(expr).flatMap((slot) => [...owners[slot]!].filter(Boolean));
  const visit = (body: Body, guards: readonly number[]): void => {
    for (const stmt of body) {
      if (stmt.op === 'if' || stmt.op === 'loop') {
        const tested = ownersOf(stmt.test);
        for (const block of blocksOf(stmt)) visit(block, new Set(tested).size === 1 ? tested : guards);
      } else {
        const read = stmt.op === 'set' ? ownersOf(stmt.value) : [];
        visitOwnWrites(stmt, (slot) => {
          if (!program.slots[slot]!.label)
            for (const owner of read.length > 0 ? read : guards) owners[slot]!.add(owner);
        });
      }
    }
  };
  for (const body of [...program.procedures, program.main]) visit(body, []);
  return owners.map((all) => (all.size === 1 ? [...all][0]! : 0));
}
