import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';
import { expect, test } from 'vitest';
import { type ReadMapOptions, readMap } from '../../src/formats/index.js';
import { Grid, WALL, findPath, flood } from '../../src/queries/index.js';
import { errorOf } from './helpers.js';

const TILE_LINES = readFileSync('test/fixtures/faults/tile-lines.png');

function stepsIn(file: Uint8Array, options?: ReadMapOptions) {
  const { grid, starts, goals } = readMap(file, options);
  return findPath(grid, starts, goals).cost;
}

/** Black and white tiles, with a line above and to the left of each but the first. */
function ruled(rows: string[], pitch: number, line: number, shade: number) {
  const [width, height] = [rows[0].length * pitch, rows.length * pitch];
  const isLine = (at: number) => at >= pitch && at % pitch < line;
  const data = new Uint8Array(width * height).map((_, pixel) => {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    if (isLine(x) || isLine(y)) return shade;
    return rows[Math.floor(y / pitch)][Math.floor(x / pitch)] === '#' ? 0 : 255;
  });
  return encode({ width, height, data, channels: 1 });
}

test('pale lines between wall tiles are not floor', () => {
  expect(stepsIn(TILE_LINES)).toBeGreaterThan(200);
  expect(stepsIn(TILE_LINES, { lattice: true })).toBe(16);
  expect(stepsIn(TILE_LINES, readMap(TILE_LINES).alternatives?.[0].options)).toBe(64);
});

test('ruled tiles are joined just as the tiles are, whatever the lines', () => {
  const inner = fc.array(fc.stringMatching(/^[#.]{4}$/), { minLength: 3, maxLength: 3 });
  const sizes = fc.constantFrom([6, 1], [9, 1], [12, 2], [16, 3]);
  const shades = fc.constantFrom(60, 160, 230, 255);
  fc.assert(
    fc.property(inner, sizes, shades, (middle, [pitch, line], shade) => {
      const rows = ['######', '#...##', ...middle.map((row) => `#${row}#`), '#.####', '######'];
      const file = ruled(rows, pitch, line, shade);
      const { grid } = readMap(file, shade === 255 ? { gridLines: 'erase' } : {});
      const tiles = new Grid(6, 7, {}, (x, y) => (rows[y][x] === '#' ? WALL : 1));
      const centre = (x: number, y: number) => ({ x: (x + 1) * pitch - 2, y: (y + 1) * pitch - 2 });
      const [byTile, byPixel] = [flood(tiles, { x: 1, y: 1 }), flood(grid, centre(1, 1))];
      for (let y = 0; y < 7; y++) {
        for (let x = 0; x < 6; x++) {
          expect(byPixel.distanceAt(centre(x, y)) < Infinity).toBe(
            byTile.distanceAt({ x, y }) < Infinity,
          );
        }
      }
    }),
    { seed: 14, numRuns: 60 },
  );
});

const ROOM = ['#####', '#...#', '#.#.#', '#...#', '#####'];

test.each([
  [255, 'floor'],
  [0, 'wall'],
])('lines of shade %i are read as drawn, with a doubt', (shade, readAs) => {
  const file = ruled(ROOM, 10, 1, shade);
  const { doubts = [], grid } = readMap(file);
  expect(doubts).toMatchObject([{ kind: 'grid-lines', facts: { readAs } }]);
  const erased = readMap(file, doubts[0].choices[0].options).grid;
  const onLine = readAs === 'floor' ? { x: 20, y: 5 } : { x: 20, y: 15 };
  expect([grid, erased].map((each) => each.costAt(onLine))).toEqual(shade ? [1, WALL] : [WALL, 1]);
  expect(readMap(file, { gridLines: 'keep' }).doubts).toBeUndefined();
});

test('streets between blocks that are all alike are not lines', () => {
  const file = ruled(['####', '####', '####', '####'], 10, 1, 200);
  const { doubts, grid } = readMap(file);
  expect([doubts, grid.costAt({ x: 10, y: 5 })]).toEqual([undefined, 1]);
  expect(errorOf(() => readMap(file, { gridLines: 'erase' })).message).toMatch(/no evenly spaced/);
});

test('a lone wall on open ground has no gaps', () => {
  const { grid } = readMap(ruled(['..#..', '..#..', '..#..', '..#..'], 10, 1, 200));
  expect(findPath(grid, { x: 5, y: 5 }, { x: 45, y: 5 }).cost).toBe(Infinity);
});

test('lines are found through the noise of a JPEG', () => {
  const { width, height, pixels } = readMap(TILE_LINES).picture ?? {
    width: 0,
    height: 0,
    pixels: [],
  };
  const data = new Uint8Array(4 * width * height).map((_, at) => pixels[3 * (at >> 2) + (at & 3)]);
  expect(stepsIn(encodeJpeg({ width, height, data }, 75).data)).toBeGreaterThan(200);
});
