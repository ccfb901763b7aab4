import type { Place } from '../../../../grammar/source.ts';
import type { Given } from '../../load/documents.ts';
import { checkKey } from '../expressions/expressions.ts';
import * as say from '../messages/statements.ts';
import type { Rules, Scenario, Step, StepOf, Steps } from '../model/rules.ts';
import { type Binding, type Names, report, type Scope, suggest } from '../model/scope.ts';
import { YES_NO } from '../model/types.ts';
import { everyStep } from '../model/walk.ts';

// The options of `choose`, and what a scenario says of how they are decided.

type Option = StepOf<'option'>;

/** Later `let`s are added to the same maps, so what can be seen here is copied. */
export function namesInSight({ names }: Scope): ReadonlyMap<string, Binding> {
  const levels: Names[] = [];
  for (let each: Names | undefined = names; each; each = each.outer) levels.unshift(each);
  return new Map(levels.flatMap(({ bound }) => [...bound]));
}

/** A call or a wait is an option by itself, and goes by the name of its action, or by `wait`. */
export function asOption(scope: Scope, step: Step): Option {
  const name = step.kind === 'act' ? step.invocation.action.name : 'wait';
  return { kind: 'option', name, isBare: true, body: [step], sees: namesInSight(scope), at: step.at };
}

/** By each name that a scenario may call them: their own, or with that of their action or trigger before it. */
export function optionsByName(rules: Rules, play: Steps): Map<string, Option[]> {
  const owners = [
    { name: 'play', steps: play },
    ...[...rules.actions.values()].map(({ name, start, do: main, interrupted }) => ({
      name,
      steps: [...start, ...main, ...interrupted],
    })),
    ...rules.triggers.map(({ name, do: steps }) => ({ name, steps })),
  ];
  const byName = new Map<string, Option[]>();
  for (const owner of owners) {
    for (const step of everyStep(owner.steps)) {
      if (step.kind !== 'option') continue;
      for (const name of [step.name, `${owner.name}.${step.name}`])
        byName.set(name, [...(byName.get(name) ?? []), step]);
    }
  }
  return byName;
}

/** Checks the `decide` lines of a play, and each test under `decide:` in the place of each option that it names. */
export function checkDecisions(
  scope: Scope,
  play: Steps,
  ways: readonly Given[],
  isOriginal: boolean,
): Scenario['ways'] {
  const listed = [...everyStep(play)].flatMap((step) => (step.kind === 'decide' ? step.options : []));
  if (listed.length + ways.length === 0) return [];
  const byName = optionsByName(scope.checker.rules, play);
  const find = (name: string, at: Place): Option[] => {
    const plain = [...byName.keys()].filter((each) => !each.includes('.'));
    if (!byName.has(name)) report(scope, at, say.unknownOption(name, suggest(scope, name, byName.keys()), plain));
    return byName.get(name) ?? [];
  };
  for (const { name } of listed) find(name.text, name.at);
  // A way of deciding may be for an option that only the house rules have.
  return ways
    .filter(({ name }) => !isOriginal || byName.has(name.text))
    .flatMap(({ name, value }) =>
      find(name.text, name.at).map((option) => {
        const there = { ...scope, names: { bound: new Map(option.sees), outer: scope.names } };
        return { option, test: checkKey(there, value, YES_NO, '`decide`', [])! };
      }),
    );
}
