// What Dijkstra's algorithm must do, worked out from finished numbers without running it.
import { NO_CELL, type World, everyCell } from '../../model/world.js';
import { around, goalOf, lowerUntilStable, trailTo } from '../reference.js';

export interface Forecast {
  numbers: number[];
  /** The reachable cells, least distance first and then in reading order. */
  order: number[];
  route: number[];
  mostWaiting: number;
  settledByGoal: number;
}

export function forecast(world: World): Forecast {
  const numbers = lowerUntilStable(world);
  const byTurn = (a: number, b: number): number => numbers[a] - numbers[b] || a - b;
  const order = everyCell(world)
    .filter((cell) => numbers[cell] < Infinity)
    .sort(byTurn);
  const firstToRelax = (cell: number): number =>
    numbers[cell] === 0 ? NO_CELL : around(world, cell).sort(byTurn)[0];
  const goal = goalOf(world);
  const isReached = numbers[goal] < Infinity;

  const seen = new Set([order[0]]);
  const waitingCounts = order.map((cell, turn) => {
    for (const other of around(world, cell)) seen.add(other);
    return seen.size - turn - 1;
  });
  return {
    numbers,
    order,
    route: isReached ? trailTo(goal, firstToRelax) : [],
    mostWaiting: Math.max(1, ...waitingCounts),
    settledByGoal: isReached ? order.indexOf(goal) + 1 : order.length,
  };
}
