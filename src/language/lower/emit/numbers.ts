import { greatestCommonDivisor } from '../../../../grammar/fractions.ts';
import type { Place } from '../../../../grammar/source.ts';
import type { Arithmetic, Comparison } from '../../../../grammar/syntax.ts';
import * as core from '../../../core/expressions.ts';
import { constant, isConstant, ONE, ZERO } from '../../../core/expressions.ts';
import type { Expr, Range } from '../../../core/program.ts';
import type { MathFunction } from '../../check/model/rules.ts';
import type { Builder } from './builder.ts';
import { FAULTS } from './faults.ts';
import { type Scalar, scalar, shared } from './values.ts';

// Exact arithmetic on whole numbers and fractions, with a test wherever the ranges allow something to go wrong.

const LARGEST_STORED = 1e15;
/** So small that a whole play of such steps adds less than `LARGEST_STORED`. */
const SMALL_STEP = 1e6;
/** What a slot with no bounds of its own can hold. Two of them add up with no test for overflow. */
export const STORED: Range = { least: -2 * LARGEST_STORED, most: 2 * LARGEST_STORED };
export const STORED_NOT_NEGATIVE: Range = { least: 0, most: STORED.most };

const areWhole = (left: Scalar, right: Scalar): boolean => isConstant(left.divisor, 1) && isConstant(right.divisor, 1);

export class Numbers {
  /** Faults are reported at `at`. */
  constructor(
    private readonly code: Builder,
    private readonly at: Place,
  ) {}

  private within(expr: Expr, largest: number): Expr {
    if (expr.least >= -largest && expr.most <= largest) return expr;
    const shared = this.code.share(expr);
    const outside = core.or(core.lt(shared, constant(-largest)), core.lt(constant(largest), shared));
    // Nearly every sum of unbounded numbers has this test, so it is not counted as a risk worth steering round.
    this.code.when(outside, () => this.code.emit({ op: 'stop', fault: FAULTS.overflow(this.at) }));
    return isConstant(outside, 1) ? ONE : core.narrowed(shared, { least: -largest, most: largest });
  }

  private exact(op: 'add' | 'sub' | 'mul', left: Expr, right: Expr): Expr {
    return this.within(core.binary(op, left, right), Number.MAX_SAFE_INTEGER);
  }

  storable(expr: Expr): Expr {
    return this.within(expr, LARGEST_STORED);
  }

  /** The new value of a counter. Small steps go untested, so that a count which nothing reads costs the odds nothing. */
  stepped(after: Expr, step: Expr): Expr {
    return Math.max(step.most, -step.least) <= SMALL_STEP ? core.narrowed(after, STORED) : this.storable(after);
  }

  private fraction(value: Expr, divisor: Expr): Scalar {
    if (value.op !== 'const' || divisor.op !== 'const') return scalar(value, divisor);
    const common = greatestCommonDivisor(value.value, divisor.value);
    return scalar(constant(value.value / common), constant(divisor.value / common));
  }

  /** Both numerators over one divisor. */
  private aligned(left: Scalar, right: Scalar): [left: Expr, right: Expr, divisor: () => Expr] {
    if (areWhole(left, right)) return [left.value, right.value, () => ONE];
    const [one, other] = [this.code.share(left.divisor), this.code.share(right.divisor)];
    const common = one.op === 'const' && other.op === 'const' ? greatestCommonDivisor(one.value, other.value) : 1;
    const [leftScale, rightScale] = [core.div(other, constant(common)), core.div(one, constant(common))];
    return [
      this.exact('mul', left.value, leftScale),
      this.exact('mul', right.value, rightScale),
      () => this.exact('mul', one, leftScale),
    ];
  }

  private nonZero(expr: Expr): Expr {
    const shared = this.code.share(expr);
    this.code.failIf(core.eq(shared, ZERO), () => FAULTS.divisionByZero(this.at));
    if (isConstant(shared, 0)) return ONE;
    return shared.least === 0 ? core.narrowed(shared, { least: 1, most: shared.most }) : shared;
  }

  arithmetic(operator: Arithmetic, left: Scalar, right: Scalar): Scalar {
    if ((operator === '+' || operator === '-') && areWhole(left, right))
      return scalar(this.exact(operator === '+' ? 'add' : 'sub', left.value, right.value));
    if (operator === '*') {
      return this.fraction(this.exact('mul', left.value, right.value), this.exact('mul', left.divisor, right.divisor));
    }
    if (operator === '/') {
      const by = this.nonZero(right.value);
      const sign = core.select(core.lt(by, ZERO), constant(-1), ONE);
      const size = core.narrowed(core.mul(by, sign), { least: 1, most: Infinity });
      return this.arithmetic('*', left, scalar(core.mul(right.divisor, sign), size));
    }
    const [one, other, divisor] = this.aligned(left, right);
    if (operator === 'mod') return this.fraction(core.mod(one, this.nonZero(other)), divisor());
    return this.fraction(this.exact(operator === '+' ? 'add' : 'sub', one, other), divisor());
  }

  compare(operator: Comparison, left: Scalar, right: Scalar): Expr {
    if (areWhole(left, right)) return core.compareWhole(operator, left.value, right.value);
    const [one, other] = this.aligned(left, right);
    return core.compareWhole(operator, one, other);
  }

  math(name: MathFunction, args: readonly Scalar[]): Scalar {
    const { value, divisor } = args[0]!;
    if (args[1] && (name === 'floor' || name === 'ceil' || name === 'round')) {
      const unit = shared(this.math('abs', [args[1]]), this.code);
      return this.arithmetic('*', this.math(name, [this.arithmetic('/', args[0]!, unit)]), unit);
    }
    switch (name) {
      case 'sum':
      case 'count':
        return args.reduce((total, each) => this.arithmetic('+', total, each));
      case 'any':
      case 'all':
        return scalar((name === 'any' ? core.anyOf : core.allOf)(args.map((each) => each.value)));
      case 'min':
      case 'max':
        return args.reduce((left, right) => {
          const [one, other, common] = this.aligned(left, right);
          return this.fraction(core.binary(name, one, other), common());
        });
      case 'clamp':
        return this.math('max', [this.math('min', [args[0]!, args[2]!]), args[1]!]);
      case 'abs': {
        const shared = this.code.share(value);
        return scalar(core.narrowed(core.max(shared, core.sub(ZERO, shared)), { least: 0, most: Infinity }), divisor);
      }
      case 'floor':
        return scalar(core.div(value, divisor));
      case 'ceil':
        return scalar(core.sub(ZERO, core.div(core.sub(ZERO, value), divisor)));
      case 'round':
        if (isConstant(divisor, 1)) return args[0]!;
        return this.math('floor', [this.arithmetic('+', args[0]!, scalar(ONE, constant(2)))]);
    }
  }

  wholeSeconds({ value, divisor }: Scalar): Scalar {
    if (isConstant(divisor, 1)) return scalar(value);
    const [seconds, parts] = [this.code.share(value), this.code.share(divisor)];
    this.code.failIf(core.ne(core.mod(seconds, parts), ZERO), () => FAULTS.partOfSecond(this.at));
    return scalar(core.div(seconds, parts));
  }

  /** A duration that time is to be measured against. */
  span(seconds: Expr): Expr {
    const pinned = this.code.pin(this.storable(seconds));
    this.code.failIf(core.lt(pinned, ZERO), () => FAULTS.negativeDuration(this.at));
    return pinned.most < 0 ? ZERO : core.narrowed(pinned, STORED_NOT_NEGATIVE);
  }

  /** A fraction that is changed again and again would otherwise outgrow its slots. */
  lowestTerms(amount: Scalar): Scalar {
    if (isConstant(amount.divisor, 1) || (amount.value.op === 'const' && amount.divisor.op === 'const')) return amount;
    const { code } = this;
    const [value, divisor] = [code.pin(amount.value), code.pin(amount.divisor)];
    const common = code.slot({ least: 1, most: divisor.most });
    const rest = code.slot({ least: 0, most: divisor.most });
    code.set(common, divisor);
    code.set(rest, core.mod(value, divisor));
    code.loop(
      () => core.ne(code.read(rest), ZERO),
      () => {
        const by = core.narrowed(code.pin(code.read(rest)), { least: 1, most: Infinity });
        code.set(rest, core.mod(code.read(common), by));
        code.set(common, by);
      },
    );
    const reduced = core.narrowed(core.div(divisor, code.read(common)), { least: 1, most: Infinity });
    return scalar(core.div(value, code.read(common)), reduced);
  }
}
