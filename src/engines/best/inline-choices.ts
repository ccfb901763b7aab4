import { effectsIn } from '../../core/analysis/effects.ts';
import type { Body, Program, Stmt } from '../../core/program.ts';
import { mapBlocks } from '../../core/walk.ts';

/** Writes out each call that leads to a `choose`, so that a place in the main body says all that is still to run. */
export function inlineChoices(program: Program): Program {
  const effectsOf = effectsIn(program);
  // Lowering numbers its loops from 1 up, so copies take numbers from -1 down.
  let copiedLoops = 0;
  const written = (body: Body, isCopy: boolean): Body =>
    body.flatMap((stmt): Body | Stmt => {
      if (stmt.op === 'choose') return { ...stmt };
      if (!effectsOf(stmt).ops.has('choose')) return stmt;
      if (stmt.op === 'call') return written(program.procedures[stmt.procedure]!, true);
      const inner = mapBlocks(stmt, (block) => written(block, isCopy));
      return isCopy && inner.op === 'loop' && inner.open !== undefined ? { ...inner, open: --copiedLoops } : inner;
    });
  return effectsOf(program.procedures.flat()).ops.has('choose')
    ? { ...program, main: written(program.main, false) }
    : program;
}
