import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Document, Scalar } from 'yaml';
import { textAt } from '../../grammar/source.ts';
import { readSource } from '../../src/language/load/read-source.ts';
import { toDiagnostic } from '../../src/report/problems.ts';
import { problemText } from '../support/problems.ts';

const read = (text: string) => readSource({ path: 'mine.yaml', text });

test('a slip is placed rightly in every style of scalar, however it is folded and escaped', () => {
  const terms = fc.array(
    fc.constantFrom('1 +', 'é +\n', "'06:00' +", '"06:00"\t+', 'long_name  *', '\u00a0𠮷 -\n\n  '),
    { maxLength: 12 },
  );
  const styles = fc.constantFrom(
    Scalar.PLAIN,
    Scalar.QUOTE_SINGLE,
    Scalar.QUOTE_DOUBLE,
    Scalar.BLOCK_FOLDED,
    Scalar.BLOCK_LITERAL,
  );
  fc.assert(
    fc.property(
      terms,
      styles,
      fc.integer({ min: 20, max: 60 }),
      fc.constantFrom('\n', '\r\n', '\r'),
      (parts, type, lineWidth, ending) => {
        const value = Object.assign(new Scalar(`${parts.join(' ')} 2 please`.trim()), { type });
        const yaml = new Document({ ruleset: 'mine', formulas: { sum: value } }).toString({
          lineWidth,
          minContentWidth: 10,
        });
        expect(read(yaml.replaceAll('\n', ending)).problems.map(({ at }) => textAt(at))).toEqual(['please']);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('columns leave out a byte order mark, and lines end in any way', () => {
  const [first, second] = read(
    '\ufeffscenaro: Mine\r\nrules: camp\rplay: |\n  wait 1 day\r\n  wait ?\r\n',
  ).problems.map(toDiagnostic);
  expect([first, second]).toMatchObject([
    { line: 1, column: 1 },
    { line: 5, column: 8, excerpt: '5 |   wait ?\n  |        ^' },
  ]);
});

test('a terminal escape is shown and not sent, and a long line is cut', () => {
  const [problem] = read(`ruleset: mine\nsettings:\n  "\\e]0;x": 1 # \x1b[2J${'x'.repeat(5000)}`).problems;
  expect(problemText(problem!)).not.toContain('\x1b');
  expect(problemText(problem!)).toContain('␛[2J');
  expect(problemText(problem!).length).toBeLessThan(400);
});

test('the marker lines up under wide letters', () => {
  const [problem] = read('ruleset: mine\nsettings:\n  体力: ?').problems;
  expect(toDiagnostic(problem!).excerpt).toBe('3 |   体力: ?\n  |         ^');
});
