import { expect, test } from 'vitest';
import { readMap } from '../../src/formats/index.js';
import { contentOf, errorOf } from './helpers.js';

const ROWS = ['0100', '0001', '1000'];
const rows = (
  open: string,
  close: string,
  between = ',\n',
  cell = (bit: string) => bit,
  gap = ',',
) => ROWS.map((row) => open + [...row].map(cell).join(gap) + close).join(between);
const C = `{\n${rows('{', '}')}\n}`;
const PYTHON = `[\n${rows('[', ']')}\n]`;
const FLAT = [...ROWS.join('')].join(', ');
const DRAWN = ROWS.map((row) => row.replaceAll('1', '#').replaceAll('0', '.'));

test.each(
  Object.entries({
    'a C program': `#include <stdio.h>\nint dirs[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};
      int seen[3][4] = {0}; int dx[] = {0, 1, 0, -1};
      int main() { printf("a {", 1, 2); int mg[3][4] = /* it's { */ ${C};
      if ((mg[0][0] == 1) && seen[1][1]) { return 0; } }`,
    'a flat list with macros': `// #define N 9\n#define M 1\n#define N 2 // 列\nint a[M+2][N+2]={${FLAT}};`,
    'a flat list with constants': `const int N = 1 + 1;\nint a[][N * 2] = {${FLAT}};`,
    'a flat list in lines': `int a[] = {\n${rows('', '')}};`,
    'short rows': 'int a[3][4] = {{0,1}, {0,0,0,1}, {1}};',
    'a roomy declaration': `int a[100][100] = ${C};`,
    'named values': `#define W 1\nenum { O = 0 };\nint a[3][4] = {${rows('{', '}', ',', (bit) => 'OW'[+bit])}};`,
    Java: `class A { static int[][] maze = new int[][] ${C}; }`,
    'C#': `var maze = new int[][] {${rows('new int[] {', '}')}};`,
    booleans: `boolean[][] a = {${rows('{', '}', ',', (bit) => String(bit === '1'))}};`,
    chars: `char a[3][5] = {${DRAWN.map((row) => `{'${[...row].join("','")}'}`).join(',')}};`,
    strings: `char a[3][5] = {"${DRAWN.join('", "')}",};`,
    'strings of digits': `maze = ['${ROWS.join("',\n'")}']`,
    'printed chars': DRAWN.map((row) => `[${[...row].join(', ')}]`).join('\n'),
    Python: `"""Bob's [maze]"""\nmaze = \\\n${PYTHON.replaceAll('],', '], # 行 ]')}
      seen = [[0] * 4 for _ in range(3)]\nfor dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]: pass`,
    tuples: `maze = (${rows('(', ')')})`,
    NumPy: `maze = np.array(${PYTHON}, dtype=int)`,
    'NumPy, reshaped': `np.array([${FLAT}]).reshape(3, -1 + 5)`,
    'NumPy, printed': `[${rows('[', ']', '\n ', (bit) => `${bit}.`, ' ')}]`,
    'rows, printed': rows('[', ']', '\n'),
    'rows, pasted': `${rows('{', '}')},`,
    MATLAB: `A = [${rows('', '', '; ', (bit) => bit, ' ')}];`,
    JSON: JSON.stringify({ name: 'a', start: [0, 0], grid: JSON.parse(PYTHON) }, null, 2),
    'flat JSON': `{"width": 4, "height": 3, "cells": [${FLAT}]}`,
    'full-width': `迷宫【例1】：\nint mg［３］［４］＝${C.replaceAll(',', '，').replaceAll('1', '１')}；`,
    'a comment in GBK': Buffer.from(`int a[3][4] = // \xC3\xD4\xB9\xAC\x81{\r\n${C};`, 'latin1'),
    'UTF-16': Buffer.from(`\uFEFFMaze\r\n\r\n${PYTHON}`, 'utf16le'),
    'a code fence': `\`\`\`python\n${PYTHON}\n\`\`\``,
  }),
)('%s', (_, input) => {
  expect(readMap(input).format).toBe('array');
  expect(contentOf(input)).toEqual(contentOf(ROWS.join('\n')));
});

test('markers and the legend work as in text', () => {
  const options = { wall: ['~'] };
  expect(contentOf('["s~", ".G"]', options)).toEqual(contentOf('S#\n.E'));
  expect(contentOf("[[2, float('inf')], [np.inf, 3.0f]]")).toEqual(contentOf('2#\n#3'));
});

test('the reading owns up to what C fills in', () => {
  expect(readMap('int a[3][3] = {{1,1,1},\n{0}};').reading).toMatch(/line 2 with 0.*1 row of 0/);
});

test('a file with two grids offers both', () => {
  const text = `easy = ${PYTHON}\nhard = [[1,1,0],[0,0,0]]`;
  const { message, choices } = errorOf(() => readMap(text));
  expect(message).toMatch(/--level easy \(line 1\), --level hard \(line 6\)/);
  expect(choices.map(({ options }) => readMap(text, options).grid.width)).toEqual([4, 3]);
});

test.each([
  [PYTHON.replace('0,0,0,1', '0,0,1'), 3, /has 3 cells but others have 4/],
  [`int a[3][4] = ${C.replace('0,0,0,1', '0,0,1')}`, 3, /has 3 cells/],
  [`int a[3][4] = {\n${rows('', '').replace('0,0,0,1', '0,0,1')}}`, 3, /has 3 cells/],
  [`int a[3][3] = ${C}`, 2, /does not fit the declared/],
  [`int a[2][4] = {${FLAT}}`, 1, /12 values, but 2 rows of 4 need 8/],
  [`int a[3][N] = {${FLAT}}`, 1, /width is unknown/],
  ['int a[99999][99999] = {0};', undefined, /too big/],
  ['["#.#",\n"#.",\n"###"]', 2, /has 2 cells/],
  [PYTHON.slice(0, -1), 1, /never closed/],
  [`int a[3][4] = {\n${rows('', '')}`, 1, /never closed/],
  [PYTHON.replace('0,0,0,1', '0,,0,0,1'), 3, /missing before a comma/],
  [PYTHON.replace('0,0,0,1', '0,0,0,2*3'), 3, /code is not run/],
  [PYTHON.replace('0,1,0,0', 'exit(1),1,0,0'), 3, /closes nothing/],
  [PYTHON.replace('1],', '1]],'), 4, /check the brackets/],
  [PYTHON.replace('0,0,0,1', '0,0,0,null'), 3, /cell 4 is 'null'/],
  ['[[0 1 ... 0]\n [0 0 ... 1]]', 1, /not printed/],
  ['[[[0,1],[0,0]]]', 1, /2-D/],
  ['['.repeat(100), 1, /nest too deeply/],
  ['{"name": "floodpath"}', undefined, /no array of rows/],
  ['{"name": "x", "files": ["dist", "docs"]}', 1, /cell 1 is 'd'/],
  ['{"tilewidth": 8, "data": [[1,2],[2,1]]}', undefined, /not a whole map/],
  ['<?xml version="1.0"?><svg/>', undefined, /XML or HTML, but not a Tiled map/],
])('refuses %j', (text, line, message) => {
  const error = errorOf(() => readMap(text));
  expect([error.line, error.message]).toEqual([line, expect.stringMatching(message)]);
});

test.each([
  [
    '{"width":3,"ground":[1,1,1,2,2,2],"walls":[0,1,0,0,0,0]}',
    /2 grids; .*--level walls/,
    { level: 'walls' },
  ],
  ['{"width":5,"walls":[[1,1],[1,2],[1,3]]}', /list of points.*--level walls/, { level: 'walls' }],
  [
    'return { tiledversion = "1.10", width = 2, data = { 1, 7, 1, 1 } }',
    /for Lua/,
    { format: 'array' },
  ],
  ['{"tilewidth":8,"grid":[[0,1],[0,0]]}', /--format array/, { format: 'array' }],
] as const)('%s is read only when asked for', (text, message, options) => {
  expect(() => readMap(text)).toThrow(message);
  expect(readMap(text, options).format).toBe('array');
});

test('cells in brackets of their own are not read as a column', () => {
  expect(() => readMap('[0][1]\n[0][0]')).toThrow(/line 1: lists are side by side/);
});
