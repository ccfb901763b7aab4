import type { Rules } from '../../language/check/model/rules.ts';
import { attempt, PoulticeError, within } from '../error.ts';
import { type LoadedScenario, type Origin, scenarioFrom, settable } from '../project/loaded.ts';
import type { FileInput, Variation } from '../types.ts';

const BASE_COLUMN = "the base game's rules, in the first column";

export const underRule = (rule: FileInput): string => `the house rule ${typeof rule === 'string' ? rule : rule.path}`;

/** The scenario under its base game alone and then as it is, or just the one if it has no house rules. */
export function withOriginal(scenario: LoadedScenario): LoadedScenario[] {
  if (scenario.rules.layers.length < 2) return [scenario];
  return [within(`${BASE_COLUMN} (under its house rules it loads)`, () => scenario.vary({ original: true })), scenario];
}

/**
 * The scenario, and then the same under each house rule. A value that only some of them know is set in those.
 * One that none knows is an error, but for a "What if" value, which outlasts the house rule that it belongs to.
 */
export function columnsFrom(origin: Origin, variation: Variation, against: readonly FileInput[]): LoadedScenario[] {
  const stacks = [[], ...against.map((rule) => [rule])].map((more) => [...(variation.with ?? []), ...more]);
  const { compilation, document, changes } = origin;
  const all = stacks.map((stack) => compilation.rulesFor(document, { with: stack, set: [] }).rules);
  const knows = (rules: Rules | undefined, key: string): boolean =>
    document.parameters.has(key) || !!settable(rules, key);
  const columns = stacks.map((stack, column) => {
    const set = Object.entries(variation.set ?? {}).filter(
      ([key]) => knows(all[column], key) || !(changes.whatIf || all.some((rules) => knows(rules, key))),
    );
    return attempt(() => scenarioFrom(origin, { with: stack, set: Object.fromEntries(set) }));
  });
  const needed = against.find((_, index) => !(columns[index + 1] instanceof PoulticeError));
  return columns.map((column, index) => {
    if (!(column instanceof PoulticeError)) return column;
    if (index > 0) column.context = underRule(against[index - 1]!);
    else if (needed) column.context = `${BASE_COLUMN} (under ${underRule(needed)} it loads)`;
    throw column;
  });
}
