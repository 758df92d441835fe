import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeText } from '../../src/formats/index.js';
import { MAP_KINDS, generate } from '../../src/mazes/index.js';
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

test('wilson makes each of the 15 mazes of 3×2 junctions about equally often', () => {
  const counts = new Map();
  for (let seed = 0; seed < 3000; seed++) {
    const text = writeText(generate('wilson', { width: 7, height: 5, seed }).grid);
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  expect(counts.size).toBe(15);
  for (const count of counts.values()) expect(Math.abs(count - 200)).toBeLessThan(50);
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
