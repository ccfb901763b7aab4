import type { Figure } from '../compare/figures.ts';

/** What each trial of a sample came to. A value that does not count toward the mean is not finite. */
export interface ByTrial {
  readonly measures: ReadonlyMap<string, Float32Array>;
  readonly finished: Float32Array;
}

/** How far each value lies from the mean, or 0 if it does not count. */
function deviations(values: Float32Array): Float64Array {
  const counted = values.filter(Number.isFinite);
  const mean = counted.reduce((sum, value) => sum + value, 0) / counted.length;
  return Float64Array.from(values).map((value) => (Number.isFinite(value) ? value - mean : 0));
}

const dot = (one: Float64Array, other: Float64Array): number =>
  one.reduce((sum, value, trial) => sum + value * (other[trial] ?? 0), 0);

/** The correlation between the errors of a figure's two means, where trials of one number have the same dice. */
export function correlationOf({ name, verb }: Figure, sides: readonly [ByTrial, ByTrial]): number {
  const [one, other] = sides.map(({ measures, finished }) => deviations(verb ? finished : measures.get(name)!));
  return dot(one!, other!) / Math.sqrt(dot(one!, one!) * dot(other!, other!)) || 0;
}
