import type { SlotSet } from '../../core/analysis/slot-set.ts';
import { ANY_NUMBER, constant, eq, lt, select, slotValue } from '../../core/expressions.ts';
import type { Distribution, Outcomes } from '../../core/outcomes.ts';
import type { Expr, Fault, Program, Slot } from '../../core/program.ts';
import type { Task } from '../../core/task.ts';
import { TooLarge, type Work } from './budget.ts';
import type { Endings } from './endings.ts';
import { Draws } from './factors/draws.ts';
import { added, columnOf, withColumn } from './factors/factor.ts';
import { Unready } from './factors/long-sums.ts';
import { merged } from './factors/merge.ts';
import { visitOutcomes } from './factors/read-out.ts';
import { withSumTaken } from './factors/sums.ts';
import { Unsteady, type World } from './factors/world.ts';
import type { ChooseInstruction, Instruction, Instructions, LoopInstruction } from './instructions.ts';
import { addTo, Ledger } from './ledger.ts';
import type { Chain } from './loops/chain.ts';
import { runLoop } from './loops/loop.ts';
import { strideTogether } from './loops/stride.ts';
import type { Track } from './loops/track.ts';
import { canMask, masked } from './masked.ts';
import { Turns } from './party/turns.ts';

export interface EngineOptions {
  /** How unlikely the end of an endless tail is before it is cut. */
  readonly tail: number;
  /** Nothing reads the clock, so it need only be kept as the latest that it can be. */
  readonly roughClock?: boolean;
  /** Keeps a trail for each row, and tells this of each world that stops. */
  readonly onStop?: (fault: Fault, world: World) => void;
  /** Finds and reads the plays that do not finish. Without it, those that a chain or a limit shows up are only counted. */
  readonly endings?: Endings | undefined;
  /** The instructions have turns. It throws `Unfit` once a play fails, or lasts longer than this. */
  readonly packedFor?: number | undefined;
  /** Takes the worlds that come to an open choice. */
  readonly onChoice?: (instruction: ChooseInstruction, world: World) => void;
}

/** Thrown when a rough clock will not do after all, as when it cannot say which plays are given up. */
export class ClockTooRough {}

/** In all the measures together. Each costs a few hundred bytes by the time that it has been reported. */
const MOST_VALUES = 500_000;

type Of<Op extends Instruction['op']> = Instruction & { readonly op: Op };

/** Carries worlds through instructions. */
export class Engine {
  ledger = new Ledger();
  readonly observed: Outcomes['observed'];
  readonly draws: Draws;
  /** What is kept of a loop from one run of it to the next. */
  readonly tracks = new Map<LoopInstruction, readonly Track[]>();
  readonly chains = new Map<LoopInstruction, Chain>();
  /** The plays in hand are cut off when they would pass this time. */
  limit: number;
  /** The work in hand is one pass, from no time in particular. */
  isApart = false;
  private turns: Turns | undefined;
  private roughClock: boolean;
  private clockIsBlurred = false;
  private valuesRecorded = 0;

  constructor(
    readonly program: Program,
    readonly options: EngineOptions,
    readonly work: Work,
  ) {
    this.limit = program.giveUpAfter;
    this.roughClock = options.roughClock ?? false;
    this.draws = new Draws(work, options.tail, options.onStop !== undefined);
    this.observed = program.measures.map(() => ({ at: new Map(), onward: new Map() }));
  }

  /** Uses up the world that it is given, and gives the plays that come out at the end, if any do. */
  *play(instructions: Instructions, start: World | undefined): Task<World | undefined> {
    // Blocks that all the plays enter are stacked here, since a task for each would cost more than most of them do.
    const waiting: Instruction[] = [];
    let world = start;
    for (this.enter(instructions, waiting); world && waiting.length > 0; ) {
      if (this.work.isSliceOver()) yield;
      const instruction = waiting.pop()!;
      if (instruction.op === 'loop') world = yield* runLoop(this, instruction, world);
      else if (instruction.op === 'turn') {
        this.turns ??= new Turns(this);
        yield* this.turns.take(instruction, world);
      } else if (instruction.op === 'draw') {
        for (let task = this.draw(instruction, world); task; task = this.draw(instruction, world)) yield* task;
      } else if (instruction.op !== 'if') world = this.take(instruction, waiting, world);
      else if (!(instruction.stride && strideTogether(this, instruction.stride, world))) {
        const holds = world.reduce(instruction.test);
        if (typeof holds === 'number') this.enter(holds ? instruction.yes : instruction.no, waiting);
        else if (canMask(instruction, holds, world)) this.enter(masked(instruction, holds, world), waiting);
        else {
          const [ifSo, ifNot] = world.split(holds);
          const [one, other] = [yield* this.play(instruction.yes, ifSo), yield* this.play(instruction.no, ifNot)];
          if (this.work.isSliceOver()) yield;
          world = one && other ? this.merge([one, other], instruction.liveAfter) : (one ?? other);
        }
      }
    }
    return world;
  }

  /** For instructions that are soon done. */
  run(instructions: Instructions, start: World | undefined): World | undefined {
    return instructions.length > 0 ? this.work.atOnce(this.play(instructions, start)) : start;
  }

  private enter(instructions: Instructions, waiting: Instruction[]): void {
    this.work.spend(2 + 4 * instructions.length);
    for (let index = instructions.length - 1; index >= 0; index--) waiting.push(instructions[index]!);
  }

  private take(
    instruction: Exclude<Instruction, { op: 'if' | 'loop' | 'draw' | 'turn' }>,
    waiting: Instruction[],
    world: World,
  ): World | undefined {
    switch (instruction.op) {
      case 'forget':
        if (world.factors.length > 0) world.forget(instruction.slots);
        if (this.options.packedFor) this.reset(instruction.slots, world);
        return world;
      case 'set':
        this.set(instruction, waiting.at(-1), world);
        return world;
      case 'set-indexed':
        this.setIndexed(instruction, world);
        return world;
      case 'call':
        this.enter(instruction.instructions, waiting);
        return world;
      case 'elapse':
        return this.elapse(instruction.seconds, world);
      case 'tally':
        this.tally(instruction, world);
        return world;
      case 'observe':
        this.observe(instruction, world);
        return world;
      case 'stop':
        this.stop(instruction.fault, world);
        return undefined;
      case 'choose':
        this.options.onChoice?.(instruction, world);
        return undefined;
    }
  }

  /** Does some work with a ledger of its own, and with the clock kept exactly. */
  apart(work: () => void): Ledger {
    const [outer, inner] = [this.ledger, new Ledger()];
    const { roughClock, isApart } = this;
    this.isApart = true;
    this.ledger = inner;
    this.roughClock = false;
    try {
      work();
    } finally {
      this.ledger = outer;
      this.roughClock = roughClock;
      this.isApart = isApart;
    }
    return inner;
  }

  /** Adds to one of the distributions that make up the answer. */
  record(chances: Distribution, value: number, chance: number): void {
    const { size } = chances;
    addTo(chances, value + 0, chance);
    this.valuesRecorded += chances.size - size;
    if (this.valuesRecorded > MOST_VALUES) throw new TooLarge('the measures can take too many different values');
  }

  stop(fault: Fault, world: World): void {
    this.ledger.fail(fault, world.mass);
    this.options.onStop?.(fault, world);
  }

  merge(worlds: readonly World[], live: SlotSet): World {
    if (worlds.length === 1) return worlds[0]!;
    const latest = this.roughly(() => worlds.map((world) => world.latest));
    if (latest !== undefined) for (const world of worlds) world.known[world.clock] = latest;
    return merged(worlds, live);
  }

  /** With a rough clock, the latest of some times stands for them all. */
  roughly(times: () => readonly number[]): number | undefined {
    if (!this.roughClock) return undefined;
    const { least, most } = columnOf(times());
    this.clockIsBlurred ||= least < most;
    return most;
  }

  /** For work that needs the true time. */
  refuseBlur(): void {
    if (this.clockIsBlurred) throw new ClockTooRough();
  }

  /** Gives any work that must be done first. */
  private draw(instruction: Of<'draw'>, world: World): Task<void> | undefined {
    try {
      this.ledger.cutOff += this.draws.draw(instruction, world);
      return undefined;
    } catch (thrown) {
      if (thrown instanceof Unready) return thrown.task;
      throw thrown;
    }
  }

  /** Packed states that differ only in what no longer matters must have one number. */
  private reset(slots: readonly Slot[], { known, clock }: World): void {
    for (const slot of slots) if (slot !== clock) known[slot] = this.program.slots[slot]?.initial ?? 0;
  }

  private set({ slot, value }: Of<'set'>, next: Instruction | undefined, world: World): void {
    let residue = world.reduce(value);
    const spent = next?.op === 'forget' ? next.slots : undefined;
    if (typeof residue !== 'number' && spent)
      residue = withSumTaken(world, residue, (read) => read !== world.clock && (read === slot || spent.includes(read)));
    world.assign(slot, residue, spent);
  }

  private setIndexed({ first, length, index, value }: Of<'set-indexed'>, world: World): void {
    const place = world.reduce(index);
    if (typeof place === 'number') {
      world.assign(first + place, world.reduce(value));
      return;
    }
    // The index and the value are fixed first, since either may read the row.
    const [indexSlot, valueSlot] = [world.spare, world.spare + 1];
    world.assign(indexSlot, place);
    world.assign(valueSlot, world.reduce(value));
    const read = (slot: number): Expr => slotValue(slot, ANY_NUMBER);
    for (let at = Math.max(place.least, 0); at <= Math.min(place.most, length - 1); at++) {
      const either = select(eq(read(indexSlot), constant(at)), read(valueSlot), read(first + at));
      world.assign(first + at, world.reduce(either));
    }
    world.forget([indexSlot, valueSlot]);
  }

  private elapse(instruction: Expr, start: World): World | undefined {
    const seconds = start.reduce(instruction);
    const { clock } = start;
    if (typeof seconds === 'number') {
      start.known[clock]! += seconds;
      if (seconds > 0) start.idlePasses = 0;
    } else {
      const { parts, factor, results } = start.workOut([seconds]);
      const delays = results[0]!;
      const latest = delays.least === delays.most ? delays.most : this.roughly(() => delays.values);
      if (delays.most > 0) start.idlePasses = 0;
      if (latest !== undefined) start.known[clock]! += latest;
      else {
        const earlier = factor.columns[factor.slots.indexOf(clock)];
        start.replace(parts, withColumn(factor, clock, earlier ? added(earlier, delays) : delays));
      }
    }
    const { latest } = start;
    this.ledger.latest = Math.max(this.ledger.latest, latest);
    if (latest <= this.limit) return start;
    this.refuseBlur();
    const [late, inTime] = start.fork(lt(constant(this.limit), slotValue(clock, ANY_NUMBER)));
    if (late && this.options.endings) this.options.endings.cut(this, late, instruction);
    else this.ledger.unfinished += late?.mass ?? 0;
    return inTime;
  }

  private tally({ tally, amount }: Of<'tally'>, world: World): void {
    const residue = world.reduce(amount);
    if (typeof residue === 'number') {
      this.ledger.count(tally, world.mass * residue);
      return;
    }
    const { parts, factor, results } = world.workOut([residue]);
    // What is counted is about to be done, and will need the same factors joined.
    if (parts.length > 1) world.replace(parts, factor);
    const { values } = results[0]!;
    let mean = 0;
    for (let row = 0; row < values.length; row++) mean += values[row]! * factor.weights[row]!;
    this.ledger.count(tally, world.mass * mean);
  }

  private observe(stmt: Of<'observe'>, world: World): void {
    if (world.isTrial) throw new Unsteady();
    const moments = this.observed[stmt.measure]![stmt.onward ? 'onward' : 'at'];
    visitOutcomes(world, [stmt.moment, stmt.value, stmt.divisor], ([moment, value, divisor], chance) => {
      const chances: Distribution = moments.get(moment!) ?? new Map();
      moments.set(moment!, chances);
      this.record(chances, value! / divisor!, chance);
    });
  }
}
