import { binary, narrowed, readOf, select, ZERO } from '../expressions.ts';
import type { Expr, ExprOf } from '../program.ts';

/** Gives what is known of a slot that is read: a constant, the read with a narrower range, or the read as it is. */
export type SlotReader = (read: ExprOf<'slot'>) => Expr;

/** What is left of an expression once all that is known of its slots has been folded in. */
export function fold(expr: Expr, read: SlotReader): Expr {
  switch (expr.op) {
    case 'const':
      return expr;
    case 'slot':
      return read(expr);
    case 'indexed': {
      const index = fold(expr.index, read);
      const [from, to] = [Math.max(index.least, 0), Math.min(index.most, expr.length - 1)];
      if (from < to)
        return index === expr.index
          ? expr
          : { op: 'indexed', first: expr.first, length: to + 1, index, least: expr.least, most: expr.most };
      return from > to ? ZERO : read(readOf(expr.first + from, expr.least, expr.most));
    }
    case 'select': {
      const test = fold(expr.test, read);
      if (test.op === 'const') return fold(test.value ? expr.yes : expr.no, read);
      const yes = fold(expr.yes, read);
      const no = fold(expr.no, read);
      return test === expr.test && yes === expr.yes && no === expr.no ? expr : narrowed(select(test, yes, no), expr);
    }
  }
  const left = fold(expr.left, read);
  if (left.op === 'const' && expr.op === (left.value ? 'or' : 'and')) return left;
  const right = fold(expr.right, read);
  return left === expr.left && right === expr.right ? expr : narrowed(binary(expr.op, left, right), expr);
}
