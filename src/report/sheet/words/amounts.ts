import { inWords } from '../../../../grammar/parser/dice-readings.ts';
import { textAt } from '../../../../grammar/source.ts';
import type { Expression, ExpressionOf } from '../../../../grammar/syntax.ts';
import { formatTimeOfDay } from '../../../../grammar/time.ts';
import { aggregateAmount, callAmount, eachOf, ruleWords } from './calls.ts';
import { clause, ownWords } from './clauses.ts';
import { joined, listed, type Phrase, say, spaced } from './phrase.ts';
import { nounOf, PARTS, type Speaker } from './speaker.ts';
import { isTest, plain, type Subject, setTo, subjectOf } from './subjects.ts';

/** How well some words hold together: from `a if b; otherwise c`, through `a, rounded down`, to one noun. */
export const HOLDS = { cases: 0, trailing: 1, sum: 2, product: 3, whole: 4 } as const;

export interface Amount {
  readonly words: Phrase;
  readonly holds: number;
  /** It ends in an amount of its own, which a sign after it would seem to belong to. */
  readonly isOpen?: boolean;
}

export const whole = (words: Phrase): Amount => ({ words, holds: HOLDS.whole });
export const open = (words: Phrase): Amount => ({ words, holds: HOLDS.whole, isOpen: true });
export const trailing = (words: Phrase): Amount => ({ words, holds: HOLDS.trailing });

const GIVEN_WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    self: 'the character',
    everyone: 'everyone',
    nobody: 'nobody',
    party: 'the party',
    elapsed: 'the time since play began',
    day: "the day's number",
    time_of_day: 'the time of day',
    spent: 'the time spent',
    amount: 'the amount',
  }),
);

/** Only sums go in brackets. Anything else that would run into its neighbours is set aside. */
export function held(speaker: Speaker, { words, holds, isOpen }: Amount, least: number): Amount {
  if (holds >= least) return { words, holds, isOpen };
  return whole(holds >= HOLDS.sum ? say`(${words})` : speaker.aside(words));
}

/** The words for an amount within a sentence. */
export const term = (speaker: Speaker, node: Expression, least: number = HOLDS.sum): Phrase =>
  held(speaker, amount(speaker, node), least).words;

export const isNumber = (node: Expression | undefined, value?: number): boolean =>
  node?.kind === 'number' && (value === undefined || node.numerator === value * node.denominator);

const isPlainDice = (node: Expression): boolean =>
  node.kind === 'dice' && (!node.count || isNumber(node.count)) && (node.sides === 'fudge' || isNumber(node.sides));

/** One figure, which a sentence can give as it stands. */
export const isFigure = (node: Expression): boolean =>
  isNumber(node) ||
  isPlainDice(node) ||
  (node.kind === 'negate' && isNumber(node.operand)) ||
  (node.kind === 'duration' && (isNumber(node.amount) || isPlainDice(node.amount)));

function isFixed(speaker: Speaker, written: Expression): boolean {
  const node = plain(speaker, written);
  return node.kind === 'arithmetic' ? isFixed(speaker, node.left) && isFixed(speaker, node.right) : isFigure(node);
}

const numberText = (node: ExpressionOf<'number'>): string =>
  /^[\d.]+%?$/.test(textAt(node.at)) ? textAt(node.at) : String(node.numerator / node.denominator);

function diceText({ count, sides, at }: ExpressionOf<'dice'>): string {
  const faces = sides === 'fudge' ? 'F' : /d%/i.test(textAt(at)) ? '100' : numberText(sides as ExpressionOf<'number'>);
  return `${count ? numberText(count as ExpressionOf<'number'>) : '1'}d${faces}`;
}

function diceNote({ modifiers, counts = [] }: ExpressionOf<'dice'>): string {
  const counted = counts.map((test, place) => ({ kind: place ? 'deduct' : 'count', test }) as const);
  const notes = [...modifiers, ...counted].map((each) =>
    each.kind === 'compound' && !each.test && !each.penetrates ? 'on the top face, roll again and add' : inWords(each),
  );
  return notes.length > 0 ? ` (${notes.join(', then ')})` : '';
}

function dice(speaker: Speaker, node: ExpressionOf<'dice'>): Amount {
  const note = diceNote(node);
  if (isPlainDice(node)) return whole(say`${speaker.figure(diceText(node), 'dice', node.at)}${note}`);
  const { count, sides } = node;
  if (count && (sides === 'fudge' || isNumber(sides))) {
    const die = sides === 'fudge' ? 'F' : term(speaker, sides);
    return open(say`as many d${die}${note} as ${term(speaker, count)}`);
  }
  const faces = term(speaker, sides as Expression);
  if (!count || isNumber(count))
    return open(
      say`${count ? term(speaker, count) : '1'} ${!count || isNumber(count, 1) ? 'die' : 'dice'} the size of ${faces}${note}`,
    );
  return trailing(say`as many dice${note} as ${term(speaker, count)}, each the size of ${faces}`);
}

function duration(speaker: Speaker, node: ExpressionOf<'duration'>): Amount {
  const { amount: count, unit } = node;
  if (unit === 'round') speaker.mention({ path: ['clock', 'round'] });
  if (!isFigure(node)) return open(say`as many ${unit}s as ${term(speaker, count)}`);
  const text = count.kind === 'dice' ? diceText(count) : numberText(count as ExpressionOf<'number'>);
  const figure = speaker.figure(`${text} ${unit}${text === '1' ? '' : 's'}`, 'duration', node.at);
  return whole(say`${figure}${count.kind === 'dice' ? diceNote(count) : ''}`);
}

/** Such as "the patient's", or "their" for one's own. */
export const whose = (speaker: Speaker, owner: Expression | undefined): Phrase =>
  owner ? say`${term(speaker, owner, HOLDS.whole)}'s` : say`their`;

/** A pool, a condition or a list as a noun. A list's `says` is for one of its entries. */
export const partNoun = ({ kind, entry }: Subject): string =>
  kind === 'lists' || kind === 'conditions' ? nounOf({ ...entry, says: undefined }) : nounOf(entry);

/** By the words that head it in the list of conditions, where those make a name. */
export function conditionNoun(found: Subject): string {
  const words = found.entry.title ? undefined : ownWords(found.entry, true);
  return `${words?.startsWith('is ') ? words.slice('is '.length) : partNoun(found)} condition`;
}

function subject(speaker: Speaker, found: Subject, node: Expression): Amount {
  const { kind, entry, owner } = found;
  if (kind === 'formulas') return ruleWords(speaker, found, []);
  // Reading a pool or a condition uses its state, and not the rules for it.
  if (kind !== 'pools' && kind !== 'partyPools' && kind !== 'conditions' && kind !== 'lists') speaker.mention(found);
  if (owner || PARTS.some((part) => part === kind))
    return whole(say`${whose(speaker, owner)} ${partNoun(found)}${kind === 'conditions' ? ' level' : ''}`);
  const value = setTo(speaker, node);
  if (!value || !isFixed(speaker, value)) return whole(say`the ${nounOf(entry)}`);
  if (value.kind === 'duration') return amount(speaker, value);
  return whole(say`the ${nounOf(entry)} of ${term(speaker, value, HOLDS.whole)}`);
}

function name(speaker: Speaker, node: ExpressionOf<'name'>): Amount {
  const part = speaker.find(node.name, ...PARTS, 'choices');
  const words = part ? partNoun(part) : GIVEN_WORDS.get(node.name);
  return whole(words ? say`${words}` : speaker.figure(spaced(node.name), 'choice', node.at));
}

/** A pool or a condition that is named or chosen, apart from whose it is. */
export function partOf(speaker: Speaker, written: Expression): { owner?: Expression; noun: Phrase } | undefined {
  const node = plain(speaker, written);
  if (node.kind === 'named-member') {
    const which = subjectOf(speaker, plain(speaker, node.which));
    speaker.mention(which ?? {});
    if (which) return { owner: node.of, noun: say`${which.kind === 'local' ? '' : 'chosen '}${nounOf(which.entry)}` };
    const [first, ...rest] = term(speaker, node.which);
    const isNoun = !first!.value && first!.text.startsWith('the ');
    return {
      owner: node.of,
      noun: isNoun ? say`${first!.text.slice('the '.length)}${rest}` : say`share of ${[first!, ...rest]}`,
    };
  }
  const found = subjectOf(speaker, node);
  const isPart = found?.kind === 'pools' || found?.kind === 'partyPools' || found?.kind === 'conditions';
  return isPart ? { owner: found.owner, noun: say`${partNoun(found)}` } : undefined;
}

const ASPECTS: ReadonlyMap<string, string> = new Map(
  Object.entries({ max: 'maximum', min: 'minimum', missing: 'missing' }),
);

function member(speaker: Speaker, { of, name: { text } }: ExpressionOf<'member'>): Amount {
  const [inner, part] = [plain(speaker, of), partOf(speaker, of)];
  if (inner.kind === 'call') return open(say`the ${spaced(text)} in ${term(speaker, inner)}`);
  if (!part) return whole(say`${whose(speaker, of)} ${spaced(text)}`);
  const owner = whose(speaker, part.owner);
  if (text === 'max' || text === 'min') speaker.mention(subjectOf(speaker, inner) ?? {});
  if (text === 'remaining') {
    const found = subjectOf(speaker, inner);
    return whole(say`the time left on ${owner} ${found ? conditionNoun(found) : say`${part.noun} condition`}`);
  }
  return whole(
    ASPECTS.has(text) ? say`${owner} ${ASPECTS.get(text)!} ${part.noun}` : say`${owner} ${part.noun} ${spaced(text)}`,
  );
}

/** `if test then n else 0`, as "n if test". */
function onlyIf(speaker: Speaker, node: Expression): Phrase | undefined {
  if (node.kind !== 'if') return undefined;
  const holds = isNumber(plain(speaker, node.no), 0);
  if (!holds && !isNumber(plain(speaker, node.yes), 0)) return undefined;
  return say`${term(speaker, holds ? node.yes : node.no)} if ${clause(speaker, node.test, holds)}`;
}

function sum(speaker: Speaker, node: ExpressionOf<'arithmetic'>): Amount {
  const later: { adds: boolean; node: Expression }[] = [];
  let first: Expression = node;
  for (; first.kind === 'arithmetic' && '+-'.includes(first.operator); first = plain(speaker, first.left))
    later.push({ adds: first.operator === '+', node: plain(speaker, first.right) });
  let last = held(speaker, amount(speaker, first), HOLDS.trailing);
  let holds: number = Math.min(last.holds, HOLDS.sum);
  const pieces = [last.words];
  for (const { adds, node: next } of later.reverse()) {
    const bonus = onlyIf(speaker, next);
    const needsWords = bonus !== undefined || last.isOpen || holds < HOLDS.sum;
    last = bonus ? open(bonus) : held(speaker, amount(speaker, next), adds ? HOLDS.sum : HOLDS.product);
    if (needsWords) holds = Math.min(holds, bonus ? HOLDS.cases : HOLDS.trailing);
    pieces.push(needsWords ? say`, ${adds ? 'plus' : 'minus'} ${last.words}` : say` ${adds ? '+' : '−'} ${last.words}`);
  }
  return { words: joined(pieces), holds, isOpen: last.isOpen };
}

function product(speaker: Speaker, { operator, left, right }: ExpressionOf<'arithmetic'>): Amount {
  const first = held(speaker, amount(speaker, left), HOLDS.trailing);
  const divisor = plain(speaker, right);
  if (
    operator === '/' &&
    isNumber(divisor, 2) &&
    first.holds === HOLDS.whole &&
    !first.isOpen &&
    !isFigure(plain(speaker, left))
  )
    return open(say`${speaker.figure('half', 'number', divisor.at)} of ${first.words}`);
  const second = held(speaker, amount(speaker, right), HOLDS.whole);
  if (operator === 'mod')
    return open(say`the remainder of ${held(speaker, first, HOLDS.product).words} ÷ ${second.words}`);
  if (first.holds === HOLDS.trailing || (first.isOpen && first.holds > HOLDS.sum))
    return trailing(say`${first.words}, all ${operator === '*' ? 'multiplied' : 'divided'} by ${second.words}`);
  const words = say`${held(speaker, first, HOLDS.product).words} ${operator === '*' ? '×' : '÷'} ${second.words}`;
  return { words, holds: HOLDS.product, isOpen: second.isOpen };
}

function cases(speaker: Speaker, node: ExpressionOf<'if'>): Amount {
  const pieces: Phrase[] = [];
  let rest: Expression = node;
  for (; rest.kind === 'if'; rest = plain(speaker, rest.no)) {
    const yes = held(speaker, amount(speaker, rest.yes), HOLDS.trailing);
    pieces.push(say`${yes.words}${yes.holds === HOLDS.trailing ? ',' : ''} if ${clause(speaker, rest.test)}`);
  }
  return { words: say`${joined(pieces, '; ')}; otherwise ${amount(speaker, rest).words}`, holds: HOLDS.cases };
}

const whether = (speaker: Speaker, test: Expression): Amount => trailing(say`whether ${clause(speaker, test)}`);

/** Any expression as a noun. */
export function amount(speaker: Speaker, written: Expression): Amount {
  const node = plain(speaker, written);
  if (node.kind === 'boolean') return whole(speaker.figure(node.value ? 'yes' : 'no', 'yes-no', node.at));
  if (isTest(speaker, node)) return whether(speaker, node);
  const found = subjectOf(speaker, node);
  if (found) return subject(speaker, found, node);
  switch (node.kind) {
    case 'number':
      return whole(speaker.figure(numberText(node), 'number', node.at));
    case 'negate':
      return isNumber(node.operand)
        ? whole(speaker.figure(`-${numberText(node.operand as ExpressionOf<'number'>)}`, 'number', node.at))
        : { words: say`the negative of ${term(speaker, node.operand, HOLDS.whole)}`, holds: HOLDS.product };
    case 'time':
      return whole(speaker.figure(formatTimeOfDay(node.seconds), 'time', node.at));
    case 'text':
      return whole(say`“${node.text}”`);
    case 'dice':
      return dice(speaker, node);
    case 'duration':
      return duration(speaker, node);
    case 'name':
      return name(speaker, node);
    case 'member':
      return member(speaker, node);
    case 'named-member':
      return whole(say`${whose(speaker, node.of)} ${partOf(speaker, node)!.noun}`);
    case 'arithmetic':
      return '+-'.includes(node.operator) ? sum(speaker, node) : product(speaker, node);
    case 'if':
      return cases(speaker, node);
    case 'range':
      return open(say`${term(speaker, node.from)} to ${term(speaker, node.to)}`);
    case 'group':
      return node.members.length === 0
        ? whole(say`nobody`)
        : open(
            listed(
              node.members.map((each) => term(speaker, each)),
              'and',
            ),
          );
    case 'subgroup':
      return speaker.within(() => trailing(say`each ${eachOf(speaker, node.over)}`));
    case 'aggregate':
      return aggregateAmount(speaker, node);
    case 'call':
      return callAmount(speaker, node.call);
    case 'bracket':
      return amount(speaker, node.inner);
    default:
      node.kind satisfies 'not' | 'and' | 'or' | 'compare' | 'in' | 'can';
      return whether(speaker, node);
  }
}
