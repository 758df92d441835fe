import { readFileSync } from 'node:fs';
import { writePng, writeText } from 'floodpath/formats';
import { generate } from 'floodpath/mazes';
import { expect, test } from 'vitest';
import { SITE, boardIn, choose, expectReadouts, press, visit } from './browser.js';
import {
  YARD,
  expectMap,
  expectNotice,
  openFile,
  openYard,
  paste,
  pasteOnPage,
  shareLink,
} from './playground.js';

test('opens a dropped file and pasted text', async () => {
  const page = await visit('#/playground');
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'maze.txt'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    readFileSync('examples/maps/maze.txt', 'utf8'),
  );
  await expectReadouts(page, { cost: 14 });
  await pasteOnPage(page, YARD);
  await expectReadouts(page, { cost: 6 });
});

test('a bad or oversized file or link gets a message, and the map stays', async () => {
  const { page } = await openYard();
  const link = await shareLink(page);
  await paste(page, 'My map\n...\n..\n...');
  await expectNotice(page, /could not be read.*line 3/);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(2 ** 26 + 1)], 'huge.txt'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await expectNotice(page, /over the limit of 64 MiB/);
  const wide = {
    name: '<i>wide.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(`${'.'.repeat(3000)}\n`.repeat(1500)),
  };
  await page.locator('input[type=file]').setInputFiles(wide);
  await expectNotice(page, /3000×1500/);
  for (const [url, message] of [
    [link.slice(0, -9), /damaged or cut short/],
    [`${SITE}#/playground?map=1.${'A'.repeat(1_000_001)}`, /too large/],
    [link.replace('map=1.', 'map=7.'), /newer floodpath/],
  ]) {
    await page.goto(url);
    await expectNotice(page, message);
  }
  await expectMap(page, YARD);
});

test('work survives a reload, and so does a link, which does not replace it', async () => {
  const { page, board } = await openYard();
  const stored = () => page.evaluate(() => localStorage.getItem('floodpath.playground'));
  await page.getByLabel('Algorithm').selectOption('astar');
  const link = await shareLink(page);
  await board.click(1, 1);
  await expect.poll(stored).toBe((await shareLink(page)).split('map=')[1]);

  const elsewhere = await visit(link);
  await expectMap(elsewhere, YARD);
  expect(await elsewhere.getByLabel('Algorithm').inputValue()).toBe('astar');

  await page.goto(link);
  await page.reload();
  await page.getByLabel('Heat map').check();
  await expectMap(page, YARD);
  await page.goto(`${SITE}#/playground`);
  await page.reload();
  await expectMap(page, 'S....\n.#...\n....E\n');

  // A reader with no map of their own has nothing to lose, so an edit makes the link's theirs.
  await boardIn(elsewhere, 5, 3).click(3, 1);
  await expect.poll(() => elsewhere.url()).toBe(`${SITE}#/playground`);
  await elsewhere.reload();
  await expectMap(elsewhere, 'S....\n...#.\n....E\n');
});

test('a lesson’s figure is shared and embedded alone', async () => {
  const page = await visit('#/flood');
  const part = page.locator('#part-3');
  await boardIn(part, 40, 25).drag([36, 10], [9, 10]);
  await choose(part, 'Whole map');
  await press(part, 'Share');
  const frame = await page.getByLabel('This figure alone').inputValue();
  const embedded = await visit(/src="(.*?)"/.exec(frame)[1].replaceAll('&amp;', '&'));
  await expectReadouts(embedded, { goal: 2, settled: 965 });
  expect(await embedded.locator('canvas').count()).toBe(1);
  expect(await embedded.locator('nav, .prose, .ledger').count()).toBe(0);

  const plain = await visit('?embed#/maze/3');
  await expectReadouts(plain, { 'goal-slot': 40 });
  await plain.goto(`${SITE}?embed#/maze/3?${/map=[^&]*/.exec(frame)[0]}`);
  await expectNotice(plain, /damaged/);
  await expectReadouts(plain, { 'goal-slot': 40 });
});

test('opens thin walls, keeps them in a link, and saves them', async () => {
  const maze = 'o---o---o\n| S | G |\no   o ^ o\n|       |\no---o---o\n';
  const page = await visit('#/playground');
  await paste(page, maze);
  await expectReadouts(page, { cost: 3 });
  await expectMap(await visit(await shareLink(page)), maze);
});

test('opens a picture, and asks which layer of a Tiled map is wall', async () => {
  const { grid, ...markers } = generate('wilson', { width: 9, height: 9, seed: 2 });
  const page = await visit('#/playground');
  await openFile(page, 'maze.png', writePng(grid, markers));
  await expectNotice(page, /Opened a 9×9 map/);
  await expectMap(page, writeText(grid, markers));

  const layer = (name, cells) =>
    `<layer name="${name}" width="3" height="2"><data encoding="csv">${cells}</data></layer>`;
  const layers = layer('Trees', '0,1,0,0,0,0') + layer('Rocks', '0,0,0,0,1,0');
  await openFile(
    page,
    'town.tmx',
    `<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">${layers}</map>`,
  );
  await page.getByRole('button', { name: /Rocks/ }).first().click();
  await expectNotice(page, /Opened a 3×2 map/);
  await expectMap(page, 'S..\n.#E\n');
});

test('a second tab follows the first, and so cannot overwrite it', async () => {
  const { page, board } = await openYard();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expectReadouts(other, { cost: 6 });
  await board.drag([2, 0], [2, 2]);
  await expectReadouts(other, { cost: '∞' });
});

test('the contents of a lesson keep a link’s map in the address', async () => {
  const page = await visit('#/maze');
  await press(page.locator('#part-1'), 'Share');
  const link = await page.getByLabel('Link to this map').inputValue();
  const student = await visit(link);
  await student.getByRole('link', { name: 'BFS with a queue' }).click();
  expect(student.url()).toBe(link.replace('maze/1', 'maze/3'));
});
