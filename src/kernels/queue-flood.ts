import type { Board } from '../grid/board.js';
import { FIRST_DIAGONAL, firstMove } from '../grid/moves.js';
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
/** By the diagonals of a hexagon's mask: the offsets of the first and the last. With none, a cell joins itself. */
const diagonals = new Int32Array(2 * 16);
const DOES_NOT_FIT = -1;

/** Returns null when the map, a ring or a distance does not fit the arrays. */
export function queueFlood(board: Board, sources: readonly number[]): DistanceMap | null {
  const { size, offsets } = board.layout;
  // A ring waits in the queue together with the next, which may have a cell for each of its moves.
  const longestRing = Math.floor(queue.length / (board.moveSet.moves.length + 1));
  if (size > cells.length || sources.length > longestRing) return null;
  cells.set(board.costs.bytes);
  for (let moves = 1; moves < 16; moves++) {
    diagonals[2 * moves] = offsets[FIRST_DIAGONAL + firstMove(moves)];
    diagonals[2 * moves + 1] = offsets[FIRST_DIAGONAL + 31 - Math.clz32(moves)];
  }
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
    if (board.layout.hasSeams) rear = joinAcrossSeams(board, front, ringEnd, number);
    if (board.moveSet.isHex) {
      rear = joinHexagons(board, front, ringEnd, number, rear);
      front = ringEnd;
    }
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

/** Queues the six neighbours of each cell of a ring. Returns the new rear. */
function joinHexagons(
  board: Board,
  front: number,
  ringEnd: number,
  number: number,
  rear: number,
): number {
  const { legalMoves } = board;
  const stride = board.layout.stride | 0;
  for (; front < ringEnd; front++) {
    const cell = queue[front & QUEUE_MASK];
    const pair = (legalMoves[cell] >> FIRST_DIAGONAL) << 1;
    rear = join((cell - stride) | 0, number, rear);
    rear = join((cell - 1) | 0, number, rear);
    rear = join((cell + 1) | 0, number, rear);
    rear = join((cell + stride) | 0, number, rear);
    rear = join((cell + diagonals[pair]) | 0, number, rear);
    rear = join((cell + diagonals[pair + 1]) | 0, number, rear);
  }
  return rear;
}

/** Queues the neighbours of a ring, which ends at the rear, that lie across a seam. Returns the new rear. */
function joinAcrossSeams(board: Board, front: number, rear: number, number: number): number {
  const rough = board.roughness.bytes;
  for (const ringEnd = rear; front < ringEnd; front++) {
    const cell = queue[front & QUEUE_MASK];
    if ((rough[cell] & SEAM) !== 0)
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
