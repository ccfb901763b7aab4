import { doubles } from '../../../core/doubles.ts';
import type { Slot } from '../../../core/program.ts';
import type { Engine } from '../engine.ts';
import type { Factor } from '../factors/factor.ts';
import { visitStates } from '../factors/read-out.ts';
import { RowIndex } from '../factors/row-index.ts';
import type { World } from '../factors/world.ts';
import type { LoopInstruction } from '../instructions.ts';
import type { Ledger } from '../ledger.ts';
import { reaching } from './reaching.ts';

/** Where plays go that all take the same time. */
export interface Moves {
  readonly delay: number;
  readonly nodes: number[];
  readonly chances: number[];
}

export interface Pass {
  readonly moves: readonly Moves[];
  readonly ledger: Ledger;
}

/** The states at a loop's head, or those in which plays leave it. */
export interface Space {
  readonly slots: readonly Slot[];
  readonly index: RowIndex;
  /** For each row of the index, its number in the chain. */
  readonly nodes: number[];
}

export interface ChainNode {
  readonly space: Space;
  readonly row: number;
  /** Worked out when first needed. */
  pass: Pass | undefined;
  /** Set once it is known that no play from here can leave; if `endless`, no time passes either. */
  trap: 'unfinished' | 'endless' | undefined;
}

const spaceOf = (slots: readonly Slot[]): Space => ({ slots, index: new RowIndex(slots.length), nodes: [] });

export function touchedFactors(loop: LoopInstruction, world: World): Factor[] {
  return world.factors.filter(({ slots }) => slots.some((slot) => loop.effects.touches.has(slot)));
}

/**
 * A loop as a Markov chain. The clock is no part of a state, so a pass from each state is worked out once, however
 * many times plays come back to it.
 */
export class Chain {
  readonly nodes: ChainNode[] = [];
  readonly states: Space;
  readonly exits: Space;
  /** How many states have been met and have no pass yet. */
  statesWaiting = 0;
  private moveCount = 0;
  /** What the passes take for granted: the time to give up, and the slots that they only read. */
  private readonly limit: number;
  private readonly givens: readonly (readonly [Slot, number])[];

  private constructor(
    readonly engine: Engine,
    readonly loop: LoopInstruction,
    slots: readonly Slot[],
    { known }: World,
  ) {
    const given = loop.liveBefore.within(loop.effects.touches).list();
    this.givens = given.filter((slot) => !slots.includes(slot)).map((slot) => [slot, known[slot]!]);
    this.limit = engine.limit;
    this.states = spaceOf(slots.filter((slot) => loop.liveBefore.has(slot)));
    this.exits = spaceOf(slots.filter((slot) => loop.liveAfter.has(slot)));
  }

  /** The loop's last chain is used again, even by a later run of it, if its states say all that this world needs. */
  static over(engine: Engine, loop: LoopInstruction, world: World): Chain {
    const carried = touchedFactors(loop, world).flatMap(({ slots }) => slots.filter((slot) => slot !== world.clock));
    const earlier = engine.chains.get(loop);
    const isEnough =
      earlier?.limit === engine.limit &&
      carried.every((slot) => earlier.states.slots.includes(slot)) &&
      earlier.givens.every(([slot, value]) => world.known[slot] === value);
    if (isEnough) return earlier;
    const chain = new Chain(engine, loop, [...new Set([...carried, ...loop.effects.writes.list()])], world);
    engine.chains.set(loop, chain);
    return chain;
  }

  /** The moves to a world's states, added to any that are given. */
  movesTo(world: World, space: Space, byDelay = new Map<number, Moves>()): Map<number, Moves> {
    visitStates(world, space.slots, (state, delay, chance) => {
      const row = space.index.idOf(state);
      if (space === this.states && row === space.nodes.length) this.statesWaiting++;
      space.nodes[row] ??= this.nodes.push({ space, row, pass: undefined, trap: undefined }) - 1;
      let moves = byDelay.get(delay);
      if (!moves) {
        moves = { delay, nodes: [], chances: doubles(0) };
        byDelay.set(delay, moves);
        this.moveCount += 10;
      }
      moves.nodes.push(space.nodes[row]);
      moves.chances.push(chance);
      this.moveCount++;
    });
    this.engine.work.hold(2 * this.nodes.length + this.moveCount / 8, this.states.slots);
    return byDelay;
  }

  /** `blank` is a world with no factors and no time gone, which holds what the loop reads and never changes. */
  passFrom({ row }: ChainNode, blank: World): Pass {
    const { engine, loop, states } = this;
    const world = blank.copy();
    for (let place = 0; place < states.slots.length; place++) {
      world.known[states.slots[place]!] = states.index.value(row, place);
    }
    const moves = new Map<number, Moves>();
    const ledger = engine.apart(() => {
      const tested = engine.run(loop.head, world);
      const [stay, leave] = tested?.fork(loop.test) ?? [];
      const left = engine.run(loop.exit, leave);
      if (left) this.movesTo(left, this.exits, moves);
      const again = engine.run(loop.body, stay);
      if (again) this.movesTo(again, states, moves);
    });
    engine.work.spend(300);
    this.statesWaiting--;
    return { moves: [...moves.values()], ledger };
  }

  markTraps(): void {
    const { nodes } = this;
    this.engine.work.spend(100 * nodes.length + 10 * this.moveCount);
    const successors = nodes.map(({ pass }) => pass?.moves.flatMap((moves) => moves.nodes) ?? []);
    const mayEnd = ({ pass }: ChainNode): boolean => !pass || pass.ledger.faults !== undefined;
    const moving = reaching(successors, (id) => mayEnd(nodes[id]!) || nodes[id]!.pass!.ledger.latest > 0);
    const ending = reaching(successors, (id) => mayEnd(nodes[id]!) || !moving[id]);
    for (const [id, node] of nodes.entries()) {
      if (!moving[id]) node.trap = 'endless';
      else if (!ending[id]) node.trap = 'unfinished';
    }
  }
}
