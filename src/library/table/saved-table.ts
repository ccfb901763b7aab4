import { memoised } from '../../../grammar/maps.ts';
import type { Source } from '../../../grammar/source.ts';
import { memoryHost } from '../../language/load/files/host.ts';
import { Loader } from '../../language/load/files/loader.ts';
import { failure, typed } from '../error.ts';
import { Compilation } from '../project/compilation.ts';
import { type LoadedScenario, originsIn, scenarioFrom } from '../project/loaded.ts';
import type { FileInput, SavedTable, SavedTableVersion1 } from '../types.ts';
import { areFaces, isEdition, isSavedStep, savedStep } from './saved-steps.ts';

const textsByPath = (files: readonly Source[]): Map<string, string> =>
  new Map(files.map(({ path, text }) => [path, text]));

/** All that has happened at a table, and the seed of the dice to come. */
export type History = Pick<SavedTable, 'seed' | 'afterPlay' | 'opening' | 'steps'>;

type AnySave = SavedTable | SavedTableVersion1;

const FORMAT = 'poultice-table';
const VERSION = 2;
const SHIPPED_FOLDER = 'rulesets/';

export const pathOf = (file: FileInput): string => (typeof file === 'string' ? file : file.path);

/** Loads it afresh to see what that reads, since its project may hold files that are none of the table's business. */
const filesOf = memoised((scenario: LoadedScenario): ReadonlyMap<string, string> => {
  const { compilation, file, number, document, changes } = scenario.origin;
  // The rules that the scenario names are read even where only their base game is played.
  const named = compilation.loader.rulesFor(document).document?.layers ?? [];
  const layers = [...named, ...scenario.checked.rules.document.layers];
  const sources = layers.flatMap(({ extents }) => extents.map(({ source }) => source));
  const loader = new Loader(compilation.host);
  for (const source of sources) if (!source.path.startsWith(SHIPPED_FOLDER)) loader.open(source);
  loader.rulesFor(loader.open(file).file!.scenarios[number - 1]!, changes.with);
  return textsByPath([...loader.paths().map((path) => compilation.host.read(path)), document.at.source, ...sources]);
});

export function savedTable(scenario: LoadedScenario, { steps, ...history }: History): SavedTable {
  const { file, number, changes } = scenario.origin;
  return {
    format: FORMAT,
    version: VERSION,
    ...(changes.edition && { edition: changes.edition }),
    files: [...filesOf(scenario)].map(([path, text]) => ({ path, text })),
    file: pathOf(file),
    scenario: number,
    original: changes.original === true,
    with: changes.with.map(pathOf),
    set: [...changes.set],
    ...history,
    steps: steps.map(savedStep),
  };
}

const isText = (value: unknown): boolean => typeof value === 'string';
const isYesOrNo = (value: unknown): boolean => typeof value === 'boolean';
const areTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);

type Fields<Save> = Record<Exclude<keyof Save, 'format' | 'version'>, (value: unknown) => boolean>;

const COMMON_FIELDS: Fields<AnySave> = {
  seed: isText,
  files: (files) => Array.isArray(files) && files.every((file?: Partial<Source>) => areTexts([file?.path, file?.text])),
  file: isText,
  scenario: Number.isInteger,
  original: isYesOrNo,
  with: areTexts,
  set: areTexts,
  afterPlay: isYesOrNo,
};

const FIELDS = new Map<unknown, Fields<SavedTable> | Fields<SavedTableVersion1>>([
  [1, { ...COMMON_FIELDS, lines: areTexts }],
  [
    2,
    {
      ...COMMON_FIELDS,
      edition: isEdition,
      opening: areFaces,
      steps: (steps) => Array.isArray(steps) && steps.every(isSavedStep),
    },
  ],
]);

function refuse(message: string, hint?: string): never {
  throw failure('bad-saved-table', typed('saved table', ''), message, hint);
}

const refuseDamaged = (field: string): never => refuse(`This saved table is damaged: "${field}" is missing or wrong.`);

function parsed(json: string): unknown {
  try {
    // Trimming takes off the byte-order mark that some editors add.
    return JSON.parse(json.trim());
  } catch {
    return refuse('This is not JSON, or it has been cut short.');
  }
}

function validated(data: unknown): AnySave {
  const fields: Record<string, unknown> = Object(data);
  if (fields.format !== FORMAT) refuse('This is not a saved table.');
  if (!Number.isInteger(fields.version)) refuseDamaged('version');
  const wanted = FIELDS.get(fields.version);
  if (!wanted) {
    refuse(
      `This table was saved in version ${fields.version} of the format.`,
      'Open it with a later release of Poultice.',
    );
  }
  const damaged = Object.entries(wanted).find(([name, fits]) => !fits(fields[name]));
  return damaged ? refuseDamaged(damaged[0]) : (data as AnySave);
}

/** Reads only the files that were saved with it. */
function scenarioOf(saved: AnySave): LoadedScenario {
  const edition = saved.version === 1 ? 1 : saved.edition;
  const shipped = saved.files
    .filter(({ path }) => path.startsWith(SHIPPED_FOLDER))
    .map(({ path, text }) => [path.slice(SHIPPED_FOLDER.length), text] as const);
  const compilation = new Compilation(memoryHost(textsByPath(saved.files), new Map(shipped), edition));
  // One file may name another by its ruleset's name, which finds only those that are open.
  for (const { path } of saved.files) if (!path.startsWith(SHIPPED_FOLDER)) compilation.loader.open(path);
  const changes = { original: saved.original, with: saved.with, set: saved.set, edition };
  return scenarioFrom(originsIn(compilation, saved.file, changes, saved.scenario)[0]!, {});
}

export function loadSaved(input: AnySave | string): { scenario: LoadedScenario; saved: AnySave } {
  const saved = validated(typeof input === 'string' ? parsed(input) : input);
  return { scenario: scenarioOf(saved), saved };
}
