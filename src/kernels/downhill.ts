import type { Board } from '../grid/board.js';
import { NONE } from '../grid/layout.js';
import { type Link, farEndOf } from '../grid/links.js';
import { isDiagonal, opposite } from '../grid/moves.js';
import type { StepPrice } from './kernel.js';
import { type Trail, extend } from './outcome.js';

/**
 * Walks down from `cell` to where a search began, and gives the cells in that order. A backward
 * search measured the cost to its goals, so its steps are taken the way that the walk goes.
 *
 * Downhill is the neighbour whose number plus the step is no more than ours, which with diagonals
 * need not be the lowest neighbour. The sum repeats the kernel's own, so rounding cannot upset it.
 * Only a forward search may have a `price`.
 */
export function walkDownhill(
  board: Board,
  distanceOf: (cell: number) => number,
  cell: number,
  isBackward: boolean,
  price?: StepPrice,
  isOrigin = (at: number): boolean => distanceOf(at) === 0,
): Trail {
  const { layout, costs, moveSet } = board;
  const { moves, lengths } = moveSet;
  const trail = [cell];
  // Trying the last direction first keeps the route from turning for no reason.
  let index = 0;
  while (!isOrigin(cell)) {
    const distance = distanceOf(cell);
    // Diagonals that cost no more would run on past the line to the origin, and zigzag back.
    if (moveSet.rankedDiagonal > moveSet.diagonal && isDiagonal(moves[index])) index = 0;
    let next = NONE;
    for (let tries = 0; tries < moves.length && next === NONE; tries++) {
      const move = moves[index];
      const neighbour = layout.step(cell, move);
      if (isBackward ? board.allows(cell, move) : board.allows(neighbour, opposite(move))) {
        const cost = costs.of(isBackward ? neighbour : cell);
        const step = (price?.(neighbour, cell, cost) ?? cost) * lengths[move];
        if (distanceOf(neighbour) + step <= distance) next = neighbour;
      }
      if (next === NONE) index = (index + 1) % moves.length;
    }
    if (next !== NONE) {
      extend(layout, trail, (cell = next));
      continue;
    }
    const link = linkDown(board, distanceOf, cell, isBackward);
    // Only an edit made while the search was paused leaves no way down, and its owner looks for those.
    if (link === undefined) break;
    extend(layout, trail, (cell = farEndOf(link, cell)), !link.isStep);
  }
  return trail;
}

function linkDown(
  { links }: Board,
  distanceOf: (cell: number) => number,
  cell: number,
  isBackward: boolean,
): Link | undefined {
  return links
    .at(cell, !isBackward)
    .find((link) => distanceOf(farEndOf(link, cell)) + link.cost <= distanceOf(cell));
}

/** The route through `last`, which a forward search reached, and `first`, which a backward one did. They are the same cell, or a step apart. */
export function trailThrough(
  board: Board,
  [forward, backward]: ((cell: number) => number)[],
  [last, first]: readonly number[],
): Trail {
  const trail = walkDownhill(board, forward, last, false).reverse();
  if (last !== first) extend(board.layout, trail, first);
  return trail.concat(walkDownhill(board, backward, first, true).slice(1));
}
