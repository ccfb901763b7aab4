import { memoised } from '../../../grammar/maps.ts';
import { nearestName } from '../../../grammar/nearest-name.ts';
import type { Problem, Source } from '../../../grammar/source.ts';
import type { PlainValue } from '../../engines/run/play.ts';
import { checkBareExpression, checkScenario } from '../../language/check/check-scenario.ts';
import { characterPart } from '../../language/check/expressions/members.ts';
import type { Rules, Scenario, Variable } from '../../language/check/model/rules.ts';
import type { RulesDocument, ScenarioDocument } from '../../language/load/documents.ts';
import { shippedName } from '../../language/load/files/files.ts';
import { type RulesetFile, readSource } from '../../language/load/read-source.ts';
import { readExpression } from '../../language/load/typed-text.ts';
import type { Diagnostic, Setup } from '../../report/results.ts';
import { diagnosticsOf, failure, orThrow } from '../error.ts';
import type { FileInput, Variation } from '../types.ts';
import { type Changes, type Compilation, overriddenName } from './compilation.ts';
import { setupOf } from './setup.ts';

/** A base game or a house rule. */
export interface RulesLayer {
  readonly name: string;
  readonly title: string;
  readonly path: string;
}

export const layersOf = (document: RulesDocument | undefined): RulesLayer[] =>
  (document?.layers ?? []).map(({ name, title = name, source }) => ({ name, title, path: source.path }));

/** A base game and its house rules, merged and free of errors. */
export class LoadedRules {
  readonly warnings: readonly Diagnostic[];

  constructor(
    readonly checked: Rules,
    problems: readonly Problem[] = [],
  ) {
    this.warnings = diagnosticsOf(problems);
  }

  /** The base game, then each house rule. */
  get layers(): RulesLayer[] {
    return layersOf(this.checked.document);
  }
}

/** How a scenario was loaded, and so how to load it again. */
export interface Origin {
  readonly compilation: Compilation;
  readonly file: FileInput;
  /** Its number in the file, from 1. */
  readonly number: number;
  readonly document: ScenarioDocument;
  readonly changes: Changes;
}

/** A value as the language writes it. A number given for a duration is seconds. */
export function literal(value: PlainValue, isDuration: boolean): string {
  return isDuration && typeof value === 'number' ? `${value} seconds` : String(value);
}

/** A scenario under its rules, free of errors. */
export class LoadedScenario {
  readonly warnings: readonly Diagnostic[];
  private readonly loadedFrom: Origin | undefined;

  constructor(
    readonly checked: Scenario,
    problems: readonly Problem[],
    origin?: Origin,
  ) {
    this.warnings = diagnosticsOf(problems);
    this.loadedFrom = origin;
  }

  get title(): string {
    return this.checked.document.title;
  }

  /** The rules and values that it is played under. */
  get setup(): Setup | undefined {
    return setupOf(this);
  }

  /** Each may be given to `sweep` by its name. */
  get targets(): { name: string; title?: string }[] {
    return this.checked.targets.map(({ entry: { name, title } }) => ({ name, title }));
  }

  get about(): string | undefined {
    return this.checked.document.about;
  }

  /** Whether it says what `best` is to aim for. */
  get hasGoal(): boolean {
    return this.checked.document.goal !== undefined;
  }

  /** The measures that it asks for itself. */
  get measures(): { name: string; title?: string }[] {
    return [...this.checked.document.measures.values()].map(({ name, title }) => ({ name, title }));
  }

  /** What its own text gives a value, by the names that `set` takes. */
  get given(): string[] {
    const { settings, situation, characters, party = [] } = this.checked.document;
    return [
      ...[...settings, ...situation].map(({ name }) => name.text),
      ...characters.flatMap((character) => character.givens.map(({ name }) => `${character.name.text}.${name.text}`)),
      ...party.map(({ name }) => `party.${name.text}`),
    ];
  }

  get rules(): LoadedRules {
    return new LoadedRules(this.checked.rules);
  }

  get origin(): Origin {
    if (this.loadedFrom) return this.loadedFrom;
    const message = 'A dice expression has no rules, settings or characters to change.';
    throw failure('not-a-scenario', this.checked.document.at, message, 'Give a scenario instead.');
  }

  /** The same scenario with more house rules or other values. This one stays as it is. */
  vary(variation: Variation): LoadedScenario {
    const { goal, ...unmeasured } = this.origin.document;
    const document = variation.measures ? { ...unmeasured, measures: new Map() } : this.origin.document;
    return scenarioFrom({ ...this.origin, document }, variation);
  }
}

/** All that a scenario's own text says, less some fields. */
export function keyOfPlay({ checked }: LoadedScenario, ...ignored: string[]): string {
  const passedOver = new Set(['at', 'changedAt', 'syntax', 'written', ...ignored]);
  return JSON.stringify(checked.document, (key, value) =>
    passedOver.has(key) ? undefined : value instanceof Map ? [...value] : value,
  );
}

/** The stat, pool, setting or the like that a name in `set` stands for under some rules. */
export function settable(rules: Rules | undefined, key: string): Variable | ReturnType<typeof characterPart> {
  const [name, member] = key.split('.').map((part) => part.trim()) as [string, string?];
  if (!rules) return undefined;
  if (member === undefined) return rules.settings.get(name) ?? rules.situation.get(name);
  return characterPart(rules, member);
}

const parametersOf = memoised((document: ScenarioDocument) =>
  memoised((rules: Rules) => checkScenario(document, rules).scenario?.parameters),
);

/** Some changes with more on top. Dropping the house rules also drops the values that only they know. */
export function varied(
  { compilation, document, changes }: Pick<Origin, 'compilation' | 'document' | 'changes'>,
  { original, with: more = [], set = {} }: Variation,
): Changes {
  const stacked = { ...changes, ...(original && { original }), with: [...(original ? [] : changes.with), ...more] };
  const { rules } = compilation.rulesFor(document, stacked);
  const subjectOf = (key: string): ReturnType<typeof settable> =>
    document.parameters.has(key) ? rules && parametersOf(document)(rules)?.get(key) : settable(rules, key);
  const kept = changes.set.filter((text) => !original || subjectOf(overriddenName(text)));
  const added = Object.entries(set).map(([key, value]) => {
    const subject = subjectOf(key);
    return `${key}=${literal(value, subject !== undefined && 'type' in subject && subject.type.kind === 'duration')}`;
  });
  return { ...stacked, set: [...kept, ...added] };
}

export function scenarioFrom(origin: Origin, variation: Variation): LoadedScenario {
  const changes = varied(origin, variation);
  const { scenario, problems } = origin.compilation.scenario(origin.document, changes);
  const all = [...readSource(origin.document.at.source).problems, ...problems];
  return new LoadedScenario(orThrow(scenario, all), all, { ...origin, changes });
}

function menu(documents: readonly ScenarioDocument[]): string {
  const shown = documents.slice(0, 10).map(({ title }, index) => `${index + 1} "${title}"`);
  return `Choose one by its title or its number: ${shown.join(', ')}${documents.length > shown.length ? ', …' : '.'}`;
}

function indexOf(wanted: string | number, documents: readonly ScenarioDocument[], source: Source): number {
  const titles = documents.map(({ title }) => title);
  const titled = typeof wanted === 'string' ? titles.indexOf(wanted) : -1;
  const index = titled >= 0 ? titled : Number(wanted) - 1;
  if (documents[index]) return index;
  const nearest = nearestName(String(wanted), titles);
  const hint = nearest ? `Did you mean "${nearest}"?` : menu(documents);
  throw failure('no-scenario', { source, start: 0, end: 0 }, `This file has no scenario "${wanted}".`, hint);
}

function whatToPlay({ host }: Compilation, ruleset: RulesetFile | undefined): string {
  const game = ruleset?.extends[0]?.text ?? ruleset?.name;
  const stories = host
    .shippedFiles()
    .filter((path) => path.startsWith(`${game}/scenarios/`) && !path.includes('/test'));
  const shipped = stories.length > 0 ? ` These ship with the game: ${stories.map(shippedName).join(', ')}.` : '';
  const houseRule = ruleset?.extends.length ? ' Play one with this house rule by adding `--with` and its name.' : '';
  return `A scenario begins with \`scenario:\`, and says who does what.${shipped}${houseRule}`;
}

/** The chosen scenario, or else all in the file, of which there is at least one. */
export function originsIn(
  compilation: Compilation,
  input: FileInput,
  changes: Changes,
  wanted?: string | number,
): Origin[] {
  const opened = compilation.loader.open(input);
  const { source, scenarios, rulesets } = opened.file ?? orThrow<never>(undefined, opened.problems);
  if (scenarios.length === 0) {
    orThrow(source, opened.problems);
    const hint = whatToPlay(compilation, rulesets.at(-1));
    const message =
      rulesets.length > 0 ? 'This file holds rules, and no scenario to play.' : 'This file holds no scenario.';
    throw failure('no-scenario', rulesets[0]?.at ?? { source, start: 0, end: 0 }, message, hint);
  }
  const indices = wanted === undefined ? [...scenarios.keys()] : [indexOf(wanted, scenarios, source)];
  return indices.map((index) => ({
    compilation,
    file: input,
    number: index + 1,
    document: scenarios[index]!,
    changes,
  }));
}

export function onlyScenario(scenarios: readonly LoadedScenario[]): LoadedScenario {
  if (scenarios.length === 1) return scenarios[0]!;
  const documents = scenarios.map(({ checked }) => checked.document);
  throw failure(
    'several-scenarios',
    documents[1]!.at,
    `This file holds ${documents.length} scenarios.`,
    menu(documents),
  );
}

/** A dice expression, as a scenario with one measure named `value`. */
export function loadExpression(text: string): LoadedScenario {
  const read = readExpression(text);
  const { scenario, problems } = checkBareExpression(orThrow(read.written, read.problems));
  return new LoadedScenario(orThrow(scenario, problems), [...read.problems, ...problems]);
}
