// A knight on a board with no edge. The heuristic keeps the search from wandering off.
import { searchGraph } from 'floodpath/graph';

const LEAPS = [1, -1, 2, -2].flatMap((dx) => [1, -1].map((sign) => [dx, (sign * 2) / dx]));

function fewestLeaps(goalX, goalY) {
  return searchGraph({
    start: [0, 0],
    isGoal: ([x, y]) => x === goalX && y === goalY,
    neighbours: ([x, y]) => LEAPS.map(([dx, dy]) => [[x + dx, y + dy], 1]),
    // A leap covers three squares, so this never overestimates.
    heuristic: ([x, y]) => (Math.abs(goalX - x) + Math.abs(goalY - y)) / 3,
    key: String,
  }).cost;
}

for (const [x, y] of [
  [1, 0],
  [2, 2],
  [7, 7],
  [100, 100],
]) {
  console.log(`(${x}, ${y}) takes ${fewestLeaps(x, y)} leaps.`);
}
