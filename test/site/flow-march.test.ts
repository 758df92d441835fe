import { expect, test } from 'vitest';
import { FIRST_WORLD, withGoalAdded } from '../../site/lessons/flow/map.js';
import { marchAt, snapshotOf } from '../../site/lessons/flow/march.js';
import { fieldOf, runFlood } from '../../site/lessons/flow/program.js';
import { scatter } from '../../site/lessons/flow/scatter.js';
import { painted } from '../../site/model/edits.js';
import { lineBetween } from '../../site/model/lines.js';
import { pointOf } from '../../site/model/world.js';
import { wholesFrom } from '../support/worlds.js';
import { HEIGHT, WIDTH, cellAt, distancesToGoals } from './flow-oracle.js';

function crowdOn(world, walkers) {
  return { world, walkers, field: fieldOf(world, runFlood(world).end.variables) };
}

/** Where the only walker is, or undefined once it has arrived. */
function placeAt(march, tick) {
  const { walking, stranded } = snapshotOf(march, tick);
  return [...walking, ...stranded].at(0);
}

const cellUnder = ({ x, y }) => cellAt(Math.floor(x), Math.floor(y));
const walkerOn = (x, y) => [{ home: cellAt(x, y), offset: [0, 0] }];

test('left alone, each walker arrives at the tick that its distance says', () => {
  const world = painted(FIRST_WORLD, [{ x: 6, y: 5 }], 0);
  const walkers = scatter(world, 1000);
  const march = marchAt(undefined, crowdOn(world, walkers), 0);
  const toGoal = distancesToGoals(world);
  const distances = walkers.map(({ home }) => toGoal[home]);
  for (const tick of [0, 2.5, 7, 30.1]) {
    const { walking, stranded, arrivedCount } = snapshotOf(march, tick);
    expect(arrivedCount).toBe(distances.filter((distance) => distance <= tick).length);
    expect(stranded.length).toBe(9);
    expect(walking.filter((point) => world.costs[cellUnder(point)] === 0)).toEqual([]);
  }
});

test('through any edits and steps back, a walker never jumps, and arrives if it can', () => {
  const below = wholesFrom(11);
  const anywhere = () => ({ x: below(WIDTH), y: below(HEIGHT) });
  const outcomes = new Set();
  for (let round = 0; round < 30; round++) {
    const walkers = [scatter(FIRST_WORLD, 30)[round]];
    let crowd = crowdOn(FIRST_WORLD, walkers);
    let march = marchAt(undefined, crowd, 0);
    for (let [turn, step] = [0, 30]; turn < 8; turn++, step = Math.max(1, step + below(40) - 15)) {
      const tick = step / 10;
      const place = placeAt(march, tick);
      if (!place) break;
      if (below(4) > 0) {
        // Most strokes begin on the walker.
        const from = below(3) ? pointOf(FIRST_WORLD, cellUnder(place)) : anywhere();
        const world = painted(
          crowd.world,
          lineBetween(FIRST_WORLD, from, anywhere()),
          [0, 0, 1, 4][below(4)],
        );
        crowd = crowdOn(below(6) ? world : withGoalAdded(world), walkers);
      }
      march = marchAt(march, crowd, tick);

      let last = place;
      for (let later = step; later <= march.lastTick * 10; later++) {
        const next = placeAt(march, later / 10);
        if (!next) break;
        const moved = Math.hypot(next.x - last.x, next.y - last.y);
        expect(moved).toBeLessThan(later === step ? 1e-9 : 0.1 + 1e-9);
        last = next;
      }
      const arrives = placeAt(march, march.lastTick) === undefined;
      expect(crowd.world.costs[cellUnder(last)]).toBeGreaterThan(0);
      expect(distancesToGoals(crowd.world)[cellUnder(last)]).toBe(arrives ? 0 : Infinity);
      outcomes.add(arrives);
    }
  }
  expect(outcomes.size).toBe(2);
});

test.each([0.4, 0.9, 1])('a gap that closes at tick %d turns back the walker in it', (tick) => {
  const walkers = walkerOn(9, 17);
  const walled = painted(FIRST_WORLD, [{ x: 10, y: 17 }], 0);
  const setOut = marchAt(undefined, crowdOn(FIRST_WORLD, walkers), 0);
  const march = marchAt(setOut, crowdOn(walled, walkers), tick);
  const back = Math.ceil(2 * tick);
  expect(placeAt(march, back)).toEqual({ x: 9.5, y: 17.5 });
  expect(march.lastTick).toBe(back + distancesToGoals(walled)[cellAt(9, 17)]);
});

test('before the crowd sets out, a new wall moves only the walkers that stood there', () => {
  const before = scatter(FIRST_WORLD, 1000);
  const { home } = before[1];
  const after = scatter(painted(FIRST_WORLD, [pointOf(FIRST_WORLD, home)], 0), 1000);
  const spared = before.filter((place) => place.home !== home);
  expect(after.slice(0, spared.length)).toEqual(spared);
  expect(after.length).toBe(1000);
});
