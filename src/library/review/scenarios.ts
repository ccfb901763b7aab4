import { listOf, spaced } from '../../../grammar/phrases.ts';
import { shippedName } from '../../language/load/files/files.ts';
import { bestChange } from '../../report/best/best-headline.ts';
import type { ReviewFinding } from '../../report/review/review-data.ts';
import { bestAsync } from '../best.ts';
import { attempt, failure, PoulticeError } from '../error.ts';
import type { LoadedScenario } from '../loaded.ts';
import { someOf } from '../reasons/words.ts';
import { pathOf } from '../table/saved-table.ts';
import { acrossOf } from '../targets/across.ts';
import { judgeTargets } from '../targets/judge.ts';
import { playTest } from '../test.ts';
import type { FileInput } from '../types.ts';
import { orError, type Point, type Study, troubleWith } from './study.ts';
import { SEED, type Subject } from './subject.ts';
import { samplingOf } from './told.ts';

// The scenarios that people have written: the game's standard ones, those with a goal, and its examples.

/** Of the work that `best` allows itself. */
const QUICK_SHARE = 0.15;

const WANTED = { standard: /^(across|extends):/m, examples: /^\s*expect\s/m };

/** Each scenario of the game's own files and of those given, under the house rules, or why it does not load so. */
export function* scenariosFor(
  subject: Subject,
  wanted: keyof typeof WANTED,
): Iterable<{ title: string; isOwn: boolean; loaded: LoadedScenario | PoulticeError }> {
  const { project, game, files, rules, isShipped } = subject;
  const { host } = project;
  const shipped = (isShipped ? host.shippedFiles() : [])
    .filter((path) => path.startsWith(`${game.name}/scenarios/`))
    .filter((path) => WANTED[wanted].test(host.read(`${host.shippedFolder}/${path}`).text))
    .map(shippedName);
  const all: FileInput[] = [...files, ...(isShipped ? [] : [game.source.path]), ...shipped];
  const read = new Set<string>();
  for (const file of all) {
    const outline = attempt(() => project.outline(file));
    if (outline instanceof PoulticeError || read.has(outline.source.path)) continue;
    read.add(outline.source.path);
    const isOwn = files.includes(file) && outline.source.path !== game.source.path;
    for (const [index, { title, rules: named, isTest }] of outline.scenarios.entries()) {
      // The game's files also hold scenarios for other house rules.
      if (isTest !== (wanted === 'examples') || (!isOwn && named.length > 1)) continue;
      const loaded = attempt(() => project.loadScenario(file, { scenario: index + 1, with: rules }));
      const isForOthers =
        !(loaded instanceof PoulticeError) && loaded.rules.layers.length !== subject.after.document.layers.length;
      if (!isForOthers) yield { title, isOwn, loaded };
    }
  }
}

export function studyOf(subject: Subject, scenario: LoadedScenario): Study {
  const { origin, title, checked } = scenario;
  const measures = checked.measures.map(({ name }) => name);
  const labelOf = (name: string): string =>
    checked.parameters.get(name)?.entry.title ??
    (name.startsWith('at_') ? `\`${name}\`` : spaced(name.replace(/^everyone\./, '').replace('.', "'s ")));
  return {
    name: subject.project.outline(origin.file).scenarios.length > 1 ? title : pathOf(origin.file),
    kind: 'scenario',
    title,
    where: '',
    scenario,
    axes: acrossOf(scenario).map(({ name, values }) => ({ name, values, label: labelOf(name) })),
    points: subject.effort.points,
    weight: 1,
    // Whoever wrote it put first what matters most.
    told: (contrast) => ({
      ...contrast,
      size: contrast.size / (1 + 3 * Math.sqrt(Math.max(0, measures.indexOf(contrast.measure)))),
    }),
    evidence: (details) => subject.evidence('compare', scenario, details),
  };
}

/** One finding for each target that is missed somewhere, and the names of those that are met. */
export function targetsAt(study: Study, points: readonly Point[]): { missed: ReviewFinding[]; met: string[] } {
  const judged = points.flatMap((point) => {
    const before = judgeTargets(point.scenario, point.before);
    return judgeTargets(point.scenario, point.after).map((verdict, index) => ({ point, verdict, was: before[index]! }));
  });
  const [missed, met]: [ReviewFinding[], string[]] = [[], []];
  for (const { entry } of points.length > 0 ? study.scenario.checked.targets : []) {
    const misses = judged.filter(({ verdict }) => verdict.name === entry.name && !verdict.meets);
    const name = `\`${entry.name}\` in “${study.title}”`;
    const worst = misses.find(({ was }) => was.meets) ?? misses[0];
    if (!worst) {
      met.push(name);
      continue;
    }
    const { point, verdict, was } = worst;
    const places = listOf(someOf(misses.flatMap((miss) => miss.point.where.replace(/^at /, '') || [])), 'and');
    const doubt = verdict.isClose ? ', which is within the error of sampling' : '';
    const text = `${name} is missed${places && ` at ${places}`}: ${verdict.figures}${misses.length > 1 ? ` ${point.where}` : ''}${doubt}. The game ${was.meets ? 'meets it' : 'misses it too'}.`;
    missed.push({ kind: 'target', text, evidence: study.evidence({ set: point.set, ...samplingOf(point.after) }) });
  }
  return { missed, met };
}

/** What the best way to play a scenario does that it did not. */
export async function bestPlayIn(subject: Subject, scenario: LoadedScenario): Promise<ReviewFinding[]> {
  const { signal, thorough } = subject;
  const onProgress = (share: number): void => {
    if (thorough || share < QUICK_SHARE || share === 1) return;
    throw failure(
      'too-large-for-exact',
      scenario.checked.document.at,
      'It takes long to find, so only a thorough review looks for it.',
    );
  };
  const reports = await orError(async () => {
    const original = scenario.vary({ original: true });
    const before = await subject.keptFor(original, 'best', () => bestAsync(original, { signal, onProgress }));
    return bestChange(await bestAsync(scenario, { signal, onProgress }), before);
  });
  if (reports instanceof PoulticeError) return [troubleWith(`The best play of “${scenario.title}”`, reports)];
  const { headline } = reports;
  const options = reports.options
    .split(/(?<=\.) /)
    .filter((sentence) => !sentence.includes(' still does '))
    .join(' ');
  if (!options && /^The best( found)? is (the same|too near)[^.]*(\.\d[^.]*)*\.$/.test(headline)) return [];
  const evidence = subject.evidence('best', scenario);
  return [{ kind: 'best-play', text: `“${scenario.title}”: ${headline} ${options}`.trim(), evidence }];
}

/** The game's examples that pass under the game alone and fail under the house rules, and their own that fail. */
export async function* examplesIn(subject: Subject): AsyncGenerator<{ played: number; findings: ReviewFinding[] }> {
  const passes = ({ checked }: LoadedScenario): boolean => playTest(checked, SEED).passed;
  const failed: { title: string; isOwn: boolean; scenario?: LoadedScenario }[] = [];
  let played = 0;
  for (const { title, isOwn, loaded } of scenariosFor(subject, 'examples')) {
    if (loaded instanceof PoulticeError) failed.push({ title, isOwn });
    else if (isOwn || subject.canReach(loaded)) {
      played++;
      const didPass = (original: LoadedScenario): Promise<boolean> =>
        subject.keptFor(original, 'test', async () => passes(original));
      if (!passes(loaded) && (isOwn || (await orError(() => didPass(loaded.vary({ original: true })))) === true))
        failed.push({ title, isOwn, scenario: loaded });
      yield { played, findings: [] };
    }
  }
  const findings = [true, false].flatMap((own): ReviewFinding[] => {
    const some = failed.filter(({ isOwn }) => isOwn === own);
    if (some.length === 0) return [];
    const titles = some.slice(0, 2).map(({ title }) => `“${title}”`);
    const named = listOf([...titles, ...(some.length > 2 ? [`${some.length - 2} more`] : [])], 'and');
    const verb = own ? 'fail' : 'come';
    const text = `${some.length} of ${own ? 'its own tests' : "the game's examples"} ${verb}${some.length > 1 ? '' : 's'}${own ? '' : ' out differently'}: ${named}.`;
    const first = some.find(({ scenario }) => scenario)?.scenario;
    return [{ kind: 'example', text, ...(first && { evidence: subject.evidence('test', first) }) }];
  });
  yield { played, findings };
}
