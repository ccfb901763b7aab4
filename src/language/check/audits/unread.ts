import { isWithin } from '../../../../grammar/source.ts';
import { type Entries, type Entry, textOf, type ValueEntry, type VariableEntry } from '../../load/documents.ts';
import { readSource } from '../../load/read-source.ts';
import * as say from '../messages/rules.ts';
import { layerNumber } from '../model/blame.ts';
import { report, type Scope, suggest } from '../model/scope.ts';

// A mistyped key in a house rule adds an entry in place of changing one, and would pass in silence.

/** Who may be the reader of a kind of entry. What a scenario may read is reported only if it looks like a slip. */
type Readers = 'rules' | 'scenarios too';

const WORDS = /\p{ID_Continue}+/gu;

/** Whether a scenario in the entry's own file does more with it than give it a value. */
function isReadBeside({ name, at }: Entry): boolean {
  return readSource(at.source).scenarios.some(({ play, measures }) =>
    [play, ...[...measures.values()].flatMap(({ is, given }) => [is, given])].some((written) =>
      written?.text.match(WORDS)?.includes(name),
    ),
  );
}

export function reportUnread(scope: Scope): void {
  const { references, problems, incomplete } = scope.checker;
  const { document } = scope.checker.rules;
  if (document.layers.length < 2) return;
  const read = new Set<object>(references.map(({ definition }) => definition));
  /** False after an error, which may hide the reading of a name. */
  const sawEveryReader = problems.length === 0 && !incomplete && !document.damaged;
  const suggested = new Set(problems.map(({ replacement }) => replacement));
  const repeatedWords = new Map<number, ReadonlySet<string>>();
  const layerOf = ({ at }: Entry): number => layerNumber(scope, at);

  check('setting', document.settings, 'rules');
  check('limit', document.limits, 'rules');
  check('situation', document.situation, 'scenarios too');
  check('stat', document.stats, 'scenarios too');
  check('pool', document.pools, 'scenarios too');
  check('pool', document.partyPools, 'scenarios too');
  check('condition', document.conditions, 'scenarios too');
  check('list', document.lists, 'scenarios too');
  check('formula', document.formulas, 'scenarios too');
  check('table', document.tables, 'scenarios too');
  for (const list of document.lists.values()) check('field', list.fields, 'scenarios too', list);
  for (const action of document.actions.values()) {
    check('value', action.values, 'rules', action);
    check('input', action.inputs, 'scenarios too', action);
  }
  for (const trigger of document.triggers.values()) check('value', trigger.values, 'rules', trigger);
  const idle = [...document.actions].filter(
    ([, { takes, start, do: steps, countsToward }]) => !takes && start.size + steps.size + countsToward.size === 0,
  );
  check('action', document.actions, 'scenarios too', undefined, new Map(idle));

  for (const setting of document.settings.values()) {
    const changedAt = setting.changedAt.at(-1);
    if (changedAt && sawEveryReader && !read.has(setting)) report(scope, changedAt, say.idleSetting(setting.name));
  }

  /** The parts of an `owner` that is new as a whole override nothing. */
  function check(kind: string, section: Entries<Entry>, readers: Readers, owner?: Entry, suspects = section): void {
    for (const entry of suspects.values()) {
      if (layerOf(entry) <= (owner ? layerOf(owner) : 0) || !isUnread(entry)) continue;
      const nearest = suggest(scope, entry.name, inherited(entry, section));
      if (!nearest && (readers !== 'rules' || (kind === 'setting' && isReadBeside(entry)))) continue;
      const others = scope.checker.hintsLeft > 0 ? inherited(entry, section) : [];
      // With prose of its own, it may well be new, and for scenarios to read.
      const mayBeNew = readers !== 'rules' && kind !== 'action' && (entry.about ?? entry.title) !== undefined;
      report(scope, entry.at, {
        ...say.unread(kind, entry.name, nearest, others),
        severity: mayBeNew ? 'warning' : 'error',
      });
      if (nearest) forgiveBase(entry);
    }
  }

  /** With its key mended, its `base` will have something to stand for. */
  function forgiveBase(entry: Entry & Partial<ValueEntry & VariableEntry>): void {
    const written = entry.is ?? entry.default;
    const position = problems.findIndex(({ code, at }) => code === 'no-base' && written && isWithin(at, written.at));
    if (position >= 0) problems.splice(position, 1);
  }

  function* inherited(entry: Entry, section: Entries<Entry>): Iterable<string> {
    for (const other of section.values()) if (layerOf(other) < layerOf(entry)) yield other.name;
  }

  function isUnread(entry: Entry): boolean {
    if (read.has(entry) || suggested.has(entry.name)) return false;
    const layer = layerOf(entry);
    if (sawEveryReader && layer === document.layers.length - 1) return true;
    // Its reader may be in error, or a later house rule may have replaced it.
    return !repeatedIn(layer).has(entry.name);
  }

  function repeatedIn(layer: number): ReadonlySet<string> {
    const known = repeatedWords.get(layer);
    if (known) return known;
    const [seen, repeated] = [new Set<string>(), new Set<string>()];
    for (const [word] of textOf(document.layers[layer]!).matchAll(WORDS)) (seen.has(word) ? repeated : seen).add(word);
    repeatedWords.set(layer, repeated);
    return repeated;
  }
}
