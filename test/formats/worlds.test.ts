import { describe, expect, test } from 'vitest';
import { readMap, writePng } from '../../src/formats/index.js';
import { findPath } from '../../src/queries/index.js';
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
