import type { Board } from '../grid/board.js';
import { STRAIGHT_MOVES, firstMove } from '../grid/moves.js';
import { SEAM } from '../grid/roughness.js';
import { type DistanceMap, wholeMap } from './distance-map.js';

/*
 * The flood for steps of one length and equal costs: one queue, taken a ring at a time.
 *
 * `cells` starts as a copy of the costs, with 0 for a wall, and a cell that is reached gets
 * `~steps`, which is negative. So "open and unseen" is one test: above 0.
 *
 * The arrays are constants of the module because the compiler then builds their addresses and
 * lengths into the loop, which makes it a third faster. Pages that no map reaches take no memory.
 * The `| 0` on sums spares a check for overflow.
 */
const cells = new Int16Array(2 ** 22);
const queue = new Int32Array(2 ** 15);
const QUEUE_MASK = 2 ** 15 - 1;
const MOST_STEPS = 2 ** 15 - 1;
const DOES_NOT_FIT = -1;

/** Returns null when the map, a ring or a distance does not fit the arrays. */
export function queueFlood(board: Board, sources: readonly number[]): DistanceMap | null {
  const { size } = board.layout;
  // A ring waits in the queue together with the next, which may have a cell for each of its moves.
  const longestRing = Math.floor(queue.length / (board.moveSet.moves.length + 1));
  if (size > cells.length || sources.length > longestRing) return null;
  cells.set(board.costs.bytes);
  let rear = 0;
  for (const source of sources) rear = join(source, ~0, rear);
  const settled = spread(board, rear, longestRing);
  if (settled === DOES_NOT_FIT) return null;
  const kept = cells.slice(0, size);
  const cost = board.costs.dearest;
  return wholeMap(size, (cell) => (kept[cell] < 0 ? ~kept[cell] * cost : Infinity), settled);
}

/** Returns how many cells passed through the queue. */
function spread(board: Board, rear: number, longestRing: number): number {
  const stride = board.layout.stride | 0;
  for (let front = 0, steps = 1; front < rear; steps++) {
    if (steps > MOST_STEPS || rear - front > longestRing) return DOES_NOT_FIT;
    const number = ~steps;
    const ringEnd = rear;
    if (!board.layout.isSimple) rear = joinOthers(board, front, ringEnd, number);
    for (; front < ringEnd; front++) {
      const cell = queue[front & QUEUE_MASK];
      rear = join((cell - stride) | 0, number, rear);
      rear = join((cell - 1) | 0, number, rear);
      rear = join((cell + 1) | 0, number, rear);
      rear = join((cell + stride) | 0, number, rear);
    }
  }
  return rear;
}

/** Queues a ring's neighbours by a hexagon's other two moves, and those across a seam. Returns the new rear. */
function joinOthers(board: Board, front: number, rear: number, number: number): number {
  const { legalMoves } = board;
  const { offsets, hasSeams } = board.layout;
  for (const ringEnd = rear; front < ringEnd; front++) {
    const cell = queue[front & QUEUE_MASK];
    const moves = legalMoves[cell] & ~STRAIGHT_MOVES;
    if (moves !== 0) {
      rear = join((cell + offsets[firstMove(moves)]) | 0, number, rear);
      rear = join((cell + offsets[31 - Math.clz32(moves)]) | 0, number, rear);
    }
    if (hasSeams && (board.roughness.bytes[cell] & SEAM) !== 0)
      for (const { to } of board.linksAt(cell)) rear = join(to, number, rear);
  }
  return rear;
}

/** Numbers and queues `cell` if it is open and unseen. Returns the new rear. */
function join(cell: number, number: number, rear: number): number {
  if (cells[cell] <= 0) return rear;
  cells[cell] = number;
  queue[rear & QUEUE_MASK] = cell;
  return (rear + 1) | 0;
}
