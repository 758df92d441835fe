import { expect, test } from 'vitest';
import { distances } from '../support/oracle.js';
import { START, field } from './astar-oracle.js';
import { choose } from './browser.js';
import { indexOfLowest, openExercises, testExercises } from './exercise-solving.js';

const FIELD = field();
const FIELD_NUMBERS = distances(FIELD, [START]);
const numberOf = ({ x, y }) => FIELD_NUMBERS[y][x];

testExercises(
  'flood',
  {
    next: ({ options }) =>
      indexOfLowest(options, (cell) => numberOf(cell) * 1000 + cell.y * 40 + cell.x),
    number: ({ cell }) => numberOf(cell),
    downhill: ({ cell, options }) =>
      options.findIndex((next) => numberOf(next) + FIELD.rows[cell.y][cell.x] === numberOf(cell)),
  },
  { size: [40, 25], start: [7, 10], corner: 0, asksWhenWalledIn: [] },
);

test('with mud at 1, the question names no price for it', async () => {
  const { page, section } = await openExercises('flood');
  await choose(page.locator('#part-2'), '1');
  await choose(section, 'What distance');
  await expect
    .poll(() => section.locator('.prompt').textContent())
    .toMatch(/^Every cell costs 1\./);
});
