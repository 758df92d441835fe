import { MAX_VALUE } from '../grid/floats.js';
import { displacement, shortestDisplacement } from '../grid/directions.js';
import { DOWN, LEFT, RIGHT, UP } from '../grid/moves.js';
import { hexLineCost } from './hex-sight.js';
import type { SearchSpace } from './search-space.js';

/** Whether a unit can see from one cell to another on its floor, the short way round any seam. */
export function isInSight(space: SearchSpace, from: number, to: number): boolean {
  const { layout } = space.board;
  if (layout.pointOf(from).z !== layout.pointOf(to).z) return false;
  return lineCost(space, from, to, 1, 1, shortestDisplacement(layout, from, to)) < Infinity;
}

/**
 * The cost of the straight line between the centres of two cells: each cell's price times the length
 * inside it. Infinity if the line crosses anything that the space forbids.
 *
 * A line exactly through a corner needs `waysNeeded` of the two ways round it to be clear. With 1 it
 * may graze a wall, and still cannot slip between two.
 */
export function lineCost(
  space: SearchSpace,
  from: number,
  to: number,
  firstPrice: number,
  waysNeeded: 1 | 2,
  [dx, dy] = displacement(space.board.layout, from, to),
): number {
  const { layout, movement } = space.board;
  if (movement.hex) return hexLineCost(space, from, to, firstPrice, waysNeeded, [dx, dy]);
  const [columns, rows] = [Math.abs(dx), Math.abs(dy)];
  const [sideways, upright] = [dx > 0 ? RIGHT : LEFT, dy > 0 ? DOWN : UP];
  const stepPrice = (cell: number, move: number): number =>
    space.allows(cell, move) ? space.costOf(cell, layout.step(cell, move)) : Infinity;
  const priceRound = (cell: number, first: number, second: number): number =>
    stepPrice(cell, first) < Infinity ? stepPrice(layout.step(cell, first), second) : Infinity;
  const cornerPrice = (cell: number, next: number): number => {
    const ways = [priceRound(cell, sideways, upright), priceRound(cell, upright, sideways)];
    const price = waysNeeded === 2 ? Math.max(...ways) : Math.min(...ways);
    // A cost function is asked only about steps that the grid has.
    return price < Infinity && movement.moves === 8 ? space.costOf(cell, next) : price;
  };

  let [cell, price, walked, sum] = [from, firstPrice, 0, 0];
  for (let [x, y] = [0, 0]; cell !== to;) {
    // Which edge comes first, in whole numbers so that a corner is met exactly.
    const lead = (2 * x + 1) * rows - (2 * y + 1) * columns;
    const share = lead <= 0 ? (x + 0.5) / columns : (y + 0.5) / rows;
    const next = layout.moved(cell, lead <= 0 ? Math.sign(dx) : 0, lead >= 0 ? Math.sign(dy) : 0);
    const nextPrice =
      lead === 0 ? cornerPrice(cell, next) : stepPrice(cell, lead < 0 ? sideways : upright);
    if (nextPrice === Infinity) return Infinity;
    if (lead <= 0) x++;
    if (lead >= 0) y++;
    sum += (share - walked) * price;
    [cell, price, walked] = [next, nextPrice, share];
  }
  // A sum that overflows must not pass for a blocked line.
  return Math.min((sum + (1 - walked) * price) * Math.hypot(dx, dy), MAX_VALUE);
}
