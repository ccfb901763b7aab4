import { headingOf, oneLine } from '../../../../grammar/phrases.ts';
import type { Call, Comparison, Expression, ExpressionOf } from '../../../../grammar/syntax.ts';
import type { PoolEntry } from '../../../language/load/documents.ts';
import { amount, HOLDS, isFigure, isNumber, partNoun, partOf, term } from './amounts.ts';
import { eachOf, parametersOf, withArguments } from './calls.ts';
import { joined, listed, type Phrase, say, spaced, textOf } from './phrase.ts';
import { type Meaning, nounOf, type Speaker } from './speaker.ts';
import { decided, isTest, plain, type Subject, subjectOf } from './subjects.ts';

/** A statement that is true or false. Those with one `who` share it: "the patient is stable and is not dead". */
interface Clause {
  readonly who?: Phrase;
  readonly words: Phrase;
  /** How many levels of "and" and "or" it has. */
  readonly depth?: number;
  /** How many statements its outermost level joins. */
  readonly count?: number;
}

const DEEPEST = 2;

const COMPARISONS: Readonly<Record<Comparison, readonly [is: string, has: string, opposite: Comparison]>> = {
  '==': ['is', 'exactly', '!='],
  '!=': ['is not', 'other than', '=='],
  '<': ['is below', 'less than', '>='],
  '<=': ['is at most', 'at most', '>'],
  '>': ['is above', 'more than', '<='],
  '>=': ['is at least', 'at least', '<'],
};

const full = ({ who, words }: Clause): Phrase => (who ? say`${who} ${words}` : words);

/** What a ruleset `says` for when something holds, or else for when it does not, if it gives that. */
export function ownWords({ says }: Meaning['entry'], holds: boolean): string | undefined {
  if (!says) return undefined;
  const [yes, no] = oneLine(says).split(' / ') as [string, string?];
  if (holds) return yes;
  const denied = yes.replace(/(?<=^| )(is|are) /, '$1 not ');
  return no ?? (denied === yes ? undefined : denied);
}

const holding = (holds: boolean): string => (holds ? 'holds' : 'does not hold');

export const whoOf = (speaker: Speaker, owner: Expression | undefined): Phrase =>
  owner ? term(speaker, owner, HOLDS.whole) : say`the character`;

function stateOf(speaker: Speaker, found: Subject, holds: boolean): Clause {
  const { kind, entry, owner } = found;
  if (kind === 'values' && owner)
    return { words: say`${state(speaker, { ...found, owner: undefined }, holds)} in ${whoOf(speaker, owner)}` };
  const who = owner || kind === 'stats' || kind === 'conditions' ? whoOf(speaker, owner) : undefined;
  const own = ownWords(entry, holds);
  if (own) return { who, words: say`${own}` };
  if (kind === 'conditions')
    return { who, words: say`${holds ? 'has' : 'does not have'} the ${partNoun(found)} condition` };
  if (entry.says) return { words: say`it is not so that ${full(stateOf(speaker, found, true))}` };
  return { words: say`“${nounOf(entry)}” ${holding(holds)}${who ? say` for ${who}` : ''}` };
}

/** That something named is so, or is not. */
export const state = (speaker: Speaker, found: Subject, holds = true): Phrase => full(stateOf(speaker, found, holds));

/** The words for a formula that is a test, with a gap for each thing that they name. */
export function testWords(rule: Meaning, holds: boolean): string {
  const [first] = parametersOf(rule);
  const denied = rule.entry.says && `it is not so that ${ownWords(rule.entry, true)}`;
  return (
    ownWords(rule.entry, holds) ??
    denied ??
    `“${nounOf(rule.entry)}” ${holding(holds)}${first ? ` for {${first}}` : ''}`
  );
}

/** What a comparison asks of its left side, such as "is at least 5". */
export function faceTest(speaker: Speaker, node: ExpressionOf<'compare' | 'in'>, holds = true): Phrase {
  if (node.kind === 'compare') {
    const operator = holds ? node.operator : COMPARISONS[node.operator][2];
    const right = term(speaker, node.right);
    const isRank = right.length === 1 && right[0]!.value?.kind === 'choice' && /[<>]=/.test(operator);
    return isRank
      ? say`is ${right} or ${operator === '<=' ? 'lower' : 'higher'}`
      : say`${COMPARISONS[operator][0]} ${right}`;
  }
  const isAmong = holds !== node.negated;
  const options = node.options.map((each) => term(speaker, each));
  if (options.length === 1) {
    const { kind } = node.options[0]!;
    return say`is ${isAmong ? '' : 'not '}${kind === 'range' ? 'from' : 'among'} ${options[0]!}`;
  }
  if (isAmong) return say`is ${listed(options, 'or')}`;
  return options.length === 2 ? say`is neither ${listed(options, 'nor')}` : say`is none of ${listed(options, 'and')}`;
}

/** "The patient has some hit points" needs no verb to agree with the pool's name. */
function poolClause(speaker: Speaker, node: ExpressionOf<'compare'>, holds: boolean): Clause | undefined {
  const [left, right] = [plain(speaker, node.left), plain(speaker, node.right)];
  const isMissing = left.kind === 'member' && left.name.text === 'missing';
  const sized = left.kind === 'call' && left.call.name.text === 'size' ? left.call.args[0]?.value : undefined;
  const pool = subjectOf(speaker, plain(speaker, isMissing ? left.of : (sized ?? left)));
  if (pool?.kind !== (sized ? 'lists' : 'pools') && pool?.kind !== 'partyPools') return undefined;
  if (sized && !isFigure(right)) return undefined;
  const operator = holds ? node.operator : COMPARISONS[node.operator][2];
  // A pool that starts empty, such as strain, is not missed.
  const lacks = isNumber((pool.entry as PoolEntry).start?.syntax, 0) ? 'has room for' : 'is missing';
  const [who, verb, noun] = [whoOf(speaker, pool.owner), isMissing ? lacks : 'has', partNoun(pool)];
  if (isNumber(right, 0) && (operator === '>' || (operator === '==' && (isMissing || !(pool.entry as PoolEntry).min))))
    return { who, words: say`${verb} ${speaker.figure(operator === '>' ? 'some' : 'no', 'number', right.at)} ${noun}` };
  const bound = say`${COMPARISONS[operator][1]} ${term(speaker, right)}`;
  return {
    who,
    words: isFigure(right) && !isNumber(right, 1) ? say`${verb} ${bound} ${noun}` : say`${verb} ${noun} of ${bound}`,
  };
}

function comparison(speaker: Speaker, node: ExpressionOf<'compare' | 'in'>, holds: boolean): Clause {
  if (node.kind === 'compare' && isTest(speaker, node.left)) {
    const [agrees, right] = [holds === (node.operator === '=='), decided(speaker, node.right)];
    if (right !== undefined) return clauseOf(speaker, node.left, agrees === right);
    const sides = [node.left, node.right].map((side) => speaker.aside(clause(speaker, side), 'means that'));
    return { words: say`${agrees ? 'both or neither' : 'just one'} of ${listed(sides, 'and')} holds` };
  }
  const ofPool = node.kind === 'compare' ? poolClause(speaker, node, holds) : undefined;
  return (
    ofPool ?? { who: term(speaker, node.kind === 'in' ? node.item : node.left), words: faceTest(speaker, node, holds) }
  );
}

/** The tests that one "and" or "or" joins, each with whether it must hold. Those that are decided drop out. */
function joinedBy(speaker: Speaker, written: Expression, holds: boolean, isAll: boolean): [Expression, boolean][] {
  const node = plain(speaker, written);
  if (node.kind === 'not') return joinedBy(speaker, node.operand, !holds, isAll);
  if ((node.kind === 'and' || node.kind === 'or') && ((node.kind === 'and') === holds) === isAll)
    return [node.left, node.right].flatMap((side) => joinedBy(speaker, side, holds, isAll));
  return decided(speaker, node) === undefined ? [[node, holds]] : [];
}

function junction(speaker: Speaker, tests: readonly (readonly [Expression, boolean])[], isAll: boolean): Clause {
  const clauses = tests.map(([node, holds]) => clauseOf(speaker, node, holds));
  if (clauses.length === 1) return clauses[0]!;
  const parts = clauses.map((each): Clause => {
    if (!each.depth) return each;
    if (each.depth >= DEEPEST) return { words: say`${speaker.aside(full(each), 'means that')} holds` };
    return { ...each, words: say`${isAll ? 'either ' : each.count === 2 ? 'both ' : ''}${each.words}` };
  });
  const isMixed = parts.some(({ depth }) => depth);
  const shares = ({ who }: Clause, other: Clause | undefined): boolean =>
    !isMixed && who !== undefined && other?.who !== undefined && textOf(who) === textOf(other.who);
  const who = parts.every((each) => shares(each, parts[0])) ? parts[0]?.who : undefined;
  const words = parts.map((each, place) => (who || shares(each, parts[place - 1]) ? each.words : full(each)));
  return {
    who,
    words: joined(words, `${isMixed ? ',' : ''} ${isAll ? 'and' : 'or'} `),
    depth: isMixed ? DEEPEST : 1,
    count: words.length,
  };
}

function callClause(speaker: Speaker, { name, args }: Call, holds: boolean): Clause {
  const rule = speaker.find(name.text, 'formulas', 'tables');
  if (rule) return { words: withArguments(speaker, rule, testWords(rule, holds), args).words };
  const [first, second] = args.map(({ value }) => plain(speaker, value));
  if (first?.kind === 'group')
    return junction(
      speaker,
      first.members.map((each) => [each, holds]),
      (name.text === 'all') === holds,
    );
  const action = first?.kind === 'name' ? (speaker.find(first.name, 'actions')?.entry ?? first) : { name: name.text };
  return { who: whoOf(speaker, second), words: say`is ${holds ? '' : 'not '}taking part in ${headingOf(action)}` };
}

function clauseOf(speaker: Speaker, written: Expression, holds: boolean): Clause {
  const node = plain(speaker, written);
  const known = decided(speaker, node);
  if (known !== undefined) {
    const word = known === holds ? 'always' : 'never';
    return { words: node.kind === 'boolean' && holds ? speaker.figure(word, 'yes-no', node.at) : say`${word}` };
  }
  const found = subjectOf(speaker, node);
  if (found?.kind === 'formulas') return { words: withArguments(speaker, found, testWords(found, holds), []).words };
  if (found) {
    if (found.kind !== 'conditions') speaker.mention(found);
    return stateOf(speaker, found, holds);
  }
  switch (node.kind) {
    case 'not':
      return clauseOf(speaker, node.operand, !holds);
    case 'and':
    case 'or': {
      const isAll = (node.kind === 'and') === holds;
      return junction(speaker, joinedBy(speaker, node, holds, isAll), isAll);
    }
    case 'compare':
    case 'in':
      return comparison(speaker, node, holds);
    case 'if': {
      const [yes, no] = [node.yes, node.no].map((side) => clause(speaker, side, holds));
      return { words: say`when ${clause(speaker, node.test)}, ${yes!}; at other times, ${no!}`, depth: DEEPEST };
    }
    case 'call':
      return callClause(speaker, node.call, holds);
    case 'can': {
      const action = speaker.find(node.call.name.text, 'actions') ?? {
        kind: 'actions',
        entry: { name: node.call.name.text },
      };
      const [first] = parametersOf(action);
      const words = `${headingOf(action.entry)} is ${holds ? '' : 'not '}open${first ? ` to {${first}}` : ''}`;
      return { words: withArguments(speaker, action, words, node.call.args).words };
    }
    case 'aggregate':
      return speaker.within(() => {
        const [each, isAll] = [eachOf(speaker, node.over), (node.name.text === 'all') === holds];
        return {
          words: say`for ${isAll ? 'every' : 'some'} ${each}, ${clause(speaker, node.over.item, holds)}`,
          depth: DEEPEST,
        };
      });
    case 'named-member':
      return {
        who: whoOf(speaker, node.of),
        words: say`${holds ? 'has' : 'does not have'} ${term(speaker, node.which)}`,
      };
    case 'member': {
      const owner = partOf(speaker, node.of)?.noun ?? term(speaker, node.of);
      return { words: say`“${spaced(node.name.text)}” ${holding(holds)} for ${owner}` };
    }
    default:
      node.kind satisfies
        | 'name'
        | 'boolean'
        | 'bracket'
        | 'number'
        | 'time'
        | 'text'
        | 'group'
        | 'range'
        | 'subgroup'
        | 'duration'
        | 'dice'
        | 'negate'
        | 'arithmetic';
      return { words: say`“${node.kind === 'name' ? spaced(node.name) : term(speaker, node)}” ${holding(holds)}` };
  }
}

/** A test as a statement that it holds, or that it does not. */
export const clause = (speaker: Speaker, node: Expression, holds = true): Phrase =>
  full(clauseOf(speaker, node, holds));

/** That something named is so, or is some amount. */
export function definition(speaker: Speaker, named: Subject, node: Expression): Phrase {
  if (!isTest(speaker, node)) return say`the ${nounOf(named.entry)} is ${amount(speaker, node).words}`;
  const known = decided(speaker, node);
  if (known === undefined) return say`${state(speaker, named)} if ${clause(speaker, node)}`;
  const words = state(speaker, named, known);
  const value = plain(speaker, node);
  return value.kind === 'boolean' ? speaker.figure(textOf(words), 'yes-no', value.at) : words;
}
