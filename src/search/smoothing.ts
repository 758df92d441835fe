import { displacement, lengthOf } from '../grid/directions.js';
import { MAX_VALUE } from '../grid/floats.js';
import { DOWN, LEFT, RIGHT, UP, opposite } from '../grid/moves.js';
import type { SearchSpace } from './search-space.js';
import { lineCost } from './sight.js';

/** Some of the cells of a walk, such that straight lines join them and cost no more than it did. */
export function pullTaut(space: SearchSpace, walk: readonly number[], radius: number): number[] {
  const cells = radius > 0 ? roundCorners(space, walk) : walk;
  if (cells.length < 3) return [...cells];
  const { layout, movement } = space.board;
  const prices = cells.map((_, index) =>
    space.costOf(cells[Math.max(index - 1, 0)], cells[Math.max(index, 1)]),
  );
  const costs = [0];
  for (let index = 1; index < cells.length; index++) {
    const [before, cell] = [cells[index - 1], cells[index]];
    const length = lengthOf(layout, displacement(layout, before, cell));
    costs.push(costs[index - 1] + (length * (prices[index - 1] + prices[index])) / 2);
  }
  const waysNeeded = movement.cutCorners === 'never' ? 2 : 1;
  const isShortcut = (from: number, to: number): boolean =>
    lineCost(space, cells[from], cells[to], prices[from], waysNeeded) <=
      Math.min((costs[to] - costs[from]) * (1 + 1e-9), MAX_VALUE) &&
    keepsClear(space, cells[from], cells[to], radius);

  const kept = [cells[0]];
  for (let from = 0; from < cells.length - 1;) {
    from = farthest(from + 1, cells.length - 1, (to) => isShortcut(from, to));
    kept.push(cells[from]);
  }
  return kept;
}

/** Gallops out and then halves, so a long straight costs a few lines and not one for each cell. */
function farthest(good: number, last: number, isGood: (index: number) => boolean): number {
  let bad = last + 1;
  for (let stride = 1; good + 1 < bad; stride *= 2) {
    const tried = bad > last ? Math.min(good + stride, last) : (good + bad) >> 1;
    if (isGood(tried)) good = tried;
    else bad = tried;
  }
  return good;
}

/** The walk, with the open side cell put into each diagonal step that grazes a corner. */
function roundCorners(space: SearchSpace, walk: readonly number[]): number[] {
  const { layout } = space.board;
  return walk.flatMap((cell, index) => {
    const next = walk.at(index + 1) ?? cell;
    const [dx, dy] = [layout.xOf(next) - layout.xOf(cell), layout.yOf(next) - layout.yOf(cell)];
    if (dx === 0 || dy === 0 || keepsClear(space, cell, next, 0.5)) return cell;
    const [sideways, upright] = [dx > 0 ? RIGHT : LEFT, dy > 0 ? DOWN : UP];
    for (const [first, second] of [
      [sideways, upright],
      [upright, sideways],
    ]) {
      const side = cell + layout.offsets[first];
      if (canStep(space, cell, first) && canStep(space, side, second)) return [cell, side];
    }
    return cell;
  });
}

/**
 * Whether the line between two centres stays `radius` from every corner of a wall or thin wall. A line
 * that crosses no wall comes nearest to one at such a corner, or at its own ends, half a cell away.
 */
function keepsClear(space: SearchSpace, from: number, to: number, radius: number): boolean {
  const { layout } = space.board;
  const [start, end] = [from, to].map((cell) => ({ x: layout.xOf(cell), y: layout.yOf(cell) }));
  const [along, across] =
    Math.abs(end.x - start.x) >= Math.abs(end.y - start.y)
      ? (['x', 'y'] as const)
      : (['y', 'x'] as const);
  const slope = (end[across] - start[across]) / (end[along] - start[along]);
  const reach = radius * Math.hypot(1, slope) - 1e-9;
  // A corner is named by the cell above and left of it, and is half a cell on from that cell's centre.
  const corner = { x: 0, y: 0 };
  const last = radius > 0 ? Math.max(start[along], end[along]) : 0;
  for (corner[along] = Math.min(start[along], end[along]); corner[along] < last; corner[along]++) {
    const middle = start[across] + (corner[along] + 0.5 - start[along]) * slope - 0.5;
    for (
      corner[across] = Math.ceil(middle - reach);
      corner[across] <= middle + reach;
      corner[across]++
    ) {
      if (!isCornerFree(space, layout.cellAt(corner.x, corner.y))) return false;
    }
  }
  return true;
}

/** Whether each of the four edges that meet below and right of `cell` is open, or a one-way passage. */
function isCornerFree(space: SearchSpace, cell: number): boolean {
  const { offsets } = space.board.layout;
  return [RIGHT, DOWN, LEFT, UP].every((move) => {
    const from = cell;
    cell += offsets[move];
    const isOneWay = space.allows(from, move) !== space.allows(cell, opposite(move));
    const crossings = +canStep(space, from, move) + +canStep(space, cell, opposite(move));
    return crossings === (isOneWay ? 1 : 2);
  });
}

function canStep(space: SearchSpace, cell: number, move: number): boolean {
  return (
    space.allows(cell, move) &&
    space.costOf(cell, cell + space.board.layout.offsets[move]) < Infinity
  );
}
