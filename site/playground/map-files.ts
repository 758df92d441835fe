// Reading maps. This runs on the worker.
import {
  FormatError,
  type LoadedMap,
  type ReadMapOptions,
  type ReadingChoice,
  readMap,
} from 'floodpath/formats';
import { worldOf } from '../model/convert.js';
import {
  MOST_CELLS,
  MOST_FLOORS,
  type Shape,
  type World,
  cellCountOf,
  floorsOf,
  showSize,
} from '../model/world.js';
import { isNoted, readNoted } from './noted-text.js';
import { type Moves, movesOf } from './settings.js';

/** Pasted text, or a map's file with any tilesets and levels that it names. */
export type MapSource = string | File[];

export interface OpenedMap {
  world: World;
  /** Set only when the file's format has a movement rule of its own. */
  movement?: Moves;
  reading?: string;
  lacksMarkers: boolean;
}

/** The file is sound, and the reader has to say how to read it. */
export interface OpenQuestion {
  choices: readonly ReadingChoice[];
}

const COMPANION = /\.(tsx|tsj|tx|tj|ldtkl)$/i;

export async function read(
  source: MapSource,
  options: ReadMapOptions,
): Promise<OpenedMap | OpenQuestion> {
  try {
    return typeof source === 'string' ? readOne(source, options) : await readAmong(source, options);
  } catch (error) {
    if (isQuestion(error)) return { choices: error.choices };
    throw error;
  }
}

function readOne(content: string | Uint8Array, options: ReadMapOptions): OpenedMap {
  const textOf = (length?: number): string =>
    typeof content === 'string' ? content : decode(content.subarray(0, length));
  if (!isNoted(textOf(100))) return opened(readMap(content, options));
  const { world, movement } = readNoted(textOf());
  checkFits(world);
  return { world, movement, lacksMarkers: false };
}

/** Notepad may have saved it again as UTF-16. */
function decode(bytes: Uint8Array): string {
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

function opened(map: LoadedMap): OpenedMap {
  const { grid, starts, goals, reading } = map;
  checkFits(grid);
  return {
    world: worldOf(map),
    movement: grid.moves === 8 ? movesOf(grid) : undefined,
    reading,
    lacksMarkers: starts.length === 0 || goals.length === 0,
  };
}

function checkFits(shape: Shape): void {
  if (cellCountOf(shape) <= MOST_CELLS && floorsOf(shape) <= MOST_FLOORS) return;
  throw new RangeError(
    `The map is ${showSize(shape)}; the playground holds ${MOST_CELLS} cells, on at most ${MOST_FLOORS} floors. Use the command line.`,
  );
}

function isQuestion(error: unknown): error is FormatError {
  return error instanceof FormatError && error.choices.length > 0;
}

/** Reads the first file that is a map. A browser gives no folders, so the rest go by name alone. */
async function readAmong(files: File[], options: ReadMapOptions): Promise<OpenedMap> {
  const contents = new Map<string, Uint8Array>();
  for (const file of files) contents.set(file.name, new Uint8Array(await file.arrayBuffer()));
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
      if (isQuestion(error)) throw error;
      firstError ??= error;
    }
  }
  throw firstError;
}
