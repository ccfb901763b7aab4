import { describe, expect, test } from 'vitest';
import { runSync } from '../../src/core/task.ts';
import { sampledResult } from '../../src/engines/best/measure.ts';
import { bySimulation } from '../../src/engines/best/simulation/answer.ts';
import { best, bestText, odds } from '../../src/index.ts';
import { loweredOpen, questionOf } from '../../src/library/lowered-best.ts';
import { loadText } from '../support/generated-scenarios.ts';
import { loadCase, loadWithoutDying } from './cases.ts';

const party = (name) => loadWithoutDying(`party/${name}`);
const SLOW = { timeout: 120_000 };

// The values are from separate programs.
test.each([
  [
    'axiom-4-best-whom-to-treat',
    256407.2175594,
    /^medicine\(doc, X\) for the X with the most health.missing \/ \(body/,
  ],
  ['axiom-6-best-whom-to-treat', 3.1490077559 * 86_400, /most health.missing \/ \(body/],
  [
    'pf2e-6-best-half-hour',
    145.7763671875,
    /^treat_wounds\(doc, X, tier = expert\) for the X with the most hp.missing$/,
  ],
  ['5e-6-dying-best', 0.7934627979, /^stabilise\(doc, X\) for the X with .*the most failures/],
])('%s is solved exactly, and one line of advice all but matches it', SLOW, (name, right, line) => {
  const { method, value, advice, adviceResult } = best(party(name));
  expect([method, value / right]).toEqual(['exact', expect.closeTo(1, 9)]);
  expect(advice).toEqual([{ line: expect.any(Number), steps: [expect.stringMatching(line)] }]);
  expect(adviceResult.loses).toBeLessThan(0.005 * right);
});

test('a party of whom one may start dying is solved exactly', SLOW, () => {
  // Dee, dropped to 0 by one play in 160, comes round with 1 hit point unless she dies.
  const { method, value } = best(loadCase('party/pf2e-6-best-half-hour'));
  expect([method, value]).toEqual(['exact', expect.closeTo(145.772044564517, 9)]);
});

test('the odds of the best play for a party have its value as their mean', async () => {
  const { measures } = await odds(party('axiom-4-best-whom-to-treat'), { best: true });
  expect(measures.time.mean).toBeCloseTo(256407.2175594, 5);
});

test('a party that is out of reach gets an answer that says it is approximate', SLOW, () => {
  const report = best(party('axiom-6-best-deep-wounds'));
  expect(report).toMatchObject({ method: 'sample', policy: [], standardError: expect.any(Number) });
  expect(report.value).toBeLessThan(0.75 * report.asWritten.value);
  expect(bestText(report)).toMatch(/Approximate: .*Best found .* ± /s);
});

test('advice is near the best where judging each list exactly would take too long', SLOW, () => {
  const { method, value, adviceResult } = best(loadCase('party/5e-4-best-three-cures'));
  expect([method, adviceResult.loses < 0.04 * value]).toEqual(['exact', true]);
});

describe('a search by simulation', () => {
  const simulated = (scenario, seed = '1', steps = 15e6) => {
    const question = questionOf(scenario, loweredOpen(scenario), {}, seed);
    return runSync(bySimulation(question, { budget: { steps, rows: 1e6 } }, { reason: '' }));
  };
  const found = (...given) => runSync(simulated(...given).explained());

  test('comes within 1% of the best, and the same seed gives the same answer', SLOW, () => {
    const scenario = party('axiom-4-best-whom-to-treat');
    const [one, again, other] = ['1', '1', '2'].map((seed) => found(scenario, seed).value);
    expect(Math.abs(one / 256407.2175594 - 1)).toBeLessThan(0.01);
    expect([again === one, other === one]).toEqual([true, false]);
  });

  test('learns scores that beat its advice, and writes them into a program that does as well', SLOW, () => {
    const answer = simulated(loadCase('party/5e-4-best-three-cures'), '1', 60e6);
    const { value, standardError, adviceResult } = runSync(answer.explained());
    const played = runSync(sampledResult(runSync(answer.playable()).program, 'other dice', 20e6));
    expect(value).toBeLessThan(adviceResult.value);
    expect(Math.abs(played.value - value)).toBeLessThan(3 * Math.hypot(standardError, played.standardError));
  });

  test('finds a threshold in a long play, in which a rare death does not outrank it', SLOW, () => {
    const { value, asWritten } = found(loadCase('party/pf2e-5-best-until-full'), '1', 60e6);
    // Always trying the harder DC gives 0.92 of this.
    expect(value).toBeLessThan(0.895 * asWritten.value);
  });

  const luck = (more = '') =>
    loadText(`
ruleset: luck
character: { pools: { hp: { max: 40, start: 0 }, luck: { start: 1 } } }
actions:
  treat:
    roles: [patient]
    do: |
      let total = 1d6
      choose
        option keep
        option push if patient.luck > 0 then
          lower patient.luck by 1
          raise total by 1
        end
      end
      if total >= 6 then raise patient.hp by 10
---
scenario: Pushing
characters: [ana, bo]
play: |
  repeat 2 times
    for c in everyone treat(c)
  end
measure: { hp: ana.hp + bo.hp }
goal: most hp
${more}`);
  const BEST = 2 * (20 / 6 + 10 * (1 - (5 / 6) ** 2));

  test('decides inside a rule, with one piece of advice for all its callers', SLOW, () => {
    const { value, standardError, advice } = found(luck());
    expect(Math.abs(value - BEST)).toBeLessThan(4 * standardError);
    expect(advice.size).toBe(1);
    const exactly = best(luck());
    expect([exactly.value, exactly.advice.length]).toEqual([expect.closeTo(BEST, 10), 1]);
    expect(exactly.adviceResult.isBest).toBe(true);
    expect(exactly.options.map(({ text }) => text)).toEqual(['keep', 'push']);
  });

  test("is never worse than the scenario's own way of deciding, which is what as written means", SLOW, () => {
    const scenario = luck('decide: { push: total == 5 }');
    const { value, asWritten } = found(scenario);
    expect(value).toBeGreaterThanOrEqual(asWritten.value);
    expect(best(scenario).asWritten.value).toBeCloseTo(BEST, 10);
  });

  test('puts finishing first, and is not trapped by an option that changes nothing', SLOW, () => {
    const { finishes, value, standardError, asWritten } = found(
      loadText(`
ruleset: risky
character: { pools: { hp: { max: 2, start: 0 } }, conditions: { dead: {} } }
actions:
  rash:
    roles: [patient]
    takes: 1 minute
    requires: { alive: not patient.dead }
    do: if 1d4 == 1 then apply dead to patient else raise patient.hp by 2
  slow:
    roles: [patient]
    takes: 1 hour
    requires: { alive: not patient.dead }
    do: if 1d2 == 1 then raise patient.hp by 2
---
scenario: Risky
characters: [ana]
play: |
  repeat until ana.hp == 2
    choose
      rash(ana)
      wait 1 hour
      wait 0 seconds
      slow(ana)
    end
  end
measure: { time: elapsed }
goal: least time
`),
    );
    expect([finishes, asWritten.finishes]).toEqual([1, expect.closeTo(0.75, 1)]);
    expect(Math.abs(value - 7200)).toBeLessThan(4 * standardError);
  });
});
