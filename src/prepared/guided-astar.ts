import { STAMP_RANGE } from '../collections/stamps.js';
import type { Board } from '../grid/board.js';
import { WALL_BYTE } from '../grid/costs.js';
import { fitsDial } from '../kernels/choice.js';
import { walkDownhill } from '../kernels/downhill.js';
import { type Outcome, found, noRoute } from '../kernels/outcome.js';
import type { Workspace } from '../kernels/workspace.js';
import type { TileBound } from './tile-bound.js';

/** Added to a stamp once the cell has relaxed its neighbours. */
const TAKEN = 1;

export function canGuideBuckets(board: Board): boolean {
  const { isSimple, floors, size } = board.layout;
  return (
    isSimple && floors === 1 && fitsDial(board) && 2 * board.costs.dearest * size < STAMP_RANGE
  );
}

/**
 * A* on buckets for 4 moves and small whole costs. A cell's stamp is twice its number.
 *
 * Heights much coarser than a step make it take the same cells again and again. Once it has taken
 * more cells than the grid has, it leaves the route to the plain search.
 */
export function guidedAStar(
  board: Board,
  source: number,
  goal: number,
  bound: TileBound,
  workspace: Workspace,
): Outcome & { gaveUp?: true } {
  const { offsets, size } = board.layout;
  const costs = board.costs.bytes;
  const { values: stamps, base } = workspace.stamps;
  const { queue } = workspace;
  const firstEstimate = Math.max(bound.at(source), 0);
  queue.reset();
  queue.push(source, 0);
  stamps[source] = base;

  let [settled, highest, isFound] = [0, 0, false];
  while (queue.size > 0 && !isFound) {
    const cell = queue.pop();
    const stamp = (stamps[cell] - base) | 0;
    if (stamp & TAKEN) continue;
    const number = stamp >> 1;
    if (cell === goal) {
      // The bound can be below 0 at the goal, which must still wait its turn.
      isFound = number - firstEstimate <= queue.current;
      if (!isFound) queue.push(goal, number - firstEstimate);
      continue;
    }
    if (++settled > size) break;
    stamps[cell] = base + stamp + TAKEN;
    if (number > highest) highest = number;
    for (let move = 0; move < 4; move++) {
      const next = (cell + offsets[move]) | 0;
      const cost = costs[next];
      const total = (number + cost) | 0;
      // Unsigned, an unseen cell's stamp is higher than any total.
      if (cost === WALL_BYTE || (stamps[next] - base) >>> 1 <= total) continue;
      stamps[next] = base + 2 * total;
      queue.push(next, (total + bound.at(next) - firstEstimate) | 0);
    }
  }
  workspace.stamps.retire(2 * (highest + board.costs.dearest) + TAKEN);
  if (settled > size) return { ...noRoute(settled), gaveUp: true };
  if (!isFound) return noRoute(settled);

  const distanceOf = (cell: number): number =>
    stamps[cell] < base ? Infinity : (stamps[cell] - base) >> 1;
  const trail = walkDownhill(board, distanceOf, goal, false).reverse();
  return found(trail, distanceOf(goal), settled + 1);
}
