// Routes under any options, on grids and views that are edited between queries.
import assert from 'node:assert/strict';
import { describe, test } from 'vitest';
import { findPath, startSearch, toSnapshot, wouldBlock } from '../../src/queries/index.js';
import { assertAnswer, expectedOf } from '../support/answers.js';
import { assertClose } from '../support/checks.js';
import { editAnyhow, furnish } from '../support/edits.js';
import { SETTINGS } from '../support/landscapes.js';
import {
  PATH_OPTIONS,
  TRAVEL_OPTIONS,
  cellsNear,
  randomEnds,
  randomViews,
  someOptions,
} from '../support/questions.js';
import { travelIn } from '../support/travel.js';
import { viewOf } from '../support/views.js';
import { forAll, gridOf, pick } from '../support/worlds.js';

describe.each(SETTINGS)('$name', ({ arbitrary, weight }) => {
  test('a route is the cheapest, before and after an edit on it', () => {
    forAll(arbitrary, 3 * weight, (world) => {
      const grid = furnish(world, gridOf(world));
      for (let query = 0; query < 4; query++) {
        const [from, to] = randomEnds(world);
        const options = someOptions(world, PATH_OPTIONS, from, to);
        const algorithm = pick(world, ['auto', 'auto', 'auto', 'astar']);
        const route = findPath(grid, from, to, { ...options, algorithm });
        assertAnswer(world, route, from, to, options);
        editAnyhow(world, grid, pick(world, route.path));
        assertAnswer(world, findPath(grid, from, to, options), from, to, options);
      }
    });
  });

  test('a route on a view is the cheapest for that kind of unit, as its parent is edited', () => {
    forAll(arbitrary, 2 * weight, (world) => {
      const grid = furnish(world, gridOf(world));
      const views = randomViews(world);
      const view = views.reduce((parent, options) => parent.view(options), grid);
      let [from, to] = randomEnds(world);
      for (let query = 0; query < 5; query++) {
        if (world.below(2)) [from, to] = randomEnds(world);
        const options = world.below(2) ? {} : someOptions(world, PATH_OPTIONS, from, to);
        const route = findPath(view, from, to, options);
        assertAnswer(views.reduce(viewOf, world), route, from, to, options);
        for (let count = 1 + world.below(3); count > 0; count--)
          editAnyhow(world, grid, pick(world, route.path));
      }
    });
  });

  test("a query's options leave nothing behind", () => {
    forAll(arbitrary, 2 * weight, (world) => {
      const grid = furnish(world, gridOf(world));
      const [from, to] = randomEnds(world);
      const [snapshot, plain] = [toSnapshot(grid), findPath(grid, from, to)];
      // A stepped search throws if the grid has been edited.
      const paused = startSearch(grid, from, to);
      for (let query = 0; query < 6; query++) {
        findPath(grid, from, to, someOptions(world, PATH_OPTIONS, from, to));
        assertClose(findPath(grid, from, to).cost, plain.cost);
      }
      assert.deepEqual(toSnapshot(grid), snapshot);
      paused.step(Infinity);
      assertAnswer(world, paused.route(), from, to);
      assertAnswer(world, plain, from, to);
    });
  });

  test('wouldBlock says what building the walls would do', () => {
    forAll(arbitrary, 2 * weight, (world) => {
      const grid = furnish(world, gridOf(world));
      const [from, to] = [[world.point(), world.point()], [world.point()]];
      const names = [...TRAVEL_OPTIONS, 'allowBlockedStart', 'allowBlockedGoal'];
      const options = world.below(2) ? {} : someOptions(world, names, from, to);
      // A ring round the goal, which may have gaps.
      const inside = new Set(cellsNear(world, to[0], 1).map(({ x, y }) => `${x},${y}`));
      const walls = cellsNear(world, to[0], 2).filter(
        ({ x, y }) => !inside.has(`${x},${y}`) && world.below(12) > 0,
      );
      const answer = wouldBlock(grid, walls, from, to, options);
      assertAnswer(world, findPath(grid, from, to), from, to);
      for (const { x, y } of walls) world.rows[y][x] = Infinity;
      const isCutOff = (start) =>
        expectedOf(world, travelIn(world, options, [start], to), to, {}).status === 'unreachable';
      assert.equal(answer, from.some(isCutOff));
    });
  });
});
