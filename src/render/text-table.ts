import { type Grid, type Point, WALL } from '../queries/index.js';
import { floorsOf } from './floors.js';
import { type Page, cellBlock, sideBySide } from './text-layout.js';

/** Whole numbers as they are, and others to two decimals, or three digits when below 1. */
export function formatNumber(value: number): string {
  if (Number.isInteger(value)) return String(value);
  return String(Number(value < 1 ? value.toPrecision(3) : value.toFixed(2)));
}

/**
 * A number for each cell in aligned columns, with `#` for a wall and `.` where the number is
 * Infinity. It yields a row at a time, because a large table would not fit in one string.
 */
export function* drawNumbers(
  grid: Grid,
  numberAt: (point: Point) => number,
  page: Page,
): Generator<string> {
  const label = (point: Point): string => {
    const value = numberAt(point);
    if (value !== Infinity) return formatNumber(value);
    return grid.costAt(point) === WALL ? '#' : '.';
  };

  let width = 1;
  for (const z of floorsOf(grid, page.floor)) {
    for (let y = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++) width = Math.max(width, label({ x, y, z }).length);
    }
  }
  yield* sideBySide(grid, page, (z) =>
    cellBlock(grid, (x, y) => label({ x, y, z }).padStart(width), width, ' '),
  );
}

/** Right-aligned columns. The first row is the heading. */
export function drawColumns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  return rows.map((row) => row.map((text, column) => text.padStart(widths[column])).join('  '));
}
