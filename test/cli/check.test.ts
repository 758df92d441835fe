import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runProgram } from '../support/programs.js';
import { MAZE, expectRefusal, run } from './helpers.js';

const folder = mkdtempSync(join(tmpdir(), 'floodpath-check-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const HALF = '(1,1) (2,1) (3,1) (4,1) (5,1) (5,2) (5,3) (6,3) (6,4) (6,5)';
const RIGHT = saved('right.txt', `${HALF} (7,5) (8,5) (8,6) (8,7) (8,8)`);
const LONG = saved('张三.txt', `${HALF}\n(5,5) (5,6) (5,7) (6,7) (6,8) (7,8) (8,8)`);
const EMPTY = saved('empty.txt', '');

test('a class gets a line for each file, and a bad file does not stop the rest', () => {
  const missing = join(folder, 'missing.txt');
  const { status, stdout } = run(['check', MAZE, EMPTY, missing, LONG, RIGHT]);
  expect(stdout.trimEnd().split('\n')).toEqual([
    expect.stringContaining(`${EMPTY}: unreadable: found nothing to check`),
    `${missing}: unreadable: no such file or directory`,
    expect.stringMatching(
      /张三.txt: wrong: step 10, to \(5,5\) on line 2, .* 16, .* 14 by way of \(7,5\)/,
    ),
    `${RIGHT}: right: a shortest path, 14 steps, cost 14. Read as (row, column) from 0.`,
  ]);
  expect(status).toBe(1);
});

test('the status is 0 if all are right, and 2 if none is wrong but one is not judged', () => {
  expect(run(['check', MAZE, RIGHT, LONG, '--algorithm', 'dfs']).status).toBe(0);
  expect(run(['check', MAZE, RIGHT, EMPTY]).status).toBe(2);
});

test('JSON keeps x and y, whatever the flags and the answer use', () => {
  const { stdout } = run(['check', MAZE, LONG, '--row-col', '--to', '7,8', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({
    goal: { x: 8, y: 7 },
    answers: [{ file: LONG, status: 'wrong', findings: [{ index: 16, cell: { x: 8, y: 8 } }] }],
  });
});

test('where two readings disagree, the line gives flags that settle it', () => {
  const args = ['check', saved('mud.txt', 'S9\n.E'), saved('either.txt', '(0,0) (1,0) (1,1)')];
  expect(run(args).stdout).toMatch(/unclear: .* with --row-col or with --x-y\n$/);
  expect(['--row-col', '--x-y'].map((flag) => run([...args, flag]).status)).toEqual([0, 1]);
});

test('a program of the course serves as the map for its own output', async () => {
  const file = 'course/dijkstra.js';
  const lines = await runProgram('dijkstra.js', readFileSync(file, 'utf8'));
  expect(run(['check', file, '-'], lines.join('\n'))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /right: 774 visits in an order of Dijkstra.* 47\. Read as \(x, y\)/,
    ),
  });
});

test('a problem that is not well posed is refused', () => {
  expectRefusal(run(['check', MAZE, RIGHT, '--from', '0,0']), /start is .*a wall/);
  expectRefusal(run(['check', MAZE, RIGHT, '--to', '1,2', '--to', '8,8']), /needs one goal/);
  expectRefusal(run(['check', '-', '-']), /only one file/);
});
