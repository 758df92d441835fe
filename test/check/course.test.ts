import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkAnswer, readMaze } from '../../src/check/index.js';
import { runProgram } from '../support/programs.js';

const SEARCHES = {
  stack: { algorithm: 'dfs', steps: 22 },
  queue: { algorithm: 'bfs', steps: 14 },
  dijkstra: { algorithm: 'dijkstra', steps: 47 },
  astar: { algorithm: 'astar', steps: 47 },
};
const FILES = readdirSync('course').filter((file) => file.split('.')[0] in SEARCHES);

test.each(FILES)('%s is right on the map that it holds', async (file) => {
  const { algorithm, steps } = SEARCHES[file.split('.')[0]];
  const text = readFileSync(`course/${file}`, 'utf8').replace(/SHOW_PATH = \w+/, 'SHOW_PATH = 1');
  const lines = await runProgram(file, text);
  const { grid, starts, goals } = readMaze(text);
  const check = (some) =>
    checkAnswer(
      grid,
      starts[0],
      goals[0],
      some.join('\n'),
      algorithm === 'dfs' ? { algorithm } : {},
    );

  const order = { length: lines.length - 2 };
  const right = { status: 'right', algorithm, order, reading: { skippedLines: [] } };
  expect(check(lines)).toMatchObject({ ...right, path: { length: steps + 1 } });
  expect(check(lines.toSpliced(-2, 1))).toMatchObject({ ...right, path: [] });
  expect(check(lines.toSpliced(-2, 2, `cost ${steps + 1}`)).findings).toMatchObject([
    { code: 'wrong-cost', stated: steps + 1, actual: steps, mistake: 'counts-cells' },
  ]);
  expect(check(lines.toSpliced(-2, 2, 'no route')).findings).toMatchObject([
    { code: 'path-exists' },
  ]);
});
