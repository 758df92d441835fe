// What a grid keeps between queries, and the edges of its compact encodings.
import { describe, expect, test } from 'vitest';
import { STAMP_RANGE } from '../../src/collections/stamps.js';
import { boardOf } from '../../src/grid/grid.js';
import { Workspace } from '../../src/kernels/workspace.js';
import { Grid, WALL, findPath } from '../../src/queries/index.js';
import { assertClose, assertRoute } from '../support/checks.js';
import { leastCost } from '../support/oracle.js';
import { MOVEMENTS, PALETTES, drawn, forAll, gridOf, worlds } from '../support/worlds.js';

const ORIGIN = { x: 0, y: 0 };

describe.each(['..#..', '.2#..'])('regions of %s', (row) => {
  const far = { x: 4, y: 0 };

  test('answer a repeated unreachable query without a search, either way round', () => {
    const grid = gridOf(drawn([row]));
    expect(findPath(grid, ORIGIN, far).settled).toBeGreaterThan(0);
    expect(findPath(grid, ORIGIN, far)).toMatchObject({ status: 'unreachable', settled: 0 });
    expect(findPath(grid, far, { x: 1, y: 0 })).toMatchObject({
      status: 'unreachable',
      settled: 0,
    });
    expect(findPath(grid, ORIGIN, far, { algorithm: 'dijkstra' }).settled).toBe(2);
  });

  test('are forgotten when a wall opens', () => {
    const grid = gridOf(drawn([row]));
    findPath(grid, ORIGIN, far);
    findPath(grid, ORIGIN, far);
    grid.setCost({ x: 2, y: 0 }, 1);
    expect(findPath(grid, ORIGIN, far).path).toHaveLength(5);
  });
});

describe.each(MOVEMENTS.slice(0, 2))('$moves moves', (movement) => {
  test('more edits than the journal holds are all noticed', () => {
    const grid = new Grid(100, 100, movement);
    const goal = { x: 99, y: 0 };
    expect(findPath(grid, ORIGIN, goal).cost).toBe(99);
    for (let y = 0; y < 99; y++) grid.setCost({ x: 50, y }, WALL);
    for (let edit = 0; edit < 5000; edit++) grid.setCost({ x: 0, y: 99 }, edit % 2 ? 1 : WALL);
    expect(findPath(grid, ORIGIN, goal).toJSON()).toEqual(
      findPath(grid.clone(), ORIGIN, goal).toJSON(),
    );
  });

  test.each([
    [150_000, 3],
    [3, 150_000],
  ])('a jump across %d×%d cells is longer than a table entry', (width, height) => {
    const grid = new Grid(width, height, movement);
    const corner = { x: width - 1, y: height - 1 };
    const cost = movement.moves === 4 ? 150_001 : 149_997 + 2 * Math.SQRT2;
    assertClose(findPath(grid, ORIGIN, corner).cost, cost);
    assertClose(findPath(grid, corner, ORIGIN).cost, cost);
  });

  test.each([1, 2])('a detour far longer than the ring of buckets, at cost %d', (cost) => {
    const length = 5000;
    const lines = ['.'.repeat(length), '#'.repeat(length - 1) + cost, '.'.repeat(length)];
    const route = findPath(gridOf(drawn(lines, movement)), ORIGIN, { x: 0, y: 2 });
    expect(route.cost).toBe(2 * length - 1 + cost);
  });

  test.each(['unit', 'small', 'fractional'])('the stamps wrap round safely: %s', (costs) => {
    forAll(worlds(movement, PALETTES[costs]), 20, (world) => {
      const grid = gridOf(world);
      const workspace = Workspace.borrow(boardOf(grid).layout);
      workspace.stamps.retire(STAMP_RANGE - 10);
      workspace.giveBack();
      for (let round = 0; round < 4; round++) {
        const [from, to] = [world.point(), world.point()];
        assertRoute(world, findPath(grid, from, to), [from], [to], leastCost(world, [from], [to]));
      }
    });
  });
});

test('a route that is first read after an edit is the route that was found', () => {
  const grid = new Grid(3, 1);
  const route = findPath(grid, ORIGIN, { x: 2, y: 0 });
  grid.setCost({ x: 1, y: 0 }, WALL);
  findPath(grid, ORIGIN, { x: 2, y: 0 });
  expect(route.path.map(({ x }) => x)).toEqual([0, 1, 2]);
  expect(route.waypoints.map(({ x }) => x)).toEqual([0, 2]);
});

test('a grid of the largest stated size answers a query', () => {
  const grid = new Grid(8192, 8192, { moves: 8 });
  expect(findPath(grid, ORIGIN, { x: 8191, y: 0 }).cost).toBe(8191);
});
