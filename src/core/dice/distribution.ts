import { LIMITS } from '../../../grammar/limits.ts';
import type { FaceTest } from '../../../grammar/syntax.ts';
import { doubles } from '../doubles.ts';
import type { Task } from '../task.ts';
import { changedValue, matches, READINGS, type Reading, readerOf, testOf } from './readings.ts';
import { canGrow, diceAtStart, partsOf, type Roll, type RollOf } from './roll.ts';
import { keptPlaces } from './roller.ts';
import {
  type Face,
  type Hand,
  type Joint,
  jointOf,
  type Meter,
  type Summaries,
  type Sums,
  summed,
  sumsOf,
} from './summaries.ts';

export interface RollContext {
  readonly meter: Meter;
  /** A die stops exploding once the chance of its having come so far is below this. */
  readonly tail: number;
  held(slot: number): Hand;
  /** The number that stands for these dice in a `faces` reading. */
  nameHand(hand: Hand): number;
}

/** The ways that a roll can be read, a row for each. */
export interface RollDistribution {
  /** A column for each reading. */
  readonly columns: readonly (readonly number[])[];
  readonly chances: readonly number[];
  /** At most this much chance was left out with the tails of explosions. */
  readonly cutOff: number;
}

/** A roll has a real chance of exploding past the limit on dice. */
export class RunawayRoll extends Error {}

type Kind = Omit<Face, 'value'>;
/** What becomes of a die, and of any that it brings, through the modifiers still to come. */
type Kernel<Spread> = (face: Face) => Spread;

function forEachKind<Spread>(work: (kind: Kind) => Spread): (kind: Kind) => Spread {
  const known = new Map<number, Spread>();
  return (kind) => {
    const key = kind.firstFace * (LIMITS.sidesOfDie + 1) + kind.sides;
    if (!known.has(key)) known.set(key, work(kind));
    return known.get(key)!;
  };
}

function possibleIn(chances: readonly number[]): number[] {
  const places: number[] = [];
  for (let place = 0; place < chances.length; place++) if (chances[place]! > 0) places.push(place);
  return places;
}

/** The chances of 0 to `count` successes, built outward from the likeliest so that none underflows too soon. */
function binomial(count: number, chance: number): number[] {
  const chances = doubles(count + 1);
  const likeliest = Math.min(count, Math.floor((count + 1) * chance));
  const odds = chance / (1 - chance);
  chances[likeliest] = 1;
  for (let k = likeliest; k < count; k++) chances[k + 1] = (chances[k]! * odds * (count - k)) / (k + 1);
  for (let k = likeliest; k > 0; k--) chances[k - 1] = (chances[k]! * k) / (odds * (count - k + 1));
  const total = chances.reduce((sum, part) => sum + part);
  for (let k = 0; k <= count; k++) chances[k]! /= total;
  return chances;
}

/** Some like dice, of which those ranked from `from` up to `to`, highest first, are kept. */
interface Ranked {
  readonly die: Roll<number>;
  readonly kind: Kind;
  readonly count: number;
  readonly from: number;
  readonly to: number;
}

function asRanked(roll: Roll<number>): Ranked | undefined {
  if (roll.kind === 'dice') {
    const count = Math.max(0, roll.count);
    return { die: { ...roll, count: 1 }, kind: roll, count, from: 0, to: count };
  }
  if (roll.kind === 'held' || roll.kind === 'join' || roll.kind === 'explode' || roll.kind === 'explode_once')
    return undefined;
  const inner = asRanked(roll.of);
  if (!inner) return undefined;
  const { from, to } = inner;
  if (roll.kind !== 'keep' && roll.kind !== 'drop') {
    roll.kind satisfies 'reroll' | 'reroll_while' | 'compound' | 'each_at_least' | 'each_at_most';
    return to - from === inner.count ? { ...inner, die: { ...roll, of: inner.die } } : undefined;
  }
  const named = Math.min(Math.max(roll.count, 0), to - from);
  const edge = roll.end === 'highest' ? from + named : to - named;
  return (roll.kind === 'keep') === (roll.end === 'highest') ? { ...inner, to: edge } : { ...inner, from: edge };
}

function convolve<Spread>(summaries: Summaries<Spread>, context: RollContext) {
  const { both, mix, nothing, size } = summaries;
  const { meter } = context;
  return { spread: spreadOf, explosion };

  function spreadOf(roll: Roll<number>, kernel: Kernel<Spread> = summaries.of): Spread {
    switch (roll.kind) {
      case 'dice':
        return roll.count > 0 ? times(fresh(roll, kernel), roll.count) : nothing;
      case 'held':
        return allOf(context.held(roll.slot).map(kernel));
      case 'join':
        return allOf(roll.parts.map((part) => spreadOf(part, kernel)));
      case 'reroll':
      case 'reroll_while': {
        const again = forEachKind((kind) =>
          roll.kind === 'reroll' ? fresh(kind, kernel) : standing(kind, roll.test, kernel),
        );
        return spreadOf(roll.of, (face) => (matches(roll.test, face.value) ? again(face) : kernel(face)));
      }
      case 'explode':
      case 'explode_once': {
        const more = forEachKind((kind) =>
          roll.kind === 'explode' ? explosion(kind, roll.test, kernel) : fresh(kind, kernel),
        );
        return spreadOf(roll.of, (face) =>
          matches(roll.test, face.value) ? both(kernel(face), more(face)) : kernel(face),
        );
      }
      case 'compound': {
        const added = compounded(roll);
        return spreadOf(roll.of, (face) => {
          if (!matches(testOf(roll, face), face.value)) return kernel(face);
          const { least, chances } = added(face);
          const grown = (above: number): Spread => kernel({ ...face, value: face.value + least + above });
          return mix(chances.flatMap((chance, above) => (chance > 0 ? [[chance, grown(above)]] : [])));
        });
      }
      case 'each_at_least':
      case 'each_at_most':
        return spreadOf(roll.of, (face) => kernel({ ...face, value: changedValue(roll, face.value) }));
      case 'keep':
      case 'drop': {
        const ranked = asRanked(roll);
        return ranked ? byRank(ranked, kernel) : byHand(roll, kernel);
      }
    }
  }

  function allOf(spreads: readonly Spread[]): Spread {
    return spreads.reduce(both, nothing);
  }

  function times(spread: Spread, count: number): Spread {
    if (count === 1) return spread;
    const half = times(spread, count >> 1);
    // Doubling is the quicker way unless half of the dice can already fall in very many ways.
    let [all, dice] = size(half) <= count * size(spread) ? [both(half, half), count - (count % 2)] : [half, count >> 1];
    for (; dice < count; dice++) all = both(all, spread);
    return all;
  }

  function facesOf({ sides, firstFace }: Kind): Face[] {
    meter.spend(40 * sides);
    meter.hold(4 * sides);
    const faces: Face[] = [];
    for (let value = firstFace; value < firstFace + sides; value++) faces.push({ sides, firstFace, value });
    return faces;
  }

  function fresh(kind: Kind, kernel: Kernel<Spread>, faces: Hand = facesOf(kind)): Spread {
    return mix(faces.map((face) => [1 / kind.sides, kernel(face)]));
  }

  /** How many times in a row a die is followed when each goes on with this chance. */
  function depthOf(goesOn: number): number {
    const depth = Math.ceil(Math.log(context.tail) / Math.log(goesOn));
    if (goesOn === 1 || depth > LIMITS.diceInRoll / 2) throw new RunawayRoll();
    return depth;
  }

  /** A new die, with all those that it brings. */
  function explosion(kind: Kind, test: FaceTest<number>, kernel: Kernel<Spread>): Spread {
    const faces = facesOf(kind);
    const hits = faces.filter(({ value }) => matches(test, value));
    const misses = faces.filter(({ value }) => !matches(test, value));
    const [hit, miss] = [fresh(kind, kernel, hits), fresh(kind, kernel, misses)];
    const lengths: [number, Spread][] = [[1, miss]];
    for (let left = depthOf(hits.length / kind.sides); left > 0; left--) {
      lengths.push([1, both(hit, lengths.at(-1)![1])]);
    }
    return mix(lengths);
  }

  /** A die that has been rolled until it fails the test. */
  function standing(kind: Kind, test: FaceTest<number>, kernel: Kernel<Spread>): Spread {
    const misses = facesOf(kind).filter(({ value }) => !matches(test, value));
    depthOf(1 - misses.length / kind.sides);
    return mix(misses.map((face) => [1 / misses.length, kernel(face)]));
  }

  /** All that the later rolls add to a die. */
  function compounded(roll: RollOf<number, 'compound'>): (kind: Kind) => Sums {
    const totals = sumsOf((value) => (roll.penetrates ? value - 1 : value), meter);
    return forEachKind((kind) => convolve(totals, context).explosion(kind, testOf(roll, kind), totals.of));
  }

  /** Deals the dice to each value in turn, from the nearer end, until the kept ranks are filled. */
  function byRank({ die, kind, count, from, to }: Ranked, kernel: Kernel<Spread>): Spread {
    if (from === to) return nothing;
    const totals = sumsOf((value) => value, meter);
    const { least, chances } = convolve(totals, context).spread(die);
    const values = possibleIn(chances);
    const downward = to <= count - from;
    const [start, end] = downward ? [from, to] : [count - to, count - from];
    if (downward) values.reverse();
    const later = new Float64Array(values.length + 1);
    for (let turn = values.length - 1; turn >= 0; turn--) later[turn] = later[turn + 1]! + chances[values[turn]!]!;

    const dice = values.map((index) => kernel({ sides: kind.sides, firstFace: kind.firstFace, value: least + index }));
    const shares = values.map((index, turn) => chances[index]! / later[turn]!);
    const steps = values.length * end * (count + (end * values.length * (end - start)) / 8);
    return summed(meter, steps, dealtInTurn(dice, shares, count, start, end));
  }

  /** Each of `dice` is shown by its share of those that are left. The ranks from `start` up to `end` are kept. */
  function* dealtInTurn(
    dice: readonly Spread[],
    shares: readonly number[],
    count: number,
    start: number,
    end: number,
  ): Task<Spread> {
    const filled: [number, Spread][] = [];
    let byDealt = new Map([[0, nothing]]);
    for (const [turn, one] of dice.entries()) {
      const several = [nothing];
      while (several.length <= end - start) several.push(both(several.at(-1)!, one));
      const next = Array.from({ length: end }, (): [number, Spread][] => []);
      for (const [dealt, spread] of byDealt) {
        meter.spend(150 + count);
        const showing = binomial(count - dealt, shares[turn]!);
        const keptUpTo = (rank: number): Spread => both(spread, several[Math.max(0, rank - Math.max(dealt, start))]!);
        for (let rank = dealt; rank < end; rank++) {
          if (showing[rank - dealt]! > 0) next[rank]!.push([showing[rank - dealt]!, keptUpTo(rank)]);
        }
        filled.push([showing.slice(end - dealt).reduce((sum, part) => sum + part), keptUpTo(end)]);
        yield;
      }
      byDealt = new Map();
      for (const [dealt, parts] of next.entries()) {
        if (parts.length > 0) byDealt.set(dealt, mix(parts));
        yield;
      }
    }
    return mix(filled);
  }

  /** For dice that are unlike, or uncertain in number. */
  function byHand(roll: RollOf<number, 'keep' | 'drop'>, kernel: Kernel<Spread>): Spread {
    const kept = (hand: Hand): Hand => keptPlaces(hand, roll).map((place) => hand[place]!);
    const faces = jointOf([{ kind: 'faces' }], meter, roll.kind === 'keep' ? kept : undefined);
    // Where only the values are read, hands that differ only in their kinds of dice are one.
    const isBlind = kernel === summaries.of && !summaries.keepsFaces;
    const valueOnly: Kernel<Joint> = ({ value }) => faces.of({ sides: 0, firstFace: 0, value });
    const hands = convolve(faces, context).spread(roll.of, isBlind ? valueOnly : faces.of);
    return mix([...hands.values()].map(({ hand, chance }) => [chance, allOf(kept(hand).map(kernel))]));
  }
}

/** The joint chances of all that is read from one roll. */
export function distribution(
  roll: Roll<number>,
  readings: readonly Reading<number>[],
  context: RollContext,
): RollDistribution {
  const diceIn = (whole: Roll<number>): number => diceAtStart(whole, (slot) => context.held(slot).length);
  const chains = partsOf(roll).reduce(
    (sum, part) => sum + (part.kind === 'explode' || part.kind === 'compound' ? diceIn(part) : 0),
    0,
  );
  if (diceIn(roll) > LIMITS.diceInRoll / (partsOf(roll).some(canGrow) ? 10 : 1)) throw new RunawayRoll();
  const cutOff = chains * context.tail;
  const only = readings.length === 1 ? readings[0]! : undefined;
  if ((only?.kind === 'highest' || only?.kind === 'lowest') && asRanked(roll)) {
    return distribution({ kind: 'keep', of: roll, end: only.kind, count: 1 }, [{ kind: 'total' }], context);
  }
  if (only && only.kind !== 'faces' && READINGS[only.kind].fold === 'add') {
    const sums = sumsOf(readerOf(only).worth, context.meter);
    const { least, chances } = convolve(sums, context).spread(roll);
    const possible = possibleIn(chances);
    return {
      columns: [possible.map((index) => least + index)],
      chances: possible.map((index) => chances[index]!),
      cutOff,
    };
  }
  const rows = [...convolve(jointOf(readings, context.meter), context).spread(roll).values()];
  const columns = readings.map(({ kind }, index) =>
    rows.map(({ values, hand }) => {
      if (kind === 'faces') return context.nameHand(hand);
      return Number.isFinite(values[index]) ? values[index]! : 0;
    }),
  );
  return { columns, chances: rows.map(({ chance }) => chance), cutOff };
}
