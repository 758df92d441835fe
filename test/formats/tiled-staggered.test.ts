import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type LoadedMap, type ReadMapOptions, readMap } from '../../src/formats/index.js';
import { type Point, WALL, findPath, flood } from '../../src/queries/index.js';
import { WALLS, failure, layer, layerOf, objects, tileset, tmx } from './tiled-files.js';

interface Head {
  orientation: string;
  staggeraxis: string;
  staggerindex: string;
  tilewidth: number;
  tileheight: number;
  hexsidelength: number;
}

/** A tile's outline in pixels, as the editor draws its grid. */
function outlineOf(head: Head, { x, y }: Point): Point[] {
  const { tilewidth: w, tileheight: h } = head;
  const side = head.orientation === 'hexagonal' ? head.hexsidelength : 0;
  const shift = (line: number) => (Math.abs(line % 2) === +(head.staggerindex === 'odd') ? 0.5 : 0);
  const [a, b] = [(w - side) / 2, (h - side) / 2];
  const isByRow = head.staggeraxis === 'y';
  const [left, top] = isByRow
    ? [(x + shift(y)) * w, y * (h - b)]
    : [x * (w - a), (y + shift(x)) * h];
  const xs = isByRow ? [w / 2, w, w, w / 2, 0, 0] : [a, w - a, w, w - a, a, 0];
  const ys = isByRow ? [0, b, h - b, h, h - b, b] : [0, 0, h / 2, h, h, h / 2];
  return xs.map((_, index) => ({ x: left + xs[index], y: top + ys[index] }));
}

const key = ({ x, y }: Point) => `${x},${y}`;

/** Tiles that share two corners share an edge. */
function sharedCorners(head: Head, first: Point, second: Point): number {
  const corners = new Set(outlineOf(head, first).map(key));
  return new Set(
    outlineOf(head, second)
      .map(key)
      .filter((corner) => corners.has(corner)),
  ).size;
}

function blend(points: Point[], weights = points.map(() => 1)): Point {
  const total = weights.reduce((sum, weight) => sum + weight);
  const along = (axis: 'x' | 'y') =>
    points.reduce((sum, point, index) => sum + point[axis] * weights[index], 0) / total;
  return { x: along('x'), y: along('y') };
}

function cellOf({ tiles, origin = { x: 0, y: 0 } }: LoadedMap, tile: Point): Point {
  return tiles?.cellOf(tile) ?? { x: tile.x - origin.x, y: tile.y - origin.y };
}

const attributes = (fields: object) =>
  Object.entries(fields)
    .map(([name, value]) => `${name}="${String(value)}"`)
    .join(' ');

const even = (min: number, max: number) => fc.integer({ min, max }).map((half) => 2 * half);
const maps = fc.record({
  sizes: fc.record({ tilewidth: even(8, 32), tileheight: even(8, 32), hexsidelength: even(1, 7) }),
  width: fc.integer({ min: 1, max: 5 }),
  height: fc.integer({ min: 1, max: 5 }),
  corner: fc.option(
    fc.record({ x: fc.integer({ min: -5, max: 5 }), y: fc.integer({ min: -5, max: 5 }) }),
    { freq: 3 },
  ),
  isJson: fc.boolean(),
  gids: fc.array(fc.constantFrom(1, 1, 1, 2), { minLength: 25, maxLength: 25 }),
  pick: fc.nat(),
  weights: fc.array(fc.constantFrom(1, 1, 5, 90), { minLength: 6, maxLength: 6 }),
});
type Sample = typeof maps extends fc.Arbitrary<infer Value> ? Value : never;

function tilesOf({ width, height, corner }: Sample): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: (corner?.x ?? 0) + (index % width),
    y: (corner?.y ?? 0) + Math.floor(index / width),
  }));
}

/** A map with a corner is infinite. */
function fileOf(head: Head, { width, height, corner, isJson, gids }: Sample, things: object[]) {
  const data = gids.slice(0, width * height);
  const area = { ...corner, width, height };
  const top = { ...head, width, height, infinite: corner !== null };
  if (isJson) {
    const cells = corner ? { chunks: [{ ...area, data }] } : { data };
    const layers = [
      { type: 'tilelayer', name: 'Ground', ...cells },
      { type: 'objectgroup', objects: things },
    ];
    return JSON.stringify({ ...top, layers });
  }
  const csv = corner ? `<chunk ${attributes(area)}>${data.join()}</chunk>` : data.join();
  return tmx(
    layerOf('Ground', `<data encoding="csv">${csv}</data>`) +
      objects(things.map((thing) => `<object ${attributes(thing)}/>`).join('')),
    attributes(top),
  );
}

const KINDS = ['hexagonal', 'staggered'].flatMap((orientation) =>
  ['x', 'y'].flatMap((staggeraxis) =>
    ['odd', 'even'].map((staggerindex) => ({ orientation, staggeraxis, staggerindex })),
  ),
);
const SETTINGS = { seed: 13, numRuns: 40 };
const LEGEND = { wall: [0, 2] };

describe.each(KINDS)('$orientation, axis $staggeraxis, index $staggerindex', (kind) => {
  test('a step joins just the open tiles whose outlines touch', () => {
    fc.assert(
      fc.property(maps, fc.constantFrom(4 as const, 8 as const), (sample, moves) => {
        const head = { ...kind, ...sample.sizes };
        const options: ReadMapOptions = { ...LEGEND, moves, cutCorners: 'always' };
        const map = readMap(fileOf(head, sample, []), options);
        const open = tilesOf(sample).filter((_, index) => sample.gids[index] === 1);
        const stepCosts = [Infinity, moves === 8 ? Math.SQRT2 : Infinity, 1];
        for (const from of open) {
          const field = flood(map.grid, cellOf(map, from));
          for (const to of open.filter((tile) => tile !== from)) {
            const cost = field.distanceAt(cellOf(map, to));
            expect(cost < 2 ? cost : Infinity).toBe(stepCosts[sharedCorners(head, from, to)]);
          }
        }
        const { width, height } = map.grid;
        const costs = Array.from({ length: width * height }, (_, cell) =>
          map.grid.costAt({ x: cell % width, y: Math.floor(cell / width) }),
        );
        expect(costs.filter((cost) => cost !== WALL)).toHaveLength(open.length);
      }),
      SETTINGS,
    );
  });

  test('an object marks the tile that it is drawn in', () => {
    fc.assert(
      fc.property(maps, (sample) => {
        const head = { ...kind, ...sample.sizes };
        const tiles = tilesOf(sample);
        const tile = tiles[sample.pick % tiles.length];
        const outline = outlineOf(head, tile);
        const { x, y } = blend(outline);
        const [width, height] = [head.tilewidth, 2 * head.tileheight];
        const figure = { gid: 1, x: x - width / 2, y: y + head.tileheight / 2, width, height };
        const things = [
          { name: 'start', ...blend(outline, sample.weights) },
          { name: 'goal', ...figure },
        ];
        const map = readMap(fileOf(head, sample, things), LEGEND);
        expect([...map.starts, ...map.goals]).toEqual([cellOf(map, tile), cellOf(map, tile)]);
        if (map.tiles) expect(map.tiles.tileOf(map.starts[0])).toEqual({ ...tile });
      }),
      { ...SETTINGS, numRuns: 150 },
    );
  });
});

describe('shifted rows', () => {
  const head = (orientation: string, more = '') =>
    `orientation="${orientation}" width="3" height="2" tilewidth="16" tileheight="16" ${more}`;
  const HEXAGONS = head('hexagonal', 'hexsidelength="8" staggeraxis="y" staggerindex="even"');
  const DIAMONDS = tmx(WALLS, head('staggered'));

  test('an offset layer lands on the tiles that it is drawn over', () => {
    const moved = layer('Rocks', '0,0,1,0,0,0', 'offsetx="-8" offsety="12"');
    const text = tmx(tileset('') + layer('Ground', '2,0,0,0,0,0') + moved, HEXAGONS);
    const { grid } = readMap(text, { wall: [1, 2] });
    expect(grid.costAt({ x: 2, y: 1 })).toBe(WALL);
    expect(grid.costAt({ x: 2, y: 0 })).toBe(1);
    expect(readMap(text, { wall: [2], goalMark: [1] }).goals).toEqual([{ x: 2, y: 1 }]);
  });

  test('a marker in the notch beside a shifted row is outside the map', () => {
    const text = tmx(WALLS + objects('<object name="start" x="4" y="8"/>'), HEXAGONS);
    expect(readMap(text).whyNoMarkers).toMatch(/outside the grid/);
  });

  test('hexagons leave square moves unused and say so, and refuse another layout', () => {
    const text = tmx(WALLS, HEXAGONS);
    expect(readMap(text, { hex: 'even-r' }).reading).not.toMatch(/unused/);
    const { grid, reading } = readMap(text, { moves: 8, cutCorners: 'one', diagonalCost: 1 });
    expect(grid.hex).toBe('even-r');
    expect(reading).toMatch(/six moves.*unused/);
    expect(failure(text, { hex: 'odd-r' }).message).toMatch(/as even-r, not odd-r/);
    const wrapped = readMap(text, { wrap: 'x' }).grid;
    expect(findPath(wrapped, { x: 0, y: 0 }, { x: 2, y: 0 }).cost).toBe(1);
  });

  test('a staggered map is neither hexagons nor a ring', () => {
    expect(failure(DIAMONDS, { hex: 'odd-r' }).message).toMatch(/diamonds/);
    expect(failure(DIAMONDS, { wrap: 'x' }).message).toMatch(/cannot wrap/);
  });

  test('an old map without an axis shifts its odd rows', () => {
    const { grid, tiles } = readMap(DIAMONDS);
    const ends = [0, 1].map((y) => tiles?.cellOf({ x: 0, y }) ?? { x: -1, y: -1 });
    expect(findPath(grid, ends[0], ends[1]).path).toEqual(ends);
    expect(ends[1]).toEqual({ x: ends[0].x + 1, y: ends[0].y });
  });

  test.each([
    [head('hexagonal', 'hexsidelength="20"'), /cannot be 16×16 with a hexsidelength of 20/],
    [head('hexagonal', 'staggeraxis="z"'), /staggeraxis of the map cannot be the text 'z'/],
    [head('round'), /'round' is not one of .*hexagonal, staggered/],
  ])('%s is refused', (bad, message) => {
    expect(failure(tmx(WALLS, bad)).message).toMatch(message);
  });

  test('a strip too long to turn is refused', () => {
    const strip = 'orientation="staggered" width="9000" height="1" tilewidth="4" tileheight="2"';
    expect(failure(tmx(layer('Walls', '0,'.repeat(8999) + '1'), strip)).message).toMatch(/too big/);
  });
});
