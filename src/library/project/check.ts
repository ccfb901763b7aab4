import { type Place, type Problem, warningAt } from '../../../grammar/source.ts';
import type { Rules, Scenario } from '../../language/check/model/rules.ts';
import type { ScenarioDocument } from '../../language/load/documents.ts';
import type { RulesetFile } from '../../language/load/read-source.ts';
import { lower } from '../../language/lower/lower.ts';
import type { CheckResult } from '../../report/results.ts';
import { diagnosticsOf, isError } from '../error.ts';
import type { FileInput, Variation } from '../types.ts';
import { type Changes, type CheckedRules, type Compilation, NO_CHANGES, playing } from './compilation.ts';
import { varied } from './loaded.ts';

export interface CheckedScenario {
  readonly document: ScenarioDocument;
  readonly scenario?: Scenario;
  /** Its own and its rules'. */
  readonly problems: readonly Problem[];
}

/** All that some files hold, checked. */
export interface Survey {
  readonly rules: readonly Rules[];
  readonly scenarios: readonly CheckedScenario[];
  /** Those of the files and of their rulesets. */
  readonly problems: readonly Problem[];
}

/** Finds those of a file's problems that lie between the same `---` lines as a place. */
function byDocument(problems: readonly Problem[]): (place: Place) => Problem[] {
  const dividers = [...(problems[0]?.at.source.text ?? '').matchAll(/^---(?!\S)/gm)].map(({ index }) => index);
  return ({ start }) => {
    const next = dividers.findIndex((divider) => divider > start);
    const [from, to] = next < 0 ? [dividers.at(-1) ?? 0, Infinity] : [dividers[next - 1] ?? 0, dividers[next]!];
    return problems.filter(({ at }) => at.start >= from && at.start < to);
  };
}

/** A ruleset is also set up for play, with nobody in it, since only that shows a setting to be out of its bounds. */
function checkRuleset(compilation: Compilation, file: RulesetFile, changes: Changes): CheckedRules {
  const alone = playing(file.name, file.at);
  // A game that is built on another is checked as a change to it, so that a mistyped override shows.
  const blank = file.isGame ? { ...alone, rules: [...file.extends, ...alone.rules] } : alone;
  const checked = compilation.rulesFor(blank, changes);
  if (!checked.rules || checked.problems.some(isError)) return checked;
  return { ...checked, problems: allProblems({ document: blank, ...compilation.scenario(blank, changes) }) };
}

const strayPart = (at: Place): Problem =>
  warningAt(
    at,
    'stray-part',
    'No ruleset here lists this part, so its names are not checked.',
    'List it under `parts` in its ruleset, and check the two together.',
  );

export function survey(compilation: Compilation, inputs: readonly FileInput[], variation: Variation): Survey {
  const opened = inputs.map((input) => compilation.loader.open(input));
  const changesFor = (document: ScenarioDocument): Changes =>
    varied({ compilation, document, changes: NO_CHANGES }, variation);
  const scenarios = opened.flatMap(({ file, problems }) => {
    const problemsOf = byDocument(problems);
    return (file?.scenarios ?? []).map((document) => {
      const checked = compilation.scenario(document, changesFor(document));
      return { document, ...checked, problems: [...problemsOf(document.at), ...checked.problems] };
    });
  });
  const parts = opened.flatMap(({ file }) => file?.parts ?? []);
  const owners = parts.map((part) => compilation.loader.ownerOf(part));
  const strays = parts.filter((_, index) => !owners[index]).map(({ at }) => strayPart(at));
  // Where there are scenarios, it is to them that the changes apply.
  const rulesets = [
    ...new Set([...opened.flatMap(({ file }) => file?.rulesets ?? []), ...owners.flatMap((owner) => owner ?? [])]),
  ].map((ruleset) =>
    checkRuleset(
      compilation,
      ruleset,
      scenarios.length > 0 ? NO_CHANGES : changesFor(playing(ruleset.name, ruleset.at)),
    ),
  );
  return {
    rules: rulesets.flatMap(({ rules }) => rules ?? []),
    scenarios,
    problems: [...opened, ...rulesets].flatMap(({ problems }) => problems).concat(strays),
  };
}

/** Some problems, such as a stat out of its bounds, show only once a sound scenario is lowered. */
export function allProblems({ scenario, problems }: CheckedScenario): readonly Problem[] {
  return !scenario || problems.some(isError) ? problems : [...problems, ...lower(scenario).problems];
}

export function checkIn(compilation: Compilation, inputs: readonly FileInput[], variation: Variation): CheckResult {
  const { scenarios, problems } = survey(compilation, inputs, variation);
  return { diagnostics: diagnosticsOf([...problems, ...scenarios.flatMap(allProblems)]) };
}
