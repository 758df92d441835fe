// Smoothing with a radius.
import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { Grid, findPath, smooth } from '../../src/queries/index.js';
import { furnish } from '../support/edits.js';
import { SETTINGS } from '../support/landscapes.js';
import { gapToBox, isClear } from '../support/lines.js';
import {
  boxAround,
  cellsIn,
  isOpen,
  plus,
  samePoint,
  stepCost,
  thinWalls,
} from '../support/oracle.js';
import { someOptions } from '../support/questions.js';
import { cellsUnder, viewOf } from '../support/views.js';
import { drawn, forAll, gridOf, pick } from '../support/worlds.js';

/** A line stays between the centres of its box's cells, so walls outside it are half a cell away. */
function clearanceOf(world, from, to) {
  const squares = cellsIn(world, boxAround(from, to))
    .filter((cell) => !isOpen(world, cell))
    .map((cell) => ({ ...cell, halfWidth: 0.5, halfHeight: 0.5 }));
  const edges = thinWalls(world).map(([a, b]) => ({
    x: (a.x + b.x) / 2,
    y: (a.y + b.y) / 2,
    halfWidth: Math.abs(a.y - b.y) / 2,
    halfHeight: Math.abs(a.x - b.x) / 2,
  }));
  return Math.min(0.5, ...[...squares, ...edges].map((box) => gapToBox(from, to, box)));
}

/** A legal diagonal step with no way round it, which has to stay. */
function isSqueeze(world, from, to) {
  return stepCost(world, from, to) < Infinity && !isClear(world, from, to);
}

describe.each(SETTINGS)('$name', ({ arbitrary, weight }) => {
  test('no line of a smoothed route comes nearer to a wall than the radius', () => {
    forAll(arbitrary, 8 * weight, (world) => {
      const grid = furnish(world, gridOf(world));
      const [from, to] = [world.point(), world.point()];
      const options = someOptions(world, ['avoid', 'unitSize', 'nearest'], [from], [to]);
      const route = findPath(grid, from, to, options);
      const radius = pick(world, [0.05, 0.2, 0.35, 0.49, 0.5]);
      const points = smooth(route, { radius });
      const landmarks = (path) => [path[0], ...path.filter(({ jump }) => jump), path.at(-1)];
      assert.deepEqual(landmarks(points), landmarks(route.path));

      const under = (unit) => cellsUnder(world, unit, options.unitSize);
      for (const { x, y } of options.avoid ?? [])
        if (!under(from).some((cell) => samePoint(cell, { x, y }))) world.rows[y][x] = Infinity;
      const seen = viewOf(world, options);
      points.slice(1).forEach((end, index) => {
        const start = points[index];
        if (end.jump || isSqueeze(seen, start, end)) return;
        assert.ok(isClear(seen, start, end));
        for (const cell of under(start)) {
          const gap = clearanceOf(
            world,
            cell,
            plus(cell, { x: end.x - start.x, y: end.y - start.y }),
          );
          assert.ok(gap >= radius - 1e-9, `A line passes ${gap} from a wall, within ${radius}.`);
        }
      });
    });
  });
});

const START = { x: 0, y: 0 };
const CORNER = { x: 1, y: 1 };

test('open ground smooths to one line, at any radius', () => {
  const goal = { x: 59, y: 31 };
  expect(smooth(findPath(new Grid(60, 32), START, goal), { radius: 0.5 })).toEqual([START, goal]);
});

test('a line is kept if it clears the radius, and only then', () => {
  // The line passes the wall's corner at 1.5/√17, which is 0.364.
  const goal = { x: 4, y: 1 };
  const route = findPath(gridOf(drawn(['....#', '.....'], { moves: 8 })), START, goal);
  expect(clearanceOf(drawn(['....#', '.....']), START, goal)).toBeCloseTo(1.5 / Math.sqrt(17));
  expect(smooth(route, { radius: 0.36 })).toEqual([START, goal]);
  expect(smooth(route, { radius: 0.37 }).length).toBeGreaterThan(2);
});

test('where the route cuts a corner, the open side is put in', () => {
  const route = findPath(
    gridOf(drawn(['.#', '..'], { moves: 8, cutCorners: 'one' })),
    START,
    CORNER,
  );
  expect(smooth(route, { radius: 0.1 })).toEqual([START, { x: 0, y: 1 }, CORNER]);
  expect(smooth(route, { radius: 0 })).toEqual([START, CORNER]);
});

test('a step between two walls stays', () => {
  const grid = gridOf(drawn(['.#', '#.'], { moves: 8, cutCorners: 'always' }));
  expect(smooth(findPath(grid, START, CORNER), { radius: 0.5 })).toEqual([START, CORNER]);
});
