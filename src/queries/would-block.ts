import { type Grid, boardOf } from '../grid/grid.js';
import type { Points } from '../grid/types.js';
import { checkOptionNames } from '../grid/validate.js';
import { reachOf } from '../search/reach.js';
import { finishRoute } from './find-path.js';
import { queryFor } from './options.js';
import { TRAVEL_OPTION_NAMES, type TravelOptions, spaceFor } from './travel.js';

/**
 * Whether, with walls on `cells`, some start would have no way to any goal. That includes a start
 * that has none now, or that is built upon. The grid is not edited.
 *
 * @param grid The map, with `unitSize` for a big unit. On a view the walls would go on the view's own
 * cells, whatever its size of unit or its `costOf` would make of a wall on the map.
 * @param cells Where the walls would go.
 * @param from The starts, each of which needs a way.
 * @param to The goals.
 * @param options How the units travel.
 * @throws As `findPath` does.
 * @example if (!wouldBlock(grid, tower, spawns, base)) grid.setCost(tower, WALL);
 */
export function wouldBlock(
  grid: Grid,
  cells: Points,
  from: Points,
  to: Points,
  options: TravelOptions = {},
): boolean {
  const board = boardOf(grid);
  const { layout } = board;
  const walls = layout.cellsOf(cells, 'new wall');
  const [starts, goals] = [layout.cellsOf(from, 'start'), layout.cellsOf(to, 'goal')];
  checkOptionNames('wouldBlock', options, TRAVEL_OPTION_NAMES);
  const space = spaceFor(board, options, [], goals, walls);

  let work = 0;
  const isCutOff = (start: number): boolean => {
    const { trail, settled } = finishRoute(queryFor(board, [start], goals, options, walls), {
      kernels: 'auto',
    });
    work += settled + goals.length + space.rules.avoided.size;
    return trail.length === 0;
  };

  // Once the searches have cost as much as a flood from the goals, that answers for the other starts.
  // Those that it misses are still searched, since a start ignores what is avoided under itself.
  let hasWay: ((cell: number) => boolean) | undefined;
  return starts.some((start) => {
    if (work > layout.size) hasWay ??= reachOf(space, goals);
    return !hasWay?.(start) && isCutOff(start);
  });
}
