import type { Place } from '../../../../grammar/source.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ONE, ZERO } from '../../../core/expressions.ts';
import type { Expr, Slot, Text } from '../../../core/program.ts';
import { roleOfEach } from '../../check/model/each-member.ts';
import type { Local, StepOf, Steps, Term } from '../../check/model/rules.ts';
import { FAULTS } from '../emit/faults.ts';
import { inEachCase } from '../emit/junction.ts';
import { Numbers, STORED_NOT_NEGATIVE } from '../emit/numbers.ts';
import { ENDINGS, type Group, type Result } from '../emit/values.ts';
import { type Lowering, type Scope, valueOfName } from '../scope.ts';
import { setGoing, together } from '../time/activities.ts';
import { steering } from '../trace/accounts.ts';
import { DURATION, figure, say } from '../trace/text.ts';
import { Call, castsOf } from './call.ts';
import { isCutShort } from './interrupting.ts';
import { resetAfter } from './limits.ts';
import { anyHolds, noteReasons, type Reason, showReasons } from './reasons.ts';

// What happens when an action is taken: its start, the time that it takes, and its finish or interruption.

export class Attempt {
  readonly call: Call;
  private readonly lowering: Lowering;
  private readonly ending: Slot;
  private readonly spent: Slot;

  constructor(
    private readonly step: StepOf<'act'>,
    roles: readonly Group[],
    private readonly caller: Scope,
  ) {
    const { lowering } = caller;
    const { code } = lowering;
    const { action } = step.invocation;
    this.lowering = lowering;
    this.spent = code.slot(action.takes ? STORED_NOT_NEGATIVE : ZERO);
    const least = step.tried || caller.together ? ENDINGS.refused : ENDINGS.finished;
    this.ending = code.slot({ least, most: ENDINGS.interrupted });
    if (action.takes) code.clear(this.spent);
    if (step.result) code.clear(this.ending);
    this.call = new Call(step.invocation, roles, caller, false, code.read(this.spent));
  }

  make(): void {
    const { code } = this.lowering;
    const refused = anyHolds(this.call.reasons);
    if (this.step.tried) {
      code.when(
        refused,
        () => this.refuse(),
        () => this.start(),
      );
    } else {
      code.when(refused, () => this.refuse());
      this.start();
    }
    this.call.frame.leavePhases();
    if (this.step.result) this.nameResult(this.step.result);
  }

  private nameResult(name: Local): void {
    const part: Result['part'] = (of) => valueOfName(of, this.call.frame.scope)!;
    this.caller.names.set(name, { kind: 'result', ending: this.lowering.code.read(this.ending), part });
  }

  private refuse(): void {
    const { code, narrator } = this.lowering;
    const { call, step } = this;
    narrator.tally({ kind: 'refused', action: call.action.name });
    narrator.note('refusal', step.at, () => say`${call.wording().whole} is refused`);
    narrator.beneath(() => {
      call.frame.catchUp();
      noteReasons(call.reasons, this.lowering);
    });
    const isForRules = call.action.entry.calledBy === 'rules' && !!this.caller.inScenario;
    if (!step.tried)
      code.failIf(ONE, () =>
        FAULTS.refused(call.wording().whole, showReasons(call.reasons), step.invocation.at, isForRules),
      );
  }

  private start(): void {
    const { code, narrator } = this.lowering;
    const { call, step } = this;
    const { action, frame } = call;
    const span = (term: Term, scope: Scope): Expr =>
      new Numbers(code, term.at).span(steering(term, scope, (text) => frame.tell(term.at, say`time: ${text}`)));
    const cutOff = step.interruptedAfter && span(step.interruptedAfter, this.caller);
    const takes = action.takes && span(action.takes, frame.scope);
    narrator.reach(action.entry.at);
    narrator.tally({ kind: 'taken', action: action.name });
    narrator.note('action', action.entry.at, () =>
      takes ? say`${this.heading('begins')} (${figure(takes, DURATION)})` : call.wording().whole,
    );
    narrator.beneath(() => {
      frame.catchUp();
      for (const claim of call.claims) claim.take();
      this.perform(action.start, { first: () => this.countAsDoing(1) });
      if (takes) return;
      if (action.start.length === 0) this.finish();
      else this.unlessBroken(ZERO, () => this.finish());
    });
    if (takes) this.run(takes, cutOff);
  }

  private heading(verb: string): Text {
    const { actor, deed } = this.call.wording();
    return actor ? say`${actor} ${verb} ${deed}` : say`${deed} ${verb}`;
  }

  /** Triggers are tested once all of it is done. */
  private perform(steps: Steps, around: { first(): void; last?(): void }): void {
    this.lowering.settling(() => {
      around.first();
      this.lowering.perform(steps, this.call.frame.scope);
      around.last?.();
    });
  }

  private close(steps: Steps, last: () => void): void {
    this.call.frame.beginPhase();
    this.perform(steps, { first: () => this.countAsDoing(-1), last });
  }

  private countAsDoing(change: number): void {
    const { code, layout } = this.lowering;
    const { action, roles } = this.call;
    if (!layout.changes(action)) return;
    for (const { who, present } of roles.flatMap(({ members }) => members)) {
      if (present.most === 0) continue;
      inEachCase(code, who, (index) => {
        const { store, slot, interrupted } = layout.cast[index]!.doing.get(action)!;
        code.setWithin(slot, core.add(code.read(slot), core.mul(present, constant(change))));
        if (layout.changes(action.entry)) code.when(core.eq(code.read(slot), ZERO), () => code.clear(interrupted));
        layout.changed(store);
      });
    }
  }

  private run(takes: Expr, cutOff: Expr | undefined): void {
    const { code, narrator } = this.lowering;
    const { action, roles, isFragile } = this.call;
    const duration = cutOff ? code.pin(core.min(takes, cutOff)) : takes;
    const finish = (): void => {
      code.set(this.spent, takes);
      // An action that did all its work at the start has nothing more to say.
      if (action.do.length === 0 && action.start.length > 0) {
        this.finish();
        return;
      }
      narrator.note('finish', action.entry.at, () => this.heading('finishes'));
      narrator.beneath(() => this.finish());
    };
    setGoing(this.caller, duration, (running, left) => {
      const watch = (): void => {
        this.call.frame.leavePhases();
        code.when(code.read(running), () => this.unlessBroken(core.sub(duration, left), undefined, running));
      };
      return {
        occupies: roles[0] && { who: roles[0], action },
        watch: isFragile || this.lowering.layout.changes(action.entry) ? code.procedure(watch) : undefined,
        disturbs: action.interrupted.length > 0 || this.lowering.layout.changes(action),
        end: () => code.when(core.lt(duration, takes), () => this.interrupt(duration, [], this.step.at), finish),
      };
    });
  }

  private unlessBroken(spent: Expr, otherwise?: () => void, running?: Slot): void {
    const { code } = this.lowering;
    const reasons = this.call.action.while.map((requirement) => this.call.failing(requirement));
    const interrupt = (): void => {
      if (running !== undefined) code.set(running, ZERO);
      this.interrupt(spent, reasons, this.call.action.entry.at);
    };
    code.when(core.or(anyHolds(reasons), isCutShort(this.call, this.lowering)), interrupt, otherwise);
  }

  private interrupt(spent: Expr, reasons: readonly Reason[], at: Place): void {
    const { code, narrator } = this.lowering;
    const { action, claims } = this.call;
    code.setWithin(this.spent, spent);
    const ran = code.read(this.spent);
    narrator.tally({ kind: 'interrupted', action: action.name });
    narrator.note(
      'interruption',
      at,
      () => say`${this.call.wording().whole} is interrupted after ${figure(ran, DURATION)}`,
    );
    narrator.beneath(() => {
      noteReasons(reasons, this.lowering);
      this.close(action.interrupted, () => {
        for (const claim of claims) claim.settle(claim.use.limit.entry.ifInterrupted === 'counts' ? ONE : ZERO, ran);
      });
    });
    this.end('interrupted');
  }

  private finish(): void {
    const { code } = this.lowering;
    const { action, frame, claims, roles } = this.call;
    this.close(action.do, () => {
      // All are tested before any is settled, since a test may read `used`.
      const counts = claims.map(({ use }) => code.pin(steering(use.counts, frame.scope)));
      for (const [index, claim] of claims.entries()) claim.settle(counts[index]!, code.read(this.spent));
      for (const { who, present } of roles[0]?.members ?? [{ present: ONE, who: undefined }])
        code.when(present, () => resetAfter(action, who, this.lowering));
    });
    this.lowering.fireAfter(action, frame.scope);
    this.end('finished');
  }

  private end(how: keyof typeof ENDINGS): void {
    if (this.step.result) this.lowering.code.set(this.ending, constant(ENDINGS[how]));
  }
}

export function act(step: StepOf<'act'>, scope: Scope): void {
  const { invocation } = step;
  const attemptAll = (within: Scope): void => {
    for (const { present, roles } of castsOf(invocation, within)) {
      within.lowering.code.when(present, () => new Attempt(step, roles, within).make());
    }
  };
  if (roleOfEach(invocation) >= 0 && invocation.action.takes && !scope.together) together(scope, attemptAll);
  else attemptAll(scope);
}
