import type { Name } from '../../../../grammar/syntax.ts';
import type { Entries, Entry } from '../../load/documents.ts';
import { BUILT_IN_NAMES } from '../expressions/names.ts';
import * as say from '../messages/names.ts';
import { isLater } from '../model/blame.ts';
import { report, type Scope } from '../model/scope.ts';

type Declared = readonly [kind: string, names: readonly Name[]];

const keysOf = (entries: Entries<Entry>): Name[] => [...entries.values()].map(({ name, at }) => ({ text: name, at }));

/** Reports each name that would mean two things in one place. */
export function reportClashes(scope: Scope): void {
  const { document } = scope.checker.rules;
  const shared: Declared[] = [
    ['a setting', keysOf(document.settings)],
    ['a situation', keysOf(document.situation)],
    ['a formula', keysOf(document.formulas)],
    ['a table', keysOf(document.tables)],
    ['a list of choices', keysOf(document.choices)],
  ];
  reportWithin(scope, shared, [...BUILT_IN_NAMES.keys(), 'base', 'self']);
  const parts: Declared[] = [
    ['a stat', keysOf(document.stats)],
    ['a pool', keysOf(document.pools)],
    ['a condition', keysOf(document.conditions)],
    ['a list', keysOf(document.lists)],
  ];
  reportWithin(scope, parts, ['base']);
  for (const formula of document.formulas.values()) reportWithin(scope, [['an argument', formula.of]], []);
  for (const { roles, inputs, values } of document.actions.values()) {
    reportWithin(
      scope,
      [
        ['a role', roles],
        ['an input', keysOf(inputs)],
        ['a value', keysOf(values)],
      ],
      ['base'],
    );
  }
}

/** Reports each name that stands twice among `groups`, or is `reserved`. */
export function reportWithin(scope: Scope, groups: readonly Declared[], reserved: readonly string[]): void {
  const { knowledge } = scope.checker.rules;
  const seen = new Map<string, { kind: string; name: Name }>();
  for (const [kind, names] of groups) {
    for (const name of names) {
      const earlier = seen.get(name.text);
      seen.set(name.text, { kind, name });
      if (reserved.includes(name.text)) report(scope, name.at, say.reserved(name.text));
      if (!earlier) continue;
      knowledge.ambiguous.add(name.text);
      // The name to change is the one that a house rule added, if either is.
      const [added, owner] = isLater(scope, earlier.name.at, name.at) ? [earlier.name, kind] : [name, earlier.kind];
      report(scope, added.at, say.taken(name.text, owner));
    }
  }
}
