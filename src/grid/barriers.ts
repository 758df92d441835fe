import type { Layout } from './layout.js';
import { firstMove, opposite } from './moves.js';

/** Thin walls and one-way passages: for each cell, the mask of moves across its sides that are barred. */
export class Barriers {
  /** How many moves are barred. A thin wall bars two. */
  count = 0;
  oneWayCount = 0;
  /** Made on first use, as most grids have none. */
  masks: Uint8Array | null = null;

  constructor(private readonly layout: Layout) {}

  at(cell: number): number {
    return this.masks === null ? 0 : this.masks[cell];
  }

  bars(cell: number, move: number): boolean {
    return (this.at(cell) & (1 << move)) !== 0;
  }

  /** Whether the move back is barred. */
  barsBack(cell: number, move: number): boolean {
    return this.bars(this.layout.step(cell, move), opposite(move));
  }

  set(cell: number, mask: number): void {
    const masks = (this.masks ??= new Uint8Array(this.layout.size));
    let changed = masks[cell] ^ mask;
    masks[cell] = mask;
    for (; changed !== 0; changed &= changed - 1) {
      const move = firstMove(changed);
      this.count += this.bars(cell, move) ? 1 : -1;
      this.oneWayCount += this.bars(cell, move) === this.barsBack(cell, move) ? -1 : 1;
    }
  }

  /** Whether any barrier lies among the nine cells centred on this one. */
  areNear(cell: number): boolean {
    const masks = this.masks;
    if (masks === null) return false;
    const { stride } = this.layout;
    let near = 0;
    for (let row = cell - stride; row <= cell + stride; row += stride) {
      near |= masks[row - 1] | masks[row] | masks[row + 1];
    }
    return near !== 0;
  }
}

export function copyBarriers(from: Barriers, to: Barriers): void {
  to.masks = from.masks?.slice() ?? null;
  to.count = from.count;
  to.oneWayCount = from.oneWayCount;
}
