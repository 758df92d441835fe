// A finger scrolls and explains. Only in the editor does it change a map.
import { expect, test } from 'vitest';
import {
  PHONE,
  axeFor,
  boardIn,
  expectReadouts,
  readouts,
  swipe,
  touch,
  visit,
} from './browser.js';
import { markIn, optionsIn } from './exercise-solving.js';
import { expectCost, expectMarkers, storedMap } from './stored-map.js';

const CELL = 36;
const [START, GOAL] = [
  [7, 10],
  [36, 10],
];

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const pick = (scope, name) => scope.getByRole('radio', { name, exact: true }).tap();
const isEnabled = async (scope, name) =>
  (await button(scope, name).getAttribute('aria-disabled')) !== 'true';
const expectExplained = (scope, text) =>
  expect.poll(() => scope.locator('.explanation').first().textContent()).toMatch(text);

/** Taps a cell and opens the editor there. `at` finds a cell for as long as the view stays. */
async function edit(scope, [x, y], name = 'Edit') {
  const board = boardIn(scope, 40, 25);
  const page = board.canvas.page();
  await board.tap(x, y);
  await button(scope, name).tap();
  const editor = page.getByRole('dialog');
  const large = boardIn(editor.locator('.board'), 1, 1);
  await large.picture();
  const [left, top] = await large.placeOf(0, 0);
  const at = (column, row, [across, down] = [0, 0]) => [
    left + (column - x) * CELL + across,
    top + (row - y) * CELL + down,
  ];
  return { editor, large, at, tap: (...cell) => page.touchscreen.tap(...at(...cell)) };
}

test('in a lesson, swipes and taps leave the map, Redo and the answer as they were', async () => {
  const page = await visit('#/flood/2', PHONE);
  const [part, exercises] = [page.locator('#part-2'), page.locator('.exercises')];
  const board = boardIn(part, 40, 25);
  await expectExplained(part, /^Tap a cell/);
  expect(await page.locator('.lesson-head .hint').textContent()).toMatch(/^Tap a cell.*press Edit/);
  const { editor, tap } = await edit(part, [20, 11]);
  await tap(20, 11);
  await expectCost(page, 'flood', 0, [20, 11]);
  await button(editor, 'Undo').tap();
  await button(editor, 'Done').tap();
  await expectCost(page, 'flood', 1, [20, 11]);
  const before = await storedMap(page, 'flood');
  await optionsIn(exercises).first().tap();
  const marking = await markIn(exercises).textContent();

  const question = boardIn(exercises, 1, 1);
  const closeUp = await question.picture();
  for (const [map, cell, way] of [
    [question, [0, 0], [0, 120]],
    [question, [0, 0], [130, 0]],
    [board, START, [0, 90]],
    [board, GOAL, [-150, 0]],
    [board, [12, 22], [0, -90]],
  ]) {
    const place = await map.placeOf(...cell);
    const top = await page.evaluate(() => scrollY);
    await swipe(page, place, way);
    const scrolled = async () => Math.sign(top - (await page.evaluate(() => scrollY)));
    if (way[1] !== 0) await expect.poll(scrolled).toBe(Math.sign(way[1]));
    if (map === question) expect(await question.picture()).toBe(closeUp);
  }

  await part.evaluate((element) => element.scrollIntoView());
  for (const [cell, [across, down], told] of [
    [START, [6, 0], /^\(8,10\)/],
    [[20, 7], [0, 5], /^\(20,8\) is a wall/],
    [[11, 10], [2, -2], /^\(11,10\): g = 4/],
  ]) {
    const [x, y] = await board.placeOf(...cell);
    await touch(page, [[x + across, y + down]]);
    await expectExplained(part, told);
  }
  expect(await storedMap(page, 'flood')).toEqual(before);
  expect(await isEnabled(part, 'Redo')).toBe(true);
  expect(await markIn(exercises).textContent()).toBe(marking);

  const [x, y] = await question.placeOf(0, 0);
  await touch(
    page,
    ...[
      [[x, y]],
      ...[30, 60, 90].map((gap) => [
        [x, y],
        [x + gap, y],
      ]),
    ],
  );
  await expect.poll(question.picture).not.toBe(closeUp);
  await button(exercises, 'Back to the question').tap();
  await expect.poll(question.picture).toBe(closeUp);
});

test('the editor forgives taps that are off, paints in any direction, pans and moves markers', async () => {
  const page = await visit('#/flood/2', PHONE);
  const part = page.locator('#part-2');
  const placeBefore = await part.locator('canvas').boundingBox();
  const { editor, large, at, tap } = await edit(part, [20, 9]);
  const { violations } = await axeFor(page).include('dialog').analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);

  await tap(20, 7, [5, 12]);
  // This finger rolls over the cell's edge as it taps.
  await touch(page, [at(20, 11, [-6, 14])], [at(20, 11, [-6, 21])]);
  await expectCost(page, 'flood', 0, [20, 7], [20, 8], [20, 11], [20, 12]);
  await swipe(page, at(18, 6), [0, 3 * CELL]);
  await expectCost(page, 'flood', 0, [18, 6], [18, 7], [18, 8], [18, 9]);
  await pick(editor, 'Mud');
  await swipe(page, at(22, 12), [0, -2 * CELL]);
  await expectCost(page, 'flood', 4, [22, 12], [22, 11], [22, 10]);
  await button(editor, 'Undo').tap();
  await expectCost(page, 'flood', 1, [22, 12], [22, 11], [22, 10]);

  // The first of two fingers has begun to paint when the second lands.
  const before = await storedMap(page, 'flood');
  const pairs = [0, 1, 2].map((shift) => [at(21 - shift, 9), at(23 - shift, 9)]);
  await touch(page, [at(22, 9)], [at(21, 9)], ...pairs);
  await pick(editor, 'Pan');
  await tap(20, 9);
  await expectExplained(editor, /^\(22,9\)/);
  await swipe(page, at(18, 9), [2 * CELL, 0]);
  await tap(20, 9);
  await expectExplained(editor, /^\(20,9\) is a wall/);
  await expect.poll(() => storedMap(page, 'flood')).toEqual(before);
  expect(await isEnabled(editor, 'Redo')).toBe(true);

  await pick(editor, 'Start');
  await tap(20, 9);
  expect(await editor.getByRole('alert').textContent()).toMatch(/cannot stand on a wall/);
  await tap(22, 9, [-9, 9]);
  await pick(editor, 'Goal');
  await tap(22, 12);
  await expectMarkers(page, 'flood', { starts: [[22, 9]], goals: [[22, 12]] });
  expect(await editor.getByRole('alert').count()).toBe(0);
  await pick(editor, 'Wall');
  await swipe(page, at(22, 12, [8, -8]), [0, -2 * CELL]);
  await tap(22, 9, [-23, 0]);
  await expectCost(page, 'flood', 0, [21, 9]);
  await expectMarkers(page, 'flood', { starts: [[22, 9]], goals: [[22, 10]] });
  await expectReadouts(editor, { goal: 1 });

  // Taps just above and below the map are not meant for it.
  const edited = await storedMap(page, 'flood');
  const box = await large.canvas.boundingBox();
  await page.touchscreen.tap(box.x + 250, box.y - 3);
  await page.touchscreen.tap(box.x + 250, box.y + box.height + 3);

  // The small map leads to the bottom right corner, and a tap on cells too small to hit only zooms.
  const small = await editor.locator('.overview').boundingBox();
  await page.touchscreen.tap(small.x + small.width - 2, small.y + small.height - 2);
  await page.touchscreen.tap(box.x + box.width - 10, box.y + box.height - 10);
  await expectCost(page, 'flood', 0, [39, 24]);
  expect([...(await storedMap(page, 'flood')).costs].slice(0, -1)).toEqual(
    [...edited.costs].slice(0, -1),
  );
  await button(editor, 'Whole map').tap();
  await boardIn(editor.locator('.board'), 40, 25).tap(10, 12);
  await tap(21, 9);
  await expectCost(page, 'flood', 0, [11, 12]);
  await expectCost(page, 'flood', 1, [10, 12]);

  await button(editor, 'Done').tap();
  await editor.waitFor({ state: 'detached' });
  const { y } = await part.locator('canvas').boundingBox();
  expect(Math.abs(y - placeBefore.y)).toBeLessThan(2);
  expect(await isEnabled(part, 'Whole map')).toBe(false);
});

test.each([
  { hash: '#/playground', name: 'Edit', locale: 'en-GB' },
  { hash: '#/flood/1?embed', name: '编辑', locale: 'zh-CN' },
])('$hash is edited only in the editor', async ({ hash, name, locale }) => {
  const page = await visit(hash, { ...PHONE, locale });
  const main = page.locator('main');
  const board = boardIn(main, 40, 25);
  await page.locator('[data-busy=true]').waitFor({ state: 'detached' });
  const before = await readouts(main);
  await swipe(page, await board.placeOf(4, 4), [200, 0]);
  await board.tap(5, 5);
  await expectExplained(main, /^\(5,5\)/);
  const undo = main.locator('.toolbar .buttons button').first();
  expect(await undo.getAttribute('aria-disabled')).toBe('true');
  const { editor, at } = await edit(main, [7, 8], name);
  await swipe(page, at(5, 4), [0, 8 * CELL]);
  await editor.locator('.primary').tap();
  await expect.poll(() => readouts(main)).not.toEqual(before);
});

test('a phone shows the map, the player, the listing and the variables at once', async () => {
  const page = await visit('#/flood/2', PHONE);
  const part = page.locator('#part-2');
  await button(part, 'Step back').tap();
  await part.evaluate((element) => {
    element.querySelector('.stepper').scrollIntoView();
    scrollBy(0, -element.querySelector('.stage').offsetHeight);
  });
  const [stage, player, listing, variables, list] = await Promise.all(
    ['.stage', '.player', '.stepper pre', '.variables', '.program-list li'].map((selector) =>
      part.locator(selector).first().boundingBox(),
    ),
  );
  expect(stage.y).toBe(0);
  expect(player.height).toBeLessThan(64);
  expect(listing.y).toBeGreaterThan(stage.height);
  expect(listing.height).toBeGreaterThan(150);
  for (const { y, height } of [variables, list]) expect(y + height).toBeLessThan(740);
});
