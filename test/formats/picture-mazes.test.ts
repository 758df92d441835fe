import fc from 'fast-check';
import { encode } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';
import { describe, expect, test } from 'vitest';
import { FormatError, type LoadedMap, readMap } from '../../src/formats/index.js';
import { findPath } from '../../src/queries/index.js';
import { contentOf, errorOf } from './helpers.js';

const COLOURS: Record<string, number[]> = {
  '#': [0, 0, 0],
  '.': [255, 255, 255],
  '~': [120, 120, 120],
  o: [255, 127, 39],
  S: [0, 128, 0],
  G: [237, 28, 36],
};

const MAZE = [
  '#.#######',
  '#.#.....#',
  '#.#.###.#',
  '#.#.#...#',
  '#.#.#.###',
  '#...#.#..',
  '#####.#.#',
  '#.......#',
  '#########',
];
const STEPS = 28;

function imageOf(rows: string[]) {
  const data = Uint8Array.from([...rows.join('')].flatMap((cell) => [...COLOURS[cell], 255]));
  return { width: rows[0].length, height: rows.length, data };
}
const pngOf = (rows: string[]) => encode(imageOf(rows));
const read = (rows: string[], lattice = false) => readMap(pngOf(rows), { lattice });
const stepsOf = ({ grid, starts, goals }: LoadedMap) => findPath(grid, starts, goals).cost;

function put(rows: string[], ...edits: [x: number, y: number, text: string][]): string[] {
  return edits.reduce(
    (edited, [x, y, text]) =>
      edited.with(y, edited[y].slice(0, x) + text + edited[y].slice(x + text.length)),
    rows,
  );
}

function withMargin(rows: string[], margin: number): string[] {
  const side = '.'.repeat(margin);
  const blank = Array<string>(margin).fill('.'.repeat(rows[0].length + 2 * margin));
  return [...blank, ...rows.map((row) => side + row + side), ...blank];
}

function thicken(rows: string[], wall: number, corridor: number): string[] {
  const repeat = <Item>(items: Item[]) =>
    items.flatMap((item, index) => Array<Item>(index % 2 === 0 ? wall : corridor).fill(item));
  return repeat(rows.map((row) => repeat([...row]).join('')));
}

describe('openings', () => {
  test('are the start and the goal, in reading order', () => {
    const map = read(MAZE);
    expect([map.starts, map.goals]).toEqual([[{ x: 1, y: 0 }], [{ x: 8, y: 5 }]]);
    expect(stepsOf(map)).toBe(STEPS);
    expect(map.reading).toContain('lengths are in pixels');
    expect(map.reading).not.toContain('--lattice');
    expect(map.whyNoMarkers).toBeUndefined();
    expect(map.picture?.pixels).toHaveLength(3 * 81);
  });

  test('count with all their width, and round a corner', () => {
    expect(read(thicken(MAZE, 2, 5)).starts).toEqual([2, 3, 4, 5, 6].map((x) => ({ x, y: 0 })));
    expect(read(put(MAZE, [0, 0, '.'], [0, 1, '.'])).starts).toHaveLength(3);
  });

  test('are not looked for on a side that was cropped off', () => {
    const map = read(put(MAZE, [1, 0, '##.']).map((row) => row.slice(1)));
    expect([map.starts, map.goals]).toEqual([[{ x: 2, y: 0 }], [{ x: 7, y: 5 }]]);
    expect(map.reading).toContain('the left wall is missing');
  });

  test.each([
    [put(MAZE, [1, 0, '#']), 'has 1 opening'],
    [put(MAZE, [1, 8, '.']), 'has 3 openings'],
    [put(MAZE, [1, 7, 'S']), 'no red goal, and its outer wall has 2 unmarked openings'],
    [['....', '.#..', '....'], 'no rectangular outer wall'],
  ])('that are unclear are not guessed at %#', (rows, cause) => {
    expect(read(rows)).toMatchObject({ goals: [], whyNoMarkers: expect.stringContaining(cause) });
  });
});

describe('a margin', () => {
  test('is closed to routes, and keeps the coordinates', () => {
    const map = read(put(withMargin(MAZE, 3), [5, 0, '#.#.#']));
    expect([map.grid.width, map.starts, stepsOf(map)]).toEqual([15, [{ x: 4, y: 3 }], STEPS]);
    expect(map.reading).toContain('the margin is wall');
  });

  test('may hold marks, which stand for the nearest openings', () => {
    const map = read(put(withMargin(MAZE, 3), [4, 1, 'G'], [13, 8, 'S']));
    expect([map.starts, stepsOf(map)]).toEqual([[{ x: 11, y: 8 }], STEPS]);
  });

  test('may hold the ragged edge of a smoothed wall', () => {
    const map = read(put(withMargin(thicken(MAZE, 2, 5), 2), [10, 1, '##########.####.#']));
    expect([map.starts.length, map.goals.length]).toEqual([5, 5]);
  });

  test('stays open round a building, and the reading says so', () => {
    const house = withMargin(['#####', '#...#', '#...#', '##.##'], 2);
    const map = read(put(house, [0, 0, 'S'], [8, 7, 'G']));
    expect(stepsOf(map)).toBe(15);
    expect(map.reading).toContain('may go round the outside');
  });
});

describe('colour', () => {
  test('marks win over openings, and a blob is all its cells', () => {
    const map = read(put(MAZE, [3, 1, 'SS'], [1, 7, 'G']));
    expect([map.starts.length, map.goals]).toEqual([2, [{ x: 1, y: 7 }]]);
  });

  test('one mark pairs with the one opening that it leaves', () => {
    expect(read(put(MAZE, [1, 0, 'G'])).starts).toEqual([{ x: 8, y: 5 }]);
  });

  test('orange is not a mark, and nor are green walls or a red solution', () => {
    const plain = contentOf(pngOf(MAZE));
    const solved = MAZE.map((row, y) => (y > 0 && y < 5 ? row.replaceAll('.', 'G') : row));
    expect(contentOf(pngOf(put(MAZE, [1, 7, 'o'])))).toEqual(plain);
    expect(contentOf(pngOf(MAZE.map((row) => row.replaceAll('#', 'S'))))).toEqual(plain);
    expect(contentOf(pngOf(put(solved, [1, 5, 'GGG'])))).toEqual(plain);
  });

  test('one pixel in a free-form drawing is not a mark', () => {
    const map = read(['....', '.#.G', '....']);
    expect(map.goals).toEqual([]);
    expect(map.reading).toContain('lone coloured pixel at (3, 1)');
  });

  test('marks survive a JPEG', () => {
    const marked = put(MAZE, [1, 1, 'S'], [7, 5, 'G']);
    const { data } = encodeJpeg(imageOf(withMargin(thicken(marked, 3, 10), 5)), 75);
    expect(contentOf(data, { lattice: true })).toEqual(contentOf(pngOf(marked)));
  });
});

describe('lattice', () => {
  test.each([
    [1, 1],
    [1, 4],
    [2, 14],
    [6, 6],
  ])('undoes walls of %i pixels and corridors of %i', (wall, corridor) => {
    const file = pngOf(withMargin(thicken(MAZE, wall, corridor), 3));
    expect(contentOf(file, { lattice: true })).toEqual(contentOf(pngOf(MAZE)));
    const { picture, reading } = readMap(file, { lattice: true });
    expect(Array.from(picture?.rowEdges ?? []).slice(0, 3)).toEqual(
      [0, wall, wall + corridor].map((edge) => edge + 3),
    );
    expect(reading).toContain('lengths are in cells');
  });

  test('is suggested when there is one', () => {
    const { reading, alternatives } = read(thicken(MAZE, 2, 6));
    expect(reading).toContain('--lattice reads it as 9×9 cells');
    expect(alternatives).toMatchObject([{ options: { lattice: true } }]);
  });

  test('is refused when the bands are uneven, or a cell is mixed', () => {
    const thick = thicken(MAZE, 2, 14);
    const uneven = thick.map((row) => row.slice(0, 20) + row.slice(28));
    expect(errorOf(() => read(uneven, true)).message).toContain('evenly spaced');
    expect(read(uneven).reading).not.toContain('--lattice');
    const blotted = put(thick, [8, 8, '###'], [8, 9, '###']);
    expect(errorOf(() => read(blotted, true)).message).toContain('pixel (2, 2) is part wall');
  });
});

test('the reading warns of what may mislead', () => {
  const slanted = pngOf(['..#', '.#.', '#..']);
  expect(readMap(slanted, { moves: 8, cutCorners: 'always' }).reading).toContain('slip through');
  expect(readMap(slanted, { moves: 8 }).reading).not.toContain('slip through');
  expect(read(['~~.']).reading).toContain('67% of the pixels are neither dark nor light');
  expect(read(['S.G']).reading).toContain('no pixel is dark enough');
});

test('however a maze is scribbled on, its markers are open cells', () => {
  const scribbles = fc.array(fc.tuple(fc.nat(12), fc.nat(12), fc.constantFrom(...'#.SG')));
  fc.assert(
    fc.property(scribbles, fc.boolean(), fc.boolean(), (edits, isThick, lattice) => {
      const rows = put(withMargin(MAZE, 2), ...edits);
      try {
        const { grid, starts, goals, whyNoMarkers } = read(
          isThick ? thicken(rows, 2, 3) : rows,
          lattice,
        );
        for (const point of [...starts, ...goals]) expect(grid.costAt(point)).toBe(1);
        expect(whyNoMarkers === undefined).toBe(starts.length > 0 && goals.length > 0);
      } catch (error) {
        if (!lattice || !(error instanceof FormatError)) throw error;
      }
    }),
    { seed: 20, numRuns: 500 },
  );
});
