import type { Program } from '../core/program.ts';
import { runSync, type Task } from '../core/task.ts';
import type { Answer, Question } from '../engines/best/answer.ts';
import { BEST_BUDGET, best } from '../engines/best/best.ts';
import { mergingAlikeChoices } from '../engines/best/choices.ts';
import { inlineChoices } from '../engines/best/inline-choices.ts';
import { LARGE_BUDGET, type Limits } from '../engines/exact/budget.ts';
import type { LowerOptions } from '../language/lower/options.ts';
import { failure } from './error.ts';
import { lowered } from './lowered.ts';
import type { LoadedScenario } from './project/loaded.ts';

export interface SearchOptions extends Pick<Limits, 'onProgress'> {
  /** Where the work does not share its thread, this can be aborted only beforehand or from `onProgress`. */
  readonly signal?: AbortSignal | undefined;
  /** Works for up to about a minute, instead of a few seconds. */
  readonly thorough?: boolean;
}

type Scenario = Pick<LoadedScenario, 'checked'>;

/** The scenario with its choices left open. It must have some, and a goal. */
export function loweredOpen(scenario: Scenario, options: LowerOptions = {}): Program {
  const program = lowered(scenario, { ...options, openChoices: true });
  if (!program.goal) {
    const hint = 'Add a line such as `goal: least time`, naming one of its measures.';
    throw failure('no-goal', program.at, 'This scenario has no goal, so no way of playing it is the best.', hint);
  }
  if (program.choices.length === 0) {
    const hint = 'List the options between `choose` and `end`, one `option`, action or wait on each line.';
    throw failure('no-choice', program.at, 'This scenario has no `choose`, so there is only one way to play it.', hint);
  }
  if (program.scripted) {
    const message = 'This scenario fixes its dice, and the best play is a matter of their odds.';
    throw failure('fixed-dice', program.at, message, 'Remove its `dice` lines.');
  }
  return mergingAlikeChoices(inlineChoices(program));
}

/** The dice of a search by simulation, unless others are asked for. So `best` and every `--best` find the same play. */
export const USUAL_SEED = 'best';

/** `program` is the scenario with its choices open, lowered as `how` says. */
export function questionOf(scenario: Scenario, program: Program, how: LowerOptions = {}, seed = USUAL_SEED): Question {
  let plain = Object.keys(how).length > 0 ? undefined : program;
  return {
    program,
    written: scenario.checked.ways.length > 0 ? lowered(scenario) : undefined,
    seed,
    plain() {
      plain ??= loweredOpen(scenario);
      return plain;
    },
  };
}

export function answered(question: Question, { thorough, onProgress }: SearchOptions): Task<Answer> {
  return best(question, { budget: thorough ? LARGE_BUDGET : BEST_BUDGET, onProgress });
}

/** The scenario with each choice taken in the best way that can be found, for any engine to play. */
export function* loweringBest(
  scenario: Scenario,
  how: LowerOptions = {},
  search: SearchOptions = {},
): Task<{ readonly program: Program; readonly isExact: boolean }> {
  const question = questionOf(scenario, loweredOpen(scenario, how), how);
  yield;
  const { program, isExact } = yield* (yield* answered(question, search)).playable();
  return { program: program ?? lowered(scenario, how), isExact };
}

export function loweredBest(scenario: Scenario, how?: LowerOptions, search: SearchOptions = {}): Program {
  return runSync(loweringBest(scenario, how, search), search.signal).program;
}
