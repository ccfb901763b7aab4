import type { Place } from '../../../../grammar/source.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ONE, ZERO } from '../../../core/expressions.ts';
import type { Expr, Text } from '../../../core/program.ts';
import type { StepOf, Term } from '../../check/model/rules.ts';
import { Numbers } from '../emit/numbers.ts';
import type { Scalar } from '../emit/values.ts';
import { type Lowering, type Scope, storedOf } from '../scope.ts';
import { accountOf, hasRolled, isTelling } from '../trace/accounts.ts';
import { DURATION, figure, ifSo, joinThose, say } from '../trace/text.ts';
import { DUE } from './layout.ts';

// What the statements that change something share.

export type Change = StepOf<'raise' | 'lower' | 'set'>;

/** Words for the end of a line, where `test` holds. */
export interface Remark {
  readonly test: Expr;
  readonly text: Text;
}

/** A term's value, fixed now, with its working in words. */
export interface Amount extends Scalar {
  readonly working: Remark;
  readonly rolled: Expr;
}

/** The amount is `shown` if the line that tells of it gives it anyway. */
export function amountOf(term: Term, scope: Scope, shown: boolean = true): Amount {
  const { lowering } = scope;
  const [{ value, divisor }, account] = lowering.narrator.accountFor(() => storedOf(term, scope));
  const working = { test: isTelling(account), text: accountOf(account, lowering, shown) };
  const { code } = lowering;
  return { kind: 'scalar', value: code.pin(value), divisor: code.pin(divisor), working, rolled: hasRolled(account) };
}

export function noteChange(at: Place, scope: Scope, text: () => Text): void {
  scope.lowering.narrator.note(scope.inScenario ? 'statement' : 'change', at, text);
}

export function inBrackets(...remarks: readonly (Remark | undefined)[]): Text {
  const some = remarks.filter((remark) => remark !== undefined);
  return ifSo(core.anyOf(some.map(({ test }) => test)), say` (${joinThose(some, '; ')})`);
}

/** Where a change would leave a whole number, and where its bounds do. */
export function moved(
  { kind, at }: Change,
  before: Expr,
  amount: Expr,
  { min, max }: { readonly min?: Expr; readonly max?: Expr },
  { code }: Lowering,
): { wanted: Expr; after: Expr } {
  const numbers = new Numbers(code, at);
  const step = core.max(amount, ZERO);
  const wanted = kind === 'set' ? amount : kind === 'raise' ? core.add(before, step) : core.sub(before, step);
  const capped = max && kind !== 'lower' ? core.min(wanted, max) : wanted;
  const bounded = min && kind !== 'raise' ? core.max(capped, min) : capped;
  if (kind === 'set') return { wanted, after: numbers.storable(bounded) };
  return { wanted, after: (kind === 'raise' ? max : min) ? bounded : numbers.stepped(bounded, step) };
}

/** A timer once the time that it has left is changed. One that comes to nothing is left due. */
export function retimed(step: Change, timer: Expr, amount: Amount, whose: Text, scope: Scope): Expr {
  const { code, layout } = scope.lowering;
  const before = core.max(core.sub(timer, constant(DUE)), ZERO);
  const after = code.pin(moved(step, before, amount.value, { min: ZERO }, scope.lowering).after);
  const applies = step.kind === 'set' ? ONE : core.lt(ZERO, timer);
  layout.canCutTimersShort = true;
  code.when(applies, () =>
    noteChange(
      step.at,
      scope,
      () => say`${whose} now has ${figure(after, DURATION)} left${inBrackets(amount.working)}`,
    ),
  );
  return core.select(applies, core.add(after, constant(DUE)), ZERO);
}
