import { seededDice, seedKey } from '../../../core/dice/seeds.ts';
import type { Task } from '../../../core/task.ts';
import { type Example, isAllowed, type Met, type Policy, type Site, type State } from '../sites.ts';
import type { Aim } from '../worth.ts';
import type { Simulator } from './simulator.ts';
import { SHARINGS } from './streams.ts';

const [PILOT_PLAYS, MOST_MET] = [300, 600];
/** A play is taken to go on for ever at this many times the choices of the longest that was seen to finish. */
const [PATIENCE, LEAST_PATIENCE] = [3, 40];
/** A play with no figure loses this many times the usual spread, and so does a second place count for this much less. */
const [PENALTY, SECOND_PLACE] = [12, 1 / 40];

const hasChoice = (site: Site, state: State): boolean => state.indexOf(1, site.slots.length) !== state.lastIndexOf(1);

/** Finds what each option loses in a state, by playing on from it with the same dice. */
export class Rollouts {
  /** The states that were met in learning the scale of things. */
  readonly met: Met[] = [];
  private readonly key: Int32Array;
  private readonly dice;
  private scales: readonly { readonly mean: number; readonly spread: number; readonly penalty: number }[] = [];
  private trial = 0;

  constructor(
    private readonly simulator: Simulator,
    private readonly aim: Aim,
    seed: string,
  ) {
    this.key = seedKey(`${seed}, rollouts`);
    this.dice = seededDice(`${seed}, states`);
  }

  /** Learns the scale of things from some plays at random, and some by `known`, for up to `steps`. */
  *pilot(known: Policy, steps: number): Task<void> {
    const { simulator, aim } = this;
    const exploring: Policy = (site, state) => {
      if (simulator.choices < 50 && this.met.length < MOST_MET && hasChoice(site, state))
        this.met.push({ site, state: [...state] });
      const open = [...site.stmt.allowed.keys()].filter((option) => isAllowed(site, state, option));
      return this.trial % 2 ? known(site, state) : open[this.dice.face(open.length, 0)]!;
    };
    const seen = aim.map((): number[] => []);
    let longest = 0;
    for (const until = simulator.work.steps + steps; this.trial < PILOT_PLAYS && simulator.work.steps < until; ) {
      simulator.play(exploring, this.key, ++this.trial);
      if (simulator.finished) longest = Math.max(longest, simulator.choices);
      for (const [place, value] of simulator.values.entries()) if (!Number.isNaN(value)) seen[place]!.push(value);
      yield;
    }
    if (simulator.mostChoices < Infinity) simulator.mostChoices = LEAST_PATIENCE + PATIENCE * (longest || 100);
    this.scales = seen.map((values) => {
      const mean = values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
      const spread = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length || 1));
      return { mean, spread: spread || Math.abs(mean) || 1, penalty: PENALTY + (spread && Math.abs(mean) / spread) };
    });
  }

  /** Has the simulator share its dice in the way that leaves regrets the least noise. Gives the mean choices in a play. */
  *pickSharing(policy: Policy, steps: number): Task<number> {
    const { simulator } = this;
    let [choices, plays] = [0, 0];
    const noise = { patient: 0, healer: 0 };
    for (const until = simulator.work.steps + steps; simulator.work.steps < until; this.trial++) {
      for (const sharing of SHARINGS) {
        simulator.sharing = sharing;
        for (const regret of this.example(policy)?.regrets ?? []) noise[sharing] += Math.abs(regret);
        [choices, plays] = [choices + simulator.choices, plays + 1];
        this.trial--;
      }
      if (simulator.work.isSliceOver()) yield;
    }
    simulator.sharing = noise.healer < noise.patient ? 'healer' : 'patient';
    return choices / plays;
  }

  /** From one of the choices of a play by a policy, unless it has none. */
  example(policy: Policy): Example | undefined {
    const { simulator, key } = this;
    const trial = ++this.trial;
    const open: number[] = [];
    const taken: number[] = [];
    simulator.play(
      (site, state) => {
        if (hasChoice(site, state)) open.push(simulator.choices);
        return taken[taken.push(policy(site, state)) - 1]!;
      },
      key,
      trial,
    );
    if (open.length === 0) return undefined;
    const [fork, usual] = [open[this.dice.face(open.length, 0)]!, this.loss()];
    let at: { site: Site; state: State; now: number } | undefined;
    let [option, isIdle] = [-1, false];
    const forking: Policy = (site, state) => {
      const { choices, now } = simulator;
      if (choices < fork) return taken[choices]!;
      if (choices > fork) {
        if (choices === fork + 1)
          isIdle = site === at!.site && now === at!.now && state.every((value, place) => value === at!.state[place]);
        return policy(site, state);
      }
      at ??= { site, state: [...state], now };
      option = after(option);
      return option;
    };
    /** The next option that is allowed, but for the one that the policy takes. */
    const after = (last: number): number => {
      const { site, state } = at!;
      const next = state.indexOf(1, site.slots.length + last + 1) - site.slots.length;
      return next === taken[fork] ? after(next) : next;
    };
    const regrets: number[] = [];
    do {
      isIdle = false;
      simulator.play(forking, key, trial);
      // An option that changes nothing would tie with the best, and a policy that took it would never get on.
      regrets[option] = isIdle ? 1 : this.loss() - usual;
    } while (after(option) >= 0);
    const { site, state } = at!;
    return { site, state, regrets: site.stmt.allowed.map((_, each) => regrets[each] ?? 0), weight: open.length };
  }

  /** Of the last play, in usual spreads. */
  private loss(): number {
    const { values, finished } = this.simulator;
    let loss = finished ? 0 : SECOND_PLACE;
    for (let place = 0; place < values.length; place++) {
      const [{ mean, spread, penalty }, value] = [this.scales[place]!, values[place]!];
      loss +=
        (place === 0 ? 1 : SECOND_PLACE) *
        (Number.isNaN(value) ? penalty : (this.aim[place]!.sign * (value - mean)) / spread);
    }
    return loss;
  }
}
