import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  Grid,
  WALL,
  cellsInRange,
  findPath,
  flood,
  flowField,
  fromAxial,
  hasLineOfSight,
  hexToPixel,
  pixelToHex,
  smooth,
  toAxial,
} from '../../src/queries/index.js';
import { HEX_LAYOUTS, cubeDistance, cubeOf, everyPoint } from '../support/other-worlds.js';
import { forAll, randomFrom } from '../support/worlds.js';

const rowsOf = (width, height, cost) =>
  Array.from({ length: height }, () => Array.from({ length: width }, cost));
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The centre of a hexagon, where neighbours are 1 apart. */
function centreOf(hex, point) {
  const [q, r] = cubeOf(hex, point);
  const height = Math.sqrt(3) / 2;
  return hex.endsWith('r') ? { x: q + r / 2, y: r * height } : { x: q * height, y: r + q / 2 };
}

/** The cell whose centre is nearest to a place, which may be off the map. */
function cellUnder(hex, place) {
  const [x, y] = hex.endsWith('r') ? [place.x, place.y / 0.866] : [place.x / 0.866, place.y];
  const near = [-1, 0, 1].flatMap((dy) =>
    [-1, 0, 1].map((dx) => ({ x: Math.round(x) + dx + 0, y: Math.round(y) + dy + 0 })),
  );
  return near.reduce((a, b) =>
    gap(centreOf(hex, b), place) < gap(centreOf(hex, a), place) ? b : a,
  );
}

describe.each(HEX_LAYOUTS)('%s', (hex) => {
  const open = rowsOf(11, 10, () => 1);
  const points = everyPoint({ floors: [open] });

  test('on open ground, every distance is that of cube coordinates', () => {
    const grid = Grid.fromCosts(open, { hex });
    for (const from of points.filter((_, index) => index % 7 === 0)) {
      const expected = points.map((to) => cubeDistance(hex, from, to));
      expect([...flood(grid, from).distances()]).toEqual(expected);
      expect(points.map((to) => findPath(grid, from, to).cost)).toEqual(expected);
    }
  });

  test('a route along an axis has no turn, and a flow field points along it', () => {
    const grid = Grid.fromCosts(open, { hex });
    const from = { x: 5, y: 5 };
    const isOnAxis = (to) => cubeOf(hex, to).some((each, axis) => each === cubeOf(hex, from)[axis]);
    const ends = points.filter((to) => cubeDistance(hex, from, to) === 4 && isOnAxis(to));
    expect(ends).toHaveLength(6);
    for (const to of ends) {
      expect(findPath(grid, from, to, { turnCost: 1 }).cost).toBe(4);
      expect(findPath(grid, from, to).waypoints).toEqual([from, to]);
      const direction = flowField(grid, to).directionAt(from);
      expect(direction.x).toBeCloseTo((centreOf(hex, to).x - centreOf(hex, from).x) / 4);
      expect(direction.y).toBeCloseTo((centreOf(hex, to).y - centreOf(hex, from).y) / 4);
    }
  });

  test('axial coordinates and pixels lead there and back', () => {
    const whole = fc.integer({ min: -30, max: 30 });
    forAll(fc.tuple(whole, whole, fc.integer()), 100, ([x, y, seed]) => {
      const [q, r] = cubeOf(hex, { x, y });
      expect(toAxial({ x, y }, hex)).toEqual({ q: q + 0, r: r + 0 });
      expect(fromAxial({ q, r }, hex)).toEqual({ x, y });
      const spacing = 10 * Math.sqrt(3);
      const pixel = hexToPixel({ x, y }, hex, 10);
      expect(pixel.x).toBeCloseTo(spacing * centreOf(hex, { x, y }).x);
      expect(pixel.y).toBeCloseTo(spacing * centreOf(hex, { x, y }).y);
      const random = randomFrom(seed);
      const place = { x: x + random(), y: y + random() };
      const clicked = { x: spacing * place.x, y: spacing * place.y };
      expect(pixelToHex(clicked, hex, 10)).toEqual(cellUnder(hex, place));
      const tiles = { width: 64, height: 20 };
      expect(pixelToHex(hexToPixel({ x, y }, hex, tiles), hex, tiles)).toEqual({ x, y });
    });
  });

  test('a line of sight is clear if no part of it lies inside walls', () => {
    forAll(fc.noBias(fc.integer()), 12, (seed) => {
      const random = randomFrom(seed);
      const rows = rowsOf(7, 7, () => (random() < 0.2 ? WALL : 1));
      const grid = Grid.fromCosts(rows, { hex });
      const cells = everyPoint({ floors: [rows] }).filter(({ x, y }) => rows[y][x] === 1);
      const from = cells[Math.floor(random() * cells.length)];
      const seen = cells.filter((to) => {
        const [a, b] = [centreOf(hex, from), centreOf(hex, to)];
        // A line along an edge is inside walls only if they are on both its sides.
        const isOpenAt = (share, side) => {
          const { x, y } = cellUnder(hex, {
            x: a.x + share * (b.x - a.x) + side * (b.y - a.y),
            y: a.y + share * (b.y - a.y) - side * (b.x - a.x),
          });
          return rows[y]?.[x] === 1;
        };
        const shares = Array.from({ length: 157 }, (_, index) => (index + 0.43) / 157);
        return shares.every((share) => isOpenAt(share, 1e-7) || isOpenAt(share, -1e-7));
      });
      expect(cells.filter((to) => hasLineOfSight(grid, from, to))).toEqual(seen);
      expect(cells.filter((to) => hasLineOfSight(grid, to, from))).toEqual(seen);
      expect(cellsInRange(grid, from, 20, { inSight: true })).toEqual(seen);
      for (const to of cells) {
        const corners = smooth(findPath(grid, from, to));
        const legs = corners.slice(1).map((end, at) => hasLineOfSight(grid, corners[at], end));
        expect(legs).not.toContain(false);
      }
    });
  });

  test('a smoothed route across open ground is one line', () => {
    const [from, to] = [points[13], points[96]];
    expect(smooth(findPath(Grid.fromCosts(open, { hex }), from, to))).toEqual([from, to]);
  });
});

test('a thin wall between hexagons stops a step and a look', () => {
  const grid = new Grid(3, 3, { hex: 'odd-r' });
  const [from, to] = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ];
  grid.setPassage(from, to, 'wall');
  expect(grid.barriers()).toEqual([{ from, to, passage: 'wall' }]);
  expect([findPath(grid, from, to).cost, hasLineOfSight(grid, from, to)]).toEqual([2, false]);
});
