import type { Board } from '../grid/board.js';
import { FIRST_DIAGONAL } from '../grid/moves.js';
import { SEAM } from '../grid/roughness.js';
import { type DistanceMap, wholeMap } from './distance-map.js';

/*
 * The flood of a whole map with small whole costs, and with diagonals or thin walls. It gives the
 * numbers of `bucket-flood.ts` in half the time, since it need not pause, meet a rival or stay small.
 *
 * A bucket holds the distances with one whole part. A step costs at least 1, so no cell can improve
 * another in its own bucket. Each bucket of the ring is a fixed stretch of one array.
 *
 * The arrays are constants for the reason in `queue-flood.ts`.
 */
const MOST_CELLS = 2 ** 21;
const distances = new Float64Array(MOST_CELLS);
const costs = new Uint8Array(MOST_CELLS);
const masks = new Uint8Array(MOST_CELLS);
const buckets = new Int32Array(2 ** 20);
/** Where each bucket ends in `buckets`. The dearest step is less than this many buckets long. */
const rears = new Int32Array(512);

/** Returns null when the map or a bucket does not fit the arrays, or a mask does not hold backwards. */
export function maskFlood(
  board: Board,
  sources: readonly number[],
  isBackward: boolean,
): DistanceMap | null {
  const { size, hasSeams } = board.layout;
  if (size > MOST_CELLS || (isBackward && board.barriers.oneWayCount > 0)) return null;
  const ringMask = -1 >>> Math.clz32(board.costs.dearest * board.moveSet.diagonal + 1);
  const capacity = buckets.length / (ringMask + 1);
  for (let place = 0; place <= ringMask; place++) rears[place] = place * capacity;
  distances.fill(Infinity, 0, size);
  costs.set(board.costs.bytes);
  masks.set(board.legalMoves);
  for (const source of sources) relax(source, 0, ringMask);
  // A step costs the cell that it enters, which going backwards is the one that it leaves.
  const settleBucket = isBackward || board.costs.areEqual ? settleAtOwnCost : settleAtTheirCosts;
  let settled = 0;
  for (let bucket = 0, lastFilled = 0; bucket <= lastFilled + ringMask; bucket++) {
    const front = (bucket & ringMask) * capacity;
    const rear = rears[bucket & ringMask];
    if (rear === front) continue;
    if (rear - front > capacity) return null;
    settled += settleBucket(board, front, rear, bucket, ringMask);
    if (hasSeams) crossSeams(board, buckets.subarray(front, rear), isBackward, ringMask);
    rears[bucket & ringMask] = front;
    lastFilled = bucket;
  }
  const kept = distances.slice(0, size);
  return wholeMap(size, (cell) => kept[cell], settled);
}

/** Relaxes steps that cost the cells which they lead to. Returns how many cells it settled. */
function settleAtTheirCosts(
  board: Board,
  front: number,
  rear: number,
  bucket: number,
  ringMask: number,
): number {
  const row = board.layout.stride | 0;
  const diagonal = board.moveSet.lengths[FIRST_DIAGONAL];
  let count = 0;
  for (; front < rear; front++) {
    const cell = buckets[front];
    const distance = distances[cell];
    // A cell that was improved is in a later bucket too.
    if (distance < bucket) continue;
    count++;
    const moves = masks[cell];
    const up = (cell - row) | 0;
    const down = (cell + row) | 0;
    if (moves & 1) enter(up, distance, 1, ringMask);
    if (moves & 2) enter((cell + 1) | 0, distance, 1, ringMask);
    if (moves & 4) enter(down, distance, 1, ringMask);
    if (moves & 8) enter((cell - 1) | 0, distance, 1, ringMask);
    if (moves & 16) enter((up + 1) | 0, distance, diagonal, ringMask);
    if (moves & 32) enter((down + 1) | 0, distance, diagonal, ringMask);
    if (moves & 64) enter((down - 1) | 0, distance, diagonal, ringMask);
    if (moves & 128) enter((up - 1) | 0, distance, diagonal, ringMask);
  }
  return count;
}

/**
 * The same for steps that cost the settled cell. Its straight steps then share a bucket, as do its
 * diagonals. The loop is repeated because sharing it, with a call for each cell, takes 40% longer.
 */
function settleAtOwnCost(
  board: Board,
  front: number,
  rear: number,
  bucket: number,
  ringMask: number,
): number {
  const row = board.layout.stride | 0;
  const diagonal = board.moveSet.lengths[FIRST_DIAGONAL];
  let count = 0;
  for (; front < rear; front++) {
    const cell = buckets[front];
    const distance = distances[cell];
    if (distance < bucket) continue;
    count++;
    const moves = masks[cell];
    const up = (cell - row) | 0;
    const down = (cell + row) | 0;

    let total = distance + costs[cell];
    let whole = total | 0;
    let end = rears[whole & ringMask];
    if (moves & 1) end = join(up, total, whole, end);
    if (moves & 2) end = join((cell + 1) | 0, total, whole, end);
    if (moves & 4) end = join(down, total, whole, end);
    if (moves & 8) end = join((cell - 1) | 0, total, whole, end);
    rears[whole & ringMask] = end;

    total = distance + costs[cell] * diagonal;
    whole = total | 0;
    end = rears[whole & ringMask];
    if (moves & 16) end = join((up + 1) | 0, total, whole, end);
    if (moves & 32) end = join((down + 1) | 0, total, whole, end);
    if (moves & 64) end = join((down - 1) | 0, total, whole, end);
    if (moves & 128) end = join((up - 1) | 0, total, whole, end);
    rears[whole & ringMask] = end;
  }
  return count;
}

function crossSeams(board: Board, cells: Int32Array, isBackward: boolean, ringMask: number): void {
  for (const cell of cells) {
    if ((board.roughness.bytes[cell] & SEAM) === 0) continue;
    for (const { from, to, cost } of board.linksAt(cell, isBackward))
      relax(isBackward ? from : to, distances[cell] + cost, ringMask);
  }
}

function enter(cell: number, distance: number, length: number, ringMask: number): void {
  relax(cell, distance + costs[cell] * length, ringMask);
}

function relax(cell: number, distance: number, ringMask: number): void {
  const old = distances[cell];
  if (old <= distance) return;
  distances[cell] = distance;
  const whole = distance | 0;
  // A cell that stays in its bucket is not queued again.
  if (old >= whole + 1) buckets[rears[whole & ringMask]++] = cell;
}

/** `relax` for a bucket whose rear is at hand. Returns the new rear. */
function join(cell: number, distance: number, whole: number, rear: number): number {
  const old = distances[cell];
  if (old <= distance) return rear;
  distances[cell] = distance;
  if (old < whole + 1) return rear;
  buckets[rear] = cell;
  return (rear + 1) | 0;
}
