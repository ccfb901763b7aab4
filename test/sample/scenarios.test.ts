import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exact } from '../../src/engines/exact/exact.ts';
import { sample } from '../../src/engines/sample/sample.ts';
import { lowered } from '../../src/library/lowered.ts';
import { loadScenario, loadScenarios, shipped } from '../../src/library/project/load.ts';
import { greatestGap } from '../support/enumerate.ts';
import { generatedScenarios, loadText } from '../support/generated-scenarios.ts';
import { expectSameTrials, seeded } from './programs.ts';

function expectReplays(scenario, trials) {
  expectSameTrials(lowered(scenario, { tallies: true }), trials, lowered(scenario, { tallies: true, explain: true }));
}

test('each sampled trial of a generated scenario can be played again with its trace', () => {
  fc.assert(
    fc.property(generatedScenarios, (text) => expectReplays(loadText(text), 8)),
    seeded(60),
  );
});

test.each(shipped().filter(({ kind }) => kind === 'scenario'))('so can each of $name', ({ name }) => {
  for (const scenario of loadScenarios(name)) expectReplays(scenario, 10);
});

test('sampled odds, at the end and over time, are near the exact ones', async () => {
  const program = lowered(loadScenario('reserve-points/bleeding-out'), { every: 6 * 60 });
  const distributions = ({ outcomes: { measures, observed } }) => [
    ...measures,
    ...observed.flatMap(({ at, onward }) =>
      [at, onward].flatMap((byMoment) => [0, 1, 2, 3].map((moment) => byMoment.get(moment) ?? new Map())),
    ),
  ];
  const right = distributions(exact(program));
  const sampled = distributions(await sample(program, { trials: 100_000, seed: 'near' }));
  expect(right.filter(({ size }) => size > 1).length).toBeGreaterThan(program.measures.length);
  expect(Math.max(...right.map((one, index) => greatestGap(one, sampled[index])))).toBeLessThan(0.007);
});
