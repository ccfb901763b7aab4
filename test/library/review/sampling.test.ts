import { expect, test } from 'vitest';
import { openProject, review } from '../../../src/index.ts';

// A party of three is always sampled. A night's healing swings by about 50, and the rules below move it by 1 or less.
const CAMP = `ruleset: camp
character:
  pools:
    hp: { max: 1000 }
actions:
  sleep:
    roles: [patient]
    values: { amount: 1d100 }
    do: raise patient.hp by amount
---
scenario: A night
parameters: { start: { default: 2, min: 1, max: 3 } }
across: { start: [1, 2, 3] }
characters: { ana: { hp: start }, bo: { hp: 1 }, cy: { hp: 1 } }
play: for c in everyone do sleep(c)
measure: { hp: sum(c.hp for c in everyone) }
`;

const ruleOf = (amount) => `ruleset: rule\nextends: camp.yaml\nactions: { sleep: { values: { amount: "${amount}" } } }`;

async function reviewed(amount, project = openProject([{ path: 'camp.yaml', text: CAMP }])) {
  project.write('rule.yaml', ruleOf(amount));
  const result = await review(project, 'rule.yaml');
  return { project, result, inPlay: result.changes.filter(({ kind }) => kind === 'scenario') };
}

test('common dice show a change that is far less than the error of either figure', async () => {
  const [change] = (await reviewed('min(base, 92)')).inPlay;
  // Three sleepers each lose (1 + 2 + … + 8) / 100.
  expect(change.before - change.after).toBeCloseTo(1.08, 0);
  expect(change.standardError).toBeGreaterThan(change.before - change.after);
});

test('other dice with the same odds show no change', async () => {
  expect((await reviewed('101 - base')).inPlay).toEqual([]);
  expect((await reviewed('10 * (1d10 - 1) + 1d10')).inPlay).toEqual([]);
});

test('a change too rare for the first sample is found in a larger one', async () => {
  const [rare] = (await reviewed('min(base, 99)')).inPlay;
  expect(rare.evidence.sampling.trials).toBeGreaterThanOrEqual(1000);
  expect(rare.before - rare.after).toBeCloseTo(0.03, 1);
});

test('what was kept from earlier edits changes no answer', async () => {
  const { project } = await reviewed('min(base, 99)');
  expect((await reviewed('base + 9', project)).result).toEqual((await reviewed('base + 9')).result);
});
