// Large worlds. Most are even ground with a few irregular things, since only there do searches jump.
import fc from 'fast-check';
import { cellsIn } from './oracle.js';
import { MOVEMENTS, PALETTES, pick, wholesFrom, worlds } from './worlds.js';

const WALL = Infinity;

/** The first cost is the ground's. Patches are drawn from all of them, so some are cheaper. */
const GROUNDS = {
  even: [[1], [1], [7], [0.3]],
  patchy: [
    [1, 2, 5],
    [3, 1, 2, 9, 254],
    [2, 1, 300],
    [1, 0.5, 1.5, 2.5],
    [0.7, 0.1, 0.75, 40],
  ],
  rough: ['small', 'small', 'up to a byte', 'past a byte', 'fractional', 'far apart'].map(
    (name) => PALETTES[name],
  ),
};

function paint(world, box, cost) {
  for (const { x, y } of cellsIn(world, box)) world.rows[y][x] = cost;
}

function boxUpTo({ below, point }, side) {
  return { ...point(), width: 1 + below(side), height: 1 + below(side) };
}

function block(world) {
  paint(world, boxUpTo(world, 12), WALL);
}

function line(world) {
  paint(world, { ...boxUpTo(world, 70), [pick(world, ['width', 'height'])]: 1 }, WALL);
}

/** Walls that touch only at their corners, which one corner rule slips between. */
function slantingLine(world) {
  const [{ x, y }, slope] = [world.point(), pick(world, [-1, 1])];
  for (let along = world.below(50); along >= 0; along--)
    paint(world, { x: x + slope * along, y: y + along, width: 1, height: 1 }, WALL);
}

function scatteredWalls(world) {
  const odds = pick(world, [4, 12, 60]);
  for (const { x, y } of cellsIn(world, boxUpTo(world, 60)))
    if (world.below(odds) === 0) world.rows[y][x] = WALL;
}

/** From a closet to a big area. Half of them are sealed, and the rest have a door. */
function room(world) {
  const { x, y, width, height } = boxUpTo(world, pick(world, [6, 20, 60]));
  for (const top of [y - 1, y + height])
    paint(world, { x: x - 1, y: top, width: width + 2, height: 1 }, WALL);
  for (const left of [x - 1, x + width]) paint(world, { x: left, y, width: 1, height }, WALL);
  const door = { x: x - 1, y: y + world.below(height), width: 1, height: 1 + world.below(3) };
  if (world.below(2)) paint(world, door, world.cost(0));
}

function patch(world) {
  paint(world, boxUpTo(world, pick(world, [1, 5, 14])), world.cost(0));
}

function road(world) {
  paint(world, { ...boxUpTo(world, 70), [pick(world, ['width', 'height'])]: 1 }, world.cost(0));
}

/** As `worlds`, but 40 to 100 cells a side. `ground` is 'even', 'patchy' or 'rough'. */
export function landscapes(movement, ground) {
  return fc.noBias(fc.integer()).map((seed) => {
    const below = wholesFrom(seed);
    // Sides around a multiple of 32 try the ends of the words in a table of bits.
    const side = () => (below(4) === 0 ? 61 + below(6) : 40 + below(below(3) === 0 ? 61 : 20));
    const [width, height] = [side(), side()];
    const palette = pick({ below }, GROUNDS[ground]);
    const cost = (share = 0.2) => (below(100) < 100 * share ? WALL : pick({ below }, palette));
    const along = (length) => (below(10) === 0 ? below(2) * (length - 1) : below(length));
    const point = () => ({ x: along(width), y: along(height) });
    const points = () => Array.from({ length: [1, 2, 3, 20][below(4)] }, point);
    const walls = pick({ below }, [0, 0.05, 0.2, 0.33]);
    const rows = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => (ground === 'rough' ? cost(walls) : palette[0])),
    );
    const world = { ...movement, rows, below, cost, point, points };
    for (let count = 1 + below(5); count > 0; count--) pick(world, [patch, patch, road])(world);
    for (let count = below(10); count > 0; count--)
      pick(world, [block, line, slantingLine, scatteredWalls, room, room])(world);
    return world;
  });
}

/** Every movement rule on small worlds and on each ground, as rows for `describe.each`. */
export const SETTINGS = MOVEMENTS.flatMap((movement) => {
  const rule = `${movement.moves} moves, corners ${movement.cutCorners}`;
  const small = ['unit', 'small', 'fractional'].map((costs) => worlds(movement, PALETTES[costs]));
  return [
    // A small world is so much quicker to check that it gets more runs.
    { name: `${rule}, small`, arbitrary: fc.oneof(...small), weight: 8 },
    ...Object.keys(GROUNDS).map((ground) => ({
      name: `${rule}, large and ${ground}`,
      arbitrary: landscapes(movement, ground),
      weight: 1,
    })),
  ];
});
