import { parseXml } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Picture } from '../../src/formats/index.js';
import { NavMesh } from '../../src/navmesh/index.js';
import { Grid, WALL, findPath, flood } from '../../src/queries/index.js';
import { renderPng, renderSvg } from '../../src/render/index.js';
import { COLOURS, at, draw } from './helpers.js';

const RING = Grid.fromWalls([
  [0, 0, 0],
  [0, 1, 0],
  [0, 0, 0],
]);

function greyPicture(side: number, edges: number[]): Picture {
  const pixels = new Uint8Array(3 * side * side).fill(0xcc);
  return { width: side, height: side, pixels, columnEdges: edges, rowEdges: edges };
}

describe('renderPng', () => {
  test('draws walls, tinted cells, and a route with its ends', () => {
    const route = [at(0, 0), at(2, 0), at(2, 2)];
    const { width, height, colourAt } = draw(RING, { route, cells: [at(0, 2)] });
    expect([width, height]).toEqual([120, 120]);
    expect({
      floor: colourAt(20, 60),
      wall: colourAt(60, 60),
      route: colourAt(60, 20),
      union: colourAt(20, 100),
    }).toEqual(COLOURS);
    expect([colourAt(9, 20), colourAt(88, 100)]).toEqual(['#0b6e56', '#4a2f9e']);
  });

  test('draws a thin wall, and an arrowhead that points the way through', () => {
    const grid = new Grid(3, 1);
    grid.setPassage(at(0, 0), at(1, 0), 'wall');
    grid.setPassage(at(2, 0), at(1, 0), 'forward');
    const { colourAt } = draw(grid);
    expect(colourAt(40, 20)).toBe(COLOURS.wall);
    expect([colourAt(84, 24), colourAt(75, 24)]).toEqual(['#1c2733', COLOURS.floor]);
  });

  test('shades costs and distances, above a lettered legend', () => {
    const grid = Grid.fromCosts([[1, 9, WALL, 1]]);
    expect(draw(grid, { cellSize: 1 }).colourAt(1, 0)).toBe('#b98a4e');
    const { width, height, colourAt } = draw(grid, { cellSize: 1, field: flood(grid, at(0, 0)) });
    expect([width, height]).toEqual([280, 61]);
    expect([colourAt(84, 20), colourAt(263, 20)]).toEqual([colourAt(0, 0), colourAt(1, 0)]);
    expect(colourAt(0, 0)).not.toBe(colourAt(1, 0));
    expect(colourAt(3, 0)).toBe(COLOURS.floor);
    const label = new Set(Array.from({ length: 12 }, (_, x) => colourAt(254 + x, 42)));
    expect(label.size).toBeGreaterThan(1);
  });

  test('draws on a copy of the picture, enlarged only if it is tiny', () => {
    const picture = greyPicture(300, [30, 40, 260, 270]);
    const { width, colourAt } = draw(RING, { picture, cells: [at(1, 0)] });
    expect(width).toBe(300);
    expect([39, 40, 259, 260].map((x) => colourAt(x, 35))).toEqual([
      '#cccccc',
      COLOURS.union,
      COLOURS.union,
      '#cccccc',
    ]);
    expect(picture.pixels.every((byte) => byte === 0xcc)).toBe(true);
    expect(draw(RING, { picture: greyPicture(100, [0, 1, 2, 3]) }).width).toBe(600);
  });

  test('widens the route on a huge map', () => {
    const { width, colourAt } = draw(new Grid(3000, 99), { route: [at(0, 50), at(2999, 50)] });
    expect([width, colourAt(1500, 50)]).toEqual([3000, COLOURS.route]);
    expect(colourAt(1500, 53)).not.toBe(COLOURS.floor);
  });
});

describe('renderSvg', () => {
  test('keeps the title and the legend as text', () => {
    const svg = renderSvg(RING, { title: '迷宫 <a> & b\0', field: flood(RING, at(0, 0)) });
    expect(parseXml(svg).text).toContain('迷宫 <a> & b');
    expect(svg).toContain('>distance</text>');
    expect(svg).not.toContain('<image');
  });

  test('stays small on a big map', () => {
    expect(renderSvg(new Grid(900, 900)).length).toBeLessThan(20_000);
    const rows = Array.from({ length: 400 }, (_, y) =>
      Array.from({ length: 400 }, (_, x) => (x + y) % 2),
    );
    const svg = renderSvg(Grid.fromWalls(rows));
    expect(svg).toContain('<image');
    expect(svg.length).toBeLessThan(50_000);
  });

  test('stays small with very many thin walls', () => {
    const grid = new Grid(250, 250);
    for (let y = 0; y < 250; y++) {
      for (let x = 1; x < 250; x++) grid.setPassage(at(x - 1, y), at(x, y), 'wall');
    }
    expect(renderSvg(grid).length).toBeLessThan(100_000);
  });
});

test.each<[object, ErrorConstructor, string]>([
  [{ path: [] }, TypeError, "no option 'path'"],
  [{ route: findPath(RING, at(0, 0), at(2, 2)) }, TypeError, "a route's path"],
  [{ route: [at(3, 0)] }, RangeError, 'outside the 3×3 grid'],
  [{ cells: [[0, 0]] }, TypeError, 'pass a point'],
  [{ goals: at(0.5, 0) }, RangeError, 'not a cell'],
  [{ field: [] }, TypeError, 'what flood returns'],
  [{ field: flood(new Grid(2, 2), at(0, 0)) }, RangeError, 'The field is 2×2'],
  [{ picture: null }, TypeError, 'that readMap returns'],
  [{ picture: greyPicture(9, [0, 9]) }, RangeError, 'do not fit'],
  [{ cellSize: 1.5 }, RangeError, 'whole number'],
  [{ cellSize: 5000 }, RangeError, 'the limit is 80000000 pixels'],
  [{ line: [at(0, 0), at(3.5, 0)] }, RangeError, 'The line reaches (3.5, 0), outside the 3×3'],
  [{ line: [at(NaN, 0)] }, RangeError, 'A point of the line is (NaN, 0)'],
  [{ mesh: RING }, TypeError, 'pass a NavMesh'],
  [{ mesh: NavMesh.fromGrid(new Grid(4, 3)) }, RangeError, 'The mesh reaches (4, '],
  [{ floor: 1 }, RangeError, 'floor is 1; use a whole number from 0 to 0'],
  [{ title: 3 }, TypeError, 'pass a string'],
])('bad drawing %# is refused', (drawing, kind, message) => {
  for (const render of [renderPng, renderSvg]) {
    expect(() => render(RING, drawing)).toThrow(kind);
    expect(() => render(RING, drawing)).toThrow(message);
  }
});

test('any costs give a PNG and a sound SVG of the same size', () => {
  const cost = fc.constantFrom(WALL, 1, 1, 2, 0.1, 1e-9, 123_456.7, 1e30);
  const rows = fc.array(fc.tuple(cost, cost, cost), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(rows, fc.boolean(), fc.integer({ min: 1, max: 80 }), (costs, floods, cellSize) => {
      const grid = Grid.fromCosts(costs, { moves: 8 });
      const { path: route } = findPath(grid, at(0, 0), at(2, grid.height - 1));
      const drawing = { route, cellSize, field: floods ? flood(grid, at(0, 0)) : undefined };
      const { width, height } = draw(grid, drawing);
      const svg = renderSvg(grid, drawing);
      expect(parseXml(svg).root?.attributes.viewBox).toBe(`0 0 ${width} ${height}`);
      expect(svg).not.toMatch(/NaN|Infinity|undefined/);
    }),
    { seed: 20, numRuns: 150 },
  );
});
