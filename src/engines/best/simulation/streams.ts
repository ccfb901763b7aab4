import { fold } from '../../../core/analysis/fold.ts';
import { constant } from '../../../core/expressions.ts';
import type { Body, Draw, Program } from '../../../core/program.ts';
import { blocksOf, visitReachable } from '../../../core/walk.ts';
import { castOf, namesIn } from '../cast.ts';
import type { Choose } from '../choices.ts';

// Two ways of playing are told apart sooner if they have the same luck. So each roll has a stream of dice to itself,
// and a character's third death save is the same in both, whatever else has been rolled by then.

/**
 * The options of a choice may hold copies of one roll. By `patient`, those about the same characters share a stream,
 * which suits a play that comes to everyone in some order. By `healer` they all do, which suits one that picks a few.
 */
export const SHARINGS = ['patient', 'healer'] as const;
export type Sharing = (typeof SHARINGS)[number];

/** The rolls that only one option of a choice leads to, in the rest of its block. */
function ownDraws(program: Program, { into, allowed }: Choose, rest: Body): Draw[][] {
  const reached = allowed.map((_, option) => {
    const taken = (body: Body): Body =>
      body.flatMap((stmt) => {
        if (stmt.op !== 'if') return stmt;
        const test = fold(stmt.test, (read) => (read.slot === into ? constant(option) : read));
        return test.op === 'const' ? taken(test.value ? stmt.yes : stmt.no) : stmt;
      });
    const draws = new Set<Draw>();
    visitReachable(taken(rest), program.procedures, (stmt) => stmt.op === 'draw' && draws.add(stmt));
    return draws;
  });
  return reached.map((own) => [...own].filter((draw) => reached.every((other) => other === own || !other.has(draw))));
}

/** Numbers the rolls of a program, and for each way of sharing gives the stream of each. */
export function streamsOf(program: Program): { numbers: Map<Draw, number>; streams: Record<Sharing, number[]> } {
  const numbers = new Map<Draw, number>();
  visitReachable(program.main, program.procedures, (stmt) => {
    if (stmt.op === 'draw' && !numbers.has(stmt)) numbers.set(stmt, numbers.size);
  });
  const streams = { patient: [...numbers.values()], healer: [...numbers.values()] };
  const [cast, firsts] = [castOf(program), new Map<string, number>()];
  const shared = (key: string, number: number): number => firsts.get(key) ?? firsts.set(key, number).get(key)!;
  const visit = (body: Body): void => {
    for (const [place, stmt] of body.entries()) {
      blocksOf(stmt).forEach(visit);
      if (stmt.op !== 'choose') continue;
      for (const [option, draws] of ownDraws(program, stmt, body.slice(place + 1)).entries()) {
        const names = namesIn(program.choices[stmt.choice]!.options[option]!.text, cast);
        const places = draws.map(({ at }) => `${at.source.path} ${at.start}`);
        for (const [index, draw] of draws.entries()) {
          const key = `${places[index]} ${places.slice(0, index).filter((other) => other === places[index]).length}`;
          const number = numbers.get(draw)!;
          streams.healer[number] = shared(key, number);
          streams.patient[number] = shared(`${key} ${names}`, number);
        }
      }
    }
  };
  visit(program.main);
  return { numbers, streams };
}
