import { checkAnswer } from '../../src/check/index.js';
import { distances, neighbours, pathCost, samePoint, stepCost } from '../support/oracle.js';
import { drawn, exampleLines, gridOf } from '../support/worlds.js';

export const TEXTBOOK = {
  ...drawn(exampleLines('maze.txt').map((row) => row.replaceAll('1', '#').replaceAll('0', '.'))),
  start: { x: 1, y: 1 },
  goal: { x: 8, y: 8 },
};

/** The textbook maze's one shortest path, as (row, column). */
export const PAIRS = [...'11 21 31 41 51 52 53 63 64 65 75 85 86 87 88'.split(' ')].map((pair) =>
  [...pair].map(Number),
);

/** A world with the ends that `S` and `E` mark. */
export function marked(lines: string[], movement?) {
  const find = (mark) => {
    const y = lines.findIndex((line) => line.includes(mark));
    return { x: lines[y].indexOf(mark), y };
  };
  return { ...drawn(lines, movement), start: find('S'), goal: find('E') };
}

export function check(world, answer, options?) {
  return checkAnswer(gridOf(world), world.start, world.goal, answer, options);
}

/** The first step after which even the best way on costs too much; -1 if there is none. */
export function firstDetour(world, path) {
  const { x, y } = world.goal;
  const totals = path.map(
    (cell, index) => pathCost(world, path.slice(0, index + 1)) + distances(world, [cell])[y][x],
  );
  return totals.findIndex((total) => total > totals[0] + 1e-7);
}

/** The first visit that a right search, having made the earlier ones, could not make; or -1. */
export function firstOutOfOrder(world, order, h = (cell) => 0 * cell.x) {
  const distance = distances(world, [world.start]);
  const open = new Map([[`${world.start.x},${world.start.y}`, h(world.start)]]);
  return order.findIndex((cell, index) => {
    const key = `${cell.x},${cell.y}`;
    if (!(open.get(key) <= Math.min(...open.values()) + 1e-7)) return true;
    open.delete(key);
    for (const next of neighbours(world, cell)) {
      if (order.slice(0, index).some((earlier) => samePoint(earlier, next))) continue;
      const f = distance[cell.y][cell.x] + stepCost(world, cell, next) + h(next);
      open.set(`${next.x},${next.y}`, Math.min(f, open.get(`${next.x},${next.y}`) ?? Infinity));
    }
    return false;
  });
}
