import fc from 'fast-check';
import { gzipSync, zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readMap } from '../../src/formats/index.js';
import { WALL as W } from '../../src/queries/index.js';
import { contentOf } from './helpers.js';
import {
  BYTES,
  ENCODINGS,
  WALLS,
  bytesOf,
  cells,
  chunk,
  chunks,
  failure,
  infinite,
  jsonLayer,
  layer,
  layerOf,
  objects,
  packed,
  tileset,
  tmj,
  tmx,
  zstd,
} from './tiled-files.js';

describe('layer data', () => {
  test.each(Object.entries(ENCODINGS))('%s loses its four flag bits', (_, text) => {
    expect(readMap(text).format).toBe('tiled');
    expect(cells(text)).toEqual([1, W, 1, W, 1, 1]);
    expect(cells(text, { wall: [2] })).toEqual([1, 1, 1, W, 1, 1]);
  });

  test('may have a byte-order mark, CRLF, blank lines or UTF-16', () => {
    const text = `\uFEFF\r\n${ENCODINGS.csv.replaceAll('\n', '\r\n')}`;
    expect(contentOf(Buffer.from(text, 'utf16le'))).toEqual(contentOf(ENCODINGS.csv));
  });

  test.each([
    ['zlib', zlibSync],
    ['gzip', gzipSync],
  ] as const)('%s is read in many steps', (name, pack) => {
    const gids = fc.sample(fc.integer({ min: 0, max: 999 }), { seed: 1, numRuns: 40_000 });
    const head = 'orientation="orthogonal" width="200" height="200" tilewidth="1" tileheight="1"';
    for (const level of [0, 6] as const) {
      const text = tmx(packed(pack(bytesOf(gids), { level }), name), head);
      expect(cells(text)).toEqual(gids.map((gid) => (gid ? W : 1)));
    }
  });

  test('cells written an element each are not held to the limit on tags', () => {
    const head = 'orientation="orthogonal" width="1000" height="201" tilewidth="1" tileheight="1"';
    const data = `<data>${'<tile/>\n'.repeat(200_997)}<tile gid='3'></tile><!-- <tile/> --><tile/><tile gid="3" /></data>`;
    const { grid } = readMap(tmx(layerOf('Walls', data), head));
    expect([996, 997, 998, 999].map((x) => grid.costAt({ x, y: 200 }))).toEqual([1, W, 1, W]);
    expect(failure(tmx(layerOf('Walls', '<data><tile/>\n<tile/>\n<</data>'))).line).toBe(5);
  });

  const wrongSum = zlibSync(BYTES, { level: 0 }).map((byte, index) => (index === 7 ? 9 : byte));
  test.each([
    [layer('Walls', '0,1,0,0,0'), /has 5 cells but its size calls for 6/],
    [layer('Walls', '0,1,0,0,0,0,0'), /has 7 cells/],
    [layer('Walls', '0,1,,0,0,0'), /cell 3 of layer 'Walls' is ''/],
    [layer('Walls', '0,-1,0,0,0,0'), /cell 2 .* is '-1'/],
    [layer('Walls', '0,4294967296,0,0,0,0'), /cell 2/],
    [layer('Walls', '0,1', 'width="2" height="1"'), /is 2×1 but the map is 3×2/],
    [layer('Walls', '0,1,0,0,0,0', 'offsetx="far"'), /offsetx .* cannot be the text 'far'/],
    [layerOf('Walls', ''), /has no data/],
    [layerOf('Walls', '<data encoding="base64">!!</data>'), /not valid Base64/],
    [layerOf('Walls', '<data encoding="hex">00</data>'), /encoding 'hex'/],
    [packed(BYTES, 'lz4'), /compression 'lz4'/],
    [packed(BYTES.subarray(4), ''), /has 5 cells/],
    [packed(zlibSync(BYTES.subarray(4)), 'zlib'), /has 5 cells/],
    [packed(zstd(BYTES.subarray(4)), 'zstd'), /has 5 cells/],
    [packed(wrongSum, 'zlib'), /zlib data of layer 'Walls' is damaged/],
    [chunks(chunk(0, 0, '1,1')), /not marked as infinite/],
    ['<layer>', /line 4: the file is not valid XML/],
    ['', /no tile layer/],
  ])('%s is refused', (body, message) => {
    expect(failure(tmx(body)).message).toMatch(message);
  });

  test('an infinite map is cut to its tiles, and markers count from its corner', () => {
    const start = objects('<object name="start" x="-8" y="-8"/>');
    expect(
      readMap(infinite(chunks(chunk(-4, -1, '0,1'), chunk(-2, 0, '0,1')) + start)),
    ).toMatchObject({
      origin: { x: -3, y: -1 },
      starts: [{ x: 2, y: 0 }],
      grid: { width: 3, height: 2 },
    });
    const json = tmj(
      [jsonLayer({ chunks: [{ x: 5, y: 0, width: 3, height: 1, data: [1, 0, 1] }] })],
      { infinite: true },
    );
    expect(cells(json)).toEqual([W, 1, W]);
  });
});

describe('other files', () => {
  test('a tileset is not a map, and a map has no levels', () => {
    expect(failure(tileset('')).message).toMatch(/tileset, not a map/);
    expect(failure(tmx(WALLS), { level: 'A' }).message).toMatch(/--level does not apply/);
    expect(failure('###', { format: 'tiled' }).message).toMatch(/not valid JSON/);
  });
});

describe('limits', () => {
  const head = (side: number) =>
    `orientation="orthogonal" width="${side}" height="${side}" tilewidth="1" tileheight="1"`;
  const bomb = new Uint8Array(5_000_000);
  test.each([
    ['cells', tmx(WALLS, head(9000)), /too big/],
    ['cells in all layers', tmx(WALLS + WALLS, head(8000)), /cells in all/],
    ['chunks far apart', infinite(chunks(chunk(0, 0, '1,1'), chunk(9000, 9000, '1,1'))), /too big/],
    ['zlib', tmx(packed(zlibSync(bomb), 'zlib')), /more cells than/],
    ['gzip', tmx(packed(gzipSync(bomb), 'gzip')), /more cells than/],
    ['zstd', tmx(packed(zstd(new Uint8Array(28)), 'zstd')), /more cells than/],
    ['a zstd window', tmx(packed(zstd(BYTES, [0, 20 << 3]), 'zstd')), /damaged/],
    ['groups', tmx('<group>'.repeat(70) + '</group>'.repeat(70)), /nest too deeply/],
    ['elements', tmx('<group>'.repeat(100_000)), /nest too deeply/],
    ['brackets', `{"tiledversion":${'['.repeat(100_000)}`, /nest too deeply/],
    ['tags', tmx('<a/>'.repeat(200_001)), /too many tags; the limit is 200000/],
    ['entities', tmx('&lt;'.repeat(1_000_001)), /too many attributes and entities/],
    [
      'objects',
      tmj([
        jsonLayer({ data: [0, 0, 0, 0, 0, 1] }),
        { type: 'objectgroup', objects: Array<object>(200_001).fill({}) },
      ]),
      /too many objects/,
    ],
  ])('%s', (_, text, message) => {
    expect(failure(text).message).toMatch(message);
  });
});
