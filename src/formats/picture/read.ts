import { type Point, WALL } from '../../queries/index.js';
import type { ReadingChoice } from '../doubts.js';
import { MAX_MARKERS } from '../limits.js';
import { makeGrid } from '../make-grid.js';
import { refuseOptionsBut } from '../read-options.js';
import type { Reader } from '../reader.js';
import type { Source } from '../source.js';
import type { ReadMapOptions } from '../options.js';
import type { LoadedMap } from '../types.js';
import { decodeJpeg } from './decode-jpeg.js';
import { decodePng } from './decode-png.js';
import { type GridLines, eraseGridLines, findGridLines } from './grid-lines.js';
import { DARK, type Inks, hasDiagonalGaps, sortPixels } from './inks.js';
import { type Cells, cellsUnder, collapse, findLattice, pixelCells } from './lattice.js';
import type { Spot } from './coloured-spots.js';
import { type Box, sizeOf } from './raster.js';
import { pictureKindOf } from './signatures.js';
import { survey, surveyExactly } from './survey.js';

const AS_LATTICE: ReadingChoice = {
  label: 'a cell for each corridor and wall',
  options: { lattice: true },
};

export const pngReader: Reader = {
  // It also claims the kinds of picture that nothing reads, in order to say what to do with them.
  recognises: (source) => ![undefined, 'JPEG'].includes(pictureKindOf(source)),
  read: (source, options) => readPicture(source, options, 'png'),
};

export const jpegReader: Reader = {
  recognises: (source) => pictureKindOf(source) === 'JPEG',
  read: (source, options) => readPicture(source, options, 'jpeg'),
};

function readPicture(source: Source, options: ReadMapOptions, format: 'png' | 'jpeg'): LoadedMap {
  refuseOptionsBut(['lattice', 'gridLines'], 'a picture', source, options);
  const { raster, isExact } =
    format === 'png' ? decodePng(source) : { raster: decodeJpeg(source), isExact: false };
  const notes: string[] = [];
  const picture = sortPixels(raster, notes);
  const lines = isExact ? undefined : findGridLines(raster, picture);
  const aboutLines = settleGridLines(source, options, picture, lines, notes);
  const found = isExact
    ? surveyExactly(source, picture, notes)
    : survey(raster, picture, format === 'jpeg', notes);

  const cells = options.lattice ? latticeCells(source, picture, found.box) : pixelCells(picture);
  const { width, height, inks, columnEdges, rowEdges } = cells;
  const hint = options.lattice === true || isExact ? '' : latticeHint(picture, found.box);
  const scale = options.lattice
    ? `${AS_LATTICE.label}, so lengths are in cells`
    : `a cell for each pixel, so lengths are in pixels${hint}`;
  const { moves, cutCorners } = options;
  if (moves === 8 && cutCorners === 'always' && hasDiagonalGaps(cells)) {
    notes.push('cutting every corner lets a route slip through thin slanting walls');
  }

  const pointsOf = (spots: Spot[]): Point[] => {
    const covered = cellsUnder(spots, picture.width, cells);
    if (covered.length > MAX_MARKERS) {
      throw source.error(`the picture has too many markers; the limit is ${MAX_MARKERS}`);
    }
    if (covered.length === 0 && spots.some((spot) => spot.length > 0)) {
      throw source.error('a start or goal is on a wall of the lattice; leave out `lattice`');
    }
    return covered.map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
  };
  return {
    grid: makeGrid(source, options, { width, height }, (x, y) =>
      inks[y * width + x] === DARK ? WALL : 1,
    ),
    starts: pointsOf(found.starts),
    goals: pointsOf(found.goals),
    format,
    reading: [`${format.toUpperCase()} picture, dark is wall`, scale, ...notes].join('; '),
    ...(found.whyNoMarkers && { whyNoMarkers: found.whyNoMarkers }),
    ...aboutLines,
    ...(hint && { alternatives: [...(aboutLines.alternatives ?? []), AS_LATTICE] }),
    picture: { ...raster, columnEdges, rowEdges },
  };
}

/** Erases the lines from `picture`, unless they may be part of the map. */
function settleGridLines(
  source: Source,
  { gridLines }: ReadMapOptions,
  picture: Inks,
  lines: GridLines | undefined,
  notes: string[],
): Pick<LoadedMap, 'doubts' | 'alternatives'> {
  if (!lines && gridLines === 'erase') {
    throw source.error('the picture has no evenly spaced lines to erase; leave out `gridLines`');
  }
  if (!lines || gridLines === 'keep') return {};
  const readAs = lines.ink === DARK ? 'wall' : 'floor';
  if (lines.hasOwnShade || gridLines === 'erase') {
    eraseGridLines(picture, lines);
    notes.push(`the lines between its tiles are not ${readAs}`);
    return { alternatives: [{ label: `the lines are ${readAs}`, options: { gridLines: 'keep' } }] };
  }
  const message = `thin, evenly spaced lines were read as ${readAs}, but may only part its tiles`;
  const choice = {
    label: 'the lines only part the tiles',
    options: { gridLines: 'erase' },
  } as const;
  return { doubts: [{ kind: 'grid-lines', facts: { readAs }, message, choices: [choice] }] };
}

function latticeCells(source: Source, picture: Inks, box: Box): Cells {
  const edges = findLattice(picture, box);
  const cells = edges && collapse(picture, edges);
  if (cells && 'inks' in cells) return cells;
  const cause = cells
    ? `the cell at pixel ${cells.mixedAt} is part wall and part floor`
    : 'its walls are not in evenly spaced rows and columns';
  throw source.error(`the picture has no regular lattice: ${cause}; leave out \`lattice\``);
}

function latticeHint(picture: Inks, box: Box): string {
  const edges = findLattice(picture, box);
  if (!edges || edges.columnEdges.length > sizeOf(box).width) return '';
  const cells = collapse(picture, edges);
  return 'inks' in cells ? ` (--lattice reads it as ${cells.width}×${cells.height} cells)` : '';
}
