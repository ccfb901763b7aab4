import { doubles } from '../../../core/doubles.ts';
import { evaluate, isOperation, OPERATORS } from '../../../core/expressions.ts';
import type { Expr, Operator } from '../../../core/program.ts';
import type { Work } from '../budget.ts';
import type { Factor } from './factor.ts';

// Works an expression out for every row of a factor at once.

type Values = readonly number[];

/** A loop for each common operator, since a call for each row would cost more than the row. */
function combine(op: Operator, left: Values, right: Values): number[] {
  const rows = left.length;
  const out = doubles(rows);
  if (op === 'add') for (let row = 0; row < rows; row++) out[row] = left[row]! + right[row]!;
  else if (op === 'sub') for (let row = 0; row < rows; row++) out[row] = left[row]! - right[row]!;
  else if (op === 'min') for (let row = 0; row < rows; row++) out[row] = Math.min(left[row]!, right[row]!);
  else if (op === 'max') for (let row = 0; row < rows; row++) out[row] = Math.max(left[row]!, right[row]!);
  else if (op === 'lt') for (let row = 0; row < rows; row++) out[row] = left[row]! < right[row]! ? 1 : 0;
  else if (op === 'le') for (let row = 0; row < rows; row++) out[row] = left[row]! <= right[row]! ? 1 : 0;
  else if (op === 'eq') for (let row = 0; row < rows; row++) out[row] = left[row] === right[row] ? 1 : 0;
  else if (op === 'and') for (let row = 0; row < rows; row++) out[row] = left[row]! && right[row]!;
  else if (op === 'or') for (let row = 0; row < rows; row++) out[row] = left[row]! || right[row]!;
  else {
    const apply = OPERATORS[op];
    for (let row = 0; row < rows; row++) out[row] = apply(left[row]!, right[row]!);
  }
  return out;
}

/** The same with a number on the right, which needs no column. */
function combineWith(op: Operator, left: Values, right: number): number[] {
  const rows = left.length;
  const out = doubles(rows);
  if (op === 'add') for (let row = 0; row < rows; row++) out[row] = left[row]! + right;
  else if (op === 'sub') for (let row = 0; row < rows; row++) out[row] = left[row]! - right;
  else if (op === 'min') for (let row = 0; row < rows; row++) out[row] = Math.min(left[row]!, right);
  else if (op === 'max') for (let row = 0; row < rows; row++) out[row] = Math.max(left[row]!, right);
  else if (op === 'eq') for (let row = 0; row < rows; row++) out[row] = left[row] === right ? 1 : 0;
  else return combine(op, left, filled(rows, right));
  return out;
}

function filled(rows: number, value: number): number[] {
  const out = doubles(rows);
  if (value !== 0) for (let row = 0; row < rows; row++) out[row] = value;
  return out;
}

/** Both arms of a `select` are worked out for all rows, so a deep tree of them is better taken a row at a time. */
const MOST_SELECTS = 12;

/** Counts the `select`s, of which an indexed slot is worth any number. */
function branching(expr: Expr): number {
  if (expr.op === 'const' || expr.op === 'slot') return 0;
  if (expr.op === 'indexed') return Infinity;
  if (expr.op === 'select') return 1 + branching(expr.test) + branching(expr.yes) + branching(expr.no);
  return branching(expr.left) + branching(expr.right);
}

/** The most parts that working it out for one row can visit. */
function effort(expr: Expr): number {
  if (expr.op === 'const' || expr.op === 'slot') return 1;
  if (expr.op === 'indexed') return 1 + effort(expr.index);
  if (expr.op === 'select') return effort(expr.test) + Math.max(effort(expr.yes), effort(expr.no));
  return 1 + effort(expr.left) + effort(expr.right);
}

function byColumn(expr: Expr, factor: Factor, work: Work): Values {
  const rows = factor.weights.length;
  if (expr.op === 'slot') return factor.columns[factor.slots.indexOf(expr.slot)]!.values;
  work.spend(10 + rows / 2);
  if (expr.op === 'const') return filled(rows, expr.value);
  if (isOperation(expr) && expr.right.op === 'const')
    return combineWith(expr.op, byColumn(expr.left, factor, work), expr.right.value);
  if (isOperation(expr)) return combine(expr.op, byColumn(expr.left, factor, work), byColumn(expr.right, factor, work));
  if (expr.op === 'indexed') throw new TypeError('An indexed slot is read a row at a time.');
  const test = byColumn(expr.test, factor, work);
  const [yes, no] = [byColumn(expr.yes, factor, work), byColumn(expr.no, factor, work)];
  const out = doubles(rows);
  for (let row = 0; row < rows; row++) out[row] = test[row] ? yes[row]! : no[row]!;
  return out;
}

function byRow(expr: Expr, { slots, columns, weights }: Factor, known: Values, work: Work): Values {
  work.spend(weights.length * (effort(expr) / 2 + slots.length));
  const state = known.slice();
  const out = doubles(weights.length);
  for (let row = 0; row < out.length; row++) {
    for (let index = 0; index < slots.length; index++) state[slots[index]!] = columns[index]!.values[row]!;
    out[row] = evaluate(expr, state);
  }
  return out;
}

/** The expression may read `known` slots only through an index. */
export function valuesOf(expr: Expr, factor: Factor, known: Values, work: Work): Values {
  return branching(expr) > MOST_SELECTS ? byRow(expr, factor, known, work) : byColumn(expr, factor, work);
}
