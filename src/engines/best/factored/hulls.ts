import type { Work } from '../../exact/budget.ts';
import { RowIndex } from '../../exact/factors/row-index.ts';
import type { Box, Cut, Edge } from './boxes.ts';

/** All the boxes at a cut become one if that is at most this many times as large as they are together. */
const MOST_SLACK = 3;

export const cellsIn = ({ states }: Pick<Box, 'states'>): number => states.reduce((cells, { size }) => cells * size, 1);

export const rowsOf = (states: RowIndex): number[][] =>
  Array.from({ length: states.size }, (_, id) =>
    Array.from({ length: states.width }, (_, column) => states.value(id, column)),
  );

/** Some edges, and by axis the states that they come to, as numbered among those of all the edges. */
interface Group {
  readonly edges: Edge[];
  readonly states: readonly Set<number>[];
}

const cellsOf = ({ states }: Group): number => states.reduce((cells, { size }) => cells * size, 1);

/** Whether one box for both has no more cells than two would. */
function fitsWith(group: Group, other: Group): boolean {
  const most = cellsOf(group) + cellsOf(other);
  let cells = 1;
  return group.states.every((own, axis) => {
    let { size } = own;
    for (const id of other.states[axis]!) if (!own.has(id)) size++;
    cells *= size;
    return cells <= most;
  });
}

/** Points some edges at one box that holds all that they come to. */
function hullOf(cut: Cut, edges: readonly Edge[]): Box {
  const hull = { cut, states: cut.slots.map(({ length }) => new RowIndex(length)), edges: [] };
  for (const edge of edges) {
    const ids = edge.target.states.map((own, axis) => rowsOf(own).map((row) => hull.states[axis]!.idOf(row)));
    for (const coordinate of edge.transfers.flatMap(({ to }) => to))
      coordinate.rows = coordinate.rows.map((id) => ids[coordinate.axis]![id]!);
    edge.target = hull;
  }
  return hull;
}

/** Points the edges that come to one cut at as few boxes as is worth it. */
export function merged(cut: Cut, edges: readonly Edge[], work: Work): Box[] {
  if (edges.length === 0) return [];
  const states = cut.slots.map(({ length }) => new RowIndex(length));
  const apart = edges.map((edge) => ({
    edges: [edge],
    states: edge.target.states.map((own, axis) => new Set(rowsOf(own).map((row) => states[axis]!.idOf(row)))),
  }));
  if (cellsIn({ states }) <= MOST_SLACK * apart.reduce((cells, group) => cells + cellsOf(group), 0))
    return [hullOf(cut, edges)];
  const groups: Group[] = [];
  for (const group of apart.sort((one, other) => cellsOf(other) - cellsOf(one))) {
    work.spend((40 + groups.length) * group.states.reduce((rows, { size }) => rows + size, 0));
    const host = groups.find((other) => fitsWith(other, group));
    if (!host) groups.push(group);
    host?.edges.push(...group.edges);
    for (const [axis, own] of host?.states.entries() ?? []) for (const id of group.states[axis]!) own.add(id);
  }
  return groups.map((group) => hullOf(cut, group.edges));
}
