import type { HexLayout, Point } from '../../queries/index.js';
import type { FormatError } from '../format-error.js';

export interface Rectangle extends Point {
  width: number;
  height: number;
}

/** A rectangle of a layer's cells, in reading order. 0 is an empty cell. */
export interface Patch extends Rectangle {
  values: Uint32Array;
  /** How each tile is flipped, if any is. */
  flips?: Uint8Array;
}

/** All text, because files do not reliably say which properties are booleans or numbers. */
export type Properties = ReadonlyMap<string, string>;

/**
 * The cells, counted from its own, under the picture and under the collision shapes of a tile that
 * is drawn beyond its cell. Either is missing if the file cannot tell.
 */
export type Footprint = Partial<Record<'picture' | 'shapes', (flips: number) => Point[]>>;

/** What the file says about a tile or an IntGrid value. */
export interface Meaning {
  name?: string;
  /** The name of its group of IntGrid values. */
  group?: string;
  properties?: Properties;
  footprint?: Footprint;
  /** Why nothing is known. It is thrown only if the answer depends on it. */
  unknown?: FormatError;
}

export interface Layer {
  /** With the names of its groups, joined by `/`. */
  name: string;
  /** The names and classes of the layer and its groups. */
  labels: string[];
  hidden: boolean;
  /** `cellSize` and `offset` are in the level's unit: pixels in LDtk, and tile sizes in Tiled. */
  cellSize: number;
  offset: Point;
  /** The cells that a grid made from this layer covers. */
  extent: Rectangle;
  patches: Patch[];
  /** How many cells hold each value but 0. */
  counts: ReadonlyMap<number, number>;
  meanings: ReadonlyMap<number, Meaning>;
  /** These hold for each of its tiles that does not say otherwise. */
  properties: Properties;
}

/** A value as one layer holds it. In LDtk the same number means something else in the next. */
export interface LayerValue {
  layer: Layer;
  value: number;
}

/** An object or an entity. */
export interface Thing {
  /** Its name and its class, where it has them. */
  names: string[];
  properties?: Properties;
  /** In the level's unit; or why that is not known. */
  place: Point | FormatError;
}

/** Where the tiles lie when every other row or column is shifted. Places are in the level's unit. */
export interface Stagger {
  layout: HexLayout;
  /** Otherwise the tiles are diamonds. */
  isHexagonal: boolean;
  centreOf: (tile: Point) => Point;
  tileAt: (place: Point) => Point;
}

/** What Tiled and LDtk have in common. */
export interface Level {
  format: 'tiled' | 'ldtk';
  /** How `reading` starts. */
  title: string;
  stagger?: Stagger;
  isInfinite?: boolean;
  /** The layers that have cells, from the bottom up. */
  layers: Layer[];
  /** The rest. `kind` is as "an object layer". */
  otherLayers: { name: string; labels: string[]; kind: string }[];
  things: Thing[];
}
