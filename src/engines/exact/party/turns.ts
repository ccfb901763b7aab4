import { doubles } from '../../../core/doubles.ts';
import { ANY_NUMBER, slotValue } from '../../../core/expressions.ts';
import type { Task } from '../../../core/task.ts';
import type { Engine } from '../engine.ts';
import { factorOf, onlyColumns, valuesAt } from '../factors/factor.ts';
import { visitStates } from '../factors/read-out.ts';
import { RowIndex } from '../factors/row-index.ts';
import { World } from '../factors/world.ts';
import type { Packed, TurnInstruction } from '../instructions.ts';
import { type Ledger, MOST_CUT_OFF } from '../ledger.ts';
import { Coded, type Kinds, kindsOf } from './coded.ts';
import { Unfit } from './pack.ts';

/** The ways that a turn can go from one start. A start or an end is the character's number, then the shared slots. */
interface Ways {
  readonly start: readonly number[];
  readonly ends: readonly (readonly number[])[];
  readonly chances: readonly number[];
  readonly ledger: Ledger;
}

/** The same, with each end as a number. */
interface Moves {
  readonly ends: readonly number[];
  readonly chances: readonly number[];
}

/**
 * Each row gives way to the ends of its moves. Rows of one kind are taken together, so that like rows are never made.
 * It stops early once it has made more than `most`.
 */
function spread(
  { kinds, count }: Kinds,
  weights: readonly number[],
  { codes }: Coded,
  movesByCode: readonly Moves[],
  endCount: number,
  most: number,
): { kinds: Int32Array; ends: Int32Array; weights: number[]; moves: number } {
  const [lastOf, previous] = [new Int32Array(count).fill(-1), new Int32Array(codes.length)];
  let moves = 0;
  for (let row = 0; row < codes.length; row++) {
    const kind = kinds.table[kinds.codes[row]!]! | 0;
    previous[row] = lastOf[kind]!;
    lastOf[kind] = row;
    moves += movesByCode[codes[row]!]!.ends.length;
  }
  const room = Math.min(moves, count * endCount, most + endCount);
  const made = { kinds: new Int32Array(room), ends: new Int32Array(room), weights: doubles(room), moves };
  /** Where each end was last put. */
  const places = new Int32Array(endCount).fill(-1);
  let rows = 0;
  for (let kind = 0; kind < count && rows <= most; kind++) {
    const first = rows;
    for (let row = lastOf[kind]!; row >= 0; row = previous[row]!) {
      const { ends, chances } = movesByCode[codes[row]!]!;
      for (let way = 0; way < ends.length; way++) {
        const end = ends[way]!;
        if (places[end]! < first) {
          places[end] = rows;
          made.kinds[rows] = kind;
          made.ends[rows++] = end;
        }
        made.weights[places[end]!]! += weights[row]! * chances[way]!;
      }
    }
  }
  made.weights.length = rows;
  return { ...made, kinds: made.kinds.subarray(0, rows), ends: made.ends.subarray(0, rows) };
}

function sharesOf({ count, kinds: { codes, table } }: Kinds, weights: readonly number[]): number[] {
  const shares = doubles(count);
  for (let row = 0; row < codes.length; row++) shares[table[codes[row]!]! | 0]! += weights[row]!;
  return shares;
}

/** Takes characters' turns, playing each from each start once. */
export class Turns {
  private readonly states = new Map<Packed, RowIndex>();
  private readonly played = new Map<TurnInstruction, { readonly starts: RowIndex; readonly ways: Ways[] }>();
  private readonly blank: World;

  constructor(private readonly engine: Engine) {
    this.blank = World.atStart(engine.program, engine.work);
  }

  *take(turn: TurnInstruction, world: World): Task<void> {
    const { work, ledger, options } = this.engine;
    if (ledger.latest > options.packedFor! || ledger.failed > MOST_CUT_OFF) throw new Unfit();
    const slots = [turn.character.key, ...turn.shared];
    const inputs = slots.map((slot) => world.residue(slotValue(slot, ANY_NUMBER)));
    const unsure = inputs.filter(({ op }) => op !== 'const');
    const { parts, factor, results } = world.workOut(unsure);
    const starts = kindsOf(results, factor.weights.length, work);
    const tables = inputs.map((input) => starts.tables[unsure.indexOf(input)]);
    const all: Ways[] = [];
    for (let kind = 0; kind < starts.count; kind++) {
      const start = inputs.map(({ least }, place) => tables[place]?.[kind] ?? least);
      all.push(this.waysFrom(turn, start));
      if (work.isSliceOver()) yield;
    }
    if (all.some(({ ledger }) => ledger.tallies.length > 0 || ledger.cutOff > 0)) {
      work.spend(factor.weights.length / 2);
      const shares = sharesOf(starts, factor.weights);
      for (const [kind, ways] of all.entries()) ledger.include(ways.ledger, world.mass * shares[kind]!);
    }
    const isChanged = (place: number): boolean =>
      all.some(({ start, ends }) => ends.some((end) => end[place] !== start[place]));
    // The number is written even if it stays, so that the next turn finds it coded.
    const places = [...slots.keys()].filter((place) => isChanged(place) || (place === 0 && parts.length === 1));
    if (places.length === 0) return;
    const index = new RowIndex(places.length);
    const moves = all.map(({ ends, chances }) => ({
      ends: ends.map((end) => index.idOf(valuesAt(end, places))),
      chances,
    }));
    const changed = places.map((place) => slots[place]!);
    const rest = onlyColumns(factor, (slot) => !changed.includes(slot));
    const movesByCode = starts.kinds.table.map((kind) => moves[kind]!);
    const ends = changed.map((_, column) => index.column(column));
    const after = [...rest.slots, ...changed];
    if (moves.every(({ ends }) => ends.length === 1)) {
      const byCode = movesByCode.map(({ ends }) => ends[0]!);
      const fresh = ends.map((table) => new Coded(starts.kinds.codes, valuesAt(table, byCode)));
      world.replace(parts, factorOf(after, [...rest.columns, ...fresh], rest.weights, false));
      return;
    }
    const others = kindsOf(rest.columns, rest.weights.length, work);
    if (work.isSliceOver()) yield;
    const made = spread(others, rest.weights, starts.kinds, movesByCode, index.size, work.budget.rows);
    work.spend(rest.weights.length + made.moves / 2 + made.weights.length);
    work.hold(made.weights.length, [turn.character.key, ...rest.slots]);
    const columns = [
      ...others.tables.map((table) => new Coded(made.kinds, table)),
      ...ends.map((table) => new Coded(made.ends, table)),
    ];
    world.replace(parts, factorOf(after, columns, made.weights, true));
  }

  private waysFrom(turn: TurnInstruction, start: readonly number[]): Ways {
    const played = this.played.get(turn) ?? { starts: new RowIndex(start.length), ways: [] };
    this.played.set(turn, played);
    this.engine.work.spend(60 + 6 * start.length);
    const number = played.starts.idOf(start);
    played.ways[number] ??= this.play(turn, start);
    return played.ways[number];
  }

  private play({ character, shared, instructions }: TurnInstruction, start: readonly number[]): Ways {
    const { engine } = this;
    const { slots } = character;
    const states = this.statesOf(character);
    const world = this.blank.copy();
    for (const [place, slot] of slots.entries()) world.known[slot] = states.value(start[0]!, place);
    for (const [place, slot] of shared.entries()) world.known[slot] = start[place + 1]!;
    const [ends, chances] = [[] as number[][], doubles(0)];
    const ledger = engine.apart(() => {
      const after = engine.run(instructions, world);
      if (!after) return;
      visitStates(after, [...slots, ...shared], (state, _, chance) => {
        // A part of an expression is worked out even where it is not needed, and so may divide by zero.
        const values = state.slice(slots.length).map((value) => (Number.isFinite(value) ? value : 0));
        ends.push([states.idOf(state), ...values]);
        chances.push(chance);
      });
    });
    if (ledger.failed > 0) throw new Unfit();
    engine.work.spend(300);
    return { start, ends, chances, ledger };
  }

  /** A character begins in state 0. */
  private statesOf(character: Packed): RowIndex {
    if (!this.states.has(character)) {
      const states = new RowIndex(character.slots.length);
      states.idOf(valuesAt(this.blank.known, character.slots));
      this.states.set(character, states);
    }
    return this.states.get(character)!;
  }
}
