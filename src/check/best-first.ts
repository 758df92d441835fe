// Replays an order of visits as a search that takes the open cell of least priority. Any cell that
// ties for the least will do, so no order of directions or of ties is preferred.
import { MinHeap } from '../collections/heap.js';
import type { Point } from '../queries/index.js';
import { type CellList, placeOf, whyNotOpen } from './cell-list.js';
import { type Maze, type Measure, exceeds, isSame } from './maze.js';
import type { Finding } from './types.js';

export interface BestFirst {
  measure: Measure;
  priority: (distance: number, cell: Point) => number;
  /** The classic fault: a cell keeps the first distance that it is given. */
  skipsRelaxation?: boolean;
}

export interface Replay {
  /** How many cells were taken in turn. */
  reach: number;
  finding?: Finding;
  stopsWhenSeen?: boolean;
}

/** The order may leave out the start, as a program does that prints cells as they join the queue. */
export function replayBestFirst(maze: Maze, order: CellList, search: BestFirst): Replay {
  const { cells } = order;
  const lists = new OpenAndClosed(maze, search);
  const last = cells.length - 1;
  const goalIsFinal = (): boolean =>
    !exceeds(lists.distanceOf(maze.goal), maze.shortest(search.measure));

  if (!isSame(cells[0], maze.start)) lists.close(maze.start);
  for (const [index, cell] of cells.entries()) {
    const finding = faultOfVisit(maze, lists, order, index);
    if (finding?.code === 'out-of-order' && index === last && isSame(cell, maze.goal)) {
      if (goalIsFinal()) return { reach: cells.length, stopsWhenSeen: true };
      return { reach: index, finding: { ...finding, mistake: 'stops-when-seen' } };
    }
    if (finding) return { reach: index, finding };
    lists.close(cell);
  }

  const reach = cells.length;
  if (lists.isClosed(maze.goal) || !lists.least()) return { reach };
  const isSeen = lists.distanceOf(maze.goal) !== Infinity;
  if (isSeen && goalIsFinal()) return { reach, stopsWhenSeen: true };
  const mistake = isSeen && ({ mistake: 'stops-when-seen' } as const);
  return { reach, finding: { code: 'stops-short', ...placeOf(order, last), ...mistake } };
}

function faultOfVisit(
  maze: Maze,
  lists: OpenAndClosed,
  order: CellList,
  index: number,
): Finding | undefined {
  const place = placeOf(order, index);
  const { cell } = place;
  const blocked = whyNotOpen(maze, cell);
  if (blocked) return { code: blocked, ...place };
  if (lists.isClosed(cell)) {
    const mistake = isSame(cell, maze.start) ? 'start-unmarked' : 'marks-on-leaving';
    return { code: 'repeat', ...place, mistake };
  }
  const better = lists.least();
  if (!better || lists.distanceOf(cell) === Infinity) return { code: 'unreached', ...place };
  const [value, betterValue] = [lists.priorityOf(cell), lists.priorityOf(better)];
  if (!exceeds(value, betterValue)) return undefined;
  return { code: 'out-of-order', ...place, value, better, betterValue };
}

class OpenAndClosed {
  private readonly distances: Float64Array;
  private readonly closed: Uint8Array;
  /** May hold a cell twice, and cells that have since been closed. */
  private readonly heap = new MinHeap();

  constructor(
    private readonly maze: Maze,
    private readonly search: BestFirst,
  ) {
    this.distances = new Float64Array(maze.size).fill(Infinity);
    this.closed = new Uint8Array(maze.size);
    this.open(maze.start, 0);
  }

  distanceOf(cell: Point): number {
    return this.distances[this.maze.indexOf(cell)];
  }

  priorityOf(cell: Point): number {
    return this.search.priority(this.distanceOf(cell), cell);
  }

  isClosed(cell: Point): boolean {
    return this.closed[this.maze.indexOf(cell)] === 1;
  }

  /** An open cell of the least priority, if any is open. */
  least(): Point | undefined {
    const { heap } = this;
    while (heap.size > 0) {
      const key = heap.leastKey;
      const index = heap.pop();
      if (this.closed[index]) continue;
      heap.push(index, key);
      return this.maze.cellAt(index);
    }
    return undefined;
  }

  close(cell: Point): void {
    const { maze, search } = this;
    this.closed[maze.indexOf(cell)] = 1;
    for (const next of maze.grid.neighbours(cell)) {
      const known = this.distanceOf(next);
      if (this.isClosed(next) || (search.skipsRelaxation && known !== Infinity)) continue;
      const distance = this.distanceOf(cell) + maze.step(search.measure, cell, next);
      if (distance < known) this.open(next, distance);
    }
  }

  private open(cell: Point, distance: number): void {
    this.distances[this.maze.indexOf(cell)] = distance;
    this.heap.push(this.maze.indexOf(cell), this.priorityOf(cell));
  }
}
