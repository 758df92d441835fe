import { SQRT1_2 } from './floats.js';
import { type Layout, NONE } from './layout.js';
import { centreOf } from './metric.js';
import { MOVE_X, MOVE_Y, isDiagonal } from './moves.js';
import type { Point } from './types.js';

/** How far apart the rows of regular hexagons are, if their centres are 1 apart. */
export const HEX_ROW_HEIGHT = Math.sqrt(3) / 2;

/** The vector of length 1 along the step between two neighbours. */
export function directionOf(layout: Layout, from: number, to: number): Point {
  const move = layout.moveBetween(from, to);
  if (move === NONE) return { x: 0, y: 0, z: Math.sign(to - from) };
  const [across, down] = isDiagonal(move) ? diagonalOf(layout) : [1, 1];
  const level = { x: MOVE_X[move] * across, y: MOVE_Y[move] * down };
  return layout.floors > 1 ? { ...level, z: 0 } : level;
}

function diagonalOf({ shiftsRows, shiftsColumns }: Layout): [across: number, down: number] {
  if (shiftsRows) return [0.5, HEX_ROW_HEIGHT];
  return shiftsColumns ? [HEX_ROW_HEIGHT, 0.5] : [SQRT1_2, SQRT1_2];
}

/** From one centre to another across the sheet, in columns and rows. Hexagons may be half of one apart. */
export function displacement(layout: Layout, from: number, to: number): [dx: number, dy: number] {
  const [start, end] = [centreOf(layout, from), centreOf(layout, to)];
  return [end.left - start.left, end.top - start.top];
}

/** The same, but across a seam where that is shorter. */
export function shortestDisplacement(
  layout: Layout,
  from: number,
  to: number,
): [dx: number, dy: number] {
  const [dx, dy] = displacement(layout, from, to);
  const shorter = (gap: number, length: number, wraps: boolean): number =>
    wraps && 2 * Math.abs(gap) > length ? gap - Math.sign(gap) * length : gap;
  return [shorter(dx, layout.width, layout.wrapsX), shorter(dy, layout.height, layout.wrapsY)];
}

/** The length of a displacement, where neighbours across a side are 1 apart. */
export function lengthOf(layout: Layout, [dx, dy]: readonly number[]): number {
  return Math.hypot(
    layout.shiftsColumns ? dx * HEX_ROW_HEIGHT : dx,
    layout.shiftsRows ? dy * HEX_ROW_HEIGHT : dy,
  );
}
