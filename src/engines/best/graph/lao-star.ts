import type { Task } from '../../../core/task.ts';
import { TooLarge } from '../../exact/budget.ts';
import { reaching } from '../../exact/loops/reaching.ts';
import type { Order, Ranking, Worth } from '../worth.ts';
import { type SubMdp, stayingPolicy } from './end-components.ts';
import type { Action, Mdp, Restriction } from './mdp.ts';
import { type Occupancy, occupancyOf } from './occupancy.ts';
import { absorbed, PolicyValues } from './policy-values.ts';

export interface SearchOptions {
  readonly restriction?: Restriction | undefined;
  /** The values of the same problem without the restriction. */
  readonly heuristic?: PolicyValues | undefined;
  /** Default: the start of the play. */
  readonly root?: number;
  /** It is refused once expanding the nodes that have been found would take more steps than this. */
  readonly mostForeseen?: number;
}

/** What unexpanded nodes may still be able to change the answer by. */
const NEGLIGIBLE = 1e-13;
/** So many expansions tell what one costs, and so do fewer that are costly. */
const FAIR_SAMPLE = 30;

/**
 * Hansen and Zilberstein's LAO*, with policy iteration to make the values exact. A node that has not been expanded is
 * given the best worth that it could have, so once the best policy leads to none, none could improve on it.
 */
export class LaoStar {
  readonly values: PolicyValues;
  /** No policy is better than this. It tightens as the search goes on. */
  bound: Worth;
  readonly restriction: Restriction | undefined;
  private readonly root: number;
  private readonly expanded: number[] = [];
  private readonly offered: (readonly Action[])[] = [];
  private readonly lastSeen: number[] = [];
  private readonly negligible: number;
  private readonly mostForeseen: number;
  private readonly began: number;
  private descents = 0;
  private oldestTip = 0;

  constructor(
    readonly mdp: Mdp,
    readonly ranking: Ranking,
    { restriction, heuristic, root = 0, mostForeseen = Infinity }: SearchOptions = {},
  ) {
    this.mostForeseen = mostForeseen;
    this.began = mdp.work.steps;
    this.restriction = restriction;
    this.root = root;
    this.values = new PolicyValues(mdp, ranking, heuristic);
    this.bound = this.worth;
    this.negligible = NEGLIGIBLE / (1 + Math.max(...mdp.objectives.map(({ heuristic }) => Math.abs(heuristic))));
    mdp.work.spend(mdp.nodes.length / 2);
  }

  get worth(): Worth {
    return this.values.of(this.root);
  }

  *solve(): Task<Occupancy> {
    for (;;) {
      while (yield* this.descend()) this.bound = this.worth;
      yield* this.policyIteration();
      yield* this.breakTies();
      const occupancy = yield* occupancyOf(this.mdp, this.values, this.root, this.negligible / 1e5);
      const tips = [...occupancy.visits].filter(([id]) => this.values.policy[id] === undefined);
      if (tips.reduce((sum, [, chance]) => sum + chance, 0) <= this.negligible) return occupancy;
      for (const [id] of tips) yield* this.expand(id);
    }
  }

  /** The actions that look as good as the policy's, or none if the node has not been expanded. */
  greedyActions(id: number): Action[] {
    const worth = this.values.of(id);
    return this.offered[id]?.filter((action) => !this.ranking.better(worth, this.values.worth(id, action))) ?? [];
  }

  /** Whether the policy anywhere passes over an action that is better on the goal, for the sake of finishing and not for fear of a fault. */
  *forgoesGain(): Task<boolean> {
    const { values, ranking } = this;
    for (const id of this.expanded) {
      const worth = values.of(id);
      for (const action of this.offered[id]!) {
        const other = values.worth(id, action);
        const isSound = other.sound > worth.sound * (1 - 1e-9);
        if (isSound && ranking.surer(worth, other) && ranking.mean(other) < ranking.mean(worth)) return true;
      }
      if (this.mdp.work.isSliceOver()) yield;
    }
    return false;
  }

  private *expand(id: number): Task<void> {
    const { mdp, values, offered } = this;
    const actions = yield* mdp.actionsOf(id, this.restriction);
    values.grow();
    while (offered.length <= id) offered.push([]);
    offered[id] = actions;
    const done = this.expanded.push(id);
    const spent = mdp.work.steps - this.began;
    const isFair = done >= FAIR_SAMPLE || FAIR_SAMPLE * spent > this.mostForeseen / 3;
    if (isFair && (mdp.nodes.length * spent) / done > this.mostForeseen)
      throw new TooLarge('a choice can come up in too many situations');
    values.policy[id] = offered[id][0] ?? null;
    this.backup(id, this.ranking.better);
    if (mdp.work.isSliceOver()) yield;
  }

  /** A Bellman backup. The policy changes only for a gain, so an action that merely goes round never replaces one. */
  private backup(id: number, beats: Order): boolean {
    const { values } = this;
    const old = values.policy[id];
    let best = values.worth(id, old);
    for (const action of this.offered[id]!) {
      if (action === old) continue;
      const worth = values.worth(id, action);
      if (!beats(worth, best)) continue;
      best = worth;
      values.policy[id] = action;
    }
    values.set(id, best);
    return values.policy[id] !== old;
  }

  /** Follows the policy depth first, expands its tips, and backs up in postorder. Says whether it expanded any. */
  private *descend(): Task<boolean> {
    const { mdp, values, lastSeen } = this;
    const { targets, chances, work } = mdp;
    const descent = ++this.descents;
    while (lastSeen.length < values.policy.length) lastSeen.push(0);
    const [expandedBefore, stepsBefore] = [this.expanded.length, work.steps];
    let stepsExpanding = 0;
    const path: { id: number; move: number; to: number; chance: number }[] = [];
    const entersTip = (id: number, chance: number): boolean => {
      const action = values.policy[id];
      lastSeen[id] = descent;
      work.spend(15);
      if (action) path.push({ id, move: action.from, to: action.to, chance });
      return action === undefined && chance > this.negligible / 1e6;
    };
    if (entersTip(this.root, 1)) yield* this.expand(this.root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      if (top.move === top.to) {
        this.backup(path.pop()!.id, mdp.objectives.length > 1 ? this.ranking.better : this.ranking.betterOnGoal);
        if (mdp.work.isSliceOver()) yield;
        continue;
      }
      const move = top.move++;
      if (lastSeen[targets[move]!] === descent || !entersTip(targets[move]!, top.chance * chances[move]!)) continue;
      stepsExpanding -= work.steps;
      yield* this.expand(targets[move]!);
      stepsExpanding += work.steps;
    }
    if (this.expanded.length === expandedBefore) return false;
    // Where the heuristic says little, a long descent finds few tips. Expanding others too keeps the descents few.
    const until = work.steps + (work.steps - stepsBefore - stepsExpanding) / 4 - stepsExpanding;
    for (; !this.restriction && work.steps < until && this.oldestTip < mdp.nodes.length; this.oldestTip++) {
      if (values.policy[this.oldestTip] === undefined) yield* this.expand(this.oldestTip);
    }
    return true;
  }

  /** Each level of the ranking is improved only when those above it can rise no more. */
  private *policyIteration(): Task<void> {
    const { surer, betterOnGoal, better } = this.ranking;
    do yield* this.values.evaluate(this.expanded);
    while (
      (yield* this.improve(surer)) ||
      (yield* this.improve(betterOnGoal)) ||
      (yield* this.stayWhereBetter()) ||
      (yield* this.improve(better))
    );
  }

  private *improve(beats: Order): Task<boolean> {
    let changed = false;
    for (const id of this.expanded.toReversed()) {
      changed = this.backup(id, beats) || changed;
      if (this.mdp.work.isSliceOver()) yield;
    }
    return changed;
  }

  /** Never finishing may be best, which no backup can see: each step of a circle is worth only what the next is. */
  private *stayWhereBetter(): Task<boolean> {
    const { mdp, values, ranking } = this;
    const lasting: SubMdp = new Map();
    for (const id of this.expanded) {
      if (ranking.ofTime && values.of(id).finishes > 0) continue;
      const actions = this.offered[id]!.filter((action) => absorbed(action) === 0);
      if (actions.length > 0) lasting.set(id, actions);
    }
    const gains = (id: number, action: Action): boolean =>
      action.seconds === 0 || ranking.better(values.forEver(id, action), values.of(id));
    const staying = yield* stayingPolicy(mdp, lasting, gains);
    for (const [id, action] of staying) values.policy[id] = action;
    return staying.size > 0;
  }

  /** Takes the first of the equally good options, unless that would close a new circle. */
  private *breakTies(): Task<void> {
    const { mdp, values, expanded } = this;
    const { policy, recurrent } = values;
    const proper = policy.slice();
    let suspects: number[] = [];
    for (const id of expanded) {
      if (!recurrent.has(id)) policy[id] = this.greedyActions(id)[0] ?? policy[id];
      if (policy[id] !== proper[id]) suspects.push(id);
      if (mdp.work.isSliceOver()) yield;
    }
    if (suspects.length === 0) return;
    const ends = (action: Action): boolean => action.ends + action.never > 0;
    const matters = (id: number): boolean => values.of(id).sound > 0;
    const isWayOut = (id: number): boolean => !policy[id] || ends(policy[id]) || recurrent.has(id);
    // Each round changes the actions of the nodes that are trapped and nearest to a way out.
    while (suspects.length > 0) {
      mdp.work.spend(40 * policy.length);
      yield;
      const free = reaching(
        policy.map((_, id) => values.successors(id)),
        (id) => isWayOut(id) && matters(id),
      );
      const trapped = suspects.filter((id) => !free[id] && matters(id));
      const escapes = (action: Action): boolean => ends(action) || mdp.targetsOf(action).some((next) => free[next]);
      suspects = trapped.filter((id) => {
        const way = this.greedyActions(id).find(escapes);
        if (way) policy[id] = way;
        return !way;
      });
      if (suspects.length < trapped.length) continue;
      for (const id of suspects.splice(0)) policy[id] = proper[id];
    }
    yield* values.evaluate(expanded);
  }
}
