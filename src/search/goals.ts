import type { Board } from '../grid/board.js';
import { EPSILON, MAX_VALUE } from '../grid/floats.js';
import { type Extent, centreOf, enclose } from '../grid/metric.js';
import type { MoveSet } from '../grid/move-set.js';
import type { Query } from './query.js';

/** The cells at which a search may end. */
export interface Goals {
  has(cell: number): boolean;
}

/** Cells that are all at the same range from the nearest goal, and the square of that range. */
export interface Nearest {
  cells: number[];
  squaredGap: number;
}

/** The square of a range. Squared, one such as Math.sqrt(13) can round to just under what was meant. */
export function squaredRange(range: number): number {
  return Math.min(range * range * (1 + 4 * EPSILON), MAX_VALUE);
}

/** The cells at most `within` from a goal. */
export function goalsOf({ board, goals }: Query, within: number): Goals {
  if (within === 0 || goals.length === 0) return new Set(goals);
  const gapOf = gapsTo(board, goals);
  const limit = squaredRange(within);
  return { has: (cell) => gapOf(cell, limit) <= limit };
}

/** The cells in a square round each goal, which hold all that are within `radius` of one. */
export function cellsNear({ board: { layout }, goals }: Query, radius: number): number[] {
  return layout.cellsIn(goals.flatMap((goal) => layout.around(layout.boxOf(goal), radius)));
}

/** Those of `cells` that are nearest to a goal, of all that pass `isCandidate`. There must be a goal. */
export function nearestAmong(
  { board, goals }: Query,
  cells: Iterable<number>,
  isCandidate: (cell: number) => boolean = () => true,
): Nearest {
  const gapOf = gapsTo(board, goals);
  let nearest: Nearest = { cells: [], squaredGap: Infinity };
  for (const cell of cells) {
    const squaredGap = gapOf(cell, nearest.squaredGap);
    if (squaredGap > nearest.squaredGap || !isCandidate(cell)) continue;
    if (squaredGap < nearest.squaredGap) nearest = { cells: [], squaredGap };
    nearest.cells.push(cell);
  }
  return nearest;
}

/**
 * The cells nearest to a goal, of the sources and all that pass `isCandidate`. It looks in growing
 * squares round the goals, and gives null if that takes more than `mostCells`.
 */
export function nearestCandidates(
  query: Query,
  isCandidate: (cell: number) => boolean,
  mostCells: number,
): Nearest | null {
  const sources = new Set(query.sources);
  for (
    let radius = 0;
    4 * radius * radius * query.goals.length <= mostCells;
    radius += radius + 1
  ) {
    const nearest = nearestAmong(
      query,
      new Set([...sources, ...cellsNear(query, radius)]),
      (cell) => sources.has(cell) || isCandidate(cell),
    );
    if (nearest.squaredGap < (radius + 1) ** 2) return nearest;
  }
  return null;
}

/** `closestApproach` looks about 32 cells from each goal. */
const CELLS_PER_GOAL = 4 * 32 * 32;

/**
 * No route can end nearer to a goal than this. Knowing it spares a click on a
 * wall the search of the whole region.
 */
export function closestApproach(query: Query): number {
  const { board, space, goals } = query;
  if (goals.length === 0) return 0;
  const mostCells = Math.min(CELLS_PER_GOAL * goals.length, 4 * board.layout.size);
  const nearest = nearestCandidates(query, (cell) => space.canEnter(cell), mostCells);
  return Math.sqrt(nearest?.squaredGap ?? 0);
}

/** A k-d tree: the extent of some goals, and its two halves unless it is one goal. */
interface GoalTree {
  extent: Extent;
  halves: GoalTree[];
}

/** Returns the square of a cell's range from the nearest goal, or any larger number once that is past `limit`. */
function gapsTo(
  { layout, moveSet }: Board,
  goals: readonly number[],
): (cell: number, limit: number) => number {
  const root = treeOf(goals.map((goal) => centreOf(layout, goal)));
  return (cell, limit) => leastGap(moveSet, root, centreOf(layout, cell), Math.floor(limit) + 1);
}

function treeOf(centres: Extent[]): GoalTree {
  const extent = centres.reduce(enclose);
  if (centres.length === 1) return { extent, halves: [] };
  const isWide = extent.right - extent.left > extent.bottom - extent.top;
  centres.sort((a, b) => (isWide ? a.left - b.left : a.top - b.top));
  const middle = centres.length >> 1;
  return { extent, halves: [treeOf(centres.slice(0, middle)), treeOf(centres.slice(middle))] };
}

function leastGap(moveSet: MoveSet, tree: GoalTree, centre: Extent, least: number): number {
  const { extent, halves } = tree;
  const gap = moveSet.squaredGap(centre, extent);
  if (gap >= least || halves.length === 0) return Math.min(gap, least);
  const nearer = +(
    moveSet.squaredGap(centre, halves[1].extent) < moveSet.squaredGap(centre, halves[0].extent)
  );
  least = leastGap(moveSet, halves[nearer], centre, least);
  return leastGap(moveSet, halves[1 - nearer], centre, least);
}
