import { run } from '../../engines/run/run.ts';
import { shippedName } from '../../language/load/files/files.ts';
import { lower } from '../../language/lower/lower.ts';
import type { BestReport } from '../../report/best/best.ts';
import type { ReviewFinding } from '../../report/review/review-data.ts';
import { bestAsync, briefBest } from '../best.ts';
import { attempt, failure, isError, PoulticeError } from '../error.ts';
import type { LoadedScenario } from '../project/loaded.ts';
import type { FileInput } from '../types.ts';
import { bestWords } from './best-words.ts';
import { orError, troubleWith } from './study.ts';
import { SEED, type Subject } from './subject.ts';
import { examplesText } from './written.ts';

// The scenarios that people have written: the game's standard ones, those with a goal, and its examples.

const WANTED = { standard: /^(across|extends):/m, examples: /^\s*expect\s/m };
/** A shipped file with no such line is all for house rules, and need not be parsed. */
const UNDER_THE_GAME = /^(extends:|rules:[^/\n]*$)/m;

/** Each scenario of the game's own files and of those given, under the house rules, or why it does not load so. */
export function* scenariosFor(
  subject: Subject,
  wanted: keyof typeof WANTED,
): Iterable<{ title: string; isOwn: boolean; loaded: LoadedScenario | PoulticeError }> {
  const { project, game, files, rules, isShipped } = subject;
  const { host } = project;
  const isWanted = (text: string): boolean => WANTED[wanted].test(text) && UNDER_THE_GAME.test(text);
  const shipped = (isShipped ? host.shippedFiles() : [])
    .filter((path) => path.startsWith(`${game.name}/scenarios/`))
    .filter((path) => isWanted(host.read(`${host.shippedFolder}/${path}`).text))
    .map(shippedName);
  const all: FileInput[] = [...files, ...(isShipped ? [] : [game.source.path]), ...shipped];
  const read = new Set<string>();
  for (const file of all) {
    const outline = attempt(() => project.outline(file));
    if (outline instanceof PoulticeError || read.has(outline.source.path)) continue;
    read.add(outline.source.path);
    const isOwn = files.includes(file) && outline.source.path !== game.source.path;
    // The game's files also hold scenarios for other house rules.
    const isSought = ({ rules: named, isTest }: (typeof outline.scenarios)[number]): boolean =>
      isTest === (wanted === 'examples') && (isOwn || named.length <= 1);
    const atOnce = outline.scenarios.every(isSought) && attempt(() => project.loadScenarios(file, { with: rules }));
    for (const [index, scenario] of outline.scenarios.entries()) {
      if (!isSought(scenario)) continue;
      const loaded = Array.isArray(atOnce)
        ? atOnce[index]!
        : attempt(() => project.loadScenario(file, { scenario: index + 1, with: rules }));
      const plain =
        loaded instanceof PoulticeError && attempt(() => project.loadScenario(file, { scenario: index + 1 }));
      const isForOthers =
        loaded instanceof PoulticeError
          ? !isOwn && (!plain || plain instanceof PoulticeError || plain.rules.layers.length > 1)
          : loaded.rules.layers.length !== subject.after.document.layers.length;
      if (!isForOthers) yield { title: scenario.title, isOwn, loaded };
    }
  }
}

/** What the best way to play a scenario does that it did not. */
export async function bestPlayIn(subject: Subject, scenario: LoadedScenario): Promise<ReviewFinding[]> {
  const { signal, effort } = subject;
  const bestOf = (side: LoadedScenario): Promise<BestReport | undefined> =>
    subject.keptFor(side, 'best', () =>
      effort.bestSteps ? briefBest(side, effort.bestSteps, signal) : bestAsync(side, { signal }),
    );
  const reports = await orError(async () => {
    const after = await bestOf(scenario);
    const before = after && (await bestOf(scenario.vary({ original: true })));
    if (before) return [before, after] as const;
    const why = 'It takes long to find, so only a thorough review looks for it.';
    throw failure('too-large-for-exact', scenario.checked.document.at, why);
  });
  if (reports instanceof PoulticeError) return [troubleWith(`The best play of “${scenario.title}”`, reports)];
  const words = bestWords(subject.after, ...reports);
  return words ? [{ kind: 'best-play', ...words, evidence: subject.evidence('best', scenario) }] : [];
}

function passes({ checked }: LoadedScenario): boolean {
  const { program, problems } = lower(checked, { untidied: true });
  return program !== undefined && !problems.some(isError) && !run(program, { seed: SEED }).problem;
}

/** The game's examples that pass under the game alone and fail under the house rules, and their own that fail. */
export async function* examplesIn(subject: Subject): AsyncGenerator<{ played: number; findings: ReviewFinding[] }> {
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
    const text = examplesText(
      some.map(({ title }) => title),
      own,
    );
    const first = some.find(({ scenario }) => scenario)?.scenario;
    return [{ kind: 'example', text, ...(first && { evidence: subject.evidence('test', first) }) }];
  });
  yield { played, findings };
}
