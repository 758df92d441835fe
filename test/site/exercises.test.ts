// What the exercises of every lesson share.
import { expect, test } from 'vitest';
import { isRightNumber, readTyped } from '../../site/lesson-kit/exercise.js';
import { PHONE, axeFor, boardIn, press } from './browser.js';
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

test('a choice is final, and goes only while the map asks another question', async () => {
  const { page, section } = await openExercises('flood');
  const part = page.locator('#part-4');
  await press(section, 'A. (6,1)');
  await optionsIn(section).nth(1).press('Enter');
  expect(await markIn(section).textContent()).toMatch(/^✗ It is B\. .* \(6,2\) comes first/);
  const chosen = () => section.locator('[data-outcome=wrong]').allTextContents();
  await page.reload();
  await expect.poll(chosen).toEqual(['A. (6,1)']);
  await boardIn(part, 40, 25).click(6, 2);
  await expect.poll(chosen).toEqual([]);
  await press(part, 'Undo');
  await expect.poll(chosen).toEqual(['A. (6,1)']);
});

test('a typed answer is marked once, and outlasts a change of view or language and a reload', async () => {
  const { page, section } = await openExercises('flood');
  const field = section.getByRole('textbox');
  const openExercise = (index) => section.getByRole('radio').nth(index).check();
  const changeView = () =>
    page.locator('#part-4 .added').getByRole('radio', { checked: false }).last().click();
  await openExercise(1);
  await type(section, 'nine');
  expect(await section.getByRole('alert').textContent()).toMatch(/^Type a number/);
  await field.fill('９９');
  await changeView();
  await page.reload();
  expect([await field.inputValue(), await markIn(section).count()]).toEqual(['９９', 0]);

  await field.press('Enter');
  const [shown] = /\d+/.exec(await markIn(section).textContent());
  await field.selectText();
  await page.keyboard.type(`${shown}\n`);
  const lookElsewhere = async () => {
    await openExercise(0);
    await press(section, '换一题');
    await openExercise(1);
  };
  for (const act of [changeView, () => press(page, '中文'), lookElsewhere, () => page.reload()]) {
    await act();
    expect(await markIn(section).getAttribute('data-marked')).toBe('wrong');
    expect(await field.inputValue()).toBe('９９');
  }
  await press(section, '换一题');
  await expect.poll(() => field.inputValue()).toBe('');
  expect(await markIn(section).count()).toBe(0);
});

test.each([
  [15, ['15', '15.0', '15.00', '１５。０'], ['14.95', '15.04', '14.9', '14.999']],
  [15.000000000000002, ['15', '15.00'], ['14.99']],
  [5 * Math.SQRT2 + 2, ['9.1', '9,07', ' 9.071 '], ['9', '9.0', '9.10', '9.08', '9.2']],
  [2.25, ['2.2', '2.3', '2.25'], ['2', '2.24']],
])('%f is matched to the decimals typed', (answer, right, wrong) => {
  const isRight = (text) => isRightNumber(answer, readTyped(text));
  expect([...right, ...wrong].filter(isRight)).toEqual(right);
});

test('what could be misread is not read', () => {
  const texts = ['1,716', '1.2.3', '', '1e3', '9'.repeat(400)];
  expect(texts.map(readTyped)).toEqual(texts.map(() => null));
});

test('in the mesh lesson, an answer that is 0.05 out is wrong', async () => {
  const { page, section } = await openExercises('navmesh');
  const exercises = await section.getByRole('radio').all();
  while ((await section.getByRole('textbox').count()) === 0) await exercises.shift().check();
  const blank = await page.evaluate(() => ({ ...localStorage }));
  await type(section, '-1');
  const shown = Number(/\d+(\.\d+)?/.exec(await markIn(section).textContent())[0]);
  for (const [error, mark] of [
    [-0.05, 'wrong'],
    [0, 'right'],
  ]) {
    await page.evaluate((stored) => {
      localStorage.clear();
      Object.assign(localStorage, stored);
    }, blank);
    await page.reload();
    await type(section, (shown + error).toFixed(2));
    expect(await markIn(section).getAttribute('data-marked')).toBe(mark);
  }
});

test.each(['light', 'dark'])('a marked answer passes axe and fits a phone: %s', async (scheme) => {
  const { page, section } = await openExercises('flood', { ...PHONE, colorScheme: scheme });
  await optionsIn(section).first().tap();
  expect(await markIn(section).getAttribute('data-marked')).toBe('wrong');
  const { violations } = await axeFor(page).include('.exercises').analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
