import type { Board } from '../grid/board.js';
import { type DistanceMap, wholeMap } from './distance-map.js';

/*
 * The flood for 4 moves and equal costs: one queue, taken a ring at a time.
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
/** A ring waits in the queue together with the next, which may be four times as long. */
const LONGEST_RING = Math.floor(queue.length / 5);
const DOES_NOT_FIT = -1;

/** Returns null when the map, a ring or a distance does not fit the arrays. */
export function queueFlood(board: Board, sources: readonly number[]): DistanceMap | null {
  const { size, stride } = board.layout;
  if (size > cells.length || sources.length > LONGEST_RING) return null;
  cells.set(board.costs.bytes);
  let rear = 0;
  for (const source of sources) rear = join(source, ~0, rear);
  const settled = spread(stride | 0, rear);
  if (settled === DOES_NOT_FIT) return null;
  const kept = cells.slice(0, size);
  const cost = board.costs.dearest;
  return wholeMap(size, (cell) => (kept[cell] < 0 ? ~kept[cell] * cost : Infinity), settled);
}

/** Returns how many cells passed through the queue. */
function spread(stride: number, rear: number): number {
  for (let front = 0, steps = 1; front < rear; steps++) {
    if (steps > MOST_STEPS || rear - front > LONGEST_RING) return DOES_NOT_FIT;
    const number = ~steps;
    for (const ringEnd = rear; front < ringEnd; front++) {
      const cell = queue[front & QUEUE_MASK];
      rear = join((cell - stride) | 0, number, rear);
      rear = join((cell - 1) | 0, number, rear);
      rear = join((cell + 1) | 0, number, rear);
      rear = join((cell + stride) | 0, number, rear);
    }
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
