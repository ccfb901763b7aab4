import type { Task } from '../../core/task.ts';
import { type Budget, type Limits, QUICK_BUDGET, TooLarge, unlessRefused, Work } from '../exact/budget.ts';
import type { Answer, BestPlay, Question } from './answer.ts';
import { castOf } from './cast.ts';
import { byFactoring } from './factored/answer.ts';
import { byHeuristicSearch } from './graph/answer.ts';
import type { Unsolved } from './graph/solve.ts';
import { bySimulation } from './simulation/answer.ts';

/** A few seconds. */
export const BEST_BUDGET: Budget = { steps: 4.5 * QUICK_BUDGET.steps, rows: QUICK_BUDGET.rows };

/** With this many characters, a search state by state is seldom of use, and must not keep the others waiting. */
const PARTY = 4;
/** The shares of the budget. */
const SHARES = { glance: 0.015, factoring: 0.52, party: 0.12, simulation: 0.5 };
/** Simulation has less where the exact tries have left it less of the first share, but it always has the second. */
const [ALL_TRIES, LEAST_SIMULATION] = [0.7, 0.3];
/** A search that ends has seldom found more nodes than this for each that it had to expand. */
const NODES_FOR_ONE_EXPANDED = 3;
/** The extras of an answer take about a quarter of its budget. */
const BRIEF_EXTRAS = 4;

/** Runs a task to its end, or leaves it to be gone on with. */
function* until<Result>(task: Task<Result>, isOver: () => boolean): Task<Result | undefined> {
  while (!isOver()) {
    const slice = task.next();
    if (slice.done) return slice.value;
    yield;
  }
  return undefined;
}

/** Gives each stage in turn a part of the progress that is left. It never falls, whatever is checked on the side. */
function stagesOf(onProgress: Limits['onProgress']): (part: number) => Limits['onProgress'] {
  let most = 0;
  return (part) => {
    const start = most;
    return (share) => {
      most = Math.max(most, start + (1 - start) * part * share);
      onProgress?.(most);
    };
  };
}

/** The best way to take the open choices of a program that has a goal: exact if either method can reach that. */
export function* best(question: Question, { budget = BEST_BUDGET, onProgress }: Limits = {}): Task<Answer> {
  const { program } = question;
  const stage = stagesOf(onProgress);
  const tries: Work[] = [];
  const workFor = (share: number): [Limits & { budget: Budget }, Work] => {
    const limits = { budget, onProgress: stage(1 / 2) };
    const work = new Work(program, limits);
    work.allow(share * budget.steps);
    tries.push(work);
    return [limits, work];
  };
  function simulated(why: Unsolved): Task<Answer> {
    const left = tries.reduce((share, { steps }) => share - steps / budget.steps, ALL_TRIES);
    const steps = Math.max(LEAST_SIMULATION, Math.min(SHARES.simulation, left)) * budget.steps;
    return bySimulation(question, { budget: { ...budget, steps }, onProgress: stage(1) }, why);
  }

  /** An exact answer may yet be too large to tell of, or to write into a program. */
  function* orSimulated<Told extends object>(exact: Answer, tell: (answer: Answer) => Task<Told>): Task<Told> {
    const told = yield* unlessRefused(tell(exact));
    return told instanceof TooLarge ? yield* tell(yield* simulated(told)) : told;
  }
  const backedUp = (exact: Answer): Answer => ({
    explained: () => orSimulated(exact, (answer) => answer.explained()),
    playable: () => orSimulated(exact, (answer) => answer.playable()),
  });

  const isParty = castOf(program).size >= PARTY;
  const share = isParty ? SHARES.party : 1;
  const [limits, work] = workFor(share);
  const mostForeseen = NODES_FOR_ONE_EXPANDED * share * budget.steps;
  const search = unlessRefused(byHeuristicSearch(question, { ...limits, mostForeseen }, work));
  const glanced = yield* until(search, () => isParty && work.steps > SHARES.glance * budget.steps);
  if (glanced && !('kind' in glanced)) return backedUp(glanced);
  const factored = yield* unlessRefused(byFactoring(question, ...workFor(SHARES.factoring)));
  if (!('kind' in factored)) return backedUp(factored);
  // Factoring gives up on a play that goes round, which may yet be small.
  const searched = glanced ?? (yield* search);
  return 'kind' in searched ? yield* simulated(searched) : backedUp(searched);
}

/** Without advice, if a search state by state finds it in so many steps. As many again may go on what else is told. */
export function* bestInBrief(question: Question, steps: number): Task<BestPlay | undefined> {
  const limits = {
    budget: { ...BEST_BUDGET, steps: BRIEF_EXTRAS * steps },
    mostForeseen: NODES_FOR_ONE_EXPANDED * steps,
  };
  const work = new Work(question.program, limits);
  work.allow(steps);
  const answer = yield* unlessRefused(byHeuristicSearch({ ...question, isBrief: true }, limits, work));
  const told = 'kind' in answer ? answer : yield* unlessRefused(answer.explained());
  return told instanceof TooLarge ? undefined : told;
}
