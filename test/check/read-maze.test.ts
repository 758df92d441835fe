import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMaze } from '../../src/check/index.js';
import { readMap } from '../../src/formats/index.js';
import { exampleLines } from '../support/worlds.js';
import { marked } from './helpers.js';

const FLOOD = marked(exampleLines('flood.txt'));

function costsOf({ grid }) {
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => grid.costAt({ x, y })),
  );
}

test.each(['js', 'c', 'py'])('whatever is copied out of dijkstra.%s gives its map', (ending) => {
  const text = readFileSync(`course/dijkstra.${ending}`, 'utf8');
  const lines = text.split('\n');
  const first = lines.findIndex((line) => line.includes('....#'));
  const copy = (from, to) => lines.slice(first + from, first + 25 + to).join('\r\n');
  for (const part of [copy(0, 0), copy(0, 0).trim().slice(0, -1), copy(0, 1), copy(-1, 1)]) {
    const map = readMaze(part);
    expect(costsOf(map)).toEqual(FLOOD.rows);
    expect(map.starts).toEqual([]);
    expect(map.reading).toMatch(/~ is a cost of 4.*taken for the course's mud/);
  }
  for (const part of [text, copy(0, 4), Buffer.from(`\uFEFF${text}`, 'utf16le')]) {
    const map = readMaze(part);
    expect(costsOf(map)).toEqual(FLOOD.rows);
    expect(map).toMatchObject({ starts: [FLOOD.start], goals: [FLOOD.goal] });
  }
});

test("the program's own cost of mud is used, unless an option gives ~ a meaning", () => {
  const text = "MAP = ['.~.', '...']\nMUD = 7";
  expect(costsOf(readMaze(text))[0]).toEqual([1, 7, 1]);
  expect(costsOf(readMaze(text, { cost: { '~': 2 } }))[0]).toEqual([1, 2, 1]);
  expect(costsOf(readMaze(text, { wall: ['~'] }))[0]).toEqual([1, Infinity, 1]);
});

test('ends that fit either way round are taken only if the program says which way', () => {
  const text = 'maze = [[0,0,0],[0,1,0],[0,0,0]]\nstart = (0, 1)\nend = (2, 2)';
  expect(readMaze(text)).toMatchObject({
    starts: [],
    whyNoMarkers: expect.stringContaining('--from 1,0 --to 2,2 if (row, column)'),
  });
  expect(readMaze(`# Points are (row, column).\n${text}`).starts).toEqual([{ x: 1, y: 0 }]);
  expect(readMaze(`# Points are (x, y).\n${text}`).starts).toEqual([{ x: 0, y: 1 }]);
  expect(readMaze(text.replace('(0, 1)', '(1, 1)')).whyNoMarkers).toMatch(/not both open/);
});

test('other maps are read as readMap reads them, and errors keep their lines', () => {
  const bytes = readFileSync('examples/maps/maze.txt');
  expect(readMaze(bytes).reading).toBe(readMap(bytes).reading);
  expect(() => readMaze("\n'.~.',\n'...',\n'..',")).toThrow(/line 4/);
  expect(() => readMaze('.~.\n.?#')).toThrow(/line 2.*'\?'/);
});
