// The oracle's answers for a map of the flow lesson.
import { distances, stepCost } from '../support/oracle.js';

export const [WIDTH, HEIGHT] = [32, 20];

export function cellAt(x, y) {
  return y * WIDTH + x;
}

/** Each cell's least cost to a goal, in reading order. */
export function distancesToGoals({ costs, goals }) {
  const rows = Array.from({ length: HEIGHT }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x) => costs[cellAt(x, y)] || Infinity),
  );
  const backwards = (world, from, to) => stepCost(world, to, from);
  return distances({ rows, moves: 4 }, goals, backwards).flat();
}
