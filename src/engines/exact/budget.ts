import { listOf } from '../../../grammar/phrases.ts';
import { formatCount } from '../../core/format.ts';
import type { Program, Slot } from '../../core/program.ts';
import { runSync, type Task } from '../../core/task.ts';

/** Limits count work, not seconds, so that a problem is refused on every machine or on none. */
export interface Budget {
  /** A step is about the work of one operation on one row. */
  readonly steps: number;
  /** The most rows in one factor; fewer if it is wide. */
  readonly rows: number;
  /** All that may still be spent once a party is tied together in one factor. */
  readonly afterTying?: number;
  /** What a loop of so many passes may be foreseen to take, if each pass is costlier than the last. */
  readonly growingLoop?: number;
}

/** About a second. */
export const QUICK_BUDGET: Budget = { steps: 55_000_000, rows: 1_000_000 };
/**
 * For a try that sampling can follow. Each character in a factor multiplies its rows, so a tied party that is not done
 * in a twentieth of a second is very seldom done in a second.
 */
export const FIRST_TRY: Budget = { ...QUICK_BUDGET, afterTying: 1_500_000, growingLoop: 12_000_000 };
/** About a minute, and still under a gigabyte. */
export const LARGE_BUDGET: Budget = { steps: 4_000_000_000, rows: 1_500_000 };

export interface Limits {
  readonly budget?: Budget | undefined;
  /** Called every few milliseconds with the share of the budget that has been spent. It may throw, to end the work. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

/** Thrown to end the work, and then given as its result. */
export class TooLarge {
  readonly kind = 'too-large';

  constructor(
    readonly reason: string,
    /** Those of the largest factor, if factors were the trouble. */
    readonly slots?: readonly Slot[],
  ) {}
}

export function* unlessRefused<Result>(task: Task<Result>): Task<Result | TooLarge> {
  try {
    return yield* task;
  } catch (thrown) {
    if (thrown instanceof TooLarge) return thrown;
    throw thrown;
  }
}

const STEPS_BETWEEN_CHECKS = 500_000;
const STEPS_IN_A_SLICE = 100_000;
const COLUMNS_IN_A_ROW = 4;
const CELLS_FOR_EACH_ROW = 10;
const MOST_NAMES = 6;
/** Work that never held more rows than this was long rather than wide. */
const FEW_ROWS = 50_000;
/** Two characters count as a party if they have this many rows between them. */
const PARTY = { characters: 3, rowsOfTwo: 100_000, rowsToPack: 500 };

/** Such as `ana.health, bo.health and the time taken`; empty if a player can see none of the slots. */
export function nameSlots(program: Program, slots: readonly Slot[]): string {
  const labels = slots.map((slot) => program.slots[slot]?.label);
  return fewOf([...new Set(labels.filter((label) => label !== undefined))]);
}

function fewOf(names: string[]): string {
  if (names.length > MOST_NAMES) names.push(`${names.splice(MOST_NAMES - 1).length} more`);
  return listOf(names, 'and');
}

/** Those who own any of some slots. */
function charactersIn({ slots: all }: Program, slots: readonly Slot[]): string[] {
  const owners: string[] = [];
  for (const slot of slots) {
    const owner = all[slot]?.owner;
    if (owner !== undefined && !owners.includes(owner)) owners.push(owner);
  }
  return owners;
}

/** Counts the work done against a budget, and remembers what was largest. */
export class Work {
  steps = 0;
  peakRows = 0;
  /** The pass in hand must end by this step. */
  passEnds = Infinity;
  private peakSlots: readonly Slot[] = [];
  /** The slots of the first factor to tie a party together. */
  party: readonly Slot[] | undefined;
  private nextCheck = 0;
  private sliceEnds = STEPS_IN_A_SLICE;
  private lastStep: number;
  readonly budget: Budget;
  private readonly onProgress: Limits['onProgress'];

  constructor(
    private readonly program: Program,
    { budget = QUICK_BUDGET, onProgress }: Limits,
  ) {
    this.budget = budget;
    this.onProgress = onProgress;
    this.lastStep = budget.steps;
  }

  /** From here on, this many more steps may be spent. */
  allow(steps: number): void {
    this.lastStep = this.steps + steps;
    this.nextCheck = 0;
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps < this.nextCheck) return;
    this.onProgress?.(Math.min(1, this.steps / this.budget.steps));
    if (this.steps > Math.min(this.lastStep, this.passEnds)) throw this.refusal();
    this.nextCheck = Math.min(this.steps + STEPS_BETWEEN_CHECKS, this.lastStep);
  }

  /** Says when a task should yield. */
  isSliceOver(): boolean {
    if (this.steps < this.sliceEnds) return false;
    this.sliceEnds = this.steps + STEPS_IN_A_SLICE;
    return true;
  }

  /** Runs a task without a pause, and leaves any that falls due to the task around it. */
  atOnce<Result>(task: Task<Result>): Result {
    const { sliceEnds } = this;
    this.sliceEnds = Infinity;
    try {
      return runSync(task);
    } finally {
      this.sliceEnds = sliceEnds;
    }
  }

  /** To be called before the rows are made. */
  hold(rows: number, slots: readonly Slot[] = []): void {
    const tooMany = rows * Math.max(1, slots.length / COLUMNS_IN_A_ROW) > this.budget.rows;
    if (rows > this.peakRows || tooMany) {
      this.peakRows = Math.ceil(rows);
      this.peakSlots = slots;
    }
    if (!this.party && this.isParty(rows, slots)) {
      this.party = slots;
      this.allow(Math.min(this.budget.afterTying ?? Infinity, this.lastStep - this.steps));
    }
    if (tooMany) throw this.refusal();
  }

  private isParty(rows: number, slots: readonly Slot[]): boolean {
    if (slots.length < 2 || (this.budget.afterTying === undefined && rows <= PARTY.rowsToPack)) return false;
    return charactersIn(this.program, slots).length >= (rows > PARTY.rowsOfTwo ? 2 : PARTY.characters);
  }

  /** Factors that are each within the budget may still be too many. */
  holdAll(factors: readonly { readonly slots: readonly Slot[]; readonly weights: readonly number[] }[]): void {
    const cells = factors.reduce((sum, { slots, weights }) => sum + (slots.length + 1) * weights.length, 0);
    if (cells > CELLS_FOR_EACH_ROW * this.budget.rows) throw this.refusal();
  }

  private refusal(): TooLarge {
    if (!this.party) return new TooLarge(this.whatIsLarge(), this.peakSlots);
    const slots = [...this.party, ...this.peakSlots].sort((one, other) => one - other);
    const reason = `${fewOf(charactersIn(this.program, slots))} must be followed together, through too many combinations`;
    return new TooLarge(
      reason,
      this.peakSlots.filter((slot) => slot !== this.program.elapsed),
    );
  }

  private whatIsLarge(): string {
    const names = nameSlots(this.program, this.peakSlots);
    if (this.peakRows < FEW_ROWS)
      return `it takes too many steps to follow ${names ? `${names} through ` : ''}every play`;
    if (!names) return 'the dice can fall in too many ways';
    return `${names} must be followed through ${formatCount(this.peakRows)} combinations or more`;
  }
}
