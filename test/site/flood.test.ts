import { describe, expect, test } from 'vitest';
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
    for (let ring = 0; ring < 3; ring++) await press(part, say('Next layer', '下一层'));
    await expectReadouts(part, { settled: 13, waiting: 12 });
    await board.hover(10, 10);
    await expect
      .poll(() => part.locator('.explanation').textContent())
      .toBe(
        say(
          '(10,10): 3 = 2 from its parent (9,10) + 1 to enter. Waiting.',
          '(10,10)：3 = 父格 (9,10) 的 2 + 进入代价 1。等待中。',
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
    await choose(part, say('Whole map', '漫完全图'));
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
    await choose(part, say('States', '状态'));
    expect(await board.picture()).not.toBe(heatMap);
    expect(await readouts(part)).toEqual(before);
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
