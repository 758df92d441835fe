import { checkPublished, routeJudge } from './answers.js';
import { distancesFrom } from './dijkstra.js';
import { evenly, weighted } from './maps.js';
import { gridOf, routeTrial } from './trials.js';
import { World, seenByUnit } from './world.js';

/** A setting with its queries and their answers. Rows that share one solve them only once. */
export class Course {
  #judges;

  constructor(setting, queries) {
    this.setting = setting;
    this.queries = queries;
    this.world = new World(setting);
    /** The plain trials' own grid, which no other trial may edit or slow down. */
    this.grid = gridOf(setting);
  }

  get judges() {
    return (this.#judges ??= this.queries.map((query) => routeJudge(this.world, query)));
  }

  /** The same queries in a setting that differs by `changes`. */
  with(changes) {
    return new Course({ ...this.setting, ...changes }, this.queries);
  }

  /** A trial of `findPath` for each query. */
  routes(grid = this.grid, options = undefined) {
    return this.queries.map((query, index) => routeTrial(grid, query, this.judges[index], options));
  }

  /** The points that the first query's start can reach. */
  region() {
    const points = [];
    distancesFrom(this.world, this.queries[0].from).forEach((distance, cell) => {
      if (distance < Infinity) points.push(this.world.pointOf(cell));
    });
    return points;
  }
}

/** The courses of one map that several rows need. Each is built when it is first asked for. */
export function coursesOf(map, queryCount) {
  const queries = evenly(map.queries, queryCount);
  const plain = remembered((moves) => {
    const course = new Course({ rows: map.rows, moves }, queries);
    if (moves === 8) course.judges.forEach(({ least }, at) => checkPublished(queries[at], least));
    return course;
  });
  return {
    plain,
    region: remembered(() => plain(4).region()),
    weighted: remembered((moves) => new Course({ rows: weighted(map.rows), moves }, queries)),
    // The walls that a 2×2 unit sees, and queries at whose ends it fits. Not all have a route:
    // among scattered walls, hardly any does.
    large: remembered((moves) => {
      const rows = seenByUnit(map.rows, 2);
      const fits = ({ x, y }) => rows[y][x] < Infinity;
      const fitting = map.queries.filter(({ from, to }) => fits(from) && fits(to));
      if (fitting.length === 0) throw new Error(`A 2×2 unit fits no query of ${map.name}.`);
      return new Course({ rows, moves }, evenly(fitting, queryCount));
    }),
  };
}

function remembered(make) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}
