import { capitalised, headingOf, listOf, spaced, titleOf } from '../../../../grammar/phrases.ts';
import { formatDuration } from '../../../core/format.ts';
import type { PlainValue } from '../../../engines/run/play.ts';
import type { Rules } from '../../../language/check/model/rules.ts';
import { ownWords } from '../../../report/sheet/words/clauses.ts';
import type { Case, Move, Stage } from './cases.ts';
import { HALF, isDuration, type Lever, ONE_SHORT, PARTY, PATIENT } from './levers.ts';
import { type Verb, WAIT } from './verbs.ts';

// A made-up case in words. They are the ruleset's own wherever it has any.

const ADJECTIVE = /(ed|ing|able|ous|dead)$/;
const POOL_WORDS: Readonly<Record<string, string>> = { [HALF]: 'at half', [ONE_SHORT]: '1 short of full', max: 'full' };

/** What a number goes by. */
export const nounOf = ({ of }: Pick<Lever, 'of'>): string =>
  of.kind === 'condition' || of.kind === 'option'
    ? titleOf(of.entry)
    : ((of.kind === 'pool' ? of.entry.says : (of.entry.title ?? of.entry.says))?.replace(/^number of /, '') ??
      titleOf(of.entry));

export const ruleName = ({ actions, triggers }: Rules, name: string): string =>
  headingOf(actions.get(name)?.entry ?? triggers.find((each) => each.name === name)?.entry ?? { name });

/** What is said of a yes or no: after its owner if it has one, and otherwise in full. */
function stateWords({ of, owner }: Lever, holds: boolean): string {
  const title = titleOf(of.entry);
  if (of.kind === 'option') return `“${title}” is chosen`;
  const own = ownWords(of.entry, holds);
  if (own || !owner) return own ?? `“${title}” is ${holds ? 'on' : 'off'}`;
  return ADJECTIVE.test(title) ? `is ${holds ? '' : 'not '}${title}` : `has ${holds ? '' : 'no '}${title}`;
}

function valueWords(lever: Lever, value: PlainValue): string {
  if (typeof value === 'boolean') return stateWords(lever, value);
  const words = isDuration(lever) ? formatDuration(value as number) : spaced(String(value));
  return `${nounOf(lever)} ${(lever.of.kind === 'pool' && POOL_WORDS[value]) || words}`;
}

function moveWords({ verb, inputs, seconds }: Omit<Move, 'dice'>, more: readonly string[] = []): string {
  const { action, list, situation, meanwhile, isSelf } = verb;
  if (list) return `one ${list.entry.says ?? `of the ${titleOf(list.entry)}`}`;
  if (situation) return `a change of scene (${valueWords(verb.inputs[0]!, inputs[situation.name]!)})`;
  if (!action) return `a wait of ${formatDuration(seconds!)}`;
  const title = headingOf(action.entry);
  if (meanwhile) return `${title} with ${moveWords({ verb: meanwhile, inputs })} ${formatDuration(seconds!)} into it`;
  const notes = [
    ...more,
    ...verb.inputs.flatMap((lever) => (lever.key in inputs ? valueWords(lever, inputs[lever.key]!) : [])),
    ...(verb.crowd ? [`for a group of ${verb.crowd}`] : []),
    ...(isSelf ? ['on oneself'] : []),
    ...(seconds === undefined ? [] : [`cut short after ${formatDuration(seconds)}`]),
  ];
  return `${title}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

function sequence(moves: readonly Move[], notesOn: (verb: Verb) => string[], last: string): string {
  const deeds = moves.filter(({ verb }) => verb !== WAIT);
  if (
    deeds.length > 1 &&
    deeds.every(({ verb }) => verb === deeds[0]!.verb) &&
    (deeds.length > 2 || moves.length === 2)
  )
    return `${moveWords(deeds[0]!, notesOn(deeds[0]!.verb))} ${deeds.length === 2 ? 'twice' : `${deeds.length} times`}${deeds.length < moves.length ? ' with pauses' : ''}`;
  const words = moves.map((move) => moveWords(move, notesOn(move.verb)));
  return [words.slice(0, -1).join(', '), words.at(-1)].filter(Boolean).join(last);
}

/** Such as `Damage (amount 5), then a wait of 1 hour`. The first `setUp` moves are told last, as what it comes after. */
export function titleOfCase({ moves }: Pick<Case, 'moves'>, setUp = 0, notesOn = (_: Verb): string[] => []): string {
  const main = sequence(moves.slice(setUp), notesOn, ', then ') || 'at the start of play';
  return capitalised(setUp > 0 ? `${main}, after ${sequence(moves.slice(0, setUp), notesOn, ' and ')}` : main);
}

/** Each goes by their role in the last action that has one for them. */
function nameOf({ cast }: Stage, owner: string, moves: readonly Move[]): string {
  const place = cast.indexOf(owner);
  if (place < 1) return owner === PARTY ? 'the party' : 'the character';
  const roles = moves.findLast(({ verb }) => (verb.action?.roles.length ?? 0) > place)?.verb.action?.roles;
  return `the ${spaced(roles?.at(-1 - place)?.name ?? 'helper')}`;
}

/** Nothing for the one who is helped. */
export const whose = (stage: Stage, owner: string | undefined, moves: readonly Move[]): string =>
  owner && owner !== PATIENT ? `${nameOf(stage, owner, moves)}'s ` : '';

/** Such as `with hit points 1, when the healer is dead`. */
export function whereOf(stage: Stage, { givens, moves }: Case): string {
  const [amounts, states]: [string[], string[]] = [[], []];
  let last: string | undefined;
  for (const lever of [...stage.levers.values()].filter(({ key }) => key in givens)) {
    const { key, owner } = lever;
    const words = valueWords(lever, givens[key]!);
    if (typeof givens[key] !== 'boolean') amounts.push(whose(stage, owner, moves) + words);
    else {
      states.push(owner && owner !== last ? `${nameOf(stage, owner, moves)} ${words}` : words);
      last = owner;
    }
  }
  return [
    ...(amounts.length > 0 ? [`with ${listOf(amounts, 'and')}`] : []),
    ...(states.length > 0 ? [`when ${listOf(states, 'and').replace(/^the character is /, '')}`] : []),
  ].join(', ');
}
