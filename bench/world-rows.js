// The rows of `games` for hexagons, seams and other diagonal costs. See game-rows.js.
import { Grid, findPath, flood } from '../dist/queries/index.js';
import { AnyWorld } from './any-world.js';
import { evenly } from './maps.js';
import { answerOf, completed, floodTrial } from './trials.js';

const FIELDS = 4;
const HEXAGONS = { hex: 'odd-r' };

const routeRow = (name, title, limit, courseOf, movement) => ({
  name,
  title,
  limit,
  sides: (courses) => [routes(courseOf(courses), movement), courseOf(courses).routes()],
});

export const WORLD_ROWS = [
  routeRow('hex', 'Hexagons, weighted, over 4 moves', 2, ({ weighted }) => weighted(4), HEXAGONS),
  { name: 'hexField', title: 'Hexagons, unit field, over 4 moves', limit: 2, sides: hexFields },
  routeRow('diagonal1', 'diagonalCost: 1', 3, ({ plain }) => plain(8), {
    moves: 8,
    diagonalCost: 1,
  }),
  routeRow('wrap4', 'Wrapped, weighted, 4 moves', 2, ({ weighted }) => weighted(4), {
    wrap: 'both',
  }),
  routeRow('wrap8', 'Wrapped, 8 moves', 10, ({ plain }) => plain(8), { moves: 8, wrap: 'both' }),
];

function routes({ setting: { rows }, queries }, movement) {
  const [grid, world] = [Grid.fromCosts(rows, movement), new AnyWorld(rows, movement)];
  return queries.map((query) => {
    const isRight = world.pathJudge(query);
    return {
      run: () => answerOf(findPath(grid, query.from, query.to)),
      accepts: ({ route }) => isRight(route.path),
    };
  });
}

function hexFields({ plain }) {
  const { setting, queries, grid: squares, world: squareWorld } = plain(4);
  const grid = Grid.fromCosts(setting.rows, HEXAGONS);
  const world = new AnyWorld(setting.rows, HEXAGONS);
  const sources = evenly(queries, FIELDS).map(({ from }) => from);
  return [
    sources.map((source) => ({
      run: () => completed(flood(grid, source), source),
      accepts: world.fieldJudge(source),
    })),
    sources.map((source) => floodTrial(squares, squareWorld, source)),
  ];
}
