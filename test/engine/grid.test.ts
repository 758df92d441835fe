// Making grids, asking about cells, and filling rectangles.
import { expect, test } from 'vitest';
import { Grid, WALL, flood, toSnapshot } from '../../src/queries/index.js';

const ROWS = [
  [1, 2.5, WALL],
  [300, 1, 1],
];

test.each([
  ['an array', ROWS.flat()],
  ['a typed array', Float32Array.from(ROWS.flat())],
  ['an array-like object', { ...ROWS.flat(), length: 6 }],
])('fromArray reads %s row by row', (_, costs) => {
  const movement = { moves: 8, cutCorners: 'one' };
  expect(toSnapshot(Grid.fromArray(costs, 3, movement))).toEqual(
    toSnapshot(Grid.fromCosts(ROWS, movement)),
  );
});

test('fromArray copies its costs', () => {
  const costs = Uint8Array.of(1, 2);
  const grid = Grid.fromArray(costs, 1);
  costs[1] = 9;
  expect([grid.width, grid.height, grid.costAt({ x: 0, y: 1 })]).toEqual([1, 2, 2]);
});

test.each([
  [0, 0, true, true],
  [2, 1, true, true],
  [2, 0, true, false],
  [3, 0, false, false],
  [0, 2, false, false],
  [-1, 1, false, false],
  [0, -1, false, false],
  // These would wrap round to open cells.
  [5, 0, false, false],
  [2 ** 32, 0, false, false],
])('(%i, %i): contains is %s, and isOpen is %s', (x, y, contains, isOpen) => {
  const grid = Grid.fromCosts(ROWS);
  expect([grid.contains({ x, y }), grid.isOpen({ x, y })]).toEqual([contains, isOpen]);
});

test('fill sets a rectangle and nothing else, as an edit', () => {
  const grid = new Grid(4, 3);
  const field = flood(grid, { x: 0, y: 0 });
  grid.fill({ x: 1, y: 1, width: 3, height: 2 }, 0.5);
  expect([...toSnapshot(grid).costs]).toEqual([1, 1, 1, 1, 1, 0.5, 0.5, 0.5, 1, 0.5, 0.5, 0.5]);
  expect(() => field.routeTo({ x: 1, y: 0 })).toThrow(/edited/);
});

test('a fill that is empty or refused is no edit', () => {
  const grid = new Grid(4, 3);
  const [field, before] = [flood(grid, { x: 0, y: 0 }), toSnapshot(grid)];
  grid.fill({ x: 1, y: 1, width: 0, height: 2 }, WALL);
  grid.fill({ x: 1, y: 1, width: 2, height: 0 }, WALL);
  expect(() => grid.fill({ x: 1, y: 1, width: 2, height: 3 }, WALL)).toThrow(RangeError);
  expect(() => grid.fill({ x: 1, y: 1, width: 2, height: 2 }, 0)).toThrow(RangeError);
  expect([toSnapshot(grid), field.routeTo({ x: 3, y: 2 }).cost]).toEqual([before, 5]);
});
