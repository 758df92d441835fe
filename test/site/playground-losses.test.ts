// The playground loses no work, and changes nothing without a word.
import { expect, test } from 'vitest';
import { beginStroke } from '../../site/model/tools.js';
import {
  PHONE,
  boardIn,
  choose,
  expectAccessible,
  expectReadouts,
  press,
  readouts,
  touch,
  visit,
} from './browser.js';
import {
  YARD,
  expectMap,
  expectNotice,
  openFile,
  openYard,
  paste,
  pasteOnPage,
  saved,
  shareLink,
} from './playground.js';
import { expectCost, expectMarkers, expectStoredForTab, storedMap } from './stored-map.js';

/** Saves the map, and opens the file in another browser, which must then hold the same. */
async function reopened(page) {
  const other = await visit('#/playground');
  await openFile(other, 'map.txt', await saved(page, 'Save text'));
  await expect
    .poll(() => storedMap(other, 'playground'))
    .toEqual(await storedMap(page, 'playground'));
  return other;
}

test('ends that stand on mud are saved', async () => {
  const page = await visit('#/playground');
  await page.getByLabel('Kind').selectOption('terrain');
  await page.getByLabel('Width').fill('41');
  await press(page, 'Generate');
  await expectMarkers(page, 'playground', { width: 41 });
  const board = boardIn(page, 41, 25);
  const { starts, goals } = await storedMap(page, 'playground');
  await board.drag(starts[0], [8, 12]);
  await board.drag(goals[0], [20, 14]);
  await expectMarkers(page, 'playground', { starts: [[8, 12]], goals: [[20, 14]] });
  await expectReadouts(page, { cost: 22 });
  await expectReadouts(await reopened(page), { cost: 22 });
});

test('a map with no goal, and a micromouse maze with a painted wall, open as they were', async () => {
  const { page, board } = await openYard();
  await choose(page, '±Goal');
  await board.click(4, 2);
  await expectMarkers(page, 'playground', { goals: [] });
  await expectReadouts(await reopened(page), { result: 'No goal', settled: 15 });

  await paste(page, 'o---o---o---o\n| S | G     |\no   o   o   o\n|           |\no---o---o---o\n');
  await expectReadouts(page, { cost: 3 });
  await choose(page, 'Wall');
  await boardIn(page, 3, 2).click(2, 0);
  await expectCost(page, 'playground', 0, [2, 0]);
  await expectReadouts(await reopened(page), { cost: 3 });
});

test('a link and my own map never overwrite each other, or mix their settings', async () => {
  const { page: sender } = await openYard();
  await choose(sender, '8 moves');
  const link = await shareLink(sender);
  const page = await visit('#/playground');
  const mine = 'S#.\n..E\n';
  await paste(page, mine);
  await expectMarkers(page, 'playground', { width: 3 });
  await page.getByLabel('Heat map').check();
  const expectShown = async (text, isMine) => {
    await expect.poll(() => page.getByLabel('Heat map').isChecked()).toBe(isMine);
    expect(await page.getByRole('radio', { name: '4 moves' }).isChecked()).toBe(isMine);
    await expectMap(page, text);
  };

  await page.goto(link);
  await expectShown(YARD, false);
  expect(await page.getByRole('button', { name: 'Undo' }).isDisabled()).toBe(true);
  await boardIn(page, 5, 3).click(3, 0);
  const edited = 'S..#.\n.....\n....E\n';
  await expectShown(edited, false);
  await expectAccessible(page);
  await expectStoredForTab(page, 'playground');
  await page.reload();
  await expectShown(edited, false);
  await page.getByRole('link', { name: 'Playground' }).click();
  await expectShown(mine, true);
  await page.goBack();
  await expectShown(edited, false);
  await press(page, 'Back to mine');
  await page.reload();
  await expectShown(mine, true);

  await page.goto(link);
  await press(page, 'Replace mine');
  await expectCost(page, 'playground', 0, [3, 0]);
  await press(page, 'Undo');
  await expectMap(page, mine);
});

test('a lesson’s link leaves the reader’s own map too', async () => {
  const page = await visit('#/flood/1');
  const part = page.locator('#part-1');
  await press(part, 'Share');
  const link = await page.getByLabel('Link to this map').inputValue();
  await press(page, 'Close');
  await boardIn(part, 40, 25).click(2, 2);
  await expectCost(page, 'flood', 0, [2, 2]);
  const mine = await storedMap(page, 'flood');
  await page.goto(link);
  await page.getByText('Yours is safe').waitFor();
  await boardIn(part, 40, 25).click(3, 3);
  await expectStoredForTab(page, 'flood');
  expect(await storedMap(page, 'flood')).toEqual(mine);
});

test('a link opens with the end of a sentence after it', async () => {
  const link = await shareLink((await openYard()).page);
  for (const ending of ['.', ').', '。', '&lang=en&embed.']) {
    const page = await visit(link + ending);
    await expectReadouts(page, { cost: 6 });
    expect(await page.locator('.panels').count()).toBe(ending.includes('embed') ? 0 : 1);
  }
});

test('stray text gets a message, and the map stays', async () => {
  const { page } = await openYard();
  for (const text of ['12345', '3.14', '...', 'hello world', '1010', '12\n34']) {
    await pasteOnPage(page, text);
    await expectNotice(page, /Yours is as it was/);
    await press(page, 'Dismiss');
  }
  await expectMap(page, YARD);
  await pasteOnPage(page, '12\n34');
  await press(page, 'Open it anyway');
  await expectNotice(page, /Opened a 2×2 map/);
});

test.each([
  { stroke: 'across a wall', ground: [1, 0, 1], from: 0, to: 2, after: [4, 0, 4] },
  { stroke: 'from a wall', ground: [0, 1, 1], from: 0, to: 2, after: [0, 4, 4] },
  { stroke: 'that erases', ground: [4, 0, 4], from: 0, to: 2, after: [1, 0, 1] },
  { stroke: 'on one wall alone', ground: [1, 0, 1], from: 1, to: 1, after: [1, 4, 1] },
])('a stroke of mud $stroke', ({ ground, from, to, after }) => {
  const world = { width: 3, height: 1, costs: Uint8Array.from(ground), starts: [], goals: [] };
  const stroke = beginStroke(world, 4, { x: from, y: 0 });
  const painted = [from, to].reduce((before, x) => stroke.extend(before, { x, y: 0 }), world);
  expect([...stroke.finish(painted).world.costs]).toEqual(after);
});

test('a new map takes neither the moves of the last file nor the old step', async () => {
  const page = await visit('#/playground');
  const open = '0 0 0\n0 0 0\n0 0 1\n0 0 0\n';
  await page.locator('input[type=file]').setInputFiles('examples/maps/yard.map');
  await expectNotice(page, /with 8 moves/);
  await expect.poll(() => storedMap(page, 'playground')).not.toBe(null);
  await page.reload();
  await page.locator('[data-busy=false]').waitFor();
  await page.getByRole('slider').fill('2');
  await paste(page, open);
  await expectNotice(page, /with 4 moves/);
  await expectReadouts(page, { cost: 5 });

  await choose(page, '8 moves');
  await paste(page, open);
  await expectNotice(page, /with 8 moves/);
  await expectReadouts(page, { cost: 4.41 });
});

test('the result is said in words', async () => {
  const { page, board } = await openYard();
  await expectReadouts(page, { result: 'Found' });
  await board.drag([2, 0], [2, 2]);
  await expectReadouts(page, { result: 'No route' });
  await page.getByLabel('go nearest').check();
  await expectReadouts(page, { result: 'Partial' });
});

test.each([
  [360, 640],
  [800, 500],
  [1366, 768],
])('at %i×%i a notice is in sight, and clear of the map', async (width, height) => {
  const page = await visit('#/playground', { viewport: { width, height } });
  await page.locator('canvas').waitFor();
  await pasteOnPage(page, '0 1\n0 0\n');
  await expectNotice(page, /Opened/);
  const [map, notice] = await Promise.all(
    ['.board', '.notice'].map((each) => page.locator(each).boundingBox()),
  );
  expect(notice.y >= map.y + map.height || notice.x >= map.x + map.width).toBe(true);
  expect(notice.y + notice.height).toBeLessThan(height + 1);
});

test('an embedded race fits the frame that Share offers', async () => {
  const page = await visit('#/playground');
  await page.getByLabel('Race against').selectOption('astar');
  const embedded = await visit(`${await shareLink(page)}&embed`);
  await expectReadouts(embedded, { result: 'Found' });
  for (const width of [360, 600, 800, 1200]) {
    await embedded.setViewportSize({ width, height: 760 });
    const sides = () =>
      embedded.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
    await expect.poll(sides).toEqual([width, 760]);
    for (const board of await embedded.locator('.board').all())
      expect((await board.boundingBox()).height).toBeGreaterThan(100);
  }
});

test.each([1, 2])(
  'a fine, even pattern shows no plaid at %i pixels a point',
  async (deviceScaleFactor) => {
    const page = await visit('#/playground', { deviceScaleFactor });
    const lattice = `${'.#'.repeat(512)}\n${'##'.repeat(512)}\n`.repeat(512);
    await openFile(page, 'lattice.txt', lattice);
    await expectReadouts(page, { result: 'No route' });
    const board = boardIn(page, 1024, 1024);
    await board.picture();
    const spread = await board.canvas.evaluate((canvas) => {
      const { data } = canvas
        .getContext('2d')
        .getImageData(canvas.width / 2 - 50, canvas.height / 2 - 50, 100, 100);
      const reds = data.filter((_, index) => index % 4 === 0);
      return Math.max(...reds) - Math.min(...reds);
    });
    expect(spread).toBeLessThan(8);
  },
);

test('a pinch zooms about the fingers, edits nothing and leaves the page still', async () => {
  const page = await visit('#/playground', PHONE);
  const board = boardIn(page, 40, 25);
  await expectReadouts(page, { result: 'Found' });
  const [[x, y], [farX]] = [await board.placeOf(20, 12), await board.placeOf(32, 12)];
  const cellAt = async (across, cell) => {
    await page.touchscreen.tap(across, y);
    await expect.poll(() => page.locator('.explanation').textContent()).toContain(cell);
  };
  const spread = (...gaps) =>
    touch(
      page,
      ...gaps.map((gap) => [
        [x - gap, y],
        [x + gap, y],
      ]),
    );
  await spread(25, 50, 75, 100);
  await cellAt(x, '(20,12)');
  await cellAt(farX, '(23,12)');
  await spread(100, 60, 30, 15);
  await cellAt(farX, '(32,12)');
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  expect(await storedMap(page, 'playground')).toBe(null);
});

test('with storage denied, the playground works, says so, and keeps my map beside a link', async () => {
  const link = await shareLink((await openYard()).page);
  const page = await visit('#/playground');
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await page.reload();
  await paste(page, 'S#.\n..E\n');
  await expectNotice(page, /would not store the map/);
  await boardIn(page, 3, 2).click(1, 0);
  await expectMap(page, 'S..\n..E\n');
  await expectNotice(page, /would not store the map/);
  await page.goto(link);
  await expectReadouts(page, { cost: 6 });
  await press(page, 'Back to mine');
  await expectMap(page, 'S..\n..E\n');
});

test('with storage full, the last stored map stays, and storing resumes once there is room', async () => {
  const { page } = await openYard();
  await expectMarkers(page, 'playground', { width: 5 });
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await page.getByLabel('Kind').selectOption('terrain');
  for (const side of ['Width', 'Height']) await page.getByLabel(side).fill('30');
  await press(page, 'Generate');
  await expectNotice(page, /would not store the map/);
  expect((await storedMap(page, 'playground')).width).toBe(5);
  await expect.poll(async () => (await readouts(page)).result).toBe('Found');

  await page.evaluate(() => localStorage.clear());
  await page.getByLabel('Heat map').check();
  await expectMarkers(page, 'playground', { width: 30 });
  await expectNotice(page, /^$/);
});
