import { NONE } from '../grid/layout.js';
import { MinHeap } from '../collections/heap.js';

/** A view's number, or the complement of a corner's or a goal's. */
export type Item = number;

/** How many views in a row may skip the heap. With no limit, some would stray across the map. */
const LONGEST_RUN = 8;

interface Judge {
  totalOf(item: Item): number;
  /** False for an item that has lost its point since it was added. */
  isLive(item: Item): boolean;
}

/** What waits, lowest total first. A view that was the only one to come of a step skips the heap. */
export class Agenda {
  private readonly heap = new MinHeap();
  private soleView = NONE;
  private viewsThisStep = 0;
  private run = 0;

  constructor(private readonly judge: Judge) {}

  clear(): void {
    this.heap.size = this.viewsThisStep = this.run = 0;
    this.soleView = NONE;
  }

  add(item: Item): void {
    this.heap.push(item, this.judge.totalOf(item));
  }

  addView(view: number): void {
    if (this.soleView !== NONE) this.add(this.soleView);
    this.soleView = this.viewsThisStep++ === 0 && this.run < LONGEST_RUN ? view : NONE;
    if (this.soleView === NONE) this.add(view);
  }

  take(): Item {
    const { soleView, heap } = this;
    this.soleView = NONE;
    this.viewsThisStep = 0;
    this.run = soleView === NONE ? 0 : this.run + 1;
    if (soleView !== NONE) return soleView;
    while (heap.size > 0) {
      const item = heap.pop();
      if (this.judge.isLive(item)) return item;
    }
    throw new Error(
      'The mesh search lost its way to a goal that it can reach. Please report this.',
    );
  }

  /** Next first. */
  list(): Item[] {
    const queued = [...new Set(this.heap.sorted())].filter((item) => this.judge.isLive(item));
    return this.soleView === NONE ? queued : [this.soleView, ...queued];
  }
}
