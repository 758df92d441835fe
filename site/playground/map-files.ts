// Reading and writing maps. This runs on the worker.
import type { Movement, Point } from 'floodpath';
import {
  FormatError,
  type LoadedMap,
  type ReadMapOptions,
  type ReadingChoice,
  readMap,
  writeCsv,
  writeMicromouse,
  writeText,
} from 'floodpath/formats';
import { gridOf, worldOf } from '../model/convert.js';
import { FLOOR, MOST_CELLS, type World } from '../model/world.js';

/** Pasted text, or a map's file with any tilesets and levels that it names. */
export type MapSource = string | File[];
/** The text, or each file's bytes by its name. */
export type MapContents = string | Map<string, Uint8Array>;

export interface OpenedMap {
  world: World;
  /** Set only when the file's format has a movement rule of its own. */
  movement: Movement;
  reading: string;
  lacksMarkers: boolean;
}

/** The file is sound, and the reader has to say how to read it. */
export interface OpenQuestion {
  choices: readonly ReadingChoice[];
}

const COMPANION = /\.(tsx|tsj|tx|tj|ldtkl)$/i;

export function read(source: MapContents, options: ReadMapOptions): OpenedMap | OpenQuestion {
  try {
    const map = typeof source === 'string' ? readMap(source, options) : readAmong(source, options);
    const { width, height, moves, cutCorners } = map.grid;
    if (width * height > MOST_CELLS) {
      throw new RangeError(
        `The map is ${width}×${height}; the playground holds ${MOST_CELLS} cells. Use the command line.`,
      );
    }
    return {
      world: worldOf(map),
      movement: map.format === 'movingai' ? { moves, cutCorners } : {},
      reading: map.reading,
      lacksMarkers: map.starts.length === 0 || map.goals.length === 0,
    };
  } catch (error) {
    if (isQuestion(error)) return { choices: error.choices };
    throw error;
  }
}

function isQuestion(error: unknown): error is FormatError {
  return error instanceof FormatError && error.choices.length > 0;
}

/** Reads the first file that is a map. A browser gives no folders, so the rest go by name alone. */
function readAmong(contents: Map<string, Uint8Array>, options: ReadMapOptions): LoadedMap {
  const readFile = (path: string): Uint8Array | undefined =>
    contents.get(path.replace(/.*[\\/]/, ''));
  const likelyMaps = [...contents].filter(([name]) => !COMPANION.test(name));
  // A tileset's picture may come along too, and would read as a maze.
  const isPicture = (name: string): number => +/\.(png|jpe?g)$/i.test(name);
  const candidates = (likelyMaps.length > 0 ? likelyMaps : [...contents]).sort(
    ([a], [b]) => isPicture(a) - isPicture(b),
  );
  let firstError: unknown;
  for (const [name, bytes] of candidates.filter(
    ([name]) => isPicture(name) === isPicture(candidates[0][0]),
  )) {
    try {
      return readMap(bytes, { ...options, name, readFile });
    } catch (error) {
      if (isQuestion(error)) throw error;
      firstError ??= error;
    }
  }
  throw firstError;
}

/** In the plainest notation that holds the whole map. */
export function write(world: World): { name: string; text: string; lostMarkers: number } {
  const grid = gridOf(world);
  const fits = (point: Point): boolean => grid.costAt(point) === FLOOR;
  const markers = { starts: world.starts.filter(fits), goals: world.goals.filter(fits) };
  const lostMarkers = [...world.starts, ...world.goals].filter((point) => !fits(point)).length;
  const isDigits = [...new Set(world.costs)].every((cost) => Number.isInteger(cost) && cost <= 9);
  const writer = world.barriers.length > 0 ? writeMicromouse : isDigits ? writeText : writeCsv;
  return {
    name: writer === writeCsv ? 'map.csv' : 'map.txt',
    text: writer(grid, markers),
    lostMarkers,
  };
}
