// A query's own rules, in random combinations.
import { describe, expect, test } from 'vitest';
import {
  Grid,
  WALL,
  findPath,
  flood,
  flowField,
  shortestPaths,
  smooth,
  startSearch,
  wouldBlock,
  toSnapshot,
} from '../../src/queries/index.js';
import { expectedOf } from '../support/answers.js';
import { assertClose } from '../support/checks.js';
import { cellsOf, samePoint } from '../support/oracle.js';
import { barBoth, randomOptions, travelIn } from '../support/travel.js';
import { MOVEMENTS, PALETTES, forAll, gridOf, worlds } from '../support/worlds.js';

const TERRAIN = ['avoid', 'unitSize', 'cost', 'portals', 'allowBlockedStart'];
const KINDS = MOVEMENTS.flatMap((movement) =>
  ['unit', 'small', 'fractional'].map((costs) => ({ ...movement, movement, costs })),
);

function gridWithBarriers(world) {
  const grid = gridOf(world);
  barBoth(world, grid, world.below(3) === 0 ? 10 : 0);
  return grid;
}

describe.each(KINDS)('$moves moves, corners $cutCorners, costs $costs', ({ movement, costs }) => {
  const arbitrary = worlds(movement, PALETTES[costs], 8);

  test('routes are the cheapest, in slices of any size', () => {
    forAll(arbitrary, 60, (world) => {
      const grid = gridWithBarriers(world);
      const before = toSnapshot(grid);
      const [from, to] = world.below(4)
        ? [[world.point()], [world.point()]]
        : [world.points(), world.points()];
      const options = randomOptions(world, [
        ...TERRAIN,
        'allowBlockedGoal',
        'turnCost',
        'maxCost',
        'within',
        'nearest',
      ]);
      const travel = travelIn(world, options, from, to);
      const { status, cost, gap, gapOf } = expectedOf(world, travel, to, options);
      const needsOrder = 'turnCost' in options || 'maxCost' in options;

      for (const algorithm of ['auto', 'dijkstra', ...(needsOrder ? [] : ['bfs', 'dfs'])]) {
        const route = findPath(grid, from, to, { ...options, algorithm });
        expect(route.status).toBe(status);
        if (algorithm === 'auto' || algorithm === 'dijkstra') assertClose(route.cost, cost);
        if (status === 'unreachable') continue;
        assertClose(travel.costOf(route.path), route.cost);
        expect(from).toContainEqual(route.path[0]);
        expect(gapOf(route.path.at(-1))).toBeLessThanOrEqual(gap);
        for (const points of [route.waypoints, smooth(route)]) {
          expect(points.filter(({ jump }) => jump)).toEqual(route.path.filter(({ jump }) => jump));
        }
      }
      const [sliced, whole] = [1 + world.below(5), Infinity].map((budget) => {
        const search = startSearch(grid, from, to, options);
        while (search.step(budget) === 'running');
        expect(search.status).toBe(status);
        return search.route().toJSON();
      });
      expect(sliced).toEqual(whole);
      expect(toSnapshot(grid)).toEqual(before);
    });
  });

  test('a flood holds every least cost up to its limit, and lists those cells', () => {
    forAll(arbitrary, 25, (world) => {
      const grid = gridWithBarriers(world);
      const sources = world.points();
      const options = randomOptions(world, [...TERRAIN, 'turnCost', 'maxCost', 'maxCost']);
      const travel = travelIn(world, options, sources, []);
      const expected = travel.distances();
      const field = flood(grid, sources, options);
      const reached = cellsOf(world).filter(({ x, y }) => expected[y][x] < Infinity);
      expect([field.cells(), field.settled]).toEqual([reached, reached.length]);
      for (const cell of cellsOf(world))
        assertClose(field.distanceAt(cell), expected[cell.y][cell.x]);
      for (const cell of reached)
        assertClose(travel.costOf(field.routeTo(cell).path), expected[cell.y][cell.x]);
    });
  });

  test('wouldBlock says what building the walls would do', () => {
    forAll(arbitrary, 40, (world) => {
      const grid = gridWithBarriers(world);
      const [walls, from, to] = [world.points(), [world.point(), world.point()], world.points()];
      const options = randomOptions(world, [
        'avoid',
        'unitSize',
        'cost',
        'portals',
        'allowBlockedStart',
        'allowBlockedGoal',
      ]);
      const built = {
        ...world,
        rows: world.rows.map((row, y) =>
          row.map((cost, x) => (walls.some((wall) => samePoint(wall, { x, y })) ? WALL : cost)),
        ),
      };
      const isCutOff = (start) => {
        const distance = travelIn(built, options, [start], to).distances();
        return to.every(({ x, y }) => distance[y][x] === Infinity);
      };
      const paused = startSearch(grid, from, null);
      expect(wouldBlock(grid, walls, from, to, options)).toBe(from.some(isCutOff));
      expect(paused.step(Infinity)).toBe('done');
    });
  });
});

const [A, B] = [
  { x: 0, y: 0 },
  { x: 3, y: 0 },
];

test('a limit is included, even when the sum rounds up', () => {
  expect(flood(Grid.fromCosts([[1, 0.1, 0.2, 1]]), A, { maxCost: 0.3 }).cells()).toHaveLength(3);
});

test('a jump to the next cell along is still marked, in JSON too', () => {
  const route = findPath(Grid.fromCosts([[1, 1, 9, 1]]), A, B, {
    portals: [{ from: { x: 1, y: 0 }, to: { x: 2, y: 0 } }],
  });
  expect(route.waypoints).toEqual([A, { x: 1, y: 0 }, { x: 2, y: 0, jump: true }, B]);
  expect(route.toJSON().path[2].jump).toBe(true);
});

test('portals and ranges keep the estimate useful', () => {
  const grid = new Grid(200, 200);
  const portals = [{ from: { x: 103, y: 100 }, to: { x: 190, y: 190 } }];
  const route = findPath(grid, { x: 100, y: 100 }, { x: 199, y: 190 }, { portals, within: 2 });
  expect(route.cost).toBe(11);
  expect(route.settled).toBeLessThan(100);
});

test.each([
  [{ algorithm: 'jps', avoid: B }, /'jps' jumps over cells/],
  [{ algorithm: 'jps', nearest: true }, /'jps' jumps over cells/],
  [{ algorithm: 'bfs', turnCost: 1 }, /'bfs' does not order cells by cost.*turnCost/],
  [{ algorithm: 'dfs', maxCost: 1 }, /'dfs' does not order cells by cost.*maxCost/],
  [{ unitSize: 0 }, /unitSize is 0/],
  [{ unitSize: 65 }, /from 1 to 64/],
  [{ within: -1 }, /within is -1/],
  [{ maxCost: NaN }, /maxCost is NaN/],
  [{ turnCost: Infinity }, /turnCost is Infinity/],
  [{ nearest: 1 }, /nearest is 1/],
  [{ avoid: [{ x: 9, y: 0 }] }, /cell to avoid \(9, 0\) is outside/],
  [{ portals: [{ from: A, to: B, cost: 0 }] }, /portal's cost is 0/],
  [{ portals: [{ from: A }] }, /portal's end is undefined/],
  [{ cost: () => 0 }, /cost returned 0 for \(1, 0\)/],
  [{ cost: () => undefined }, /cost returned undefined/],
  [{ cost: () => 1, leastCost: 2 }, /at least leastCost, 2/],
  [{ leastCost: 1 }, /pass cost too/],
])('%j is refused, with the reason', (options, message) => {
  expect(() => findPath(new Grid(4, 1), A, B, options)).toThrow(message);
});

test('other entry points refuse what they cannot honour', () => {
  const grid = new Grid(4, 1);
  expect(() => flowField(grid, B, { turnCost: 1 })).toThrow(/depends on the heading/);
  expect(() => startSearch(grid, A, null, { nearest: true })).toThrow(/has none/);
  expect(() => shortestPaths(grid, A, B, { unitSize: 2 })).toThrow(/no option 'unitSize'/);
  expect(() => flood(grid, A, { within: 2 })).toThrow(/no option 'within'/);
});

test('units of two sizes share a grid without sharing what fits', () => {
  const grid = Grid.fromCosts([
    [1, 1, 1, 1],
    [1, 1, 1, 1],
    [1, 1, 1, WALL],
  ]);
  const searches = [2, 3].map((size) => startSearch(grid, A, { x: 1, y: 0 }, { unitSize: size }));
  expect(searches.map((search) => search.step(Infinity))).toEqual(['found', 'unreachable']);
});

test('a tower under a big unit is a wall, even if its start may be blocked', () => {
  const options = { unitSize: 2, allowBlockedStart: true };
  expect(wouldBlock(new Grid(3, 2), { x: 1, y: 1 }, A, { x: 1, y: 0 }, options)).toBe(true);
});

test('wouldBlock does not search once for each of many starts', () => {
  const grid = new Grid(30, 30);
  const creeps = Array.from({ length: 300 }, (_, index) => ({
    x: index % 10,
    y: (index / 10) | 0,
  }));
  let calls = 0;
  const options = { cost: (_, own) => (calls++, own) };
  const ask = (towers) => wouldBlock(grid, towers, creeps, { x: 29, y: 0 }, options);
  expect(ask({ x: 28, y: 0 })).toBe(false);
  expect(calls).toBeLessThan(20 * 30 * 30);
  expect(ask(creeps.at(-1))).toBe(true);
});

test('a click on a wall does not search the whole map', () => {
  const grid = new Grid(100, 100);
  grid.setCost(B, WALL);
  const { status, cost, settled } = findPath(grid, A, B, { nearest: true });
  expect([status, cost, settled]).toEqual(['partial', 2, 3]);
});

test('an inflated estimate is refused with maxCost, where it would miss a route', () => {
  const grid = Grid.fromCosts([
    [1, 4, 2],
    [1, 1, 1],
  ]);
  const options = { algorithm: 'astar', estimateScale: 9, maxCost: 5 };
  expect(() => findPath(grid, A, { x: 2, y: 0 }, options)).toThrow(/miss a route within maxCost/);
});
