import { writtenLimit } from '../../../core/ending.ts';
import type { Program, Slot } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import { type Budget, type Limits, Work } from '../../exact/budget.ts';
import { plan } from '../../exact/plan.ts';
import { followingAdvice, policyOf } from '../advice/rules.ts';
import { topicsOf } from '../advice/vocabulary.ts';
import { type Answer, type BestPlay, type Playable, type Question, usesOf } from '../answer.ts';
import { goalMeasures, sampledBesides, sampledResult } from '../measure.ts';
import { continuations, firstOption, type Policy, type Site } from '../sites.ts';
import { aimOf, isWorse, type Result } from '../worth.ts';
import { asking } from './asking.ts';
import { search } from './search.ts';
import { Simulator } from './simulator.ts';

/** The shares of the budget: for the search, for each figure that is measured afresh, and for what is told besides. */
const SHARES = { search: 0.8, figure: 0.14, aside: 0.02 };
/** The best's own figure is measured until its error is this share of it, and those beside it on a part of its plays. */
const [FINE_ERROR, PART_BESIDE] = [0.001, 0.4];
/** Some plays, or a small part of a figure's steps, show how many a figure needs. */
const PROBE = { trials: 1_000, part: 0.05 };
/** With more plays than this share cut off at a count of choices, the sampler is asked what becomes of them. */
const MOST_CUT_OFF = 0.005;

function sitesOf(program: Program): Site[] {
  const work = new Work(program, { budget: { steps: Infinity, rows: Infinity } });
  const { instructions, readsClock } = plan(program, { measures: goalMeasures(program), openChoices: true }, work);
  // The time so far is no guide where only the goal reads it.
  const tells = (slot: Slot): boolean => slot !== program.elapsed || readsClock || writtenLimit(program) !== undefined;
  return [...continuations(instructions, []).keys()].map(({ stmt, live }, index) => ({
    index,
    stmt,
    slots: live.filter(tells),
  }));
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
  yield;
  const topics = topicsOf(program, sites);
  yield;
  const code = yield* asking({ ...program, measures: goalMeasures(program) }, question.plain(), sites);
  const simulator = new Simulator(program, code, sites, aim, work);
  const { mostChoices } = simulator;
  const { best, advice } = yield* search(program, topics, simulator, aim, seed, SHARES.search * steps);

  simulator.mostChoices = mostChoices;

  /** `settled` is the program that follows the policy. The sampler ends at a fault, where the simulator counts them. */
  function* measured(policy: Policy, settled: () => Program, part = 1): Task<Result> {
    const allowed = part * SHARES.figure * steps;
    const [began, cutOff] = [work.steps, simulator.cutOff];
    const probe = yield* simulator.judge(policy, `${seed}, probe`, PROBE.trials, PROBE.part * allowed);
    const isStuck = simulator.cutOff - cutOff > MOST_CUT_OFF * probe.trials!;
    const result = isStuck ? yield* sampledResult(settled(), seed, allowed) : undefined;
    const affordable = allowed / (work.steps - began);
    const needed = part * (probe.standardError! / (FINE_ERROR * probe.value!)) ** 2 || 0;
    const trials = probe.trials! * Math.min(affordable, Math.max(needed, PART_BESIDE * part * affordable));
    return result ?? (yield* simulator.judge(policy, seed, Number(Math.max(2, trials).toPrecision(2))));
  }
  const measureWritten = (): Task<Result | undefined> =>
    question.written
      ? sampledResult(question.written, seed, PART_BESIDE * SHARES.figure * steps)
      : measured(firstOption, () => program, best ? PART_BESIDE : 1);
  const measureBest = (): Task<Result> => measured(best?.policy ?? firstOption, () => best?.program() ?? program);

  function* explained(): Task<BestPlay> {
    const written = yield* measureWritten();
    const found = best || question.written ? yield* measureBest() : written!;
    const isWritten = written !== undefined && isWorse(found, written, aim, 0);
    const result = isWritten ? written : found;
    const advised = best?.isAdvice
      ? found
      : yield* measured(policyOf(advice), () => followingAdvice(program, advice), PART_BESIDE);
    const policy = (!isWritten && best?.policy) || firstOption;
    const times = program.choices.map(({ options }) => options.map(() => 0));
    const counting: Policy = (site, state) => {
      const option = policy(site, state);
      times[site.stmt.choice]![option]!++;
      return option;
    };
    const { trials } = yield* simulator.judge(counting, seed, Infinity, SHARES.aside * steps);
    const settled = (!isWritten && best?.program()) || (isWritten && question.written) || program;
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
    const found = best?.program() ?? followingAdvice(program, new Map());
    const written = question.written && (yield* measureWritten());
    const isWritten = written && isWorse(yield* measureBest(), written, aim, 0);
    return { program: isWritten ? undefined : found, isExact: false };
  }

  return { explained, playable };
}
