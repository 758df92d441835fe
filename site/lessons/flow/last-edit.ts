// Which change to the map the repair part shows.
import { type World, cellOf, markerAt } from '../../model/world.js';
import { isSameList } from '../reference.js';
import { DOOR, withDoorMoved } from './map.js';

export interface LastEdit {
  /** Of walls and mud; of the goals; one of the door, supposed until the reader makes one; or none. */
  kind: 'ground' | 'goals' | 'supposed' | 'none';
  /** The map whose field is repaired. With nothing to repair, it is the present one. */
  former: World;
}

/** A field does not depend on the start, so moves of the start are passed over. */
export function lastEditOf(earlier: readonly World[], world: World): LastEdit {
  const goalsOf = ({ goals }: World): number[] => goals.map((goal) => cellOf(world, goal));
  const hasOtherGoals = (other: World): boolean => !isSameList(goalsOf(other), goalsOf(world));
  const former = earlier.findLast(
    (other) => hasOtherGoals(other) || other.costs.some((cost, cell) => cost !== world.costs[cell]),
  );
  if (former) {
    return hasOtherGoals(former) ? { kind: 'goals', former: world } : { kind: 'ground', former };
  }
  return markerAt(world, DOOR) === undefined
    ? { kind: 'supposed', former: withDoorMoved(world) }
    : { kind: 'none', former: world };
}
