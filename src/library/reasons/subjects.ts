import { type Layer, type Override, textOf } from '../../language/load/documents.ts';
import { readOverride } from '../../language/load/typed-text.ts';
import { type Change, changesOf, pathOfGiven } from '../changes/changes.ts';
import { isError } from '../error.ts';
import { overriddenName, valuesInForce } from '../project/compilation.ts';
import { LoadedScenario, type Origin } from '../project/loaded.ts';

/** A house rule, or a value given from outside, of which a user expects some effect. */
export interface Subject {
  /** The same for the same text, however it was loaded. */
  readonly id: string;
  /** As a sentence names it. */
  readonly name: string;
  readonly changes: readonly Change[];
  readonly layer?: Layer;
  readonly override?: Override;
}

export function givenName({ changes }: Origin, text: string): string {
  return changes.whatIf ? `the “What if” value \`${text}\`` : `\`--set ${text}\``;
}

export function subjectsOf(scenario: LoadedScenario): Subject[] {
  const { checked } = scenario;
  const [game, ...houseRules] = checked.rules.document.layers;
  if (!game) return [];
  return [
    ...houseRules.map((layer) => ({
      id: textOf(layer),
      name: `\`${layer.name}\``,
      changes: changesOf(layer),
      layer,
    })),
    ...valuesInForce(scenario.origin.changes).map((text) => {
      const override = readOverride(text).override!;
      const character = override.character?.text;
      const change = { path: pathOfGiven(checked, override.name.text, character), at: override.value.at, character };
      return { id: text, name: givenName(scenario.origin, text), changes: [change], override };
    }),
  ];
}

/** Those that `after` has and `before` lacks. */
export function subjectsAdded(before: LoadedScenario, after: LoadedScenario): Subject[] {
  const known = new Set(subjectsOf(before).map(({ id }) => id));
  return subjectsOf(after).filter(({ id }) => !known.has(id));
}

/** The scenario loaded again with some part of its origin replaced, unless that gives an error. */
export function reloaded(scenario: LoadedScenario, parts: Partial<Origin>): LoadedScenario | undefined {
  const origin = { ...scenario.origin, ...parts };
  const { scenario: checked, problems } = origin.compilation.scenario(origin.document, origin.changes);
  return checked && !problems.some(isError) ? new LoadedScenario(checked, [], origin) : undefined;
}

/** The scenario without its own house rules, then without each that was added, then without each value. */
export function withoutEach(scenario: LoadedScenario): LoadedScenario[] {
  const { changes } = scenario.origin;
  return [
    { original: true },
    ...changes.with.map((rule) => ({ with: changes.with.filter((other) => other !== rule) })),
    ...valuesInForce(scenario.origin.changes).map((text) => ({
      set: changes.set.filter((other) => overriddenName(other) !== overriddenName(text)),
    })),
  ].flatMap((less) => reloaded(scenario, { changes: { ...changes, ...less } }) ?? []);
}
