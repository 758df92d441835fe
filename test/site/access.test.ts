import { describe, expect, test } from 'vitest';
import { PHONE, boardIn, expectAccessible, expectReadouts, press, visit } from './browser.js';

describe.each([
  { name: 'wide, light, in English', options: {} },
  {
    name: 'on a phone, dark, in Chinese',
    options: { ...PHONE, colorScheme: 'dark', locale: 'zh-CN' },
  },
  { name: 'on a phone, light, in English', options: PHONE },
])('$name', ({ options }) => {
  test.each(['#/', '#/maze', '#/flood', '#/playground', '#/maze/4?embed', '#/nowhere'])(
    '%s passes axe and fits',
    async (hash) => {
      const page = await visit(hash, { ...options, reducedMotion: 'reduce' });
      await page.locator('[data-busy=true]').waitFor({ state: 'detached' });
      await expectAccessible(page);
    },
  );
});

test('the keyboard edits, moves markers, zooms and plays, and is read aloud', async () => {
  const page = await visit('#/maze');
  const part = page.locator('#part-2');
  const board = boardIn(part, 10, 10);
  const type = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await board.canvas.focus();
  await type('ArrowDown ArrowDown ArrowDown Space');
  await expectReadouts(part, { steps: '–' });
  await expect
    .poll(() => part.getByRole('status').textContent())
    .toMatch(/^\(4,1\) is a wall\. Generation \d+, Dequeued/);
  expect(await page.locator('#part-3').getByRole('status').textContent()).toBe('');
  await type('Control+z ArrowDown g');
  await expectReadouts(part, { steps: 4 });
  await type('Shift+ArrowRight');
  await expectReadouts(part, { steps: 5 });
  await type('ArrowRight s');
  await expectReadouts(part, { steps: 1 });

  const whole = await board.picture();
  await type('+');
  expect(await board.picture()).not.toBe(whole);
  await type('0');
  expect(await board.picture()).toBe(whole);
  await type('Tab Enter');
  await expectReadouts(part, { settled: 0 });
});

test.each([{}, PHONE])('a figure stays in view while its part is read', async (options) => {
  const page = await visit('#/flood', options);
  const part = page.locator('#part-2');
  await part.locator('.part-end').evaluate((end) => end.scrollIntoView({ block: 'end' }));
  const { y } = await part.locator('canvas').boundingBox();
  expect(y >= 0 && y < 60).toBe(true);
});

test('the front page floods by itself, unless motion is reduced', async () => {
  const lively = await visit('#/');
  await lively.getByRole('button', { name: 'Pause' }).waitFor();
  await lively.getByRole('button', { name: 'Flood again' }).waitFor();
  const still = await visit('#/', { reducedMotion: 'reduce' });
  const { picture } = boardIn(still, 1, 1);
  expect(await picture()).toBe(await picture());
  expect(await picture()).toBe(await boardIn(lively, 1, 1).picture());
  await still.getByRole('link', { name: 'Start the course' }).click();
  await expect.poll(() => still.title()).toBe('The maze · floodpath');
});

test('a chosen language and theme outlast a reload', async () => {
  const page = await visit('#/maze');
  await press(page, 'Dark colours');
  await press(page, '中文');
  await page.reload();
  expect(await page.locator('html[lang=zh-CN][data-theme=dark] h1').textContent()).toBe('迷宫');
});

test('the picture moves while a fast search plays', async () => {
  const part = (await visit('#/flood/1')).locator('#part-1');
  const { picture } = boardIn(part, 40, 25);
  await part.getByLabel('Steps a second').selectOption('60');
  await press(part, 'Play');
  const pictures = new Set();
  await expect.poll(async () => pictures.add(await picture()).size).toBeGreaterThan(4);
});

test('the map stays under the pointer while the text above it changes', async () => {
  const page = await visit('#/maze/4', { viewport: { width: 820, height: 1100 } });
  const board = boardIn(page.locator('#part-4'), 10, 10);
  await board.hover(8, 8);
  const before = await board.canvas.boundingBox();
  await page.mouse.down();
  await board.hover(2, 1);
  await board.picture();
  expect(Math.abs((await board.canvas.boundingBox()).y - before.y)).toBeLessThan(1.5);
});

test.each([360, 820, 1024])('a race fits at %i px', async (width) => {
  const page = await visit('#/playground', { viewport: { width, height: 900 } });
  await page.getByLabel('Race against').selectOption('bfs');
  await page.getByLabel('All shortest').check();
  await expectReadouts(page.locator('.lane').last(), { cost: 62 });
  await page.locator('[data-readout=count]').last().waitFor();
  const spills = await page
    .locator('html, .lane-head')
    .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
  expect(spills).toEqual([0, 0, 0]);
});
