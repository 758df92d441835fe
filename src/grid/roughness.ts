import { type Costs, WALL_BYTE, costIn } from './costs.js';
import type { Layout } from './layout.js';
import { WALL } from './types.js';

// The low four bits of a cell count its open neighbours that have another cost. The rest are marks.
export const BARRIER = 16;
export const LINK = 32;
/** For the length of one search: a goal, or the start of one of the query's own links. */
export const STOP = 64;

/** Where the ground is even. A search may jump across it, and must stop and look at the rest. */
export class Roughness {
  /** 0 for a cell with no link, and no other cost or barrier beside it. */
  readonly bytes: Uint8Array;
  /** How many pairs of neighbours are open, at different costs. */
  unevenPairs = 0;
  /** The one cost that open cells have ever had: 0 before there is one, and NaN once there are two. */
  private onlyCost = 0;

  constructor(
    private readonly layout: Layout,
    private readonly costs: Costs,
  ) {
    this.bytes = new Uint8Array(layout.size);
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
