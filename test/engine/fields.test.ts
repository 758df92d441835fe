import { describe, expect, test } from 'vitest';
import { Grid, flood } from '../../src/queries/index.js';
import { assertClose, assertRoute } from '../support/checks.js';
import { cellsOf, distances } from '../support/oracle.js';
import { KINDS, drawn, editBoth, forAll, gridOf, worlds } from '../support/worlds.js';

describe.each(KINDS)('$name', ({ movement, palette }) => {
  test('a field holds every least cost, and walks downhill at that cost', () => {
    forAll(worlds(movement, palette, 16), 15, (world) => {
      const grid = gridOf(world);
      for (const sources of [[world.point()], world.points()]) {
        const expected = distances(world, sources).flat();
        const field = flood(grid, sources);
        const all = field.distances();
        cellsOf(world).forEach((point, index) => {
          assertClose(field.distanceAt(point), expected[index]);
          assertClose(all[index], expected[index]);
          if (index % 5 !== 0) return;
          assertRoute(world, field.routeTo(point), sources, [point], expected[index]);
        });
        expect(field.settled).toBe(expected.filter(Number.isFinite).length);
        editBoth(world, grid);
      }
    });
  });
});

test('the distance to a cell is not the distance from it', () => {
  const grid = gridOf(drawn(['1.9']));
  expect(flood(grid, { x: 0, y: 0 }).distanceAt({ x: 2, y: 0 })).toBe(10);
  expect(flood(grid, { x: 2, y: 0 }).distanceAt({ x: 0, y: 0 })).toBe(2);
});

test('a field keeps its numbers through later floods and edits, but will not walk', () => {
  const grid = new Grid(3, 1);
  const field = flood(grid, { x: 0, y: 0 });
  flood(grid, { x: 2, y: 0 });
  grid.setCost({ x: 1, y: 0 }, 5);
  expect([...field.distances()]).toEqual([0, 1, 2]);
  expect(() => field.routeTo({ x: 2, y: 0 })).toThrow(/edited.*flood again/);
});

test.each([
  ['equal', () => 1, 69_999],
  ['uneven', (x) => 1 + (x % 2) * 253, 35_000 * 254 + 34_999],
])('%s distances past 16 bits stay exact', (_, costAt, farthest) => {
  const grid = Grid.fromCosts([Array.from({ length: 70_000 }, (_, x) => costAt(x))]);
  const field = flood(grid, { x: 0, y: 0 });
  expect(field.distanceAt({ x: 69_999, y: 0 })).toBe(farthest);
  expect(field.distanceAt({ x: 0, y: 0 })).toBe(0);
  expect(field.routeTo({ x: 69_999, y: 0 }).path).toHaveLength(70_000);
});

// These outgrow the fixed arrays of the queue flood, which must then hand over.
test.each([
  ['a map of over four million cells', 2100, 2100, () => [{ x: 0, y: 0 }]],
  ['many sources', 7000, 3, (width) => Array.from({ length: width }, (_, x) => ({ x, y: 0 }))],
  [
    'a ring that grows long',
    60_000,
    9,
    (width) => Array.from({ length: width / 10 }, (_, index) => ({ x: 10 * index, y: 4 })),
  ],
])('an open field is exact with %s', (_, width, height, sourcesFor) => {
  const sources = sourcesFor(width);
  const field = flood(new Grid(width, height), sources);
  expect(field.settled).toBe(width * height);
  for (let index = 0; index < 50; index++) {
    const point = { x: (index * 7919) % width, y: (index * 613) % height };
    const steps = sources.map(({ x, y }) => Math.abs(x - point.x) + Math.abs(y - point.y));
    expect(field.distanceAt(point)).toBe(Math.min(...steps));
  }
});

// A dear cell makes the ring of buckets long, and so each bucket short.
test.each([
  ['a map of over two million cells', 1500, 1500, [{ x: 0, y: 0 }]],
  ['many sources', 3000, 4, Array.from({ length: 2500 }, (_, x) => ({ x, y: 0 }))],
  ['a bucket that grows long', 1000, 1000, [{ x: 500, y: 500 }]],
])('an open field with diagonals is exact with %s', (_, width, height, sources) => {
  const grid = new Grid(width, height, { moves: 8 });
  grid.setCost({ x: width - 1, y: height - 1 }, 254);
  const field = flood(grid, sources);
  expect(field.settled).toBe(width * height);
  for (let index = 0; index < 50; index++) {
    const point = { x: (index * 7919) % (width - 1), y: (index * 613) % height };
    const lengths = sources.map(({ x, y }) => {
      const [across, down] = [Math.abs(x - point.x), Math.abs(y - point.y)];
      return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
    });
    assertClose(field.distanceAt(point), Math.min(...lengths));
  }
});
