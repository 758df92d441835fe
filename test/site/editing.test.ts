// Edits by mouse and keyboard either work or say why not, and lose nothing.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resized } from '../../site/model/reshaping.js';
import { beginStroke } from '../../site/model/tools.js';
import { decodeWork, encodeWork } from '../../site/workspace/link.js';
import { LANGUAGES, boardIn, choose, expectReadouts, press, readouts, visit } from './browser.js';
import { visitPart } from './lesson.js';
import { expectMap, openYard } from './playground.js';
import { expectCost, expectMarkers } from './stored-map.js';

const expectAlerts = (scope, ...texts) =>
  expect
    .poll(async () => (await scope.getByRole('alert').allTextContents()).filter(Boolean))
    .toEqual(texts.map((text) => expect.stringMatching(text)));

test('a wall that is built, stored, resized and removed leaves the ground as it was', async () => {
  const wallStroke = (world, from, to) => {
    const stroke = beginStroke(world, 0, from);
    return stroke.finish(stroke.extend(stroke.extend(world, from), to)).world;
  };
  const point = fc.record({ x: fc.nat(4), y: fc.integer({ min: 1, max: 3 }) });
  const ground = fc.array(fc.constantFrom(1, 2.5, 4, 300), { minLength: 20, maxLength: 20 });
  const property = fc.asyncProperty(ground, point, point, async (values, from, to) => {
    const markers = { barriers: [], starts: [{ x: 0, y: 0 }], goals: [] };
    const world = { width: 5, height: 4, costs: Float64Array.from(values), ...markers };
    const built = wallStroke(world, from, to);
    expect([built.costs[from.y * 5 + from.x], built.costs[to.y * 5 + to.x]]).toEqual([0, 0]);
    const wide = resized(built, { width: 7, height: 4 });
    const stored = (await decodeWork(await encodeWork({ world: wide, settings: {} }))).world;
    expect([...resized(wallStroke(stored, from, to), world).costs]).toEqual(values);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([
  { lesson: 'flood', size: [40, 25], muddy: [26, 10], beside: [27, 10] },
  { lesson: 'jps', size: [26, 16], muddy: [8, 6], beside: [9, 6] },
])('$lesson keeps the mud that part 1 hides', async ({ lesson, size, muddy, beside }) => {
  const { page, board } = await visitPart(lesson, 1, size);
  await board.click(...muddy);
  await expectCost(page, lesson, 0, muddy);
  await page.reload();
  await board.drag(muddy, beside);
  await expectCost(page, lesson, 4, muddy, beside);
});

test.each(LANGUAGES)('a refused edit says why, in $locale', async ({ locale, say }) => {
  const { page, part, board } = await visitPart('flood', 2, [40, 25], { locale });
  const first = await readouts(part);
  await board.drag([7, 10], [36, 10]);
  await expectAlerts(part, say(/cell of its own/, /各占一格/));
  await board.click(7, 10);
  await expectAlerts(part, say(/wall cannot be built/, /不能砌墙/));
  await board.drag([7, 10], [20, 10]);
  await expectAlerts(part, say(/cannot stand on a wall/, /不能放在墙上/));
  await board.drag([7, 10], [8, 10]);
  await expectAlerts(page);

  await board.hover(20, 10);
  await page.keyboard.press('s');
  await expectAlerts(part, say(/cannot stand on a wall/, /不能放在墙上/));
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('s');
  await expectMarkers(page, 'flood', { starts: [[19, 10]] });
  await expectAlerts(page);

  await choose(part, say('Mud', '泥'));
  await board.click(36, 10);
  await board.drag([19, 9], [19, 11]);
  await expectCost(page, 'flood', 4, [36, 10], [19, 10]);
  await part.getByText(say('Restore the map', '还原地图'), { exact: true }).click();
  await expectReadouts(part, first);
});

test('the playground says why a marker is not added or removed', async () => {
  const { page, board } = await openYard();
  await board.click(2, 1);
  await choose(page, '±Start');
  for (const [cell, reason] of [
    [[0, 0], /needs a start/],
    [[2, 1], /on a wall/],
    [[4, 2], /cell of its own/],
  ]) {
    await board.click(...cell);
    await expectAlerts(page, reason);
  }
  await expectMap(page, 'S....\n..#..\n....E\n');
});

test('a notice covers nothing that cannot be scrolled clear, and goes with its cause', async () => {
  const page = await visit('#/flood?map=1.cut');
  const top = async () => (await page.locator('.notice').boundingBox()).y;
  const bottomOf = (selector) =>
    page.locator(selector).evaluate((element) => {
      scrollTo(0, document.documentElement.scrollHeight);
      return element.getBoundingClientRect().bottom;
    });
  await expectAlerts(page, /damaged/);
  await expect.poll(async () => (await bottomOf('article')) - (await top())).toBeLessThan(1);
  await boardIn(page.locator('#part-1'), 40, 25).click(2, 2);
  await expectAlerts(page);

  await page.getByRole('link', { name: 'Playground' }).click();
  await page.getByLabel('Width').fill('wide');
  await press(page, 'Resize');
  await expectAlerts(page, /^Width must/);
  await expect.poll(async () => (await bottomOf('.panels')) - (await top())).toBeLessThan(1);
  const arena = await page.locator('.arena').boundingBox();
  expect((await page.locator('.notice').boundingBox()).x).toBeGreaterThan(arena.width - 1);
  await page.getByLabel('Width').fill('30');
  await press(page, 'Resize');
  await expectAlerts(page);
});

test('one press goes back a whole layer, and the layer is named', async () => {
  const { part } = await visitPart('flood', 1, [40, 25]);
  const name = () => part.locator('.layer-name').textContent();
  await press(part, 'Rewind');
  for (let layer = 0; layer < 12; layer++) await press(part, 'Next layer');
  // No wall lies within 12 steps of the start, so the layers are diamonds cut by the map's edges.
  const within = (steps) =>
    Array.from({ length: 1000 }).filter(
      (_, cell) => Math.abs((cell % 40) - 7) + Math.abs(Math.floor(cell / 40) - 10) <= steps,
    ).length;
  await expectReadouts(part, { settled: within(11) });
  expect(await name()).toMatch(/\b11$/);
  await press(part, 'Previous layer');
  await expectReadouts(part, { settled: within(10) });
  expect(await name()).toMatch(/\b10$/);
});
