import { describe, expect, test } from 'vitest';
import { Grid, WALL, flowField } from '../../src/queries/index.js';
import { assertClose } from '../support/checks.js';
import { cellsOf } from '../support/oracle.js';
import { barBoth, randomOptions, travelIn } from '../support/travel.js';
import { KINDS, editBoth, forAll, gridOf, worlds } from '../support/worlds.js';

function stateOf(world, flow) {
  return cellsOf(world).map((cell) => [flow.distanceAt(cell), flow.next(cell)]);
}

describe.each(KINDS.filter(({ name }) => !name.endsWith('extreme')))(
  '$name',
  ({ movement, palette }) => {
    test('a repaired field is a fresh one, is the cheapest, and reports what changed', () => {
      forAll(worlds(movement, palette, 10), 12, (world) => {
        const grid = gridOf(world);
        const goals = world.below(2) ? [world.point()] : world.points();
        const options = world.below(2)
          ? {}
          : randomOptions(world, ['avoid', 'unitSize', 'cost', 'portals', 'allowBlockedGoal']);
        const flow = flowField(grid, goals, options);
        for (let round = 0; round < 8; round++) {
          const before = stateOf(world, flow);
          editBoth(world, grid);
          if (round > 4) barBoth(world, grid, 2);
          // A read repairs too, and must not swallow the report.
          if (round % 2) flow.next(goals[0]);
          const reported = flow.update().map(({ x, y }) => y * grid.width + x);
          const after = stateOf(world, flow);
          expect(after).toEqual(stateOf(world, flowField(grid, goals, options)));
          const differing = [...after.keys()].filter(
            (cell) => JSON.stringify(after[cell]) !== JSON.stringify(before[cell]),
          );
          expect(reported.sort((a, b) => a - b)).toEqual(differing);
        }
        const travel = travelIn(world, options, [], goals);
        const expected = travel.distancesToGoals();
        for (const cell of cellsOf(world)) {
          const [distance, next] = [flow.distanceAt(cell), flow.next(cell)];
          assertClose(distance, expected[cell.y][cell.x]);
          expect(next === null).toBe(distance === 0 || distance === Infinity);
          if (next) assertClose(travel.costOf([cell, next]) + flow.distanceAt(next), distance);
        }
      });
    });
  },
);

const [CORNER, FAR] = [
  { x: 0, y: 0 },
  { x: 2, y: 2 },
];

test('a direction has length 1, and a jump has none', () => {
  const grid = new Grid(3, 3, { moves: 8 });
  const flow = flowField(grid, FAR, { portals: [{ from: { x: 2, y: 0 }, to: FAR }] });
  expect(
    [CORNER, { x: 1, y: 2 }, { x: 2, y: 0 }, FAR].map((cell) => flow.directionAt(cell)),
  ).toEqual([{ x: Math.SQRT1_2, y: Math.SQRT1_2 }, { x: 1, y: 0 }, null, null]);
});

test('more edits than the journal holds are all noticed', () => {
  const grid = new Grid(3, 1);
  const flow = flowField(grid, CORNER);
  grid.setCost({ x: 1, y: 0 }, WALL);
  for (let edit = 0; edit < 5000; edit++) grid.setCost(CORNER, 1 + (edit % 2));
  expect(flow.update()).toEqual([
    { x: 1, y: 0 },
    { x: 2, y: 0 },
  ]);
});

test('a cost function that throws during a repair leaves nothing half done', () => {
  const grid = new Grid(3, 3);
  let callsLeft = Infinity;
  const flow = flowField(grid, CORNER, { cost: (_, cost) => (callsLeft-- > 0 ? cost : NaN) });
  grid.setCost(CORNER, 5);
  callsLeft = 4;
  expect(() => flow.update()).toThrow(/NaN/);
  callsLeft = Infinity;
  expect(flow.distanceAt(FAR)).toBe(8);
});

test('a step lost in rounding is an error, not a loop', () => {
  expect(() => flowField(Grid.fromCosts([[1e20, 1, 1]]), CORNER)).toThrow(/closer together/);
});

test('an edit that changes most of a field costs little more than a fresh one', () => {
  const grid = new Grid(200, 200);
  let calls = 0;
  const cost = (_, own) => (calls++, own);
  const flow = flowField(grid, { x: 0, y: 0 }, { cost });
  const fresh = calls;
  for (const price of [2, 1]) {
    calls = 0;
    grid.setCost({ x: 0, y: 0 }, price);
    expect(flow.update().length).toBe(200 * 200 - 1);
    expect(flow.distanceAt({ x: 199, y: 199 })).toBe(397 + price);
    expect(calls).toBeLessThan(1.3 * fresh);
  }
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])(
  'a throw at call %d of a repair hides no change',
  (at) => {
    const grid = Grid.fromCosts([[2, 1, 1, 1, 1]]);
    let left = Infinity;
    const flow = flowField(grid, { x: 0, y: 0 }, { cost: (_, own) => (--left === 0 ? NaN : own) });
    left = at;
    grid.setCost({ x: 0, y: 0 }, 1);
    expect(() => flow.update()).toThrow(/cost returned/);
    expect(flow.update()).toHaveLength(4);
  },
);

test('a change to more cells than the heap could hold points for is still reported', () => {
  const [width, height] = [4200, 4000];
  const grid = new Grid(width, height);
  const flow = flowField(grid, CORNER);
  grid.setCost(CORNER, WALL);
  const before = process.memoryUsage().heapUsed;
  expect(flow.distanceAt(FAR)).toBe(Infinity);
  const changed = flow.update();
  // As points, they would take 40 bytes each.
  expect(process.memoryUsage().heapUsed - before).toBeLessThan(20 * width * height);
  const [first] = changed;
  expect([Array.isArray(changed), changed.length]).toEqual([true, width * height]);
  expect([first, ...changed.slice(-1)]).toEqual([CORNER, { x: width - 1, y: height - 1 }]);
});
