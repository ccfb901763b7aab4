import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  add,
  binary,
  constant,
  indexed,
  lt,
  mod,
  ONE,
  select,
  slotValue,
  sub,
  ZERO,
} from '../../src/core/expressions.ts';
import { at, comparison, compile, dice, expectSameTrials, programOf, seeded, set, slot, total } from './programs.ts';

const whole = (min, max) => fc.integer({ min, max });
const ANY = slot(1);

test('every kind of roll takes the same dice as the roller, and reads them alike', () => {
  // Slot 1 holds a d6, so that an amount may be known only while playing. Slot 2 holds dice.
  const amount = (min, max) =>
    fc.oneof({ arbitrary: whole(min, max).map(constant), weight: 3 }, fc.constant(slotValue(1, { least: 1, most: 6 })));
  const spans = fc.array(fc.record({ from: amount(0, 7), to: amount(0, 7) }), { minLength: 1, maxLength: 2 });
  const faceTest = fc.oneof(
    fc.record({ is: comparison, than: amount(0, 7) }),
    fc.record({ is: fc.constantFrom('in', 'not in'), spans }),
  );
  const oneFace = fc.record({ is: fc.constant('=='), than: amount(0, 7) });
  const { roll } = fc.letrec((tie) => ({
    roll: fc.oneof(
      { maxDepth: 3 },
      fc.record({
        kind: fc.constant('dice'),
        count: fc.oneof(amount(-1, 7), amount(0, 60)),
        sides: fc.oneof(amount(2, 8), fc.constantFrom(1, 20, 90, 100, 1_000_000).map(constant)),
        firstFace: fc.constantFrom(1, 1, -1),
      }),
      fc.constant({ kind: 'held', slot: 2 }),
      fc.record({
        kind: fc.constantFrom('keep', 'drop'),
        of: tie('roll'),
        end: fc.constantFrom('highest', 'lowest'),
        count: amount(-1, 5),
      }),
      fc.record({ kind: fc.constantFrom('reroll', 'explode_once'), of: tie('roll'), test: faceTest }),
      fc.record({ kind: fc.constantFrom('explode', 'reroll_while'), of: tie('roll'), test: oneFace }),
      fc.record({
        kind: fc.constant('compound'),
        of: tie('roll'),
        test: fc.option(oneFace, { nil: undefined }),
        penetrates: fc.boolean(),
      }),
      fc.record({ kind: fc.constantFrom('each_at_least', 'each_at_most'), of: tie('roll'), face: amount(0, 7) }),
      fc.record({ kind: fc.constant('join'), parts: fc.array(tie('roll'), { maxLength: 3 }) }),
    ),
  }));
  const reading = fc.oneof(
    fc.record({ kind: fc.constantFrom('total', 'highest', 'lowest', 'size') }),
    fc.record({ kind: fc.constant('count'), tests: fc.array(faceTest, { minLength: 1, maxLength: 2 }) }),
  );
  fc.assert(
    fc.property(roll, roll, fc.array(reading, { maxLength: 3 }), (first, second, readings) => {
      const main = [
        total(dice(1, 6), 1),
        { op: 'draw', roll: first, readings: [{ reading: { kind: 'faces' }, into: 2 }], at },
        { op: 'draw', roll: second, readings: readings.map((reading, index) => ({ reading, into: 4 + index })), at },
        total(dice(1, 1000), 3),
      ];
      expectSameTrials(programOf(main, { slots: 7 }), 4);
    }),
    seeded(600),
  );
});

test('folding, unrolling and pruning change no trial of a generated program', () => {
  const place = whole(1, 6);
  const inRow = (value) => mod(value, constant(3));
  const { expr, body } = fc.letrec((tie) => ({
    expr: fc.oneof(
      { maxDepth: 3 },
      whole(-3, 5).map(constant),
      place.map(slot),
      place.map(slot),
      fc
        .tuple(fc.constantFrom('add', 'sub', 'min', 'max', 'eq', 'lt'), tie('expr'), tie('expr'))
        .map(([op, left, right]) => binary(op, left, right)),
      fc
        .tuple(fc.constantFrom('mul', 'div', 'mod'), tie('expr'), fc.constantFrom(-2, 3))
        .map(([op, left, right]) => binary(op, left, constant(right))),
      fc.tuple(tie('test'), tie('expr'), tie('expr')).map((parts) => select(...parts)),
      tie('expr').map((index) => indexed(4, 3, inRow(index), ANY)),
    ),
    comparison: fc
      .tuple(fc.constantFrom('eq', 'ne', 'lt', 'le'), place.map(slot), whole(-1, 4).map(constant))
      .map((parts) => binary(...parts)),
    test: fc.oneof(
      tie('comparison'),
      fc.tuple(fc.constantFrom('and', 'or'), tie('comparison'), tie('comparison')).map((parts) => binary(...parts)),
    ),
    statement: fc.oneof(
      { maxDepth: 3, depthIdentifier: 'body' },
      fc.tuple(place, tie('expr')).map(([into, value]) => set(into, mod(value, constant(7)))),
      fc.tuple(place, whole(0, 4)).map(([into, value]) => set(into, constant(value))),
      place.map((into) => total(dice(1, 4), into)),
      fc
        .tuple(tie('expr'), place)
        .map(([index, from]) => ({ op: 'set-indexed', first: 4, length: 3, index: inRow(index), value: slot(from) })),
      tie('expr').map((amount) => ({ op: 'tally', tally: 0, amount })),
      tie('expr').map((seconds) => ({ op: 'elapse', seconds: inRow(seconds) })),
      fc.constant({ op: 'call', procedure: 0 }),
      fc.record({ op: fc.constant('if'), test: tie('test'), yes: tie('body'), no: tie('body') }),
      fc.record({
        op: fc.constant('loop'),
        head: tie('body'),
        test: tie('test'),
        body: tie('body').map((rest) => [...rest, { op: 'elapse', seconds: ONE }]),
        at: fc.constant(at),
      }),
    ),
    body: fc.array(tie('statement'), { maxLength: 5 }),
  }));
  const procedure = fc.array(
    fc.tuple(place, expr).map(([into, value]) => set(into, mod(value, constant(5)))),
    { maxLength: 3 },
  );
  // So much code that what comes after it is called, and split into several functions.
  const manyRolls = Array.from({ length: 50 }, () => total(dice(1, 4), 1));
  const filler = Array.from({ length: 7 }, () => ({ op: 'call', procedure: 1 }));
  fc.assert(
    fc.property(body, body, procedure, whole(0, 9), (first, second, called, fill) => {
      const main = [...first, ...(fill === 0 ? filler : []), ...second];
      expectSameTrials(
        programOf(main, { slots: 7, procedures: [called, manyRolls], tallies: [{}], giveUpAfter: 60 }),
        5,
      );
    }),
    seeded(500),
  );
});

test('what is the same in every trial is worked out beforehand', () => {
  const countdown = {
    op: 'loop',
    head: [],
    test: lt(ZERO, slot(1)),
    body: [set(1, sub(slot(1), ONE)), set(2, add(slot(2), constant(1111)))],
  };
  const { source, rollsDice } = compile(programOf([set(1, constant(7)), countdown]));
  expect(source).toContain('7777');
  expect(rollsDice).toBe(false);
});
