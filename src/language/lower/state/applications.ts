import type { Place } from '../../../../grammar/source.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ONE, ZERO } from '../../../core/expressions.ts';
import type { Expr, Slot, Text } from '../../../core/program.ts';
import type { Builder } from '../emit/builder.ts';
import { FAULTS } from '../emit/faults.ts';
import { STORED } from '../emit/numbers.ts';
import { DURATION, figure, ifSo, say } from '../trace/text.ts';
import { type Application, type ConditionState, DUE } from './layout.ts';

// A condition may be applied again while it runs. Each application keeps its own level and its own end, and the
// condition's level is the highest of them. One that is neither stronger nor longer than another is not kept.

type Read = (slot: Slot) => Expr;

const ENDLESS = constant(STORED.most + 1);

/** A timer in a form that can be ranked: 0 for an application that is not there, and above all others for no end. */
const endOf = ({ level, timer }: Application, read: Read): Expr =>
  core.select(core.and(core.lt(ZERO, read(level)), core.eq(read(timer), ZERO)), ENDLESS, read(timer));

const timerFor = (end: Expr): Expr =>
  core.narrowed(core.select(core.eq(end, ENDLESS), ZERO, end), { least: 0, most: STORED.most });

const highest = (amounts: readonly Expr[]): Expr => core.joined('max', amounts, ZERO);

export const timersOf = ({ applications }: ConditionState): Slot[] => applications.map(({ timer }) => timer);

/** The timer of the application that ends last, which is idle if that one has no end. */
export function lastTimer({ applications }: ConditionState, read: Read): Expr {
  if (applications.length === 1) return read(applications[0]!.timer);
  return timerFor(highest(applications.map((each) => endOf(each, read))));
}

/** The same, for a rule that reads or changes the time that is left. */
export function watchedTimer(state: ConditionState, read: Read, { slots }: Builder): Expr {
  for (const timer of timersOf(state)) slots[timer] = { ...slots[timer]!, isCountdown: false };
  return lastTimer(state, read);
}

function drop({ level, timer }: Application, code: Builder): void {
  for (const slot of [level, timer]) code.set(slot, ZERO);
}

function updateLevel({ level, applications }: ConditionState, code: Builder): void {
  if (applications.length > 1) code.set(level, highest(applications.map((each) => code.read(each.level))));
}

/** Adds an application, whose `timer` is absent if it has no end. */
export function addApplication(
  state: ConditionState,
  { level, timer, at }: { readonly level: Expr; readonly timer?: Expr; readonly at: Place },
  code: Builder,
): void {
  const read: Read = (slot) => code.read(slot);
  const { applications } = state;
  const end = timer ?? ENDLESS;
  if (applications.length <= 1) {
    for (const only of applications) code.set(only.timer, timerFor(core.max(endOf(only, read), end)));
    code.setWithin(state.level, core.max(read(state.level), level));
    return;
  }
  const covers = (each: Application): Expr =>
    core.and(core.le(level, read(each.level)), core.le(end, endOf(each, read)));
  const isCovered = (each: Application): Expr =>
    core.and(core.le(read(each.level), level), core.le(endOf(each, read), end));
  const placeFrom = (index: number): void => {
    const place = applications[index]!;
    const fill = (): void => {
      code.setWithin(place.level, level);
      code.set(place.timer, timer ?? ZERO);
    };
    const isFree = core.eq(read(place.level), ZERO);
    if (index + 1 < applications.length) code.when(isFree, fill, () => placeFrom(index + 1));
    // No two have one level, so with a place for each level the last is free.
    else if (applications.length === code.slots[state.level]!.most) fill();
    else code.when(isFree, fill, () => code.failIf(ONE, () => FAULTS.tooManyApplications(at)));
  };
  code.when(core.not(core.anyOf(applications.map(covers))), () => {
    for (const each of applications) code.when(isCovered(each), () => drop(each, code));
    placeFrom(0);
    updateLevel(state, code);
  });
}

/** Puts the condition at a level, by moving every application as far as the strongest moves. */
export function moveApplications(state: ConditionState, level: Expr, code: Builder): void {
  const before = code.read(state.level);
  for (const [index, each] of state.applications.entries()) {
    const own = code.read(each.level);
    // An absent condition gains an application with no end.
    const moves = core.or(core.lt(ZERO, own), index === 0 ? core.eq(before, ZERO) : ZERO);
    const moved = core.select(moves, core.max(core.add(own, core.sub(level, before)), ZERO), ZERO);
    const after = each.level === state.level || core.isConstant(level, 0) ? level : code.pin(moved);
    code.set(each.timer, core.select(core.eq(after, ZERO), ZERO, code.read(each.timer)));
    if (each.level !== state.level) code.setWithin(each.level, after);
  }
  code.set(state.level, level);
}

/** Gives the last to end a new timer, which the others may not outlast. An idle one changes nothing. */
export function retimeApplications({ applications }: ConditionState, timer: Expr, code: Builder): void {
  const read: Read = (slot) => code.read(slot);
  const [wanted, last] = [code.pin(timer), code.pin(highest(applications.map((each) => endOf(each, read))))];
  code.when(core.lt(ZERO, wanted), () => {
    for (const each of applications) {
      const end = endOf(each, read);
      code.setWithin(each.timer, core.select(core.eq(end, last), wanted, core.min(end, wanted)));
    }
  });
}

export function dropDueApplications(state: ConditionState, code: Builder): void {
  for (const each of state.applications)
    code.when(core.eq(code.read(each.timer), constant(DUE)), () => drop(each, code));
  updateLevel(state, code);
}

/** Lets time pass for a condition that nothing waits for, so that what ends on the way just goes. */
export function runDownUnawaited(state: ConditionState, seconds: Expr, code: Builder): void {
  for (const { level, timer } of state.applications) {
    const isOn = core.lt(ZERO, code.read(timer));
    code.when(isOn, () => {
      code.set(timer, core.max(core.sub(code.read(timer), seconds), ZERO));
      code.set(level, core.select(isOn, code.read(level), ZERO));
      updateLevel(state, code);
    });
  }
}

/** How long the condition stays at its level, in the words that `told` gives, and what it does then. */
export function showLasting(
  state: ConditionState,
  code: Builder,
  told: (time: Text) => Text,
): { test: Expr; text: Text } {
  const read: Read = (slot) => code.read(slot);
  const last = lastTimer(state, read);
  const atTop = ({ level, timer }: Application): Expr =>
    level === state.level ? read(timer) : core.select(core.eq(read(level), read(state.level)), read(timer), ZERO);
  const top = highest(state.applications.map(atTop));
  const more = ifSo(core.eq(last, ZERO), ['with no end'], say`for ${figure(core.sub(last, top), DURATION)} more`);
  const then = ifSo(state.applications.length > 1 ? core.ne(top, last) : ZERO, say`, then at a lower level ${more}`);
  return { test: core.lt(ZERO, top), text: [...told(figure(core.sub(top, constant(DUE)), DURATION)), ...then] };
}
