import { BucketFlood } from './bucket-flood.js';
import { trailThrough } from './downhill.js';
import type { Kernel, Task } from './kernel.js';
import { type Outcome, found, noRoute } from './outcome.js';
import type { Workspace } from './workspace.js';

/** A side takes this many cells at a turn. */
const TURN = 64;

/**
 * The route for any board when a heuristic is little help: flood from both ends, and cross where the
 * floods meet most cheaply. The one with fewer cells waiting goes next.
 */
export class BucketRoute implements Kernel {
  readonly #floods: BucketFlood[];

  constructor(
    private readonly task: Task,
    workspace: Workspace,
  ) {
    const sides = [workspace.side(0), workspace.side(1)];
    this.#floods = sides.map(
      ({ distances, queue }, side) => new BucketFlood(task, side === 1, distances.clear(), queue),
    );
    for (const [side, flood] of this.#floods.entries()) flood.rival = sides[1 - side].distances;
  }

  get settled(): number {
    return this.#floods[0].settled + this.#floods[1].settled;
  }

  advance(budget: number): Outcome | null {
    const { board, maxCost } = this.task;
    const [forward, backward] = this.#floods;
    const best = (): BucketFlood =>
      forward.meetingCost <= backward.meetingCost ? forward : backward;
    // A cheaper route would have a step from a cell that one has settled to a cell that the other has.
    while (
      forward.radius + backward.radius <= Math.min(best().meetingCost, maxCost) &&
      forward.queue.size * backward.queue.size > 0
    ) {
      if ((budget -= TURN) < 0) return null;
      (forward.queue.size <= backward.queue.size ? forward : backward).advance(TURN);
    }
    const { meeting, meetingCost: cost } = best();
    if (cost === Infinity || cost > maxCost) return noRoute(this.settled);
    const sides = this.#floods.map(
      ({ distances }) =>
        (cell: number): number =>
          distances.at(cell),
    );
    return found(trailThrough(board, sides, [meeting, meeting]), cost, this.settled);
  }

  hasSeen(cell: number): boolean {
    return this.#floods.some(({ distances }) => distances.at(cell) < Infinity);
  }
}
