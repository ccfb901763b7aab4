import type { Task } from '../../../core/task.ts';
import { TooLarge } from '../../exact/budget.ts';
import { Ranking, riskDiffers } from '../worth.ts';
import { LaoStar } from './lao-star.ts';
import { CounterFell, type Mdp } from './mdp.ts';
import type { Occupancy } from './occupancy.ts';

export interface Optimum {
  readonly mdp: Mdp;
  readonly search: LaoStar;
  readonly occupancy: Occupancy;
  /** The search that let no risk pass, however slight. */
  readonly surest: LaoStar;
}

/** The prices that are tried for a play that does not finish, as multiples of the goal's mean. */
const PRICES = [1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8];

/** Does work that the answer can do without, for as long as the budget lasts. */
export function* ifAffordable<Extra>(task: Task<Extra>): Task<Extra | undefined> {
  try {
    return yield* task;
  } catch (thrown) {
    if (thrown instanceof CounterFell || thrown instanceof TooLarge) return undefined;
    throw thrown;
  }
}

/**
 * Gives up a slight chance of finishing for the goal. A tolerance at each choice would add up over a play, so this is
 * a Lagrangian relaxation: the price of a risk is raised until what the whole play risks is slight.
 */
function* withSlightRisk(safe: Optimum): Task<Optimum> {
  const { mdp, surest } = safe;
  const { ranking, restriction } = surest;
  if (!(yield* surest.forgoesGain())) return safe;
  const gainsOn = ({ search }: Optimum, other: Optimum): boolean =>
    ranking.mean(search.worth) < ranking.mean(other.search.worth);
  const isSlight = ({ search: { worth } }: Optimum): boolean =>
    !riskDiffers(worth.finishes, surest.worth.finishes) && worth.sound > surest.worth.sound - 1e-13;
  function* tried(search: LaoStar): Task<Optimum> {
    const occupancy = yield* ifAffordable(search.solve());
    return occupancy ? { mdp, search, occupancy, surest } : safe;
  }
  let best = safe;
  const size = Math.max(1, Math.abs(ranking.mean(surest.worth)));
  for (const price of PRICES) {
    const priced = yield* tried(new LaoStar(mdp, new Ranking(true, price * size), { restriction }));
    if (!isSlight(priced)) continue;
    if (gainsOn(priced, best)) best = priced;
    break;
  }
  if (restriction) return best;
  // A price can pass over a policy, and the best must not be slower than the one that is set beside it.
  const written = yield* tried(new LaoStar(mdp, ranking, { restriction: (_, options) => options.slice(0, 1) }));
  return isSlight(written) && ranking.clearlyBetter(written.search.worth, best.search.worth) ? written : best;
}

/** Runs a search to its end and, for a goal on time, lets the goal outrank a slight risk. */
export function* optimise(surest: LaoStar): Task<Optimum> {
  const safe = { mdp: surest.mdp, search: surest, occupancy: yield* surest.solve(), surest };
  if (!surest.ranking.ofTime || surest.worth.finishes === 0) return safe;
  return (yield* ifAffordable(withSlightRisk(safe))) ?? safe;
}
