import type { Body, Stmt } from '../../../core/program.ts';
import { someStatement } from '../../../core/walk.ts';
import { QUESTIONS } from '../guards.ts';
import type { Code } from './write-expression.ts';

// Generated code steps seedrandom's tychei in place. The library's own function cannot be seeded afresh in the few
// nanoseconds that a trial has, and a call would cost more than the step.

/** The generator's state, which each function that rolls keeps in its own variables and hands on through the array `seeded`. */
export const GENERATOR: readonly Code[] = ['a', 'b', 'c', 'd'];
export const TAKE_GENERATOR: Code = GENERATOR.map((name, word) => `${name} = seeded[${word}];`).join(' ');
export const GIVE_GENERATOR: Code = GENERATOR.map((name, word) => `seeded[${word}] = ${name};`).join(' ');

const GUARDS_OWN: readonly number[] = Object.values(QUESTIONS);

/** Whether a call or a `consult` may roll dice or seed them, so that the generator must be handed to it and taken back. */
export function needsGenerator(procedures: readonly Body[]): (stmt: Stmt) => boolean {
  const known: boolean[] = [];
  const needs = (stmt: Stmt): boolean => {
    if (stmt.op === 'consult') return !GUARDS_OWN.includes(stmt.question[0]!.least);
    if (stmt.op !== 'call') return stmt.op === 'draw';
    known[stmt.procedure] ??= someStatement(procedures[stmt.procedure]!, needs);
    return known[stmt.procedure]!;
  };
  return needs;
}

/** The next 32 bits. */
const WORD: Code =
  '(b = (b << 25 | b >>> 7) ^ c, c = c - d | 0, d = (d << 24 | d >>> 8) ^ a, a = a - b | 0, ' +
  'b = (b << 20 | b >>> 12) ^ c, c = c - d | 0, d = (d << 16 | c >>> 16) ^ a, a = a - b | 0)';

/** At least 0 and below 1. */
export const RANDOM: Code = `((${WORD} >>> 0) / ${2 ** 32})`;

/** The same as `floor(RANDOM * outcomes)`, and in one multiplication if `outcomes` is a constant. */
export function randomBelow(outcomes: Code): Code {
  return `((${WORD} >>> 0) * (${outcomes} * ${2 ** -32}) | 0)`;
}
