import { doubles } from '../../../core/doubles.ts';
import type { Task } from '../../../core/task.ts';
import { HOPELESS, type Ranking, type Worth } from '../worth.ts';
import type { Action, Mdp } from './mdp.ts';
import { strongComponents } from './strong-components.ts';

/** A sweep that changes no value by more than this share of it has converged. */
const SETTLED = 1e-15;

/** The chance that a play comes to no further choice after an action. */
export const absorbed = ({ ends, never, fails }: Action): number => ends + never + fails;

/** A policy for some of the nodes, and its evaluation. A node that has not been expanded keeps its heuristic value. */
export class PolicyValues {
  /** `null` where no option may be taken. */
  readonly policy: (Action | null | undefined)[] = [];
  /** The nodes that the policy goes round for ever, as of the last evaluation. */
  readonly recurrent = new Set<number>();
  private readonly finishes: number[];
  private readonly sound: number[];
  private readonly losses: number[];
  private readonly secondLosses: number[];

  /** `heuristic` is the solution of the same problem with more options, than which nothing here can be better. */
  constructor(
    private readonly mdp: Mdp,
    readonly ranking: Ranking,
    heuristic?: PolicyValues,
  ) {
    this.finishes = heuristic?.finishes.slice() ?? doubles(0);
    this.sound = heuristic?.sound.slice() ?? doubles(0);
    this.losses = heuristic?.losses.slice() ?? doubles(0);
    this.secondLosses = heuristic?.secondLosses.slice() ?? doubles(0);
    this.grow();
  }

  /** To be called when more nodes have been found. */
  grow(): void {
    const { nodes, objectives } = this.mdp;
    while (this.policy.length < nodes.length) this.policy.push(undefined);
    while (this.finishes.length < nodes.length) {
      this.finishes.push(1);
      this.sound.push(1);
      this.losses.push(objectives[0]!.heuristic);
      this.secondLosses.push(objectives[1]?.heuristic ?? 0);
    }
  }

  of(id: number): Worth {
    return {
      finishes: this.finishes[id]!,
      sound: this.sound[id]!,
      loss: this.losses[id]!,
      secondLoss: this.secondLosses[id]!,
    };
  }

  set(id: number, { finishes, sound, loss, secondLoss }: Worth): void {
    this.finishes[id] = finishes;
    this.sound[id] = sound;
    this.losses[id] = loss;
    this.secondLosses[id] = secondLoss;
  }

  /** The Q-value of taking an action, and taking it again for as long as it leads straight back. */
  worth(id: number, action: Action | null | undefined): Worth {
    if (!action) return HOPELESS;
    const { targets, chances, losses, work } = this.mdp;
    const { ofTime } = this.ranking;
    const counted = ofTime ? this.finishes : this.sound;
    let finishes = action.ends;
    let sound = action.ends + (ofTime ? action.never : action.stands);
    let loss = action.endLoss + (ofTime ? 0 : action.standingLoss);
    let leaves = absorbed(action);
    let lossOfStaying = 0;
    work.spend(4 + action.to - action.from);
    for (let move = action.from; move < action.to; move++) {
      const target = targets[move]!;
      const chance = chances[move]!;
      if (target === id) lossOfStaying += chance * losses[move]!;
      else {
        leaves += chance;
        finishes += chance * this.finishes[target]!;
        sound += chance * this.sound[target]!;
        loss += chance * (losses[move]! * counted[target]! + this.losses[target]!);
      }
    }
    if (leaves === 0) return action.seconds > 0 ? this.forEver(id, action) : HOPELESS;
    loss += (lossOfStaying * (ofTime ? finishes : sound)) / leaves;
    const secondLoss = this.mdp.objectives.length > 1 ? this.secondLoss(id, action, finishes / leaves) / leaves : 0;
    return { finishes: finishes / leaves, sound: sound / leaves, loss: loss / leaves, secondLoss };
  }

  private secondLoss(id: number, { from, to, secondEndLoss }: Action, finishes: number): number {
    const { targets, chances, secondLosses } = this.mdp;
    let loss = secondEndLoss;
    for (let move = from; move < to; move++) {
      const [target, own] = [targets[move]!, secondLosses[move]!];
      loss +=
        chances[move]! * (target === id ? own * finishes : own * this.finishes[target]! + this.secondLosses[target]!);
    }
    return loss;
  }

  /** Of a play that takes an action again and again while time passes. A count that rises so has no figure. */
  forEver(id: number, action: Action): Worth {
    if (this.ranking.ofTime) return { ...HOPELESS, sound: 1 };
    const isRising = this.mdp.losses.slice(action.from, action.to).some((loss) => loss > 0);
    const loss = isRising ? undefined : this.mdp.lossDuring(id, action);
    return loss === undefined ? HOPELESS : { ...HOPELESS, sound: 1, loss };
  }

  successors(id: number): number[] {
    const action = this.policy[id];
    return action ? this.mdp.targetsOf(action) : [];
  }

  /** Policy evaluation from some nodes on, one strongly connected component at a time. */
  *evaluate(roots: readonly number[]): Task<void> {
    const { mdp, policy } = this;
    mdp.work.spend(policy.length / 4);
    this.recurrent.clear();
    for (const component of strongComponents(roots, policy.length, (id) => this.successors(id))) {
      const first = component[0]!;
      if (policy[first] === undefined) continue;
      mdp.work.spend(30 * component.length);
      if (this.isClosed(component)) this.evaluateRecurrent(component);
      else if (component.length > 1) yield* this.gaussSeidel(component);
      else this.set(first, this.worth(first, policy[first]));
      if (mdp.work.isSliceOver()) yield;
    }
  }

  private isClosed(component: readonly number[]): boolean {
    const { policy } = this;
    if (component.some((id) => !policy[id] || absorbed(policy[id]) > 0)) return false;
    const members = new Set(component);
    return component.every((id) => this.successors(id).every((next) => members.has(next)));
  }

  /** A goal that goes up and down for ever counts at its worst. With no time passing, the circle is a fault. */
  private evaluateRecurrent(component: readonly number[]): void {
    const { policy, ranking } = this;
    const [first = HOPELESS, ...others] = component
      .filter((id) => policy[id]!.seconds > 0)
      .map((id) => this.forEver(id, policy[id]!));
    const worst = others.reduce((one, other) => (ranking.better(one, other) ? other : one), first);
    for (const id of component) {
      this.set(id, worst);
      this.recurrent.add(id);
    }
  }

  private *gaussSeidel(component: readonly number[]): Task<void> {
    for (const id of component) this.set(id, HOPELESS);
    for (let changed = true; changed; ) {
      changed = false;
      for (const id of component) {
        const now = this.worth(id, this.policy[id]);
        changed ||=
          Math.abs(now.finishes - this.finishes[id]!) > SETTLED * now.finishes ||
          Math.abs(now.sound - this.sound[id]!) > SETTLED * now.sound ||
          Math.abs(now.loss - this.losses[id]!) > SETTLED * Math.max(this.ranking.counted(now), Math.abs(now.loss)) ||
          Math.abs(now.secondLoss - this.secondLosses[id]!) >
            SETTLED * Math.max(now.finishes, Math.abs(now.secondLoss));
        this.set(id, now);
        if (this.mdp.work.isSliceOver()) yield;
      }
    }
  }
}
