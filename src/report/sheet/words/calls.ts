import { headingOf } from '../../../../grammar/phrases.ts';
import type { Argument, Call, Comprehension, Expression, ExpressionOf } from '../../../../grammar/syntax.ts';
import type { ActionEntry, FormulaEntry } from '../../../language/load/documents.ts';
import { type Amount, amount, HOLDS, held, isFigure, open, term, trailing, whole } from './amounts.ts';
import { clause, definition, faceTest } from './clauses.ts';
import { filled, joined, listed, type Phrase, say, spaced } from './phrase.ts';
import { type Meaning, nounOf, type Speaker } from './speaker.ts';
import { isTest, listOf, plain, subjectOf, variableOf, wordedInputs } from './subjects.ts';

const ROUNDINGS: ReadonlyMap<string, string> = new Map(Object.entries({ floor: ' down', ceil: ' up', round: '' }));

/** What each function does to dice. `{}` is its test or its face. */
const DICE_CHANGES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    reroll: 'rolling once more each die that {}',
    reroll_while: 'rolling each die again for as long as it {}',
    explode: 'adding a die for each that {}, again and again',
    explode_once: 'adding a die for each of the first dice that {}',
    each_at_least: 'counting each die as at least {}',
    each_at_most: 'counting each die as at most {}',
    maximised: 'taking each die at its highest',
    minimised: 'taking each die at its lowest',
    averaged: 'taking each die at its average',
  }),
);

/** The names by which a formula, a table or an action takes what it is given, in order. */
export function parametersOf({ kind, entry }: Meaning): string[] {
  const { of = [], roles = of, inputs } = entry as Partial<FormulaEntry & ActionEntry>;
  const names = [...roles.map(({ text }) => text), ...(inputs?.keys() ?? [])];
  return kind === 'tables' ? ['key', ...names] : names;
}

/** `words` with the arguments that they name, and then the others. A test handed on by its own name goes unsaid. */
export function withArguments(speaker: Speaker, rule: Meaning, words: string, args: readonly Argument[]): Amount {
  speaker.mention(rule);
  const parameters = parametersOf(rule);
  const left = new Map(
    args.map(({ name, value }, place) => [name?.text ?? parameters[place] ?? '', plain(speaker, value)]),
  );
  const said = new Map<string, Phrase>();
  const head = filled(words, (name) => {
    const given = left.get(name);
    if (given) said.set(name, term(speaker, given));
    left.delete(name);
    return said.get(name) ?? (parameters.includes(name) ? `the ${spaced(name)}` : undefined);
  });
  const [amounts, tests]: [Phrase[], Phrase[]] = [[], []];
  for (const [name, value] of left) {
    const found = value.kind === 'name' && value.name === name ? subjectOf(speaker, value) : undefined;
    const entry = (rule.entry as Partial<ActionEntry>).inputs?.get(name) ??
      (isTest(speaker, value) ? wordedInputs(speaker.rules).get(name)?.entry : undefined) ?? { name };
    if (!isTest(speaker, value))
      amounts.push(found ? term(speaker, value) : say`${term(speaker, value)} as the ${nounOf(entry)}`);
    else if (found && found.kind !== 'settings') speaker.mention(found);
    else tests.push(definition(speaker, { kind: 'inputs', entry }, value));
  }
  const others = [
    ...(amounts.length > 0 ? [say`with ${listed(amounts, 'and')}`] : []),
    ...(tests.length > 0 ? [say`given that ${listed(tests, 'and that')}`] : []),
  ];
  if (others.length > 0) return trailing(joined([head, ...others], ', '));
  const last = /\{([^{}]*)\}$/.exec(words)?.[1];
  const ending = args[args.findIndex(({ name }, place) => (name?.text ?? parameters[place]) === last)]?.value;
  return ending && subjectOf(speaker, ending)?.kind !== 'role' ? open(head) : whole(head);
}

/** The words for a formula or a table that gives an amount, with a gap for each thing that they name. */
export function amountWords(rule: Meaning): string {
  const { says } = rule.entry;
  if (says?.includes('{')) return says;
  const [first] = parametersOf(rule);
  return `the ${nounOf(rule.entry)}${first ? ` for {${first}}` : ''}`;
}

export const ruleWords = (speaker: Speaker, rule: Meaning, args: readonly Argument[]): Amount =>
  withArguments(speaker, rule, amountWords(rule), args);

/** An action as something to do. */
export function actionWords(speaker: Speaker, action: Meaning, { args }: Call): Phrase {
  const [first] = (action.entry as ActionEntry).roles;
  const words = action.entry.says ?? `carry out ${headingOf(action.entry)}${first ? ` for {${first.text}}` : ''}`;
  return withArguments(speaker, action, words, args).words;
}

/** Such as "injury among the patient's injuries where …". It names the variable, for the caller's block. */
export function eachOf(speaker: Speaker, over: Omit<Comprehension, 'item'>): Phrase {
  const source = plain(speaker, over.source);
  const [variable, among] = [variableOf(speaker, over), term(speaker, source)];
  speaker.name(variable);
  const isEveryone = source.kind === 'name' && source.name === 'everyone';
  const from = isEveryone ? '' : source.kind === 'range' ? say` from ${among}` : say` among ${among}`;
  return say`${nounOf(variable.entry)}${from}${over.where ? say` where ${clause(speaker, over.where)}` : ''}`;
}

const EXTREMES: ReadonlyMap<string, string> = new Map(Object.entries({ sum: 'total', min: 'lowest', max: 'highest' }));

export function aggregateAmount(speaker: Speaker, { name: { text }, over }: ExpressionOf<'aggregate'>): Amount {
  return speaker.within(() => {
    const each = eachOf(speaker, over);
    const isItself = over.item.kind === 'name' && over.item.name === over.variable.text;
    if (over.by) return trailing(say`the ${each}, taking the ${text} by ${term(speaker, over.by)}`);
    if (text === 'count')
      return trailing(say`1 for each ${each}${isItself ? '' : say`, if ${clause(speaker, over.item)}`}`);
    const which = EXTREMES.get(text) ?? text;
    if (isItself && text !== 'sum') return (over.where ? trailing : whole)(say`the ${which} ${each}`);
    return trailing(say`the ${which}, over each ${each}, of ${term(speaker, over.item)}`);
  });
}

function extreme(speaker: Speaker, isLeast: boolean, nodes: readonly Expression[]): Amount {
  const bound = nodes.findIndex((each) => isFigure(each) && each.kind !== 'dice');
  if (nodes.length === 2 && bound >= 0) {
    const free = term(speaker, nodes[1 - bound]!, HOLDS.trailing);
    return trailing(say`${free}, but at ${isLeast ? 'most' : 'least'} ${term(speaker, nodes[bound]!)}`);
  }
  const terms = nodes.map((each) => term(speaker, each));
  return open(say`the ${isLeast ? 'low' : 'high'}${nodes.length > 2 ? 'est' : 'er'} of ${listed(terms, 'and')}`);
}

/** The dice in a test of their faces, and the words for what is asked of each. */
function testedDice(speaker: Speaker, node: Expression): [dice: Expression, test?: Phrase] {
  if (node.kind !== 'compare' && node.kind !== 'in') return [node];
  return [node.kind === 'in' ? node.item : node.left, faceTest(speaker, node)];
}

export function callAmount(speaker: Speaker, call: Call): Amount {
  const name = call.name.text;
  const rule = speaker.find(name, 'formulas', 'tables');
  if (rule) return ruleWords(speaker, rule, call.args);
  const nodes = call.args.map(({ value }) => plain(speaker, value));
  const [first, second, third] = nodes;
  const word = (node: Expression | undefined, least?: number): Phrase => (node ? term(speaker, node, least) : []);
  const members =
    first?.kind === 'group' && nodes.length === 1 ? first.members.map((each) => plain(speaker, each)) : nodes;
  const way = ROUNDINGS.get(name);
  if (way !== undefined)
    return trailing(
      say`${word(first, HOLDS.trailing)}, rounded${way}${second ? say` to a multiple of ${word(second)}` : ''}`,
    );
  const change = DICE_CHANGES.get(name);
  if (change && first) {
    const [dice, test = word(second)] = testedDice(speaker, first);
    const rolled = amount(speaker, dice);
    const how = filled(change, () => test);
    if (rolled.holds === HOLDS.whole) return whole(say`${rolled.words} (${how})`);
    return trailing(say`${held(speaker, rolled, HOLDS.trailing).words}, ${how}`);
  }
  switch (name) {
    case 'min':
    case 'max':
      return extreme(speaker, name === 'min', members);
    case 'clamp':
      return trailing(say`${word(first, HOLDS.trailing)}, kept between ${word(second)} and ${word(third)}`);
    case 'step':
      return trailing(say`${word(first)}, moved along ${third ? word(third) : 'its list'} by ${word(second)}`);
    case 'abs':
      return trailing(say`${word(first, HOLDS.trailing)}, without its sign`);
    case 'sum':
      return open(
        say`the total of ${listed(
          members.map((each) => word(each)),
          'and',
        )}`,
      );
    case 'pool':
      return open(
        say`${listed(
          nodes.map((each) => word(each)),
          'and',
        )} rolled together`,
      );
    case 'highest':
    case 'lowest':
      return open(say`the ${name} ${second ? say`${word(second)} dice` : 'die'} of ${word(first)}`);
    case 'size':
      return whole(
        say`the ${first && (listOf(speaker, first) || subjectOf(speaker, first)?.kind === 'inputs') ? 'number' : 'size'} of ${word(first, HOLDS.whole)}`,
      );
    case 'used': {
      const limit = first?.kind === 'name' ? speaker.find(first.name, 'limits') : undefined;
      const whom = nodes.slice(1).map((each) => word(each));
      speaker.mention(limit ?? {});
      const what = limit?.entry.says ?? `uses of “${limit ? headingOf(limit.entry) : ''}”`;
      return whole(say`the count of ${what}${whom.length > 0 ? say` for ${listed(whom, 'and')}` : ''}`);
    }
    case 'count': {
      if (first?.kind === 'group')
        return {
          words: joined(
            members.map((each) => say`1 if ${clause(speaker, each)}`),
            ', plus ',
          ),
          holds: HOLDS.cases,
        };
      const [dice, test = []] = testedDice(speaker, first!);
      return trailing(say`${word(dice)}, counting each die that ${test}`);
    }
    default:
      return open(
        say`the ${spaced(name)} of ${listed(
          nodes.map((each) => word(each)),
          'and',
        )}`,
      );
  }
}
