// Which kernel serves what. docs/architecture.md has the same table.
import type { Board } from '../grid/board.js';
import { hasSweeps } from '../search/jump-rules.js';
import { BucketAStar } from './bucket-astar.js';
import { BucketRoute } from './bucket-route.js';
import { DialRoute } from './dial-route.js';
import { JumpSearch } from './jump-search.js';
import type { KernelChoice, KernelFactory } from './kernel.js';

/** Jumps pay while there is no more than one pair of uneven neighbours, or barrier, for this many open cells. */
const EVEN_SHARE = 10;
/** Within this many steps, A* is over before a jump search has marked its goal. */
const HOP = 3;
/** When a route costs more than this many times its estimate, A* saves too few cells to pay for its slower loop. */
const PATIENCE = 1.2;

const jumps: KernelFactory = (task, workspace) => new JumpSearch(task, workspace);
const aStar: KernelFactory = (task, workspace) => new BucketAStar(task, workspace, Infinity);
const briefAStar: KernelFactory = (task, workspace) => new BucketAStar(task, workspace, PATIENCE);
const floods: KernelFactory = (task, workspace) =>
  fitsDial(task.board) ? new DialRoute(task, workspace) : new BucketRoute(task, workspace);

/** Whether a step costs the byte of the cell that it enters, from whichever side. */
export function fitsDial({ moveSet, costs, barriers, links }: Board): boolean {
  return !moveSet.hasDiagonals && costs.areSmallIntegers && barriers.count + links.all.length === 0;
}

function isMostlyEven({ costs, roughness, barriers }: Board): boolean {
  return (roughness.unevenPairs + 2 * barriers.count) * EVEN_SHARE <= costs.openCount;
}

/** The kernels to try for a route, in turn. If all give up, the readable search takes over. */
export function routeKernels(
  board: Board,
  algorithm: KernelChoice | 'priced',
  fewestSteps: number,
): KernelFactory[] {
  if (algorithm === 'priced') return [aStar];
  if (algorithm === 'jps') return [jumps];
  if (algorithm === 'auto' && hasSweeps(board) && isMostlyEven(board))
    return fewestSteps <= HOP ? [briefAStar, jumps] : [jumps];
  // Where diagonals cost no more, two floods would meet far off the straight way.
  const { diagonal, rankedDiagonal } = board.moveSet;
  return [algorithm === 'astar' || rankedDiagonal > diagonal ? aStar : briefAStar, floods];
}
