import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import {
  Grid,
  WALL,
  findPath,
  flood,
  flowField,
  fromSnapshot,
  isReachable,
  prepare,
  smooth,
  toSnapshot,
} from '../../src/queries/index.js';
import { assertAnswer } from '../support/answers.js';
import { editAnyhow, furnish } from '../support/edits.js';
import { SETTINGS } from '../support/landscapes.js';
import { cellsOf } from '../support/oracle.js';
import { randomViews } from '../support/questions.js';
import { travelIn } from '../support/travel.js';
import { viewOf } from '../support/views.js';
import { drawn, forAll, gridOf } from '../support/worlds.js';

function assertSameGround(world, grid) {
  assert.deepEqual([grid.moves, grid.cutCorners], [world.moves, world.cutCorners]);
  assert.deepEqual(grid.portals(), world.portals ?? []);
  assert.deepEqual(
    cellsOf(world).map((cell) => grid.costAt(cell)),
    world.rows.flat(),
  );
  const { waysFrom } = travelIn(world, {}, [], []);
  const names = (points) => points.map(({ x, y }) => `${x},${y}`).sort();
  for (let count = 0; count < 30; count++) {
    const cell = world.point();
    assert.deepEqual(
      names(grid.neighbours(cell).filter(({ jump }) => !jump)),
      names(
        waysFrom(cell)
          .filter(({ isJump }) => !isJump)
          .map(({ to }) => to),
      ),
    );
  }
}

describe.each(SETTINGS)('$name', ({ arbitrary, weight }) => {
  test("a view follows its parent's edits, and its copies do not", () => {
    forAll(arbitrary, 2 * weight, (world) => {
      const grid = furnish(world, gridOf(world));
      const views = randomViews(world);
      const view = views.reduce((parent, options) => parent.view(options), grid);
      const [first, copies] = [
        views.reduce(viewOf, world),
        [view.clone(), fromSnapshot(toSnapshot(view))],
      ];
      for (let round = 0; round < 4; round++) {
        for (let count = 1 + world.below(3); count > 0; count--) editAnyhow(world, grid);
        assertSameGround(views.reduce(viewOf, world), view);
      }
      assertSameGround(world, grid);
      for (const copy of copies) assertSameGround(first, copy);
      const [from, to] = [[world.point()], [world.point()]];
      assertAnswer(views.reduce(viewOf, world), prepare(view).findPath(from, to), from, to);
    });
  });
});

const [A, B, C] = [0, 1, 2].map((x) => ({ x, y: 0 }));

test('a unit deep inside a new building walks out, through a view that prices walls', () => {
  const grid = new Grid(12, 9);
  const digger = grid.view({ costOf: (cost) => (cost === WALL ? 100 : cost) });
  const [unit, goal] = [
    { x: 4, y: 4 },
    { x: 11, y: 4 },
  ];
  grid.fill({ x: 2, y: 1, width: 7, height: 7 }, WALL);
  expect(findPath(grid, unit, goal, { allowBlockedStart: true }).status).toBe('unreachable');
  // The nearest way out is behind it: two cells of wall, and then 19 steps round the building.
  const { cost, path } = findPath(digger, unit, goal);
  expect([cost, path[3]]).toEqual([219, { x: 1, y: 4 }]);
});

test('costOf comes before unitSize', () => {
  const view = Grid.fromCosts([[1, 5, WALL]]).view({
    costOf: (cost) => (cost === WALL ? 2 : 10 / cost),
    unitSize: { width: 2, height: 1 },
  });
  expect([A, B, C].map((cell) => view.costAt(cell))).toEqual([10, 2, WALL]);
});

test('an oblong unit passes a gap only the narrow way', () => {
  const grid = gridOf(drawn(['.......', '...#...', '...#...']));
  const statusOf = (unitSize) => findPath(grid, A, { x: 4, y: 0 }, { unitSize }).status;
  expect(statusOf({ width: 3, height: 1 })).toBe('found');
  expect(statusOf({ width: 1, height: 3 })).toBe('unreachable');
});

test('the largest unit finds its way round one wall', () => {
  const grid = new Grid(140, 66);
  grid.setCost({ x: 70, y: 1 }, WALL);
  const goal = { x: 76, y: 0 };
  expect(findPath(grid, A, goal, { unitSize: 64 }).cost).toBe(80);
  expect(findPath(grid.view({ unitSize: 64 }), A, goal).cost).toBe(80);
});

test('a view refuses every edit, and its clone takes them', () => {
  const grid = new Grid(3, 1);
  grid.addPortal({ from: A, to: C });
  const [view, before] = [grid.view({}), toSnapshot(grid)];
  for (const edit of [
    (target) => target.setCost(A, 2),
    (target) => target.setPassage(A, B, 'wall'),
    (target) => target.fill({ ...A, width: 2, height: 1 }, 2),
    (target) => target.addPortal({ from: C, to: A }),
    (target) => target.removePortal(A, C),
  ]) {
    expect(() => edit(view)).toThrow(expect.objectContaining({ code: 'READ_ONLY' }));
    const copy = view.clone();
    edit(copy);
    expect(toSnapshot(copy)).not.toEqual(before);
  }
  expect(view).toBeInstanceOf(Grid);
  expect([toSnapshot(grid), toSnapshot(view)]).toEqual([before, before]);
});

test("what was made from a view knows of its parent's edits", () => {
  const grid = new Grid(3, 1);
  const view = grid.view({ moves: 8 });
  const [route, field, prepared] = [findPath(view, A, C), flood(view, A), prepare(view)];
  grid.setCost(B, WALL);
  for (const use of [() => smooth(route), () => field.routeTo(C), () => prepared.findPath(A, C)])
    expect(use).toThrow(expect.objectContaining({ code: 'GRID_EDITED' }));
});

test('a view notices an edit, however many follow it', () => {
  const grid = new Grid(3, 1);
  const view = grid.view({ costOf: (cost) => 2 * cost }).view({ moves: 8 });
  expect(findPath(view, A, C).cost).toBe(4);
  grid.setCost(B, 5);
  for (let edit = 0; edit < 10_000; edit++) grid.setCost(A, 1 + (edit % 2));
  expect(findPath(view, A, C).cost).toBe(12);
});

describe('collection', () => {
  setFlagsFromString('--expose-gc');
  const gc = runInNewContext('gc');

  async function collect() {
    for (let round = 0; round < 3; round++) {
      // A WeakRef holds its target until the task that touched it is over.
      await new Promise((resolve) => setImmediate(resolve));
      gc();
    }
  }

  /** The function is watched too, since what a view keeps inside could outlive the view itself. */
  function useAndDrop(grid) {
    const costOf = (cost) => 2 * cost;
    const view = grid.view({ costOf, unitSize: 2 });
    const far = { x: 38, y: 38 };
    grid.setCost(B, 3);
    expect([isReachable(view, A, far), findPath(view, A, far).status]).toEqual([true, 'found']);
    return [new WeakRef(view), new WeakRef(costOf)];
  }

  test('a view that nobody holds is collected, while its parent lives on', async () => {
    const grid = new Grid(40, 40);
    const references = useAndDrop(grid);
    // The compiler may hold a function for a while, as it optimises code that calls it.
    const survivors = async () => (await collect(), references.filter((each) => each.deref()));
    await expect.poll(survivors).toEqual([]);
    grid.setCost(B, 4);
    expect(findPath(grid, A, B).cost).toBe(4);
  });

  test('a view that only a flow field or another view holds still follows edits', async () => {
    const grid = new Grid(3, 1);
    const doubling = { costOf: (cost) => 2 * cost };
    const [flow, view] = [flowField(grid.view(doubling), C), grid.view(doubling).view(doubling)];
    await collect();
    grid.setCost(B, 5);
    expect([flow.distanceAt(A), view.costAt(B)]).toEqual([12, 20]);
  });
});
