import { LIMITS } from '../../../../grammar/limits.ts';
import { errorAt, type Place, type Problem, type Source, warningAt } from '../../../../grammar/source.ts';
import type { Name } from '../../../../grammar/syntax.ts';
import type { RulesDocument, ScenarioDocument } from '../documents.ts';
import { merge } from '../merge/merge.ts';
import { withParts } from '../merge/parts.ts';
import { type Part, type RulesetFile, readSource, type SourceFile } from '../read-source.ts';
import { rulesDocument } from '../rules-document.ts';
import { firstOf } from '../too-many.ts';
import { typedName } from '../typed-text.ts';
import { Files } from './files.ts';
import type { Host } from './host.ts';
import { inheritanceIn } from './inheritance.ts';
import { type Asked, layersOf, stacked, tooManyHouseRules } from './stack.ts';

/** What the user gave: a shipped name, a path, or text in hand. */
export type Reference = string | Source;

/** There may be a document despite errors, so that checking it can find the rest. It must not be played. */
export interface LoadedDocument {
  readonly document?: RulesDocument;
  readonly problems: readonly Problem[];
}

const looksLikeRules = ({ text }: Source): boolean => /^\ufeff?(\{\s*)?["']?ruleset["']?[ \t]*:/m.test(text);

const looksLikePart = ({ text }: Source): boolean => /^\ufeff?["']?part["']?[ \t]*:/m.test(text);

const tooManyParts = (at: Place): Problem =>
  errorAt(
    at,
    'too-many-house-rules',
    `There are more than ${LIMITS.houseRules} parts here, which is the limit.`,
    'Join some.',
  );

/** A trie, so that each sequence of files is put together once for as long as all of them are in use. */
class Memo<Value> {
  private value?: Value;
  private readonly longer = new WeakMap<Part, Memo<Value>>();

  of([first, ...rest]: readonly Part[], make: () => Value): Value {
    if (!first) {
      this.value ??= make();
      return this.value;
    }
    if (!this.longer.has(first)) this.longer.set(first, new Memo());
    return this.longer.get(first)!.of(rest, make);
  }
}

const MERGES = new Memo<LoadedDocument>();
const BASE_GAMES = new Memo<RulesDocument>();
const WHOLES = new Memo<{ file: RulesetFile; problems: readonly Problem[] }>();

/** Reads files and merges stacks of rules. It remembers what it has read, so make a new one when a file changes. */
export class Loader {
  private readonly files: Files;
  private readonly inherited: (document: ScenarioDocument) => ScenarioDocument;
  private readonly opened = new Set<SourceFile>();

  constructor(host: Host) {
    this.files = new Files(host);
    this.inherited = inheritanceIn(this.files);
  }

  /** The real paths of the files read so far. */
  paths(): string[] {
    return this.files.paths();
  }

  /** `label` is what a message calls a name that finds no file. */
  open(reference: Reference, label = 'argument'): { file?: SourceFile; problems: readonly Problem[] } {
    const problems: Problem[] = [];
    const source =
      typeof reference === 'string'
        ? this.files.namedByUser(typedName(reference, label), problems)
        : this.files.adopt(reference);
    if (!source) return { problems };
    const file = readSource(source);
    this.opened.add(file);
    const scenarios = file.scenarios.map((scenario) => this.inherited(scenario));
    return { file: { ...file, scenarios }, problems: file.problems };
  }

  /** A ruleset or a house rule, and then further house rules. */
  rules(references: readonly Reference[]): LoadedDocument {
    const problems: Problem[] = [];
    return this.stack(
      references.map((reference, index) => this.givenByUser(reference, index > 0, problems)),
      problems,
    );
  }

  /** The rules that a scenario names, and then further house rules. */
  rulesFor(
    scenario: Pick<ScenarioDocument, 'rules' | 'problems'>,
    houseRules: readonly Reference[] = [],
  ): LoadedDocument {
    const problems = [...(scenario.problems ?? [])];
    // The user's own come first, as they may be what the scenario names.
    const given = houseRules.map((reference) => this.givenByUser(reference, true, problems));
    const excess = scenario.rules[LIMITS.houseRules + 1];
    if (excess) return { problems: [tooManyHouseRules(excess.at)] };
    const named = scenario.rules.map((name) => this.namedByFile(name, undefined, problems));
    return named.length > 0 ? this.stack([...named, ...given], problems) : { problems };
  }

  private givenByUser(reference: Reference, isHouseRule: boolean, problems: Problem[]): Asked | undefined {
    const opened = this.open(reference, isHouseRule ? 'house rule' : undefined);
    const file = opened.file?.rulesets.at(-1);
    if (file) return this.whole(file, file.at, problems);
    const other = opened.file?.scenarios[0] ?? opened.file?.parts[0];
    if (other)
      problems.push(
        errorAt(
          other.at,
          'not-a-ruleset',
          `This is ${'sections' in other ? 'only a part' : 'a scenario'}, where a ruleset or a house rule is needed.`,
          'Give a file that starts with `ruleset:`.',
        ),
      );
    else for (const problem of opened.problems) problems.push(problem);
    return undefined;
  }

  /** By name in the same file, among those shipped, or among those that the user opened; or else by path. */
  private namedByFile(name: Name, asker: RulesetFile | undefined, problems: Problem[]): Asked | undefined {
    const isNamed = (file: RulesetFile): boolean => file.name === name.text && file.at !== asker?.at;
    const found = (file: RulesetFile | undefined): Asked | undefined => file && this.whole(file, name.at, problems);
    const own = readSource(name.at.source).rulesets.find(isNamed);
    if (own) return found(own);
    const shipped = this.files.shippedAs(name, problems);
    if (shipped) this.warnOfNamesake(name, shipped, problems);
    const missing: Problem[] = [];
    const source = shipped ?? this.files.namedByFile(name, missing);
    if (!source || !looksLikeRules(source)) {
      const opened = [...this.opened].flatMap(({ rulesets }) => rulesets).find(isNamed);
      if (opened) return found(opened);
      // Nothing of such a file is shown, since a stranger may have named it.
      const notRules = errorAt(
        name.at,
        'not-a-ruleset',
        `\`${name.text}\` is not a ruleset or a house rule.`,
        'Name a file that has a line `ruleset: NAME`, saved as UTF-8.',
      );
      problems.push(...(source ? [notRules] : missing));
      return undefined;
    }
    const { rulesets, problems: unreadable } = readSource(source);
    if (rulesets.length === 0) for (const problem of unreadable) problems.push(problem);
    return found(rulesets.find(isNamed) ?? rulesets.at(-1));
  }

  /** With the parts that it lists, or nothing if one cannot be had. */
  private whole(file: RulesetFile, at: Place, problems: Problem[]): Asked | undefined {
    const excess = file.parts[LIMITS.houseRules];
    if (excess) problems.push(tooManyParts(excess.at));
    const listed = excess ? [undefined] : file.parts.map((name) => this.partsAt(name, problems));
    if (listed.includes(undefined)) return undefined;
    const parts = listed.flatMap((each) => each!);
    const whole = WHOLES.of([file, ...parts], () => {
      const found: Problem[] = [];
      return { file: withParts(file, parts, found), problems: found };
    });
    for (const problem of whole.problems) problems.push(problem);
    return { file: whole.file, at };
  }

  private partsAt(name: Name, problems: Problem[]): readonly Part[] | undefined {
    const source = this.files.namedByFile(name, problems);
    if (!source) return undefined;
    // Nothing of another kind of file is shown, since a stranger may have named it.
    const file = looksLikePart(source) ? readSource(source) : undefined;
    for (const problem of file?.problems ?? []) problems.push(problem);
    if (file?.parts.length) return file.parts;
    const hint = 'Start that file with `part: ` and its subject.';
    if (!file?.problems.length) problems.push(errorAt(name.at, 'not-a-part', `\`${name.text}\` is not a part.`, hint));
    return undefined;
  }

  /** The ruleset that lists a part: one that the user opened, or else a `ruleset.yaml` beside it or above it. */
  ownerOf({ at }: Part): RulesetFile | undefined {
    const near = (text: string): Source | undefined => this.files.namedByFile({ text, at }, undefined);
    const listsIt = ({ parts }: RulesetFile): boolean =>
      parts.some((name) => this.files.namedByFile(name, undefined) === at.source);
    const opened = [...this.opened].flatMap(({ rulesets }) => rulesets).find(listsIt);
    return (
      opened ??
      ['ruleset.yaml', '../ruleset.yaml']
        .flatMap((path) => near(path) ?? [])
        .flatMap((source) => readSource(source).rulesets)
        .find(listsIt)
    );
  }

  /** Someone who edits their own copy of a shipped game would otherwise see no change, and no reason. */
  private warnOfNamesake(name: Name, shipped: Source, problems: Problem[]): void {
    const beside = this.files.namedByFile({ ...name, text: `${name.text}.yaml` }, undefined);
    if (!beside || beside === shipped || beside === name.at.source || !looksLikeRules(beside)) return;
    const message = `\`${name.text}\` means the shipped rules, and not the file \`${beside.path}\`.`;
    const hint = `For that file, write \`${name.text}.yaml\`. Otherwise, rename it.`;
    problems.push(warningAt(name.at, 'name-is-shipped', message, hint));
  }

  private stack(asked: readonly (Asked | undefined)[], problems: Problem[]): LoadedDocument {
    const { game, stack } = stacked(asked, (name, asker) => this.namedByFile(name, asker, problems), problems) ?? {};
    if (!game || !stack) return { problems: [...new Set(problems)] };
    const loaded = MERGES.of([game, ...stack.map(({ file }) => file)], () => {
      const found: Problem[] = [];
      const layers = layersOf(stack, game);
      const base = stack.slice(0, stack.length - layers.length + 1);
      const baseGame = (): RulesDocument =>
        BASE_GAMES.of([game, ...base.map(({ file }) => file)], () =>
          rulesDocument(merge(base, []), layers.slice(0, 1), []),
        );
      return { document: { ...rulesDocument(merge(stack, found), layers, found), baseGame }, problems: found };
    });
    return { document: loaded.document, problems: firstOf([...new Set([...problems, ...loaded.problems])]) };
  }
}
