import { memoised } from '../../../../grammar/maps.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ONE, YES_OR_NO, ZERO } from '../../../core/expressions.ts';
import type { Expr } from '../../../core/program.ts';
import type { Step, StepOf, Steps } from '../../check/model/rules.ts';
import { everyStep } from '../../check/model/walk.ts';
import { type Scope, scopeWith } from '../scope.ts';

// The core cannot jump, so a `stop` fills a slot, and all that it skips is put under a test of that slot.

const LEAVES = { loop: 1, rule: 2 } as const;

const stopsIn = memoised((steps: Steps): StepOf<'stop'>[] =>
  [...everyStep(steps)].filter((step) => step.kind === 'stop'),
);

/** Whether a `stop` in this step may skip what comes after it. */
export function mayLeave(step: Step): boolean {
  if (step.kind === 'repeat') return stopsIn(step.body).some(({ leaves }) => leaves === 'rule');
  if (step.kind === 'if') return [...step.yes, ...step.no].some(mayLeave);
  return 'body' in step ? step.body.some(mayLeave) : step.kind === 'stop';
}

/** The same scope, with a slot for these steps to stop by if they need one. */
export function stoppable(steps: Steps, scope: Scope): Scope {
  if (scope.leaving !== undefined || stopsIn(steps).length === 0) return scope;
  const { code } = scope.lowering;
  const leaving = code.slot({ least: 0, most: LEAVES.rule });
  code.clear(leaving);
  return scopeWith(scope, { leaving });
}

/** Whether none of these steps has stopped. */
export function goesOn(steps: Steps, { leaving, lowering }: Scope): Expr {
  return leaving !== undefined && steps.some(mayLeave) ? core.eq(lowering.code.read(leaving), ZERO) : ONE;
}

export function stop({ leaves, at }: StepOf<'stop'>, scope: Scope): void {
  const { code, narrator } = scope.lowering;
  narrator.note(scope.inScenario ? 'statement' : 'value', at, () => [
    leaves === 'loop' ? 'stops repeating' : 'stops here',
  ]);
  code.set(scope.leaving!, constant(LEAVES[leaves]));
}

/** A `repeat`, whose test is not made once its body has stopped it. */
export function loopUnlessStopped(
  { how, body, at }: StepOf<'repeat'>,
  scope: Scope,
  test: () => Expr,
  pass: () => void,
): void {
  const { code } = scope.lowering;
  const going = goesOn(body, scope);
  if (going === ONE) {
    code.loop(test, pass, at, how !== 'times');
    return;
  }
  const holds = code.slot(YES_OR_NO);
  const guarded = (): Expr => {
    code.clear(holds);
    code.when(going, () => code.set(holds, test()));
    return code.read(holds);
  };
  code.loop(guarded, pass, at, how !== 'times');
  code.when(core.eq(code.read(scope.leaving!), constant(LEAVES.loop)), () => code.clear(scope.leaving!));
}
