import { type Layout, NONE } from '../grid/layout.js';
import { NO_MOVE } from '../grid/moves.js';
import { nearestAmong } from '../search/goals.js';
import type { Rule } from '../search/rule.js';
import type { SearchTree } from '../search/search-tree.js';

/**
 * A way across the map: cells that are each in line with the next, but where JUMP or CROSSING stands
 * between two. It is empty if there is no route.
 */
export type Trail = number[];
/** A portal. */
export const JUMP = -1;
/** A step across a seam, or to another floor. */
export const CROSSING = -2;

/** What a search for a route gives. */
export interface Outcome {
  trail: Trail;
  cost: number;
  settled: number;
  /** Whether the trail ends short of any goal. */
  isPartial: boolean;
}

export function found(trail: Trail, cost: number, settled: number): Outcome {
  return { trail, cost, settled, isPartial: false };
}

export function noRoute(settled: number): Outcome {
  return found([], Infinity, settled);
}

/** Adds a cell that is a step or a jump from the last. */
export function extend(layout: Layout, trail: Trail, cell: number, isJump = false): void {
  if (isJump) trail.push(JUMP);
  else if (layout.crosses(trail[trail.length - 1], cell)) trail.push(CROSSING);
  trail.push(cell);
}

/** The outcome of a readable search that is over. */
export function outcomeOf(rule: Rule): Outcome {
  const { query, tree, reachedGoal } = rule;
  const { layout } = query.board;
  if (reachedGoal !== NONE || !query.nearest || query.goals.length === 0)
    return outcomeAt(layout, tree, reachedGoal);
  const cheapest = nearestAmong(query, tree.reachedCells()).cells.reduce(
    (best, cell) => (best === NONE || tree.distanceOf(cell) < tree.distanceOf(best) ? cell : best),
    NONE,
  );
  return { ...outcomeAt(layout, tree, cheapest), isPartial: true };
}

/** The route to `cell` by the parents that a readable search wrote. */
export function outcomeAt(layout: Layout, tree: SearchTree, cell: number): Outcome {
  const cost = cell === NONE ? Infinity : tree.distanceOf(cell);
  if (cost === Infinity) return noRoute(tree.settledCount);
  const { cells, pre, arrivals } = tree;
  const trail = [cell];
  for (let slot = tree.slotOf(cell); pre[slot] !== NONE; slot = pre[slot])
    extend(layout, trail, cells[pre[slot]], arrivals[slot] === NO_MOVE);
  return found(trail.reverse(), cost, tree.settledCount);
}
