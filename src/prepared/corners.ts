import type { Board } from '../grid/board.js';
import { SQRT2 } from '../grid/floats.js';
import { DOWN, LEFT, RIGHT, UP } from '../grid/moves.js';
import { whyNoJumps } from '../search/jump-rules.js';

/** A clearance and its flag share 16 bits, and the two halves of a place share 32. */
const LONGEST_SIDE = 2 ** 15 - 1;
export const ENDS_AT_CORNER = 1;

export function canUseCorners(board: Board): boolean {
  const { width, height, floors } = board.layout;
  const { hasDiagonals, diagonal } = board.moveSet;
  return (
    whyNoJumps(board) === null &&
    floors === 1 &&
    (!hasDiagonals || diagonal === SQRT2) &&
    board.barriers.count === 0 &&
    Math.max(width, height) <= LONGEST_SIDE
  );
}

/**
 * With equal costs, a shortest route needs to bend round a wall only at the cells that lie diagonally
 * off its corners. Every jump point is one of them.
 *
 *     C · C
 *     · # ·
 *     C · C
 *
 * They are numbered in reading order, which saved indexes depend on.
 */
export class Corners {
  /** By corner: `y << 16 | x`. */
  readonly places: Int32Array;
  /** By cell: its corner plus one. */
  readonly numbers: Int32Array;
  /** By cell × 4 + move: twice the plain cells ahead, plus 1 if a corner and not a wall ends them. */
  readonly clearances: Uint16Array;
  /** What it adds to a step to go one cell sideways as well. */
  private readonly sidestep: number;

  constructor(readonly board: Board) {
    this.sidestep = board.movement.moves === 8 ? SQRT2 - 1 : 1;
    this.numbers = new Int32Array(board.layout.size);
    this.clearances = new Uint16Array(4 * board.layout.size);
    this.places = Int32Array.from(this.findCorners(), (cell) => this.placeOf(cell));
    this.measureClearances();
  }

  get byteLength(): number {
    return this.places.byteLength + this.numbers.byteLength + this.clearances.byteLength;
  }

  placeOf(cell: number): number {
    const { layout } = this.board;
    return (layout.yOf(cell) << 16) | layout.xOf(cell);
  }

  cellAt(place: number): number {
    return this.board.layout.cellAt(place & 0xffff, place >> 16);
  }

  /** The steps between two places across open ground. */
  lengthBetween(from: number, to: number): number {
    const across = Math.abs((from & 0xffff) - (to & 0xffff));
    const down = Math.abs((from >> 16) - (to >> 16));
    const shorter = down + ((across - down) & ((across - down) >> 31));
    return across + down - shorter + shorter * this.sidestep;
  }

  private findCorners(): number[] {
    const { bytes } = this.board.costs;
    const { stride, size } = this.board.layout;
    const cells: number[] = [];
    const hasCornerIn = (row: number, cell: number): boolean =>
      bytes[row] !== 0 &&
      ((bytes[row - 1] === 0 && bytes[cell - 1] !== 0) ||
        (bytes[row + 1] === 0 && bytes[cell + 1] !== 0));
    for (let cell = stride; cell < size - stride; cell++) {
      if (bytes[cell] === 0) continue;
      if (hasCornerIn(cell - stride, cell) || hasCornerIn(cell + stride, cell))
        this.numbers[cell] = cells.push(cell);
    }
    return cells;
  }

  private measureClearances(): void {
    const { clearances, numbers } = this;
    const { bytes } = this.board.costs;
    const { stride, size } = this.board.layout;
    const measure = (cell: number, move: number, ahead: number): void => {
      if (bytes[ahead] === 0) return;
      clearances[(cell << 2) | move] =
        numbers[ahead] !== 0 ? ENDS_AT_CORNER : clearances[(ahead << 2) | move] + 2;
    };
    for (let cell = stride; cell < size - stride; cell++) {
      if (bytes[cell] === 0) continue;
      measure(cell, UP, cell - stride);
      measure(cell, LEFT, cell - 1);
    }
    for (let cell = size - stride - 1; cell >= stride; cell--) {
      if (bytes[cell] === 0) continue;
      measure(cell, DOWN, cell + stride);
      measure(cell, RIGHT, cell + 1);
    }
  }
}
