// The oracle's answers for a map of the flow lesson.
import { bestFirst, manhattanTo, rowsOf } from '../support/best-first.js';
import { distances, stepCost } from '../support/oracle.js';

export const [WIDTH, HEIGHT] = [32, 20];

export function cellAt(x, y) {
  return y * WIDTH + x;
}

/** Each cell's least cost to a goal, in reading order. */
export function distancesToGoals(world) {
  const backwards = (map, from, to) => stepCost(map, to, from);
  return distances(rowsOf(world), world.goals, backwards).flat();
}

/** How many cells lesson 3's A* closes on its way from a cell to a goal. */
export function closedByAStar(world, cell) {
  const start = { x: cell % WIDTH, y: Math.floor(cell / WIDTH) };
  return bestFirst(rowsOf(world), start, world.goals, manhattanTo(world.goals)).closed.length;
}
