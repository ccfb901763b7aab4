import type { Task } from '../../../core/task.ts';
import { type Limits, TooLarge, type Work } from '../../exact/budget.ts';
import { adviserFor, inWrittenOrder, TOLERABLE_SHARE } from '../advice/adviser.ts';
import { topicsOf } from '../advice/vocabulary.ts';
import { type Answer, type BestPlay, type Question, RARE } from '../answer.ts';
import { asWritten, otherMeasures, play, resultIn, sampledResult } from '../measure.ts';
import { compilePolicy } from '../policy.ts';
import { type Example, firstOption, type Policy, type State } from '../sites.ts';
import { isWorse, Ranking, type Result, riskDiffers, type Worth } from '../worth.ts';
import { LaoStar } from './lao-star.ts';
import { type Node, type Restriction, valuesAt } from './mdp.ts';
import type { Occupancy } from './occupancy.ts';
import { ifAffordable } from './optimise.ts';
import { optionUses } from './options.ts';
import { isInTime, type SearchLimits, type Solution, solve } from './solve.ts';

/** The share of the budget for the advice, and again for the surest way to finish. */
const FOR_AN_EXTRA = 1 / 12;
const MOST_EXAMPLES = 1_500;
/** In a regret, as shares of the goal's mean: what a play that does not count costs, and a second place counts for. */
const [PRICE_OF_RISK, SECOND_PLACE] = [10, 1e-2];
/** An option that the policy passes over may only look as good, since what follows it has not been explored. */
const LEAST_REGRET = 1e-7;

function stateAt(node: Node): State {
  const allowed = node.site!.stmt.allowed.map((_, option) => +node.options!.includes(option));
  return [...valuesAt(node), ...allowed];
}

function examplesOf({ mdp, search }: Solution, visits: Occupancy['visits']): Example[] {
  const { values, ranking, worth: whole } = search;
  values.grow();
  const [size, secondSize] = [whole.loss, whole.secondLoss].map((loss) => Math.abs(loss) || 1);
  const regretOf = (worth: Worth, best: Worth): number => {
    const risk = PRICE_OF_RISK * (ranking.counted(best) - ranking.counted(worth));
    const gap = ranking.counted(worth) > 0 ? (ranking.mean(worth) - ranking.mean(best)) / size! : 0;
    const lesser = best.finishes - worth.finishes + (worth.secondLoss - best.secondLoss) / secondSize!;
    return Math.min(PRICE_OF_RISK, Math.max(LEAST_REGRET, risk + gap + SECOND_PLACE * lesser));
  };
  return [...visits]
    .filter(
      ([id, weight]) =>
        weight >= RARE && mdp.nodes[id]!.site && values.policy[id] && ranking.counted(values.of(id)) > 0,
    )
    .sort((one, other) => other[1] - one[1])
    .slice(0, MOST_EXAMPLES)
    .map(([id, weight]) => {
      const node = mdp.nodes[id]!;
      const regrets = node.site!.stmt.allowed.map(() => 0);
      for (const option of node.options!) {
        const action = node.actions![option];
        if (action !== values.policy[id])
          regrets[option] = action ? regretOf(values.worth(id, action), values.of(id)) : LEAST_REGRET;
      }
      return { site: node.site!, state: stateAt(node), regrets, weight };
    });
}

function* following(
  { mdp, search, aim }: Solution,
  policy: Policy,
  limits: Limits,
): Task<{ result: Result; reached: Occupancy }> {
  const restriction: Restriction = (node, options) => (options.length > 0 ? [policy(node.site!, stateAt(node))] : []);
  const trial = new LaoStar(mdp, search.ranking, { restriction, heuristic: search.values });
  const reached = yield* trial.solve();
  const budget = { ...mdp.work.budget, steps: mdp.work.budget.steps * FOR_AN_EXTRA };
  if (!(yield* isInTime({ mdp, search: trial, occupancy: reached }, { ...limits, budget })))
    throw new TooLarge('a policy may not finish in time');
  return { result: search.ranking.resultOf(trial.worth, aim), reached };
}

/** Most of the states that it comes to may have been expanded already. Only its odds can tell where it goes wrong. */
function* writtenResult(solution: Solution, question: Question, limits: Limits): Task<BestPlay['asWritten']> {
  const { work } = solution.mdp;
  const steps = work.budget.steps * FOR_AN_EXTRA;
  work.allow(Math.min(steps, work.steps));
  const followed = question.written ? undefined : yield* ifAffordable(following(solution, firstOption, limits));
  if (followed?.result.stops === 0 && (followed.result.finishes === 1 || solution.aim[0]!.ofTime))
    return followed.result;
  const played = yield* asWritten(question, limits, steps);
  return played ?? (yield* sampledResult(question.written ?? question.program, question.seed, steps / 2));
}

/** `inOrder` is what comes of taking the first option that is allowed, if that is known. */
function* advise(
  solution: Solution,
  best: Result,
  inOrder: Result | undefined,
  limits: Limits,
): Task<Pick<BestPlay, 'advice' | 'adviceResult'>> {
  const { mdp, search, occupancy, aim } = solution;
  const { work } = mdp;
  const steps = work.budget.steps * FOR_AN_EXTRA;
  const visits = new Map(occupancy.visits);
  const ideal = search.ranking.resultOf(search.worth, aim);
  function* judge(policy: Policy): Task<Result> {
    const isBestAt = (id: number): boolean => {
      const [node, action] = [mdp.nodes[id]!, search.values.policy[id]];
      return !node.site || !action || policy(node.site, stateAt(node)) === action.option;
    };
    if ([...occupancy.visits.keys()].every(isBestAt)) return ideal;
    const { result, reached } = yield* following(solution, policy, limits);
    for (const [id, weight] of reached.visits) visits.set(id, Math.max(weight / 4, visits.get(id) ?? 0));
    return result;
  }
  const topics = topicsOf(mdp.program, [...mdp.sites.values()]);
  const adviser = adviserFor(topics, aim, judge);
  // A second round learns also from the states to which the first one's advice leads.
  for (let round = 0; round < 2; round++) {
    work.allow(Infinity);
    yield* ifAffordable(adviser.learn(examplesOf(solution, visits), work, steps, ideal));
    const { result } = adviser.best(ideal);
    if (!result || !isWorse(result, ideal, aim)) break;
  }
  work.allow(steps / 4);
  const learnt = adviser.best(ideal).result;
  if (!inOrder || !learnt || !isWorse(inOrder, learnt, aim, TOLERABLE_SHARE))
    yield* ifAffordable(adviser.consider(inWrittenOrder(topics)));
  const { advice, result } = adviser.best(ideal);
  return { advice, adviceResult: result && best.value !== ideal.value && !isWorse(result, ideal, aim) ? best : result };
}

/** Plays the policy, for what the search leaves out: the other measures, and the place of a fault. */
function* sideEffects(
  solution: Solution,
  stops: boolean,
  { onProgress }: Limits,
): Task<Pick<BestPlay, 'besides' | 'obstacle'>> {
  const { program } = solution.mdp;
  const measures = otherMeasures(program);
  if (measures.length === 0 && !stops) return {};
  const played = yield* play(yield* compilePolicy(program, solution.decisions), { onProgress }, { measures });
  if (played.kind === 'fault') return { obstacle: played.problem };
  return played.kind === 'solved' ? { besides: { measures, outcomes: played.outcomes } } : {};
}

function* surestChance({ mdp, surest, aim }: Solution): Task<number> {
  const { ranking, worth } = surest;
  if (ranking.ofTime || !riskDiffers(worth.finishes, 1)) return ranking.resultOf(worth, aim).finishes;
  const finishing = new LaoStar(mdp, new Ranking(true));
  yield* finishing.solve();
  return finishing.ranking.resultOf(finishing.worth, aim).finishes;
}

function* explained(solution: Solution, question: Question, limits: Limits): Task<BestPlay> {
  const { mdp, search, decisions, played, aim } = solution;
  const { work } = mdp;
  const read = played?.kind === 'solved' ? played.outcomes : undefined;
  const searched = search.ranking.resultOf(search.worth, aim);
  // A goal that is still changing has no one value until a time is named, so the odds have the last word.
  const result = read ? { ...searched, value: resultIn(read).value } : searched;
  const asOf = read?.meanings[0]?.asOf;
  const { isBrief } = question;
  const written = isBrief ? undefined : yield* writtenResult(solution, question, limits);
  const inOrder = question.written || !written || 'problem' in written ? undefined : written;
  const advised = isBrief ? { advice: new Map() } : yield* advise(solution, result, inOrder, limits);
  work.allow(work.budget.steps * FOR_AN_EXTRA);
  const surest = yield* ifAffordable(surestChance(solution));
  return {
    ...result,
    ofTime: search.ranking.ofTime,
    ...(asOf !== undefined && { asOf }),
    ...(surest !== undefined && { surest }),
    decisions,
    ...advised,
    options: yield* optionUses(solution, result, limits, isBrief),
    asWritten: written,
    ...(yield* sideEffects(solution, result.stops > 0, limits)),
  };
}

/** Solves any play exactly, state by state. */
export function* byHeuristicSearch(question: Question, limits: SearchLimits, work: Work): Task<Answer> {
  const solution = yield* solve(question.program, work, limits);
  return {
    explained: () => explained(solution, question, limits),
    *playable() {
      return { program: yield* compilePolicy(question.program, solution.decisions), isExact: true };
    },
  };
}
