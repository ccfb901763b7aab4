import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runSync } from '../../src/core/task.ts';
import { LARGE_BUDGET, QUICK_BUDGET, Work } from '../../src/engines/exact/budget.ts';
import { exact, solvePacked } from '../../src/engines/exact/exact.ts';
import { lowered } from '../../src/library/lowered.ts';
import { seeded } from '../sample/programs.ts';
import { addChance, enumerate } from '../support/enumerate.ts';
import { generatedParties, generatedScenarios, loadText } from '../support/generated-scenarios.ts';
import { expectOdds, meanOf, solved } from './agreement.ts';

const programOf = (text, more = {}) => lowered(loadText(text), { tallies: true, ...more });
const packed = (program) => runSync(solvePacked(program, {}, new Work(program, {})));
const party = (name) => readFileSync(`test/cases/party/${name}.yaml`, 'utf8');
const without = (text, ...names) => text.replace(new RegExp(` {2}(${names.join('|')}): .*\n`, 'g'), '');
/** Allowed all its work after tying, and so never packed. */
const unpacked = (program) => exact(program, { budget: { ...LARGE_BUDGET, afterTying: Infinity } });

test.each([
  ['scenario', generatedScenarios],
  ['party with a medic', generatedParties],
])('any small %s, packed, has the odds that playing every way through it gives', (_, texts) => {
  const kinds = new Map();
  const check = (text) => {
    const program = programOf(text);
    const truth = enumerate(program, 600);
    if (!truth) return;
    const result = packed(program);
    expect(result === undefined).toBe(truth.faults.size > 0 || truth.unfinished > 0);
    addChance(kinds, result ? expectOdds(program, result.outcomes, truth) : 'unfit', 1);
  };
  fc.assert(fc.property(texts, check), seeded(60));

  expect(kinds.get('uncertain')).toBeGreaterThan(10);
});

test.each([
  ['dying, with a medic', without(party('5e-6-dying-one-medic'), 'cy', 'dee', 'eli', 'fay')],
  [
    'dying, and then left to come round',
    without(party('5e-6-dying-one-medic'), 'cy', 'dee', 'eli', 'fay').replace(
      '  end\nmeasure:',
      '  end\n  wait 2 hours\nmeasure:\n  up: count(c.hp > 0 for c in everyone)\n  time: elapsed',
    ),
  ],
  [
    'triage',
    without(party('axiom-6-triage-week'), 'cy', 'dee', 'eli').replace('repeat 7', 'repeat 2').replace('2d6', '1d3'),
  ],
])('%s: packing changes no odds, at the end or over time', (_, text) => {
  const program = programOf(text, { every: 3600 });
  const [{ outcomes }, truth] = [packed(program), unpacked(program).outcomes];
  expect(expectOdds(program, outcomes, truth)).toBe('uncertain');
  const means = ({ observed }) =>
    observed.flatMap(({ at, onward }) => [...at, ...onward].map(([look, all]) => `${look} ${meanOf(all).toFixed(9)}`));
  expect(means(outcomes).sort()).toEqual(means(truth).sort());
});

test('six who are dying alone die as often as six times one does', () => {
  const six = solved(programOf(party('5e-6-dying-alone'))).outcomes.measures[0];
  expect(meanOf(six)).toBeCloseTo(6 * 0.404875, 12);
  expect(six.get(6)).toBeCloseTo(0.404875 ** 6, 12);
});

// The figure is from a separate program, which follows each patient's successes and failures.
test('six who are dying have exact odds with a medic', () => {
  const { outcomes, work } = exact(programOf(party('5e-6-dying-one-medic')), { budget: LARGE_BUDGET });
  expect(meanOf(outcomes.measures[0])).toBeCloseTo(0.7969286972, 9);
  expect(work.steps).toBeLessThan(QUICK_BUDGET.steps);
});

test('a party that is tied only after a long wait still leaps over it', () => {
  const text = party('ring-six-months')
    .replace('180', '30')
    .replace('hp: a.hp', 'hp: a.hp * b.hp < b.hp * c.hp + a.hp');
  expect(solved(programOf(text)).work.steps).toBeLessThan(QUICK_BUDGET.steps / 2);
});

test('a fault in a party is still found, with a play that shows it', () => {
  const text = without(party('5e-6-dying-one-medic'), 'dee', 'eli', 'fay').replace(/repeat while .*/, 'repeat 3 times');
  expect(exact(programOf(text))).toMatchObject({
    kind: 'fault',
    problem: { code: 'nothing-to-pick' },
    atLeast: false,
    faces: expect.any(Array),
  });
});
