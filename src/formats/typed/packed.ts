import { type Line, type Source, hasCells, isFilled } from '../source.js';
import type { ReadMapOptions } from '../options.js';
import { listLines } from '../wording.js';
import { Cells } from './cells.js';
import { type PackedNotation, unwrapped } from './notation.js';
import { countCharacters } from './plain-text.js';
import { type Body, raggedRow, usualWidth } from './rows.js';

/** Reads rows of one character a cell: the text format, and packed digits. */
export function readPacked(
  source: Source,
  lines: readonly Line[],
  notation: PackedNotation,
  options: ReadMapOptions,
): Body {
  const { rows, width, notes } = measurePacked(lines, notation);
  const cells = new Cells(source, options, width, rows.length);
  for (const row of rows) {
    const drawn = row.text.trimEnd();
    const drawnLength = countCharacters(drawn);
    // Spaces that end a row are floor as far as the map's edge, and stray beyond it.
    const padding = row.text.slice(drawn.length, drawn.length + Math.max(width - drawnLength, 0));
    const length = drawnLength + padding.length;
    if (length !== width) throw raggedRow(source, row, length, width);
    if (!notation.spacesAreFloor && drawn.includes(' ')) {
      const problem = `cell ${drawn.indexOf(' ') + 1} is ' '; put spaces between all digits or none`;
      throw source.error(problem, row);
    }
    cells.addCharacters(drawn + padding, row);
  }
  return { cells, rows, notes };
}

interface Shape {
  rows: Line[];
  width: number;
  notes: string[];
}

export function measurePacked(lines: readonly Line[], notation: PackedNotation): Shape {
  // Bare separators are an empty row, unless the legend draws with them: then they fill one.
  const width = lines.find(hasCells)?.text.length;
  const isRow = (line: Line): boolean =>
    hasCells(line) || !isFilled(line) || (!notation.isWrapped && line.text.length === width);
  const rows = notation.isWrapped
    ? lines.filter(hasCellsOrFloor).map(unwrapped)
    : lines.filter(isRow);
  return notation.spacesAreFloor ? measureDrawing(rows) : measureDigits(rows);
}

function hasCellsOrFloor(line: Line): boolean {
  return hasCells(line) || line.text.includes('" ');
}

function measureDigits(lines: readonly Line[]): Shape {
  const rows = lines.filter(isFilled).map(({ number, text }) => ({ number, text: text.trim() }));
  return { rows, width: usualWidth(rows.map(({ text }) => countCharacters(text))), notes: [] };
}

function measureDrawing(lines: readonly Line[]): Shape {
  const filled = lines.filter(isFilled);
  const drawnWidths = filled.map(({ text }) => countCharacters(text.trimEnd()));
  const lengths = filled.map(({ text }) => countCharacters(text));
  const widest = drawnWidths.reduce((a, b) => Math.max(a, b), 0);
  const longest = lengths.reduce((a, b) => Math.max(a, b), 0);
  const isRectangle = lengths.every((length) => length >= widest);
  const width = isRectangle
    ? widest
    : usualWidth(lengths.map((length, y) => (length === widest ? widest : drawnWidths[y])));

  const isFloorRow = ({ text }: Line): boolean =>
    text.length >= width && text.length <= longest && !/[^ ]/.test(text);
  const rows = lines.filter((line) => isFilled(line) || isFloorRow(line));
  const floorRows = lines.filter(isFloorRow).map(({ number }) => number);
  const longBlanks = lines
    .filter((line) => !isFilled(line) && line.text.length > longest)
    .map(({ number }) => number);
  const notes = [
    rows.some(({ text }) => text.slice(0, width).includes(' ')) && 'spaces are floor',
    floorRows.length > 0 && `read ${listLines(floorRows)}, all spaces, as floor`,
    longBlanks.length > 0 && `skipped ${listLines(longBlanks)}, all spaces and wider than the map`,
    lengths.every((length) => length > width) && 'ignored the spaces that end every row',
  ];
  return { rows, width, notes: notes.filter((note) => note !== false) };
}
