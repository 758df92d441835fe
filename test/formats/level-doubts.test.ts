import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { type LoadedMap, type ReadMapOptions, readMap } from '../../src/formats/index.js';
import { WALL } from '../../src/queries/index.js';
import { costsOf } from './helpers.js';
import {
  WALLS,
  chunk,
  chunks,
  failure,
  infinite,
  layer,
  objects,
  property,
  tile,
  tileset,
  tmx,
} from './tiled-files.js';

const fault = (name: string) => readFileSync(`test/fixtures/faults/${name}`, 'utf8');
const drawn = ({ grid }: LoadedMap) =>
  costsOf(grid)
    .map((row) => row.map((cost) => (cost === WALL ? '#' : cost === 1 ? '.' : cost)).join(''))
    .join(' ');

/** The map as it is read, its doubts, and then the map that each choice gives. */
function readingsOf(text: string, options: ReadMapOptions = {}) {
  const map = readMap(text, options);
  const { doubts = [] } = map;
  const others = doubts.flatMap(({ choices }) =>
    choices.map((choice) => drawn(readMap(text, { ...options, ...choice.options }))),
  );
  return [drawn(map), ...doubts.map(({ kind, facts }) => ({ kind, ...facts })), ...others];
}
const unused = (sign: string, ...names: string[]) => ({ kind: 'unused-walls', sign, names });

test.each<[string, ...unknown[]]>([
  ['tiled-wall-group.tmx', '#.. ... ...', unused('layer', 'Collision/Rocks'), '#.. .#. ...'],
  ['tiled-layer-class.tmx', '#.. ... ...', unused('layer', 'Rocks'), '#.. .#. ...'],
  ['tiled-object-walls.tmx', '#.. ... ...', unused('object', 'Wall')],
  ['tiled-shapes-unread.tmx', '#.. ... ...', unused('property', 'collision-shape'), '##. .#. .#.'],
  [
    'tiled-class-default.tmx',
    '..#',
    { kind: 'class-defaults', property: 'solid', classes: ['Rock'] },
    '#.#',
  ],
  ['tiled-infinite-edge.tmx', '.#. .#. ###', { kind: 'cut-to-tiles', width: 3, height: 3 }],
  ['ldtk-water.ldtk', '#.#', { kind: 'taken-as-wall', names: ['water'] }, '#..'],
  ['ldtk-group.ldtk', '#.#.'],
])('%s', (name, ...expected) => {
  expect(readingsOf(fault(name))).toEqual(expected);
});

describe('signs of walls', () => {
  const SHAPE = '<tile id="1"><objectgroup><object width="9" height="9"/></objectgroup></tile>';
  const GROUND = layer('Ground', '0,0,2,3,0,0');

  test.each<[string, string, ReadMapOptions, ...unknown[]]>([
    [
      'a class of tile',
      tileset('<tile id="1" type="Wall"/>') + GROUND + WALLS,
      {},
      '.#. ...',
      unused('value', 'Wall'),
      '.## ...',
    ],
    [
      'shapes beside a property',
      tileset(SHAPE + tile(2, 'solid', true)) + GROUND,
      {},
      '... #..',
      unused('property', 'collision-shape'),
      '..# #..',
    ],
    [
      'a property beside chosen values',
      tileset(tile(2, 'walkable', false)) + GROUND,
      { wall: [2] },
      '..# ...',
      unused('property', 'walkable=false'),
      '..# #..',
    ],
    [
      'a layer beside chosen values',
      GROUND + WALLS,
      { wall: [2] },
      '..# ...',
      unused('layer', 'Walls'),
      '.## ...',
    ],
    [
      'a layer beside costs',
      GROUND + WALLS + layer('Rocks', '0,0,0,0,0,4', 'class="Solid"'),
      { cost: { 2: 5 } },
      '.#5 ...',
      unused('layer', 'Rocks'),
      '.#5 ..#',
    ],
    [
      'a class of object layer',
      WALLS + objects('<object/>', 'class="Collision"'),
      {},
      '.#. ...',
      unused('layer', 'Things'),
    ],
    [
      "an object's property",
      WALLS + objects(`<object name="crate">${property('solid', true)}</object>`),
      { layers: ['Walls'] },
      '.#. ...',
      unused('object', 'crate'),
    ],
    [
      "a tile object's shapes",
      tileset(SHAPE) + WALLS + objects('<object name="crate" gid="2"/>'),
      {},
      '.#. ...',
      unused('object', 'crate'),
    ],
  ])('%s is named', (_, body, options, ...expected) => {
    expect(readingsOf(tmx(body), options)).toEqual(expected);
  });

  test.each<[string, string, ReadMapOptions]>([
    ['lie under walls', tileset(SHAPE) + layer('Ground', '0,2,0,0,0,0') + WALLS, {}],
    ['were given as floor', tileset(SHAPE) + GROUND + WALLS, { wall: [1], floor: [2] }],
    [
      'belong to a marker',
      tileset(SHAPE) + WALLS + objects('<object name="player" gid="2" y="16"/>'),
      {},
    ],
  ])('shapes that %s raise no doubt', (_, body, options) => {
    expect(readingsOf(tmx(body), options)).toEqual(['.#. ...']);
  });

  test("an entity's tag is one", () => {
    const crate = { __identifier: 'Crate', __tags: ['solid'], px: [0, 0] };
    const text = fault('ldtk-group.ldtk').replace(
      '"intGridCsv"',
      `"entityInstances": [${JSON.stringify(crate)}], $&`,
    );
    expect(readingsOf(text)).toEqual(['#.#.', unused('object', 'Crate')]);
  });
});

test('a group of IntGrid values can be named', () => {
  expect(readingsOf(fault('ldtk-group.ldtk'), { cost: { walls: 7 }, floor: ['mud', 0] })).toEqual([
    '7.7.',
  ]);
});

test('water can be spared beside other costs', () => {
  const readings = readingsOf(fault('ldtk-water.ldtk'), { cost: { 0: 2 } });
  expect([readings[0], readings[2]]).toEqual(['#2#', '#2.']);
});

test('an infinite map with nothing open on its edge raises no doubt', () => {
  expect(readingsOf(infinite(chunks(chunk(0, 0, '1,1'))))).toEqual(['##']);
});

test('a question names no flag, and its choices are in words', () => {
  const { explanation, doubt } = failure(
    tmx(layer('A', '1,0,0,0,0,0') + layer('B', '0,2,0,0,0,0')),
  );
  expect(doubt).toMatchObject({ kind: 'which-walls', facts: { layers: ['A', 'B'] } });
  expect(doubt?.choices[0]).toEqual({
    label: "layer 'A' is the walls",
    options: { layers: ['A'] },
  });
  expect(explanation + JSON.stringify(doubt)).not.toContain('--');
});

describe('large tiles', () => {
  const head = 'orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16"';
  const shapes = (body: string) => `<tile id="0"><objectgroup>${body}</objectgroup></tile>`;
  const mapOf = (tiles: string, gid = 1, size = 'tilewidth="48" tileheight="32"') =>
    tmx(
      `<tileset firstgid="1" ${size}>${tiles}</tileset>${layer('Walls', `0,0,0,0,0,0,0,0,0,${gid},0,0`)}`,
      head,
    );
  const CORNER = shapes('<object x="33" y="2" width="9" height="9"/>');

  test('grow up and to the right', () => {
    expect(readingsOf(fault('tiled-big-tile.tmx'))).toEqual(['.##. .##.']);
  });

  test.each([
    ['a trunk', shapes('<object x="16" y="16" width="16" height="16"/>'), 1, '.... .... ..#.'],
    ['a thin fence', shapes('<object y="30" width="48" height="2"/>'), 1, '.... .... .###'],
    ['a slope', shapes('<object><polygon points="0,0 32,32 0,32"/></object>'), 1, '.... .#.. .##.'],
    [
      'a bent line',
      shapes('<object x="8" y="8"><polyline points="0,0 32,0 32,16"/></object>'),
      1,
      '.... .### ...#',
    ],
    [
      'a turned bar',
      shapes('<object x="12" y="4" width="24" height="4" rotation="90"/>'),
      1,
      '.... .#.. .#..',
    ],
    ['a corner', CORNER, 1, '.... ...# ....'],
    ['a corner, flipped across', CORNER, 0x80000001, '.... .#.. ....'],
    ['a corner, flipped down', CORNER, 0x40000001, '.... .... ...#'],
    ['a corner, turned clockwise', CORNER, 0xa0000001, '.... .... ..#.'],
    ['a corner, turned the other way', CORNER, 0x60000001, '.#.. .... ....'],
    ['an offset corner', `<tileoffset x="-16" y="-16"/>${CORNER}`, 1, '..#. .... ....'],
  ])('block the cells under %s', (_, tiles, gid, expected) => {
    expect(readingsOf(mapOf(tiles, gid))).toEqual([expected]);
  });

  test('without shapes count in one cell, and offer the rest', () => {
    const doubt = { kind: 'big-tiles', tiles: [1] };
    expect(readingsOf(mapOf(''))).toEqual(['.... .... .#..', doubt, '.... .### .###']);
    const ownPicture = '<tile id="0"><image width="16" height="32"/></tile>';
    expect(readingsOf(mapOf(ownPicture))).toEqual(['.... .... .#..', doubt, '.... .#.. .#..']);
  });

  test.each([
    'tilewidth="18" tileheight="18"',
    'tilewidth="48" tileheight="32" tilerendersize="grid"',
  ])('are not those of %s', (size) => {
    const spilling = shapes('<object x="-1" y="-1" width="50" height="50"/>');
    expect(readingsOf(mapOf(spilling, 1, size))).toEqual(['.... .... .#..']);
  });

  test('have a limit', () => {
    expect(failure(mapOf(CORNER, 1, 'tilewidth="1e6" tileheight="1e6"')).message).toMatch(
      /tiles are too big/,
    );
  });
});

describe('markers', () => {
  const startOf = (text: string) =>
    readMap(text)
      .starts.map(({ x, y }) => `${x},${y}`)
      .join(' ');

  test("follow their tileset's offset, stretched as they are", () => {
    const text = fault('tiled-tileoffset.tmx');
    expect(startOf(text)).toBe('2,1');
    expect(
      startOf(
        text.replace('x="16" y="16" width="16" height="16"', 'x="0" y="16" width="4" height="4"'),
      ),
    ).toBe('0,1');
  });

  test('stay in their cell when the offset only lines up isometric art', () => {
    const head = 'orientation="isometric" width="3" height="2" tilewidth="64" tileheight="32"';
    const art =
      '<tileset firstgid="1" tilewidth="64" tileheight="64"><tileoffset x="0" y="16"/></tileset>';
    expect(
      startOf(tmx(art + WALLS + objects('<object name="start" gid="1" x="32" y="32"/>'), head)),
    ).toBe('0,0');
  });

  test('are in the middle of a shape, however many corners it has', () => {
    expect(startOf(fault('tiled-polygon-middle.tmx'))).toBe('3,0');
    const shape = (body: string) => tmx(WALLS + objects(`<object name="start">${body}</object>`));
    expect(startOf(shape('<polyline points="0,8 1,8 2,8 3,8 47,8"/>'))).toBe('1,0');
    // The centroid of this U lies between its arms.
    expect(startOf(shape('<polygon points="0,0 15,0 15,30 34,30 34,0 48,0 48,32 0,32"/>'))).toBe(
      '0,1',
    );
  });
});
