import {
  attempt,
  type Control,
  controls,
  type Description,
  type Diagnostic,
  describe,
  type LoadedScenario,
  PoulticeError,
  type ShippedFile,
  type Source,
} from '../../../../src/index.ts';
import type { Question } from '../../storage/workspace.ts';
import { ifSound } from '../answer.ts';
import { layersOf, parsed, projectOf, scenarioOf, shippedFiles } from '../library.ts';
import { mentionsOf, shippedGameOf } from './mentions.ts';

export type FileRole = 'house rule' | 'ruleset' | 'scenario' | 'tests';

/** All that the page knows about the open files, beyond their text. */
export interface Outline {
  /** The files that this describes. */
  readonly checked: readonly Source[];
  readonly diagnostics: readonly Diagnostic[];
  readonly roles: ReadonlyMap<string, FileRole>;
  readonly scenarios: readonly { readonly path: string; readonly index: number; readonly title: string }[];
  /** The scenario's file reads well, but does not hold it. */
  readonly scenarioIsGone: boolean;
  /** The house rules that are in play whatever their switches say, each with the file that names it. */
  readonly neededBy: ReadonlyMap<string, string>;
  readonly shippedInUse: readonly ShippedFile[];
  /** What the files name under `rules` and `extends`. */
  readonly named: readonly string[];
  /** The rest need rules that can be found and, for `controls`, that have no error. */
  readonly game?: string;
  readonly title?: string;
  readonly controls?: readonly Control[];
  readonly targets?: LoadedScenario['targets'];
  /** Of the rules in play alone. */
  readonly description?: Description;
}

const MOST_DIAGNOSTICS = 500;

export const roleOf = (source: Source): FileRole | undefined =>
  parsed(source).kind ?? (/^extends *:/m.test(source.text) ? 'house rule' : undefined);

export function outline(question: Question): Outline {
  const { files } = question;
  const project = projectOf(files);
  const roles = new Map(files.flatMap((file) => (roleOf(file) ? [[file.path, roleOf(file)!] as const] : [])));
  const layers = layersOf(question);
  const inPlay = new Set(layers.map(({ path }) => path));
  const scenarios = files.flatMap((file) =>
    parsed(file).scenarios.map(({ title }, index) => ({ path: file.path, index, title })),
  );
  const current = scenarios.find(({ path, index }) => path === question.scenario && index === question.scenarioIndex);
  const made = attempt(() => playable(question));
  const failed = made instanceof PoulticeError;
  const { diagnostics } = project.check(project.files, { with: question.houseRules });
  const sound = !diagnostics.some(({ severity }) => severity === 'error');
  return {
    checked: files,
    // If the files are sound, it is a "What if" value that is not, and its control must stay to be put right.
    diagnostics: [
      ...(failed && sound ? made.diagnostics.filter(({ severity }) => severity === 'error') : []),
      ...diagnostics,
    ].slice(0, MOST_DIAGNOSTICS),
    ...(failed ? ifSound(() => playable({ ...question, set: [] })) : made),
    roles,
    scenarios,
    scenarioIsGone: !current && roles.has(question.scenario),
    neededBy: new Map(
      files
        .filter(({ path }) => inPlay.has(path) || path === question.scenario)
        .flatMap((file) =>
          files.flatMap((other) => (mentionsOf(other, file).length > 0 ? [[other.path, file.path]] : [])),
        ),
    ),
    shippedInUse: shippedFiles().filter(({ path }) => inPlay.has(path)),
    named: files.flatMap((file) => parsed(file).mentions.map(({ name }) => name)),
    game: shippedGameOf(layers[0]) ?? layers[0]?.name,
    title:
      current && layers.length > 0 ? `${current.title} (${layers.map(({ name }) => name).join(' + ')})` : undefined,
  };
}

function playable(question: Question): Pick<Outline, 'controls' | 'description' | 'targets'> {
  const scenario = scenarioOf(question);
  return { controls: controlsOf(scenario), description: describe([scenario]), targets: scenario.targets };
}

/** Those that the scenario itself gives a value come first, being what it is about. */
function controlsOf(scenario: LoadedScenario): Control[] {
  const given = new Set(scenario.given);
  return controls(scenario).sort((one, other) => Number(given.has(other.key)) - Number(given.has(one.key)));
}
