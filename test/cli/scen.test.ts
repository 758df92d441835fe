import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { faultOf } from '../../src/cli/scen-route.js';
import { readMap } from '../../src/formats/index.js';
import { ROOT, expectRefusal, run } from './helpers.js';

const YARD = 'examples/maps/yard.map';

test('passes the example scenario, with no progress bar in a pipe', () => {
  const { status, stdout, stderr } = run(`scen ${YARD}.scen --json`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout)).toEqual({ queries: 4, optimal: 4, seconds: expect.any(Number) });
});

test('finds each map beside the scenario when its folder is wrong', () => {
  const folder = mkdtempSync(join(tmpdir(), 'floodpath-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(join(ROOT, YARD), join(folder, 'a.map'));
  writeFileSync(join(folder, 'b.map'), '..\n..');
  const queries = '0 old/a.map 10 6 0 0 3 0 3\n0 C:\\old\\b.map 2 2 0 0 1 1 1.41';
  writeFileSync(join(folder, 'two.scen'), `version 1.0\n${queries}`);
  expect(run(['scen', join(folder, 'two.scen')]).stdout).toContain('2 of 2 routes');
});

test('a wrong length is exit 1, and names its line', () => {
  const scenario = 'version 1\n0 a 10 6 0 0 3 0 3.005\n0 a 10 6 0 0 3 0 3.007';
  const { status, stdout, stderr } = run(`scen - --map ${YARD}`, scenario);
  expect(status).toBe(1);
  expect(stdout).toContain('1 of 2 routes');
  expect(stderr).toContain("line 3: the route's length is 3, but the scenario says 3.007");
});

test('refuses a missing map, and a map of another size', () => {
  const scenario = 'version 1\n0 lost.map 9 9 0 0 3 0 3';
  expectRefusal(run('scen -', scenario), /line 2: cannot find the map 'lost.map'.*--map/);
  expectRefusal(run(`scen - --map ${YARD}`, scenario), /line 2: .*9×9 map, but the map is 10×6/);
});

test.each([
  ['', 0, /no route/],
  ['01 11 21 20', 3, /starts at \(0,1\)/],
  ['00 01', 1, /ends at \(0,1\)/],
  ['00 20', 2, /not to a neighbour/],
  ['00 10 20', 2, /enters a wall/],
  ['00 11 21 20', 2 + Math.SQRT2, /cuts a corner/],
  ['00 01 11 21 20', 5, /add up to 4/],
  ['00 01 00 01 11 21 20', 6, /scenario says 4/],
])('the check catches the route %j', (cells, cost, fault) => {
  const { grid } = readMap('.#.\n...');
  const path = (cells.match(/\d\d/g) ?? []).map(([x, y]) => ({ x: Number(x), y: Number(y) }));
  const query = { from: { x: 0, y: 0 }, to: { x: 2, y: 0 }, length: 4 };
  expect(faultOf(grid, query, { path, cost })).toMatch(fault);
});
