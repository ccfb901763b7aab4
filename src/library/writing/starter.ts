import { stringify } from 'yaml';
import { spaced } from '../../../grammar/phrases.ts';
import type { Action, NamedValue, Pool, Rules, Scenario, Steps, Variable } from '../../language/check/model/rules.ts';
import { everyStep } from '../../language/check/model/walk.ts';
import type { LoadedRules, LoadedScenario } from '../project/loaded.ts';

// Files to start from. They are made from the shape of the rules, so that they fit any game.

const asYaml = (text: string): string => stringify(text, { lineWidth: 0, blockQuote: false }).trim();

const lacksDefault = (variable: Variable): boolean => variable.default === undefined;
const requiredInputs = (action: Action): Variable[] => [...action.inputs.values()].filter(lacksDefault);

/** The first pool that starts full is taken for health. */
export const healthOf = (rules: Rules): Pool | undefined =>
  [...rules.pools.values()].find(({ max, start }) => max && !start);

/** An action that a scenario can take with nothing to go on. */
interface Remedy {
  readonly action: Action;
  readonly heals: boolean;
  /** The value that it raises health by, where that is plain. */
  readonly amount?: NamedValue;
}

function remedyOf(action: Action, health: Pool | undefined): Remedy {
  const amounts = [...everyStep(action.do)].flatMap((step) =>
    (step.kind === 'raise' || step.kind === 'set') && step.target.kind === 'state' && step.target.subjects[0] === health
      ? [step.amount]
      : [],
  );
  const [amount] = amounts.flatMap((term) => (term.kind === 'name' && term.of.kind === 'value' ? [term.of] : []));
  return { action, heals: amounts.length > 0, amount };
}

/** The actions that some steps take, directly or through others. */
function actionsTaken(steps: Steps, taken = new Set<Action>()): Set<Action> {
  for (const step of everyStep(steps)) {
    const action = step.kind === 'act' ? step.invocation.action : undefined;
    if (action && !taken.has(action)) actionsTaken([...action.start, ...action.do], taken.add(action));
  }
  return taken;
}

/** Among the actions that `scenario` takes, or else among those that need no input. */
function bestRemedy(rules: Rules, scenario?: Scenario): Remedy | undefined {
  const taken = [...actionsTaken(scenario?.play ?? [])].flatMap(({ name }) => rules.actions.get(name) ?? []);
  const callable = [...rules.actions.values()].filter(
    (action) => requiredInputs(action).length === 0 && [1, 2].includes(action.roles.length),
  );
  const merit = ({ action, heals, amount }: Remedy): number =>
    (action.takes ? 4 : 0) + (amount ? 2 : 0) + (heals ? 1 : 0);
  return (taken.length > 0 ? taken : callable)
    .map((action) => remedyOf(action, healthOf(rules)))
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** Some value that the variable accepts. */
function anyValue({ type, entry }: Variable): string {
  if (entry.min) return entry.min.text.trim();
  if (type.kind === 'choice') return type.options[0]!;
  return type.kind === 'duration' ? '1 hour' : type.kind === 'yes/no' ? 'true' : (entry.max?.text.trim() ?? '1');
}

/** A call of the action that most looks as if it deals harm: one character, an amount and no time. */
function harm(rules: Rules): string | undefined {
  const action = [...rules.actions.values()].find(
    (each) =>
      !each.takes &&
      each.roles.length === 1 &&
      [...each.inputs.values()].some(({ type }) => type.kind === 'whole') &&
      requiredInputs(each).every(({ type }) => type.kind === 'whole' || type.kind === 'choice'),
  );
  return (
    action &&
    `try ${action.name}(${['ana', ...requiredInputs(action).map((input) => `${input.name} = ${anyValue(input)}`)].join(', ')})`
  );
}

function change(remedy: Remedy | undefined): string[] {
  if (!remedy?.amount && !remedy?.action.takes) return [];
  const { action, amount } = remedy;
  const lines = amount ? ['    values:', `      ${amount.name}: base + 2`] : ['    takes: base * 2'];
  return ['actions:', `  ${action.name}:`, ...lines, ''];
}

/** A commented house rule that changes one thing, which shows in `scenario` if there is one. `base` is the name or path that it extends. */
export function starterHouseRule(
  name: string,
  base: string,
  { checked: rules }: LoadedRules,
  scenario?: LoadedScenario,
): string {
  const remedy = bestRemedy(rules, scenario?.checked);
  const title = remedy && (remedy.action.entry.title ?? spaced(remedy.action.name));
  const about = remedy?.amount
    ? `Heals 2 more with ${title}.`
    : remedy?.action.takes
      ? `Doubles the time for ${title}.`
      : 'Say here what this changes, and why.';
  const setting = [...rules.settings.values()].find(({ entry }) => entry.default && !entry.default.text.includes('\n'));
  const requirement = remedy && [...remedy.action.entry.requires.keys()][0];
  return [
    `ruleset: ${asYaml(name)}`,
    `extends: ${asYaml(base)}`,
    `about: ${asYaml(about)}`,
    '',
    '# Write only what changes; all else is inherited. `base` stands for the rule that you replace.',
    ...change(remedy),
    ...(requirement
      ? [
          '# `null` removes a rule. Under the action above, you could add:',
          '#    requires:',
          `#      ${requirement}: null`,
          '',
        ]
      : []),
    ...(setting
      ? [
          '# To change a setting, delete the # before these lines and give another value:',
          '#settings:',
          `#  ${setting.name}: ${setting.entry.default!.text}`,
          '',
        ]
      : []),
  ].join('\n');
}

/** A commented scenario in which one character is hurt and then recovers. `reference` is the rules' name or path. */
export function starterScenario(reference: string, { checked: rules }: LoadedRules): string {
  const remedy = bestRemedy(rules);
  const required = [...rules.stats.values()]
    .filter(lacksDefault)
    .map((stat) => `${stat.name}: ${asYaml(anyValue(stat))}`);
  const sheet = required.length > 0 ? `{ ${required.join(', ')} }` : '{}';
  const cast = remedy?.action.roles.length === 2 ? ['doc', 'ana'] : ['ana'];
  const stats = [...rules.stats.values()].filter(({ derived }) => !derived).map(({ name }) => name);
  const shared = (key: string, variables: Rules['settings']): string[] => {
    const lines = [...variables.values()].filter(lacksDefault).map((each) => `  ${each.name}: ${anyValue(each)}`);
    return lines.length > 0 ? [`${key}:`, ...lines] : [];
  };
  const health = remedy?.heals ? healthOf(rules)!.name : undefined;
  const hurt = health ? `set ana.${health} to 1` : harm(rules);
  return [
    'scenario: A first try',
    `rules: ${asYaml(reference)}`,
    ...shared('settings', rules.settings),
    ...shared('situation', rules.situation),
    '',
    ...(stats.length > 0
      ? [`# Between the braces, give whatever differs from the defaults, such as ${stats.slice(0, 3).join(', ')}.`]
      : []),
    'characters:',
    ...cast.map((name) => `  ${name}: ${sheet}`),
    '',
    '# One statement a line. `try` goes on if the action is refused. With `expect` lines, this becomes a test.',
    'play: |',
    ...(hurt ? [`  ${hurt}`] : []),
    remedy ? `  try ${remedy.action.name}(${cast.join(', ')})` : '  wait 1 day',
    '',
    '# What `odds` and `compare` report.',
    'measure:',
    ...(health ? [`  ${health}: ana.${health}`] : []),
    '  time_taken: elapsed',
    '',
  ].join('\n');
}
