import type { Box } from './box.js';
import { rangeError, typeError } from './errors.js';
import { CLIMB, DIRECTIONS, MOVE_X, MOVE_Y, isDiagonal } from './moves.js';
import type { Movement, Point, Points, Rectangle, Size } from './types.js';
import { badNumber, checkWhole, isRecord, show } from './validate.js';

/** Stands for "no cell" or "no slot". */
export const NONE = -1;
/** Cell 0 is border, so it can stand for any place outside the grid. */
export const OUTSIDE = 0;

export const ONE_CELL: Size = { width: 1, height: 1 };

/**
 * Numbers the cells of a grid in reading order, on one sheet with a border one cell thick. Floors lie
 * one below another, with a row of border between them. The border is wall, so a kernel's neighbour is
 * always `cell + offsets[move]` and needs no bounds check.
 *
 * Every `y` here is a row of the sheet, except in a `Point`.
 */
export class Layout {
  readonly stride: number;
  /** The rows from one floor to the next. */
  readonly floorRows: number;
  /** The length of an array with one item a cell, border included. */
  readonly size: number;
  readonly offsets: Int32Array;
  /** A box for each floor. */
  readonly whole: Box[];
  readonly shiftsRows: boolean;
  readonly shiftsColumns: boolean;
  readonly wrapsX: boolean;
  readonly wrapsY: boolean;
  /** Whether units step between floors. */
  readonly isVertical: boolean;
  /** Whether some steps cross the border: to the opposite edge, or to another floor. */
  readonly hasSeams: boolean;
  /** Whether `offsets` gives every step. */
  readonly isSimple: boolean;
  private readonly parity: number;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly floors = 1,
    { hex, wrap, vertical = false }: Movement = {},
  ) {
    const stride = (this.stride = width + 2);
    const floorRows = (this.floorRows = height + 1);
    this.size = stride * (floors * floorRows + 1);
    this.offsets = Int32Array.from(MOVE_X, (dx, move) => dx + MOVE_Y[move] * stride);
    this.whole = Array.from({ length: floors }, (_, z): Box => ({
      left: 0,
      top: z * floorRows,
      right: width - 1,
      bottom: z * floorRows + height - 1,
    }));
    this.shiftsRows = hex?.at(-1) === 'r';
    this.shiftsColumns = hex?.at(-1) === 'q';
    this.parity = +(hex?.at(0) === 'e');
    this.wrapsX = wrap === 'x' || wrap === 'both';
    this.wrapsY = wrap === 'y' || wrap === 'both';
    this.isVertical = vertical && floors > 1;
    this.hasSeams = this.wrapsX || this.wrapsY || this.isVertical;
    this.isSimple = !this.hasSeams && !hex;
    if (this.wrapsX) checkWrappedSide('width', width, this.shiftsColumns);
    if (this.wrapsY) checkWrappedSide('height', height, this.shiftsRows);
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
    const y = this.yOf(cell);
    const x = cell - (y + 1) * this.stride - 1;
    return this.floors > 1 ? { x, y: y % this.floorRows, z: (y / this.floorRows) | 0 } : { x, y };
  }

  /** 1 for a row or column of hexagons that is shifted, and otherwise 0. */
  shiftOf(line: number): number {
    return (line + this.parity) & 1;
  }

  /** Where a move leads, which may be to the border. */
  step(cell: number, move: number): number {
    return this.isSimple ? cell + this.offsets[move] : this.stepAnywhere(cell, move);
  }

  private stepAnywhere(cell: number, move: number): number {
    if (move >= CLIMB) {
      cell += (CLIMB + 1 - move) * this.floorRows * this.stride;
      return cell > 0 && cell < this.size ? cell : OUTSIDE;
    }
    let dx = MOVE_X[move];
    let dy = MOVE_Y[move];
    if (isDiagonal(move)) {
      if (this.shiftsRows) dx = (dx >> 1) + this.shiftOf(this.yOf(cell) % this.floorRows);
      if (this.shiftsColumns) dy = (dy >> 1) + this.shiftOf(this.xOf(cell));
    }
    return this.moved(cell, dx, dy);
  }

  /** The cell so many columns and rows on, round any seam, or OUTSIDE. Neither number is below -1. */
  moved(cell: number, dx: number, dy: number): number {
    const { width, height } = this;
    const x = this.xOf(cell);
    const y = this.yOf(cell) % this.floorRows;
    const toX = this.wrapsX ? (x + dx + width) % width : x + dx;
    const toY = this.wrapsY ? (y + dy + height) % height : y + dy;
    return this.contains(toX, toY) ? cell + toX - x + (toY - y) * this.stride : OUTSIDE;
  }

  /** Whether the step between two neighbours crosses the border. */
  crosses(from: number, to: number): boolean {
    return this.hasSeams && !this.offsets.includes(to - from);
  }

  /** What to add to `from` to take one step towards `to`, diagonally if both axes differ. */
  stepTowards(from: number, to: number): number {
    const down = this.yOf(to) - this.yOf(from);
    const across = to - from - Math.imul(down, this.stride);
    return signOf(across) + Math.imul(signOf(down), this.stride);
  }

  /** The move between two cells of one floor, or NONE. On hexagons the diagonals are the true names. */
  moveBetween(from: number, to: number): number {
    return DIRECTIONS.findLastIndex((_, move) => this.step(from, move) === to);
  }

  /** Whether a floor has such a column and row. */
  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  boxOf(cell: number): Box {
    const x = this.xOf(cell);
    const y = this.yOf(cell);
    return { left: x, top: y, right: x, bottom: y };
  }

  /** The places at which a unit would be within `margin` cells of covering some of `box`. They may overlap. */
  around(box: Box, margin: number, unit = ONE_CELL): Box[] {
    const { width, height, floorRows } = this;
    const floor = (box.top / floorRows) | 0;
    const reach = +(this.isVertical && margin > 0);
    const boxes: Box[] = [];
    for (const edges of this.whole.slice(Math.max(floor - reach, 0), floor + reach + 1)) {
      for (let down = this.wrapsY ? -1 : 0; down <= +this.wrapsY; down++) {
        for (let across = this.wrapsX ? -1 : 0; across <= +this.wrapsX; across++) {
          const dx = across * width;
          const dy = down * height + edges.top - floor * floorRows;
          const left = Math.max(box.left + dx - margin - unit.width + 1, 0) | 0;
          const top = Math.max(box.top + dy - margin - unit.height + 1, edges.top) | 0;
          const right = Math.min(box.right + dx + margin, edges.right) | 0;
          const bottom = Math.min(box.bottom + dy + margin, edges.bottom) | 0;
          if (left <= right && top <= bottom) boxes.push({ left, top, right, bottom });
        }
      }
    }
    return boxes;
  }

  forEachCell(boxes: readonly Box[], visit: (cell: number) => void): void {
    for (const { left, top, right, bottom } of boxes) {
      for (let y = top; y <= bottom; y++) {
        for (let x = left; x <= right; x++) visit(this.cellAt(x, y));
      }
    }
  }

  cellsIn(boxes: readonly Box[]): number[] {
    const cells: number[] = [];
    this.forEachCell(boxes, (cell) => cells.push(cell));
    return cells;
  }

  /** A value for each cell, at index `(z * height + y) * width + x`. */
  unpadded(valueOf: (cell: number) => number): Float64Array {
    const values = new Float64Array(this.width * this.height * this.floors);
    let index = 0;
    this.forEachCell(this.whole, (cell) => (values[index++] = valueOf(cell)));
    return values;
  }

  /** Checks a caller's point, and gives its cell or OUTSIDE. `role` names it in the error. */
  find(point: Point, role = 'point'): number {
    if (!isRecord(point)) {
      throw typeError(
        'BAD_POINT',
        `The ${role} is ${show(point)}; pass a point such as { x: 0, y: 0 }.`,
      );
    }
    const { x, y } = point;
    const z = this.floors > 1 ? (point.z ?? 0) : 0;
    if (!Number.isInteger(x) || !Number.isInteger(y) || !Number.isInteger(z)) {
      throw badNumber(
        [x, y, z].find((each) => !Number.isInteger(each)),
        `The ${role} ${this.show(point)} is not a cell; x and y${this.floors > 1 ? ' and z' : ''} must be whole numbers.`,
        'BAD_POINT',
      );
    }
    const isInside = this.contains(x, y) && z >= 0 && z < this.floors;
    return isInside ? this.cellAt(x, y + z * this.floorRows) | 0 : OUTSIDE;
  }

  /** Checks that a caller's point is in the grid. */
  cellOf(point: Point, role = 'point'): number {
    const cell = this.find(point, role);
    if (cell !== OUTSIDE) return cell;
    throw rangeError(
      'OUTSIDE_GRID',
      `The ${role} ${this.show(point)} is outside the ${this.width}×${this.height} grid; ` +
        `x runs from 0 to ${this.width - 1} and y from 0 to ${this.height - 1}` +
        (this.floors > 1 ? ` and z from 0 to ${this.floors - 1}.` : '.'),
    );
  }

  /** A point for an error message. */
  show({ x, y, z = 0 }: Point): string {
    return `(${(this.floors > 1 ? [x, y, z] : [x, y]).map(show).join(', ')})`;
  }

  /** Checks that a caller's rectangle is in the grid, unless it is empty. */
  boxFor(rectangle: Rectangle): Box {
    if (!isRecord(rectangle))
      throw typeError(
        'BAD_ARGUMENT',
        `The rectangle is ${show(rectangle)}; pass { x, y, width, height }.`,
      );
    const { x, y, z, width, height } = rectangle;
    checkWhole("The rectangle's width", width, 0, Infinity, 'BAD_SIZE');
    checkWhole("The rectangle's height", height, 0, Infinity, 'BAD_SIZE');
    if (width * height === 0) return { left: 0, top: 0, right: -1, bottom: -1 };
    const [near, far] = [rectangle, { x: x + width - 1, y: y + height - 1, z }].map((corner) =>
      this.boxOf(this.cellOf(corner, "rectangle's corner")),
    );
    return { ...near, right: far.right, bottom: far.bottom };
  }

  /** Checks a caller's point or points, and drops repeats. */
  cellsOf(points: Points, role: string): number[] {
    if (!Array.isArray(points)) return [this.cellOf(points as Point, role)];
    const cells = new Set<number>();
    for (const point of points as Point[]) cells.add(this.cellOf(point, role));
    return [...cells];
  }
}

function checkWrappedSide(side: string, length: number, mustBeEven: boolean): void {
  if (length > 2 && !(mustBeEven && length & 1)) return;
  throw rangeError(
    'BAD_SIZE',
    `The grid's ${side} is ${length}; to wrap, use ${mustBeEven ? 'an even' : 'a whole'} number from 3.`,
  );
}

/** `Math.sign` for integers, without its branches, which a winding route makes hard to guess. */
function signOf(value: number): number {
  return (value >> 31) | (-value >>> 31);
}
