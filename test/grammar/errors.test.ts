import { expect, test } from 'vitest';
import { readBlock, readExpression, readOverride } from '../../src/language/load/typed-text.ts';
import { problemText } from '../support/problems.ts';

const EXPRESSIONS = [
  ...[
    '6d6>4',
    '1d6r<2',
    '1d6!>5',
    '1d6!=6',
    '4d6!kh3',
    '4d6!dl1',
    '1d6!=n',
    '1/2 d6',
    'ceil(c.level / 2 d6)',
    'level * 2 d6',
    'd20r1',
    '1d20cs>18',
    '1d6u',
    'd66',
    '4d6k3',
    '2d6!=5',
    '2d6ro(n)',
    '{1d20, 1d12}kh',
    '2d6x10',
    '4d6kh(n)',
    '1da',
    '2d',
    'level d6',
    '1d20 please',
  ],
  ...['a = 1', 'a && b', '!dead', 'a AND b', '1 < a < 3', "place == 'safe camp'", 'a\u200bb', '2 ^ 3', '7 % 2', '7%2'],
  ...[
    '1,000',
    '1 +',
    '(1 + 2',
    'max(1 2)',
    '1 + 2)',
    'x == 1..3',
    'if a then 1',
    '1 + if a then 1 else 2',
    'a not b',
    '10 min',
    '10 minuts',
    '1 hour 30',
  ],
  ...['"25:00"', '12345678901234567', 'ana.else', "ana's hp", 'raise hp by 1', ''],
];

const BLOCKS = [
  ...[
    'raise ana.hp 2',
    'rasie ana.hp by 2',
    'ana.hp = 3',
    'ana.hp += 3',
    'set ana.hp = 3',
    'let x 3',
    'rest ana',
    'try rest',
    'f(); g()',
    'f() g()',
  ],
  ...[
    'apply dead ana',
    'add wounds to ana with size = 1 and open = true',
    'dice 1 2',
    'dice 1.5',
    'wait',
    'repeat 3\nend',
    'while a\nend',
    'If a then f()',
    'if a\n  f()\nend',
    'if a:\n  f()',
  ],
  ...[
    'if a then\n  f()',
    'if a then f()\n  g()\nend',
    'else',
    'if a then\nend if',
    'if a then f()\nelse\n  g()\nend',
    'if a then\nelse f()\n  g()\nend',
  ],
  ...['if a then repeat 2 times\nend', 'f(\ng()', 'expect a = 1\nf()\nlower by 2'],
];

const OVERRIDES = ['body', '=3', 'a.b.c=1', 'ana.body=', 'wild-die=true'];

test('each slip gets its place, a message and a fix', async () => {
  const read = [
    ...EXPRESSIONS.map((text) => readExpression(text)),
    ...BLOCKS.map((text) => readBlock(text)),
    ...OVERRIDES.map((text) => readOverride(text)),
  ];
  for (const { problems } of read) expect(problems[0]?.hint).toBeTruthy();
  await expect(
    `${read.map(({ problems }) => problems.map(problemText).join('\n')).join('\n\n')}\n`,
  ).toMatchFileSnapshot('errors.txt');
});

test.each(['a = 1', 'a && b', '!dead', '10 minuts'])('the replacement mends %s', (text) => {
  const [{ at, replacement }] = readExpression(text).problems;
  expect(readExpression(text.slice(0, at.start) + replacement + text.slice(at.end)).problems).toEqual([]);
});
