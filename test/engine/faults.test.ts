// Callbacks that misbehave, costs at the ends of their range, and very many goals.
import { describe, expect, test } from 'vitest';
import {
  Grid,
  Scheduler,
  WALL,
  findPath,
  flood,
  flowField,
  isReachable,
  startSearch,
  toSnapshot,
  wouldBlock,
} from '../../src/queries/index.js';
import { assertAnswer } from '../support/answers.js';
import { assertClose } from '../support/checks.js';
import { cellsIn } from '../support/oracle.js';
import { MOVEMENTS, gridOf } from '../support/worlds.js';

const [A, B, C] = [0, 1, 2].map((x) => ({ x, y: 0 }));
const withCode = (code) => expect.objectContaining({ code });

function scheduled(grid, options, budget) {
  const scheduler = new Scheduler();
  scheduler.request(grid, A, C, options);
  while (scheduler.pending > 0) scheduler.tick(budget);
}

const EDITS = {
  setCost: (grid) => grid.setCost(B, WALL),
  setPassage: (grid) => grid.setPassage(A, B, 'wall'),
  fill: (grid) => grid.fill({ ...B, width: 1, height: 1 }, WALL),
  addPortal: (grid) => grid.addPortal({ from: A, to: C }),
  removePortal: (grid) => grid.removePortal(C, A),
};

describe('an edit from inside a callback', () => {
  test.each([
    ['findPath', (grid, cost) => findPath(grid, A, C, { cost })],
    ['flood', (grid, cost) => flood(grid, A, { cost })],
    ['flowField', (grid, cost) => flowField(grid, C, { cost }).distanceAt(A)],
    ['wouldBlock', (grid, cost) => wouldBlock(grid, [], A, C, { cost })],
    ['a stepped search', (grid, cost) => startSearch(grid, A, C, { cost }).step(Infinity)],
    ['a tick by steps', (grid, cost) => scheduled(grid, { cost }, 9)],
    ['a tick by time', (grid, cost) => scheduled(grid, { cost }, { ms: 0 })],
    ['a query on a view', (grid, cost) => findPath(grid.view({ moves: 8 }), A, C, { cost })],
    ["a view's costOf", (grid, costOf) => findPath(grid.view({ costOf }), A, C)],
    [
      'the costOf of a view of a view',
      (grid, costOf) => findPath(grid.view({}).view({ costOf }), A, C),
    ],
  ])('is refused in %s, and the grid can be edited afterwards', (_, ask) => {
    for (const edit of Object.values(EDITS)) {
      const grid = new Grid(3, 1);
      grid.addPortal({ from: C, to: A });
      const before = toSnapshot(grid);
      expect(() => ask(grid, () => (edit(grid), 1))).toThrow(withCode('EDIT_IN_CALLBACK'));
      expect(toSnapshot(grid)).toEqual(before);
      edit(grid);
      expect(toSnapshot(grid)).not.toEqual(before);
    }
  });

  test('is refused during a repair, and leaves the flow field right', () => {
    const grid = new Grid(3, 1);
    let meddles = false;
    const cost = (_, own) => (meddles && EDITS.setCost(grid), own);
    const flow = flowField(grid, C, { cost });
    grid.setCost(C, 5);
    meddles = true;
    expect(() => flow.update()).toThrow(withCode('EDIT_IN_CALLBACK'));
    meddles = false;
    expect([flow.distanceAt(A), grid.costAt(B)]).toEqual([6, 1]);
  });

  test('is still refused after the callback has run a query of its own', () => {
    const grid = new Grid(3, 1);
    const cost = () => {
      findPath(grid, C, A, { cost: () => 1 });
      EDITS.setCost(grid);
      return 1;
    };
    expect(() => findPath(grid, A, C, { cost })).toThrow(withCode('EDIT_IN_CALLBACK'));
  });

  test('is allowed on another grid', () => {
    const [grid, visited] = [new Grid(3, 1), new Grid(3, 1)];
    const route = findPath(grid, A, C, { cost: (to, own) => (visited.setCost(to, 2), own) });
    expect([route.cost, visited.costAt(C)]).toEqual([2, 2]);
  });
});

test("a callback that reads the grid sees none of its query's options", () => {
  const grid = new Grid(3, 2);
  const seen = new Set();
  const cost = (_, own) => (seen.add(findPath(grid, A, C).cost), own);
  expect(findPath(grid, A, C, { cost, avoid: B }).cost).toBe(4);
  expect([...seen]).toEqual([2]);
});

test('a costOf that throws leaves no view stale', () => {
  const grid = new Grid(3, 1);
  let isBroken = false;
  const view = grid.view({ costOf: (cost) => (isBroken ? NaN : cost) });
  expect(findPath(view, A, C).cost).toBe(2);
  isBroken = true;
  // The view may hear of an edit at once, or at its next use.
  expect(() => {
    grid.setCost(B, 5);
    findPath(view, A, C);
  }).toThrow(/NaN/);
  isBroken = false;
  expect(findPath(view, A, C).cost).toBe(findPath(grid, A, C).cost);
});

describe.each(MOVEMENTS.slice(0, 2))('with $moves moves', (movement) => {
  const huge = () => Grid.fromCosts([[1e308, 1e308, 1e308]], movement);

  test.each([
    ...['auto', 'astar', 'dijkstra', 'jps'].map((algorithm) => [
      algorithm,
      () => findPath(huge(), A, C, { algorithm }),
    ]),
    ['a stepped jps', () => startSearch(huge(), A, C, { algorithm: 'jps' }).step(Infinity)],
    [
      'a route with options',
      () => findPath(huge(), A, C, { nearest: true, allowBlockedGoal: true }),
    ],
    ['a flood', () => flood(huge(), A)],
    ['a flow field', () => flowField(huge(), A)],
    ['a tick by time', () => scheduled(huge(), {}, { ms: 0 })],
  ])('a sum too large for a number is an error in %s, and not "unreachable"', (_, ask) => {
    expect(ask).toThrow(withCode('COST_OVERFLOW'));
  });

  test('huge costs are no error while their sum is a number, or is not needed', () => {
    expect(findPath(huge(), A, B, { algorithm: 'jps' }).cost).toBe(1e308);
    expect(isReachable(huge(), A, C)).toBe(true);
  });

  test.each([0, 4])('a flow field to x = %i follows huge costs that all become tiny', (goal) => {
    const grid = Grid.fromCosts([[1, 1e15, 1e15, 1e15, 1]], movement);
    const flow = flowField(grid, { x: goal, y: 0 });
    for (let x = 0; x < 5; x++) grid.setCost({ x, y: 0 }, 0.01);
    assertClose(flow.distanceAt({ x: 4 - goal, y: 0 }), 0.04);
    expect(flow.update()).toHaveLength(4);
  });

  test('nearest is right among hundreds of goals that are walled in', () => {
    const world = { ...movement, rows: Array.from({ length: 50 }, () => Array(50).fill(1)) };
    for (const { x, y } of cellsIn(world, { x: 20, y: 15, width: 26, height: 26 }))
      world.rows[y][x] = WALL;
    const goals = cellsIn(world, { x: 23, y: 17, width: 20, height: 20 });
    for (const { x, y } of goals) world.rows[y][x] = 1;
    const options = { nearest: true };
    assertAnswer(world, findPath(gridOf(world), A, goals, options), [A], goals, options);
  });
});

describe('searches and fields that are disturbed', () => {
  const at = (x, y) => ({ x, y });

  test('a cost function may ask for a route to the same goal', () => {
    const [grid, to] = [new Grid(5, 1), at(4, 0)];
    const cost = (point, own) => (findPath(grid, point, to), own);
    expect(findPath(grid, at(0, 0), to, { cost, leastCost: 1 }).cost).toBe(4);
  });

  test.each([1, 2, 3, 4, 5, 6])('nearest outlasts a wall on its cell after tick %d', (ticks) => {
    const grid = new Grid(40, 40);
    grid.fill({ x: 30, y: 0, width: 1, height: 40 }, WALL);
    const scheduler = new Scheduler();
    const request = scheduler.request(grid, at(0, 0), at(39, 20), { nearest: true });
    for (let tick = 0; tick < ticks; tick++) scheduler.tick({ ms: 0 });
    const expected = request.route ? at(29, 20) : at(29, 19);
    grid.setCost(at(29, 20), WALL);
    scheduler.tick({ ms: Infinity });
    expect([request.status, request.route.path.at(-1)]).toEqual(['partial', expected]);
  });

  test('a unit may stand for its own point and size in a request', () => {
    const unit = { x: 0, y: 0, width: 2, height: 3 };
    const scheduler = new Scheduler();
    const request = scheduler.request(new Grid(5, 3), unit, at(3, 0), { unitSize: unit });
    scheduler.tick(Infinity);
    expect(request.route.cost).toBe(3);
  });

  test('update reports no more than changed, however often a large field starts afresh', () => {
    const flow = flowField(new Grid(600, 600), at(0, 0));
    for (let round = 0; round < 20; round++) flow.setGoals(at(0, 0));
    expect(flow.update()).toEqual([]);
    for (const goals of [[at(0, 0), at(0, 1)], at(0, 0)]) flow.setGoals(goals);
    // All but the top row came nearer, and went back.
    expect(flow.update()).toHaveLength(600 * 599);
  });

  test('isReachable follows a door between two halves too large to race round', () => {
    const grid = new Grid(200, 200);
    grid.fill({ x: 100, y: 0, width: 1, height: 200 }, WALL);
    const answers = [WALL, WALL, 1, WALL, WALL, 1, WALL].map((cost) => {
      grid.setCost(at(100, 50), cost);
      // Enough questions to pay for the labels again.
      for (let ask = 0; ask < 300; ask++) isReachable(grid, at(0, 0), at(199, ask % 200));
      return isReachable(grid, at(0, 0), at(199, 199));
    });
    expect(answers).toEqual([false, false, true, false, false, true, false]);
  });
});
