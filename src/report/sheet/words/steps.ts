import { headingOf } from '../../../../grammar/phrases.ts';
import { textAt } from '../../../../grammar/source.ts';
import type { Attempt, Block, Call, Expression, Name, Statement, StatementOf } from '../../../../grammar/syntax.ts';
import type { ListEntry } from '../../../language/load/documents.ts';
import { HOLDS, isNumber, partNoun, term } from './amounts.ts';
import { actionWords, eachOf } from './calls.ts';
import { clause, definition, ownWords } from './clauses.ts';
import { joined, listed, opening, type Phrase, say, spaced, textOf } from './phrase.ts';
import { type Meaning, nounOf, type Speaker } from './speaker.ts';
import { decided, isTest, listOf, plain, subjectOf } from './subjects.ts';

/** One line of a step, with those that it governs. */
interface Order {
  readonly words: Phrase;
  readonly under?: readonly Order[];
}

const NOTHING: readonly Order[] = [{ words: say`nothing happens` }];

function change(speaker: Speaker, { kind, target, amount: by }: StatementOf<'raise' | 'lower' | 'set'>): Phrase {
  const named = subjectOf(speaker, target);
  const value = plain(speaker, by);
  if (named && isTest(speaker, value)) {
    const only = decided(speaker, value) === undefined ? ', and not otherwise' : '';
    return say`from now on, ${definition(speaker, named, value)}${only}`;
  }
  const aspect = value.kind === 'member' && textAt(value.of.at) === textAt(target.at) ? value.name.text : undefined;
  if (aspect === (kind === 'set' ? 'max' : kind === 'raise' && 'missing')) {
    speaker.mention(named ?? {});
    return say`restore ${term(speaker, target)} in full`;
  }
  return say`${kind} ${term(speaker, target)} ${kind === 'set' ? 'to' : 'by'} ${term(speaker, value, HOLDS.trailing)}`;
}

/** That someone gains or loses a condition. */
function affliction(speaker: Speaker, what: Expression, whom: Expression, gains: boolean): Phrase {
  const node = plain(speaker, what);
  const found = node.kind === 'name' && !speaker.meaning(node.name) ? speaker.find(node.name, 'conditions') : undefined;
  const [who, own] = [term(speaker, whom), found && ownWords(found.entry, true)];
  const when = gains ? 'now' : 'no longer';
  if (own) return own.startsWith('is ') ? say`${who} is ${when} ${own.slice(3)}` : say`${who} ${when} ${own}`;
  return say`${who} ${gains ? 'gains' : 'loses'} ${found ? `the ${partNoun(found)} condition` : term(speaker, node)}`;
}

function taking(speaker: Speaker, call: Call): Phrase {
  const action = speaker.find(call.name.text, 'actions');
  return action ? actionWords(speaker, action, call) : say`carry out ${headingOf({ name: call.name.text })}`;
}

/** An action that is taken, and the name by which later lines speak of it. */
function attempt(speaker: Speaker, { call, tried }: Attempt, result?: Name): Phrase {
  const words = say`${taking(speaker, call)}${tried ? ', if that is allowed' : ''}`;
  if (!result) return words;
  speaker.name({ kind: 'local', entry: { name: result.text }, attemptAt: speaker.rules.actions.get(call.name.text) });
  return say`${words}; this is the ${spaced(result.text)}`;
}

function naming(speaker: Speaker, { name, value }: StatementOf<'let'>): Phrase {
  const node = plain(speaker, value);
  if (node.kind === 'call' && speaker.rules.actions.has(node.call.name.text))
    return attempt(speaker, { call: node.call, tried: false }, name);
  const named: Meaning = {
    kind: 'local',
    entry: { name: name.text },
    isYesNo: isTest(speaker, node),
    list: listOf(speaker, node),
  };
  const words = definition(speaker, named, node);
  speaker.name(named);
  return words;
}

/** A statement that governs no others. */
function simple(
  speaker: Speaker,
  node: Exclude<Statement, { kind: 'base' | 'if' | 'repeat' | 'for' | 'after' | 'option' }>,
): Phrase {
  const more = (words: string, part: Expression | undefined): Phrase =>
    part ? say` ${words} ${term(speaker, part)}` : [];
  switch (node.kind) {
    case 'raise':
    case 'lower':
    case 'set':
      return change(speaker, node);
    case 'apply': {
      const gain = affliction(speaker, node.condition, node.to, true);
      return say`${gain}${more('at a level of', node.level)}${more('for', node.duration)}`;
    }
    case 'remove':
      return node.from
        ? affliction(speaker, node.what, node.from, false)
        : say`remove ${term(speaker, node.what, HOLDS.trailing)}`;
    case 'add': {
      const list: Partial<ListEntry> = speaker.rules.lists.get(node.list.text) ?? {};
      const fields = node.fields.map(({ name, value }) => {
        const field = list.fields?.get(name.text) ?? { name: name.text };
        if (isTest(speaker, value))
          return say`a note that ${definition(speaker, { kind: 'local', entry: field }, value)}`;
        const given = term(speaker, value);
        return textOf(given) === `the ${nounOf(field)}` ? given : say`${given} as the ${nounOf(field)}`;
      });
      const to = say`${term(speaker, node.to)}'s ${list.title ?? spaced(node.list.text)}${more('for', node.duration)}`;
      return say`add one ${list.says ?? 'entry'} to ${to}${fields.length > 0 ? say`, with ${listed(fields, 'and')}` : ''}`;
    }
    case 'let':
      return naming(speaker, node);
    case 'act':
      return attempt(speaker, node.attempt, node.result);
    case 'interrupt': {
      const action = headingOf(speaker.rules.actions.get(node.action.text) ?? { name: node.action.text });
      return say`interrupt ${action} for ${term(speaker, node.who, HOLDS.trailing)}, if it is under way`;
    }
    case 'stop':
      return node.leaves === 'loop' ? say`stop repeating` : say`stop here, and skip the steps that follow`;
    default:
      // `choose` governs others, and the rest belong to scenarios.
      node.kind satisfies
        | 'choose'
        | 'together'
        | 'decide'
        | 'wait'
        | 'wait-until'
        | 'dice'
        | 'expect'
        | 'expect-refused';
      return say`${textAt(node.at)}`;
  }
}

function governing(speaker: Speaker, head: () => Phrase, body: Block): Order {
  return speaker.within(() => {
    const words = speaker.sentence(head(), { goesOn: true });
    const under = orders(speaker, body);
    return { words, under: under.length > 0 ? under : NOTHING };
  });
}

function conditional(speaker: Speaker, { test, yes, no = [] }: StatementOf<'if'>, lead = 'if'): Order[] {
  const known = decided(speaker, test);
  if (known !== undefined && lead === 'if') return orders(speaker, known ? yes : no);
  const rest = known ? yes : no;
  const first = known === undefined ? [governing(speaker, () => say`${lead} ${clause(speaker, test)}`, yes)] : [];
  if (rest.length === 1 && rest[0]!.kind === 'if')
    return [...first, ...conditional(speaker, rest[0]!, 'otherwise, if')];
  return rest.length > 0 ? [...first, governing(speaker, () => say`otherwise`, rest)] : first;
}

function choosing(speaker: Speaker, { count }: StatementOf<'choose'>): Phrase {
  if (!count || isNumber(count, 1)) return say`choose one of these`;
  const amount = term(speaker, count, HOLDS.trailing);
  return isNumber(count)
    ? say`choose ${amount} of these, each once`
    : say`choose, each once, as many of these as ${amount}`;
}

function repetition(speaker: Speaker, { how, control }: StatementOf<'repeat'>): Phrase {
  if (how !== 'times') return say`${how === 'while' ? 'for as long as' : 'until'} ${clause(speaker, control)}, repeat`;
  const count = term(speaker, control, HOLDS.trailing);
  if (!isNumber(control)) return say`repeat as many times as ${count}`;
  return say`repeat ${count} time${isNumber(control, 1) ? '' : 's'}`;
}

function statement(speaker: Speaker, node: Statement): Order[] {
  switch (node.kind) {
    case 'base':
      return orders(speaker, speaker.replaced<Block>(node.at) ?? []);
    case 'if':
      return conditional(speaker, node);
    case 'repeat':
      return [governing(speaker, () => repetition(speaker, node), node.body)];
    case 'for':
      return [governing(speaker, () => say`for each ${eachOf(speaker, node)}`, node.body)];
    case 'choose':
      return [governing(speaker, () => choosing(speaker, node), node.body)];
    case 'after':
      return [governing(speaker, () => say`after ${term(speaker, node.delay)}`, node.body)];
    case 'option': {
      const { name, test, body } = node;
      const isOpen = !test || decided(speaker, test);
      if (isOpen === false) return [];
      const title = `“${headingOf({ name: name.text })}”`;
      return [
        governing(speaker, () => (isOpen ? say`${title}` : say`${title}, open if ${clause(speaker, test!)}`), body),
      ];
    }
    default:
      return [{ words: speaker.sentence(simple(speaker, node)) }];
  }
}

const orders = (speaker: Speaker, block: Block): Order[] =>
  speaker.within(() => block.flatMap((node) => statement(speaker, node)));

function linesOf({ words, under }: Order, indent: string): Phrase[] {
  const head = say`${indent}${opening(words)}`;
  if (!under) return [say`${head}.`];
  const [only] = under;
  if (under.length > 1 || only!.under) return [say`${head}:`, ...under.flatMap((each) => linesOf(each, `${indent}  `))];
  const isShort = /^(if|otherwise)/.test(words[0]!.text) && !words.some(({ text }) => text.includes(', where'));
  return [say`${head}${isShort ? ',' : ':'} ${only!.words}.`];
}

/** Some statements as sentences, one to a line. */
export function steps(speaker: Speaker, block: Block): Phrase {
  const all = orders(speaker, block);
  return joined(
    (all.length > 0 ? all : NOTHING).flatMap((each) => linesOf(each, '')),
    '\n',
  );
}
