// Where a wrapped map's edges meet.
import { boardOf } from '../grid/grid.js';
import { NONE } from '../grid/layout.js';
import type { Grid, Point, RoutePoint } from '../queries/index.js';

/** Where `other` would lie if it were drawn beside its neighbour `cell`: off the map, past a seam. */
export function beside(cell: Point, other: Point): Point {
  const past = (from: number, to: number): number =>
    Math.abs(to - from) > 1 ? from + Math.sign(from - to) : to;
  return { x: past(cell.x, other.x), y: past(cell.y, other.y) };
}

/** Whether two neighbours lie at opposite edges. */
export function areApart(cell: Point, other: Point): boolean {
  return Math.max(Math.abs(cell.x - other.x), Math.abs(cell.y - other.y)) > 1;
}

/**
 * Tells whether the route reaches its point `index` across a seam. Among waypoints, two at opposite
 * edges may also be the ends of a line across the map: they are so if the step between them is barred.
 */
export function seamTest(grid: Grid, route: readonly RoutePoint[]): (index: number) => boolean {
  if (!grid.wrap) return () => false;
  const board = boardOf(grid);
  const { layout, moveSet } = board;
  const moves = route.map((to, index) => {
    const from = route[index - 1] as Point | undefined;
    const isLevel = from && !to.jump && layout.cellOf({ ...to, z: from.z }) === layout.cellOf(to);
    return isLevel ? layout.moveBetween(layout.cellOf(from), layout.cellOf(to)) : undefined;
  });
  // The path of a view may take steps that this grid does not allow.
  const hasEveryCell = route.length > 2 && !moves.includes(NONE);
  return (index) => {
    const [move, from] = [moves[index] ?? NONE, route[index - 1]];
    if (move === NONE || !areApart(from, route[index])) return false;
    if (hasEveryCell) return true;
    return moveSet.moves.includes(move) && moveSet.passes(board, layout.cellOf(from), move);
  };
}
