// A self-check that cannot fail shows nothing, so each is handed a wrong result here.
import { readFileSync } from 'node:fs';
import { readMap } from 'floodpath/formats';
import { expect, test } from 'vitest';
import { JUMP_CHECKS } from '../../site/lessons/jps/checks.js';
import { gatherEvidence } from '../../site/lessons/jps/evidence.js';
import { forecastTies, keepsToOrder, replay } from '../../site/lessons/jps/reference.js';
import { TiedRoutes } from '../../site/lessons/jps/tied-routes.js';
import { worldOf } from '../../site/model/convert.js';
import { wholesFrom } from '../support/worlds.js';

const WORLD = worldOf(readMap(readFileSync('site/lessons/jps/map.txt')));
const at = (x, y) => y * WORLD.width + x;

const SPOILERS = {
  count: [(e) => e.ties.count++, (e) => e.ties.union.pop(), (e) => e.ties.countInTheOpen--],
  missed: [(e) => e.natural.settled.pop(), (e) => (e.natural = e.ordered)],
  forced: [(e) => (e.ordered = e.natural), (e) => (e.ordered.numbers[0] += 0.01)],
  landings: [
    (e) => (e.jumps = e.astar),
    (e) => (e.jumps.parents[at(19, 3)] = at(2, 12)),
    (e) => {
      e.jumps.queued.push(at(18, 3));
      e.jumps.parents[at(18, 3)] = at(11, 3);
    },
  ],
  legal: [
    (e) => e.jumps.route.splice(5, 1),
    (e) => e.jumps.route.pop(),
    (e) => (e.jumps.route = []),
    (e) => (e.jumps.route = e.cheapest.route),
  ],
  least: [
    (e) => e.jumps.cost++,
    (e) => e.astar.cost--,
    (e) => e.jumps.route.push(at(24, 6)),
    (e) => (e.jumps = e.natural),
  ],
  library: [(e) => e.jumps.settled.reverse(), (e) => e.jumps.route.pop()],
  scans: [
    (e) => (e.jumps.scans = e.jumps.scans.filter(({ to }) => to !== at(15, 3))),
    (e) => e.jumps.scans.push({ from: at(17, 4), to: at(18, 4) }),
  ],
  mud: [(e) => e.cheapest.cost++, (e) => e.cheapest.cost--],
  refusal: [(e) => (e.refusal = null), (e) => (e.priced = e.dry)],
};

/** From nearly open to mostly walls, with the start and goal anywhere, even on one cell. */
function* randomWorlds(count) {
  const below = wholesFrom(11);
  for (let round = 0; round < count; round++) {
    const walls = [1, 4, 12, 25, 45][round % 5];
    const costs = WORLD.costs.map(() => (below(100) < walls ? 0 : [1, 1, 4][below(3)]));
    const anywhere = () => ({ x: below(WORLD.width), y: below(WORLD.height) });
    const start = anywhere();
    const goal = round % 17 === 0 ? start : anywhere();
    for (const { x, y } of [start, goal]) costs[at(x, y)] = 1;
    yield { ...WORLD, costs, starts: [start], goals: [goal] };
  }
}

test.each(JUMP_CHECKS)('$id holds, and fails on a wrong result', ({ id, holds }) => {
  expect(holds(gatherEvidence(WORLD, 4))).toBe(true);
  expect(SPOILERS[id].length).toBeGreaterThan(1);
  for (const spoil of SPOILERS[id]) {
    const evidence = gatherEvidence(WORLD, 4);
    spoil(evidence);
    expect(holds(evidence), String(spoil)).toBe(false);
  }
});

test('on random maps no check fails, and the ledgers’ counts agree', () => {
  const outcomes = new Set();
  const sorted = (cells) => cells.toSorted((a, b) => a - b);
  for (const world of randomWorlds(60)) {
    const evidence = gatherEvidence(world, 4);
    const { dry, astar, jumps, ordered, forced, tiedLinks } = evidence;
    for (const { holds } of JUMP_CHECKS) outcomes.add(holds(evidence));
    for (const [kind, trace] of Object.entries({ astar, jumps, 'ordered flood': ordered })) {
      const { queued, settled, scans } = replay(dry, kind);
      expect([trace.queued.length, trace.settled.length]).toEqual([queued, settled]);
      expect(sorted(trace.scans.map(({ to }) => to))).toEqual(sorted(scans));
    }
    expect(forced.length).toBe(replay(dry, 'ordered flood').forced);
    expect(tiedLinks.length).toBe(forecastTies(dry).tiedSteps);
  }
  expect(outcomes).toEqual(new Set([true, null]));
});

test('the ranks name every shortest path once, and one of them keeps to the order', () => {
  const world = { ...WORLD, goals: [{ x: 9, y: 9 }] };
  const { plain, tiedLinks } = gatherEvidence(world, 4);
  const tied = new TiedRoutes(plain, tiedLinks);
  // Three diagonal steps among seven.
  expect(tied.waysTo(at(9, 9))).toBe(35n);
  const routes = Array.from({ length: 35 }, (_, rank) => tied.routeTo(at(9, 9), BigInt(rank)));
  expect(new Set(routes.map(String)).size).toBe(35);
  expect(routes.map(({ length }) => length)).toEqual(Array(35).fill(8));
  expect(routes.filter((route) => keepsToOrder(world, route))).toHaveLength(1);
});
