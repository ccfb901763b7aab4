import type { TimeUnit } from '../../../../grammar/syntax.ts';
import { SECONDS_IN } from '../../../../grammar/time.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ONE, ZERO } from '../../../core/expressions.ts';
import type { Expr } from '../../../core/program.ts';
import type { Term, TermOf, Variable } from '../../check/model/rules.ts';
import { usesSoFar } from '../actions/limits.ts';
import { CannotLower } from '../emit/builder.ts';
import { FAULTS } from '../emit/faults.ts';
import { branch } from '../emit/junction.ts';
import { Numbers } from '../emit/numbers.ts';
import {
  asGroup,
  asScalar,
  asType,
  ENDINGS,
  type Result,
  type Rolled,
  type Scalar,
  scalar,
  shared,
  type Value,
} from '../emit/values.ts';
import { evaluate, inner, type Scope, scalarOf, valueOfName, wholeOf } from '../scope.ts';
import { isAmongThem, lengthOf, readField, recall } from '../state/entries.ts';
import { isDoing, readState } from '../state/state.ts';
import { aggregate, memberOf, pick, rankOf, shifted, subgroup } from './collections.ts';
import { endsOf, numbersOf, stepped } from './ranges.ts';
import { recursion } from './recursion.ts';
import { countDice, rollDice } from './rolls.ts';
import { lookUp } from './tables.ts';
import { unrolled } from './unrolled.ts';

function readName({ of, reworked }: TermOf<'name'>, scope: Scope): Value {
  const named = valueOfName(of, scope);
  if (named) return recall(named, scope);
  if (of.kind === 'setting' && of.rolls) {
    const given = scope.lowering.layout.scenario.givens.get(of) ?? of.default!;
    const term = reworked?.(given) ?? given;
    if ('severity' in term) throw new CannotLower('dice-out-of-reach', term.message, term.hint, term.at);
    return scalarOf(term, scope);
  }
  const start = scope.lowering.settingOf(of as Variable);
  const changing = scope.lowering.layout.situation.get(of as Variable);
  if (!changing) return start;
  return scalar(scope.view.read(changing.store, changing.value), scope.view.read(changing.store, changing.divisor));
}

function readClock(kind: 'elapsed' | 'day' | 'time_of_day', { lowering: { layout }, view }: Scope): Expr {
  const { dayStarts, playStarts } = layout.calendar;
  const day = constant(SECONDS_IN.day);
  if (kind === 'time_of_day') {
    return core.mod(core.sub(constant(dayStarts + SECONDS_IN.day), view.read(layout.clock, layout.untilNewDay)), day);
  }
  const elapsed = view.read(layout.clock, layout.elapsed);
  return kind === 'elapsed' ? elapsed : core.add(core.div(core.add(elapsed, constant(playStarts)), day), ONE);
}

function readOutcome(term: TermOf<'outcome'>, scope: Scope): Value {
  const result = evaluate(term.result, scope) as Result;
  if (typeof term.part === 'string') return scalar(core.eq(result.ending, constant(ENDINGS[term.part])));
  scope.lowering.code.failIf(core.eq(result.ending, constant(ENDINGS.refused)), () => FAULTS.noResult(term.at));
  return recall(result.part(term.part), scope);
}

function compare(term: TermOf<'compare'>, scope: Scope): Expr {
  const { code, narrator } = scope.lowering;
  const { operator, left, right } = term;
  if (left.kind === 'field' && left.field === 'age') {
    // Ages past the one that they are compared with are all alike, which keeps the states of a play few.
    const limit = scalarOf(right, scope);
    const age = narrator.recording(left, () => readField(left, scope, limit.value.most + 1), asScalar);
    return new Numbers(code, term.at).compare(operator, asScalar(age), limit);
  }
  const side = (each: Term): Scalar => (term.order ? rankOf(each, scope, term.order) : scalarOf(each, scope));
  if (left.type.kind !== 'entry') return new Numbers(code, term.at).compare(operator, side(left), side(right));
  const same = isSame(evaluate(left, scope), evaluate(right, scope), term, scope);
  return operator === '==' ? same : core.not(same);
}

/** Whether `item` is `other`, or one of its members. */
function isSame(item: Value, other: Value, term: Term, scope: Scope): Expr {
  if (item.kind === 'entry' && other.kind === 'entry') {
    return core.and(core.eq(item.owner, other.owner), core.eq(item.index, other.index));
  }
  if (item.kind === 'entry' && other.kind === 'list') {
    const isThere = core.and(core.eq(item.owner, other.owner), core.le(ZERO, item.index));
    return core.and(isThere, isAmongThem(other, item.index));
  }
  const own = asScalar(item);
  if (other.kind !== 'group') return new Numbers(scope.lowering.code, term.at).compare('==', own, asScalar(other));
  return core.anyOf(other.members.map(({ who, present }) => core.and(present, core.eq(who, own.value))));
}

/** For a term whose value is read several times. */
function evaluateOnce(term: Term, scope: Scope): Value {
  const value = evaluate(term, scope);
  return value.kind === 'scalar' ? shared(value, scope.lowering.code) : value;
}

function withArguments({ parameters, args }: TermOf<'formula' | 'table'>, scope: Scope): Scope {
  return inner(
    scope,
    args.map((each, index) => [parameters[index]!, evaluateOnce(each, scope)] as const),
  );
}

function isAmong(term: TermOf<'in'>, scope: Scope): Expr {
  const item = evaluateOnce(term.item, scope);
  const matches = (option: Term): Expr => {
    if (option.kind !== 'range') return isSame(item, evaluate(option, scope), term, scope);
    const [[from, to], { value }] = [endsOf(option, scope), asScalar(item)];
    return core.and(core.le(from, value), core.le(value, to));
  };
  const found = core.anyOf(term.options.map(matches));
  return term.negated ? core.not(found) : found;
}

function sizeOf(term: TermOf<'size'>, scope: Scope): Expr {
  const collection = evaluate(term.inner, scope);
  if (collection.kind === 'roll') return collection.read({ kind: 'size' });
  if (collection.kind === 'list')
    return collection.only ? core.sumOf(collection.only) : lengthOf(collection, term.at, scope);
  return core.sumOf(asGroup(collection).members.map(({ present }) => present));
}

function arithmetic(term: TermOf<'arithmetic' | 'duration'>, scope: Scope): Scalar {
  const { code, rules, narrator } = scope.lowering;
  const numbers = new Numbers(code, term.at);
  const unit = (name: TimeUnit): Scalar =>
    name === 'round' ? narrator.accountFor(() => scalarOf(rules.round!, scope))[0] : scalar(constant(SECONDS_IN[name]));
  return term.kind === 'duration'
    ? numbers.arithmetic('*', scalarOf(term.amount, scope), unit(term.unit))
    : numbers.arithmetic(term.operator, scalarOf(term.left, scope), scalarOf(term.right, scope));
}

function connective(term: TermOf<'and' | 'or'>, scope: Scope): Value {
  const left = wholeOf(term.left, scope);
  const right = (): Value => evaluate(term.right, scope);
  return term.kind === 'and'
    ? branch(scope.lowering.code, left, term.at, right, () => scalar(ZERO))
    : branch(scope.lowering.code, left, term.at, () => scalar(ONE), right);
}

function conditional(term: TermOf<'if'>, scope: Scope): Value {
  const { code, narrator } = scope.lowering;
  const arm = (side: Term) => (): Value => {
    narrator.reach(side.at);
    return asType(evaluate(side, scope), term.type);
  };
  return branch(code, wholeOf(term.test, scope), term.at, arm(term.yes), arm(term.no));
}

const scalarsOf = (terms: readonly Term[], scope: Scope): Scalar[] => terms.map((each) => scalarOf(each, scope));

function workOut(term: Term, scope: Scope): Value {
  const { code, layout, narrator } = scope.lowering;
  switch (term.kind) {
    case 'literal':
      return scalar(constant(term.numerator), constant(term.denominator));
    case 'option':
      return scalar(constant(layout.optionNumber(term.name)));
    case 'text':
      return scalar(constant(layout.optionNumber(term.text)));
    case 'cast-member':
      return scalar(constant(term.index < 0 ? layout.nobody : term.index));
    case 'everyone':
      return { kind: 'group', members: layout.cast.map(({ index }) => ({ who: constant(index), present: ONE })) };
    case 'elapsed':
    case 'day':
    case 'time_of_day':
      return scalar(readClock(term.kind, scope));
    case 'name':
      return readName(term, scope);
    case 'bracket':
    case 'base':
      return evaluate(term.inner, scope);
    case 'negate':
      return new Numbers(code, term.at).arithmetic('*', scalarOf(term.inner, scope), scalar(constant(-1)));
    case 'not':
      return scalar(core.not(wholeOf(term.inner, scope)));
    case 'state':
      return readState(term, scope);
    case 'field':
      return readField(term, scope);
    case 'outcome':
      return readOutcome(term, scope);
    case 'duration':
    case 'arithmetic':
      return arithmetic(term, scope);
    case 'compare':
      return scalar(compare(term, scope));
    case 'and':
    case 'or':
      return connective(term, scope);
    case 'in':
      return scalar(isAmong(term, scope));
    case 'if':
      return conditional(term, scope);
    case 'math':
      return new Numbers(code, term.at).math(term.name, scalarsOf(term.args, scope));
    case 'formula': {
      const own = withArguments(term, scope);
      narrator.reach(term.entry.at);
      return evaluate(term.body, own);
    }
    case 'table':
      return lookUp(term, scope, withArguments);
    case 'reading':
      return scalar((evaluate(term.roll, scope) as Rolled).read({ kind: term.name }));
    case 'highest':
    case 'lowest':
    case 'dice':
    case 'changed':
    case 'pool':
      return rollDice(term, scope);
    case 'count':
      return countDice(term, scope);
    case 'group':
      return {
        kind: 'group',
        members: term.parts.map((part) => memberOf(asScalar(evaluate(part, scope)).value, ONE, part, scope)),
      };
    case 'size':
      return scalar(sizeOf(term, scope));
    case 'shifted':
      return shifted(term, scope);
    case 'recursion':
      return recursion(term, scope);
    case 'unrolled':
      return unrolled(term, scope);
    case 'range':
    case 'faces':
      return numbersOf(term, scope);
    case 'step':
      return scalar(stepped(term, scope));
    case 'subgroup':
      return subgroup(term, scope);
    case 'aggregate':
      return aggregate(term, scope);
    case 'pick':
      return pick(term, scope);
    case 'used':
      return scalar(usesSoFar(term.limit, term.keys, scope));
    case 'doing':
      return isDoing(term, scope);
    case 'can':
      return scalar(scope.lowering.can(term.invocation, scope));
    case 'again':
    case 'row':
    case 'invalid':
      throw new Error('Only a scenario with no errors can be lowered.');
  }
}

/** Writes the statements that a term needs, none of which changes the state, and gives its value. */
export function lowerTerm(term: Term, scope: Scope): Value {
  const { code, narrator } = scope.lowering;
  code.tick();
  if (!narrator.explains) return workOut(term, scope);
  return narrator.recording(
    term,
    () => workOut(term, scope),
    (value) => value,
  );
}
