import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { StatementParser } from '../../grammar/parser/statement-parser.ts';
import { Fixed, tokenize } from '../../grammar/parser/tokens.ts';
import { Printer } from '../../grammar/print.ts';
import { keysAt, SCHEMAS, type Schema } from '../../grammar/schema-walk.ts';
import { textAt } from '../../grammar/source.ts';
import type { Expression } from '../../grammar/syntax.ts';
import { LINKING_WORDS, STATEMENT_WORDS, TIME_UNITS } from '../../grammar/words.ts';
import { block, expression, withoutPlaces } from './parsing.ts';

/** Shows how an expression was grouped. */
class Grouping extends Printer {
  override expression(node: Expression) {
    const isOperation = ['arithmetic', 'compare', 'and', 'or', 'not', 'negate', 'if', 'in', 'duration'].includes(
      node.kind,
    );
    return isOperation ? `{${super.expression(node)}}` : super.expression(node);
  }
}

test('Chevrotain finds the grammar free of ambiguity', () => {
  expect(() => new StatementParser({ validate: true })).not.toThrow();
});

test('our FIRST sets steer the parser as Chevrotain’s own look-ahead does', () => {
  const parsers = [true, false].map((validate) => new StatementParser({ validate }));
  const pieces = [...Object.keys(Fixed), 'a', 'a.b', 'f(x)', 'f(', '2', '2d6', 'd', 'hours', '6:00', 'true', '"a b"'];
  const openings = [...STATEMENT_WORDS, 'let a =', 'if a then', 'raise a by', 'option a', 'decide', 'f('];
  const words = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.constantFrom('a', '2', '+')), { maxLength: 6 });
  let read = 0;
  const property = fc.property(fc.constantFrom(...openings), words, (opening, rest) => {
    const text = [opening, ...rest].join(' ');
    const [theirs, ours] = parsers.map((parser) => {
      parser.begin(tokenize(text), text, (start, end) => ({ start, end }));
      try {
        return { line: parser.line(), errors: parser.errors.map(({ name, token }) => [name, token.startOffset]) };
      } catch (mistake) {
        return { mistake };
      }
    });
    expect(ours).toEqual(theirs);
    if (ours.errors?.length === 0) read++;
  });
  fc.assert(property, { seed: 2027, numRuns: 2000 });
  expect(read).toBeGreaterThan(50);
});

describe('expressions', () => {
  test.each([
    ['1 + 2 * 3 - 4', '{{1 + {2 * 3}} - 4}'],
    ['a / b mod c', '{{a / b} mod c}'],
    ['-2d6 * 3', '{{-2d6} * 3}'],
    ['2 * 1d4 hours', '{2 * {1d4 hours}}'],
    ['+2', '2'],
    ['2 * 1 hour 30 minutes', '{2 * ({{1 hour} + {30 minutes}})}'],
    ['not a == b and c or d', '{{{not {a == b}} and c} or d}'],
    ['if a then 1 else if b then 2 else 3 + 4', '{if a then 1 else {if b then 2 else {3 + 4}}}'],
    ['not x not in (a, b)', '{not {x not in (a, b)}}'],
    ['c in everyone', '{c in (everyone)}'],
    ['ana.level days', '{ana.level days}'],
    ['1D6 + d% + 4dF + 4df + d20', '{{{{1d6 + d100} + 4dF} + 4dF} + d20}'],
    ['(n)d(s)KH2!!dl', '(n)d(s)kh2!!dl1'],
    ['d20_bonus + d6kh1 + df', '{{d20_bonus + d6kh1} + df}'],
    ['count(8d6>=5)', 'count({8d6 >= 5})'],
    ['2d6>=8', '{2d6 >= 8}'],
    ['1d6! != 6', '{1d6! != 6}'],
    ['can can(a, mod = mod mod 2)', 'can can(a, mod = {mod mod 2})'],
    ['highest(w for w in p.wounds where w.open by w.size)', 'highest(w for w in p.wounds where w.open by w.size)'],
    ['[c for c in [a, b]]', '[c for c in [a, b]]'],
    ['YES or No', '{true or false}'],
    ["6:05 < '22:00'", '{"06:05" < "22:00"}'],
    ['здоровье.体力\u00a0+ 1 # a comment', '{здоровье.体力 + 1}'],
    ['sante\u0301', 'sant\u00e9'],
  ])('%s', (text, grouped) => {
    expect(new Grouping().expression(expression(text))).toBe(grouped);
  });

  test.each([
    ['29%', 29, 100],
    ['1.50', 3, 2],
    ['.5', 1, 2],
    ['12.5%', 1, 8],
    ['0.0', 0, 1],
  ])('%s is exact', (text, numerator, denominator) => {
    expect(expression(text)).toMatchObject({ numerator, denominator });
  });

  test.each([...STATEMENT_WORDS, ...LINKING_WORDS, ...TIME_UNITS.keys(), '__proto__'])('%s can be a name', (word) => {
    const text = `raise ${word}.${word} by ${word} + ${word}(${word} = ${word})`;
    expect(new Printer().block(block(text))).toEqual([text]);
  });

  const { sum } = fc.letrec<{ sum: string; term: string }>((tie) => ({
    term: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom('1', '2.5', '10%', 'a', 'a.b.max', '2d6kh1', 'd8!', '3 hours', '"06:00"', 'no'),
      tie('sum').map((inner) => `(${inner})`),
      tie('sum').map((inner) => `(${inner})d6`),
      fc.tuple(tie('sum'), tie('sum')).map(([a, b]) => `f(if ${a} then -${b} else 0, x = not (${a}) in (${b}))`),
    ),
    sum: fc
      .tuple(tie('term'), fc.constantFrom('+', '-', '*', 'mod', 'and', 'or', '<='), tie('term'))
      .map((parts) => parts.join(' ')),
  }));

  test('printing one and parsing it again gives the same tree', () => {
    fc.assert(
      fc.property(sum, (text) => {
        const tree = expression(text);
        expect(textAt(tree.at)).toBe(text);
        expect(withoutPlaces(expression(new Printer().expression(tree)))).toEqual(withoutPlaces(tree));
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe('statements', () => {
  test.each([
    'apply feverish to ana at level 2 for 1 hour',
    'remove w',
    'add wounds to ana with size = 1d6, open = true for 2 days',
    'let r = try rest(ana) interrupted after 1 hour',
    'let r = rest(ana) interrupted after 1 hour',
    'wait until next day',
    'wait until "22:00"',
    'dice 1, -1, 0',
    'expect refused rest(ana) because calm, today',
    'expect refused and true',
    'for w in ana.wounds where w.open\n  set w.open to false\nend',
    'repeat until ana.dead\n  choose\n    rest(ana)\n    wait 1 day\n  end\nend',
    'together\n  rest(ana)\n  after 3 hours do\n    set place to combat\n  end\nend',
  ])('%j prints as it was written', (text) => {
    expect(new Printer().block(block(text)).join('\n')).toBe(text);
  });

  test.each([
    ['if a then\n f()\nelse if b then\n g()\nelse\n h()\nend', 'if a then f() else if b then g() else h()'],
    ['if a then f() end', 'if a then f()'],
    ['apply c to x for 1 hour at level 2', 'apply c to x at level 2 for 1 hour'],
    ['repeat 1 time wait for 1 hour', 'repeat 1 times wait 1 hour'],
    ['if a then f()\nelse g()', 'if a then f() else g()'],
    ['if a then\n  if b then f()\n  else g()\nend', 'if a then if b then f() else g()'],
    ['if a then\n  if b then f()\nelse\n  g()\nend', 'if a then if b then f() end else g()'],
    ['repeat 3 times do\n f() # thrice\n\nend', 'repeat 3 times f()'],
    ['let x = f(1,\n 2) +\n 3\n * 4', 'let x = f(1, 2) + 3 * 4'],
    ['let x = if a\n  then 1\n  else 2', 'let x = if a then 1 else 2'],
    ['expect refused f() because a and b', 'expect refused f() because a, b'],
  ])('%j means %j', (text, same) => {
    expect(withoutPlaces(block(text))).toEqual(withoutPlaces(block(same)));
  });

  test('a block reaches to its end', () => {
    expect(block('f()\nif a then\n g()\nend\nh()').map(({ at }) => textAt(at))).toEqual([
      'f()',
      'if a then\n g()\nend',
      'h()',
    ]);
  });
});

describe('the schemas', () => {
  const undescribed = ({ properties = {}, additionalProperties }: Schema): string[] => [
    ...Object.entries(properties).flatMap(([key, inner]) => [
      ...(inner.description ? [] : [key]),
      ...undescribed(inner),
    ]),
    ...(typeof additionalProperties === 'object' ? undescribed(additionalProperties) : []),
  ];

  test('describe every key', () => {
    expect(Object.values(SCHEMAS).flatMap(undescribed)).toEqual([]);
  });

  test('give the keys at a path', () => {
    const names = keysAt('ruleset', ['actions', 'rest', 'do', 'heal']).map(({ name }) => name);
    expect(names).toEqual(['do', 'before', 'after', 'title', 'about', 'ruling']);
  });
});
