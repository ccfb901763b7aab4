import type { Source } from '../../../grammar/source.ts';
import type { Range } from '../../core/program.ts';

export interface LowerOptions {
  /** Adds the trace's notes, the characters' sheets and the values in messages. The same dice are drawn either way. */
  readonly explain?: boolean;
  /** Adds a `reach` for each rule and branch. */
  readonly coverage?: boolean;
  /** Counts actions, and what each pool regains and loses to its maximum. */
  readonly tallies?: boolean;
  /** Observes each measure at 0 seconds and after each period of this many, as time leaves that moment. */
  readonly every?: number;
  /** Leaves each `choose` open, and adds the fixed stats and maxima that advice may speak of. Otherwise it takes its first option that is not refused. */
  readonly openChoices?: boolean;
  /** Leaves in what cannot happen, since to find it would take longer than a single play does. */
  readonly untidied?: boolean;
  /** Leaves open the whole number that `source` gives, so that one program serves for all of a range. */
  readonly varying?: { readonly source: Source; readonly range: Range };
}
