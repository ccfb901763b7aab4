import { capitalised, headingOf } from '../../../grammar/phrases.ts';
import type { Block, Expression, Name, Reset } from '../../../grammar/syntax.ts';
import { formatTimeOfDay } from '../../../grammar/time.ts';
import { everyStep } from '../../language/check/model/walk.ts';
import type {
  ActionEntry,
  Entries,
  Entry,
  LimitEntry,
  RowEntry,
  RowKey,
  RulesDocument,
  TableEntry,
  TriggerEntry,
  VariableEntry,
} from '../../language/load/documents.ts';
import { usesBase } from '../../language/load/merge/merge.ts';
import { type Node, nodeAt } from '../../language/load/yaml/tree.ts';
import type { RulePath, SheetLine } from './sheet-data.ts';
import { amount, conditionNoun, isNumber, partNoun, term } from './words/amounts.ts';
import { clause, definition, ownWords, state } from './words/clauses.ts';
import { joined, listed, opening, type Phrase, say, spaced, textOf } from './words/phrase.ts';
import { type Meaning, nounOf, pathIn, type Setting, Speaker } from './words/speaker.ts';
import { steps } from './words/steps.ts';
import { decided, isTest, isYesNo, plain } from './words/subjects.ts';

/** A line as one set of rules has it, before it is compared with the base game's. */
export interface Draft extends Pick<SheetLine, 'label' | 'name' | 'text' | 'spans' | 'kind' | 'path'> {
  readonly mentions: readonly RulePath[];
  readonly names: readonly RulePath[];
}

type Words = (speaker: Speaker) => Phrase | undefined;

/** A step with one of these names was written with none. */
const PHASES = { start: 'At the start', do: 'Result', interrupted: 'If cut short' } as const;
const MOST_SHARERS = 4;
/** For a limit on attempts that are under way, which none of them spends. */
const AS_IT_ENDS = 'as soon as the attempt ends';

function rowLabel(key: RowKey): string {
  if (key.kind === 'choice') return capitalised(spaced(key.name));
  if (key.from === -Infinity) return key.to === Infinity ? 'Any' : `${key.to} or less`;
  if (key.to === Infinity) return `${key.from} or more`;
  return key.from === key.to ? String(key.from) : `${key.from} to ${key.to}`;
}

const nouns = (names: readonly Name[], joiner: string, lead = ''): Phrase =>
  listed(
    names.map(({ text }) => lead + spaced(text)),
    joiner,
  );

const actionTitles = ({ actions }: RulesDocument, names: readonly string[], joiner: string): Phrase =>
  listed(
    names.map((name) => headingOf(actions.get(name) ?? { name })),
    joiner,
  );

export function timeOfDay(speaker: Speaker, path: RulePath): Phrase | undefined {
  const seconds = speaker.read<number>(path);
  if (seconds === undefined) return undefined;
  return speaker.figure(formatTimeOfDay(seconds), 'time', nodeAt(speaker.rules.merged!, path)!.at);
}

function usesIn(speaker: Speaker, uses: Expression): Phrase {
  const count = term(speaker, uses);
  return isNumber(plain(speaker, uses))
    ? say`${count} use${textOf(count) === '1' ? '' : 's'}`
    : say`as many uses as ${count},`;
}

function comingBack(speaker: Speaker, limit: LimitEntry): Phrase {
  const reset = speaker.read<Reset>([...pathIn('limits', limit.name), 'resets']) ?? { kind: 'never' };
  if (reset.kind === 'rolling') {
    const [delay, from] = [term(speaker, reset.delay), reset.from === 'start' ? 'began' : 'ended'];
    return delay[0]?.value ? say`${delay} after it ${from}` : say`once ${delay} has passed since it ${from}`;
  }
  if (reset.kind === 'after')
    return say`after ${actionTitles(
      speaker.rules,
      reset.actions.map(({ text }) => text),
      'or',
    )}`;
  if (reset.kind === 'never') return say`never`;
  speaker.mention({ path: ['clock', 'day_starts'] });
  return say`at the start of each day`;
}

/** The statements of every step under a key, and of those that they keep through `base`. */
function blocksIn(node: Node | undefined): Block {
  if (node?.kind === 'map') return [...node.pairs.values()].flatMap(({ value }) => blocksIn(value));
  if (node?.kind !== 'scalar' || !Array.isArray(node.syntax)) return [];
  return [...node.syntax, ...(usesBase(node) ? blocksIn(node.base) : [])];
}

/** Puts one entry of some rules into lines. */
export class EntryLines {
  readonly rules: RulesDocument;
  readonly users: ReadonlyMap<string, readonly ActionEntry[]>;

  constructor(
    writer: Pick<EntryLines, 'rules' | 'users'>,
    private readonly path: RulePath,
    private readonly setting: Setting,
  ) {
    this.rules = writer.rules;
    this.users = writer.users;
  }

  line(label: string, keys: RulePath, words: Words, kind: Draft['kind'] = 'fact'): Draft[] {
    const speaker = new Speaker(this.rules, this.setting);
    const said = words(speaker);
    if (!said) return [];
    const isSentence = kind !== 'fact' && kind !== 'row';
    const whole = speaker.sentence(said);
    const spans = isSentence && kind !== 'step' ? say`${opening(whole)}.` : whole;
    const isNamed = kind === 'requirement' || (kind === 'step' && keys[0] !== keys[1]);
    const [path, name] = [[...this.path, ...keys], isNamed ? keys[1] : undefined];
    return [{ label, name, text: textOf(spans), spans, kind, path, mentions: speaker.mentions, names: speaker.names }];
  }

  /** The words for a key, if it is there. */
  private at<Syntax = Expression>(
    keys: RulePath,
    words: (speaker: Speaker, syntax: Syntax) => Phrase | undefined,
  ): Words {
    return (speaker) => {
      const syntax = speaker.read<Syntax>([...this.path, ...keys]);
      return syntax && words(speaker, syntax);
    };
  }

  value(label: string, key: string): Draft[] {
    return this.line(
      label,
      [key],
      this.at([key], (speaker, node) => amount(speaker, node).words),
    );
  }

  test(label: string, key: string): Draft[] {
    return this.line(label, [key], this.at([key], clause));
  }

  names(label: string, key: string, names: readonly Name[] | undefined, joiner: string, lead = ''): Draft[] {
    return this.line(label, [key], () => (names?.length ? nouns(names, joiner, lead) : undefined));
  }

  parameters(names: readonly Name[]): Draft[] {
    return this.line('Given', ['of'], (speaker) => {
      const each = names.map(({ text }) => speaker.meaning(text)!);
      const words = each.map((one) => (one.isYesNo ? say`whether ${state(speaker, one)}` : `the ${nounOf(one.entry)}`));
      return words.length > 0 ? listed(words, 'and') : undefined;
    });
  }

  /** What a formula, a stat or a setting comes to. */
  is(key: string): Draft[] {
    const speaker = new Speaker(this.rules, this.setting);
    const node = speaker.read([...this.path, key]);
    const isWorkedOut = node && isTest(speaker, node) && plain(speaker, node).kind !== 'boolean';
    return isWorkedOut ? this.test('Holds if', key) : this.value('Is', key);
  }

  variable({ oneOf }: VariableEntry): Draft[] {
    return [...this.is('default'), ...this.names('May be', 'one_of', oneOf, 'or'), ...this.bounds()];
  }

  bounds(): Draft[] {
    return [...this.value('At least', 'min'), ...this.value('At most', 'max')];
  }

  /** Inputs or fields, a line each. */
  given(label: string, key: 'inputs' | 'fields', entries: Entries<VariableEntry>): Draft[] {
    return [...entries.values()].flatMap((entry) => {
      const keys = [key, entry.name];
      const words: Words = (speaker) => {
        const meaning: Meaning = { kind: 'inputs', entry, path: [...this.path, ...keys] };
        const bound = (lead: string, inner: string): Phrase | undefined =>
          this.at([...keys, inner], (_, node) => say`${lead} ${term(speaker, node)}`)(speaker);
        const options = entry.oneOf?.map(({ text }) => {
          const part = entry.type && speaker.find(text, 'pools', 'conditions');
          return part ? partNoun(part) : spaced(text);
        });
        const bounds = [options && listed(options, 'or'), bound('at least', 'min'), bound('at most', 'max')].filter(
          (each) => each !== undefined,
        );
        const usual = this.at([...keys, 'default'], (_, node) =>
          isTest(speaker, node) && plain(speaker, node).kind !== 'boolean'
            ? say`yes if ${clause(speaker, node)}`
            : amount(speaker, node).words,
        )(speaker);
        const asked = key === 'fields' && entry.says ? `it ${ownWords(entry, true)}` : state(speaker, meaning);
        const what = isYesNo(speaker, meaning) ? say`whether ${asked}` : say`the ${nounOf(entry)}`;
        return say`${what}${bounds.length > 0 ? say`: ${listed(bounds, 'and')}` : ''}${usual ? say`. Unless stated, ${usual}` : ''}`;
      };
      return this.line(label, keys, words, 'input');
    });
  }

  private requirements(label: string, key: string, entries: Entries<Entry>): Draft[] {
    return [...entries.keys()].flatMap((name) => {
      const words = this.at([key, name, 'that'], (speaker, node) =>
        decided(speaker, node) === undefined ? clause(speaker, node) : say`this is ${clause(speaker, node)} met`,
      );
      return this.line(label, [key, name], words, 'requirement');
    });
  }

  private effects(entry: ActionEntry | TriggerEntry): Draft[] {
    const changed = new Set(
      [...everyStep(blocksIn(nodeAt(this.rules.merged!, this.path)))].flatMap((step) =>
        'target' in step && step.target.kind === 'name' ? step.target.name : [],
      ),
    );
    const values = [...entry.values.values()].flatMap((value) => {
      const keys = ['values', value.name];
      const lead = changed.has(value.name) ? 'to begin with, ' : '';
      const words = this.at(
        [...keys, 'is'],
        (speaker, node) => say`${lead}${definition(speaker, { kind: 'values', entry: value }, node)}`,
      );
      return this.line('Work out', keys, words, 'value');
    });
    const phases = Object.entries(PHASES).flatMap(([phase, label]) =>
      [...((entry as Partial<ActionEntry>)[phase as keyof typeof PHASES]?.keys() ?? [])].flatMap((name) =>
        this.line(label, [phase, name], this.at<Block>([phase, name, 'do'], steps), 'step'),
      ),
    );
    return [...values, ...phases];
  }

  private limitUse(speaker: Speaker, test: Expression, action: ActionEntry, limit: LimitEntry): Phrase {
    const path = pathIn('limits', limit.name);
    speaker.mention({ path });
    const uses = speaker.read([...path, 'uses']);
    const whose = limit.per.length > 0 ? say` for each ${nouns(limit.per, 'and')}` : ' for the whole table';
    const others = this.users
      .get(limit.name)!
      .slice(0, MOST_SHARERS + 2)
      .filter((each) => each !== action);
    const sharers =
      others.length > MOST_SHARERS
        ? `all that counts toward “${capitalised(nounOf(limit))}”`
        : listed(others.map(headingOf), 'and');
    const [spends, back] = [decided(speaker, test), comingBack(speaker, limit)];
    const isForGood = textOf(back) === 'never';
    const sentences = [
      uses
        ? say`${usesIn(speaker, uses)}${whose}${others.length > 0 ? say`, shared with ${sharers}` : ''}`
        : say`it adds to the count of ${limit.says ?? `uses of “${headingOf(limit)}”`}${whose}`,
      ...(spends === undefined ? [say`An attempt counts only if ${clause(speaker, test)}`] : []),
      spends === false
        ? say`A use comes back ${AS_IT_ENDS}`
        : uses
          ? say`A use ${isForGood ? 'never comes back' : say`comes back ${back}`}`
          : say`Each ${isForGood ? 'counts for good' : say`stops counting ${back}`}`,
    ];
    return joined(sentences, '. ');
  }

  action(entry: ActionEntry): Draft[] {
    const isGroup = entry.firstRole === 'group';
    return [
      ...this.names('Who', 'roles', entry.roles, 'and', 'the '),
      ...this.line('Together', ['first_role'], () =>
        isGroup ? say`the ${spaced(entry.roles[0]!.text)} is a group, which makes one attempt` : undefined,
      ),
      ...this.line('When', ['called_by'], () =>
        entry.calledBy === 'rules' ? say`only as a part of other rules` : undefined,
      ),
      ...this.given(entry.calledBy === 'rules' ? 'Given' : 'Choose', 'inputs', entry.inputs),
      ...this.value('Takes', 'takes'),
      ...this.value('At once', 'at_once'),
      ...this.requirements('Needs', 'requires', entry.requires),
      ...this.requirements('Only while', 'while', entry.while),
      ...[...entry.countsToward.keys()].flatMap((name) => {
        const [keys, limit] = [['counts_toward', name], this.rules.limits.get(name)];
        const words = this.at([...keys, 'is'], (speaker, test) => limit && this.limitUse(speaker, test, entry, limit));
        return this.line('Limit', keys, words, 'limit');
      }),
      ...this.effects(entry),
    ];
  }

  private event({ event }: TriggerEntry): Draft[] {
    if (event.kind === 'when') return this.test('When', 'when');
    if (event.kind === 'every') return [...this.value('Every', 'every'), ...this.test('While', 'while')];
    if (event.kind === 'time' || event.kind === 'new day')
      return this.line('When', ['at'], (speaker) => {
        const time = timeOfDay(speaker, [...this.path, 'at']);
        if (!time) speaker.mention({ path: ['clock', 'day_starts'] });
        return time ? say`each day at ${time}` : say`a new day starts`;
      });
    const { kind } = event;
    const names = event.subjects.map(({ text }) => text);
    return this.line('When', [kind], (speaker) => {
      if (kind === 'after') return say`${actionTitles(this.rules, names, 'or')} finishes`;
      const parts = names.map((name) => {
        const shared = name.startsWith('party.') ? speaker.find(name.slice('party.'.length), 'partyPools') : undefined;
        const part = shared ?? speaker.find(name, 'pools', 'conditions', 'lists');
        if (part?.kind === 'conditions') return `the character's ${conditionNoun(part)}`;
        const owned = `the ${shared ? 'party' : 'character'}'s ${part ? partNoun(part) : spaced(name)}`;
        return part?.kind === 'lists' ? `one of ${owned}` : owned;
      });
      const what = listed(parts, 'or');
      return kind === 'expires'
        ? say`time runs out on ${what}`
        : say`there is a ${kind === 'rises' ? 'rise' : 'fall'} in ${what}`;
    });
  }

  trigger(entry: TriggerEntry): Draft[] {
    return [...this.event(entry), ...this.test('Only if', 'if'), ...this.effects(entry)];
  }

  limit(entry: LimitEntry): Draft[] {
    return [
      ...(entry.uses
        ? this.value('Uses', 'uses')
        : this.line('Uses', ['uses'], () => say`any number; they are only counted`)),
      ...this.names('For each', 'per', entry.per, 'and'),
      ...this.line('Comes back', ['resets'], (speaker) => {
        const tests = this.users
          .get(entry.name)
          ?.map(({ name }) => speaker.read(['actions', name, 'counts_toward', entry.name, 'is']));
        return tests?.every((test) => test?.kind === 'boolean' && !test.value)
          ? say`${AS_IT_ENDS}`
          : comingBack(speaker, entry);
      }),
      ...this.line('If cut short', ['if_interrupted'], () =>
        entry.ifInterrupted === 'counts' ? say`the use is still spent` : undefined,
      ),
    ];
  }

  table({ rows, of }: TableEntry): Draft[] {
    // A house rule's rows come last, wherever their numbers belong.
    const start = ({ key }: RowEntry): number => (key.kind === 'range' ? key.from : 0);
    const lines = [...rows.values()]
      .sort((one, other) => start(one) - start(other))
      .flatMap(({ name, key, cells }) => {
        const words: Words = (speaker) => {
          const said = [...cells.keys()].map((column) => {
            const cell = this.at(['rows', name, column], (_, node) => amount(speaker, node).words)(speaker) ?? [];
            return column === 'is' ? cell : say`${spaced(column)}: ${cell}`;
          });
          return joined(said, '; ');
        };
        return this.line(rowLabel(key), ['rows', name], words, 'row');
      });
    return [...this.parameters(of), ...lines];
  }
}
