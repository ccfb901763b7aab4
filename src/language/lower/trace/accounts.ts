import type { Place } from '../../../../grammar/source.ts';
import { and, anyOf, ONE, ZERO } from '../../../core/expressions.ts';
import type { Expr, Text } from '../../../core/program.ts';
import type { Term } from '../../check/model/rules.ts';
import { asScalar } from '../emit/values.ts';
import { type Lowering, type Scope, wholeOf } from '../scope.ts';
import type { Account } from './narrator.ts';
import { showValue } from './show.ts';
import { asWritten, ifSo, joinTexts, joinThose, say } from './text.ts';
import { isSelfEvident, partOf, rollsIn, Working } from './working.ts';

// What the trace says of a whole term.

/** Terms that read well with their value straight after them. */
const NAMES: ReadonlySet<string> = new Set(['name', 'state', 'field', 'outcome']);

/** The part that an account merely wraps, if there is one. */
function wrapped(account: Account): Account | undefined {
  const { term } = account;
  if ((term.kind === 'bracket' && !term.by) || term.kind === 'base') return partOf(account, term.inner);
  const isBareFormula =
    term.kind === 'formula' && term.args.every((each) => rollsIn(partOf(account, each)!).length === 0);
  return isBareFormula && !isSelfEvident(term.body) && term.body.kind !== 'recursion'
    ? partOf(account, term.body)
    : undefined;
}

/** The working and then the value, each where it adds something. The value may be `known` from the rest of the line. */
export function accountOf(account: Account | undefined, lowering: Lowering, known: boolean = false): Text {
  if (!account) return [];
  const { term } = account;
  const working = new Working(lowering);
  const inside = wrapped(account);
  if (inside) return accountOf(inside, lowering, known);
  if (isSelfEvident(term)) return working.value(account);
  if (term.kind === 'if') return working.arms(account, term, (arm) => accountOf(arm, lowering, known));
  if (known || NAMES.has(term.kind)) return working.of(account);
  return say`${working.label(account) ?? working.of(account)}${term.type.kind === 'yes/no' ? '?' : ' ='} ${working.value(account)}${working.inside(account)}`;
}

/** Whether an account says more than its value does, which is shown wherever it is used. */
export function isTelling(account: Account | undefined): Expr {
  if (!account) return ZERO;
  const { term } = account;
  const inside = wrapped(account);
  if (inside) return isTelling(inside);
  if (term.kind === 'name') return term.of.kind === 'value' || term.of.kind === 'input' ? ZERO : ONE;
  if (term.kind !== 'if' || rollsIn(partOf(account, term.test)!).length > 0) return isSelfEvident(term) ? ZERO : ONE;
  const [yes, no] = [partOf(account, term.yes), partOf(account, term.no)];
  return anyOf([yes?.reached ?? ZERO, and(no?.reached ?? ZERO, isTelling(no))]);
}

/** Whether working it out rolled any dice. */
export function hasRolled(account: Account | undefined): Expr {
  return account ? anyOf(rollsIn(account).map(({ reached }) => reached)) : ZERO;
}

/** Does the work of one term, and gives it a line in the trace if it rolled dice. */
export function withRollsTold<Answer>(
  at: Place,
  scope: Scope,
  work: () => Answer,
  tell?: (text: Text) => void,
): Answer {
  const { lowering } = scope;
  const { code, narrator } = lowering;
  if (!narrator.explains) return work();
  const [value, account] = narrator.accountFor(work);
  code.when(hasRolled(account), () => {
    const text = accountOf(account, lowering);
    if (tell) tell(text);
    else narrator.note(scope.inScenario ? 'statement' : 'value', at, () => text);
  });
  return value;
}

/** Works out a term that steers the play. */
export function steering(term: Term, scope: Scope, tell?: (text: Text) => void): Expr {
  return withRollsTold(term.at, scope, () => wholeOf(term, scope), tell);
}

/** The values that made a test come out as it did. Of several joined by `and`, only the one that failed is shown. */
export function findings(account: Account, lowering: Lowering): Text {
  const { term, parts } = account;
  // A role's name would not say whose state it is.
  const subject = (each: Account): Text | undefined =>
    each.term.kind === 'state' && each.term.owner.kind !== 'cast-member'
      ? new Working(lowering).nameOf(each)
      : undefined;
  const valueIs = (each: Account): Text =>
    say`${subject(each) ?? asWritten(each.term.at)} is ${showValue(each.value!, each.term.type, lowering)}`;
  const [left, right] = parts;
  if (left && (term.kind === 'bracket' || term.kind === 'not')) return findings(left, lowering);
  if (left && term.kind === 'and') {
    return right
      ? ifSo(asScalar(left.value!).value, findings(right, lowering), findings(left, lowering))
      : findings(left, lowering);
  }
  if (term.kind === 'or')
    return joinThose(
      parts.map((part) => ({ test: part.reached, text: findings(part, lowering) })),
      ' and ',
    );
  const sides = term.kind === 'compare' || term.kind === 'in' ? parts.filter((part) => !isSelfEvident(part.term)) : [];
  return sides.length > 0 ? joinTexts(sides.map(valueIs), ' and ') : valueIs(account);
}
