import { readFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { encode as encodeJpeg } from 'jpeg-js';
import { describe, expect, test } from 'vitest';
import { FormatError, readMap } from '../../src/formats/index.js';
import { writePng } from '../../src/formats/picture/write-png.js';
import { Grid, type Point, WALL, findPath } from '../../src/queries/index.js';
import { contentOf, costsOf, errorOf } from './helpers.js';

type Chunk = [type: string, data: Uint8Array | number[]];

const SETTINGS = { seed: 20, numRuns: 500 };
const MAZE = ['#.#########', '#...#.....#', '###.#.###.#', '#.....#...#', '#######.###'];
const COSTS = MAZE.map((row) => [...row].map((cell) => (cell === '#' ? WALL : 1)));

function uint32(number: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}

function pngOf(...chunks: Chunk[]): Uint8Array {
  const parts = [...chunks, ['IEND', []] as Chunk].flatMap(([type, data]) => {
    const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
    return [uint32(data.length), body, uint32(crc32(body))];
  });
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...parts]);
}

function header(width: number, height: number, depth = 8, type = 0, interlace = 0): Chunk {
  return ['IHDR', [...uint32(width), ...uint32(height), depth, type, 0, 0, interlace]];
}

/** The pass of each pixel in a block of 8×8, as the specification draws it. */
const ADAM7 = '16462646 77777777 56565656 77777777 36463646 77777777 56565656 77777777'.split(' ');

interface Encoding {
  type: number;
  depth: number;
  wall: number[];
  floor: number[];
  chunks?: Chunk[];
}

function mazeChunks({ type, depth, wall, floor, chunks = [] }: Encoding, interlace = 0): Chunk[] {
  const bytes = [...(interlace ? '1234567' : '0')].flatMap((pass) =>
    MAZE.flatMap((row, y) => {
      const bits = [...row]
        .filter((_, x) => !interlace || ADAM7[y % 8][x % 8] === pass)
        .flatMap((cell) => (cell === '#' ? wall : floor))
        .map((sample) => sample.toString(2).padStart(depth, '0'));
      const packed = bits.join('').match(/.{1,8}/g);
      return packed ? [0, ...packed.map((byte) => parseInt(byte.padEnd(8, '0'), 2))] : [];
    }),
  );
  const data = deflateSync(Buffer.from(bytes));
  const halves: Chunk[] = [
    ['IDAT', data.subarray(0, 5)],
    ['IDAT', data.subarray(5)],
  ];
  return [header(MAZE[0].length, MAZE.length, depth, type, interlace), ...chunks, ...halves];
}

function mazeJpeg(): Buffer {
  const data = COSTS.flat().flatMap((cost) => (cost === 1 ? [255, 255, 255, 255] : [0, 0, 0, 255]));
  return encodeJpeg({ width: MAZE[0].length, height: MAZE.length, data }, 90).data;
}

const GREY: Encoding = { type: 0, depth: 8, wall: [127], floor: [128] };
const WHITE_THEN_BLACK: Chunk = ['PLTE', [255, 255, 255, 0, 0, 0]];
const ENCODINGS: Encoding[] = [
  ...[1, 2, 4, 8, 16].map((depth) => {
    return { type: 0, depth, wall: [2 ** (depth - 1) - 1], floor: [2 ** depth - 1] };
  }),
  ...[1, 2, 4, 8].map((depth) => {
    return { type: 3, depth, wall: [1], floor: [0], chunks: [WHITE_THEN_BLACK] };
  }),
  ...[8, 16].flatMap((depth) => {
    const full = 2 ** depth - 1;
    return [
      { type: 2, depth, wall: [0, 0, full], floor: [full, full, 0] },
      { type: 4, depth, wall: [0, full], floor: [0, 0] },
      { type: 6, depth, wall: [0, 0, 0, full], floor: [0, 0, 0, full >> 2] },
    ];
  }),
  GREY,
  { type: 0, depth: 2, wall: [0], floor: [1], chunks: [['tRNS', [0, 1]]] },
  { type: 2, depth: 8, wall: [1, 2, 4], floor: [1, 2, 3], chunks: [['tRNS', [0, 1, 0, 2, 0, 3]]] },
  {
    ...{ type: 3, depth: 1, wall: [1], floor: [0] },
    chunks: [
      ['PLTE', [0, 0, 0, 0, 0, 0]],
      ['tRNS', [0]],
    ],
  },
];

describe('PNG', () => {
  test.each(ENCODINGS)('reads colour type $type at $depth bits, interlaced or not', (encoding) => {
    for (const interlace of [0, 1]) {
      expect(contentOf(pngOf(...mazeChunks(encoding, interlace)))).toEqual({
        costs: COSTS,
        starts: [{ x: 1, y: 0 }],
        goals: [{ x: 7, y: 4 }],
      });
    }
  });

  test('never inflates a colour profile, and ignores a second header', () => {
    const chunks: Chunk[] = [['iCCP', [65, 0, 0, 1, 2, 3]], header(60_000, 60_000)];
    expect(contentOf(pngOf(...mazeChunks({ ...GREY, chunks }))).costs).toEqual(COSTS);
  });

  const zeros = (length: number): Chunk => ['IDAT', deflateSync(Buffer.alloc(length))];
  test.each<[Chunk[], string]>([
    [[header(9000, 9000)], 'grid is too big'],
    [[header(8000, 8000, 16, 6)], 'limit of 256 MiB'],
    [[header(0, 4)], 'width is 0'],
    [[header(4, 4, 3)], 'header is not valid'],
    [[zeros(20)], 'no header'],
    [[header(4, 4), zeros(30_000_000)], 'more pixels than it declares'],
    [[header(4, 4), zeros(19)], 'fewer pixels than it declares'],
    [[header(4, 4), zeros(20), ['IDAT', new Uint8Array(500_000)]], 'data that is not pixels'],
    [[header(4, 4, 8, 3), zeros(20)], 'missing from its palette'],
  ])('refuses unsound file %#', (chunks, message) => {
    expect(errorOf(() => readMap(pngOf(...chunks))).message).toContain(message);
  });
});

describe('JPEG', () => {
  test('is read through its noise, whatever its name', () => {
    const { format, grid } = readMap(mazeJpeg(), { name: 'maze.png' });
    expect([format, costsOf(grid)]).toEqual(['jpeg', COSTS]);
  });

  const turned = COSTS[0].map((_, x) => COSTS.map((row) => row[x]));
  const mirror = (rows: number[][]) => rows.map((row) => row.toReversed());
  test.each([
    [1, COSTS],
    [2, mirror(COSTS)],
    [3, mirror(COSTS).toReversed()],
    [4, COSTS.toReversed()],
    [5, turned],
    [6, mirror(turned)],
    [7, mirror(turned).toReversed()],
    [8, turned.toReversed()],
  ])('is turned upright from orientation %i', (orientation, costs) => {
    const exif = Buffer.concat([
      Buffer.from('\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01', 'latin1'),
      Buffer.from([1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0]),
    ]);
    expect(contentOf(Buffer.concat([exif, mazeJpeg().subarray(2)])).costs).toEqual(costs);
  });

  test.each([
    [5, [0x20, 0, 0x20, 0], '8192×8192 JPEG is too big'],
    [4, [12], 'rare kind'],
    [1, [0xc9], 'rare kind'],
  ])('is refused by its frame header %#', (offset, bytes, message) => {
    const file = mazeJpeg();
    file.set(bytes, file.indexOf(Buffer.from([0xff, 0xc0])) + offset);
    expect(errorOf(() => readMap(file)).message).toContain(message);
  });

  test('is refused with endless scans', () => {
    const file = mazeJpeg();
    const scan = file.subarray(file.indexOf(Buffer.from([0xff, 0xda])), -2);
    const parts = [file.subarray(0, -2), ...Array<Buffer>(64).fill(scan), file.subarray(-2)];
    expect(errorOf(() => readMap(Buffer.concat(parts))).message).toContain('more than 64 scans');
  });
});

test.each([
  ['GIF', 'GIF89a\x01\0\x01\0'],
  ['BMP', 'BM\x46\0\0\0\0\0\0\0'],
  ['WebP', 'RIFF\x24\0\0\0WEBPVP8 '],
  ['TIFF', 'II*\0\x08\0\0\0'],
])('a %s is told to become a PNG', (kind, start) => {
  expect(errorOf(() => readMap(Buffer.from(start, 'latin1'))).message).toBe(
    `${kind} pictures cannot be read; save this one as PNG`,
  );
});

test('the wrong format or option is refused', () => {
  expect(errorOf(() => readMap('#.#', { format: 'png' })).message).toContain('from its bytes');
  expect(errorOf(() => readMap(Buffer.from('#'), { format: 'jpeg' })).message).toContain('not a');
  expect(errorOf(() => readMap(mazeJpeg(), { format: 'png' })).message).toContain('is a JPEG');
  expect(errorOf(() => readMap(mazeJpeg(), { wall: [0] })).message).toContain('--wall does not');
});

describe('writePng', () => {
  test('writes what readMap reads back', () => {
    // Few kinds of cell at a time, so that margins, openings and all-marker grids come up.
    const maps = fc
      .tuple(fc.subarray([...'##.SG'], { minLength: 1 }), fc.integer({ min: 1, max: 9 }))
      .chain(([kinds, width]) => {
        const row = fc.array(fc.constantFrom(...kinds), { minLength: width, maxLength: width });
        return fc.array(row, { minLength: 1, maxLength: 9 });
      });
    fc.assert(
      fc.property(maps, (rows) => {
        const costs = rows.map((row) => row.map((cell) => (cell === '#' ? WALL : 1)));
        const find = (marker: string): Point[] =>
          rows.flatMap((row, y) => row.flatMap((cell, x) => (cell === marker ? [{ x, y }] : [])));
        const markers = { starts: find('S'), goals: find('G') };
        expect(contentOf(writePng(Grid.fromCosts(costs), markers))).toEqual({ costs, ...markers });
      }),
      SETTINGS,
    );
  });

  test('keeps a margin open, and openings unmarked', () => {
    const blank = Array<number>(COSTS[0].length).fill(1);
    const costs = [blank, ...COSTS, blank];
    expect(contentOf(writePng(Grid.fromCosts(costs)))).toEqual({ costs, starts: [], goals: [] });
  });

  test('throws rather than lose anything', () => {
    const [first, second] = [0, 1].map((x) => ({ x, y: 0 }));
    const grid = Grid.fromCosts([[1, WALL]]);
    expect(() => writePng(Grid.fromCosts([[1, 2]]))).toThrow(/cost 2 at \(1, 0\)/);
    expect(() => writePng(grid, { starts: second })).toThrow(RangeError);
    expect(() => writePng(grid, { starts: first, goals: first })).toThrow(RangeError);
    grid.setPassage(first, second, 'forward');
    expect(() => writePng(grid)).toThrow(/barrier between \(0, 0\) and \(1, 0\)/);
  });
});

describe('a damaged file', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  function edit(bytes: Uint8Array | number[], changes: [number, number][]): Uint8Array {
    const copy = Uint8Array.from(bytes);
    for (const [at, byte] of changes) copy[at % copy.length] = byte;
    return copy;
  }
  function readOrRefuse(bytes: Uint8Array): void {
    try {
      readMap(bytes);
    } catch (error) {
      expect(error).toBeInstanceOf(FormatError);
    }
  }
  const files = [pngOf(...mazeChunks(GREY)), mazeJpeg()];

  test('is refused when it is cut short', () => {
    for (const file of files) {
      for (let length = 8; length < file.length; length++) {
        expect(errorOf(() => readMap(file.subarray(0, length))).message).toContain('cut short');
      }
    }
  });

  test('is refused when any bit of a PNG chunk flips', () => {
    const [file] = files;
    for (let at = 8; at < file.length; at++) {
      errorOf(() => readMap(edit(file, [[at, file[at] ^ (1 << (at % 8))]])));
    }
  });

  test('gives a map or a FormatError', () => {
    fc.assert(
      fc.property(fc.constantFrom(...files), edits, (file, changes) => {
        readOrRefuse(edit(file, changes));
      }),
      SETTINGS,
    );
  });

  test('gives a map or a FormatError even with sound checksums', () => {
    const encodings = fc.constantFrom(...ENCODINGS);
    fc.assert(
      fc.property(encodings, fc.nat(1), fc.nat(), edits, (encoding, interlace, index, changes) => {
        const chunks = mazeChunks(encoding, interlace);
        const [type, data] = chunks[index % chunks.length];
        readOrRefuse(pngOf(...chunks.with(index % chunks.length, [type, edit(data, changes)])));
      }),
      SETTINGS,
    );
  });
});

describe('what a header says about the pixels', () => {
  const fault = (name: string) => readFileSync(`test/fixtures/faults/${name}`);

  test("a JPEG's samples are RGB by its Adobe marker, or else by their names", () => {
    const marked = fault('jpeg-rgb.jpg');
    const unmarked = Buffer.concat([marked.subarray(0, 2), marked.subarray(18)]);
    for (const file of [marked, unmarked]) {
      const { grid, starts, goals } = readMap(file);
      expect(findPath(grid, starts, goals).cost).toBe(51);
    }
    // The marker's last byte now says that they are brightness and colour.
    expect(contentOf(Uint8Array.from(marked).with(17, 1))).not.toEqual(contentOf(marked));
  });

  test('a PNG is turned upright', () => {
    const { grid, starts } = readMap(fault('png-exif6.png'));
    expect([grid.width, grid.height, starts[0]]).toEqual([64, 112, { x: 32, y: 16 }]);
  });
});
