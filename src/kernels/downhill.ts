import type { Board } from '../grid/board.js';
import type { Link } from '../grid/links.js';
import { opposite } from '../grid/moves.js';
import type { StepPrice } from './kernel.js';
import { type Trail, reversed } from './outcome.js';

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
  const { costs, links } = board;
  const { count, offsets, lengths } = board.moveSet;
  const farEnd = ({ from, to }: Link): number => (isBackward ? to : from);
  const trail = [cell];
  const jumps: number[] = [];
  // Trying the last direction first keeps the route from turning for no reason.
  let move = 0;
  while (!isOrigin(cell)) {
    const distance = distanceOf(cell);
    let tries = 0;
    for (; tries < count; tries++, move = (move + 1) % count) {
      const neighbour = cell + offsets[move];
      if (!(isBackward ? board.allows(cell, move) : board.allows(neighbour, opposite(move))))
        continue;
      const cost = costs.of(isBackward ? neighbour : cell);
      if (
        distanceOf(neighbour) + (price?.(neighbour, cell, cost) ?? cost) * lengths[move] <=
        distance
      )
        break;
    }
    if (tries < count) {
      trail.push((cell += offsets[move]));
      continue;
    }
    const link = (isBackward ? links.from(cell) : links.to(cell)).find(
      (each) => distanceOf(farEnd(each)) + each.cost <= distance,
    );
    // Only an edit made while the search was paused leaves no way down, and its owner looks for those.
    if (link === undefined) break;
    if (!link.isStep) jumps.push(trail.length);
    trail.push((cell = farEnd(link)));
  }
  return { trail, jumps };
}

/** The route through `last`, which a forward search reached, and `first`, which a backward one did. They are the same cell, or a step apart. */
export function trailThrough(
  board: Board,
  [forward, backward]: ((cell: number) => number)[],
  [last, first]: readonly number[],
): Trail {
  const { trail, jumps } = reversed(walkDownhill(board, forward, last, false));
  const rest = walkDownhill(board, backward, first, true);
  if (last === first) trail.pop();
  return {
    trail: trail.concat(rest.trail),
    jumps: jumps.concat(rest.jumps.map((place) => trail.length + place)),
  };
}
