// What the exercises of every lesson share.
import { expect, test } from 'vitest';
import { PHONE, axeFor, boardIn, choose, press } from './browser.js';
import { markIn, openExercises, optionsIn, type } from './exercise-solving.js';

test('an answer reveals the next picture, and the map cannot be edited', async () => {
  const { page, section } = await openExercises('flood');
  const board = boardIn(section, 1, 1);
  await board.click(0, 0);
  await board.canvas.press('Space');
  await board.canvas.blur();
  expect(await page.locator('#part-1 [aria-label=Undo]').getAttribute('aria-disabled')).toBe(
    'true',
  );
  const before = await board.picture();
  await optionsIn(section).first().click();
  await board.canvas.scrollIntoViewIfNeeded();
  await expect.poll(board.picture).not.toBe(before);
});

test('a choice is final, and an edit to the map asks afresh', async () => {
  const { page, section } = await openExercises('flood');
  await press(section, 'A. (6,1)');
  await optionsIn(section).nth(1).press('Enter');
  expect(await markIn(section).textContent()).toMatch(/^✗ It is B\. .* \(6,2\) comes first/);
  expect(await section.locator('[data-outcome=wrong]').textContent()).toBe('A. (6,1)');
  await boardIn(page.locator('#part-5'), 40, 25).click(20, 7);
  await expect.poll(() => markIn(section).count()).toBe(0);
});

test('a typed answer may be full-width or unrounded, but must be a number', async () => {
  const { section } = await openExercises('astar');
  await choose(section, 'The octile estimate');
  await section.getByText('(29,5)').waitFor();
  await type(section, 'nine');
  expect(await section.getByRole('alert').textContent()).toMatch(/^Type a number/);
  expect(await markIn(section).count()).toBe(0);
  const marks = [];
  for (const text of ['９。１', '9', '9,07', '9.2', ' 9.071 ']) {
    await type(section, text);
    marks.push(await markIn(section).getAttribute('data-marked'));
  }
  expect(marks).toEqual(['right', 'wrong', 'right', 'wrong', 'right']);
});

test.each(['light', 'dark'])('a marked answer passes axe and fits a phone: %s', async (scheme) => {
  const { page, section } = await openExercises('astar', { ...PHONE, colorScheme: scheme });
  await choose(section, 'Which settles next');
  await optionsIn(section).first().tap();
  expect(await markIn(section).getAttribute('data-marked')).toBe('wrong');
  const { violations } = await axeFor(page).include('.exercises').analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
