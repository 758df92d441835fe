// The scheduler's deadlines, priorities and limit. A tick of 0 ms pauses a search as soon as it can.
import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import {
  Grid,
  Scheduler,
  WALL,
  findPath,
  flood,
  isReachable,
  toSnapshot,
} from '../../src/queries/index.js';
import { assertAnswer } from '../support/answers.js';
import { assertClose } from '../support/checks.js';
import { editAnyhow, furnish, setCost } from '../support/edits.js';
import { SETTINGS } from '../support/landscapes.js';
import { PATH_OPTIONS, randomEnds, randomViews, someOptions } from '../support/questions.js';
import { viewOf } from '../support/views.js';
import { MOVEMENTS, forAll, gridOf, pick, wholesFrom } from '../support/worlds.js';

const INSTANT = { ms: 0 };
/** Far more than any search here needs, so that starving is a failure and not a hang. */
const MOST_TICKS = 5000;

/** Ticks until nothing is pending. `onFinish` hears of a request before the grid changes again. */
function drain(scheduler, beforeTick = () => {}, onFinish = () => {}) {
  const finished = [];
  for (let tick = 0; scheduler.pending > 0; tick++) {
    assert.ok(tick < MOST_TICKS, 'The scheduler is starving.');
    beforeTick(tick);
    for (const request of scheduler.tick(INSTANT)) {
      finished.push(request);
      onFinish(request);
    }
  }
  return finished;
}

describe.each(SETTINGS)('$name', ({ arbitrary, weight }) => {
  test('routes come in order, each right for the grid at its tick, whatever happens between', () => {
    forAll(arbitrary, 2 * weight, (world) => {
      const grid = furnish(world, gridOf(world));
      const views = randomViews(world);
      const view = views.reduce((parent, options) => parent.view(options), grid);
      const scheduler = new Scheduler({ maxActive: pick(world, [undefined, 1, 2]) });
      const waiting = [];
      const ask = () => {
        const [from, to] = randomEnds(world);
        const options = someOptions(world, PATH_OPTIONS, from, to);
        const [priority, isOnView] = [world.below(3) - 1, world.below(4) === 0];
        const request = scheduler.request(isOnView ? view : grid, from, to, {
          ...options,
          priority,
        });
        waiting.push({ request, priority, isOnView, from, to, options });
        waiting.sort((a, b) => b.priority - a.priority);
      };
      const cancel = () => {
        const [dropped] = waiting.splice(world.below(waiting.length), 1);
        dropped?.request.cancel();
      };
      const edit = () => editAnyhow(world, grid);
      const query = () => {
        const [from, to] = randomEnds(world);
        assertAnswer(world, findPath(grid, from, to), from, to);
      };
      const disturb = () => {
        const { from, to } = waiting[0];
        findPath(grid, to, from, someOptions(world, PATH_OPTIONS, to, from));
        flood(grid, from);
        isReachable(grid, from, to);
      };

      for (let count = 0; count < 4; count++) ask();
      drain(
        scheduler,
        (tick) => {
          assert.equal(scheduler.pending, waiting.length);
          if (tick < 12 || (tick < 200 && tick % 16 === 0))
            pick(world, [edit, edit, edit, edit, disturb, disturb, query, ask, cancel])();
        },
        (request) => {
          const { request: due, isOnView, from, to, options } = waiting.shift();
          assert.ok(request === due, 'A request finished out of turn.');
          assert.equal(request.status, request.route.status);
          assertAnswer(
            isOnView ? views.reduce(viewOf, world) : world,
            request.route,
            from,
            to,
            options,
          );
        },
      );
      assert.equal(waiting.length, 0);
    });
  });
});

const [START, END] = [
  { x: 0, y: 0 },
  { x: 99, y: 99 },
];

/** Ground on which a search from corner to corner settles thousands of cells. */
function roughWorld(movement = MOVEMENTS[1]) {
  const below = wholesFrom(3);
  const rows = Array.from({ length: 100 }, () => Array.from({ length: 100 }, () => 1 + below(9)));
  return { ...movement, rows };
}

describe.each(MOVEMENTS.slice(0, 2))('with $moves moves', (movement) => {
  test.each([
    ['no options', {}],
    ['a big unit', { unitSize: 2, within: 2 }],
    ['a cost function', { cost: (_, cost) => cost + 1 }],
  ])('an edit before every tick starves no search with %s', (_, options) => {
    const world = roughWorld(movement);
    const grid = gridOf(world);
    const scheduler = new Scheduler();
    for (let count = 0; count < 2; count++) scheduler.request(grid, START, END, options);
    const editByBothEnds = (tick) => {
      setCost(world, grid, { x: 2, y: 0 }, tick % 2 ? WALL : 1);
      setCost(world, grid, { x: 98, y: 98 }, 1 + (tick % 7));
    };
    const check = ({ route }) => assertAnswer(world, route, [START], [END], options);
    expect(drain(scheduler, editByBothEnds, check)).toHaveLength(2);
  });

  test('a long search is paused, and its options do not touch the grid meanwhile', () => {
    const world = roughWorld(movement);
    const grid = gridOf(world);
    const [snapshot, beside] = [toSnapshot(grid), { x: 1, y: 0 }];
    const options = { avoid: [beside], portals: [{ from: START, to: { x: 5, y: 5 } }] };
    const scheduler = new Scheduler();
    const request = scheduler.request(grid, START, END, options);
    expect([scheduler.tick(INSTANT), request.status]).toEqual([[], 'running']);
    assert.deepEqual(toSnapshot(grid), snapshot);
    for (const goal of [beside, END])
      assertAnswer(world, findPath(grid, START, goal), [START], [goal]);
    drain(scheduler);
    assertAnswer(world, request.route, [START], [END], options);
  });
});

test('an urgent request overtakes one that is under way', () => {
  const grid = gridOf(roughWorld());
  const scheduler = new Scheduler();
  const slow = scheduler.request(grid, START, END);
  scheduler.tick(INSTANT);
  const urgent = scheduler.request(grid, END, START, { priority: 0.5 });
  expect(drain(scheduler).map((request) => [slow, urgent].indexOf(request))).toEqual([1, 0]);
  assertClose(slow.route.cost, findPath(grid, START, END).cost);
});

test('cancelling a paused search frees its place', async () => {
  const grid = gridOf(roughWorld());
  const scheduler = new Scheduler({ maxActive: 1 });
  const requests = [0, 1].map(() => scheduler.request(grid, START, END));
  scheduler.tick(INSTANT);
  requests[0].cancel();
  expect(drain(scheduler)).toHaveLength(1);
  expect(requests.map(({ status }) => status)).toEqual(['cancelled', 'found']);
  expect(await requests[0].done).toBe(null);
  assertClose((await requests[1].done).cost, findPath(grid, START, END).cost);
});

test('ticks by steps and by time can take turns', () => {
  const world = roughWorld();
  const scheduler = new Scheduler();
  const request = scheduler.request(gridOf(world), START, END);
  drain(scheduler, () => scheduler.tick(50));
  assertAnswer(world, request.route, [START], [END]);
});

test('a request that throws fails alone', () => {
  const grid = new Grid(100, 100);
  const scheduler = new Scheduler();
  const requests = [{ cost: () => -1 }, {}].map((options) =>
    scheduler.request(grid, START, END, options),
  );
  expect(() => drain(scheduler)).toThrow(/cost returned -1/);
  drain(scheduler);
  expect(requests.map(({ status }) => status)).toEqual(['failed', 'found']);
});

describe('by steps', () => {
  /** Each search takes 20 steps. Returns the indexes of those that each budget finishes. */
  function finishing(scheduler, priorities, budgets) {
    const requests = priorities.map((priority) =>
      scheduler.request(new Grid(20, 1), START, { x: 19, y: 0 }, { priority }),
    );
    return budgets.map((budget) => scheduler.tick(budget).map((done) => requests.indexOf(done)));
  }

  test('the highest priority has the budget, and what it leaves goes to the next', () => {
    expect(finishing(new Scheduler(), [-1, 2, undefined, 2], [38, 12, 10, 20])).toEqual([
      [],
      [1, 3],
      [2],
      [0],
    ]);
  });

  test('only maxActive searches share the budget', () => {
    expect(finishing(new Scheduler({ maxActive: 1 }), [0, 0, 0], [20, 20, 20])).toEqual([
      [0],
      [1],
      [2],
    ]);
    expect(finishing(new Scheduler({ maxActive: 2 }), [0, 0, 0], [38, 2, 20])).toEqual([
      [],
      [0, 1],
      [2],
    ]);
  });

  test('thousands of waiting requests all finish, once each', () => {
    const grid = new Grid(2, 1);
    const scheduler = new Scheduler({ maxActive: 4 });
    for (let count = 0; count < 5000; count++) scheduler.request(grid, START, { x: 1, y: 0 });
    const finished = Array.from({ length: 1250 }, () => scheduler.tick(8)).flat();
    expect([finished.length, new Set(finished).size, scheduler.pending]).toEqual([5000, 5000, 0]);
  });
});
