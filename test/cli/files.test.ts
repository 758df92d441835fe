// info, convert and --out.
import { spawnSync } from 'node:child_process';
import {
  closeSync,
  constants,
  openSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { afterAll, describe, expect, test } from 'vitest';
import { MAZE, expectRefusal, run } from './helpers.js';

const folder = mkdtempSync(join(tmpdir(), 'floodpath-'));
afterAll(() => rmSync(folder, { recursive: true }));
const at = (name) => join(folder, name);

const MOUSE = 'o---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n';
const JUDGE = '2 3\n0 0 0\n0 0 0\n1 1 1 2\n';
const solved = (args, input = '') => JSON.parse(run(['solve', '--json', ...args], input).stdout);

describe('info', () => {
  test('says how a file was read', () => {
    const { stdout } = run('info -', 'My map\nS.4\n#.E\n');
    expect(stdout).toMatch(/Format +text\nReading +.*skipped line 1 as a title/);
    expect(stdout).toMatch(
      /Cells +5 open, 1 walls\nCosts +1 to 4\nStarts +\(0,0\)\nGoals +\(2,1\)/,
    );
  });

  test('--json counts thin walls', () => {
    expect(JSON.parse(run('info - --json', MOUSE).stdout)).toMatchObject({
      format: 'micromouse',
      width: 2,
      open: 4,
      thinWalls: 1,
      oneWays: 0,
    });
  });
});

describe('convert', () => {
  test('the maze survives every format in turn', () => {
    let from = MAZE;
    for (const name of ['a.csv', 'b.MAP', 'c.png', 'd.txt']) {
      expect(run(['convert', from, '--out', at(name)]).status).toBe(0);
      from = at(name);
    }
    expect(readFileSync(from, 'utf8')).toBe(
      readFileSync(MAZE, 'utf8').replaceAll('1', '#').replaceAll('0', '.'),
    );
  });

  test.each([
    [
      'S.\n.E\n',
      'movingai',
      /2 markers cannot be kept/,
      'type octile\nheight 2\nwidth 2\nmap\n..\n..\n',
    ],
    ['2.4,30\n1,1\n', 'text', /cost of 2 cells is rounded/, '29\n..\n'],
    ['S#\n', 'micromouse', /replaces 1 wall cell/, 'o---o---o\n| S |   |\no---o---o\n'],
    [MOUSE, 'text', /doubles every distance/, '#####\n#S#E#\n#.#.#\n#...#\n#####\n'],
  ])('%j as %s needs --lossy, which says what was lost', (input, format, loss, expected) => {
    expectRefusal(run(`convert - --as ${format}`, input), loss);
    expect(run(`convert - --as ${format} --lossy`, input)).toMatchObject({
      stdout: expected,
      stderr: expect.stringMatching(loss),
    });
  });

  test('ends that are unclear, and a misleading name, get a note', () => {
    expect(run('convert -', JUDGE).stderr).toMatch(/needs --from and --to/);
    expect(run(['convert', '-', at('text.csv'), '--as', 'text'], '2,3\n4,5\n').stderr).toMatch(
      /--format text/,
    );
  });

  test('- is standard output', () => {
    expect(run('convert - -', 'S.E\n').stdout).toBe('S.E\n');
  });

  test.skipIf(process.platform === 'win32')('a named pipe is written to, not replaced', () => {
    spawnSync('mkfifo', [at('pipe.txt')]);
    const pipe = openSync(at('pipe.txt'), constants.O_RDONLY | constants.O_NONBLOCK);
    run(['convert', '-', at('pipe.txt')], 'S.E\n');
    expect(readFileSync(pipe, 'utf8')).toBe('S.E\n');
    closeSync(pipe);
  });

  test('thin walls stay thin in a text file, and a movement rule gets a note', () => {
    expect(run('convert - --moves 8', MOUSE)).toMatchObject({
      stdout: MOUSE,
      stderr: expect.stringContaining('needs --moves 8'),
    });
  });
});

describe('--out', () => {
  test('a maze picture comes back with the route drawn on it', () => {
    run(['convert', '-', at('maze.png')], 'S..\n##.\nE..\n');
    expect(solved([at('maze.png'), '--out', at('solved.png')]).steps).toBe(6);
    const { data, channels } = decode(readFileSync(at('solved.png')));
    const isMagenta = (_, index) =>
      index % channels === 0 && data[index] > 150 && data[index + 1] < 60 && data[index + 2] > 80;
    expect(data.some(isMagenta)).toBe(true);
  });

  test('all shortest routes make another picture than one', () => {
    const svgs = [[], ['--all']].map((flags) => {
      run(['solve', '-', '--out', at('route.svg'), ...flags], 'S..\n..E\n');
      return readFileSync(at('route.svg'), 'utf8');
    });
    expect(svgs[0]).toMatch(/<svg/);
    expect(svgs[1]).not.toBe(svgs[0]);
  });

  test('a field saves as CSV and as a picture', () => {
    expect(run(['field', '-', '--out', at('field.csv')], 'S9#.\n').stdout).toBe('');
    expect(readFileSync(at('field.csv'), 'utf8')).toBe('0,9,#,\n');
    run(['field', MAZE, '--out', at('field.png')]);
    expect(decode(readFileSync(at('field.png'))).width).toBeGreaterThan(100);
  });

  test.each(['solve', 'field', 'prepare'])('%s will not write over its own map', (command) => {
    run(['convert', MAZE, at('own.png')]);
    expectRefusal(run([command, at('own.png'), '--out', at('own.png')]), /is the map itself/);
  });

  test('a failure leaves the old file, and nothing else', () => {
    mkdirSync(at('kept'));
    writeFileSync(at('kept/old.png'), 'mine');
    expectRefusal(run(['solve', '-', '--out', at('kept/old.png')], 'S.\n.\n..'), /line 2/);
    expectRefusal(run(['solve', MAZE, '--out', at('kept/new.gif')]), /\.png, \.svg/);
    expect([readdirSync(at('kept')), readFileSync(at('kept/old.png'), 'utf8')]).toEqual([
      ['old.png'],
      'mine',
    ]);
  });
});

test('thin walls are drawn in the terminal', () => {
  expect(run('solve -', MOUSE).stdout).toContain('| S | E |\no   o   o\n| *   * |');
});

test('the legend flags reach the reader', () => {
  const legend = [
    '--wall',
    'w',
    '--floor',
    '_',
    '--start-mark',
    'a',
    '--goal-mark',
    'b',
    '--cost',
    '~=5',
  ];
  expect(solved(['-', ...legend], 'a_w\nw~b\n').cost).toBe(7);
});

test('a Tiled map finds its tileset, and points are the editor’s own', () => {
  mkdirSync(at('tiles'));
  writeFileSync(
    at('tiles/set.tsx'),
    '<tileset name="set" tilewidth="8" tileheight="8"><tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>',
  );
  writeFileSync(
    at('town.tmx'),
    `<map orientation="orthogonal" infinite="1" width="9" height="9" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="tiles/set.tsx"/>
      <layer name="Ground"><data encoding="csv"><chunk x="-3" y="4" width="3" height="2">1,2,1,1,1,1</chunk></data></layer>
    </map>`,
  );
  const { steps, path } = solved([
    at('town.tmx'),
    '--wall-property',
    'solid',
    '--from',
    '-3,4',
    '--to',
    '-1,4',
  ]);
  expect([steps, path[0]]).toEqual([4, { x: -3, y: 4 }]);
});

test('suggested points follow --row-col', () => {
  expectRefusal(run('solve - --row-col', JUDGE), /--from 1,1 --to 1,2 \(counted from 0\)/);
  expect(run('info - --row-col', JUDGE).stdout).toMatch(/--from 1,1 --to 1,2 \(counted from 0\)/);
});
