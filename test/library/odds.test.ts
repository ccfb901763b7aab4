import { describe, expect, test } from 'vitest';
import {
  best,
  compare,
  loadExpression,
  loadScenario,
  odds,
  run,
  summarise,
  sweep,
  sweepValues,
} from '../../src/index.ts';
import { camp, thrownBy } from './camp.ts';

const near = (value) => expect.closeTo(value, 10);

describe('odds', () => {
  test('are exact by default, with statistics and tallies, as plain data', async () => {
    const result = await odds(camp('salve(doc, ana)\ntry salve(doc, ana)', undefined, { set: { 'ana.hp': 16 } }));
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
    expect(result).toMatchObject({
      method: 'exact',
      unfinished: 0,
      measures: { hp: { mean: near(19), sd: near(Math.sqrt(8 / 6)), percentiles: { 5: 17, 25: 18, 50: 19, 75: 20 } } },
      actions: [{ action: 'salve', taken: near(1), refused: near(1) }],
      pools: [{ character: 'ana', pool: 'hp', restored: near(3), wasted: near(0.5) }],
    });
  });

  test('count unfinished plays in a measure of the state, and not in the mean of a time', async () => {
    const play = 'salve(doc, ana)\nrepeat while ana.hp < 15\n  wait 1 day\nend';
    const measure = 'hp: ana.hp\ntime: elapsed';
    expect(await odds(camp(play, measure))).toMatchObject({
      unfinished: near(4 / 6),
      measures: { hp: { of: 'state', mean: near(13.5) }, time: { of: 'time', mean: 600, finished: near(2 / 6) } },
    });
    const never = await odds(camp(play, measure, { set: { 'ana.hp': 1 } }));
    expect(never.measures).toMatchObject({ hp: { mean: near(4.5) }, time: { mean: null, distribution: [] } });
  });

  test('of a scenario that fixes its dice are its one outcome', async () => {
    expect((await odds(camp('dice 4\nsalve(doc, ana)'))).measures.hp.distribution).toEqual([[14, 1]]);
  });

  test('fall back to sampling and say why, unless told to be exact', async () => {
    const large = loadExpression('1d100000 * 1d100000');
    expect(await odds(large, { trials: 100 })).toMatchObject({
      method: 'sample',
      trials: 100,
      whySampled: expect.any(String),
    });
    expect((await thrownBy(() => odds(large, { method: 'exact' }))).diagnostics[0].code).toBe('too-large-for-exact');
  });

  test('when sampled, have a standard error and name trials that run plays again', async () => {
    const { seed, measures } = await odds(camp(), { method: 'sample', trials: 10_000, seed: 'a' });
    expect(measures.hp.standardError).toBeCloseTo(Math.sqrt(35 / 12) / 100, 3);
    expect(Math.abs(measures.hp.mean - 13.5)).toBeLessThan(4 * measures.hp.standardError);
    const replayed = [measures.hp.lowestTrial, measures.hp.highestTrial].map((trial) => run(camp(), { seed, trial }));
    expect(replayed.map((play) => play.measures.hp)).toEqual([11, 16]);
  });

  test.each(['exact', 'sample'])('(%s) report a fault with a play that shows it', async (method) => {
    const error = await thrownBy(() => odds(camp('salve(doc, ana)\nexpect ana.hp != 15'), { method }));
    expect(error.play).toMatchObject({ ending: 'stopped', characters: { ana: { hp: 15 } } });
    if (method === 'exact') expect(error.chance.value).toBeCloseTo(1 / 6, 10);
  });

  test.each(['exact', 'sample'])('(%s) follow a measure over time', async (method) => {
    const { overTime } = (await odds(camp('rest(ana)\nrest(ana)'), { method, every: '1 hour', seed: 1 })).measures.hp;
    expect(overTime.map(({ elapsed, mean }) => [elapsed, mean])).toEqual([
      [0, 10],
      [3600, expect.closeTo(12.5, 1)],
      [7200, expect.closeTo(15, 1)],
    ]);
  });

  test('over time stop at the limit on looks, and say so', async () => {
    const { measures, notes } = await odds(camp('rest(ana)'), { every: 1 });
    expect(measures.hp.overTime.at(-1)).toMatchObject({ elapsed: 1999, mean: 10 });
    expect(notes).toEqual([expect.stringContaining('2,000 looks')]);
  });

  test('over time speak of all plays, however long', async () => {
    const play = 'salve(doc, ana)\nif ana.hp > 13 then wait 350 days else wait 390 days';
    const { overTime } = (await odds(camp(play), { every: '100 days' })).measures.hp;
    expect(overTime.map(({ mean }) => mean)).toEqual([10, 13.5, 13.5, 13.5, 13.5].map(near));
  });

  test('and run can play the best policy', async () => {
    const scenario = loadScenario('axiom/best-play');
    expect((await odds(scenario, { best: true })).measures.time.mean).toBeCloseTo(best(scenario).value, 6);
    expect(run(scenario, { best: true }).elapsed).toBeLessThan(run(scenario).elapsed);
  });

  test.each(['3', '0 hours', '1d4 hours', -5])('refuse to look every %s', async (every) => {
    expect((await thrownBy(() => odds(camp(), { every }))).diagnostics[0].code).toBe('bad-period');
  });

  test.each(['exact', 'sample'])('(%s) report progress, and can be cancelled', async (method) => {
    const controller = new AbortController();
    const options = {
      method,
      trials: 2e9,
      signal: controller.signal,
      onProgress: () => controller.abort('enough'),
    };
    expect(await thrownBy(() => odds(camp(), options))).toBe('enough');
  });
});

describe('compare', () => {
  test('sets each house rule against the original', async () => {
    const result = await compare(camp(), { against: ['strong.yaml'] });
    expect(result.columns).toMatchObject([
      { label: 'camp', differences: {} },
      { label: 'strong', differences: { hp: { mean: near(2), verdict: 'real' } } },
    ]);
    expect(summarise(result)).toBe('Hp averages 15.5, against 13.5.');
  });

  test('tells a sampled difference from noise', async () => {
    const dice = ['2d6', '1d13', '1d20'].map(loadExpression);
    const { columns } = await compare(dice, { method: 'sample', trials: 5000, seed: 1 });
    expect(columns.map(({ differences }) => differences.value?.verdict)).toEqual([undefined, 'noise', 'real']);
  });

  test('needs a shared measure', async () => {
    const error = await thrownBy(() => compare([camp(), camp('rest(ana)', 'time: elapsed')]));
    expect(error.diagnostics[0].code).toBe('no-shared-measure');
  });
});

describe('sweep', () => {
  test('tries each combination, the last axis fastest', async () => {
    const axes = [
      { name: 'ana.hp', values: [1, 5] },
      { name: 'bonus', values: [0, 1] },
    ];
    const { points } = await sweep(camp(), axes);
    expect(points.map(({ odds }) => odds.measures.hp.mean)).toEqual([4.5, 5.5, 8.5, 9.5].map(near));
  });

  test('says at which point it failed, if no point has odds or a value is wrong', async () => {
    const error = await thrownBy(() =>
      sweep(camp(undefined, undefined, { set: { place: 'road' } }), [{ name: 'bonus', values: [1, 2] }]),
    );
    expect(error.context).toBe('bonus=1');
    expect((await thrownBy(() => sweep(camp(), [{ name: 'place', values: ['camp', 'raod'] }]))).context).toBe(
      'place=raod',
    );
  });

  test('reads lists and ranges', () => {
    expect(sweepValues('3..1, 0..25:10, road, 1..2 hours')).toEqual([3, 2, 1, 0, 10, 20, 'road', '1 hours', '2 hours']);
    for (const bad of ['1..', '1..5:0', '1..1000000', '1,,2']) expect(() => sweepValues(bad)).toThrow(/over:1:1/);
  });
});

test('very long plays are sampled fewer times, unless a number is given', async () => {
  const sampled = async (passes, options = {}) => {
    const scenario = camp(`repeat ${passes} times\n  hurt(ana, 1d2)\n  wait 1 second\nend`);
    return (await odds(scenario, { method: 'sample', seed: '1', ...options })).trials;
  };
  expect(await sampled(3)).toBe(100_000);
  expect(await sampled(50_000)).toBe(1000);
  expect(await sampled(50_000, { trials: 1500 })).toBe(1500);
});

test('if only the time taken is too large, the other measures stay exact', async () => {
  const play = 'salve(doc, ana)\nrepeat 3 times\n  wait (1d20000) seconds\nend';
  const { method, measures, notes } = await odds(camp(play, 'hp: ana.hp\ntime: elapsed', { set: { 'ana.hp': 16 } }), {
    trials: 500,
    seed: 1,
  });
  expect([method, notes[0]]).toEqual(['sample', 'Only time had to be sampled. The other figures are exact.']);
  expect(measures.hp).toMatchObject({ method: 'exact', mean: near(19) });
  expect([measures.hp.standardError, measures.time.standardError > 0]).toEqual([undefined, true]);
});
