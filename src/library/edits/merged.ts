import type { Place } from '../../../grammar/source.ts';
import type { Rules } from '../../language/check/model/rules.ts';
import { isIn } from '../../language/load/documents.ts';
import { usesBase } from '../../language/load/merge/merge.ts';
import type { Node, Pair, Scalar } from '../../language/load/yaml/tree.ts';
import type { RulePath } from '../../report/sheet/sheet-data.ts';

// Questions about merged rules, whose last layer is the house rule that is being edited.

export function pairAt({ document }: Rules, path: RulePath): Pair | undefined {
  let [node, pair]: [Node | undefined, Pair | undefined] = [document.merged, undefined];
  for (const key of path) {
    pair = node?.kind === 'map' ? node.pairs.get(key) : undefined;
    node = pair?.value;
  }
  return pair;
}

export function scalarAt(rules: Rules, path: RulePath): Scalar | undefined {
  const value = pairAt(rules, path)?.value;
  return value?.kind === 'scalar' ? value : undefined;
}

export function keysAt(rules: Rules, path: RulePath): string[] {
  const value = pairAt(rules, path)?.value;
  return value?.kind === 'map' ? [...value.pairs.keys()] : [];
}

/** The start of a path, up to the name of its entry. */
export const entryOf = (path: RulePath): RulePath =>
  path.slice(0, path[0] === 'character' || path[0] === 'party' ? 3 : 2);

/** The limit whose return a line of the sheet tells of. */
export const limitAt = ([section, name, key, inner]: RulePath): string | undefined =>
  section === 'limits' && key === 'resets' ? name : key === 'counts_toward' ? inner : undefined;

export const isOwn = ({ document: { layers } }: Rules, at: Place): boolean =>
  layers.length > 1 && isIn(layers.at(-1)!, at);

/** A scalar, and each that it reaches through `base`. */
export const versionsOf = (scalar: Scalar): Scalar[] =>
  scalar.base && usesBase(scalar) ? [scalar, ...versionsOf(scalar.base)] : [scalar];

/** Each key that holds text, with its path. */
export function* everyScalar(
  rules: Rules,
  node: Node | undefined = rules.document.merged,
  path: RulePath = [],
): Generator<readonly [RulePath, Scalar]> {
  if (node?.kind === 'scalar') yield [path, node];
  if (node?.kind === 'map') for (const [key, { value }] of node.pairs) yield* everyScalar(rules, value, [...path, key]);
}
