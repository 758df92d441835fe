import { expect, test } from 'vitest';
import { distances, samePoint } from '../support/oracle.js';
import { GOAL, START, heuristic, field, settleOrder } from './astar-oracle.js';
import { boardIn } from './browser.js';
import { indexOfLowest, openExercises, testExercises, type } from './exercise-solving.js';

const FIELD = field();
const FIELD_NUMBERS = distances(FIELD, [START]);
const numberOf = ({ x, y }) => FIELD_NUMBERS[y][x];
const ASTAR_ORDER = settleOrder();
const turnOf = (cell) => {
  const turn = ASTAR_ORDER.findIndex((other) => samePoint(other, cell));
  return turn < 0 ? Infinity : turn;
};

testExercises(
  'astar',
  {
    total: ({ cell }) => numberOf(cell) + heuristic(cell),
    next: ({ options }) => indexOfLowest(options, turnOf),
    spared: ({ cell }) => (turnOf(cell) < turnOf(GOAL) ? 0 : 1),
    octile: ({ cell }) => Number(heuristic(cell, 8).toFixed(1)),
  },
  { size: [40, 25], start: [7, 10], corner: 0, asksWhenWalledIn: ['octile'] },
);

test('pointing does not give away h before the answer', async () => {
  const { section } = await openExercises('astar');
  const board = boardIn(section, 1, 1);
  const explanation = () => section.locator('.explanation').textContent();
  await board.hover(0, 0);
  await expect.poll(explanation).toMatch(/^\(16,8\): g = 11 = .* Open list\.$/);
  await type(section, '33');
  await board.hover(0, 0);
  await expect.poll(explanation).toMatch(/h = 22, and f = g \+ h = 33\.$/);
});
