import { type Box, boxAt } from './box.js';
import { rangeError, typeError } from './errors.js';
import { MOVE_X, MOVE_Y } from './moves.js';
import type { Point, Points, Rectangle, Size } from './types.js';
import { badNumber, checkWhole, isRecord, show } from './validate.js';

/** Stands for "no cell" or "no slot". */
export const NONE = -1;

export const ONE_CELL: Size = { width: 1, height: 1 };

/**
 * Numbers the cells of a grid in reading order, inside a border one cell thick. The border is wall,
 * so a neighbour is always `cell + offsets[move]` and needs no bounds check.
 */
export class Layout {
  readonly stride: number;
  /** The length of an array with one item a cell, border included. */
  readonly size: number;
  readonly offsets: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.stride = width + 2;
    this.size = this.stride * (height + 2);
    this.offsets = Int32Array.from(MOVE_X, (dx, move) => dx + MOVE_Y[move] * this.stride);
  }

  cellAt(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  xOf(cell: number): number {
    return (cell % this.stride) - 1;
  }

  yOf(cell: number): number {
    return ((cell / this.stride) | 0) - 1;
  }

  pointOf(cell: number): Point {
    const row = (cell / this.stride) | 0;
    return { x: cell - row * this.stride - 1, y: row - 1 };
  }

  /** What to add to `from` to take one step towards `to`, diagonally if both axes differ. */
  stepTowards(from: number, to: number): number {
    const dx = Math.sign(this.xOf(to) - this.xOf(from));
    return dx + Math.sign(this.yOf(to) - this.yOf(from)) * this.stride;
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  get whole(): Box {
    return { left: 0, top: 0, right: this.width - 1, bottom: this.height - 1 };
  }

  boxOf(cell: number): Box {
    return boxAt(this.xOf(cell), this.yOf(cell));
  }

  /** The places in the grid at which a unit would be within `margin` cells of covering some of `box`. */
  around({ left, top, right, bottom }: Box, margin: number, unit = ONE_CELL): Box {
    return {
      left: Math.max(left - margin - unit.width + 1, 0),
      top: Math.max(top - margin - unit.height + 1, 0),
      right: Math.min(right + margin, this.width - 1),
      bottom: Math.min(bottom + margin, this.height - 1),
    };
  }

  /** In reading order. */
  cellsIn({ left, top, right, bottom }: Box): number[] {
    const cells: number[] = [];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) cells.push(this.cellAt(x, y));
    }
    return cells;
  }

  /** A value for each cell, at index `y * width + x`. */
  unpadded(valueOf: (cell: number) => number): Float64Array {
    const values = new Float64Array(this.width * this.height);
    for (let y = 0, index = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) values[index++] = valueOf(this.cellAt(x, y));
    }
    return values;
  }

  /** Checks a caller's point, and says whether it is in the grid. `role` names it in the error. */
  holds(point: Point, role = 'point'): boolean {
    if (!isRecord(point)) {
      throw typeError(
        'BAD_POINT',
        `The ${role} is ${show(point)}; pass a point such as { x: 0, y: 0 }.`,
      );
    }
    const { x, y } = point;
    if (!Number.isInteger(x) || !Number.isInteger(y)) {
      throw badNumber(
        Number.isInteger(x) ? y : x,
        `The ${role} (${show(x)}, ${show(y)}) is not a cell; x and y must be whole numbers.`,
        'BAD_POINT',
      );
    }
    return this.contains(x, y);
  }

  /** Checks that a caller's point is in the grid. */
  cellOf(point: Point, role = 'point'): number {
    if (this.holds(point, role)) return this.cellAt(point.x, point.y) | 0;
    throw rangeError(
      'OUTSIDE_GRID',
      `The ${role} (${point.x}, ${point.y}) is outside the ${this.width}×${this.height} grid; ` +
        `x runs from 0 to ${this.width - 1} and y from 0 to ${this.height - 1}.`,
    );
  }

  /** Checks that a caller's rectangle is in the grid, unless it is empty. */
  boxFor(rectangle: Rectangle): Box {
    if (!isRecord(rectangle))
      throw typeError(
        'BAD_ARGUMENT',
        `The rectangle is ${show(rectangle)}; pass { x, y, width, height }.`,
      );
    const { x, y, width, height } = rectangle;
    checkWhole("The rectangle's width", width, 0, Infinity, 'BAD_SIZE');
    checkWhole("The rectangle's height", height, 0, Infinity, 'BAD_SIZE');
    if (width * height === 0) return { left: 0, top: 0, right: -1, bottom: -1 };
    const far = { x: x + width - 1, y: y + height - 1 };
    for (const corner of [rectangle, far]) this.cellOf(corner, "rectangle's corner");
    return { left: x, top: y, right: far.x, bottom: far.y };
  }

  /** Checks a caller's point or points, and drops repeats. */
  cellsOf(points: Points, role: string): number[] {
    if (!Array.isArray(points)) return [this.cellOf(points as Point, role)];
    const cells = new Set<number>();
    for (const point of points as Point[]) cells.add(this.cellOf(point, role));
    return [...cells];
  }
}
