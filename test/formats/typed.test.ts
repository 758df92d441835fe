import { describe, expect, test } from 'vitest';
import { readMap } from '../../src/formats/index.js';
import { WALL as W } from '../../src/queries/index.js';
import { contentOf, errorOf } from './helpers.js';

const ROWS = ['111111', '1S0101', '1000E1', '111111'];
const MAZE = {
  costs: [
    [W, W, W, W, W, W],
    [W, 1, 1, W, 1, W],
    [W, 1, 1, 1, 1, W],
    [W, W, W, W, W, W],
  ],
  starts: [{ x: 1, y: 1 }],
  goals: [{ x: 4, y: 2 }],
};

const fullWidth = (ascii: string) => String.fromCharCode(ascii.charCodeAt(0) + 0xfee0);
const separated = (separator: string) => ROWS.map((row) => [...row].join(separator));
const NOTATIONS = {
  packed: ROWS,
  drawn: ROWS.map((row) => row.replaceAll('1', '#').replaceAll('0', '.')),
  'drawn with spaces': ROWS.map((row) => row.replaceAll('1', '#').replaceAll('0', ' ')),
  'spaced-out drawing': separated(' ').map((row) => row.replaceAll('1', '#').replaceAll('0', '.')),
  commas: separated(','),
  'commas and spaces': separated(', '),
  'trailing commas': separated(',').map((row) => `${row},`),
  quotes: separated('","').map((row) => `"${row}"`),
  semicolons: separated(';'),
  tabs: separated('\t'),
  spaces: separated(' '),
  'aligned columns': separated('   ').map((row) => `  ${row}`),
};

describe.each(Object.entries(NOTATIONS))('a maze in %s', (_, rows) => {
  const clean = rows.join('\n');

  test.each(
    Object.entries({
      'as it is': clean,
      CRLF: `${rows.join('\r\n')}\r\n`,
      CR: rows.join('\r'),
      'lower case': clean.toLowerCase(),
      'G for the goal': clean.replace('E', 'G'),
      'empty rows': `\n${rows.join('\n\n')}\n \n\n`,
      'trailing spaces': rows.map((row) => `${row} `).join('\n'),
      'one stray trailing space': clean.replace('\n', '  \n'),
      'full-width characters': clean.replace(/[!-~]/g, fullWidth),
      'brackets in the title': `Maze [easy] (6, 4)\n${clean}`,
      'a title': `Level 12, the cellar\n\n${clean}`,
      'a Chinese title': `迷宫（6×4）\n${clean}`,
      'a comment': `# My first maze\n${clean}`,
      'a code fence': `\`\`\`text\n${clean}\n\`\`\`\n`,
      'a size line': `Maze\n4 6\n${clean}`,
      'a mark in the string': `\uFEFF${clean}`,
      'UTF-8 with a mark': Buffer.from(`\uFEFF${clean}`),
      'UTF-16LE': Buffer.from(`\uFEFF${clean}`, 'utf16le'),
      'UTF-16BE': Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16(),
    }),
  )('%s', (_, input) => {
    expect(contentOf(input)).toEqual(MAZE);
  });

  test.each([0, 1, 3])('blames ragged row %i on its own line', (y) => {
    const ragged = rows.with(y, rows[y].replace(/"?[1#][^1#]*$/, '').trimEnd());
    const error = errorOf(() => readMap(`Title\n\n${ragged.join('\r\n')}`, { name: 'm.txt' }));
    expect(error.line).toBe(y + 3);
    expect(error.message).toMatch(/^m\.txt, line \d: this row has \d cells but others have 6/);
  });

  test.each(['l', '?', 'NaN'])('refuses a first row mistyped with %s', (typo) => {
    expect(errorOf(() => readMap(clean.replace(/[1#]/, typo))).line).toBe(1);
  });

  test('refuses a first row with a comment rather than skip it', () => {
    expect(errorOf(() => readMap(clean.replace('\n', ' // top\n'))).line).toBe(1);
  });
});

describe('what the numbers mean', () => {
  test.each([
    ['01', undefined, [1, W]],
    ['01', [0], [W, 1]],
    ['01', [1], [1, W]],
    ['11', [], [1, 1]],
    ['1.#9', undefined, [1, 1, W, 9]],
    ['019', [0, 9], [W, 1, W]],
    ['0,1,5', [1], [1, W, 5]],
    ['-1 2 300', [-1], [W, 2, 300]],
    ['0.0,1.0,1e0', undefined, [1, W, W]],
    ['1.5 .25 2e+3 0.1', undefined, [1.5, 0.25, 2000, 0.1]],
    ['1,5;2;0,125', undefined, [1.5, 2, 0.125]],
    ['"1,5",#,.', undefined, [1.5, W, 1]],
  ])('%s with wall %j', (text, wall, row) => {
    expect(contentOf(text, { wall }).costs).toEqual([row]);
  });
});

test.each([
  ['12 #\n34 5', 12, 34],
  ['12  #\n 3  5', 12, 3],
  ['2  #\n3  5', 2, 3],
  ['1.5 #\n. 5', 1.5, 1],
])('spaces separate the numbers of %j, although it has a wall', (text, top, bottom) => {
  expect(contentOf(text).costs).toEqual([
    [top, W],
    [bottom, 5],
  ]);
});

describe('spaces in a drawing', () => {
  test.each([
    ['S  \n  E', 3, 2],
    ['#S#\n   \n#E#', 3, 3],
    ['S#E\n   \n', 3, 2],
    ['S#E\n \n', 3, 1],
    [' #\n #', 2, 2],
    ['## 12\n#  34', 5, 2],
    ['#   #\n# 9 #', 5, 2],
  ])('%j is %i by %i', (text, width, height) => {
    expect(readMap(text).grid).toMatchObject({ width, height });
  });
});

test.each([
  ['01\n10', /^0\/1 grid, 1 is a wall$/],
  ['Maze\nby me\n010\n000', /skipped lines 1, 2 as a title \('Maze'\)/],
  ['2 3\n0 1 0\n0 0 0', /skipped line 1 as the grid's size/],
  ['2 2\n5 1\n7 1', /line 1 could be the grid's size/],
  ['1,2,3\n7,7,7', /line 1 counts up like a header/],
  ['a,b,c\n1,7,7\n2,7,7\n3,7,7', /first column counts up/],
  ['S#E\n   ', /read line 2, all spaces, as floor/],
  ['2;1.200', /1\.200 on line 1 is a decimal/],
  ['1,0\n,,\n0,0', /skipped empty rows after line 1/],
])('the reading of %j owns up to its choice', (text, reading) => {
  expect(readMap(text).reading).toMatch(reading);
});

test.each([
  ['', undefined, /empty/],
  [',,\n,,', undefined, /no cells/],
  ['PNG\0', undefined, /binary/],
  ['version 1\n0\ta.map\t2\t2\t0\t0\t1\t1\t1.41', undefined, /scenario, not a map/],
  ['12\n30', 2, /--wall 0/],
  ['0,1,2\n0,5,1', 1, /like a header/],
  ['1,2\n3,-4', 2, /--wall -4/],
  ['1,2,3\n4,,6', 2, /cell 2 is empty/],
  ['2;1,234', 1, /1234 or 1\.234/],
  ['2,5;3\n1.200;4', 2, /thousands separators/],
  ['12,,7\n1,2,3', 1, /cell 2 is empty/],
  ['2,1e999', 1, /cell 2 is '1e999'/],
  ['9 9\n0 1 0\n0 0 0', 1, /neither a row nor the size/],
  ['~~^^\nS..E', 1, /cell 1 is '~'/],
  ['2,1e-400', 1, /'1e-400', which is too large, small or long/],
  ['Inf,NaN,1\n1,2,3\n4,5,6', 1, /cell 2 is 'NaN'/],
  ['Inf NaN 1\n1 2 3\n4 5 6', 1, /cell 2 is 'NaN'/],
  ['1,"2\n3,4', 1, /cell 2 is '"2'/],
  ['0101\n01 1', 2, /cell 3 is ' '/],
  ['S..E\nThe end', 2, /has 7 cells but others have 4/],
  ['S..E\n.\x1b..', 2, /'<U\+001B>'/],
  [`1,2\n3,${'x'.repeat(500)}`, 2, /'x{30}…'/],
])('refuses %j', (text, line, message) => {
  expect(errorOf(() => readMap(text))).toMatchObject({
    line,
    message: expect.stringMatching(message),
  });
});

test('refuses what is beyond the limits', () => {
  expect(() => readMap(new Uint8Array(2 ** 28 + 1))).toThrow(/256 MiB/);
  expect(() => readMap('.'.repeat(1_000_001))).toThrow(/too big/);
  expect(() => readMap('1,'.repeat(4_000_000))).toThrow(/too big/);
  expect(() => readMap('.\n'.repeat(1_000_021))).toThrow(/too many lines/);
});

test('passes on the movement, and refuses options that it does not know', () => {
  const movement = { moves: 8, cutCorners: 'one' } as const;
  expect(readMap('..', movement).grid).toMatchObject(movement);
  expect(() => readMap('..', { walls: [0] } as never)).toThrow(/no option 'walls'/);
  expect(() => readMap('..', { wall: 0 } as never)).toThrow(/array of finite numbers/);
  expect(() => readMap(null as never)).toThrow(/Uint8Array or a string/);
});
