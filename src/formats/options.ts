import type { Movement, Point } from '../queries/index.js';

export const MAP_FORMATS = [
  'text',
  'csv',
  'array',
  'movingai',
  'micromouse',
  'png',
  'jpeg',
  'tiled',
  'ldtk',
  'noted',
] as const;

/** More formats may join these, so give a `switch` over them a default. */
export type MapFormat = (typeof MAP_FORMATS)[number];

export interface ReadOptions {
  /** What error messages call the file. Its extension also hints at the format. */
  name?: string;
}

/** Something that a file holds in a cell: a number, a character, a tile id or the name of a value. */
export type CellValue = number | string;

/** What the values in a file mean, where that is not the usual. */
export interface Legend {
  /** Values that are walls, besides `#`. In Tiled and LDtk, 0 stands for the cells that every layer leaves empty. */
  wall?: readonly CellValue[];
  /** Values that are floor, besides `.` and a space. In Tiled and LDtk, if nothing else picks walls, every other value but 0 is one. */
  floor?: readonly CellValue[];
  /** The values, objects or entities that mark starts, in place of the usual ones. */
  startMark?: readonly CellValue[];
  /** The same for goals. */
  goalMark?: readonly CellValue[];
  /** The cost of each value named or, in Tiled and LDtk, of the cells that a named layer fills. `Infinity` is a wall. */
  cost?: Readonly<Record<string, number>>;
}

/** For the files of level editors. */
export interface LevelOptions {
  /** An LDtk level (or `WORLD/LEVEL`), one of several arrays in a program, or the number of a judge's case. */
  level?: string;
  /** The layers to read. With no other choice, the cells that they fill are walls. */
  layers?: readonly string[];
  /** Tiled tiles for which this property is true are walls. `NAME=VALUE` tests for another value. */
  wallProperty?: string;
  /** The property that gives a Tiled tile's cost. A tile without it leaves the cell's cost as it is. */
  costProperty?: string;
  /** A Tiled tile that is larger than the grid, or offset, counts in every cell where it is drawn. */
  wholeTiles?: boolean;
  /** Supplies a tileset or level, by its path from the map's folder; undefined if it is missing. */
  readFile?: (path: string) => Uint8Array | string | undefined;
}

/** The options of `readMap`, as in `{ wall: [0], moves: 8 }`. One that does not apply to the file's format is an error. */
export interface ReadMapOptions extends ReadOptions, Movement, Legend, LevelOptions {
  /** By default, told from the content and the name. */
  format?: MapFormat;
  /** For a picture with thick walls: one cell for each corridor and wall, not for each pixel. */
  lattice?: boolean;
  /** Lines ruled between a picture's tiles. By default, those in a shade of their own are erased. */
  gridLines?: 'erase' | 'keep';
  /** For a text or CSV grid: how many floors its rows make, where the file does not settle that. */
  floors?: number;
  /** Cells of the grid, in place of the starts that the file marks. */
  starts?: readonly Point[];
  /** Cells of the grid, in place of the goals that the file marks. */
  goals?: readonly Point[];
}
