import { deflateSync } from 'node:zlib';
import { generate } from 'floodpath/mazes';
import { NavMesh } from 'floodpath/navmesh';
import { expect, test } from 'vitest';
import { PHONE, SITE, axeFor, choose, expectReadouts, press, readouts, visit } from './browser.js';
import { openYard, paste, shareLink } from './playground.js';

async function showMesh(page, names = ['Mesh', 'Any angle']) {
  for (const name of names) await page.getByLabel(name, { exact: true }).check();
  await page.locator('[data-busy=false]').waitFor();
}

function meshNote(page) {
  return page.locator('.mesh-report').getByRole('status').textContent();
}

test('shows the mesh, and the any-angle route between the nearest start and goal', async () => {
  const { page, board } = await openYard();
  await showMesh(page);
  await expectReadouts(page, { polygons: 1, 'any-angle': 4.47, 'grid-length-1': 6 });
  expect(await meshNote(page)).toBe('');
  // Round the foot of the wall: √(1.5² + 1.5²) + √(2.5² + 0.5²).
  await board.drag([2, 0], [2, 1]);
  await expectReadouts(page, { 'any-angle': 4.67 });
  const pictures = new Set([await board.picture()]);
  for (const name of ['Mesh', 'Any angle', 'Mesh']) {
    await page.getByLabel(name, { exact: true }).click();
    await page.locator('[data-busy=false]').waitFor();
    pictures.add(await board.picture());
  }
  expect(pictures.size).toBe(4);

  // The goal at (3,0) is the nearer as the crow flies, but lies behind the wall.
  await showMesh(page);
  await choose(page, '±Goal');
  await board.click(3, 0);
  await board.click(3, 2);
  await expectReadouts(page, { 'any-angle': 3.7 });
  await choose(page, '±Start');
  await board.click(4, 1);
  await expectReadouts(page, { 'any-angle': 1 });
  await board.click(4, 1);
  await choose(page, 'Wall');
  await board.click(2, 2);
  await expectReadouts(page, { 'any-angle': '∞', 'grid-length-1': '∞' });
  await choose(page, '±Goal');
  await board.click(3, 0);
  await board.click(3, 2);
  await board.click(4, 2);
  await expectReadouts(page, { polygons: 2, 'any-angle': '–', 'grid-length-1': '–' });
});

test('says what a mesh ignores, and what it refuses', async () => {
  const page = await visit('#/playground');
  await paste(page, 'S.4.E\n');
  await showMesh(page);
  await expectReadouts(page, { cost: 7, 'any-angle': 4, 'grid-length-1': 4 });
  expect(await meshNote(page)).toBe('The mesh ignores the costs of cells.');
  await paste(page, 'S#\n#E');
  await choose(page, '8 moves');
  await page.getByLabel('A diagonal may brush').selectOption('always');
  await expectReadouts(page, { 'any-angle': '∞', 'grid-length-1': 1.41 });
  expect(await meshNote(page)).toMatch(/^Unlike the grid path/);

  await paste(page, 'o---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n');
  await expect.poll(() => meshNote(page)).toMatch(/thin walls/);
  expect(await readouts(page)).not.toHaveProperty('any-angle');
  await press(page, '中文');
  expect(await meshNote(page)).toMatch(/薄墙/);
});

test('the mesh survives a link and a reload, and older links open without it', async () => {
  const { page } = await openYard();
  await showMesh(page);
  const link = await shareLink(page);
  await expectReadouts(await visit(link), { polygons: 1, 'any-angle': 4.47 });
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('floodpath.playground')))
    .toBe(link.split('map=')[1]);
  await page.reload();
  await expectReadouts(page, { polygons: 1, 'any-angle': 4.47 });

  const markers = { starts: [{ x: 0, y: 0 }], goals: [{ x: 2, y: 0 }], barriers: [] };
  const head = JSON.stringify({ width: 3, height: 1, ...markers, settings: { isHeatMap: true } });
  const older = deflateSync(`${head}\n\x01\x01\x01`).toString('base64url');
  await page.goto(`${SITE}#/playground?map=1.${older}`);
  await expectReadouts(page, { cost: 2 });
  expect(await page.getByLabel('Heat map').isChecked()).toBe(true);
  expect(await page.locator('.mesh-report').count()).toBe(0);
});

test('a million cells are meshed away from the page', async () => {
  const { grid, starts, goals } = generate('caves', { width: 1024, height: 1024, seed: 1 });
  const mesh = NavMesh.fromGrid(grid);
  const ends = [starts[0], goals[0]].map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
  const page = await visit('#/playground');
  await showMesh(page);
  for (const side of ['Width', 'Height']) await page.getByLabel(side).fill('1024');
  await page.getByLabel('Kind').selectOption('caves');
  await press(page, 'Generate');
  await page.getByText('Building the mesh…').waitFor();
  await expectReadouts(page, {
    polygons: mesh.polygons.length,
    'any-angle': Number(mesh.findPath(...ends).cost.toFixed(2)),
  });
});

test.each(['en-GB', 'zh-CN'])(
  'a race with a mesh passes axe and fits a phone: %s',
  async (locale) => {
    const page = await visit('#/playground');
    await page.getByLabel('Race against').selectOption('bfs');
    await page.getByLabel('A turn costs').selectOption('1');
    await page.getByLabel('Algorithm').selectOption('astar');
    await showMesh(page);
    const phone = await visit(await shareLink(page), { ...PHONE, locale });
    await expectReadouts(phone, { 'grid-length-1': 62 });
    await phone.locator('[data-busy=false]').waitFor();
    const { violations } = await axeFor(phone).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    const spills = await phone
      .locator('html, .mesh-report')
      .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
    expect(spills).toEqual([0, 0]);
  },
);
