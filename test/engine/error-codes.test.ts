// Which code each kind of bad input is given. errors.test.ts has the messages.
import { describe, expect, test } from 'vitest';
import {
  Grid,
  Scheduler,
  WALL,
  cellsInRange,
  findPath,
  flood,
  flowField,
  fromSnapshot,
  hasLineOfSight,
  isReachable,
  loadPrepared,
  prepare,
  shortestPaths,
  smooth,
  startSearch,
  toSnapshot,
  wouldBlock,
} from '../../src/queries/index.js';

const A = { x: 0, y: 0 };
const B = { x: 2, y: 0 };
const BOX = { x: 0, y: 0, width: 1, height: 1 };
const OUTSIDE = { x: 3, y: 0 };

const open = () => new Grid(3, 2);
const find = (options) => () => findPath(open(), A, B, options);
const tick = (budget) => () => new Scheduler().tick(budget);
const range = (options) => () => cellsInRange(open(), A, 1, options);
const smoothed = (options) => () => smooth(findPath(open(), A, B), options);
const viewed = (options) => () => findPath(open().view(options), A, B);

/** Makes something from a grid, edits the grid, and then uses it. */
const stale = (make, use) => () => {
  const grid = open();
  const made = make(grid);
  grid.setCost(B, 2);
  use(made);
};

const CALLS_BY_CODE = {
  BAD_ARGUMENT: [
    () => Grid.fromArray(null, 1),
    () => open().fill(null, 1),
    () => open().addPortal(null),
    () => isReachable({}, A, B),
    () => cellsInRange([[1]], A, 1),
    () => cellsInRange(open(), A, -1),
    () => cellsInRange(open(), A, NaN),
    () => cellsInRange(open(), A),
    () => flowField(null, A),
    () => smooth({ path: [A, B] }),
    () => toSnapshot({}),
    tick('2'),
  ],
  BAD_SIZE: [
    () => Grid.fromArray([], 1),
    () => Grid.fromArray([1, 1, 1], 2),
    () => Grid.fromArray([1, 1, 1], 0),
    () => Grid.fromArray([1, 1, 1], 1.5),
    () => Grid.fromArray([1, 1, 1]),
    () => open().fill({ ...BOX, width: -1 }, 1),
    () => open().fill({ ...BOX, height: 0.5 }, 1),
    () => open().fill(A, 1),
  ],
  BAD_COST: [
    () => Grid.fromArray([1, 0], 2),
    () => Grid.fromArray([1, '1'], 2),
    () => open().setCost(A, 0),
    () => open().fill(BOX, NaN),
    () => open().fill(BOX),
    () => open().addPortal({ from: A, to: B, cost: 0 }),
    () => open().addPortal({ from: A, to: B, cost: WALL }),
    find({ portals: [{ from: A, to: B, cost: -1 }] }),
    find({ cost: () => 0 }),
    find({ cost: () => 1, leastCost: 2 }),
    viewed({ costOf: () => 0 }),
    viewed({ costOf: () => undefined }),
  ],
  BAD_POINT: [
    () => open().contains({ x: 0.5, y: 0 }),
    () => open().contains(null),
    () => open().isOpen({ x: 0, y: NaN }),
    () => open().isOpen([0, 0]),
    () => open().fill({ ...BOX, x: 0.5 }, 1),
    () => open().addPortal({ from: A }),
    () => open().removePortal(A),
    () => isReachable(open(), A),
    () => cellsInRange(open(), { x: 0.5, y: 0 }, 1),
    () => flowField(open(), A).setGoals(null),
    find({ avoid: [3] }),
  ],
  OUTSIDE_GRID: [
    () => open().costAt(OUTSIDE),
    () => open().fill({ ...BOX, width: 4 }, 1),
    () => open().fill({ ...BOX, y: -1 }, 1),
    () => open().addPortal({ from: A, to: OUTSIDE }),
    () => open().removePortal(OUTSIDE, A),
    () => isReachable(open(), A, [B, OUTSIDE]),
    () => cellsInRange(open(), OUTSIDE, 1),
    () => flowField(open(), A).setGoals(OUTSIDE),
    () => hasLineOfSight(open(), A, OUTSIDE),
    () => wouldBlock(open(), OUTSIDE, A, B),
    () => new Scheduler().request(open(), A, OUTSIDE),
    find({ avoid: OUTSIDE }),
  ],
  BAD_OPTION: [
    ...[0, 65, 1.5, '2', { width: 2 }, { width: 0, height: 1 }, { width: 1, height: 65 }].flatMap(
      (unitSize) => [find({ unitSize }), viewed({ unitSize }), range({ unitSize })],
    ),
    ...[[], [0, 0], [NaN], [Infinity], ['1'], 1].flatMap((initial) => [
      () => flood(open(), [A], { initial }),
      () => flowField(open(), [A], { initial }),
      () => flowField(open(), A).setGoals([B], { initial }),
    ]),
    ...[-0.1, 0.51, NaN, '0.2'].map((radius) => smoothed({ radius })),
    ...[0, 1.5, '2'].map((maxActive) => () => new Scheduler({ maxActive })),
    ...[NaN, '1'].map((priority) => () => new Scheduler().request(open(), A, B, { priority })),
    ...[-1, NaN, '2'].map((ms) => tick({ ms })),
    viewed({ moves: 6 }),
    viewed({ cutCorners: true }),
    viewed({ costOf: 2 }),
    range({ metric: 'manhattan' }),
    range({ inSight: 1 }),
    find({ within: -1 }),
    find({ nearest: 1 }),
    () => flowField(open(), A, { maxCost: NaN }),
    () => open().addPortal({ from: A, to: B, twoWay: 1 }),
  ],
  UNKNOWN_OPTION: [
    viewed({ size: 2 }),
    range({ sight: true }),
    smoothed({ width: 0.2 }),
    tick({ ms: 1, steps: 1 }),
    find({ priority: 1 }),
    find({ initial: [0] }),
    () => new Scheduler({ active: 1 }),
    () => Grid.fromArray([1], 1, { diagonal: true }),
    () => open().addPortal({ from: A, to: B, both: true }),
    () => flowField(open(), A).setGoals(B, { maxCost: 1 }),
  ],
  UNSUPPORTED: [
    find({ algorithm: 'jps', avoid: B }),
    find({ algorithm: 'bfs', turnCost: 1 }),
    () => flowField(open(), A, { turnCost: 1 }),
  ],
  GRID_EDITED: [
    stale((grid) => findPath(grid, A, B), smooth),
    stale(
      (grid) => flood(grid, A),
      (field) => field.routeTo(B),
    ),
    stale(
      (grid) => startSearch(grid, A, B),
      (search) => search.step(),
    ),
    stale(
      (grid) => shortestPaths(grid, A, B),
      (routes) => [...routes],
    ),
    stale(prepare, (prepared) => prepared.findPath(A, B)),
  ],
  COST_OVERFLOW: [() => flowField(Grid.fromCosts([[1e20, 1, 1]]), A)],
  BAD_SNAPSHOT: [
    () => fromSnapshot(null),
    () => fromSnapshot(JSON.parse(JSON.stringify(toSnapshot(open())))),
    () => fromSnapshot({ ...toSnapshot(open()), width: 4 }),
    () => fromSnapshot({ ...toSnapshot(open()), version: 3 }),
    () => fromSnapshot({ ...toSnapshot(open()), version: 2, portals: 'none' }),
  ],
  BAD_INDEX: [
    () => loadPrepared(open(), new Uint8Array(64)),
    () => loadPrepared(open(), prepare(open()).toBytes().slice(0, -1)),
    () => loadPrepared(new Grid(2, 3), prepare(open()).toBytes()),
  ],
};

describe.each(Object.entries(CALLS_BY_CODE))('the code %s', (code, calls) => {
  test.each(calls)('is given by call %#', (call) => {
    expect(call).toThrow(Error);
    expect(call).toThrow(expect.objectContaining({ code }));
  });
});
