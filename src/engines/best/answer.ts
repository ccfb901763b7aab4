import type { Problem } from '../../../grammar/source.ts';
import type { Outcomes } from '../../core/outcomes.ts';
import type { Measure, Program } from '../../core/program.ts';
import type { Task } from '../../core/task.ts';
import type { Sampled } from '../sample/sample.ts';
import type { Advice } from './advice/rules.ts';
import type { Decision } from './policy.ts';
import type { Site } from './sites.ts';
import type { Result } from './worth.ts';

export interface Question {
  /** With its choices open, and none inside a procedure. */
  readonly program: Program;
  /** With the scenario's own ways of deciding, if it has any. Otherwise the first option that is allowed is taken. */
  readonly written?: Program | undefined;
  readonly seed: string;
  /** No advice is wanted, nor the result as written or without each option. */
  readonly isBrief?: boolean;
  /** `program`, with no trace and no tallies. */
  plain(): Program;
}

export interface OptionId {
  readonly choice: number;
  readonly option: number;
}

/**
 * Why the best play does not take an option: it is never allowed, it is always worse, or somewhere it is as good as the
 * option that is taken there.
 */
export type Untaken = 'refused' | 'worse' | { readonly tiesWith: number };

export interface OptionUse extends OptionId {
  /** Mean times a play. */
  readonly taken: number;
  /** The best that can be done without it, unless that was too large to work out. */
  readonly without?: Result;
  /** The search ran out of budget, and `without` is only what nothing can better. */
  readonly isBound?: boolean;
  /** Absent if it is taken, if its choice never matters, or if that was too large to work out. */
  readonly untaken?: Untaken | undefined;
}

/** What is rarer than this in a play is said never to happen. */
export const RARE = 1e-9;

/** Each option, with the mean times a play that it is taken. A choice that is at none of the sites never comes up. */
export function usesOf({ choices }: Program, sites: readonly Site[], times: (id: OptionId) => number): OptionUse[] {
  return choices.flatMap(({ options }, choice) =>
    (sites.some(({ stmt }) => stmt.choice === choice) ? options : []).map((_, option) => {
      const taken = times({ choice, option });
      return { choice, option, taken: taken < RARE ? 0 : taken };
    }),
  );
}

export interface BestPlay extends Result {
  /** Set if the best is out of reach, and this is the best that simulation found. */
  readonly approximate?: { readonly reason: string; readonly bound?: number };
  /** The goal is on time, so finishing came first, and means are over the plays that finish. */
  readonly ofTime: boolean;
  /** When the plays that do not finish were read, if the goal was still changing in them. */
  readonly asOf?: number;
  /** The greatest chance of finishing, unless that was too large to work out. */
  readonly surest?: number;
  /** Empty if there are too many to list. */
  readonly decisions: readonly Decision[];
  readonly advice: Advice;
  readonly adviceResult?: Result | undefined;
  readonly options: readonly OptionUse[];
  /** The result of the scenario as it is written, or the fault that it can come to. */
  readonly asWritten?: Result | { readonly problem: Problem; readonly chance: number } | undefined;
  /** A fault that even the best play can come to. */
  readonly obstacle?: Problem;
  /** What the best play does to the other measures of the state. */
  readonly besides?: { readonly measures: readonly Measure[]; readonly outcomes: Outcomes; readonly sampled?: Sampled };
}

/** A program that any engine can play. */
export interface Playable {
  /** Absent if nothing was found to beat the scenario as it is written. */
  readonly program: Program | undefined;
  readonly isExact: boolean;
}

/** What one method has found. */
export interface Answer {
  explained(): Task<BestPlay>;
  playable(): Task<Playable>;
}
