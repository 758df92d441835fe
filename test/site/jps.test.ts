import { readFileSync } from 'node:fs';
import { findPath } from 'floodpath';
import { readMap } from 'floodpath/formats';
import { describe, expect, test } from 'vitest';
import { traceOnPage } from '../support/programs.js';
import { wholesFrom } from '../support/worlds.js';
import {
  LANGUAGES,
  PHONE,
  choose,
  expectAccessible,
  expectReadouts,
  ledger,
  liveFigures,
  press,
  readouts,
  verdicts,
  visit,
} from './browser.js';
import { expectSound, visitPart } from './lesson.js';

const [WIDTH, HEIGHT] = [26, 16];
const [START, GOAL] = [
  [2, 12],
  [23, 6],
];
const OPEN_CELLS = WIDTH * HEIGHT - 19;
const costOf = (straight, diagonal) =>
  String(Number((straight + diagonal * Math.SQRT2).toFixed(2)));
const choices = (all, some) => (some === 0 ? 1 : (choices(all - 1, some - 1) * all) / some);
/** Nine diagonals among the 15 steps to the top of the wall, two steps past it, then three among four. */
const ROUTES = choices(15, 9) * choices(4, 3);
const LEAST = costOf(9, 12);
/** Not the programs, which have Infinity in them. */
const TEXTS = '.prose, .readouts, .ledger, .explanation, .exercises';

async function openPart(number, options) {
  const { page, part, board } = await visitPart('jps', number, [WIDTH, HEIGHT], options);
  const expectExplained = async (x, y, text) => {
    await board.hover(x, y);
    await expect.poll(() => part.locator('.explanation').textContent()).toContain(text);
  };
  return { page, part, board, expectExplained };
}

describe.each(LANGUAGES)('jumps in $locale', ({ locale, say }) => {
  const open = (number) => openPart(number, { locale });

  test('counts the shortest paths, and slides through them', async () => {
    const { page, part, board, expectExplained } = await open(1);
    expect(await verdicts(page)).toEqual(Array(10).fill('pass'));
    await expectSound(page, TEXTS);
    const union = 10 * 7 + 1 + 4 * 2;
    expect(await liveFigures(part)).toEqual(
      [9, 12, ROUTES, union, choices(21, 6), 228].map(String),
    );
    const slider = part.getByRole('slider', { name: say('Which path', '看哪一条') });
    await slider.press('Home');
    await expectReadouts(part, { rank: 1, cost: LEAST });
    const first = await board.picture();
    await slider.press('End');
    await expectReadouts(part, { rank: ROUTES, count: ROUTES, cost: LEAST });
    expect(await board.picture()).not.toBe(first);
    await expectExplained(6, 10, say('6 shortest paths', '有 6 条最短路径'));
    await board.drag(GOAL, [12, 12]);
    await expectReadouts(part, { count: 1, rank: 1, cost: 10 });
    await board.drag([12, 12], [12, 10]);
    await expectReadouts(part, { count: choices(10, 2), cost: costOf(8, 2) });
  });

  test('keeps one order, and misses cells', async () => {
    const { part, board, expectExplained } = await open(2);
    // Behind the long wall, and between it and the block.
    const missed = 7 * 12 - 2 + (6 + 6 + 7);
    const reached = OPEN_CELLS - missed;
    await expectReadouts(part, { settled: reached, kept: reached - 1, missed, cost: '∞' });
    await expectExplained(20, 8, say('is missed', '被漏掉了'));
    await expectExplained(4, 10, say('Goes on up, right and up-right.', '接着向上、右、右上走。'));
    await board.click(14, 12);
    await expectReadouts(part, { missed: missed + 3 });
    await choose(part, say('Every order', '所有顺序'));
    await expectReadouts(part, { settled: OPEN_CELLS - 1, missed: 0, cost: LEAST });
  });

  test('reaches every cell through forced neighbours', async () => {
    const { part, board, expectExplained } = await open(3);
    await expectReadouts(part, { settled: OPEN_CELLS, missed: 0, cost: LEAST });
    // Two at each of the five corners that a probe passes.
    expect(await ledger(part)).toMatchObject({ forced: '10', least: String(OPEN_CELLS) });
    await expectExplained(19, 3, say('right, down-right and down.', '接着向右、右下、下走。'));
    await board.click(5, 3);
    await expect.poll(() => ledger(part)).toMatchObject({ forced: '14' });
    await choose(part, say('Left out', '不保留'));
    await expectReadouts(part, { missed: 101 + 3, cost: '∞' });
  });

  test('jumps a step at a time', async () => {
    const { part, expectExplained } = await open(4);
    expect(await liveFigures(part)).toEqual(['11', '7', '228', '163', '21', '5', LEAST, LEAST]);
    await press(part, say('Rewind', '回到开头'));
    await expectReadouts(part, { queued: 1, settled: 0, cost: '–' });
    await press(part, say('Step', '单步'));
    await expectReadouts(part, { queued: 3, settled: 1, waiting: 2 });
    await expectExplained(
      12,
      12,
      say('Open list. It has a forced neighbour.', '开放列表。它有强迫邻居。'),
    );
    await expectExplained(11, 3, say('A straight scan finds (19,3).', '直线扫描找到了 (19,3)。'));
    await expectExplained(8, 9, say('scanned 1 time,', '被扫描过 1 次'));
    await expectExplained(22, 1, say('has not been reached', '尚未到达'));
    await press(part, say('Play', '播放'));
    await expectReadouts(part, { queued: 11, cost: LEAST });
    await choose(part, 'A*');
    await expectReadouts(part, { queued: 228, settled: 163, cost: LEAST });
  });

  test('gives programs that print one trace on the reader’s map', async () => {
    const { page, part, board } = await open(4);
    const traces = () =>
      Promise.all(['jps', 'jps-pruning'].map((name) => traceOnPage(page, name, ['js', 'py'])));
    const dry = readFileSync('site/lessons/jps/map.txt', 'utf8').replaceAll('4', '.');
    const { grid, starts, goals } = readMap(dry, { moves: 8 });
    const last = `cost ${findPath(grid, starts, goals).cost.toPrecision(6)}`;
    const [jumps, pruning] = await traces();
    expect(jumps.join(' ')).toBe(`(2,12) (12,12) (11,3) (19,3) (20,4) (22,6) (23,6) ${last}`);
    expect([pruning.length, pruning.at(-1)]).toEqual([OPEN_CELLS + 1, last]);

    await board.drag([18, 0], [18, 3]);
    await board.click(18, 15);
    await expectReadouts(part, { cost: '∞' });
    expect((await traces()).map((trace) => trace.at(-1))).toEqual(['no route', 'no route']);

    await board.drag(GOAL, [3, 11]);
    await expectReadouts(part, { cost: costOf(0, 1) });
    const [near, whole] = await traces();
    expect([...near, whole.at(-1)]).toEqual(['(2,12)', '(3,11)', 'cost 1.41421', 'cost 1.41421']);
  });

  test('counts the scans of both searches', async () => {
    const { part, board } = await open(5);
    await expectReadouts(part, { queued: 11, seen: 360, scans: 385 });
    const counts = await board.picture();
    await choose(part, 'g');
    expect(await board.picture()).not.toBe(counts);
    await board.drag(GOAL, [4, 12]);
    // The start's step is the only one to scan, and it scans no cell twice.
    const [firstColumns, toGoal, belowRow] = [3 * HEIGHT - 1, 2, 3 * 7];
    const sweepAndUp = 12 + 11 + 10 + 9 + 8 + 7 + 6 + 5 + 4;
    const rightward = 14 + 13 + 12 + 11 + 10 + 9 + 8 + 7 + 8;
    const scans = firstColumns + toGoal + belowRow + sweepAndUp + rightward;
    await expectReadouts(part, { queued: 3, seen: scans, scans, cost: 2 });
    await choose(part, 'A*');
    await expectReadouts(part, { queued: 12, scans: 2 * 8, cost: 2 });
  });

  test('prices the order in mud, where the library refuses to jump', async () => {
    const { part, board } = await open(6);
    // Four of the circled route's diagonals enter mud. Within the order, it is best to go under the wall.
    const [blind, inOrder] = [costOf(9, 12 + 4 * 3), costOf(19, 7)];
    expect(await liveFigures(part)).toEqual([
      '4',
      costOf(1, 4),
      costOf(1, 1),
      blind,
      LEAST,
      inOrder,
    ]);
    await expectReadouts(part, { cost: LEAST, blind, jumping: say('Refuses', '拒绝') });
    expect(await part.locator('.jump-refusal').textContent()).toContain('costs run from 1 to 4');
    await choose(part, say('Mud', '泥'));
    await board.click(14, 3);
    await expectReadouts(part, { cost: LEAST, blind: costOf(9 + 3, 24) });
    await choose(part, '1');
    await expectReadouts(part, { cost: LEAST, blind: LEAST, jumping: say('Accepts', '接受') });
    expect(await part.locator('.jump-refusal').count()).toBe(0);
  });

  test('stays true with no route, and with the start walled in', async () => {
    const { page, part, board } = await open(4);
    await board.drag([18, 0], [18, 3]);
    await board.click(18, 15);
    await expectReadouts(part, { cost: '∞', waiting: 0 });
    expect((await verdicts(page)).join(' ')).toBe(
      'pass pass pass pass n/a pass pass pass n/a pass',
    );
    for (const number of [1, 4, 6]) {
      const text = await page.locator(`#part-${number} .prose`).textContent();
      expect(text).toContain(say('no path joins', '没有路径'));
    }
    await expectSound(page, TEXTS);
    await board.drag(START, [0, 0]);
    await board.click(1, 0);
    await board.click(0, 1);
    await expectReadouts(part, { queued: 1, settled: 1 });
    await expectSound(page, TEXTS);
    for (const exercise of await page.locator('.exercise-asking').getByRole('radio').all()) {
      await exercise.check();
      expect(await page.locator('.prompt').textContent()).toContain(say('no question', '出不了'));
    }
  });

  test('marks each exercise, and gives the reason', async () => {
    const section = (await visit('#/jps', { locale })).locator('.exercises');
    const prompt = () => section.locator('.prompt').textContent();
    const expectMarked = async (verdict, reason) =>
      expect(await section.locator(`[data-marked=${verdict}]`).textContent()).toContain(reason);
    const pick = (name) => section.locator('.options').getByRole('button', { name }).click();
    const another = () => press(section, say('Another question', '换一题'));

    await choose(section, say('Which is forced', '哪个是强迫邻居'));
    expect(await prompt()).toContain('(12,12)');
    await pick('(12,11)');
    await expectMarked('wrong', say('The wall at (11,13)', '(11,13) 的墙'));

    await choose(section, say('Where it lands', '跳到哪里'));
    expect(await prompt()).toContain('(11,3)');
    await pick('(19,3)');
    await expectMarked('right', say('has a forced neighbour', '有强迫邻居'));

    await choose(section, say('Still the shortest', '还是最短路径吗'));
    expect(await prompt()).toContain('(8,3)');
    await pick(say('B. No', 'B. 不是'));
    await expectMarked('right', costOf(5, 5));
    await another();
    await pick(say('A. Yes', 'A. 是'));
    await expectMarked('right', say('nothing cheaper', '找不到更便宜的'));

    await choose(section, say('How many paths', '有几条路径'));
    for (let round = 0; round < 4; round++) {
      const [x, y] = /\((\d+),(\d+)\)/.exec(await prompt()).slice(1);
      const gaps = [Math.abs(x - START[0]), Math.abs(y - START[1])];
      const count = choices(Math.max(...gaps), Math.min(...gaps));
      await section.getByRole('textbox').fill(String(count + (round % 2)));
      await press(section, say('Check', '提交'));
      await expectMarked(round % 2 ? 'wrong' : 'right', ' + ');
      await another();
    }
  });
});

test('a scan grows as the lines of jump run', async () => {
  const { part } = await openPart(5);
  const variable = (name) => part.locator(`[data-variable="${name}"]`).textContent();
  const marked = async () => (await part.locator('.stepper mark').textContent()).trim();
  await press(part, 'Rewind');
  for (const scans of [1, 2]) {
    do await press(part, 'Next line');
    while ((await marked()) !== 'scanned.push([x, y, d]);');
    await expectReadouts(part, { scans, queued: 1 });
    expect(await Promise.all(['x', 'y', 'd'].map(variable))).toEqual(['2', `${12 - scans}`, '0']);
  }
});

test('every landing that is asked about is one of the map’s jump points, for its own reason', async () => {
  const reasons = {
    '(12,12)': 'wall alongside',
    '(19,3)': 'wall alongside',
    '(19,15)': 'wall alongside',
    '(11,3)': 'heading right finds (19,3)',
    '(15,15)': 'heading right finds (19,15)',
    '(20,4)': 'heading down finds (20,11)',
    '(22,6)': 'heading right finds the goal',
    '(23,7)': 'heading down finds (23,11)',
    '(20,11)': 'wall alongside',
    '(23,6)': 'is the goal',
  };
  const section = (await visit('#/jps')).locator('.exercises');
  await choose(section, 'Where it lands');
  const asked = new Set();
  for (let round = 0; round < 14; round++) {
    const options = section.locator('.options button');
    const landings = (await options.allTextContents()).filter((text) => text.slice(3) in reasons);
    await options.filter({ hasText: landings[0] }).click();
    const marking = await section.locator('[data-marked]').textContent();
    const landing = /\(\d+,\d+\)/.exec(marking)[0];
    expect(marking).toContain(reasons[landing]);
    asked.add(landing);
    await press(section, 'Another question');
  }
  expect([...asked].sort()).toEqual(Object.keys(reasons).sort());
});

test('the checks, ledgers and exercises hold through random edits', async () => {
  const { page, part, board } = await openPart(6);
  const exercises = await page.locator('.exercise-asking').getByRole('radio').all();
  const below = wholesFrom(7);
  const anywhere = () => [below(WIDTH), below(HEIGHT)];
  const seen = new Set();
  for (let edit = 0; edit < 16; edit++) {
    await exercises[edit % exercises.length].check();
    await choose(part, edit % 2 ? 'Wall' : 'Mud');
    await (edit % 3 ? board.click(...anywhere()) : board.drag(anywhere(), anywhere()));
    await expectSound(page, TEXTS);
    seen.add(JSON.stringify(await readouts(part)));
  }
  expect(seen.size).toBeGreaterThan(2);
});

test.each([
  { name: 'wide, light, in English', options: {} },
  {
    name: 'on a phone, dark, in Chinese',
    options: { ...PHONE, colorScheme: 'dark', locale: 'zh-CN' },
  },
  { name: 'on a phone, light, in English', options: PHONE },
])('passes axe and fits, $name', async ({ options }) => {
  const page = await visit('#/jps', options);
  await page.locator('.exercise-asking').getByRole('radio').nth(2).check();
  await page.locator('.options button').first().click();
  await expectAccessible(page);
});
