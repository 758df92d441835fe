// Lesson 6 without a browser: its references against the oracle, and its checks against wrong results.
import { readFileSync } from 'node:fs';
import { readMap } from 'floodpath/formats';
import { expect, test } from 'vitest';
import { MESH_CHECKS } from '../../site/lessons/navmesh/checks.js';
import { cornersOf } from '../../site/lessons/navmesh/corners.js';
import { gatherEvidence } from '../../site/lessons/navmesh/evidence.js';
import { litBy, litByStart } from '../../site/lessons/navmesh/light.js';
import { MERGINGS, outlookFrom, pave } from '../../site/lessons/navmesh/pieces.js';
import { isClear, jutsOut, survey, wallCorners } from '../../site/lessons/navmesh/reference.js';
import { worldOf } from '../../site/model/convert.js';
import { runProgram } from '../support/programs.js';
import { Visibility, blocksOfRows, box, gap, signedArea } from '../support/visibility.js';
import { wholesFrom } from '../support/worlds.js';

const YARD = worldOf(readMap(readFileSync('site/lessons/navmesh/map.txt')));

/** From nearly empty to nearly shut, with many walls that touch at a corner. */
function* randomWorlds(count, width, height) {
  const below = wholesFrom(6);
  for (let round = 0; round < count; round++) {
    const costs = new Uint8Array(width * height).map(() => +(below(100) >= 3 + (round % 8) * 6));
    const start = below(costs.length);
    const goal = (start + 1 + below(costs.length - 1)) % costs.length;
    costs[start] = costs[goal] = 1;
    const [starts, goals] = [start, goal].map((cell) => [
      { x: cell % width, y: Math.floor(cell / width) },
    ]);
    yield { width, height, costs, starts, goals, barriers: [] };
  }
}

const withRing = (evidence, points) =>
  (evidence.polygons = [{ points }, ...evidence.polygons.slice(1)]);
const viaPoints = (evidence, ...points) =>
  (evidence.routes.shortest = [
    evidence.start,
    ...points.map(([x, y]) => ({ x, y })),
    evidence.goal,
  ]);

const SPOILERS = {
  convex: [(e) => withRing(e, box(0, 0, 4, 4).toSpliced(1, 0, { x: 2, y: 1 }))],
  cover: [
    (e) => (e.polygons = e.polygons.slice(1)),
    (e) => (e.polygons = [...e.polygons, e.polygons[0]]),
    // The right area, in the wrong place.
    (e) =>
      withRing(
        e,
        e.polygons[0].points.map(({ x, y }) => ({ x: x + 1, y })),
      ),
  ],
  clear: [
    (e) => viaPoints(e),
    (e) => e.routes.shortest.pop(),
    (e) => e.routes.smoothed.splice(1, 1),
    (e) => (e.routes.shortest = []),
  ],
  taut: [
    (e) => (e.routes.shortest = e.routes.smoothed),
    // Corners that jut out, but the route turns away from the wall at one of them.
    (e) => viaPoints(e, [5, 10], [8, 10], [11, 9], [15, 7], [21, 7]),
  ],
  shortest: [
    (e) => (e.search.route.cost += 0.001),
    (e) => (e.search.route.cost = Infinity),
    (e) => viaPoints(e, [5, 3], [15, 2], [18, 2]),
  ],
  numbers: [(e) => (e.search.settled.find(({ view }) => view === null).distance += 0.001)],
  totals: [
    (e) => e.search.waiting[3].forEach((node) => (node.total += 2)),
    (e) => (e.search.waiting[3] = []),
  ],
  funnel: [
    (e) => (e.funnels.polyanya = e.funnels.middles),
    (e) => (e.funnels.polyanya.cost += 0.001),
    (e) => (e.funnels.middles.cost += 0.001),
    (e) =>
      Object.assign(e.funnels.middles, { path: [e.start, e.goal], cost: gap(e.start, e.goal) }),
  ],
  order: [
    (e) => (e.routes.eight = e.routes.four),
    (e) => (e.routes.four = e.routes.eight),
    (e) => (e.routes.smoothed = e.routes.four),
    (e) => (e.routes.shortest = e.routes.eight),
  ],
};

test.each(MESH_CHECKS)('$id holds, and fails on a wrong result', ({ id, holds }) => {
  expect(holds(gatherEvidence(YARD))).toBe(true);
  for (const spoil of SPOILERS[id]) {
    const evidence = gatherEvidence(YARD);
    spoil(evidence);
    expect(holds(evidence), String(spoil)).toBe(false);
  }
});

test('a leg may graze a wall, but not pass between two that touch', () => {
  const world = worldOf(readMap('S#..\n#...\n.##.\n...E\n'));
  const sees = (a, b, c, d) => isClear(world, { x: a, y: b }, { x: c, y: d });
  expect(sees(0.5, 0.5, 1.5, 1.5)).toBe(false);
  expect(sees(0, 1, 2, 1)).toBe(false);
  expect(sees(2, 1.5, 2, 3.5)).toBe(false);
  expect(sees(1, 3, 3, 3)).toBe(true);
  expect(sees(2.5, 1.5, 3.5, 2.5)).toBe(true);
});

test('no check fails on random maps', () => {
  const outcomes = new Set();
  for (const world of randomWorlds(120, YARD.width, YARD.height)) {
    const evidence = gatherEvidence(world);
    for (const { id, holds } of MESH_CHECKS) {
      const outcome = holds(evidence);
      expect(outcome, id).not.toBe(false);
      outcomes.add(outcome);
    }
  }
  expect(outcomes).toEqual(new Set([true, null]));
});

test('the reference agrees with the oracle', () => {
  for (const world of randomWorlds(80, 8, 6)) {
    const rows = Array.from({ length: 6 }, (_, y) =>
      [...world.costs.subarray(8 * y, 8 * y + 8)].map((cost) => cost || Infinity),
    );
    const { start, goal } = gatherEvidence(world);
    const shortest = new Visibility(blocksOfRows(rows)).shortest(start, goal);
    expect(survey(world).shortest).toBeCloseTo(shortest, 9);
  }
});

test('funnel.js runs as it stands, with the lesson’s corridor in it', async () => {
  const { printed } = gatherEvidence(YARD).funnels.polyanya.run.end;
  expect(await runProgram('funnel.js', readFileSync('course/funnel.js', 'utf8'))).toEqual(printed);
});

/** The shortest way through the portals in order, by trying every line from one end to a later one. */
function shortestThrough(start, portals, goal) {
  const side = (o, a, b) => (a.x - o.x) * (b.y - o.y) - (a.y - o.y) * (b.x - o.x);
  const meets = (from, to, [a, b]) =>
    side(from, to, a) * side(from, to, b) <= 0 && side(a, b, from) * side(a, b, to) <= 0;
  const reached = [{ point: start, at: -1, length: 0 }];
  [...portals, [goal]].forEach((ends, at) => {
    for (const point of ends) {
      const lengths = reached
        .filter((from) => portals.slice(from.at + 1, at).every((p) => meets(from.point, point, p)))
        .map((from) => from.length + gap(from.point, point));
      reached.push({ point, at, length: Math.min(...lengths) });
    }
  });
  return reached.at(-1).length;
}

test('the funnel finds the shortest path in any corridor, and Polyanya’s own in that one', () => {
  const excesses = new Set();
  for (const world of randomWorlds(400, 11, 8)) {
    const { start, goal, routes, funnels } = gatherEvidence(world);
    const { corridor, cost } = funnels.middles;
    expect(funnels.polyanya.path).toEqual(routes.shortest);
    expect(corridor === null).toBe(survey(world).shortest === Infinity);
    if (!corridor) continue;
    expect(cost).toBeCloseTo(shortestThrough(start, corridor.portals, goal), 9);
    excesses.add(cost > funnels.polyanya.cost + 0.01);
  }
  expect(excesses.size).toBe(2);
});

test('the figures’ corners, pieces and light agree with the cells', () => {
  const named = (points) => points.map(({ x, y }) => `${x},${y}`).sort();
  for (const world of randomWorlds(80, 14, 10)) {
    const evidence = gatherEvidence(world);
    const { start, search } = evidence;
    const corners = cornersOf(evidence.polygons);
    expect(named(corners.map(({ point }) => point))).toEqual(named(wallCorners(world)));
    for (const corner of corners) expect(corner.jutsOut).toBe(jutsOut(world, corner.point));

    for (const merging of MERGINGS) {
      const paving = pave(evidence, merging);
      const area = paving.pieces.reduce((sum, piece) => sum + piece.area, 0);
      expect(area).toBe(world.costs.filter(Boolean).length);
      const { piece, clear, blocked } = outlookFrom(evidence, paving, world.starts[0]);
      expect(named(clear.map(([, end]) => end))).toEqual(
        named(piece.corners.filter((end) => isClear(world, start, end))),
      );
      if (merging !== 'all') expect(blocked).toEqual([]);
    }

    const lights = [
      ...litByStart(evidence).map((ring) => [start, ring]),
      ...search.settled.flatMap((node) => litBy(evidence, node).map((ring) => [node.root, ring])),
    ];
    for (const [root, ring] of lights.filter(([, ring]) => Math.abs(signedArea(ring)) > 1e-6)) {
      const mean = (axis) => ring.reduce((sum, point) => sum + point[axis], 0) / ring.length;
      expect(isClear(world, root, { x: mean('x'), y: mean('y') })).toBe(true);
    }
  }
});
