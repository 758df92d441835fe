import type { AStarEvidence } from './evidence.js';

/** A step at which A* without relaxation is shown a shorter way into a cell, and ignores it. */
export interface MissedRelaxation {
  cell: number;
  /** The predecessor and g that the cell got first, and those that it should have changed to. */
  kept: { from: number; g: number };
  better: { from: number; g: number };
}

/**
 * The first cell of the shortest path that keeps too high a g, if the search ends too dear. The cell
 * before it has its true g, so it is expanded while this one is still open.
 */
export function missedRelaxation({ plain, unrelaxed }: AStarEvidence): MissedRelaxation | null {
  const cell = plain.route.find((each) => unrelaxed.numbers[each] > plain.numbers[each]);
  if (cell === undefined || unrelaxed.cost === plain.cost) return null;
  return {
    cell,
    kept: { from: unrelaxed.parents[cell], g: unrelaxed.numbers[cell] },
    better: { from: plain.parents[cell], g: plain.numbers[cell] },
  };
}
