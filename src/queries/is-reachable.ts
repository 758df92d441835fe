import { hasOneWay } from '../grid/board.js';
import { areJoined } from '../grid/connectivity.js';
import { type Grid, boardOf } from '../grid/grid.js';
import { regionsOf } from '../grid/regions.js';
import type { Points } from '../grid/types.js';
import { checkOptionNames } from '../grid/validate.js';
import { leastStepOf } from '../kernels/kernel.js';
import { plainQuery } from '../search/query.js';
import { reachOf } from '../search/reach.js';
import { finishRoute } from './find-path.js';
import { openCells } from './options.js';

/**
 * Whether there is any route, which is far cheaper to know than the route. It is exact, whatever has
 * been edited. For a big unit or a boat, ask about its view.
 *
 * It searches until it has paid for labelling the regions. From then on it needs no search, unless an
 * edit cuts a large region in two. With one-way passages or one-way portals, a yes still takes one.
 *
 * @param grid A grid or a view.
 * @param from A start, or an array of them.
 * @param to A goal, or an array of them.
 * @throws `BAD_POINT` or `OUTSIDE_GRID` for a bad point.
 * @example cursor.colour = isReachable(grid, unit, hovered) ? 'green' : 'red';
 */
export function isReachable(
  grid: Grid,
  from: Points,
  to: Points,
  options: Record<string, never> = {},
): boolean {
  const board = boardOf(grid);
  const [sources, goals] = [openCells(board, from, 'start'), openCells(board, to, 'goal')];
  // A query's own rules would otherwise be ignored silently.
  checkOptionNames('isReachable', options, []);
  const isJoined = sources.length > 0 && goals.length > 0 && areJoined(board, sources, goals);
  // Regions count a one-way step as two-way, so with any of those only a search can say yes.
  const isTwoWay = !hasOneWay(board);
  if (isJoined === false || (isJoined && isTwoWay)) return isJoined;
  const query = plainQuery(board, 'astar', sources, goals);
  if (leastStepOf(query) === null) return sources.some(reachOf(query.space, goals));
  const { trail, settled } = finishRoute(query, { kernels: 'auto' });
  // A search that fails pays towards the labels by itself.
  if (trail.length > 0 && isTwoWay) regionsOf(board).noteSearch(settled);
  return trail.length > 0;
}
