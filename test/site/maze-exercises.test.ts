import { expect } from 'vitest';
import { cheapestRoutes, distances, samePoint } from '../support/oracle.js';
import { exampleLines } from '../support/worlds.js';
import { boardIn } from './browser.js';
import { indexOfLowest, pointsIn, testExercises } from './exercise-solving.js';

const MAZE = {
  rows: exampleLines('maze.txt').map((line) =>
    [...line].map((mark) => (mark === '1' ? Infinity : 1)),
  ),
  moves: 4,
  cutCorners: 'never',
};
const ENTRANCE = { x: 1, y: 1 };
const MAZE_STEPS = distances(MAZE, [ENTRANCE]);
const stepsTo = ({ x, y }) => MAZE_STEPS[y][x];

/** Where the explorer has been is on the map alone, so this points at cells as a reader would. */
async function explorersMove({ cell, options, section }) {
  const board = boardIn(section, 10, 10);
  const pointsToldAt = async (point) => {
    await board.hover(point.x, point.y);
    const explanation = section.locator('.explanation');
    await expect
      .poll(async () => pointsIn(await explanation.textContent(), 'maze')[0])
      .toEqual(point);
    return pointsIn(await explanation.textContent(), 'maze');
  };
  const inOrder = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ].map(([x, y]) => ({ x: cell.x + x, y: cell.y + y }));
  const indexOf = (point) => options.findIndex((option) => samePoint(option, point));
  for (const next of inOrder.filter((point) => indexOf(point) >= 0)) {
    const [, parent] = await pointsToldAt(next);
    if (!parent && !samePoint(next, ENTRANCE)) return indexOf(next);
  }
  return indexOf((await pointsToldAt(cell))[1]);
}

testExercises(
  'maze',
  {
    explorer: explorersMove,
    generation: ({ cell }) => stepsTo(cell) + 1,
    queue: ({ options }) => indexOfLowest(options, stepsTo),
    count: ({ cell }) => cheapestRoutes(MAZE, [ENTRANCE], [cell]).length,
  },
  { size: [10, 10], start: [1, 1], corner: 1, asksWhenWalledIn: [] },
);
