import { LIMITS } from '../../../grammar/limits.ts';
import type { DiceSource } from '../../core/dice/dice-source.ts';
import { seededDice } from '../../core/dice/seeds.ts';
import { FOR_EVER, horizonOf, MOST_PASSES, type Trend, unknownTrends } from '../../core/ending.ts';
import type { Loop, Program } from '../../core/program.ts';
import type { Task } from '../../core/task.ts';
import { Fates } from '../exact/loops/fates.ts';

/** How a play that does not finish is to be read. */
export interface Verdict {
  readonly isCutShort: boolean;
  readonly readAt: number;
  /** The seconds of its last step that go by before then. */
  readonly rest: number;
  readonly trends: readonly Trend[];
  /** What each tally gains in any time that is not played out. */
  readonly counted: readonly number[];
}

/** Most loops end before this pass, and pay nothing for a proof. */
export const FIRST_REVIEW = 32;

export function nextReview(passes: number): number {
  return Math.min(2 * passes, (Math.floor(passes / MOST_PASSES) + 1) * MOST_PASSES);
}

/** For measures that roll dice. The sampler's own generator is left behind when a trial is cut off. */
export function diceForReading(seed: string, trial?: number): DiceSource {
  return seededDice(`${seed}, as it stands`, trial);
}

/** Watches over plays that go on for long, one at a time, and says when to end them. */
export class Vigil {
  /** The play is cut off when it would pass this time. */
  limit: number;
  readonly fates: Fates;
  /** It tries no proof on a play that is merely slow, as there are too few plays to repay one. */
  isPatient = false;
  /** Set once the play is proved unable to finish. */
  private trends: readonly Trend[] | undefined;
  /** Hashes of the states that it was in at earlier reviews. */
  private readonly seen = new Set<number>();

  /** Nothing can be proved of a play whose choices are made outside the program. */
  constructor(
    private readonly program: Program,
    private readonly proves: boolean = true,
  ) {
    this.fates = new Fates(program);
    this.limit = program.giveUpAfter;
  }

  /** A loop that may never end is cut short between two passes, so the pass under way has room to end. */
  get mostSteps(): number {
    return LIMITS.stepsInPlay * (this.fates.loops.size > 0 ? 2 : 1);
  }

  begin(): void {
    this.limit = this.program.giveUpAfter;
    this.trends = undefined;
  }

  watches({ open }: Loop): boolean {
    return open !== undefined && this.fates.loops.has(open);
  }

  /** Between two passes of a loop. Gives nothing if the play is to go on. */
  *review(open: number, state: ArrayLike<number>, passes: number, steps: number): Task<Verdict | undefined> {
    const { program, fates } = this;
    const [now, horizon] = [state[program.elapsed]!, horizonOf(program)];
    const isSpent = steps > LIMITS.stepsInPlay || (passes >= MOST_PASSES && now > horizon);
    if (passes <= FIRST_REVIEW) this.seen.clear();
    const urgency = isSpent ? 'overdue' : fates.urgencyAt(now, passes, this.hasComeRound(open, state));
    if (urgency === 'early' && this.isPatient) return undefined;
    if (!this.trends && !(this.proves && (yield* fates.isTrapped(open, state, urgency)))) {
      return isSpent
        ? { isCutShort: true, readAt: now, rest: 0, trends: unknownTrends(program), counted: [] }
        : undefined;
    }
    const { trends, rates } = yield* fates.fateOf(open, state, urgency);
    if (rates || isSpent || now >= horizon) {
      const readAt = rates ? Math.max(now, horizon) : now;
      // Whole numbers add up to the same in any order.
      const counted = rates?.map((rate) => Math.round(rate * (readAt - now))) ?? [];
      return { isCutShort: false, readAt, rest: 0, trends, counted };
    }
    this.trends = trends;
    this.limit = horizon;
    return undefined;
  }

  /** A proof from such a state is likely to be short. A false match only lets one be tried sooner. */
  private hasComeRound(open: number, state: ArrayLike<number>): boolean {
    let hash = open;
    for (const slot of this.fates.slotsOf(open, 'steering') ?? []) hash = (Math.imul(hash, 31) + state[slot]!) | 0;
    return this.seen.size === this.seen.add(hash).size;
  }

  /** For a step that would pass `limit`. */
  cut(now: number, seconds: number): Verdict {
    const readAt = Math.max(now, horizonOf(this.program));
    const trends = this.fates.trendsAtCut(seconds >= FOR_EVER, this.trends);
    return { isCutShort: false, readAt, rest: readAt - now, trends, counted: [] };
  }
}
