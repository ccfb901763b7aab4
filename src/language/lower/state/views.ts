import { constant, indexed, ne, ZERO } from '../../../core/expressions.ts';
import type { Expr, Slot } from '../../../core/program.ts';
import type { Builder } from '../emit/builder.ts';

/** A piece of state that changes as one: a pool, a condition, a list, a situation, a count of uses, the clock. */
export class Store {
  /** The characters whose triggers read it. */
  readonly watchers = new Set<number>();
  /** What must follow a change: each keeps within its bounds a pool whose bounds read this. */
  readonly followers = new Set<() => void>();
  writtenAt = 0;
  /** Works out its first value, if that has yet to be done. */
  begin?: () => void;
  /** Its first value, if that is worked out in the opening, and so is not its slot's `initial`. */
  lateStart?: Expr | undefined;
}

/** The state as a term sees it. The slot read is `first + index`, one of a row of `length`. */
export interface View {
  read(store: Store, first: Slot, length?: number, index?: Expr): Expr;
}

export function liveView(code: Builder, onRead?: (store: Store) => void): View {
  return {
    read(store, first, length = 1, index = ZERO) {
      onRead?.(store);
      return indexed(first, length, index, code.slots[first]!);
    },
  };
}

/** Everything in it is a constant, but for what starts late. */
export function startingView(code: Builder): View {
  return {
    read(store, first, _length, index = ZERO) {
      store.begin?.();
      return store.lateStart ?? constant(code.slots[first + index.least]!.initial);
    },
  };
}

/** The state as it stood when `take` last ran. It copies only what is read after it may have changed. */
export class Snapshot implements View {
  /** When it was last taken, or -1 if that depends on how the play went. */
  takenAt = -1;
  /** For each read of a copy: whether the state has moved on from what was read. The trace takes them out. */
  readonly outdated: Expr[] = [];
  private readonly copies = new Map<Slot, Slot>();
  private readonly procedure: number;

  constructor(
    private readonly code: Builder,
    private readonly live: View,
  ) {
    this.procedure = code.procedure(() => {});
  }

  take(): void {
    this.code.call(this.procedure);
    this.takenAt = this.code.now;
  }

  /** Adds to what taking it does. */
  onTake(slot: Slot, value: Expr): void {
    this.code.set(slot, value, this.code.procedures[this.procedure]);
  }

  isCurrent(store: Store): boolean {
    return Math.max(store.writtenAt, this.code.lastClobber, this.code.loopBegan) <= this.takenAt;
  }

  copyOf(first: Slot, length = 1): Slot {
    let copy = this.copies.get(first);
    if (copy === undefined) {
      copy = this.code.row(length, this.code.slots[first]!);
      for (let index = 0; index < length; index++) this.onTake(copy + index, this.code.read(first + index));
      this.copies.set(first, copy);
    }
    return copy;
  }

  read(store: Store, first: Slot, length = 1, index = ZERO): Expr {
    const range = this.code.slots[first]!;
    const now = this.live.read(store, first, length, index);
    if (this.isCurrent(store)) return now;
    const then = indexed(this.copyOf(first, length), length, index, range);
    if (range.label) this.outdated.push(ne(then, now));
    return then;
  }
}
