import type { Body, Stmt } from '../../../core/program.ts';
import { loopLike } from '../../../core/walk.ts';
import type { Script } from '../guards.ts';
import { ownSize } from './size.ts';

/** V8 is slow to optimize a function much larger than this, and past about three times it gives up. */
const FUNCTION_SIZE = 2_500;
/** A brief job would be over before V8 had optimized functions of that size. */
const BRIEF_SIZE = 400;

interface Sized {
  readonly body: Body;
  readonly size: number;
}

/** Moves stretches of each long body into procedures of their own. */
export function split(script: Script, isBrief = false): Script {
  const most = isBrief ? BRIEF_SIZE : FUNCTION_SIZE;
  const procedures = [...script.procedures];

  const splitStatement = (stmt: Stmt): Sized => {
    const size = ownSize(stmt);
    if (stmt.op === 'if') {
      const [yes, no] = [splitBody(stmt.yes), splitBody(stmt.no)];
      return { body: [{ op: 'if', test: stmt.test, yes: yes.body, no: no.body }], size: size + yes.size + no.size };
    }
    if (stmt.op !== 'loop') return { body: [stmt], size };
    const [head, body] = [splitBody(stmt.head), splitBody(stmt.body)];
    return { body: [loopLike(stmt, head.body, stmt.test, body.body)], size: size + head.size + body.size };
  };

  const splitBody = (body: Body): Sized => {
    const stretches = [{ body: [] as Stmt[], size: 0 }];
    for (const next of body.map(splitStatement)) {
      const { size } = stretches.at(-1)!;
      if (size > 0 && size + next.size > most) stretches.push({ body: [], size: 0 });
      stretches.at(-1)!.body.push(...next.body);
      stretches.at(-1)!.size += next.size;
    }
    if (stretches.length === 1 && stretches[0]!.size <= most) return stretches[0]!;
    const calls = stretches.map((stretch): Stmt => ({ op: 'call', procedure: procedures.push(stretch.body) - 1 }));
    return { body: calls, size: calls.length };
  };

  for (const [index, body] of script.procedures.entries()) procedures[index] = splitBody(body).body;
  return { ...script, main: splitBody(script.main).body, procedures };
}
