import { rangeError } from '../grid/errors.js';
import type { SearchSpace } from '../search/search-space.js';

/** Cell 0 is border, so it can stand for "no next cell". */
export const NOWHERE = 0;

/** What a flow field leads to. */
export interface FlowGoals {
  /** The number that each goal starts with. */
  numbers: ReadonlyMap<number, number>;
  maxCost: number;
}

/** Finds the way on from a cell, given its neighbours' distances to the goals. */
export class NextStep {
  constructor(
    private readonly space: SearchSpace,
    private readonly goals: FlowGoals,
    private readonly distanceOf: (cell: number) => number,
  ) {}

  /** The least of a goal's own number and each neighbour's distance plus the step. */
  bestTotal(cell: number): number {
    const { space, goals, distanceOf } = this;
    const { layout } = space.board;
    const { moves, lengths } = space.board.moveSet;
    const own = goals.numbers.get(cell);
    let best = own !== undefined && space.canEnter(cell) ? own : Infinity;
    for (const move of moves) {
      const to = layout.step(cell, move);
      const distance = space.allows(cell, move) ? distanceOf(to) : Infinity;
      if (distance < best)
        best = Math.min(best, addStep(distance, space.costOf(cell, to), lengths[move]));
    }
    for (const { to, cost } of space.linksAt(cell)) {
      if (distanceOf(to) < best && space.canLeave(cell))
        best = Math.min(best, addStep(distanceOf(to), cost, 1));
    }
    return best > goals.maxCost ? Infinity : best;
  }

  /** The first way that gives the cell its distance: NOWHERE, a cell, or `~cell` through a portal. */
  from(cell: number): number {
    const { space, distanceOf } = this;
    const { layout } = space.board;
    const { moves, lengths } = space.board.moveSet;
    const own = distanceOf(cell);
    if (own === Infinity || own === this.goals.numbers.get(cell)) return NOWHERE;
    for (const move of moves) {
      const to = layout.step(cell, move);
      const distance = space.allows(cell, move) ? distanceOf(to) : Infinity;
      if (distance < own && distance + space.costOf(cell, to) * lengths[move] === own) return to;
    }
    const link = space.linksAt(cell).find(({ to, cost }) => distanceOf(to) + cost === own);
    return link ? ~link.to : NOWHERE;
  }
}

/** A step lost in rounding would let two cells point at each other for ever. */
export function addStep(distance: number, cost: number, length: number): number {
  const total = distance + cost * length;
  if (cost === Infinity || (total > distance && total < Infinity)) return total;
  throw rangeError(
    'COST_OVERFLOW',
    `A flow field cannot add the cost ${cost} to the distance ${distance}; bring the costs closer together.`,
  );
}
