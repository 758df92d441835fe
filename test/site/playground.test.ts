import { writeText } from 'floodpath/formats';
import { generate } from 'floodpath/mazes';
import { expect, test } from 'vitest';
import { boardIn, choose, expectReadouts, press, readouts, visit } from './browser.js';
import { YARD, expectMap, expectNotice, openYard, paste, saved } from './playground.js';

test('paints, drags, adds markers, resizes, and undoes a stroke at a time', async () => {
  const { page, board } = await openYard();
  await board.drag([2, 0], [2, 2]);
  await expectReadouts(page, { cost: '∞' });
  await page.getByLabel('Mud costs').selectOption('7');
  await board.click(2, 1);
  await expectReadouts(page, { cost: 12 });
  await board.drag([0, 0], [1, 1]);
  await choose(page, '±Goal');
  await board.click(0, 2);
  await expectReadouts(page, { cost: 2 });
  await page.getByLabel('Width').fill('4');
  await press(page, 'Resize');
  await expectMap(page, '..#.\n.S7.\nE.#E\n');
  for (let undo = 0; undo < 5; undo++) await press(page, 'Undo');
  await expectMap(page, YARD);
  await page.keyboard.press('Control+Shift+z');
  await expectMap(page, 'S.#..\n..#..\n..#.E\n');
});

test('races two algorithms, under any movement rule', async () => {
  const page = await visit('#/playground');
  await page.locator('input[type=file]').setInputFiles('examples/maps/flood.txt');
  await page.getByLabel('Race against').selectOption('bfs');
  const [first, second] = [0, 1].map((index) => page.locator('.lane').nth(index));
  await expectReadouts(first, { settled: 774, cost: 47 });
  await expectReadouts(second, { steps: 31, cost: 52 });
  await page.getByRole('slider').fill('100');
  await press(page, 'Step back');
  for (const lane of [first, second]) await expectReadouts(lane, { settled: 99, cost: '–' });
  await page.getByLabel('Race against').selectOption('jps');
  await expect.poll(() => second.textContent()).toMatch(/needs a goal, equal costs/);

  await paste(page, 'S#\n#E');
  await press(page, 'Run to the end');
  await choose(page, '8 moves');
  await expectReadouts(second, { cost: '∞' });
  await page.getByLabel('A diagonal may brush').selectOption('always');
  await expectReadouts(first, { cost: 1.41 });
});

test('each view changes the picture, which saves as a PNG', async () => {
  const { page, board } = await openYard();
  const pictures = new Set([await board.picture()]);
  for (const view of ['Numbers', 'Heat map', 'Predecessors', 'All shortest']) {
    await page.getByLabel(view, { exact: true }).click();
    await page.locator('[data-busy=false]').waitFor();
    if (view === 'All shortest') await expectReadouts(page, { count: 15 });
    pictures.add(await board.picture());
  }
  expect(pictures.size).toBe(5);
  const png = await saved(page, 'Save picture');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    160,
    96,
  ]);
});

test('generates what the library generates', async () => {
  const { grid, starts, goals } = generate('wilson', { width: 21, height: 25, seed: 9 });
  const page = await visit('#/playground');
  await page.getByLabel('Kind').selectOption('wilson');
  await page.getByLabel('Seed').fill('9');
  await page.getByLabel('Width').fill('2');
  await press(page, 'Generate');
  await expectNotice(page, /Width must be a whole number from 5/);
  await page.getByLabel('Width').fill('２１');
  await press(page, 'Generate');
  await page.locator('[aria-label=Undo]:not([aria-disabled=true])').waitFor();
  await expectMap(page, writeText(grid, { starts, goals }));
});

test('a million cells are searched away from the page, which stays usable', async () => {
  const page = await visit('#/playground');
  for (const side of ['Width', 'Height']) await page.getByLabel(side).fill('1024');
  await page.getByLabel('Kind').selectOption('terrain');
  await press(page, 'Generate');
  await page.getByText('Searching…').waitFor();
  await page.getByLabel('Algorithm').selectOption('bfs');
  await expect.poll(async () => Number((await readouts(page)).settled)).toBeGreaterThan(500_000);
  const board = boardIn(page, 1024, 1024);
  const whole = await board.picture();
  await board.hover(500, 500);
  await page.mouse.wheel(0, -1500);
  await expect.poll(board.picture).not.toBe(whole);
});

test('offers the nearest cell, big units, turn costs and smoothing', async () => {
  const { page, board } = await openYard();
  const plain = await board.picture();
  await page.getByLabel('Smoothed').check();
  expect(await board.picture()).not.toBe(plain);
  await page.getByLabel('A turn costs').selectOption('5');
  await expectReadouts(page, { cost: 11, settled: 15 });
  await page.getByLabel('Unit size').selectOption('2');
  await expectReadouts(page, { cost: '∞' });
  await page.getByLabel('go nearest').check();
  await expectReadouts(page, { cost: 9, steps: 4 });
});
