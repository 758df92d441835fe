// Takes lesson 1's programs off the built page, and runs them in all three languages.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findPath } from '../../src/queries/index.js';
import { sharedTrace, traceOnPage } from '../support/programs.js';
import { drawn, exampleLines, gridOf } from '../support/worlds.js';
import { LANGUAGES, choose, expectReadouts } from './browser.js';
import { expectSound, visitPart } from './lesson.js';

const LINES = exampleLines('maze.txt').map((line) => line.replace(/./g, (s) => '.#'[s]));
const FILES = ['stack', 'queue'].flatMap((name) => ['js', 'c', 'py'].map((e) => `${name}.${e}`));

/** `toggled` cells are clicked, as [x, y]. `costs` are the stack's and the queue's. */
const MAZES = [
  { name: 'the textbook’s maze', costs: [22, 14] },
  { name: 'east first', order: ['right', 'down', 'left', 'up'], costs: [16, 14] },
  {
    name: 'no route',
    toggled: [
      [7, 8],
      [8, 7],
    ],
    costs: [Infinity, Infinity],
  },
  { name: 'the start beside the goal', start: [8, 7], costs: [17, 1] },
  {
    name: 'holes in the border',
    toggled: [
      [1, 0],
      [0, 1],
      [9, 3],
      [8, 9],
    ],
    goal: [8, 9],
    costs: [23, 15],
  },
];

const lastLine = (cost) => (cost < Infinity ? `cost ${cost}` : 'no route');

function libraryCosts({ toggled = [], start = [1, 1], goal = [8, 8], order }) {
  const world = drawn(LINES);
  for (const [x, y] of toggled) world.rows[y][x] = world.rows[y][x] === 1 ? Infinity : 1;
  const [from, to] = [start, goal].map(([x, y]) => ({ x, y }));
  return ['dfs', 'bfs'].map(
    (algorithm) => findPath(gridOf(world), from, to, { algorithm, order }).cost,
  );
}

describe.each(LANGUAGES)('with comments in $locale', ({ locale, say }) => {
  test.each(MAZES)('every program prints one trace and the library’s cost: $name', async (maze) => {
    const { toggled = [], start, goal, order, costs } = maze;
    const { page, part, board } = await visitPart('maze', 2, [10, 10], { locale });
    for (const cell of toggled) await board.click(...cell);
    if (start) await board.drag([1, 1], start);
    if (goal) await board.drag([8, 8], goal);
    if (order)
      await part.getByLabel(say('Order of directions', '方向顺序')).selectOption(order.join(' '));
    await expectReadouts(part, { steps: costs[1] < Infinity ? costs[1] : '–' });

    const traces = [await traceOnPage(page, 'stack'), await traceOnPage(page, 'queue')];
    expect(libraryCosts(maze)).toEqual(costs);
    expect(traces.map((trace) => trace.at(-1))).toEqual(costs.map(lastLine));
    // The figures show the same runs: a line for each cell pushed, and for each dequeued.
    await expectReadouts(page.locator('#part-1'), { visited: traces[0].length - 1 });
    await expectReadouts(page.locator('#part-3'), { front: traces[1].length - 1 });
    await expectSound(page);
  });
});

test('the queue’s program stops where the reader chooses', async () => {
  const { page, part } = await visitPart('maze', 3, [10, 10]);
  const early = await traceOnPage(page, 'queue');
  expect(early.slice(0, 7).join(' ')).toBe('(1,1) (1,2) (2,1) (2,2) (3,1) (3,2) (4,1)');
  expect(early.slice(35)).toEqual(['(8,7)', 'cost 14']);
  await choose(part, 'leaves the front');
  expect((await traceOnPage(page, 'queue')).slice(40)).toEqual(['(8,8)', 'cost 14']);
});

test('the page’s programs are the files in course/', async () => {
  const { page } = await visitPart('maze', 1, [10, 10]);
  for (const file of FILES) {
    const text = await page.locator(`[data-program="${file}"]`).textContent();
    expect(text).toBe(readFileSync(`course/${file}`, 'utf8'));
  }
});

test.each([
  [
    'stack',
    '(1,1) (1,2) (2,2) (3,2) (3,1) (4,1) (5,1) (5,2) (5,3) (6,3) (6,4) (6,5) (5,5) (4,5) (4,6) (4,7) (3,7) (3,8) (4,8) (5,8) (6,8) (7,8) (8,8)',
  ],
  [
    'queue',
    '(1,1) (2,1) (3,1) (4,1) (5,1) (5,2) (5,3) (6,3) (6,4) (6,5) (7,5) (8,5) (8,6) (8,7) (8,8)',
  ],
])('with SHOW_PATH on, %s prints its path', async (name, path) => {
  const texts = Object.entries({ js: 'true', c: '1', py: 'True' }).map(([ending, yes]) => [
    `${name}.${ending}`,
    readFileSync(`course/${name}.${ending}`, 'utf8').replace(/(?<=SHOW_PATH = )\w+/, yes),
  ]);
  expect((await sharedTrace(Object.fromEntries(texts))).at(-2)).toBe(`path ${path}`);
});
