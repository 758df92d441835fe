import { describe, expect, test } from 'vitest';
import { traceOnPage } from '../support/programs.js';
import { wholesFrom } from '../support/worlds.js';
import {
  LANGUAGES,
  choose,
  expectReadouts,
  ledger,
  liveFigures,
  press,
  readouts,
  verdicts,
  visit,
} from './browser.js';
import { visitPart } from './lesson.js';

describe.each(LANGUAGES)('the flood in $locale', ({ locale, say }) => {
  const open = (number) => visitPart('flood', number, [40, 25], { locale });

  test('writes a number on every cell', async () => {
    const { page, part, board } = await open(1);
    expect(await verdicts(page)).toEqual(Array(10).fill('pass'));
    expect(await page.locator('[data-verdict=fail]').count()).toBe(0);
    expect(await ledger(part)).toEqual({
      open: '965',
      walls: '35',
      goal: '31',
      largest: '46',
      'most-waiting': '36',
      equal: '965',
    });
    expect(await liveFigures(part)).toEqual(['965', '36', '31', '46']);
    await press(part, say('Step', '单步'));
    await expectReadouts(part, { settled: 0, waiting: 1 });
    for (let layer = 0; layer < 3; layer++) await press(part, say('Next layer', '下一层'));
    await expectReadouts(part, { settled: 13, waiting: 12 });
    await board.hover(10, 10);
    await expect
      .poll(() => part.locator('.explanation').textContent())
      .toBe(
        say(
          '(10,10): g = 3 = 2 at its predecessor (9,10) + 1 to enter. Open list.',
          '(10,10)：g = 3 = 前驱 (9,10) 的 2 + 进入代价 1。开放列表。',
        ),
      );
    await press(part, say('Play', '播放'));
    await expectReadouts(part, { settled: 965, waiting: 0, goal: 31 });
  });

  test('prices the mud', async () => {
    const { part } = await open(2);
    expect(await liveFigures(part)).toEqual(['4', '31', '7', '52', '47', '0', '47']);
    expect(Object.values(await ledger(part))).toEqual(['31', '7', '52', '47', '0', '47']);
    await expectReadouts(part, { goal: 47, 'old-cost': 52 });
    await choose(part, '1');
    await expectReadouts(part, { goal: 31, 'old-cost': 31 });
  });

  test('stops at the goal', async () => {
    const { part } = await open(3);
    expect(await liveFigures(part)).toEqual(['774', '965', '191', '19.8%', '47']);
    await expectReadouts(part, { settled: 774, saved: 191, goal: 47 });
    await choose(part, say('Whole map', '搜索全图'));
    await expectReadouts(part, { settled: 965, saved: 0, goal: 47 });
  });

  test('walks downhill', async () => {
    const { part, board } = await open(4);
    expect(Object.values(await ledger(part))).toEqual([
      '47',
      '47',
      '47',
      '47, 39, 31, 23, 15, 7',
      '0',
    ]);
    const [heatMap, before] = [await board.picture(), await readouts(part)];
    await choose(part, say('Open and closed', '开放与关闭'));
    expect(await board.picture()).not.toBe(heatMap);
    expect(await readouts(part)).toEqual(before);
  });

  test('relaxes the edges of a small graph, and fills in the textbook’s table', async () => {
    const { page, part } = await open('relaxation');
    const table = () =>
      part.locator('.rounds tbody tr').evaluateAll((rows) =>
        rows.map((row) =>
          [...row.cells]
            .map((cell) => cell.textContent)
            .join(' ')
            .trim(),
        ),
      );
    expect(await table()).toEqual([
      '0 {} 0 ∞ ∞ ∞ ∞ ∞ −1 −1 −1 −1 −1 −1',
      '1 {0} 0 4 1 ∞ ∞ ∞ −1 0 0 −1 −1 −1',
      '2 {0,2} 0 3 1 ∞ 10 ∞ −1 2 0 −1 2 −1',
      '3 {0,2,1} 0 3 1 5 8 ∞ −1 2 0 1 1 −1',
      '4 {0,2,1,3} 0 3 1 5 6 12 −1 2 0 1 3 3',
      '5 {0,2,1,3,4} 0 3 1 5 6 9 −1 2 0 1 3 4',
      '6 {0,2,1,3,4,5} 0 3 1 5 6 9 −1 2 0 1 3 4',
    ]);
    expect(await liveFigures(part)).toContain('10 → 8 → 6');
    expect((await traceOnPage(page, 'graph')).join()).toBe(
      'node 0,node 2,node 1,node 3,node 4,node 5,cost 9',
    );

    await part.getByLabel('3→5', { exact: true }).selectOption('1');
    expect(Object.values(await ledger(part))).toEqual(['3', '1', '5', '6', '6']);
    expect((await traceOnPage(page, 'graph')).at(-1)).toBe('cost 6');
    await press(part, say('Rewind', '回到开头'));
    await press(part, say('Step', '单步'));
    expect((await table()).slice(2)).toEqual(['2', '3', '4', '5', '6']);
  });

  test('gives programs that print one trace on the reader’s map', async () => {
    const { page, part, board } = await open(2);
    await choose(part, '1');
    const trace = await traceOnPage(page, 'dijkstra');
    expect([trace.length, trace[0], ...trace.slice(-2)]).toEqual([
      775,
      '(7,10)',
      '(36,10)',
      'cost 47',
    ]);

    for (const y of [7, 11, 22]) await board.click(20, y);
    const shutIn = await traceOnPage(page, 'dijkstra');
    expect([shutIn.length, shutIn.at(-1)]).toEqual([501, 'no route']);

    await board.drag([36, 10], [7, 9]);
    expect(await traceOnPage(page, 'dijkstra')).toEqual(['(7,10)', '(7,9)', 'cost 1']);
    expect(await verdicts(page)).toEqual(Array(10).fill('pass'));
  });

  test('gives ∞ and 500 when the three gaps are clicked shut', async () => {
    const { page, part, board } = await open(5);
    for (const y of [7, 11, 22]) await board.click(20, y);
    await expectReadouts(part, { goal: '∞', settled: 500, gaps: 0 });
    expect(await ledger(part)).toEqual({ goal: '∞', settled: '500', inside: '500' });
    expect((await verdicts(page)).join(' ')).toBe('pass pass pass n/a pass pass n/a n/a pass n/a');
    expect(await page.locator('[data-verdict=fail]').count()).toBe(0);
    await press(part, say('Restore the map', '还原地图'));
    await expectReadouts(part, { goal: 47, gaps: 3 });
  });
});

test.each([
  ['maze', 10, 10],
  ['flood', 40, 25],
])('the checks and ledgers of %s hold through random edits', async (lesson, width, height) => {
  const { page, part, board } = await visitPart(lesson, 2, [width, height]);
  const below = wholesFrom(7);
  const anywhere = () => [below(width), below(height)];
  const seen = new Set();
  for (let edit = 0; edit < 16; edit++) {
    if (lesson === 'flood') await choose(part, edit % 2 ? 'Wall' : 'Mud');
    await (edit % 3 ? board.click(...anywhere()) : board.drag(anywhere(), anywhere()));
    expect(await verdicts(page)).not.toContain('fail');
    expect(await page.locator('[data-verdict=fail]').allTextContents()).toEqual([]);
    seen.add(JSON.stringify(await readouts(part)));
  }
  expect(seen.size).toBeGreaterThan(2);
});

test('each line of the program marks itself, and moves the variables and the figure', async () => {
  const { part } = await visitPart('flood', 1, [40, 25]);
  const marked = async () =>
    (await part.locator('.stepper mark').allTextContents()).join('').trim();
  const variable = (name) => part.locator(`[data-variable="${name}"]`).textContent();
  await press(part, 'Rewind');
  const lines = [];
  for (let line = 0; line < 13; line++) {
    await press(part, 'Next line');
    lines.push(await marked());
  }
  expect(lines.slice(0, 3)).toEqual([
    'while (open.length > 0) {',
    'const [x, y] = takeLeast();',
    'closed[y][x] = true;',
  ]);
  expect(lines.at(-1)).toBe('g[ny][nx] = newG;');
  expect(await Promise.all(['x', 'ny', 'g[ny][nx]'].map(variable))).toEqual(['7', '9', '1']);
  expect(await part.locator('.program-list li').allTextContents()).toEqual(['(7,9) g=1']);
  await expectReadouts(part, { settled: 1, waiting: 1 });

  await press(part, 'Previous line');
  expect([await marked(), await variable('g[ny][nx]')]).toEqual([lines.at(-2), '∞']);
  await choose(part, 'C');
  expect(await marked()).toMatch(/^\/\* Relax.*pre\[ny\]\[nx\] = here;/s);
});

test('the part with the gaps keeps its released address', async () => {
  const page = await visit('#/flood/5?embed');
  await expectReadouts(page, { gaps: 3 });
});
