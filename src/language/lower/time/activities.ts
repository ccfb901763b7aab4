import { ONE, YES_OR_NO } from '../../../core/expressions.ts';
import type { Expr, Slot } from '../../../core/program.ts';
import { type Activity, type Scope, scopeWith } from '../scope.ts';

// Starting what takes time, alone or together. The clock then runs it.

/** Starts what `emit` lists at one moment, and lets time pass until the last of it ends. */
export function together(scope: Scope, emit: (within: Scope) => void): void {
  const activities: Activity[] = [];
  const postponed: (() => void)[] = [];
  emit(scopeWith(scope, { together: { activities, postponed, prologue: scope.lowering.code.placeholder() } }));
  for (const write of postponed) write();
  if (activities.length > 0) scope.lowering.clock.passTime(activities);
}

/** Sets something going: beside the others if it is within `together`, and otherwise alone, to its end. */
export function setGoing(
  scope: Scope,
  duration: Expr | undefined,
  describe: (running: Slot, left: Expr) => Omit<Activity, 'running' | 'timing'>,
): void {
  const { code } = scope.lowering;
  const running = code.slot(YES_OR_NO);
  const left = code.slot({ least: 0, most: duration?.most ?? 0 });
  if (scope.together) for (const slot of [running, left]) code.clear(slot, scope.together.prologue);
  code.set(running, ONE);
  if (duration) code.set(left, duration);
  const activity = {
    ...describe(running, code.read(left)),
    running,
    startsLater: scope.together?.isLater,
    timing: duration && { duration, left },
  };
  if (scope.together) scope.together.activities.push(activity);
  else scope.lowering.clock.passTime([activity]);
}

/** Has something happen part way through `together`. It is written last, when all that starts at once is known. */
export function after(delay: Expr, scope: Scope, emit: (later: Scope) => void): void {
  const { code } = scope.lowering;
  const within = scope.together!;
  let procedure: number;
  setGoing(scope, delay, () => ({ end: () => code.callChanging(procedure) }));
  const { activities } = within;
  const waiting = activities.at(-1)!;
  within.postponed.push(() => {
    const known = activities.length;
    procedure = code.procedure(() => emit(scopeWith(scope, { together: { ...within, isLater: true } })));
    // What it starts finishes in its written place.
    const started = activities.splice(known);
    activities.splice(activities.indexOf(waiting) + 1, 0, ...started);
  });
}
