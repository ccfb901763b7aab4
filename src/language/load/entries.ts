import { errorAt, type Problem } from '../../../grammar/source.ts';
import type { Entries, Entry, ValueEntry, VariableEntry, Written } from './documents.ts';
import { type Mapping, mappingIn, nameIn, namesIn, type Scalar, scalarIn, textIn } from './yaml/tree.ts';

export type OwnKeys<Kind extends Entry> = Omit<Kind, keyof Entry>;

/** Reads what one kind of entry has beyond the rest from its expanded YAML, or reports why it cannot. */
export type Build<Kind extends Entry> = (entry: Entry, keys: Mapping, problems: Problem[]) => OwnKeys<Kind> | undefined;

export function writtenOf<Syntax>({ text, at, syntax, about, ruling, base }: Scalar): Written<Syntax> {
  return { text, at, about, ruling, syntax: syntax as Syntax | undefined, base: base && writtenOf(base) };
}

export function writtenIn<Syntax>(mapping: Mapping, key: string): Written<Syntax> | undefined {
  const scalar = scalarIn(mapping, key);
  return scalar && writtenOf(scalar);
}

/** A house rule may leave a key to be inherited, so only merged rules can be found to lack one. */
export function requiredIn<Syntax>(entry: Entry, keys: Mapping, key: string, problems: Problem[]): Written<Syntax> {
  const written = writtenIn<Syntax>(keys, key);
  if (written) return written;
  const at = keys.removed?.get(key) ?? entry.at;
  problems.push(errorAt(at, 'missing-key', `\`${entry.name}\` has no \`${key}\`.`, `Add \`${key}: …\` under it.`));
  return { text: '', at };
}

export function entriesIn<Kind extends Entry>(
  mapping: Mapping,
  section: string,
  build: Build<Kind>,
  problems: Problem[],
): Entries<Kind> {
  const entries = new Map<string, Kind>();
  for (const [name, { key, value, changedAt }] of mappingIn(mapping, section).pairs) {
    if (value.kind !== 'map') continue;
    const entry = {
      name,
      at: key.at,
      changedAt,
      title: textIn(value, 'title'),
      says: textIn(value, 'says'),
      about: textIn(value, 'about'),
      ruling: textIn(value, 'ruling'),
    };
    const built = build(entry, value, problems);
    if (built) entries.set(name, Object.assign(entry, built) as unknown as Kind);
  }
  return entries;
}

export function valueEntry(entry: Entry, keys: Mapping, problems: Problem[]): OwnKeys<ValueEntry> {
  const is: ValueEntry['is'] = requiredIn(entry, keys, 'is', problems);
  return { is, oneOf: namesIn(keys, 'one_of'), given: writtenIn(keys, 'given') };
}

export const variableEntry: Build<VariableEntry> = (_, keys) => ({
  default: writtenIn(keys, 'default'),
  type: nameIn(keys, 'type'),
  oneOf: namesIn(keys, 'one_of'),
  min: writtenIn(keys, 'min'),
  max: writtenIn(keys, 'max'),
});
