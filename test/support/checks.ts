import assert from 'node:assert/strict';
import { pathCost, samePoint } from './oracle.js';

/** `scale` is the size of the terms, where a sum has some that cancel. */
export function assertClose(actual, expected, scale = expected) {
  const isClose = expected !== Infinity && Math.abs(actual - expected) <= 1e-12 * scale;
  if (actual !== expected && !isClose) assert.fail(`${actual} should be ${expected}`);
}

/** The ends, the turns and both sides of each jump. */
export function turnsOf(path) {
  return path.filter((here, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    if (!before || !after || here.jump || after.jump) return true;
    return here.x - before.x !== after.x - here.x || here.y - before.y !== after.y - here.y;
  });
}

/** The one validator: the ends, legal steps, the summed cost and the waypoints. */
export function assertRoute(world, route, sources, goals, expectedCost) {
  assertClose(route.cost, expectedCost);
  assert.equal(route.status, expectedCost === Infinity ? 'unreachable' : 'found');
  const { path } = route;
  assert.deepEqual(route.waypoints, turnsOf(path));
  if (expectedCost === Infinity) return assert.deepEqual(path, []);
  assert.ok(sources.some((source) => samePoint(source, path[0])));
  assert.ok(goals.some((goal) => samePoint(goal, path.at(-1))));
  assertClose(pathCost(world, path), route.cost);
}
