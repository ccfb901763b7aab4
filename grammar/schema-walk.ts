import { memoised } from './maps.ts';
import ruleset from './ruleset.schema.json' with { type: 'json' };
import scenario from './scenario.schema.json' with { type: 'json' };

export type DocumentKind = 'ruleset' | 'scenario';

/** The part of JSON Schema that our schemas use. */
export interface Schema {
  readonly $ref?: string;
  readonly description?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly (string | null)[];
  /** Present where a key with nothing after it is no mistake. */
  readonly default?: object;
  readonly examples?: readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly definitions?: Readonly<Record<string, Schema>>;
  /** The key that a bare value stands for; `*` repeats the key above it. */
  readonly 'x-short'?: string;
  /** The key that this one is another word for. */
  readonly 'x-same-as'?: string;
  /** A list of names may stand for this map. Each then has this value, or no keys if it is empty. */
  readonly 'x-each'?: string;
  /** How a scalar is parsed. */
  readonly 'x-syntax'?: 'expression' | 'statements' | 'resets' | 'time' | 'moment' | 'name' | 'option';
  /** Anywhere under this, what is in quotes and is no expression is text. */
  readonly 'x-text'?: boolean;
  /** What the keys of a map are. Nothing refers to a label, so it may be any text. */
  readonly 'x-keys'?: 'name' | 'action' | 'row' | 'step' | 'label';
}

function withReferencesFollowed(root: Schema): Schema {
  // A few definitions are named a hundred times over, and every command waits for this.
  const followed = [false, true].map((isText) => memoised((schema: Schema) => followUnder(isText, schema)));
  const followUnder = (isText: boolean, schema: Schema): Schema => {
    const { $ref, ...written } = schema;
    const own = isText ? { ...written, 'x-text': true } : written;
    const follow = followed[+!!own['x-text']]!;
    if ($ref) return { ...follow(root.definitions![$ref.split('/').at(-1)!]!), ...own };
    const { properties, additionalProperties, items } = own;
    return {
      ...own,
      properties:
        properties && Object.fromEntries(Object.entries(properties).map(([key, inner]) => [key, follow(inner)])),
      additionalProperties: typeof additionalProperties === 'object' && follow(additionalProperties),
      items: items && follow(items),
    };
  };
  return followUnder(false, root);
}

export const SCHEMAS: Readonly<Record<DocumentKind, Schema>> = {
  ruleset: withReferencesFollowed(ruleset as Schema),
  scenario: withReferencesFollowed(scenario as Schema),
};

/** The keys that hold words for readers, and no rule. */
export const PROSE_KEYS: ReadonlySet<string> = new Set([
  'about',
  'ruling',
  'title',
  'says',
  'else',
  'show',
  'scenario',
]);

export const isFixedKey = (schema: Schema, key: string): boolean =>
  schema.properties !== undefined && Object.hasOwn(schema.properties, key);

/** The schema of what stands under `key`, if that key is allowed. */
export function schemaUnder(schema: Schema, key: string): Schema | undefined {
  if (isFixedKey(schema, key)) return schema.properties![key];
  return typeof schema.additionalProperties === 'object' ? schema.additionalProperties : schema.items;
}

export function schemaAt(kind: DocumentKind, path: readonly string[]): Schema | undefined {
  return path.reduce<Schema | undefined>((schema, key) => schema && schemaUnder(schema, key), SCHEMAS[kind]);
}

/** The fixed keys that may stand in the map at `path`. */
export function keysAt(kind: DocumentKind, path: readonly string[]): { name: string; description: string }[] {
  return Object.entries(schemaAt(kind, path)?.properties ?? {}).map(([name, { description = '' }]) => ({
    name,
    description,
  }));
}
