import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FIRST_TRY } from '../../src/engines/exact/budget.ts';
import { exact, exactTask } from '../../src/engines/exact/exact.ts';
import { loadExpression } from '../../src/index.ts';
import { lowered } from '../../src/library/lowered.ts';
import { loadText } from '../support/generated-scenarios.ts';
import { meanOf } from './agreement.ts';

const party = (name) => readFileSync(`test/cases/party/${name}.yaml`, 'utf8');

function firstTry(text) {
  let share = 0;
  const onProgress = (spent) => {
    share = spent;
  };
  return { ...exact(lowered(loadText(text), { tallies: true }), { budget: FIRST_TRY, onProgress }), share };
}

test.each(['5e-6-level10-week-cleric', 'axiom-6-triage-week', 'pf2e-6-one-medic'])(
  'a first try at %s is given up early, and names the party',
  (name) => {
    const { reason, share } = firstTry(party(name));
    expect(reason).toMatch(/ana.* bo.* must be followed together/);
    expect(share).toBeLessThan(0.2);
  },
);

test.each([
  ['two who are tied', party('axiom-6-triage-week').replace(/ {2}bo:.*(?= {2}doc:)/s, '')],
  [
    'three who are tied for a day',
    party('axiom-6-triage-week')
      .replace(/ {2}cy:.*(?= {2}doc:)/s, '')
      .replace('repeat 7', 'repeat 1'),
  ],
  ['six who are not', party('axiom-6-triage-month').replace(/highest\(.*\)\)/, 'ana)')],
])('%s still have exact odds', (_, text) => {
  expect(firstTry(text).kind).toBe('solved');
});

test.each([
  ['150d100', 150 * 50.5],
  ['60d20kh30 + 60d20kl30', 60 * 10.5],
])('the large roll %s shares its thread', (roll, mean) => {
  const task = exactTask(lowered(loadExpression(roll)));
  let [slices, next] = [0, task.next()];
  for (; !next.done; next = task.next()) slices++;
  expect(slices).toBeGreaterThan(10);
  expect(meanOf(next.value.outcomes.measures[0])).toBeCloseTo(mean, 8);
});
