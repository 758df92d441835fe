import { WALL_BITS } from '../micromouse/wall-lists.js';
import { LEGEND_OPTIONS, refuseOptionsBut } from '../read-options.js';
import type { Line, Source } from '../source.js';
import type { ReadMapOptions } from '../options.js';
import type { LoadedMap } from '../types.js';
import { counted, listLines, quote } from '../wording.js';
import { isParted } from './cases.js';
import { placeEndpoints } from './endpoints.js';
import { layoutOf } from './layout.js';
import { SEPARATOR_NAMES } from './notation.js';
import { readPacked } from './packed.js';
import { noteGaps } from './rows.js';
import { readSeparated } from './separated.js';
import { integersIn } from './size-line.js';

/** Reads a grid as someone typed it or a spreadsheet saved it: a title, a size, then the rows. */
export function readTypedGrid(source: Source, options: ReadMapOptions): LoadedMap {
  refuseOptionsBut([...LEGEND_OPTIONS, 'level', 'floors'], 'a text or CSV grid', source, options);
  const layout = layoutOf(source, options);
  const { title, frame, wrongSize, lines, floors, notation } = layout;
  const body =
    notation.separator === null
      ? readPacked(source, lines, notation, options)
      : readSeparated(source, lines, notation.separator, options, title.at(-1));
  const { cells, rows, notes } = body;
  if (wrongSize) {
    const shape = `${counted(cells.height, 'row')} of ${counted(cells.width, 'cell')}`;
    const problem = `${quote(wrongSize.text)} is neither a row nor the size of the ${shape}`;
    const line = wrongSize.number;
    const couldBeDrawn =
      integersIn(wrongSize)?.length === 3 && wrongSize.text.length === cells.width;
    if (!couldBeDrawn || /[,;\t"]/.test(wrongSize.text)) throw source.error(problem, wrongSize);
    const choices = [{ label: 'it is a row of cells', options: { format: 'text' as const } }];
    const facts = { line, as: 'size' as const };
    throw source.ask({ kind: 'may-not-be-cells', facts, message: problem, choices }, wrongSize);
  }
  if (cells.height % floors !== 0) {
    throw source.error(`${counted(cells.height, 'row')} do not make ${floors} equal floors`);
  }
  cells.floors = floors;
  const doubts = [...(body.doubts ?? []), ...layout.doubts];

  if (!options.format && cells.areWallBits()) {
    // With a 0 among them, they cannot be costs either.
    if (cells.holds(0)) throw source.ask(WALL_BITS);
    doubts.push(WALL_BITS);
  }

  let map = cells.finish(doubts);
  if (frame?.endpoints) {
    const [placed, note] = placeEndpoints(source, map, frame.endpoints, frame.isRowFirst, () =>
      cells.finish([], { ...options, wall: [0] }),
    );
    // The judge's own endpoints are better evidence than the grid's corners or its border.
    map = { ...placed, doubts: typeof note === 'string' ? [] : [note] };
    if (typeof note === 'string') notes.push(note);
  }
  doubts.push(...(map.doubts ?? []));

  const { separator } = notation;
  const { grid, starts, goals, whyNoMarkers, alternatives } = map;
  const reading = [
    separator === null ? map.reading : `${map.reading}, separated by ${SEPARATOR_NAMES[separator]}`,
    ...noteTitle(title),
    ...layout.notes,
    ...(floors > 1 ? [`${floors} floors of ${counted(grid.height, 'row')}`] : []),
    ...(isParted({ rows, floors }) ? [] : noteGaps(rows)),
    ...notes,
  ].join('; ');
  const format = separator === null ? 'text' : 'csv';
  return {
    grid,
    starts,
    goals,
    format,
    reading,
    doubts,
    ...(alternatives && { alternatives }),
    ...(whyNoMarkers && { whyNoMarkers }),
  };
}

function noteTitle(title: readonly Line[]): string[] {
  if (title.length === 0) return [];
  const lines = listLines(title.map(({ number }) => number));
  return [`skipped ${lines} as a title (${quote(title[0].text.trim())})`];
}
