import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FormatError, readMap } from '../../src/formats/index.js';
import { findPath } from '../../src/queries/index.js';

const MAZE = `o---o---o---o
|       | G |
o   o---o   o
| S         |
o---o---o---o
`;

function factsOf(text) {
  const { grid, starts, goals, format } = readMap(text);
  return {
    format,
    barriers: grid.barriers(),
    starts,
    goals,
    steps: findPath(grid, starts, goals).cost,
  };
}

test('walls lie between cells, and steps are counted in cells', () => {
  expect(factsOf(MAZE)).toEqual({
    format: 'micromouse',
    barriers: [
      { from: { x: 1, y: 0 }, to: { x: 2, y: 0 }, passage: 'wall' },
      { from: { x: 1, y: 0 }, to: { x: 1, y: 1 }, passage: 'wall' },
    ],
    starts: [{ x: 0, y: 1 }],
    goals: [{ x: 2, y: 0 }],
    steps: 3,
  });
});

test.each([
  ['a title', `迷宫 2019\n\n${MAZE}`],
  ['CRLF and blank lines', MAZE.replaceAll('\n', ' \r\n\r\n')],
  ['a year below', `${MAZE}2199`],
  ['upper case', MAZE.toUpperCase()],
  ['lower case', MAZE.toLowerCase()],
  ['an indent', MAZE.replace(/^(?=.)/gm, '  ')],
  ['narrow cells and plus signs', '+--+--+--+\n|     |G |\n+  +--+  +\n|S       |\n+--+--+--+'],
])('%s changes nothing', (_, text) => {
  expect(factsOf(text)).toEqual(factsOf(MAZE));
});

test('with no markers, two gaps in the border are the start and the goal', () => {
  expect(factsOf('+  +--+\n|  |\n+  +  +\n|     |\n+--+--+')).toMatchObject({
    starts: [{ x: 0, y: 0 }],
    goals: [{ x: 1, y: 0 }],
    steps: 3,
  });
});

test('an arrow is a one-way passage', () => {
  expect(
    ['>', '<'].map((arrow) => factsOf(`o---o---o\n| S ${arrow} G |\no---o---o`).steps),
  ).toEqual([1, Infinity]);
});

test.each([
  [
    MAZE.replace('o   o---o   o', 'o   o---o'),
    /line 3: this line has 9 characters but the top wall has 13/,
  ],
  [MAZE.replace('|       | G |', '|       |'), /line 2: this line has 9 characters/],
  [MAZE.replace('|       | G |', '|      | G  |'), /line 2: cell 2 holds '\|'/],
  [MAZE.replace('o   o---o', 'o   o- -o'), /line 3: '- -' is neither/],
  [MAZE.replace('| S         |\n', ''), /line 4: the maze ends without its bottom wall/],
  [MAZE.replace('|       | G |\n', ''), /line 3: expected a post/],
  ['+---+---+\n| 0 | 1 |\n+---+---+', /line 2: cell 1 holds '0'/],
])('refuses %j', (text, message) => {
  expect(() => readMap(text)).toThrow(message);
});

test('a damaged maze gives a map or a FormatError', () => {
  const insert = fc.string({ unit: fc.constantFrom(...'\n o+-|<>^vSG'), maxLength: 4 });
  const property = fc.property(
    fc.nat(70),
    fc.nat(70),
    insert,
    fc.boolean(),
    (at, cut, added, isForced) => {
      try {
        readMap(
          MAZE.slice(0, at) + added + MAZE.slice(at + cut),
          isForced ? { format: 'micromouse' } : {},
        );
      } catch (error) {
        expect(error).toBeInstanceOf(FormatError);
      }
    },
  );
  fc.assert(property, { seed: 4, numRuns: 3000 });
});

test.each([
  ['markers in the sides', '+-+-+\nS   |\n+-+ +\n|   E\n+-+-+', {}, 6],
  ['markers in the top and bottom', '+S+-+\n|   |\n+-+ +\n|   |\n+-+E+', {}, 6],
  ['a top wall without posts', '+-------+\n|S      |\n+-+-+-+ +\n|E      |\n+-+-+-+-+', {}, 14],
  ['dots for floor', '+-+-+\n|S..|\n+-+.+\n|E..|\n+-+-+', {}, 6],
  ['a frame', '+---+\n|S E|\n+---+', {}, 2],
  ['a legend', '+-+-+\n|S E|\n+-+-+', { wall: ['+', '-', '|'] }, 2],
])('a drawing with %s is a character maze', (_, text, options, steps) => {
  const { grid, starts, goals, format, reading } = readMap(text, options);
  expect([format, findPath(grid, starts, goals).cost]).toEqual(['text', steps]);
  expect(reading).toMatch(/steps counted in characters/);
  expect(() => readMap(text, { ...options, format: 'micromouse' })).toThrow(FormatError);
});

test('rows under an odd top wall are not a title', () => {
  expect(() => readMap('ovo-o\n|   |\no o-o\n|   |\no-o-o')).toThrow(/line 1: the top wall/);
});

test('a drawing in a comment does not hide the array below it', () => {
  expect(readMap('/*\n+-+-+\n|S E|\n+-+-+\n*/\nint m[2][2] = {{0,1},{0,0}};').format).toBe('array');
});

test('one gap in the border is the end that has no marker', () => {
  expect(factsOf('+-+-+\n|  S|\n+ +-+').goals).toEqual([{ x: 0, y: 0 }]);
  expect(factsOf('+-+ +\n|G  |\n+-+-+').starts).toEqual([{ x: 1, y: 0 }]);
});
