import { seedKey, seedTrial } from '../../../core/dice/seeds.ts';
import { mayNotFinish } from '../../../core/ending.ts';
import type { Program } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import type { Work } from '../../exact/budget.ts';
import { emptyCounts } from '../../sample/counts.ts';
import { FINISHED, GAVE_UP, load } from '../../sample/generate/machine.ts';
import { type Stragglers, stragglersOf } from '../../sample/stragglers.ts';
import { firstOption, type Policy, type Site } from '../sites.ts';
import type { Aim, Result } from '../worth.ts';
import { type Asking, CHOICE, ROLL } from './asking.ts';
import type { Sharing } from './streams.ts';
import { Totals } from './totals.ts';

const [STEPS_TO_BEGIN, STEPS_TO_ROLL, STEPS_TO_READ] = [10, 2, 150];
/** Unless some plays have shown how many choices are usual. */
export const MOST_CHOICES = 5_000;

/** Plays a program in compiled code that asks a policy at each choice, so that trying another compiles nothing. */
export class Simulator {
  /** Of the last play: whether it finished or stopped, the goal's figures if it has them or else NaN, and its number of choices. */
  finished = false;
  stopped = false;
  readonly values: Float64Array;
  choices = 0;
  /** The time of the choice in hand. */
  now = 0;
  /** A play that may go on for ever is taken to, once it has come to this many choices. */
  mostChoices: number;
  /** How many plays have. */
  cutOff = 0;
  sharing: Sharing = 'patient';
  private readonly stragglers: Stragglers;
  private readonly playOut: () => number;
  private readonly seeded = new Int32Array(4);
  private readonly trialKey = new Int32Array(4);
  private readonly lucky = new Int32Array(4);
  /** How many rolls each stream has given in this play, and all of them. */
  private readonly rolled: Int32Array;
  private rolls = 0;
  private streams: readonly number[] = [];
  private policy = firstOption;

  constructor(
    program: Program,
    private readonly asking: Asking,
    sites: readonly Site[],
    private readonly aim: Aim,
    readonly work: Work,
  ) {
    this.stragglers = stragglersOf(asking.proved, 'search', () => {});
    this.values = new Float64Array(aim.length);
    this.mostChoices = mayNotFinish(program) ? MOST_CHOICES : Infinity;
    this.rolled = new Int32Array(asking.streams.patient.length);

    const [{ state: handed, consult }, { places }, first] = [this.stragglers.parts, asking, program.slots.length];
    const states = sites.map(({ slots, stmt }) => [...slots, ...stmt.allowed].map(() => 0));
    handed.push(...Array(Math.max(...places.map(({ length }) => length))).fill(0));
    const choose = (now: number, index: number): number => {
      if (this.choices >= this.mostChoices) return -1;
      const [state, own] = [states[index]!, places[index]!];
      for (let place = 0; place < own.length; place++) state[own[place]!] = handed[first + place]!;
      this.now = now;
      const option = this.policy(sites[index]!, state);
      this.choices++;
      return option;
    };
    const roll = (number: number): number => {
      const stream = this.streams[number]!;
      seedTrial(this.trialKey, this.rolled[stream]!++ * this.rolled.length + stream, this.seeded);
      return this.rolls++;
    };
    this.playOut = load(asking.compiled, {
      seeded: this.seeded,
      measures: this.values,
      tallies: new Float64Array(program.tallies.length),
      observe: () => {},
      state: handed,
      consult: (question, now, one, two, three) => {
        if (question === ROLL) return roll(one!);
        return question === CHOICE ? choose(now, one!) : consult(question, now, one, two, three);
      },
    });
  }

  /** For the choice in hand: a number from 0 to 1 that depends on the trial, and has nothing to do with its dice. */
  luck(): number {
    seedTrial(this.trialKey, ~this.choices, this.lucky);
    return (this.lucky[0]! >>> 0) / 2 ** 32;
  }

  /** The same key and trial give the same dice, whatever the policy. */
  play(policy: Policy, key: Int32Array, trial: number): void {
    seedTrial(key, trial, this.trialKey);
    this.rolled.fill(0);
    this.streams = this.asking.streams[this.sharing];
    this.policy = policy;
    this.choices = 0;
    this.rolls = 0;
    const ending = this.playOut();
    this.work.spend(
      STEPS_TO_BEGIN + STEPS_TO_ROLL * this.rolls + Math.max(1, this.choices) * this.asking.stepsForChoice,
    );
    this.finished = ending === FINISHED;
    if (this.choices >= this.mostChoices) this.cutOff++;
    this.stopped = !this.finished && ending !== GAVE_UP;
    if (this.finished) return;
    this.values.fill(Number.NaN);
    if (this.stopped) return;
    const counts = emptyCounts(this.asking.compiled);
    this.work.spend(STEPS_TO_READ);
    if (!this.stragglers.count(trial, counts)) return;
    for (const [place, { standing }] of counts.measures.entries())
      if (!this.aim[place]!.ofTime && standing.least.trial === trial) this.values[place] = standing.least.value;
  }

  /** Goes on until there have been some trials in all, or as many as `steps` pay for. */
  *judge(
    policy: Policy,
    seed: string,
    mostTrials: number,
    steps = Infinity,
    totals = new Totals(this.aim),
  ): Task<Result> {
    const [key, { work }, until] = [seedKey(seed), this, this.work.steps + steps];
    const playSlice = (): boolean => {
      while (totals.trials < mostTrials && (totals.trials < 2 || work.steps < until)) {
        this.play(policy, key, totals.trials + 1);
        totals.add(this.finished, this.stopped, this.values);
        if (work.isSliceOver()) return true;
      }
      return false;
    };
    while (playSlice()) yield;
    return totals.result;
  }
}
