import type { SlotSet } from '../../../core/analysis/slot-set.ts';
import { doubles } from '../../../core/doubles.ts';
import type { Slot } from '../../../core/program.ts';
import { bothTrails } from '../trail.ts';
import { allJoined, type Column, type Factor, factorOf, tidied } from './factor.ts';
import type { World } from './world.ts';

/** The same chance, worked out in worlds of different mass, can differ by this share of itself. */
const ROUNDING = 5e-14;

/** A factor of more rows is left untidy. A join or a merge tidies it anyway, and to do both at once keeps the thread long. */
const MANY_ROWS = 50_000;

/** Tidying writes short columns out, and seldom finds like rows among a packed party's. Rows must not go on doubling, though. */
const isWorthTidying = ({ columns, weights }: Factor): boolean =>
  weights.length < MANY_ROWS / 2 || weights.length > 3 * MANY_ROWS || !columns.every((column) => column.at);

function sameValues(one: readonly number[], other: readonly number[], within = 0): boolean {
  if (one.length !== other.length) return false;
  return one === other || one.every((value, row) => Math.abs(value - other[row]!) <= within * Math.abs(value));
}

/** Two branches often do the same to a factor that has nothing to do with their test, such as forget a column. */
function alike(one: Factor, other: Factor, { isTrial }: World): boolean {
  // What is alike at the chances of a trial pass may not be at others.
  if (one === other || isTrial) return one === other;
  return (
    one.trails === other.trails &&
    sameValues(one.slots, other.slots) &&
    sameValues(one.weights, other.weights, ROUNDING) &&
    one.columns.every(({ values }, index) => sameValues(values, other.columns[index]!.values))
  );
}

/** For each world, its factors but for those that all have. */
function unsharedFactors(worlds: readonly World[]): Factor[][] {
  const unshared = worlds.map(({ factors }) => [...factors]);
  for (const factor of worlds[0]!.factors) {
    const places = unshared.map((factors) => factors.findIndex((other) => alike(factor, other, worlds[0]!)));
    if (!places.includes(-1)) for (const [index, place] of places.entries()) unshared[index]!.splice(place, 1);
  }
  return unshared;
}

function differingSlots(worlds: readonly World[], unshared: readonly Factor[][], live: SlotSet): Slot[] {
  const { known, owners, clock, firstTag } = worlds[0]!;
  const slots = new Set<Slot>();
  for (const [index, world] of worlds.entries()) {
    for (const factor of unshared[index]!) for (const slot of factor.slots) slots.add(slot);
    if (index === 0) continue;
    for (let slot = 0; slot < known.length; slot++) {
      if (known[slot] === world.known[slot]) continue;
      if (slot === clock || (!owners[slot] && (slot >= firstTag || live.has(slot)))) slots.add(slot);
    }
  }
  return [...slots];
}

/** A slot's values in each world's part, one after another. */
function stacked(slot: Slot, worlds: readonly World[], parts: readonly Factor[], rows: number): Column {
  if (rows > MANY_ROWS && parts.length === 2 && slot !== worlds[0]!.clock) {
    const [one, other] = parts.map(({ slots, columns }) => columns[slots.indexOf(slot)]);
    const both = other && one?.followedBy?.(other);
    if (both) return both;
  }
  const all = doubles(rows);
  let [start, least, most] = [0, Infinity, -Infinity];
  for (let index = 0; index < parts.length; index++) {
    const { slots, columns, weights } = parts[index]!;
    const { known, clock } = worlds[index]!;
    const place = slots.indexOf(slot);
    const column = place < 0 ? undefined : columns[place]!;
    const base = column && slot !== clock ? 0 : known[slot]!;
    if (column) for (let row = 0; row < weights.length; row++) all[start + row] = base + column.values[row]!;
    else if (base !== 0) for (let row = 0; row < weights.length; row++) all[start + row] = base;
    least = Math.min(least, base + (column?.least ?? 0));
    most = Math.max(most, base + (column?.most ?? 0));
    start += weights.length;
  }
  return { values: all, least, most };
}

/** Brings worlds that have come to the same point together again, in the first of them. */
export function merged(worlds: readonly World[], live: SlotSet): World {
  const first = worlds[0]!;
  if (worlds.length === 1) return first;
  const { clock, work } = first;
  const unshared = unsharedFactors(worlds);
  const slots = differingSlots(worlds, unshared, live);
  const parts = unshared.map((factors) => {
    const part = allJoined(factors, work);
    return isWorthTidying(part) ? tidied(part, work) : part;
  });
  const rows = parts.reduce((sum, part) => sum + part.weights.length, 0);
  work.hold(rows, slots);
  work.spend(worlds.length * (100 + first.known.length / 4) + (rows * (1 + slots.length)) / 2);

  const mass = worlds.reduce((sum, world) => sum + world.mass, 0);
  const weights = doubles(rows);
  let start = 0;
  for (const [index, part] of parts.entries()) {
    const world = worlds[index]!;
    const [height, share] = [part.weights.length, world.mass / mass];
    for (let row = 0; row < height; row++) weights[start + row] = part.weights[row]! * share;
    start += height;
  }
  const columns = slots.map((slot) => stacked(slot, worlds, parts, rows));
  const trailed = worlds.some((world, index) => world.trail ?? parts[index]!.trails);
  const trails = trailed
    ? parts.flatMap((part, index) => part.weights.map((_, row) => bothTrails(worlds[index]!.trail, part.trails?.[row])))
    : undefined;

  first.mass = mass;
  first.trail = undefined;
  first.idlePasses = worlds.reduce((fewest, world) => Math.min(fewest, world.idlePasses), Infinity);
  if (slots.includes(clock)) first.known[clock] = 0;
  const factor = factorOf(slots, columns, weights, false, trails);
  first.replace(unshared[0]!, rows > MANY_ROWS ? factor : tidied(factor, work));
  return first;
}
