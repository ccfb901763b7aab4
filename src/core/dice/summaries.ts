import { doubles } from '../doubles.ts';
import { runSync, type Task } from '../task.ts';
import { type Reading, readerOf } from './readings.ts';
import type { Die } from './roller.ts';

// Two ways to hold the chances of what is read from some dice, and to combine them.

export type Face = Pick<Die, 'sides' | 'firstFace' | 'value'>;
export type Hand = readonly Face[];

/** Counts work. Either call may throw to end a sum that has grown too large. */
export interface Meter {
  spend(steps: number): void;
  hold(rows: number): void;
  /** Sees a sum done that would keep the thread for long. It will spend about so many steps. */
  longSum?<Spread>(steps: number, task: Task<Spread>): Spread;
}

/** About a hundredth of a second. */
const MANY_STEPS = 700_000;

export function summed<Spread>(meter: Meter, steps: number, task: Task<Spread>): Spread {
  return steps > MANY_STEPS && meter.longSum ? meter.longSum(steps, task) : runSync(task);
}

export interface Summaries<Spread> {
  /** No dice. */
  readonly nothing: Spread;
  /** Whether it matters what kind of die shows a value. */
  readonly keepsFaces: boolean;
  size(spread: Spread): number;
  of(face: Face): Spread;
  /** The dice of two independent rolls together. */
  both(one: Spread, other: Spread): Spread;
  /** One of several, each with its chance. */
  mix(parts: readonly (readonly [chance: number, spread: Spread])[]): Spread;
}

/** The chances of `least`, `least + 1` and so on. */
export interface Sums {
  readonly least: number;
  readonly chances: readonly number[];
}

/** Below this, multiplying is many times slower and soon gives 0. */
const VANISHING = 1e-290;

function trimmed(least: number, chances: number[]): Sums {
  if (chances[0]! > VANISHING && chances.at(-1)! > VANISHING) return { least, chances };
  const first = chances.findIndex((chance) => chance > VANISHING);
  const last = chances.findLastIndex((chance) => chance > VANISHING);
  return { least: least + first, chances: chances.slice(first, last + 1) };
}

const PRODUCTS_IN_A_STEP = 6;
const MANY_PRODUCTS = MANY_STEPS * PRODUCTS_IN_A_STEP;

/** Adds the products of some of `left` with all of `right`. */
function addProducts(
  left: readonly number[],
  right: readonly number[],
  chances: number[],
  from: number,
  to: number,
): void {
  for (let i = from; i < to; i++) {
    const chance = left[i]!;
    if (chance > 0) for (let j = 0; j < right.length; j++) chances[i + j]! += chance * right[j]!;
  }
}

function* inSlices(left: readonly number[], right: readonly number[], least: number, meter: Meter): Task<Sums> {
  meter.spend((left.length * right.length) / PRODUCTS_IN_A_STEP);
  const [chances, slice] = [doubles(left.length + right.length - 1), Math.ceil(MANY_PRODUCTS / right.length)];
  for (let from = 0; from < left.length; from += slice) {
    addProducts(left, right, chances, from, Math.min(from + slice, left.length));
    yield;
  }
  return trimmed(least, chances);
}

/** For a single reading to which each die adds something. */
export function sumsOf(worth: (value: number) => number, meter: Meter): Summaries<Sums> {
  const certain = doubles(1).fill(1);
  return {
    nothing: { least: 0, chances: certain },
    keepsFaces: false,
    size: ({ chances }) => chances.length,
    of: (face) => ({ least: worth(face.value), chances: certain }),
    both(one, other) {
      const least = one.least + other.least;
      const [left, right] = [one.chances, other.chances];
      if (left === certain || right === certain) return { least, chances: left === certain ? right : left };
      const products = left.length * right.length;
      const steps = products / PRODUCTS_IN_A_STEP;
      if (products > MANY_PRODUCTS) return summed(meter, steps, inSlices(left, right, least, meter));
      meter.spend(10 + steps);
      const chances = doubles(Math.max(0, left.length + right.length - 1));
      addProducts(left, right, chances, 0, left.length);
      return trimmed(least, chances);
    },
    mix(parts) {
      let [least, end] = [Infinity, -Infinity];
      for (const [, part] of parts) {
        least = Math.min(least, part.least);
        end = Math.max(end, part.least + part.chances.length);
      }
      if (end <= least) return { least: 0, chances: [] };
      meter.hold((end - least) / 4);
      const chances = doubles(end - least);
      for (const [weight, part] of parts) {
        meter.spend(10 + part.chances.length);
        const offset = part.least - least;
        for (let i = 0; i < part.chances.length; i++) chances[offset + i]! += weight * part.chances[i]!;
      }
      return trimmed(least, chances);
    },
  };
}

interface Summary {
  /** One for each reading. The highest and lowest of no dice are infinite here. */
  readonly values: readonly number[];
  /** Empty unless the faces are read. */
  readonly hand: Hand;
  chance: number;
}

type Key = string | number;
export type Joint = ReadonlyMap<Key, Summary>;

function sameKind(one: Face, other: Face): boolean {
  return one.sides === other.sides && one.firstFace === other.firstFace;
}

/** Neighbours of one kind are sorted. Other dice keep their order, which settles ties when some are dropped. */
export function inOrder(faces: Hand): Face[] {
  const hand: Face[] = [];
  for (const face of faces) {
    let index = hand.length;
    for (; index > 0 && sameKind(hand[index - 1]!, face) && hand[index - 1]!.value < face.value; index--) {
      hand[index] = hand[index - 1]!;
    }
    hand[index] = face;
  }
  return hand;
}

export function handKey(hand: Hand): string {
  let key = '';
  hand.forEach((face, index) => {
    if (index === 0 || !sameKind(face, hand[index - 1]!)) key += `d${face.sides}:${face.firstFace}`;
    key += ` ${face.value}`;
  });
  return key;
}

/** For any readings together. `prune` may discard dice from a hand as it grows. */
export function jointOf(
  readings: readonly Reading<number>[],
  meter: Meter,
  prune: (hand: Hand) => Hand = (hand) => hand,
): Summaries<Joint> {
  const readers = readings.map(readerOf);
  const keepsFaces = readings.some(({ kind }) => kind === 'faces');
  const add = (joint: Map<Key, Summary>, key: Key, { values, hand }: Summary, chance: number): void => {
    meter.spend(30 + 20 * hand.length);
    const known = joint.get(key);
    if (known) known.chance += chance;
    else if (chance > VANISHING) {
      joint.set(key, { values, hand, chance });
      meter.hold(joint.size * (4 + hand.length / 4));
    }
  };
  const keyOf = ({ values, hand }: Summary): Key =>
    values.length === 1 && !keepsFaces ? values[0]! : values.join() + handKey(hand);
  const certain = (values: number[], hand: Hand): Joint => {
    const summary = { values, hand, chance: 1 };
    return new Map([[keyOf(summary), summary]]);
  };
  const combine = (one: Summary, other: Summary): Summary => ({
    values: readers.map(({ combine }, index) => combine(one.values[index]!, other.values[index]!)),
    hand: keepsFaces ? prune(inOrder([...one.hand, ...other.hand])) : one.hand,
    chance: one.chance * other.chance,
  });
  const nothing = certain(
    readers.map(({ start }) => start),
    [],
  );
  return {
    nothing,
    keepsFaces,
    size: (joint) => joint.size,
    of: (face) =>
      certain(
        readers.map(({ worth }) => worth(face.value)),
        keepsFaces ? [face] : [],
      ),
    both(one, other) {
      if (one === nothing || other === nothing) return one === nothing ? other : one;
      const joint = new Map<Key, Summary>();
      for (const left of one.values()) {
        for (const right of other.values()) {
          const summary = combine(left, right);
          add(joint, keyOf(summary), summary, summary.chance);
        }
      }
      return joint;
    },
    mix(parts) {
      const joint = new Map<Key, Summary>();
      for (const [weight, part] of parts) {
        for (const [key, summary] of part) add(joint, key, summary, weight * summary.chance);
      }
      return joint;
    },
  };
}
