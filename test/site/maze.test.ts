import { describe, expect, test } from 'vitest';
import {
  LANGUAGES,
  boardIn,
  choose,
  expectReadouts,
  ledger,
  liveFigures,
  press,
  verdicts,
} from './browser.js';
import { visitPart } from './lesson.js';

const ROUTE =
  '(1,1) (2,1) (3,1) (4,1) (5,1) (5,2) (5,3) (6,3) (6,4) (6,5) (7,5) (8,5) (8,6) (8,7) (8,8)';

function tableOf(part) {
  return part.locator('.slots tbody tr').evaluateAll((rows) =>
    rows.map((row) =>
      [...row.cells]
        .map((cell) => cell.textContent)
        .join(' ')
        .trim(),
    ),
  );
}

describe.each(LANGUAGES)('the maze in $locale', ({ locale, say }) => {
  const open = (number) => visitPart('maze', number, [10, 10], { locale });
  const [reset, step, back, ring] = [
    say('Rewind', '回到开头'),
    say('Step', '单步'),
    say('Step back', '后退一步'),
    say('Next layer', '下一层'),
  ];

  test('arrives in the browser’s language, with everything filled in', async () => {
    const { page } = await open(1);
    expect(await page.locator('h1').textContent()).toBe(say('The maze', '迷宫'));
    expect(await verdicts(page)).toEqual(Array(6).fill('pass'));
    expect(await page.locator('[data-verdict=fail]').count()).toBe(0);
    for (const selector of ['.ledger', '.closing', '.code:has(mark)']) {
      expect(await page.locator(`.part ${selector}`).count()).toBe(5);
    }
  });

  test('one explorer takes 22 moves, on a stack', async () => {
    const { part } = await open(1);
    await expectReadouts(part, { steps: 22, stack: 23 });
    expect(await ledger(part)).toMatchObject({ moves: '22', fewest: '14' });
    expect(await liveFigures(part)).toEqual(['22', '23', '14']);
    await press(part, step);
    await expectReadouts(part, { stack: 1 });
    await press(part, step);
    await press(part, step);
    await press(part, back);
    expect(await tableOf(part)).toEqual(['0 1 1', `1 1 2 ${say('◂top', '◂栈顶')}`]);
  });

  test('generation 15 of the clones reaches the exit', async () => {
    const { part } = await open(2);
    await expectReadouts(part, { generation: 15, steps: 14 });
    const [meetings, deadEnds, generation] = await liveFigures(part);
    expect([meetings, generation]).toEqual([say('(2,2) and (3,2)', '(2,2)、(3,2)'), '15']);
    expect(deadEnds).toMatch(/\(7,1\).*\(1,6\)/);
    await press(part, reset);
    for (const expected of [2, 3, 4]) {
      await press(part, ring);
      await expectReadouts(part, { generation: expected, waiting: 2 });
    }
    await press(part, say('Run to the end', '运行到底'));
    await choose(part, say('One', '一个'));
    await expectReadouts(part, { steps: 22 });
  });

  test('the queue fills as in the textbook', async () => {
    const { part } = await open(3);
    await expectReadouts(part, { 'exit-slot': 40, rear: 40, front: 36 });
    await choose(part, say('leaves the front', '出口出队'));
    await expectReadouts(part, { 'exit-slot': 40, front: 41 });
    await part.getByRole('slider').fill('5');
    expect(await tableOf(part)).toEqual([
      ...['0 1 1 −1', '1 1 2 0', '2 2 1 0', '3 2 2 1', '4 3 1 2'],
      `5 3 2 3 ${say('◂front', '◂队头')}`,
      `6 4 1 4 ${say('◂rear', '◂队尾')}`,
    ]);
  });

  test('an empty queue means no route', async () => {
    const { page, part } = await open(3);
    const board = boardIn(part, 10, 10);
    await board.click(1, 4);
    await board.click(3, 3);
    await expectReadouts(part, { front: 6, rear: 5, waiting: 0, 'exit-slot': '–' });
    expect(await verdicts(page)).toEqual(['n/a', 'pass', 'pass', 'n/a', 'pass', 'pass']);
    expect(await page.locator('[data-verdict=fail]').count()).toBe(0);
  });

  test('following pre reads back the 14 moves', async () => {
    const { part } = await open(4);
    expect(await ledger(part)).toEqual({ route: ROUTE, moves: '14' });
    await expectReadouts(part, { followed: 14, slot: 0, pre: '−1' });
    await part.getByRole('slider', { name: say('Follow pre', '沿 pre 回溯') }).fill('0');
    await expectReadouts(part, { followed: 0, slot: 40, pre: 35 });
    await boardIn(part, 10, 10).hover(2, 5);
    await expect
      .poll(() => part.locator('.explanation').textContent())
      .toMatch(/^\(5,2\).*6 = .*\(5,1\)/);
  });

  test('there are 1, 3 and 4 shortest routes, and they page', async () => {
    const { part } = await open(5);
    expect(await ledger(part)).toMatchObject({ 'to-8-8': '1', 'to-3-2': '3', 'to-4-8': '4' });
    await choose(part, '(3,2)');
    await expectReadouts(part, { count: 3, union: 6 });
    const board = boardIn(part, 10, 10);
    await board.drag([2, 3], [8, 4]);
    const pictures = new Set();
    for (const page of [2, 3, 4, 1]) {
      await press(part, say('Next route', '下一条'));
      await expectReadouts(part, { count: 4, page });
      pictures.add(await board.picture());
    }
    expect(pictures.size).toBe(4);
  });
});
