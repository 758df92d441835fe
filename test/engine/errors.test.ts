import { expect, test } from 'vitest';
import {
  Grid,
  WALL,
  findPath,
  flood,
  shortestPaths,
  startSearch,
} from '../../src/queries/index.js';

const A = { x: 0, y: 0 };
const B = { x: 2, y: 0 };
const open = () => new Grid(3, 2);
const find = (options) => () => findPath(open(), A, B, options);

test.each([
  [() => new Grid(0, 3), RangeError, /width is 0/, 'BAD_SIZE'],
  [() => new Grid(3, 2.5), RangeError, /height is 2.5/, 'BAD_SIZE'],
  [() => new Grid('3', 3), TypeError, /width is '3'/, 'BAD_SIZE'],
  [() => new Grid(8193, 8192), RangeError, /too big.*8192×8192/, 'BAD_SIZE'],
  [() => new Grid(1e9, 1e9), RangeError, /too big/, 'BAD_SIZE'],
  [() => new Grid(3, 3, { moves: 6 }), RangeError, /moves is 6; use one of 4, 8/, 'BAD_OPTION'],
  [() => new Grid(3, 3, { cutCorners: true }), RangeError, /cutCorners is true/, 'BAD_OPTION'],
  [() => new Grid(3, 3, { diagonal: true }), TypeError, /no option 'diagonal'/, 'UNKNOWN_OPTION'],
  [() => Grid.fromCosts([]), RangeError, /0 rows/, 'BAD_SIZE'],
  [() => Grid.fromCosts([[]]), RangeError, /Row 0 is empty/, 'BAD_SIZE'],
  [
    () => Grid.fromCosts([[1, 1], [1]]),
    RangeError,
    /Row 1 has 1 cells but row 0 has 2/,
    'BAD_SIZE',
  ],
  [() => Grid.fromCosts([[1, -1]]), RangeError, /\(1, 0\) is -1/, 'BAD_COST'],
  [() => Grid.fromCosts([[NaN]]), RangeError, /is NaN/, 'BAD_COST'],
  [() => Grid.fromCosts([['1']]), TypeError, /is '1'/, 'BAD_COST'],
  [() => Grid.fromWalls(['010']), TypeError, /Row 0 is '010'/, 'BAD_ARGUMENT'],
  [() => Grid.fromWalls(null), TypeError, /rows are null/, 'BAD_ARGUMENT'],
  [() => findPath([[0]], A, B), TypeError, /Grid.fromWalls/, 'BAD_ARGUMENT'],
  [() => findPath(open(), [0, 0], B), TypeError, /start is 0; pass a point/, 'BAD_POINT'],
  [() => findPath(open(), A, null), TypeError, /goal is null/, 'BAD_POINT'],
  [
    () => findPath(open(), { x: 0.5, y: 0 }, B),
    RangeError,
    /\(0.5, 0\) is not a cell/,
    'BAD_POINT',
  ],
  [
    () => findPath(open(), A, [B, { x: 3, y: 0 }]),
    RangeError,
    /\(3, 0\) is outside the 3×2/,
    'OUTSIDE_GRID',
  ],
  [() => flood(open(), { x: -1, y: 0 }), RangeError, /source \(-1, 0\) is outside/, 'OUTSIDE_GRID'],
  [() => flood(open(), A, { limit: 3 }), TypeError, /no option 'limit'/, 'UNKNOWN_OPTION'],
  [() => flood(open(), A).distanceAt({ x: 0, y: 2 }), RangeError, /outside/, 'OUTSIDE_GRID'],
  [() => shortestPaths(open(), A, { row: 1 }), TypeError, /not a cell/, 'BAD_POINT'],
  [find({ algorithm: 'A*' }), RangeError, /algorithm is 'A\*'; use one of/, 'BAD_OPTION'],
  [find({ algoritm: 'bfs' }), TypeError, /no option 'algoritm'/, 'UNKNOWN_OPTION'],
  [find('bfs'), TypeError, /pass an object/, 'BAD_ARGUMENT'],
  [find({ stop: 'early' }), RangeError, /stop is 'early'/, 'BAD_OPTION'],
  [find({ stop: 'queued' }), RangeError, /only for 'bfs'/, 'UNSUPPORTED'],
  [find({ order: ['up', 'up', 'down', 'left'] }), RangeError, /once each/, 'BAD_OPTION'],
  [find({ order: ['north'] }), RangeError, /'north'/, 'BAD_OPTION'],
  [
    find({ algorithm: 'astar', estimateScale: -1 }),
    RangeError,
    /estimateScale is -1/,
    'BAD_OPTION',
  ],
  [find({ estimateScale: 2 }), RangeError, /set algorithm: 'astar'/, 'UNSUPPORTED'],
  [
    () => findPath(Grid.fromCosts([[1, 2, 1]]), A, B, { algorithm: 'jps' }),
    RangeError,
    /1 to 2/,
    'UNSUPPORTED',
  ],
  [
    () => findPath(Grid.fromCosts([[1e308, 1e308, 1e308]]), A, B),
    RangeError,
    /too large/,
    'COST_OVERFLOW',
  ],
  [
    () => flood(Grid.fromCosts([[1e308, 1e308, 1e308]]), A),
    RangeError,
    /too large/,
    'COST_OVERFLOW',
  ],
  [
    () => startSearch(open(), A, null, { algorithm: 'jps' }),
    RangeError,
    /needs a goal/,
    'UNSUPPORTED',
  ],
  [() => startSearch(open(), A, B, { listener: 1 }), TypeError, /pass a function/, 'BAD_OPTION'],
  [() => startSearch(open(), A, B).step(-1), RangeError, /budget is -1/, 'BAD_ARGUMENT'],
  [() => startSearch(open(), A, B).route(), Error, /not over/, 'BAD_STATE'],
  [() => startSearch(open(), A, null).route(), Error, /no goal/, 'BAD_STATE'],
  [() => startSearch(open(), A, B).queue(), TypeError, /'bfs'/, 'UNSUPPORTED'],
  [() => startSearch(open(), A, B).stack(), TypeError, /'dfs'/, 'UNSUPPORTED'],
])('bad input %# is refused with its cause', (call, kind, message, code) => {
  expect(call).toThrow(kind);
  expect(call).toThrow(message);
  expect(call).toThrow(expect.objectContaining({ code }));
});

test.each([0, -1, NaN, -Infinity, '2', null, undefined])('a cost of %s changes nothing', (cost) => {
  const grid = open();
  const field = flood(grid, A);
  expect(() => grid.setCost(B, cost)).toThrow(/use a number above 0, or WALL/);
  expect(grid.costAt(B)).toBe(1);
  expect(field.routeTo(B).cost).toBe(2);
});

test('a grid of nothing but walls, and an empty list of ends, have no route', () => {
  const walls = Grid.fromCosts([[WALL, WALL, WALL]]);
  expect(findPath(walls, A, A).status).toBe('unreachable');
  expect(flood(walls, A).settled).toBe(0);
  expect(findPath(open(), [], B).toJSON()).toMatchObject({ cost: null, steps: null, path: [] });
  expect(shortestPaths(open(), A, []).count).toBe(0n);
});
