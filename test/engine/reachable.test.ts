import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { Grid, WALL, findPath, isReachable } from '../../src/queries/index.js';
import { editAnyhow, fill, furnish, setCost } from '../support/edits.js';
import { SETTINGS } from '../support/landscapes.js';
import { cellsIn } from '../support/oracle.js';
import { cellsNear, randomViews } from '../support/questions.js';
import { travelIn } from '../support/travel.js';
import { viewOf } from '../support/views.js';
import { MOVEMENTS, PALETTES, drawn, forAll, gridOf, pick, worlds } from '../support/worlds.js';

function assertReach(world, grid, from, goals) {
  const distance = travelIn(world, {}, from, []).distances();
  const expected = goals.map(({ x, y }) => distance[y][x] < Infinity);
  assert.deepEqual(
    goals.map((goal) => isReachable(grid, from, goal)),
    expected,
  );
  assert.equal(isReachable(grid, from, goals), expected.includes(true));
  // Routes consult the same regions.
  assert.equal(findPath(grid, from, goals[0]).status === 'found', expected[0]);
}

/** Walls across the whole map, both ways. Returns their cells, of which one may join two quarters. */
function quarter(world, grid) {
  const { x, y } = world.point();
  const lines = [
    { x, y: 0, width: 1, height: grid.height },
    { x: 0, y, width: grid.width, height: 1 },
  ];
  for (const line of lines) fill(world, grid, line, WALL);
  return lines.flatMap((line) => cellsIn(world, line));
}

describe.each(SETTINGS)('$name', ({ arbitrary, weight }) => {
  test.each(['grid', 'view'])('a %s knows what is reachable as doors open and shut', (kind) => {
    forAll(arbitrary, weight, (world) => {
      const grid = furnish(world, gridOf(world));
      const views = kind === 'view' ? randomViews(world) : [];
      const asked = views.reduce((parent, options) => parent.view(options), grid);
      const walls = quarter(world, grid);
      const doors = [0, 1, 2].map(() => ({ at: pick(world, walls), isOpen: false }));
      for (let round = 0; round < 10; round++) {
        const door = pick(world, doors);
        door.isOpen = !door.isOpen;
        // Big units need wide doors.
        for (const cell of cellsNear(world, door.at, kind === 'view' ? 1 : 0))
          setCost(world, grid, cell, world.cost(door.isOpen ? 0 : 1));
        for (let count = pick(world, [0, 0, 0, 1, 4]); count > 0; count--) editAnyhow(world, grid);
        const goals = [...Array.from({ length: 12 }, world.point), ...cellsNear(world, door.at, 1)];
        const from = world.below(4) ? [world.point()] : [world.point(), world.point()];
        assertReach(views.reduce(viewOf, world), asked, from, goals);
      }
    });
  });
});

test.each(MOVEMENTS)(
  'regions survive hundreds of single edits: $moves, $cutCorners',
  (movement) => {
    // Near this share of walls, regions split and join most often.
    const share = movement.cutCorners === 'always' ? 0.58 : 0.4;
    forAll(worlds(movement, PALETTES.unit, 16), 8, (world) => {
      const grid = gridOf(world);
      for (let edit = 0; edit < 200; edit++) {
        const at = world.point();
        setCost(world, grid, at, world.cost(share));
        const near = cellsNear(world, at, 1);
        assertReach(world, grid, [pick(world, near)], [world.point(), ...near]);
      }
    });
  },
);

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2].map((x) => ({ x, y: 0 }));
const bothWays = (grid) => [isReachable(grid, LEFT, RIGHT), isReachable(grid, RIGHT, LEFT)];

test('a one-way passage and a one-way portal lead one way', () => {
  const grid = new Grid(3, 1);
  grid.setPassage(LEFT, MIDDLE, 'forward');
  expect(bothWays(grid)).toEqual([true, false]);
  grid.setCost(MIDDLE, WALL);
  grid.addPortal({ from: RIGHT, to: LEFT });
  expect(bothWays(grid)).toEqual([false, true]);
  grid.removePortal(RIGHT, LEFT);
  expect(bothWays(grid)).toEqual([false, false]);
});

test('an open cell reaches itself, a wall does not, and no ends reach nothing', () => {
  const grid = gridOf(drawn(['.#.']));
  expect([LEFT, MIDDLE].map((cell) => isReachable(grid, cell, cell))).toEqual([true, false]);
  expect([isReachable(grid, [], LEFT), isReachable(grid, LEFT, [])]).toEqual([false, false]);
});

test('an edit is noticed, however many follow it', () => {
  const grid = new Grid(3, 1);
  for (let query = 0; query < 50; query++) expect(bothWays(grid)).toEqual([true, true]);
  grid.setCost(MIDDLE, WALL);
  for (let edit = 0; edit < 10_000; edit++) grid.setCost(LEFT, 1 + (edit % 2));
  expect(bothWays(grid)).toEqual([false, false]);
});
