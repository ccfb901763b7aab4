import { mapReading } from './dice/readings.ts';
import { heldSlots, mapRoll } from './dice/roll.ts';
import type { Body, Expr, Loop, Program, Slot, Stmt, StmtOf } from './program.ts';

// What each part of a program holds, reads and writes.

function visitRow(first: Slot, length: number, visit: (slot: Slot) => void): void {
  for (let slot = first; slot < first + length; slot++) visit(slot);
}

function visitOperands<Given>(expr: Expr, visit: (operand: Expr, given: Given) => void, given: Given): void {
  if (expr.op === 'const' || expr.op === 'slot') return;
  if (expr.op === 'indexed') {
    visit(expr.index, given);
  } else if (expr.op === 'select') {
    visit(expr.test, given);
    visit(expr.yes, given);
    visit(expr.no, given);
  } else {
    visit(expr.left, given);
    visit(expr.right, given);
  }
}

/** Visits an expression and each one inside it. */
export function visitParts(expr: Expr, visit: (part: Expr) => void): void {
  visit(expr);
  visitOperands(expr, visitParts, visit);
}

export function operandsOf(expr: Expr): Expr[] {
  const operands: Expr[] = [];
  visitOperands(expr, (operand) => operands.push(operand), undefined);
  return operands;
}

export function visitSlots(expr: Expr, visit: (slot: Slot) => void): void {
  if (expr.op === 'const') return;
  if (expr.op === 'indexed') visitRow(expr.first, expr.length, visit);
  if (expr.op === 'slot') visit(expr.slot);
  else visitOperands(expr, visitSlots, visit);
}

/** Whether it reads a slot that is marked. Exact odds ask this of every expression, so it stops at the first. */
export function readsAny(expr: Expr, marks: readonly unknown[]): boolean {
  if (expr.op === 'const') return false;
  if (expr.op === 'slot') return marks[expr.slot] !== undefined;
  if (expr.op === 'indexed') return slotsIn(expr).some((slot) => marks[slot] !== undefined);
  if (expr.op === 'select') return readsAny(expr.test, marks) || readsAny(expr.yes, marks) || readsAny(expr.no, marks);
  return readsAny(expr.left, marks) || readsAny(expr.right, marks);
}

export function slotsIn(...exprs: readonly Expr[]): Slot[] {
  const slots: Slot[] = [];
  for (const expr of exprs) visitSlots(expr, (slot) => slots.push(slot));
  return slots;
}

/** Common statements are never spread. That gives the copy a shape of its own, which slows all that reads programs. */
export function loopLike({ at, open }: Pick<Loop, 'at' | 'open'>, head: Body, test: Expr, body: Body): Loop {
  return { op: 'loop', head, test, body, at, open };
}

/** Converts the expressions that a statement itself works out: not those of its blocks, nor of any text. */
export function mapOwnExpressions(stmt: Stmt, convert: (expr: Expr) => Expr): Stmt {
  switch (stmt.op) {
    case 'set': {
      const value = convert(stmt.value);
      return value === stmt.value ? stmt : { op: 'set', slot: stmt.slot, value };
    }
    case 'set-indexed':
      return { ...stmt, index: convert(stmt.index), value: convert(stmt.value) };
    case 'if':
      return { op: 'if', test: convert(stmt.test), yes: stmt.yes, no: stmt.no };
    case 'loop':
      return loopLike(stmt, stmt.head, convert(stmt.test), stmt.body);
    case 'draw': {
      const roll = mapRoll(stmt.roll, convert);
      const readings = stmt.readings.map(({ reading, into }) => ({ reading: mapReading(reading, convert), into }));
      return { op: 'draw', roll, readings, at: stmt.at };
    }
    case 'elapse':
      return { op: 'elapse', seconds: convert(stmt.seconds) };
    case 'choose':
      return { ...stmt, allowed: stmt.allowed.map(convert) };
    case 'consult':
      return { ...stmt, values: stmt.values.map(convert), question: stmt.question.map(convert) };
    case 'tally':
      return { op: 'tally', tally: stmt.tally, amount: convert(stmt.amount) };
    case 'observe':
      return { ...stmt, moment: convert(stmt.moment), value: convert(stmt.value), divisor: convert(stmt.divisor) };
    case 'call':
    case 'stop':
    case 'note':
    case 'reach':
    case 'queue':
      return stmt;
  }
}

export function ownExpressions(stmt: Stmt): readonly Expr[] {
  // These are most of any program.
  if (stmt.op === 'set') return [stmt.value];
  if (stmt.op === 'if' || stmt.op === 'loop') return [stmt.test];
  const exprs: Expr[] = [];
  mapOwnExpressions(stmt, (expr) => {
    exprs.push(expr);
    return expr;
  });
  return exprs;
}

export function visitOwnReads(stmt: Stmt, visit: (slot: Slot) => void): void {
  if (stmt.op === 'set') visitSlots(stmt.value, visit);
  else for (const expr of ownExpressions(stmt)) visitSlots(expr, visit);
  if (stmt.op === 'draw') for (const slot of heldSlots(stmt.roll)) visit(slot);
}

/** Every slot that the statement itself may write, but for `Program.elapsed`. */
export function visitOwnWrites(stmt: Stmt, visit: (slot: Slot) => void): void {
  if (stmt.op === 'set') visit(stmt.slot);
  else if (stmt.op === 'set-indexed') visitRow(stmt.first, stmt.length, visit);
  else if (stmt.op === 'choose' || stmt.op === 'consult') visit(stmt.into);
  else if (stmt.op === 'draw') for (const { into } of stmt.readings) visit(into);
  else stmt.op satisfies 'if' | 'loop' | 'call' | 'elapse' | 'stop' | 'tally' | 'observe' | 'note' | 'reach' | 'queue';
}

export const blocksOf = (stmt: Stmt): Body[] =>
  stmt.op === 'if' ? [stmt.yes, stmt.no] : stmt.op === 'loop' ? [stmt.head, stmt.body] : [];

export function mapBlocks(stmt: Stmt, convert: (block: Body) => Body): Stmt {
  if (stmt.op === 'if') return { op: 'if', test: stmt.test, yes: convert(stmt.yes), no: convert(stmt.no) };
  return stmt.op === 'loop' ? loopLike(stmt, convert(stmt.head), stmt.test, convert(stmt.body)) : stmt;
}

/** Puts others in the place of each statement of one kind, at any depth. It does not follow calls. */
export function replacing<Op extends Stmt['op']>(body: Body, op: Op, by: (stmt: StmtOf<Op>) => Body | Stmt): Body {
  return body.flatMap((stmt) =>
    stmt.op === op ? by(stmt as StmtOf<Op>) : mapBlocks(stmt, (block) => replacing(block, op, by)),
  );
}

/** Visits each statement and those in its blocks. It does not follow calls. */
export function visitStatements(body: Body, visit: (stmt: Stmt) => void): void {
  for (let index = 0; index < body.length; index++) {
    const stmt = body[index]!;
    visit(stmt);
    if (stmt.op === 'if') {
      visitStatements(stmt.yes, visit);
      visitStatements(stmt.no, visit);
    } else if (stmt.op === 'loop') {
      visitStatements(stmt.head, visit);
      visitStatements(stmt.body, visit);
    }
  }
}

export const someStatement = (body: Body, test: (stmt: Stmt) => boolean): boolean =>
  body.some((stmt) => test(stmt) || blocksOf(stmt).some((block) => someStatement(block, test)));

/** As `visitStatements`, going into each procedure that is called, once. */
export function visitReachable(body: Body, procedures: readonly Body[], visit: (stmt: Stmt) => void): void {
  const entered = new Set<number>();
  const enter = (stmt: Stmt): void => {
    visit(stmt);
    if (stmt.op !== 'call' || entered.has(stmt.procedure)) return;
    entered.add(stmt.procedure);
    visitStatements(procedures[stmt.procedure]!, enter);
  };
  visitStatements(body, enter);
}

/** The slots that hold dice, which each engine does in its own way. */
export function slotsOfDice({ main, procedures }: Program): Set<Slot> {
  const slots = new Set<Slot>();
  visitStatements([main, ...procedures].flat(), (stmt) => {
    if (stmt.op === 'draw')
      for (const { reading, into } of stmt.readings) if (reading.kind === 'faces') slots.add(into);
  });
  return slots;
}
