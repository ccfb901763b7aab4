import { didYouMean, nearestName } from '../../../grammar/nearest-name.ts';
import { errorAt, type Problem } from '../../../grammar/source.ts';
import type { Entry, RowEntry, TableEntry } from './documents.ts';
import { type Build, entriesIn, type OwnKeys, requiredIn } from './entries.ts';
import { DESCRIBING_KEYS } from './expand.ts';
import { listed, rowKeyOf } from './names.ts';
import { isOverfull } from './too-many.ts';
import { type Mapping, mappingIn, namesIn } from './yaml/tree.ts';

const columnsOf = (row: Mapping): string[] =>
  [...row.pairs.keys()].filter((key) => !DESCRIBING_KEYS.has(key) && key !== 'one_of');

export const hasColumns = ({ columns }: Pick<TableEntry, 'columns'>): boolean => columns.join() !== 'is';

/** Those that most rows have, so that a slip is reported in the row that holds it. */
function usualColumns(rows: Mapping): string[] {
  const kinds = new Map<string, { columns: string[]; count: number }>();
  for (const name of rows.pairs.keys()) {
    const columns = columnsOf(mappingIn(rows, name));
    const kind = columns.toSorted().join();
    if (columns.length > 0)
      kinds.set(kind, { columns: kinds.get(kind)?.columns ?? columns, count: 1 + (kinds.get(kind)?.count ?? 0) });
  }
  return [...kinds.values()].sort((one, other) => other.count - one.count)[0]?.columns ?? ['is'];
}

function cellsOf(row: Entry, keys: Mapping, columns: ReadonlySet<string>, problems: Problem[]): RowEntry['cells'] {
  const strays = columnsOf(keys).filter((column) => !columns.has(column));
  for (const stray of strays) {
    if (isOverfull(problems)) break;
    const meant = stray === 'is' ? undefined : nearestName(stray, columns);
    const message =
      stray === 'is'
        ? `\`${row.name}\` is one value, and the table's other rows have columns.`
        : `The table's other rows have no column \`${stray}\`.`;
    const usual = columns.has('is')
      ? 'Give it one value, as they have'
      : `Give it ${listed([...columns])}, as they have`;
    const hint = meant ? didYouMean(meant) : `${usual}, or give every row the same columns.`;
    problems.push(errorAt(keys.pairs.get(stray)!.key.at, 'uneven-rows', message, hint, meant));
  }
  const wanted = isOverfull(problems) ? [] : [...columns];
  return new Map(wanted.map((column) => [column, requiredIn(row, keys, column, strays.length > 0 ? [] : problems)]));
}

export function tableEntry(entry: Entry, keys: Mapping, problems: Problem[]): OwnKeys<TableEntry> {
  const rows = mappingIn(keys, 'rows');
  if (rows.pairs.size === 0) {
    const message = `The table \`${entry.name}\` has no rows.`;
    problems.push(
      errorAt(entry.changedAt.at(-1) ?? entry.at, 'missing-key', message, 'Add some under it, such as `1..3: 1`.'),
    );
  }
  const columns = new Set(usualColumns(rows));
  const row: Build<RowEntry> = (own, cells) => {
    const key = rowKeyOf(own.name);
    const made = key && { key, cells: cellsOf(own, cells, columns, problems) };
    return made?.cells.size === columns.size ? made : undefined;
  };
  return {
    rows: entriesIn(keys, 'rows', row, problems),
    columns: [...columns],
    of: namesIn(keys, 'of') ?? [],
    oneOf: namesIn(keys, 'one_of'),
  };
}
