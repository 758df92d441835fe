import { lengthOf } from '../grid/directions.js';
import { MAX_VALUE } from '../grid/floats.js';
import { MOVE_X, MOVE_Y, isDiagonal } from '../grid/moves.js';
import type { SearchSpace } from './search-space.js';

/**
 * `lineCost` for hexagons. A line leaves a cell by the side that it reaches first, which is halfway to
 * that neighbour. Where it reaches two at once it is at a corner, and either goes on into one of the two
 * neighbours, or runs along the edge between them.
 *
 * All is in halves and quarters, which doubles hold exactly, so a corner is met exactly.
 */
export function hexLineCost(
  space: SearchSpace,
  from: number,
  to: number,
  firstPrice: number,
  waysNeeded: 1 | 2,
  line: readonly number[],
): number {
  const { layout, moveSet } = space.board;
  const [xWeight, yWeight] = layout.shiftsRows ? [1, 0.75] : [0.75, 1];
  const sides = moveSet.sides.map((move) => {
    const half = isDiagonal(move) ? 0.5 : 1;
    const dx = MOVE_X[move] * (layout.shiftsRows ? half : 1);
    const dy = MOVE_Y[move] * (layout.shiftsRows ? 1 : half);
    const along = (x: number, y: number): number => x * dx * xWeight + y * dy * yWeight;
    return { move, dx, dy, along, speed: along(line[0], line[1]) };
  });
  const ahead = sides.filter(({ speed }) => speed > 0).sort((a, b) => b.speed - a.speed);
  const stepPrice = (cell: number, next: number): number =>
    space.allows(cell, layout.moveBetween(cell, next)) ? space.costOf(cell, next) : Infinity;
  /** The prices of going to `next` through `side`. */
  const pricesRound = (cell: number, side: number, next: number): number[] =>
    space.canEnter(side) && stepPrice(cell, side) < Infinity
      ? [stepPrice(cell, side), stepPrice(side, next)]
      : [Infinity];

  let [cell, price, walked, sum, x, y] = [from, firstPrice, 0, 0, 0, 0];
  const enter = (share: number, nextPrice: number): void => {
    sum += (share - walked) * price;
    [price, walked] = [nextPrice, share];
  };
  while (cell !== to && price < Infinity) {
    const shares = ahead.map(({ along, speed }) => (0.5 + along(x, y)) / speed);
    const share = Math.min(...shares);
    const exits = ahead.filter((_, index) => shares[index] === share);
    const [first, second] = [exits[0], exits.at(1)];
    const beside = layout.step(cell, first.move);
    [x, y] = [x + first.dx, y + first.dy];
    if (second?.speed !== first.speed) {
      const direct = stepPrice(cell, beside);
      // At a corner, a thin wall may be passed by way of the other neighbour.
      const round = second ? pricesRound(cell, layout.step(cell, second.move), beside) : [Infinity];
      enter(share, direct < Infinity || waysNeeded === 2 ? direct : (round.at(-1) as number));
      cell = beside;
      continue;
    }
    const other = layout.step(cell, second.move);
    const next = space.canEnter(beside)
      ? layout.step(beside, second.move)
      : layout.step(other, first.move);
    const ways = [beside, other].map((side) => pricesRound(cell, side, next));
    const costs = ways.map((prices) => Math.max(...prices));
    const way = ways[+(costs[1] < costs[0] === (waysNeeded === 1))];
    if (way.includes(Infinity)) return Infinity;
    [x, y] = [x + second.dx, y + second.dy];
    // The edge is as long as the way to it from the centre.
    enter(share, way[0]);
    enter(share + 0.5 / first.speed, way[1]);
    cell = next;
  }
  if (price === Infinity) return Infinity;
  return Math.min((sum + (1 - walked) * price) * lengthOf(layout, line), MAX_VALUE);
}
