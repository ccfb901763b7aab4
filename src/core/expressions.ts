import type { Comparison } from '../../grammar/syntax.ts';
import type { Expr, ExprOf, Operator, Range, Slot } from './program.ts';

// Builders of core expressions. Each folds what is already known and works out the range of the rest.

export const OPERATORS: Readonly<Record<Operator, (left: number, right: number) => number>> = {
  add: (left, right) => left + right,
  sub: (left, right) => left - right,
  // Adding 0 turns -0 into 0.
  mul: (left, right) => left * right + 0,
  div: (left, right) => Math.floor(left / right) + 0,
  mod: (left, right) => {
    const rest = left % right;
    return rest !== 0 && rest < 0 !== right < 0 ? rest + right : rest + 0;
  },
  min: (left, right) => Math.min(left, right),
  max: (left, right) => Math.max(left, right),
  eq: (left, right) => +(left === right),
  ne: (left, right) => +(left !== right),
  lt: (left, right) => +(left < right),
  le: (left, right) => +(left <= right),
  and: (left, right) => left && right,
  or: (left, right) => left || right,
};

/** The commonest are named, since V8 cannot inline a function that is looked up. */
function operate(op: Operator, left: number, right: number): number {
  if (op === 'eq') return OPERATORS.eq(left, right);
  if (op === 'lt') return OPERATORS.lt(left, right);
  if (op === 'add') return OPERATORS.add(left, right);
  if (op === 'sub') return OPERATORS.sub(left, right);
  if (op === 'max') return OPERATORS.max(left, right);
  if (op === 'min') return OPERATORS.min(left, right);
  return OPERATORS[op](left, right);
}

export const ANY_NUMBER: Range = { least: -Number.MAX_SAFE_INTEGER, most: Number.MAX_SAFE_INTEGER };
export const YES_OR_NO: Range = { least: 0, most: 1 };

/**
 * Constants, reads and operators share one shape, since each further shape slows all that reads expressions. So `in`
 * cannot tell them apart.
 */
class ExprNode {
  readonly value: number | undefined;

  constructor(
    readonly op: Expr['op'],
    readonly least: number,
    readonly most: number,
    readonly slot?: Slot,
    readonly left?: Expr,
    readonly right?: Expr,
  ) {
    this.value = op === 'const' ? least : undefined;
  }
}

export const constant = (value: number): Expr => new ExprNode('const', value, value) as Expr;

/** A read that stays one, however narrow its range. */
export const readOf = (slot: Slot, least: number, most: number): ExprOf<'slot'> =>
  new ExprNode('slot', least, most, slot) as ExprOf<'slot'>;

const operation = (op: Operator, left: Expr, right: Expr, least: number, most: number): Expr =>
  new ExprNode(op, least, most, undefined, left, right) as Expr;

export const isOperation = (expr: Expr): expr is ExprOf<Operator> => (expr as ExprNode).left !== undefined;

/** The same expression, and range, on other operands. Nothing is folded. */
export function mapOperands(expr: Expr, convert: (operand: Expr) => Expr, least = expr.least, most = expr.most): Expr {
  if (expr.op === 'const') return expr;
  if (expr.op === 'slot') return readOf(expr.slot, least, most);
  if (expr.op === 'indexed')
    return { op: 'indexed', first: expr.first, length: expr.length, index: convert(expr.index), least, most };
  if (expr.op === 'select')
    return { op: 'select', test: convert(expr.test), yes: convert(expr.yes), no: convert(expr.no), least, most };
  return operation(expr.op, convert(expr.left), convert(expr.right), least, most);
}

const itself = (expr: Expr): Expr => expr;

export const ZERO: Expr = constant(0);
export const ONE: Expr = constant(1);

export function isConstant(expr: Expr, value: number): boolean {
  return expr.op === 'const' && expr.value === value;
}

export function slotValue(slot: Slot, { least, most }: Range): Expr {
  return least === most ? constant(least) : readOf(slot, least, most);
}

export function indexed(first: Slot, length: number, index: Expr, range: Range): Expr {
  if (length === 1) return slotValue(first, range);
  if (index.op !== 'const') return { op: 'indexed', first, length, index, least: range.least, most: range.most };
  return index.value >= 0 && index.value < length ? slotValue(first + index.value, range) : ZERO;
}

/** The same value, known to lie within `range`. */
export function narrowed(expr: Expr, range: Range): Expr {
  if (expr.op === 'const' || (expr.least >= range.least && expr.most <= range.most)) return expr;
  const least = Math.max(expr.least, range.least);
  const most = Math.min(expr.most, range.most);
  return least < most ? mapOperands(expr, itself, least, most) : constant(Math.min(least, range.most));
}

export function union(one: Range, other: Range): Range {
  return { least: Math.min(one.least, other.least), most: Math.max(one.most, other.most) };
}

function corners(op: 'mul' | 'div', left: Range, right: Range): Range {
  const apply = OPERATORS[op];
  const a = apply(left.least, right.least);
  const b = apply(left.least, right.most);
  const c = apply(left.most, right.least);
  const d = apply(left.most, right.most);
  return { least: Math.min(a, b, c, d), most: Math.max(a, b, c, d) };
}

function rangeOf(op: Operator, left: Range, right: Range): Range {
  switch (op) {
    case 'add':
    case 'min':
    case 'max':
    case 'and':
    case 'or':
      return { least: operate(op, left.least, right.least), most: operate(op, left.most, right.most) };
    case 'sub':
      return { least: left.least - right.most, most: left.most - right.least };
    case 'mul':
      return corners(op, left, right);
    case 'div': {
      if (right.least > 0 || right.most < 0) return corners(op, left, right);
      const largest = Math.max(-left.least, left.most);
      return { least: 0 - largest, most: largest };
    }
    case 'mod':
      return { least: Math.min(0, right.least + 1), most: Math.max(0, right.most - 1) };
    case 'lt':
    case 'le':
      return { least: OPERATORS[op](left.most, right.least), most: OPERATORS[op](left.least, right.most) };
    case 'eq':
    case 'ne': {
      const apart = left.most < right.least || right.most < left.least;
      return apart ? constant(+(op === 'ne')) : YES_OR_NO;
    }
  }
}

/** The operand that alone gives the result, if there is one. */
function decisiveOperand(op: Operator, left: Expr, right: Expr): Expr | undefined {
  switch (op) {
    case 'add':
    case 'or':
      return isConstant(left, 0) ? right : isConstant(right, 0) ? left : undefined;
    case 'mul':
    case 'and':
      return isConstant(left, 1) ? right : isConstant(right, 1) ? left : undefined;
    case 'sub':
      return isConstant(right, 0) ? left : undefined;
    case 'div':
      return isConstant(right, 1) ? left : undefined;
    case 'min':
      return left.most <= right.least ? left : right.most <= left.least ? right : undefined;
    case 'max':
      return left.least >= right.most ? left : right.least >= left.most ? right : undefined;
    case 'mod':
    case 'eq':
    case 'ne':
    case 'lt':
    case 'le':
      return undefined;
  }
}

export function binary(op: Operator, left: Expr, right: Expr): Expr {
  // A `stop` stands before any division by zero, so its value never matters.
  if ((op === 'div' || op === 'mod') && isConstant(right, 0)) return ZERO;
  if (left.op === 'const' && right.op === 'const') return constant(operate(op, left.value, right.value));
  const decisive = decisiveOperand(op, left, right);
  if (decisive) return decisive;
  const { least, most } = rangeOf(op, left, right);
  return least === most ? constant(least) : operation(op, left, right, least, most);
}

type Builder = (left: Expr, right: Expr) => Expr;
export const add: Builder = (left, right) => binary('add', left, right);
export const sub: Builder = (left, right) => binary('sub', left, right);
export const mul: Builder = (left, right) => binary('mul', left, right);
export const div: Builder = (left, right) => binary('div', left, right);
export const mod: Builder = (left, right) => binary('mod', left, right);
export const min: Builder = (left, right) => binary('min', left, right);
export const max: Builder = (left, right) => binary('max', left, right);
export const eq: Builder = (left, right) => binary('eq', left, right);
export const ne: Builder = (left, right) => binary('ne', left, right);
export const lt: Builder = (left, right) => binary('lt', left, right);
export const le: Builder = (left, right) => binary('le', left, right);
export const and: Builder = (left, right) => binary('and', left, right);
export const or: Builder = (left, right) => binary('or', left, right);

export function compareWhole(operator: Comparison, left: Expr, right: Expr): Expr {
  if (operator === '==' || operator === '!=') return binary(operator === '==' ? 'eq' : 'ne', left, right);
  const op = operator.endsWith('=') ? 'le' : 'lt';
  return operator.startsWith('<') ? binary(op, left, right) : binary(op, right, left);
}

export function not(test: Expr): Expr {
  if (test.op === 'lt' || test.op === 'le') return binary(test.op === 'lt' ? 'le' : 'lt', test.right, test.left);
  if (test.op === 'ne') return eq(test.left, test.right);
  if (test.op !== 'eq') return eq(test, ZERO);
  const isNegation = isConstant(test.right, 0) && test.left.least === 0 && test.left.most === 1;
  return isNegation ? test.left : ne(test.left, test.right);
}

export function select(test: Expr, yes: Expr, no: Expr): Expr {
  if (test.op === 'const') return test.value ? yes : no;
  if (yes === no || (yes.op === 'const' && isConstant(no, yes.value))) return yes;
  if (isConstant(yes, 1) && isConstant(no, 0)) return test;
  return { op: 'select', test, yes, no, least: Math.min(yes.least, no.least), most: Math.max(yes.most, no.most) };
}

/** Joins a list as a balanced tree, so that a long one stays shallow. */
export function joined(op: Operator, operands: readonly Expr[], none: Expr): Expr {
  if (operands.length <= 1) return operands[0] ?? none;
  const half = operands.length >> 1;
  return binary(op, joined(op, operands.slice(0, half), none), joined(op, operands.slice(half), none));
}

/** The option at a place, or at the nearer end. It is found by halving, so that a long list stays shallow. */
export function optionAt(place: Expr, options: readonly Expr[], from = 0, to: number = options.length): Expr {
  if (to - from <= 1) return options[from] ?? ZERO;
  const middle = (from + to) >> 1;
  return select(
    lt(place, constant(middle)),
    optionAt(place, options, from, middle),
    optionAt(place, options, middle, to),
  );
}

/** The index of the first test that holds, which is what a `choose` takes unless it is told otherwise. */
export function firstAllowed(allowed: readonly Expr[]): Expr {
  return allowed.reduceRight((later, test, option) => select(test, constant(option), later), ZERO);
}

export const allOf = (tests: readonly Expr[]): Expr => joined('and', tests, ONE);
export const anyOf = (tests: readonly Expr[]): Expr => joined('or', tests, ZERO);
export const sumOf = (amounts: readonly Expr[]): Expr => joined('add', amounts, ZERO);

const operand = (expr: Expr, state: ArrayLike<number>): number =>
  expr.op === 'slot' ? state[expr.slot]! : expr.op === 'const' ? expr.value : evaluate(expr, state);

export function evaluate(expr: Expr, state: ArrayLike<number>): number {
  const { op } = expr;
  switch (op) {
    case 'slot':
      return state[expr.slot]!;
    case 'const':
      return expr.value;
    case 'and':
      return operand(expr.left, state) && operand(expr.right, state);
    case 'or':
      return operand(expr.left, state) || operand(expr.right, state);
    case 'select':
      return evaluate(evaluate(expr.test, state) ? expr.yes : expr.no, state);
    case 'indexed':
      return state[expr.first + evaluate(expr.index, state)]!;
  }
  return operate(op, operand(expr.left, state), operand(expr.right, state));
}
