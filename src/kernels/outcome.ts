import { NONE } from '../grid/layout.js';
import { nearestAmong } from '../search/goals.js';
import type { Rule } from '../search/rule.js';
import { NO_HEADING, type SearchTree } from '../search/search-tree.js';

/** A way across the map. */
export interface Trail {
  /** Cells from the source to the goal, each in line with the next; empty if there is no route. */
  trail: number[];
  /** The places in the trail that are reached through a portal, and so are not in line. */
  jumps: number[];
}

/** What a search for a route gives. */
export interface Outcome extends Trail {
  cost: number;
  settled: number;
  /** Whether the trail ends short of any goal. */
  isPartial: boolean;
}

// Spreading a trail into an outcome would take as long as a short search.
export function found({ trail, jumps }: Trail, cost: number, settled: number): Outcome {
  return { trail, jumps, cost, settled, isPartial: false };
}

export function noRoute(settled: number): Outcome {
  return found({ trail: [], jumps: [] }, Infinity, settled);
}

/** Turns a trail round, in place. */
export function reversed(way: Trail): Trail {
  const { length } = way.trail.reverse();
  way.jumps = way.jumps.map((place) => length - place).reverse();
  return way;
}

/** The outcome of a readable search that is over. */
export function outcomeOf({ query, tree, reachedGoal }: Rule): Outcome {
  if (reachedGoal !== NONE || !query.nearest || query.goals.length === 0)
    return outcomeAt(tree, reachedGoal);
  const cheapest = nearestAmong(query, tree.reachedCells()).cells.reduce(
    (best, cell) => (best === NONE || tree.distanceOf(cell) < tree.distanceOf(best) ? cell : best),
    NONE,
  );
  return { ...outcomeAt(tree, cheapest), isPartial: true };
}

/** The route to `cell` by the parents that a readable search wrote. */
export function outcomeAt(tree: SearchTree, cell: number): Outcome {
  const cost = cell === NONE ? Infinity : tree.distanceOf(cell);
  if (cost === Infinity) return noRoute(tree.settledCount);
  const { cells, pre, arrivals } = tree;
  const way: Trail = { trail: [], jumps: [] };
  for (let slot = tree.slotOf(cell); slot !== NONE; slot = pre[slot]) {
    way.trail.push(cells[slot]);
    if (arrivals[slot] === NO_HEADING && pre[slot] !== NONE) way.jumps.push(way.trail.length);
  }
  return found(reversed(way), cost, tree.settledCount);
}
