import type { Reading } from '../../../core/dice/readings.ts';
import { ONE } from '../../../core/expressions.ts';
import type { Expr, Range, Slot, Stmt } from '../../../core/program.ts';
import type { List, Local, NamedValue, Type, Variable } from '../../check/model/rules.ts';
import type { Builder } from './builder.ts';

// What a term comes to while it is being lowered. Characters and choices are numbered.

/** `value / divisor`, with a divisor above 0. */
export interface Scalar {
  readonly kind: 'scalar';
  readonly value: Expr;
  readonly divisor: Expr;
  /** For a value that a step may change: the slots that hold it, and what must follow a change. */
  readonly held?: Scalar & { changed(): void };
}

/** Dice that have been rolled. Asking for a reading adds it to the draw that rolled them. */
export interface Rolled {
  readonly kind: 'roll';
  readonly size: Range;
  readonly face: Range;
  read(reading: Reading<number>): Expr;
  faces(): Slot;
  /** For a name that a step may set to other dice. */
  replace?(dice: Rolled): void;
}

export interface Group {
  readonly kind: 'group';
  readonly members: readonly { readonly who: Expr; readonly present: Expr }[];
}

export interface OwnedList {
  readonly kind: 'list';
  readonly list: List;
  readonly owner: Expr;
  /** Where it is only some of the entries: whether the one at each place is among them. */
  readonly only?: readonly Expr[];
  /** The row of slots that keeps `only` in step as entries are removed. */
  readonly tracker?: Slot;
}

export interface ListEntry {
  readonly kind: 'entry';
  readonly list: List;
  readonly owner: Expr;
  /** -1 once the entry is gone. */
  readonly index: Expr;
  /** The slot that follows the entry as earlier ones are removed. */
  readonly tracker?: Slot;
  /** For an entry that has just run out: reads something of it as it was, given its place then. */
  readonly lastSeen?: (read: (index: Expr) => Expr) => Expr;
}

export const ENDINGS = { refused: 0, finished: 1, interrupted: 2 } as const;

export interface Result {
  readonly kind: 'result';
  readonly ending: Expr;
  part(name: Local | Variable | NamedValue): Value;
}

export type Value = Scalar | Rolled | Group | OwnedList | ListEntry | Result;

export function scalar(value: Expr, divisor: Expr = ONE): Scalar {
  return { kind: 'scalar', value, divisor };
}

/** The number in a form that is cheap to use twice, while nothing changes. */
export function shared({ value, divisor }: Scalar, code: Builder): Scalar {
  return scalar(code.share(value), code.share(divisor));
}

/** Works a number out once, in the opening, with the statements that it needs. It must be the same all through a play. */
export function hoisted(body: readonly Stmt[], { value, divisor }: Scalar, code: Builder): Scalar {
  const [pins, pinned] = code.captureAnswer(() => scalar(code.pin(value), code.pin(divisor)));
  code.opening.push(...body, ...pins);
  return pinned;
}

/** A roll stands for its total. */
export function asScalar(value: Value): Scalar {
  return value.kind === 'roll' ? scalar(value.read({ kind: 'total' })) : (value as Scalar);
}

/** A character stands for a group of one. */
export function asGroup(value: Value): Group {
  return value.kind === 'group' ? value : { kind: 'group', members: [{ who: asScalar(value).value, present: ONE }] };
}

export function asType(value: Value, type: Type): Value {
  if (type.kind === 'group') return asGroup(value);
  return value.kind === 'roll' && type.kind !== 'roll' ? asScalar(value) : value;
}

export function isKnown(value: Value): value is Scalar {
  return value.kind === 'scalar' && value.value.op === 'const' && value.divisor.op === 'const';
}
