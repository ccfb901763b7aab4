import { SECONDS_IN } from '../../grammar/time.ts';
import type { Distribution, Meaning, Outcomes } from './outcomes.ts';
import type { Program } from './program.ts';
import { someStatement } from './walk.ts';

/** The length of a wait that nothing will end. It is whole days, so that it leaves the time of day as it was. */
export const FOR_EVER = 1_000_000 * SECONDS_IN.year;
export const LONGEST_PLAY = FOR_EVER - 1;

/** The scenario's `give_up_after`, if it has one. */
export function writtenLimit({ giveUpAfter }: Pick<Program, 'giveUpAfter'>): number | undefined {
  return giveUpAfter < LONGEST_PLAY ? giveUpAfter : undefined;
}

/** When a play that can never finish is read, unless the proof comes later. */
export function horizonOf(program: Pick<Program, 'giveUpAfter'>): number {
  return writtenLimit(program) ?? SECONDS_IN.year;
}

/** Whether a play might go on for ever, or be cut by a written limit. */
export function mayNotFinish(program: Pick<Program, 'giveUpAfter' | 'main'>): boolean {
  return (
    writtenLimit(program) !== undefined ||
    someStatement(program.main, (stmt) => stmt.op === 'loop' && stmt.open !== undefined)
  );
}

/** A play that is past the horizon, with no proof either way, is cut short after this many passes of one loop. */
export const MOST_PASSES = 100_000;

/** When next to ask whether a slow play can finish: ever more often as the horizon nears, so that it is read there. */
export function nextTimeToAsk(program: Pick<Program, 'giveUpAfter'>, now: number): number {
  const horizon = horizonOf(program);
  if (writtenLimit(program) !== undefined) return FOR_EVER;
  return now < horizon ? Math.ceil((now + horizon) / 2) : 2 * now;
}

/** What a measure came to in the plays that did not finish. */
export interface Standing {
  readonly chances: Distribution;
  /** The earliest time at which one of them was read while it may still have been changing, or `Infinity`. */
  asOf: number;
  /** In one of them it reads a count that was still rising. */
  rising: boolean;
}

/** How a measure was moving when a play was read. */
export type Trend = 'still' | 'changing' | 'rising';

/** With no proof, anything may be moving. */
export function unknownTrends({ measures }: Pick<Program, 'measures'>): Trend[] {
  return measures.map(({ counters }) => (counters?.length ? 'rising' : 'changing'));
}

export function noteTrend(standing: Pick<Standing, 'asOf' | 'rising'>, trend: Trend, readAt: number): void {
  if (trend !== 'still') standing.asOf = Math.min(standing.asOf, readAt);
  standing.rising ||= trend === 'rising';
}

/** A measure is 0 / 0 in a play that its `given` leaves out. Engines count that like any other value. */
const LEFT_OUT = Number.NaN;

/** Counts the plays that did not finish into each measure of the state. */
export function overAllPlays(
  { measures }: Pick<Program, 'measures'>,
  finished: readonly Distribution[],
  standings: readonly Standing[],
): Pick<Outcomes, 'measures' | 'meanings'> {
  const meanings = measures.map(({ ofTime }, index): Meaning => {
    const { asOf = Infinity, rising, chances } = standings[index] ?? {};
    const leftOut = (finished[index]!.get(LEFT_OUT) ?? 0) + (chances?.get(LEFT_OUT) ?? 0);
    const meaning = ofTime || rising ? { ofTime: true } : { ofTime: false, ...(asOf < Infinity && { asOf }) };
    return { ...meaning, ...(leftOut > 0 && { leftOut }) };
  });
  const distributions = finished.map((chances, index) => {
    const more = meanings[index]!.ofTime ? undefined : standings[index]?.chances;
    if (!more?.size && !chances.has(LEFT_OUT)) return chances;
    const all = new Map(chances);
    for (const [value, chance] of more ?? []) all.set(value, (all.get(value) ?? 0) + chance);
    all.delete(LEFT_OUT);
    return new Map([...all].sort(([one], [other]) => one - other));
  });
  return { measures: distributions, meanings };
}
