import type { Place, Problem } from '../../../grammar/source.ts';
import type { Override, ScenarioDocument, ValueEntry, WrittenExpression } from '../load/documents.ts';
import { rulesDocument } from '../load/rules-document.ts';
import { mappingOf } from '../load/yaml/tree.ts';
import { reportWithin } from './audits/clashes.ts';
import { checkRules } from './check-rules.ts';
import { checkDeclared } from './declarations/formulas.ts';
import { checkKey } from './expressions/expressions.ts';
import { reportDiceHandedOver } from './expressions/unrolled.ts';
import { checkCast, checkParty, checkShared } from './givens.ts';
import * as say from './messages/scenario.ts';
import { mismatch } from './model/conform.ts';
import { CONSTANT, dependenciesOf, noInvolvement } from './model/involvement.ts';
import type { Rules, Scenario, Steps } from './model/rules.ts';
import {
  distinctProblems,
  innerScope,
  newChecker,
  newLocal,
  refer,
  report,
  type Scope,
  suggest,
  topScope,
} from './model/scope.ts';
import { CHARACTER, DURATION, YES_NO } from './model/types.ts';
import { everyStep } from './model/walk.ts';
import { checkParameters, withParameters } from './parameters.ts';
import { checkDecisions } from './statements/decisions.ts';
import { checkWrittenBlock } from './statements/statements.ts';
import { checkAcross, checkTarget } from './targets.ts';

type Checked = { scenario: Scenario; problems: Problem[] };

const MEASURABLE: readonly string[] = ['whole', 'fraction', 'roll', 'yes/no', 'duration', 'choice'];

/**
 * `overrides` replace what the scenario gives. With `isOriginal`, its house rules have been taken off.
 * The problems are the scenario's alone, not those of its rules.
 */
export function checkScenario(
  document: ScenarioDocument,
  rules: Rules,
  overrides: readonly Override[] = [],
  isOriginal = false,
): Checked {
  const [seen, parameters] = withParameters(rules, document.parameters);
  const checker = newChecker(seen, { references: [], changing: new Set() });
  const top = topScope(checker, { within: 'scenario' });
  const castNames = document.characters.map(({ name }) => name);
  const parameterNames = [...parameters.values()].map(({ name, entry }) => ({ text: name, at: entry.at }));
  reportWithin(
    top,
    [
      ['a character', castNames],
      ['a parameter', parameterNames],
    ],
    ['everyone', 'elapsed', 'base', ...(rules.partyPools.size > 0 ? ['party'] : [])],
  );
  const givens = new Map([...checkParameters(top, parameters, overrides), ...checkShared(top, document, overrides)]);
  const giveUpAfter = checkKey(top, document.giveUpAfter, DURATION, '`give_up_after`', CONSTANT);

  nameCast(top, document);
  const cast = checkCast({ ...top, involves: noInvolvement() }, document.characters, overrides);
  const party = checkParty({ ...top, involves: noInvolvement() }, document, overrides);
  const scope = innerScope({ ...top, involves: noInvolvement() });
  const written = document.play ? checkWrittenBlock(scope, document.play) : [];
  reportDiceHandedOver(scope, written);
  const decides = [...everyStep(written)].some((step) => step.kind === 'decide');
  const play: Steps = decides ? [...written, { kind: 'decide', options: [], at: document.at }] : written;
  // If the play did not parse, the names that it gives are not known.
  const measured = checker.incomplete ? { ...scope, problems: [] } : scope;
  const measures = [...document.measures.values()].map((entry) => checkMeasure(measured, entry));
  checkGoal(scope, document, measures);
  checkAcross(top, document);
  const wanted = [...(document.targets?.values() ?? [])];
  const targets = wanted.flatMap((entry) => checkTarget({ ...top, involves: noInvolvement() }, entry, measures));
  const ways = checker.incomplete
    ? []
    : checkDecisions({ ...top, involves: noInvolvement() }, play, document.decide ?? [], isOriginal);

  const { references, changing, sawExpect: isTest } = checker;
  const scenario = {
    document,
    rules,
    parameters,
    seen,
    givens,
    cast,
    party,
    giveUpAfter,
    play,
    ways,
    measures,
    targets,
    isTest,
    references,
    changing,
  };
  return { scenario, problems: distinctProblems(checker) };
}

export function nameCast(scope: Scope, { characters }: ScenarioDocument): void {
  for (const [index, { name }] of characters.entries()) {
    scope.names.bound.set(name.text, { kind: 'cast', index, local: newLocal(name, CHARACTER) });
  }
}

function checkMeasure(outer: Scope, entry: ValueEntry): Scenario['measures'][number] {
  const scope = { ...outer, involves: noInvolvement() };
  const term = checkDeclared(scope, entry);
  const isBareWord = term.kind === 'option' && !entry.oneOf;
  if (isBareWord || !MEASURABLE.includes(term.type.kind))
    mismatch(scope, term, 'something to measure', say.MEASURE_ADVICE);
  const given = checkKey(scope, entry.given, YES_NO, 'a `given`', ['dice']);
  return { name: entry.name, term, given, dependencies: dependenciesOf(scope.involves) };
}

function checkGoal(scope: Scope, { goal, measures: entries }: ScenarioDocument, measures: Scenario['measures']): void {
  for (const { text, at } of [goal, goal?.second].flatMap((place) => place?.measure ?? [])) {
    const measure = measures.find(({ name }) => name === text);
    if (measure) refer(scope, at, entries.get(text)!, measure.term.type);
    if (!measure) report(scope, at, say.unknownMeasure(text, suggest(scope, text, entries.keys()), entries.keys()));
    else if (measure.given) report(scope, at, say.goalIsPartial(text));
    else if (measure.term.type.kind === 'choice')
      report(scope, at, say.goalIsChoice(text, measure.term.type.options[0]!));
  }
}

const NONE: ReadonlyMap<string, never> = new Map<string, never>();

/** A scenario with nobody in it, and nothing to play. */
export function blankScenario(title: string, at: Place): ScenarioDocument {
  return { title, at, rules: [], parameters: NONE, settings: [], situation: [], characters: [], measures: NONE };
}

/** An expression with no rules behind it, as a scenario whose one measure is `value`. */
export function checkBareExpression(written: WrittenExpression): Checked {
  const { text, at } = written;
  const measures = new Map([['value', { name: 'value', at, changedAt: [], is: written }]]);
  return checkScenario(
    { ...blankScenario(text, at), measures },
    checkRules(rulesDocument(mappingOf(at), [], [])).rules,
  );
}
