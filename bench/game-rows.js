// A row is { name, title, limit, sides }. `sides(courses)` gives two lists of trials: the work, and
// the plainer work that it is measured over. A row with a null limit is only reported.
import { findPath } from '../dist/queries/index.js';
import { KINDS, evenly } from './maps.js';
import { optionRows, ticks } from './option-rows.js';
import { answerOf, floodTrial, flowTrial, gridOf } from './trials.js';
import { WORLD_ROWS } from './world-rows.js';

const FIELDS = 4;
const FRESH_GRIDS = 10;

const row = (name, title, limit, sides) => ({ name, title, limit, sides });

export const GAME_TABLES = {
  'Options with 8 moves, over the plain route': [
    row('cutOne', "cutCorners: 'one'", 2, cutting('one')),
    row('cutAlways', "cutCorners: 'always'", 2, cutting('always')),
    ...optionRows(8),
  ],
  'Options with 4 moves, over the plain route': optionRows(4),
  'Terrain, over the weighted 4-move route': [
    row('weighted8', '8 moves', 3, ({ weighted }) => [weighted(8).routes(), weighted(4).routes()]),
    row('fractional', '8 moves, fractional costs', 4, fractional),
    row('cost', '4 moves, a cost function and leastCost', 10, costFunction),
    row('tickWeighted', '4 moves, through tick({ ms: 2 })', 2, weightedTicks(4)),
    row('tickWeighted8', '8 moves, through tick({ ms: 2 }), over findPath', 2, weightedTicks(8)),
  ],
  'Whole fields': [
    row('field8', 'Unit costs, 8 moves over 4', 5, ({ plain }) => [plain(8), plain(4)].map(floods)),
    row('weightedField8', 'Weighted, 8 moves over 4', 4, ({ weighted }) =>
      [weighted(8), weighted(4)].map(floods),
    ),
    ...KINDS.map(flowRow),
  ],
  'Other worlds, over the same with square cells, no seams and diagonals of √2': WORLD_ROWS,
  'Other ways to ask, with 8 moves, over a warm route and its waypoints': [
    row('first', 'The first query on a fresh grid', null, ({ plain }) => first(plain(8), plain(8))),
    row('firstSize', 'The same with unitSize 2', null, ({ plain, large }) =>
      first(plain(8), large(8), { unitSize: 2 }),
    ),
    row('path', 'A route with path read', null, ({ plain }) => [
      paths(plain(8)),
      plain(8).routes(),
    ]),
  ],
};

function cutting(cutCorners) {
  return ({ plain }) => [plain(8).with({ cutCorners }).routes(), plain(8).routes()];
}

function fractional({ weighted }) {
  const rows = weighted(8).setting.rows.map((costs) => costs.map((cost) => 0.7 + 0.37 * cost));
  return [weighted(8).with({ rows }).routes(), weighted(4).routes()];
}

function costFunction({ weighted }) {
  const options = { cost: (to, cost) => cost, leastCost: 1 };
  return [weighted(4).routes(gridOf(weighted(4).setting), options), weighted(4).routes()];
}

function weightedTicks(moves) {
  return ({ weighted }) => [ticks(weighted(moves)), weighted(moves).routes()];
}

function floods({ grid, world, queries }) {
  return evenly(queries, FIELDS).map(({ from }) => floodTrial(grid, world, from));
}

function flowRow({ name, moves, isWeighted }) {
  const sides = ({ plain, weighted }) => {
    const course = isWeighted ? weighted(moves) : plain(moves);
    const grid = gridOf(course.setting);
    const queries = evenly(course.queries, FIELDS);
    return [queries.map(({ from }) => flowTrial(grid, course.world, from)), floods(course)];
  };
  const title = `A new flow field over flood: ${name}`;
  return row(`${isWeighted ? 'weightedFlow' : 'flow'}${moves}`, title, 1.5, sides);
}

/** The code is warm and the grid is not. Building the grid is outside the clock. */
function first({ setting }, course, options) {
  let grid;
  const trials = course.queries.map(({ from, to }, index) => ({
    before: () => (grid = gridOf(setting)),
    run: () => answerOf(findPath(grid, from, to, options)),
    accepts: course.judges[index].accepts,
  }));
  return [trials, course.routes(gridOf(setting), options)].map((all) => evenly(all, FRESH_GRIDS));
}

function paths({ grid, queries, judges }) {
  return queries.map(({ from, to }, index) => ({
    run: () => {
      const route = findPath(grid, from, to);
      return { route, points: route.path };
    },
    accepts: judges[index].accepts,
  }));
}
