import { fold } from '../../../core/analysis/fold.ts';
import { doubles } from '../../../core/doubles.ts';
import { add, constant, evaluate, readOf } from '../../../core/expressions.ts';
import type { Expr, Program, Slot } from '../../../core/program.ts';
import { readsAny, visitSlots } from '../../../core/walk.ts';
import type { Work } from '../budget.ts';
import { bothTrails, type Trail } from '../trail.ts';
import { valuesOf } from './columns.ts';
import {
  allJoined,
  type Column,
  columnOf,
  convolved,
  type Factor,
  joined,
  likeliestTrail,
  onlyColumns,
  partOf,
  spanOf,
  tidied,
  withColumn,
} from './factor.ts';

const SPARE_SLOTS = 2;
/** Factors smaller than this cannot fill memory before the steps run out. */
const MANY_ROWS = 10_000;

type Forked = [yes: World | undefined, no: World | undefined];

/** Thrown when a trial pass does something that a later pass may not. */
export class Unsteady {}

/** `map` would give one kind of array before V8 optimizes it and another after, and their readers would start over. */
const noOwners = (known: readonly number[]): undefined[] => new Array(known.length).fill(undefined);

const isLinear = (expr: Expr): boolean =>
  expr.op === 'add' || expr.op === 'sub'
    ? isLinear(expr.left) && isLinear(expr.right)
    : expr.op === 'const' || expr.op === 'slot';

/** Some expressions worked out over the factors that they read. The world is not changed until `replace` is called. */
export interface Worked {
  readonly parts: readonly Factor[];
  /** The parts joined. */
  readonly factor: Factor;
  readonly results: readonly Column[];
}

/**
 * The plays that have reached one point of a program: slots that are known, and independent factors of the rest.
 * The clock alone can be in many factors. It is its known value plus its column in each, so time couples nothing.
 */
export class World {
  /** The chance of being here. */
  mass = 1;
  /** Passes that every play here has made since time last passed. */
  idlePasses = 0;
  trail: Trail;
  factors: readonly Factor[] = [];

  private constructor(
    readonly known: number[],
    /** For the clock, any one of its factors. */
    readonly owners: (Factor | undefined)[],
    readonly clock: Slot,
    /** The first of two slots past the program's own, for use within one step. */
    readonly spare: Slot,
    readonly work: Work,
  ) {}

  static atStart({ slots, elapsed }: Program, work: Work): World {
    const known = doubles(slots.length + SPARE_SLOTS);
    for (const [slot, { initial }] of slots.entries()) known[slot] = initial;
    return new World(known, noOwners(known), elapsed, slots.length, work);
  }

  /**
   * A trial pass has further slots, which always matter, to mark where its rows came from. The factor with the first of
   * them has two rows, which stand for the ends of a range and for all that is between.
   */
  get firstTag(): Slot {
    return this.spare + SPARE_SLOTS;
  }

  get isTrial(): boolean {
    return this.known.length > this.firstTag;
  }

  /** Only what is known here, with no time gone. */
  forTrial(tags: number): World {
    const known = this.known.concat(doubles(tags)).with(this.clock, 0);
    return new World(known, noOwners(known), this.clock, this.spare, this.work);
  }

  copy(): World {
    this.work.spend(20 + this.known.length / 8);
    const copy = new World(this.known.slice(), this.owners.slice(), this.clock, this.spare, this.work);
    copy.mass = this.mass;
    copy.idlePasses = this.idlePasses;
    copy.trail = this.trail;
    copy.factors = this.factors;
    return copy;
  }

  /** Swaps some factors for one, out of which the columns that do not vary become known. */
  replace(old: readonly Factor[], fresh?: Factor): void {
    const { owners, clock } = this;
    this.work.spend(40);
    for (const factor of old) for (const slot of factor.slots) owners[slot] = undefined;
    const factors = this.factors.filter((factor) => !old.includes(factor));
    let factor = fresh && this.settled(fresh);
    if (factor?.slots.length === 1 && factor.slots[0] === clock) {
      const index = factors.findIndex(({ slots }) => slots.length === 1 && slots[0] === clock);
      const [earlier] = index < 0 ? [] : factors.splice(index, 1);
      if (earlier)
        factor = convolved(earlier, factor, 1, this.work) ?? tidied(joined(earlier, factor, this.work), this.work);
    }
    if (factor) {
      factors.push(factor);
      for (const slot of factor.slots) owners[slot] = factor;
    }
    if (factor && factor.weights.length > MANY_ROWS) this.work.holdAll(factors);
    this.factors = factors;
    owners[clock] = factors.find(({ slots }) => slots.includes(clock));
  }

  private settled(fresh: Factor): Factor | undefined {
    const varies = (slot: Slot, { least, most }: Column): boolean => {
      if (least === most) this.known[slot] = slot === this.clock ? this.known[slot]! + least : least;
      return least < most;
    };
    const factor = fresh.columns.some(({ least, most }) => least === most) ? onlyColumns(fresh, varies) : fresh;
    if (factor.slots.length > 0)
      return spanOf(factor.columns) < factor.weights.length ? tidied(factor, this.work) : factor;
    if (factor.trails) this.trail = bothTrails(this.trail, likeliestTrail(factor));
    return undefined;
  }

  forget(slots: readonly Slot[]): void {
    for (let index = 0; index < slots.length; index++) {
      const factor = this.owners[slots[index]!];
      if (!factor || slots[index] === this.clock) continue;
      this.replace(
        [factor],
        onlyColumns(factor, (slot) => slot === this.clock || !slots.includes(slot)),
      );
    }
  }

  factorsOf(slot: Slot): readonly Factor[] {
    const owner = this.owners[slot];
    if (!owner) return [];
    return slot === this.clock ? this.factors.filter(({ slots }) => slots.includes(slot)) : [owner];
  }

  factorsRead(exprs: readonly Expr[]): Factor[] {
    const factors: Factor[] = [];
    const note = (slot: Slot): void => {
      for (const factor of this.factorsOf(slot)) if (!factors.includes(factor)) factors.push(factor);
    };
    for (const expr of exprs) visitSlots(expr, note);
    return factors;
  }

  /** The latest that the clock can stand at. */
  get latest(): number {
    return this.owners[this.clock] ? this.readSlot(this.clock).most : this.known[this.clock]!;
  }

  private readSlot(slot: Slot): Expr {
    if (!this.owners[slot]) return constant(this.known[slot]!);
    let [least, most] = [0, 0];
    for (const { slots, columns } of this.factorsOf(slot)) {
      least += columns[slots.indexOf(slot)]!.least;
      most += columns[slots.indexOf(slot)]!.most;
    }
    const column = readOf(slot, least, most);
    return slot === this.clock ? add(column, constant(this.known[slot]!)) : column;
  }

  /** What is left of an expression once known slots, and the ranges of the others, have had their say. */
  residue(expr: Expr): Expr {
    return fold(expr, ({ slot }) => {
      this.work.spend(16);
      return this.readSlot(slot);
    });
  }

  /** A number if that is all that is left. */
  reduce(expr: Expr): number | Expr {
    if (this.factors.length === 0 || !readsAny(expr, this.owners)) return evaluate(expr, this.known);
    const residue = this.residue(expr);
    return residue.op === 'const' ? residue.value : residue;
  }

  workOut(residues: readonly Expr[]): Worked {
    const parts = this.factorsRead(residues);
    if (this.isTrial && parts.includes(this.owners[this.firstTag]!) && !residues.every(isLinear)) throw new Unsteady();
    const factor = allJoined(parts, this.work);
    const results = residues.map((residue) =>
      residue.op === 'slot'
        ? factor.columns[factor.slots.indexOf(residue.slot)]!
        : columnOf(valuesOf(residue, factor, this.known, this.work)),
    );
    return { parts, factor, results };
  }

  /** It is quicker to drop slots that are `spent` here than to forget them next, though some may be left. */
  assign(slot: Slot, value: number | Expr, spent?: readonly Slot[]): void {
    if (typeof value === 'number') {
      if (this.owners[slot]) this.forget([slot]);
      this.known[slot] = value;
      return;
    }
    const { parts, factor, results } = this.workOut([value]);
    const column = results[0]!;
    if (column.least === column.most) this.assign(slot, column.least);
    else {
      const kept = spent ? onlyColumns(factor, (each) => each === this.clock || !spent.includes(each)) : factor;
      this.store(parts, withColumn(kept, slot, column));
    }
  }

  /** Like `replace`, where the new factor may also take slots over from others. */
  store(parts: readonly Factor[], factor: Factor): void {
    const taken = factor.slots.filter((slot) => this.owners[slot] && !parts.includes(this.owners[slot]));
    if (taken.length === 0) this.replace(parts, factor);
    else {
      this.replace(parts);
      this.forget(taken);
      this.replace([], factor);
    }
  }

  /** The plays in which a test holds, and the rest. This world becomes one of the two. */
  fork(test: Expr): Forked {
    const holds = this.reduce(test);
    if (typeof holds !== 'number') return this.split(holds);
    return holds ? [this, undefined] : [undefined, this];
  }

  /** The same, for what is left of a test. */
  split(test: Expr): Forked {
    const { parts, factor, results } = this.workOut([test]);
    const { values, least, most } = results[0]!;
    if (least === most) return least ? [this, undefined] : [undefined, this];
    this.work.spend(100 + values.length * (2 + factor.slots.length));
    const [yes, no]: [number[], number[]] = [[], []];
    for (let row = 0; row < values.length; row++) (values[row] ? yes : no).push(row);
    return [this.copy().narrow(parts, factor, yes), this.narrow(parts, factor, no)];
  }

  private narrow(parts: readonly Factor[], factor: Factor, rows: readonly number[]): World | undefined {
    const [part, share] = partOf(factor, rows, this.work);
    this.mass *= share;
    this.replace(parts, part);
    // A chance too small for a double to hold is no chance.
    return this.mass > 0 ? this : undefined;
  }
}
