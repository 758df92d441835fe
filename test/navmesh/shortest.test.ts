import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NavMesh } from '../../src/navmesh/index.js';
import { Grid, WALL } from '../../src/queries/index.js';
import {
  Visibility,
  blocksOfRows,
  box,
  edgesOf,
  gap,
  signedArea,
  surround,
} from '../support/visibility.js';
import { forAll, wholesFrom } from '../support/worlds.js';
import { assertShortest, assertTiling } from './helpers.js';

const seeds = fc.integer();
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

function randomRows(below, side = 10) {
  const [width, height, density] = [1 + below(side), 1 + below(side), below(45)];
  return times(height, () => times(width, () => (below(100) < density ? WALL : 1)));
}

/** Pairs of points, most of them on corners and edges. */
function assertQueries(mesh, blocks, below, [width, height], count = 6) {
  const oracle = new Visibility(blocks);
  const point = () => {
    const parts = [1, 2, 8][below(3)];
    return { x: below(width * parts + 1) / parts, y: below(height * parts + 1) / parts };
  };
  for (const [from, to] of times(count, () => [point(), point()])) {
    if (gap(from, to) > 0) assertShortest(mesh.findPath(from, to), oracle, from, to);
  }
}

/** Some triangles of a lattice with steps of 4, which meet at corners and along edges. */
function randomTriangles(below, isShaken) {
  const [columns, rows, density] = [1 + below(6), 1 + below(6), below(45)];
  const shake = (at, last) => 4 * at + (isShaken && at % last > 0 ? (below(7) - 3) / 4 : 0);
  const nodes = times(rows + 1, (y) =>
    times(columns + 1, (x) => ({ x: shake(x, columns), y: shake(y, rows) })),
  );
  const holes = times(columns * rows, (cell) => {
    const corners = box(
      cell % columns,
      (cell / columns) | 0,
      (cell % columns) + 1,
      ((cell / columns) | 0) + 1,
    );
    const [a, b, c, d] = corners.map(({ x, y }) => nodes[y][x]);
    return below(2)
      ? [
          [a, b, c],
          [a, d, c],
        ]
      : [
          [a, b, d],
          [b, c, d],
        ];
  })
    .flat()
    .filter(() => below(100) < density);
  const [top, bottom] = [nodes[0], nodes[rows]];
  const sides = nodes.slice(1, -1);
  const outline = [
    ...top,
    ...sides.map((row) => row[columns]),
    ...bottom.toReversed(),
    ...sides.map((row) => row[0]).reverse(),
  ];
  return { outline, holes, size: [4 * columns, 4 * rows] };
}

const areaOf = (...rings) => rings.reduce((sum, ring) => sum + Math.abs(signedArea(ring)), 0);

test('on random grids, routes are as short as the visibility graph’s and cross no wall', () => {
  forAll(seeds, 200, (seed) => {
    const below = wholesFrom(seed);
    const rows = randomRows(below);
    const mesh = NavMesh.fromGrid(Grid.fromCosts(rows));
    assertTiling(mesh, rows.flat().filter(Number.isFinite).length);
    assertQueries(mesh, blocksOfRows(rows), below, [rows[0].length, rows.length]);
  });
});

test('a margin is the same as walls grown by that many cells', () => {
  forAll(seeds, 100, (seed) => {
    const below = wholesFrom(seed);
    const [width, height, margin] = [1 + below(16), 1 + below(16), 1 + below(2)];
    const rows = times(height, () => times(width, () => (below(30) === 0 ? WALL : 1)));
    const grown = blocksOfRows(rows).map(([{ x, y }, , far]) =>
      box(x - margin, y - margin, far.x + margin, far.y + margin),
    );
    const mesh = NavMesh.fromGrid(Grid.fromCosts(rows), { margin });
    assertQueries(mesh, grown, below, [width, height]);
  });
});

test('among triangles that touch each other and the outline', () => {
  forAll(seeds, 200, (seed) => {
    const below = wholesFrom(seed);
    const { outline, holes, size } = randomTriangles(below, below(2) === 0);
    const mesh = NavMesh.fromPolygons(below(2) ? outline : box(0, 0, ...size), holes);
    assertTiling(mesh, areaOf(outline) - areaOf(...holes));
    assertQueries(mesh, [...holes, ...surround(...size)], below, size);
  });
});

test('inside a jagged outline, round a jagged hole', () => {
  const RAYS = [
    [2, 0],
    [2, 1],
    [2, 2],
    [1, 2],
  ].map(([x, y]) => ({ x, y }));
  for (let at = 0; at < 12; at++) RAYS.push({ x: -RAYS[at].y, y: RAYS[at].x });
  const star = (reach) =>
    RAYS.map(({ x, y }) => {
      const radius = reach();
      return { x: 14 + x * radius, y: 14 + y * radius };
    });
  const between = (inner, outer) =>
    edgesOf(inner).map(([a, b], at) => [a, b, ...edgesOf(outer)[at].reverse()]);
  forAll(seeds, 60, (seed) => {
    const below = wholesFrom(seed);
    const [outline, hole] = [star(() => 4 + below(4)), star(() => 1 + below(4))];
    const fan = edgesOf(hole).map((edge) => [...edge, { x: 14, y: 14 }]);
    const mesh = NavMesh.fromPolygons(outline, [hole]);
    assertTiling(mesh, areaOf(outline) - areaOf(hole));
    assertQueries(
      mesh,
      [
        ...fan,
        ...between(
          outline,
          star(() => 20),
        ),
      ],
      below,
      [28, 28],
      12,
    );
  });
});

test('turning and scaling a map, which leaves its corners almost in line, changes no length', () => {
  forAll(seeds, 300, (seed) => {
    const below = wholesFrom(seed);
    const { outline, holes, size } = randomTriangles(below, false);
    const [angle, scale, shift] = [below(6283) / 1000, 10 ** (below(9) - 4), below(100)];
    const move = ({ x, y }) => ({
      x: scale * (shift + x * Math.cos(angle) - y * Math.sin(angle)),
      y: scale * (shift + x * Math.sin(angle) + y * Math.cos(angle)),
    });
    const plain = NavMesh.fromPolygons(outline, holes);
    const turned = NavMesh.fromPolygons(
      (below(2) ? outline : box(0, 0, ...size)).map(move),
      holes.map((hole) => hole.map(move)),
    );
    for (let query = 0; query < 30; query++) {
      const [from, to] = times(2, () => ({ x: below(size[0] + 1), y: below(size[1] + 1) }));
      const { cost } = turned.findPath(move(from), move(to));
      expect(cost / scale).toBeCloseTo(plain.findPath(from, to).cost, 8);
    }
  });
});

test('the nearest point is on the mesh, and no edge comes nearer', () => {
  forAll(seeds, 300, (seed) => {
    const below = wholesFrom(seed);
    const { outline, holes } = randomTriangles(below, true);
    const mesh = NavMesh.fromPolygons(outline, holes);
    const point = { x: below(4000) / 100 - 8, y: below(4000) / 100 - 8 };
    const near = mesh.nearestPoint(point);
    const edges = mesh.polygons.map(({ points }) => edgesOf(points));
    if (edges.length === 0) return void expect(near).toBeNull();
    expect(mesh.findPath(near, near)).toMatchObject({ cost: 0, waypoints: [near] });
    const holds = (sides) => sides.every((edge) => signedArea([...edge, point]) <= 0);
    const gapTo = ([a, b]) => {
      const [side, toA, toB] = [gap(a, b), gap(point, a), gap(point, b)];
      const isBeside = Math.abs(toA ** 2 - toB ** 2) < side ** 2;
      return isBeside ? (2 * areaOf([a, b, point])) / side : Math.min(toA, toB);
    };
    const least = edges.some(holds) ? 0 : Math.min(...edges.flat().map(gapTo));
    expect(gap(point, near)).toBeCloseTo(least, 9);
    expect(mesh.polygonAt(point) !== null).toBe(least < 1e-12);
  });
});

test('slices of any size give the route of findPath, whatever runs in between', () => {
  forAll(seeds, 200, (seed) => {
    const below = wholesFrom(seed);
    const rows = randomRows(below, 24);
    const mesh = NavMesh.fromGrid(Grid.fromCosts(rows));
    const [from, to] = times(2, () => ({ x: below(rows[0].length), y: below(rows.length) }));
    const whole = mesh.findPath(from, to);
    const search = mesh.startSearch(from, to);
    while (search.step(below(4)) === 'running') {
      mesh.findPath(to, from);
      const least = Math.min(...search.waiting().map(({ total }) => total));
      expect(least).toBeLessThan(whole.cost + 1e-9);
    }
    expect([search.status, search.route(), search.waiting()]).toEqual([whole.status, whole, []]);
  });
});

test('with several starts and goals, the route is the shortest of any pair', () => {
  forAll(seeds, 200, (seed) => {
    const below = wholesFrom(seed);
    const rows = randomRows(below, 16);
    const mesh = NavMesh.fromGrid(Grid.fromCosts(rows));
    const point = () => ({ x: below(2 * rows[0].length) / 2, y: below(2 * rows.length) / 2 });
    const [starts, goals] = times(2, () => times(below(5), point));
    const { cost, waypoints } = mesh.findPath(starts, goals);
    const costs = starts.flatMap((from) => goals.map((to) => mesh.findPath(from, to).cost));
    expect(cost).toBeCloseTo(Math.min(...costs), 9);
    if (cost === Infinity) return;
    expect(starts).toContainEqual(waypoints[0]);
    expect(goals).toContainEqual(waypoints.at(-1));
  });
});

/** Lone walls, and a fence before the goal that draws the search all over them. */
function orchard(side, isTree, fence = side - 20) {
  const isWall = (x, y) => (x === fence ? y > 2 : y < side - 1 && isTree(x, y));
  return times(side, (y) => times(side, (x) => (isWall(x, y) ? WALL : 1)));
}

const PLANTINGS = {
  'in rows': (spacing) => (x, y) => x % spacing === spacing >> 1 && y % spacing === spacing >> 1,
  'at random': (spacing, below) => () => below(spacing ** 2) === 0,
};

test.each(Object.keys(PLANTINGS))('among trees %s, routes are shortest', (planting) => {
  forAll(seeds, 8, (seed) => {
    const below = wholesFrom(seed);
    const side = 24 + below(12);
    const rows = orchard(side, PLANTINGS[planting](5 + below(3), below), 4 + below(side - 6));
    const mesh = NavMesh.fromGrid(Grid.fromCosts(rows));
    const [from, to] = [0.5, side - 0.5].map((x) => ({ x, y: side - 0.5 }));
    assertShortest(mesh.findPath(from, to), new Visibility(blocksOfRows(rows)), from, to);
    assertQueries(mesh, blocksOfRows(rows), below, [side, side], 3);
  });
});

test.each(Object.keys(PLANTINGS))('among trees %s, no corner looks far', (planting) => {
  const rows = orchard(1024, PLANTINGS[planting](16, wholesFrom(1)));
  const mesh = NavMesh.fromGrid(Grid.fromCosts(rows));
  const [from, to] = [0.5, 1023.5].map((x) => ({ x, y: 1023.5 }));
  const { cost, settled } = mesh.findPath(from, to);
  // With every view followed to its end, each of the 4,096 trees costs about 3,000 nodes.
  expect(settled / 4096).toBeLessThan(150);
  // From behind the fence, the estimate is good and few views are dropped.
  expect(cost).toBeCloseTo(mesh.findPath(to, from).cost, 9);
});
