import { readFileSync } from 'node:fs';
import { readMap } from 'floodpath/formats';
import { expect, test } from 'vitest';
import { MAZE_CHECKS } from '../../site/lessons/maze/checks.js';
import { ORDERS } from '../../site/lessons/maze/directions.js';
import { gatherEvidence } from '../../site/lessons/maze/evidence.js';
import { worldOf } from '../../site/model/convert.js';
import { testChecks } from './spoiling.js';

const spoilers = {
  explorer: [
    (e) => e.dfs.path.splice(3, 1),
    (e) => e.dfs.path.splice(2, 0, 11, 12),
    (e) => (e.dfs.path = []),
  ],
  generations: [(e) => e.bfs.never.moves[22]++],
  queue: [
    (e) => e.slots.push(e.slots[3]),
    (e) => (e.slots[5].pre = 0),
    (e) => (e.slots[1].pre = 3),
    (e) => (e.slots[0].pre = 0),
  ],
  shortest: [
    (e) => (e.bfs.queued.path = e.dfs.path),
    (e) => (e.bfs.settled.path[4] = 0),
    (e) => e.bfs.queued.cost++,
  ],
  empty: [(e) => (e.bfs.queued.path = []), (e) => (e.dfs.path = [])],
  ties: [
    (e) => e.ties.count++,
    (e) => e.ties.union.pop(),
    (e) => e.ties.sample.push(e.ties.sample[0]),
    (e) => (e.ties.sample = [e.dfs.path]),
  ],
  library: [
    (e) => e.dfs.trace.reverse(),
    (e) => e.dfs.cost++,
    (e) => e.bfs.queued.trace.pop(),
    (e) => e.bfs.queued.cost--,
  ],
};

testChecks('maze', { checks: MAZE_CHECKS, gather: gatherEvidence, spoilers, costs: [0, 1, 1] });

test('every check holds in each of the 24 orders of directions', () => {
  const world = worldOf(readMap(readFileSync('examples/maps/maze.txt')));
  expect(new Set(ORDERS).size).toBe(24);
  for (const order of ORDERS) {
    const evidence = gatherEvidence(world, order);
    const failures = MAZE_CHECKS.filter(({ holds }) => !holds(evidence)).map(({ id }) => id);
    expect(failures, order).toEqual([]);
  }
});
