import type { Program } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import { type Budget, type Limits, Work } from '../../exact/budget.ts';
import { plan } from '../../exact/plan.ts';
import { followingAdvice, policyOf } from '../advice/rules.ts';
import { topicsOf } from '../advice/vocabulary.ts';
import { type Answer, type BestPlay, type Playable, type Question, usesOf } from '../answer.ts';
import { goalMeasures, sampledBesides, sampledResult } from '../measure.ts';
import { continuations, firstOption, type Policy, type Site } from '../sites.ts';
import { aimOf, isWorse, type Result } from '../worth.ts';
import { search } from './search.ts';
import { Simulator } from './simulator.ts';

/** The shares of the budget: for the search, for each figure that is measured afresh, and for what is told besides. */
const SHARES = { search: 0.8, figure: 0.06, aside: 0.02 };

function sitesOf(program: Program): Site[] {
  const work = new Work(program, { budget: { steps: Infinity, rows: Infinity } });
  const { instructions } = plan(program, { measures: goalMeasures(program), openChoices: true }, work);
  return [...continuations(instructions, []).keys()].map(({ stmt, live }, index) => ({ index, stmt, slots: live }));
}

/** Searches by simulation, and measures what it finds on dice that the search has not seen. */
export function* bySimulation(
  question: Question,
  limits: Limits & { readonly budget: Budget },
  { reason, bound }: NonNullable<BestPlay['approximate']>,
): Task<Answer> {
  const { program, seed } = question;
  const { steps } = limits.budget;
  const work = new Work(program, limits);
  work.allow(Infinity);
  // A count of tries has no figure in a play that goes on for ever, so it is as a time.
  const aim = aimOf(program).map((place) => ({
    ...place,
    ofTime: place.ofTime || !!program.measures[place.measure]!.counters?.length,
  }));
  const sites = sitesOf(program);
  const topics = topicsOf(program, sites, question.sheet);
  yield;
  const simulator = new Simulator(program, question.plain(), sites, aim, work);
  yield;
  const { best, advice } = yield* search(program, topics, simulator, aim, seed, SHARES.search * steps);

  /** The sampler ends at the first fault, where the simulator counts them. */
  function* measured(settled: Program, policy: Policy): Task<Result> {
    const result = yield* sampledResult(settled, seed, SHARES.figure * steps);
    work.spend(SHARES.figure * steps);
    return result ?? (yield* simulator.judge(policy, seed, Infinity, SHARES.figure * steps));
  }
  const measureWritten = (): Task<Result | undefined> =>
    question.written ? sampledResult(question.written, seed, SHARES.figure * steps) : measured(program, firstOption);

  function* explained(): Task<BestPlay> {
    const written = yield* measureWritten();
    const found =
      best || question.written ? yield* measured(best?.program ?? program, best?.policy ?? firstOption) : written!;
    const isWritten = written !== undefined && isWorse(found, written, aim, 0);
    const result = isWritten ? written : found;
    const advised = best?.isAdvice ? found : yield* measured(followingAdvice(program, advice), policyOf(advice));
    const policy = (!isWritten && best?.policy) || firstOption;
    const times = program.choices.map(({ options }) => options.map(() => 0));
    const counting: Policy = (site, state) => {
      const option = policy(site, state);
      times[site.stmt.choice]![option]!++;
      return option;
    };
    const { trials } = yield* simulator.judge(counting, seed, Infinity, SHARES.aside * steps);
    const settled = (!isWritten && best?.program) || (isWritten && question.written) || program;
    // The bound takes it that every play has a figure, and one on time that none is given up.
    const isBounded = bound !== undefined && (aim[0]!.ofTime ? result.finishes === 1 : result.stops === 0);
    return {
      ...result,
      approximate: { reason, ...(isBounded && { bound }) },
      ofTime: aim[0]!.ofTime,
      decisions: [],
      advice,
      adviceResult: advised,
      options:
        isWritten && question.written
          ? []
          : usesOf(program, sites, ({ choice, option }) => times[choice]![option]! / trials!),
      asWritten: written,
      ...(yield* sampledBesides(settled, seed, SHARES.aside * steps)),
    };
  }

  function* playable(): Task<Playable> {
    const found = best?.program ?? followingAdvice(program, new Map());
    const written = question.written && (yield* measureWritten());
    const isWritten = written && isWorse(yield* measured(found, best?.policy ?? firstOption), written, aim, 0);
    return { program: isWritten ? undefined : found, isExact: false };
  }

  return { explained, playable };
}
