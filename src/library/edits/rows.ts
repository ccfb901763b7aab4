import type { Rules } from '../../language/check/model/rules.ts';
import type { RulePath } from '../../report/sheet/sheet-data.ts';
import type { Draft } from './draft.ts';
import { keysAt, scalarAt } from './merged.ts';
import { hasMoved, Refusal } from './refusal.ts';
import { switchOff } from './removals.ts';
import { writtenOut } from './rewrite.ts';
import type { Data } from './yaml-patch.ts';

/** An open end is infinite. */
interface Range {
  readonly from: number;
  readonly to: number;
}

export function rangeAt({ document }: Rules, [section, table, , row]: RulePath): Range | undefined {
  const key = section === 'tables' ? document.tables.get(table!)?.rows.get(row!)?.key : undefined;
  return key?.kind === 'range' ? key : undefined;
}

function rangeFrom(typed: string): Range {
  const [, first, last, open] =
    /^(-?\d{1,9})(?: ?(?:to|-|–|\.\.) ?(-?\d{1,9})| or (more|less))?$/i.exec(typed.trim()) ?? [];
  const [from, to] = [Number(first), Number(last ?? first)];
  if (!(from <= to)) throw new Refusal('Give a number or a range, such as 4, 1 to 3, 6 or more, or 2 or less.');
  return open ? (open.toLowerCase() === 'more' ? { from, to: Infinity } : { from: -Infinity, to }) : { from, to };
}

const keyOf = ({ from, to }: Range): string =>
  from === to ? String(from) : [from, to].map((end) => (Number.isFinite(end) ? end : '')).join('..');

/** Has a row of a table cover other numbers. Its neighbours give way, or take up what it leaves. */
export function moveRow(rules: Rules, draft: Draft, path: RulePath, typed: string): void {
  const [old, wanted, table] = [rangeAt(rules, path), rangeFrom(typed), path.slice(0, -1)];
  if (!old) throw hasMoved();
  if (wanted.to < old.from || wanted.from > old.to)
    throw new Refusal('Keep at least one of this row’s numbers. To swap two rows, change what they give.');
  const rows = keysAt(rules, table).map((name) => ({ name, ...rangeAt(rules, [...table, name])! }));
  const isLeftBare =
    (wanted.from > old.from && !rows.some(({ to }) => to === old.from - 1)) ||
    (wanted.to < old.to && !rows.some(({ from }) => from === old.to + 1));
  if (isLeftBare) throw new Refusal('That would leave some numbers with no row.');
  const moves = rows.flatMap(({ name, from, to }): (readonly [string, Range])[] => {
    if (name === path.at(-1)) return keyOf(old) === keyOf(wanted) ? [] : [[name, wanted]];
    const moved =
      to < old.from
        ? { from, to: to === old.from - 1 ? wanted.from - 1 : Math.min(to, wanted.from - 1) }
        : { from: from === old.to + 1 ? wanted.to + 1 : Math.max(from, wanted.to + 1), to };
    return moved.from === from && moved.to === to ? [] : [[name, moved]];
  });
  for (const [name] of moves) switchOff(rules, draft, [...table, name]);
  for (const [name, range] of moves)
    if (range.from <= range.to && range.from < Infinity && range.to > -Infinity)
      draft.put([...table, keyOf(range)], cellsAt(rules, [...table, name]));
}

function cellsAt(rules: Rules, row: RulePath): Data {
  const columns = rules.document.tables.get(row[1]!)!.rows.get(row[3]!)!.cells.keys();
  const cells = new Map(
    [...columns].map((column) => [column, writtenOut(scalarAt(rules, [...row, column])!, [...row, column])]),
  );
  return cells.get('is') ?? cells;
}
