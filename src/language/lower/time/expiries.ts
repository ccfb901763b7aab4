import { titleOf } from '../../../../grammar/phrases.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ONE, ZERO } from '../../../core/expressions.ts';
import type { Expr } from '../../../core/program.ts';
import type { Condition, List } from '../../check/model/rules.ts';
import type { Builder } from '../emit/builder.ts';
import type { ListEntry } from '../emit/values.ts';
import type { Lowering } from '../scope.ts';
import { dropDueApplications, lastTimer, moveApplications, timersOf } from '../state/applications.ts';
import { GONE } from '../state/entries.ts';
import { type Character, DUE } from '../state/layout.ts';
import { forEachEntry, removeEntry } from '../state/lists.ts';
import { selfScope } from '../state/state.ts';
import { liveView } from '../state/views.ts';
import { figure, say } from '../trace/text.ts';
import type { Triggers } from './triggers.ts';

export function whenDue(code: Builder, timer: Expr, emit: () => void): void {
  code.when(core.eq(timer, constant(DUE)), emit);
}

export function expireCondition(
  condition: Condition,
  character: Character,
  triggers: Triggers,
  lowering: Lowering,
): void {
  const { code, layout, narrator } = lowering;
  const state = character.conditions.get(condition)!;
  const { at } = condition.entry;
  const whose = `${character.name}'s ${titleOf(condition.entry)}`;
  const runOut = (): void => {
    narrator.note('clock', at, () => say`${whose} runs out`);
    narrator.beneath(() =>
      triggers.settling(() => {
        moveApplications(state, ZERO, code);
        layout.changed(state.store);
        for (const trigger of triggers.expiring(condition)) triggers.fireFor(trigger, character);
      }),
    );
  };
  const weaken = (): void => {
    const level = code.read(state.level);
    const before = code.pin(level);
    dropDueApplications(state, code);
    narrator.note('clock', at, () => say`${whose} wears down from level ${figure(before)} to ${figure(level)}`);
    narrator.beneath(() => triggers.settling(() => layout.changed(state.store)));
  };
  const isDue = (timer: Expr): Expr => core.eq(timer, constant(DUE));
  const isLast = state.applications.length > 1 ? isDue(lastTimer(state, (slot) => code.read(slot))) : ONE;
  code.when(core.anyOf(timersOf(state).map((timer) => isDue(code.read(timer)))), () =>
    code.when(isLast, runOut, weaken),
  );
}

export function expireEntries(list: List, character: Character, triggers: Triggers, lowering: Lowering): void {
  const { code, narrator } = lowering;
  const { timers, most } = character.lists.get(list)!;
  if (timers === undefined) return;
  const scope = selfScope(lowering, character, liveView(code));
  const { at } = list.entry;
  forEachEntry({ kind: 'list', list, owner: constant(character.index) }, at, scope, (entry) =>
    whenDue(code, core.indexed(timers, most, core.max(entry.index, ZERO), code.slots[timers]!), () => {
      narrator.note('clock', at, () => say`Time is up for one of ${character.name}'s ${titleOf(list.entry)}`);
      const beforeRemoval = code.placeholder();
      const lastSeen: ListEntry['lastSeen'] = (read) => {
        const [body, value] = code.captureAnswer(() => code.pin(read(core.max(entry.index, ZERO))));
        beforeRemoval.push(...body);
        return value;
      };
      const gone: ListEntry = { kind: 'entry', list, owner: entry.owner, index: GONE, lastSeen };
      narrator.beneath(() =>
        triggers.settling(() => {
          removeEntry(entry, 'is gone', at, scope);
          for (const trigger of triggers.expiring(list)) {
            const name = trigger.event.kind === 'expires' ? trigger.event.entry : undefined;
            triggers.fireFor(trigger, character, name && [[name, gone]]);
          }
        }),
      );
    }),
  );
}
