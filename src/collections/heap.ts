import { doubled } from './grow.js';

/** A binary heap of integers: the lowest key first, then the lowest tie-break, then the lowest item. */
export class MinHeap {
  size = 0;
  private keys = new Float64Array(64);
  private ties = new Float64Array(64);
  private items = new Int32Array(64);

  /** The key of the item that `pop` would give. */
  get leastKey(): number {
    return this.keys[0];
  }

  push(item: number, key: number, tie = 0): void {
    if (this.size === this.items.length) this.grow();
    let hole = this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (this.precedes(parent, item, key, tie)) break;
      this.copy(parent, hole);
      hole = parent;
    }
    this.keys[hole] = key;
    this.ties[hole] = tie;
    this.items[hole] = item;
  }

  pop(): number {
    const { keys, ties, items } = this;
    const top = items[0];
    const last = --this.size;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (this.precedes(child + 1, items[child], keys[child], ties[child])) child++;
      if (!this.precedes(child, items[last], keys[last], ties[last])) break;
      this.copy(child, hole);
      hole = child;
    }
    this.copy(last, hole);
    return top;
  }

  /** Every item, in the order that they would be popped. */
  sorted(): number[] {
    return Array.from({ length: this.size }, (_, index) => index)
      .sort((a, b) => (this.precedes(a, this.items[b], this.keys[b], this.ties[b]) ? -1 : 1))
      .map((index) => this.items[index]);
  }

  private precedes(index: number, item: number, key: number, tie: number): boolean {
    if (this.keys[index] !== key) return this.keys[index] < key;
    return this.ties[index] === tie ? this.items[index] < item : this.ties[index] < tie;
  }

  private copy(from: number, to: number): void {
    this.keys[to] = this.keys[from];
    this.ties[to] = this.ties[from];
    this.items[to] = this.items[from];
  }

  private grow(): void {
    this.keys = doubled(this.keys);
    this.ties = doubled(this.ties);
    this.items = doubled(this.items);
  }
}
