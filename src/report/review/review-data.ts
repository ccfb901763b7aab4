import type { PlainValue } from '../../engines/run/play.ts';
import type { Location, Unit } from '../results.ts';

// A review is plain data with its sentences in it. Backticks in a sentence mark names and code.

/** How to see a line's figures in full. */
export interface Evidence {
  /** Reproduces them at a terminal. */
  readonly command: string;
  /** For a scenario that the review wrote: what `review --show` calls it. */
  readonly show?: string;
  /** The command, or the playground's view, that shows them. */
  readonly view: 'compare' | 'odds' | 'best' | 'test';
  /** A shipped name or a path. For a scenario that the review wrote, a path to keep `text` under. */
  readonly scenario: string;
  /** The whole file, if the review wrote it. It names the base game. */
  readonly text?: string;
  /** Which scenario of the file, from 1. */
  readonly number: number;
  /** The house rules to play it under, beside the same without them. */
  readonly with: readonly string[];
  readonly set: Readonly<Record<string, PlainValue>>;
  readonly measure?: string;
  /** If the figures were sampled. */
  readonly sampling?: { readonly trials: number; readonly seed: string };
}

/** One figure before and after, along a stat or a parameter. A `null` has no figure, as when no play finishes. */
export interface ReviewChart {
  /** As `set` takes it, such as `level` or `ana.body`. */
  readonly axis: string;
  /** The same in words. */
  readonly label: string;
  readonly points: readonly {
    readonly value: PlainValue;
    readonly before: number | null;
    readonly after: number | null;
    /** The difference here is real. */
    readonly differs: boolean;
  }[];
}

/** A real difference in one figure of one scenario, at its usual point unless it is much larger at another. */
export interface ReviewChange {
  /** A standard scenario's name, or that of the action or trigger that was tried alone. */
  readonly scenario: string;
  readonly kind: 'scenario' | 'action' | 'trigger';
  /** Such as `A hard day` or `Long rest`. */
  readonly title: string;
  /** Who it was tried on, such as `at level 1` or `with hp 1`. It may be empty. */
  readonly where: string;
  readonly measure: string;
  /** The figure in words, such as `hit points gained`. */
  readonly label: string;
  readonly unit: Unit;
  /** `spread` is a change of standard deviation about the same mean. */
  readonly statistic: 'mean' | 'spread';
  /** The values of the parameters. */
  readonly at: Readonly<Record<string, PlainValue>>;
  readonly before: number | null;
  readonly after: number | null;
  /** The two in words, with their units. */
  readonly shown: readonly [before: string, after: string];
  /** Of the difference, if it was sampled. */
  readonly standardError?: number;
  /** For an action that one side refuses: a sentence that says why. */
  readonly reason?: string;
  /** How much it matters, from 0 to 1. */
  readonly size: number;
  /** The whole line: title, where, label and figures. */
  readonly text: string;
  /** Such as `Only up to level 3.` */
  readonly forWhom?: string;
  readonly chart?: ReviewChart;
  /** One of the few that belong on the first screen. */
  readonly leads: boolean;
  readonly evidence: Evidence;
}

export interface ReviewFinding {
  /** `fault` is a play that goes wrong, and `new` an action that was added or removed. */
  readonly kind: 'fault' | 'loophole' | 'best-play' | 'new' | 'target' | 'example' | 'interaction' | 'not-covered';
  readonly text: string;
  /** The same in a short sentence, if it is weighty enough for the verdict. */
  readonly brief?: string;
  /** The part of a file that it is about. */
  readonly at?: Location;
  readonly evidence?: Evidence;
}

export interface Review {
  /** The titles of the house rules. */
  readonly title: string;
  readonly game: string;
  readonly houseRules: readonly string[];
  /** A sentence or two. */
  readonly verdict: string;
  /** The largest first. */
  readonly changes: readonly ReviewChange[];
  /** The weightiest first. */
  readonly findings: readonly ReviewFinding[];
  /** What was tried, in a sentence. */
  readonly covered: string;
  /** False for a review that is still under way. */
  readonly done: boolean;
}
