import type { IToken } from 'chevrotain';
import type { Problem } from '../source.ts';
import { endOf } from './tokens.ts';

export type Wording = Omit<Problem, 'at' | 'severity'>;

/** A problem, placed by offsets within the text being parsed. It is thrown to give up on one line. */
export class Mistake {
  readonly start: number;
  readonly end: number;

  constructor(
    readonly wording: Wording,
    first: IToken,
    last: IToken = first,
  ) {
    this.start = first.startOffset;
    this.end = endOf(last);
  }
}
