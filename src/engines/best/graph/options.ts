import type { Task } from '../../../core/task.ts';
import type { Limits } from '../../exact/budget.ts';
import { type OptionId, type OptionUse, RARE, type Untaken, usesOf } from '../answer.ts';
import type { Result, Worth } from '../worth.ts';
import { LaoStar } from './lao-star.ts';
import { Mdp, type Restriction } from './mdp.ts';
import { ifAffordable, type Optimum, optimise } from './optimise.ts';
import { isInTime, type Solution } from './solve.ts';

/** The shares of the budget for doing without each option that is taken, and for judging those that are not. */
const [FOR_TAKEN, FOR_UNTAKEN] = [1 / 6, 1 / 24];

function* without(solution: Solution, { choice, option }: OptionId, limits: Limits): Task<Partial<OptionUse>> {
  const { mdp, surest } = solution;
  const { ranking } = surest;
  const resultOf = (worth: Worth): Result => ranking.resultOf(worth, solution.aim);
  const restriction: Restriction = ({ site }, options) =>
    site!.stmt.choice === choice ? options.filter((other) => other !== option) : options;
  const narrower = new LaoStar(mdp, ranking, { restriction, heuristic: surest.values });
  const optimum = yield* ifAffordable(optimise(narrower));
  if (!optimum) {
    const { bound } = narrower;
    const tells = ranking.counted(bound) > 1 - 1e-12 && ranking.clearlyBetter(solution.search.worth, bound);
    return tells ? { without: resultOf(bound), isBound: true } : {};
  }
  function* inTime(found: Optimum): Task<Worth> {
    if (yield* isInTime(found, limits)) return found.search.worth;
    const timed = new Mdp(mdp.program, mdp.work, { timeless: false, countersApart: true }, ranking.ofTime);
    return (yield* optimise(new LaoStar(timed, ranking, { restriction }))).search.worth;
  }
  const worth = yield* ifAffordable(inTime(optimum));
  return worth ? { without: resultOf(worth) } : {};
}

/** An action may look as good only because what follows it has not been expanded, so each tie is put to the test. */
function* whyUntaken({ mdp, search, occupancy }: Solution, { choice, option }: OptionId): Task<Untaken | undefined> {
  const { values, ranking } = search;
  const reached = [...occupancy.visits]
    .filter(([id, visits]) => visits >= RARE && mdp.nodes[id]!.site?.stmt.choice === choice && values.policy[id])
    .map(([id]) => id);
  const mattering = reached.filter((id) => ranking.counted(values.of(id)) > 0);
  if (mattering.length === 0) return undefined;
  if (!reached.some((id) => mdp.nodes[id]!.options!.includes(option))) return 'refused';
  for (const root of mattering) {
    if (mdp.work.isSliceOver()) yield;
    if (!search.greedyActions(root).some((action) => action.option === option)) continue;
    const restriction: Restriction = (node, options) => (node === mdp.nodes[root] ? [option] : options);
    const forced = new LaoStar(mdp, ranking, { restriction, heuristic: values, root });
    yield* forced.solve();
    if (!ranking.better(values.of(root), forced.worth)) return { tiesWith: values.policy[root]!.option };
  }
  return 'worse';
}

/** How often each option is taken, and what it is worth unless that `isBrief`. */
export function* optionUses(solution: Solution, best: Result, limits: Limits, isBrief = false): Task<OptionUse[]> {
  const { program, sites, work } = solution.mdp;
  const counted = usesOf(program, [...sites.values()], ({ choice, option }) =>
    solution.decisions.reduce(
      (sum, each) => sum + (each.site.stmt.choice === choice && each.option === option ? each.visits : 0),
      0,
    ),
  );
  const takenCount = counted.filter(({ taken }) => taken > 0).length;
  const uses: OptionUse[] = [];
  for (const use of counted) {
    const share = use.taken > 0 ? FOR_TAKEN / takenCount : FOR_UNTAKEN / (counted.length - takenCount);
    const budget = { ...work.budget, steps: work.budget.steps * share };
    work.allow(budget.steps);
    if (use.taken > 0) uses.push({ ...use, ...(!isBrief && (yield* without(solution, use, { ...limits, budget }))) });
    else uses.push({ ...use, without: best, untaken: yield* ifAffordable(whyUntaken(solution, use)) });
  }
  return uses;
}
