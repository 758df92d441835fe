import { describe, expect, test } from 'vitest';
import { readMap, readScenario } from '../../src/formats/index.js';
import { WALL as W } from '../../src/queries/index.js';
import { contentOf, errorOf } from './helpers.js';

describe('a map', () => {
  const MAP = 'type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n';

  test.each([
    MAP,
    MAP.replaceAll('\n', ' \r\n\r\n'),
    MAP.toUpperCase(),
    MAP.toLowerCase(),
    `地图\n${MAP}`,
    MAP.replace('height 2\nwidth 4', 'width\t4\nheight\t2'),
  ])('%j has terrain and no markers', (text) => {
    const costs = [Array(4).fill(1), Array(4).fill(W)];
    expect(contentOf(text)).toEqual({ costs, starts: [], goals: [] });
  });

  test('has 8 moves unless told otherwise', () => {
    expect(readMap(MAP)).toMatchObject({ format: 'movingai', grid: { moves: 8 } });
    expect(readMap(MAP, { moves: 4 }).grid.moves).toBe(4);
  });

  test('refuses wall values', () => {
    expect(() => readMap(MAP, { wall: [0] })).toThrow(/--wall does not apply/);
  });

  test.each([
    [MAP.replace('@OTW', '@OT'), 6, /3 cells but the header says width 4/],
    [MAP.replace('@OTW', '@?TW'), 6, /cell 2 is '\?'/],
    [MAP.replace('@OTW\n', ''), 5, /1 row but its header says height 2/],
    [`${MAP}....`, 7, /3 rows/],
    [MAP.replace('width 4\n', ''), 3, /no width/],
    [MAP.replace('width 4', 'width four'), 3, /not 'width four'/],
    [MAP.replace('height 2', 'height 99999999'), 4, /too big/],
    ['type octile', 1, /without its 'map' line/],
  ])('%j is refused', (text, line, message) => {
    const error = errorOf(() => readMap(text));
    expect(error.line).toBe(line);
    expect(error.message).toMatch(message);
  });
});

describe('a scenario', () => {
  const QUERY = '0\tmaps/my yard.map\t4\t3\t0\t1\t3\t2\t3.41';

  test.each([
    [`version 1\n${QUERY}\n`, 2],
    [`version 1.0\r\n${QUERY.replaceAll('\t', ' ')} \r\n`, 2],
    [`My queries\nVERSION 1\n\n${QUERY}\t\n`, 4],
  ])('%j is read', (text, line) => {
    const ends = { from: { x: 0, y: 1 }, to: { x: 3, y: 2 } };
    expect(readScenario(text).queries).toEqual([
      { map: 'maps/my yard.map', width: 4, height: 3, ...ends, length: 3.41, line },
    ]);
  });

  test.each([
    [QUERY, 1, /version 1/],
    [`${QUERY}\nversion 1\n${QUERY}`, 1, /version 1/],
    [`version 2\n${QUERY}`, 1, /only 1 and 1\.0/],
    ['version 1\n', undefined, /no queries/],
    ['version 1\n0 a.map 4 3 0 1 3 2', 2, /8 fields/],
    ['version 1\n0 a.map 4 3 0 1 3 2 3 3', 2, /10 fields/],
    ['version 1\n0 a.map 4 3 0.5 1 3 2 3', 2, /start x is '0.5'/],
    ['version 1\n0 a.map 4 3 0 1 4 2 3', 2, /\(4, 2\) is outside/],
  ])('%j is refused', (text, line, message) => {
    const error = errorOf(() => readScenario(text));
    expect(error.line).toBe(line);
    expect(error.message).toMatch(message);
  });
});
