import type { Grid, Point, RoutePoint } from '../queries/index.js';
import { INK, ROUTE, WHITE } from './colours.js';
import { type Stair, floorOf } from './floors.js';
import type { Geometry } from './geometry.js';
import { beside, seamTest } from './seams.js';
import { type Outline, type Shape, closed, triangle } from './shapes.js';
import type { Sheet } from './sheet.js';

const THINNEST_VISIBLE = 3;
const SMALLEST_STAIR = 3.5;
/** The widths of lines, as shares of a cell. */
const WIDTHS = { route: 0.36, underNumbers: 0.7, line: 0.16 };

/** An unbroken stretch of a route. */
export interface Leg {
  z: number;
  /** In pixels. */
  points: Point[];
}

/** A route breaks at each jump and change of floor. At a seam, it runs to one edge and on from the other. */
export function legsOf(grid: Grid, route: readonly RoutePoint[], geometry: Geometry): Leg[] {
  const crossesSeam = seamTest(grid, route);
  const edgeTowards = (cell: Point, other: Point): Point => {
    const [from, to] = [cell, beside(cell, other)].map((end) => geometry.centreOf(end));
    return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  };
  const legs: Leg[] = [];
  route.forEach((cell, index) => {
    const z = floorOf(grid, cell);
    if (cell.jump || legs.at(-1)?.z !== z) {
      legs.push({ z, points: [] });
    } else if (crossesSeam(index)) {
      legs[legs.length - 1].points.push(edgeTowards(route[index - 1], cell));
      legs.push({ z, points: [edgeTowards(cell, route[index - 1])] });
    }
    legs[legs.length - 1].points.push(geometry.centreOf(cell));
  });
  return legs.map(({ z, points }) => ({
    z,
    points: points.filter((point, at) => !isStraightOn(points[at - 1], point, points[at + 1])),
  }));
}

/** `carriesNumbers` makes the line wide enough to write on. */
export function routeShapes(legs: readonly Leg[], sheet: Sheet, carriesNumbers: boolean): Shape[] {
  const lines = legs.map(({ points }) => points);
  return strokes(lines, carriesNumbers ? WIDTHS.underNumbers : WIDTHS.route, sheet);
}

/** Whether the middle of a number at this pixel would be written on the route. */
export function isUnderNumber(legs: readonly Leg[], { x, y }: Point, unit: number): boolean {
  return legs.some(({ points }) =>
    points.some((to, index) => {
      const from = points[Math.max(index - 1, 0)];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const share = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
      const along = Math.min(Math.max(share, 0), 1);
      const gap = Math.hypot(x - from.x - along * dx, y - from.y - along * dy);
      return gap < (unit * WIDTHS.underNumbers) / 2;
    }),
  );
}

/** Thinner than a route through cells, as it runs along the walls. */
export function lineShapes(pixels: readonly Point[], sheet: Sheet): Shape[] {
  return strokes(pixels.length > 0 ? [pixels] : [], WIDTHS.line, sheet);
}

/**
 * A triangle that points up or down: solid where the route leaves a floor, and hollow where it arrives.
 * They stand in opposite corners of the cell, clear of its number or badge.
 */
export function stairShapes(stairs: readonly Stair[], { geometry, emphasis }: Sheet): Shape[] {
  const reach = Math.max(0.13 * geometry.unit, SMALLEST_STAIR * emphasis);
  return stairs.flatMap((stair): Shape[] => {
    const { x, y } = geometry.centreOf(stair);
    const aside = (stair.isArrival ? -0.3 : 0.3) * geometry.unit;
    const outline = triangle(x + aside, y - aside, 0, stair.isUp ? -reach : reach);
    const [fill, rim] = stair.isArrival ? [WHITE, INK] : [INK, WHITE];
    return [
      { kind: 'strokes', lines: [closed(outline)], width: 0.55 * reach, colour: rim },
      { kind: 'polygons', outlines: [outline], colour: fill },
    ];
  });
}

function strokes(stretches: (readonly Point[])[], shareOfCell: number, sheet: Sheet): Shape[] {
  const lines = stretches.map((points): Outline => points.flatMap(({ x, y }) => [x, y]));
  const { unit } = sheet.geometry;
  const visible = THINNEST_VISIBLE * sheet.emphasis;
  const width = Math.max(unit * shareOfCell, Math.min(unit, visible));
  const core: Shape = { kind: 'strokes', lines, width, colour: ROUTE };
  // A solid line wider than a cell would hide the walls, so a glow shows it from afar.
  return width >= visible ? [core] : [{ ...core, width: visible, opacity: 0.55 }, core];
}

function isStraightOn(before: Point | undefined, point: Point, after: Point | undefined): boolean {
  if (!before || !after) return false;
  const [dx, dy] = [point.x - before.x, point.y - before.y];
  const [nextX, nextY] = [after.x - point.x, after.y - point.y];
  // The centres of hexagons are not exact.
  return dx * nextX + dy * nextY > 0 && Math.abs(dx * nextY - dy * nextX) < 1e-6;
}
