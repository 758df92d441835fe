// A self-check that cannot fail shows nothing, so each is handed a wrong result here.
import { describe, expect, test } from 'vitest';
import { FLOW_CHECKS } from '../../site/lessons/flow/checks.js';
import { gatherEvidence } from '../../site/lessons/flow/evidence.js';
import { lastEditOf } from '../../site/lessons/flow/last-edit.js';
import { DOOR, FIRST_WORLD, withDoorMoved, withGoalAdded } from '../../site/lessons/flow/map.js';
import { painted } from '../../site/model/edits.js';
import { pointOf } from '../../site/model/world.js';
import { listingOf, textOf } from '../../site/program/listing.js';
import { sharedTrace } from '../support/programs.js';
import { wholesFrom } from '../support/worlds.js';
import { cellAt, closedByAStar, distancesToGoals } from './flow-oracle.js';

const SPOILERS = {
  distances: [(e) => e.field.distances[0]++, (e) => (e.field.distances = e.fromGoal)],
  library: [(e) => e.library.field.distances[0]++, (e) => (e.library.field.arrows[0] = -1)],
  reversed: [(e) => (e.fromGoal = e.field.distances), (e) => e.fromGoal[0]--],
  arrows: [
    // The neighbour of least distance, which is mud.
    (e) => (e.field.arrows[cellAt(20, 4)] = cellAt(21, 4)),
    (e) => (e.field.arrows[0] = -1),
    (e) => (e.field.arrows[cellAt(28, 9)] = cellAt(27, 9)),
  ],
  printed: [(e) => e.path.pop(), (e) => (e.lastLine = 'no route'), (e) => (e.lastLine += '0')],
  walks: [
    (e) => e.walkers[0].path.pop(),
    (e) => e.walkers[0].path.shift(),
    (e) => (e.walkers[0].path[5] = 0),
    (e) => e.walkers[0].path.unshift(cellAt(3, 13), cellAt(3, 12)),
    (e) => e.walkers[9].paid++,
  ],
  searches: [(e) => e.walkers[9].search.cost++, (e) => (e.walkers[0].search.cost = Infinity)],
  nearest: [
    (e) => (e.destinations[cellAt(31, 9)] = cellAt(14, 18)),
    (e) => (e.destinations[0] = -1),
  ],
  repaired: [(e) => (e.repair.after.distances = e.repair.before.distances)],
  updated: [
    (e) => e.library.updated.pop(),
    (e) => e.library.updated.push(cellAt(31, 0)),
    (e) => e.library.updated.push(e.library.updated[0]),
  ],
};

test.each(FLOW_CHECKS)('$id holds, and fails on a wrong result', ({ id, holds }) => {
  const world = withGoalAdded(FIRST_WORLD);
  const gather = () => gatherEvidence(world, withDoorMoved(world), 10);
  expect(holds(gather())).toBe(true);
  for (const spoil of SPOILERS[id]) {
    const evidence = gather();
    spoil(evidence);
    expect(holds(evidence), String(spoil)).toBe(false);
  }
});

describe('on random maps, with random goals and edits', () => {
  const below = wholesFrom(3);
  const anyCost = () => [0, 0, 1, 1, 1, 4][below(6)];
  const gathered = Array.from({ length: 40 }, (_, round) => {
    let world = FIRST_WORLD;
    for (let added = below(6); added > 0; added--) world = withGoalAdded(world);
    world = { ...world, costs: world.costs.map(anyCost) };
    const share = round % 2 ? 3 : 100;
    const former = {
      ...world,
      costs: world.costs.map((cost) => (below(share) ? cost : anyCost())),
    };
    for (const { x, y } of [...world.starts, ...world.goals]) {
      for (const { costs } of [world, former]) costs[cellAt(x, y)] ||= 1;
    }
    return gatherEvidence(world, former, round % 3 ? 30 : 1);
  });

  test('no check fails', () => {
    const outcomes = gathered.flatMap((evidence) =>
      FLOW_CHECKS.map(({ holds }) => holds(evidence)),
    );
    expect(new Set(outcomes)).toEqual(new Set([true, null]));
  });

  test('the flood and the repair find the oracle’s distances', () => {
    for (const { world, field, repair } of gathered) {
      expect(field.distances).toEqual(distancesToGoals(world));
      expect(repair.before.distances).toEqual(distancesToGoals(repair.former));
      expect(repair.after.distances).toEqual(field.distances);
    }
  });

  test('both languages print what the page’s run printed, and the same path', async () => {
    const traceOf = ({ program, inputs }, more) =>
      sharedTrace(
        Object.fromEntries(
          ['js', 'py'].map((ending) => [
            `${program.name}.${ending}`,
            textOf(listingOf(program, ending, { ...inputs, ...more })),
          ]),
        ),
      );
    for (const { world, programRuns, repair, path } of gathered.slice(0, 4)) {
      for (const run of [programRuns.fromGoal, repair.run]) {
        expect(await traceOf(run)).toEqual(run.end.printed);
      }
      const points = path.map((cell) => pointOf(world, cell)).map(({ x, y }) => `(${x},${y})`);
      expect(await traceOf(programRuns.toGoal, { SHOW_PATH: true })).toEqual(
        programRuns.toGoal.end.printed.toSpliced(-1, 0, ['path', ...points].join(' ')),
      );
    }
  });

  test('each walker is charged for a whole A* search, whether or not it has a path', () => {
    const hasPath = new Set();
    for (const { world, walkers } of gathered) {
      for (const { home, search } of walkers.slice(0, 10)) {
        expect(search.closed).toBe(closedByAStar(world, home));
        hasPath.add(search.cost < Infinity);
      }
    }
    expect(hasPath.size).toBe(2);
  });
});

describe('the edit that is repaired', () => {
  const site = { x: 26, y: 13 };
  const cleared = painted(FIRST_WORLD, [site], 1);

  test('is the last one of the ground, however the start has moved since', () => {
    const world = { ...cleared, starts: [site] };
    expect(lastEditOf([FIRST_WORLD, cleared], world)).toEqual({
      kind: 'ground',
      former: FIRST_WORLD,
    });
  });

  const moved = { ...cleared, goals: [site] };
  test.each([
    ['moved after an edit', [FIRST_WORLD, cleared], moved],
    ['moved and moved back', [FIRST_WORLD, cleared, moved], cleared],
    ['moved in the same change as the ground', [moved], FIRST_WORLD],
    ['added', [FIRST_WORLD], withGoalAdded(FIRST_WORLD)],
    ['removed', [FIRST_WORLD, withGoalAdded(cleared)], cleared],
  ])('is none when a goal is %s', (_, earlier, world) => {
    expect(lastEditOf(earlier, world)).toEqual({ kind: 'goals', former: world });
  });

  test('is none on a stored map with a goal in the doorway', () => {
    const world = { ...withDoorMoved(FIRST_WORLD), goals: [DOOR] };
    expect(lastEditOf([], world)).toEqual({ kind: 'none', former: world });
  });
});
