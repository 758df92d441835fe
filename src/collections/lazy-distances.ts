const PAGE_BITS = 6;
const PAGE_SIZE = 1 << PAGE_BITS;

/**
 * A distance for each cell, set back to Infinity a page at a time as a search comes near. So a short
 * search pays little on a huge map, and its inner loop needs no other test for "unseen".
 */
export class LazyDistances {
  readonly values: Float64Array;
  /** By page: `search` once it is reset, and one more once the pages round it are too. */
  readonly pages: Float64Array;
  private search = 0;

  /** No neighbour of a cell is further from it than `stride + 1`, and none lies outside. */
  constructor(
    count: number,
    private readonly stride: number,
  ) {
    this.values = new Float64Array(count);
    this.pages = new Float64Array((count >> PAGE_BITS) + 1);
  }

  /** Makes every distance Infinity. */
  clear(): this {
    this.search += 2;
    return this;
  }

  at(cell: number): number {
    return this.pages[cell >> PAGE_BITS] >= this.search ? this.values[cell] : Infinity;
  }

  /** Makes `values` right at `cell` and at its neighbours. */
  prepare(cell: number): void {
    if (this.pages[cell >> PAGE_BITS] <= this.search) this.resetAround(cell >> PAGE_BITS);
  }

  private resetAround(middle: number): void {
    const pages = this.pages;
    const { values, stride } = this;
    for (let row = -1; row <= 1; row++) {
      const first = (middle << PAGE_BITS) + row * stride;
      const last = Math.min((first + PAGE_SIZE) >> PAGE_BITS, pages.length - 1);
      for (let page = Math.max((first - 1) >> PAGE_BITS, 0); page <= last; page++) {
        if (pages[page] >= this.search) continue;
        pages[page] = this.search;
        values.fill(Infinity, page << PAGE_BITS, (page + 1) << PAGE_BITS);
      }
    }
    pages[middle] = this.search + 1;
  }
}

/** Distances that are all set to Infinity at once, for a search that hands `values` on. */
export function eagerDistances(count: number, stride: number): LazyDistances {
  const distances = new LazyDistances(count, stride);
  distances.values.fill(Infinity);
  distances.pages.fill(Infinity);
  return distances;
}
