// Drawing the sheets' maps, and asking the library about them.
import { type Grid, type PathOptions, type Point, type SearchEvent, startSearch } from 'floodpath';
import {
  FLOOR,
  type Size,
  type World,
  cellOf,
  everyCell,
  openCells,
  pointOf,
} from '../../model/world.js';

export const MUD = 4;

/** The start and the goals stand on plain ground, whatever `costAt` says. */
export function worldWith(
  size: Size,
  start: Point,
  goals: Point[],
  costAt: (point: Point) => number,
): World {
  const costs = Uint8Array.from(everyCell(size), (cell) => costAt(pointOf(size, cell)));
  for (const marker of [start, ...goals]) costs[cellOf(size, marker)] = FLOOR;
  return { ...size, costs, barriers: [], starts: [start], goals };
}

export function openPoints(world: World): Point[] {
  return openCells(world).map((cell) => pointOf(world, cell));
}

export function inReadingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

export function isWithin(value: number | bigint, lowest: number, highest: number): boolean {
  return value >= lowest && value <= highest;
}

interface Searched {
  /** Each list is in the order of happening. */
  events: Record<SearchEvent['type'], SearchEvent[]>;
  path: Point[];
}

export function searched(grid: Grid, start: Point, goal: Point, options: PathOptions): Searched {
  const events: Searched['events'] = { discover: [], improve: [], settle: [] };
  const listener = (event: SearchEvent): void => void events[event.type].push(event);
  const search = startSearch(grid, start, goal, { ...options, listener });
  while (search.status === 'running') search.step();
  return { events, path: search.route().path };
}
