import type { Point } from '../queries/index.js';
import type { Maze } from './maze.js';
import type { IllegalCell, Kind } from './types.js';

/** A list of an answer, under one reading. A path runs from the start, however it was printed. */
export interface CellList {
  kind: Kind;
  cells: Point[];
  /** The line that each cell is on. */
  lines: number[];
}

/** What every finding at a cell says. */
export function placeOf(
  { kind, cells, lines }: CellList,
  index: number,
): Omit<IllegalCell, 'code'> {
  return { list: kind, index, cell: cells[index], line: lines[index] };
}

export function whyNotOpen({ grid }: Maze, cell: Point): 'off-map' | 'wall' | undefined {
  if (grid.isOpen(cell)) return undefined;
  return grid.contains(cell) ? 'wall' : 'off-map';
}
