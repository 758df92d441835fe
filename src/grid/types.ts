/** A cell: `x` is the column and `y` the row, from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

/** A point of a route. */
export interface RoutePoint extends Point {
  /** Present when this point is reached through a portal: do not walk to it from the one before. */
  jump?: true;
}

/** One cell, or several. */
export type Points = Point | readonly Point[];

/** How many of a diagonal step's two side cells may be walls: none, one or both. */
export type CornerRule = 'never' | 'one' | 'always';

/** How units move on a grid, as in `new Grid(9, 9, { moves: 8, cutCorners: 'one' })`. */
export interface Movement {
  /** 4 (the default) for straight steps only, 8 to add the diagonals. */
  moves?: 4 | 8;
  /** Defaults to `'never'`. Has no effect with 4 moves. */
  cutCorners?: CornerRule;
}

/** What lies between two cells side by side. `'forward'` lets through only the first to the second. */
export type Passage = 'open' | 'wall' | 'forward' | 'backward';

/** A thin wall or a one-way passage. */
export interface Barrier {
  from: Point;
  to: Point;
  passage: Exclude<Passage, 'open'>;
}

/** A width and a height, in cells. */
export interface Size {
  width: number;
  height: number;
}

/** The cells from `(x, y)` at the top left, `width` across and `height` down. */
export interface Rectangle extends Point, Size {}

/** The side of a square unit, or both sides of an oblong one, each from 1 to 64. Its point is its top left cell. */
export type UnitSize = number | Size;

/** A way from one cell to any other, such as `{ from: door, to: cellar, twoWay: true }`. */
export interface Portal {
  from: Point;
  to: Point;
  /** The whole cost of the jump. Defaults to 1. */
  cost?: number;
  /** Defaults to false. */
  twoWay?: boolean;
}

/** The cost of a cell that cannot be entered, as in `grid.setCost(point, WALL)`. */
export const WALL = Infinity;
