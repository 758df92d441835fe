// Slow and obvious answers for hexagons, seams, floors and any diagonal cost, with a neighbour rule
// of their own. A world is { floors, movement, barred, portals }, where floors[z][y][x] is a cost.
import fc from 'fast-check';
import { Grid, WALL } from '../../src/queries/index.js';
import { randomFrom } from './worlds.js';

export const HEX_LAYOUTS = ['odd-r', 'even-r', 'odd-q', 'even-q'];

export const nameOf = ({ x, y, z = 0 }) => `${x},${y},${z}`;

export function sizeOf({ floors }) {
  return { width: floors[0][0].length, height: floors[0].length, depth: floors.length };
}

/** As the library writes a point of this world. */
export function pointIn({ floors }, x, y, z) {
  return floors.length > 1 ? { x, y, z } : { x, y };
}

export function everyPoint(world) {
  return world.floors.flatMap((rows, z) =>
    rows.flatMap((row, y) => row.map((_, x) => pointIn(world, x, y, z))),
  );
}

/** Cube coordinates, by the usual formulas. */
export function cubeOf(hex, { x, y }) {
  const sign = hex.startsWith('odd') ? -1 : 1;
  const [q, r] = hex.endsWith('r')
    ? [x - (y + sign * (y & 1)) / 2, y]
    : [x, y - (x + sign * (x & 1)) / 2];
  return [q, r, -q - r];
}

export function cubeDistance(hex, a, b) {
  const [from, to] = [cubeOf(hex, a), cubeOf(hex, b)];
  return Math.max(...from.map((each, axis) => Math.abs(each - to[axis])));
}

const wraps = ({ movement: { wrap } }, axis) => wrap === axis || wrap === 'both';

/** Where a point that may be off the map really is; null if nowhere. */
export function folded(world, { x, y, z = 0 }) {
  const { width, height } = sizeOf(world);
  if (wraps(world, 'x')) x = ((x % width) + width) % width;
  if (wraps(world, 'y')) y = ((y % height) + height) % height;
  return world.floors[z]?.[y]?.[x] === undefined ? null : pointIn(world, x, y, z);
}

/** A point and its copies beyond the seams. */
export function imagesOf(world, point) {
  const { width, height } = sizeOf(world);
  const shifts = (axis, side) => (wraps(world, axis) ? [0, -side, side] : [0]);
  return shifts('x', width).flatMap((dx) =>
    shifts('y', height).map((dy) => ({ ...point, x: point.x + dx, y: point.y + dy })),
  );
}

/** The range from one cell to another: in a straight line, or in steps with `metric` 'moves' or on hexagons. */
export function gapBetween(world, a, b, metric = 'straight') {
  if ((a.z ?? 0) !== (b.z ?? 0)) return Infinity;
  const { hex, moves = 4 } = world.movement;
  const gaps = imagesOf(world, b).map((image) => {
    const [across, down] = [Math.abs(image.x - a.x), Math.abs(image.y - a.y)];
    if (hex) return cubeDistance(hex, a, image);
    if (metric === 'straight') return Math.sqrt(across ** 2 + down ** 2);
    return moves === 8 ? Math.max(across, down) : across + down;
  });
  return Math.min(...gaps);
}

export function ownCost(world, point) {
  const at = folded(world, point);
  return at ? world.floors[at.z ?? 0][at.y][at.x] : WALL;
}

function isBarred(world, from, to) {
  const [a, b] = [folded(world, from), folded(world, to)];
  return a !== null && b !== null && world.barred.has(`${nameOf(a)} ${nameOf(b)}`);
}

const moved = (point, dx, dy) => ({ ...point, x: point.x + dx, y: point.y + dy });
const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));

/** The cells that share a side with this one. */
export function sidesOf(world, point) {
  const { hex } = world.movement;
  return AROUND.filter(([dx, dy]) =>
    hex ? cubeDistance(hex, point, moved(point, dx, dy)) === 1 : Math.abs(dx) + Math.abs(dy) === 1,
  ).flatMap(([dx, dy]) => folded(world, moved(point, dx, dy)) ?? []);
}

export function cellsUnder(point, unitSize = 1) {
  return Array.from({ length: unitSize ** 2 }, (_, index) =>
    moved(point, index % unitSize, Math.floor(index / unitSize)),
  );
}

/** The world as a query with these options sees it. `starts` and `goals` matter to some of them. */
export function seenBy(world, options = {}, starts = [], goals = []) {
  const { unitSize = 1, avoid = [], allowBlockedStart, allowBlockedGoal, cost: price } = options;
  const {
    hex,
    moves = 4,
    cutCorners = 'never',
    diagonalCost = Math.SQRT2,
    vertical,
  } = world.movement;
  const namesOf = (points) =>
    new Set(points.flatMap((point) => folded(world, point) ?? []).map(nameOf));
  const own = namesOf(starts.flatMap((start) => cellsUnder(start, unitSize)));
  const avoided = new Set(avoid.map(nameOf).filter((name) => !own.has(name)));
  const [freeStarts, freeGoals] = [
    allowBlockedStart ? starts : [],
    allowBlockedGoal ? goals : [],
  ].map(namesOf);

  const isThinWall = (a, b) => isBarred(world, a, b) && isBarred(world, b, a);
  const fits = (point) =>
    cellsUnder(point, unitSize).every(
      (cell) =>
        ownCost(world, cell) !== WALL &&
        !avoided.has(nameOf(folded(world, cell))) &&
        !(cell.x > point.x && isThinWall(cell, moved(cell, -1, 0))) &&
        !(cell.y > point.y && isThinWall(cell, moved(cell, 0, -1))),
    );
  const canLeave = (point) => fits(point) || freeStarts.has(nameOf(point));
  const canEnter = (point) => fits(point) || freeGoals.has(nameOf(point));
  const stops = (point, dx, dy) =>
    cellsUnder(point, unitSize).some((cell) => isBarred(world, cell, moved(cell, dx, dy)));
  const lengthOf = (from, dx, dy) => {
    if (hex)
      return cubeDistance(hex, from, moved(from, dx, dy)) === 1 && !stops(from, dx, dy) ? 1 : WALL;
    if (dx === 0 || dy === 0) return dx === dy || stops(from, dx, dy) ? WALL : 1;
    const ways = [
      [dx, 0],
      [0, dy],
    ].filter(([x, y]) => {
      const side = moved(from, x, y);
      return (
        !stops(from, x, y) &&
        !stops(side, dx - x, dy - y) &&
        (cutCorners === 'always' || fits(side))
      );
    });
    return moves === 8 && ways.length >= (cutCorners === 'never' ? 2 : 1) ? diagonalCost : WALL;
  };
  const step = (from, target, length, heading) => {
    const to = folded(world, target);
    if (to === null || length === WALL || !canEnter(to)) return [];
    const costs = cellsUnder(to, unitSize).map((cell) => ownCost(world, cell));
    const dearest = Math.max(0, ...costs.filter(Number.isFinite)) || 1;
    const cost = length * (price ? price(to, dearest, from) : dearest);
    return cost === WALL ? [] : { to, cost, heading };
  };
  const known = new Map();
  const waysFrom = (from) => {
    if (!canLeave(from)) return [];
    const steps = AROUND.flatMap(([dx, dy]) => {
      const target = moved(from, dx, dy);
      const heading = hex
        ? cubeOf(hex, target).map((each, axis) => each - cubeOf(hex, from)[axis])
        : [dx, dy];
      return step(from, target, lengthOf(from, dx, dy), heading.join());
    });
    const climbs = (vertical ? [-1, 1] : []).flatMap((dz) =>
      step(from, { ...from, z: (from.z ?? 0) + dz }, 1, `z${dz}`),
    );
    const jumps = [...world.portals, ...(options.portals ?? [])]
      .flatMap((portal) =>
        portal.twoWay ? [portal, { ...portal, from: portal.to, to: portal.from }] : portal,
      )
      .filter((portal) => nameOf(portal.from) === nameOf(from) && canEnter(portal.to))
      .map(({ to, cost }) => ({ to, cost, heading: null, isJump: true }));
    return [...steps, ...climbs, ...jumps];
  };
  return {
    canLeave,
    canEnter,
    fits,
    waysFrom(from) {
      if (!known.has(nameOf(from))) known.set(nameOf(from), waysFrom(from));
      return known.get(nameOf(from));
    },
  };
}

const turnPrice = (before, heading, turnCost) =>
  before && heading && before !== heading ? turnCost : 0;

/** Lowers numbers until none can be lowered. Returns a function from a point to its number. */
export function distancesFrom(seen, starts, turnCost = 0) {
  const [byState, byPoint, changed] = [new Map(), new Map(), []];
  const lower = (point, heading, number) => {
    const state = `${nameOf(point)} ${turnCost > 0 && heading}`;
    if (number >= (byState.get(state) ?? Infinity) - 1e-12) return;
    byState.set(state, number);
    byPoint.set(nameOf(point), Math.min(number, byPoint.get(nameOf(point)) ?? Infinity));
    changed.push([point, heading, number]);
  };
  for (const start of starts.filter(seen.canLeave)) lower(start, null, 0);
  for (const [from, before, number] of changed) {
    for (const { to, cost, heading } of seen.waysFrom(from))
      lower(to, heading, number + cost + turnPrice(before, heading, turnCost));
  }
  return (point) => byPoint.get(nameOf(point)) ?? Infinity;
}

/** The cheapest way that makes this step of a path, if any does. */
export function wayOf(seen, from, to) {
  return seen
    .waysFrom(from)
    .filter((way) => nameOf(way.to) === nameOf(to) && way.isJump === to.jump)
    .sort((a, b) => a.cost - b.cost)[0];
}

/** Infinity if a step is not legal. */
export function costAlong(seen, path, turnCost = 0) {
  const ways = path.slice(1).map((to, index) => wayOf(seen, withoutJump(path[index]), to));
  if (ways.includes(undefined)) return Infinity;
  return ways.reduce(
    (sum, { cost, heading }, index) =>
      sum + cost + turnPrice(ways[index - 1]?.heading, heading, turnCost),
    0,
  );
}

export function withoutJump({ x, y, z }) {
  return z === undefined ? { x, y } : { x, y, z };
}

export function gridOf({ floors, movement }) {
  return Grid.fromFloors(floors, movement);
}

const SHAPES = [
  {},
  ...['never', 'one', 'always'].flatMap((cutCorners) =>
    [undefined, 1, 1.1, 1.5, 2].map((diagonalCost) => ({ moves: 8, cutCorners, diagonalCost })),
  ),
];
const PALETTES = [[1], [1], [3], [1, 1, 2, 4, 9], [0.3, 1, 2.5], [...Array(60).fill(1), 2, 4]];

/** The kinds of world, each as a function from `pick` to a movement and a count of floors. */
export const WORLD_KINDS = {
  hexagons: (pick) => [{ hex: pick(HEX_LAYOUTS) }, 1],
  'diagonal costs': (pick) => [pick(SHAPES.filter(({ diagonalCost }) => diagonalCost)), 1],
  seams: (pick) => [{ ...pick(pick([SHAPES, [{}]])), wrap: pick(['x', 'y', 'both']) }, 1],
  floors: (pick) => [
    { ...pick(pick([SHAPES, [{}]])), vertical: pick([true, false]) },
    pick([2, 3]),
  ],
  'all at once': (pick) => [
    {
      ...pick(pick([SHAPES, [{}], HEX_LAYOUTS.map((hex) => ({ hex }))])),
      wrap: pick(['x', 'y', 'both']),
      vertical: pick([true, false]),
    },
    pick([1, 2, 3]),
  ],
};

/** A random world of a kind, with its grid and the means of drawing queries and edits. */
export function otherWorlds(kind, longestSide = 9) {
  return fc.noBias(fc.integer()).map((seed) => {
    const random = randomFrom(seed);
    const below = (limit) => Math.floor(random() * limit);
    const pick = (choices) => choices[below(choices.length)];
    const [movement, depth] = WORLD_KINDS[kind](pick);
    const side = (axis, shifted) => {
      if (!wraps({ movement }, axis)) return 1 + below(longestSide);
      const length = 3 + below(longestSide - 2);
      return movement.hex?.endsWith(shifted) ? length + (length & 1) : length;
    };
    const [width, height] = [side('x', 'q'), side('y', 'r')];
    const [palette, walls] = [pick(PALETTES), pick([0, 0.03, 0.15, 0.3, 0.45])];
    const cost = (share = walls) => (random() < share ? WALL : pick(palette));
    const many = (length, make) => Array.from({ length }, () => make());
    const floors = many(depth, () => many(height, () => many(width, cost)));
    const world = { floors, movement, barred: new Set(), portals: [], below, pick, cost };
    world.point = () => pointIn(world, below(width), below(height), below(depth));
    world.points = () => many(pick([1, 1, 1, 2, 3, 20]), world.point);
    world.isPlainGround = random() < 0.4;
    return world;
  });
}

/** Makes the same few edits to a world and to its grid. */
export function editBoth(world, grid) {
  const { below, pick, point } = world;
  for (let count = below(5); count > 0; count--) {
    const at = point();
    const kind = world.isPlainGround ? below(2) : below(5);
    if (kind < 2) {
      const { width, height } = sizeOf(world);
      const size =
        kind === 0
          ? [1, 1]
          : [width - at.x, height - at.y].map((room) => 1 + below(Math.min(room, 3)));
      const cost = world.cost(0.4);
      for (let y = 0; y < size[1]; y++)
        world.floors[at.z ?? 0][at.y + y].fill(cost, at.x, at.x + size[0]);
      if (kind === 0) grid.setCost(at, cost);
      else grid.fill({ ...at, width: size[0], height: size[1] }, cost);
    } else if (kind === 2) {
      const portal = { from: at, to: point(), cost: pick([0.5, 1, 6]), twoWay: below(2) === 0 };
      world.portals.push(portal);
      grid.addPortal(portal);
    } else {
      const to = pick(sidesOf(world, at));
      if (to === undefined) continue;
      const passage = pick(['open', 'wall', 'wall', 'forward', 'backward']);
      const bar = (a, b, isOn) =>
        world.barred[isOn ? 'add' : 'delete'](`${nameOf(a)} ${nameOf(b)}`);
      bar(at, to, passage === 'wall' || passage === 'backward');
      bar(to, at, passage === 'wall' || passage === 'forward');
      grid.setPassage(at, to, passage);
    }
  }
}
