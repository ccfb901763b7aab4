import type { Standing } from '../../core/ending.ts';
import type { Compiled } from './generate/machine.ts';
import { addValue, emptyHistogram, type Histogram, mergeHistogram } from './histogram.ts';

export interface Extreme {
  /** The first trial with this value. */
  trial: number;
  value: number;
}

/** The values that a measure took in some trials. */
export interface Values {
  readonly histogram: Histogram;
  readonly least: Extreme;
  readonly most: Extreme;
  /** Only where the job keeps them: the value in each trial, from the first. */
  readonly byTrial: Float32Array | undefined;
}

export const NO_VALUE = Infinity;

interface MeasureCounts extends Values {
  /** In the trials that did not finish. */
  readonly standing: Values & Pick<Standing, 'asOf' | 'rising'>;
  /** By moment. */
  readonly at: Map<number, Histogram>;
  readonly onward: Map<number, Histogram>;
}

/**
 * What some trials came to. Every part is a sum of whole numbers or a least or greatest, so merging gives the same
 * answer however the trials were shared out. A trial's number is `Infinity` while there is none.
 */
export interface Counts {
  readonly measures: readonly MeasureCounts[];
  readonly tallies: Float64Array;
  unfinished: number;
  cutShort: number;
  unfinishedTrial: number;
  faultyTrial: number;
}

const noValues = (kept?: number): Values => ({
  histogram: emptyHistogram(),
  least: { trial: Infinity, value: Infinity },
  most: { trial: Infinity, value: -Infinity },
  byTrial: kept === undefined ? undefined : new Float32Array(kept).fill(NO_VALUE),
});

function setExtreme(extreme: Extreme, value: number, trial: number): void {
  extreme.value = value + 0;
  extreme.trial = trial;
}

export function countValue({ histogram, least, most, byTrial }: Values, value: number, trial: number): void {
  if (byTrial !== undefined) byTrial[trial - 1] = value;
  addValue(histogram, value);
  if (value < least.value) setExtreme(least, value, trial);
  if (value > most.value) setExtreme(most, value, trial);
}

export function emptyCounts({ measures, tallies }: Compiled, valuesKept?: number): Counts {
  return {
    measures: Array.from({ length: measures }, () => {
      // V8 is slower to read an object that was made by spreading, and each trial reads this one.
      const { histogram, least, most, byTrial } = noValues(valuesKept);
      const standing = { ...noValues(valuesKept), asOf: Infinity, rising: false };
      return { histogram, least, most, byTrial, standing, at: new Map(), onward: new Map() };
    }),
    tallies: new Float64Array(tallies),
    unfinished: 0,
    cutShort: 0,
    unfinishedTrial: Infinity,
    faultyTrial: Infinity,
  };
}

export function histogramAt(byMoment: Map<number, Histogram>, moment: number): Histogram {
  return byMoment.get(moment) ?? byMoment.set(moment, emptyHistogram()).get(moment)!;
}

function mergeExtreme(into: Extreme, from: Extreme, beats: boolean): void {
  if (beats || (from.value === into.value && from.trial < into.trial)) Object.assign(into, from);
}

export function mergeExtremes(into: Values, { least, most }: Values): void {
  mergeExtreme(into.least, least, least.value < into.least.value);
  mergeExtreme(into.most, most, most.value > into.most.value);
}

function mergeValues(into: Values, from: Values): void {
  mergeHistogram(into.histogram, from.histogram);
  mergeExtremes(into, from);
}

export function mergeCounts(into: Counts, from: Counts): void {
  for (const [index, { standing, at, onward, ...finished }] of from.measures.entries()) {
    const measure = into.measures[index]!;
    mergeValues(measure, finished);
    mergeValues(measure.standing, standing);
    measure.standing.asOf = Math.min(measure.standing.asOf, standing.asOf);
    measure.standing.rising ||= standing.rising;
    for (const [moment, seen] of at) mergeHistogram(histogramAt(measure.at, moment), seen);
    for (const [moment, seen] of onward) mergeHistogram(histogramAt(measure.onward, moment), seen);
  }
  for (const [index, total] of from.tallies.entries()) into.tallies[index]! += total;
  into.unfinished += from.unfinished;
  into.cutShort += from.cutShort;
  into.unfinishedTrial = Math.min(into.unfinishedTrial, from.unfinishedTrial);
  into.faultyTrial = Math.min(into.faultyTrial, from.faultyTrial);
}
