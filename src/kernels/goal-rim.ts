import type { Link } from '../grid/links.js';
import { type Goals, cellsNear, goalsOf } from '../search/goals.js';
import type { Query } from '../search/query.js';

/** No step on one floor brings a unit this much nearer to a goal. */
const LONGEST_STEP = 1.5;

/** Where a route can first come `within` range of a goal: on foot at the rim, from another floor, or through a link. */
export function waysIntoRange(query: Query, zone: Goals, ownLinks: readonly Link[]): number[] {
  const { board, within } = query;
  const hasInside = within > LONGEST_STEP && !board.layout.isVertical;
  const inside = hasInside ? goalsOf(query, within - LONGEST_STEP) : null;
  const rim = cellsNear(query, Math.ceil(within)).filter((cell) => !inside?.has(cell));
  const exits = [...board.links.all, ...ownLinks].map(({ to }) => to);
  return [...rim, ...exits].filter((cell) => zone.has(cell));
}
