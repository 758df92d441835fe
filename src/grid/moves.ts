/**
 * A move is an index into these tables, and a set of moves is a mask with bit `1 << move`.
 *
 *     7 0 4
 *     3 · 1      Diagonal 4 + k lies between the straight moves k and k + 1.
 *     6 2 5
 *
 * A hexagon has the four diagonals and two straight moves. Its mask is for kernels, which add fixed
 * offsets, so it holds the six moves that would reach the same cells if they were squares.
 */
export const DIRECTIONS = [
  'up',
  'right',
  'down',
  'left',
  'up-right',
  'down-right',
  'down-left',
  'up-left',
] as const;

/** The name of a move, as in `{ order: ['left', 'down', 'right', 'up'] }`. */
export type Direction = (typeof DIRECTIONS)[number];

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const FIRST_DIAGONAL = 4;
export const STRAIGHT_MOVES = 0b1111;
/** The arrival at a source, or through a portal. */
export const NO_MOVE = 8;
/** To the next floor and to the one before. No mask holds these. */
export const CLIMB = 9;
export const DESCEND = 11;

export const MOVE_X = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1);
export const MOVE_Y = Int8Array.of(-1, 0, 1, 0, -1, 1, 1, -1);

export function isDiagonal(move: number): boolean {
  return move >> 2 === 1;
}

export function opposite(move: number): number {
  return move ^ 2;
}

/** The lowest move in a mask that is not empty. */
export function firstMove(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}
