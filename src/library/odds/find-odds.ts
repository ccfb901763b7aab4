import { listOf } from '../../../grammar/phrases.ts';
import { listedDice } from '../../core/dice/dice-source.ts';
import { seededDice } from '../../core/dice/seeds.ts';
import { horizonOf } from '../../core/ending.ts';
import { formatDuration } from '../../core/format.ts';
import type { Outcomes } from '../../core/outcomes.ts';
import type { Measure, Program } from '../../core/program.ts';
import { runAsync } from '../../core/task.ts';
import { type Budget, FIRST_TRY, LARGE_BUDGET, QUICK_BUDGET, type TooLarge } from '../../engines/exact/budget.ts';
import { exactTask, type Solved } from '../../engines/exact/exact.ts';
import { run as interpret, type RunOptions } from '../../engines/run/run.ts';
import { sample } from '../../engines/sample/sample.ts';
import type { Findings } from '../../report/odds/odds.ts';
import { failure, PoulticeError, type Witness } from '../error.ts';
import { resultOf, seedOf } from '../play.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import { loweringFor } from '../run.ts';
import type { OddsOptions } from '../types.ts';
import { usualTrials } from './usual-trials.ts';

const MERGED = 'There were too many different values to keep, so near ones were merged.';
const SECOND_TRY: Budget = { ...FIRST_TRY, steps: FIRST_TRY.steps / 3 };

function onlyOutcome(program: Program): Outcomes {
  const { ending, problem, measures, never, leftOut, tallies } = interpret(program);
  const figures = program.measures.map(({ name }) => measures.find((measure) => measure.name === name));
  const cutShort = problem?.code === 'cut-short' ? 1 : 0;
  return {
    measures: figures.map((figure) => new Map(figure ? [[figure.number, 1]] : [])),
    meanings: program.measures.map(({ name, ofTime }, index) => {
      const asOf = figures[index]?.asOf;
      return {
        ofTime: ofTime || never.includes(name),
        ...(leftOut.includes(name) && { leftOut: 1 }),
        ...(asOf !== undefined && { asOf }),
      };
    }),
    unfinished: ending === 'finished' ? 0 : 1 - cutShort,
    cutShort,
    cutOff: 0,
    tallies,
    observed: [],
  };
}

function notesOnCounts(program: Program, { unfinished, tallies }: Outcomes): string[] {
  if (unfinished === 0 || !tallies.some(Boolean)) return [];
  return [`In a play that does not finish, actions and pools are counted for ${formatDuration(horizonOf(program))}.`];
}

const isTime = ({ format }: Measure): boolean => format.kind === 'duration' || format.kind === 'moment';

/** Picks the engine for a program, and turns a play that goes wrong into an error. */
export async function findOdds(
  scenario: LoadedScenario,
  program: Program,
  options: OddsOptions & { readonly budget?: Budget },
): Promise<Findings> {
  const { method, signal, onProgress, best, threads } = options;
  const seed = seedOf(options);
  if (program.scripted) {
    const error = faultIn({});
    if (error) throw error;
    return { outcomes: onlyOutcome(program), notes: ['The scenario fixes its dice, so it has one outcome.'] };
  }
  if (method === 'sample') return sampled();
  // A best policy ties its party, and has taken longer to find than the whole budget.
  const usual = best ? QUICK_BUDGET : FIRST_TRY;
  const result = await exactly(program.measures, options.budget ?? (method === 'exact' ? LARGE_BUDGET : usual));
  if (result.kind === 'solved') {
    return { outcomes: result.outcomes, notes: notesOnCounts(program, result.outcomes) };
  }
  if (method !== 'exact') {
    const timeless = await exactButForTime(result);
    const findings = await sampled(`${result.reason}.`);
    return timeless ? combined(findings, timeless) : findings;
  }
  const hint = 'Leave the method out to sample instead, or try fewer characters or less time.';
  throw failure('too-large-for-exact', program.at, `Exact odds are out of reach: ${result.reason}.`, hint);

  /** The error for a play that goes wrong, with that play explained. */
  function faultIn(dice: RunOptions, chance?: Witness['chance']): PoulticeError | undefined {
    const play = interpret(loweringFor(options)(scenario, { explain: true }), { ...dice, seed });
    if (play.ending !== 'stopped') return undefined;
    const { trial } = dice;
    const result = resultOf(scenario.checked, play, { seed, ...(trial !== undefined && { trial }) });
    return new PoulticeError([play.problem!], { play: result, ...(chance && { chance }) });
  }

  /** The odds of some measures, or why they are out of reach. */
  async function exactly(measures: readonly Measure[], budget: Budget): Promise<Solved | TooLarge> {
    // A quick try counts as no progress, since sampling may have to start from nothing.
    const watch = (spent: number): void => {
      onProgress?.(method === 'exact' ? spent : 0);
      signal?.throwIfAborted();
    };
    const task = exactTask({ ...program, measures }, { budget, onProgress: watch, followsPolicy: best });
    const result = await runAsync(task, signal);
    if (result.kind !== 'fault') return result;
    const dice = result.faces ? listedDice(result.faces) : seededDice(seed);
    throw faultIn({ dice }, { value: result.chance, atLeast: result.atLeast }) ?? new PoulticeError([result.problem]);
  }

  async function sampled(whySampled?: string): Promise<Findings> {
    const { trials = usualTrials(program) } = options;
    const how = { trials, seed, signal, onProgress: (done: number) => onProgress?.(done / trials) };
    const { outcomes, faultyTrial: trial, extremes, rounded } = await sample(program, how, threads);
    if (trial !== undefined) {
      throw faultIn({ trial }) ?? new Error(`Trial ${trial} of seed ${seed} stops only when sampled.`);
    }
    const notes = [...(rounded ? [MERGED] : []), ...notesOnCounts(program, outcomes)];
    return { outcomes, notes, sampling: { trials, seed, extremes, whySampled, exact: [] } };
  }

  /** The time taken is often all that is too large. Where every play finishes, the other measures can do without it. */
  async function exactButForTime({ slots }: TooLarge): Promise<Outcomes | undefined> {
    const { measures, elapsed } = program;
    if (slots?.length && !slots.includes(elapsed)) return undefined;
    const others = measures.filter((measure) => !isTime(measure));
    if (others.length === 0 || others.length === measures.length || options.every !== undefined) return undefined;
    const result = await exactly(others, SECOND_TRY);
    return result.kind === 'solved' && result.outcomes.unfinished + result.outcomes.cutShort === 0
      ? result.outcomes
      : undefined;
  }

  function combined({ outcomes, notes, sampling }: Findings, timeless: Outcomes): Findings {
    const all = program.measures;
    const exact = [...all.keys()].filter((index) => !isTime(all[index]!));
    const measures = outcomes.measures.map((sampled, index) => timeless.measures[exact.indexOf(index)] ?? sampled);
    const times = all.filter(isTime).map(({ name }) => name);
    return {
      outcomes: { ...timeless, measures, meanings: outcomes.meanings },
      notes: [`Only ${listOf(times, 'and')} had to be sampled. The other figures are exact.`, ...notes],
      sampling: { ...sampling!, exact },
    };
  }
}
