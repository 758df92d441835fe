// Portals that belong to the grid.
import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { writeCsv, writeMicromouse, writeMovingAi, writeText } from '../../src/formats/index.js';
import { NavMesh } from '../../src/navmesh/index.js';
import {
  Grid,
  WALL,
  findPath,
  flood,
  fromSnapshot,
  loadPrepared,
  prepare,
  shortestPaths,
  startSearch,
  toSnapshot,
  wouldBlock,
} from '../../src/queries/index.js';
import { assertAnswer } from '../support/answers.js';
import { assertClose } from '../support/checks.js';
import { addPortal, editAnyhow, furnish, randomPortal } from '../support/edits.js';
import { SETTINGS } from '../support/landscapes.js';
import { cellsOf, samePoint } from '../support/oracle.js';
import { travelIn } from '../support/travel.js';
import { MOVEMENTS, PALETTES, forAll, gridOf, pick, worlds } from '../support/worlds.js';

describe.each(SETTINGS)('$name', ({ arbitrary, weight }) => {
  test('copies, indexes and stepped searches honour portals', () => {
    forAll(arbitrary, weight, (world) => {
      const grid = furnish(world, gridOf(world));
      for (let count = 0; count < 3; count++) addPortal(world, grid, randomPortal(world));
      editAnyhow(world, grid);
      const copies = [grid.clone(), fromSnapshot(structuredClone(toSnapshot(grid)))];
      for (const copy of copies) assert.deepEqual(copy.portals(), world.portals);
      const fresh = prepare(grid);
      const loaded = loadPrepared(copies[1], fresh.toBytes());
      const stepped = (from, to) => {
        const search = startSearch(grid, from, to, {
          algorithm: pick(world, ['astar', 'dijkstra']),
        });
        search.step(Infinity);
        return search.route();
      };
      const from = [pick(world, [world.point(), pick(world, world.portals).from])];
      const distance = travelIn(world, {}, from, []).distances();
      for (let query = 0; query < 30; query++) {
        const to = world.point();
        for (const index of [fresh, loaded])
          assertClose(index.findPath(from, to).cost, distance[to.y][to.x]);
      }
      const to = [world.point()];
      for (const route of [
        ...copies.map((copy) => findPath(copy, from, to)),
        loaded.findPath(from, to),
        stepped(from, to),
      ])
        assertAnswer(world, route, from, to);
    });
  });
});

/** Every cheapest route as text, by trying every walk that is not yet too dear. */
function cheapestWalks(world, from, to) {
  const travel = travelIn(world, {}, [from], [to]);
  const distance = travel.distances();
  const least = distance[to.y][to.x];
  const walks = new Set();
  const walk = (path, cost) => {
    const here = path.at(-1);
    if (cost > Math.min(least, distance[here.y][here.x]) + 1e-9) return;
    if (samePoint(here, to)) walks.add(JSON.stringify(path));
    for (const { to: next, cost: step, isJump } of travel.waysFrom(here))
      walk([...path, isJump ? { ...next, jump: true } : next], cost + step);
  };
  if (least < Infinity) walk([from], 0);
  return { least, walks: [...walks].sort() };
}

test.each(MOVEMENTS)(
  'shortestPaths counts routes through portals: $moves, $cutCorners',
  (movement) => {
    for (const costs of ['unit', 'small', 'fractional']) {
      forAll(worlds(movement, PALETTES[costs], 6), 40, (world) => {
        const grid = gridOf(world);
        // Portals that cost what steps do make ties.
        for (let count = 0; count < 4; count++)
          addPortal(world, grid, {
            ...randomPortal(world),
            cost: pick(world, [1, 2, world.cost(0)]),
          });
        const [from, to] = [world.point(), world.point()];
        const { least, walks } = cheapestWalks(world, from, to);
        const found = shortestPaths(grid, from, to);
        assertClose(found.cost, least);
        expect(found.count).toBe(BigInt(walks.length));
        expect([...found].map((path) => JSON.stringify(path)).sort()).toEqual(walks);
        const passed = walks.flatMap((text) => JSON.parse(text));
        expect(found.cells()).toEqual(
          cellsOf(world).filter((cell) => passed.some((on) => samePoint(on, cell))),
        );
      });
    }
  },
);

const [A, B, C, D] = [0, 1, 2, 3].map((x) => ({ x, y: 0 }));

function linked(...portals) {
  const grid = new Grid(4, 1);
  for (const portal of portals) grid.addPortal(portal);
  return grid;
}

test('portals are listed in the order added, with their defaults, as copies', () => {
  const given = { from: { ...D }, to: A };
  const grid = linked(given, { from: A, to: C, cost: 2.5, twoWay: true });
  given.from.x = 1;
  expect(grid.portals()).toEqual([
    { from: D, to: A, cost: 1, twoWay: false },
    { from: A, to: C, cost: 2.5, twoWay: true },
  ]);
  expect(findPath(grid, D, A).path).toEqual([D, { ...A, jump: true }]);
});

test('of parallel portals the cheapest wins, equal ones count once, and all are removed', () => {
  const grid = linked(...[2, 0.5, 0.5].map((cost) => ({ from: A, to: D, cost })));
  expect([findPath(grid, A, D).cost, shortestPaths(grid, A, D).count]).toEqual([0.5, 1n]);
  expect([grid.removePortal(D, A), grid.removePortal(A, D), grid.removePortal(A, D)]).toEqual([
    false,
    true,
    false,
  ]);
  expect([grid.portals(), findPath(grid, A, D).cost]).toEqual([[], 3]);
});

test('a two-way portal is removed whole, named either way round', () => {
  const grid = linked({ from: A, to: D, twoWay: true });
  expect(grid.removePortal(D, A)).toBe(true);
  expect([findPath(grid, A, D).cost, findPath(grid, D, A).cost]).toEqual([3, 3]);
});

test('adding and removing a portal are edits', () => {
  const grid = linked();
  for (const edit of [() => grid.addPortal({ from: A, to: D }), () => grid.removePortal(A, D)]) {
    const field = flood(grid, A);
    edit();
    expect(() => field.routeTo(D)).toThrow(/edited/);
  }
});

test('exits come last among the neighbours', () => {
  expect(linked({ from: B, to: D }).neighbours(B)).toEqual([C, A, { ...D, jump: true }]);
});

test('a portal leads past a tower, unless the tower stands on it', () => {
  const grid = linked({ from: A, to: C });
  expect([B, C].map((tower) => wouldBlock(grid, tower, A, D))).toEqual([false, true]);
});

test('a portal under a wall works again once the wall has gone', () => {
  const grid = linked({ from: A, to: C, cost: 0.5 });
  grid.setCost(C, WALL);
  expect(findPath(grid, A, D).status).toBe('unreachable');
  grid.setCost(C, 9);
  expect(findPath(grid, A, D).cost).toBe(1.5);
});

test('only a snapshot with portals has version 2', () => {
  const grid = linked({ from: A, to: D });
  expect(toSnapshot(grid)).toMatchObject({ version: 2, portals: grid.portals() });
  grid.removePortal(A, D);
  expect(toSnapshot(grid)).toStrictEqual({
    version: 1,
    width: 4,
    height: 1,
    moves: 4,
    cutCorners: 'never',
    costs: Uint8Array.of(1, 1, 1, 1),
    barriers: [],
  });
});

test('an index is refused for a grid with other portals', () => {
  const grids = [
    linked(),
    ...[{}, { cost: 2 }, { twoWay: true }, { to: C }].map((change) =>
      linked({ from: A, to: D, ...change }),
    ),
  ];
  for (const grid of grids) {
    const bytes = prepare(grid).toBytes();
    for (const other of grids.filter((other) => other !== grid))
      expect(() => loadPrepared(other, bytes)).toThrow(
        expect.objectContaining({ code: 'BAD_INDEX' }),
      );
  }
});

test.each([
  ['jps', (grid) => findPath(grid, A, D, { algorithm: 'jps' })],
  ['a stepped jps', (grid) => startSearch(grid, A, D, { algorithm: 'jps' })],
  ['a mesh', (grid) => NavMesh.fromGrid(grid)],
  ['writeCsv', writeCsv],
  ['writeMicromouse', writeMicromouse],
  ['writeMovingAi', writeMovingAi],
  ['writeText', writeText],
])('%s says that it cannot honour portals', (_, use) => {
  const grid = linked({ from: A, to: D });
  expect(() => use(grid)).toThrow(/portal/);
  grid.removePortal(A, D);
  expect(() => use(grid)).not.toThrow();
});
