import { isFirstEdition } from '../../../../grammar/edition.ts';
import { spaced, titleOf } from '../../../../grammar/phrases.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ZERO } from '../../../core/expressions.ts';
import type { Expr, Slot, Text } from '../../../core/program.ts';
import type { Condition, Named, Term, TermOf, Variable } from '../../check/model/rules.ts';
import { FAULTS } from '../emit/faults.ts';
import { Numbers } from '../emit/numbers.ts';
import { type Rolled, type Scalar, scalar } from '../emit/values.ts';
import { evaluate, type Scope, valueOfName } from '../scope.ts';
import { accountOf } from '../trace/accounts.ts';
import { showValue } from '../trace/show.ts';
import { ifSo, say } from '../trace/text.ts';
import { amountOf, type Change, inBrackets, moved, noteChange, type Remark, retimed } from './amounts.ts';
import { retimeApplications, watchedTimer } from './applications.ts';
import { setLevel } from './conditions.ts';
import { changePool } from './pools.ts';
import { heldToBounds, outsideBounds, targetOf } from './state.ts';

// `raise`, `lower` and `set`, by what they aim at.

const isOneDie = (term: Term): boolean =>
  term.kind === 'dice' && (!term.count || (term.count.kind === 'literal' && term.count.numerator === 1));

export function changeState(step: Change, target: TermOf<'state'>, scope: Scope): void {
  const { code } = scope.lowering;
  const forTarget = targetOf(target, scope);
  const amount = amountOf(step.amount, scope, isOneDie(step.amount));
  forTarget((subject, character) => {
    if (subject.kind === 'pool') {
      changePool(step, subject, character, amount, scope);
      return;
    }
    const state = character.conditions.get(subject as Condition)!;
    const { store, level } = state;
    if (target.aspect === 'remaining') {
      const whose = say`${character.name}'s ${titleOf(subject.entry)}`;
      code.when(core.lt(ZERO, code.read(level)), () => {
        const timer = code.share(watchedTimer(state, (slot) => code.read(slot), code));
        retimeApplications(state, retimed(step, timer, amount, whose, scope), code);
      });
      scope.lowering.layout.changed(store);
      return;
    }
    const bounds = { min: ZERO, max: constant(code.slots[level]!.most) };
    const { after } = moved(step, code.read(level), amount.value, bounds, scope.lowering);
    const remarks = inBrackets(amount.working);
    setLevel(subject as Condition, character, { level: after, at: step.at, remarks }, scope);
  });
}

/** A name is a plain number, such as a running total, so a negative amount counts in full. */
function movedName({ kind, target, at }: Change, before: Scalar, amount: Scalar, numbers: Numbers): Scalar {
  const isFraction = target.type.kind === 'fraction';
  if (kind === 'set') return isFraction ? amount : scalar(numbers.storable(amount.value));
  const by = isFirstEdition(at) ? numbers.math('max', [amount, scalar(ZERO)]) : amount;
  if (isFraction) return numbers.arithmetic(kind === 'raise' ? '+' : '-', before, by);
  return scalar(numbers.stepped(core.binary(kind === 'raise' ? 'add' : 'sub', before.value, by.value), by.value));
}

export function replaceDice({ amount, at }: Change, { of }: TermOf<'name'>, scope: Scope): void {
  const { lowering } = scope;
  const before = valueOfName(of, scope) as Rolled;
  const [after, account] = lowering.narrator.accountFor(() => evaluate(amount, scope) as Rolled);
  const total = (dice: Rolled): Text => showValue(dice, amount.type, lowering);
  noteChange(
    at,
    scope,
    () => say`${nameOf(of)}: ${total(before)} → ${total(after)} (${accountOf(account, lowering, true)})`,
  );
  before.replace!(after);
}

const nameOf = (of: Named): string => (of.kind === 'local' ? spaced(of.name) : titleOf(of.entry));

/** Changes a situation, a value or a name from `let`. */
export function changeName(step: Change, { of, type }: TermOf<'name'>, scope: Scope): void {
  const { lowering } = scope;
  const { code, layout } = lowering;
  const situation = layout.situation.get(of as Variable);
  const named = situation ? undefined : (valueOfName(of, scope) as Scalar);
  const before = situation ? scalar(code.read(situation.value), code.read(situation.divisor)) : (named!.held ?? named!);
  const amount = amountOf(step.amount, scope);
  const numbers = new Numbers(code, step.at);
  const wanted = movedName(step, before, amount, numbers);
  let after = situation ? heldToBounds(of as Variable, wanted, scope) : wanted;
  const excess = after === wanted ? ZERO : numbers.arithmetic('-', wanted, after).value;
  const stopped: Remark = {
    test: core.ne(excess, ZERO),
    text: ifSo(core.lt(excess, ZERO), ['stopped at its minimum'], ['stopped at its maximum']),
  };
  if (type.kind === 'fraction') {
    const { value, divisor } = numbers.lowestTerms(after);
    after = scalar(code.pin(numbers.storable(value)), code.pin(numbers.storable(divisor)));
  }
  if (situation && (of as Variable).among) {
    const { test, text } = outsideBounds(of as Variable, after, scope);
    code.failIf(test, () => FAULTS.outOfBounds(text, step.at));
  }
  if (lowering.narrator.explains) {
    const differs = core.or(core.ne(before.value, after.value), core.ne(before.divisor, after.divisor));
    const change = say`${showValue(before, type, lowering)} → ${showValue(after, type, lowering)}`;
    code.when(core.anyOf([differs, amount.rolled, stopped.test]), () =>
      noteChange(step.at, scope, () => say`${nameOf(of)}: ${change}${inBrackets(amount.working, stopped)}`),
    );
  }
  const slotOf = (part: Expr): Slot | undefined => (part.op === 'slot' ? part.slot : undefined);
  for (const part of ['value', 'divisor'] as const) {
    const slot = slotOf(before[part]);
    if (slot !== undefined) code.set(slot, after[part]);
  }
  if (of.kind === 'value') named!.held!.changed();
  if (situation) layout.changed(situation.store);
}
