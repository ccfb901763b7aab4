import type { DieChange, FaceTest } from '../../../grammar/syntax.ts';
import * as core from '../expressions.ts';
import { ANY_NUMBER, constant, evaluate, ONE, OPERATORS, slotValue, ZERO } from '../expressions.ts';
import type { Expr } from '../program.ts';
import { mapTest } from './roll.ts';

/** The ways to combine what the dice are worth, each with the value that it starts from. */
export const FOLDS = { add: 0, max: -Infinity, min: Infinity } as const;

interface Definition {
  readonly fold: keyof typeof FOLDS;
  /** Of one die, given its face and whether that passes each of the reading's tests. */
  worth(face: Expr, passes: readonly Expr[]): Expr;
}

/** What each reading means. Every engine, and the range that lowering gives a reading, is worked out from this. */
export const READINGS = {
  total: { fold: 'add', worth: (face) => face },
  size: { fold: 'add', worth: () => ONE },
  count: { fold: 'add', worth: (_, [succeeds, fails = ZERO]) => core.sub(succeeds!, fails) },
  highest: { fold: 'max', worth: (face) => face },
  lowest: { fold: 'min', worth: (face) => face },
  /** The dice themselves. Only `held` and the trace read this slot, so an engine may keep them as it likes. */
  faces: { fold: 'add', worth: () => ZERO },
} as const satisfies Readonly<Record<string, Definition>>;

/** What the rules want to know of a roll. Every reading of no dice is 0. */
export interface Reading<Amount> {
  readonly kind: keyof typeof READINGS;
  readonly tests?: readonly FaceTest<Amount>[];
}

/** The readings that the language has as functions. */
export type NamedReading = Exclude<keyof typeof READINGS, 'total' | 'faces'>;

export function mapReading<From, To>({ kind, tests }: Reading<From>, convert: (amount: From) => To): Reading<To> {
  return tests ? { kind, tests: tests.map((test) => mapTest(test, convert)) } : { kind };
}

export function passes(test: FaceTest<Expr>, face: Expr): Expr {
  if ('than' in test) return core.compareWhole(test.is, face, test.than);
  const isAmong = core.anyOf(test.spans.map(({ from, to }) => core.and(core.le(from, face), core.le(face, to))));
  return test.is === 'in' ? isAmong : core.not(isAmong);
}

type Bound<Amount> = Extract<DieChange<Amount>, { readonly face: Amount }>;

export const changedFace = ({ kind, face: bound }: Bound<Expr>, face: Expr): Expr =>
  (kind === 'each_at_least' ? core.max : core.min)(face, bound);

export const changedValue = (change: Bound<number>, value: number): number =>
  changedFace({ kind: change.kind, face: constant(change.face) }, constant(value)).least;

/** The faces on which a die of this kind is rolled again. */
export const testOf = (
  { test }: { readonly test?: FaceTest<number> },
  { sides, firstFace }: { readonly sides: number; readonly firstFace: number },
): FaceTest<number> => test ?? { is: '==', than: firstFace + sides - 1 };

export function worthOf({ kind, tests = [] }: Reading<Expr>, face: Expr): Expr {
  const results = tests.map((test) => passes(test, face));
  return READINGS[kind].worth(face, results);
}

export function matches(test: FaceTest<number>, value: number): boolean {
  return passes(mapTest(test, constant), constant(value)).least === 1;
}

/** A reading, for dice whose faces are known. */
export interface Reader {
  readonly start: number;
  worth(value: number): number;
  combine(one: number, other: number): number;
}

const readersWithoutTests: Partial<Record<Reading<number>['kind'], Reader>> = {};

export function readerOf(reading: Reading<number>): Reader {
  if (reading.tests) return newReader(reading);
  readersWithoutTests[reading.kind] ??= newReader(reading);
  return readersWithoutTests[reading.kind]!;
}

function newReader(reading: Reading<number>): Reader {
  const { fold } = READINGS[reading.kind];
  const worth = worthOf(mapReading(reading, constant), slotValue(0, ANY_NUMBER));
  return { start: FOLDS[fold], worth: (value) => evaluate(worth, [value]), combine: OPERATORS[fold] };
}
