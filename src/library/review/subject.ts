import { stringify } from 'yaml';
import { tokenize } from '../../../grammar/parser/tokens.ts';
import { QUICK_BUDGET } from '../../engines/exact/budget.ts';
import type { Rules } from '../../language/check/model/rules.ts';
import type { Layer } from '../../language/load/documents.ts';
import { readSource } from '../../language/load/read-source.ts';
import type { Node } from '../../language/load/yaml/tree.ts';
import type { Evidence } from '../../report/review/review-data.ts';
import { shellWord } from '../../report/shell-word.ts';
import { type Change, changesOf, keyOf, leavesOf, nodeAt } from '../changes/changes.ts';
import { isUse, RuleGraph } from '../changes/reach.ts';
import { failure } from '../error.ts';
import { keyOfPlay, type LoadedScenario } from '../project/loaded.ts';
import type { Project } from '../project/project.ts';
import { pathOf } from '../table/saved-table.ts';
import type { FileInput } from '../types.ts';

/** Fixed, so that a review says the same each time. */
export const SEED = '1';

/** Where a scenario that the review makes up is taken to be. */
export const CASE_FILE = 'review-case.yaml';

/**
 * How hard a review looks. It counts work and not seconds, so every machine gives the same answer. A sample has the
 * first number of `trials`, and goes on to the others only where that may change what is said.
 */
export const EFFORT = {
  quick: {
    plays: 1200,
    staleAfter: 400,
    cases: 5,
    charts: 1,
    points: 3,
    exactSteps: 1_000_000,
    bestSteps: 5_000_000,
    trials: [250, 1000, 2000],
  },
  thorough: {
    plays: 20_000,
    staleAfter: Infinity,
    cases: 20,
    charts: 20,
    points: 20,
    exactSteps: QUICK_BUDGET.steps / 4,
    bestSteps: undefined,
    trials: [50_000],
  },
} as const;

const MOST_KEPT = 300;

/** Work on a base game lasts as long as its checked rules, which a project keeps until the game's own text changes. */
const KEPT = new WeakMap<Rules, Map<string, unknown>>();

const wordsOf = (node: Node | undefined): string | undefined =>
  node?.kind === 'scalar'
    ? tokenize(node.text)
        .map(({ image }) => image)
        .join(' ')
        .trim()
    : undefined;

/** The house rules under review, beside their base game. */
export class Subject {
  /** As they were given: those that hold rules, and all of them. */
  readonly rules: readonly FileInput[];
  readonly before: Rules;
  readonly after: Rules;
  readonly game: Layer;
  /** What a scenario calls the base game. */
  readonly gameReference: string;
  readonly isShipped: boolean;
  /** Less whatever is written just as the game has it. */
  readonly changes: readonly Change[];
  readonly reached: { readonly actions: readonly string[]; readonly triggers: readonly string[] };

  constructor(
    readonly project: Project,
    readonly files: readonly FileInput[],
    readonly thorough: boolean,
    readonly signal?: AbortSignal,
  ) {
    const holdingRules = files.filter((file) => project.outline(file).rulesets.length > 0);
    const [first, ...more] = holdingRules.length > 0 ? holdingRules : files;
    this.after = project.loadRules(first!, { with: more }).checked;
    const [game, ...houseRules] = this.after.document.layers as [Layer, ...Layer[]];
    if (houseRules.length === 0) {
      const hint = `A house rule has a line \`extends: ${game.name}\`. \`poultice new\` starts one.`;
      throw failure(
        'not-a-house-rule',
        game.extent,
        `\`${game.name}\` is a game, so there is no change to review.`,
        hint,
      );
    }
    this.game = game;
    this.rules = holdingRules;
    const { host } = project;
    const shipped = host.realPath(`${host.shippedFolder}/${game.name}/ruleset.yaml`);
    this.isShipped = shipped !== undefined && host.read(shipped).text === game.source.text;
    const goesByName = this.isShipped || readSource(game.source).rulesets.length > 1;
    this.gameReference = goesByName ? game.name : game.source.path;
    const empty = { path: CASE_FILE, text: stringify({ scenario: 'Nothing', rules: this.gameReference }) };
    this.before = project.loadScenario(empty, { with: this.rules }).vary({ original: true }).checked.rules;
    this.changes = houseRules.flatMap(changesOf).filter((change) => !this.restates(change));
    const [was, is] = [this.before, this.after].map((rules) => RuleGraph.of(rules).reachedBy(this.changes));
    this.reached = {
      actions: [...new Set([...is!.actions, ...was!.actions])],
      triggers: [...new Set([...is!.triggers, ...was!.triggers])],
    };
  }

  get effort(): (typeof EFFORT)[keyof typeof EFFORT] {
    return this.thorough ? EFFORT.thorough : EFFORT.quick;
  }

  /** What the game has, and what the house rules have, where they differ. */
  get changedTexts(): string[] {
    return this.changes.flatMap(({ path, node }) =>
      [nodeAt(this.before.document.merged!, path), node]
        .flatMap((each) => (each?.kind === 'map' ? [...leavesOf(each)].map((leaf) => leaf.node) : [each]))
        .flatMap((each) => (each?.kind === 'scalar' ? each.text : [])),
    );
  }

  /** Whether a scenario names anything that leads to a change. */
  canReach({ checked }: Pick<LoadedScenario, 'checked'>): boolean {
    const inPlay = RuleGraph.of(checked.rules).inPlay(checked, isUse);
    return this.changes.some(({ path }) => {
      const always = path[0] === 'triggers' || path[0] === 'character' || path[0] === 'clock';
      return always || inPlay.has(keyOf(path.slice(0, 2)));
    });
  }

  /** Work on the base game alone, done once. */
  kept<Value>(key: string, work: () => Value): Value {
    const known = this.memory.get(key) as Value | undefined;
    return known ?? this.keep(key, work());
  }

  /** The same, for what is found out about a scenario. Work that fails or is cancelled is not kept. */
  async keptFor<Value>(scenario: LoadedScenario, what: string, work: () => Promise<Value>): Promise<Value> {
    if (scenario.checked.rules !== this.before) return work();
    const key = `${what} ${this.thorough} ${JSON.stringify(scenario.origin.changes.set)} ${keyOfPlay(scenario)}`;
    return this.memory.has(key) ? (this.memory.get(key) as Value) : this.keep(key, await work());
  }

  /** For a scenario in a file, under the house rules. */
  evidence(
    view: Evidence['view'],
    { origin }: LoadedScenario,
    details: Partial<Pick<Evidence, 'set' | 'sampling' | 'measure'>> = {},
  ): Evidence {
    const { set = {}, sampling } = details;
    const [scenario, rules] = [pathOf(origin.file), this.rules.map(pathOf)];
    const picks = view !== 'test' && this.project.outline(origin.file).scenarios.length > 1;
    const words = [
      ...[view, scenario, ...(picks ? ['--scenario', String(origin.number)] : [])],
      ...rules.flatMap((rule) => [view === 'best' && rules.length === 1 ? '--against' : '--with', rule]),
      ...Object.entries(set).flatMap(([name, value]) => ['--set', `${name}=${value}`]),
      ...(sampling ? ['--method', 'sample', '--trials', String(sampling.trials), '--seed', sampling.seed] : []),
    ];
    const command = `poultice ${words.map(shellWord).join(' ')}`;
    return { command, view, scenario, number: origin.number, with: rules, ...details, set };
  }

  /** The command for this review, with more options. */
  command(...options: string[]): string {
    const words = [...this.files.map(pathOf), ...(this.thorough ? ['--thorough'] : []), ...options];
    return `poultice review ${words.map(shellWord).join(' ')}`;
  }

  private get memory(): Map<string, unknown> {
    if (!KEPT.has(this.before)) KEPT.set(this.before, new Map());
    return KEPT.get(this.before)!;
  }

  private keep<Value>(key: string, value: Value): Value {
    const { memory } = this;
    memory.set(key, value);
    if (memory.size > MOST_KEPT) memory.delete(memory.keys().next().value!);
    return value;
  }

  private restates({ path, node }: Change): boolean {
    const original = nodeAt(this.before.document.merged!, path);
    if (node?.kind === 'map') return original !== undefined;
    const words = wordsOf(node);
    return words !== undefined && original !== undefined && (words === 'base' || words === wordsOf(original));
  }
}
