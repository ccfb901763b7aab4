import { writtenLimit } from '../../../core/ending.ts';
import type { Program } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import { type Budget, type Limits, TooLarge, unlessRefused, type Work } from '../../exact/budget.ts';
import { plan } from '../../exact/plan.ts';
import { adviserFor, inWrittenOrder, type Judged } from '../advice/adviser.ts';
import { followingAdvice, policyOf, slotsReadBy } from '../advice/rules.ts';
import { topicsOf } from '../advice/vocabulary.ts';
import {
  type Answer,
  type BestPlay,
  type OptionUse,
  type Playable,
  type Question,
  RARE,
  type Untaken,
  usesOf,
} from '../answer.ts';
import { asWritten, otherMeasures, sampledBesides, sampledResult } from '../measure.ts';
import { pilot } from '../pilot.ts';
import { compilePolicy, type Decision } from '../policy.ts';
import { type Example, firstOption, type Policy, type Site } from '../sites.ts';
import { aimOf, isWorse, type Result } from '../worth.ts';
import { type Cut, unfolded } from './boxes.ts';
import { Foresight } from './foresight.ts';
import { Induction, isTie, type Losses } from './induction.ts';

/** The best play comes to only some of the cells, but seldom to fewer than one in ten. */
const [MOST_DECISIONS, CELLS_FOR_A_DECISION] = [100_000, 10];
const PILOT_PLAYS = 2;
/** Of the states that are rarer than this, only a fair sample is learnt from. */
const LEAST_WEIGHT = 1 / 1_500;
/** What the second place of a goal counts for in a regret, each as a share of its own mean. */
const SECOND_PLACE = 1e-2;
/** The shares of the budget. */
const SHARES = { advice: 0.06, options: 0.2, judging: 0.15, sample: 0.04 };
/** Each list of advice is judged exactly if this many passes fit in the share for it. */
const PASSES_FOR_ADVICE = 6;
/** The same for the one that is chosen, or else it is sampled. */
const PASSES_FOR_JUDGING = 2;
/** Advice that loses no more than this share of the goal stands in for a policy that is too large to write down. */
const NEAR_ENOUGH = 0.003;

/** Where the best play goes, and what it does there. */
interface Survey {
  /** Absent if there are too many, or if each stands for many. */
  readonly decisions: readonly Decision[] | undefined;
  readonly examples: readonly Example[];
  /** By choice and option. */
  readonly taken: readonly (readonly number[])[];
  readonly untaken: readonly (readonly (Untaken | undefined)[])[];
}

/** Leaves in `ties` the options that are as good as any, and gives the first. */
function bestOf(losses: Losses, ties: boolean[]): number {
  const { length } = losses[0]!;
  for (let place = 0; place < losses.length; place++) {
    const own = losses[place]!;
    let least = Infinity;
    for (let option = 0; option < length; option++)
      if ((place === 0 || ties[option]) && own[option]! < least) least = own[option]!;
    for (let option = 0; option < length; option++)
      ties[option] = (place === 0 || ties[option]!) && isTie(own[option]!, least);
  }
  return ties.indexOf(true);
}

function goesByClock(program: Program, work: Work): boolean {
  return writtenLimit(program) !== undefined || plan(program, { measures: [], openChoices: true }, work).readsClock;
}

/** Solves exactly a play that always ends, keeping its characters apart. */
export function* byFactoring(
  question: Question,
  limits: Limits & { readonly budget: Budget },
  work: Work,
): Task<Answer> {
  const { program, seed } = question;
  const readsClock = goesByClock(program, work);
  const foresight = new Foresight(work, (yield* pilot(question.plain(), PILOT_PLAYS)).mostChoices);
  const boxes = yield* unfolded(program, readsClock, foresight, work);
  const aim = aimOf(program);
  const signs = aim.map(({ sign }) => sign);
  const induction = new Induction(boxes, signs, work);
  const unfolding = work.steps;
  const values = yield* induction.values();
  /** What one more pass over the boxes may be expected to take. */
  const pass = work.steps - unfolding;
  if (induction.lossesIn(values)[0] === Infinity) throw new TooLarge('every way of playing can come to a fault');
  const share = (part: keyof typeof SHARES): number => SHARES[part] * limits.budget.steps;
  const sites = new Map<Cut, Site>();
  const result = resultOf(induction.lossesIn(values));
  for (const { cut } of values.keys()) {
    if (cut.original && !sites.has(cut))
      sites.set(cut, { index: sites.size, stmt: cut.original, slots: cut.slots.flat() });
  }
  return { playable, explained };

  function* playable(): Task<Playable> {
    const survey = yield* surveyed();
    if (survey.decisions) return { program: yield* compilePolicy(program, survey.decisions), isExact: true };
    const { advice, result: near } = yield* advised(survey);
    if (!near || isWorse(near, result, aim, NEAR_ENOUGH))
      throw new TooLarge('the best play is too tangled to write down');
    return { program: followingAdvice(program, advice), isExact: !isWorse(near, result, aim, 0) };
  }

  function* explained(): Task<BestPlay> {
    const survey = yield* surveyed();
    const written = question.written
      ? ((yield* asWritten(question, limits, share('judging'))) ??
        (yield* sampledResult(question.written, seed, share('sample'))))
      : yield* judge(firstOption);
    const { advice, result: followed } = yield* advised(survey);
    const following = followingAdvice(program, advice);

    const uses = usesOf(program, [...sites.values()], ({ choice, option }) => survey.taken[choice]![option]!);
    const isAffordable = pass * uses.filter(({ taken }) => taken > 0).length <= share('options');
    work.allow(Infinity);
    const options: OptionUse[] = [];
    for (const use of uses) {
      const untaken = survey.untaken[use.choice]![use.option];
      if (use.taken === 0) options.push({ ...use, without: result, untaken });
      else options.push(isAffordable ? yield* without(use) : use);
    }
    const isWhole = survey.decisions && otherMeasures(program).length > 0;
    return {
      ...result,
      ofTime: aim[0]!.ofTime,
      surest: 1,
      decisions: survey.decisions ?? [],
      advice,
      adviceResult: followed ?? (yield* sampledResult(following, seed, share('sample'))),
      options,
      asWritten: written,
      ...(yield* sampledBesides(
        isWhole ? yield* compilePolicy(program, survey.decisions) : following,
        seed,
        share('sample'),
      )),
    };
  }

  function resultOf(losses: readonly number[]): Result {
    if (losses[0] === Infinity) return { value: null, finishes: 0, stops: 1 };
    const [first, second] = losses.map((loss, place) => ({
      value: Number((aim[place]!.sign * loss).toPrecision(15)),
    }));
    return { ...first!, ...(second && { second }), finishes: 1, stops: 0 };
  }

  function stateOf({ slots }: Site, values: readonly number[], [losses]: Losses): number[] {
    const state = slots.map((slot) => values[slot]!);
    for (const loss of losses!) state.push(Number.isNaN(loss) ? 0 : 1);
    return state;
  }

  function* judge(policy: Policy, over = induction): Task<Result> {
    const follow = over.follow((cut, slots, losses) => {
      const site = sites.get(cut)!;
      work.spend(10 + site.slots.length);
      return policy(site, stateOf(site, slots(), losses));
    });
    return resultOf(yield* follow);
  }

  /** To first order, from what a policy loses in the states that the best play comes to. */
  function* estimate(policy: Policy, examples: readonly Example[]): Task<Result> {
    const { value, ...rest } = result;
    const regret = examples.reduce(
      (sum, { site, state, regrets, weight }) => sum + weight * regrets[policy(site, state)]!,
      0,
    );
    yield;
    return { ...rest, value: value! + aim[0]!.sign * regret * (Math.abs(value!) || 1) };
  }

  function* advised({ examples }: Survey): Task<Judged> {
    const topics = topicsOf(program, [...sites.values()]);
    const isEstimated = induction.isLumped || PASSES_FOR_ADVICE * pass > share('advice');
    const adviser = adviserFor(topics, aim, isEstimated ? (policy) => estimate(policy, examples) : judge);
    yield* adviser.consider(inWrittenOrder(topics));
    yield* unlessRefused(adviser.learn(examples, work, share('advice'), result));
    const best = adviser.best(result);
    if (!isEstimated) return best;
    if (PASSES_FOR_JUDGING * pass > share('judging')) return { advice: best.advice };
    work.allow(share('judging'));
    const over = induction.isLumped ? induction.tellingApart(slotsReadBy(best.advice)) : induction;
    const judged = yield* unlessRefused(judge(policyOf(best.advice), over));
    return { advice: best.advice, ...(!('kind' in judged) && { result: judged }) };
  }

  function* without(use: OptionUse): Task<OptionUse> {
    const isOpen = ({ original }: Cut, option: number): boolean =>
      original?.choice !== use.choice || option !== use.option;
    const narrower = yield* unlessRefused(induction.values(isOpen));
    const found = 'kind' in narrower ? undefined : resultOf(induction.lossesIn(narrower));
    // All that is known of an infinite loss is that some play comes to a fault.
    return found?.stops === 0 ? { ...use, without: found } : use;
  }

  function* surveyed(): Task<Survey> {
    const { choices } = program;
    const taken = choices.map(({ options }) => options.map(() => 0));
    const untaken = choices.map(({ options }) => options.map((): Untaken | undefined => undefined));
    const [decisions, examples] = [new Map<string, Decision>(), [] as Example[]];
    const [first, second] = induction.lossesIn(values).map((loss) => Math.abs(loss) || 1);
    let [isWhole, unlearnt] = [!induction.isLumped && induction.cells <= CELLS_FOR_A_DECISION * MOST_DECISIONS, 0];
    const ties: boolean[] = [];
    work.allow(Infinity);
    yield* induction.follow((cut, slots, losses, chance) => {
      const site = sites.get(cut)!;
      const option = bestOf(losses, ties);
      const { choice } = site.stmt;
      taken[choice]![option]! += chance;
      for (let other = 0; chance >= RARE && other < losses[0]!.length; other++) {
        const known = untaken[choice]![other];
        if (typeof known === 'object') continue;
        const isAllowed = !Number.isNaN(losses[0]![other]);
        untaken[choice]![other] = ties[other] ? { tiesWith: option } : isAllowed ? 'worse' : (known ?? 'refused');
      }
      if (chance < LEAST_WEIGHT) unlearnt += chance;
      if (chance >= LEAST_WEIGHT || unlearnt >= LEAST_WEIGHT) {
        if (chance < LEAST_WEIGHT) unlearnt -= LEAST_WEIGHT;
        const regretOf = (place: number, other: number): number => losses[place]![other]! - losses[place]![option]!;
        const regrets = losses[0]!.map((_, other) =>
          Math.min(10, regretOf(0, other) / first! + (second ? (SECOND_PLACE * regretOf(1, other)) / second : 0)),
        );
        examples.push({
          site,
          state: stateOf(site, slots(), losses),
          regrets,
          weight: Math.max(chance, LEAST_WEIGHT),
        });
      }
      isWhole &&= decisions.size < MOST_DECISIONS;
      if (!isWhole) return option;
      const all = slots();
      const state = site.slots.map((slot) => all[slot]!);
      const key = `${site.index} ${state}`;
      const earlier = decisions.get(key);
      decisions.set(key, { site, state, option: earlier?.option ?? option, visits: chance + (earlier?.visits ?? 0) });
      return option;
    }, values);
    return { decisions: isWhole ? [...decisions.values()] : undefined, examples, taken, untaken };
  }
}
