import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FormatError, type ReadMapOptions, readMap } from '../../src/formats/index.js';
import { WALL as W } from '../../src/queries/index.js';
import { costsOf, errorOf } from './helpers.js';

const layer = (name: string, more: object) => ({
  __identifier: name,
  __type: 'IntGrid',
  __cWid: 2,
  __cHei: 2,
  __gridSize: 16,
  ...more,
});
const intGrid = (name: string, intGridCsv: unknown[], more = {}) =>
  layer(name, { intGridCsv, ...more });
const entities = (entityInstances: object[], more = {}) =>
  layer('Entities', { __type: 'Entities', entityInstances, ...more });
const level = (identifier: string, ...layerInstances: object[]) => ({ identifier, layerInstances });
const project = (levels: object[], more = {}) => JSON.stringify({ defs: DEFS, levels, ...more });
const single = (...layers: object[]) => project([level('Cave', ...layers)]);

const named = (uid: number, ...values: [number | undefined, string | null][]) => ({
  uid,
  intGridValues: values.map(([value, identifier]) => ({ value, identifier })),
});
const DEFS = {
  layers: [
    named(1, [3, 'mud'], [1, 'walls'], [2, null]),
    named(2, [1, 'rock'], [2, 'floor']),
    named(3, [undefined, 'rock'], [undefined, 'ice']),
  ],
  entities: [{ identifier: 'Player', width: 16, height: 24, pivotX: 0.5, pivotY: 1 }],
};
const TERRAIN = intGrid('Terrain', [1, 2, 3, 0], { layerDefUid: 1 });
const ROCKS = intGrid('Rocks', [0, 0, 0, 1]);

const cells = (text: string, options?: ReadMapOptions) =>
  costsOf(readMap(text, options).grid).flat();
const failure = (text: string, options?: ReadMapOptions) => errorOf(() => readMap(text, options));

describe('levels', () => {
  test('a lone level and a lone IntGrid layer need no options', () => {
    const text = single(entities([]), ROCKS);
    expect(cells(text)).toEqual([1, 1, 1, W]);
    expect(readMap(text)).toMatchObject({
      format: 'ldtk',
      reading: expect.stringMatching(/level 'Cave'.*'Rocks' are walls/),
      contents: [
        "level 'Cave' (read)",
        "layer 'Rocks': 2×2, 1 cell filled; values 1 ×1",
        "layer 'Entities': an entity layer",
      ],
    });
  });

  test('several are offered, with their world where names repeat', () => {
    const worlds = [
      { identifier: 'Up', levels: [level('A', ROCKS), level('B', ROCKS)] },
      { identifier: 'Down', levels: [level('A', TERRAIN)] },
    ];
    const text = project([], { worlds });
    const { message, choices } = failure(text);
    expect(message).toContain('the project has 3 levels');
    expect(failure(text).message).toContain("--level 'Up/A', --level 'B', --level 'Down/A'");
    expect(choices.map(({ options }) => options.level)).toEqual(['Up/A', 'B', 'Down/A']);
    expect(cells(text, choices[2].options)).toEqual([W, 1, 1, 1]);
    expect(failure(text, { level: 'a' }).choices).toHaveLength(2);
    expect(failure(text, { level: 'C' }).message).toMatch(/no level 'C'; --level takes 'Up\/A'/);
  });

  test('only the chosen level needs its file, which also reads by itself', () => {
    const external = (identifier: string) => ({
      identifier,
      layerInstances: null,
      externalRelPath: `p/${identifier}.ldtkl`,
    });
    const text = project([external('A'), external('B')]);
    const file = JSON.stringify(level('A', ROCKS));
    const readFile = (path: string) => (path === 'p/A.ldtkl' ? file : undefined);
    expect(cells(text, { level: 'A', readFile })).toEqual([1, 1, 1, W]);
    expect(failure(text, { level: 'B', readFile }).message).toMatch(/p\/B\.ldtkl is missing/);
    expect(cells(file)).toEqual([1, 1, 1, W]);
  });
});

describe('values', () => {
  test.each<[ReadMapOptions, number[]]>([
    [{}, [W, 1, 1, 1]],
    [{ layers: ['Terrain'] }, [W, W, W, 1]],
    [{ wall: ['mud', 2] }, [1, W, W, 1]],
    [{ wall: [0] }, [1, 1, 1, W]],
    [{ floor: ['mud'] }, [W, W, 1, 1]],
    [{ cost: { mud: 5, 2: 1.5 } }, [W, 1.5, 5, 1]],
  ])('%j', (options, expected) => {
    expect(cells(single(TERRAIN), options)).toEqual(expected);
  });

  test('old files list filled cells, counting values from 0', () => {
    const text = single(
      layer('Old', {
        layerDefUid: 3,
        intGrid: [
          { coordId: 1, v: 0 },
          { coordId: 2, v: 1 },
        ],
      }),
    );
    expect(cells(text)).toEqual([1, W, W, 1]);
    expect(cells(text, { wall: [1], cost: { ice: 2 } })).toEqual([1, W, 2, 1]);
  });

  test('a layer with a value named as floor is not taken whole', () => {
    const text = single(intGrid('Map', [1, 2, 0, 0], { layerDefUid: 2 }));
    expect(failure(text).message).toContain("--wall 'rock'");
  });

  test('a number that two layers use is unclear', () => {
    const text = single(TERRAIN, ROCKS);
    expect(failure(text).message).toContain("--layer 'Rocks', --layer 'Terrain'");
    const { choices } = failure(text, { wall: [1] });
    expect(cells(text, { wall: [1], ...choices[0].options })).toEqual([1, 1, 1, W]);
  });

  test('beside costs, the other values still need a meaning', () => {
    const text = single(intGrid('Map', [0, 2, 3, 0], { layerDefUid: 1 }));
    const options = { cost: { mud: 5 } };
    const results = failure(text, options).choices.map((choice) =>
      cells(text, { ...options, ...choice.options }),
    );
    expect(results).toEqual([
      [1, W, 5, 1],
      [1, 1, 5, 1],
    ]);
  });

  test('the first layer is on top', () => {
    const text = single(intGrid('Road', [1, 0, 0, 0]), intGrid('Swamp', [1, 1, 0, 0]));
    expect(cells(text, { cost: { Road: 2, Swamp: 9 } })).toEqual([2, 9, 1, 1]);
  });

  test('a coarse layer is fitted to the finest', () => {
    const fine = intGrid('Fine', [1, 0, 0, 0, 0, 0, 0, 0], { __cWid: 4, __gridSize: 8 });
    const coarse = intGrid('Coarse', [1, 0], { __cHei: 1, __pxTotalOffsetX: 16 });
    expect(cells(single(fine, coarse), { layers: ['Fine', 'Coarse'] })).toEqual([
      W,
      1,
      W,
      W,
      1,
      1,
      W,
      W,
    ]);
  });

  test.each<[string, ReadMapOptions, RegExp]>([
    [single(TERRAIN), { wall: ['lava'] }, /values are 1 'walls', 2, 3 'mud'/],
    [single(TERRAIN, entities([])), { layers: ['Entities'] }, /an entity layer.*takes 'Terrain'/],
    [single(TERRAIN), { wallProperty: 'a' }, /--wall-property does not apply/],
    [single(entities([])), {}, /no IntGrid layer/],
    [single(intGrid('A', [1, 0, 0])), {}, /has 3 cells but its size calls for 4/],
    [single(intGrid('A', [1, 0, 0, null])), {}, /cell 4 of layer 'A' is null/],
    [single(layer('A', { intGrid: [{ coordId: 4, v: 0 }] })), {}, /coordId 4 lies outside/],
    [single(intGrid('A', [], { __cWid: 9000, __cHei: 9000 })), {}, /too big/],
    [
      single(...Array(2).fill(layer('A', { intGrid: [], __cWid: 8000, __cHei: 8000 }))),
      {},
      /cells in all/,
    ],
    [`// Cave\n${single(TERRAIN)}`, {}, /line 1: .*must start with '\{'/],
    ['', { name: 'cave.ldtk' }, /the file is empty/],
    [single(TERRAIN).slice(0, -5), {}, /may be cut short/],
  ])('case %# is refused', (text, options, message) => {
    expect(failure(text, options).message).toMatch(message);
  });
});

describe('entities', () => {
  test('stand in the cell above a pivot at their feet', () => {
    const text = single(entities([{ __identifier: 'Player', px: [24, 16] }]), ROCKS);
    expect(readMap(text).starts).toEqual([{ x: 1, y: 0 }]);
  });

  test('are placed by pixels and both offsets, not by their own grid', () => {
    const exit = {
      __identifier: 'Exit',
      px: [4, 20],
      __grid: [0, 2],
      __pivot: [0.5, 0.5],
      width: 8,
      height: 8,
    };
    const text = single(
      entities([exit, { ...exit, __identifier: 'Key' }], { __gridSize: 8, __pxTotalOffsetX: 16 }),
      { ...ROCKS, __pxTotalOffsetY: 16 },
    );
    const cell = { x: 1, y: 0 };
    expect(readMap(text, { startMark: ['Key'] })).toMatchObject({ starts: [cell], goals: [cell] });
  });
});

describe('damaged files', () => {
  const TEXT = single(
    entities([{ __identifier: 'Player', px: [24, 16], __pivot: [0, 0] }]),
    TERRAIN,
    layer('Walls', { intGrid: [{ coordId: 1, v: 0 }], __pxTotalOffsetX: 0 }),
  );

  test('a truncated file is an error', () => {
    for (let end = 0; end < TEXT.length; end++) failure(TEXT.slice(0, end), { format: 'ldtk' });
  });

  test('any value in any place gives a map or a FormatError', () => {
    const anything = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(undefined, 0, -1, 3, 1e-300, 1e300),
    );
    const options = fc.constantFrom<ReadMapOptions>(
      {},
      { layers: ['Walls', 'Terrain'] },
      { cost: { mud: 2 }, goalMark: [2] },
    );
    let count = 0;
    JSON.parse(TEXT, (_, value) => (count++, value));
    fc.assert(
      fc.property(fc.nat(count - 1), anything, options, (at, replacement, chosen) => {
        const mutated = JSON.parse(TEXT, (_, value) => (at-- === 0 ? replacement : value));
        try {
          readMap(JSON.stringify(mutated) ?? '', { ...chosen, format: 'ldtk' });
        } catch (error) {
          if (!(error instanceof FormatError)) throw error;
          expect(error.message).not.toContain('\n');
        }
      }),
      { seed: 4, numRuns: 5000 },
    );
  });
});
