// The course's A* on a plain list, for 4 moves. It shares no code with the library or the site.
import { neighbours, samePoint } from './oracle.js';

export function manhattanTo(goals) {
  return ({ x, y }) => Math.min(...goals.map((to) => Math.abs(to.x - x) + Math.abs(to.y - y)));
}

/** Closes the least f, then the greatest g, then in reading order. With h = 0 it is Dijkstra's. */
export function bestFirst(world, start, goals, h = () => 0) {
  const [open, closed, lowered] = [[{ ...start, g: 0, h: h(start) }], [], []];
  const entries = world.rows.map(() => []);
  entries[start.y][start.x] = open[0];
  while (open.length > 0) {
    open.sort((a, b) => a.g + a.h - b.g - b.h || b.g - a.g || a.y - b.y || a.x - b.x);
    const here = open.shift();
    closed.push(here);
    if (goals.some((goal) => samePoint(here, goal))) break;
    for (const to of neighbours(world, here)) {
      const g = here.g + world.rows[to.y][to.x];
      const known = entries[to.y][to.x];
      if (!known) open.push((entries[to.y][to.x] = { ...to, g, h: h(to) }));
      else if (g < known.g) {
        lowered.push({ point: to, from: known.g, to: g });
        known.g = g;
      }
    }
  }
  return { closed, lowered };
}

/** A map of the site as the oracles take it. */
export function rowsOf({ width, height, costs }) {
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => costs[y * width + x] || Infinity),
  );
  return { rows, moves: 4 };
}
