import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { straightLines } from '../../src/cli/scen-line.js';
import { ring } from '../navmesh/helpers.js';
import { Visibility, blocksOfRows, gap } from '../support/visibility.js';
import { drawn, gridOf, wholesFrom } from '../support/worlds.js';
import { expectRefusal, run } from './helpers.js';

const PILLAR = 'S#E\n.#.\n...\n';
const folder = mkdtempSync(join(tmpdir(), 'floodpath-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('solve goes from cell centre to cell centre', () => {
  const { stdout, status } = run('solve - --any-angle --row-col', PILLAR);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^S#E\n\*#\*\n\.\*\.\n/);
  expect(stdout).toContain('length 4.16, 2 bends');
  expect(stdout).toContain('Ends and bends: (0.5,0.5) (2,1) (2,2) (0.5,2.5)');
  expect(JSON.parse(run('solve - --any-angle --json', PILLAR).stdout)).toMatchObject({
    status: 'found',
    cost: expect.closeTo(1 + Math.sqrt(10), 9),
    steps: 3,
    path: ring('0.5,0.5 1,2 2,2 2.5,0.5'),
  });
});

test('no route is exit 1, and a margin that covers an end says so', () => {
  const { stdout, stderr, status } = run('solve - --any-angle --margin 1 --json', PILLAR);
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { cost: null, steps: null, path: [] }]);
  expect(stderr).toContain('The start is not clear of the margin.');
});

test('--out draws the mesh and the line', () => {
  const file = join(folder, 'mesh.svg');
  expect(run(['solve', '-', '--any-angle', '--out', file], PILLAR).status).toBe(0);
  const svg = readFileSync(file, 'utf8');
  expect(svg).toContain('d="M20 20 40 80 80 80 100 20"');
  expect(svg).toMatch(/stroke="#1f6fb2"[^>]*M(40 0 0 0|0 0 40 0)/);
});

test('what a mesh cannot honour is refused', () => {
  expectRefusal(run('solve - --any-angle', 'S5E\n'), /--ignore-costs/);
  expect(run('solve - --any-angle --ignore-costs', 'S5E\n').stdout).toContain('length 2, 0 bends');
  expectRefusal(run('solve - --any-angle --avoid 1,2', PILLAR), /cannot be used with .*--avoid/);
  expectRefusal(run('solve - --margin 1', PILLAR), /--margin needs --any-angle/);
});

test('a map with thin walls is sent to --smooth', () => {
  const thinWalls = 'o---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n';
  expectRefusal(run('solve - --any-angle', thinWalls), /thin walls.*--smooth/);
});

test('scen goes from corner to corner, and a point between two walls is in its own cell', () => {
  const map = join(folder, 'pinch.map');
  writeFileSync(map, 'type octile\nheight 4\nwidth 4\nmap\n....\n..@.\n.@..\n....\n');
  const scenario = (length) =>
    `version 1\n0\tpinch.map\t4\t4\t0\t0\t3\t0\t3\n0\tpinch.map\t4\t4\t2\t2\t1\t1\t${length}\n`;
  const check = (length) => run(['scen', '-', '--map', map, '--any-angle'], scenario(length));
  expect(check(4)).toMatchObject({ status: 0, stdout: expect.stringContaining('2 of 2 routes') });
  expect(check(1.414)).toMatchObject({ status: 1, stderr: expect.stringContaining('length is 4') });
});

test('scen faults exactly the lines that the visibility graph forbids', () => {
  const below = wholesFrom(7);
  const verdicts = new Set();
  for (let round = 0; round < 500; round++) {
    const line = () => Array.from({ length: 6 }, () => '...#'[below(4)]).join('');
    const world = drawn(Array.from({ length: 6 }, line));
    const [from, to] = [0, 1].map(() => ({ x: below(7), y: below(7) }));
    if (gap(from, to) === 0) continue;
    const fault = straightLines(gridOf(world), to).faultOf(from, to);
    expect(!fault).toBe(new Visibility(blocksOfRows(world.rows)).isClear(from, to, [from, to]));
    verdicts.add(fault);
  }
  expect(verdicts.size).toBe(3);
});
