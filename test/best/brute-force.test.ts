import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Program } from '../../src/core/program.ts';
import { runSync } from '../../src/core/task.ts';
import { BEST_BUDGET, best } from '../../src/engines/best/best.ts';
import { byFactoring } from '../../src/engines/best/factored/answer.ts';
import { TooLarge, unlessRefused, Work } from '../../src/engines/exact/budget.ts';
import { run } from '../../src/engines/run/run.ts';
import { lowered } from '../../src/library/lowered.ts';
import { seeded } from '../sample/programs.ts';
import { enumerate, TooManyWays } from '../support/enumerate.ts';
import { generatedProblems, loadText } from '../support/generated-scenarios.ts';

/** Ends a play at the first die or choice that its history does not settle. */
class Fork {
  constructor(
    readonly ways: number[],
    readonly isChoice: boolean,
  ) {}
}

/** Expectimax over whole histories in the interpreter, which knows nothing of states. */
function bruteForce(program: Program, banned?: { choice: number; option: number }) {
  const sign = program.goal.direction === 'least' ? 1 : -1;
  let plays = 0;
  const search = (history: number[]) => {
    if (++plays > 1_000) throw new TooManyWays();
    let next = 0;
    const step = (ways, isChoice) => {
      if (next === history.length) throw new Fork(ways, isChoice);
      return history[next++];
    };
    try {
      const { measures } = run(program, {
        dice: {
          face: (sides, first) =>
            step(
              Array.from({ length: sides }, (_, face) => first + face),
              false,
            ),
        },
        choose: (choice, allowed) =>
          step(
            [...allowed.keys()].filter(
              (option) => allowed[option] && !(banned?.choice === choice && banned.option === option),
            ),
            true,
          ),
      });
      return measures[0] ? { counted: 1, total: measures[0].number } : { counted: 0, total: 0 };
    } catch (fork) {
      if (!(fork instanceof Fork)) throw fork;
      const all = fork.ways.map((way) => search([...history, way]));
      const mean = (key) => all.reduce((sum, one) => sum + one[key], 0) / all.length;
      if (!fork.isChoice) return { counted: mean('counted'), total: mean('total') };
      const surest = Math.max(...all.map(({ counted }) => counted));
      const sure = all.filter(({ counted }) => counted > surest - 1e-12);
      return sure.sort((one, other) => sign * (one.total - other.total))[0] ?? { counted: 0, total: 0 };
    }
  };
  return search([]);
}

function expectSame(ofTime, { value, finishes, stops }, truth) {
  const counted = ofTime ? finishes : 1 - stops;
  expect(counted).toBeCloseTo(truth.counted, 10);
  expect(Math.abs((value ?? 0) * counted - truth.total)).toBeLessThan(1e-9 * Math.max(1, Math.abs(truth.total)));
}

test('the best play of any small problem is what trying every way of playing finds', () => {
  let improved = 0;
  const check = (text) => {
    const program = lowered(loadText(text), { openChoices: true });
    let truth: ReturnType<typeof bruteForce>;
    try {
      truth = bruteForce(program);
    } catch (thrown) {
      if (thrown instanceof TooManyWays) return;
      throw thrown;
    }
    const answer = runSync(best({ program, seed: '1', plain: () => program }));
    const found = runSync(answer.explained());
    expectSame(found.ofTime, found, truth);
    const used = found.options.find(({ taken, without }) => taken > 0 && without);
    if (used) expectSame(found.ofTime, used.without, bruteForce(program, used));

    const played = [...enumerate(runSync(answer.playable()).program).measures[0]];
    expectSame(found.ofTime, found, {
      counted: played.reduce((sum, [, chance]) => sum + chance, 0),
      total: played.reduce((sum, [value, chance]) => sum + value * chance, 0),
    });
    if (!(Math.abs(found.asWritten.value - found.value) < 1e-6)) improved++;
  };
  fc.assert(fc.property(generatedProblems, check), seeded(40));

  expect(improved).toBeGreaterThan(5);
});

test('keeping characters apart finds what the search by states does, with one place to the goal or two', () => {
  let [compared, tiesBroken] = [0, 0];
  const check = (text, second) => {
    const measures = '  spent: elapsed\n  other: bo.hp + ana.kit\ngoal: ';
    const program = lowered(loadText(text.replace('goal: ', measures).trimEnd() + second), { openChoices: true });
    const question = { program, seed: '1', plain: () => program };
    const limits = { budget: BEST_BUDGET };
    const factored = runSync(unlessRefused(byFactoring(question, limits, new Work(program, limits))));
    if (factored instanceof TooLarge) return;
    const [one, other] = [factored, runSync(best(question))].map((answer) => runSync(answer.explained()));
    const figures = ({ value, second, asWritten }) => [value, second?.value ?? 0, asWritten.value ?? 0];
    expect(figures(one)).toEqual(figures(other).map((figure) => expect.closeTo(figure, 6)));
    compared++;
    if (second && one.value === one.asWritten.value && one.second.value !== one.asWritten.second.value) tiesBroken++;
  };
  const seconds = fc.constantFrom('', ' then least spent', ' then most other');
  fc.assert(fc.property(generatedProblems, seconds, check), seeded(40));

  expect(compared).toBeGreaterThan(15);
  expect(tiesBroken).toBeGreaterThan(0);
});
