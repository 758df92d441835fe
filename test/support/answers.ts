// Holds routes and fields to the oracle for a query's own rules.
import assert from 'node:assert/strict';
import { assertClose, turnsOf } from './checks.js';
import { cellsOf, samePoint } from './oracle.js';
import { travelIn } from './travel.js';

/** The status, cost and straight-line gap that a query must give. */
export function expectedOf(world, travel, goals, { within = 0, nearest }) {
  const distance = travel.distances();
  const gapOf = (cell) =>
    Math.min(...goals.map(({ x, y }) => Math.sqrt((x - cell.x) ** 2 + (y - cell.y) ** 2)));
  // A blocked start has a number, but is no goal unless goals may be blocked too.
  const ends = within || nearest ? cellsOf(world) : goals.filter(travel.canEnter);
  const reached = ends.filter(({ x, y }) => distance[y][x] < Infinity);
  const gaps = reached.map(gapOf);
  const least = Math.min(...gaps);
  const gap = least <= within || !nearest ? within : least;
  const cost = Math.min(
    ...reached.filter((_, index) => gaps[index] <= gap).map(({ x, y }) => distance[y][x]),
  );
  return {
    status: cost === Infinity ? 'unreachable' : least <= within ? 'found' : 'partial',
    cost,
    gap,
    gapOf,
  };
}

/** The status, the cost, legal steps that add up to it, the ends and the waypoints. */
export function assertAnswer(world, route, from, to, options = {}) {
  const travel = travelIn(world, options, from, to);
  const { status, cost, gap, gapOf } = expectedOf(world, travel, to, options);
  const { path } = route;
  assert.equal(route.status, status);
  assertClose(route.cost, cost);
  assert.deepEqual(route.waypoints, turnsOf(path));
  if (status === 'unreachable') return assert.deepEqual(path, []);
  assertClose(travel.costOf(path), cost);
  assert.ok(
    from.some((start) => samePoint(start, path[0])),
    'The route begins at no start.',
  );
  assert.ok(gapOf(path.at(-1)) <= gap, 'The route ends too far from a goal.');
}

/** The lowest number that `initial` gives to a cell; Infinity if it is none of `points`. */
export function initialAt(cell, points, { initial }) {
  return Math.min(
    ...points.map((point, index) => (samePoint(point, cell) ? (initial?.[index] ?? 0) : Infinity)),
  );
}

/** `assertClose` for sums that began at numbers of either sign. */
export function assertCloseFrom({ initial = [] }, actual, expected) {
  assertClose(actual, expected, Math.abs(expected) + Math.max(0, ...initial.map(Math.abs)));
}

/** `distances()` is the oracle's `expected[y][x]`, and `distanceAt` agrees with it. */
export function assertDistances(world, field, expected, options) {
  const distances = field.distances();
  const cells = cellsOf(world);
  assert.ok(distances instanceof Float64Array);
  assert.equal(distances.length, cells.length);
  cells.forEach((cell, index) => {
    assertCloseFrom(options, distances[index], expected[cell.y][cell.x]);
    assert.equal(field.distanceAt(cell), distances[index]);
  });
}
