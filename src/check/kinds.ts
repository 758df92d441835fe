// Tells which of an answer's lists is the order of visits, and which is the path.
import type { Point } from '../queries/index.js';
import type { CellList } from './cell-list.js';
import { type Maze, isSame } from './maze.js';
import type { Kind } from './types.js';

export interface UnsortedList extends Omit<CellList, 'kind'> {
  /** What the answer calls it, if anything. */
  label: Kind | undefined;
}

const keyOf = (x: number, y: number): number => y * 2 ** 20 + x;

/** Gives nothing if there are two lists of a kind. */
export function sortLists(
  maze: Maze,
  printed: readonly UnsortedList[],
  asked?: Kind,
): Partial<Record<Kind, CellList>> | undefined {
  const mayHoldBoth = printed.length === 1 && (asked ?? printed[0].label) !== 'path';
  const lists = mayHoldBoth ? withPathApart(maze, printed[0]) : printed;
  const kinds = kindsOf(maze, lists, asked);
  return kinds && Object.fromEntries(kinds.map((kind, at) => [kind, { ...lists[at], kind }]));
}

/** A path may follow the visits with nothing between them. It begins at the end that came last. */
function withPathApart(maze: Maze, list: UnsortedList): UnsortedList[] {
  const { cells, lines } = list;
  const last = cells[cells.length - 1];
  const [from, to] = isSame(last, maze.goal) ? [maze.start, maze.goal] : [maze.goal, maze.start];
  const at = cells.findLastIndex((cell) => isSame(cell, from));
  const [visits, path] = [cells.slice(0, at), cells.slice(at)];
  if (at < 1 || path.length < 2 || !isSame(last, to) || !isWithin(maze, path, visits))
    return [list];
  return [
    { label: 'order', cells: visits, lines: lines.slice(0, at) },
    { label: 'path', cells: path, lines: lines.slice(at) },
  ];
}

/** The goal need not be among the visits, since a search may stop as soon as it sees it. */
function isWithin({ goal }: Maze, path: readonly Point[], visits: readonly Point[]): boolean {
  const visited = new Set([goal, ...visits].map(({ x, y }) => keyOf(x, y)));
  return path.every(({ x, y }) => visited.has(keyOf(x, y)));
}

/** The kind of each list, or nothing if there are two of a kind. */
function kindsOf(maze: Maze, lists: readonly UnsortedList[], asked?: Kind): Kind[] | undefined {
  const labels = lists.map(({ label }) => label);
  if (lists.length < 2) return lists.map(({ cells }) => asked ?? labels[0] ?? shapeOf(maze, cells));
  const kinds = lists.map(({ cells }, at): Kind => {
    const other = labels[1 - at];
    return labels[at] ?? (other ? OPPOSITE[other] : shapeOf(maze, cells));
  });
  if (kinds[0] !== kinds[1]) return kinds;
  // A search that never turns back visits its cells in a line, and then prints that line again.
  const isPair = !labels[0] && !labels[1] && isWithin(maze, lists[1].cells, lists[0].cells);
  return isPair ? ['order', 'path'] : undefined;
}

const OPPOSITE = { path: 'order', order: 'path' } as const;

/** Where an order breaks off, it resumes beside an earlier cell. A broken path lands anywhere. */
function shapeOf({ grid, start }: Maze, cells: readonly Point[]): Kind {
  const around = [-1, 0, 1]
    .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
    .filter(({ x, y }) => grid.moves === 8 || x === 0 || y === 0);
  const earlier = new Set([keyOf(start.x, start.y)]);
  let resumptions = 0;
  cells.forEach(({ x, y }, at) => {
    const before = cells[Math.max(at - 1, 0)];
    if (!around.some((step) => x + step.x === before.x && y + step.y === before.y)) {
      resumptions += around.some((step) => earlier.has(keyOf(x + step.x, y + step.y))) ? 1 : -1;
    }
    earlier.add(keyOf(x, y));
  });
  return resumptions > 0 ? 'order' : 'path';
}
