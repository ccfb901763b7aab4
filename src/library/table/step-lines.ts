import { nearestName } from '../../../grammar/nearest-name.ts';
import type { PlainValue } from '../../engines/run/play.ts';
import type { Rules, Variable } from '../../language/check/model/rules.ts';
import { readExpression } from '../../language/load/typed-text.ts';
import { failure, orThrow, typed } from '../error.ts';
import { literal } from '../project/loaded.ts';
import type { Move } from '../types.ts';

// A table's steps as lines of a play. What a player types can fill only the place that it was asked for.

function known<Named>(name: string, all: ReadonlyMap<string, Named>, what: string): Named {
  const found = all.get(name);
  if (found) return found;
  const nearest = nearestName(String(name), all.keys());
  const hint = nearest
    ? `Did you mean ${nearest}?`
    : all.size > 0
      ? `Choose from ${[...all.keys()].join(', ')}.`
      : undefined;
  throw failure('unknown-name', typed('table', String(name)), `There is no ${what} called ${name}.`, hint);
}

function expression(value: PlainValue | readonly string[], isDuration = false): string {
  if (Array.isArray(value)) return `[${value.map((member) => expression(member)).join(', ')}]`;
  const text = literal(value as PlainValue, isDuration)
    .replace(/\s+/g, ' ')
    .trim();
  // A comment would hide the rest of the line.
  if (text.includes('#')) throw failure('bad-step', typed('table', text), 'A value may not hold a comment.');
  const { written, problems } = readExpression(text, 'table');
  return orThrow(written, problems).text;
}

const valueFor = (variable: Variable, value: PlainValue | readonly string[]): string =>
  expression(value, variable.type.kind === 'duration');

function callLine(rules: Rules, { action: name, roles, inputs = {} }: Move): string {
  const action = known(name, rules.actions, 'action');
  if (roles.length !== action.roles.length) {
    const wanted = action.roles.map((role) => role.name).join(', ') || 'none';
    throw failure(
      'bad-step',
      typed('table', roles.join(', ')),
      `${name} needs one character for each role: ${wanted}.`,
    );
  }
  const named = Object.entries(inputs).map(
    ([input, value]) => `${input} = ${valueFor(known(input, action.inputs, `input of ${name}`), value)}`,
  );
  return `${name}(${[...roles.map((role) => expression(role)), ...named].join(', ')})`;
}

export function actLine(rules: Rules, move: Move | readonly Move[]): string {
  const calls = [move].flat().map((each) => callLine(rules, each));
  if (calls.length === 0) throw failure('bad-step', typed('table', ''), 'Give at least one move.');
  return calls.length === 1 ? calls[0]! : ['together', ...calls.map((call) => `  ${call}`), 'end'].join('\n');
}

export function untilLine(rules: Rules, awaited: Move | string): string {
  return `wait until ${typeof awaited === 'string' ? expression(awaited) : `can ${callLine(rules, awaited)}`}`;
}

export function waitLine(duration: number | string): string {
  return duration === 'next day' ? 'wait until next day' : `wait ${expression(duration, true)}`;
}

export function setLine(rules: Rules, name: string, value: PlainValue): string {
  return `set ${name} to ${valueFor(known(name, rules.situation, 'situation'), value)}`;
}
