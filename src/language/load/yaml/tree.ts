import type { Locate, Place } from '../../../../grammar/source.ts';
import type { Name } from '../../../../grammar/syntax.ts';

/** Every scalar is text, whatever YAML would make of it, so `1.10`, `no` and `06:00` reach the parser as typed. */
export interface Scalar {
  readonly kind: 'scalar';
  readonly text: string;
  readonly at: Place;
  readonly locate: Locate;
  /** Whether YAML joined several lines into one. */
  readonly folded: boolean;
  /** What the schema had it parsed as, if it parsed. */
  readonly syntax?: unknown;
  /** From its long form, where the expression stands under `is`. */
  readonly about?: string;
  readonly ruling?: string;
  /** What it replaced, in merged rules. */
  readonly base?: Scalar;
}

export interface Pair {
  readonly key: Name;
  readonly value: Node;
  /** The key, in each house rule that changed it. */
  readonly changedAt: readonly Place[];
}

export interface Mapping {
  readonly kind: 'map';
  readonly at: Place;
  readonly pairs: ReadonlyMap<string, Pair>;
  /** In merged rules, where a house rule removed each key that is gone. */
  readonly removed?: ReadonlyMap<string, Place>;
}

export interface List {
  readonly kind: 'list';
  readonly at: Place;
  readonly items: readonly Node[];
}

/** A YAML document with the place of each part. `null` is written out; `empty` is a key with nothing after it. */
export type Node = Scalar | Mapping | List | { readonly kind: 'null' | 'empty'; readonly at: Place };

export function mappingOf(at: Place, pairs: readonly Pair[] = []): Mapping {
  return { kind: 'map', at, pairs: pairs.reduce((all, pair) => all.set(pair.key.text, pair), new Map<string, Pair>()) };
}

export function scalarIn(mapping: Mapping, key: string): Scalar | undefined {
  const value = mapping.pairs.get(key)?.value;
  return value?.kind === 'scalar' ? value : undefined;
}

export function mappingIn(mapping: Mapping, key: string): Mapping {
  const value = mapping.pairs.get(key)?.value;
  return value?.kind === 'map' ? value : mappingOf(mapping.at);
}

/** Prose, without the line break that ends a YAML block. */
export const textIn = (mapping: Mapping, key: string): string | undefined =>
  scalarIn(mapping, key)?.text.trim() || undefined;

export const nameOf = ({ text, at }: Scalar): Name => ({ text: text.trim().normalize(), at });

export function nameIn(mapping: Mapping, key: string): Name | undefined {
  const scalar = scalarIn(mapping, key);
  return scalar && nameOf(scalar);
}

/** One name stands for a list of one. */
export function namesIn(mapping: Mapping, key: string): Name[] | undefined {
  const value = mapping.pairs.get(key)?.value;
  const items = value?.kind === 'list' ? value.items : value && [value];
  return items?.flatMap((item) => (item.kind === 'scalar' ? [nameOf(item)] : []));
}

export function nodeAt(root: Mapping, path: readonly string[]): Node | undefined {
  return path.reduce<Node | undefined>(
    (node, key) => (node?.kind === 'map' ? node.pairs.get(key)?.value : undefined),
    root,
  );
}
