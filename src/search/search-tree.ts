import type { Board } from '../grid/board.js';
import { NONE } from '../grid/layout.js';
import type { MoveSet } from '../grid/move-set.js';
import { DESCEND, NO_MOVE } from '../grid/moves.js';
import { doubled } from '../collections/grow.js';

const FIRST_CAPACITY = 64;
/** Past one cell in this many, a table of the whole grid is cheaper than a Map. */
const DENSE_SHARE = 128;

/**
 * What a search has written. Each cell that it sees gets the next slot and keeps it, so the memory
 * follows the search and not the map, and the slots of a breadth-first search are its array queue.
 *
 * When turns cost something, a cell has a slot for each heading that it is reached with.
 */
export class SearchTree {
  size = 0;
  /** Of cells, which with headings is fewer than slots. */
  settledCount = 0;
  private settledSlots = 0;

  cells = new Int32Array(FIRST_CAPACITY);
  /** The parent's slot, or NONE for a source. */
  pre = new Int32Array(FIRST_CAPACITY);
  /** The move that led here from the parent, or NO_MOVE. */
  arrivals = new Uint8Array(FIRST_CAPACITY);
  steps = new Int32Array(FIRST_CAPACITY);
  // The costs of cells entered straight and diagonally are summed apart. Adding 1 and √2 as they
  // come would round differently along routes that are truly equal.
  straight = new Float64Array(FIRST_CAPACITY);
  diagonal = new Float64Array(FIRST_CAPACITY);

  private settled = new Uint8Array(FIRST_CAPACITY);
  private readonly sparseSlots = new Map<number, number>();
  /** Each key's slot plus one, so that a new table of zeros is empty. */
  private denseSlots: Int32Array | null = null;

  private readonly moveSet: MoveSet;
  /** How many slots a cell may have. */
  private readonly headings: number;
  private readonly keyCount: number;

  constructor(
    { layout, moveSet }: Board,
    private readonly hasHeadings: boolean,
  ) {
    this.moveSet = moveSet;
    this.headings = hasHeadings ? (layout.isVertical ? DESCEND : NO_MOVE) + 1 : 1;
    this.keyCount = layout.size * this.headings;
  }

  get waitingCount(): number {
    return this.size - this.settledSlots;
  }

  /** Names a slot's place in the search. Keys sort as their cells do. */
  keyOf(cell: number, arrival: number): number {
    return this.hasHeadings ? cell * this.headings + arrival : cell;
  }

  keyIn(slot: number): number {
    return this.keyOf(this.cells[slot], this.arrivals[slot]);
  }

  slotAt(key: number): number {
    return this.denseSlots ? this.denseSlots[key] - 1 : (this.sparseSlots.get(key) ?? NONE);
  }

  /** With headings, the cell's slot with the lowest number. */
  slotOf(cell: number): number {
    if (!this.hasHeadings) return this.slotAt(cell);
    let best = NONE;
    for (let arrival = 0; arrival < this.headings; arrival++) {
      const slot = this.slotAt(this.keyOf(cell, arrival));
      if (slot !== NONE && (best === NONE || this.isBetter(slot, best))) best = slot;
    }
    return best;
  }

  /** The number on the cell in `slot`. */
  numberIn(slot: number): number {
    return this.straight[slot] + this.diagonal[slot] * this.moveSet.diagonal;
  }

  /** That number, for comparing. Of equal ones, the way with fewer diagonals may rank lower. */
  rankOf(slot: number): number {
    return this.straight[slot] + this.diagonal[slot] * this.moveSet.rankedDiagonal;
  }

  distanceOf(cell: number): number {
    const slot = this.slotOf(cell);
    return slot === NONE ? Infinity : this.numberIn(slot);
  }

  isSettled(slot: number): boolean {
    return this.settled[slot] === 1;
  }

  /** Every cell seen, once each, in reading order. */
  reachedCells(): Int32Array {
    const sorted = this.cells.slice(0, this.size).sort();
    return this.hasHeadings ? Int32Array.from(new Set(sorted)) : sorted;
  }

  /** Gives a new cell its slot, with the number 0 and no parent. */
  add(cell: number, arrival: number): number {
    if (this.size === this.cells.length) this.grow();
    const slot = this.size++;
    this.cells[slot] = cell;
    this.pre[slot] = NONE;
    this.arrivals[slot] = arrival;
    if (this.denseSlots) this.denseSlots[this.keyIn(slot)] = slot + 1;
    else this.sparseSlots.set(this.keyIn(slot), slot);
    return slot;
  }

  settle(slot: number): void {
    const isFirst = !this.hasHeadings || !this.isSettled(this.slotOf(this.cells[slot]));
    if (isFirst) this.settledCount++;
    this.settled[slot] = 1;
    this.settledSlots++;
  }

  private isBetter(slot: number, other: number): boolean {
    if (this.isSettled(slot) !== this.isSettled(other)) return this.isSettled(slot);
    return this.rankOf(slot) < this.rankOf(other);
  }

  private grow(): void {
    this.cells = doubled(this.cells);
    this.pre = doubled(this.pre);
    this.arrivals = doubled(this.arrivals);
    this.steps = doubled(this.steps);
    this.straight = doubled(this.straight);
    this.diagonal = doubled(this.diagonal);
    this.settled = doubled(this.settled);
    if (this.denseSlots || this.size * DENSE_SHARE < this.keyCount) return;
    this.denseSlots = new Int32Array(this.keyCount);
    for (const [key, slot] of this.sparseSlots) this.denseSlots[key] = slot + 1;
    this.sparseSlots.clear();
  }
}
