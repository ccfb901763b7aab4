import fc from 'fast-check';
import { expect } from 'vitest';
import { ANY_NUMBER, constant, ONE, slotValue } from '../../src/core/expressions.ts';
import type { Program } from '../../src/core/program.ts';
import { runSync } from '../../src/core/task.ts';
import { run } from '../../src/engines/run/run.ts';
import { emptyCounts } from '../../src/engines/sample/counts.ts';
import { compiling } from '../../src/engines/sample/generate/compile.ts';
import { Player } from '../../src/engines/sample/player.ts';

export const compile = (program) => runSync(compiling(program));
export const at = { source: { path: 'test', text: '1d6' }, start: 0, end: 3 };
export const slot = (index) => slotValue(index, ANY_NUMBER);
export const set = (index, value) => ({ op: 'set', slot: index, value });
export const dice = (count, sides) => ({ kind: 'dice', count: constant(count), sides: constant(sides), firstFace: 1 });
export const total = (roll, into) => ({ op: 'draw', roll, readings: [{ reading: { kind: 'total' }, into }], at });

/** Slot 0 is the clock; the others are measured. */
export function programOf(main, { slots = 4, ...rest } = {}): Program {
  return {
    slots: Array.from({ length: slots }, () => ({ ...ANY_NUMBER, initial: 0 })),
    procedures: [],
    main,
    measures: Array.from({ length: slots - 1 }, (_, index) => ({
      name: `slot${index + 1}`,
      value: slot(index + 1),
      divisor: ONE,
      format: { kind: 'number' },
    })),
    tallies: [],
    choices: [],
    elapsed: 0,
    giveUpAfter: 365 * 86_400,
    calendar: { dayStarts: 6 * 3600, playStarts: 0 },
    scripted: false,
    sheet: { prepare: [], lines: [] },
    at,
    ...rest,
  };
}

/** Each compiled trial must end as the interpreter's does, which may play the same scenario lowered with `explain`. */
export function expectSameTrials(program: Program, trials: number, explained = program) {
  const job = { program, compiled: compile(program), seed: 'same', trials, taken: new Uint32Array(1) };
  const player = new Player(job);
  const { counts } = player;
  for (let trial = 1; trial <= trials; trial++) {
    const fresh = emptyCounts(job.compiled);
    counts.tallies.fill(0);
    for (const [index, measure] of counts.measures.entries()) Object.assign(measure, fresh.measures[index]);
    Object.assign(job, { trials: trial }).taken[0] = trial - 1;
    player.playFor(Infinity);
    const ending =
      counts.faultyTrial === trial ? 'stopped' : counts.unfinishedTrial === trial ? 'unfinished' : 'finished';
    counts.faultyTrial = counts.unfinishedTrial = Infinity;
    const reference = run(explained, { seed: 'same', trial });
    expect(ending).toBe(reference.ending);
    if (ending === 'stopped') continue;
    const figures = counts.measures.flatMap((measure) => {
      const { least, rising } = ending === 'finished' ? measure : measure.standing;
      return least.trial === trial && !rising ? least.value : [];
    });
    expect(figures).toEqual(reference.measures.map(({ number }) => number));
    expect([...counts.tallies]).toEqual(reference.tallies);
  }
}

export const seeded = (numRuns) => ({ seed: 2027, numRuns });
export const comparison = fc.constantFrom('==', '!=', '<', '<=', '>', '>=');
