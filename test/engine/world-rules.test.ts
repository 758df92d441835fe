// What the contract of each world says in so many words. other-worlds.test.ts has the property tests.
import { describe, expect, test } from 'vitest';
import { NavMesh } from '../../src/navmesh/index.js';
import {
  Grid,
  WALL,
  cellsInRange,
  findPath,
  flood,
  flowField,
  fromSnapshot,
  hasLineOfSight,
  hexToPixel,
  loadPrepared,
  prepare,
  smooth,
  toAxial,
  toSnapshot,
} from '../../src/queries/index.js';
import { randomFrom } from '../support/worlds.js';

const at = (x, y, z?) => (z === undefined ? { x, y } : { x, y, z });
const hexagons = () => new Grid(4, 4, { hex: 'odd-r' });
const tower = (movement?) => Grid.fromFloors([[[1, 1]], [[1, 3]], [[1, 1]]], movement);

describe('diagonals that cost 1', () => {
  const movement = { moves: 8, diagonalCost: 1 };
  const lengthOf = (path) =>
    path.slice(1).reduce((sum, { x, y }, i) => sum + Math.hypot(x - path[i].x, y - path[i].y), 0);
  const ways = {
    auto: (grid, from, to) => findPath(grid, from, to),
    astar: (grid, from, to) => findPath(grid, from, to, { algorithm: 'astar' }),
    dijkstra: (grid, from, to) => findPath(grid, from, to, { algorithm: 'dijkstra' }),
    jps: (grid, from, to) => findPath(grid, from, to, { algorithm: 'jps' }),
    readable: (grid, from, to) =>
      findPath(grid, from, to, { algorithm: 'astar', estimateScale: 1 }),
    prepared: (grid, from, to) => prepare(grid).findPath(from, to),
    field: (grid, from, to) => flood(grid, from).routeTo(to),
  };

  test.each(Object.keys(ways))('do not zigzag across open ground: %s', (name) => {
    const grid = new Grid(21, 21, movement);
    for (const [x, y] of [
      [20, 10],
      [10, 0],
      [0, 7],
      [13, 20],
      [2, 2],
      [12, 11],
      [12, 10],
    ]) {
      const { path, cost } = ways[name](grid, at(10, 10), at(x, y));
      const [short, long] = [Math.abs(x - 10), Math.abs(y - 10)].sort((a, b) => a - b);
      expect(cost).toBe(long);
      expect(lengthOf(path)).toBeCloseTo(long + (Math.SQRT2 - 1) * short);
    }
  });

  test('among walls, take the shortest of the equal routes', () => {
    const random = randomFrom(5);
    const below = (limit) => Math.floor(random() * limit);
    for (let round = 0; round < 60; round++) {
      const grid = new Grid(30, 30, movement);
      for (let block = 0; block < 12; block++)
        grid.fill(
          { x: 1 + below(24), y: below(26), width: 1 + below(4), height: 1 + below(4) },
          WALL,
        );
      const [from, to] = [at(0, below(30)), at(29, below(30))];
      const best = findPath(grid.clone({ diagonalCost: 1.0001 }), from, to, {
        algorithm: 'dijkstra',
      });
      expect(lengthOf(findPath(grid, from, to).path)).toBeCloseTo(lengthOf(best.path));
    }
  });
});

describe('a seam', () => {
  const ring = () => new Grid(7, 3, { wrap: 'x' });

  test('is an ordinary step, with a waypoint at each end', () => {
    const route = findPath(ring(), at(2, 1), at(6, 1));
    expect([route.cost, route.waypoints]).toEqual([3, [at(2, 1), at(0, 1), at(6, 1)]]);
    expect(flowField(ring(), at(6, 1)).directionAt(at(0, 1))).toEqual(at(-1, 0));
  });

  test('is looked across, where that is the short way', () => {
    const grid = ring();
    grid.setCost(at(3, 1), WALL);
    expect(hasLineOfSight(grid, at(1, 1), at(5, 1))).toBe(true);
    grid.setCost(at(6, 1), WALL);
    expect(hasLineOfSight(grid, at(1, 1), at(5, 1))).toBe(false);
    expect(cellsInRange(grid, at(0, 0), 1, { inSight: true })).toEqual([
      at(0, 0),
      at(1, 0),
      at(6, 0),
      at(0, 1),
    ]);
  });
});

describe('floors', () => {
  test('are joined by portals, or straight up and down', () => {
    const stairs = tower();
    expect(findPath(stairs, at(0, 0), at(1, 0, 2)).status).toBe('unreachable');
    stairs.addPortal({ from: at(0, 0), to: at(0, 0, 2) });
    expect(findPath(stairs, at(0, 0), at(1, 0, 2)).path).toEqual([
      at(0, 0, 0),
      { ...at(0, 0, 2), jump: true },
      at(1, 0, 2),
    ]);
    const shaft = tower({ vertical: true });
    expect(findPath(shaft, at(1, 0), at(1, 0, 1)).cost).toBe(3);
    expect(flowField(shaft, at(0, 0, 2)).directionAt(at(0, 0))).toEqual(at(0, 0, 1));
    expect(hasLineOfSight(shaft, at(0, 0), at(0, 0, 1))).toBe(false);
  });

  test('give a flat grid no z, and it ignores one', () => {
    for (const grid of [new Grid(2, 1), Grid.fromFloors([[[1, 1]]], { vertical: true })])
      expect(findPath(grid, at(0, 0, 7.5), at(1, 0)).path).toStrictEqual([at(0, 0), at(1, 0)]);
  });
});

describe('saved forms', () => {
  const worlds = [
    {},
    { hex: 'odd-r' },
    { hex: 'even-r' },
    { wrap: 'x' },
    { wrap: 'both' },
    { moves: 8 },
    { moves: 8, diagonalCost: 1.5 },
  ].map((movement) => new Grid(4, 4, movement));

  test('a snapshot has version 3 only where it needs it', () => {
    expect([...worlds, tower()].map((grid) => toSnapshot(grid).version)).toEqual([
      1, 3, 3, 3, 3, 1, 3, 3,
    ]);
    expect(() => fromSnapshot({ ...toSnapshot(worlds[1]), movement: undefined })).toThrow(
      /no movement/,
    );
    expect(() => fromSnapshot({ ...toSnapshot(tower()), floors: 2 })).toThrow(/damaged/);
  });

  test('an index is refused by every other world', () => {
    const fenced = worlds[3].clone();
    fenced.setPassage(at(0, 0), at(3, 0), 'wall');
    const grids = [...worlds, fenced];
    for (const grid of grids) {
      const bytes = prepare(grid).toBytes();
      for (const other of grids.filter((each) => each !== grid))
        expect(() => loadPrepared(other, bytes)).toThrow(/other walls, costs or moves/);
    }
    expect(() => loadPrepared(tower(), prepare(tower({ vertical: true })).toBytes())).toThrow(
      /other/,
    );
  });

  test('a movement makes an equal grid, and a clone may change it', () => {
    for (const grid of worlds) expect(new Grid(4, 4, grid.movement)).toEqual(grid);
    expect(worlds[5].clone({ hex: 'odd-r' })).toEqual(worlds[1]);
    expect(worlds[0].clone({ wrap: 'x' })).toEqual(worlds[3]);
    expect(worlds[0]).not.toEqual(worlds[3]);
  });
});

test.each([
  [() => new Grid(4, 4, { hex: 'odd-r', moves: 4 }), 'UNSUPPORTED', /moves is for square cells/],
  [() => new Grid(4, 4, { hex: 'odd-r', cutCorners: 'one' }), 'UNSUPPORTED', /cutCorners/],
  [() => hexagons().view({ diagonalCost: 1 }), 'UNSUPPORTED', /diagonalCost/],
  [() => hexagons().view({ unitSize: 2 }), 'UNSUPPORTED', /unitSize is for square cells/],
  [() => findPath(hexagons(), at(0, 0), at(1, 1), { unitSize: 2 }), 'UNSUPPORTED', /unitSize/],
  [() => cellsInRange(hexagons(), at(0, 0), 1, { unitSize: 2 }), 'UNSUPPORTED', /unitSize/],
  [() => findPath(hexagons(), at(0, 0), at(1, 1), { algorithm: 'jps' }), 'UNSUPPORTED', /square/],
  [
    () => smooth(findPath(hexagons(), at(0, 0), at(1, 1)), { radius: 0.2 }),
    'UNSUPPORTED',
    /radius/,
  ],
  [() => NavMesh.fromGrid(hexagons()), 'UNSUPPORTED', /has hexagons/],
  [() => NavMesh.fromGrid(new Grid(3, 3, { wrap: 'y' })), 'UNSUPPORTED', /wraps/],
  [() => NavMesh.fromGrid(tower()), 'UNSUPPORTED', /has floors/],
  [() => new Grid(4, 4, { hex: 'odd' }), 'BAD_OPTION', /'odd-r', 'even-r'/],
  [() => new Grid(4, 4, { wrap: true }), 'BAD_OPTION', /'x', 'y', 'both'/],
  [() => new Grid(4, 4, { vertical: 1 }), 'BAD_OPTION', /vertical is 1/],
  [() => new Grid(4, 4, { moves: 8, diagonalCost: 2.1 }), 'BAD_OPTION', /from 1 to 2/],
  [() => new Grid(4, 4, { moves: 8, diagonalCost: '1' }), 'BAD_OPTION', /from 1 to 2/],
  [() => new Grid(2, 4, { wrap: 'x' }), 'BAD_SIZE', /width is 2; to wrap/],
  [() => new Grid(4, 5, { wrap: 'y', hex: 'odd-r' }), 'BAD_SIZE', /height is 5.*even/],
  [() => new Grid(5, 4, { wrap: 'x', hex: 'even-q' }), 'BAD_SIZE', /width is 5.*even/],
  [() => Grid.fromFloors([]), 'BAD_ARGUMENT', /each floor/],
  [() => Grid.fromFloors([[1, 1]]), 'BAD_ARGUMENT', /Row 0 is 1/],
  [() => Grid.fromFloors([[[1]], [[1, 1]]]), 'BAD_SIZE', /Floor 1 is 2×1 but floor 0 is 1×1/],
  [() => tower().costAt(at(0, 0, 3)), 'OUTSIDE_GRID', /\(0, 0, 3\).*z from 0 to 2/],
  [() => tower().costAt(at(0, 0, 0.5)), 'BAD_POINT', /whole numbers/],
  [() => tower().setPassage(at(0, 0), at(0, 0, 1), 'wall'), 'BAD_POINT', /share a side/],
  [() => toAxial(at(0.5, 0), 'odd-r'), 'BAD_POINT', /x is 0.5/],
  [() => hexToPixel(at(0, 0), 'odd-r', 0), 'BAD_SIZE', /above 0/],
])('what makes no sense is refused, with the reason: %#', (call, code, message) => {
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});
