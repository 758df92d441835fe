// Results compare, print and copy by what they hold.
import assert from 'node:assert/strict';
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { Grid, WALL, findPath, flood, flowField, shortestPaths } from '../../src/queries/index.js';
import { drawn, gridOf } from '../support/worlds.js';

const [START, GOAL] = [
  { x: 0, y: 0 },
  { x: 1, y: 1 },
];
// Mirror images, whose results differ in no count or cost.
const [UPPER, LOWER] = [
  ['..', '#.'],
  ['.#', '..'],
].map((lines) => () => gridOf(drawn(lines)));

function assertEqual(a, b) {
  expect(a).toEqual(b);
  assert.deepEqual(a, b);
}

function assertUnequal(a, b) {
  expect(a).not.toEqual(b);
  assert.notDeepEqual(a, b);
  expect(inspect(a, { depth: 4 })).not.toBe(inspect(b, { depth: 4 }));
}

test.each([
  ['grids', (grid) => grid],
  ['views', (grid) => grid.view({ moves: 8 })],
  ['routes', (grid) => findPath(grid, START, GOAL)],
  ['routes down a field', (grid) => flood(grid, START).routeTo(GOAL)],
  ['fields', (grid) => flood(grid, START)],
  ['flow fields', (grid) => flowField(grid, GOAL)],
  ['sets of shortest paths', (grid) => shortestPaths(grid, START, GOAL)],
])('%s compare and print by content', (_, make) => {
  assertEqual(make(UPPER()), make(UPPER()));
  assertUnequal(make(UPPER()), make(LOWER()));
});

test.each([
  ['a cost', (grid) => grid.setCost(GOAL, 2.5), (grid) => grid.setCost(GOAL, 1)],
  [
    'a passage',
    (grid) => grid.setPassage(START, { x: 1, y: 0 }, 'forward'),
    (grid) => grid.setPassage(START, { x: 1, y: 0 }, 'open'),
  ],
  [
    'a portal',
    (grid) => grid.addPortal({ from: START, to: GOAL }),
    (grid) => grid.removePortal(START, GOAL),
  ],
])('grids differ by %s, and are equal again once it is undone', (_, edit, undo) => {
  const grid = UPPER();
  edit(grid);
  assertUnequal(grid, UPPER());
  assertEqual(grid, grid.clone());
  undo(grid);
  assertEqual(grid, UPPER());
});

test('being read or searched makes no difference', () => {
  const grid = UPPER();
  const route = findPath(grid, START, GOAL);
  expect([route.path.length, route.waypoints.length]).toEqual([3, 3]);
  assertEqual(grid, UPPER());
  assertEqual(route, findPath(UPPER(), START, GOAL));
});

test('a flow field compares as it stands after an edit', () => {
  const grid = UPPER();
  const flow = flowField(grid, GOAL);
  grid.setCost({ x: 1, y: 0 }, WALL);
  grid.setCost({ x: 0, y: 1 }, 1);
  assertEqual(flow, flowField(LOWER(), GOAL));
});

test('a route prints its path', () => {
  expect(inspect(findPath(UPPER(), START, GOAL))).toMatch(/found[^]*path[^]*x: 1, y: 0/);
});

test.each([
  ['spread', (route) => ({ ...route })],
  ['structuredClone', structuredClone],
])('%s keeps the whole of a route', (_, copy) => {
  const grid = new Grid(6, 1);
  grid.addPortal({ from: { x: 2, y: 0 }, to: { x: 5, y: 0 } });
  const route = findPath(grid, START, { x: 5, y: 0 });
  const copied = copy(route);
  const [entrance, exit] = [
    { x: 2, y: 0 },
    { x: 5, y: 0, jump: true },
  ];
  expect(copied).toEqual({
    status: 'found',
    cost: 3,
    settled: route.settled,
    path: [START, { x: 1, y: 0 }, entrance, exit],
    waypoints: [START, entrance, exit],
  });
});
