import { readdirSync, readFileSync } from 'node:fs';
import seedrandom from 'seedrandom';
import type { Problem, Source } from '../../grammar/source.ts';
import { run } from '../../src/engines/run/run.ts';
import { checkBareExpression, checkScenario } from '../../src/language/check/check-scenario.ts';
import type { Rules, Scenario } from '../../src/language/check/model/rules.ts';
import type { ScenarioDocument } from '../../src/language/load/documents.ts';
import { memoryHost } from '../../src/language/load/files/host.ts';
import { readSource } from '../../src/language/load/read-source.ts';
import { readExpression } from '../../src/language/load/typed-text.ts';
import { lower } from '../../src/language/lower/lower.ts';
import { isError } from '../../src/library/error.ts';
import { Compilation } from '../../src/library/project/compilation.ts';
import { SHIPPED } from '../../src/library/shipped.generated.ts';
import { rulesSheet } from '../../src/report/sheet/sheet.ts';
import { problemText } from '../support/problems.ts';
import { type Below, mutate, pick } from './mutate.ts';

/** The last stage that an input reached. */
export type Stage = 'load' | 'check' | 'lower' | 'run';

const host = memoryHost(new Map(), SHIPPED);
const textsIn = (folder: string) => [...SHIPPED].filter(([path]) => path.includes(folder));
const SCENARIOS = textsIn('/scenarios/').flatMap(([path, text]) =>
  text.split(/^---\n/m).map((part) => [path, part] as const),
);
const HOUSE_RULES = textsIn('/house-rules/');
const GAMES = textsIn('/ruleset.yaml');
const LANGUAGE = new URL('../language/', import.meta.url);
/** Rules with their tests, which between them use all of the language. */
const LANGUAGE_TESTS = readdirSync(LANGUAGE)
  .filter((name) => name.endsWith('.yaml'))
  .toSorted()
  .flatMap((name) => {
    const [rules, ...scenarios] = readFileSync(new URL(name, LANGUAGE), 'utf8').split(/^---\n/m);
    if (!/^ruleset:/m.test(rules!)) return [];
    return scenarios.filter((each) => /^scenario:/m.test(each)).map((each) => [name, `${rules}---\n${each}`] as const);
  });
const EXPRESSIONS = [
  '4d6kh3 + 2',
  'count(8d6 >= 5) >= 2',
  'floor(highest(pool(1d8!, 1d6!)) * 50%)',
  'if 1d20 > 10 then 2d4 hours else 1 day',
  'clamp(lowest(reroll(3d6 <= 2), 2), 1, 9) mod 4',
  'maximised(2d4 + 2) + each_at_least(2d8[fire], 3) + 2d6ro<=2 + 5d6!p',
  'sum(die for die in explode_once(3d6 in 5..6) where die > 3) + step(6, 1, [4, 6, 8])',
];
const SHORT_PLAY = readExpression('3 days').written;
const GARBLED = /\bundefined\b|\bNaN\b|\[object |Infinity/;

function inspect(problems: readonly Problem[]): boolean {
  for (const problem of problems) {
    const { source, start, end } = problem.at;
    const text = problemText(problem);
    if (!(start >= 0 && start <= end && end <= source.text.length)) throw new Error(`Misplaced: ${text}`);
    if (GARBLED.test(text)) throw new Error(`Garbled: ${text}`);
  }
  return !problems.some(isError);
}

function play({ scenario, problems }: { scenario: Scenario; problems: readonly Problem[] }): Stage {
  if (!inspect(problems)) return 'check';
  const lowered = lower(scenario, { explain: true });
  if (!inspect(lowered.problems)) return 'lower';
  const { problem, trace, measures } = run(lowered.program!, { seed: 'fuzz' });
  inspect(problem ? [problem] : []);
  const garbled = [...trace.map(({ text }) => text), ...measures.map(({ shown }) => shown)].find((text) =>
    GARBLED.test(text),
  );
  if (garbled) throw new Error(`Garbled: ${garbled}`);
  return 'run';
}

const playUnder = (rules: Rules, document: ScenarioDocument) =>
  play(checkScenario({ ...document, giveUpAfter: SHORT_PLAY }, rules));

/** Kept between inputs so that the shipped rules are checked once, but not for ever, as it keeps all that it has read. */
let compilation = new Compilation(host);

function tryScenario(source: Source): Stage {
  const { scenarios, problems } = readSource(source);
  const sound = inspect(problems);
  if (!scenarios[0]) return 'load';
  const { rules, problems: ofRules } = compilation.rulesFor(scenarios[0], { with: [], set: [] });
  if (inspect(ofRules) && rules && sound) return playUnder(rules, scenarios[0]);
  if (rules) inspect(checkScenario(scenarios[0], rules).problems);
  return 'load';
}

function tryRules(source: Source, game: string, below: Below): Stage {
  const { rules, problems } = compilation.rules([source]);
  if (!inspect(problems) || !rules) return readSource(source).problems.length > 0 ? 'load' : 'check';
  rulesSheet(rules.document);
  const [path, text] = pick(
    SCENARIOS.filter(([each]) => each.startsWith(`${game}/`)),
    below,
  );
  return playUnder(rules, readSource({ path, text }).scenarios[0]!);
}

function tryExpression({ text }: Source): Stage {
  const { written, problems } = readExpression(text);
  return inspect(problems) ? play(checkBareExpression(written)) : 'load';
}

/** The input of this number, and a function that takes it as far as it goes. That throws on anything but a located problem. */
export function fuzzInput(number: number): { text: string; attempt: () => Stage } {
  const random = seedrandom(`input ${number}`);
  const below: Below = (limit) => Math.floor(random() * limit);
  if (number % 200 === 0) compilation = new Compilation(host);
  const files = pick(
    [
      SCENARIOS,
      SCENARIOS,
      SCENARIOS,
      LANGUAGE_TESTS,
      LANGUAGE_TESTS,
      LANGUAGE_TESTS,
      HOUSE_RULES,
      HOUSE_RULES,
      GAMES,
      GAMES,
      undefined,
    ],
    below,
  );
  const [path, original] = files ? pick(files, below) : ['', pick(EXPRESSIONS, below)];
  const source = { path: 'mutant.yaml', text: mutate(original, below) };
  const attempt = () =>
    files === SCENARIOS || files === LANGUAGE_TESTS
      ? tryScenario(source)
      : files
        ? tryRules(source, path.split('/')[0]!, below)
        : tryExpression(source);
  return { text: source.text, attempt };
}
