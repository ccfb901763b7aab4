import type { Hand } from '../../../core/dice/summaries.ts';
import { doubles } from '../../../core/doubles.ts';
import { mayNotFinish, type Standing } from '../../../core/ending.ts';
import { evaluate, sumOf } from '../../../core/expressions.ts';
import type { Expr, Program } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import { slotsIn } from '../../../core/walk.ts';
import { TooLarge, type Work } from '../../exact/budget.ts';
import { Endings } from '../../exact/endings.ts';
import { Engine } from '../../exact/engine.ts';
import { USUAL_TAIL } from '../../exact/exact.ts';
import { rowsIfJoined } from '../../exact/factors/factor.ts';
import { visitOutcomes, visitStates } from '../../exact/factors/read-out.ts';
import { RowIndex } from '../../exact/factors/row-index.ts';
import { World } from '../../exact/factors/world.ts';
import type { ChooseInstruction, Instructions } from '../../exact/instructions.ts';
import { Ledger } from '../../exact/ledger.ts';
import { Fates } from '../../exact/loops/fates.ts';
import { plan } from '../../exact/plan.ts';
import { stoppingAtChoices } from '../choices.ts';
import { goalMeasures, partsOf } from '../measure.ts';
import { withoutScratch } from '../scratch.ts';
import { continuations, type Site } from '../sites.ts';
import { type Cost, type Objective, objectivesOf, type Simplifications } from './objective.ts';

interface MdpSite extends Site {
  /** For each option, in the site's own slots. */
  readonly allowed: readonly Expr[];
  readonly states: RowIndex;
  /** For each state, its number in the mdp. */
  readonly nodes: number[];
  /** The rest of the play. */
  readonly onward: Instructions;
}

/** What follows from taking an option, up to the next choice. Its moves are a stretch of the mdp's lists. */
export interface Action {
  readonly option: number;
  readonly from: number;
  readonly to: number;
  /** The chance that the play finishes first, and that chance times its mean loss. */
  readonly ends: number;
  readonly endLoss: number;
  readonly secondEndLoss: number;
  /** The chance that it is given up, or can never finish whatever is chosen. */
  readonly never: number;
  /** The part of that in which the goal has a figure as it stands, and that chance times its mean loss. */
  readonly stands: number;
  readonly standingLoss: number;
  /** The chance that it stops at a fault. */
  readonly fails: number;
  /** The longest that it can take. */
  readonly seconds: number;
}

/** A choice in one state. The start of the play is node 0, with one action and no site. */
export interface Node {
  readonly site?: MdpSite;
  readonly row: number;
  /** Those that are allowed, in written order. These and the actions are found when first needed. */
  options?: readonly number[];
  /** By option. */
  actions?: (Action | undefined)[];
}

/** Narrows the options that may be taken from a node. */
export type Restriction = (node: Node, options: readonly number[]) => readonly number[];

/** No budget could follow up more than this from one move, and it takes long to number them. */
const MOST_OUTCOMES = 50_000;

/** Thrown when a move lowers a counter that was kept out of the states. */
export class CounterFell {}

export const valuesAt = ({ site, row }: Node): number[] =>
  site!.slots.map((_, place) => site!.states.value(row, place));

/** The Markov decision process whose states are the choices that a play can come to. It grows as it is asked. */
export class Mdp {
  readonly nodes: Node[] = [{ row: 0 }];
  /** For each move: where it goes, how likely it is, and the loss on the way. */
  readonly targets: number[] = [];
  readonly chances = doubles(0);
  readonly losses = doubles(0);
  /** Empty unless the goal has a second place. */
  readonly secondLosses = doubles(0);
  readonly sites: ReadonlyMap<ChooseInstruction, MdpSite>;
  /** For each place of the goal. */
  readonly objectives: readonly Objective[];
  /** States leave the clock out. */
  readonly timeless: boolean;
  private readonly costs: readonly (Cost & { readonly place: number })[];
  private readonly engine: Engine;
  /** Where the engine leaves what the goal came to in plays that do not finish. */
  private readonly standing: Standing | undefined;
  private readonly instructions: Instructions;
  private readonly start: World;
  private actionCount = 0;
  /** What the costs stood at when the action in hand began. */
  private lossesAtStart = [0, 0];

  constructor(
    readonly program: Program,
    readonly work: Work,
    wanted: Simplifications,
    ofTime: boolean,
  ) {
    const measures = goalMeasures(program);
    const parts = partsOf(measures);
    // A goal on time has no figure in a play that does not finish, so nothing need be kept to read one.
    const narrowed = { ...program, measures: ofTime ? [] : [measures[0]!] };
    const { main, originals } = withoutScratch(program);
    const readsAll = { ...measures[0]!, value: sumOf(parts) };
    const options = { measures: [readsAll], openChoices: true, standing: mayNotFinish(program) };
    const { readsClock, ...planned } = plan({ ...narrowed, main }, options, work);
    const instructions = [...planned.instructions, ...planned.endings[0]!];
    this.instructions = instructions;
    const choices = [...continuations(instructions, [])];
    const later = choices.flatMap(([, onward]) => onward);
    this.objectives = objectivesOf(program, later, { ...wanted, timeless: wanted.timeless && !readsClock });
    this.costs = this.objectives.flatMap(({ costs }, place) => costs.map((cost) => ({ ...cost, place })));
    const apart = this.costs.filter((cost) => cost.apart).map((cost) => cost.slot);
    const clock = program.elapsed;
    const goalNeedsClock = !apart.includes(clock) && slotsIn(...parts).includes(clock);
    this.timeless = wanted.timeless && !readsClock && !goalNeedsClock;
    const sites = choices.map(([instruction, onward], index): [ChooseInstruction, MdpSite] => {
      const slots = instruction.live.filter((slot) => slot !== clock && !apart.includes(slot));
      if (!this.timeless) slots.push(clock);
      const [stmt, { allowed }] = [originals.get(instruction.stmt)!, instruction.stmt];
      return [instruction, { index, stmt, allowed, slots, states: new RowIndex(slots.length), nodes: [], onward }];
    });
    this.sites = new Map(sites);
    const endings = planned.standing && new Endings(new Fates(stoppingAtChoices(narrowed)), planned.standing);
    const onChoice = (instruction: ChooseInstruction, world: World): void => this.arrive(instruction, world);
    this.standing = endings?.standings[0];
    this.engine = new Engine(narrowed, { tail: USUAL_TAIL, endings, onChoice }, work);
    this.start = World.atStart(program, work);
  }

  /** A slot of held dice holds a place in this list. */
  get hands(): readonly Hand[] {
    return this.engine.draws.hands;
  }

  targetsOf({ from, to }: Action): number[] {
    return this.targets.slice(from, to);
  }

  *actionsOf(id: number, restriction?: Restriction): Task<readonly Action[]> {
    const node = this.nodes[id]!;
    const { site, row } = node;
    node.actions ??= [];
    const { actions } = node;
    if (!site) {
      actions[0] ??= yield* this.follow(0, this.instructions, this.start.copy(), [0, 0]);
      return [actions[0]];
    }
    let state = node.options ? undefined : this.worldAt(site, row);
    node.options ??= [...site.allowed.keys()].filter((option) => evaluate(site.allowed[option]!, state!.known));
    const options = restriction?.(node, node.options) ?? node.options;
    for (const option of options) {
      if (actions[option]) continue;
      state ??= this.worldAt(site, row);
      actions[option] = yield* this.take(site, option === options.at(-1) ? state : state.copy(), option);
      this.actionCount++;
    }
    this.work.hold(this.nodes.length * (1 + site.slots.length / 6) + this.actionCount + this.targets.length / 4);
    return options.map((option) => actions[option]!);
  }

  /** The mean loss of a play that is read while an action takes its time, if the goal has a figure then. */
  lossDuring(id: number, { option }: Action): number | undefined {
    const { engine, targets, chances, losses, secondLosses } = this;
    const [{ site, row }, { limit }, moves] = [this.nodes[id]!, engine, targets.length];
    const state = this.worldAt(site!, row);
    engine.limit = state.latest;
    try {
      const { stands, standingLoss } = this.work.atOnce(this.take(site!, state, option));
      return stands > 0 ? standingLoss / stands : undefined;
    } finally {
      engine.limit = limit;
      for (const list of [targets, chances, losses, secondLosses]) list.length = Math.min(list.length, moves);
    }
  }

  private worldAt({ slots, states }: MdpSite, row: number): World {
    const state = this.start.copy();
    for (const { slot } of this.costs) state.known[slot] = 0;
    for (const [place, slot] of slots.entries()) state.known[slot] = states.value(row, place);
    return state;
  }

  private take({ stmt, onward }: MdpSite, world: World, option: number): Task<Action> {
    const lossesSoFar = [0, 0];
    for (const { slot, weight, place } of this.costs) lossesSoFar[place]! += weight * world.known[slot]!;
    world.known[stmt.into] = option;
    return this.follow(option, onward, world, lossesSoFar);
  }

  private *follow(option: number, instructions: Instructions, start: World, lossesSoFar: number[]): Task<Action> {
    const { engine, standing } = this;
    const [from, startedAt, ledger] = [this.targets.length, start.latest, new Ledger()];
    const endLosses = [0, 0];
    let [ends, stands, standingLoss] = [0, 0, 0];
    this.lossesAtStart = lossesSoFar;
    engine.ledger = ledger;
    const world = yield* engine.play(instructions, start);
    for (const [place, { measure, sign }] of world ? this.objectives.entries() : []) {
      visitOutcomes(world!, [measure.value, measure.divisor], ([value, divisor], chance) => {
        if (place === 0) ends += chance;
        endLosses[place]! += chance * ((sign * value!) / divisor! - lossesSoFar[place]!);
      });
    }
    if (standing?.chances.size) {
      for (const [value, chance] of standing.rising ? [] : standing.chances) {
        stands += chance;
        standingLoss += chance * (this.objectives[0]!.sign * value - lossesSoFar[0]!);
      }
      standing.chances.clear();
      standing.rising = false;
    }
    const never = ledger.unfinished + ledger.cutShort;
    const [to, fails, seconds] = [this.targets.length, ledger.failed - never, Math.max(0, ledger.latest - startedAt)];
    const [endLoss, secondEndLoss] = endLosses as [number, number];
    return { option, from, to, ends, endLoss, secondEndLoss, never, stands, standingLoss, fails, seconds };
  }

  private arrive(instruction: ChooseInstruction, world: World): void {
    const site = this.sites.get(instruction)!;
    const { costs, lossesAtStart } = this;
    const width = site.slots.length;
    if (rowsIfJoined(world.factors) > MOST_OUTCOMES) throw new TooLarge('one choice can lead to too many situations');
    visitStates(world, [...site.slots, ...costs.map(({ slot }) => slot)], (state, _time, chance) => {
      const row = site.states.idOf(state);
      site.nodes[row] ??= this.nodes.push({ site, row }) - 1;
      let loss = -lossesAtStart[0]!;
      let secondLoss = -lossesAtStart[1]!;
      for (let index = 0; index < costs.length; index++) {
        if (costs[index]!.place === 0) loss += costs[index]!.weight * state[width + index]!;
        else secondLoss += costs[index]!.weight * state[width + index]!;
        if (costs[index]!.apart && state[width + index]! < 0) throw new CounterFell();
      }
      this.targets.push(site.nodes[row]);
      this.chances.push(chance);
      this.losses.push(loss);
      if (this.objectives.length > 1) this.secondLosses.push(secondLoss);
    });
  }
}
