// A short pass of the built site in Firefox and WebKit. The full tests run in Chromium.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Grid } from 'floodpath';
import { writePng } from 'floodpath/formats';
import { TIMEOUT, start, temporaryFolder } from '../processes.js';
import { eventually } from './eventually.js';
import { startFirefox } from './firefox.js';
import { Page } from './page.js';
import { startWebKit } from './webkit.js';

const COST = '[data-readout=cost]';

const picture = join(temporaryFolder(), 'detour.png');
const detour = Grid.fromWalls([
  [0, 1, 0],
  [0, 1, 0],
  [0, 0, 0],
]);
writeFileSync(picture, writePng(detour, { starts: { x: 0, y: 0 }, goals: { x: 2, y: 0 } }));

/** Runs in the page. */
function isDrawn() {
  const canvas = document.querySelector('canvas');
  canvas.scrollIntoView();
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size > 2;
}

async function checkPages(page, site) {
  await page.visit(`${site}#/?lang=en`);
  const [links, texts] = [await page.read('.cards a', 'href'), await page.read('.cards a')];
  const lessons = links.filter((_, index) => texts[index].startsWith('Lesson'));
  assert.ok(lessons.length > 0);
  for (const link of links) {
    await page.visit(link);
    await page.read('main h1');
    if (!lessons.includes(link)) continue;
    await page.shows('.checks summary', /[1-9]\d* hold, 0 fail/);
    await eventually(async () => assert.ok(await page.evaluate(isDrawn), `${link} is blank.`));
  }
}

async function checkPlayground(page, site) {
  await page.visit(`${site}#/playground?lang=en`);
  await page.read(COST);
  const storage = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await storage();
  await page.open(picture);
  await page.shows('[role=alert]', /Opened/);
  await eventually(async () => assert.notEqual(await storage(), before));
  await page.visit(`${site}#/playground?lang=en`);
  await page.shows(COST, /^6$/);

  await page.press('Share');
  const [link] = await page.read('dialog input', 'value');
  await page.press('Close');
  await page.open(resolve('examples/maps/flood.txt'));
  await page.shows(COST, /^47$/);
  await page.visit(link);
  await page.shows(COST, /^6$/);
}

for (const [name, launch] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(name, { timeout: TIMEOUT }, async (t) => {
    const server = start(process.execPath, ['dist/cli/main.js', 'serve', '--port', '0']);
    t.after(server.stop);
    const page = new Page(await launch(t, temporaryFolder()));
    const file = pathToFileURL('dist/site/index.html').href;
    const address = await server.firstLine();
    await t.test('each page opens, and each lesson holds', () => checkPages(page, file));
    await t.test('from a disk, maps open, stay and are shared', () => checkPlayground(page, file));
    await t.test('and so they do when served', () => checkPlayground(page, address));
  });
}
