import { costIn } from '../grid/costs.js';
import { NONE } from '../grid/layout.js';
import type { Ground } from '../grid/move-set.js';
import { MOVE_X, MOVE_Y } from '../grid/moves.js';
import { LINKED } from '../grid/roughness.js';
import { WALL } from '../grid/types.js';
import { leastEstimate } from '../search/heuristic.js';
import { walkDownhill } from './downhill.js';
import { GAVE_UP, type Kernel, REAL_GAIN, type RouteTask } from './kernel.js';
import { type Outcome, found, noRoute } from './outcome.js';
import type { Workspace } from './workspace.js';

const BUCKETS_PER_STEP = 4;
const WAITING = 0;
const SETTLED = 1;

/**
 * A* for any board whose goals are marked as rough, or which has a cost function. Cells wait in unsorted buckets, latest first, which runs straight across open
 * ground and leaves its many equal routes alone. A cell taken out of turn may be improved and taken
 * again, so the search goes on to the end of the goal's bucket.
 *
 * It gives up once the route is sure to cost more than `patience` times the first estimate, or when
 * it spends most of its time taking cells again, or a cost function returns something extreme.
 */
export class BucketAStar implements Kernel {
  settled = 0;
  private reopened = 0;
  private reached = NONE;
  /** Only a lower total is of any use. */
  private limit: number;
  /** A bucket. */
  private readonly giveUpAt: number;
  private readonly scale: number;
  private readonly stamps: Int32Array;
  private readonly base: number;
  private readonly distances: Float64Array;

  constructor(
    private readonly task: RouteTask,
    private readonly workspace: Workspace,
    patience: number,
  ) {
    const { board, sources, heuristic } = task;
    const { layout } = board;
    this.stamps = workspace.stamps.values;
    this.base = workspace.stamps.base;
    this.distances = workspace.distances(0).values;
    this.scale = BUCKETS_PER_STEP / task.leastStep;
    this.limit = task.maxCost;
    const first = leastEstimate(heuristic, layout, sources);
    this.giveUpAt = patience === Infinity ? Infinity : first * patience * this.scale;
    workspace.queue.reset(Math.floor(first * this.scale));
    for (const cell of sources) this.relax(cell, layout.xOf(cell), layout.yOf(cell), 0);
  }

  advance(budget: number): Outcome | null {
    const { board, goals, heuristic, leastStep, price } = this.task;
    const { layout, costs, legalMoves } = board;
    const rough = board.roughness.bytes;
    const { bytes, wide } = costs;
    const { offsets } = layout;
    const { lengths } = board.moveSet;
    const { queue } = this.workspace;
    const stamps = this.stamps;
    const base = this.base;
    const distances = this.distances;
    // Past this, as `leastStepOf` says, a cheap step could be lost in rounding.
    const mostStep = (leastStep * 2 ** 51) / layout.size;
    if (this.reopened > 256 + 0.75 * this.settled || this.settled > layout.size) return GAVE_UP;
    for (; budget > 0; budget--) {
      if (queue.size === 0) return this.outcome();
      const cell = queue.pop();
      if (queue.current > this.limit * this.scale) return this.outcome();
      if (stamps[cell] === base + SETTLED) continue;
      const y = layout.yOf(cell);
      const x = (cell - Math.imul(y + 1, layout.stride) - 1) | 0;
      const distance = distances[cell];
      if (this.limit < Infinity && distance + heuristic.at(x, y) > this.limit) continue;
      stamps[cell] = base + SETTLED;
      this.settled++;
      if ((price || rough[cell] !== 0) && goals.has(cell)) {
        this.reached = cell;
        this.limit = distance * REAL_GAIN;
        continue;
      }
      if (this.reached === NONE && queue.current > this.giveUpAt) return GAVE_UP;
      // The last pushed is the first taken, so going backwards keeps the usual order of moves.
      for (let moves = legalMoves[cell]; moves !== 0;) {
        const move = 31 - Math.clz32(moves);
        moves ^= 1 << move;
        const next = (cell + offsets[move]) | 0;
        if (stamps[next] >= base && distance + leastStep > distances[next]) continue;
        const ownCost = costIn(bytes, wide, next);
        const cost = price ? price(cell, next, ownCost) : ownCost;
        if (cost === WALL) continue;
        if (cost > mostStep) return GAVE_UP;
        this.relax(next, x + MOVE_X[move], y + MOVE_Y[move], distance + cost * lengths[move]);
      }
      if ((rough[cell] & LINKED) !== 0 && !this.followLinks(cell, mostStep)) return GAVE_UP;
    }
    return null;
  }

  /** Gives false at an extreme cost. */
  private followLinks(cell: number, mostStep: number): boolean {
    const { board, goals, price } = this.task;
    const { layout } = board;
    const ground: Ground = {
      allows: (from, move) => board.allows(from, move),
      costOf: (from, to) => price?.(from, to, board.costs.of(to)) ?? board.costs.of(to),
    };
    for (const { to, cost, isStep } of board.linksAt(cell, false, ground)) {
      if (cost === WALL || !(board.isOpen(to) || goals.has(to))) continue;
      if (isStep && cost > mostStep) return false;
      this.relax(to, layout.xOf(to), layout.yOf(to), this.distances[cell] + cost);
    }
    return true;
  }

  hasSeen(cell: number): boolean {
    return this.stamps[cell] >= this.base;
  }

  close(): void {
    this.workspace.stamps.retire(SETTLED);
  }

  private relax(cell: number, x: number, y: number, distance: number): void {
    const state = this.stamps[cell] - this.base;
    if (state >= WAITING && distance >= this.distances[cell] * REAL_GAIN) return;
    if (state === SETTLED) this.reopened++;
    this.stamps[cell] = this.base + WAITING;
    this.distances[cell] = distance;
    this.workspace.queue.push(
      cell,
      Math.floor((distance + this.task.heuristic.at(x, y)) * this.scale),
    );
  }

  private outcome(): Outcome {
    const { settled } = this;
    if (this.reached === NONE) return noRoute(settled);
    const distanceOf = (cell: number): number =>
      this.hasSeen(cell) ? this.distances[cell] : Infinity;
    const trail = walkDownhill(this.task.board, distanceOf, this.reached, false, this.task.price);
    return found(trail.reverse(), distanceOf(this.reached), settled);
  }
}
