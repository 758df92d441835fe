import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  readMap,
  writeCsv,
  writeMicromouse,
  writeMovingAi,
  writePng,
  writeText,
} from '../../src/formats/index.js';
import { Grid, WALL } from '../../src/queries/index.js';
import { wholesFrom } from '../support/worlds.js';

function contentOf({ grid, starts, goals }) {
  const costs = Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => grid.costAt({ x, y })),
  );
  return { costs, barriers: grid.barriers(), starts, goals };
}

/** Few kinds of cell at a time, so that all-wall, all-digit and all-marker grids come up. */
function maps(kinds, passages = ['open'], max = 6) {
  const side = fc.integer({ min: 1, max });
  return fc
    .tuple(fc.subarray(kinds, { minLength: 1 }), side, side, fc.integer())
    .map(([some, width, height, seed]) => {
      const below = wholesFrom(seed);
      const map = { grid: new Grid(width, height), starts: [], goals: [] };
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const kind = some[below(some.length)];
          if (typeof kind === 'number') map.grid.setCost({ x, y }, kind);
          else map[kind].push({ x, y });
          if (x > 0)
            map.grid.setPassage({ x, y }, { x: x - 1, y }, passages[below(passages.length)]);
          if (y > 0)
            map.grid.setPassage({ x, y }, { x, y: y - 1 }, passages[below(passages.length)]);
        }
      }
      return map;
    });
}

const MARKERS = ['starts', 'goals'];

test.each([
  { write: writeText, arbitrary: maps([WALL, 1, 2, 3, 9, ...MARKERS]) },
  { write: writeCsv, arbitrary: maps([WALL, 1, 2, 3, 12, 0.1, 1.234, 1e21, 5e-7, ...MARKERS]) },
  { write: writeCsv, arbitrary: maps([WALL, 1, 2, 10, 100, 111, 1234567, 0.1, 1e20], ['open'], 3) },
  { write: writePng, arbitrary: maps([WALL, 1, ...MARKERS]) },
  { write: writeMovingAi, arbitrary: maps([WALL, 1]) },
  {
    write: writeMicromouse,
    arbitrary: maps([1, ...MARKERS], ['open', 'wall', 'forward', 'backward']),
  },
])('whatever $write.name writes, readMap reads back', ({ write, arbitrary }) => {
  const property = fc.property(arbitrary, (map) => {
    const { grid, ...markers } = map;
    expect(contentOf(readMap(write(grid, markers)))).toEqual(contentOf(map));
  });
  fc.assert(property, { seed: 20, numRuns: 1500 });
});

test('a writer refuses to lose a cost, a marker or a barrier', () => {
  const corner = { x: 0, y: 0 };
  expect(() => writeText(Grid.fromCosts([[1, 10]]))).toThrow(/cost 10 at \(1, 0\)/);
  expect(() => writeText(Grid.fromCosts([[1.5]]))).toThrow(/cost 1\.5/);
  expect(() => writeCsv(Grid.fromCosts([[4]]), { starts: corner })).toThrow(/start at \(0, 0\)/);
  expect(() => writeText(new Grid(1, 1), { starts: corner, goals: corner })).toThrow(/its own/);
  expect(() => writeText(new Grid(1, 1), { goals: { x: 1, y: 0 } })).toThrow(RangeError);
  for (const write of [writeMovingAi, writeMicromouse])
    expect(() => write(Grid.fromCosts([[2]]))).toThrow(/cost 2/);
  const barred = new Grid(2, 1);
  barred.setPassage(corner, { x: 1, y: 0 }, 'wall');
  for (const write of [writeText, writeCsv, writeMovingAi])
    expect(() => write(barred)).toThrow(/thin walls/);
});

test('a 1 above a single value is a cell, not a size', () => {
  expect(contentOf(readMap('1,\n2.5,\n')).costs).toEqual([[1], [2.5]]);
});

test.each([
  [[[100], [100]]],
  [[[1234567]]],
  [
    [
      [1, 2, 3],
      [WALL, WALL, WALL],
    ],
  ],
  [
    [
      [1, WALL],
      [2, WALL],
      [3, WALL],
    ],
  ],
  [
    [
      [2, 2],
      [0.1, 1],
      [1, 1],
    ],
  ],
  [
    [
      [14, 11],
      [14, 11],
    ],
  ],
  [
    [
      [14, 9],
      [14, 3],
    ],
  ],
])('the costs %j, which look like something else, read back from CSV', (costs) => {
  expect(readMap(writeCsv(Grid.fromCosts(costs))).grid).toEqual(Grid.fromCosts(costs));
});

test('every writer gives back the whole of any map, or refuses it', () => {
  const writers = [writeText, writeCsv, writeMovingAi, writeMicromouse, writePng];
  const movements = [{}, { hex: 'odd-r' }, { wrap: 'x' }] as const;
  const anyMap = fc.oneof(
    maps([WALL, 1, 2, 100, 0.5, ...MARKERS]),
    maps([WALL, 1, ...MARKERS], ['open', 'wall', 'forward']),
  );
  const written = new Set();
  const property = fc.property(anyMap, fc.constantFrom(...movements), (map, movement) => {
    const isFit = map.grid.width > 2 && map.grid.barriers().length === 0;
    const grid = map.grid.clone(isFit ? movement : {});
    for (const write of writers) {
      const { starts, goals } = write === writeMovingAi ? { starts: [], goals: [] } : map;
      let file;
      try {
        file = write(grid, { starts, goals });
      } catch (error) {
        expect(String(error)).toMatch(/^RangeError: Cannot write/);
        continue;
      }
      written.add(write);
      expect(readMap(file, { moves: 4 })).toMatchObject({ starts, goals });
      expect(readMap(file, { moves: 4 }).grid).toEqual(grid);
    }
  });
  fc.assert(property, { seed: 14, numRuns: 300 });
  expect(written.size).toBe(writers.length);
});
