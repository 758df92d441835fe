import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { writeText } from '../../src/formats/index.js';
import { MAP_KINDS, generate } from '../../src/mazes/index.js';
import { Plot } from '../../src/mazes/plot.js';
import { Random } from '../../src/mazes/random.js';
import { growWalls } from '../../src/mazes/wilson.js';
import { cellsOf, distances, isOpen, neighbours } from '../support/oracle.js';
import { HEX_LAYOUTS, distancesFrom, seenBy } from '../support/other-worlds.js';
import { drawn, forAll } from '../support/worlds.js';

const side = fc.integer({ min: 5, max: 27 });
const options = fc.record({ width: side, height: side, seed: fc.nat(2 ** 32 - 1) });

function survey(kind, chosen) {
  const { grid, starts, goals } = generate(kind, chosen);
  const text = writeText(grid, { starts, goals });
  const world = drawn(text.trimEnd().split('\n'));
  const open = cellsOf(world).filter((cell) => isOpen(world, cell));
  const from = distances(world, starts);
  const reached = open.filter(({ x, y }) => from[y][x] < Infinity);
  const degrees = open.map((cell) => neighbours(world, cell).length);
  return { grid, goals, text, open, reached, degrees };
}

function distancesOn(grid, movement, starts) {
  const rows = Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => grid.costAt({ x, y })),
  );
  return distancesFrom(
    seenBy({ floors: [rows], movement, barred: new Set(), portals: [] }),
    starts,
  );
}

describe.each(MAP_KINDS)('%s', (kind) => {
  test('has the size asked for, a route, and the same cells for the same seed', () => {
    forAll(options, 40, (chosen) => {
      const { grid, goals, text, reached } = survey(kind, chosen);
      expect(grid).toMatchObject({ width: chosen.width, height: chosen.height });
      expect(reached).toContainEqual(goals[0]);
      expect(survey(kind, chosen).text).toBe(text);
    });
  });

  test('joins two different ends under any movement', () => {
    const shape = fc.constantFrom(
      {},
      { moves: 8, diagonalCost: 1 },
      ...HEX_LAYOUTS.map((hex) => ({ hex })),
    );
    const wrap = fc.constantFrom(undefined, 'x', 'y', 'both');
    forAll(fc.tuple(options, shape, wrap), 40, ([{ width, height, seed }, shape, wrap]) => {
      const movement = { ...shape, wrap };
      const even = (side) => (shape.hex && wrap ? side + (side % 2) : side);
      const { grid, starts, goals } = generate(kind, {
        width: even(width),
        height: even(height),
        seed,
        ...movement,
      });
      expect(grid).toMatchObject(movement);
      expect(goals).not.toEqual(starts);
      expect(distancesOn(grid, movement, starts)(goals[0])).toBeLessThan(Infinity);
    });
  });

  test('on a wrapped map, can cross both seams, and has its goal half way round', () => {
    const { grid, starts, goals } = generate(kind, {
      width: 41,
      height: 31,
      seed: 3,
      wrap: 'both',
    });
    const distances = distancesOn(grid, {}, starts);
    const areReached = (...cells) => cells.every((cell) => distances(cell) < Infinity);
    const some = (length, holds) => Array.from({ length }, (_, at) => holds(at)).includes(true);
    expect(some(31, (y) => areReached({ x: 0, y }, { x: 40, y }))).toBe(true);
    expect(some(41, (x) => areReached({ x, y: 0 }, { x, y: 30 }))).toBe(true);
    expect(Math.abs(goals[0].x - 20) + Math.abs(goals[0].y - 15)).toBeLessThan(8);
  });

  test('differs with the seed', () => {
    const texts = [0, 1, 2, 3].map((seed) => survey(kind, { width: 31, height: 21, seed }).text);
    expect(new Set(texts).size).toBe(4);
  });
});

test.each(['backtracker', 'wilson'])('%s makes a tree through every junction', (kind) => {
  forAll(options, 40, (chosen) => {
    const { open, reached, degrees } = survey(kind, chosen);
    const junctions = ((chosen.width - 1) >> 1) * ((chosen.height - 1) >> 1);
    expect([open.length, reached.length]).toEqual([2 * junctions - 1, 2 * junctions - 1]);
    expect(degrees.reduce((sum, degree) => sum + degree) / 2).toBe(open.length - 1);
  });
});

function expectFifteenAlike(mazeOf) {
  const counts = new Map();
  for (let seed = 0; seed < 3000; seed++) {
    const text = mazeOf(seed);
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  expect(counts.size).toBe(15);
  for (const count of counts.values()) expect(Math.abs(count - 200)).toBeLessThan(50);
}

test('wilson makes each of the 15 mazes of 3×2 junctions about equally often', () => {
  expectFifteenAlike((seed) => writeText(generate('wilson', { width: 7, height: 5, seed }).grid));
});

describe('wilson on a long strip', () => {
  test.each([
    [8001, 5],
    [8, 8000],
  ])('%i×%i takes a few random steps a cell', (width, height) => {
    const steps = vi.spyOn(Random.prototype, 'between');
    onTestFinished(() => steps.mockRestore());
    generate('wilson', { width, height });
    expect(steps.mock.calls.length).toBeGreaterThan(0);
    expect(steps.mock.calls.length).toBeLessThan(width * height);
  });

  test.each([
    [1025, 7],
    [6, 1026],
  ])('%i×%i is a tree through every junction', (width, height) => {
    const { grid, starts } = generate('wilson', { width, height });
    const distances = distancesOn(grid, {}, starts);
    const world = drawn(writeText(grid).trimEnd().split('\n'));
    const open = cellsOf(world).filter((cell) => isOpen(world, cell));
    const junctions = open.filter(({ x, y }) => x % 2 && y % 2);
    expect(junctions).toHaveLength(((width - 1) >> 1) * ((height - 1) >> 1));
    expect(open).toHaveLength(2 * junctions.length - 1);
    expect(open.filter((cell) => distances(cell) === Infinity)).toEqual([]);
  });

  test('growing walls makes each of the 15 mazes of 3×2 junctions about equally often', () => {
    const random = new Random(1);
    expectFifteenAlike(() => {
      const plot = new Plot(7, 5);
      growWalls(plot, random);
      return plot.cells.join('');
    });
  });
});

test.each([
  ['backtracker', 40, 21, '0133d0948e67'],
  ['wilson', 40, 21, '740965085597'],
  ['braided', 40, 21, '2cf942e531ce'],
  ['rooms', 40, 21, '455ee52eb67b'],
  ['caves', 40, 21, '585e0ed297e6'],
  ['scatter', 40, 21, '4cb4ee0aa0f2'],
  ['terrain', 40, 21, 'c4229f013b42'],
  ['wilson', 1024, 5, 'b35d4e563561'],
  ['wilson', 65, 1040, '5001d5bce9f1'],
])('%s at %i×%i is the map that was released', (kind, width, height, hash) => {
  const { grid, starts, goals } = generate(kind, { width, height, seed: 7 });
  expect(createHash('sha256').update(writeText(grid, { starts, goals })).digest('hex')).toMatch(
    new RegExp(`^${hash}`),
  );
});

test('a braided maze has no dead end', () => {
  forAll(options, 40, (chosen) => {
    expect(survey('braided', chosen).degrees).not.toContain(1);
  });
});

test.each(['braided', 'rooms', 'caves'])('%s is all connected', (kind) => {
  forAll(options, 40, (chosen) => {
    const { open, reached } = survey(kind, chosen);
    expect(reached).toHaveLength(open.length);
  });
});

test('the movement rule is passed on', () => {
  const { grid } = generate('rooms', { width: 9, height: 9, moves: 8, cutCorners: 'one' });
  expect(grid).toMatchObject({ moves: 8, cutCorners: 'one' });
});

test.each([
  ['labyrinth', { width: 9, height: 9 }, /'labyrinth'; use one of 'backtracker'/],
  ['rooms', { width: 4, height: 9 }, /width is 4.*from 5 to 8192/],
  ['rooms', { width: 9, height: 8193 }, /height is 8193/],
  ['rooms', { width: 9, height: 9, seed: 1.5 }, /seed is 1.5/],
  ['rooms', { width: 9, height: 9, sead: 1 }, /no option 'sead'/],
  ['rooms', { width: 9, height: 9, hex: 'odd-r', moves: 8 }, /moves is for square cells/],
  ['rooms', { width: 9, height: 9, hex: 'odd-r', wrap: 'y' }, /height is 9; to wrap, use an even/],
  ['rooms', undefined, /pass an object/],
])('%s with %j is refused', (kind, chosen, message) => {
  expect(() => generate(kind, chosen)).toThrow(message);
});
