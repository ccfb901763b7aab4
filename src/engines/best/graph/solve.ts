import { writtenLimit } from '../../../core/ending.ts';
import { formatCount } from '../../../core/format.ts';
import type { Program } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import { slotsOfDice } from '../../../core/walk.ts';
import { type Limits, nameSlots, TooLarge, type Work } from '../../exact/budget.ts';
import type { ExactResult } from '../../exact/exact.ts';
import { play } from '../measure.ts';
import { compilePolicy, type Decision } from '../policy.ts';
import { type Aim, aimOf, Ranking } from '../worth.ts';
import { LaoStar } from './lao-star.ts';
import { CounterFell, Mdp, valuesAt } from './mdp.ts';
import type { Simplifications } from './objective.ts';
import type { Occupancy } from './occupancy.ts';
import { type Optimum, optimise } from './optimise.ts';

export interface Unsolved extends TooLarge {
  /** No way of playing in which every play has a figure for the goal has a better mean. */
  readonly bound?: number;
}

export interface SearchLimits extends Limits {
  /** See `SearchOptions`. */
  readonly mostForeseen?: number;
}

export interface Solution extends Optimum {
  readonly aim: Aim;
  readonly decisions: readonly Decision[];
  /** The exact odds of the goal under the policy, where plays that do not finish have a say in it. */
  readonly played?: ExactResult;
}

/** With fewer states than this, it was the steps between choices that grew too large. */
const FEW_STATES = 2_000;
/** A loss this far below 0 comes of a goal whose range is not known. */
const NO_BOUND = 1e6;

function whatIsLarge({ program, nodes, sites }: Mdp): string {
  const { slots, states } = [...sites.values()].reduce((one, other) =>
    other.states.size > one.states.size ? other : one,
  );
  const rows = Array.from({ length: Math.min(states.size, FEW_STATES) }, (_, index) =>
    Math.floor((index * states.size) / Math.min(states.size, FEW_STATES)),
  );
  const varied = slots
    .map((slot, place) => ({ slot, values: new Set(rows.map((row) => states.value(row, place))).size }))
    .filter(({ values }) => values > 1)
    .sort((one, other) => other.values - one.values);
  const names = nameSlots(
    program,
    varied.map(({ slot }) => slot),
  );
  return `a choice can come up in more than ${formatCount(nodes.length)} situations${names && `, which differ in ${names}`}`;
}

function decisionsOf(mdp: Mdp, search: LaoStar, occupancy: Occupancy): Decision[] {
  const dice = slotsOfDice(mdp.program);
  const faces = (hand: number): number[] =>
    mdp.hands[hand]!.map(({ value }) => value).sort((one, other) => other - one);
  return [...occupancy.visits].flatMap(([id, visits]) => {
    const [node, action] = [mdp.nodes[id]!, search.values.policy[id]];
    const { site } = node;
    if (!site || !action) return [];
    const state = valuesAt(node).map((value, place) => (dice.has(site.slots[place]!) ? faces(value) : value));
    return [{ site, state, option: action.option, visits }];
  });
}

/** Whether plays that follow a policy finish in the time allowed, as states with no clock take for granted. */
export function* isInTime({ mdp, search, occupancy }: Omit<Optimum, 'surest'>, limits: Limits): Task<boolean> {
  if (!mdp.timeless || occupancy.seconds <= (writtenLimit(mdp.program) ?? Infinity)) return true;
  const following = yield* compilePolicy(mdp.program, decisionsOf(mdp, search, occupancy));
  const played = yield* play(following, limits, { measures: [], followsPolicy: false });
  if (played.kind === 'too-large' || (played.kind === 'fault' && played.atLeast)) return false;
  const fails = played.kind === 'fault' ? played.fails : played.outcomes.unfinished + played.outcomes.cutShort;
  return 1 - fails >= search.worth.finishes - 1e-11;
}

function* solveWith(
  program: Program,
  ranking: Ranking,
  wanted: Simplifications,
  work: Work,
  limits: SearchLimits,
): Task<Solution> {
  const mdp = new Mdp(program, work, wanted, ranking.ofTime);
  const again = (fuller: Partial<Simplifications>): Task<Solution> =>
    solveWith(program, ranking, { ...wanted, ...fuller }, work, limits);
  const [search, aim] = [new LaoStar(mdp, ranking, { mostForeseen: limits.mostForeseen }), aimOf(program)];
  let optimum: Optimum;
  try {
    optimum = yield* optimise(search);
  } catch (thrown) {
    if (thrown instanceof CounterFell) return yield* again({ countersApart: false });
    if (!(thrown instanceof TooLarge)) throw thrown;
    const { bound } = search;
    const tells =
      ranking.counted(bound) > 1 - 1e-12 && bound.loss > mdp.objectives[0]!.heuristic + 1e-9 && bound.loss > -NO_BOUND;
    const reason = mdp.nodes.length > FEW_STATES ? whatIsLarge(mdp) : thrown.reason;
    throw Object.assign(new TooLarge(reason), tells && { bound: aim[0]!.sign * bound.loss });
  }
  if (!(yield* isInTime(optimum, limits))) return yield* again({ timeless: false });
  return {
    ...optimum,
    aim: aim.with(0, { ...aim[0]!, ofTime: ranking.ofTime }),
    decisions: decisionsOf(mdp, optimum.search, optimum.occupancy),
  };
}

/** Tries the small problem first, and a fuller one if what was left out of it turns out to matter. */
export function* solve(program: Program, work: Work, limits: SearchLimits): Task<Solution> {
  const { ofTime, counters = [] } = program.measures[program.goal!.measure]!;
  if (!ofTime) {
    // To be given up at the right moment can serve a goal on the state, so a written limit is never left out.
    const timeless = writtenLimit(program) === undefined;
    const solution = yield* solveWith(program, new Ranking(false), { timeless, countersApart: true }, work, limits);
    const { finishes, sound } = solution.search.worth;
    if (finishes > 1 - 1e-12) return solution;
    const played = yield* play(yield* compilePolicy(program, solution.decisions), { onProgress: limits.onProgress });
    const isRising = played.kind === 'solved' ? played.outcomes.meanings[0]!.ofTime : counters.length > 0 && sound < 1;
    if (!isRising) return { ...solution, played };
  }
  return yield* solveWith(program, new Ranking(true), { timeless: true, countersApart: true }, work, limits);
}
