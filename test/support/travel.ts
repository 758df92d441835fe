// A naive oracle for a query's own rules. It rewrites the world as the unit sees it, and then lowers
// numbers until none can fall. Nothing here shares code with the engine.
import { setPassage } from './edits.js';
import { barredSteps, isOpen, plus, samePoint, stepLength } from './oracle.js';
import { cellsUnder, viewOf } from './views.js';

const AROUND = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x || y);
const NO_HEADING = AROUND.length;
const isAmong = (points, point) => points.some((other) => samePoint(other, point));

/** Sets the same random passages in a world and in its grid. */
export function barBoth(world, grid, count) {
  world.barred ??= new Set();
  for (let edit = 0; edit < count; edit++) {
    const from = world.point();
    const to = plus(from, AROUND.filter(({ x, y }) => !x || !y)[world.below(4)]);
    if (world.rows[to.y]?.[to.x] === undefined) continue;
    setPassage(world, grid, from, to, ['open', 'wall', 'forward', 'backward'][world.below(4)]);
  }
}

/** Each of the named options is drawn about one time in three. */
export function randomOptions(world, names) {
  const { below, point, points } = world;
  const drawn = {
    avoid: points(),
    unitSize: 2 + below(2),
    cost: (to, cost, from) => ((to.x + 2 * from.y) % 7 === 0 ? Infinity : cost + (to.y % 3) + 0.5),
    portals: Array.from({ length: 1 + below(3) }, () => ({
      from: point(),
      to: point(),
      cost: [0.25, 1, 6][below(3)],
      twoWay: below(2) === 0,
    })),
    allowBlockedStart: true,
    allowBlockedGoal: true,
    turnCost: [0.5, 3][below(2)],
    maxCost: below(15),
    within: [1, 1.5, 2, 4][below(4)],
    nearest: true,
  };
  const options = Object.fromEntries(
    names.filter(() => below(3) === 0).map((name) => [name, drawn[name]]),
  );
  return options.cost && below(2) ? { ...options, leastCost: 0.5 } : options;
}

/** `options.initial` numbers the starts for `distances`, and the goals for `distancesToGoals`. */
export function travelIn(world, options, starts, goals) {
  const { unitSize, avoid = [], turnCost = 0, maxCost = Infinity, initial = [] } = options;
  const width = world.rows[0].length;
  const steps = AROUND.filter(({ x, y }) => world.moves === 8 || !x || !y);
  const indexOf = ({ x, y }) => y * width + x;
  const under = (unit) => cellsUnder(world, unit, unitSize);

  const rows = world.rows.map((row) => [...row]);
  const underStarts = starts.flatMap(under);
  for (const cell of avoid) if (!isAmong(underStarts, cell)) rows[cell.y][cell.x] = Infinity;
  const seen = viewOf({ ...world, rows }, { unitSize });

  const fits = ({ x, y }) =>
    x >= 0 && y >= 0 && x < width && y < rows.length && seen.rows[y][x] < Infinity;
  const canLeave = (cell) => fits(cell) || (options.allowBlockedStart && isAmong(starts, cell));
  const canEnter = (cell) => fits(cell) || (options.allowBlockedGoal && isAmong(goals, cell));
  const dearest = (unit) => {
    if (fits(unit)) return seen.rows[unit.y][unit.x];
    const open = under(unit).filter((cell) => isOpen(world, cell));
    return Math.max(0, ...open.map(({ x, y }) => world.rows[y][x])) || 1;
  };

  // Looking barriers up by name is slow, and they matter only to steps that touch their cells.
  const byBarriers = new Set(barredSteps(seen).flat().map(indexOf));
  const unbarred = { ...seen, barred: undefined };
  const walk = (from, to) => {
    if (!canLeave(from) || !canEnter(to)) return Infinity;
    const isByBarrier = byBarriers.has(indexOf(from)) || byBarriers.has(indexOf(to));
    const length = stepLength(isByBarrier ? seen : unbarred, from, to);
    if (length === Infinity) return Infinity;
    return length * (options.cost?.(to, dearest(to), from) ?? dearest(to));
  };
  const links = [...(world.portals ?? []), ...(options.portals ?? [])]
    .flatMap(({ from, to, cost = 1, twoWay }) => [
      { from, to, cost },
      ...(twoWay ? [{ from: to, to: from, cost }] : []),
    ])
    .filter(({ from, to }) => canLeave(from) && canEnter(to));
  const jump = (from, to) =>
    Math.min(
      ...links
        .filter((link) => samePoint(link.from, from) && samePoint(link.to, to))
        .map(({ cost }) => cost),
    );

  /** Every way on from a cell, with the heading that it leaves the unit in. */
  const waysFrom = (from) => {
    const ways = [];
    steps.forEach(({ x, y }, heading) => {
      const to = { x: from.x + x, y: from.y + y };
      const cost = walk(from, to);
      if (cost < Infinity) ways.push({ to, heading, cost });
    });
    for (const { from: entrance, to, cost } of links)
      if (samePoint(entrance, from)) ways.push({ to, heading: NO_HEADING, cost, isJump: true });
    return ways;
  };
  const turn = (before, after) =>
    before !== NO_HEADING && after !== NO_HEADING && before !== after ? turnCost : 0;

  /** Lowers numbers from `origins` until none can fall. A state is a cell and a heading. */
  const lower = (origins, isUsable, waysOf) => {
    const headings = turnCost ? NO_HEADING + 1 : 1;
    const best = new Float64Array(width * rows.length * headings).fill(Infinity);
    const known = Array(width * rows.length);
    const changed = [];
    const offer = (at, heading, number) => {
      const state = indexOf(at) * headings + (turnCost ? heading : 0);
      if (number > maxCost + 1e-9 || number >= best[state]) return;
      best[state] = number;
      changed.push({ at, heading, number, state });
    };
    origins.forEach((at, index) => isUsable(at) && offer(at, NO_HEADING, initial[index] ?? 0));
    for (const { at, heading, number, state } of changed) {
      if (number > best[state]) continue;
      for (const way of (known[indexOf(at)] ??= waysOf(at)))
        offer(way.to, way.heading, number + way.cost + turn(heading, way.heading));
    }
    const distance = rows.map((row) => row.map(() => Infinity));
    best.forEach((number, state) => {
      const cell = Math.floor(state / headings);
      const row = distance[Math.floor(cell / width)];
      row[cell % width] = Math.min(row[cell % width], number);
    });
    return distance;
  };

  return {
    waysFrom,
    canEnter,
    /** `distance[y][x]`, from the starts. */
    distances: () => lower(starts, canLeave, waysFrom),
    /** `distance[y][x]`, to the goals. It knows nothing of `turnCost`. */
    distancesToGoals: () =>
      lower(goals, canEnter, (to) =>
        [
          ...steps.map((step) => plus(to, step)).map((at) => ({ to: at, cost: walk(at, to) })),
          ...links
            .filter((link) => samePoint(link.to, to))
            .map(({ from, cost }) => ({ to: from, cost })),
        ].filter(({ cost }) => cost < Infinity),
      ),
    /** Infinity if any step or marked jump is illegal. */
    costOf(path) {
      let [sum, heading] = [0, NO_HEADING];
      path.slice(1).forEach(({ x, y, jump: isJump }, index) => {
        const [from, to] = [
          { x: path[index].x, y: path[index].y },
          { x, y },
        ];
        const next = isJump
          ? NO_HEADING
          : steps.findIndex((step) => samePoint(plus(from, step), to));
        sum += (isJump ? jump(from, to) : walk(from, to)) + turn(heading, next);
        heading = next;
      });
      return sum;
    },
  };
}
