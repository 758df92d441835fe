// What only large cells have room for: rules, hatching and numbers.
import type { Raster } from '../formats/picture/raster.js';
import { boardOf } from '../grid/grid.js';
import { type Grid, WALL } from '../queries/index.js';
import { HATCH, RULE, WHITE, inkOn } from './colours.js';
import type { Geometry } from './geometry.js';
import { everyCell, getPixel } from './ground.js';
import { type Leg, isUnderNumber } from './route-shapes.js';
import { type Shading, showNumber } from './shading.js';
import type { Label, Shape } from './shapes.js';
import type { Sheet } from './sheet.js';

const SMALLEST_DETAILED_CELL = 8;
const MOST_DETAILED_CELLS = 15_000;
const SMALLEST_NUMBERED_CELL = 22;
const MOST_NUMBERED_CELLS = 2500;
const SMALLEST_NUMBER = 9;

export function isDetailed({ geometry, cells }: Sheet): boolean {
  return geometry.unit >= SMALLEST_DETAILED_CELL && cells <= MOST_DETAILED_CELLS;
}

export function ruleShapes(geometry: Geometry): Shape[] {
  return [{ kind: 'strokes', lines: geometry.rules(), width: 1, colour: RULE, opacity: 0.15 }];
}

/** Dear ground is striped, so that it shows through a heat map. */
export function hatchShapes(grid: Grid, z: number, geometry: Geometry): Shape[] {
  const { cheapest } = boardOf(grid).costs;
  const lines = everyCell(grid, z)
    .filter((cell) => grid.costAt(cell) > cheapest && grid.costAt(cell) !== WALL)
    .flatMap((cell) => {
      const { x, y } = geometry.centreOf(cell);
      const half = geometry.unit / 2;
      return [
        [x - half, y, x, y - half],
        [x, y + half, x + half, y],
      ];
    });
  const width = Math.max(1, 0.04 * geometry.unit);
  return [{ kind: 'strokes', lines, width, colour: HATCH, opacity: 0.3 }];
}

/** The size of the cells' numbers, or 0 if they would be too small to read. */
export function numberSize(grid: Grid, sheet: Sheet, shading: Shading): number {
  const { unit } = sheet.geometry;
  if (unit < SMALLEST_NUMBERED_CELL || sheet.cells > MOST_NUMBERED_CELLS) return 0;
  const lengths = sheet.floors
    .flatMap((z) => everyCell(grid, z).map(({ x, y }) => shading.numberAt(x, y, z)))
    .map((number) => (number === WALL ? 0 : showNumber(number).length));
  const size = unit * Math.min(0.4, 1.15 / Math.max(...lengths));
  return size < SMALLEST_NUMBER ? 0 : size;
}

/** The numbers of one floor. `colours` has a pixel a cell. */
export function numberLabels(
  numberAt: (x: number, y: number) => number,
  size: number,
  geometry: Geometry,
  colours: Raster,
  legs: readonly Leg[],
): Label[] {
  return everyCell(colours).flatMap((cell, index): Label[] => {
    const number = numberAt(cell.x, cell.y);
    if (number === WALL) return [];
    const centre = geometry.centreOf(cell);
    const colour = isUnderNumber(legs, centre, geometry.unit)
      ? WHITE
      : inkOn(getPixel(colours.pixels, index));
    return [{ kind: 'label', text: showNumber(number), ...centre, size, anchor: 'middle', colour }];
  });
}
