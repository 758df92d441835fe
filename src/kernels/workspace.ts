import { BucketQueue } from '../collections/bucket-queue.js';
import { LazyDistances } from '../collections/lazy-distances.js';
import { perOwner } from '../collections/memo.js';
import { Stamps } from '../collections/stamps.js';
import type { Layout } from '../grid/layout.js';

/** One for a scheduler's paused search, and one for the queries made between its ticks. */
const MOST_SPARE = 2;

const sparesOf = perOwner<Layout, Workspace[]>(() => []);

/**
 * The arrays that one search writes in. They are lent out and never cleared whole, and a grid shares
 * them with its views. Pages of them that no search has reached take no memory.
 */
export class Workspace {
  readonly stamps: Stamps;
  readonly queue = new BucketQueue();
  readonly backwardQueue = new BucketQueue();
  /** Jump search keeps rows of integers and of doubles for its nodes. */
  nodes = new Int32Array(1024);
  nodeCosts = new Float64Array(512);
  /** The first cell of each of Dial's buckets. */
  readonly heads = new Int32Array(512);
  private readonly sides: LazyDistances[] = [];

  private constructor(private readonly layout: Layout) {
    this.stamps = new Stamps(layout.size);
  }

  static borrow(layout: Layout): Workspace {
    return sparesOf(layout).pop() ?? new Workspace(layout);
  }

  /** From the sources (0) or to the goals (1). Made on first use, as jump search needs neither. */
  distances(side: 0 | 1): LazyDistances {
    return (this.sides[side] ??= new LazyDistances(this.layout.size, this.layout.stride));
  }

  giveBack(): void {
    const spares = sparesOf(this.layout);
    if (spares.length < MOST_SPARE) spares.push(this);
  }
}
