import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changingSlots, effectsIn } from '../../src/core/analysis/effects.ts';
import { Intervals } from '../../src/core/analysis/intervals.ts';
import { add, binary, constant, evaluate, indexed, lt, ONE, select, ZERO } from '../../src/core/expressions.ts';
import { prune } from '../../src/engines/sample/prune.ts';
import { tidy } from '../../src/language/lower/emit/tidy.ts';
import { elapse, loop, small, when } from '../exact/statements.ts';
import { dice, programOf, seeded, set, slot, total } from '../sample/programs.ts';

const number = fc.integer({ min: -4, max: 4 });
const { value, holds } = fc.letrec((tie) => {
  const joining = (ops, part) => fc.tuple(fc.constantFrom(...ops), part, part).map((parts) => binary(...parts));
  return {
    value: fc.oneof(
      { maxDepth: 3 },
      fc.nat(3).map(slot),
      number.map(constant),
      joining(['add', 'sub', 'min', 'max'], tie('value')),
      fc.tuple(tie('holds'), tie('value'), tie('value')).map((parts) => select(...parts)),
      tie('value').map((index) => indexed(1, 3, small(index, 3), slot(1))),
    ),
    holds: fc.oneof(
      { maxDepth: 3 },
      joining(['lt', 'le', 'eq', 'ne'], tie('value')),
      joining(['and', 'or'], tie('holds')),
    ),
  };
});

test('a folded expression has the same value, within its range, in any state that fits what is known', () => {
  const slots = fc.array(fc.tuple(number, fc.nat(2), fc.nat(2)), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(slots, holds, value, (slots, assumed, expr) => {
      const state = slots.map(([now]) => now);
      const known = new Intervals(slots.map(([now, below, above]) => ({ least: now - below, most: now + above })));
      known.assume(known.fold(assumed), evaluate(assumed, state) === 1);
      const [folded, right] = [known.fold(expr), evaluate(expr, state)];
      expect(evaluate(folded, state)).toBe(right);
      expect(folded.least <= right && right <= folded.most).toBe(true);
    }),
    seeded(2000),
  );
});

const call = (procedure) => ({ op: 'call', procedure });

test('what a call may do includes what the procedures that it calls do, and no others', () => {
  const procedures = [[set(1, slot(2)), call(1)], [when(slot(2), [elapse(ONE)], [set(3, ZERO)])], [set(2, ONE)]];
  const program = programOf([call(0)], { procedures });
  const { writes, touches, ops } = effectsIn(program)(program.main);
  expect([writes.list(), touches.list(), [...ops].sort()]).toEqual([
    [1, 3],
    [1, 2, 3],
    ['elapse', 'if', 'set'],
  ]);
  expect([...changingSlots(program)].sort()).toEqual([0, 1]);
});

test('a slot that is given from outside is not taken for a constant', () => {
  const program = programOf([set(1, add(slot(2), ONE))]);
  expect(tidy(program).main).toEqual([set(1, ONE)]);
  expect(tidy({ ...program, given: [2] }).main).toEqual(program.main);
});

test('a store that only feeds itself round a loop is dead, and one that is read on a later pass is not', () => {
  const [idle, carried, roll] = [set(1, add(slot(1), ONE)), set(2, slot(3)), total(dice(1, 6), 3)];
  const round = (...body) => [loop(lt(slot(2), constant(6)), body)];
  expect(prune({ ...programOf(round(idle, carried, roll)), results: [] }).main).toEqual(round(carried, roll));
});
