import type { Call } from '../../../../grammar/syntax.ts';
import type { FormulaEntry } from '../../load/documents.ts';
import { matchArguments } from '../expressions/arguments.ts';
import { checkWritten } from '../expressions/expressions.ts';
import * as say from '../messages/rules.ts';
import { conform } from '../model/conform.ts';
import type { Local, Term } from '../model/rules.ts';
import { cover, lookUp, refer, report, type Scope, type Template } from '../model/scope.ts';
import { invalid, UNKNOWN, WHOLE } from '../model/types.ts';
import { declaredChoice } from './choices.ts';
import { checkArgument, handedOver } from './named-rows.ts';
import { canStop, firstAgain, isLinear } from './recursion.ts';
import { bodyFor, defineTemplate } from './templates.ts';

/** Those seen to use themselves, which spares the others a search. */
const RECURRING = new WeakSet<FormulaEntry>();

function templateOf(formula: FormulaEntry): Template {
  return { name: formula.name, of: formula.of, at: formula.at, check: (scope) => checkBody(scope, formula) };
}

function checkBody(scope: Scope, formula: FormulaEntry): Term {
  const body = checkDeclared({ ...scope, formula }, formula);
  const again = RECURRING.has(formula) && firstAgain(body);
  if (!again) return body;
  if (!isLinear(body)) return report(scope, again.at, say.tangledRecursion(formula.name));
  if (!scope.involves.dice || !canStop(body))
    return report(scope, again.at, say.circle([formula.name], formula.is.base !== undefined));
  const parameters = formula.of.map(({ text }) => lookUp(scope, text) as Local);
  return { kind: 'recursion', parameters, body: conform(scope, body, WHOLE), type: WHOLE, at: body.at };
}

export function defineFormula(scope: Scope, formula: FormulaEntry): void {
  const covers = `the formula ${formula.name}`;
  cover(scope, formula.at, covers);
  defineTemplate({ ...scope, covers }, formula, templateOf(formula));
}

/** Checks a value, a formula or a measure, which has the type that its `one_of` declares, if it has one. */
export function checkDeclared(scope: Scope, { is, oneOf }: Pick<FormulaEntry, 'is' | 'oneOf'>, usual = UNKNOWN): Term {
  const declared = declaredChoice(scope, oneOf);
  const term = checkWritten(scope, is, oneOf ? declared : usual);
  return oneOf ? { ...term, type: declared } : term;
}

export function checkFormulaCall(scope: Scope, formula: FormulaEntry, call: Call): Term {
  const { at } = call;
  const wanted = formula.of.map(({ text }) => ({ name: text }));
  const matched = matchArguments(scope, call, wanted);
  let args = matched && wanted.map((parameter) => checkArgument(scope, matched.get(parameter)!, parameter.name));
  const asWhole = (arg: Term): Term => ({
    kind: 'bracket',
    inner: conform(scope, arg, WHOLE),
    type: WHOLE,
    at: arg.at,
  });
  if (scope.formula === formula) {
    RECURRING.add(formula);
    refer(scope, call.name.at, formula, WHOLE);
    return args ? { kind: 'again', args: args.map(asWhole), type: WHOLE, at } : invalid(at);
  }
  let found = bodyFor(scope, templateOf(formula), args, at);
  if (found?.term.kind === 'recursion') {
    // Each pass may give it other arguments, of which only the totals are kept.
    args = args!.map(asWhole);
    found = bodyFor(scope, templateOf(formula), args, at);
  }
  refer(scope, call.name.at, formula, found?.term.type);
  if (!args || !found) return invalid(at);
  const body = found.term;
  const pairs = found.parameters.flatMap((parameter, place) => handedOver(scope, parameter, args[place]!, body));
  const [parameters, given] = [pairs.map(([parameter]) => parameter), pairs.map(([, arg]) => arg)];
  return { kind: 'formula', entry: formula, parameters, args: given, body, type: body.type, at };
}
