import { narrowed, union } from '../expressions.ts';
import type { Expr, Range, Slot } from '../program.ts';
import { fold, type SlotReader } from './fold.ts';

export const UNKNOWN: Range = { least: -Infinity, most: Infinity };

export type Learnt = ReadonlyMap<Slot, Range>;
const NOTHING: Learnt = new Map();

/** The range of each slot at one point in a program. An undo trail takes changes back, so a branch costs no copy. */
export class Intervals {
  private readonly changedSlots: Slot[] = [];
  private readonly earlierRanges: Range[] = [];

  constructor(private readonly ranges: Range[]) {}

  /** A point to go back to. */
  get mark(): number {
    return this.changedSlots.length;
  }

  of(slot: Slot): Range {
    return this.ranges[slot]!;
  }

  set(slot: Slot, range: Range): void {
    const earlier = this.of(slot);
    if (earlier.least === range.least && earlier.most === range.most) return;
    this.changedSlots.push(slot);
    this.earlierRanges.push(earlier);
    this.ranges[slot] = range;
  }

  /** Goes back to a mark, and gives what had been learnt since. */
  rewind(mark: number): Learnt {
    if (this.changedSlots.length <= mark) return NOTHING;
    const learnt = new Map<Slot, Range>();
    while (this.changedSlots.length > mark) {
      const slot = this.changedSlots.pop()!;
      if (!learnt.has(slot)) learnt.set(slot, this.of(slot));
      this.ranges[slot] = this.earlierRanges.pop()!;
    }
    return learnt;
  }

  /** Takes up what holds whichever of two ways the play went, or of the one way that it can have gone. */
  join(one: Learnt, other?: Learnt): void {
    one.forEach((range, slot) => {
      this.set(slot, other ? union(range, other.get(slot) ?? this.of(slot)) : range);
    });
    other?.forEach((range, slot) => {
      if (!one.has(slot)) this.set(slot, union(range, this.of(slot)));
    });
  }

  /** Gives up each bound that one more pass of a loop breaks, and says whether there was any. */
  widen(afterPass: Learnt): boolean {
    const before = this.mark;
    for (const [slot, after] of afterPass) {
      const { least, most } = this.of(slot);
      this.set(slot, { least: after.least < least ? -Infinity : least, most: after.most > most ? Infinity : most });
    }
    return this.mark > before;
  }

  /** Learns what it can from a test having come out one way. */
  assume(test: Expr, holds: boolean): void {
    if (test.op === 'slot') {
      this.confine(test, +holds, +holds);
    } else if (test.op === (holds ? 'and' : 'or')) {
      this.assume(test.left, holds);
      this.assume(test.right, holds);
    } else if (test.op === 'lt' || test.op === 'le') {
      const lower = holds ? test.left : test.right;
      const higher = holds ? test.right : test.left;
      const gap = (test.op === 'lt') === holds ? 1 : 0;
      this.confine(lower, -Infinity, higher.most - gap);
      this.confine(higher, lower.least + gap, Infinity);
    } else if ((test.op === 'eq' || test.op === 'ne') && test.right.op === 'const') {
      const { left, right } = test;
      if ((test.op === 'eq') === holds) this.confine(left, right.value, right.value);
      else if (right.value === left.least) this.confine(left, right.value + 1, Infinity);
    }
  }

  private readonly read: SlotReader = (read) => narrowed(read, this.of(read.slot));
  readonly fold = (expr: Expr): Expr => fold(expr, this.read);

  private confine(expr: Expr, least: number, most: number): void {
    if (expr.op !== 'slot') return;
    const range = { least: Math.max(least, expr.least), most: Math.min(most, expr.most) };
    if (range.least <= range.most) this.set(expr.slot, range);
  }
}
