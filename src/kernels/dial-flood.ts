import type { Board } from '../grid/board.js';
import { STRAIGHT_MOVES, firstMove } from '../grid/moves.js';
import { SEAM } from '../grid/roughness.js';
import { type DistanceMap, wholeMap } from './distance-map.js';

/*
 * The flood for steps of one length and small whole costs: a bucket of waiting cells for each number.
 *
 * A step costs the cell that it enters, whichever side it comes from, so the first number that a
 * cell gets is its last, and each cell is queued exactly once. One array therefore does everything.
 * A cell holds its cost (0 for a wall) while it is unseen, `~` the next cell in its bucket while it
 * waits, and `~distance` once it is settled.
 */

/** More buckets than any step costs, so the ring never laps itself. */
const RING_MASK = 255;
/** Cell 0 is border, so it can end a list. */
const END = 0;
/** The first cell of each bucket. A constant, for the reason in `queue-flood.ts`; floods leave it empty. */
const heads = new Int32Array(RING_MASK + 1);

/**
 * Walking the other way enters the same cells, but for the two ends. So a backward flood starts each
 * goal at its own cost, and takes each cell's own cost off again.
 */
export function dialFlood(
  board: Board,
  sources: readonly number[],
  isBackward: boolean,
): DistanceMap {
  const cells = new Int32Array(board.costs.bytes);
  const dearest = board.costs.dearest | 0;
  for (const source of sources) relax(cells, source, isBackward ? 0 : -cells[source]);
  let settled = 0;
  for (let distance = 0, farthest = dearest; distance <= farthest; distance++) {
    if (heads[distance & RING_MASK] === END) continue;
    settled += settleBucket(board, cells, distance);
    farthest = distance + dearest;
  }
  const ownCosts = isBackward ? board.costs.bytes.slice() : null;
  const distanceOf = (cell: number): number =>
    cells[cell] < 0 ? ~cells[cell] - (ownCosts?.[cell] ?? 0) : Infinity;
  return wholeMap(cells.length, distanceOf, settled);
}

/** Returns how many cells the bucket held. */
function settleBucket(board: Board, cells: Int32Array, distance: number): number {
  const { stride, isSimple } = board.layout;
  let count = 0;
  for (let cell = heads[distance & RING_MASK]; cell !== END; count++) {
    const next = ~cells[cell];
    cells[cell] = ~distance;
    relax(cells, (cell - stride) | 0, distance);
    relax(cells, (cell - 1) | 0, distance);
    relax(cells, (cell + 1) | 0, distance);
    relax(cells, (cell + stride) | 0, distance);
    if (!isSimple) relaxOthers(board, cells, cell, distance);
    cell = next;
  }
  heads[distance & RING_MASK] = END;
  return count;
}

/** A hexagon's other two neighbours, and those across a seam. */
function relaxOthers(board: Board, cells: Int32Array, cell: number, distance: number): void {
  for (let moves = board.legalMoves[cell] & ~STRAIGHT_MOVES; moves !== 0; moves &= moves - 1)
    relax(cells, (cell + board.layout.offsets[firstMove(moves)]) | 0, distance);
  if ((board.roughness.bytes[cell] & SEAM) !== 0)
    for (const { to } of board.linksAt(cell)) relax(cells, to, distance);
}

function relax(cells: Int32Array, cell: number, distance: number): void {
  const cost = cells[cell];
  if (cost <= 0) return;
  const bucket = (distance + cost) & RING_MASK;
  cells[cell] = ~heads[bucket];
  heads[bucket] = cell;
}
