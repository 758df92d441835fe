import { arrayReader } from './array/read.js';
import { isAboutEnds } from './doubts.js';
import { ldtkReader } from './ldtk/read.js';
import { micromouseReader } from './micromouse/read.js';
import { refuseWallBytes, refuseWallTable } from './micromouse/wall-lists.js';
import { isMovingAi, readMovingAi } from './moving-ai.js';
import { notedTextReader } from './noted-text.js';
import { jpegReader, pngReader } from './picture/read.js';
import { checkReadOptions } from './read-options.js';
import type { Reader } from './reader.js';
import { isScenario } from './scenario.js';
import { Source } from './source.js';
import { tiledReader } from './tiled/read.js';
import { readTypedGrid } from './typed/read.js';
import type { MapFormat, ReadMapOptions } from './options.js';
import type { LoadedMap } from './types.js';
import { asCode } from './wording.js';

/** The formats that announce themselves, tried in this order. Any other file is a typed grid. */
const READERS: Partial<Record<MapFormat, Reader>> = {
  // Binary formats come first, because asking for a binary file's text is an error.
  png: pngReader,
  jpeg: jpegReader,
  noted: notedTextReader,
  tiled: tiledReader,
  ldtk: ldtkReader,
  movingai: { recognises: isMovingAi, read: readMovingAi },
  micromouse: micromouseReader,
  array: arrayReader,
};

/**
 * Reads a map in any known format. The `reading` of the result says how the file was understood.
 *
 * @param input The file's bytes or text. Text is UTF-8, or UTF-16 with a byte-order mark.
 * @param options What the file's values mean, and how units move on it.
 * @throws A `FormatError` for a bad or unclear file, and a `TypeError` or `RangeError` for a bad option.
 * @example const { grid, starts, goals } = readMap(readFileSync('maze.png'));
 */
export function readMap(input: Uint8Array | string, options: ReadMapOptions = {}): LoadedMap {
  checkReadOptions(options);
  const source = new Source(input, options.name);
  refuseWallBytes(source);
  const reader = options.format
    ? READERS[options.format]
    : Object.values(READERS).find(({ recognises }) => recognises(source));
  if (!reader && isScenario(source))
    throw source.error('this is a scenario, not a map; use floodpath scen');
  if (!options.format && (!reader || reader === arrayReader)) refuseWallTable(source);
  const map = (reader?.read ?? readTypedGrid)(source, options);
  return withDoubtsTold(withEnds(source, map, options));
}

/** Puts the caller's starts and goals in place of the file's, which settles any doubt about those. */
function withEnds(source: Source, map: LoadedMap, { starts, goals }: ReadMapOptions): LoadedMap {
  if (!starts && !goals) return map;
  const outside = [...(starts ?? []), ...(goals ?? [])].find((end) => !map.grid.contains(end));
  if (outside) throw source.error(`the start or goal ${asCode(outside)} is outside the grid`);
  const placed = { ...map, starts: [...(starts ?? map.starts)], goals: [...(goals ?? map.goals)] };
  if (placed.starts.length === 0 || placed.goals.length === 0) return placed;
  delete placed.whyNoMarkers;
  return { ...placed, doubts: map.doubts?.filter((doubt) => !isAboutEnds(doubt)) };
}

function withDoubtsTold({ doubts = [], ...map }: LoadedMap): LoadedMap {
  if (doubts.length === 0) return map;
  const reading = [map.reading, ...doubts.map(({ message }) => message)].join('; ');
  return { ...map, reading, doubts };
}
