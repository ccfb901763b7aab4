import type { Expr, Range, Slot } from '../../../core/program.ts';

/** JavaScript source. It is built from numbers and this folder's own words, and never from the text of a file. */
export type Code = string;

const TESTS = { eq: '===', ne: '!==', lt: '<', le: '<=', and: '&&', or: '||' } as const;

const isTest = (expr: Expr): expr is Expr & { readonly op: keyof typeof TESTS } => expr.op in TESTS;
const fitsInt32 = ({ least, most }: Range): boolean => least > -(2 ** 31) && most < 2 ** 31;

// A processor cannot foresee a branch that hangs on dice, so small numbers are picked by masking their bits. Large
// ones are mostly the clock's, which it does foresee.
const isSmall = ({ least, most }: Range): boolean => least > -(2 ** 11) && most < 2 ** 11;
const isPlain = ({ op }: Expr): boolean => op === 'const' || op === 'slot';

export function numeral(value: number): Code {
  return value < 0 ? `(${+value})` : `${+value}`;
}

export class ExpressionWriter {
  constructor(
    /** Slots that some statement reaches by index. They are kept in the array `rows`, and all others in variables. */
    private readonly rowPlaces: ReadonlyMap<Slot, number>,
  ) {}

  slot(slot: Slot): Code {
    const place = this.rowPlaces.get(slot);
    return place === undefined ? `s${slot}` : `rows[${place}]`;
  }

  element(first: Slot, index: Expr): Code {
    return `rows[${this.rowPlaces.get(first)} + ${this.value(index)}]`;
  }

  /** For where only truth matters. */
  test(expr: Expr): Code {
    if (!isTest(expr)) return `(${this.value(expr)} !== 0)`;
    const side = (part: Expr): Code => (expr.op === 'and' || expr.op === 'or' ? this.test(part) : this.value(part));
    return `(${side(expr.left)} ${TESTS[expr.op]} ${side(expr.right)})`;
  }

  value(expr: Expr): Code {
    switch (expr.op) {
      case 'const':
        return numeral(expr.value);
      case 'slot':
        return this.slot(expr.slot);
      case 'indexed':
        return this.element(expr.first, expr.index);
      case 'select':
        return this.select(expr);
      case 'add':
      case 'sub':
        return `(${this.value(expr.left)} ${expr.op === 'add' ? '+' : '-'} ${this.value(expr.right)})`;
      case 'min':
      case 'max':
        return this.extreme(expr.op, expr.left, expr.right);
      case 'mul':
        // Either ending turns -0 into 0, which keeps V8 working in whole numbers.
        return `(${this.value(expr.left)} * ${this.value(expr.right)} ${fitsInt32(expr) ? '| 0' : '+ 0'})`;
      case 'div':
      case 'mod': {
        const [left, right] = [this.value(expr.left), this.value(expr.right)];
        const positive = expr.left.least >= 0 && expr.right.least >= 0;
        if (expr.op === 'mod') return positive ? `(${left} % ${right})` : `mod(${left}, ${right})`;
        return positive && fitsInt32(expr.left) ? `(${left} / ${right} | 0)` : `(Math.floor(${left} / ${right}) + 0)`;
      }
      default:
        expr.op satisfies keyof typeof TESTS;
        return `(+${this.test(expr)})`;
    }
  }

  private select(expr: Expr & { readonly op: 'select' }): Code {
    const [test, yes, no] = [this.test(expr.test), this.value(expr.yes), this.value(expr.no)];
    const isMasked = isSmall(expr) && isPlain(expr.yes) && isPlain(expr.no);
    return isMasked ? `(${no} ^ (${no} ^ ${yes}) & -${test})` : `(${test} ? ${yes} : ${no})`;
  }

  private extreme(op: 'min' | 'max', left: Expr, right: Expr): Code {
    const [one, other] = [this.value(left), this.value(right)];
    if (!(isSmall(left) && isSmall(right) && isPlain(right))) return `Math.${op}(${one}, ${other})`;
    return `(gap = ${one} - ${other} | 0, (gap & ${op === 'min' ? '' : '~'}gap >> 31) + ${other} | 0)`;
  }
}
