import type { Board } from '../grid/board.js';
import { type Grid, boardOf } from '../grid/grid.js';
import type { Points } from '../grid/types.js';
import { checkOptionNames } from '../grid/validate.js';
import type { KernelFactory, RouteSettings } from '../kernels/kernel.js';
import type { Outcome } from '../kernels/outcome.js';
import { searchRoute } from '../kernels/route-search.js';
import { type Query, plainQuery } from '../search/query.js';
import type { SearchSpace } from '../search/search-space.js';
import { PATH_OPTION_NAMES, type PathOptions, kernelsFor, openCells, queryFor } from './options.js';
import { Route } from './route.js';

export const NO_OPTIONS: PathOptions = {};

/**
 * The cheapest route from any start to the nearest goal. A start or goal on a wall is unreachable, and
 * so is an empty array of them. A start that is a goal gives a route of one cell.
 *
 * @param grid A grid or a view.
 * @param from A start, or an array of them.
 * @param to A goal, or an array of them.
 * @param options Rules for this query alone, and the algorithm.
 * @returns A route, whose `status` is `'unreachable'` if there is no way.
 * @throws `BAD_POINT` or `OUTSIDE_GRID` for a bad point; `BAD_OPTION`, `UNKNOWN_OPTION` or
 * `UNSUPPORTED` for bad options; and `COST_OVERFLOW` if a distance is too large for a number.
 * @example
 * const route = findPath(grid, knight, ogre, { avoid: units, within: 1 });
 * if (route.status === 'found') walk(route.path);
 */
export function findPath(
  grid: Grid,
  from: Points,
  to: Points,
  options: PathOptions = NO_OPTIONS,
): Route {
  const { space, outcome } = solve(boardOf(grid), from, to, options);
  return new Route(space, outcome);
}

export function solve(
  board: Board,
  from: Points,
  to: Points,
  options: PathOptions,
  index: KernelFactory | null = null,
): { space: SearchSpace; outcome: Outcome } {
  let query: Query;
  if (options === NO_OPTIONS) {
    // The commonest call, which may be over in microseconds, is spared the checks of options.
    query = plainQuery(
      board,
      'astar',
      openCells(board, from, 'start'),
      openCells(board, to, 'goal'),
    );
  } else {
    const [starts, ends] = [board.layout.cellsOf(from, 'start'), board.layout.cellsOf(to, 'goal')];
    checkOptionNames('findPath', options, PATH_OPTION_NAMES);
    query = queryFor(board, starts, ends, options);
  }
  return {
    space: query.space,
    outcome: finishRoute(query, { kernels: kernelsFor(options), index }),
  };
}

/** With no clock, a search never pauses. */
export function finishRoute(query: Query, settings: Omit<RouteSettings, 'isTimeUp'>): Outcome {
  return searchRoute(query, settings).next().value as Outcome;
}
