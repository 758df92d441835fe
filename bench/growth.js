// How time grows with the things that a game has many of.
import { findPath, startSearch } from '../dist/queries/index.js';
import { routeJudge } from './answers.js';
import { Course } from './course.js';
import { seeded, table, weighted } from './maps.js';
import { figure, printTable } from './measure.js';
import { answerOf, gridOf, routeTrial, schedulerTrial, timeTrials } from './trials.js';
import { World, seenByUnit } from './world.js';

const SIDE = 256;
const HALF = SIDE / 2;
const RIGHT_EDGE = { x: SIDE - 64, y: 0, width: 64, height: SIDE };
const BOTTOM_EDGE = { x: 0, y: SIDE - 64, width: SIDE, height: 64 };

/** A title, two amounts, and what gives the trial for an amount. */
const GROWTHS = [
  ['All requests through tick({ ms: 2 })', [1000, 10_000], waiting({ ms: 2 })],
  ['The same, with 100 priorities', [1000, 10_000], waiting({ ms: 2 }, 100)],
  ['All requests through tick(200)', [1000, 10_000], waiting(200)],
  ['unitSize, warm', [4, 32], sized(findPath)],
  ['unitSize, on a fresh grid', [4, 32], sized(findPath, { isFresh: true })],
  ['unitSize, in a stepped search', [4, 32], sized(stepped)],
  ['nearest, unreachable goals to the right', [500, 5000], unreachable(RIGHT_EDGE)],
  ['nearest, unreachable goals below', [500, 5000], unreachable(BOTTOM_EDGE)],
];

export function runGrowth() {
  const lines = GROWTHS.map(([title, amounts, trialFor]) => {
    const [few, many] = timeTrials(title, ...amounts.map((amount) => [trialFor(amount)]));
    return [title, amounts.join(' to '), figure(few), figure(many), `${figure(many / few)}×`];
  });
  printTable('How time grows', ['Work', 'Amount', 'Before ms', 'After ms', 'Ratio'], lines);
}

/** The routes are short, so that the queue is what costs. */
function waiting(budget, priorities) {
  return (count) => {
    const below = seeded(19);
    const few = Array.from({ length: 100 }, () => {
      const [x, y] = [below(54), below(54)];
      return { from: { x, y }, to: { x: x + 10, y: y + below(10) } };
    });
    const { grid, judges } = new Course({ rows: table(64, 64, () => 1), moves: 8 }, few);
    const repeated = (items) => Array.from({ length: count }, (_, at) => items[at % items.length]);
    const queries = repeated(few).map((query) =>
      priorities ? { ...query, options: { priority: below(priorities) } } : query,
    );
    return { ...schedulerTrial(grid, queries, repeated(judges), budget), calls: 1 };
  };
}

function stepped(grid, from, to, options) {
  const search = startSearch(grid, from, to, options);
  search.step(Infinity);
  return search.route();
}

/** The map grows with the unit, so that each has as many places to stand. */
function sized(find, { isFresh = false } = {}) {
  return (unitSize) => {
    const side = SIDE + unitSize - 1;
    const setting = { rows: weighted(table(side, side, () => 1)), moves: 8 };
    const world = new World({ ...setting, rows: seenByUnit(setting.rows, unitSize) });
    const [from, to] = [0, SIDE - 1].map((along) => ({ x: along, y: along }));
    let grid = gridOf(setting);
    return {
      before: isFresh ? () => (grid = gridOf(setting)) : undefined,
      run: () => answerOf(find(grid, from, to, { unitSize })),
      accepts: routeJudge(world, { from, to }).accepts,
    };
  };
}

/** Walls shut the start in a quarter of the map, and the goals are scattered outside it. */
function unreachable({ x, y, width, height }) {
  const rows = table(SIDE, SIDE, (x, y) => (Math.max(x, y) === HALF ? Infinity : 1));
  const setting = { rows, moves: 8 };
  return (count) => {
    const below = seeded(20);
    const goal = () => ({ x: x + below(width), y: y + below(height) });
    const query = { from: { x: 0, y: 0 }, to: Array.from({ length: count }, goal) };
    const options = { nearest: true };
    const judge = routeJudge(new World(setting), query, options);
    return routeTrial(gridOf(setting), query, judge, options);
  };
}
