import { type Grid, boardOf } from '../grid/grid.js';
import type { Point } from '../grid/types.js';
import { checkOptionNames } from '../grid/validate.js';
import { isInSight } from '../search/sight.js';
import { UNIT_OPTION_NAMES, type UnitOptions, spaceFor } from './travel.js';

/** The options of `hasLineOfSight`, as in `{ avoid: units, allowBlockedGoal: true }`. */
export interface SightOptions extends UnitOptions {
  /** Lets the line end on a wall or an avoided cell, such as the unit being looked at. Pass it whenever `avoid` lists the target. */
  allowBlockedGoal?: boolean;
}

/**
 * Whether the straight line between the centres of two cells is clear. It takes the short way round
 * a seam, and never reaches another floor.
 *
 * A line never crosses a wall or a thin wall, goes against a one-way passage, or slips between two walls
 * that touch. It may graze a wall's corner or side. For a big unit, the same holds of the line from each
 * cell under it.
 *
 * @param grid A grid or a view.
 * @param from The cell that looks.
 * @param to The cell that is looked at.
 * @param options What else blocks the line, and the size of the unit.
 * @throws As `findPath` does for bad points and options.
 * @example if (hasLineOfSight(grid, archer, ogre)) shoot();
 */
export function hasLineOfSight(
  grid: Grid,
  from: Point,
  to: Point,
  options: SightOptions = {},
): boolean {
  const board = boardOf(grid);
  const [start, end] = [board.layout.cellOf(from, 'start'), board.layout.cellOf(to, 'goal')];
  checkOptionNames('hasLineOfSight', options, [...UNIT_OPTION_NAMES, 'allowBlockedGoal']);
  const space = spaceFor(board, options, [start], [end]);
  return space.canLeave(start) && isInSight(space, start, end);
}
