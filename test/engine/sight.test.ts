import { describe, expect, test } from 'vitest';
import { Grid, WALL, findPath, hasLineOfSight, smooth } from '../../src/queries/index.js';
import { isClear, lengthOf } from '../support/lines.js';
import { isOpen, stepCost } from '../support/oracle.js';
import { barBoth } from '../support/travel.js';
import { MOVEMENTS, PALETTES, drawn, forAll, gridOf, worlds } from '../support/worlds.js';

describe.each(MOVEMENTS)('$moves moves, corners $cutCorners', (movement) => {
  test('a line of sight is clear exactly when the oracle says so', () => {
    forAll(worlds(movement, PALETTES.small, 9), 60, (world) => {
      const grid = gridOf(world);
      barBoth(world, grid, 5 * world.below(2));
      for (let line = 0; line < 10; line++) {
        const [from, to] = [world.point(), world.point()];
        expect(hasLineOfSight(grid, from, to)).toBe(isClear(world, from, to));
      }
    });
  });

  test('a smoothed route is clear of walls and avoided cells, and no longer', () => {
    forAll(worlds(movement, PALETTES.small, 16), 150, (world) => {
      const grid = gridOf(world);
      barBoth(world, grid, 9 * world.below(2));
      const [from, to, other] = [world.point(), world.point(), world.point()];
      const route = findPath(grid, from, to, { avoid: other });
      if (other.x !== from.x || other.y !== from.y) world.rows[other.y][other.x] = WALL;
      const points = smooth(route);
      expect([points[0], points.at(-1)]).toEqual([route.path[0], route.path.at(-1)]);
      expect(lengthOf(points)).toBeLessThanOrEqual(lengthOf(route.path) + 1e-9);
      points.slice(1).forEach((point, index) => {
        expect(
          isClear(world, points[index], point) || stepCost(world, points[index], point) < Infinity,
        ).toBe(true);
      });
    });
  });
});

const START = { x: 0, y: 0 };

test('open ground smooths to one line, and an edit then stops smoothing', () => {
  const grid = new Grid(300, 200);
  const route = findPath(grid, START, { x: 299, y: 171 });
  expect(smooth(route)).toEqual([START, { x: 299, y: 171 }]);
  grid.setCost({ x: 5, y: 5 }, WALL);
  expect(() => smooth(route)).toThrow(/edited/);
});

test('smoothing keeps out of the mud that the route went round', () => {
  const world = drawn(['.999.', '.999.', '.....']);
  const points = smooth(findPath(gridOf(world), START, { x: 4, y: 0 }));
  expect(points).toEqual([START, { x: 0, y: 2 }, { x: 4, y: 2 }, { x: 4, y: 0 }]);
});

test('a big unit is smoothed with room for all of it', () => {
  const grid = gridOf(drawn(['......', '...#..', '......', '......']));
  const smoothedFor = (size) => smooth(findPath(grid, START, { x: 4, y: 0 }, { unitSize: size }));
  expect(smoothedFor(1)).toHaveLength(2);
  expect(smoothedFor(2).map(({ y }) => y)).toContain(2);
});

test('nobody sees between two walls that touch, and a wall itself can be looked at', () => {
  const grid = gridOf(drawn(['.#', '#.'], { moves: 8, cutCorners: 'always' }));
  expect(hasLineOfSight(grid, START, { x: 1, y: 1 })).toBe(false);
  expect(hasLineOfSight(grid, START, { x: 1, y: 0 }, { allowBlockedGoal: true })).toBe(true);
});

test.each(['never', 'one'])('smoothing treats what cost forbids as walls: %s', (cutCorners) => {
  forAll(worlds({ moves: 4, cutCorners }, PALETTES.small, 9), 200, (world) => {
    const [from, to] = [world.point(), world.point()];
    if (!isOpen(world, from)) return;
    const open = new Grid(world.rows[0].length, world.rows.length, { cutCorners });
    const options = { algorithm: 'dijkstra' };
    const cost = ({ x, y }) => world.rows[y][x];
    expect(smooth(findPath(open, from, to, { ...options, cost }))).toEqual(
      smooth(findPath(gridOf(world), from, to, options)),
    );
  });
});

test('with 4 moves, smoothing asks a cost function about no diagonal', () => {
  const cost = (to, own, from) => (to.x === from.x || to.y === from.y ? own : NaN);
  expect(smooth(findPath(new Grid(2, 2), START, { x: 1, y: 1 }, { cost }))).toHaveLength(2);
});
