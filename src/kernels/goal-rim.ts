import type { Link } from '../grid/links.js';
import { type Goals, squaredRange } from '../search/goals.js';
import type { Query } from '../search/query.js';

/** Where a route can first come `within` range of a goal: on foot at the rim, or through a link. */
export function waysIntoRange(query: Query, zone: Goals, ownLinks: readonly Link[]): number[] {
  const exits = [...query.board.links.all, ...ownLinks].map(({ to }) => to);
  return [...goalRim(query), ...exits.filter((cell) => zone.has(cell))];
}

/** The cells on the edge of the disc round each goal. */
function goalRim({ board: { layout }, goals, within }: Query): Set<number> {
  const limit = squaredRange(within);
  const halfWidth = (dy: number): number =>
    dy * dy > limit ? -1 : Math.floor(Math.sqrt(limit - dy * dy));
  const radius = halfWidth(0);
  const rim = new Set<number>();
  for (const goal of goals) {
    const { x, y } = layout.pointOf(goal);
    for (let row = Math.max(y - radius, 0); row <= Math.min(y + radius, layout.height - 1); row++) {
      const dy = Math.abs(row - y);
      for (let dx = halfWidth(dy); dx >= Math.max(halfWidth(dy + 1), 0); dx--) {
        if (x - dx >= 0) rim.add(layout.cellAt(x - dx, row));
        if (x + dx < layout.width) rim.add(layout.cellAt(x + dx, row));
      }
    }
  }
  return rim;
}
