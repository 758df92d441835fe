// The best-first searches that an order of visits may come from, right and wrong.
import { SQRT2 } from '../grid/floats.js';
import type { Point } from '../queries/index.js';
import type { BestFirst } from './best-first.js';
import type { Maze } from './maze.js';
import type { SearchName } from './types.js';

export interface NamedSearch extends BestFirst {
  name: SearchName;
}

type Distance = (across: number, down: number) => number;

const manhattan: Distance = (across, down) => across + down;
const octile: Distance = (across, down) =>
  Math.max(across, down) + (SQRT2 - 1) * Math.min(across, down);

export const BFS: NamedSearch = { name: 'bfs', measure: 'steps', priority: (g) => g };
const DIJKSTRA: NamedSearch = { name: 'dijkstra', measure: 'cost', priority: (g) => g };

export type Heuristic = (cell: Point) => number;

function towards(goal: Point, distance: Distance, scale: number): Heuristic {
  return ({ x, y }) => scale * distance(Math.abs(x - goal.x), Math.abs(y - goal.y));
}

/** The usual heuristics that are consistent on this map, the most usual first. */
export function heuristicsOf({ grid, goal, cheapest }: Maze): Heuristic[] {
  const distances = [...(grid.moves === 4 ? [manhattan] : []), octile, Math.hypot, Math.max];
  return [...new Set([Math.min(1, cheapest), cheapest])].flatMap((scale) =>
    distances.map((distance) => towards(goal, distance, scale)),
  );
}

export function astar(h: Heuristic, scale = 1): NamedSearch {
  return { name: 'astar', measure: 'cost', priority: (g, cell) => g + scale * h(cell) };
}

/** The forms of one search, or with no name every search that finds the least cost. Simplest first. */
export function rightSearches(maze: Maze, name?: Exclude<SearchName, 'dfs'>): NamedSearch[] {
  const guided = heuristicsOf(maze).map((h) => astar(h));
  if (name) return { bfs: [BFS], dijkstra: [DIJKSTRA], astar: guided }[name];
  return [maze.areStepsEqual ? BFS : DIJKSTRA, ...guided];
}

/** With diagonals, this overestimates. */
export function manhattanOf({ goal }: Maze): Heuristic {
  return towards(goal, manhattan, 1);
}

export function greedySearches(maze: Maze): BestFirst[] {
  return heuristicsOf(maze).map((h) => ({ measure: 'cost', priority: (_, cell) => h(cell) }));
}
