import { distribution, RunawayRoll } from '../../../core/dice/distribution.ts';
import { mapReading, type Reading } from '../../../core/dice/readings.ts';
import { heldSlots, mapRoll, type Roll } from '../../../core/dice/roll.ts';
import { type Hand, handKey } from '../../../core/dice/summaries.ts';
import { doubles } from '../../../core/doubles.ts';
import type { Draw, Slot } from '../../../core/program.ts';
import { TooLarge, type Work } from '../budget.ts';
import type { DrawInstruction } from '../instructions.ts';
import { bothTrails, type Drawn } from '../trail.ts';
import { type Column, columnAt, columnOf, factorOf, normalise, tidied } from './factor.ts';
import { groupRows } from './groups.ts';
import { longSums } from './long-sums.ts';
import type { World } from './world.ts';

/** A draw with its amounts filled in, and the ways that it can come out. */
interface Rolled {
  readonly roll: Roll<number>;
  readonly readings: readonly Reading<number>[];
  readonly columns: readonly Column[];
  readonly weights: readonly number[];
  readonly cutOff: number;
}

function asDoubles(values: readonly number[]): number[] {
  const copy = doubles(values.length);
  for (let place = 0; place < copy.length; place++) copy[place] = values[place]!;
  return copy;
}

/** Carries out draws, working out each distinct roll once. */
export class Draws {
  /** A slot of held dice holds a place in this list. */
  readonly hands: Hand[] = [[]];
  private readonly handNumbers = new Map([['', 0]]);
  private readonly byShape = new Map<string, Map<string, Rolled>>();
  private readonly byStep = new Map<DrawInstruction, Map<string, Rolled>>();
  private rowsKept = 0;
  private made = 0;
  private readonly meter;

  constructor(
    private readonly work: Work,
    private readonly tail: number,
    private readonly trailed: boolean,
  ) {
    this.meter = longSums(work);
  }

  /** Gives the chance that was cut off. It may throw `Unready`. */
  draw(instruction: DrawInstruction, world: World): number {
    const amounts = instruction.amounts.map((amount) => world.reduce(amount));
    const into = instruction.readings.map((reading) => reading.into);
    this.made++;
    if (!amounts.every((amount) => typeof amount === 'number')) return this.drawForEachRow(instruction, world, into);
    const rolled = this.rolled(instruction, amounts);
    const { columns, weights } = rolled;
    const trails = this.trailed ? weights.map((_, row) => this.drawn(instruction, rolled, row)) : undefined;
    world.store([], factorOf(into, columns, weights, true, trails));
    return world.mass * rolled.cutOff;
  }

  private drawForEachRow(instruction: DrawInstruction, world: World, into: readonly Slot[]): number {
    const { work } = this;
    const residues = instruction.amounts.map((amount) => world.residue(amount));
    for (const factor of world.factorsRead(residues)) if (!factor.tidy) world.replace([factor], tidied(factor, work));
    const { parts, factor, results } = world.workOut(residues);
    const { groups, firsts } = groupRows(results, factor.weights.length, work);
    const rolls = firsts.map((row) =>
      this.rolled(
        instruction,
        results.map(({ values }) => values[row]!),
      ),
    );
    const kept = [...factor.slots.keys()].filter((index) => !into.includes(factor.slots[index]!));
    const slots = [...kept.map((index) => factor.slots[index]!), ...into];
    const rows = groups.reduce((sum, group) => sum + rolls[group]!.weights.length, 0);
    work.hold(rows, slots);
    work.spend(100 + rows * (1 + slots.length));

    const [weights, origins, read] = [doubles(rows), doubles(rows), into.map(() => doubles(rows))];
    let [start, cutOff] = [0, 0];
    for (let row = 0; row < groups.length; row++) {
      const [rolled, weight] = [rolls[groups[row]!]!, factor.weights[row]!];
      const ways = rolled.weights.length;
      for (let way = 0; way < ways; way++) {
        weights[start + way] = weight * rolled.weights[way]!;
        origins[start + way] = row;
      }
      for (let index = 0; index < read.length; index++) {
        const [from, to] = [rolled.columns[index]!.values, read[index]!];
        for (let way = 0; way < ways; way++) to[start + way] = from[way]!;
      }
      start += ways;
      cutOff += weight * rolled.cutOff;
    }
    const trails = this.trailed
      ? groups.flatMap((group, row) =>
          rolls[group]!.weights.map((_, way) =>
            bothTrails(factor.trails?.[row], this.drawn(instruction, rolls[group]!, way)),
          ),
        )
      : undefined;
    const columns = [...kept.map((index) => columnAt(factor.columns[index]!.values, origins)), ...read.map(columnOf)];
    world.store(parts, factorOf(slots, columns, weights, factor.tidy && kept.length === factor.slots.length, trails));
    return world.mass * cutOff;
  }

  private drawn(draw: Draw, { roll, readings, columns }: Rolled, row: number): Drawn {
    return { order: this.made, draw, roll, readings, values: columns.map(({ values }) => values[row]!) };
  }

  private rolled(instruction: DrawInstruction, amounts: readonly number[]): Rolled {
    const known = this.byStep.get(instruction) ?? this.rollsLike(instruction);
    const key = amounts.join();
    this.work.spend(40);
    const rolled = known.get(key) ?? this.workOut(instruction, amounts);
    known.set(key, rolled);
    return rolled;
  }

  /** Draws that differ only in their amounts and slots share what is worked out. */
  private rollsLike(instruction: DrawInstruction): Map<string, Rolled> {
    const { roll, readings } = instruction;
    const shape = JSON.stringify([mapRoll(roll, () => 0), readings.map(({ reading }) => mapReading(reading, () => 0))]);
    const known = this.byShape.get(shape) ?? new Map<string, Rolled>();
    this.byShape.set(shape, known);
    this.byStep.set(instruction, known);
    return known;
  }

  private workOut(draw: Draw, amounts: readonly number[]): Rolled {
    let next = 0;
    const roll = mapRoll(draw.roll, () => amounts[next++]!);
    const readings = draw.readings.map(({ reading }) => mapReading(reading, () => amounts[next++]!));
    const held = (slot: Slot): Hand => this.hands[amounts[next + heldSlots(roll).indexOf(slot)]!]!;
    try {
      const context = { meter: this.meter, tail: this.tail, held, nameHand: this.nameHand };
      this.meter.begin();
      const { columns, chances, cutOff } = distribution(roll, readings, context);
      this.meter.end();
      this.rowsKept += chances.length + 20;
      if (this.rowsKept > 2 * this.work.budget.rows) throw new TooLarge('the dice can fall in too many ways');
      const weights = asDoubles(chances);
      normalise(weights);
      return { roll, readings, columns: columns.map((values) => columnOf(asDoubles(values))), weights, cutOff };
    } catch (thrown) {
      throw thrown instanceof RunawayRoll ? new TooLarge('a roll can grow to thousands of dice') : thrown;
    }
  }

  private readonly nameHand = (hand: Hand): number => {
    const key = handKey(hand);
    if (!this.handNumbers.has(key)) {
      this.rowsKept += 4;
      this.handNumbers.set(key, this.hands.push(hand) - 1);
    }
    return this.handNumbers.get(key)!;
  };
}
