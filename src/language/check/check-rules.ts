import { LIMITS } from '../../../grammar/limits.ts';
import type { Problem } from '../../../grammar/source.ts';
import type { RulesDocument } from '../load/documents.ts';
import { findCircle } from './audits/circles.ts';
import { reportClashes } from './audits/clashes.ts';
import { reportSecondRolls } from './audits/second-roll.ts';
import { reportUnread } from './audits/unread.ts';
import { defineAction, finishAction } from './declarations/actions.ts';
import { defineCharacter, finishCharacter } from './declarations/character.ts';
import { checkChoices } from './declarations/choices.ts';
import { declareRules } from './declarations/declare.ts';
import { define, finishDefinitions } from './declarations/definitions.ts';
import { defineFormula } from './declarations/formulas.ts';
import { checkReset } from './declarations/limits.ts';
import { defineTable } from './declarations/tables.ts';
import { checkTriggers } from './declarations/triggers.ts';
import { checkBounds, defineVariable } from './declarations/variables.ts';
import { checkKey } from './expressions/expressions.ts';
import { reportDiceHandedOver } from './expressions/unrolled.ts';
import * as say from './messages/rules.ts';
import { blameRemovals } from './model/blame.ts';
import { CONSTANT } from './model/involvement.ts';
import type { Rules } from './model/rules.ts';
import { type Checker, distinctProblems, newChecker, report, topScope } from './model/scope.ts';
import { DURATION } from './model/types.ts';

/** Resolves every name and finds every type. The rules can be lowered only if no problem is an error. */
export function checkRules(document: RulesDocument): { rules: Rules; problems: Problem[] } {
  const rules = declareRules(document);
  const checker = newChecker(rules, rules);
  const scope = topScope(checker);
  const shared = [...rules.settings.values(), ...rules.situation.values()];
  reportClashes(scope);
  for (const choices of document.choices.values()) checkChoices(scope, choices);

  if (document.round) {
    define(scope, document.round, 'round', (own) => {
      rules.round = checkKey(own, document.round, DURATION, 'the length of a round', CONSTANT);
    });
  }
  for (const variable of shared) defineVariable(scope, variable);
  defineCharacter(checker);
  for (const formula of document.formulas.values()) defineFormula(scope, formula);
  for (const table of document.tables.values()) defineTable(scope, table);
  for (const action of rules.actions.values()) defineAction(checker, action);
  finishDefinitions(checker);

  for (const variable of shared) checkBounds(scope, variable);
  finishCharacter(checker);
  for (const limit of rules.limits.values()) checkReset(scope, limit);
  checkWhatHappens(checker);

  reportUnread(scope);
  reportSecondRolls(scope);
  return { rules, problems: blameRemovals(scope, distinctProblems(checker)) };
}

function checkWhatHappens(checker: Checker): void {
  const { rules } = checker;
  const calls = new Map([...rules.actions.values()].map((action) => [action, finishAction(checker, action)]));
  for (const entry of rules.document.triggers.values()) rules.triggers.push(...checkTriggers(checker, entry, calls));
  finishDefinitions(checker);

  const actionSteps = [...rules.actions.values()].flatMap((each) => [...each.start, ...each.do, ...each.interrupted]);
  reportDiceHandedOver(topScope(checker), [...actionSteps, ...rules.triggers.flatMap((each) => each.do)]);

  const found = findCircle(new Map([...calls].map(([action, called]) => [action, [...called.keys()]])), LIMITS.depth);
  if (!found) return;
  const { path, isCircle } = found;
  const [caller, called] = isCircle ? [path.at(-1)!, path[0]!] : [path.at(-2)!, path.at(-1)!];
  const message = isCircle ? say.callCircle(path.map(({ name }) => name)) : say.chainTooLong(LIMITS.depth);
  report(topScope(checker), calls.get(caller)!.get(called)!, message);
}
