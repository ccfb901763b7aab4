import { LIMITS } from '../../../../grammar/limits.ts';
import { SECONDS_IN } from '../../../../grammar/time.ts';
import { FOR_EVER } from '../../../core/ending.ts';
import * as core from '../../../core/expressions.ts';
import { constant, ONE, YES_OR_NO, ZERO } from '../../../core/expressions.ts';
import type { Expr, Slot } from '../../../core/program.ts';
import type { Step, Trigger } from '../../check/model/rules.ts';
import { countDownWaitingUses, resetDailyLimits } from '../actions/limits.ts';
import type { Activity, Lowering, Scope } from '../scope.ts';
import { runDownUnawaited, timersOf } from '../state/applications.ts';
import { type ConditionState, DUE, type Layout } from '../state/layout.ts';
import type { Store } from '../state/views.ts';
import { DURATION } from '../trace/text.ts';
import { expireCondition, expireEntries, whenDue } from './expiries.ts';
import type { Triggers } from './triggers.ts';

/** Looks at the play each time that this many seconds have passed, by calling a procedure. */
export interface Looks {
  readonly every: number;
  readonly moment: Slot;
  readonly procedure: number;
}

/** Whether a statement may itself change what a `while` reads, before any time passes. */
function changesAtOnce(step: Step, layout: Layout): boolean {
  if (step.kind !== 'act') return 'target' in step || ['add', 'remove-entry', 'interrupt'].includes(step.kind);
  const { action } = step.invocation;
  return !action.takes || action.start.length > 0 || layout.changes(action);
}

/**
 * Time passes in steps, each as long as it can be with nothing happening inside it. A timer that nothing waits for
 * does not shorten a step, so that one character's luck does not enter the others' odds.
 */
export class Clock {
  /** The last thing to take time was no wait for a time of day, so `wait until` this very moment is there already. */
  readonly actionJustEnded: Slot;
  private readonly step: Slot;
  /** The timers at which a step must end, and the conditions whose timers are not among them. */
  private readonly awaited: Slot[];
  private readonly unawaited: ConditionState[] = [];
  private readonly awaitsNewDay: boolean;
  /** The triggers for a time of day. */
  private readonly daily: readonly { readonly trigger: Trigger; readonly timer: Slot }[];
  private readonly resetDaily: number;
  private readonly advance: number;
  private readonly tick: number;
  private readonly expire: number;

  constructor(
    private readonly lowering: Lowering,
    private readonly triggers: Triggers,
    private readonly looks: Looks | undefined,
  ) {
    const { code, rules, layout, narrator } = lowering;
    this.actionJustEnded = code.slot(YES_OR_NO);
    this.step = code.slot({ least: 0, most: FOR_EVER }, { isStride: true });
    this.awaitsNewDay = rules.triggers.some(({ event }) => event.kind === 'new day');
    const { dayStarts, playStarts } = layout.calendar;
    this.daily = rules.triggers.flatMap((trigger) => {
      if (trigger.event.kind !== 'time') return [];
      const wait = core.OPERATORS.mod(trigger.event.seconds - dayStarts - playStarts, SECONDS_IN.day) || SECONDS_IN.day;
      const details = { initial: wait + DUE, label: `the timer of ${trigger.name}`, format: DURATION };
      return { trigger, timer: code.slot({ least: 0, most: SECONDS_IN.day + DUE }, details) };
    });
    this.awaited = [...triggers.periodic, ...this.daily].map(({ timer }) => timer);
    const neededByActions = new Set(
      [...rules.actions.values()].flatMap(({ whileDependencies }) => [...whileDependencies.reads]),
    );
    for (const character of layout.cast) {
      for (const [condition, state] of character.conditions) {
        const { store } = state;
        const waiting = store.watchers.size + store.followers.size + triggers.expiring(condition).length;
        if (waiting > 0 || neededByActions.has(condition) || narrator.explains) this.awaited.push(...timersOf(state));
        else this.unawaited.push(state);
      }
      for (const { timers, most } of character.lists.values()) {
        if (timers !== undefined) for (let index = 0; index < most; index++) this.awaited.push(timers + index);
      }
    }
    this.resetDaily = code.lateProcedure(() => resetDailyLimits(lowering));
    this.advance = code.lateProcedure(() => this.writeAdvance());
    this.tick = code.procedure(() => this.writeTick());
    this.expire = code.procedure(() => this.writeExpiries());
  }

  passTime(activities: readonly Activity[]): void {
    const { code, layout } = this.lowering;
    const watch = this.watcher(activities);
    const isRunning = ({ running }: Activity): Expr => code.read(running);
    const anyRunning = core.anyOf(activities.map(isRunning));
    const isOpen = activities.some(({ timing }) => !timing);
    // No larger than it need be, since the sampler is quicker with small numbers.
    const longest = constant(
      Math.min(FOR_EVER, Math.max(...activities.map(({ timing }) => timing?.duration.most ?? FOR_EVER))),
    );
    const durations = new Set(
      activities.map(({ timing }) => (timing?.duration.op === 'const' ? timing.duration.value : timing)),
    );
    const alarms = activities.flatMap(({ awaits }) =>
      awaits ? code.lateProcedure(() => this.writeAlarms(awaits)) : [],
    );
    const hasEvents = this.awaited.length + alarms.length > 0 || this.awaitsNewDay || this.looks !== undefined;
    // Activities of one length, with nothing to happen on the way, need no loop.
    const isOneStep = !hasEvents && durations.size === 1 && !activities.some(({ startsLater }) => startsLater);
    // Plays come to the end in different passes. Finishing after the loop keeps that from tying the characters whom the
    // action changes to those whose timers set the steps.
    const lone = !isOneStep && activities.length === 1 && activities[0]!.end ? activities[0]! : undefined;
    const isDone = lone && code.slot(YES_OR_NO);
    const takeStep = (): void => {
      const ends = activities.map((each) =>
        core.select(isRunning(each), each.timing ? code.read(each.timing.left) : longest, longest),
      );
      const length = isOneStep ? (activities[0]!.timing?.duration ?? longest) : core.joined('min', ends, longest);
      code.set(this.step, core.min(length, longest));
      for (const alarm of alarms) code.call(alarm);
      code.callChanging(this.advance);
      layout.changed(layout.clock);
      const step = code.read(this.step);
      this.noteWhatEnds(activities);
      for (const { timing } of activities) {
        if (timing) code.set(timing.left, isOneStep ? ZERO : core.max(core.sub(code.read(timing.left), step), ZERO));
      }
      code.callChanging(this.tick);
      if (hasEvents) watch();
      for (const activity of activities) {
        if (!activity.timing) continue;
        const isOver = isOneStep ? ONE : core.eq(code.read(activity.timing.left), ZERO);
        code.when(core.and(isRunning(activity), isOver), () => {
          code.set(activity.running, ZERO);
          if (isDone === undefined) activity.end?.();
          else code.set(isDone, ONE);
          if (activities.length > 1) watch();
        });
      }
      code.when(isDone === undefined ? ONE : core.not(code.read(isDone)), () => {
        this.expireWhatIsDue();
        if (hasEvents) watch();
      });
    };
    if (isDone !== undefined) code.clear(isDone);
    watch();
    if (isOneStep) code.when(anyRunning, takeStep);
    else code.loop(() => anyRunning, takeStep, undefined, isOpen);
    if (isDone === undefined) return;
    code.when(code.read(isDone), () => {
      lone!.end!();
      this.expireWhatIsDue();
    });
  }

  /** Lets the first part of a step go by, for a play that is cut off inside it. */
  passPartOfStep(seconds: Slot): void {
    const { code, layout } = this.lowering;
    const passPart = (): void => {
      this.runDown(seconds);
      // No step ends for a new day that nothing waits for, so the play may be cut off just as one begins.
      code.when(core.eq(code.read(layout.untilNewDay), ZERO), () => code.call(this.resetDaily));
    };
    code.callChanging(code.lateProcedure(passPart));
    layout.changed(layout.clock);
  }

  /** Follows a scenario's statement with what it may have brought to an end, though no time has passed. */
  catchUp(step: Step, { together }: Scope): void {
    const { code, layout } = this.lowering;
    if (!together) {
      if (layout.canCutTimersShort) this.expireWhatIsDue();
    } else if (changesAtOnce(step, layout)) {
      const watch = (): void => this.watcher(together.activities)();
      if (together.isLater) code.callChanging(code.lateProcedure(watch));
      else watch();
    }
  }

  expireWhatIsDue(): void {
    this.lowering.code.callChanging(this.expire);
  }

  /** Only the last step counts, and an action that runs into that one ends with it. */
  private noteWhatEnds(activities: readonly Activity[]): void {
    const { code } = this.lowering;
    const actions = activities.filter(({ isToMoment }) => !isToMoment);
    const tookTime = core.lt(ZERO, code.read(this.step));
    const earlier = code.read(this.actionJustEnded);
    let ended = ZERO;
    if (actions.length === activities.length) ended = core.or(tookTime, earlier);
    else if (actions.length > 0) {
      ended = core.select(tookTime, core.anyOf(actions.map(({ running }) => code.read(running))), earlier);
    }
    code.set(this.actionJustEnded, ended);
  }

  /** A way to write the test of whether each activity can go on. */
  private watcher(activities: readonly Activity[]): () => void {
    const { code } = this.lowering;
    const watches = activities.flatMap(({ watch }) => watch ?? []);
    if (watches.length === 0) return () => {};
    const watchEach = (): Expr => {
      const running = core.sumOf(activities.map((each) => code.read(each.running)));
      const before = code.pin(running);
      for (const watch of watches) code.callChanging(watch);
      return core.ne(running, before);
    };
    const mayCascade = watches.length > 1 && activities.some(({ disturbs }) => disturbs);
    const procedure = code.procedure(() => (mayCascade ? code.loop(watchEach, () => {}) : watchEach()));
    return () => code.callChanging(procedure);
  }

  private shortenStep(seconds: Expr): void {
    const { code } = this.lowering;
    code.setWithin(this.step, core.min(code.read(this.step), seconds));
  }

  private endStepAt(timer: Slot, early: number): void {
    const { code } = this.lowering;
    code.when(core.lt(ZERO, code.read(timer)), () => this.shortenStep(core.sub(code.read(timer), constant(early))));
  }

  /** Ends the step where time alone would change any of these. */
  private writeAlarms(stores: ReadonlySet<Store>): void {
    const { code, layout } = this.lowering;
    for (const timer of this.unawaited.filter(({ store }) => stores.has(store)).flatMap(timersOf))
      this.endStepAt(timer, DUE);
    for (const [{ resets }, counts] of layout.uses) {
      for (const { store, count, timers } of counts.values()) {
        if (!stores.has(store)) continue;
        for (const timer of timers) this.endStepAt(timer, 0);
        const isUsed = resets.kind === 'daily' ? core.lt(ZERO, code.read(count)) : ZERO;
        code.when(isUsed, () => this.endStepAt(layout.untilNewDay, 0));
      }
    }
  }

  /** A look is taken as time leaves its moment, when all that happens at that moment has happened. */
  private writeLook({ every, moment, procedure }: Looks): void {
    const { code } = this.lowering;
    const untilLook = code.slot({ least: 0, most: every });
    const step = code.read(this.step);
    code.when(core.and(core.lt(ZERO, step), core.lt(code.read(moment), constant(LIMITS.observations))), () => {
      code.when(core.eq(code.read(untilLook), ZERO), () => {
        code.call(procedure);
        code.setWithin(moment, core.add(code.read(moment), ONE));
        code.set(untilLook, constant(every));
      });
      this.shortenStep(code.read(untilLook));
      code.setWithin(untilLook, core.sub(code.read(untilLook), step));
    });
  }

  private writeAdvance(): void {
    const { code, layout } = this.lowering;
    const step = code.read(this.step);
    code.reusing('end the step', () => {
      for (const timer of this.awaited) this.endStepAt(timer, DUE);
    });
    if (this.awaitsNewDay) this.shortenStep(code.read(layout.untilNewDay));
    if (this.looks) this.writeLook(this.looks);
    code.emit({ op: 'elapse', seconds: step });
    this.runDown(this.step);
  }

  private runDownTimers(step: Expr): void {
    const { code, layout } = this.lowering;
    const isOn = (timer: Slot): Expr => core.lt(ZERO, code.read(timer));
    const runDown = (timer: Slot): void => code.set(timer, core.max(core.sub(code.read(timer), step), ZERO));
    for (const timer of this.awaited) code.when(isOn(timer), () => runDown(timer));
    for (const state of this.unawaited) runDownUnawaited(state, step, code);
    for (const { ages, length, most } of layout.cast.flatMap(({ lists }) => [...lists.values()])) {
      code.when(ages ? core.lt(ZERO, code.read(length)) : ZERO, () => {
        for (let index = 0; ages && index < most; index++) {
          const older = core.min(core.add(code.read(ages.first + index), step), constant(ages.enough));
          code.when(core.lt(constant(index), code.read(length)), () => code.set(ages.first + index, older));
        }
      });
    }
  }

  /** What some seconds change when nothing falls due in them. */
  private runDown(seconds: Slot): void {
    const { code, layout } = this.lowering;
    const step = code.read(seconds);
    code.reusing(`run down ${seconds}`, () => this.runDownTimers(step));
    countDownWaitingUses(step, this.lowering);
    const untilNewDay = core.sub(code.read(layout.untilNewDay), step);
    const stay = (): void => code.setWithin(layout.untilNewDay, untilNewDay);
    const cross = (): void => {
      code.set(layout.untilNewDay, core.mod(untilNewDay, constant(SECONDS_IN.day)));
      code.call(this.resetDaily);
    };
    code.when(this.awaitsNewDay ? ZERO : core.lt(untilNewDay, ZERO), cross, stay);
  }

  private writeTick(): void {
    const { code, layout } = this.lowering;
    for (const { trigger, character, timer } of this.triggers.periodic) {
      whenDue(code, code.read(timer), () =>
        this.triggers.settling(() => {
          code.set(timer, ZERO);
          this.triggers.fireFor(trigger, character);
          layout.unsettled.add(character.index);
        }),
      );
    }
  }

  private writeExpiries(): void {
    const { code, rules, layout } = this.lowering;
    for (const character of layout.cast) {
      for (const condition of character.conditions.keys())
        expireCondition(condition, character, this.triggers, this.lowering);
      for (const list of character.lists.keys()) expireEntries(list, character, this.triggers, this.lowering);
    }
    code.when(core.eq(code.read(layout.untilNewDay), ZERO), () => {
      code.set(layout.untilNewDay, constant(SECONDS_IN.day));
      code.callChanging(this.resetDaily);
      for (const trigger of rules.triggers) if (trigger.event.kind === 'new day') this.triggers.fireForAll(trigger);
    });
    for (const { trigger, timer } of this.daily) {
      whenDue(code, code.read(timer), () => {
        code.set(timer, constant(SECONDS_IN.day + DUE));
        this.triggers.fireForAll(trigger);
      });
    }
  }
}
