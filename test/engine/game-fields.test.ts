// Floods and flow fields under any options, on grids and views that are edited.
import assert from 'node:assert/strict';
import { describe, test } from 'vitest';
import { flood, flowField } from '../../src/queries/index.js';
import { assertCloseFrom, assertDistances, initialAt } from '../support/answers.js';
import { editAnyhow, furnish } from '../support/edits.js';
import { SETTINGS } from '../support/landscapes.js';
import { cellsOf, samePoint } from '../support/oracle.js';
import {
  TRAVEL_OPTIONS,
  cellsNear,
  randomInitial,
  randomViews,
  someOptions,
} from '../support/questions.js';
import { travelIn } from '../support/travel.js';
import { viewOf } from '../support/views.js';
import { forAll, gridOf, pick } from '../support/worlds.js';

const FLOOD_OPTIONS = [...TRAVEL_OPTIONS, 'allowBlockedStart', 'maxCost', 'turnCost'];
const FLOW_OPTIONS = [...TRAVEL_OPTIONS, 'allowBlockedGoal', 'maxCost'];

/** A grid, and what to ask: a quarter of the time, a view of it. */
function stage(world) {
  const grid = furnish(world, gridOf(world));
  const views = world.below(4) === 0 ? randomViews(world) : [];
  const asked = views.reduce((parent, options) => parent.view(options), grid);
  return { grid, asked, seen: () => views.reduce(viewOf, world) };
}

function someInitial(world, points) {
  return world.below(2) ? { initial: randomInitial(world, points) } : {};
}

function stateOf(cells, flow) {
  return cells.map((cell) => ({ distance: flow.distanceAt(cell), next: flow.next(cell) }));
}

/** The indexes of the cells whose distance or next cell differs. */
function differences(before, after) {
  const isSameStep = (a, b) => (a && b ? samePoint(a, b) && a.jump === b.jump : a === b);
  return [...after.keys()].filter(
    (index) =>
      before[index].distance !== after[index].distance ||
      !isSameStep(before[index].next, after[index].next),
  );
}

function assertFlow(world, flow, goals, options) {
  const travel = travelIn(world, options, [], goals);
  assertDistances(world, flow, travel.distancesToGoals(), options);
  for (const cell of cellsOf(world)) {
    const [distance, next] = [flow.distanceAt(cell), flow.next(cell)];
    const isEnd = distance === Infinity || distance === initialAt(cell, goals, options);
    assert.equal(next === null, isEnd);
    if (next)
      assertCloseFrom(options, travel.costOf([cell, next]) + flow.distanceAt(next), distance);
  }
}

describe.each(SETTINGS)('$name', ({ arbitrary, weight }) => {
  test('a flood holds every least cost, and its routes add up to them', () => {
    forAll(arbitrary, 2 * weight, (world) => {
      const { grid, asked, seen } = stage(world);
      for (let round = 0; round < 2; round++) {
        const sources = world.points();
        const options = {
          ...someOptions(world, FLOOD_OPTIONS, sources, [world.point()]),
          ...someInitial(world, sources),
        };
        const field = flood(asked, sources, options);
        const travel = travelIn(seen(), options, sources, []);
        const expected = travel.distances();
        for (const cell of [...sources, ...world.points()]) {
          const { status, cost, path } = field.routeTo(cell);
          assert.equal(status, expected[cell.y][cell.x] < Infinity ? 'found' : 'unreachable');
          if (status === 'unreachable') continue;
          assert.ok(samePoint(path.at(-1), cell));
          assertCloseFrom(options, cost, travel.costOf(path));
          assertCloseFrom(
            options,
            initialAt(path[0], sources, options) + cost,
            expected[cell.y][cell.x],
          );
        }
        // An edit never changes a field that is already made.
        editAnyhow(world, grid);
        assertDistances(world, field, expected, options);
        const reached = cellsOf(world).filter(({ x, y }) => expected[y][x] < Infinity);
        assert.deepEqual([field.cells(), field.settled], [reached, reached.length]);
      }
    });
  });

  test('a repaired flow field is a fresh one, is the cheapest, and reports what changed', () => {
    forAll(arbitrary, 2 * weight, (world) => {
      const { grid, asked, seen } = stage(world);
      const cells = cellsOf(world);
      let goals = world.points();
      const rules = someOptions(world, FLOW_OPTIONS, [world.point()], goals);
      let numbers = someInitial(world, goals);
      const flow = flowField(asked, goals, { ...rules, ...numbers });
      assert.deepEqual(flow.update(), []);
      let before = stateOf(cells, flow);
      for (let round = 0; round < 6; round++) {
        const movesGoals = world.below(5) === 0;
        if (movesGoals) {
          goals = world.below(2) ? world.points() : [...goals.slice(1), world.point()];
          numbers = someInitial(world, goals);
          flow.setGoals(goals, numbers);
        }
        // An edit beside a goal changes most of a field, and one elsewhere changes little.
        for (let count = movesGoals ? 0 : 1 + world.below(3); count > 0; count--)
          editAnyhow(
            world,
            grid,
            world.below(4) ? world.point() : pick(world, cellsNear(world, goals[0], 1)),
          );
        // A read repairs too, and must not swallow the report.
        if (world.below(2)) flow.next(goals[0]);
        const reported = flow.update().map(({ x, y }) => y * grid.width + x);
        const after = stateOf(cells, flow);
        const fresh = stateOf(cells, flowField(asked, goals, { ...rules, ...numbers }));
        assert.deepEqual(differences(fresh, after), []);
        assert.deepEqual(
          reported.sort((a, b) => a - b),
          differences(before, after),
        );
        before = after;
      }
      assertFlow(seen(), flow, goals, { ...rules, ...numbers });
    });
  });
});
