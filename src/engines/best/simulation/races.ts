import { seedKey } from '../../../core/dice/seeds.ts';
import type { Task } from '../../../core/task.ts';
import { type Advice, lengthOf, policyOf } from '../advice/rules.ts';
import { type Aim, isWorse } from '../worth.ts';
import type { Simulator } from './simulator.ts';
import { Totals } from './totals.ts';
import { shorterLists } from './variants.ts';

/** Lists that come to the same figures in this many plays are taken to be alike: in a race, and in a duel. */
const FAIR_TRIALS = { race: 30, duel: 400 };
/** The share of a race's work that goes on setting its winner against the list that is held. */
const DUEL = 0.25;
/** A longer list must gain this many standard errors, and this share of the goal, to be worth its words. */
const [ERRORS, LEAST_GAIN] = [1.5, 0.0005];
const MOST_SHORTENINGS = 6;

/** Tries whole lists of advice against each other. In a long play one choice is lost in the dice, but a rule is not. */
export class Races {
  private count = 0;

  constructor(
    private readonly simulator: Simulator,
    private readonly aim: Aim,
    private readonly seed: string,
  ) {}

  /** Successive halving: each round gives the same work to half as many. Of lists that play alike, one goes on. */
  *winnerOf(entrants: readonly Advice[], steps: number): Task<Advice> {
    const { simulator, aim } = this;
    const [seed, end] = [this.freshSeed(), simulator.work.steps + steps];
    let left = entrants.map((advice) => ({ advice, policy: policyOf(advice), totals: new Totals(aim) }));
    while (left.length > 1) {
      const share = (end - simulator.work.steps) / Math.ceil(Math.log2(left.length)) / left.length;
      let trials = Infinity;
      for (const { policy, totals } of left) {
        yield* simulator.judge(policy, seed, trials, trials < Infinity ? 3 * share : share, totals);
        if (trials === Infinity) trials = totals.trials;
      }
      const ranked = left
        .map((entrant) => ({ entrant, result: entrant.totals.result }))
        .sort((one, other) => +isWorse(one.result, other.result, aim, 0) - +isWorse(other.result, one.result, aim, 0));
      const figures = ranked.map(({ result }) => JSON.stringify(result));
      left = ranked
        .filter((_, place) => trials < FAIR_TRIALS.race || figures[place] !== figures[place - 1])
        .slice(0, Math.ceil(left.length / 2))
        .map(({ entrant }) => entrant);
    }
    return left[0]!.advice;
  }

  /** The winner among some rivals, if on fresh dice it does clearly better than `held`, or no worse and is no longer. */
  *improved(held: Advice, rivals: readonly Advice[], steps: number): Task<Advice> {
    const rival = yield* this.winnerOf([held, ...rivals], (1 - DUEL) * steps);
    if (rival === held) return held;
    const isLonger = lengthOf(rival) > lengthOf(held);
    return (yield* this.beats(rival, held, DUEL * steps, isLonger ? 1 : 0)) ? rival : held;
  }

  /** Without each line, condition and second key that it is not seen to need. */
  *shortened(advice: Advice, steps: number, each = steps / MOST_SHORTENINGS): Task<Advice> {
    const { work } = this.simulator;
    const end = work.steps + steps;
    for (const shorter of shorterLists(advice)) {
      if (work.steps >= end) break;
      if (!(yield* this.beats(advice, shorter, each, 1 / 2)))
        return yield* this.shortened(shorter, end - work.steps, each);
    }
    return advice;
  }

  /** Whether one list does better than another, by `margin` times what is asked of a longer one. */
  private *beats(one: Advice, other: Advice, steps: number, margin: number): Task<boolean> {
    const { simulator, aim } = this;
    const { work, values } = simulator;
    const [key, end] = [seedKey(this.freshSeed()), work.steps + steps];
    const sides = [one, other].map((advice) => ({ policy: policyOf(advice), totals: new Totals(aim) }));
    const [gaps, gap] = [new Totals(aim), new Float64Array(values.length)];
    for (let isAlike = true; work.steps < end && !(isAlike && gaps.trials >= FAIR_TRIALS.duel); ) {
      gap.fill(0);
      for (const { policy, totals } of sides) {
        simulator.play(policy, key, gaps.trials + 1);
        totals.add(simulator.finished, simulator.stopped, values);
        for (let place = 0; place < gap.length; place++) gap[place] = values[place]! - gap[place]!;
      }
      gaps.add(true, false, gap);
      isAlike &&= gap.every((size) => size === 0);
      if (work.isSliceOver()) yield;
    }
    const [own, rival] = sides.map(({ totals }) => totals.result);
    // With no share of the goal to tell them apart, only their chances can.
    if (isWorse(own!, rival!, aim, Infinity)) return false;
    if (isWorse(rival!, own!, aim, Infinity)) return true;
    for (const [place, { sign }] of aim.entries()) {
      const [mean, size] = [gaps.result, own!].map((result) => (place === 0 ? result : result.second!));
      const slack = margin * Math.max(ERRORS * mean!.standardError!, LEAST_GAIN * Math.abs(size!.value ?? 0));
      if (Math.abs(mean!.value ?? 0) > slack) return sign * mean!.value! > 0;
    }
    return false;
  }

  private freshSeed(): string {
    return `${this.seed}, race ${this.count++}`;
  }
}
