import type { PlainValue } from '../../engines/run/play.ts';
import { readExpression } from '../../language/load/typed-text.ts';
import { axisValue } from '../../report/compare/sides.ts';
import { orThrow } from '../error.ts';
import { overriddenName } from '../project/compilation.ts';
import { type LoadedScenario, scenarioFrom } from '../project/loaded.ts';
import type { SweepAxis } from '../types.ts';

/** What a scenario's `across` lists, less whatever it was given a value for. */
export function acrossOf({ origin: { document, changes } }: LoadedScenario): SweepAxis[] {
  const given = changes.set.map(overriddenName);
  return (document.across ?? []).flatMap(({ name, values }) =>
    given.includes(name.text) ? [] : { name: name.text, values },
  );
}

export interface GridPoint {
  readonly label: string;
  readonly values: readonly PlainValue[];
  readonly set: Record<string, PlainValue>;
}

/** Each combination of the values, with the last axis turning fastest. No axes give one point. */
export function gridOf(axes: readonly SweepAxis[]): GridPoint[] {
  const grid = axes.reduce<PlainValue[][]>(
    (heads, { values }) => heads.flatMap((head) => values.map((value) => [...head, value])),
    [[]],
  );
  return grid.map((values) => {
    const set = axes.map(({ name }, axis) => [name, values[axis]!] as const);
    const label = set.map(([name, value]) => `${name}=${axisValue(value)}`).join(', ');
    return { label, values, set: Object.fromEntries(set) };
  });
}

/** The scenario with only this target, which is the name of one of its own or else a test. */
export function withTarget({ origin }: LoadedScenario, text: string): LoadedScenario {
  const read = readExpression(text, 'target');
  const entry = origin.document.targets?.get(text.trim()) ?? {
    name: text,
    at: read.written.at,
    changedAt: [],
    is: orThrow(read.written, read.problems),
  };
  return scenarioFrom({ ...origin, document: { ...origin.document, targets: new Map([[entry.name, entry]]) } }, {});
}
