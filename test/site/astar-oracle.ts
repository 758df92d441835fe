// A* by sorting, on the oracle's worlds. It shares nothing with the library or with the site.
import { neighbours, samePoint, stepCost } from '../support/oracle.js';
import { drawn, exampleLines } from '../support/worlds.js';

export const START = { x: 7, y: 10 };
export const GOAL = { x: 36, y: 10 };

/** The map of lessons 2 and 3. */
export function field(moves = 4) {
  return drawn(exampleLines('flood.txt'), { moves, cutCorners: 'never' });
}

export function heuristic({ x, y }, moves = 4) {
  const [across, down] = [Math.abs(GOAL.x - x), Math.abs(GOAL.y - y)];
  return across + down - (moves === 8 ? (2 - Math.SQRT2) * Math.min(across, down) : 0);
}

/** The cells in the order that they are closed, each with its g as `number`. */
export function settleOrder({
  moves = 4,
  scale = 1,
  isLowestFirst = false,
  isGreedy = false,
  relaxes = true,
} = {}) {
  const world = field(moves);
  const gap = (a, b) => (Math.abs(a - b) < 1e-9 ? 0 : a - b);
  const f = (cell) => (isGreedy ? 0 : cell.number) + scale * heuristic(cell, moves);
  const settled = new Map();
  const open = [{ ...START, number: 0 }];
  for (;;) {
    open.sort(
      (a, b) =>
        gap(f(a), f(b)) ||
        gap(a.number, b.number) * (isLowestFirst ? 1 : -1) ||
        a.y - b.y ||
        a.x - b.x,
    );
    const cell = open.shift();
    settled.set(`${cell.x},${cell.y}`, cell);
    if (samePoint(cell, GOAL)) return [...settled.values()];
    for (const to of neighbours(world, cell)) {
      if (settled.has(`${to.x},${to.y}`)) continue;
      const number = cell.number + stepCost(world, cell, to);
      const known = open.find((other) => samePoint(other, to));
      if (!known) open.push({ ...to, number });
      else if (relaxes) known.number = Math.min(known.number, number);
    }
  }
}
