import { capitalised, listOf, spaced } from '../../../grammar/phrases.ts';
import { textAt } from '../../../grammar/source.ts';
import type { PlainValue } from '../../engines/run/play.ts';
import type { Variable } from '../../language/check/model/rules.ts';
import type { ReviewFinding } from '../../report/review/review-data.ts';
import { clause } from '../../report/sheet/words/clauses.ts';
import { textOf } from '../../report/sheet/words/phrase.ts';
import { nounOf, Speaker } from '../../report/sheet/words/speaker.ts';
import { type LoadedScenario, settable } from '../project/loaded.ts';
import { someOf } from '../reasons/words.ts';
import { pathOf } from '../table/saved-table.ts';
import { acrossOf } from '../targets/across.ts';
import { judgeTargets } from '../targets/judge.ts';
import type { SweepAxis } from '../types.ts';
import { spread } from './alone/levers.ts';
import type { Axis, Point, Study } from './study.ts';
import type { Subject } from './subject.ts';
import { samplingOf } from './told.ts';

// What is asked of a scenario that someone has written, and how its answers are put.

/** Listed numbers that are no further apart than this are taken to stand for all between them. */
const MOST_BETWEEN = 40;

function axisOf({ checked }: LoadedScenario, { name, values }: SweepAxis, points: number): Axis {
  const part = checked.parameters.get(name) ?? settable(checked.rules, name);
  const owner = name.includes('.') && !name.startsWith('everyone.') ? `${capitalised(name.split('.')[0]!)}'s ` : '';
  const label = owner + (part ? (part.entry.title ?? nounOf(part.entry)) : spaced(name));
  const own = Number(checked.parameters.get(name)?.entry.default?.text);
  const spaces = spread(values, points);
  const usual = values.includes(own) ? own : spaces[(spaces.length - 1) >> 1]!;
  const first = spaces.includes(usual) || spaces.length !== 3 ? spaces : spaces.with(1, usual);
  const isRising = values.every((value, at) => Number.isInteger(value) && (at === 0 || +value > +values[at - 1]!));
  const length = Number(values.at(-1)) - Number(values[0]) + 1;
  const isDense = isRising && length <= MOST_BETWEEN && part?.kind !== 'condition' && !(part as Variable)?.among;
  const all: readonly PlainValue[] = isDense ? Array.from({ length }, (_, step) => Number(values[0]) + step) : values;
  return { name, label, values: all, first, usual };
}

/** Such as `where Ana is not dead`. */
function givenWords({ checked }: LoadedScenario, measure: string): string | undefined {
  const test = checked.document.measures.get(measure)?.given?.syntax;
  const cast = checked.cast.map(({ name }) => name);
  const locals = cast.map((name) => ({ kind: 'role', entry: { name } }) as const);
  const speaker = new Speaker(checked.rules.document, { path: [], locals });
  const words = test && textOf(speaker.sentence(clause(speaker, test)));
  return (
    words &&
    `where ${cast.reduce((text, name) => text.replaceAll(`the ${spaced(name)}`, capitalised(spaced(name))), words)}`
  );
}

export function studyOf(subject: Subject, scenario: LoadedScenario): Study {
  const { origin, title, checked } = scenario;
  const measures = checked.measures.map(({ name }) => name);
  const { points } = subject.effort;
  return {
    name: subject.project.outline(origin.file).scenarios.length > 1 ? title : pathOf(origin.file),
    kind: 'scenario',
    title,
    where: '',
    scenario,
    axes: acrossOf(scenario).map((axis) => axisOf(scenario, axis, points)),
    points,
    weight: 1,
    // Whoever wrote it put first what matters most.
    told: (contrast) => ({
      ...contrast,
      scope: contrast.scope && (givenWords(scenario, contrast.measure) ?? contrast.scope),
      size: contrast.size / (1 + 2 * Math.sqrt(Math.max(0, measures.indexOf(contrast.measure)))),
    }),
    evidence: (details) => subject.evidence('compare', scenario, details),
  };
}

/** A finding for each target that either side misses somewhere, and the names of those that both meet. */
export function targetsAt(study: Study, points: readonly Point[]): { missed: ReviewFinding[]; met: string[] } {
  const judged = points.flatMap((point) => {
    const before = judgeTargets(point.scenario, point.before);
    return judgeTargets(point.scenario, point.after).map((is, index) => ({ point, is, was: before[index]! }));
  });
  const [missed, met]: [ReviewFinding[], string[]] = [[], []];
  for (const { entry } of points.length > 0 ? study.scenario.checked.targets : []) {
    const own = judged.filter(({ is }) => is.name === entry.name);
    const misses = own.filter(({ is }) => !is.meets);
    const name = `“${entry.title ?? spaced(entry.name)}” in “${study.title}”`;
    const shown = misses.find(({ was }) => was.meets) ?? misses[0] ?? own.find(({ was }) => !was.meets);
    if (!shown) {
      met.push(name);
      continue;
    }
    const { point, is, was } = shown;
    const places = misses.length < own.length ? placesOf(misses.map((miss) => miss.point)) : '';
    const how = is.meets ? 'met' : `missed${places || (own.length > 1 ? ' throughout' : '')}`;
    const doubt = is.isClose ? ', which is within the error of sampling' : '';
    const game = was.meets ? 'meets it' : is.meets ? 'misses it' : 'misses it too';
    const figures = `${point.where ? `${capitalised(point.where)}, ` : 'Here '}${is.figures}${doubt}`;
    missed.push({
      kind: 'target',
      text: `${name} (\`${textAt(entry.is.at).trim()}\`) is ${how}. ${figures}; the game ${game}.`,
      ...(is.meets !== was.meets && {
        brief: `It ${is.meets ? 'meets' : 'misses'} the target ${name}${places}, which the game ${was.meets ? 'meets' : 'misses'}.`,
      }),
      evidence: study.evidence({ set: point.set, ...samplingOf(point.after) }),
    });
  }
  return { missed, met };
}

/** Such as ` at level 1, 2 and 3`. */
function placesOf(points: readonly Point[]): string {
  const axes = [...new Set(points.flatMap(({ axis }) => axis ?? []))].map(({ name, label, values }) => {
    const some = values.filter((value) => points.some(({ set }) => set[name] === value));
    return ` at ${label} ${listOf(someOf(some.map(String)), 'and')}`;
  });
  return axes.join(', and');
}

/** Of examples that fail, which are the house rules' own or else the game's. */
export function examplesText(titles: readonly string[], areOwn: boolean): string {
  const named = [
    ...titles.slice(0, 2).map((title) => `“${title}”`),
    ...(titles.length > 2 ? [`${titles.length - 2} more`] : []),
  ];
  const s = titles.length > 1 ? '' : 's';
  return `${areOwn ? `Of its own tests, ${titles.length} fail${s}` : `Of the game's examples, ${titles.length} come${s} out differently`}: ${listOf(named, 'and')}.`;
}
