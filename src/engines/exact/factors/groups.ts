import { doubles } from '../../../core/doubles.ts';
import type { Range } from '../../../core/program.ts';
import type { Work } from '../budget.ts';

/** Numbers the kinds of key from 0, in place, and gives the first row of each. All keys are below `span`. */
function renumber(keys: number[], span: number, work: Work): number[] {
  const rows = keys.length;
  const firsts: number[] = [];
  if (span <= 8 * rows + 256) {
    work.spend(rows + span / 4);
    const seen = doubles(span);
    for (let row = 0; row < rows; row++) {
      const key = keys[row]! | 0;
      if (seen[key] === 0) seen[key] = firsts.push(row);
      keys[row] = seen[key]! - 1;
    }
    return firsts;
  }
  work.spend(100 + 4 * rows);
  // Open addressing: a kind's number plus one, or 0.
  const shift = Math.clz32(2 * rows);
  const buckets = new Int32Array(2 ** (32 - shift));
  const kinds = doubles(rows);
  for (let row = 0; row < rows; row++) {
    const key = keys[row]!;
    let bucket = Math.imul(Math.imul(key / 2 ** 32, 0x85ebca6b) ^ key, 0x9e3779b1) >>> shift;
    while (buckets[bucket] !== 0 && kinds[buckets[bucket]! - 1] !== key) bucket = (bucket + 1) & (buckets.length - 1);
    if (buckets[bucket] === 0) {
      kinds[firsts.length] = key;
      buckets[bucket] = firsts.push(row);
    }
    keys[row] = buckets[bucket]! - 1;
  }
  return firsts;
}

interface Digits extends Range {
  readonly values: readonly number[];
}

const baseOf = ({ least, most }: Range): number => most - least + 1;

function addDigit(keys: number[], digits: Digits): void {
  const [{ values, least }, base] = [digits, baseOf(digits)];
  for (let row = 0; row < keys.length; row++) keys[row] = keys[row]! * base + (values[row]! - least);
}

/** Numbers the kinds of row from 0, in order of their first rows. Each row is read as the digits of one number. */
export function groupRows(
  columns: readonly Digits[],
  rows: number,
  work: Work,
): { groups: number[]; firsts: number[] } {
  const groups = doubles(rows);
  let span = 1;
  work.spend((rows * columns.length) / 2);
  for (let digits of columns) {
    if (span * baseOf(digits) > Number.MAX_SAFE_INTEGER) span = renumber(groups, span, work).length;
    if (span * baseOf(digits) > Number.MAX_SAFE_INTEGER) {
      const values = digits.values.slice();
      digits = { values, least: 0, most: renumber(values, Infinity, work).length - 1 };
    }
    addDigit(groups, digits);
    span *= baseOf(digits);
  }
  return { groups, firsts: renumber(groups, span, work) };
}
