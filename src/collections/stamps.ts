/** No search writes a value above its base plus this. */
export const STAMP_RANGE = 2 ** 30;

/**
 * One integer a cell, never cleared between searches. Each search adds a base to what it writes,
 * above everything written before, so a lower value means "unseen". That is what makes a short
 * query on a huge map cheap.
 */
export class Stamps {
  readonly values: Int32Array;
  base = 1;

  constructor(count: number) {
    this.values = new Int32Array(count);
  }

  /** Ends a search that wrote nothing above its base plus `highest`, and makes every cell unseen. */
  retire(highest: number): void {
    const base = this.base + highest + 1;
    if (base >= STAMP_RANGE) this.values.fill(0);
    this.base = base < STAMP_RANGE ? base | 0 : 1;
  }
}
