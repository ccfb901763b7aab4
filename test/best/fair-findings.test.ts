import { expect, test } from 'vitest';
import { best, odds } from '../../src/index.ts';
import { loadText } from '../support/generated-scenarios.ts';
import { loadCase, loadWithoutDying } from './cases.ts';

const load = (name) => loadCase(`best/${name}`);
const kinds = ({ findings }) => findings.map(({ kind }) => kind);

test('a tie is called a tie', () => {
  const report = best(load('tie'));
  expect(report.value).toBeCloseTo(1 - 4761 / 8000, 12);
  expect(kinds(report)).toEqual(['as-written', 'tie']);
  expect(report.options[1].tiesWith).toBe('heal(ana, 2d4 + 2)');
});

test('waiting, however often it is taken, does not do the work', () => {
  const { method, options } = best(load('waiting'));
  expect([method, options.length]).toEqual(['exact', 3]);
  expect(options[2]).toMatchObject({ text: 'wait 10 minutes', doesTheWork: false });
  expect(options[2].share).toBeGreaterThan(0.7);
});

test('a risk below one in a million does not outrank the goal', async () => {
  const scenario = loadWithoutDying('best/slight-risk');
  const { value, finishes, asWritten } = best(scenario);
  expect(value).toBeLessThan(asWritten.value);
  expect(1 - finishes).toBeGreaterThan(0);
  expect(1 - finishes).toBeLessThan(1e-6);
  expect((await odds(scenario, { best: true })).measures.time.mean).toBeCloseTo(value, 5);
});

const small = (options, measures) =>
  loadText(`
ruleset: small
character: { pools: { hp: { max: 2, start: 0 } }, conditions: { dead: {} } }
actions:
  slow: { roles: [patient], takes: 2 days, do: raise patient.hp by 2 }
  brisk: { roles: [patient], takes: 2 days - 1 second, do: raise patient.hp by 2 }
  rash: { roles: [patient], takes: 1 hour, do: if 1d4 == 1 then apply dead to patient else raise patient.hp by 2 }
---
scenario: Small
characters: { ana: {} }
play: |
  choose
    ${options.map((option) => `${option}(ana)`).join('\n    ')}
  end
measure: { time: elapsed${measures} }
goal: least time
`);

test('a second gained in days leaves the order as written as good', () => {
  const report = best(small(['slow', 'brisk'], ''));
  expect(kinds(report)).toContain('as-written');
  expect(report.advice[0].steps).toEqual(['slow(ana)']);
});

test('the headline tells of deaths before speed', () => {
  expect(best(small(['slow', 'rash'], ', died: ana.dead')).headline).toMatch(/^[^.]*25\.00%.* At best, 1 hour\.$/);
});
