import type { Body, Program, Slot } from '../../../core/program.ts';
import type { Task } from '../../../core/task.ts';
import { someStatement, visitReachable } from '../../../core/walk.ts';
import { withGuards } from '../guards.ts';
import { prune } from '../prune.ts';
import { specialize } from '../specialize.ts';
import { type Compiled, FINISHED } from './machine.ts';
import { split } from './split.ts';
import { slotsUsedIn, storageOf } from './storage.ts';
import { Tables } from './tables.ts';
import { DrawWriter } from './write-draw.ts';
import { type Code, ExpressionWriter, numeral } from './write-expression.ts';
import { GENERATOR, GIVE_GENERATOR, needsGenerator, TAKE_GENERATOR } from './write-random.ts';
import { writeBody } from './write-statement.ts';

/**
 * Goes round each function, which returns from inside it. V8 is quick to compile an outermost loop by itself, and once
 * it has, it may never optimize the rest of the function, which then runs five times slower.
 */
const ONCE: Code = 'for (;;)';

/**
 * Turns a program into JavaScript that plays a trial just as the interpreter does, without the trace. Plays that
 * cannot finish are told by `proved`, which differs only if the program has `consult`s of its own. A job
 * that `isBrief` would not repay the time that specializing takes.
 */
export function* compiling(program: Program, proved = program, isBrief = false): Task<Compiled> {
  let script = withGuards(program, proved);
  for (const stage of [...(isBrief ? [] : [specialize]), prune, split]) {
    yield;
    script = stage(script, isBrief);
  }
  yield;
  const called = new Set<number>();
  let rollsDice = false;
  visitReachable(script.main, script.procedures, (stmt) => {
    if (stmt.op === 'call') called.add(stmt.procedure);
    rollsDice ||= stmt.op === 'draw';
  });

  const { rows, shared } = storageOf(script);
  const expressions = new ExpressionWriter(rows);
  const tables = new Tables();
  const draws = new DrawWriter(expressions, tables, script.counters.dice);
  const initial = (slot: Slot): Code =>
    slot === program.varying ? `state[${slot}]` : numeral(script.slots[slot]!.initial);
  const reset = (slot: Slot): Code => `${expressions.slot(slot)} = ${initial(slot)};`;
  const borrows = needsGenerator(script.procedures);
  const writeFunction = (body: Body, alsoRead: readonly Slot[] = []): Code => {
    const used = new Set([...slotsUsedIn(body), ...alsoRead]);
    const locals = [...used].filter((slot) => !rows.has(slot) && !shared.has(slot));
    const rolls = someStatement(body, ({ op }) => op === 'draw');
    return [
      `let ending, gap, ${GENERATOR};`,
      rolls ? TAKE_GENERATOR : '',
      ...locals.map((slot) => `let ${reset(slot)}`),
      writeBody(body, { expressions, draws, lends: (stmt) => rolls && borrows(stmt) }),
      rolls && body !== script.main ? GIVE_GENERATOR : '',
    ].join('\n');
  };
  const main = writeFunction(script.main, script.results.flat());
  const procedures = [...called].map(
    (number) =>
      `function procedure${number}() { ${ONCE} {\n${writeFunction(script.procedures[number]!)}\nreturn ${FINISHED};\n} }`,
  );

  const source = [
    '"use strict";',
    ...tables.all.map((_, index) => `const table${index} = tables[${index}];`),
    ...[...draws.trays].map((name) => `const ${name} = new Tray();`),
    ...[...shared].map((slot) => `var ${reset(slot)}`),
    `const initialRows = [${[...rows.keys()].map(initial)}];`,
    'const rows = initialRows.slice();',
    ...procedures,
    `return function play() { ${ONCE} {`,
    ...[...shared].map(reset),
    `for (let place = 0; place < ${rows.size}; place++) rows[place] = initialRows[place];`,
    ...[...draws.heldTrays].map((name) => `${name}.size = 0;`),
    main,
    ...script.results.map(
      (pair, index) => `measures[${index}] = ${pair.map((slot) => expressions.slot(slot)).join(' / ')};`,
    ),
    `return ${FINISHED};\n} };`,
  ].join('\n');
  return {
    source,
    tables: tables.all,
    measures: program.measures.length,
    tallies: program.tallies.length,
    rollsDice,
    isBrief,
  };
}
