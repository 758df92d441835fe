// Reading maps. This runs on the worker.
import { findPath } from 'floodpath';
import {
  type Doubt,
  FormatError,
  type LoadedMap,
  type ReadMapOptions,
  type ReadingChoice,
  readMap,
} from 'floodpath/formats';
import { gridOf, worldOf } from '../model/convert.js';
import {
  MOST_CELLS,
  MOST_FLOORS,
  type Shape,
  type World,
  cellCountOf,
  cellOf,
  floorsOf,
  showSize,
} from '../model/world.js';
import { type Moves, movesOf } from './settings.js';

/** Pasted text, or a map's file with any tilesets and levels that it names. */
export type MapSource = string | File[];
/** The text, or each file's bytes by its name. */
export type MapContents = string | Map<string, Uint8Array>;

export interface OpenedMap {
  world: World;
  /** Set only when the file has a movement rule of its own. */
  movement?: Moves;
  reading?: string;
  lacksMarkers: boolean;
  doubts: readonly Doubt[];
  /** Usual other readings, where nothing speaks against this one. */
  alternatives: readonly ReadingChoice[];
}

/** The file cannot be read until the reader has settled this. */
export interface OpenQuestion {
  question: Doubt;
}

/** What a way of reading a file would give. */
export type Preview = { world: World; route: Int32Array } | 'asks more' | 'fails';

const COMPANION = /\.(tsx|tsj|tx|tj|ldtkl)$/i;

export function read(source: MapContents, options: ReadMapOptions): OpenedMap | OpenQuestion {
  try {
    return typeof source === 'string' ? readOne(source, options) : readAmong(source, options);
  } catch (error) {
    const question = questionIn(error);
    if (question) return { question };
    // Only an error's message reaches the page, which has no use for flags.
    throw error instanceof FormatError ? new Error(error.explanation) : error;
  }
}

/** `usual` is the movement for a file that has none. */
export function preview(source: MapContents, options: ReadMapOptions, usual: Moves): Preview {
  try {
    const outcome = read(source, options);
    if ('question' in outcome) return 'asks more';
    const { world, movement = usual } = outcome;
    const { path } = findPath(gridOf(world, movement), world.starts, world.goals);
    return { world, route: Int32Array.from(path, (point) => cellOf(world, point)) };
  } catch {
    // Choosing it gives the reason.
    return 'fails';
  }
}

function questionIn(error: unknown): Doubt | undefined {
  return error instanceof FormatError && error.choices.length > 0 ? error.doubt : undefined;
}

function readOne(content: string | Uint8Array, options: ReadMapOptions): OpenedMap {
  const map = readMap(content, options);
  const { grid, goals, format } = map;
  if (format !== 'noted') return opened(map);
  // It has its own moves, and may have no goal on purpose.
  const { world } = opened(map);
  const movement = grid.hex ? undefined : movesOf(grid);
  return {
    world: { ...world, goals },
    movement,
    lacksMarkers: false,
    doubts: [],
    alternatives: [],
  };
}

function opened(map: LoadedMap): OpenedMap {
  const { grid, starts, goals, reading, doubts = [], alternatives = [] } = map;
  checkFits(grid);
  return {
    world: worldOf(map),
    movement: grid.moves === 8 ? movesOf(grid) : undefined,
    reading,
    lacksMarkers: starts.length === 0 || goals.length === 0,
    doubts,
    alternatives,
  };
}

function checkFits(shape: Shape): void {
  if (cellCountOf(shape) <= MOST_CELLS && floorsOf(shape) <= MOST_FLOORS) return;
  throw new RangeError(
    `The map is ${showSize(shape)}; the playground holds ${MOST_CELLS} cells, on at most ${MOST_FLOORS} floors. Use the command line.`,
  );
}

/** Reads the first file that is a map. A browser gives no folders, so the rest go by name alone. */
function readAmong(contents: Map<string, Uint8Array>, options: ReadMapOptions): OpenedMap {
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
      return readOne(bytes, { ...options, name, readFile });
    } catch (error) {
      if (questionIn(error)) throw error;
      firstError ??= error;
    }
  }
  throw firstError;
}
