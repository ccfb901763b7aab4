import { isFirstEdition } from '../../../../grammar/edition.ts';
import { spaced } from '../../../../grammar/phrases.ts';
import { SECONDS_IN } from '../../../../grammar/time.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ONE, ZERO } from '../../../core/expressions.ts';
import type { Expr, Text } from '../../../core/program.ts';
import type { Step, StepOf, Steps } from '../../check/model/rules.ts';
import { HeldRoll } from '../emit/held-roll.ts';
import { Numbers, STORED } from '../emit/numbers.ts';
import { asGroup, asScalar, asType, type ListEntry, type Rolled, scalar, type Value } from '../emit/values.ts';
import { forEachNumber } from '../expressions/ranges.ts';
import { evaluate, inner, type Scope, seenThrough } from '../scope.ts';
import { amountOf, type Change, inBrackets } from '../state/amounts.ts';
import { changeName, changeState, replaceDice } from '../state/changes.ts';
import { applyCondition } from '../state/conditions.ts';
import { isAmongThem, keep } from '../state/entries.ts';
import { addEntry, changeField, forEachEntry, removeEntry } from '../state/lists.ts';
import { liveView, type Store } from '../state/views.ts';
import { after, setGoing, together } from '../time/activities.ts';
import { accountOf, steering } from '../trace/accounts.ts';
import { label } from '../trace/labels.ts';
import { asWritten, DURATION, figure, ifSo, NUMBER, say } from '../trace/text.ts';
import { isSelfEvident } from '../trace/working.ts';
import { act } from './actions.ts';
import { reasonsAgainst } from './asking.ts';
import { expectRefusal, expectThat } from './expectations.ts';
import { orderInterruption } from './interrupting.ts';
import { anyHolds, noteReasons } from './reasons.ts';
import { goesOn, loopUnlessStopped, stop, stoppable } from './stopping.ts';

// Statements, in a scenario or in a rule.

/** Names from `let` are added to `scope`. */
export function perform(steps: Steps, outer: Scope): void {
  const scope = stoppable(steps, outer);
  for (const [place, step] of steps.entries()) {
    lowerStep(step, scope);
    if (scope.inScenario) scope.lowering.clock.catchUp(step, scope);
    const going = goesOn([step], scope);
    if (going === ONE) continue;
    scope.lowering.code.when(going, () => perform(steps.slice(place + 1), scope));
    return;
  }
}

const block = (steps: Steps, scope: Scope): void => perform(steps, inner(scope));

function lowerStep(step: Step, scope: Scope): void {
  const { code, narrator } = scope.lowering;
  // A rule's triggers wait until all its steps are done.
  const change = (emit: () => void): void => (scope.inScenario ? scope.lowering.settling(emit) : emit());
  const arm = (steps: Steps) => (): void => {
    if (steps[0]) narrator.reach(steps[0].at);
    block(steps, scope);
  };
  switch (step.kind) {
    case 'named':
      narrator.reach(step.at);
      block(step.body, scope);
      break;
    case 'raise':
    case 'lower':
    case 'set':
      change(() => changeTarget(step, scope));
      break;
    case 'apply':
    case 'remove':
      change(() => applyCondition(step, scope));
      break;
    case 'add':
      change(() => addEntry(step, scope));
      break;
    case 'remove-entry':
      change(() => removeEntry(evaluate(step.entry, scope) as ListEntry, 'is removed', step.at, scope));
      break;
    case 'let':
      nameValue(step, scope);
      break;
    case 'act':
      act(step, scope);
      break;
    case 'if':
      code.when(steering(step.test, scope), arm(step.yes), arm(step.no));
      break;
    case 'repeat':
      repeat(step, scope);
      break;
    case 'for':
      forEach(step, scope);
      break;
    case 'together':
      if (scope.together) perform(step.body, scope);
      else together(scope, (within) => perform(step.body, within));
      break;
    case 'after': {
      const delay = new Numbers(code, step.delay.at).span(steering(step.delay, scope));
      after(delay, scope, (later) => block(step.body, later));
      break;
    }
    case 'choose':
      scope.lowering.decider.choose(step, scope);
      break;
    case 'interrupt':
      orderInterruption(step, scope);
      break;
    case 'stop':
      stop(step, scope);
      break;
    // Its `choose` takes it.
    case 'option':
      break;
    case 'decide':
      scope.lowering.decider.decide(step, scope);
      break;
    case 'wait':
      waitFor(step, scope);
      break;
    case 'wait-until':
      waitUntil(step, scope);
      break;
    case 'dice':
      code.emit({ op: 'queue', faces: step.faces }, opensPlay(step, scope) ? code.opening : undefined);
      break;
    case 'expect':
      expectThat(step, scope);
      break;
    case 'expect-refused':
      expectRefusal(step, scope);
      break;
    default:
      step satisfies never;
  }
}

function repeat(step: StepOf<'repeat'>, scope: Scope): void {
  const { how, control, body } = step;
  const { code } = scope.lowering;
  if (how !== 'times') {
    const test = (): Expr => (how === 'while' ? steering(control, scope) : core.not(steering(control, scope)));
    loopUnlessStopped(step, scope, test, () => block(body, scope));
    return;
  }
  const times = core.max(steering(control, scope), ZERO);
  const left = code.slot(
    { least: 0, most: times.most },
    { label: `passes left of "repeat ${asWritten(control.at)} times"`, format: NUMBER },
  );
  code.set(left, times);
  const pass = (): void => {
    code.setWithin(left, core.sub(code.read(left), ONE));
    block(body, scope);
  };
  loopUnlessStopped(step, scope, () => core.lt(ZERO, code.read(left)), pass);
}

function forEach({ over: { variable, source, where }, body }: StepOf<'for'>, scope: Scope): void {
  const { lowering } = scope;
  const visit = (member: Value): void => {
    const own = inner(scope, [[variable, member]]);
    lowering.code.when(goesOn(body, scope), () =>
      lowering.code.when(where ? steering(where, own) : ONE, () => perform(body, own)),
    );
  };
  if (source.kind === 'range' || source.kind === 'faces') {
    forEachNumber(source, scope, (number) => visit(scalar(number)));
    return;
  }
  const collection = keep(evaluate(source, scope), lowering);
  if (collection.kind === 'list') {
    forEachEntry(collection, source.at, scope, (entry) =>
      lowering.code.when(isAmongThem(collection, entry.index), () => visit(entry)),
    );
  } else
    for (const { who, present } of asGroup(collection).members) lowering.code.when(present, () => visit(scalar(who)));
}

function waitUntil(step: StepOf<'wait-until'>, scope: Scope): void {
  const { code, layout, narrator } = scope.lowering;
  const { moment } = step;
  if (moment !== 'next day' && moment.type.kind === 'yes/no') {
    narrator.note('clock', step.at, () => say`Wait until ${asWritten(moment.at)}`);
    const awaits = new Set<Store>();
    const watchful = seenThrough(
      liveView(code, (store) => awaits.add(store)),
      scope,
    );
    setGoing(scope, undefined, (running) => ({
      isToMoment: isFirstEdition(step.at),
      awaits,
      watch: code.procedure(() => code.when(steering(moment, watchful), () => code.set(running, ZERO))),
    }));
    return;
  }
  const day = constant(SECONDS_IN.day);
  const afterDayStarts =
    moment === 'next day' ? ZERO : core.sub(steering(moment, scope), constant(layout.calendar.dayStarts));
  const ahead = code.pin(core.mod(core.add(code.read(layout.untilNewDay), afterDayStarts), day));
  const isDayAway = core.and(core.eq(ahead, ZERO), core.not(code.read(scope.lowering.clock.actionJustEnded)));
  const seconds = code.pin(core.select(isDayAway, day, ahead));
  const then = moment === 'next day' ? 'the next day' : asWritten(moment.at).replaceAll('"', '');
  wait(seconds, step, scope, () =>
    ifSo(core.lt(ZERO, seconds), say`Wait ${figure(seconds, DURATION)}, until ${then}`, say`It is already ${then}`),
  );
}

/** Triggers may roll before the first statement, so the `dice` lines that open a play come before those. */
function opensPlay(step: Step, { lowering }: Scope): boolean {
  return lowering.layout.scenario.play.find((each) => each === step || each.kind !== 'dice') === step;
}

function wait(seconds: Expr, { kind, at }: Step, scope: Scope, text: () => Text): void {
  scope.lowering.narrator.note('clock', at, text, true);
  setGoing(scope, seconds, () => ({ isToMoment: kind === 'wait-until' || isFirstEdition(at) }));
}

function waitFor(step: StepOf<'wait'>, scope: Scope): void {
  const { duration } = step;
  const { value, working } = amountOf(duration, scope);
  const seconds = new Numbers(scope.lowering.code, duration.at).span(value);
  // At a live table, a written number of seconds may stand for any.
  const written = value.op === 'const' ? asWritten(duration.at) : say`${figure(seconds)} seconds`;
  const length = isSelfEvident(duration) ? written : figure(seconds, DURATION);
  wait(seconds, step, scope, () => say`Wait ${length}${inBrackets(working)}`);
}

function changeTarget(step: Change, scope: Scope): void {
  const { target } = step;
  if (target.kind === 'state') changeState(step, target, scope);
  else if (target.kind === 'field') changeField(step, target, scope);
  else if (target.type.kind === 'roll') replaceDice(step, target, scope);
  else changeName(step, target, scope);
}

function nameValue({ local, value: term, at }: StepOf<'let'>, scope: Scope): void {
  const { lowering } = scope;
  const { code, layout, narrator } = lowering;
  const reasons = term.kind === 'can' ? reasonsAgainst(term.invocation, scope) : undefined;
  const work = (): Value => (reasons ? scalar(core.not(anyHolds(reasons))) : evaluate(term, scope));
  const [worked, account] = narrator.accountFor(() => (reasons ? narrator.recording(term, work, asScalar) : work()));
  let value = asType(worked, local.type);
  narrator.note(
    scope.inScenario ? 'statement' : 'value',
    at,
    () => say`${spaced(local.name)}: ${accountOf(account, lowering)}`,
  );
  if (reasons) narrator.beneath(() => noteReasons(reasons, lowering));
  const dice = local.changed && value.kind === 'roll' ? new HeldRoll(code, at) : undefined;
  if (dice) {
    dice.put(value as Rolled);
    value = dice.dice;
  } else if (local.changed) {
    const numbers = new Numbers(code, term.at);
    const start = local.type.kind === 'duration' ? numbers.wholeSeconds(asScalar(value)) : asScalar(value);
    const slot = code.slot(layout.rangeOf(local.type), { label: local.name, format: layout.formatOf(local.type) });
    const divisor = code.slot({ least: 1, most: local.type.kind === 'fraction' ? STORED.most : 1 });
    code.set(slot, numbers.storable(start.value));
    code.set(divisor, numbers.storable(start.divisor));
    value = scalar(code.read(slot), code.read(divisor));
  } else value = keep(value, lowering);
  label(value, local, lowering);
  scope.names.set(local, dice ? () => dice.now() : value);
  for (const twin of Object.values(local.twins ?? {}))
    nameValue({ kind: 'let', local: twin, value: twin.is!, at }, scope);
}
