// Works each lab sheet by the rules printed on it. Nothing here shares code with the site or the library.
// Each solver gives a list for each question: its table's cells row by row, and then its blanks.
import { expect } from 'vitest';
import { bestFirst, manhattanTo } from '../support/best-first.js';
import {
  cellsOf,
  cheapestRoutes,
  distances,
  fewestSteps,
  isOpen,
  leastCost,
  neighbours,
  plus,
  samePoint,
  stepCost,
} from '../support/oracle.js';
import { Visibility, box, gap } from '../support/visibility.js';

const WAYS = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

const xy = ({ x, y }) => `(${x},${y})`;
const rowColumn = ({ x, y }) => `(${y},${x})`;
const listed = (points, style = xy) => points.map(style).join(' ');
const reading = (a, b) => a.y - b.y || a.x - b.x;
const openAround = (world, from) =>
  Object.values(WAYS)
    .map((way) => plus(from, way))
    .filter((to) => isOpen(world, to));

function onlyRoute(world, start, goal) {
  const routes = cheapestRoutes(world, [start], [goal]);
  expect(routes).toHaveLength(1);
  return routes[0];
}

function maze({ world, S, G }) {
  const [stack, popped, marked] = [[S], [], new Set([xy(S)])];
  while (!samePoint(stack.at(-1), G)) {
    const next = openAround(world, stack.at(-1)).find((to) => !marked.has(xy(to)));
    if (next) marked.add(xy(next));
    if (next) stack.push(next);
    else popped.push(stack.pop());
  }
  const queue = [{ ...S, pre: -1 }];
  for (const [pre, from] of queue.entries()) {
    for (const to of openAround(world, from)) {
      if (!queue.some((entry) => samePoint(entry, to))) queue.push({ ...to, pre });
    }
  }
  const path = [queue.find((entry) => samePoint(entry, G))];
  while (path[0].pre >= 0) path.unshift(queue[path[0].pre]);
  const routes = cheapestRoutes(world, [S], [G]);
  expect(stack.length).toBeGreaterThan(path.length);
  expect(routes.length).toBeGreaterThan(1);
  const slots = queue.slice(0, 9);
  return [
    [rowColumn(popped[0]), popped.length, listed(stack, rowColumn)],
    [...slots.map(rowColumn), ...slots.map(({ pre }) => pre)],
    [fewestSteps(world, [S], [G]), listed(path, rowColumn)],
    [routes.length],
  ];
}

/** After a round, dist is the least cost by way of closed nodes only. This tries every such walk. */
function graphRounds(matrix) {
  const nodes = [...matrix.keys()];
  const least = (from, to, via) =>
    Math.min(
      matrix[from][to],
      ...via.map((next, at) => matrix[from][next] + least(next, to, via.toSpliced(at, 1))),
    );
  const final = nodes.map((node) => least(0, node, nodes.slice(1)));
  expect(new Set(final).size).toBe(nodes.length);
  const order = nodes.toSorted((u, v) => final[u] - final[v]);
  const rounds = order
    .slice(0, -1)
    .map((_, round) => nodes.map((to) => least(0, to, order.slice(1, round + 1))));
  const hasFallen = (to) => rounds.some((dist) => final[to] < dist[to] && dist[to] < Infinity);
  expect(nodes.filter(hasFallen).length).toBeGreaterThan(1);
  return rounds.flatMap((dist, round) => [order[round], ...dist.slice(1)]);
}

function flood({ world, S, G, matrix }) {
  const table = distances(world, [S]);
  const cells = cellsOf(world).filter((cell) => isOpen(world, cell));
  const path = onlyRoute(world, S, G);
  const fewest = fewestSteps(world, [S], [G]);
  expect(fewest).toBeLessThan(path.length - 1);
  return [
    [table[G.y][G.x], Math.max(...cells.map(({ x, y }) => table[y][x]))],
    [path.length - 1, fewest, listed(path)],
    [bestFirst(world, S, [G]).closed.length],
    graphRounds(matrix),
  ];
}

function astar({ world, S, G }) {
  const h = manhattanTo([G]);
  const { closed, lowered } = bestFirst(world, S, [G], h);
  expect(lowered).toHaveLength(1);
  return [
    [xy, ({ g }) => g, h, (cell) => cell.g + h(cell)].flatMap((row) => closed.slice(0, 8).map(row)),
    [xy(lowered[0].point), lowered[0].from, lowered[0].to],
    [leastCost(world, [S], [G]), listed(onlyRoute(world, S, G))],
    [closed.length, bestFirst(world, S, [G]).closed.length],
  ];
}

function jps({ world: flat, S, G, P, texts }) {
  const world = { ...flat, moves: 8, cutCorners: 'never' };
  const canStep = (from, way) => stepCost(world, from, plus(from, way)) < Infinity;
  const forced = (cell, way) =>
    Object.values(WAYS)
      .filter((side) => side.x * way.x + side.y * way.y === 0 && canStep(cell, side))
      .filter((side) => !isOpen(world, plus(plus(cell, side), { x: -way.x, y: -way.y })))
      .flatMap((side) => [side, plus(side, way)].filter((turn) => canStep(cell, turn)))
      .map((turn) => plus(cell, turn));
  const jump = (from, way) => {
    if (!canStep(from, way)) return null;
    const to = plus(from, way);
    const isStop =
      way.x && way.y
        ? jump(to, { ...way, y: 0 }) || jump(to, { ...way, x: 0 })
        : forced(to, way).length > 0;
    return isStop || samePoint(to, G) ? to : jump(to, way);
  };
  const way = WAYS[/^Jump (\w+) from P/.exec(texts[0])[1]];
  const stop = jump(P, way);
  const jumps = neighbours(world, S).flatMap(
    ({ x, y }) => jump(S, { x: x - S.x, y: y - S.y }) ?? [],
  );
  const routes = cheapestRoutes(world, [S], [G]);
  const straightIn = (route) => route.slice(1).filter((to, at) => gap(route[at], to) === 1).length;
  expect(new Set(routes.map(straightIn)).size).toBe(1);
  const [route] = routes;
  return [
    [xy(stop), listed(forced(stop, way).sort(reading))],
    [listed(jumps.sort(reading))],
    [straightIn(route), route.length - 1 - straightIn(route)],
    [routes.length],
  ];
}

function flow({ world, S, G1, G2, A, B, C, W }) {
  const backwards = (map, from, to) => stepCost(map, to, from);
  const table = distances(world, [G1, G2], backwards);
  const g = ({ x, y }) => table[y]?.[x];
  const arrow = (from) =>
    Object.keys(WAYS).find((name) => {
      const to = plus(from, WAYS[name]);
      return stepCost(world, from, to) + g(to) === g(from);
    });
  const walk = (from) => (g(from) === 0 ? [from] : [from, ...walk(plus(from, WAYS[arrow(from)]))]);
  const goalOf = (from) => (samePoint(walk(from).at(-1), G1) ? 'G1' : 'G2');
  expect(g(walk(A)[1])).toBeGreaterThan(Math.min(...openAround(world, A).map(g)));
  expect(goalOf(C)).not.toBe(goalOf(S));
  const walled = { ...world, rows: world.rows.with(W.y, world.rows[W.y].with(W.x, Infinity)) };
  const after = distances(walled, [G1, G2], backwards);
  const risen = cellsOf(world).filter(
    (cell) => isOpen(walled, cell) && after[cell.y][cell.x] > g(cell),
  );
  return [
    [g, arrow, goalOf].flatMap((row) => [A, B, C].map(row)),
    [g(S), listed(walk(S))],
    [after[S.y][S.x], listed(risen)],
  ];
}

/** The walls above and below each stretch of a corridor. A block for each cell would be slow. */
function blocksOf({ rows }) {
  const columns = rows[0].map((_, x) =>
    rows.map((row) => (row[x] === Infinity ? '#' : '.')).join(''),
  );
  const edges = [...columns.keys(), columns.length].filter((x) => columns[x] !== columns[x - 1]);
  return edges.slice(1).flatMap((right, at) => {
    const [left, column] = [edges[at], columns[edges[at]]];
    return [
      box(left, -1, right, column.indexOf('.')),
      box(left, column.lastIndexOf('.') + 1, right, rows.length + 1),
    ];
  });
}

function navmesh({ world, S, G, portalXs }) {
  const [start, goal] = [S, G].map((cell) => plus(cell, { x: 0.5, y: 0.5 }));
  const portals = portalXs.map((x) => {
    const ys = [...world.rows.keys()].filter(
      (y) => isOpen(world, { x, y }) && isOpen(world, { x: x - 1, y }),
    );
    return [ys[0], ys.at(-1) + 1].map((y) => ({ x, y }));
  });
  const sight = new Visibility(blocksOf(world));
  const length = sight.shortest(start, goal);
  const turns = portals
    .flat()
    .filter((end) => sight.shortest(start, end) + sight.shortest(end, goal) < length + 1e-9);
  expect(turns.length).toBeGreaterThan(1);
  const [[a], [b]] = portals;
  const product = (a.x - start.x) * (b.y - start.y) - (a.y - start.y) * (b.x - start.x);
  // Heading right with y down, the walker's right is the side of greater slope.
  const slope = ({ x, y }) => (y - start.y) / (x - start.x);
  const stops = [start, ...portals.map(([top, { y }]) => ({ x: top.x, y: (top.y + y) / 2 })), goal];
  const byMiddles = stops.slice(1).reduce((sum, to, at) => sum + gap(stops[at], to), 0);
  return [
    [0, 1].flatMap((end) => portals.map((portal) => xy(portal[end]))),
    [product, slope(b) > slope(a) ? 'right' : 'left'],
    [listed(turns)],
    [fewestSteps(world, [S], [G]), byMiddles.toFixed(2), length.toFixed(2)],
  ];
}

export const SOLVERS = { maze, flood, astar, jps, flow, navmesh };
