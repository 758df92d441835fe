import { WALL } from '../queries/index.js';
import { MAX_HEAD_LINES } from './limits.js';
import { makeGrid } from './make-grid.js';
import { refuseOptionsBut } from './read-options.js';
import { type Line, type Source, characterAt, isFilled } from './source.js';
import type { ReadMapOptions } from './options.js';
import type { LoadedMap } from './types.js';
import { counted, listLines, quote } from './wording.js';

const TYPE_LINE = /^type\s+octile$/i;
const SIZE_LINE = /^(height|width)\s+(\d+)$/i;
const MAP_LINE = /^map$/i;

/** `G` is ground and `S` swamp here, not markers. Water counts as wall. */
const OPEN = '.GSgs';
const NOT_TERRAIN = /[^.GS@OTW]/i;
const IS_OPEN = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(OPEN.includes(String.fromCharCode(code))),
);

interface Header {
  width: number;
  height: number;
  /** The lines above the header. */
  title: Line[];
  rows: Line[];
}

export function isMovingAi({ lines }: Source): boolean {
  const head = lines.slice(0, MAX_HEAD_LINES).map(({ text }) => text.trim());
  const has = (pattern: RegExp): boolean => head.some((text) => pattern.test(text));
  return has(TYPE_LINE) || (has(SIZE_LINE) && has(MAP_LINE));
}

/** Reads a `.map` file of the Moving AI benchmarks. */
export function readMovingAi(source: Source, options: ReadMapOptions): LoadedMap {
  refuseOptionsBut([], 'a Moving AI map', source, options);
  const { width, height, title, rows } = readHeader(source);
  const texts = rows.map((row) => checkRow(source, row, width));
  if (rows.length !== height) {
    throw source.error(
      `the map has ${counted(rows.length, 'row')} but its header says height ${height}`,
      rows.at(height) ?? rows.at(-1),
    );
  }
  const grid = makeGrid(source, options, { width, height, movement: { moves: 8 } }, (x, y) =>
    IS_OPEN[texts[y].charCodeAt(x)] ? 1 : WALL,
  );
  const skipped = title.length > 0 ? `; skipped ${listLines(title.map((l) => l.number))}` : '';
  return { grid, starts: [], goals: [], format: 'movingai', reading: `Moving AI map${skipped}` };
}

function readHeader(source: Source): Header {
  const lines = source.lines.filter(isFilled);
  const first = lines.findIndex(({ text }) =>
    [TYPE_LINE, SIZE_LINE].some((pattern) => pattern.test(text.trim())),
  );
  if (first < 0) throw source.error("there is no Moving AI header, such as 'type octile'");
  const size: Partial<Record<string, number>> = {};
  for (let index = first; index < lines.length; index++) {
    const line = lines[index];
    const text = line.text.trim();
    const side = SIZE_LINE.exec(text);
    if (side) {
      size[side[1].toLowerCase()] = Number(side[2]);
    } else if (MAP_LINE.test(text)) {
      const { width, height } = size;
      if (width === undefined || height === undefined) {
        throw source.error(`the header has no ${width === undefined ? 'width' : 'height'}`, line);
      }
      source.checkSize(width, height, line);
      return { width, height, title: lines.slice(0, first), rows: lines.slice(index + 1) };
    } else if (!TYPE_LINE.test(text)) {
      throw source.error(`expected 'height N', 'width N' or 'map', not ${quote(text)}`, line);
    }
  }
  throw source.error("the header ends without its 'map' line", lines.at(-1));
}

function checkRow(source: Source, row: Line, width: number): string {
  const text = row.text.trim();
  const index = text.search(NOT_TERRAIN);
  if (index !== -1) {
    const character = quote(characterAt(text, index));
    throw source.error(`cell ${index + 1} is ${character}; use . G S @ O T or W`, row);
  }
  if (text.length !== width) {
    const found = counted(text.length, 'cell');
    throw source.error(`this row has ${found} but the header says width ${width}`, row);
  }
  return text;
}
