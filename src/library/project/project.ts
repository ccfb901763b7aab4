import type { Source } from '../../../grammar/source.ts';
import { type Host, overlaid } from '../../language/load/files/host.ts';
import { Loader } from '../../language/load/files/loader.ts';
import { readSource } from '../../language/load/read-source.ts';
import type { CheckResult, TestResult } from '../../report/results.ts';
import { attempt, orThrow } from '../error.ts';
import { columnsFrom } from '../odds/columns.ts';
import { DEFAULT_SEED, tallied, testIn } from '../test.ts';
import type { FileInput, LoadOptions, OddsOptions, ShippedFile, TestOptions } from '../types.ts';
import { catalogue, type FileOutline, outlineOf } from './catalogue.ts';
import { checkIn } from './check.ts';
import { Compilation, NO_CHANGES } from './compilation.ts';
import { LoadedRules, LoadedScenario, layersOf, onlyScenario, originsIn, type RulesLayer } from './loaded.ts';

export interface ProjectOptions extends Omit<LoadOptions, 'files'> {
  /** Sentences call a value in `set` a "What if" value, and not `--set`. */
  readonly whatIf?: boolean;
}

/**
 * Files that can be edited, over those of a host. They may name each other by path or by ruleset. Only a text that has
 * changed is parsed again, and only rules that hold one are checked again. What is loaded stays as it was loaded.
 */
export class Project {
  readonly #beneath: Host;
  #files = new Map<string, Source>();
  #shipped?: readonly ShippedFile[];

  constructor(host: Host, files: readonly Source[] = []) {
    const known = new Map<string, Source>();
    const read = (path: string): Source => {
      const fresh = host.read(path);
      if (known.get(path)?.text !== fresh.text) known.set(path, fresh);
      return known.get(path)!;
    };
    this.#beneath = {
      shippedFolder: host.shippedFolder,
      shippedFiles: () => host.shippedFiles(),
      realPath: (path) => host.realPath(path),
      read,
    };
    this.files = files;
  }

  get files(): readonly Source[] {
    return [...this.#files.values()];
  }

  set files(files: readonly Source[]) {
    // Another project's files are frozen, and have been parsed.
    const kept = (file: Source): Source =>
      Object.isFrozen(file) ? file : Object.freeze({ path: file.path, text: file.text });
    this.#files = new Map(files.map((file) => [file.path, this.#known(kept(file))]));
  }

  /** All that the project can read, as it stands now. */
  get host(): Host {
    return overlaid(this.#beneath, this.files);
  }

  write(path: string, text: string): void {
    this.files = [...this.files, { path, text }];
  }

  remove(path: string): void {
    this.#files.delete(path);
  }

  /** The rulesets, house rules and scenarios that can be loaded by name. */
  shipped(): readonly ShippedFile[] {
    this.#shipped ??= catalogue(this.#beneath);
    return this.#shipped;
  }

  /** What a file holds, as far as it can be read. Throws a `PoulticeError` if there is no such file. */
  outline(input: FileInput): FileOutline {
    if (typeof input !== 'string') return outlineOf(readSource(this.#known(input)));
    const { file, problems } = new Loader(this.host).open(input);
    return outlineOf(file ?? orThrow<never>(undefined, problems));
  }

  /** The base game and each house rule of a file's rules or, by its number, of a `scenario`, even if they have errors. */
  layers(input: FileInput, options: Pick<ProjectOptions, 'with'> & { scenario?: number } = {}): RulesLayer[] {
    const { loader } = this.#open([input], options);
    const { with: more = [], scenario } = options;
    if (scenario === undefined) return layersOf(loader.rules([input, ...more]).document);
    const document = loader.open(input).file?.scenarios[scenario - 1];
    return layersOf(document && loader.rulesFor(document, more).document);
  }

  /** Loads a ruleset, or a house rule with all that it extends. Like each loader, it throws a `PoulticeError`. */
  loadRules(input: FileInput, options: Pick<ProjectOptions, 'with'> = {}): LoadedRules {
    const { rules, problems } = this.#open([input], options).rules([input, ...(options.with ?? [])]);
    return new LoadedRules(orThrow(rules, problems), problems);
  }

  /** Loads each scenario in a file. With `against`, each is followed by itself under each of those house rules. */
  loadScenarios(input: FileInput, options: ProjectOptions & { against?: readonly FileInput[] } = {}): LoadedScenario[] {
    const { against = [], scenario, whatIf } = options;
    const origins = originsIn(this.#open([input, ...against], options), input, { ...NO_CHANGES, whatIf }, scenario);
    return origins.flatMap((origin) => columnsFrom(origin, options, against));
  }

  /** Loads a file's one scenario, or the one that `options.scenario` names. */
  loadScenario(input: FileInput, options: ProjectOptions = {}): LoadedScenario {
    return onlyScenario(this.loadScenarios(input, { ...options, against: [] }));
  }

  /** Finds every problem in some files; by default, in the project's own. */
  check(files: FileInput | readonly FileInput[] = this.files, options: ProjectOptions = {}): CheckResult {
    return checkIn(this.#open([files].flat(), options), [files].flat(), options);
  }

  /** Plays each scenario that has `expect` lines, and checks all else in the files. */
  test(files: FileInput | readonly FileInput[] = this.files, options: Omit<TestOptions, 'files'> = {}): TestResult {
    return testIn(this.#open([files].flat(), options), [files].flat(), options);
  }

  /** As `test`, with a further test for each of the scenarios' `targets`, which need their odds. */
  async testAsync(
    files: FileInput | readonly FileInput[] = this.files,
    options: Omit<TestOptions, 'files'> & Pick<OddsOptions, 'signal'> = {},
  ): Promise<TestResult> {
    const result = this.test(files, options);
    const { loader } = this.#open([files].flat(), options);
    // One that does not load has been reported.
    const aimed = [files].flat().flatMap((file) =>
      (loader.open(file).file?.scenarios ?? []).flatMap(({ targets }, index) => {
        const loaded = targets?.size && attempt(() => this.loadScenario(file, { ...options, scenario: index + 1 }));
        return loaded instanceof LoadedScenario ? [loaded] : [];
      }),
    );
    if (aimed.length === 0) return result;
    const { testTargets } = await import('../targets/test.ts');
    const tests = [...result.tests];
    const how = { seed: options.seed ?? DEFAULT_SEED, signal: options.signal };
    for (const scenario of aimed) tests.push(...(await testTargets(scenario, how)));
    return { ...result, ...tallied(tests) };
  }

  /** A text is parsed once for each object that holds it. */
  #known(file: Source): Source {
    const own = this.#files.get(file.path);
    return own?.text === file.text ? own : file;
  }

  /** Each question starts afresh, so that its answer cannot depend on those before it. */
  #open(inputs: readonly FileInput[], options: Pick<ProjectOptions, 'with'> = {}): Compilation {
    const inHand = [...inputs, ...(options.with ?? [])].filter((input) => typeof input !== 'string');
    const compilation = new Compilation(overlaid(this.host, inHand));
    for (const file of this.files) compilation.loader.open(inHand.find(({ path }) => path === file.path) ?? file);
    return compilation;
  }
}
