import type { Body, Stmt } from '../../../core/program.ts';
import { UNFINISHED } from '../guards.ts';
import { FINISHED, GAVE_UP, STOPPED } from './machine.ts';
import type { DrawWriter } from './write-draw.ts';
import type { Code, ExpressionWriter } from './write-expression.ts';
import { GIVE_GENERATOR, TAKE_GENERATOR } from './write-random.ts';

export interface Writers {
  readonly expressions: ExpressionWriter;
  readonly draws: DrawWriter;
  /** Whether the function has the generator in its variables, and must hand it to this statement. */
  lends(stmt: Stmt): boolean;
}

export function writeBody(body: Body, writers: Writers): Code {
  return body.map((stmt) => writeStatement(stmt, writers)).join('\n');
}

function writeStatement(stmt: Stmt, writers: Writers): Code {
  const { expressions: write, draws } = writers;
  const block = (body: Body): Code => writeBody(body, writers);
  const lending = (code: Code): Code => (writers.lends(stmt) ? `${GIVE_GENERATOR} ${code} ${TAKE_GENERATOR}` : code);
  switch (stmt.op) {
    case 'set':
      return `${write.slot(stmt.slot)} = ${write.value(stmt.value)};`;
    case 'set-indexed':
      return `${write.element(stmt.first, stmt.index)} = ${write.value(stmt.value)};`;
    case 'if': {
      const otherwise = stmt.no.length > 0 ? ` else {\n${block(stmt.no)}\n}` : '';
      return `if ${write.test(stmt.test)} {\n${block(stmt.yes)}\n}${otherwise}`;
    }
    case 'loop': {
      const leave = `if (!${write.test(stmt.test)}) break;`;
      return `for (;;) {\n${block(stmt.head)}\n${leave}\n${block(stmt.body)}\n}`;
    }
    case 'call':
      return lending(`if ((ending = procedure${stmt.procedure}()) !== ${FINISHED}) return ending;`);
    case 'draw':
      return draws.write(stmt);
    case 'consult': {
      const stores = stmt.slots.map((slot, place) => `state[${slot}] = ${write.value(stmt.values[place]!)};`);
      const question = stmt.question.map((part) => write.value(part));
      return lending(`${stores.join(' ')} ${write.slot(stmt.into)} = consult(${question});`);
    }
    case 'stop':
      return `return ${stmt.fault.code === UNFINISHED ? GAVE_UP : STOPPED};`;
    case 'tally':
      return `tallies[${stmt.tally}] += ${write.value(stmt.amount)};`;
    case 'observe': {
      const value = `${write.value(stmt.value)} / ${write.value(stmt.divisor)}`;
      return `observe(${stmt.measure}, ${write.value(stmt.moment)}, ${value}, ${stmt.onward});`;
    }
    case 'elapse':
    case 'choose':
    case 'note':
    case 'reach':
    case 'queue':
      stmt.op satisfies 'elapse' | 'choose' | 'note' | 'reach' | 'queue';
      throw new Error(`The guards leave no ${stmt.op} statement.`);
  }
}
