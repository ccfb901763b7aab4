import { memoised } from '../../../../grammar/maps.ts';
import { dicePerNumber } from '../../../core/dice/seeds.ts';
import { OPERATORS } from '../../../core/expressions.ts';
import { Tray } from './tray.ts';

// How a trial ends.
export const FINISHED = 0;
export const GAVE_UP = 1;
export const STOPPED = 2;

/** A program as JavaScript. It is plain data, so another thread can be sent it. */
export interface Compiled {
  /** The body of a function that is given a `Machine`'s parts by name, and returns a function that plays a trial. */
  readonly source: string;
  readonly tables: readonly Int32Array[];
  readonly measures: number;
  readonly tallies: number;
  readonly rollsDice: boolean;
  /** It is meant for few trials. */
  readonly isBrief: boolean;
}

/** Where a trial takes its dice from and leaves its results. */
export interface Machine {
  /** The generator's state at the start of the trial. */
  readonly seeded: Int32Array;
  readonly measures: Float64Array;
  readonly tallies: Float64Array;
  readonly observe: (measure: number, moment: number, value: number, onward: boolean) => void;
  /** A trial that goes on for long leaves its slots here, and asks one of `QUESTIONS`. */
  readonly state: number[];
  readonly consult: (question: number, now: number, first?: number, second?: number, third?: number) => number;
}

const PARTS = [
  'seeded',
  'measures',
  'tallies',
  'observe',
  'state',
  'consult',
  'tables',
  'Tray',
  'dicePerNumber',
  'mod',
] as const;

let loads = 0;

// V8 shares the code of sources that are the same, and code that is shared cannot treat its tables as constants.
const builderOf = memoised(({ source }: Compiled) => new Function(...PARTS, `${source} // ${loads++}`));

/** Gives the function that plays one trial and says how it ended. */
export function load(compiled: Compiled, machine: Machine): () => number {
  const parts = { ...machine, tables: compiled.tables, Tray, dicePerNumber, mod: OPERATORS.mod };
  return builderOf(compiled)(...PARTS.map((name) => parts[name]));
}
