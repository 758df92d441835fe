// Other ways of naming a hexagon. A grid itself takes offset coordinates: a column and a row.
import { HEX_ROW_HEIGHT } from './directions.js';
import { typeError } from './errors.js';
import type { HexLayout, Point, Size } from './types.js';
import { HEX_LAYOUTS, badNumber, checkChoice, isRecord, show } from './validate.js';

/** A hexagon by two of its three axes, on which directions are constant. The third is `-q - r`. */
export interface Axial {
  q: number;
  r: number;
}

/**
 * The axial coordinates of a cell.
 *
 * @param point A column and a row. It may be outside any grid.
 * @param hex The grid's layout.
 * @throws `BAD_POINT` unless both are whole numbers, and `BAD_OPTION` for an unknown layout.
 * @example toAxial({ x: 3, y: 2 }, 'odd-r'); // { q: 2, r: 2 }
 */
export function toAxial(point: Point, hex: HexLayout): Axial {
  const [x, y] = numbersOf(point, ['x', 'y'], Number.isInteger);
  return shiftsRows(hex) ? { q: x - drift(y, hex), r: y } : { q: x, r: y - drift(x, hex) };
}

/**
 * The cell with some axial coordinates.
 *
 * @param axial Whole numbers.
 * @param hex The grid's layout.
 * @throws As `toAxial` does.
 * @example fromAxial({ q: 2, r: 2 }, 'odd-r'); // { x: 3, y: 2 }
 */
export function fromAxial(axial: Axial, hex: HexLayout): Point {
  const [q, r] = numbersOf(axial, ['q', 'r'], Number.isInteger);
  return shiftsRows(hex) ? { x: q + drift(r, hex), y: r } : { x: q, y: r + drift(q, hex) };
}

/**
 * The centre of a cell in a picture, where the centre of cell (0, 0) is at (0, 0).
 *
 * @param point A column and a row.
 * @param hex The grid's layout.
 * @param size From a hexagon's centre to its corners or, for squashed tiles, the distances from one
 * column to the next and from one row to the next.
 * @throws As `toAxial` does, and `BAD_SIZE` unless the size is above 0.
 * @example hexToPixel({ x: 0, y: 1 }, 'odd-r', { width: 64, height: 48 }); // { x: 32, y: 48 }
 */
export function hexToPixel(point: Point, hex: HexLayout, size: number | Size): Point {
  const { q, r } = toAxial(point, hex);
  const { width, height } = spacingOf(hex, size);
  return shiftsRows(hex)
    ? { x: (q + r / 2) * width, y: r * height }
    : { x: q * width, y: (r + q / 2) * height };
}

/**
 * The cell under a pixel, which may be outside the grid.
 *
 * @param pixel Measured from the centre of cell (0, 0).
 * @param hex The grid's layout.
 * @param size As for `hexToPixel`.
 * @throws As `hexToPixel` does.
 * @example pixelToHex({ x: 40, y: 50 }, 'odd-r', { width: 64, height: 48 }); // { x: 0, y: 1 }
 */
export function pixelToHex(pixel: Point, hex: HexLayout, size: number | Size): Point {
  const { width, height } = spacingOf(hex, size);
  const [left, top] = numbersOf(pixel, ['x', 'y'], Number.isFinite);
  const [x, y] = [left / width, top / height];
  const exact = shiftsRows(hex) ? [x - y / 2, y, -x - y / 2] : [x, y - x / 2, -y - x / 2];
  // The three axes sum to 0. The one that rounds worst gives way to the others.
  const whole = exact.map((each) => Math.round(each) + 0);
  const errors = exact.map((each, axis) => Math.abs(each - whole[axis]));
  whole[errors.indexOf(Math.max(...errors))] -= whole[0] + whole[1] + whole[2];
  return fromAxial({ q: whole[0], r: whole[1] }, hex);
}

function shiftsRows(hex: HexLayout): boolean {
  return checkChoice('hex', hex, HEX_LAYOUTS).endsWith('r');
}

/** How many cells the slanting axis has drifted by this row or column. */
function drift(line: number, hex: HexLayout): number {
  return Math.floor((hex.startsWith('odd') ? line : line + 1) / 2);
}

function spacingOf(hex: HexLayout, size: number | Size): Size {
  const sides = isRecord(size) ? [size.width, size.height] : [size];
  for (const side of sides) {
    if (!(Number.isFinite(side) && side > 0))
      throw badNumber(side, `The size is ${show(side)}; use a number above 0.`, 'BAD_SIZE');
  }
  if (typeof size !== 'number') return size;
  const [along, between] = [2 * HEX_ROW_HEIGHT * size, 1.5 * size];
  return shiftsRows(hex) ? { width: along, height: between } : { width: between, height: along };
}

function numbersOf<Name extends string>(
  point: Record<Name, number>,
  names: Name[],
  isFit: (value: number) => boolean,
): number[] {
  if (!isRecord(point))
    throw typeError('BAD_POINT', `The point is ${show(point)}; pass { ${names.join(', ')} }.`);
  return names.map((name) => {
    if (isFit(point[name])) return point[name];
    const kind = isFit === Number.isInteger ? 'whole' : 'finite';
    throw badNumber(
      point[name],
      `The point's ${name} is ${show(point[name])}; use a ${kind} number.`,
      'BAD_POINT',
    );
  });
}
