import { formatCount, formatDuration } from '../../core/format.ts';
import { chanceDiffers, differs as resultsDiffer, riskDiffers } from '../../engines/best/worth.ts';
import { formatAmount, formatChance, formatNumber } from '../format.ts';
import type { BestReport, PlayValue } from './best.ts';

export const NONE_FOUND = 'No way of playing was found that finishes the scenario.';

export function differs(other: PlayValue, best: BestReport): boolean {
  return resultsDiffer(other, best, best.goal.of === 'time');
}

/** Follows "of plays". A written limit is named, since a play that it cuts might have finished. */
export function notFinishing({ stops }: PlayValue, { giveUpAfter }: BestReport): string {
  if (riskDiffers(stops, 0)) return 'do not finish';
  return giveUpAfter === undefined ? 'never finish' : `do not finish within ${formatDuration(giveUpAfter)}`;
}

export function unfinishedText(play: PlayValue, report: BestReport): string {
  return `${formatChance(1 - play.finishes)} of plays ${notFinishing(play, report)}`;
}

/** The value, with the share of plays that do not finish beside it. */
export function inFull(play: PlayValue, report: BestReport): string {
  const { value, shown, finishes } = play;
  if (value === null || !riskDiffers(finishes, 1)) return shown;
  if (report.goal.of === 'time') return `${shown} in the ${formatChance(finishes)} of plays that finish`;
  return `${shown} (${unfinishedText(play, report)})`;
}

/** A way of playing beside the best, such as `8 hours, 13 times as long`. One that counts fewer plays has no fair figure. */
export function besideBest(other: PlayValue, best: BestReport): string {
  if (other.value === null) return other.shown;
  const fewer = best.goal.of === 'time' ? best.finishes - other.finishes : other.stops - best.stops;
  if (fewer > 0 && chanceDiffers(fewer, 0, other.trials)) return unfinishedText(other, best);
  const { kind } = best.goal.format;
  const ratio = best.value !== null && best.value > 0 && kind !== 'yes/no' ? other.value / best.value : 1;
  if (ratio < 1.95 || 'isBound' in other) return inFull(other, best);
  const times = ratio < 10 ? Number(ratio.toFixed(1)) : formatCount(Math.round(ratio));
  return `${inFull(other, best)}, ${times === 2 ? 'twice' : `${times} times`} as ${kind === 'duration' ? 'long' : 'much'}`;
}

function withoutText({ taken, without, tiesWith }: BestReport['options'][number], report: BestReport): string {
  if (taken === 0) return tiesWith === undefined ? '' : 'just as good';
  if (!without) return 'too large to work out';
  return differs(without, report) ? besideBest(without, report) : 'just as good';
}

/** For a table of options, unless it is known of none that is taken. */
export function withoutTexts(report: BestReport): string[] | undefined {
  const isKnown = report.method === 'exact' && report.options.some(({ taken, without }) => taken > 0 && without);
  return isKnown ? report.options.map((option) => withoutText(option, report)) : undefined;
}

export function asWrittenText(report: BestReport): string {
  const { asWritten } = report;
  if (!asWritten) return 'too large to work out';
  return differs(asWritten, report) ? besideBest(asWritten, report) : `${inFull(asWritten, report)}, as good`;
}

export const bestLabel = ({ method }: BestReport): string => (method === 'exact' ? 'Best play' : 'Best found');

/** Says that an answer is approximate, and what is known for sure. */
export function approximation({ method, whySampled, trials, bound, goal }: BestReport): string | undefined {
  if (method === 'exact') return undefined;
  const proved = bound === undefined ? '' : ` No way of playing beats ${formatAmount(bound, goal.format)}.`;
  return (
    `Approximate: ${whySampled}. This is the best play that a search by simulation found, measured on ` +
    `${formatCount(trials!)} fresh plays (± is a standard error). A better one may exist.${proved}`
  );
}

/** What following the advice to the letter loses against the best play. */
export function shortfall(report: BestReport): string {
  const { adviceResult: followed, value, goal, method } = report;
  const against = method === 'exact' ? 'the best play' : 'the best found';
  if (!followed) return `What these lines lose against ${against} is too large to work out.`;
  const { loses, isBest, trials, standardError } = followed;
  if (isBest && (trials === undefined || followed.value === value))
    return `These lines lose nothing against ${against}.`;
  if (isBest)
    return `These lines give ${followed.shown}, which is as good as ${against} as far as ${formatCount(trials!)} plays can tell.`;
  if (
    !loses ||
    chanceDiffers(followed.finishes, report.finishes, trials) ||
    !differs({ ...followed, second: report.second }, report)
  )
    return `Followed to the letter, these lines give: ${besideBest(followed, report)}.`;
  const error = Math.hypot(standardError ?? 0, report.standardError ?? 0);
  const amount = formatAmount(loses, goal.format) + (error ? ` ± ${formatAmount(error, goal.format)}` : '');
  const share = value && goal.format.kind !== 'yes/no' ? ` (${formatNumber((100 * loses) / Math.abs(value), 1)}%)` : '';
  return `These lines lose ${amount}${share} against ${against}.`;
}

/** A report's figures as the text shows them, for a page to lay out. */
export interface BestWords {
  readonly best: string;
  readonly asWritten: string;
  /** Says that the answer is approximate, if it is. */
  readonly approximation: string | undefined;
  /** What following the advice loses. */
  readonly shortfall: string;
  /** For each option, the best without it. It is not known of an approximate answer, or of a very large one. */
  readonly without: readonly string[] | undefined;
}

export function bestWords(report: BestReport): BestWords {
  return {
    best: inFull(report, report),
    asWritten: asWrittenText(report),
    approximation: approximation(report),
    shortfall: shortfall(report),
    without: withoutTexts(report),
  };
}
