import { isFirstEdition } from '../../../../grammar/edition.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ONE, YES_OR_NO, ZERO } from '../../../core/expressions.ts';
import type { Expr, Slot } from '../../../core/program.ts';
import type { Invocation } from '../../check/model/rules.ts';
import { dryRun, slotsInText } from '../emit/dry-run.ts';
import { FAULTS } from '../emit/faults.ts';
import { type Scope, scopeWith, seenThrough } from '../scope.ts';
import { liveView, type View } from '../state/views.ts';
import { Attempt } from './actions.ts';
import { Call, type Cast, castsOf } from './call.ts';
import { anyHolds, type Reason } from './reasons.ts';

// Asking whether an action would be refused, without taking it.

interface Answer {
  readonly present: Expr;
  readonly reasons: readonly Reason[];
}

/** Rolls are tried at each result up to this far above their least, and then at their most. */
const LUCK_TRIED = 100;

/** Every ground on which the action would be refused now, for each who would take it. */
export function reasonsByMember(invocation: Invocation, scope: Scope): Answer[] {
  const casts = castsOf(invocation, scope);
  if (casts.length > 1) return askForGroup(invocation, casts, scope);
  return casts.map(({ present, roles }) => {
    let reasons: Reason[] = [];
    scope.lowering.code.when(present, () => {
      reasons = new Call(invocation, roles, scope, true).reasons;
    });
    return { present, reasons: reasons.map((reason) => ({ ...reason, test: core.and(present, reason.test) })) };
  });
}

export const reasonsAgainst = (invocation: Invocation, scope: Scope): Reason[] =>
  reasonsByMember(invocation, scope).flatMap(({ reasons }) => reasons);

/**
 * Each member finds things as those before them leave them. So the action is written out just as if it were taken, and
 * run dry, which is why asking and doing cannot disagree.
 */
function askForGroup(invocation: Invocation, casts: readonly Cast[], scope: Scope): Answer[] {
  const { code, narrator } = scope.lowering;
  const asIf = new Map<Slot, Expr>();
  // A value sees the state as its phase found it, so that is where its dry run starts.
  const view: View = {
    read(store, first, length = 1, index) {
      for (let slot = first; slot < first + length; slot++) {
        const seen = scope.view.read(store, first, length, constant(slot - first));
        if (seen.op === 'slot' && seen.slot !== slot) asIf.set(slot, seen);
      }
      return liveView(code).read(store, first, length, index);
    },
  };
  const [body, answers] = code.captureAnswer(() => rehearse(invocation, casts, seenThrough(view, scope)));
  const reasons = answers.flatMap((answer) => answer.reasons);
  const luck = code.slot({ least: 0, most: Number.MAX_SAFE_INTEGER });
  const write = (): void => {
    const answerSlots = reasons.flatMap(({ test, text }) =>
      slotsInText([{ part: 'if', test, yes: narrator.explains ? text : [], no: [] }]),
    );
    const unanswerable = FAULTS.hangsOnDice(invocation.at);
    const dry = dryRun({ body, answers: new Set(answerSlots), asIf, luck: code.read(luck), unanswerable }, code);
    if (dry.spread === 0) {
      code.placeholder(dry.body);
      return;
    }
    const [tries, refusals] = [
      code.slot({ least: 0, most: LUCK_TRIED + 1 }),
      code.slot({ least: 0, most: LUCK_TRIED + 1 }),
    ];
    const last = constant(Math.min(dry.spread, LUCK_TRIED));
    for (const slot of [tries, refusals]) code.clear(slot);
    code.loop(
      () => core.le(code.read(tries), last),
      () => {
        code.set(luck, core.select(core.eq(code.read(tries), last), constant(dry.spread), code.read(tries)));
        code.placeholder(dry.body);
        code.setWithin(refusals, core.add(code.read(refusals), anyHolds(reasons)));
        code.setWithin(tries, core.add(code.read(tries), ONE));
      },
    );
    const isMixed = core.and(core.lt(ZERO, code.read(refusals)), core.le(code.read(refusals), last));
    code.failIf(isMixed, () => unanswerable);
  };
  code.call(code.lateProcedure(write));
  for (const { at, test } of reasons) narrator.reach(at, test);
  return answers;
}

/** Writes each member's attempt, keeping the grounds for its refusal as they stood then. It leaves no mark on lowering. */
function rehearse(invocation: Invocation, casts: readonly Cast[], scope: Scope): Answer[] {
  const { code, narrator, layout } = scope.lowering;
  const { action, at } = invocation;
  const { risks, draws } = code;
  const { unsettled, rehearsed } = layout;
  // Steps that ask about their own action would be written out without end.
  const leavesStepsOut = rehearsed.includes(action) || isFirstEdition(at);
  const asked = leavesStepsOut
    ? { ...invocation, action: { ...action, start: [], do: [], interrupted: [] } }
    : invocation;
  const { together: outer } = scope;
  const together = { ...outer, beside: outer?.activities, activities: [], prologue: code.placeholder(), postponed: [] };
  Object.assign(layout, { unsettled: new Set(unsettled), rehearsed: [...rehearsed, action] });
  const answers = narrator.unheard(() =>
    casts.map(({ present, roles }, index) => {
      const reasons: Reason[] = [];
      code.when(present, () => {
        const attempt = new Attempt(
          { kind: 'act', invocation: asked, tried: true, at },
          roles,
          scopeWith(scope, { together }),
        );
        for (const reason of attempt.call.reasons) {
          const test = code.slot(YES_OR_NO);
          code.clear(test, together.prologue);
          code.set(test, reason.test);
          reasons.push({
            ...reason,
            test: code.read(test),
            text: narrator.explains ? code.pinText(reason.text) : reason.text,
          });
        }
        if (index < casts.length - 1) attempt.make();
      });
      return { present, reasons };
    }),
  );
  Object.assign(layout, { unsettled, rehearsed });
  Object.assign(code, { risks, draws });
  return answers;
}
