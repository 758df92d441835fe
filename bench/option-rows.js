// The rows of the games table that add something to a plain route. game-rows.js describes a row.
import { WALL, findPath, isReachable } from '../dist/queries/index.js';
import { isSame, routeJudge } from './answers.js';
import {
  crowdFor,
  drawing,
  goalsFor,
  muddied,
  pointsIn,
  portalsIn,
  ringAround,
  stepsApart,
  thinWallsIn,
} from './scenery.js';
import { behindWalls, gridOf, routeTrial, schedulerTrial } from './trials.js';
import { World } from './world.js';

/** Over the plain route with as many moves. A combination has the highest limit of its parts. */
export function optionRows(moves) {
  const rows = [
    ['view', 'A view with unitSize 2, over its walls as a grid', 2, largeView],
    ['size', 'The option unitSize 2, over the same', 3, largeOption],
    ['within', 'within: 3', 3, overPlain(within)],
    ['maxCost', 'A generous maxCost', 3, overPlain(maxCost)],
    ['blocked', 'A blocked start and goal allowed', 3, overPlain(blockedEnds)],
    ['nearest', 'nearest, with the goal walled in', 5, walledIn(1)],
    ['yard', 'nearest, with the goal in a closed 41×41 yard', null, walledIn(20)],
    ['avoid', 'avoid with 50 cells', 5, overPlain(avoiding)],
    ['thin', '20 thin walls', 5, overPlain(thinWalls)],
    ['goals', '8 goals', 5, overPlain(manyGoals)],
    ['mud', '20 patches of mud', 10, overPlain(mud)],
    ['portals', '4 portals on the grid', 10, overPlain(gridPortals)],
    ['portalOption', '4 portals as an option', 10, overPlain(optionPortals)],
    ['reachable', 'One wall edit and isReachable', 1, overPlain(editAndReach)],
    ['tick', 'Requests through tick({ ms: 2 })', 2, overPlain(ticks)],
    ['tank', 'unitSize 2, avoid and within, over its walls as a grid', 5, tank],
    ['mixed', 'Mud, thin walls, portals, avoid and within', 10, overPlain(mixed)],
  ];
  return rows.map(([name, title, limit, sides]) => ({
    name: moves === 8 ? name : `${name}4`,
    title,
    limit,
    sides: (courses) => sides(courses, moves),
  }));
}

export function ticks({ setting, queries, judges }) {
  return [schedulerTrial(gridOf(setting), queries, judges, { ms: 2 })];
}

function overPlain(trialsFor) {
  return ({ plain, region }, moves) => [trialsFor(plain(moves), region()), plain(moves).routes()];
}

function largeView({ plain, large }, moves) {
  const view = gridOf(plain(moves).setting).view({ unitSize: 2 });
  return [large(moves).routes(view), large(moves).routes()];
}

function largeOption({ plain, large }, moves) {
  const grid = gridOf(plain(moves).setting);
  return [large(moves).routes(grid, { unitSize: 2 }), large(moves).routes()];
}

function within({ setting, world, queries }) {
  const [grid, options] = [gridOf(setting), { within: 3 }];
  return queries.map((query) =>
    routeTrial(grid, query, routeJudge(world, query, options), options),
  );
}

function maxCost({ setting, queries, judges }) {
  const grid = gridOf(setting);
  return judges.map((judge, index) =>
    routeTrial(grid, queries[index], judge, { maxCost: 2 * judge.least + 10 }),
  );
}

/** An excused wall costs 1, as these cells did, so the answers are the plain ones. */
function blockedEnds(course) {
  const grid = gridOf(course.setting);
  const trials = course.routes(grid, { allowBlockedStart: true, allowBlockedGoal: true });
  return course.queries.map(({ from, to }, index) => behindWalls(trials[index], grid, [from, to]));
}

/** Both sides leave out the queries that start inside the ring. */
function walledIn(radius) {
  return ({ plain }, moves) => {
    const { setting, world, queries } = plain(moves);
    const startsOutside = (_, index) => stepsApart(queries[index].from, queries[index].to) > radius;
    const grid = gridOf(setting);
    const trials = queries.filter(startsOutside).map((query) => {
      const walls = ringAround(setting.rows, query.to, radius);
      const judge = routeJudge(world, query, { walls, nearest: true });
      return behindWalls(routeTrial(grid, query, judge, { nearest: true }), grid, walls);
    });
    return [trials, plain(moves).routes().filter(startsOutside)];
  };
}

/** The crowd stands on the course's own routes, and `grid` is the one that is asked. */
function avoiding(course, region, grid = gridOf(course.setting), options = {}) {
  const { unitSize = 1, within } = options;
  const draw = drawing(region, 14);
  // A large unit cannot stand anywhere that would put an avoided cell under it.
  const placesOver = ({ x, y }) => {
    const corner = { x: x - unitSize + 1, y: y - unitSize + 1 };
    return pointsIn(course.setting.rows, { ...corner, width: unitSize, height: unitSize });
  };
  return course.queries.map((query) => {
    const { path } = findPath(course.grid, query.from, query.to);
    const avoid = crowdFor(query, path, draw, unitSize);
    const judge = routeJudge(course.world, query, { walls: avoid.flatMap(placesOver), within });
    return routeTrial(grid, query, judge, { ...options, avoid });
  });
}

function thinWalls(course, region) {
  return course.with({ thinWalls: thinWallsIn(course.setting.rows, region) }).routes();
}

function manyGoals({ setting, world, queries, judges }, region) {
  const [grid, draw] = [gridOf(setting), drawing(region, 15)];
  return queries.map((query, index) =>
    routeTrial(grid, { from: query.from, to: goalsFor(query, world, draw) }, judges[index]),
  );
}

function mud(course, region) {
  return course.with({ rows: muddied(course.setting.rows, region) }).routes();
}

function gridPortals(course, region) {
  return course.with({ portals: portalsIn(region) }).routes();
}

function optionPortals({ setting, queries }, region) {
  const portals = portalsIn(region);
  const [grid, world] = [gridOf(setting), new World({ ...setting, portals })];
  return queries.map((query) => routeTrial(grid, query, routeJudge(world, query), { portals }));
}

/** A wall goes up for each query and comes down again. Both edits are on the clock. */
function editAndReach({ setting, world, queries, judges }, region) {
  const [grid, draw] = [gridOf(setting), drawing(region, 16)];
  return queries.flatMap(({ from, to }, index) => {
    const walls = draw(1, (point) => !isSame(point, from) && !isSame(point, to));
    const trial = (cost, { least }) => ({
      run: () => (grid.setCost(walls[0], cost), isReachable(grid, from, to)),
      accepts: (answer) => answer === least < Infinity,
    });
    return [trial(WALL, routeJudge(world, { from, to }, { walls })), trial(1, judges[index])];
  });
}

function tank({ plain, large, region }, moves) {
  const grid = gridOf(plain(moves).setting);
  const trials = avoiding(large(moves), region(), grid, { unitSize: 2, within: 3 });
  return [trials, large(moves).routes()];
}

function mixed(course, region) {
  const { rows } = course.setting;
  const busy = course.with({
    rows: muddied(rows, region),
    thinWalls: thinWallsIn(rows, region),
    portals: portalsIn(region),
  });
  return avoiding(busy, region, busy.grid, { within: 3 });
}
