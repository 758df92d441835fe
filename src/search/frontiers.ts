import { MinHeap } from '../collections/heap.js';
import type { Heuristic } from './heuristic.js';
import type { SearchTree } from './search-tree.js';

/** The open list, which holds the waiting slots. Which one it calls the best is what tells the algorithms apart. */
export interface Frontier {
  /** Whether a waiting cell may swap its number for a lower one. */
  readonly allowsImprovement: boolean;
  add(slot: number): void;
  take(): number;
}

/** Breadth-first search: first in, first out. Nothing is erased; the front just moves on. */
export class Queue implements Frontier {
  readonly allowsImprovement = false;
  front = 0;
  rear = -1;

  add(slot: number): void {
    this.rear = slot;
  }

  take(): number {
    return this.front++;
  }
}

/** Depth-first search: last in, first out. */
export class Stack implements Frontier {
  readonly allowsImprovement = false;
  readonly slots: number[] = [];

  get top(): number {
    return this.slots[this.slots.length - 1];
  }

  add(slot: number): void {
    this.slots.push(slot);
  }

  take(): number {
    const { top } = this;
    this.slots.pop();
    return top;
  }
}

/** Dijkstra: the lowest number first. A*: the lowest number plus heuristic. */
export class Priority implements Frontier {
  readonly allowsImprovement = true;
  readonly heap = new MinHeap();

  constructor(
    private readonly tree: SearchTree,
    private readonly heuristic: Heuristic | null,
  ) {}

  add(slot: number): void {
    const { tree, heuristic } = this;
    const cell = tree.cells[slot];
    const number = tree.rankOf(slot);
    if (heuristic === null) {
      this.heap.push(tree.keyIn(slot), number);
    } else {
      // Among equal totals, the cell with the highest number has the least way left to go.
      const total = heuristic.total(cell, tree.straight[slot], tree.diagonal[slot], true);
      this.heap.push(tree.keyIn(slot), total, -number);
    }
  }

  take(): number {
    // A cell that was improved is in the heap twice. Its second turn is passed over.
    for (;;) {
      const slot = this.tree.slotAt(this.heap.pop());
      if (!this.tree.isSettled(slot)) return slot;
    }
  }
}

/** The waiting slots, for drawing. */
export function waitingSlots(frontier: Frontier, tree: SearchTree): number[] {
  if (frontier instanceof Stack) return [...frontier.slots];
  if (frontier instanceof Priority) {
    const slots = [...new Set(frontier.heap.sorted())].map((key) => tree.slotAt(key));
    return slots.filter((slot) => !tree.isSettled(slot));
  }
  // A queue has every slot in turn, so those that wait come after those that are settled.
  return Array.from({ length: tree.waitingCount }, (_, index) => tree.settledCount + index);
}
