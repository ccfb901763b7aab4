import type { DiceSource } from '../../core/dice/dice-source.ts';
import { seededDice } from '../../core/dice/seeds.ts';
import type { PlainValue } from '../../engines/run/play.ts';
import { actionsOf } from '../controls.ts';
import { attempt, failure, PoulticeError, typed } from '../error.ts';
import { resultOf, seedOf } from '../play.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import type {
  Move,
  SavedStep,
  SavedTable,
  SavedTableVersion1,
  StepResult,
  Table,
  TableOptions,
  TableState,
  Verdict,
} from '../types.ts';
import { testYaml } from '../writing/scenario-yaml.ts';
import { Board } from './board.ts';
import { savedStep, unrolledSteps } from './saved-steps.ts';
import { type History, loadSaved, savedTable } from './saved-table.ts';
import { diceOfVersion1 } from './step-dice.ts';
import { actLine, setLine, untilLine, waitLine } from './step-lines.ts';
import { NOTHING, playTurn, turnsUpTo } from './turns.ts';

/** The dice for whatever a turn rolls beyond its record. */
type NewDice = (turn: number, step: SavedStep) => DiceSource;

/** Each turn has a stream of its own, and another after each answer, so no die depends on how many came before. */
function diceToCome(seed: string): NewDice {
  return (turn, { answers = [] }) =>
    seededDice(answers.length > 0 ? `${seed}, answer ${answers.length}` : seed, turn + 1);
}

/** A die that an edit adds to a past turn follows from that turn's record, so that no new seed changes it. */
const addedDice: NewDice = (turn, { dice }) => seededDice(JSON.stringify(dice), turn + 1);

function fillings(roles: number, cast: readonly string[]): string[][] {
  return roles === 0 ? [[]] : fillings(roles - 1, cast).flatMap((head) => cast.map((name) => [...head, name]));
}

function groundsOf({ trace, diagnostics }: Omit<StepResult, 'why'>): Pick<Verdict, 'reasons' | 'why'> {
  const messages = diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message);
  const refusal = diagnostics[0]?.code === 'refused' ? trace.findLastIndex(({ kind }) => kind === 'refusal') : -1;
  const reasons = refusal < 0 ? [] : trace.slice(refusal).flatMap(({ kind, text }) => (kind === 'reason' ? text : []));
  if (reasons.length === 0) return { reasons: messages, why: messages };
  return { reasons, why: reasons.map((reason) => reason.replace(/^.*?: (.)/u, (_, first) => first.toUpperCase())) };
}

function liveTable(scenario: LoadedScenario, history: History, pastDice: NewDice): Table {
  const { checked } = scenario;
  const { rules } = checked;
  const { seed, afterPlay, steps: past } = history;
  const board = new Board(afterPlay ? checked : { ...checked, play: [] });
  const first = { line: (afterPlay && checked.document.play?.text.trimEnd()) || '', dice: history.opening };
  const { play: opened, keep: keepOpening } = playTurn(board, undefined, first, () => pastDice(0, first));
  if (opened.problem) throw new PoulticeError([opened.problem], { play: resultOf(checked, opened, { seed }) });
  let last = keepOpening();
  const start = state();
  const cast = checked.cast.map(({ name }) => name);
  const { actions, round } = actionsOf(checked);
  for (const [index, step] of past.entries())
    restore(savedStep(index < past.length - 1 ? { ...step, waiting: undefined } : step), pastDice);
  return {
    cast,
    actions,
    round,
    state,
    options,
    defaults,
    answer,
    undo,
    save,
    toTest,
    act: (move) => take(() => actLine(rules, move)),
    wait: (duration) => take(() => waitLine(duration)),
    waitUntil: (awaited) => take(() => untilLine(rules, awaited)),
    set: (name, value) => take(() => setLine(rules, name, value)),
  };

  /** The past is listed only if it is read, so that this costs no more late in a game than early. */
  function state(): TableState {
    const play = board.read();
    if (play.problem) throw new PoulticeError([play.problem]);
    const { elapsed, time, sheets, measures } = resultOf(checked, play, { seed });
    const latest = last;
    const listed: { trace?: TableState['trace']; lines?: TableState['lines']; steps?: TableState['steps'] } = {};
    return {
      elapsed,
      time,
      sheets,
      situation: measures,
      ...(latest.question && { question: latest.question }),
      get trace() {
        listed.trace ??= turnsUpTo(latest).flatMap(({ trace }) => trace);
        return listed.trace;
      },
      get lines() {
        listed.lines ??= this.steps.map(({ line }) => line);
        return listed.lines;
      },
      get steps() {
        listed.steps ??= turnsUpTo(latest).flatMap(({ before, step }) => (before ? step : []));
        return listed.steps;
      },
    };
  }

  /** Each move is made, with the very dice that it would have, and is not kept. So this cannot disagree with `act`. */
  function options(moves: readonly Move[] = plainMoves()): Verdict[] {
    return moves.map((move) => {
      const result = take(() => actLine(rules, move), false);
      return { ...move, allowed: result.done, ...groundsOf(result) };
    });
  }

  function defaults(move: Move): Record<string, PlainValue> {
    const { inputs = [] } = actions.find(({ name }) => name === move.action) ?? {};
    const workOut = (name: string): PlainValue | undefined => {
      const value = attempt(() => board.inputOf(actLine(rules, move), name));
      return value instanceof PoulticeError ? undefined : value;
    };
    const left = inputs.filter(({ name, required }) => !required && move.inputs?.[name] === undefined);
    const values = left.map(({ name, value }) => [name, value ?? workOut(name)]);
    return Object.fromEntries(values.filter(([, value]) => value !== undefined));
  }

  /** The step is taken back and played again, with its faces and one more answer. */
  function answer(option: string): StepResult {
    const { step, question, taken } = last;
    const again = (): SavedStep => {
      if (question?.options.includes(option)) {
        undo();
        return { ...step, answers: [...taken, option] };
      }
      const message = question
        ? `Choose from ${question.options.join(', ')}.`
        : 'No question is waiting for an answer.';
      throw failure('bad-step', typed('table', String(option)), message);
    };
    const asking = last;
    const result = play(again, diceToCome(seed), true);
    if (!result.done && last !== asking) restore(step, addedDice);
    return result;
  }

  function undo(): boolean {
    const { before, changes } = last;
    if (!before) return false;
    board.takeBack(changes);
    last = before;
    return true;
  }

  function save(): SavedTable {
    const [opening, ...steps] = turnsUpTo(last).map(({ step }) => step);
    return savedTable(scenario, { seed, afterPlay, opening: opening!.dice, steps });
  }

  function toTest(title = `${scenario.title}, as played`): string {
    const { step, question } = last;
    if (question) undo();
    const turns = turnsUpTo(last).filter(({ step }) => !step.refused);
    const steps = turns.map(({ step, faces, taken }) => ({ line: step.line, faces, taken }));
    const end = state();
    if (question) restore(step, addedDice);
    return testYaml(scenario, { title, steps, start, end });
  }

  function plainMoves(): Move[] {
    return actions
      .filter(({ inputs }) => !inputs.some((input) => input.required))
      .flatMap(({ name, roles, firstRole }) => {
        const team = firstRole ? ['everyone'] : [];
        return fillings(roles.length - team.length, cast).map((filling) => ({
          action: name,
          roles: [...team, ...filling],
        }));
      });
  }

  function take(line: () => string, keeps = true): StepResult {
    const write = (): SavedStep => {
      if (!last.question) return { line: line(), dice: {}, waiting: true };
      throw failure('bad-step', typed('table', last.step.line), 'A question is waiting for its answer.');
    };
    return play(write, diceToCome(seed), keeps);
  }

  /** A step that the rules have come to refuse is kept and marked, and has no effect. */
  function restore(step: SavedStep, newDice: NewDice): void {
    const before = last;
    const { done, why: refused } = play(() => step, newDice, true);
    const nothing = { trace: NOTHING, faces: NOTHING, taken: NOTHING, changes: NOTHING };
    if (!done) last = { before, number: before.number + 1, step: { ...step, refused }, ...nothing };
  }

  function play(write: () => SavedStep, newDice: NewDice, keeps: boolean): StepResult {
    const played = attempt((): Omit<StepResult, 'why'> => {
      const step = write();
      const { play, keep, ...result } = playTurn(board, last, step, () => newDice(last.number + 1, step));
      if (result.done && keeps) last = keep();
      return result;
    });
    const result =
      played instanceof PoulticeError ? { done: false, trace: [], diagnostics: played.diagnostics } : played;
    return { ...result, why: groundsOf(result).why };
  }
}

/** Sits down to play a scenario's characters one step at a time. */
export function openTable(scenario: LoadedScenario, options: TableOptions = {}): Table {
  const { past, afterPlay = false } = options;
  const seed = seedOf(options);
  const history = { seed, afterPlay, opening: past?.opening ?? {}, steps: past?.steps ?? [] };
  return liveTable(scenario, history, past ? addedDice : diceToCome(seed));
}

/** Goes on from what `save` gave, in this release or an earlier one, or from its JSON text. */
export function resumeTable(input: SavedTable | SavedTableVersion1 | string): Table {
  const { scenario, saved } = loadSaved(input);
  if (saved.version !== 1) return liveTable(scenario, saved, addedDice);
  const stream = diceOfVersion1(saved.seed);
  return liveTable(scenario, { ...saved, opening: {}, steps: unrolledSteps(saved.lines) }, () => stream);
}
