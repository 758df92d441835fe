import { type Grid, type Point, type Route, startSearch } from '../queries/index.js';
import { drawColumns, drawNumbers } from '../render/text-table.js';
import type { Problem } from './problem.js';

/** The queue table has a line for each cell, and all of it is held in memory. */
const MAX_TRACED_CELLS = 1024 * 1024;

/** A finished breadth-first search, as a textbook shows it. */
export interface Trace {
  route: Route;
  queue: (Point & { pre: number; generation: number })[];
  generationAt: (point: Point) => number;
}

export function traceSearch(grid: Grid, from: Point[], to: Point[]): Trace {
  if (grid.width * grid.height * grid.floors > MAX_TRACED_CELLS) {
    throw new RangeError(`--trace is for maps of up to ${MAX_TRACED_CELLS} cells; leave it out`);
  }
  const search = startSearch(grid, from, to, { algorithm: 'bfs' });
  search.step(Infinity);
  const generationAt = (point: Point): number => search.stepsAt(point) + 1;
  const queue = search.queue().slots.map((slot) => ({ ...slot, generation: generationAt(slot) }));
  return { route: search.route(), queue, generationAt };
}

export function* showTrace({ grid, axes, page }: Problem, trace: Trace): Generator<string> {
  yield 'Generations, from 1 at the start:';
  yield* drawNumbers(grid, trace.generationAt, page);
  yield '';
  yield 'Queue, where pre is the slot that a cell was reached from:';
  const rows = trace.queue.map((entry, slot) => [`${slot}`, axes.show(entry), `${entry.pre}`]);
  yield* drawColumns([['slot', axes.names, 'pre'], ...rows]);
}
