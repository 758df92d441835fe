import type { Grid, Point, Rectangle } from '../queries/index.js';
import type { Doubt, ReadingChoice } from './doubts.js';
import type { MapFormat } from './options.js';

export interface Markers {
  starts: Point[];
  goals: Point[];
}

/** The picture that a map was read from. */
export interface Picture {
  width: number;
  height: number;
  /** Red, green and blue for each pixel in reading order, with any transparency over white. */
  pixels: Uint8Array;
  /** The pixel at which each of the grid's columns starts, and then where the last one ends. */
  columnEdges: ArrayLike<number>;
  rowEdges: ArrayLike<number>;
}

/**
 * The tiles of a staggered Tiled map: the rectangle that they fill in the editor's coordinates, and
 * their cells in the grid, which is turned by 45°.
 *
 * @example route.path.map(map.tiles.tileOf); // The route as the editor numbers it
 */
export interface StaggeredTiles extends Omit<Rectangle, 'z'> {
  cellOf: (tile: Point) => Point;
  tileOf: (cell: Point) => Point;
}

/** A map, with its markers in reading order. */
export interface LoadedMap extends Markers {
  grid: Grid;
  format: MapFormat;
  /** How the file was understood, and which lines were skipped. For people: the words may change. */
  reading: string;
  /** What speaks against this reading, if anything does. `reading` ends with their messages. */
  doubts?: Doubt[];
  /** Other usual ways to read such a file, where nothing speaks against this one. */
  alternatives?: ReadingChoice[];
  /** What else the file offers, such as its levels and layers, a line each. For people too. */
  contents?: string[];
  /** The editor's coordinates of the grid's top left cell, where they are not (0, 0). */
  origin?: Point;
  /** Set, in place of `origin`, for a staggered map. */
  tiles?: StaggeredTiles;
  /** Set when a start or goal is missing and the first and last open cells would be a bad guess. */
  whyNoMarkers?: string;
  /** The picture that the map was read from, to draw on. */
  picture?: Picture;
}
