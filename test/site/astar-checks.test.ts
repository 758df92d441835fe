// A self-check that cannot fail shows nothing, so each is handed a wrong result here.
import { readFileSync } from 'node:fs';
import { readMap } from 'floodpath/formats';
import { expect, test } from 'vitest';
import { ASTAR_CHECKS } from '../../site/lessons/astar/checks.js';
import { gatherEvidence } from '../../site/lessons/astar/evidence.js';
import { missedRelaxation } from '../../site/lessons/astar/missed-relaxation.js';
import { runVariant } from '../../site/lessons/astar/program.js';
import { PLAIN, SCALES } from '../../site/lessons/astar/setup.js';
import { trialOf } from '../../site/lessons/astar/tables.js';
import { worldOf } from '../../site/model/convert.js';
import { wholesFrom } from '../support/worlds.js';

const WORLD = worldOf(readMap(readFileSync('examples/maps/flood.txt')));
const FAR_CORNER = 999;

const swapFirstTwo = (list) => list.splice(1, 2, list[2], list[1]);
const takeDearer = (found, { world, moves }) =>
  Object.assign(found, trialOf(world, runVariant(world, { ...PLAIN, moves, isGreedy: true })));

/** Each is given the findings for one kind of moves, and then all the evidence. */
const SPOILERS = {
  admissible: [(f) => (f.h[FAR_CORNER] += 0.01)],
  consistent: [(f) => (f.h[FAR_CORNER] = 0)],
  shortest: [
    (f) => takeDearer(f.exact.highest, f),
    (f) => f.exact.highest.route.splice(5, 1),
    (f) => f.exact.highest.route.pop(),
    (f) => (f.exact.highest.route = []),
    (f) => f.exact.highest.cost--,
    (f) => takeDearer(f.tuned, f),
    (f) => f.tuned.route.shift(),
  ],
  rising: [
    (f) => f.exact.highest.settled.push(f.exact.highest.settled.shift()),
    (f) => f.exact.highest.numbers[f.exact.highest.settled[9]]++,
  ],
  contour: [
    (f) => f.exact.highest.settled.splice(9, 1),
    (f) => (f.exact.highest.settled = f.dijkstra.settled),
  ],
  library: [(f) => swapFirstTwo(f.exact.highest.settled), (f) => f.dijkstra.settled.pop()],
  bound: [
    (f) => takeDearer(f.scaled.lowest, f),
    (f) => takeDearer(Object.assign(f, { scale: 1.05 }).scaled.highest, f),
    (f) => f.scaled.highest.route.splice(5, 1),
    (f) => f.scaled.highest.cost--,
  ],
  replay: [
    (f) => swapFirstTwo(f.scaled.highest.settled),
    (f) => (f.scaled.lowest = f.scaled.highest),
  ],
  ties: [
    (f) => (f.exact = { highest: f.exact.lowest, lowest: f.exact.highest }),
    (f) => takeDearer(f.exact.lowest, f),
  ],
  variants: [
    (_, all) => swapFirstTwo(all.plain.settled),
    (_, all) => all.greedy.route.splice(5, 1),
    (_, all) => all.unrelaxed.cost--,
  ],
};

test.each(ASTAR_CHECKS)('$id holds, and fails on a wrong result', ({ id, holds }) => {
  expect(holds(gatherEvidence(WORLD, 1))).toBe(true);
  for (const spoil of SPOILERS[id]) {
    for (const moves of [4, 8]) {
      const evidence = gatherEvidence(WORLD, 1);
      spoil(evidence[moves], evidence);
      expect(holds(evidence), `${spoil} with ${moves} moves`).toBe(false);
    }
  }
});

test.each([
  { name: 'walls and mud', costs: [0, 1, 4], outcomes: [true, null] },
  { name: 'a few walls', costs: [0, 1, 1, 1, 1, 1, 1, 1, 1], outcomes: [true] },
  { name: 'nothing but mud', costs: [4], outcomes: [true] },
])('no check fails on random maps of $name, at any scale', ({ costs, outcomes }) => {
  const below = wholesFrom(3);
  const seen = new Set();
  for (const scale of SCALES.filter((_, index) => index % 7 === 0)) {
    const [start, goal] = [below(20), 20 + below(20)].map((x) => ({ x, y: below(25) }));
    const world = {
      ...WORLD,
      costs: WORLD.costs.map(() => costs[below(costs.length)]),
      starts: [start],
      goals: [goal],
    };
    for (const { x, y } of [start, goal]) world.costs[y * world.width + x] = costs.at(-1);
    const evidence = gatherEvidence(world, scale);
    for (const { holds } of ASTAR_CHECKS) seen.add(holds(evidence));
  }
  expect(seen).toEqual(new Set(outcomes));
});

test('the missed relaxation that the lesson tells of really happens, on any map', () => {
  const below = wholesFrom(5);
  let told = 0;
  for (let round = 0; round < 40; round++) {
    const costs = WORLD.costs.map((cost) => (below(8) === 0 ? [0, 4][below(2)] : cost));
    const world = { ...WORLD, costs };
    for (const { x, y } of [...world.starts, ...world.goals]) costs[y * world.width + x] = 1;
    const [plain, unrelaxed] = [true, false].map((relaxes) =>
      trialOf(world, runVariant(world, { ...PLAIN, relaxes })),
    );
    const missed = missedRelaxation({ plain, unrelaxed });
    expect(missed === null).toBe(plain.cost === unrelaxed.cost);
    if (!missed) continue;
    told++;
    const { cell, kept, better } = missed;
    const turnOf = (each) => [...unrelaxed.settled, cell].indexOf(each);
    expect(turnOf(kept.from)).toBeGreaterThanOrEqual(0);
    expect(turnOf(kept.from)).toBeLessThan(turnOf(better.from));
    expect(turnOf(better.from)).toBeLessThan(turnOf(cell));
    expect(unrelaxed.numbers[better.from] + costs[cell]).toBe(better.g);
    expect(better.g).toBeLessThan(kept.g);
  }
  expect(told).toBeGreaterThan(3);
});
