import { doubles } from '../../../core/doubles.ts';
import type { Work } from '../budget.ts';
import { type Column, columnOf, spanOf, valuesAt } from '../factors/factor.ts';
import { groupRows } from '../factors/groups.ts';

/** A column as a short table, and each row's place in it. A turn that rolls no dice need change only the table. */
export class Coded implements Column {
  readonly least: number;
  readonly most: number;
  private written: readonly number[] | undefined;

  constructor(
    readonly codes: Int32Array,
    /** Some row has each of its places. */
    readonly table: readonly number[],
  ) {
    ({ least: this.least, most: this.most } = columnOf(table));
  }

  get values(): readonly number[] {
    this.written ??= writtenOut(this);
    return this.written;
  }

  at(rows: readonly number[], work: Work): Coded {
    const { codes: groups, firsts } = grouped([columnOf(this.table)], this.table.length, work);
    const codes = new Int32Array(rows.length);
    for (let row = 0; row < rows.length; row++) codes[row] = groups[this.codes[rows[row]! | 0]!]!;
    const present = renumber(codes, new Int32Array(firsts.length));
    return new Coded(
      codes,
      valuesAt(
        this.table,
        present.map((row) => this.codes[rows[row]!]!),
      ),
    );
  }

  followedBy(other: Column): Coded | undefined {
    if (!(other instanceof Coded)) return undefined;
    const [start, offset] = [this.codes.length, this.table.length];
    const codes = new Int32Array(start + other.codes.length);
    codes.set(this.codes);
    for (let row = 0; row < other.codes.length; row++) codes[start + row] = offset + other.codes[row]!;
    return new Coded(codes, this.table.concat(other.table));
  }
}

function writtenOut({ codes, table }: Coded): number[] {
  const values = doubles(codes.length);
  for (let row = 0; row < codes.length; row++) values[row] = table[codes[row]!]!;
  return values;
}

export interface Kinds {
  readonly count: number;
  /** Each row's kind. */
  readonly kinds: Coded;
  /** For each column, its value in each kind. */
  readonly tables: readonly (readonly number[])[];
}

function addDigit(keys: Int32Array, column: Column): void {
  const { least, most } = column;
  const base = (most - least + 1) | 0;
  if (column instanceof Coded) {
    const [codes, digits] = [column.codes, new Int32Array(column.table.map((value) => value - least))];
    for (let row = 0; row < keys.length; row++) keys[row] = Math.imul(keys[row]!, base) + digits[codes[row]!]!;
  } else {
    const { values } = column;
    for (let row = 0; row < keys.length; row++) keys[row] = Math.imul(keys[row]!, base) + (values[row]! - least);
  }
}

/** As `groupRows`, and several times as quick where the columns' ranges allow few rows. */
function grouped(columns: readonly Column[], rows: number, work: Work): { codes: Int32Array; firsts: number[] } {
  const span = spanOf(columns);
  if (span > 8 * rows + 256) {
    const { groups, firsts } = groupRows(columns, rows, work);
    return { codes: new Int32Array(groups), firsts };
  }
  work.spend((rows * (2 + columns.length) + span) / 4);
  const codes = new Int32Array(rows);
  for (const column of columns) addDigit(codes, column);
  return { codes, firsts: renumber(codes, new Int32Array(span)) };
}

function renumber(keys: Int32Array, seen: Int32Array): number[] {
  const firsts: number[] = [];
  for (let row = 0; row < keys.length; row++) {
    const key = keys[row]!;
    if (seen[key] === 0) seen[key] = firsts.push(row);
    keys[row] = seen[key]! - 1;
  }
  return firsts;
}

/** Numbers the kinds of row. Columns that share their codes are compared by their tables alone. */
export function kindsOf(columns: readonly Column[], rows: number, work: Work): Kinds {
  const coded = columns.filter((column) => column instanceof Coded);
  const families = [...new Set(coded.map(({ codes }) => codes))].map((codes) => {
    const tables = coded.filter((each) => each.codes === codes).map(({ table }) => table);
    const { groups, firsts } = groupRows(tables.map(columnOf), tables[0]!.length, work);
    return {
      count: firsts.length,
      kinds: new Coded(codes, groups),
      tables: tables.map((all) => valuesAt(all, firsts)),
    };
  });
  if (families.length === 1 && coded.length === columns.length) return families[0]!;
  const plain = columns.filter((column) => !(column instanceof Coded));
  const { codes, firsts } = grouped([...plain, ...families.map(({ kinds }) => kinds)], rows, work);
  work.spend(firsts.length * columns.length);
  const tables = columns.map((column) => {
    if (!(column instanceof Coded)) return valuesAt(column.values, firsts);
    return valuesAt(
      column.table,
      firsts.map((row) => column.codes[row]!),
    );
  });
  return {
    count: firsts.length,
    kinds: new Coded(
      codes,
      doubles(firsts.length).map((_, kind) => kind),
    ),
    tables,
  };
}
