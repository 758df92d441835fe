import { describe, expect, test } from 'vitest';
import { type ReadMapOptions, readMap } from '../../src/formats/index.js';
import { WALL as W } from '../../src/queries/index.js';
import { contentOf, errorOf } from './helpers.js';

describe('online-judge input', () => {
  const ROWS = '0 0 1 0 0\n0 0 1 0 0\n0 0 0 0 0';
  const corners = { ...contentOf(ROWS), starts: [{ x: 0, y: 0 }], goals: [{ x: 4, y: 2 }] };

  test.each([
    [`3 5 1 1 3 5\n${ROWS}`, /row and column, counted from 1/],
    [`3 5\n${ROWS}\n1 1\n3 5`, /counted from 1/],
    [`3 5\n${ROWS}\n0 0 2 4`, /counted from 0/],
    [`3 5\n1 1 3 5\n${ROWS.replaceAll(' ', '')}`, /counted from 1/],
    [`Sample input\n5 3\n${ROWS}\n1 1 5 3`, /column and row/],
    [`3 5\n${ROWS.replace(/\d/g, (cell) => String(1 - Number(cell)))}\n1 1 3 5`, /1 is floor/],
  ])('%j', (text, reading) => {
    expect(contentOf(text)).toEqual(corners);
    expect(readMap(text).reading).toMatch(reading);
  });

  test('walls decide where counting starts', () => {
    expect(readMap(`3 5\n${ROWS}\n1 1 2 3`).goals).toEqual([{ x: 3, y: 2 }]);
  });

  test('endpoints that fit both ways are left to the caller', () => {
    expect(readMap(`3 5\n${ROWS}\n1 1 2 4`)).toMatchObject({
      starts: [],
      whyNoMarkers: expect.stringContaining('--from 1,1 --to 4,2 if from 0'),
      doubts: [
        {
          kind: 'endpoint-base',
          choices: [
            { options: { starts: [{ x: 1, y: 1 }], goals: [{ x: 4, y: 2 }] } },
            { options: { starts: [{ x: 0, y: 0 }], goals: [{ x: 3, y: 1 }] } },
          ],
        },
      ],
    });
  });

  test('endpoints outside the grid are an error', () => {
    expect(errorOf(() => readMap(`3 5\n${ROWS}\n1 1 9 9`)).line).toBe(5);
  });

  test.each([
    ['3\n010\n000\n010', 3, 3],
    ['3 2\n0 1\n0 0\n1 0', 2, 3],
    ['2 4 9\nS..#\n#..E', 4, 2],
    ['2 4\n0 1 0 0\n0 0 0 0\n1 1 2 4', 4, 2],
    ['2 4\n1 1 2 4\n0 1 0 0\n0 0 0 0', 4, 2],
    ['2 3\nS.#\n..E', 3, 2],
    ['3 1 1\nS\n.\nE', 1, 3],
    ['1 3 5\n1.0 0.0 1.0', 3, 1],
    ['5 1 1\n# #     S', 3, 2],
  ])('%j is %i by %i', (text, width, height) => {
    expect(readMap(text).grid).toMatchObject({ width, height });
  });
});

describe('labels', () => {
  const COSTS = '7,8,9\n4,5,6\n9,9,2';
  const BITS = '0,1,0\n0,0,0\n1,1,0';
  const numbered = (rows: string, label = (y: number) => String(y)) =>
    rows
      .split('\n')
      .map((row, y) => `${label(y)},${row}`)
      .join('\n');

  test.each([
    [`,0,1,2\n${numbered(COSTS)}`, COSTS],
    [`y\\x,1,2,3\n${numbered(COSTS)}`, COSTS],
    [`"","V1","V2","V3"\n${numbered(COSTS, (y) => `"${y + 1}"`)}`, COSTS],
    [`,A,B,C\n${numbered(COSTS, (y) => 'ABC'[y])}`, COSTS],
    [`id,left,middle,right\n${numbered(COSTS)}`, COSTS],
    [numbered(COSTS, (y) => `row ${y + 1}`), COSTS],
    [`,,,,\n${numbered(COSTS, () => ',')}`, COSTS],
    [`A,B,C\n${COSTS}`, COSTS],
    [`0,1,2\n${BITS}`, BITS],
    [numbered(BITS), BITS],
    [`0,1,2,3\n${numbered(BITS, (y) => String(y + 1))}`, BITS],
    [`   0  1  2\n${numbered(BITS).replaceAll(',', '  ')}`, BITS],
  ])('%j', (text, bare) => {
    expect(contentOf(text)).toEqual(contentOf(bare));
    expect(readMap(text).reading).toMatch(/skipped/);
  });
});

test.each<[string, ReadMapOptions, number[][]]>([
  ['"12"\n"3"', {}, [[12], [3]]],
  ['12,\n34,', {}, [[12], [34]]],
  ['"1,5";\n2;', {}, [[1.5], [2]]],
  ['12\n34', { name: 'column.csv' }, [[12], [34]]],
  ['12\n34', { format: 'csv' }, [[12], [34]]],
  [
    '1,2,3\n1,1,1',
    {},
    [
      [1, 2, 3],
      [1, 1, 1],
    ],
  ],
  ['010,', {}, [[1, W, 1]]],
  ['"# .",', {}, [[W, 1, 1]]],
  ['2 3 4', { format: 'text' }, [[2, 1, 3, 1, 4]]],
  ['# #', { format: 'csv' }, [[W, W]]],
])('%j with %j', (text, options, costs) => {
  expect(contentOf(text, options).costs).toEqual(costs);
});
