// Random ends, options and views, drawn to suit a world of any size.
import { randomPortal } from './edits.js';
import { cellsIn } from './oracle.js';
import { MOVEMENTS, pick } from './worlds.js';

const WALL = Infinity;

export const TRAVEL_OPTIONS = ['avoid', 'unitSize', 'cost', 'portals'];
export const PATH_OPTIONS = [
  ...TRAVEL_OPTIONS,
  'allowBlockedStart',
  'allowBlockedGoal',
  'turnCost',
  'maxCost',
  'within',
  'nearest',
];

export function cellsNear(world, { x, y }, reach) {
  const side = 2 * reach + 1;
  return cellsIn(world, { x: x - reach, y: y - reach, width: side, height: side });
}

/** Mostly one start and one goal, which is sometimes close by. */
export function randomEnds(world) {
  const from = world.below(5) ? [world.point()] : world.points();
  if (world.below(6) === 0) return [from, [pick(world, cellsNear(world, from[0], 8))]];
  return [from, world.below(4) ? [world.point()] : world.points()];
}

export function randomSize(world) {
  return pick(world, [
    2,
    2,
    3,
    { width: 2, height: 1 },
    { width: 1, height: 3 },
    { width: 3, height: 2 },
  ]);
}

/** Scattered cells, a crowd on the way, or a ring that shuts one end in. */
function randomAvoided(world, start, goal) {
  const middle = { x: (start.x + goal.x) >> 1, y: (start.y + goal.y) >> 1 };
  const [centre, reach] = [pick(world, [start, goal, middle]), 1 + world.below(3)];
  const near = cellsNear(world, centre, reach);
  return pick(world, [
    [...world.points(), start, goal],
    world.points(),
    near.filter(() => world.below(3) === 0),
    near.filter(({ x, y }) => Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) === reach),
  ]);
}

/** Up to four of the named options, so that each is often met alone. */
export function someOptions(world, names, [start], [goal]) {
  const { below } = world;
  const near = (end) => pick(world, cellsNear(world, end, 5));
  const draw = {
    avoid: () => randomAvoided(world, start, goal),
    unitSize: () => randomSize(world),
    cost: () => (to, cost, from) =>
      (to.x + 2 * from.y) % 7 === 0 ? WALL : cost + (to.y % 3) + 0.5,
    portals: () => [
      randomPortal(world),
      randomPortal(world, near(start), pick(world, [goal, near(goal), world.point()])),
    ],
    allowBlockedStart: () => true,
    allowBlockedGoal: () => true,
    turnCost: () => pick(world, [0.5, 3]),
    maxCost: () => below(pick(world, [1, 2, 6]) * world.rows.length) / pick(world, [1, 2]),
    within: () => pick(world, [1, 1.5, 2, 4, 9.5]),
    nearest: () => true,
  };
  // These two take the readable search whatever comes with them, so they are drawn less often.
  const common = names.filter((name) => name !== 'cost' && name !== 'turnCost');
  const chosen = Array.from({ length: below(5) }, () => pick(world, below(3) ? common : names));
  return Object.fromEntries(chosen.map((name) => [name, draw[name]()]));
}

/** One number for each point: whole or not, above or below 0, close together or far apart. */
export function randomInitial(world, points) {
  const [unit, lowest] = [pick(world, [1, 1, 0.3, 500]), pick(world, [0, -10, -30])];
  return points.map(() => unit * (lowest + world.below(20)));
}

const PRICINGS = [
  // A flier, a digger, a wader that keeps out of dear ground, and one that minds where it is.
  () => 1,
  (cost) => (cost === WALL ? 20 : cost),
  (cost) => (cost > 4 ? WALL : 1.5 * cost),
  (cost, { x, y }) => (x % 16 === 5 && y % 8 < 3 ? 2 * cost : cost),
];

/** The options of one view, or of a view and then a view of that. */
export function randomViews(world) {
  return Array.from({ length: world.below(3) ? 1 : 2 }, () => {
    const { moves, cutCorners } = pick(world, MOVEMENTS);
    const drawn = { unitSize: randomSize(world), costOf: pick(world, PRICINGS), moves, cutCorners };
    return Object.fromEntries(Object.entries(drawn).filter(() => world.below(5) < 2));
  });
}
