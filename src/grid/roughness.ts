import { type Costs, WALL_BYTE, costIn } from './costs.js';
import type { Layout } from './layout.js';
import { WALL } from './types.js';

// The low four bits of a cell count its open neighbours that have another cost. The rest are marks.
export const BARRIER = 16;
export const LINK = 32;
/** A goal, for the length of one search. */
export const STOP = 64;
/** Some of the cell's steps cross the border. */
export const SEAM = 128;
/** A kernel must ask the board for this cell's links. */
export const LINKED = LINK | SEAM;

/** Where the ground is even. A search may jump across it, and must stop and look at the rest. */
export class Roughness {
  /** 0 for a cell with no link or seam, and no other cost or barrier beside it. */
  readonly bytes: Uint8Array;
  /** How many pairs of neighbours are open, at different costs. */
  unevenPairs = 0;
  /** The one cost that open cells have ever had: 0 before there is one, and NaN once there are two. */
  private onlyCost = 0;

  constructor(
    private readonly layout: Layout,
    private readonly costs: Costs,
  ) {
    const bytes = (this.bytes = new Uint8Array(layout.size));
    const { wrapsX, wrapsY, isVertical, width } = layout;
    for (const { top, bottom } of layout.hasSeams ? layout.whole : []) {
      for (let y = top; y <= bottom; y++) {
        const first = layout.cellAt(0, y);
        if (isVertical || (wrapsY && (y === top || y === bottom)))
          bytes.fill(SEAM, first, first + width);
        else if (wrapsX) bytes[first] = bytes[first + width - 1] = SEAM;
      }
    }
  }

  noteCost(cell: number, before: number, after: number): void {
    if (after !== WALL && after !== this.onlyCost)
      this.onlyCost = this.onlyCost === 0 ? after : NaN;
    if (Number.isNaN(this.onlyCost)) this.recount(cell, before, after);
  }

  private recount(cell: number, before: number, after: number): void {
    const { bytes } = this;
    const { offsets } = this.layout;
    const { bytes: costs, wide } = this.costs;
    let changes = 0;
    for (let move = 0; move < 8; move++) {
      const other = (cell + offsets[move]) | 0;
      if (costs[other] === WALL_BYTE) continue;
      const cost = costIn(costs, wide, other);
      const change = +(after !== cost && after !== WALL) - +(before !== cost && before !== WALL);
      if (change === 0) continue;
      bytes[other] += change;
      changes += change;
    }
    if (changes !== 0) bytes[cell] += changes;
    this.unevenPairs += changes;
  }

  mark(cell: number, mark: number, isSet: boolean): void {
    this.bytes[cell] = isSet ? this.bytes[cell] | mark : this.bytes[cell] & ~mark;
  }
}
