import { capitalised, headingOf } from '../../../grammar/phrases.ts';
import type {
  ActionEntry,
  Entry,
  FormulaEntry,
  LimitEntry,
  ListEntry,
  RulesDocument,
  TableEntry,
  TriggerEntry,
} from '../../language/load/documents.ts';
import { type Draft, EntryLines, timeOfDay } from './lines.ts';
import type { RulePath } from './sheet-data.ts';
import { amountWords, parametersOf } from './words/calls.ts';
import { testWords } from './words/clauses.ts';
import { filled, spaced, textOf } from './words/phrase.ts';
import { type Meaning, pathIn, type Section, type Setting, Speaker } from './words/speaker.ts';
import { isYesNo, wordedInputs } from './words/subjects.ts';

/** Puts some rules into words, an entry at a time. */
export class Writer {
  /** The actions that count toward each limit. */
  readonly users = new Map<string, ActionEntry[]>();

  constructor(readonly rules: RulesDocument) {
    for (const action of rules.actions.values()) {
      for (const name of action.countsToward.keys())
        this.users.get(name)?.push(action) ?? this.users.set(name, [action]);
    }
  }

  clock(): Draft[] {
    const path = ['clock'];
    const lines = new EntryLines(this, path, { path });
    return [
      ...lines.value('A round is', 'round'),
      ...lines.line('A day starts at', ['day_starts'], (speaker) => timeOfDay(speaker, ['clock', 'day_starts'])),
    ];
  }

  /** A heading that matches the words by which sentences name the entry. */
  title(section: Section, entry: Entry): string {
    const { says, title } = entry;
    if (!says || section === 'actions' || section === 'lists') return capitalised(headingOf(entry));
    const meaning: Meaning = { kind: section, entry, path: pathIn(section, entry.name) };
    const isTested = section === 'conditions' || isYesNo(new Speaker(this.rules, { path: meaning.path! }), meaning);
    if (title && (isTested || says.includes('{'))) return capitalised(title);
    const words = isTested
      ? testWords(meaning, true).replace(/^is /, '')
      : says.includes('{')
        ? amountWords(meaning)
        : says;
    const parameters = parametersOf(meaning);
    return capitalised(
      textOf(filled(words, (name) => (parameters.includes(name) ? `the ${spaced(name)}` : undefined))),
    );
  }

  lines(section: Section, entry: Entry): Draft[] {
    const path = pathIn(section, entry.name);
    const lines = new EntryLines(this, path, this.settingOf(section, entry, path));
    switch (section) {
      case 'actions':
        return lines.action(entry as ActionEntry);
      case 'triggers':
        return lines.trigger(entry as TriggerEntry);
      case 'limits':
        return lines.limit(entry as LimitEntry);
      case 'formulas':
        return [...lines.parameters((entry as FormulaEntry).of), ...lines.is('is')];
      case 'tables':
        return lines.table(entry as TableEntry);
      case 'pools':
      case 'partyPools':
        return [...lines.bounds(), ...lines.value('Starts at', 'start')];
      case 'conditions':
        return lines.value('Highest level', 'levels');
      case 'lists':
        return [...lines.value('At most', 'most'), ...lines.given('Records', 'fields', (entry as ListEntry).fields)];
      default:
        section satisfies 'stats' | 'settings' | 'situation' | 'choices';
        return lines.variable(entry);
    }
  }

  private settingOf(section: Section, entry: Entry, path: RulePath): Setting {
    const { rules } = this;
    if (section === 'actions') return { ...(entry as ActionEntry), path };
    if (section === 'limits') return { ...this.users.get(entry.name)?.[0], path };
    if (section === 'formulas' || section === 'tables') {
      const named = (name: string): Meaning => wordedInputs(rules).get(name) ?? { kind: 'local', entry: { name } };
      return { path, locals: (entry as FormulaEntry).of.map(({ text }) => named(text)) };
    }
    if (section !== 'triggers') return { path };
    const { event, values } = entry as TriggerEntry;
    const subject = 'subjects' in event ? event.subjects[0]!.text : '';
    const action = event.kind === 'after' ? rules.actions.get(subject) : undefined;
    const handed = (['inputs', 'values'] as const).flatMap((kind) =>
      [...(action?.[kind].values() ?? [])]
        .filter(({ name }) => !values.has(name))
        .map((each): Meaning => ({ kind, entry: each, path: ['actions', subject, kind, each.name] })),
    );
    const list = event.kind === 'expires' ? rules.lists.get(subject) : undefined;
    const expired: Meaning[] = list ? [{ kind: 'local', entry: { name: 'entry', says: list.says }, list }] : [];
    return { path, values, roles: action?.roles, locals: [...handed, ...expired] };
  }
}
