import { CannotLower } from '../../../language/lower/emit/builder.ts';
import { PoulticeError } from '../../error.ts';
import type { LoadedScenario } from '../../project/loaded.ts';
import type { Subject } from '../subject.ts';
import { Bench, type Seen } from './bench.ts';
import { type Case, type Move, plainInputs, type Stage } from './cases.ts';
import { isNeeded } from './verbs.ts';

const TRIALS = 16;
/** Many givens are first left out in this many lots. */
const LOTS = 4;

/** Which figures differ, if any do. None, where only the house rules stop at a fault. */
export function differing({ moves }: Case, before: Seen, after: Seen): number[] | undefined {
  if (before.ending !== 'finished' || after.ending === 'unsound') return undefined;
  if (after.ending === 'stopped') return [];
  // An action that one side lacks is bound to differ in being allowed, and in its time.
  const compared = before.figures.length - (moves.some(({ verb }) => verb.isLopsided) ? 2 : 0);
  const figures: number[] = [];
  for (let index = 0; index < compared; index++)
    if (before.figures[index] !== after.figures[index]) figures.push(index);
  return figures.length > 0 ? figures : undefined;
}

export const withMove = (made: Case, at: number, parts: Partial<Move>): Case => ({
  ...made,
  moves: made.moves.with(at, { ...made.moves[at]!, ...parts }),
});

export function without<Value>(record: Readonly<Record<string, Value>>, key: string): Record<string, Value> {
  const { [key]: _, ...others } = record;
  return others;
}

/** The case with each of its parts left out in turn. */
function* simpler(made: Case): Iterable<Case> {
  const { givens, moves } = made;
  const keys = Object.keys(givens);
  if (keys.length > 1) yield { moves, givens: {} };
  for (const at of moves.keys()) if (moves.length > 3) yield { givens, moves: moves.toSpliced(at, 2) };
  for (const at of moves.keys()) if (moves.length > 1) yield { givens, moves: moves.toSpliced(at, 1) };
  if (moves.length > 1 && moves[0]!.verb.situation)
    yield { givens: { ...givens, ...moves[0]!.inputs }, moves: moves.slice(1) };
  for (const length of keys.length > LOTS ? [Math.ceil(keys.length / LOTS), 1] : [1])
    for (let at = 0; at < keys.length; at += length)
      yield { moves, givens: Object.fromEntries(keys.toSpliced(at, length).map((key) => [key, givens[key]!])) };
  for (const [at, { verb, inputs, seconds }] of moves.entries()) {
    if (verb.meanwhile) yield withMove(made, at, { verb: verb.meanwhile, seconds: undefined });
    if (verb.undisturbed) yield withMove(made, at, { verb: verb.undisturbed, inputs: plainInputs(verb.undisturbed) });
    if (verb.action && !verb.meanwhile && seconds !== undefined) yield withMove(made, at, { seconds: undefined });
    for (const lever of verb.inputs)
      if (lever.key in inputs && !isNeeded(lever)) yield withMove(made, at, { inputs: without(inputs, lever.key) });
  }
}

/** Leaves out all that `holds` can do without. */
export function simplest(made: Case, holds: (each: Case) => boolean): Case {
  for (const each of simpler(made)) if (holds(each)) return simplest(each, holds);
  return made;
}

const keyOf = ({ givens, moves }: Case): string =>
  JSON.stringify([givens, moves.map(({ verb, inputs, seconds, dice }) => [verb.key, inputs, seconds, dice])]);

function benchFor(empty: LoadedScenario, stage: Stage, isOpen = true): Bench {
  try {
    return new Bench(empty.checked, stage, isOpen);
  } catch (error) {
    if (!(error instanceof CannotLower)) throw error;
    if (isOpen) return benchFor(empty, stage, false);
    throw new PoulticeError([error.problem]);
  }
}

/** The game and its house rules, played side by side on the same dice. */
export class Pair {
  readonly before: Bench;
  readonly after: Bench;
  private readonly knownGaps = new Map<string, readonly number[]>();

  constructor(
    subject: Subject,
    private readonly stage: Stage,
  ) {
    const options = [...stage.levers.values()].filter(({ of }) => of.kind === 'option');
    const empty = stage.load(stage.script('Nothing', Object.fromEntries(options.map(({ key }) => [key, true]))));
    const shape = [
      stage.cast,
      stage.verbs.map(({ key, inputs, action }) => [key, !action?.takes, inputs.map(({ key, range }) => [key, range])]),
      [...stage.levers.values()].map(({ key, range }) => [key, range]),
      stage.gauges,
    ];
    this.before = subject.kept(`bench ${JSON.stringify(shape)}`, () => benchFor(empty.vary({ original: true }), stage));
    this.after = benchFor(empty, stage);
  }

  differing(made: Case, trial = 0): number[] | undefined {
    return differing(made, this.before.play(made, trial), this.after.play(made, trial));
  }

  /** For each figure, the mean gap between the sides over a few plays. Nothing, unless all of them finish. */
  gaps(made: Case, trials = TRIALS): readonly number[] {
    const key = trials + keyOf(made);
    return this.knownGaps.get(key) ?? this.knownGaps.set(key, this.meanGaps(made, trials)).get(key)!;
  }

  private meanGaps(made: Case, trials: number): number[] {
    const sums = new Array<number>(this.stage.figure.time + 1).fill(0);
    let before: Seen | undefined;
    let after: Seen | undefined;
    for (let trial = 0; trial < trials; trial++) {
      if (!before?.isCertain) before = this.before.play(made, trial);
      if (!after?.isCertain) after = this.after.play(made, trial);
      if (before.ending !== 'finished' || after.ending !== 'finished') return [];
      for (let index = 0; index < sums.length; index++)
        sums[index]! += Math.abs(after.figures[index]! - before.figures[index]!) / trials;
    }
    return sums;
  }

  /** Whether the patient ever ends with all their health, on either side. */
  fills(made: Case): boolean {
    return [this.before, this.after].some((bench) =>
      Array.from({ length: TRIALS }).some((_, trial) => bench.play(made, trial).isFull),
    );
  }
}
