// A function and not a method of Route, so that an app that never calls it does not ship it.
import { assertUnedited } from '../grid/board.js';
import { typeError } from '../grid/errors.js';
import type { RoutePoint } from '../grid/types.js';
import { badNumber, checkOptionNames, refuseOnHexagons, show } from '../grid/validate.js';
import { pullTaut } from '../search/smoothing.js';
import { Route, everyCell, pointsAlong } from './route.js';

/** The options of `smooth`, as in `{ radius: 0.4 }`. */
export interface SmoothOptions {
  /** How far the lines keep from walls, in cells: from 0 (the default) to 0.5. With 0, a sprite on a line can overlap a wall. Not for hexagons. */
  radius?: number;
}

/**
 * Waypoints joined by straight lines at any angle, under the rules of the route's query. Both sides of
 * each jump, seam and change of floor are kept.
 *
 * It takes no shortcut that costs more than the stretch it replaces, and grazes no corner if `cutCorners`
 * is `'never'`. The result is short, but not always the shortest line, which a `NavMesh` gives.
 *
 * @param route A route as a query gave it, not a copy.
 * @param options The room to leave beside walls.
 * @throws `BAD_ARGUMENT` if it is not a route, `BAD_OPTION` for a bad radius, and `GRID_EDITED` once
 * the grid has been edited.
 * @example steerAlong(smooth(findPath(grid, unit, clicked), { radius: 0.4 }));
 */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- `map` needs the other form
export function smooth(route: Route, options?: SmoothOptions): RoutePoint[];
/** The form that `routes.map(smooth)` calls. */
export function smooth(route: Route): RoutePoint[];
export function smooth(route: Route, options: SmoothOptions = {}): RoutePoint[] {
  if (!(route instanceof Route)) {
    throw typeError(
      'BAD_ARGUMENT',
      `The route is ${show(route)}; pass the result of findPath itself.`,
    );
  }
  // `routes.map(smooth)` passes an index here.
  const given: SmoothOptions = typeof options === 'number' && arguments.length > 2 ? {} : options;
  checkOptionNames('smooth', given, ['radius']);
  const { radius = 0 } = given;
  if (!(typeof radius === 'number' && radius >= 0 && radius <= 0.5)) {
    throw badNumber(radius, `radius is ${show(radius)}; use a number from 0 to 0.5.`);
  }
  const [space, outcome, version] = route.origin;
  if (radius > 0 && space.board.moveSet.isHex) refuseOnHexagons('radius');
  assertUnedited(space.board, version, 'smooth this route', 'Find it again.');
  return pointsAlong(space.board.layout, outcome.trail, (layout, leg) =>
    pullTaut(space, everyCell(layout, leg), radius),
  );
}
