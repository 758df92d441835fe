/** A cell: `x` is the column and `y` the row, from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
  /** The floor, from 0, which is the default. A grid of one floor ignores it, and never gives it. */
  z?: number;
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

/**
 * Which lines of a hexagonal grid are shifted by half a cell: `'odd-r'` shifts the odd rows right, and
 * `'odd-q'` shifts the odd columns down.
 */
export type HexLayout = 'odd-r' | 'even-r' | 'odd-q' | 'even-q';

/** Which opposite edges are joined: left to right, top to bottom, or both. */
export type Wrap = 'x' | 'y' | 'both';

/** The steps that a unit takes between square cells. */
export interface SquareMoves {
  /** 4 (the default) for straight steps only, 8 to add the diagonals. */
  moves?: 4 | 8;
  /** Defaults to `'never'`. Has no effect with 4 moves. */
  cutCorners?: CornerRule;
  /** A diagonal step costs the cell that it enters times this, from 1 to 2. Defaults to √2. */
  diagonalCost?: number;
}

/** How units move on a grid, as in `new Grid(9, 9, { moves: 8, wrap: 'x' })`. */
export interface Movement extends SquareMoves {
  /** Makes the cells hexagons, with six steps. It cannot go with `moves`, `cutCorners` or `diagonalCost`. */
  hex?: HexLayout;
  /** A side that wraps needs 3 cells or more, and an even number if it runs across shifted lines. */
  wrap?: Wrap;
  /** Lets every cell step to the floors above and below, at the cost of the cell that it enters. */
  vertical?: boolean;
}

/** A movement with its defaults filled in. On hexagons, the square moves have theirs and mean nothing. */
export type FullMovement = Movement & Required<SquareMoves>;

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
