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
  private readonly forward: BucketFlood;
  private readonly backward: BucketFlood;

  constructor(
    private readonly task: Task,
    workspace: Workspace,
  ) {
    const [ahead, behind] = [workspace.distances(0).clear(), workspace.distances(1).clear()];
    this.forward = new BucketFlood(task, false, ahead, workspace.queue);
    this.backward = new BucketFlood(task, true, behind, workspace.backwardQueue);
    this.forward.rival = behind;
    this.backward.rival = ahead;
  }

  get settled(): number {
    return this.forward.settled + this.backward.settled;
  }

  advance(budget: number): Outcome | null {
    const { board, maxCost } = this.task;
    const { forward, backward } = this;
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
    const sides = [forward, backward].map(
      ({ distances }) =>
        (cell: number): number =>
          distances.at(cell),
    );
    return found(trailThrough(board, sides, [meeting, meeting]), cost, this.settled);
  }

  hasSeen(cell: number): boolean {
    return this.forward.hasSeen(cell) || this.backward.hasSeen(cell);
  }
}
