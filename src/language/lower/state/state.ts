import { isFirstEdition } from '../../../../grammar/edition.ts';
import type { Place } from '../../../../grammar/source.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ONE, ZERO } from '../../../core/expressions.ts';
import type { Expr, Text } from '../../../core/program.ts';
import type { Condition, List, Pool, Term, TermOf, Variable } from '../../check/model/rules.ts';
import { nameTerm, stateTerm } from '../../check/model/types.ts';
import { CannotLower } from '../emit/builder.ts';
import { FAULTS } from '../emit/faults.ts';
import { byCase, inEachCase } from '../emit/junction.ts';
import { Numbers, STORED } from '../emit/numbers.ts';
import { asScalar, asType, hoisted, isKnown, type Scalar, scalar, type Value } from '../emit/values.ts';
import { evaluate, type Lowering, outermost, type Scope, scalarOf, wholeOf } from '../scope.ts';
import { figure, ifSo, say } from '../trace/text.ts';
import { watchedTimer } from './applications.ts';
import { type Character, DUE } from './layout.ts';
import type { View } from './views.ts';

// Reading a character's stats, pools, conditions and lists.

type Subject = Variable | Pool | Condition | List;

/** Where a stat, a bound or a trigger is worked out for one character. */
export function selfScope(lowering: Lowering, character: Character, view: View): Scope {
  return outermost(lowering, view, new Map().set(lowering.rules.self, scalar(constant(character.index))));
}

export function boundsOf(pool: Pool, character: Character, { lowering, view }: Scope): { min: Expr; max?: Expr } {
  const scope = selfScope(lowering, character, view);
  const bound = (term: Term): Expr =>
    lowering.code.share(new Numbers(lowering.code, term.at).storable(wholeOf(term, scope)));
  // A bound is no part of the working of whatever reads it.
  return lowering.narrator.accountFor(() => {
    const min = pool.min ? bound(pool.min) : ZERO;
    return { min, max: pool.max && core.max(bound(pool.max), min) };
  })[0];
}

/** Whether a value lies outside a variable's `min` and `max`, and how to say so. */
export function outsideBounds(variable: Variable, value: Scalar, scope: Scope): { test: Expr; text: Text } {
  const { code, layout } = scope.lowering;
  const shown = (amount: Scalar): Text =>
    figure(amount.value, layout.formatOf(variable.type), undefined, amount.divisor);
  const side = (term: Term | undefined, operator: '<' | '>', word: string): { test: Expr; text: Text } => {
    if (!term) return { test: ZERO, text: [] };
    const bound = scalarOf(term, scope);
    const test = new Numbers(code, term.at).compare(operator, value, bound);
    return { test, text: say`\`${variable.name}\` is ${shown(value)}, and must be at ${word} ${shown(bound)}` };
  };
  const [low, high] = [side(variable.min, '<', 'least'), side(variable.max, '>', 'most')];
  const { among, name } = variable;
  const isListed = (option: number): Expr => core.eq(value.value, core.mul(constant(option), value.divisor));
  const unlisted = among ? core.not(core.anyOf(among.map(isListed))) : ZERO;
  const notAmong = say`\`${name}\` is ${shown(value)}, and must be one of ${among?.join(', ') ?? ''}`;
  return {
    test: core.anyOf([low.test, high.test, unlisted]),
    text: ifSo(low.test, low.text, ifSo(high.test, high.text, notAmong)),
  };
}

/** The nearest value that a variable's `min` and `max` allow. */
export function heldToBounds({ min, max }: Variable, value: Scalar, scope: Scope): Scalar {
  const { code, narrator } = scope.lowering;
  const hold = (held: Scalar, name: 'min' | 'max', bound: Term | undefined): Scalar =>
    bound ? new Numbers(code, bound.at).math(name, [held, narrator.accountFor(() => scalarOf(bound, scope))[0]]) : held;
  return hold(hold(value, 'min', max), 'max', min);
}

/** A stat that is fixed has been checked before the play. One that follows the play is held to its bounds here. */
function workOutStat(stat: Variable, scope: Scope): Value {
  const value = asType(evaluate(stat.default!, scope), stat.type);
  if (!stat.follows || !(stat.min ?? stat.max ?? stat.among) || isFirstEdition(stat.entry.at)) return value;
  const { code, narrator } = scope.lowering;
  const held = heldToBounds(stat, asScalar(value), scope);
  if (stat.among) {
    const [{ test, text }] = narrator.accountFor(() => outsideBounds(stat, held, scope));
    code.failIf(test, () => FAULTS.outOfBounds(text, stat.default!.at));
  }
  return held;
}

function readStat(stat: Variable, character: Character, { lowering, view }: Scope): Value {
  const fixed = character.fixedStats.get(stat);
  if (fixed) return fixed;
  let isLive = false;
  const watchful: View = {
    read: (...place) => {
      isLive = true;
      return view.read(...place);
    },
  };
  const { code, varying } = lowering;
  const { block, draws } = code;
  const lengthBefore = block.body.length;
  const value = workOutStat(stat, selfScope(lowering, character, watchful));
  if (isLive || value.kind !== 'scalar' || code.draws > draws) return value;
  if (isKnown(value) && block.body.length === lengthBefore) character.fixedStats.set(stat, value);
  else if (varying) character.fixedStats.set(stat, hoisted(block.body.splice(lengthBefore), value, code));
  return character.fixedStats.get(stat) ?? value;
}

/** The term `self.STAT`. */
export function ownStat(stat: Variable, { rules: { self } }: Lowering): Term {
  const { at } = stat.default ?? stat.entry;
  return stateTerm(nameTerm(self, at), stat, at);
}

/** What is left on a timer that belongs to something `present`. */
export function remaining(timer: Expr, present: Expr, at: Place, scope: Scope): Scalar {
  scope.lowering.code.failIf(core.and(present, core.eq(timer, ZERO)), () => FAULTS.noEnd(at));
  return scalar(core.max(core.sub(timer, constant(DUE)), ZERO));
}

function readSubject(term: TermOf<'state'>, subject: Subject, character: Character, scope: Scope): Value {
  const { view } = scope;
  if (subject.kind === 'list') return { kind: 'list', list: subject, owner: constant(character.index) };
  if (subject.kind === 'condition') {
    const state = character.conditions.get(subject)!;
    const { store, level } = state;
    if (term.aspect === 'max') return scalar(constant(scope.lowering.code.slots[level]!.most));
    const now = view.read(store, level);
    if (term.aspect === 'level') return scalar(now);
    const present = now.most === 1 ? now : core.lt(ZERO, now);
    if (term.aspect !== 'remaining') return scalar(present);
    return remaining(
      watchedTimer(state, (slot) => view.read(store, slot), scope.lowering.code),
      present,
      term.at,
      scope,
    );
  }
  if (subject.kind !== 'pool') return readStat(subject, character, scope);
  const value = (): Expr => {
    const { store, slot } = scope.lowering.poolOf(subject, character);
    return view.read(store, slot);
  };
  if (term.aspect === 'value') return scalar(value());
  const { min, max = constant(STORED.most) } = boundsOf(subject, character, scope);
  if (term.aspect !== 'missing') return scalar(term.aspect === 'min' ? min : max);
  return scalar(core.narrowed(core.sub(max, value()), { least: 0, most: Infinity }));
}

function subjectsByNumber(term: TermOf<'state'>, scope: Scope): [which: Expr, subjects: Map<number, Subject>] {
  if (!term.which) return [ONE, new Map([[1, term.subjects[0]!]])];
  const { layout } = scope.lowering;
  return [wholeOf(term.which, scope), new Map(term.subjects.map((each) => [layout.optionNumber(each.name), each]))];
}

/** Stops the play if a character turns out to be `nobody`. */
export function somebody(who: Expr, at: Place, { code, layout }: Lowering): Expr {
  if (who.most < layout.nobody) return who;
  const shared = code.share(who);
  const fault = FAULTS.nobody(at);
  if (layout.nobody === 0) throw new CannotLower(fault.code, fault.message.join(''), fault.hint, at);
  code.failIf(core.eq(shared, constant(layout.nobody)), () => fault);
  return core.min(shared, constant(layout.nobody - 1));
}

const isOfParty = ({ subjects: [subject] }: TermOf<'state'>): boolean => subject?.kind === 'pool' && !!subject.ofParty;

function ownerOf(term: TermOf<'state'>, scope: Scope): Expr {
  const { lowering } = scope;
  return isOfParty(term)
    ? constant(lowering.layout.party.index)
    : somebody(wholeOf(term.owner, scope), term.owner.at, lowering);
}

export function readState(term: TermOf<'state'>, scope: Scope): Value {
  const { code, layout } = scope.lowering;
  const owner = ownerOf(term, scope);
  if (owner.op === 'const' && !term.which)
    return readSubject(term, term.subjects[0]!, layout.cast[owner.value] ?? layout.party, scope);
  const [which, subjects] = subjectsByNumber(term, scope);
  return byCase(code, owner, term.at, (index) =>
    byCase(
      code,
      which,
      term.at,
      (number) => readSubject(term, subjects.get(number)!, layout.cast[index] ?? layout.party, scope),
      [...subjects.keys()],
    ),
  );
}

/** Works out what a statement aims at, and gives a way to write the statement for each thing that it may be. */
export function targetOf(
  term: TermOf<'state'>,
  scope: Scope,
): (emit: (subject: Subject, character: Character) => void) => void {
  const { code, layout } = scope.lowering;
  const owner = code.pin(ownerOf(term, scope));
  const [which, subjects] = subjectsByNumber(term, scope);
  const pinned = code.pin(which);
  return (emit) =>
    inEachCase(code, owner, (index) =>
      inEachCase(code, pinned, (number) => emit(subjects.get(number)!, layout.cast[index] ?? layout.party), [
        ...subjects.keys(),
      ]),
    );
}

export function isDoing({ action, who, at }: TermOf<'doing'>, scope: Scope): Value {
  const { code, layout } = scope.lowering;
  return byCase(code, somebody(wholeOf(who, scope), who.at, scope.lowering), at, (index) => {
    const { store, slot } = layout.cast[index]!.doing.get(action)!;
    return scalar(core.lt(ZERO, scope.view.read(store, slot)));
  });
}
