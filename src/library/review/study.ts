import type { PlainValue } from '../../engines/run/play.ts';
import type { OddsResult } from '../../report/results.ts';
import { type Contrast, contrastsOf } from '../../report/review/contrast.ts';
import type { Evidence, ReviewChange, ReviewFinding } from '../../report/review/review-data.ts';
import { PoulticeError } from '../error.ts';
import type { LoadedScenario } from '../loaded.ts';
import { landmarksIn, spread } from './alone/levers.ts';
import type { Subject } from './subject.ts';
import { changesIn, seriesOn } from './told.ts';

/** With more characters than this, exact odds are seldom quick. */
const MOST_FOR_EXACT = 2;
const MOST_TO_FIND_AN_EDGE = 4;

export interface Axis {
  readonly name: string;
  readonly label: string;
  readonly values: readonly PlainValue[];
}

/** A scenario to play with and without the house rules, along some axes, one at a time. */
export interface Study extends Pick<ReviewChange, 'kind' | 'title' | 'where'> {
  readonly name: string;
  /** Under the house rules. */
  readonly scenario: LoadedScenario;
  readonly axes: readonly Axis[];
  /** How many values of each axis to begin with. */
  readonly points: number;
  /** How much its changes count, from 0 to 1. */
  readonly weight: number;
  /** Rewords a figure, or drops it. */
  told?(contrast: Contrast, all: readonly Contrast[]): (Contrast & { readonly shown?: readonly string[] }) | undefined;
  evidence(details: Pick<Evidence, 'set' | 'sampling' | 'measure'>): Evidence;
}

export interface Point {
  readonly axis: Axis | undefined;
  readonly set: Readonly<Record<string, PlainValue>>;
  /** Such as `at level 3`. */
  readonly where: string;
  readonly scenario: LoadedScenario;
  readonly before: OddsResult;
  readonly after: OddsResult;
  readonly contrasts: readonly Contrast[];
}

/** What part of a review adds to it. */
export interface Yield {
  readonly changes?: readonly ReviewChange[];
  readonly findings?: readonly ReviewFinding[];
}

export interface Studied extends Required<Yield> {
  readonly points: readonly Point[];
}

export async function orError<Value>(work: () => Value | Promise<Value>): Promise<Value | PoulticeError> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof PoulticeError) return error;
    throw error;
  }
}

const joined = (...words: string[]): string => words.filter(Boolean).join(' ');

/** A play that goes wrong under the house rules alone is their fault. Anything else only leaves a gap. */
export function troubleWith(what: string, error: PoulticeError, evidence?: Evidence): ReviewFinding {
  const { file, line, column, start, end, message } = error.diagnostics.find(({ severity }) => severity === 'error')!;
  const at = { file, line, column, start, end };
  return evidence
    ? { kind: 'fault', text: `${what} can stop with an error. ${message}`, at, evidence }
    : { kind: 'not-covered', text: `${what} could not be played both ways. ${message}`, at };
}

class Studying {
  readonly points: Point[] = [];
  readonly troubles: ReviewFinding[] = [];
  private readonly subject: Subject;
  private readonly study: Study;
  private samples: boolean;

  constructor(subject: Subject, study: Study) {
    [this.subject, this.study] = [subject, study];
    this.samples = study.scenario.checked.cast.length > MOST_FOR_EXACT && study.kind === 'scenario';
  }

  async play(axis?: Axis, value?: PlainValue): Promise<void> {
    const { subject, study } = this;
    const set = axis ? { [axis.name]: value! } : {};
    const where = axis ? `at ${axis.label} ${value}` : '';
    let hasOriginal = false;
    const point = await orError(async (): Promise<Point> => {
      const scenario = study.scenario.vary({ set });
      const original = scenario.vary({ original: true });
      let before = await subject.odds(original, this.samples);
      hasOriginal = true;
      const after = await subject.odds(scenario, before.method === 'sample');
      if (after.method !== before.method) before = await subject.odds(original, true);
      this.samples = after.method === 'sample';
      const contrasts = contrastsOf(before, after);
      return { axis, set, where, scenario, before, after, contrasts };
    });
    if (!(point instanceof PoulticeError)) this.points.push(point);
    else if (this.troubles.length === 0 && (hasOriginal || study.kind === 'scenario')) {
      const what = joined(study.kind === 'scenario' ? `“${study.title}”` : study.title, study.where, where);
      this.troubles.push(troubleWith(what, point, hasOriginal ? study.evidence({ set }) : undefined));
    }
  }

  /** Some values from end to end, those that the rules name, and then those between a change and none. */
  async along(axis: Axis): Promise<void> {
    const { name, values } = axis;
    const named = landmarksIn(this.subject.changedTexts).numbers.filter((number) => values.includes(number));
    const tried = new Set(spread(values, this.study.points));
    const mayHaveEdge = this.subject.changedTexts.some((text) => text.includes(name.replace(/^.*\./, '')));
    for (const value of mayHaveEdge ? named.slice(0, MOST_TO_FIND_AN_EDGE) : []) tried.add(value);
    for (const value of tried) await this.play(axis, value);
    for (let more = 0; more < MOST_TO_FIND_AN_EDGE; more++) {
      const [from, to] = this.edgeOn(axis) ?? [];
      const value = from === undefined ? undefined : values[(from + to!) >> 1]!;
      if (value === undefined || tried.has(value)) return;
      tried.add(value);
      await this.play(axis, value);
    }
  }

  private edgeOn(axis: Axis): [number, number] | undefined {
    const series = seriesOn(this.points, axis).map(({ set, contrasts }) => ({
      place: axis.values.indexOf(set[axis.name]!),
      isSame: contrasts.every(
        ({ before, after, size, standardError }) => before === after || (!size && !standardError),
      ),
    }));
    const at = series.findIndex(({ place, isSame }, index) => {
      const next = series[index + 1];
      return next && next.isSame !== isSame && next.place > place + 1;
    });
    return at < 0 ? undefined : [series[at]!.place, series[at + 1]!.place];
  }
}

export async function studied(subject: Subject, study: Study): Promise<Studied> {
  const studying = new Studying(subject, study);
  if (study.axes.length === 0) await studying.play();
  for (const axis of study.axes) await studying.along(axis);
  return { changes: changesIn(study, studying.points), findings: studying.troubles, points: studying.points };
}
