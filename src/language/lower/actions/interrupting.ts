import { headingOf } from '../../../../grammar/phrases.ts';
import * as core from '../../../core/expressions.ts';
import { ONE, ZERO } from '../../../core/expressions.ts';
import type { Expr } from '../../../core/program.ts';
import type { StepOf } from '../../check/model/rules.ts';
import { inEachCase } from '../emit/junction.ts';
import type { Lowering, Scope } from '../scope.ts';
import { somebody } from '../state/state.ts';
import { steering } from '../trace/accounts.ts';
import { say } from '../trace/text.ts';
import type { Call } from './call.ts';

// `interrupt` marks a character's part in an action, which then ends as if a `while` had failed.

export function orderInterruption({ action, who, at }: StepOf<'interrupt'>, scope: Scope): void {
  const { code, layout, narrator } = scope.lowering;
  inEachCase(code, somebody(steering(who, scope), who.at, scope.lowering), (index) => {
    const character = layout.cast[index];
    if (!character) return;
    const { slot, interrupted } = character.doing.get(action)!;
    code.when(core.lt(ZERO, code.read(slot)), () => {
      code.set(interrupted, ONE);
      narrator.note(
        scope.inScenario ? 'statement' : 'value',
        at,
        () => say`${headingOf(action.entry)} is cut short for ${character.name}`,
      );
    });
  });
}

export function isCutShort({ action, roles }: Call, { code, layout }: Lowering): Expr {
  if (!action.takes || !layout.changes(action.entry)) return ZERO;
  const marks = layout.cast.map(({ doing }) => code.read(doing.get(action)!.interrupted));
  const members = roles.flatMap((role) => role.members).filter(({ present }) => present.most > 0);
  return core.anyOf(members.map(({ who, present }) => core.and(present, core.optionAt(who, marks))));
}
