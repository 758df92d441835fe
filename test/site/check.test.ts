import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runProgram } from '../support/programs.js';
import { LANGUAGES, PHONE, boardIn, choose, expectAccessible, press, visit } from './browser.js';

const outputOf = (page) => page.locator('textarea').last();
const report = (page) => page.locator('.report').textContent();

function expectVerdict(page, status) {
  return expect.poll(() => page.locator('.report').getAttribute('data-verdict')).toBe(status);
}

/** In one event, as a paste is. `fill` types a line at a time, which takes seconds. */
function paste(field, text) {
  return field.evaluate((element, value) => {
    element.value = value;
    element.dispatchEvent(new Event('input'));
  }, text);
}

async function pasteMaze(page, text) {
  await choose(page, 'My own');
  await paste(page.locator('textarea').first(), text);
}

/** The colour near a cell's corner, clear of any sign or number. */
async function colourAt(board, x, y) {
  await board.picture();
  return board.canvas.evaluate(
    (canvas, [x, y]) => {
      const side = canvas.width / 10;
      const { data } = canvas
        .getContext('2d')
        .getImageData((x + 0.15) * side, (y + 0.15) * side, 1, 1);
      return `#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
    },
    [x, y],
  );
}

test.each(LANGUAGES)(
  'the first wrong step is named and drawn: $locale',
  async ({ locale, say }) => {
    const page = await visit('#/check', { ...PHONE, locale });
    await press(page, say('Try an example', '看一个例子'));
    await expectVerdict(page, 'wrong');
    expect(await report(page)).toMatch(/10.*\(5,5\).*\(6,5\).*\(7,5\).*14.*16/);
    expect(await report(page)).toContain(say('(row, column)', '(行, 列)'));
    const board = boardIn(page.locator('.answer-map'), 10, 10);
    const colours = await page.evaluate(() =>
      ['--bad', '--good'].map((name) => getComputedStyle(document.body).getPropertyValue(name)),
    );
    expect([await colourAt(board, 5, 5), await colourAt(board, 5, 7)]).toEqual(colours);
    await expectAccessible(page);

    await press(page, say('I meant depth-first search', '我写的是深度优先搜索'));
    await expectVerdict(page, 'right');
    expect(await colourAt(board, 5, 5)).not.toBe(colours[0]);
  },
);

test('a whole program and its output are checked, and outlast a reload', async () => {
  const program = readFileSync('course/dijkstra.js', 'utf8').replace(
    'SHOW_PATH = false',
    'SHOW_PATH = true',
  );
  const run = async (text) => (await runProgram('dijkstra.js', text)).join('\n');
  const page = await visit('#/check');
  await pasteMaze(page, program);
  await paste(outputOf(page), await run(program));
  await expectVerdict(page, 'right');
  expect(await report(page)).toMatch(/774 visits.*Dijkstra.*47 steps, cost 47.*\(x, y\)/);

  await paste(outputOf(page), await run(program.replace('MUD = 4', 'MUD = 1')));
  await page.reload();
  await expectVerdict(page, 'wrong');
  expect(await report(page)).toContain('their costs ignored');
  const board = boardIn(page.locator('.answer-map'), 40, 25);
  const ofOrder = await board.picture();
  await choose(page, 'Path');
  expect(await board.picture()).not.toBe(ofOrder);
});

test('it asks where two readings fit', async () => {
  const page = await visit('#/check');
  await pasteMaze(page, 'S9\n.E');
  await outputOf(page).fill('（0，0）→（1，0）→（1，1）');
  await expectVerdict(page, 'unclear');
  await press(page, '(x, y)');
  await expectVerdict(page, 'wrong');
  await page.getByLabel('Cells are').selectOption('row-col');
  await expectVerdict(page, 'right');
});

test('other ends can be taken from the output, and bad ones are explained', async () => {
  const page = await visit('#/check');
  await outputOf(page).fill('(1,1) (2,1) (3,1) (4,1) (5,1)');
  await press(page, 'My goal is (5,1)');
  await expectVerdict(page, 'right');
  for (const [typed, message] of [
    ['0', 'row 0 and column 1, is a wall'],
    ['1.5', 'a row from 0 to 9'],
    ['５', 'This is right'],
  ]) {
    await page.getByLabel('Goal row').fill(typed);
    await expect.poll(() => report(page)).toContain(message);
  }
});

test('what cannot be read is explained, and stays in its field', async () => {
  const page = await visit('#/check');
  await outputOf(page).fill('(1,1)\n(2,1\n(3,1)');
  await expect.poll(() => report(page)).toContain('Line 2: A cell is not two whole numbers');
  for (const [maze, message] of [
    ['000\n010\n00\n000', 'cannot be read at line 3'],
    ['S.S\n..E', 'where the start is'],
    [`${'.'.repeat(30_000)}\n`.repeat(3), 'too big'],
  ]) {
    await pasteMaze(page, maze);
    await expect.poll(() => report(page)).toContain(message);
  }
  expect(await outputOf(page).inputValue()).toBe('(1,1)\n(2,1\n(3,1)');
});
