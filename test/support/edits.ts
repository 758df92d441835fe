// Edits of every kind, each made to a world and to its grid alike.
import { cellsIn, plus, samePoint, stepName } from './oracle.js';
import { pick } from './worlds.js';

const PASSAGES = ['wall', 'wall', 'forward', 'backward', 'open'];
const PORTAL_COSTS = [0.01, 0.25, 1, 1, 6, 40, 1000];

export function setCost(world, grid, { x, y }, cost) {
  world.rows[y][x] = cost;
  grid.setCost({ x, y }, cost);
}

/** Leaves out the part of `box` that is off the map. Its top left cell must be on it. */
export function fill(world, grid, box, cost) {
  const cells = cellsIn(world, box);
  for (const { x, y } of cells) world.rows[y][x] = cost;
  const last = cells.at(-1);
  grid.fill({ x: box.x, y: box.y, width: last.x - box.x + 1, height: last.y - box.y + 1 }, cost);
}

export function setPassage(world, grid, from, to, passage) {
  world.barred ??= new Set();
  grid.setPassage(from, to, passage);
  world.barred[['wall', 'backward'].includes(passage) ? 'add' : 'delete'](stepName(from, to));
  world.barred[['wall', 'forward'].includes(passage) ? 'add' : 'delete'](stepName(to, from));
}

export function addPortal(world, grid, portal) {
  world.portals = [...(world.portals ?? []), portal];
  grid.addPortal(portal);
}

export function removePortal(world, grid, from, to) {
  const leads = (a, b) => samePoint(a, from) && samePoint(b, to);
  world.portals = world.portals.filter(
    (portal) => !leads(portal.from, portal.to) && !(portal.twoWay && leads(portal.to, portal.from)),
  );
  grid.removePortal(from, to);
}

export function randomPortal(world, from = world.point(), to = world.point()) {
  return { from, to, cost: pick(world, PORTAL_COSTS), twoWay: world.below(2) === 0 };
}

/** A straight run of thin walls or one-way passages. */
function fence(world, grid, at) {
  const length = 1 + world.below(world.below(2) ? 3 : world.rows.length);
  const [box, across] = world.below(2)
    ? [
        { ...at, width: 1, height: length },
        { x: 1, y: 0 },
      ]
    : [
        { ...at, width: length, height: 1 },
        { x: 0, y: 1 },
      ];
  const passage = pick(world, PASSAGES);
  for (const from of cellsIn(world, box)) {
    const to = plus(from, across);
    if (world.rows[to.y]?.[to.x] !== undefined) setPassage(world, grid, from, to, passage);
  }
}

/** A small block, a long line or a wide area. */
function fillSomewhere(world, grid, at) {
  const [width, height] = [world.rows[0].length, world.rows.length];
  const [across, down] = pick(world, [
    [3, 3],
    [3, 3],
    [1, 2 * height],
    [2 * width, 1],
    [width, height],
  ]);
  const box = { ...at, width: 1 + world.below(across), height: 1 + world.below(down) };
  fill(world, grid, box, world.cost(0.4));
}

function removeSomePortal(world, grid) {
  if (!world.portals?.length) return;
  const { from, to } = pick(world, world.portals);
  // Named backwards, a one-way portal stays.
  if (world.below(3)) removePortal(world, grid, from, to);
  else removePortal(world, grid, to, from);
}

const changeCost = (world, grid, at) => setCost(world, grid, at, world.cost(0.5));
const addSomePortal = (world, grid, at) => addPortal(world, grid, randomPortal(world, at));

/** One edit of any kind. An edit `at` a cell of a route is the likeliest to change an answer. */
export function editAnyhow(world, grid, at = world.point()) {
  const edit = pick(world, [
    changeCost,
    changeCost,
    changeCost,
    fillSomewhere,
    fillSomewhere,
    fence,
    addSomePortal,
    removeSomePortal,
  ]);
  edit(world, grid, { x: at.x, y: at.y });
}

/** Gives a third of worlds some fences, and a third some portals. Returns the grid. */
export function furnish(world, grid) {
  const some = () => (world.below(3) === 0 ? 1 + world.below(5) : 0);
  for (let count = some(); count > 0; count--) fence(world, grid, world.point());
  for (let count = some(); count > 0; count--) addSomePortal(world, grid, world.point());
  return grid;
}
