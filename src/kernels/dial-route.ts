import { WALL_BYTE } from '../grid/costs.js';
import { FIRST_DIAGONAL, firstMove } from '../grid/moves.js';
import { SEAM } from '../grid/roughness.js';
import { trailThrough } from './downhill.js';
import type { Kernel, Task } from './kernel.js';
import { type Outcome, found, noRoute } from './outcome.js';
import type { Workspace } from './workspace.js';

const FORWARD = 0;
const BACKWARD = 1;
/** More buckets than any step has ticks, so the ring never laps itself. */
const RING_MASK = 511;
/** Cell 0 is border, so it can end a list. */
const END = 0;
const NO_CROSSING = 2 ** 30;

/**
 * The route of `bucket-route.ts` for steps of one length and small whole costs.
 *
 * As in `dial-flood.ts`, a cell's first number is its last. A goal starts at its own cost, so for
 * neighbours on different sides the sum of their numbers is the cost of the route through them.
 *
 * The sides share one ring: a cell is settled at the tick `2 * number + side`, which becomes its stamp.
 * While it waits, its stamp is `~` the next cell in its bucket.
 */
export class DialRoute implements Kernel {
  private readonly stamps: Int32Array;
  private readonly base: number;
  private readonly heads: Int32Array;
  /** The cell on each side of the cheapest crossing so far. */
  private readonly crossing = [END, END];
  /** The cost of that crossing. Until there is one, the least that is too dear. */
  private bestCost: number;
  // By side: the next tick, the last that settled a cell, and how many cells are settled.
  private readonly ticks = [FORWARD, BACKWARD];
  private readonly lastActive = [FORWARD, BACKWARD];
  private readonly counts = [0, 0];

  constructor(
    private readonly task: Task,
    private readonly workspace: Workspace,
  ) {
    const costs = task.board.costs.bytes;
    const stamps = (this.stamps = workspace.stamps.values);
    const base = (this.base = workspace.stamps.base);
    const heads = (this.heads = workspace.heads);
    this.bestCost = Math.min(task.maxCost + 1, NO_CROSSING) | 0;
    for (const cell of task.sources)
      relax(stamps, costs, heads, base, cell, FORWARD - 2 * costs[cell]);
    for (const cell of task.goals) relax(stamps, costs, heads, base, cell, BACKWARD);
  }

  get settled(): number {
    return this.counts[FORWARD] + this.counts[BACKWARD];
  }

  advance(budget: number): Outcome | null {
    const { ticks, counts, lastActive, heads } = this;
    const longestStep = 2 * this.task.board.costs.dearest;
    const pauseAt = this.settled + budget;
    // The side that has done less goes on, until the two span the best crossing or one runs dry.
    while (ticks[FORWARD] + ticks[BACKWARD] <= 2 * this.bestCost) {
      if (this.settled >= pauseAt) return null;
      const side = +(counts[BACKWARD] < counts[FORWARD]);
      const tick = ticks[side];
      if (heads[tick & RING_MASK] !== END) {
        counts[side] += this.settleBucket(tick);
        lastActive[side] = tick;
      } else if (tick > lastActive[side] + longestStep) break;
      ticks[side] += 2;
    }
    // Both cells of any better crossing are now settled or waiting.
    this.stampWaiting();
    return this.outcome();
  }

  hasSeen(cell: number): boolean {
    return this.stamps[cell] >>> 0 >= this.base;
  }

  /** Other searches do not expect negative stamps. */
  close(): void {
    this.stampWaiting();
    this.workspace.stamps.retire(Math.max(...this.ticks) + RING_MASK);
  }

  /** Gives each waiting cell its tick, and relaxes nothing. */
  private stampWaiting(): void {
    const { stamps, heads } = this;
    for (let bucket = 0; bucket <= RING_MASK; bucket++) {
      for (let cell = heads[bucket]; cell !== END; cell = heads[bucket]) {
        const next = this.ticks[bucket & 1];
        const tick = next + ((bucket - next) & RING_MASK);
        heads[bucket] = ~stamps[cell];
        stamps[cell] = this.base + tick;
        this.noteCrossings(cell, tick);
      }
    }
  }

  /** Returns how many cells the bucket held. */
  private settleBucket(tick: number): number {
    const stamps = this.stamps;
    const heads = this.heads;
    const base = this.base | 0;
    const { board } = this.task;
    const { isSimple } = board.layout;
    const stride = board.layout.stride | 0;
    const costs = board.costs.bytes;
    let count = 0;
    for (let cell = heads[tick & RING_MASK]; cell !== END; count++) {
      const next = ~stamps[cell];
      stamps[cell] = (base + tick) | 0;
      const touch =
        relax(stamps, costs, heads, base, (cell - stride) | 0, tick) |
        relax(stamps, costs, heads, base, (cell - 1) | 0, tick) |
        relax(stamps, costs, heads, base, (cell + 1) | 0, tick) |
        relax(stamps, costs, heads, base, (cell + stride) | 0, tick) |
        (isSimple ? 0 : this.relaxOthers(cell, tick));
      if (touch & 1) this.noteCrossings(cell, tick);
      cell = next;
    }
    heads[tick & RING_MASK] = END;
    return count;
  }

  /** A hexagon's other two neighbours, and those across a seam. */
  private relaxOthers(cell: number, tick: number): number {
    const { stamps, heads, base } = this;
    const { board } = this.task;
    const costs = board.costs.bytes;
    let touch = 0;
    for (let moves = board.legalMoves[cell] >> FIRST_DIAGONAL; moves !== 0; moves &= moves - 1) {
      const offset = board.layout.offsets[FIRST_DIAGONAL + firstMove(moves)];
      touch |= relax(stamps, costs, heads, base, cell + offset, tick);
    }
    if ((board.roughness.bytes[cell] & SEAM) !== 0)
      for (const { to } of board.linksAt(cell))
        touch |= relax(stamps, costs, heads, base, to, tick);
    return touch;
  }

  private noteCrossings(cell: number, tick: number): void {
    const { layout, moveSet } = this.task.board;
    for (const move of moveSet.moves) {
      const neighbour = layout.step(cell, move);
      const theirTick = this.stamps[neighbour] - this.base;
      const cost = (tick >> 1) + (theirTick >> 1);
      if (theirTick < 0 || (theirTick & 1) === (tick & 1) || cost >= this.bestCost) continue;
      this.bestCost = cost;
      this.crossing[tick & 1] = cell;
      this.crossing[theirTick & 1] = neighbour;
    }
  }

  private outcome(): Outcome {
    const { settled } = this;
    const { board } = this.task;
    if (this.crossing[FORWARD] === END) return noRoute(settled);
    const sides = [FORWARD, BACKWARD].map((side) => (cell: number): number => {
      const tick = this.stamps[cell] - this.base;
      if (tick < 0 || (tick & 1) !== side) return Infinity;
      return (tick >> 1) - (side === BACKWARD ? board.costs.bytes[cell] : 0);
    });
    return found(trailThrough(board, sides, this.crossing), this.bestCost, settled);
  }
}

/** Queues `cell` if it is open and unseen. The result is odd if the other side has settled it. */
function relax(
  stamps: Int32Array,
  costs: Uint8Array,
  heads: Int32Array,
  base: number,
  cell: number,
  tick: number,
): number {
  const stamp = stamps[cell];
  if (stamp >>> 0 < base >>> 0) {
    const cost = costs[cell];
    if (cost === WALL_BYTE) return 0;
    const bucket = (tick + (cost << 1)) & RING_MASK;
    stamps[cell] = ~heads[bucket];
    heads[bucket] = cell;
    return 0;
  }
  return ((stamp - base) ^ tick) & ~(stamp >> 31);
}
