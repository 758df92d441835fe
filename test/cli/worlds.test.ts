import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { HEX_LAYOUTS, cubeDistance } from '../support/other-worlds.js';
import { MAZE, expectRefusal, openGround, run } from './helpers.js';

const folder = mkdtempSync(join(tmpdir(), 'floodpath-'));
afterAll(() => rmSync(folder, { recursive: true }));

const DUNGEON = '2 2 5\nS.###\n#####\n\n#...E\n#####\n';
const json = (args, input) => JSON.parse(run(`${args} --json`, input).stdout);

function written(args, name, input) {
  const path = join(folder, name);
  expect(run([...args.split(' '), '--out', path], input).status).toBe(0);
  return readFileSync(path, 'utf8');
}

describe('hexagons', () => {
  test.each(HEX_LAYOUTS)('field --hex %s counts steps', (hex) => {
    const from = { x: 1, y: 1 };
    const { distances } = json(`field - --hex ${hex} --from 1,1`, openGround(4, 4));
    const lines = [0, 1, 2, 3];
    expect(distances).toEqual(
      lines.map((y) => lines.map((x) => cubeDistance(hex, from, { x, y }))),
    );
  });

  test('solve draws them, and says so', () => {
    const { stdout, stderr } = run('solve - --hex even-r', 'S#.\n#.#\n.E.');
    expect(stdout).toContain(' S # .\n# * #\n . E .\n');
    expect(stderr).toContain('6 moves, even-r hexagons;');
  });

  test('a Tiled map needs no flag, and keeps its layout under --wrap', () => {
    const map = JSON.stringify({
      ...{ type: 'map', orientation: 'hexagonal', staggeraxis: 'y', staggerindex: 'even' },
      ...{ width: 3, height: 2, tilewidth: 14, tileheight: 12, hexsidelength: 6, tilesets: [] },
      layers: [{ type: 'tilelayer', name: 'Walls', width: 3, height: 2, data: [0, 1, 0, 1, 0, 0] }],
    });
    const flags = '--layer Walls --wrap x';
    expect(json(`info - ${flags}`, map)).toMatchObject({ hex: 'even-r', wrap: 'x', moves: 6 });
    expect(json(`solve - ${flags} --to 1,1`, map).steps).toBe(1);
    expectRefusal(run('solve - --layer Walls --any-angle', map), /this map has hexagons/);
  });

  test('a maze picture is drawn as hexagons, not on its pixels', () => {
    const picture = join(folder, 'maze.png');
    run(['convert', '-', picture], 'S.\n.E');
    const out = join(folder, 'hexagons.svg');
    expect(run(['solve', picture, '--hex', 'odd-r', '--out', out]).status).toBe(0);
    expect(readFileSync(out, 'utf8')).toContain('width="100"');
  });
});

test('--diagonal-cost prices a diagonal, and says when it is idle', () => {
  expect(json('solve - --moves 8 --diagonal-cost 1.25', openGround(3, 3)).cost).toBe(2.5);
  expect(run('solve - --diagonal-cost 1', '..').stderr).toContain('--diagonal-cost has no effect');
});

describe('wrapping', () => {
  test('a route takes the seam', () => {
    expect(run('solve - --wrap x', '.S#E.').stdout).toMatch(/^\*S#E\*\n.*3 steps/s);
    expect(run('solve - --wrap y', 'S#E\n.#.\n.#.').status).toBe(1);
  });

  test('a maze of thin walls is drawn open at its seam', () => {
    const maze = 'o---o---o---o\n  S |   | G  \no---o---o---o\n';
    expect(run('solve - --wrap x', maze).stdout).toContain(maze.replace('G', 'E'));
  });

  test('an index serves only the movement that it was made for', () => {
    const index = join(folder, 'wrapped.index');
    const map = 'S#E\n.#.';
    const flags = ['-', '--wrap', 'x', '--hex', 'odd-r'];
    run(['prepare', ...flags, '--out', index], map);
    expect(run(['solve', ...flags, '--index', index], map).stdout).toContain('1 step,');
    expectRefusal(run(['solve', '-', '--hex', 'odd-r', '--index', index], map), /index/);
  });

  test('generate names the flags with which its map is solved', () => {
    const { stdout, stderr } = run('generate rooms --size 40x20 --seed 2 --wrap x --hex odd-q');
    const [, flags] = /read it with (.*)\./.exec(stderr);
    expect(flags).toBe('--hex odd-q --wrap x');
    expect(stdout).toMatch(/^\..*\.$/m);
    expect(json(`solve - ${flags}`, stdout).status).toBe('found');
  });
});

describe('floors', () => {
  test('solve draws them side by side, and its points have z', () => {
    const { stdout } = run('solve -', DUNGEON);
    expect(stdout).toContain('floor 0   floor 1\nS^###     #***E\n');
    expect(stdout).toContain('Points are (x, y, z).\nFound a route: 5 steps');
    expect(json('solve - --row-col --from 0,3,1 --to 0,1', DUNGEON).path).toEqual([
      ...[3, 2, 1].map((x) => ({ x, y: 0, z: 1 })),
      { x: 1, y: 0, z: 0 },
    ]);
  });

  test('without markers, the ends are the first and last open cells of all', () => {
    expect(run('solve -', DUNGEON.replace(/[SE]/g, '.')).stdout).toContain('to (4,0,1), the last');
  });

  test('--no-vertical leaves only the stairs', () => {
    expect(run('solve - --no-vertical', DUNGEON).status).toBe(1);
    expect(json('solve - --no-vertical --portal 0,0,0:3,0,1:2', DUNGEON).cost).toBe(3);
  });

  test('--show-floor chooses one, in text and in a picture', () => {
    expect(run('solve - --show-floor 1', DUNGEON).stdout).toMatch(/^floor 1\n#\*\*\*E\n#####\n\n/);
    for (const command of ['solve', 'field']) {
      const svg = written(`${command} - --show-floor 1`, 'floor.svg', DUNGEON);
      expect(svg.match(/floor \d/g)).toEqual(['floor 1']);
    }
  });

  test('a trace has z', () => {
    expect(json('solve - --trace', DUNGEON).queue[2]).toEqual({
      x: 1,
      y: 0,
      z: 1,
      pre: 1,
      generation: 3,
    });
    expect(run('solve - --trace', DUNGEON).stdout).toContain('1 2 # # #   # 3 4 5 6');
  });

  test('a field has z in JSON and in CSV', () => {
    const walls = Array(5).fill(null);
    expect(json('field -', DUNGEON)).toMatchObject({
      floors: 2,
      sources: [{ x: 0, y: 0, z: 0 }],
      distances: [
        [[0, 1, null, null, null], walls],
        [[null, 2, 3, 4, 5], walls],
      ],
    });
    expect(written('field -', 'field.csv', DUNGEON)).toBe(
      'z,y,0,1,2,3,4\n0,0,0,1,#,#,#\n0,1,#,#,#,#,#\n1,0,#,2,3,4,5\n1,1,#,#,#,#,#\n',
    );
  });

  test('info counts every floor', () => {
    expect(json('info -', DUNGEON)).toMatchObject({
      ...{ floors: 2, vertical: true, open: 6, walls: 14 },
      goals: [{ x: 4, y: 0, z: 1 }],
    });
  });

  test('a scenario is for one floor', () => {
    const scenario = join(folder, 'floors.scen');
    writeFileSync(scenario, 'version 1\n0\tm\t5\t2\t0\t0\t1\t0\t1\n');
    expectRefusal(run(['scen', scenario, '--map', '-'], DUNGEON), /5×2 with 2 floors/);
  });
});

describe('convert', () => {
  test.each([
    ['--hex odd-r', /hexagons become squares/],
    ['--wrap x', /edges are no longer joined/],
  ])('loses %s only with --lossy, and names the flag that brings it back', (flag, loss) => {
    expectRefusal(run(`convert - ${flag}`, 'S#E'), loss);
    const { stdout, stderr } = run(`convert - ${flag} --lossy`, 'S#E');
    expect(stdout).toBe('S#E\n');
    expect(stderr).toContain(`it needs ${flag} to be solved`);
  });

  test('keeps floors in text, and elsewhere loses them only with --lossy', () => {
    expect(run('convert -', DUNGEON).stdout).toBe(DUNGEON);
    expect(run('convert - --floors 2 --lossy', 'S,12\nE,40').stdout).toBe('2 1 2\nS9\n\nE9\n');
    expectRefusal(run('convert - --no-vertical', DUNGEON), /gains steps between floors/);
    expectRefusal(run('convert - --as csv', DUNGEON), /only the first of 2 floors/);
    expect(run('convert - --as csv --lossy', DUNGEON).stdout).toBe('S,.,#,#,#\n#,#,#,#,#\n');
  });
});

test.each([
  [`solve ${MAZE} --hex odd-r --moves 8`, '', /--moves is for square cells/],
  ['generate caves --size 9x9 --hex odd-r --diagonal-cost 1', '', /--diagonal-cost is for square/],
  [`solve ${MAZE} --hex odd-r --unit-size 2`, '', /--unit-size makes a square unit/],
  [`solve ${MAZE} --hex pointy`, '', /odd-r, even-r, odd-q, even-q/],
  [`solve ${MAZE} --diagonal-cost 3`, '', /from 1 to 2/],
  [`solve ${MAZE} --any-angle --hex odd-r`, '', /--any-angle needs one flat plane.*has hexagons/],
  [`solve ${MAZE} --any-angle --wrap x`, '', /this map wraps/],
  [`solve ${MAZE} --to 1,1,1`, '', /\(1,1,1\) is outside the map; \(x, y\) runs/],
  ['solve - --wrap y', '...', /height is 1; to wrap/],
  ['solve - --any-angle', DUNGEON, /this map has floors/],
  ['solve - --to 0,0,2', DUNGEON, /\(x, y, z\) runs from \(0,0,0\) to \(4,1,1\)/],
  ['field - --show-floor 2', DUNGEON, /its floors are 0 to 1/],
])('%s is refused with the reason', (args, input, message) => {
  expectRefusal(run(args, input), message);
});
