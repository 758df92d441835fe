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
import { expectSound, visitPart } from './lesson.js';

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

  const UP_FIRST = say('up, right, down, left', '上、右、下、左');
  const RIGHT_FIRST = say('right, down, left, up', '右、下、左、上');

  test('arrives in the browser’s language, with everything filled in', async () => {
    const { page } = await open(1);
    expect(await page.locator('h1').textContent()).toBe(say('The maze', '迷宫'));
    expect(await verdicts(page)).toEqual(Array(7).fill('pass'));
    expect(await page.locator('[data-verdict=fail]').count()).toBe(0);
    expect(await liveFigures(page.locator('.summary'))).toEqual(['23', '6', '41']);
    for (const selector of ['.ledger', '.closing', '.stepper:has(mark)']) {
      expect(await page.locator(`.part ${selector}`).count()).toBe(5);
    }
  });

  test('one explorer takes 22 moves, on a stack', async () => {
    const { part } = await open(1);
    await expectReadouts(part, { steps: 22, stack: 23 });
    expect(await ledger(part)).toMatchObject({ moves: '22', fewest: '14' });
    expect(await liveFigures(part)).toEqual([UP_FIRST, '22', RIGHT_FIRST, '16', '14']);
    expect(await part.locator('.figure').textContent()).not.toMatch(/settled|closed|确定|关闭/i);
    await press(part, step);
    await expectReadouts(part, { stack: 1 });
    await press(part, step);
    await press(part, step);
    await press(part, back);
    expect(await tableOf(part)).toEqual(['0 1 1 1→', '1 1 2 −1 ◂top']);
  });

  test('east first takes 16, and the queue still takes 14', async () => {
    const { page, part } = await open(1);
    await part
      .getByLabel(say('Order of directions', '方向顺序'))
      .selectOption({ label: RIGHT_FIRST });
    await expectReadouts(part, { steps: 16, stack: 17 });
    expect(await liveFigures(part)).toEqual([RIGHT_FIRST, '16', UP_FIRST, '22', '14']);
    await expectReadouts(page.locator('#part-2'), { steps: 14 });
    await expectSound(page);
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
    await choose(part, say('One (DFS)', '一个（DFS）'));
    await expectReadouts(part, { steps: 22 });
  });

  test('the queue fills as in the textbook', async () => {
    const { part } = await open(3);
    await expectReadouts(part, { 'goal-slot': 40, rear: 40, front: 36 });
    await choose(part, say('leaves the front', '终点出队'));
    await expectReadouts(part, { 'goal-slot': 40, front: 41 });
    await part.getByRole('slider').fill('5');
    expect(await tableOf(part)).toEqual([
      ...['0 1 1 −1', '1 1 2 0', '2 2 1 0', '3 2 2 1', '4 3 1 2'],
      '5 3 2 3 ◂front',
      '6 4 1 4 ◂rear',
    ]);
  });

  test('an empty queue means no route', async () => {
    const { page, part } = await open(3);
    const board = boardIn(part, 10, 10);
    await board.click(1, 4);
    await board.click(3, 3);
    await expectReadouts(part, { front: 6, rear: 5, waiting: 0, 'goal-slot': '–' });
    expect(await verdicts(page)).toEqual(['n/a', 'pass', 'pass', 'n/a', 'pass', 'pass', 'pass']);
    await expectSound(page);
  });

  test('following pre reads back the 14 moves', async () => {
    const { part } = await open(4);
    expect(await ledger(part)).toEqual({ path: ROUTE, moves: '14' });
    await expectReadouts(part, { followed: 14, slot: 0, pre: '−1' });
    await part.getByRole('slider').fill('1');
    await expectReadouts(part, { followed: 0, slot: 40, pre: 35 });
    await boardIn(part, 10, 10).hover(2, 5);
    await expect
      .poll(() => part.locator('.explanation').textContent())
      .toMatch(/^\(5,2\).*\(5,1\).*5 \+ 1 = 6/);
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
      await press(part, say('Next path', '下一条'));
      await expectReadouts(part, { count: 4, page });
      pictures.add(await board.picture());
    }
    expect(pictures.size).toBe(4);
  });
});

test('a line at a time, a cell is enqueued and only then is the next direction tried', async () => {
  const { part } = await visitPart('maze', 3, [10, 10]);
  const marked = async () => (await part.locator('.stepper mark').textContent()).trim();
  const runTo = async (line) => {
    for (let presses = 0; presses < 12 && !(await marked()).startsWith(line); presses++) {
      await press(part, 'Next line');
    }
    expect(await marked()).toContain(line);
  };
  await press(part, 'Rewind');
  expect(await tableOf(part)).toEqual(['0 1 1 −1 ◂front ◂rear']);
  await runTo('const here = front++');
  await expectReadouts(part, { front: 1, rear: 0, waiting: 0 });
  await runTo('queue[++rear]');
  expect(await tableOf(part)).toEqual(['0 1 1 −1', '1 1 2 0 ◂front ◂rear']);
  expect(await part.locator('[data-variable=d]').textContent()).toBe('1');
  expect(await part.locator('.program-list li').allTextContents()).toEqual(['(1,2) pre=0']);
  await press(part, 'Previous line');
  await expectReadouts(part, { rear: 0, waiting: 0 });
});
