import { titleOf } from '../../../../grammar/phrases.ts';
import type { Place } from '../../../../grammar/source.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ONE, ZERO } from '../../../core/expressions.ts';
import type { Expr, Text } from '../../../core/program.ts';
import type { Condition, StepOf } from '../../check/model/rules.ts';
import { Numbers } from '../emit/numbers.ts';
import type { Scope } from '../scope.ts';
import { figure, ifSo, NUMBER, say } from '../trace/text.ts';
import { amountOf, inBrackets, noteChange } from './amounts.ts';
import { addApplication, moveApplications, showLasting } from './applications.ts';
import { type Character, type ConditionState, DUE } from './layout.ts';
import { targetOf } from './state.ts';

/** Makes a change to a condition's level or its applications, and tells of it. */
export function changeCondition(
  condition: Condition,
  character: Character,
  { at, remarks = [] }: { readonly at: Place; readonly remarks?: Text },
  scope: Scope,
  change: (state: ConditionState) => void,
): void {
  const { code, layout, narrator } = scope.lowering;
  const state = character.conditions.get(condition)!;
  const after = code.read(state.level);
  const before = narrator.explains ? code.pin(after) : after;
  change(state);
  if (narrator.explains) {
    const title = titleOf(condition.entry);
    const levels = condition.levels ? say` at level ${figure(after, NUMBER, 'last')}` : [];
    const stepped = say`${character.name}'s ${title} goes from level ${figure(before, NUMBER, 'first')} to ${figure(after, NUMBER, 'last')}`;
    const stays = ifSo(core.eq(before, after), say`${character.name} keeps the condition ${title}${levels}`, stepped);
    const present = ifSo(core.eq(before, ZERO), say`${character.name} gains the condition ${title}${levels}`, stays);
    const text = ifSo(core.eq(after, ZERO), say`${character.name} loses the condition ${title}`, present);
    code.when(core.lt(ZERO, core.add(before, after)), () => noteChange(at, scope, () => [...text, ...remarks]));
  }
  layout.changed(state.store);
}

export function setLevel(
  condition: Condition,
  character: Character,
  change: { readonly level: Expr; readonly at: Place; readonly remarks?: Text },
  scope: Scope,
): void {
  const { code } = scope.lowering;
  const level = code.pin(core.narrowed(change.level, code.slots[character.conditions.get(condition)!.level]!));
  // What the remarks read must be as it was.
  const remarks = change.remarks && code.pinText(change.remarks);
  changeCondition(condition, character, { at: change.at, remarks }, scope, (state) =>
    moveApplications(state, level, code),
  );
}

export function applyCondition(step: StepOf<'apply' | 'remove'>, scope: Scope): void {
  const { code } = scope.lowering;
  const forTarget = targetOf(step.target, scope);
  if (step.kind === 'remove') {
    forTarget((subject, character) => setLevel(subject as Condition, character, { level: ZERO, at: step.at }, scope));
    return;
  }
  const level = step.level && amountOf(step.level, scope);
  const duration = step.duration && amountOf(step.duration, scope);
  const seconds = duration && new Numbers(code, step.duration!.at).span(duration.value);
  const workings = code.pinText(inBrackets(level?.working, duration?.working));
  const takesHold = core.and(core.lt(ZERO, level?.value ?? ONE), core.lt(ZERO, seconds ?? ONE));
  forTarget((subject, character) => {
    const state = character.conditions.get(subject as Condition)!;
    const lasting = showLasting(state, code, (time) => say` for ${time}`);
    const remarks = [...ifSo(lasting.test, lasting.text), ...workings];
    const application = {
      level: core.min(level?.value ?? ONE, constant(code.slots[state.level]!.most)),
      timer: seconds && core.add(seconds, constant(DUE)),
      at: step.at,
    };
    code.when(takesHold, () =>
      changeCondition(subject as Condition, character, { at: step.at, remarks }, scope, () =>
        addApplication(state, application, code),
      ),
    );
  });
}
