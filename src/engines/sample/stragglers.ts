import { effectsIn } from '../../core/analysis/effects.ts';
import { nextTimeToAsk, noteTrend } from '../../core/ending.ts';
import type { Program } from '../../core/program.ts';
import { runSync, type Task } from '../../core/task.ts';
import { Interpreter } from '../run/interpreter.ts';
import { diceForReading, nextReview, type Verdict, Vigil } from '../run/vigil.ts';
import { type Counts, countValue } from './counts.ts';
import type { Machine } from './generate/machine.ts';
import { QUESTIONS } from './guards.ts';

export interface Stragglers {
  /** What generated code is given. */
  readonly parts: Pick<Machine, 'state' | 'consult'>;
  /** Counts the trial that has just ended unfinished. Says whether it could be read without an error. */
  count(trial: number, counts: Counts): boolean;
}

/** Answers the trials that go on for long, and has the interpreter read those that do not finish. */
export function stragglersOf(
  program: Program,
  seed: string,
  observe: Machine['observe'],
  answer: (review: Task<number>) => number = runSync,
  isBrief = false,
): Stragglers {
  const vigil = new Vigil(program);
  vigil.isPatient = isBrief;
  const reader = new Interpreter(program, diceForReading(seed), undefined, vigil);
  reader.onObserve = observe;
  const rollsDice = effectsIn(program)(program.reading?.body ?? []).ops.has('draw');
  let latest: Verdict | undefined;
  return { parts: { state: reader.state, consult }, count };

  function consult(question: number, now: number, first = 0, passes = 0, steps = 0): number {
    if (question === QUESTIONS.nextPass) return nextReview(first);
    if (question === QUESTIONS.nextTime) return nextTimeToAsk(program, now);
    reader.state[program.elapsed] = now;
    return question === QUESTIONS.cut ? replyTo(vigil.cut(now, first)) : answer(review(first, passes, steps));
  }

  function* review(open: number, passes: number, steps: number): Task<number> {
    return replyTo(yield* vigil.review(open, reader.state, passes, steps));
  }

  function replyTo(verdict: Verdict | undefined): number {
    latest = verdict;
    return verdict ? -1 : vigil.limit;
  }

  function count(trial: number, counts: Counts): boolean {
    const verdict = latest;
    latest = undefined;
    vigil.begin();
    counts[verdict?.isCutShort ? 'cutShort' : 'unfinished']++;
    counts.unfinishedTrial = Math.min(counts.unfinishedTrial, trial);
    if (!verdict) return true;
    if (rollsDice) reader.dice = diceForReading(seed, trial);
    if (reader.readAsItStands(verdict)) return false;
    for (const [tally, amount] of verdict.counted.entries()) counts.tallies[tally]! += amount;
    for (const [index, { standing }] of program.measures.entries()) {
      if (!standing || !reader.value(standing.known)) continue;
      const values = counts.measures[index]!.standing;
      countValue(values, reader.value(standing.value) / reader.value(standing.divisor), trial);
      noteTrend(values, verdict.trends[index]!, verdict.readAt);
    }
    return true;
  }
}
