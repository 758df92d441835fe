/*
 * The text in which the playground saves a map that no other format holds whole: rows as usual, under
 * a line that notes whatever they cannot show. The floors follow one another.
 *
 *     floodpath {"hex":"odd-r","starts":[{"x":1,"y":0}]}
 *     .4.
 *     #.E
 */
import * as z from 'zod/mini';
import { CORNER_RULES, HEX_LAYOUTS, WRAPS } from '../grid/validate.js';
import { type Point, WALL } from '../queries/index.js';
import { makeGrid } from './make-grid.js';
import { refuseOptionsBut } from './read-options.js';
import type { Reader } from './reader.js';
import { type Line, type Source, isFilled } from './source.js';
import type { ReadMapOptions } from './options.js';
import type { LoadedMap } from './types.js';
import { counted, quote } from './wording.js';

const OPENING = /^\s*floodpath\s*(?=\{)/i;
/** A title may stand above the note. */
const MOST_HEAD_LINES = 20;

const point = z.object({ x: z.int(), y: z.int(), z: z.optional(z.int()) });

/** Strict, because a key that this version does not know would change the map's meaning. */
const Note = z.strictObject({
  hex: z.optional(z.enum(HEX_LAYOUTS)),
  wrap: z.optional(z.enum(WRAPS)),
  floors: z.optional(z.int().check(z.minimum(1))),
  movement: z.optional(
    z.strictObject({
      moves: z.optional(z.literal([4, 8])),
      cutCorners: z.optional(z.enum(CORNER_RULES)),
      diagonalCost: z.optional(z.number()),
    }),
  ),
  starts: z.optional(z.array(point)),
  goals: z.optional(z.array(point)),
  barriers: z.optional(
    z.array(z.object({ from: point, to: point, passage: z.enum(['wall', 'forward', 'backward']) })),
  ),
});

export const notedTextReader: Reader = {
  recognises: (source) => placeOfNote(source) >= 0,
  read: readNotedText,
};

function placeOfNote({ lines }: Source): number {
  return lines.slice(0, MOST_HEAD_LINES).findIndex(({ text }) => OPENING.test(text));
}

/** The rows may have been edited by hand, so nothing about them is taken on trust. */
function readNotedText(source: Source, options: ReadMapOptions): LoadedMap {
  refuseOptionsBut([], 'a map saved by the playground', source, options);
  const place = placeOfNote(source);
  if (place < 0) throw source.error("no line begins with 'floodpath {'");
  const [first, ...rows] = source.lines.slice(place).filter(isFilled);
  const { hex, wrap, floors = 1, movement, barriers = [], ...noted } = parseNote(source, first);
  const { starts = [], goals = [] } = noted;
  const height = rows.length / floors;
  if (height === 0 || !Number.isInteger(height))
    throw source.error(
      `${counted(rows.length, 'row')} cannot make ${counted(floors, 'floor')}`,
      first,
    );
  const width = cellsOf(rows[0]).length;
  source.checkSize(width, rows.length, rows[0]);

  const onFloor = ({ x, y, z = 0 }: Point): Point => (floors > 1 ? { x, y, z } : { x, y });
  let cells: ArrayLike<string> = [];
  const costAt = (x: number, y: number, z: number): number => {
    const row = rows[z * height + y];
    if (x === 0) cells = cellsOf(row);
    if (cells.length !== width)
      throw source.error(`this row has ${counted(cells.length, 'cell')}, not ${width}`, row);
    const sign = cells[x].trim().toUpperCase();
    const markers = sign === 'S' ? starts : sign === 'E' ? goals : null;
    markers?.push({ x, y, z });
    const cost = sign === '#' ? WALL : markers || sign === '.' ? 1 : Number(sign);
    if (cost > 0) return cost;
    throw source.error(
      `cell ${x + 1} is ${quote(cells[x])}; use #, ., S, E or a cost above 0`,
      row,
    );
  };
  const own = { ...(hex ? { hex } : movement), wrap, vertical: floors > 1 };
  const grid = makeGrid(source, options, { width, height, floors, movement: own }, costAt);
  const lost = [...starts, ...goals].find((marker) => !grid.isOpen(marker));
  if (lost)
    throw source.error(`the marker at (${lost.x}, ${lost.y}) is not on an open cell`, first);
  try {
    for (const { from, to, passage } of barriers) grid.setPassage(from, to, passage);
  } catch (error) {
    throw source.error((error as Error).message, first);
  }
  const reading = 'a map saved by the playground';
  return { grid, starts: starts.map(onFloor), goals: goals.map(onFloor), format: 'noted', reading };
}

function cellsOf({ text }: Line): ArrayLike<string> {
  const row = text.trim();
  return row.includes(',') ? row.replace(/,$/, '').split(',') : row;
}

function parseNote(source: Source, line: Line): z.infer<typeof Note> {
  try {
    return Note.parse(JSON.parse(line.text.replace(OPENING, '')));
  } catch {
    throw source.error('the note is damaged, or needs a newer floodpath', line);
  }
}
