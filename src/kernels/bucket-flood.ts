import type { BucketQueue } from '../collections/bucket-queue.js';
import type { LazyDistances } from '../collections/lazy-distances.js';
import { costIn } from '../grid/costs.js';
import { FIRST_DIAGONAL } from '../grid/moves.js';
import { LINKED } from '../grid/roughness.js';
import type { Kernel, Task } from './kernel.js';
import { type Outcome, noRoute } from './outcome.js';

// Scratch arrays, which are constants for the reason in `queue-flood.ts`.
/** Cells of one bucket. */
const batch = new Int32Array(256);
/** Pairs of a cell that they have lowered, and how many buckets ahead it belongs. */
const lowered = new Float64Array(2 * 8 * batch.length);

/**
 * Dijkstra's algorithm for any board: forwards from the sources, or backwards from the goals.
 *
 * The buckets are a little narrower than the cheapest step. No cell can then improve another in its
 * own bucket, so a bucket needs no sorting.
 */
export class BucketFlood implements Kernel {
  settled = 0;
  /** A flood from the other end. Where the two meet most cheaply, they note the cell and the cost. */
  rival: LazyDistances | null = null;
  meeting = 0;
  meetingCost = Infinity;
  /** Buckets for each unit of cost. */
  readonly scale: number;

  constructor(
    private readonly task: Task,
    readonly isBackward: boolean,
    readonly distances: LazyDistances,
    readonly queue: BucketQueue,
    /** Is given each cell as it is settled. */
    private readonly reached: number[] | null = null,
  ) {
    this.scale = 1.01 / task.leastStep;
    queue.reset();
    for (const cell of isBackward ? task.goals : task.sources) this.relax(cell, 0);
  }

  /** Every cell with a lower distance is settled. */
  get radius(): number {
    return this.queue.size === 0 ? Infinity : (this.queue.current - 0.01) / this.scale;
  }

  /** A flood finds no route by itself. */
  advance(budget: number): Outcome | null {
    const { queue } = this;
    while (budget > 0 && queue.size > 0) {
      const taken = queue.popMany(batch);
      budget -= taken;
      queue.pushMany(lowered, this.relaxSteps(this.settle(taken)));
    }
    return queue.size > 0 ? null : noRoute(0);
  }

  hasSeen(cell: number): boolean {
    return this.distances.at(cell) < Infinity;
  }

  /** Keeps the cells of the batch that are new, and returns how many. */
  private settle(taken: number): number {
    const { distances, rival, reached } = this;
    const { values } = distances;
    const { links, layout, roughness } = this.task.board;
    const hasLinks = links.all.length > 0 || layout.hasSeams;
    const { current } = this.queue;
    const scale = this.scale;
    let count = 0;
    for (let index = 0; index < taken; index++) {
      const cell = batch[index];
      const distance = values[cell];
      // A cell that was improved is in a later bucket too.
      if (distance * scale < current) continue;
      batch[count++] = cell;
      distances.prepare(cell);
      if (reached !== null) reached.push(cell);
      if (hasLinks && (roughness.bytes[cell] & LINKED) !== 0) this.followLinks(cell);
      if (rival === null || distance + rival.at(cell) >= this.meetingCost) continue;
      this.meetingCost = distance + rival.at(cell);
      this.meeting = cell;
    }
    this.settled += count;
    return count;
  }

  /**
   * Relaxes the steps from the batch, and returns how much of `lowered` that fills. It compares all
   * of a cell's neighbours first, without a branch, which is much quicker than guessing wrong at each.
   * With the moves written out, it is quicker by a third again.
   */
  private relaxSteps(count: number): number {
    const { board, maxCost } = this.task;
    const { legalMoves } = board;
    const { bytes, wide } = board.costs;
    const { offsets } = board.layout;
    const { lengths } = board.moveSet;
    const { values } = this.distances;
    const { current } = this.queue;
    const scale = this.scale;
    const row = board.layout.stride | 0;
    const hasDiagonals = board.moveSet.count === 8;
    const isSymmetric = !this.isBackward || board.barriers.oneWayCount === 0;
    // A step costs the cell that it enters, which going backwards is the one that it leaves.
    const side = this.isBackward ? 0 : 1;
    const below = this.isBackward ? 0 : row;
    const diagonal = lengths[FIRST_DIAGONAL];
    let filled = 0;
    for (let index = 0; index < count; index++) {
      const cell = batch[index];
      const distance = values[cell];
      const up = (cell - row) | 0;
      const down = (cell + row) | 0;
      const upCost = (cell - below) | 0;
      const downCost = (cell + below) | 0;
      let lower =
        +(distance + costIn(bytes, wide, upCost) < values[up]) |
        (+(distance + costIn(bytes, wide, (cell + side) | 0) < values[(cell + 1) | 0]) << 1) |
        (+(distance + costIn(bytes, wide, downCost) < values[down]) << 2) |
        (+(distance + costIn(bytes, wide, (cell - side) | 0) < values[(cell - 1) | 0]) << 3);
      if (hasDiagonals) {
        lower |=
          (+(
            distance + costIn(bytes, wide, (upCost + side) | 0) * diagonal <
            values[(up + 1) | 0]
          ) <<
            4) |
          (+(
            distance + costIn(bytes, wide, (downCost + side) | 0) * diagonal <
            values[(down + 1) | 0]
          ) <<
            5) |
          (+(
            distance + costIn(bytes, wide, (downCost - side) | 0) * diagonal <
            values[(down - 1) | 0]
          ) <<
            6) |
          (+(
            distance + costIn(bytes, wide, (upCost - side) | 0) * diagonal <
            values[(up - 1) | 0]
          ) <<
            7);
      }
      for (
        lower &= isSymmetric ? legalMoves[cell] : board.movesBack(cell);
        lower !== 0;
        lower &= lower - 1
      ) {
        const move = 31 - Math.clz32(lower & -lower);
        const other = (cell + offsets[move]) | 0;
        const total = distance + costIn(bytes, wide, side === 0 ? cell : other) * lengths[move];
        if (total > maxCost) continue;
        const bucket = Math.floor(total * scale);
        lowered[filled] = other;
        lowered[filled + 1] = bucket - current;
        // A cell that stays in its bucket is not queued again.
        filled += +(values[other] * scale >= bucket + 1) << 1;
        values[other] = total;
      }
    }
    return filled;
  }

  private followLinks(cell: number): void {
    const { distances, isBackward } = this;
    const { board } = this.task;
    for (const link of board.linksAt(cell, isBackward)) {
      const other = isBackward ? link.from : link.to;
      // The other end of the route is entered even if it is blocked.
      if (board.isOpen(other) || this.rival?.at(other) === 0)
        this.relax(other, distances.values[cell] + link.cost);
    }
  }

  relax(cell: number, distance: number): void {
    const { values } = this.distances;
    this.distances.prepare(cell);
    if (distance >= values[cell] || distance > this.task.maxCost) return;
    const bucket = Math.floor(distance * this.scale);
    if (values[cell] * this.scale >= bucket + 1) this.queue.push(cell, bucket);
    values[cell] = distance;
  }
}
