import { writtenLimit } from '../../core/ending.ts';
import type { Goal, Program } from '../../core/program.ts';
import type { Task } from '../../core/task.ts';
import type { BestPlay, OptionUse } from '../../engines/best/answer.ts';
import { differs, type Mean, type Result } from '../../engines/best/worth.ts';
import type { PlainValue } from '../../engines/run/play.ts';
import type { ScenarioDocument } from '../../language/load/documents.ts';
import { formatAmount, formatChance } from '../format.ts';
import { oddsOf, unitOf } from '../odds/odds.ts';
import { locate } from '../problems.ts';
import type { OddsResult, Setup, Unit } from '../results.ts';
import { findingsOf } from './best-findings.ts';
import { headlineSentences } from './best-headline.ts';
import { adviceOf, policyOf } from './best-policy.ts';
import { doesTheWork } from './best-work.ts';

/** What a way of playing comes to. */
export interface PlayValue extends Result {
  /** The value in words. */
  readonly shown: string;
}

export interface BestOption {
  readonly text: string;
  readonly line: number;
  /** Mean times a play. */
  readonly taken: number;
  /** Of all that is taken at its `choose`. */
  readonly share: number;
  /** It gains far more than the other options of its `choose`. */
  readonly doesTheWork: boolean;
  /** It is never taken, but somewhere it is as good as this option, which is. */
  readonly tiesWith?: string;
  /** The best that can be done without it. If that is too large to work out, it is a bound on that, or `null`. */
  readonly without: (PlayValue & { readonly isBound?: true }) | null;
}

export interface BestFinding {
  readonly kind:
    | 'unreachable'
    | 'unfinished'
    | 'still-changing'
    | 'as-written'
    | 'beats-written'
    | 'does-the-work'
    | 'tie'
    | 'never-worth-taking'
    | 'always-refused'
    | 'needed';
  readonly text: string;
}

interface GoalPlace {
  readonly direction: 'least' | 'most';
  readonly measure: string;
  readonly title: string;
  readonly format: Unit;
}

export interface BestReport extends PlayValue {
  readonly scenario: string;
  readonly title: string;
  readonly setup?: Setup;
  readonly goal: GoalPlace & { readonly of: 'state' | 'time'; readonly second?: GoalPlace };
  /** With `sample`, the best was out of reach. This is the best that simulation found, measured on fresh dice. */
  readonly method: 'exact' | 'sample';
  readonly whySampled?: string;
  readonly seed?: string;
  /** With `sample`, if it is known: no way of playing has a better mean than this. */
  readonly bound?: number;
  /** Who dies or never finishes, and the value, in a sentence or a few. */
  readonly headline: string;
  /** The scenario's `give_up_after`, in seconds. */
  readonly giveUpAfter?: number;
  /** The odds of the other measures of the state under the best play, if there are any and they are in reach. */
  readonly besides?: OddsResult;
  /** Deciding as `run` and `odds` do; `null` if that is too large to work out. */
  readonly asWritten: PlayValue | null;
  /** For each `choose`, with its `file` if that is not the scenario's: take the first step that applies and is not refused. */
  readonly advice: readonly { readonly line: number; readonly file?: string; readonly steps: readonly string[] }[];
  /** Of following the advice to the letter; `null` if that is too large to work out. */
  readonly adviceResult: (PlayValue & { readonly isBest: boolean; readonly loses: number | null }) | null;
  readonly options: readonly BestOption[];
  readonly findings: readonly BestFinding[];
  /** Every state that the best play can come to, the most visited first; none if there are too many. */
  readonly policy: readonly {
    readonly line: number;
    readonly state: Readonly<Record<string, PlainValue>>;
    readonly take: string;
    readonly visits: number;
  }[];
  /** The same scenario under each house rule, with what that changes in a sentence. */
  readonly against: readonly { readonly houseRule: string; readonly verdict: string; readonly report: BestReport }[];
}

export function* bestReport(
  document: ScenarioDocument,
  program: Program,
  found: BestPlay,
  seed: string,
): Task<BestReport> {
  const placeOf = ({ direction, measure }: Goal): GoalPlace => {
    const { name, format } = program.measures[measure]!;
    return { direction, measure: name, title: document.measures.get(name)?.title ?? name, format: unitOf(format) };
  };
  const [goal, second] = [placeOf(program.goal!), program.goal!.second && placeOf(program.goal!.second)];
  const { direction } = goal;
  const inWords = ({ value, standardError }: Mean, { format }: GoalPlace): string =>
    value === null
      ? 'no play finishes'
      : formatAmount(value, format) + (standardError ? ` ± ${formatAmount(standardError, format)}` : '');
  const shown = ({ value, standardError, trials, finishes, stops, second: next }: Result): PlayValue => ({
    value,
    ...(trials !== undefined && { standardError, trials }),
    ...(next && { second: next }),
    shown:
      value === null && stops === 1
        ? 'every play stops at a fault'
        : inWords({ value, standardError }, goal) + (next && value !== null ? `, then ${inWords(next, second!)}` : ''),
    finishes,
    stops,
  });
  const bounded = (bound: Result): BestOption['without'] => ({
    ...shown(bound),
    shown: `${direction === 'least' ? 'at least' : 'at most'} ${shown(bound).shown}`,
    isBound: true,
  });
  const optionOf = (use: OptionUse): BestOption => {
    const { choice, option, taken, without, isBound, untaken } = use;
    const { options } = program.choices[choice]!;
    const { text, at } = options[option]!;
    const all = found.options.reduce((sum, other) => sum + (other.choice === choice ? other.taken : 0), 0);
    const rest = without ? (isBound ? bounded : shown)(without) : null;
    return {
      text,
      line: locate(at).line,
      taken,
      share: taken && taken / all,
      doesTheWork: doesTheWork(use, found),
      ...(typeof untaken === 'object' && { tiesWith: options[untaken.tiesWith]!.text }),
      without: rest,
    };
  };
  const written = (result: BestPlay['asWritten']): PlayValue | null => {
    if (!result || !('problem' in result)) return result ? shown(result) : null;
    const stops = `${formatChance(result.chance)} of plays stop at line ${locate(result.problem.at).line}`;
    return { value: null, shown: stops, finishes: 1 - result.chance, stops: result.chance };
  };
  const followed = (result: Result): BestReport['adviceResult'] => {
    const gap = result.value === null || found.value === null ? null : result.value - found.value;
    const loses = gap === null ? null : Math.max(0, direction === 'least' ? gap : -gap);
    return { ...shown(result), isBest: !differs(result, found, found.ofTime), loses };
  };
  const [giveUpAfter, { besides, approximate }] = [writtenLimit(program), found];
  const sampling = besides?.sampled && { ...besides.sampled, seed, whySampled: undefined, exact: [] };
  const report: BestReport = {
    scenario: document.title,
    title: document.title,
    goal: { ...goal, of: found.ofTime ? 'time' : 'state', ...(second && { second }) },
    headline: '',
    method: approximate ? 'sample' : 'exact',
    ...shown(found),
    ...(approximate && { seed, whySampled: approximate.reason }),
    ...(approximate?.bound !== undefined && { bound: approximate.bound }),
    ...(giveUpAfter !== undefined && { giveUpAfter }),
    ...(besides && {
      besides: oddsOf(
        document,
        { ...program, measures: besides.measures },
        { outcomes: besides.outcomes, notes: [], ...(sampling && { sampling }) },
      ),
    }),
    asWritten: written(found.asWritten),
    advice: adviceOf(program, found.advice),
    adviceResult: found.adviceResult ? followed(found.adviceResult) : null,
    options: found.options.map(optionOf),
    findings: [],
    policy: yield* policyOf(program, found.decisions),
    against: [],
  };
  return { ...report, headline: headlineSentences(report).join(' '), findings: findingsOf(report, found) };
}
