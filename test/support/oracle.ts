// Slow and obvious answers, from plain rows of costs. Nothing here shares code with the engine.
// A world is { rows, moves, cutCorners }, and may have `barred`: a Set of straight steps, by stepName.
// It may have `portals` too, which only travel.ts follows.

const WALLS_ALLOWED = { never: 0, one: 1, always: 2 };

export function cellsOf({ rows }) {
  return rows.flatMap((row, y) => row.map((_, x) => ({ x, y })));
}

/** The cells of a rectangle that lie on the map, in reading order. */
export function cellsIn({ rows }, { x: left, y: top, width, height }) {
  const cells = [];
  for (let y = Math.max(top, 0); y < Math.min(top + height, rows.length); y++) {
    for (let x = Math.max(left, 0); x < Math.min(left + width, rows[0].length); x++)
      cells.push({ x, y });
  }
  return cells;
}

/** The smallest rectangle that holds two cells. */
export function boxAround(a, b) {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

export function isOpen({ rows }, { x, y }) {
  return (rows[y]?.[x] ?? Infinity) !== Infinity;
}

export function samePoint(a, b) {
  return a.x === b.x && a.y === b.y;
}

export function plus(a, b) {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function stepName(from, to) {
  return `${from.x},${from.y} ${to.x},${to.y}`;
}

/** The barred steps, each as `[from, to]`. */
export function barredSteps({ barred = [] }) {
  return [...barred].map((name) => {
    const [x, y, toX, toY] = name.split(/[, ]/).map(Number);
    return [
      { x, y },
      { x: toX, y: toY },
    ];
  });
}

export function isBarred(world, from, to) {
  return world.barred?.has(stepName(from, to)) ?? false;
}

/** The pairs of cells that are barred both ways. */
export function thinWalls(world) {
  return barredSteps(world).filter(([from, to]) => isBarred(world, to, from));
}

/** Infinity when the step is not legal, whatever its two ends hold. */
export function stepLength(world, from, to) {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  if (Math.max(across, down) !== 1) return Infinity;
  if (across + down === 1) return isBarred(world, from, to) ? Infinity : 1;
  if (world.moves !== 8) return Infinity;
  let unbarred = 0;
  let spoilt = 2;
  for (const side of [
    { x: from.x, y: to.y },
    { x: to.x, y: from.y },
  ]) {
    if (isBarred(world, from, side) || isBarred(world, side, to)) continue;
    unbarred++;
    if (isOpen(world, side)) spoilt--;
  }
  return unbarred === 0 || spoilt > WALLS_ALLOWED[world.cutCorners] ? Infinity : Math.SQRT2;
}

/** Infinity when the step is not legal. */
export function stepCost(world, from, to) {
  if (!isOpen(world, from) || !isOpen(world, to)) return Infinity;
  return world.rows[to.y][to.x] * stepLength(world, from, to);
}

export function neighbours(world, from) {
  const around = [-1, 0, 1].flatMap((dy) =>
    [-1, 0, 1].map((dx) => ({ x: from.x + dx, y: from.y + dy })),
  );
  return around.filter((to) => stepCost(world, from, to) !== Infinity);
}

/** Lowers numbers until none can be lowered. Returns `distance[y][x]`. */
export function distances(world, sources, price = stepCost) {
  const distance = world.rows.map((row) => row.map(() => Infinity));
  const changed = sources.filter((source) => isOpen(world, source));
  for (const { x, y } of changed) distance[y][x] = 0;
  for (const from of changed) {
    for (const to of neighbours(world, from)) {
      const offer = distance[from.y][from.x] + price(world, from, to);
      if (offer >= distance[to.y][to.x]) continue;
      distance[to.y][to.x] = offer;
      changed.push(to);
    }
  }
  return distance;
}

export function leastCost(world, sources, goals, price = stepCost) {
  const distance = distances(world, sources, price);
  return Math.min(...goals.map(({ x, y }) => distance[y][x]));
}

export function fewestSteps(world, sources, goals) {
  return leastCost(world, sources, goals, () => 1);
}

export function pathCost(world, path) {
  return path.slice(1).reduce((sum, to, index) => sum + stepCost(world, path[index], to), 0);
}

/** Every cheapest route, by trying every walk that is not yet too dear. */
export function cheapestRoutes(world, sources, goals) {
  const distance = distances(world, sources);
  const least = leastCost(world, sources, goals);
  const routes = [];
  const walk = (path, cost) => {
    const here = path.at(-1);
    if (cost > Math.min(least, distance[here.y][here.x]) + 1e-9) return;
    if (goals.some((goal) => samePoint(goal, here))) routes.push(path);
    for (const to of neighbours(world, here)) walk([...path, to], cost + stepCost(world, here, to));
  };
  const starts = cellsOf(world).filter(({ x, y }) => distance[y][x] === 0);
  if (least !== Infinity) for (const start of starts) walk([start], 0);
  return routes;
}

/** The cells whose inside the line between two centres passes through, by clipping it to each. */
export function cellsCrossed(world, from, to) {
  return cellsIn(world, boxAround(from, to)).filter((cell) => {
    const spans = ['x', 'y'].map((axis) => {
      const [gap, length] = [cell[axis] - from[axis], to[axis] - from[axis]];
      if (length === 0) return gap === 0 ? [0, 1] : [1, 0];
      return [(gap - 0.5) / length, (gap + 0.5) / length].sort((a, b) => a - b);
    });
    return Math.min(1, spans[0][1], spans[1][1]) - Math.max(0, spans[0][0], spans[1][0]) > 1e-9;
  });
}
