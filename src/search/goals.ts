import { type Box, enclose } from '../grid/box.js';
import { EPSILON, MAX_VALUE } from '../grid/floats.js';
import type { Layout } from '../grid/layout.js';
import type { Query } from './query.js';

/** The cells at which a search may end. */
export interface Goals {
  has(cell: number): boolean;
}

/** Cells that are all as far from the nearest goal, in a straight line, and the square of that distance. */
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
  const gapOf = gapsTo(board.layout, goals);
  const limit = squaredRange(within);
  return { has: (cell) => gapOf(cell, limit) <= limit };
}

/** Those of `cells` that are nearest to a goal. There must be a goal. */
export function nearestAmong({ board, goals }: Query, cells: Iterable<number>): Nearest {
  const gapOf = gapsTo(board.layout, goals);
  let nearest: Nearest = { cells: [], squaredGap: Infinity };
  for (const cell of cells) {
    const squaredGap = gapOf(cell, nearest.squaredGap);
    if (squaredGap < nearest.squaredGap) nearest = { cells: [cell], squaredGap };
    else if (squaredGap === nearest.squaredGap) nearest.cells.push(cell);
  }
  return nearest;
}

/**
 * The cells nearest to a goal, of the sources and all that pass `isCandidate`. It looks in growing
 * rings round the goals, and gives null if that takes more than `mostCells`.
 */
export function nearestCandidates(
  query: Query,
  isCandidate: (cell: number) => boolean,
  mostCells: number,
): Nearest | null {
  const { board, sources, goals } = query;
  const { layout } = board;
  let nearest = nearestAmong(query, sources);
  const look = (x: number, y: number, squaredGap: number): void => {
    if (squaredGap > nearest.squaredGap || !layout.contains(x, y)) return;
    if (!isCandidate(layout.cellAt(x, y))) return;
    if (squaredGap < nearest.squaredGap) nearest = { cells: [], squaredGap };
    nearest.cells.push(layout.cellAt(x, y));
  };
  for (let ring = 0; ring * ring <= nearest.squaredGap; ring++) {
    if (4 * ring * ring * goals.length > mostCells) return null;
    for (const goal of goals) {
      const { x, y } = layout.pointOf(goal);
      for (let along = -ring; along <= ring; along++) {
        const squaredGap = ring * ring + along * along;
        look(x + along, y - ring, squaredGap);
        look(x + along, y + ring, squaredGap);
        look(x - ring, y + along, squaredGap);
        look(x + ring, y + along, squaredGap);
      }
    }
  }
  return { ...nearest, cells: [...new Set(nearest.cells)] };
}

/** `closestApproach` looks about 32 cells from each goal. */
const CELLS_PER_GOAL = 4 * 32 * 32;

/**
 * No route can end nearer to a goal than this, in a straight line. Knowing it spares a click on a
 * wall the search of the whole region.
 */
export function closestApproach(query: Query): number {
  const { board, space, goals } = query;
  if (goals.length === 0) return 0;
  const mostCells = Math.min(CELLS_PER_GOAL * goals.length, 4 * board.layout.size);
  const nearest = nearestCandidates(query, (cell) => space.canEnter(cell), mostCells);
  return Math.sqrt(nearest?.squaredGap ?? 0);
}

/** A k-d tree: a box round some goals, and its two halves unless it is one goal. */
interface GoalTree {
  box: Box;
  halves: GoalTree[];
}

/** Returns the square of a cell's distance from the nearest goal, or any larger number once that is past `limit`. */
function gapsTo(layout: Layout, goals: readonly number[]): (cell: number, limit: number) => number {
  const root = treeOf(goals.map((goal) => layout.boxOf(goal)));
  return (cell, limit) => leastGap(root, layout.xOf(cell), layout.yOf(cell), Math.floor(limit) + 1);
}

function treeOf(boxes: Box[]): GoalTree {
  const box = boxes.reduce(enclose);
  if (boxes.length === 1) return { box, halves: [] };
  const isWide = box.right - box.left > box.bottom - box.top;
  boxes.sort((a, b) => (isWide ? a.left - b.left : a.top - b.top));
  const middle = boxes.length >> 1;
  return { box, halves: [treeOf(boxes.slice(0, middle)), treeOf(boxes.slice(middle))] };
}

function leastGap({ box, halves }: GoalTree, x: number, y: number, least: number): number {
  const gap = gapToBox(box, x, y);
  if (gap >= least || halves.length === 0) return Math.min(gap, least);
  const nearer = +(gapToBox(halves[1].box, x, y) < gapToBox(halves[0].box, x, y));
  return leastGap(halves[1 - nearer], x, y, leastGap(halves[nearer], x, y, least));
}

function gapToBox({ left, top, right, bottom }: Box, x: number, y: number): number {
  const across = Math.max(left - x, x - right, 0);
  const down = Math.max(top - y, y - bottom, 0);
  return across * across + down * down;
}
