import { doubled } from '../collections/grow.js';

/** A list of integers that is filled, read and filled again. */
export class Found {
  items = new Int32Array(64);
  count = 0;

  add(item: number): void {
    if (this.count === this.items.length) this.items = doubled(this.items);
    this.items[this.count++] = item;
  }
}

/** Many lists in one array: list `n` runs from `items[starts[n]]` up to `starts[n + 1]`. */
export interface Lists {
  starts: Int32Array;
  items: Int32Array;
}

/** Null if the items pass `most`, as when two long ragged walls face each other. */
export function gatherLists(
  count: number,
  most: number,
  fill: (list: number, found: Found) => void,
): Lists | null {
  const starts = new Int32Array(count + 1);
  const found = new Found();
  for (let list = 0; list < count; list++) {
    fill(list, found);
    if (found.count > most) return null;
    starts[list + 1] = found.count;
  }
  return { starts, items: found.items.slice(0, found.count) };
}
