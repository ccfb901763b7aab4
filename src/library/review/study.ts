import { memoised } from '../../../grammar/maps.ts';
import type { PlainValue } from '../../engines/run/play.ts';
import type { OddsResult } from '../../report/results.ts';
import { type Contrast, contrastsOf, STANDARD_ERRORS } from '../../report/review/contrast.ts';
import type { Evidence, ReviewChange, ReviewFinding } from '../../report/review/review-data.ts';
import { asRefusal, PoulticeError } from '../error.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import { landmarksIn, naming, spread } from './alone/levers.ts';
import { SharedProgram } from './shared-program.ts';
import { type Played, Side } from './side.ts';
import type { Subject } from './subject.ts';
import { changesIn, isUnmoved, seriesOn, type Told, toldAt } from './told.ts';

/** With more characters than this, exact odds are seldom quick. */
const MOST_FOR_EXACT = 2;
const MOST_TO_FIND_AN_EDGE = 4;
const MARKED = 0.15;
const MOST_CLOSER_LOOKS = 3;
/** A change that is only suspected is worth more trials if it would be this large, and this share of the largest. */
const WORTH_A_LOOK = { size: 0.01, share: 1 / 3 };

export interface Axis {
  readonly name: string;
  readonly label: string;
  readonly values: readonly PlainValue[];
  /** The values to begin with, in place of some from end to end. */
  readonly first?: readonly PlainValue[];
  readonly usual?: PlainValue;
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
  told?(contrast: Contrast, all: readonly Contrast[]): Told | undefined;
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
    return asRefusal(error);
  }
}

const joined = (...words: string[]): string => words.filter(Boolean).join(' ');

/** A play that goes wrong under the house rules alone is their fault. Anything else only leaves a gap. */
export function troubleWith(what: string, error: PoulticeError, evidence?: Evidence): ReviewFinding {
  const { file, line, column, start, end, ...first } = error.diagnostics.find(({ severity }) => severity === 'error')!;
  const message = first.message.replaceAll('\n- ', ' ');
  const at = { file, line, column, start, end };
  return evidence
    ? {
        kind: 'fault',
        text: `${what} can stop with an error. ${message}`,
        brief: `It can stop ${what.startsWith('“') ? what : `“${what}”`} with an error.`,
        at,
        evidence,
      }
    : { kind: 'not-covered', text: `${what} was left out. ${message}`, at };
}

/** A point whose sample can be made larger. */
interface Glance {
  readonly sides: readonly [before: Side, after: Side];
  /** Its place among the numbers of trials. */
  readonly stage: number;
  /** The differences that would be real if they held up in the largest sample. */
  readonly suspected: readonly Contrast[];
}

type Spot = Omit<Point, 'before' | 'after' | 'contrasts'>;

class Studying {
  readonly points: Point[] = [];
  readonly troubles: ReviewFinding[] = [];
  private readonly glances = new Map<Point, Glance>();
  /** A large sample repays a program of its own. */
  private readonly programsAlong = memoised(({ name, values }: Axis): SharedProgram[] =>
    this.subject.thorough ? [] : [new SharedProgram(name, values), new SharedProgram(name, values)],
  );
  private samples: boolean;

  constructor(
    private readonly subject: Subject,
    private readonly study: Study,
  ) {
    this.samples = study.scenario.checked.cast.length > MOST_FOR_EXACT && study.kind === 'scenario';
  }

  async play(axis?: Axis, value?: PlainValue): Promise<void> {
    const { subject, study } = this;
    const set = axis ? { [axis.name]: value! } : {};
    const where = axis ? `at ${axis.label} ${value}` : '';
    let hasOriginal = false;
    const point = await orError(async (): Promise<Point> => {
      const scenario = study.scenario.vary({ set });
      const spot = { axis, set, where, scenario };
      const [was, is] = (axis ? this.programsAlong(axis) : []).map((shared) => ({ shared, value: value! }));
      const sides = [
        new Side(subject, scenario.vary({ original: true }), was),
        new Side(subject, scenario, is),
      ] as const;
      const stage = scenario.checked.targets.length > 0 ? subject.effort.trials.length - 1 : 0;
      const trials = subject.effort.trials[stage]!;
      const exact = this.samples ? undefined : await sides[0].exact();
      const sample = exact ? undefined : await sides[0].sampled(trials);
      hasOriginal = true;
      const after = exact && (await sides[1].exact());
      this.samples = !after;
      if (after)
        return { ...spot, before: exact.odds, after: after.odds, contrasts: contrastsOf(exact.odds, after.odds) };
      return this.sampled(spot, sides, stage, sample);
    });
    if (point instanceof PoulticeError) this.note(point, { set, where }, hasOriginal);
    else this.points.push(point);
  }

  /** Plays more trials where the largest change is, and wherever one that would be told of is in doubt. */
  async lookCloser(): Promise<void> {
    for (let looks = 0; looks < MOST_CLOSER_LOOKS; looks++) {
      const point = this.mostInDoubt();
      if (!point) return;
      await this.sampleMore(point);
    }
  }

  /** Some values from end to end, those that the rules name, and then those between a change and none. */
  async along(axis: Axis): Promise<void> {
    const { name, values } = axis;
    const tests = naming(this.subject.changedTexts, name).filter((text) => /[<>]|[=!]=|\bin\b/.test(text));
    const named = landmarksIn(tests).numbers.filter((number) => values.includes(number));
    const first = axis.first ?? spread(values, this.study.points);
    // The higher end is more often too large for exact odds, which then need not be tried at the others.
    const ends = new Set([first.at(-1)!, first[0]!]);
    for (const value of ends) await this.play(axis, value);
    if (named.length === 0 && this.isFlat(axis)) return;
    const tried = new Set([...first, ...named.slice(0, MOST_TO_FIND_AN_EDGE)]);
    for (const value of tried) if (!ends.has(value)) await this.play(axis, value);
    for (let more = 0; more < MOST_TO_FIND_AN_EDGE; more++) {
      await this.confirmStillness(axis);
      const [from, to] = this.edgeOn(axis) ?? [];
      const value = from === undefined ? undefined : values[(from + to!) >> 1]!;
      if (value === undefined || tried.has(value)) return;
      tried.add(value);
      await this.play(axis, value);
    }
  }

  private async sampleMore(point: Point): Promise<void> {
    const { sides, stage } = this.glances.get(point)!;
    this.glances.delete(point);
    const before = await orError(() => sides[0].sampled(this.subject.effort.trials[stage + 1]!));
    const hasOriginal = !(before instanceof PoulticeError);
    const closer = hasOriginal ? await orError(() => this.sampled(point, sides, stage + 1, before)) : before;
    if (closer instanceof PoulticeError) this.note(closer, point, hasOriginal);
    else this.points[this.points.indexOf(point)] = closer;
  }

  /** A few trials that are all alike are too little to say that a change stops there. A party's are too dear to add to. */
  private async confirmStillness(axis: Axis): Promise<void> {
    if (this.study.scenario.checked.cast.length > MOST_FOR_EXACT || toldAt(this.study, this.points).length === 0)
      return;
    for (const point of seriesOn(this.points, axis))
      if (this.glances.get(point)?.stage === 0 && isUnmoved(point)) await this.sampleMore(point);
  }

  private note(error: PoulticeError, { set, where }: Pick<Point, 'set' | 'where'>, hasOriginal: boolean): void {
    const { study, troubles } = this;
    if (troubles.length > 0 || !(hasOriginal || study.kind === 'scenario')) return;
    const what = joined(study.kind === 'scenario' ? `“${study.title}”` : study.title, study.where, where);
    troubles.push(troubleWith(what, error, hasOriginal ? study.evidence({ set }) : undefined));
  }

  private async sampled(spot: Spot, sides: Glance['sides'], stage: number, original?: Played): Promise<Point> {
    const { trials } = this.subject.effort;
    const [was, is] = [original ?? (await sides[0].sampled(trials[stage]!)), await sides[1].sampled(trials[stage]!)];
    const paired = was.byTrial && is.byTrial && ([was.byTrial, is.byTrial] as const);
    const point = { ...spot, before: was.odds, after: is.odds, contrasts: contrastsOf(was.odds, is.odds, paired) };
    if (paired && stage + 1 < trials.length) {
      const errors = STANDARD_ERRORS * Math.sqrt(trials[stage]! / trials.at(-1)!);
      this.glances.set(point, { sides, stage, suspected: contrastsOf(was.odds, is.odds, paired, errors) });
    }
    return point;
  }

  private mostInDoubt(): Point | undefined {
    const { study, glances } = this;
    const told = toldAt(study, this.points);
    const [largest] = told;
    if (largest && glances.get(largest.point)?.stage === 0) return largest.point;
    const enough = Math.max(WORTH_A_LOOK.size, WORTH_A_LOOK.share * (largest?.contrast.size ?? 0));
    const foremost = study.kind === 'scenario' && study.scenario.checked.measures[0]?.name;
    // The largest change is charted, so it matters at every point.
    const matters = ({ key, size }: Contrast): boolean =>
      key === largest?.contrast.key ||
      ((size >= enough || key === foremost) && !told.some(({ contrast }) => contrast.key === key));
    const doubts = [...glances].flatMap(([point, { suspected }]) =>
      suspected.flatMap((each, index) => {
        const isInDoubt = each.size > 0 && point.contrasts[index]!.size === 0;
        const weighed = isInDoubt && (study.told ? study.told(each, suspected) : each);
        return weighed && matters(weighed) ? { point, size: weighed.size } : [];
      }),
    );
    return doubts.sort((one, other) => other.size - one.size)[0]?.point;
  }

  /** Whether the sides have the very same figures at both ends of an axis of numbers, which says as much of its middle. */
  private isFlat(axis: Axis): boolean {
    const ends = seriesOn(this.points, axis);
    return (
      !this.subject.thorough &&
      this.study.scenario.checked.targets.length === 0 &&
      ends.length === 2 &&
      axis.values.every((value) => typeof value === 'number') &&
      ends.every(isUnmoved)
    );
  }

  private edgeOn(axis: Axis): [number, number] | undefined {
    // A sample may miss a slight change anywhere.
    if (this.samples && !this.points.some(({ contrasts }) => contrasts.some(({ size }) => size >= MARKED)))
      return undefined;
    const series = seriesOn(this.points, axis).map((point) => ({
      place: axis.values.indexOf(point.set[axis.name]!),
      isSame: isUnmoved(point),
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
  await studying.lookCloser();
  return { changes: changesIn(study, studying.points), findings: studying.troubles, points: studying.points };
}
