import { describe, expect, test } from 'vitest';
import { type ReadMapOptions, readMap } from '../../src/formats/index.js';
import { WALL as W } from '../../src/queries/index.js';
import { contentOf } from './helpers.js';
import {
  WALLS,
  cells,
  failure,
  files,
  jsonLayer,
  layer,
  objects,
  property,
  tile,
  tileset,
  tmj,
  tmx,
} from './tiled-files.js';

describe('tilesets', () => {
  const GROUND = layer('Ground', '1,2,3,10,11,0');
  const EXTERNAL = tmx(
    `<tileset firstgid="10" source="../b.tsj"/><tileset firstgid="1" source="a.tsx"/>${GROUND}`,
  );
  const A = tileset(tile(0, 'collides', false) + tile(2, 'collides', true), '');
  const B = JSON.stringify({
    tilewidth: 16,
    tiles: [{ id: 1, properties: [{ name: 'collides', value: true }] }],
  });

  test('a gid belongs to the last tileset that starts at or below it', () => {
    expect(cells(EXTERNAL, files({ 'a.tsx': A, '../b.tsj': B }))).toEqual([1, 1, W, 1, W, 1]);
  });

  test('a missing or broken one is an error only when needed', () => {
    const some = files({ 'a.tsx': A });
    expect(failure(EXTERNAL, some).message).toMatch(/tileset \.\.\/b\.tsj is missing/);
    expect(failure(EXTERNAL, { ...some, wallProperty: 'collides' }).message).toMatch(
      /b\.tsj is missing/,
    );
    expect(failure(EXTERNAL).message).toMatch(/--layer 'Ground'.*a\.tsx is missing/);
    expect(cells(EXTERNAL, { wall: [2] })).toEqual([1, W, 1, 1, 1, 1]);
    const broken = files({ 'a.tsx': A, '../b.tsj': '{}' });
    expect(failure(EXTERNAL, broken).message).toMatch(/b\.tsj: this is not a Tiled tileset/);
    expect(cells(EXTERNAL.replace('10,11', '0,0'), some)).toEqual([1, 1, W, 1, 1, 1]);
  });

  test('old JSON keeps properties and classes by id', () => {
    const tilesets = [
      {
        firstgid: 1,
        tileproperties: { 0: { solid: 'false' }, 1: { solid: 'true' } },
        tiles: { 2: { type: 'mud' } },
      },
    ];
    const text = tmj([jsonLayer({ name: 'A', data: [1, 2, 3, 0, 0, 0], properties: { a: 1 } })], {
      tilesets,
    });
    expect(cells(text, { cost: { mud: 4 } })).toEqual([1, W, 4, 1, 1, 1]);
  });

  const SHAPE = '<tile id="1"><objectgroup><object width="9" height="9"/></objectgroup></tile>';
  const MEMBER = `<tile id="1"><properties><property name="body" type="class">${property('hard', true)}</property></properties></tile>`;
  test.each<[string, ReadMapOptions]>([
    [tile(0, 'walkable', true) + tile(1, 'walkable', false), {}],
    [tile(0, 'kind', 'grass') + tile(1, 'kind', 'lava'), { wallProperty: 'kind=lava' }],
    ['<tile id="1" type="rock"/>', { wall: ['rock'] }],
    ['<tile id="1" class="rock"/>', { wall: ['Rock'] }],
    [SHAPE, { wallProperty: 'collision-shape' }],
    [MEMBER, { wallProperty: 'body.hard' }],
  ])('%s with %j', (tiles, options) => {
    expect(cells(tmx(tileset(tiles) + GROUND), options)).toEqual([1, W, 1, 1, 1, 1]);
  });

  test.each<[ReadMapOptions, RegExp]>([
    [{ wallProperty: 'kind' }, /'lava', not true or false.*'kind=lava'/],
    [{ wallProperty: 'kind=ice' }, /never 'ice'; it is 'lava'/],
    [{ wallProperty: 'hot' }, /they have 'kind'/],
    [{ costProperty: 'kind' }, /a cost is a number above 0/],
    [{ wall: ['rock'] }, /their values are 1, 2/],
    [{ wall: [99] }, /--wall 99 matches nothing/],
    [{ cost: { Sea: 2 } }, /the layers are 'Ground'/],
    [{ layers: ['Sea'] }, /--layer takes 'Ground'/],
    [{ layers: ['Things'] }, /is an object layer/],
    [{ wall: [1], floor: [1] }, /1 is given as a wall and/],
    [{ wall: [1], startMark: ['hero'] }, /the objects are 'chest'/],
  ])('%j lists what is known', (options, message) => {
    const text = tmx(tileset(tile(1, 'kind', 'lava')) + GROUND + objects('<object name="chest"/>'));
    expect(failure(text, options).message).toMatch(message);
  });
});

describe('walls and costs', () => {
  const MAP = tmx(
    tileset(tile(0, 'cost', 2) + tile(3, 'cost', 0.5)) +
      layer('Ground', '1,1,2,2,1,0') +
      layer('Sand', '0,3,0,0,0,0') +
      layer('Top', '5,0,4,0,0,0'),
  );

  test.each<[ReadMapOptions, number[]]>([
    [{ layers: ['sand', 'Top'] }, [W, W, W, 1, 1, 1]],
    [{ layers: ['Ground'], wall: [0, 5] }, [1, 1, 1, 1, 1, W]],
    [{ layers: ['Top'], cost: { Sand: 3 } }, [W, 3, W, 1, 1, 1]],
    [{ wall: [2], floor: [4] }, [1, 1, 1, W, 1, 1]],
    [{ wall: [2], cost: { 4: 7, 0: 9 } }, [1, 1, W, W, 1, 9]],
    [{ floor: [1, 4] }, [W, W, 1, W, 1, 1]],
    [{ costProperty: 'cost' }, [2, 2, 0.5, 1, 2, 1]],
    [{ costProperty: 'cost', cost: { Sand: W, 4: 6 } }, [2, W, 6, 1, 2, 1]],
  ])('%j', (options, expected) => {
    expect(cells(MAP, options)).toEqual(expected);
  });

  test('an unclear map offers flags on one line, and each gives a map', () => {
    const { message, choices } = failure(MAP);
    expect(message).toMatch(/^[^\n]*--layer 'Ground', --layer 'Sand', --layer 'Top'[^\n]*$/);
    for (const { options } of choices) expect(cells(MAP, options)).toContain(W);
  });

  test('floor alone asks about the empty cells', () => {
    const options = { layers: ['Ground'], floor: [1, 2] };
    const [wall, floor] = failure(MAP, options).choices;
    expect(cells(MAP, { ...options, ...wall.options })).toEqual([1, 1, 1, 1, 1, W]);
    expect(cells(MAP, { ...options, ...floor.options })).not.toContain(W);
  });

  test('two plain signs are unclear unless they agree', () => {
    expect(failure(tmx(WALLS + layer('Collisions', '2,0,0,0,0,0'))).choices.length).toBeGreaterThan(
      1,
    );
    const solid = tileset(tile(0, 'solid', true));
    expect(readMap(tmx(solid + WALLS)).reading).toMatch(/'Walls' are walls, going by its name/);
    expect(failure(tmx(solid + WALLS + layer('Ground', '1,0,0,0,0,0'))).message).toMatch(
      /--wall-property 'solid'/,
    );
  });

  test('groups pass on their name, offset, visibility and properties', () => {
    const inner = `<group name="b" offsetx="8">${property('collides', true)}${layer('c', '1,0,0,0,0,0')}</group>`;
    const text = tmx(
      `${layer('Ground', '0,0,0,0,0,2')}<group name="a" offsetx="8" visible="0">${inner}</group>`,
    );
    expect(readMap(text).contents).toContain(
      "layer 'a/b/c' (hidden): 3×2, 1 cell filled; values 1 ×1",
    );
    for (const name of ['a/b/c', 'c', 'a']) {
      expect(cells(text, { layers: ['Ground', name] })).toEqual([1, W, 1, 1, 1, W]);
    }
  });

  test('a name shared by two groups is unclear, and a long name works as shown', () => {
    const text = tmx(
      ['a', 'b'].map((name) => `<group name="${name}">${WALLS}</group>`).join('') +
        layer('x'.repeat(40), '1,0,0,0,0,0'),
    );
    const long = `${'x'.repeat(30)}…`;
    const { choices } = failure(text, { layers: [long, 'Walls'] });
    expect(cells(text, choices[1].options)).toEqual([W, W, 1, 1, 1, 1]);
  });
});

describe('markers', () => {
  const startsOf = (text: string, options?: ReadMapOptions) =>
    readMap(text, options).starts.map(({ x, y }) => [x, y]);

  test.each([
    ['<object name="Spawn Point" x="32" y="16"><point/></object>', [[2, 1]]],
    ['<object type="PlayerStart" x="0" y="0" width="48" height="48"/>', [[1, 1]]],
    ['<object class="start" x="0" y="0"><polygon points="32,0 48,0 40,9"/></object>', [[2, 0]]],
    ['<object name="player" gid="2147483649" x="32" y="16" width="16" height="40"/>', [[2, 0]]],
    ['<object name="player" gid="1" x="32" y="16" rotation="90"/>', [[2, 1]]],
    ['<object name="spawn" x="0" y="0"/><object name="player" x="40" y="0"/>', [[2, 0]]],
    [
      '<object name="start 2" x="0" y="16"/><object name="start 1" x="40" y="0"/>',
      [
        [2, 0],
        [0, 1],
      ],
    ],
    ['<object name="enemy spawn"/><object name="enemy" type="spawn"/>', []],
  ])('%s', (body, expected) => {
    expect(startsOf(tmx(tileset('') + WALLS + objects(body)))).toEqual(expected);
  });

  test('offsets, alignment and the isometric projection count', () => {
    const figure = '<object name="player" gid="1" x="16" y="16" width="16" height="16"/>';
    const aligned = tileset('', 'firstgid="1" objectalignment="topright"');
    expect(startsOf(tmx(aligned + WALLS + objects(figure)))).toEqual([[0, 1]]);
    expect(startsOf(tmx(tileset('') + WALLS + objects(figure, 'offsetx="16"')))).toEqual([[2, 0]]);
    const head = 'orientation="isometric" width="3" height="2" tilewidth="32" tileheight="16"';
    const point = '<object name="start" x="40" y="20"/>';
    expect(startsOf(tmx(tileset('') + WALLS + objects(figure + point), head))).toEqual([
      [0, 0],
      [2, 1],
    ]);
  });

  test('an object inherits from its template, whose tileset lies beside it', () => {
    const text = tmx(WALLS + objects('<object template="t/hero.tx" x="32" y="32"/>'));
    const options = files({
      't/hero.tx':
        '<template><tileset firstgid="1" source="../a.tsx"/><object name="player" gid="1"/></template>',
      'a.tsx': tileset('', ''),
    });
    expect(startsOf(text, options)).toEqual([[2, 1]]);
    expect(readMap(text).reading).toMatch(/template t\/hero\.tx is missing/);
    expect(failure(text, { startMark: ['player'] }).message).toMatch(/hero\.tx is missing/);
  });

  test('options name other objects, or tiles, which are then not walls', () => {
    const text = tmx(
      layer('Walls', '7,1,0,0,0,0') +
        objects('<object name="chest" x="40" y="20"/><object name="exit"/>'),
    );
    expect(contentOf(text, { startMark: [7], goalMark: ['chest'] })).toEqual({
      costs: [
        [1, W, 1],
        [1, 1, 1],
      ],
      starts: [{ x: 0, y: 0 }],
      goals: [{ x: 2, y: 1 }],
    });
  });

  test('one outside the grid is reported', () => {
    const text = tmx(WALLS + objects('<object name="exit" x="48" y="0"/>'));
    expect(readMap(text).whyNoMarkers).toMatch(/'exit'.*outside the grid/);
    expect(failure(text, { goalMark: ['exit'] }).message).toMatch(/outside the grid/);
  });
});
