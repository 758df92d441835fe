// Where cells and floors stand in lines of text.
import { boardOf } from '../grid/grid.js';
import type { Grid } from '../queries/index.js';
import { floorsOf } from './floors.js';

/** The room for text, and which floors go in it. */
export interface Page {
  columns: number;
  /** The one floor to draw. By default, all stand side by side. */
  floor?: number;
}

/** Lines that all take up `width` columns, whatever colours they hold. */
export interface Block {
  width: number;
  height: number;
  lineAt: (index: number) => string;
}

const GUTTER = '   ';
/** A character is about half as wide as it is high. */
const LEAST_COLUMN_PITCH = 3;

/** One floor. Every label is `width` long, and squares are parted by `gap`. */
export function cellBlock(
  grid: Grid,
  labelAt: (x: number, y: number) => string,
  width: number,
  gap: string,
): Block {
  const { layout } = boardOf(grid);
  const rowOf = (label: (x: number) => string, separator: string): string =>
    Array.from({ length: grid.width }, (_, x) => label(x)).join(separator);
  const lengthWith = (separator: string): number =>
    grid.width * (width + separator.length) - separator.length;

  if (layout.shiftsColumns) {
    // Each row takes two lines, and the shifted columns are on the second.
    const [separator, blank] = [Math.max(LEAST_COLUMN_PITCH - width, 1), width].map(spaces);
    const lineAt = (line: number): string =>
      rowOf((x) => (layout.shiftOf(x) === line % 2 ? labelAt(x, line >> 1) : blank), separator);
    return { width: lengthWith(separator), height: 2 * grid.height, lineAt };
  }
  // A row of hexagons needs an even pitch, to be shifted by half of it.
  const separator = layout.shiftsRows ? spaces(2 - (width % 2)) : gap;
  const shift = layout.shiftsRows ? spaces((width + separator.length) / 2) : '';
  const lineAt = (y: number): string => {
    const row = rowOf((x) => labelAt(x, y), separator);
    return layout.shiftOf(y) ? shift + row : row + shift;
  };
  return { width: lengthWith(separator) + shift.length, height: grid.height, lineAt };
}

/** The floors, each under a caption, with as many side by side as the page has room for. */
export function* sideBySide(
  grid: Grid,
  page: Page,
  blockOf: (z: number) => Block,
): Generator<string> {
  const floors = floorsOf(grid, page.floor);
  const { width, height } = blockOf(floors[0]);
  const caption = (z: number): string => (grid.floors > 1 ? `floor ${z}` : '');
  const room = Math.max(width, caption(floors[floors.length - 1]).length);
  const abreast = Math.max(Math.floor((page.columns + GUTTER.length) / (room + GUTTER.length)), 1);
  for (let first = 0; first < floors.length; first += abreast) {
    const band = floors.slice(first, first + abreast);
    if (first > 0) yield '';
    if (grid.floors > 1) yield joined(band.map((z) => caption(z).padEnd(room)));
    const blocks = band.map(blockOf);
    for (let line = 0; line < height; line++) {
      yield joined(blocks.map((block) => block.lineAt(line) + spaces(room - width)));
    }
  }
}

function joined(parts: string[]): string {
  return parts.join(GUTTER).trimEnd();
}

function spaces(count: number): string {
  return ' '.repeat(count);
}
