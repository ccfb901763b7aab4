import { errorAt, type Problem } from '../../../grammar/source.ts';
import type {
  ActionEntry,
  ChoicesEntry,
  ConditionEntry,
  Entry,
  FormulaEntry,
  Layer,
  LimitEntry,
  ListEntry,
  PoolEntry,
  RequirementEntry,
  RulesDocument,
  StepEntry,
  TriggerEntry,
  TriggerEvent,
} from './documents.ts';
import { type Build, entriesIn, requiredIn, valueEntry, variableEntry, writtenIn } from './entries.ts';
import { withNamedChoices } from './merge/named-choices.ts';
import { listed } from './names.ts';
import { tableEntry } from './tables.ts';
import { isOverfull } from './too-many.ts';
import { type Mapping, mappingIn, nameIn, namesIn, scalarIn, textIn } from './yaml/tree.ts';

const pool: Build<PoolEntry> = (_, keys) => ({
  min: writtenIn(keys, 'min'),
  max: writtenIn(keys, 'max'),
  start: writtenIn(keys, 'start'),
  show: nameIn(keys, 'show'),
});

const condition: Build<ConditionEntry> = (_, keys) => ({ levels: writtenIn(keys, 'levels') });

const list: Build<ListEntry> = (_, keys, problems) => ({
  most: writtenIn(keys, 'most'),
  fields: entriesIn(keys, 'fields', variableEntry, problems),
});

const formula: Build<FormulaEntry> = (entry, keys, problems) => ({
  ...valueEntry(entry, keys, problems),
  of: namesIn(keys, 'of') ?? [],
});

const choices: Build<ChoicesEntry> = (entry, keys, problems) => {
  if (!keys.pairs.has('one_of')) requiredIn(entry, keys, 'one_of', problems);
  return { oneOf: namesIn(keys, 'one_of') ?? [] };
};

const limit: Build<LimitEntry> = (entry, keys) => ({
  uses: writtenIn(keys, 'uses'),
  per: namesIn(keys, 'per') ?? [],
  ifInterrupted: textIn(keys, 'if_interrupted') as LimitEntry['ifInterrupted'],
  resets: writtenIn(keys, 'resets') ?? { text: 'never', at: entry.at, syntax: { kind: 'never', at: entry.at } },
});

const requirement: Build<RequirementEntry> = (entry, keys, problems) => ({
  that: requiredIn(entry, keys, 'that', problems),
  else: textIn(keys, 'else'),
});

const step: Build<StepEntry> = (entry, keys, problems) => ({ do: requiredIn(entry, keys, 'do', problems) });

const action: Build<ActionEntry> = (_, keys, problems) => ({
  roles: namesIn(keys, 'roles') ?? [],
  inputs: entriesIn(keys, 'inputs', variableEntry, problems),
  takes: writtenIn(keys, 'takes'),
  atOnce: writtenIn(keys, 'at_once'),
  firstRole: textIn(keys, 'first_role') as ActionEntry['firstRole'],
  calledBy: textIn(keys, 'called_by') as ActionEntry['calledBy'],
  requires: entriesIn(keys, 'requires', requirement, problems),
  while: entriesIn(keys, 'while', requirement, problems),
  countsToward: entriesIn(keys, 'counts_toward', valueEntry, problems),
  values: entriesIn(keys, 'values', valueEntry, problems),
  start: entriesIn(keys, 'start', step, problems),
  do: entriesIn(keys, 'do', step, problems),
  interrupted: entriesIn(keys, 'interrupted', step, problems),
});

const dropsAnEntry = ({ code, severity, replacement }: Problem): boolean =>
  severity === 'error' &&
  (['wrong-shape', 'duplicate-key', 'bad-name', 'mistyped-override', 'too-many-problems'].includes(code) ||
    (code === 'unknown-key' && !replacement));

const isDamaged = (problems: readonly Problem[]): boolean => isOverfull(problems) || problems.some(dropsAnEntry);

const EVENTS = ['when', 'every', 'rises', 'falls', 'at', 'expires', 'after'] as const;
const isEvent = (key: string): key is (typeof EVENTS)[number] => (EVENTS as readonly string[]).includes(key);

function eventOf(entry: Entry, keys: Mapping, problems: Problem[]): TriggerEvent | undefined {
  const [kind, second] = [...keys.pairs.keys()].filter(isEvent);
  const refuse = (key: string | undefined, message: string, hint: string): void => {
    problems.push(errorAt(key ? keys.pairs.get(key)!.key.at : entry.at, 'trigger-event', message, hint));
  };
  if (!kind) {
    if (!isDamaged(problems))
      refuse(undefined, `Nothing fires \`${entry.name}\`.`, `Give it one of ${listed(EVENTS)}.`);
    return undefined;
  }
  if (second)
    refuse(
      second,
      `\`${entry.name}\` has both \`${kind}\` and \`${second}\`, and a trigger has one event.`,
      `Narrow it with \`if\`, or write two triggers. In a house rule, \`${kind}: null\` removes the inherited event.`,
    );
  else if (kind !== 'every' && keys.pairs.has('while'))
    refuse('while', '`while` goes only with `every`.', 'Write `if` to narrow this trigger.');
  if (kind === 'at') {
    const seconds = scalarIn(keys, kind)?.syntax as number | undefined;
    return seconds === undefined ? { kind: 'new day' } : { kind: 'time', seconds };
  }
  if (kind === 'when') return { kind, test: requiredIn(entry, keys, kind, problems) };
  if (kind === 'every')
    return { kind, period: requiredIn(entry, keys, kind, problems), while: writtenIn(keys, 'while') };
  const subjects = namesIn(keys, kind)!.map(({ text, at }) => ({ text: text.replace(/^self\./, ''), at }));
  return subjects.length > 0 ? { kind, subjects } : undefined;
}

const trigger: Build<TriggerEntry> = (entry, keys, problems) => {
  const event = eventOf(entry, keys, problems);
  if (event && !keys.pairs.has('do')) requiredIn(entry, keys, 'do', problems);
  return (
    event && {
      event,
      if: writtenIn(keys, 'if'),
      values: entriesIn(keys, 'values', valueEntry, problems),
      do: entriesIn(keys, 'do', step, problems),
    }
  );
};

/** Gives merged rules their types. `problems` holds those found so far, and gains more. */
export function rulesDocument(written: Mapping, layers: readonly Layer[], problems: Problem[]): RulesDocument {
  const merged = withNamedChoices(written, problems);
  const [clock, character] = [mappingIn(merged, 'clock'), mappingIn(merged, 'character')];
  return {
    layers,
    merged: written,
    damaged: isDamaged(problems),
    round: writtenIn(clock, 'round'),
    dayStarts: scalarIn(clock, 'day_starts')?.syntax as number | undefined,
    settings: entriesIn(merged, 'settings', variableEntry, problems),
    situation: entriesIn(merged, 'situation', variableEntry, problems),
    stats: entriesIn(character, 'stats', variableEntry, problems),
    pools: entriesIn(character, 'pools', pool, problems),
    conditions: entriesIn(character, 'conditions', condition, problems),
    lists: entriesIn(character, 'lists', list, problems),
    partyPools: entriesIn(mappingIn(merged, 'party'), 'pools', pool, problems),
    choices: entriesIn(merged, 'choices', choices, problems),
    formulas: entriesIn(merged, 'formulas', formula, problems),
    tables: entriesIn(merged, 'tables', tableEntry, problems),
    limits: entriesIn(merged, 'limits', limit, problems),
    actions: entriesIn(merged, 'actions', action, problems),
    triggers: entriesIn(merged, 'triggers', trigger, problems),
  };
}
