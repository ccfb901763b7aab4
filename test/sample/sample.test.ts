import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'rolldown';
import { expect, onTestFinished, test } from 'vitest';
import { withThreads } from '../../src/cli/threads.ts';
import { add, constant, eq, lt, mod, ONE } from '../../src/core/expressions.ts';
import { runSync } from '../../src/core/task.ts';
import { run } from '../../src/engines/run/run.ts';
import {
  addValue,
  distributionOf,
  emptyHistogram,
  isRounded,
  mergeHistogram,
} from '../../src/engines/sample/histogram.ts';
import { sample } from '../../src/engines/sample/sample.ts';
import { compilingFor, inStages } from '../../src/engines/sample/stages.ts';
import { at, dice, programOf, set, slot, total } from './programs.ts';

const seed = 'test';
const stopIf = (test) => ({
  op: 'if',
  test,
  yes: [{ op: 'stop', fault: { code: 'refused', message: [], at } }],
  no: [],
});
const trialsOf = (program, count) =>
  Array.from({ length: count }, (_, index) => run(program, { seed, trial: index + 1 }));

test('the outcomes are those of the interpreter, trial for trial', async () => {
  const program = programOf(
    [
      total(dice(2, 600), 1),
      { op: 'tally', tally: 0, amount: slot(1) },
      { op: 'observe', measure: 0, moment: ONE, value: slot(1), divisor: ONE, onward: false },
      { op: 'elapse', seconds: slot(1) },
    ],
    { slots: 2, tallies: [{}], giveUpAfter: 1000 },
  );
  const plays = trialsOf(program, 512);
  const values = plays.map((play) => play.measures[0]?.number);
  const finished = values.filter((value) => value !== undefined);
  const shares = (all) => new Map(all.map((value) => [value, all.filter((other) => other === value).length / 512]));
  const extreme = (value) => ({ value, trial: values.indexOf(value) + 1 });
  expect(await sample(program, { trials: 512, seed })).toEqual({
    outcomes: {
      measures: [shares(finished)],
      meanings: [{ ofTime: false }],
      unfinished: 1 - finished.length / 512,
      cutShort: 0,
      cutOff: 0,
      tallies: [plays.reduce((sum, play) => sum + play.tallies[0], 0) / 512],
      observed: [{ at: new Map([[1, shares(plays.map((play) => play.tallies[0]))]]), onward: new Map() }],
    },
    trials: 512,
    extremes: [{ least: extreme(Math.min(...finished)), most: extreme(Math.max(...finished)) }],
    unfinishedTrial: values.indexOf(undefined) + 1,
    rounded: false,
  });
});

test('the first trial that stops is named, even if nothing measures what stops it', async () => {
  const program = programOf([total(dice(1, 100), 1), stopIf(eq(slot(1), ONE))], { measures: [] });
  const first = trialsOf(program, 1000).findIndex((play) => play.ending === 'stopped') + 1;
  expect((await sample(program, { trials: 1_000_000_000, seed })).faultyTrial).toBe(first);
});

test('plays that are stuck are not played out for a year', async () => {
  const stuck = {
    op: 'loop',
    head: [],
    test: lt(slot(1), constant(7)),
    body: [set(1, mod(add(slot(1), ONE), constant(7))), { op: 'elapse', seconds: ONE }],
    at,
    open: 0,
  };
  const { outcomes } = await sample(programOf([total(dice(1, 6), 1), stuck]), { trials: 100_000, seed });
  expect(outcomes.unfinished).toBe(1);
});

test('sampling reports progress and can be cancelled', async () => {
  const controller = new AbortController();
  const onProgress = (done) => done > 0 && controller.abort(new Error('Enough'));
  const sampling = sample(programOf([total(dice(900, 6), 1)]), {
    trials: 1_000_000_000,
    seed,
    signal: controller.signal,
    onProgress,
  });
  await expect(sampling).rejects.toThrow('Enough');
});

test('threads share a long job and do not change its answer', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'poultice-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'worker.mjs');
  await build({ input: 'src/cli/sample-worker.ts', platform: 'node', output: { file } });
  const program = programOf([total(dice(100, 100), 1), { op: 'tally', tally: 0, amount: slot(1) }], { tallies: [{}] });
  const options = { trials: 200_000, seed };
  const shared = (workerFile, trials) =>
    withThreads((crew) => sample(program, { seed, trials }, { ...crew, longJobMilliseconds: 0 }), 3, workerFile);
  expect(await shared(file, options.trials)).toEqual(await sample(program, options));
  await expect(shared(join(folder, 'missing.mjs'), 1_000_000_000)).rejects.toThrow('missing.mjs');
});

test('a histogram of very many values stays small, in whatever order it is filled', () => {
  const [whole, odd, even] = [emptyHistogram(), emptyHistogram(), emptyHistogram()];
  for (let step = 0; step < 250_000; step++) {
    addValue(whole, step * 7919 - 5e8);
    addValue(step < 1000 ? odd : even, (249_999 - step) * 7919 - 5e8);
  }
  mergeHistogram(odd, even);
  const distribution = [...distributionOf(whole, 250_000)];
  expect(String([...distributionOf(odd, 250_000)]) === String(distribution)).toBe(true);
  expect([isRounded(whole), distribution.length <= 100_000]).toEqual([true, true]);
  expect(distribution.reduce((mean, [value, share]) => mean + value * share, 0) / (124_999.5 * 7919 - 5e8)).toBeCloseTo(
    1,
    6,
  );
});

test('a trial that goes past the limit on steps stops', async () => {
  const body = [total(dice(1, 6), 1), { op: 'elapse', seconds: ONE }, ...Array(1000).fill({ op: 'reach', at })];
  const passes = (count) => programOf([{ op: 'loop', head: [], test: lt(slot(0), constant(count)), body, at }]);
  expect((await sample(passes(99_000), { trials: 2, seed })).faultyTrial).toBeUndefined();
  expect((await sample(passes(101_000), { trials: 2, seed })).faultyTrial).toBe(1);
});

test.each([
  ['exploded', (many) => many],
  ['dropped', (many) => ({ kind: 'keep', of: many, end: 'highest', count: ONE })],
  ['held', () => ({ kind: 'held', slot: 2 })],
])('%s dice count as steps', async (_, rollOf) => {
  // About 4,000 dice, beside 96,000 other steps in each pass.
  const many = { kind: 'explode', of: dice(100, 40), test: { is: '>=', than: constant(2) } };
  const hold = { op: 'draw', roll: many, readings: [{ reading: { kind: 'faces' }, into: 2 }], at };
  const procedures = [Array(959).fill({ op: 'reach', at })];
  const body = [
    total(rollOf(many), 1),
    { op: 'elapse', seconds: ONE },
    ...Array(100).fill({ op: 'call', procedure: 0 }),
  ];
  const passes = (count) =>
    programOf([hold, { op: 'loop', head: [], test: lt(slot(0), constant(count)), body, at }], { procedures });
  expect((await sample(passes(980), { trials: 1, seed })).faultyTrial).toBeUndefined();
  expect((await sample(passes(1020), { trials: 1, seed })).faultyTrial).toBe(1);
});

test('each stage is the sample of that size, and tells what each trial came to', async () => {
  const program = programOf([total(dice(2, 600), 1), { op: 'elapse', seconds: slot(1) }], {
    slots: 2,
    giveUpAfter: 1000,
  });
  const playUpTo = inStages(program, runSync(compilingFor(program, 300)), seed, 300);
  for (const trials of [7, 100, 300]) {
    const { values, finished, ...sampled } = runSync(playUpTo(trials));
    const plays = trialsOf(program, trials);
    expect(sampled).toEqual(await sample(program, { trials, seed }));
    expect([...values[0]]).toEqual(plays.map(({ measures }) => measures[0]?.number ?? Infinity));
    expect([...finished]).toEqual(plays.map(({ ending }) => +(ending === 'finished')));
  }
});
