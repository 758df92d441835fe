import { parseXml } from '@rgrove/parse-xml';
import { describe, expect, test } from 'vitest';
import { Grid, WALL, findPath, flood, smooth } from '../../src/queries/index.js';
import { renderPng, renderSvg } from '../../src/render/index.js';
import { drawMap } from '../../src/render/text-map.js';
import { drawNumbers } from '../../src/render/text-table.js';
import {
  HEX_LAYOUTS,
  WORLD_KINDS,
  cubeOf,
  editBoth,
  everyPoint,
  gridOf,
  otherWorlds,
  ownCost,
  sidesOf,
} from '../support/other-worlds.js';
import { forAll } from '../support/worlds.js';
import { COLOURS, at, draw } from './helpers.js';

const [INK, WHITE] = ['#1c2733', '#ffffff'];

/** A cell's centre, by the usual formulas from cube coordinates. */
function centreOf(hex, cell, size) {
  if (!hex) return [(cell.x + 0.5) * size, (cell.y + 0.5) * size];
  const [q, r] = cubeOf(hex, cell);
  const [along, line] = hex.endsWith('r') ? [q, r] : [r, q];
  const place = [
    (along + line / 2 + (hex.startsWith('odd') ? 0.5 : 1)) * size,
    (1 / Math.sqrt(3) + (line * Math.sqrt(3)) / 2) * size,
  ];
  return hex.endsWith('r') ? place : place.reverse();
}

/** The colour at a share of the way from one cell's centre to another's. */
function probe(grid, drawing = {}) {
  const { cellSize = 40 } = drawing;
  const { colourAt } = draw(grid, { cellSize, ...drawing });
  return (from, to = from, share = 0.5) => {
    const [a, b] = [from, to].map((cell) => centreOf(grid.hex, cell, cellSize));
    return colourAt(...a.map((each, axis) => Math.floor(each + share * (b[axis] - each))));
  };
}

/** The stretches of the route in an SVG, each as its points. */
function legsIn(svg) {
  const lines = new RegExp(`stroke="${COLOURS.route}" stroke-width="[^"]*" d="([^"]*)"`, 'g');
  const path = Array.from(svg.matchAll(lines), ([, each]) => each).join('');
  return Array.from(path.matchAll(/M([^Mh]*)/g), ([, leg]) =>
    Array.from(leg.matchAll(/(\S+) (\S+)/g), ([, x, y]) => [Number(x), Number(y)]),
  );
}

const lengthOf = (leg) =>
  leg.slice(1).reduce((sum, [x, y], at) => sum + Math.hypot(x - leg[at][0], y - leg[at][1]), 0);

describe.each(HEX_LAYOUTS)('%s', (hex) => {
  // The small ones are not polygons.
  test.each([7, 30])(
    'each hexagon of %i pixels has its colour, nearly to its sides',
    (cellSize) => {
      const rows = ['#..#.', '.##..', '...##', '#.#..'].map((row) =>
        Array.from(row, (cell) => (cell === '#' ? WALL : 1)),
      );
      const world = { floors: [rows], movement: { hex } };
      const colourAt = probe(gridOf(world), { cellSize });
      for (const cell of everyPoint(world)) {
        const colour = ownCost(world, cell) === WALL ? COLOURS.wall : COLOURS.floor;
        for (const other of sidesOf(world, cell)) expect(colourAt(cell, other, 0.39)).toBe(colour);
      }
    },
  );

  test('a thin wall or an arrowhead lies on any of the six sides, and on no other', () => {
    const middle = at(1, 1);
    const around = sidesOf({ floors: [Array(3).fill([1, 1, 1])], movement: { hex } }, middle);
    expect(around).toHaveLength(6);
    for (const other of around) {
      const grid = new Grid(3, 3, { hex });
      grid.setPassage(middle, other, 'wall');
      const colourAt = probe(grid);
      expect(around.filter((each) => colourAt(middle, each) === COLOURS.wall)).toEqual([other]);

      grid.setPassage(middle, other, 'forward');
      const [, x, y] = new RegExp(`fill="${INK}" d="M(\\S+) (\\S+)`).exec(renderSvg(grid));
      const [toX, toY] = centreOf(hex, other, 40);
      expect(Math.hypot(x - toX, y - toY)).toBeCloseTo(20 - 4.8, 1);
    }
  });

  test('numbers and markers stand at the centres', () => {
    const grid = new Grid(4, 3, { hex });
    const svg = renderSvg(grid, { field: flood(grid, at(0, 0)), goals: at(2, 1) });
    const xOf = (text) => Number(new RegExp(`<text x="([\\d.]+)"[^>]*>${text}<`).exec(svg)[1]);
    expect(xOf('G')).toBeCloseTo(centreOf(hex, at(2, 1), 40)[0], 1);
    expect(xOf('0')).toBeCloseTo(centreOf(hex, at(0, 0), 40)[0], 1);
  });
});

describe('seams', () => {
  test('a step leaves by one edge and enters by the other', () => {
    const grid = new Grid(5, 1, { wrap: 'x' });
    expect(legsIn(renderSvg(grid, { route: [at(0, 0), at(4, 0)] }))).toEqual([
      [
        [20, 20],
        [0, 20],
      ],
      [
        [200, 20],
        [180, 20],
      ],
    ]);
  });

  test('waypoints at opposite edges are a line across, where the seam is shut', () => {
    const fenced = new Grid(5, 1, { wrap: 'x' });
    fenced.setPassage(at(4, 0), at(0, 0), 'wall');
    const route = findPath(fenced, at(0, 0), at(4, 0)).waypoints;
    expect(legsIn(renderSvg(fenced, { route })).map(lengthOf)).toEqual([160]);
    const colourAt = probe(fenced);
    expect([colourAt(at(0, 0), at(-1, 0), 0.47), colourAt(at(4, 0), at(5, 0), 0.47)]).toEqual([
      COLOURS.wall,
      COLOURS.wall,
    ]);

    const walled = Grid.fromWalls(
      [
        [0, 0, 0, 0, 1],
        [1, 0, 0, 0, 0],
      ],
      { wrap: 'x' },
    );
    const taut = smooth(findPath(walled, at(0, 0), at(4, 1)));
    expect(legsIn(renderSvg(walled, { route: taut }))).toEqual([
      [
        [20, 20],
        [180, 60],
      ],
    ]);
  });

  test("a view's path crosses the seam on its parent too", () => {
    const grid = new Grid(7, 4, { wrap: 'x' });
    const { path: route } = findPath(grid.view({ moves: 8 }), at(1, 0), at(5, 3));
    expect(legsIn(renderSvg(grid, { route }))).toHaveLength(2);
  });

  test('a route on a picture runs to the edges of its cells', () => {
    const edges = [30, 40, 260, 270];
    const pixels = new Uint8Array(3 * 300 * 300);
    const picture = { width: 300, height: 300, pixels, columnEdges: edges, rowEdges: edges };
    const svg = renderSvg(new Grid(3, 3, { wrap: 'x' }), { picture, route: [at(0, 0), at(2, 0)] });
    expect(legsIn(svg)).toEqual([
      [
        [35, 35],
        [30, 35],
      ],
      [
        [270, 35],
        [265, 35],
      ],
    ]);
  });
});

describe('floors', () => {
  const grid = Grid.fromFloors(
    [
      [
        [1, 1],
        [WALL, WALL],
      ],
      [
        [WALL, 1],
        [WALL, 1],
      ],
    ],
    { vertical: true },
  );
  const { path: route } = findPath(grid, at(0, 0), { x: 1, y: 1, z: 1 });
  const captionsIn = (svg) => svg.match(/floor \d+/g);

  test('stand side by side, with a solid triangle where the route leaves and a hollow one where it arrives', () => {
    const svg = renderSvg(grid, { route });
    expect(captionsIn(svg)).toEqual(['floor 0', 'floor 1']);
    expect(legsIn(svg)).toEqual([
      [
        [60, 60],
        [100, 60],
      ],
      [
        [220, 60],
        [220, 100],
      ],
    ]);
    const { colourAt } = draw(grid, { route });
    expect([colourAt(112, 50), colourAt(208, 74)]).toEqual([INK, WHITE]);
    expect([colourAt(100, 100), colourAt(180, 60)]).toEqual([COLOURS.wall, COLOURS.wall]);
  });

  test('one may be chosen', () => {
    const svg = renderSvg(grid, { route, field: flood(grid, route[0]), floor: 1 });
    expect(captionsIn(svg)).toEqual(['floor 1']);
    expect(legsIn(svg)).toEqual([
      [
        [100, 60],
        [100, 100],
      ],
    ]);
    const inCells = Array.from(svg.matchAll(/<text x="100"[^>]*>(\w+)</g), ([, text]) => text);
    expect(inCells).toEqual(['2', '3', 'G']);
    expect(svg).not.toContain('>S<');
  });

  test('what needs one plane of squares is refused', () => {
    const line = [at(0, 0), at(1, 1)];
    expect(() => renderPng(grid, { line })).toThrow(/line lies on one plane.*has floors/);
    expect(() => renderPng(new Grid(2, 2, { hex: 'odd-q' }), { line })).toThrow(/has hexagons/);
    expect(() => renderPng(grid, { field: flood(new Grid(2, 2), at(0, 0)) })).toThrow(/floors/);
  });
});

test.each(Object.keys(WORLD_KINDS))(
  '%s: the line is as long as the steps on the floors',
  (kind) => {
    forAll(otherWorlds(kind, 7), 60, (world) => {
      const grid = gridOf(world);
      editBoth(world, grid);
      const from = world.point();
      const { path, waypoints } = findPath(grid, from, world.point());
      const steps = path.slice(1).map((to, index) => {
        const { x, y, z } = path[index];
        if (to.jump || to.z !== z) return 0;
        return grid.hex || to.x === x || to.y === y ? 1 : Math.SQRT2;
      });
      const cellSize = world.pick([5, 12, 24]);
      const field = world.pick([undefined, flood(grid, from)]);
      let svg;
      for (const route of [path, waypoints]) {
        svg = renderSvg(grid, { route, cellSize, field });
        const drawn = legsIn(svg).reduce((sum, leg) => sum + lengthOf(leg), 0);
        expect(drawn / cellSize).toBeCloseTo(
          steps.reduce((sum, step) => sum + step, 0),
          1,
        );
        expect(svg).not.toMatch(/NaN|Infinity|undefined/);
      }
      const { width, height } = draw(grid, { route: path, cellSize, field });
      expect(parseXml(svg).root.attributes.viewBox).toBe(`0 0 ${width} ${height}`);
    });
  },
);

describe('text', () => {
  const overlay = { cells: [at(1, 1)], starts: [at(0, 0)], goals: [] };
  const textOf = (grid, page = { columns: 80 }, extra = {}) =>
    drawMap(grid, { ...overlay, ...extra }, (character) => character, page);

  test.each([
    ['odd-r', ['S . #', ' . * .']],
    ['even-r', [' S . #', '. * .']],
    ['odd-q', ['S     #', '   .', '.     .', '   *']],
    ['even-q', ['   .', 'S     #', '   *', '.     .']],
  ])('%s', (hex, lines) => {
    expect(
      textOf(
        Grid.fromWalls(
          [
            [0, 0, 1],
            [0, 0, 0],
          ],
          { hex },
        ),
      ),
    ).toEqual(lines);
  });

  test('wide numbers are shifted by half a cell', () => {
    const grid = new Grid(2, 2, { hex: 'odd-r' });
    const table = drawNumbers(grid, ({ x, y }) => 10 * y + x, { columns: 80 });
    expect([...table]).toEqual([' 0   1', '  10  11']);
  });

  test('floors fill the width, and then go on below', () => {
    const grid = Grid.fromFloors(
      Array(3).fill([
        [1, 1],
        [1, 1],
      ]),
    );
    const route = [0, 1, 2].map((z) => ({ x: 1, y: 0, z })).concat({ x: 1, y: 1, z: 2 }, at(1, 1));
    expect(textOf(grid, { columns: 17 }, { route })).toEqual([
      ...['floor 0   floor 1', 'S^        .^', '.*        ..'],
      ...['', 'floor 2', '..', '.v'],
    ]);
    expect(textOf(grid, { columns: 17, floor: 1 })).toEqual(['floor 1', '..', '..']);
  });
});
