import type { Program } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import { adviserFor, inWrittenOrder, learntLists } from '../advice/adviser.ts';
import { type Advice, followingAdvice, policyOf } from '../advice/rules.ts';
import type { Topic } from '../advice/vocabulary.ts';
import { firstOption, type Policy } from '../sites.ts';
import { type Aim, isWorse } from '../worth.ts';
import { IndexPolicy } from './index-policy.ts';
import { Races } from './races.ts';
import { Rollouts } from './rollouts.ts';
import type { Simulator } from './simulator.ts';
import { train } from './training.ts';
import { longerLists, neighboursOf, simpleAdvice } from './variants.ts';

export interface Searched {
  /** Absent if nothing was found to beat taking the first option that is allowed. */
  readonly best?: { readonly policy: Policy; program(): Program; readonly isAdvice: boolean };
  readonly advice: Advice;
}

/** The shares of the budget. In a long play, that of training goes on refining. */
const SHARES = {
  pilot: 0.015,
  race: 0.07,
  training: 0.5,
  lists: 0.05,
  refining: 0.18,
  shortening: 0.06,
  verdict: 0.03,
};
/** In a play with more choices than this, what one of them loses is lost in the dice. */
const MANY_CHOICES = 15;

const keysOf = (advice: Advice): string[] =>
  [...advice.values()]
    .flat()
    .flatMap(({ family, order }) => order.map(({ feature }) => family.features[feature]!.name));

/** Looks for a good policy, and for advice, by playing. All that it compares is played on the same dice. */
export function* search(
  program: Program,
  topics: readonly Topic[],
  simulator: Simulator,
  aim: Aim,
  seed: string,
  steps: number,
): Task<Searched> {
  const share = (part: keyof typeof SHARES): number => SHARES[part] * steps;
  const rollouts = new Rollouts(simulator, aim, seed);
  yield* rollouts.pilot(firstOption, share('pilot'));
  const races = new Races(simulator, aim, seed);
  let held = yield* races.winnerOf(simpleAdvice(topics), share('race'));
  const isLong = (yield* rollouts.pickSharing(policyOf(held), share('pilot'))) > MANY_CHOICES;
  const longer = longerLists(topics, rollouts.met);
  yield;
  const index = isLong ? undefined : new IndexPolicy();
  if (index) {
    for (const topic of topics) yield* index.addTopic(program, topic, rollouts.met, new Set(keysOf(held)));
    const examples = yield* train(index, rollouts, simulator, share('training'));
    held = yield* races.improved(held, longer(held), share('refining') / 3);
    const learnt = yield* learntLists(topics, examples, simulator.work, share('lists'), { start: held });
    held = yield* races.improved(held, learnt.slice(1), share('refining') / 3);
    held = yield* races.improved(held, neighboursOf(held), share('refining') / 3);
  } else {
    const rounds = [longer, neighboursOf, longer, neighboursOf];
    const each = (share('training') + share('lists') + share('refining')) / rounds.length;
    for (const variantsOf of rounds) held = yield* races.improved(held, variantsOf(held), each);
  }
  held = yield* races.shortened(held, share('shortening'));

  let trials = Infinity;
  const verdictOn = (policy: Policy) =>
    simulator.judge(policy, `${seed}, verdict`, trials, (trials < Infinity ? 3 : 1) * share('verdict'));
  const [adviser, plain] = [adviserFor(topics, aim, verdictOn), adviserFor(topics, aim, verdictOn)];
  const advised = yield* adviser.consider(held);
  const { advice } = adviser.best();
  trials = advised.trials!;
  const [indexed, written] = [index && (yield* verdictOn(index.policy)), yield* verdictOn(firstOption)];
  const isAdvice = !indexed || !isWorse(advised, indexed, aim);
  if (!isWorse(written, isAdvice ? advised : indexed, aim)) {
    yield* plain.consider(inWrittenOrder(topics));
    return { advice: plain.best().advice };
  }
  return {
    advice: isWorse(advised, written, aim) ? plain.best().advice : advice,
    best: isAdvice
      ? { policy: policyOf(advice), program: () => followingAdvice(program, advice), isAdvice }
      : { policy: index!.policy, program: () => index!.compiled(program), isAdvice },
  };
}
