import type { Expression } from '../../../../grammar/syntax.ts';
import type { Entries, ValueEntry, WrittenExpression } from '../../load/documents.ts';
import * as say from '../messages/rules.ts';
import { partsOf } from '../model/involvement.ts';
import type { NamedValue } from '../model/rules.ts';
import { report, type Scope } from '../model/scope.ts';

// A rule may read a die alone, for its natural 20, and within a total. New dice in the total would part the two.

function namesSummed(sum: Expression | undefined): string[] {
  if (sum?.kind === 'name') return [sum.name];
  if (sum?.kind === 'bracket') return namesSummed(sum.inner);
  if (sum?.kind === 'if') return [...namesSummed(sum.yes), ...namesSummed(sum.no)];
  if (sum?.kind !== 'arithmetic' || !['+', '-'].includes(sum.operator)) return [];
  return [...namesSummed(sum.left), ...namesSummed(sum.right)];
}

function* namesOnceSummed({ base }: WrittenExpression): Iterable<string> {
  for (let replaced = base; replaced; replaced = replaced.base) yield* namesSummed(replaced.syntax);
}

export function reportSecondRolls(scope: Scope): void {
  const { actions, triggers } = scope.checker.rules;
  if (scope.checker.problems.length > 0) return;
  for (const { values, entry } of actions.values()) checkTotals(scope, values, entry.values);
  for (const { values, name } of triggers)
    checkTotals(scope, values, scope.checker.rules.document.triggers.get(name)!.values);
}

function checkTotals(scope: Scope, values: ReadonlyMap<string, NamedValue>, entries: Entries<ValueEntry>): void {
  const { rules, references } = scope.checker;
  const involvementOf = (value: NamedValue) => rules.knowledge.definitions.get(value)!.scope.involves;
  for (const total of values.values()) {
    const written = entries.get(total.name)!.is;
    if (!written.base || !involvementOf(total).dice) continue;
    const stillRead = partsOf(involvementOf(total));
    const die = [...namesOnceSummed(written)]
      .flatMap((name) => values.get(name) ?? [])
      .find(
        (part) =>
          involvementOf(part).dice &&
          !stillRead.has(involvementOf(part)) &&
          references.some(({ definition }) => definition === part.entry),
      );
    if (die) report(scope, written.at, say.secondRoll(total.name, die.name));
  }
}
