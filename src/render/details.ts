// What only large cells have room for: rules, hatching and numbers.
import type { RoutePoint } from '../grid/types.js';
import type { Raster } from '../formats/picture/raster.js';
import { boardOf } from '../grid/grid.js';
import { type Grid, type Point, WALL } from '../queries/index.js';
import { HATCH, RULE, WHITE, inkOn } from './colours.js';
import type { Geometry } from './geometry.js';
import { getPixel } from './ground.js';
import { type Shading, showNumber } from './shading.js';
import type { Label, Outline, Shape } from './shapes.js';

const SMALLEST_DETAILED_CELL = 8;
const MOST_DETAILED_CELLS = 15_000;
const SMALLEST_NUMBERED_CELL = 22;
const MOST_NUMBERED_CELLS = 2500;
const SMALLEST_NUMBER = 9;

function isDetailed({ width, height }: Grid, { unit }: Geometry): boolean {
  return unit >= SMALLEST_DETAILED_CELL && width * height <= MOST_DETAILED_CELLS;
}

function* everyCell({ width, height }: Grid): Generator<Point> {
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) yield { x, y };
}

export function ruleShapes(grid: Grid, geometry: Geometry): Shape[] {
  if (!isDetailed(grid, geometry)) return [];
  const { width, height, unit } = geometry;
  const lines: Outline[] = [];
  // The half puts each line on one pixel, not across two.
  for (let x = unit + 0.5; x < width; x += unit) lines.push([x, 0.5, x, height - 0.5]);
  for (let y = unit + 0.5; y < height; y += unit) lines.push([0.5, y, width - 0.5, y]);
  return [{ kind: 'strokes', lines, width: 1, colour: RULE, opacity: 0.15 }];
}

/** Dear ground is striped, so that it shows through a heat map. */
export function hatchShapes(grid: Grid, geometry: Geometry): Shape[] {
  if (!isDetailed(grid, geometry)) return [];
  const { cheapest } = boardOf(grid).costs;
  const lines = [...everyCell(grid)]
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

/** Every cell's number, or none if they would be too small to read. `ground` has a pixel a cell. */
export function numberLabels(
  grid: Grid,
  geometry: Geometry,
  shading: Shading,
  ground: Raster,
  route: readonly RoutePoint[],
): Label[] {
  const { unit } = geometry;
  if (unit < SMALLEST_NUMBERED_CELL || grid.width * grid.height > MOST_NUMBERED_CELLS) return [];
  const numbered = [...everyCell(grid)]
    .filter(({ x, y }) => shading.numberAt(x, y) !== WALL)
    .map((cell) => ({ cell, text: showNumber(shading.numberAt(cell.x, cell.y)) }));
  const longest = Math.max(...numbered.map(({ text }) => text.length));
  const size = unit * Math.min(0.4, 1.15 / longest);
  if (size < SMALLEST_NUMBER) return [];
  const onRoute = cellsAlong(route, grid.width);
  return numbered.map(({ cell, text }) => {
    const index = cell.y * grid.width + cell.x;
    const colour = onRoute.has(index) ? WHITE : inkOn(getPixel(ground.pixels, index));
    return { kind: 'label', text, ...geometry.centreOf(cell), size, anchor: 'middle', colour };
  });
}

/** A route may be given by its turns alone. */
function cellsAlong(route: readonly RoutePoint[], width: number): Set<number> {
  const cells = new Set<number>();
  route.forEach((to, index) => {
    const from = to.jump ? to : route[Math.max(index - 1, 0)];
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
    for (let step = 1; step <= steps; step++) {
      const x = Math.round(from.x + ((to.x - from.x) * step) / steps);
      const y = Math.round(from.y + ((to.y - from.y) * step) / steps);
      cells.add(y * width + x);
    }
  });
  return cells;
}
