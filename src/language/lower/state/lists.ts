import { titleOf } from '../../../../grammar/phrases.ts';
import type { Place } from '../../../../grammar/source.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ONE, ZERO } from '../../../core/expressions.ts';
import type { Expr, Slot, Text } from '../../../core/program.ts';
import type { List, StepOf, TermOf, Variable } from '../../check/model/rules.ts';
import { forgetEntryUses } from '../actions/limits.ts';
import { FAULTS } from '../emit/faults.ts';
import { inEachCase } from '../emit/junction.ts';
import { Numbers } from '../emit/numbers.ts';
import { type ListEntry, type OwnedList, scalar } from '../emit/values.ts';
import { evaluate, type Lowering, type Scope, wholeOf } from '../scope.ts';
import { DURATION, figure, joinTexts, say } from '../trace/text.ts';
import { amountOf, type Change, inBrackets, moved, noteChange, retimed } from './amounts.ts';
import { GONE, indexOf, keep, lengthOf, longest, newTracker, track } from './entries.ts';
import { type Character, DUE, type ListState } from './layout.ts';
import { outsideBounds, selfScope, somebody } from './state.ts';

// The statements that change a list, or run over one.

function cell(first: Slot, { most }: ListState, index: Expr, { code }: Lowering): Expr {
  return core.indexed(first, most, index, code.slots[first]!);
}

function setCell(first: Slot, { most }: ListState, index: Expr, value: Expr, { code }: Lowering): void {
  code.emit({
    op: 'set-indexed',
    first,
    length: most,
    index: core.narrowed(index, { least: 0, most: most - 1 }),
    value,
  });
}

/** The fields of an entry, as in `size 5, treated no`. */
export function showFields(state: ListState, index: Expr, lowering: Lowering): Text {
  const fields = [...state.fields].map(
    ([field, first]) =>
      say`${titleOf(field.entry)} ${figure(cell(first, state, index, lowering), lowering.layout.formatOf(field.type))}`,
  );
  return joinTexts(fields, ', ');
}

function showEntry(list: List, character: Character, index: Expr): Text {
  return say`${character.name}'s ${titleOf(list.entry)} #${figure(core.add(index, ONE))}`;
}

export function addEntry(step: StepOf<'add'>, scope: Scope): void {
  const { lowering } = scope;
  const { code, layout } = lowering;
  const { list } = step;
  const owner = code.pin(somebody(wholeOf(step.owner, scope), step.owner.at, lowering));
  const given = new Map([...step.fields].map(([field, term]) => [field, amountOf(term, scope)]));
  const duration = step.duration && amountOf(step.duration, scope);
  const seconds = duration && new Numbers(code, step.duration!.at).span(duration.value);
  inEachCase(code, owner, (who) =>
    code.when(core.lt(ZERO, seconds ?? ONE), () => {
      const character = layout.cast[who]!;
      const state = character.lists.get(list)!;
      const own = selfScope(lowering, character, scope.view);
      const index = code.pin(code.read(state.length));
      code.failIf(core.le(constant(state.most), index), () =>
        FAULTS.listFull(character.name, list.name, state.most, step.at),
      );
      const amounts = [...state.fields].map(([field, first]) => {
        const amount = given.get(field) ?? amountOf(field.default!, own);
        const { test, text } = outsideBounds(field, amount, own);
        code.failIf(test, () => FAULTS.outOfBounds(text, step.at));
        return { first, value: new Numbers(code, step.at).storable(amount.value), working: amount.working };
      });
      for (const { first, value } of amounts) setCell(first, state, index, value, lowering);
      if (seconds) setCell(state.timers!, state, index, core.add(seconds, constant(DUE)), lowering);
      noteChange(step.at, scope, () => {
        const fields = state.fields.size > 0 ? say`: ${showFields(state, index, lowering)}` : [];
        const lasting = seconds ? say`, for ${figure(seconds, DURATION)}` : [];
        const workings = [...amounts, duration].map((each) => each?.working);
        return say`${showEntry(list, character, index)} is added${fields}${lasting}${inBrackets(...workings)}`;
      });
      code.setWithin(state.length, core.add(index, ONE));
      layout.changed(state.store);
    }),
  );
}

function writeRemover(list: List, character: Character, lowering: Lowering): void {
  const { code, layout } = lowering;
  const state = character.lists.get(list)!;
  const { leaving, adjusters } = layout.orders.get(list)!;
  const gap = code.read(leaving);
  const closeGap = (first: Slot, last: Expr): void => {
    for (let index = 0; index < state.most; index++) {
      const next = index + 1 < state.most ? code.read(first + index + 1) : last;
      code.set(first + index, core.select(core.le(gap, constant(index)), next, code.read(first + index)));
    }
  };
  for (const first of [...state.fields.values(), state.timers, state.ages?.first]) {
    if (first !== undefined) code.reusing(`close ${first}`, () => closeGap(first, ZERO));
  }
  if (state.tags !== undefined) {
    const tag = code.pin(cell(state.tags, state, gap, lowering));
    forgetEntryUses(list, character.index, tag, lowering);
    closeGap(state.tags, tag);
  }
  code.set(state.length, core.max(core.sub(code.read(state.length), ONE), ZERO));
  for (const adjust of adjusters) adjust(character.index);
}

export function removeEntry(entry: ListEntry, how: string, at: Place, scope: Scope): void {
  const { lowering } = scope;
  const { code, layout } = lowering;
  const index = code.pin(indexOf(entry, at, scope));
  const order = layout.orders.get(entry.list)!;
  inEachCase(code, entry.owner, (who) => {
    const character = layout.cast[who]!;
    const state = character.lists.get(entry.list)!;
    noteChange(at, scope, () => {
      const fields = state.fields.size > 0 ? say` (${showFields(state, index, lowering)})` : [];
      return say`${showEntry(entry.list, character, index)}${fields} ${how}`;
    });
    state.remover ??= code.lateProcedure(() => writeRemover(entry.list, character, lowering));
    code.set(order.leaving, index);
    code.callChanging(state.remover);
    layout.changed(state.store);
  });
}

export function changeField(step: Change, target: TermOf<'field'>, scope: Scope): void {
  const { lowering } = scope;
  const { code, layout } = lowering;
  const field = target.field as Variable;
  const entry = evaluate(target.entry, scope) as ListEntry;
  const index = code.pin(indexOf(entry, target.at, scope));
  const amount = amountOf(step.amount, scope);
  inEachCase(code, entry.owner, (who) => {
    const character = layout.cast[who]!;
    const state = character.lists.get(entry.list)!;
    if (target.field === 'remaining') {
      const timer = cell(state.timers!, state, index, lowering);
      const after = retimed(step, timer, amount, showEntry(entry.list, character, index), scope);
      setCell(state.timers!, state, index, after, lowering);
      layout.changed(state.store);
      return;
    }
    const first = state.fields.get(field)!;
    const own = selfScope(lowering, character, scope.view);
    const before = code.pin(cell(first, state, index, lowering));
    const floor = step.kind === 'lower' ? core.min(before, ZERO) : undefined;
    const bounds = { min: field.min ? wholeOf(field.min, own) : floor, max: field.max && wholeOf(field.max, own) };
    const { after } = moved(step, before, amount.value, bounds, lowering);
    if (field.among) {
      const { test, text } = outsideBounds(field, scalar(after), own);
      code.failIf(test, () => FAULTS.outOfBounds(text, step.at));
    }
    noteChange(step.at, scope, () => {
      const format = layout.formatOf(field.type);
      const change = say`${figure(before, format, 'first')} → ${figure(after, format, 'last')}`;
      return say`${showEntry(entry.list, character, index)}: ${titleOf(field.entry)} ${change}${inBrackets(amount.working)}`;
    });
    setCell(first, state, index, after, lowering);
    layout.changed(state.store);
  });
}

/** Runs over the entries that are there at the start, leaving out any that is removed before its turn. */
export function forEachEntry(list: OwnedList, at: Place, scope: Scope, emit: (entry: ListEntry) => void): void {
  const { lowering } = scope;
  const { code } = lowering;
  const owner = code.pin(list.owner);
  if (scope.together) {
    // Each entry's action needs slots of its own while they all run, so the loop is written out.
    const length = code.share(lengthOf(list, at, scope));
    const entries = Array.from({ length: length.most }, (_, place) => {
      const index = core.select(core.lt(constant(place), length), constant(place), GONE);
      return keep({ kind: 'entry', list: list.list, owner, index }, lowering) as ListEntry;
    });
    for (const entry of entries) code.when(core.le(ZERO, entry.index), () => emit(entry));
    return;
  }
  const places = { least: 0, most: longest(list.list, lowering) };
  const [next, end] = [code.slot(places), code.slot(places)];
  for (const slot of [next, end]) track(slot, list.list, owner, 'boundary', lowering);
  const tracker = newTracker(list.list, owner, lowering);
  code.set(next, ZERO);
  code.set(end, lengthOf(list, at, scope));
  code.loop(
    () => core.lt(code.read(next), code.read(end)),
    () => {
      code.setWithin(tracker, code.read(next));
      code.setWithin(next, core.add(code.read(next), ONE));
      emit({ kind: 'entry', list: list.list, owner, index: code.read(tracker), tracker });
    },
  );
}
