// Hexagons, seams, floors and the cost of a diagonal, in the browser.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { View, WHOLE_MAP } from '../../site/board/camera.js';
import { decodeWork } from '../../site/workspace/link.js';
import { LAYOUTS, hexCentre } from './any-world.js';
import {
  LANGUAGES,
  PHONE,
  boardIn,
  choose,
  expectAccessible,
  expectReadouts,
  press,
  visit,
} from './browser.js';
import {
  expectMap,
  expectNotice,
  openFile,
  openYard,
  paste,
  saved,
  shareLink,
} from './playground.js';
import { expectCost, expectMarkers } from './stored-map.js';

const select = (scope, label, value) =>
  scope.getByLabel(label, { exact: true }).selectOption(value);
const expectExplained = (scope, text) =>
  expect.poll(() => scope.locator('.explanation').first().textContent()).toMatch(text);

/** Where a cell is on the page, while the whole map or one whole floor shows. */
async function placeOf(scope, shape, [x, y, z], floor = null) {
  const box = await scope.locator('.board canvas').first().boundingBox();
  const place = new View(shape, box, WHOLE_MAP, floor).centreOf({ x, y, z });
  return [box.x + place.x, box.y + place.y];
}

/** The names of the colours, of those given, that the board has at a place of the page. */
async function coloursAt(page, [x, y], names) {
  await page.locator('[data-busy=false]').waitFor();
  const board = boardIn(page, 1, 1);
  await board.picture();
  return board.canvas.evaluate(
    (canvas, [x, y, names]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const [red, green, blue] = canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data;
      const colour = `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}`;
      const style = getComputedStyle(canvas);
      const long = (text) => (text.length > 4 ? text : text.replace(/\w/g, '$&$&'));
      return names.filter((name) => long(style.getPropertyValue(`--${name}`)) === colour);
    },
    [x, y, names],
  );
}

test.each(LAYOUTS)('%s hexagons are drawn, edited, raced and shared', async (hex) => {
  const { page } = await openYard();
  await select(page, 'Cells', hex);
  await select(page, 'Race against', 'astar');
  // From (0,0) to (4,2), counted by hand.
  const cost = hex.endsWith('r') ? 5 : 4;
  for (const lane of await page.locator('.lane').all()) await expectReadouts(lane, { cost });

  const box = await page.locator('canvas').first().boundingBox();
  const [long, tall] = [Math.sqrt(3) / 2, 2 / Math.sqrt(3)];
  const [width, height] = hex.endsWith('r') ? [5.5, 2 * long + tall] : [4 * long + tall, 3.5];
  const scale = Math.min(box.width / width, box.height / height);
  const middle = hex.endsWith('r') ? [2.25, long] : [2 * long, 1.25];
  const at = (...cell) => {
    const [x, y] = hexCentre(hex, ...cell);
    return [
      box.x + box.width / 2 + (x - middle[0]) * scale,
      box.y + box.height / 2 + (y - middle[1]) * scale,
    ];
  };
  await page.mouse.move(...at(2, 0));
  await page.mouse.down();
  await page.mouse.move(...at(2, 2));
  await page.mouse.up();
  await expectCost(page, 'playground', 0, [2, 0], [2, 2]);
  await expectReadouts(page, { cost: '∞' });
  expect(await coloursAt(page, at(2, 0), ['wall', 'floor'])).toEqual(['wall']);
  expect(await coloursAt(page, at(4, 0), ['wall', 'floor'])).toEqual(['floor']);
  await page.keyboard.press('Space');
  await expectCost(page, 'playground', 1, [2, 2]);

  const elsewhere = await visit(await shareLink(page));
  expect(await elsewhere.getByLabel('Cells', { exact: true }).inputValue()).toBe(hex);
  expect(await saved(elsewhere, 'Save text')).toEqual(await saved(page, 'Save text'));
});

test('a step across a seam runs out at the edges, and never across the map', async () => {
  const page = await visit('#/playground');
  await paste(page, '.......\n.S...E.\n.......\n');
  await expectReadouts(page, { cost: 4 });
  await select(page, 'Edges that wrap', 'x');
  await expectReadouts(page, { cost: 3 });
  await page.getByLabel('Numbers').uncheck();
  const at = (x) => placeOf(page, { width: 7, height: 3, wrap: 'x' }, [x, 1]);
  const linesAt = async (x) => coloursAt(page, await at(x), ['route', 'ink']);
  for (const [line, isSmoothed] of [
    ['route', false],
    ['ink', true],
  ]) {
    await page.getByLabel('Smoothed').setChecked(isSmoothed);
    for (const x of [-0.45, 6.45]) expect(await linesAt(x)).toEqual([line]);
    for (const x of [2, 3, 4]) expect(await linesAt(x)).toEqual([]);
  }
  await page.mouse.move(...(await at(6)));
  await expectExplained(page, '(6,1): g = 2 = 1 at its predecessor (0,1) + 1 to enter');
  await press(page, 'Undo');
  await expectReadouts(page, { cost: 4 });
});

test('a diagonal has the cost chosen, and only then does a link need version 2', async () => {
  const { page, board } = await openYard();
  await choose(page, '8 moves');
  await expectReadouts(page, { cost: 4.83 });
  expect(await shareLink(page)).toContain('map=1.');
  await select(page, 'A diagonal costs', '1.5');
  await expectReadouts(page, { cost: 5 });
  await board.hover(1, 1);
  await expectExplained(page, '+ 1×1.5 to enter');
  const link = await shareLink(page);
  expect(link).toContain('map=2.');
  await expectReadouts(await visit(link), { cost: 5 });
});

test('floors are added, edited side by side and one at a time, and removed', async () => {
  const { page, board } = await openYard();
  const shape = { width: 5, height: 3, floors: 2 };
  await board.drag([2, 0], [2, 2]);
  await press(page, 'Add a floor');
  await expectReadouts(page, { cost: 8 });
  // The goal is dragged upstairs, but a brush that slips on to the next floor leaves it alone.
  for (const [from, to] of [
    [
      [4, 2, 0],
      [4, 1, 1],
    ],
    [
      [4, 0, 0],
      [1, 0, 1],
    ],
  ]) {
    await page.mouse.move(...(await placeOf(page, shape, from)));
    await page.mouse.down();
    await page.mouse.move(...(await placeOf(page, shape, to)), { steps: 8 });
    await page.mouse.up();
  }
  await expectCost(page, 'playground', 0, [4, 0, 0]);
  await expectCost(page, 'playground', 1, [0, 0, 1], [1, 0, 1]);
  await expectMarkers(page, 'playground', { goals: [[4, 1, 1]] });
  await expectReadouts(await visit(await shareLink(page)), { cost: 6 });

  await select(page, 'Floors shown', '1');
  const place = await placeOf(page, shape, [0, 2, 1], 1);
  await page.mouse.click(...place);
  await expectCost(page, 'playground', 0, [0, 2, 1]);
  expect(await coloursAt(page, place, ['wall'])).toEqual(['wall']);
  await page.keyboard.press('PageDown');
  await expectExplained(page, /^\(0,2,0\): g = 2/);
  expect(await page.getByLabel('Floors shown').inputValue()).toBe('0');
  expect(await coloursAt(page, place, ['wall'])).toEqual([]);
  for (const key of ['ArrowUp', 'ArrowUp', 'Shift+PageUp']) await page.keyboard.press(key);
  await expectMarkers(page, 'playground', { starts: [[0, 0, 1]] });

  await select(page, 'Floors shown', '0');
  await press(page, 'Remove floor 0');
  await expectMap(page, 'S....\n....E\n#....\n');
});

test('a judge’s floors and a hexagonal Tiled map open as such', async () => {
  const page = await visit('#/playground');
  await paste(page, '2 2 5\nS.###\n#####\n\n#...E\n#####\n');
  await expectNotice(page, /Opened a 5×2×2 map/);
  await expectReadouts(page, { cost: 5 });
  const shape = 'orientation="hexagonal" staggeraxis="x" staggerindex="even" hexsidelength="4"';
  const size = 'width="3" height="2"';
  const layer = `<layer name="Walls" ${size}><data encoding="csv">0,1,0,0,0,0</data></layer>`;
  await paste(page, `<map ${shape} ${size} tilewidth="8" tileheight="8">${layer}</map>`);
  await expectNotice(page, /Opened a 3×2 map/);
  expect(await page.getByLabel('Cells', { exact: true }).inputValue()).toBe('even-q');
});

test('Generate keeps the shape of the world', async () => {
  const page = await visit('#/playground');
  await select(page, 'Cells', 'even-q');
  await select(page, 'Edges that wrap', 'x');
  await press(page, 'Add a floor');
  await press(page, 'Generate');
  await expectMarkers(page, 'playground', { goals: [[expect.anything(), expect.anything(), 1]] });
  const { world } = await decodeWork((await shareLink(page)).split('map=')[1]);
  expect(world).toMatchObject({ width: 40, height: 25, floors: 2, hex: 'even-q', wrap: 'x' });
  expect(world.costs.slice(0, 1000)).not.toEqual(world.costs.slice(1000));
});

test('a finger edits hexagons on any floor in the editor', async () => {
  const page = await visit('#/playground', PHONE);
  await paste(page, 'floodpath {"hex":"odd-r","floors":2,"movement":{}}\nS..\n...\n\n...\n..E');
  await expectReadouts(page, { cost: 4 });
  await page.getByRole('button', { name: 'Edit', exact: true }).tap();
  const editor = page.getByRole('dialog');
  await select(editor, 'Floors shown', '1');
  const shape = { width: 3, height: 2, floors: 2, hex: 'odd-r' };
  await page.touchscreen.tap(...(await placeOf(editor, shape, [1, 1, 1], 1)));
  await expectCost(page, 'playground', 0, [1, 1, 1]);
});

test.each(LANGUAGES)(
  'what makes no sense is disabled and says why, in $locale',
  async ({ locale, say }) => {
    const page = await visit('#/playground', { locale });
    const [cells, edges] = [say('Cells', '格子形状'), say('Edges that wrap', '边界环绕')];
    const disabled = () =>
      page.locator('option[disabled]').evaluateAll((all) => all.map(({ value }) => value));
    const mesh = page.getByLabel(say('Mesh', '导航网格'), { exact: true });
    await mesh.check();
    await select(page, say('Unit size', '单位大小'), '2');
    await select(page, say('Race against', '对比算法'), 'jps');
    await select(page, cells, 'odd-r');
    await expect.poll(disabled).toEqual(['jps', 'jps', 'y', 'both']);
    expect([await mesh.isDisabled(), await mesh.isChecked()]).toEqual([true, false]);
    await expectReadouts(page.locator('.lane').first(), { cost: 49 });
    await page
      .locator('.lane')
      .getByText(say('needs one floor of squares', '只适用于单层'))
      .waitFor();
    for (const reason of say(
      ['A mesh', 'six moves', 'even height'],
      ['导航网格和', '六个方向', '高度必须是偶数'],
    ))
      expect(await page.locator('.panels').textContent()).toContain(reason);
    await expectAccessible(page);

    await select(page, cells, 'odd-q');
    await select(page, edges, 'x');
    await page.getByLabel(say('Width', '宽度')).fill('41');
    await press(page, say('Resize', '调整大小'));
    await expectNotice(page, say(/even width/, /宽度必须是偶数/));
    for (let undo = 0; undo < 3; undo++) await press(page, say('Undo', '撤销'));
    expect(await mesh.isChecked()).toBe(true);
  },
);

// What release 0.1.0 gave for three maps: a link, the storage, a saved file and each lane's cost.
const RELEASED = JSON.parse(readFileSync('test/fixtures/0.1.0/playground.json', 'utf8'));

test.each(Object.keys(RELEASED))('released work opens whole: %s', async (name) => {
  const { link, storage, saved: file, costs } = RELEASED[name];
  const linked = await visit(link);
  const stored = await visit('#/glossary');
  await stored.evaluate((items) => Object.assign(localStorage, items), storage);
  await stored.getByRole('link', { name: 'Playground' }).click();
  for (const page of [linked, stored]) {
    await expect.poll(() => page.locator('[data-readout=cost]').allTextContents()).toEqual(costs);
    await expectMap(page, file.text);
    const again = (await shareLink(page)).split('map=')[1];
    expect(again).toMatch(/^1\./);
    expect(await decodeWork(again)).toMatchObject(await decodeWork(link.split('map=')[1]));
  }
  const opened = await visit('#/playground');
  await openFile(opened, file.name, file.text);
  await expectNotice(opened, /Opened/);
  await expectMap(opened, file.text);
});
