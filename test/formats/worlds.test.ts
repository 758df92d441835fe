import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  readMap,
  writeCsv,
  writeMicromouse,
  writeMovingAi,
  writePng,
  writeText,
} from '../../src/formats/index.js';
import { Grid, WALL, findPath } from '../../src/queries/index.js';
import { errorOf } from './helpers.js';

const FOUR_ROWS = '....\n.#..\n....\n....\n';
const FILES = {
  text: FOUR_ROWS,
  csv: '1,1,1,1\n1,#,1,1\n1,1,1,1\n1,1,1,1\n',
  array: '[[0,0,0,0],[0,1,0,0],[0,0,0,0],[0,0,0,0]]',
  movingai: `type octile\nheight 4\nwidth 4\nmap\n${FOUR_ROWS.replace('#', '@')}`,
  png: writePng(readMap(FOUR_ROWS).grid),
  tiled: JSON.stringify({
    ...{ type: 'map', orientation: 'orthogonal', width: 4, height: 4, tilewidth: 8, tileheight: 8 },
    tilesets: [],
    layers: [
      {
        ...{ type: 'tilelayer', name: 'walls', width: 4, height: 4 },
        data: Array.from({ length: 16 }, (_, cell) => Number(cell === 5)),
      },
    ],
  }),
};

describe.each(Object.entries(FILES))('the movement of a %s map', (format, file) => {
  test.each([{ hex: 'odd-r' }, { wrap: 'both' }, { moves: 8, diagonalCost: 1 }] as const)(
    'may be %o',
    (movement) => {
      expect(readMap(file, movement)).toMatchObject({ format, grid: movement });
    },
  );

  test('is refused if no grid can have it', () => {
    expect(() => readMap(file, { hex: 'odd-r', moves: 8 })).toThrow('not hexagons');
  });
});

test('a map that cannot wrap is refused by its name', () => {
  const { message } = errorOf(() => readMap('..\n..\n', { wrap: 'x', name: 'small.txt' }));
  expect(message).toMatch(/^small\.txt: .*wrap/);
});

describe('a maze with thin walls', () => {
  const maze = (middle: string) =>
    `o---o---o---o\n| S |   | G |\no   o   o   o\n${middle}\no---o---o---o\n`;
  const costOf = (text: string) => {
    const { grid, starts, goals } = readMap(text, { wrap: 'x' });
    return findPath(grid, starts, goals).cost;
  };

  test('wraps only where both sides of its border are open', () => {
    expect(costOf(maze('    |   |    '))).toBe(3);
    expect(costOf(maze('    |   |   |'))).toBe(Infinity);
    expect(costOf(maze('>   |   |   >'))).toBe(Infinity);
    expect(costOf(maze('<   |   |   <'))).toBe(3);
  });

  test('is not one of hexagons', () => {
    const read = () => readMap(maze('|           |'), { hex: 'odd-r' });
    expect(errorOf(read).message).toContain('not hexagons');
  });
});

describe("a judge's floors", () => {
  const DUNGEON = '2 2 5\nS.###\n#####\n\n#...E\n#####\n';
  const SMALL = '1 1 3\nS.E\n';
  const stepsOf = (text: string, options = {}) => {
    const { grid, starts, goals } = readMap(text, options);
    return findPath(grid, starts, goals).cost;
  };
  const choicesOf = (text: string, options = {}) =>
    errorOf(() => readMap(text, options)).choices.map((choice) => choice.options);

  test.each([
    DUNGEON,
    DUNGEON.replace('\n\n', '\n'),
    DUNGEON.replace('\n\n', '\n     \n'),
    DUNGEON.replaceAll('\n', '\r\n'),
    DUNGEON.replaceAll('\n', '\n\n'),
    DUNGEON.toLowerCase(),
    DUNGEON.replace('2 2 5', '5 2 2'),
    DUNGEON.replace('2 2 5', '2 2 5 30'),
    DUNGEON.replace(/[S.#](?=\S)/g, '$&,'),
    DUNGEON.replace('2 2 5', '"2","2","5"'),
    `${DUNGEON}\n0 0 0\n`,
    `Sample Input\n1\n${DUNGEON}`,
  ])('%j takes 5 steps', (text) => {
    expect(readMap(text)).toMatchObject({
      grid: { width: 5, height: 2, floors: 2, vertical: true },
      starts: [{ x: 0, y: 0, z: 0 }],
      goals: [{ x: 4, y: 0, z: 1 }],
    });
    expect(stepsOf(text)).toBe(5);
  });

  test('one floor is a flat grid', () => {
    expect(readMap(`${SMALL}0 0 0`).goals).toEqual([{ x: 2, y: 0 }]);
  });

  test('the caller may take away the vertical steps', () => {
    expect(stepsOf(DUNGEON, { vertical: false })).toBe(Infinity);
  });

  test.each([`${DUNGEON}\n${SMALL}\n0 0 0\n`, `2\n${DUNGEON}${SMALL}`, DUNGEON + SMALL])(
    'each case of %j is offered',
    (text) => {
      expect(errorOf(() => readMap(text)).message).toContain('2 cases');
      expect(choicesOf(text).map((options) => stepsOf(text, options))).toEqual([5, 2]);
      expect(choicesOf(text, { level: '3' })).toHaveLength(2);
    },
  );

  test('a last row of zeros is not taken for the closing line', () => {
    const floors = '2 2 3\n0 1 0\n1 1 1\n0 0 1\n0 0 0\n';
    for (const text of [floors, `${floors}0 0 0\n`, `1\n${floors}`])
      expect(readMap(text).grid).toMatchObject({ width: 3, height: 2, floors: 2 });
  });

  test('a size in another order is settled by empty lines, or else by the caller', () => {
    const rows = ['S....', '.....', '.....', '.....', '.....', '....E'];
    const text = `5 3 2\n${rows.join('\n')}`;
    expect(choicesOf(text)).toEqual([{ floors: 3 }, { floors: 2 }]);
    expect(readMap(text, { floors: 2 }).goals).toEqual([{ x: 4, y: 2, z: 1 }]);
    expect(choicesOf(text, { floors: 6 })).toHaveLength(2);
    const parted = `5 3 2\n${rows.toSpliced(3, 0, '').join('\n')}`;
    expect(readMap(parted).goals).toEqual([{ x: 4, y: 2, z: 1 }]);
  });

  test('a size that fits a flat grid with endpoints too is a question', () => {
    expect(choicesOf('2 2 2\n0 1\n0 0\n0 0\n1 1')).toEqual([{ floors: 1 }, { floors: 2 }]);
  });

  test('a size that fits nothing is not terrain', () => {
    const text = '2 2 5\nS.###\n#####\n\n#...E\n';
    const { message, choices } = errorOf(() => readMap(text));
    expect(message).toContain("'2 2 5' is neither a row nor the size");
    expect(readMap(text, choices[0].options).grid).toMatchObject({ height: 4, floors: 1 });
  });

  test('a size that could be a row of costs is one, unless the caller says so', () => {
    const text = '2 1 3\n4 5 6\n7 8 9';
    expect(readMap(text).grid).toMatchObject({ height: 3, floors: 1 });
    expect(readMap(text, { floors: 2 }).grid).toMatchObject({ height: 1, floors: 2 });
    expect(readMap('2 2\n'.repeat(6)).grid.height).toBe(6);
  });

  test('rows with no size line are cut as the caller says', () => {
    expect(stepsOf(DUNGEON.slice(6), { floors: 2 })).toBe(5);
    expect(errorOf(() => readMap(DUNGEON.slice(6), { floors: 3 })).message).toContain('3 equal');
  });
});

describe('writers', () => {
  const WRITERS = [writeText, writeCsv, writeMovingAi, writeMicromouse, writePng];

  test.each(WRITERS)('%o refuses a world that it cannot hold', (write) => {
    expect(() => write(new Grid(4, 4, { hex: 'odd-r' }))).toThrow(/hexagons/);
    expect(() => write(new Grid(4, 4, { wrap: 'x' }))).toThrow(/wraps/);
    expect(() => write(Grid.fromFloors([[[1]], [[1]]]))).toThrow(/floors/);
  });

  test.each(WRITERS.slice(1))('%o refuses floors with vertical steps too', (write) => {
    expect(() => write(Grid.fromFloors([[[1]], [[1]]], { vertical: true }))).toThrow(/floors/);
  });

  test('floors written as text read back whole', () => {
    const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
    const side = fc.integer({ min: 1, max: 5 });
    const stacks = fc
      .tuple(fc.subarray([WALL, 1, 2, 3, 5], { minLength: 1 }), side, side, side)
      .chain(([costs, width, height, above]) =>
        exactly(exactly(exactly(fc.constantFrom(...costs), width), height), above + 1),
      );
    const property = fc.property(stacks, (floors) => {
      const grid = Grid.fromFloors(floors, { vertical: true });
      const goals = [{ x: 0, y: 0, z: 1 }].filter((point) => grid.costAt(point) === 1);
      const map = readMap(writeText(grid, { goals }));
      expect(map.grid).toEqual(grid);
      expect(map.goals).toEqual(goals);
    });
    fc.assert(property, { seed: 13, numRuns: 500 });
  });
});
