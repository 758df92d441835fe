import { WALL } from './types.js';

/** The byte of a wall. Padding is never written, so it is wall too. */
export const WALL_BYTE = 0;
/** The byte of a cell whose cost does not fit in a byte. */
const WIDE_BYTE = 255;
const NO_WIDE_COSTS = new Float64Array(0);

const BLOCK_BITS = 7;
const MOST_STALE_BLOCKS = 256;

/**
 * The cost of every cell, and the range of those costs.
 *
 * Most maps have small whole costs, which take one byte a cell. The eight-byte table exists only
 * once some cell needs it.
 */
export class Costs {
  readonly bytes: Uint8Array;
  openCount = 0;
  /** The costs that do not fit in a byte. */
  wide = NO_WIDE_COSTS;
  wideCount = 0;

  // Two tournament trees over blocks of cells, with the root at 1. They let the range shrink again
  // after an edit without a pass over the map.
  private readonly blockCount: number;
  readonly lowest: Float64Array;
  readonly highest: Float64Array;
  readonly staleBlocks: number[] = [];

  constructor(cellCount: number) {
    this.bytes = new Uint8Array(cellCount);
    this.blockCount = (cellCount >> BLOCK_BITS) + 1;
    this.lowest = new Float64Array(2 * this.blockCount).fill(Infinity);
    this.highest = new Float64Array(2 * this.blockCount);
  }

  of(cell: number): number {
    const byte = this.bytes[cell];
    if (byte === WIDE_BYTE) return this.wide[cell];
    return byte === WALL_BYTE ? WALL : byte;
  }

  set(cell: number, cost: number): void {
    this.openCount += +(cost !== WALL) - +(this.bytes[cell] !== WALL_BYTE);
    if (this.bytes[cell] === WIDE_BYTE) this.wideCount--;
    if (cost === WALL) {
      this.bytes[cell] = WALL_BYTE;
    } else if (cost < WIDE_BYTE && Number.isInteger(cost)) {
      this.bytes[cell] = cost;
    } else {
      if (this.wide === NO_WIDE_COSTS) this.wide = new Float64Array(this.bytes.length);
      this.wide[cell] = cost;
      this.bytes[cell] = WIDE_BYTE;
      this.wideCount++;
    }
    const block = cell >> BLOCK_BITS;
    if (block === this.staleBlocks.at(-1)) return;
    // Keeping this list short spares the first query on a new map a pass over all of it.
    if (this.staleBlocks.push(block) > MOST_STALE_BLOCKS) this.refreshRange();
  }

  /** The lowest cost of an open cell; Infinity when there is none. */
  get cheapest(): number {
    if (this.staleBlocks.length > 0) this.refreshRange();
    return this.lowest[1];
  }

  /** The highest cost of an open cell; 0 when there is none. */
  get dearest(): number {
    if (this.staleBlocks.length > 0) this.refreshRange();
    return this.highest[1];
  }

  get areEqual(): boolean {
    return this.cheapest >= this.dearest;
  }

  /** Whether `bytes` holds every cost, and the cost of any route fits in 31 bits with room to spare. */
  get areSmallIntegers(): boolean {
    return this.wideCount === 0 && this.dearest * this.bytes.length < 2 ** 30;
  }

  private refreshRange(): void {
    const lowest = this.lowest;
    const highest = this.highest;
    for (const block of this.staleBlocks.splice(0)) {
      this.measureBlock(block);
      for (let node = (this.blockCount + block) >> 1; node > 0; node >>= 1) {
        lowest[node] = Math.min(lowest[2 * node], lowest[2 * node + 1]);
        highest[node] = Math.max(highest[2 * node], highest[2 * node + 1]);
      }
    }
  }

  private measureBlock(block: number): void {
    const end = Math.min((block + 1) << BLOCK_BITS, this.bytes.length);
    const { bytes, wide } = this;
    let lowest = Infinity;
    let highest = 0;
    for (let cell = block << BLOCK_BITS; cell < end; cell++) {
      const cost = costIn(bytes, wide, cell);
      if (cost < lowest && cost !== WALL_BYTE) lowest = cost;
      if (cost > highest) highest = cost;
    }
    this.lowest[this.blockCount + block] = lowest;
    this.highest[this.blockCount + block] = highest;
  }
}

/** Makes `to`, which is all wall, the same as `from`. */
export function copyCosts(from: Costs, to: Costs): void {
  to.bytes.set(from.bytes);
  to.lowest.set(from.lowest);
  to.highest.set(from.highest);
  to.staleBlocks.push(...from.staleBlocks);
  if (from.wideCount > 0) to.wide = from.wide.slice();
  to.wideCount = from.wideCount;
  to.openCount = from.openCount;
}

/** `Costs.of` for a hot loop, which has the arrays at hand. A wall gives 0. */
export function costIn(bytes: Uint8Array, wide: Float64Array, cell: number): number {
  const byte = bytes[cell];
  return byte === WIDE_BYTE ? wide[cell] : byte;
}
