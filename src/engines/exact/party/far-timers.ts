import { SECONDS_IN } from '../../../../grammar/time.ts';
import { constant, lt, select } from '../../../core/expressions.ts';
import type { Body, Program } from '../../../core/program.ts';
import { replacing } from '../../../core/walk.ts';

// In a play of a few rounds it makes no odds whether a condition has one hour left or four, or in which round it began.
// Yet each such difference multiplies a party's states.

/** In seconds. */
export const SHORT_PLAY = 30 * SECONDS_IN.minute;

/** With the same odds if every play is short: each timer that would outlast one stands still, at a single value. */
export function withoutFarTimers(program: Program): Program | undefined {
  // A timer holds one more than its seconds. No step of a short play brings `far` down to `near`.
  const near = SHORT_PLAY + 1;
  const far = near + SHORT_PLAY + 1;
  let hasAny = false;
  const stilled = (body: Body): Body =>
    replacing(body, 'set', (stmt) => {
      if (!program.slots[stmt.slot]!.isCountdown || stmt.value.most <= near) return stmt;
      hasAny = true;
      return { ...stmt, value: select(lt(constant(near), stmt.value), constant(far), stmt.value) };
    });
  const [main, procedures] = [stilled(program.main), program.procedures.map(stilled)];
  return hasAny ? { ...program, main, procedures } : undefined;
}
