import { SECONDS_IN } from '../../../grammar/time.ts';
import type { DiceSource } from '../../core/dice/dice-source.ts';
import type { Choice } from '../../core/program.ts';
import type { Chooser } from '../../engines/run/interpreter.ts';
import type { PlainValue, Play } from '../../engines/run/play.ts';
import { run } from '../../engines/run/run.ts';
import { Vigil } from '../../engines/run/vigil.ts';
import { checkSequel } from '../../language/check/check-sequel.ts';
import type { Scenario, Steps as Statements } from '../../language/check/model/rules.ts';
import { readBlock } from '../../language/load/typed-text.ts';
import { CannotLower } from '../../language/lower/emit/builder.ts';
import { type Fragment, LiveLowering } from '../../language/lower/live.ts';
import { attempt, failure, orThrow, PoulticeError, typed } from '../error.ts';
import type { SavedStep } from '../types.ts';

/** Pairs of a slot and what it held before. */
export type Changes = readonly number[];

/** What would come of a step. Nothing has changed until it is kept. */
export interface Attempt {
  readonly play: Play;
  keep(): Changes;
}

type Written = Pick<SavedStep, 'line' | 'edition'>;

/** What a play cannot work out for itself. */
interface Luck {
  readonly dice?: DiceSource;
  /** Gives the index of the option that is taken. */
  choose?(choice: Choice, allowed: readonly boolean[]): number;
}

/** What messages and the trace call the text of a step. */
export const STEPS_FILE = 'table';

/** A call with no other inside it, or a wait. The trace quotes anything more as it is written. */
const PLAIN_STEP = /^[^()\s]+\([^()]*\)$|^wait \d+ seconds$/;
/** A whole number that is given for an input or a wait, and fits a blank. */
const AMOUNT = /(?<= = |^wait )(0|[1-9]\d{0,8})(?=[,)]| seconds$)/g;

/** Enough for all that a party of six can do. */
const FRAGMENTS_KEPT = 500;

function lowering<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof CannotLower ? new PoulticeError([error.problem]) : error;
  }
}

/** How things stand at a table. It knows nothing of how they came to. */
export class Board {
  private readonly live: LiveLowering;
  /** Serves every fragment that is sure to end. */
  private readonly plainVigil: Vigil;
  private readonly state: number[] = [];
  /** From the least recently used. One is kept when it is wanted a second time, as many never are. */
  private readonly fragments = new Map<string, Fragment | undefined>();

  constructor(private readonly scenario: Scenario) {
    this.live = lowering(() => new LiveLowering(scenario));
    this.plainVigil = new Vigil({ ...this.live.reading, slots: [] });
  }

  open(luck: Luck): Attempt {
    return this.run(this.live.opening, luck);
  }

  /** Throws a `PoulticeError` if the step makes no sense. */
  attempt(step: Written, luck: Luck): Attempt {
    const [fragment, amounts] = this.fragmentFor(step);
    const playUpTo = (giveUpAfter: number): Attempt => this.run({ ...fragment, giveUpAfter }, luck, amounts);
    const inAYear = this.state[fragment.elapsed]! + SECONDS_IN.year;
    if (!fragment.isOpenEnded || inAYear >= fragment.giveUpAfter) return playUpTo(fragment.giveUpAfter);
    const waited = playUpTo(inAYear);
    if (waited.play.ending !== 'unfinished') return waited;
    throw failure(
      'bad-step',
      typed(STEPS_FILE, step.line),
      'Waiting alone would not bring this about, even in a year.',
    );
  }

  takeBack(changes: Changes): void {
    for (let index = 0; index < changes.length; index += 2) this.state[changes[index]!] = changes[index + 1]!;
  }

  /** With the sheets, and the situation as its measures. */
  read(): Play {
    return this.run(this.live.reading, {}).play;
  }

  /** What the call on this line would take for one of its inputs, if that is known before it is made. */
  inputOf(line: string, name: string): PlainValue | undefined {
    const fragment = this.cached(`${name} of ${line}`, () => {
      const { invocation } = this.checked({ line })[0] as Statements[number] & { kind: 'act' };
      return this.live.measuring(invocation, invocation.action.inputs.get(name)!);
    });
    return this.run(fragment, {}).play.measures[0]?.value;
  }

  /** Steps that differ only in their amounts share a fragment, unless the rules need to know the number outright. */
  private fragmentFor({ line, edition }: Written): [Fragment, amounts: number[]] {
    const lowered = (line: string, blanks: RegExp | undefined): Fragment =>
      this.cached(`${edition} ${blanks} ${line}`, () => {
        const statements = this.checked({ line, edition });
        const starts = blanks ? [...line.matchAll(blanks)].map(({ index }) => index) : [];
        return this.live.performing(
          statements,
          starts.map((start) => ({ ...statements[0]!.at, start, end: start + 1 })),
        );
      });
    const amounts = PLAIN_STEP.test(line) ? line.match(AMOUNT)?.map(Number) : undefined;
    const shared = amounts && attempt(() => lowered(line.replace(AMOUNT, '1'), AMOUNT));
    return !shared || shared instanceof PoulticeError ? [lowered(line, undefined), []] : [shared, amounts];
  }

  private checked({ line, edition }: Written): Statements {
    const { written, problems } = readBlock(line, STEPS_FILE, edition);
    const sequel = checkSequel(this.scenario, this.live.names, written);
    const statements = orThrow(sequel.play, [...problems, ...sequel.problems]);
    if (this.live.provides(sequel)) return statements;
    throw failure(
      'bad-step',
      written.at,
      'A step may not `decide`, and may use `doing` or give a duration only where the rules do.',
    );
  }

  private cached(key: string, lower: () => Fragment): Fragment {
    const known = this.fragments.get(key);
    const fragment = known?.sharedSlots === this.live.lasting.length ? known : lowering(lower);
    this.fragments.set(key, this.fragments.delete(key) ? fragment : undefined);
    if (this.fragments.size > FRAGMENTS_KEPT) this.fragments.delete(this.fragments.keys().next().value!);
    return fragment;
  }

  private run(fragment: Fragment, { dice, choose }: Luck, amounts: readonly number[] = []): Attempt {
    const { state: before, live } = this;
    const { ownSlots, choices } = fragment;
    while (before.length < live.lasting.length) before.push(live.lasting[before.length]!.initial);
    // Only the proof that a loop never ends reads what is known of the slots.
    const [slots, vigil] = fragment.isOpenEnded ? [live.lasting.concat(ownSlots)] : [[], this.plainVigil];
    const state = before.concat(ownSlots.map(({ initial }) => initial));
    for (const [index, slot] of fragment.blanks.entries()) state[slot] = amounts[index]!;
    const keep = (): Changes => {
      const changes: number[] = [];
      for (let slot = 0; slot < before.length; slot++) {
        if (state[slot] === before[slot]) continue;
        changes.push(slot, before[slot]!);
        before[slot] = state[slot]!;
      }
      return changes;
    };
    // With no chooser, a wait that can never end is soon proved so.
    const chooser: Chooser | undefined =
      choose && choices.length > 0 ? (choice, allowed) => choose(choices[choice]!, allowed) : undefined;
    return { play: run({ ...fragment, slots }, { dice, choose: chooser, state, vigil }), keep };
  }
}
