import { oneLine } from '../../../grammar/phrases.ts';
import type { Expression } from '../../../grammar/syntax.ts';
import { readExpression } from '../../language/load/typed-text.ts';
import type { SheetValue } from '../../report/sheet/sheet-data.ts';
import { Refusal } from './refusal.ts';

// What a player types into a field.

export type Wanted = SheetValue['kind'] | 'test';

const LONGEST = 200;

const ADVICE: Readonly<Record<Wanted, string>> = {
  number: 'a number. Try one such as 3, or dice such as 1d6 + 1',
  dice: 'a roll. Try one such as 2d6 + 1, or a plain number',
  duration: 'a length of time. Try one such as 10 minutes, 8 hours or 1 week',
  'yes-no': 'yes or no',
  time: 'a time of day. Try one such as 06:00 or 18:30',
  choice: 'one of the choices here',
  test: 'something that is true or false. Try a test such as patient.hp > 0',
};

export function notA(wanted: Wanted, typed: string): Refusal {
  const text = oneLine(typed).trim();
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return new Refusal(`${text ? `“${shown}” is not` : 'This needs'} ${ADVICE[wanted]}.`);
}

/** The kinds of expression that are plainly something else. */
const MISFITS: Readonly<Partial<Record<Expression['kind'], readonly Wanted[]>>> = {
  number: ['duration', 'yes-no', 'time', 'test'],
  dice: ['duration', 'yes-no', 'time', 'test', 'choice'],
  duration: ['number', 'dice', 'yes-no', 'test', 'choice'],
  boolean: ['number', 'dice', 'duration', 'time'],
  time: ['number', 'dice', 'duration', 'yes-no', 'test', 'choice'],
};

/** One expression on one line. A bare number for a duration takes the `unit` given. */
export function expressionFrom(typed: string, wanted: Wanted, unit?: string): string {
  let text = oneLine(typed).trim().replace(/^\+ ?/, '');
  if (wanted !== 'choice' && wanted !== 'test' && /^([\d\s.]*|an? |one )[a-z]+$/i.test(text)) text = text.toLowerCase();
  if (wanted === 'duration') {
    text = text.replace(/^(an?|one) /, '1 ');
    if (unit && /^[\d.]+$/.test(text)) text = `${text} ${unit.replace(/s$/, '')}${text === '1' ? '' : 's'}`;
  }
  if (wanted === 'yes-no') text = text.replace(/^yes$/, 'true').replace(/^no$/, 'false');
  // `#` would hide the rest of the line that this goes into, and YAML takes `null` for a removal.
  const syntax = text.length > LONGEST || /#|^null$/i.test(text) ? undefined : readExpression(text).written.syntax;
  if (wanted === 'duration' && syntax?.kind === 'negate')
    throw new Refusal('A length of time cannot be less than none.');
  if (!syntax || MISFITS[syntax.kind]?.includes(wanted)) throw notA(wanted, typed);
  return text;
}

/** A count of things, which is at least 1 if it is a plain number. */
export function countFrom(typed: string): string {
  const text = expressionFrom(typed, 'number');
  if (Number(text) < 1) throw new Refusal('This must be at least 1.');
  return text;
}

/** When a limit's uses come back. A bare duration counts from the start of a use, unless `from` its end. */
export function resetFrom(typed: string, from = 'start'): string {
  const isPhrase = /^(daily|never|after \S+( or \S+)*|.* after (start|end))$/.test(typed);
  return isPhrase ? typed : `${expressionFrom(typed, 'duration')} after ${from}`;
}

/** Fit to stand beside an operator of that precedence. */
export function operand(text: string, beside: '+' | '*'): string {
  const syntax = readExpression(text).written.syntax!;
  const isLoose =
    syntax.kind === 'if' || (beside === '*' && syntax.kind === 'arithmetic' && '+-'.includes(syntax.operator));
  return isLoose ? `(${text})` : text;
}
