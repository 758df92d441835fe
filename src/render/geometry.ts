import type { Point } from '../queries/index.js';
import type { Outline } from './shapes.js';

/** Where the cells of one floor lie, in pixels from its top left. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  /** From the centre of a cell to that of the next, on average. */
  readonly unit: number;
  /** The side of one pixel of the ground. */
  readonly zoom: number;
  /** The cell may lie just off the map. */
  centreOf(cell: Point): Point;
  /** The cells that share a side with this one, even off the map. */
  around(cell: Point): Point[];
  /** The ends of the side that two cells share. */
  sideBetween(cell: Point, other: Point): Outline;
  /** Faint lines that part the cells. */
  rules(): Outline[];
}
