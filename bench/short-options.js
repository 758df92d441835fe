// A short query must not pay for the size of the map, whatever its options, nor on its first call.
import { Grid, WALL, findPath, flood, flowField, isReachable } from '../dist/queries/index.js';
import { isClose } from './answers.js';
import { figure, median, printTable, timed } from './measure.js';
import { timeTrials } from './trials.js';

const SIDES = [64, 4096];
const FRESH_GRIDS = 5;
/** One call is too short for the clock. */
const BATCH = 20;

/** Each case edits its scene, and returns the call to time. That gives a number to compare. */
const CASES = {
  Plain: route(() => undefined),
  unitSize: route(() => ({ unitSize: 2 })),
  avoid: route(({ at }) => ({ avoid: [at(2, 0), at(6, 1)] })),
  within: route(() => ({ within: 2 })),
  maxCost: route(() => ({ maxCost: 20 })),
  cost: route(() => ({ cost: (to, cost) => cost, leastCost: 1 })),
  turnCost: route(() => ({ turnCost: 1 })),
  portals: route(({ at }) => ({ portals: [{ from: at(3, 1), to: at(5, 1) }] })),
  'Blocked ends': route(({ grid, from, to }) => {
    for (const end of [from, to]) grid.setCost(end, WALL);
    return { allowBlockedStart: true, allowBlockedGoal: true };
  }),
  'nearest, goal on a wall': route(({ grid, to }) => {
    grid.setCost(to, WALL);
    return { nearest: true };
  }),
  'nearest, goal walled in': route((scene) => (wallIn(scene), { nearest: true })),
  '3 goals': ({ grid, from, to, at }) => {
    const goals = [at(-15, 3), to, at(2, 15)];
    return () => costOf(findPath(grid, from, goals));
  },
  Mud: route(({ grid, at }) => void grid.fill({ ...at(2, -1), width: 2, height: 2 }, 4)),
  'A thin wall': route(({ grid, at }) => void grid.setPassage(at(1, 0), at(2, 0), 'wall')),
  'A portal on the grid': route(
    ({ grid, at }) => void grid.addPortal({ from: at(3, 1), to: at(5, 1) }),
  ),
  'A view with unitSize': onView({ unitSize: 2 }),
  'A view with costOf': onView({ costOf: (cost) => (cost === WALL ? 5 : cost) }),
  'A view with cutCorners': onView({ cutCorners: 'always' }),
  isReachable: reach,
  'isReachable, goal walled in': (scene) => (wallIn(scene), reach(scene)),
  'flood, maxCost 10': range(flood),
  'flowField, maxCost 10': range(flowField),
};

export function runShortOptions() {
  const lines = [8, 4].flatMap((moves) =>
    Object.entries(CASES).map(([title, prepare]) => {
      const callOn = (side) => prepare(sceneOf(side, moves));
      const expected = callOn(SIDES[0])();
      const accepts = (answer) => Number.isFinite(answer) && isClose(answer, expected);
      const lists = SIDES.map((side) => [batchOf(callOn(side), accepts)]);
      // Otherwise the small grid, which goes first, would pay for compiling the code.
      timeTrials(title, ...lists);
      const warm = timeTrials(title, ...lists);
      const first = firstCalls(title, callOn, accepts);
      return [title, moves, ...cellsOf(warm), ...cellsOf(first)];
    }),
  );
  const columns = (when) => [...SIDES.map((side) => `${when}, ${side}×${side}`), 'Ratio'];
  const header = ['Query', 'Moves', ...columns('Warm'), ...columns('First')];
  printTable('A 10-step query with each option, in µs', header, lines);
}

/** Open ground, where nothing stops a scan before the edge, and one wall to go round. */
function sceneOf(side, moves) {
  const grid = new Grid(side, side, { moves });
  const at = (x, y) => ({ x: side / 2 + x, y: side / 2 + y });
  grid.setCost(at(4, 0), WALL);
  return { grid, at, from: at(0, 0), to: at(moves === 8 ? 10 : 8, 0) };
}

function wallIn({ grid, to }) {
  grid.fill({ x: to.x - 1, y: to.y - 1, width: 3, height: 3 }, WALL);
  grid.setCost(to, 1);
}

function costOf({ waypoints, cost }) {
  return waypoints.length > 0 ? cost : Infinity;
}

function route(optionsFor) {
  return (scene) => {
    const options = optionsFor(scene);
    return () => costOf(findPath(scene.grid, scene.from, scene.to, options));
  };
}

/** The first call pays for making the view. */
function onView(options) {
  return ({ grid, from, to }) => {
    let view;
    return () => costOf(findPath((view ??= grid.view(options)), from, to));
  };
}

function reach({ grid, from, to }) {
  return () => Number(isReachable(grid, from, to));
}

function range(fieldOf) {
  return ({ grid, from, at }) => {
    const point = at(6, 1);
    return () => fieldOf(grid, from, { maxCost: 10 }).distanceAt(point);
  };
}

function batchOf(call, accepts) {
  const answers = new Array(BATCH).fill(NaN);
  const run = () => {
    for (let index = 0; index < BATCH; index++) answers[index] = call();
  };
  return { run, accepts: () => answers.every(accepts), calls: BATCH };
}

/** The median milliseconds on each side, with warm code and a fresh grid. */
function firstCalls(title, callOn, accepts) {
  const ballast = new Uint8Array(2 ** 26);
  return SIDES.map((side) => {
    const times = Array.from({ length: FRESH_GRIDS }, () => {
      const call = callOn(side);
      // Building the large grid empties the processor's caches, so do that for both.
      for (let at = 0; at < ballast.length; at += 64) ballast[at]++;
      const { ms, result } = timed(call);
      if (!accepts(result)) throw new Error(`floodpath went wrong: ${title}, first call.`);
      return ms;
    });
    return median(times);
  });
}

function cellsOf([small, large]) {
  return [figure(1000 * small), figure(1000 * large), `${figure(large / small)}×`];
}
