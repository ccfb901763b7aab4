import { doubles } from '../../../core/doubles.ts';
import type { Program, Slot } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import type { Work } from '../budget.ts';
import { Engine } from '../engine.ts';
import { visitStates } from '../factors/read-out.ts';
import { RowIndex } from '../factors/row-index.ts';
import { World } from '../factors/world.ts';
import type { LoopInstruction } from '../instructions.ts';
import { reaching } from './reaching.ts';

/** One pass of a loop, from one state. */
export interface PassFrom {
  readonly next: readonly number[];
  readonly chances: readonly number[];
  /** Some play may leave the loop or stop. */
  readonly mayEnd: boolean;
  /** These two are means. */
  readonly seconds: number;
  readonly tallies: readonly number[];
  /** The slots that it may change. */
  readonly changes: ReadonlySet<Slot>;
}

/** The states that have been met from one of them, which comes first. */
export interface Region {
  readonly nodes: readonly number[];
  /** For each of `nodes`: whether one that meets a test can be reached from it. */
  leadingTo(isTarget: (node: number) => boolean): boolean[];
  /** Whether a node's successors were followed. */
  isFollowed(node: number): boolean;
}

const TAIL = 1e-18;

/** The states at a loop's head and the passes between them, worked out as they are needed. */
export class PassGraph {
  /** Those that make up a state. */
  readonly slots: readonly Slot[];
  readonly passes: (PassFrom | undefined)[] = [];
  private readonly engine: Engine;
  private readonly index: RowIndex;
  private readonly row: number[];

  constructor(
    program: Program,
    private readonly loop: LoopInstruction,
    work: Work,
    private readonly counters: readonly Slot[] = [],
  ) {
    this.slots = loop.liveBefore.list().filter((slot) => !counters.includes(slot));
    this.engine = new Engine({ ...program, giveUpAfter: Infinity }, { tail: TAIL }, work);
    this.index = new RowIndex(this.slots.length);
    this.row = doubles(this.slots.length);
  }

  /** The node for a play's state. Unless `adds`, a state that is new has none. */
  nodeOf(state: ArrayLike<number>, adds: boolean): number {
    const { slots, row, index } = this;
    for (let place = 0; place < slots.length; place++) row[place] = state[slots[place]!]!;
    return index.idOf(row, adds);
  }

  /** Goes depth first from a node, past each one that `follows` allows, for as long as `goesOn` says. */
  *explore(
    start: number,
    follows: (node: number) => boolean,
    goesOn: (pass: PassFrom, seen: number) => boolean,
  ): Task<Region> {
    const places = new Map([[start, 0]]);
    const followed = new Set<number>();
    for (const waiting = [start]; waiting.length > 0; ) {
      const node = waiting.pop()!;
      if (!follows(node)) continue;
      const pass = this.passes[node] ?? this.passFrom(node);
      this.passes[node] = pass;
      this.engine.work.spend(20 + 5 * pass.next.length);
      if (this.engine.work.isSliceOver()) yield;
      followed.add(node);
      for (const next of pass.next) {
        if (places.has(next)) continue;
        places.set(next, places.size);
        waiting.push(next);
      }
      if (!goesOn(pass, places.size)) break;
    }
    const nodes = [...places.keys()];
    const successors = nodes.map((node) =>
      followed.has(node) ? this.passes[node]!.next.map((next) => places.get(next)!) : [],
    );
    return {
      nodes,
      leadingTo: (isTarget) => reaching(successors, (place) => isTarget(nodes[place]!)),
      isFollowed: (node) => followed.has(node),
    };
  }

  private passFrom(node: number): PassFrom {
    const { engine, loop, slots, counters, index } = this;
    const start = World.atStart(engine.program, engine.work);
    for (const [place, slot] of slots.entries()) start.known[slot] = index.value(node, place);
    for (const slot of counters) start.known[slot] = 0;
    const read = [...slots, ...counters];
    const before = read.map((slot) => start.known[slot]!);
    const [next, chances, changes] = [[] as number[], doubles(0), new Set<Slot>()];
    let [seconds, leaves] = [0, false];
    const ledger = engine.apart(() => {
      const [stay, leave] = engine.run(loop.head, start)?.fork(loop.test) ?? [];
      leaves = leave !== undefined;
      const again = engine.run(loop.body, stay);
      if (!again) return;
      visitStates(again, read, (state, delay, chance) => {
        next.push(index.idOf(state));
        chances.push(chance);
        seconds += chance * delay;
        for (let place = 0; place < read.length; place++) if (state[place] !== before[place]) changes.add(read[place]!);
      });
    });
    engine.work.spend(300);
    return { next, chances, mayEnd: leaves || ledger.failed > 0, seconds, tallies: ledger.tallies, changes };
  }
}
