import type { ErrorCode } from '../../grammar/codes.generated.ts';
import type { Place } from '../../grammar/source.ts';
import type { ListedFace } from '../../grammar/syntax.ts';
import type { Reading } from './dice/readings.ts';
import type { Roll } from './dice/roll.ts';

/** The state of a play is one whole number in each slot. */
export type Slot = number;

/** The least and greatest that a value can be wherever it is read. */
export interface Range {
  readonly least: number;
  readonly most: number;
}

/** `div` rounds down and `mod` takes the divisor's sign. Yes and no are 1 and 0. */
export type Operator = 'add' | 'sub' | 'mul' | 'div' | 'mod' | 'min' | 'max' | 'eq' | 'ne' | 'lt' | 'le' | 'and' | 'or';

/**
 * Pure and whole-numbered. It cannot fail: lowering tests for a zero divisor, an overflow or a bad index first.
 * Only the arm of a `select` that is taken, and only an operand of `and` or `or` that is needed, has a meaning.
 */
export type Expr = Range &
  (
    | { readonly op: 'const'; readonly value: number }
    | { readonly op: 'slot'; readonly slot: Slot }
    /** The slot `first + index`, one of a row of `length`. */
    | { readonly op: 'indexed'; readonly first: Slot; readonly length: number; readonly index: Expr }
    | { readonly op: Operator; readonly left: Expr; readonly right: Expr }
    | { readonly op: 'select'; readonly test: Expr; readonly yes: Expr; readonly no: Expr }
  );

export type ExprOf<Op extends Expr['op']> = Expr & { readonly op: Op };

export type Format =
  | { readonly kind: 'number' | 'yes/no' | 'duration' }
  /** Seconds since the play began, shown as a day and a time. */
  | { readonly kind: 'moment' }
  | { readonly kind: 'name'; readonly names: readonly string[] };

/** How a figure reads when repeated ticks fold into one line. By default it is given as a range. */
export type Fold = 'first' | 'last' | 'sum';

/** Words with values in them. Only the interpreter reads one; no other engine need keep its slots. */
export type Text = readonly TextPart[];
export type TextPart =
  | string
  | {
      readonly part: 'value';
      readonly value: Expr;
      readonly divisor?: Expr;
      readonly format: Format;
      readonly fold?: Fold;
    }
  | { readonly part: 'dice'; readonly slot: Slot }
  | { readonly part: 'if'; readonly test: Expr; readonly yes: Text; readonly no: Text };

/** Why a play cannot go on. Its message has all its values only in a program lowered with `explain`. */
export interface Fault {
  readonly code: ErrorCode;
  readonly message: Text;
  readonly hint?: string;
  readonly at: Place;
}

export type HeadingKind = 'action' | 'finish' | 'interruption' | 'refusal' | 'trigger' | 'clock' | 'statement';
export type DetailKind = 'value' | 'change' | 'reason';

export interface Note {
  readonly kind: HeadingKind | DetailKind;
  /** 0 begins an event; deeper notes explain the one above. */
  readonly depth: Expr;
  readonly text: Text;
  readonly at: Place;
  /** The house rule that the line comes from. */
  readonly houseRule?: string;
  /** Set on the heading of a periodic trigger or a wait, whose repeats fold. */
  readonly tick?: boolean;
}

export interface Draw {
  readonly op: 'draw';
  readonly roll: Roll<Expr>;
  /** Filled jointly. With none, the dice are still rolled. */
  readonly readings: readonly { readonly reading: Reading<Expr>; readonly into: Slot }[];
  /** For a roll that grows past the limit on dice as it explodes. */
  readonly at: Place;
}

export type Stmt =
  | { readonly op: 'set'; readonly slot: Slot; readonly value: Expr }
  | {
      readonly op: 'set-indexed';
      readonly first: Slot;
      readonly length: number;
      readonly index: Expr;
      readonly value: Expr;
    }
  | { readonly op: 'if'; readonly test: Expr; readonly yes: Body; readonly no: Body }
  /**
   * Runs `head`, leaves unless `test` holds, runs `body`, and starts over. `at` marks a loop that the user wrote:
   * passes of those count toward the limit on passes with no time passing, and start again at any `elapse` above 0.
   * `open` marks one that may go on for ever, with a number that no other loop has.
   */
  | {
      readonly op: 'loop';
      readonly head: Body;
      readonly test: Expr;
      readonly body: Body;
      readonly at?: Place;
      readonly open?: number;
    }
  /** Procedures share the slots and never recurse. */
  | { readonly op: 'call'; readonly procedure: number }
  | Draw
  /** The only writer of `Program.elapsed`. A play that would pass `giveUpAfter` ends here, unfinished. */
  | { readonly op: 'elapse'; readonly seconds: Expr }
  /** Puts the index of an allowed option, of which there is at least one, in a slot. Never inside a procedure. */
  | { readonly op: 'choose'; readonly choice: number; readonly allowed: readonly Expr[]; readonly into: Slot }
  | { readonly op: 'stop'; readonly fault: Fault }
  /** Adds to one of `Program.tallies`, of which odds report the mean. */
  | { readonly op: 'tally'; readonly tally: number; readonly amount: Expr }
  /** Records a measure at the `moment`-th look at the play; with `onward`, at every later look too. */
  | {
      readonly op: 'observe';
      readonly measure: number;
      readonly moment: Expr;
      readonly value: Expr;
      readonly divisor: Expr;
      readonly onward: boolean;
    }
  /** The sampler's own: it hands some slots and numbers to the code that ends a play, and is given a number back. */
  | {
      readonly op: 'consult';
      readonly slots: readonly Slot[];
      readonly values: readonly Expr[];
      readonly question: readonly Expr[];
      readonly into: Slot;
    }
  // The last three mean something to the interpreter alone.
  | { readonly op: 'note'; readonly note: Note }
  | { readonly op: 'reach'; readonly at: Place }
  | { readonly op: 'queue'; readonly faces: readonly ListedFace[] };

export type StmtOf<Op extends Stmt['op']> = Extract<Stmt, { readonly op: Op }>;
export type Loop = StmtOf<'loop'>;

export type Body = readonly Stmt[];

export interface SlotInfo extends Range {
  readonly initial: number;
  /** For state that a player can see: how the language writes it, such as `ana.health`. */
  readonly label?: string;
  readonly format?: Format;
  /** The character whose lasting state it is part of. */
  readonly owner?: string | undefined;
  /** A timer of which the play can tell nothing but when it runs out. */
  readonly isCountdown?: boolean;
  /** For a pool with a fixed maximum, which lets a policy speak of what is missing. */
  readonly full?: number;
  /** The clock's next step. Where an `if` does nothing but shorten it, any shorter step above 0 gives the same plays. */
  readonly isStride?: boolean;
  /** One of `Measure.counters` that nothing in the play goes by. */
  readonly isIdle?: boolean;
}

/** Read when the play has finished, as `value / divisor`. */
export interface Measure {
  readonly name: string;
  readonly value: Expr;
  readonly divisor: Expr;
  readonly format: Format;
  /** It reads the clock, directly or through a `let`, so in a play that does not finish it is "never". */
  readonly ofTime?: boolean;
  /** The slots of the `let`s that it reads and that a loop adds to. While one is rising, it is as a measure of time. */
  readonly counters?: readonly Slot[];
  /** Its value in a play that does not finish, once `Program.reading` has run. It has none unless `known` holds. */
  readonly standing?: { readonly known: Expr; readonly value: Expr; readonly divisor: Expr };
}

export type Tally =
  | { readonly kind: 'taken' | 'refused' | 'interrupted'; readonly action: string }
  /** `wasted` is what was lost to the maximum. */
  | { readonly kind: 'restored' | 'wasted'; readonly character: string; readonly pool: string };

export interface Goal {
  readonly direction: 'least' | 'most';
  readonly measure: number;
}

export interface Choice {
  readonly at: Place;
  /** Each option as it is written. */
  readonly options: readonly { readonly text: string; readonly at: Place }[];
}

/** One line of a character's sheet. */
export interface SheetLine {
  readonly character: string;
  readonly kind: 'stat' | 'pool' | 'condition' | 'list';
  readonly name: string;
  readonly value: Expr;
  readonly divisor?: Expr;
  readonly format: Format;
  readonly max?: Expr;
  /** A stat that follows pools, conditions or lists. */
  readonly derived?: boolean;
  readonly shown: Text;
  /** A list's `value` is its length. */
  readonly fields?: readonly { readonly name: string; readonly first: Slot; readonly format: Format }[];
}

export interface Calendar {
  /** Seconds from midnight at which each day starts. */
  readonly dayStarts: number;
  /** Seconds from the start of day 1 at which the play does. */
  readonly playStarts: number;
}

/** A scenario under its rules, with nothing of the language left in it. */
export interface Program {
  readonly slots: readonly SlotInfo[];
  readonly procedures: readonly Body[];
  readonly main: Body;
  readonly measures: readonly Measure[];
  readonly tallies: readonly Tally[];
  readonly choices: readonly Choice[];
  /** A second one breaks its ties. */
  readonly goal?: Goal & { readonly second?: Goal };
  /** Seconds since the play began. */
  readonly elapsed: Slot;
  /** The scenario's `give_up_after`, or else `LONGEST_PLAY`. */
  readonly giveUpAfter: number;
  /** Run on a play that does not finish, with the seconds from its last step to the time of reading in `rest`. */
  readonly reading?: { readonly rest: Slot; readonly body: Body };
  /** With `every`: the slot that counts the looks. */
  readonly looks?: Slot;
  /** With `varying`: the slot whose `initial` may be changed to anything in its range. Nothing writes it. */
  readonly varying?: Slot;
  readonly calendar: Calendar;
  /** The scenario has `dice` lines, so it has one outcome, which only the interpreter can give. */
  readonly scripted: boolean;
  /** With `explain`: run `prepare`, then read the lines. It changes no state and rolls no dice. */
  readonly sheet: { readonly prepare: Body; readonly lines: readonly SheetLine[] };
  /** The scenario. */
  readonly at: Place;
}
