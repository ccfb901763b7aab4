import { describe, expect, test } from 'vitest';
import { exact } from '../../src/engines/exact/exact.ts';
import { sample } from '../../src/engines/sample/sample.ts';
import { loadExpression, loadScenario, shipped } from '../../src/index.ts';
import { lowered } from '../../src/library/lowered.ts';
import { loadText } from '../support/generated-scenarios.ts';
import { workload } from '../support/workloads.ts';
import { meanOf, solved } from './agreement.ts';

const DAY = 86_400;
const solvedText = (text) => solved(lowered(loadText(text)));

test.each([
  ['week', [59.990502193013]],
  ['month', [59.991717327618]],
  ['hard-week', [26.96121197611]],
  ['two-patients', [59.989139400865, 59.986401599262]],
  ['three-patients', [59.987982769656, 59.986401599262, 59.984144202645]],
])('%s has its known means, with nothing cut off', (name, means) => {
  const { measures, ...rest } = solvedText(workload(name)).outcomes;
  expect(measures.map(meanOf)).toEqual(means.map((mean) => expect.closeTo(mean, 11)));
  expect(rest).toMatchObject({ unfinished: 0, cutOff: 0 });
});

test('a week ends in full Health with its known chance', () => {
  expect(solvedText(workload('week')).outcomes.measures[0].get(60)).toBeCloseTo(0.994574362162, 11);
});

test('days until full has its known mean', () => {
  const { measures, cutOff } = solvedText(workload('days-until-full')).outcomes;
  expect(meanOf(measures[0]) / DAY).toBeCloseTo(3.520842192209, 11);
  expect(cutOff).toBeLessThan(1e-12);
});

test('triage is refused, by the names of what is coupled', () => {
  const result = exact(lowered(loadText(workload('triage'))), { budget: { steps: 1e7, rows: 200_000 } });
  expect(result).toMatchObject({
    kind: 'too-large',
    reason: expect.stringMatching(/ana, bo.* must be followed together/),
  });
});

test('4d6kh3 has its published counts', () => {
  const [chances] = solved(lowered(loadExpression('4d6kh3'))).outcomes.measures;
  const counts = [1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21];
  expect(chances).toEqual(new Map(counts.map((count, index) => [index + 3, expect.closeTo(count / 1296, 14)])));
});

describe('patients whom no rule couples', () => {
  const party = (size, play, measure = '') => {
    const names = Array.from({ length: size }, (_, index) => `p${index}`);
    const cast = names.map((name) => `  ${name}: { max_health: 30 }\n`).join('');
    const lines = play.replaceAll('PARTY', `[${names}]`).replace(/^/gm, '  ');
    return solvedText(
      `scenario: Party\nrules: axiom\ncharacters:\n  doc: { medicine: 2 }\n${cast}play: |\n${lines}\n${measure}`,
    );
  };
  const treat = 'for c in PARTY\n  medicine(doc, c)\nend\nlong_rest(PARTY)\nwait until next day';
  const days = (count) => `repeat ${count} times\ndamage(PARTY, 3d6)\n${treat}\nend`;

  test('never share a table, so ten times the patients or the days is about ten times the work', () => {
    const small = party(2, days(7)).work;
    for (const { work } of [party(20, days(7)), party(2, days(70))]) {
      expect(work.peakRows).toBeLessThan(1.2 * small.peakRows);
      expect(work.steps).toBeLessThan(13 * small.steps);
    }
  });

  test('are all well by a day with the chance that each is', () => {
    const until = `damage(PARTY, 4d6)\nrepeat until all(c.health.missing == 0 for c in PARTY)\n${treat}\nend`;
    const byDayThree = ({ outcomes }) => [1, 2, 3].reduce((sum, day) => sum + outcomes.measures[0].get(day * DAY), 0);
    const [one, five] = [1, 5].map((size) => party(size, until, 'measure:\n  time: elapsed'));
    expect(byDayThree(five)).toBeCloseTo(byDayThree(one) ** 5, 12);
  });

  test('can be measured together with no table of them all', () => {
    const measure = 'measure:\n  all: sum(c.health for c in everyone)\n  worst: min(c.health for c in everyone)';
    const { outcomes, work } = party(10, 'damage(PARTY, 4d6)', measure);
    expect(meanOf(outcomes.measures[0])).toBeCloseTo(23 + 10 * 16, 10);
    expect(outcomes.measures[1].get(6)).toBeCloseTo(1 - (1 - 6 ** -4) ** 10, 12);
    expect(work.peakRows).toBeLessThan(20_000);
  });

  test('may each take their own time', () => {
    const play =
      'for c in PARTY\n  damage(c, 1d6)\n  repeat until c.health.missing == 0\n    short_rest(c)\n  end\nend';
    const { outcomes, work } = party(12, play);
    expect(meanOf(outcomes.measures.at(-1))).toBeCloseTo(12 * 1.5 * 600, 8);
    expect(work.peakRows).toBeLessThan(100);
  });
});

const TRIALS = 4_000;

/** Each value's sampled share must be within five standard errors of its chance, give or take a few plays. */
function expectLike(sampled, chances) {
  for (const value of new Set([...sampled.keys(), ...chances.keys()])) {
    const chance = chances.get(value) ?? 0;
    expect(chance > 0 || !sampled.has(value), `${value} was sampled`).toBe(true);
    expect(Math.abs((sampled.get(value) ?? 0) - chance)).toBeLessThan(5 * Math.sqrt(chance / TRIALS) + 3 / TRIALS);
  }
}

// These are past the usual budget. The tests of the ten questions hold the exact odds of the last.
const TOO_LARGE = /\/(hard-day|hard-week|every-remedy|healing-the-party)$/;
const stories = shipped().filter(({ kind, name }) => kind === 'scenario' && !TOO_LARGE.test(name));

test.each(stories.map(({ name }) => name))('sampling %s gives its exact odds and tallies', async (name) => {
  const program = lowered(loadScenario(name), { tallies: true });
  const { outcomes } = solved(program);
  const sampled = (await sample(program, { trials: TRIALS, seed: name })).outcomes;
  for (const [index, chances] of outcomes.measures.entries()) expectLike(sampled.measures[index], chances);
  for (const [index, mean] of outcomes.tallies.entries()) {
    expect(Math.abs(sampled.tallies[index] - mean)).toBeLessThan(0.05 + 0.1 * Math.max(mean, Math.sqrt(mean)));
  }
});

test('sampling gives the exact odds over time', async () => {
  const program = lowered(loadScenario('axiom/back-to-full').vary({ measures: 'pools' }), { every: DAY / 2 });
  const { observed } = solved(program).outcomes;
  const sampled = (await sample(program, { trials: TRIALS, seed: 'over time' })).outcomes.observed;
  expect(sampled[0].at.size).toBeGreaterThan(5);
  for (const [index, looks] of sampled.entries()) {
    for (const kind of ['at', 'onward']) {
      for (const [moment, shares] of looks[kind]) expectLike(shares, observed[index][kind].get(moment));
    }
  }
});

test('a sum of two uncertain values needs no table of every pair', () => {
  const { outcomes, work } = solvedText(`
scenario: Sums
rules: axiom
characters: { ana: {} }
play: |
  let score = 1d2000
  set score to max(score - 1d2000, 0)
  wait (1d2000) seconds
  wait (1d2000) seconds
measure: { score: score, time: elapsed }
`);
  expect(work.peakRows).toBeLessThan(10_000);
  expect(outcomes.measures[0].get(0)).toBeCloseTo(2001 / 4000, 12);
  expect(outcomes.measures[1].get(2001)).toBeCloseTo(1 / 2000, 12);
});
