// The ways to read an answer's numbers as cells, and how well each fits the map.
import type { Point } from '../queries/index.js';
import type { PrintedList } from './answer/lists.js';
import type { Answer } from './answer/read-answer.js';
import { Unreadable } from './answer/unreadable.js';
import type { CellList } from './cell-list.js';
import { type UnsortedList, sortLists } from './kinds.js';
import { type Maze, gapBetween, isSame } from './maze.js';
import { AXES, type AnswerReading, type CheckOptions } from './types.js';

export interface Reading extends Omit<AnswerReading, 'skippedLines'> {
  order?: CellList;
  path?: CellList;
  /** A lone list is read as a path, but nothing in the answer says that it is one. */
  mayBeOrder: boolean;
  /** The share of the cells that are walls or off the map. */
  blocked: number;
  /** How far the lists are from beginning at the start and coming to the goal; 0 if they do. */
  astray: number;
}

/** The best fit first. */
export function readingsOf(maze: Maze, answer: Answer, options: CheckOptions): Reading[] {
  const readings: Reading[] = [];
  for (const axes of options.axes ? [options.axes] : AXES) {
    for (const countFrom of options.countFrom === undefined ? BASES : [options.countFrom]) {
      for (const hasIndex of answer.lists.some(hasThirdNumbers) ? [false, true] : [false]) {
        const lists = answer.lists.map((list) => cellsOf(list, axes, countFrom, hasIndex));
        const fraction = lists.flatMap(({ cells, lines }) =>
          lines.filter((_, at) => !isWhole(cells[at])),
        );
        if (fraction.length > 0 && !hasIndex) throw new Unreadable('broken-cell', fraction[0]);
        const sorted = fraction.length === 0 && sortLists(maze, lists, options.kind);
        if (!sorted) continue;
        const { order, path } = sorted;
        const isBackwards = path !== undefined && runsBackwards(maze, path.cells);
        if (isBackwards) for (const list of [path.cells, path.lines]) list.reverse();
        const mayBeOrder = !order && !options.kind && !answer.lists.at(0)?.label;
        const lay = { axes, countFrom, isBackwards, order, path, mayBeOrder };
        readings.push({ ...lay, ...fitOf(maze, order, path) });
      }
    }
  }
  if (readings.length === 0) throw new Unreadable('several-lists', answer.lists[1].cells[0].line);
  // Walls are weighed so that the right ends outweigh a swap of row and column in the program.
  const misfit = ({ blocked, astray }: Reading): number => astray + 3 * blocked;
  return readings.sort((a, b) => misfit(a) - misfit(b));
}

const BASES = [0, 1] as const;

/** The extra number may come after the cell, as a distance does, or before it, as an index does. */
function hasThirdNumbers({ cells }: PrintedList): boolean {
  return cells.every(({ numbers }) => numbers.length > 2);
}

function isWhole({ x, y }: Point): boolean {
  return Number.isInteger(x) && Number.isInteger(y);
}

function cellsOf(
  list: PrintedList,
  axes: Reading['axes'],
  countFrom: number,
  hasIndex: boolean,
): UnsortedList {
  const first = hasIndex && hasThirdNumbers(list) ? 1 : 0;
  const [x, y] = axes === 'x-y' ? [first, first + 1] : [first + 1, first];
  return {
    label: list.label,
    cells: list.cells.map(({ numbers }) => ({
      x: numbers[x] - countFrom,
      y: numbers[y] - countFrom,
    })),
    lines: list.cells.map(({ line }) => line),
  };
}

function missOf(cell: Point, end: Point): number {
  return Math.min(gapBetween(cell, end) / 2, 1);
}

function endsMissed({ start, goal }: Maze, first: Point, last: Point): number {
  return missOf(first, start) + missOf(last, goal);
}

function runsBackwards(maze: Maze, cells: readonly Point[]): boolean {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  return endsMissed(maze, last, first) < endsMissed(maze, first, last);
}

function fitOf(maze: Maze, order?: CellList, path?: CellList): Pick<Reading, 'blocked' | 'astray'> {
  const cells = [order, path].flatMap((list) => list?.cells ?? []);
  const blocked = cells.filter((cell) => !maze.grid.isOpen(cell)).length / (cells.length || 1);
  let astray = path ? endsMissed(maze, path.cells[0], path.cells[path.cells.length - 1]) : 0;
  if (order) {
    astray += 2 * missOf(order.cells[0], maze.start);
    // A right order may end just before the goal, so this counts for little.
    if (maze.hasPath && !order.cells.some((cell) => isSame(cell, maze.goal))) astray += 0.01;
  }
  return { blocked, astray };
}
