import type { Place, Problem } from '../../grammar/source.ts';
import { run as interpret } from '../engines/run/run.ts';
import type { Rules, Scenario } from '../language/check/model/rules.ts';
import { lower } from '../language/lower/lower.ts';
import { locate } from '../report/problems.ts';
import type { Coverage, TestCase, TestResult } from '../report/results.ts';
import { diagnosticsOf, isError } from './error.ts';
import { resultOf } from './play.ts';
import { allProblems, survey } from './project/check.ts';
import type { Compilation } from './project/compilation.ts';
import type { FileInput, TestOptions } from './types.ts';

/** Fixed, so that a test which rolls freely passes or fails in the same way each time. */
export const DEFAULT_SEED = '1';

/** One rule may be checked once for each stack of house rules that holds it. */
const keyOf = ({ source, start, end }: Place): string => `${source.path}:${start}:${end}`;

/** Of the rulesets and house rules among the files given or, if there are none, of all that the tests use. */
function coverageOf(given: readonly Rules[], used: Iterable<Rules>, reached: ReadonlySet<string>): Coverage {
  const paths = new Set(
    given.flatMap(({ document }) => document.layers.at(-1)!.extents.map(({ source }) => source.path)),
  );
  const all = [...given, ...used]
    .flatMap((rules) => rules.coverage)
    .filter(({ at }) => paths.size === 0 || paths.has(at.source.path));
  const points = [...new Map(all.map((point) => [`${keyOf(point.at)} ${point.what}`, point])).values()];
  const missed = points.filter(({ at }) => !reached.has(keyOf(at))).map(({ what, at }) => ({ what, at: locate(at) }));
  missed.sort(({ at: a }, { at: b }) => (a.file === b.file ? a.start - b.start : a.file < b.file ? -1 : 1));
  return { reached: points.length - missed.length, total: points.length, missed };
}

type Verdict = Pick<TestCase, 'passed' | 'diagnostics' | 'play'>;

const failed = (problems: readonly Problem[]): Verdict => ({
  passed: false,
  diagnostics: diagnosticsOf(problems.filter(isError)),
});

export function playTest(scenario: Scenario, seed: string, reached?: Set<string>): Verdict {
  const { program, problems } = lower(scenario, { coverage: reached !== undefined });
  if (!program || problems.some(isError)) return failed(problems);
  const play = interpret(program, { seed });
  for (const place of play.reached) reached?.add(keyOf(place));
  if (!play.problem) return { passed: true, diagnostics: [] };
  // Explaining takes longer and rolls the same dice, so only a failure is played again with its trace.
  const explained = interpret(lower(scenario, { explain: true }).program ?? program, { seed });
  const problem = explained.problem ?? play.problem;
  return { ...failed([{ ...problem, severity: 'error' }]), play: resultOf(scenario, explained, { seed }) };
}

export function tallied(tests: readonly TestCase[]): Pick<TestResult, 'passed' | 'failed' | 'tests'> {
  const passed = tests.filter((test) => test.passed).length;
  return { passed, failed: tests.length - passed, tests };
}

/** Plays the scenarios that have `expect` lines, and checks all else in the files. */
export function testIn(compilation: Compilation, inputs: readonly FileInput[], options: TestOptions): TestResult {
  const { rules, scenarios, problems } = survey(compilation, inputs, options);
  const reached = options.coverage ? new Set<string>() : undefined;
  const stacks = new Set<Rules>();
  const tests: TestCase[] = [];
  const general = [problems];
  for (const checked of scenarios) {
    const { document, scenario } = checked;
    // A test whose rules are missing, or whose play does not parse, is still a test.
    if (!scenario?.isTest && !/^\s*expect\s/m.test(document.play?.text ?? '')) {
      general.push(allProblems(checked));
      continue;
    }
    general.push(checked.problems.filter((problem) => !isError(problem)));
    if (scenario) stacks.add(scenario.rules);
    const sound = scenario && !checked.problems.some(isError);
    const verdict = sound
      ? playTest(scenario, String(options.seed ?? DEFAULT_SEED), reached)
      : failed(checked.problems);
    tests.push({ title: document.title, at: locate(document.at), ...verdict });
  }
  return {
    ...tallied(tests),
    diagnostics: diagnosticsOf(general.flat()),
    ...(reached && { coverage: coverageOf(rules, stacks, reached) }),
  };
}
