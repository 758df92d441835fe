import { DisjointSets } from '../collections/disjoint-sets.js';
import { perOwner } from '../collections/memo.js';
import type { Board } from './board.js';
import { areaOf } from './box.js';
import type { Edit } from './journal.js';
import { farEndOf } from './links.js';
import { STRAIGHT_MOVES, firstMove } from './moves.js';
import { LINKED } from './roughness.js';

/** The label of a wall. */
const NO_REGION = 0;
/** The labels are made once queries have spent as much as labelling one cell in this many. */
const PAID_SHARE = 8;
/** Settling a cell or jump point, and following an edit at a cell, take as long as labelling this many. */
const CELLS_PER_SETTLED = 4;
const CELLS_PER_EDITED = 32;
/** So much upkeep is cheap on any map. */
const FREE_UPKEEP = 2 ** 15;

/**
 * A label for each cell, such that no route leads from one label to another. Every one-way step counts
 * as two-way. The labels are made once queries have paid for them, and an edit that opens a way joins
 * the labels beside it. One that closes a way leaves them too generous, unless `connectivity.ts` has
 * been asked to keep them exact.
 */
class Regions {
  labels: Int32Array | null = null;
  sets = new DisjointSets();
  /** Whether cells with one label are sure to be joined. */
  isExact = false;
  /** Splits the regions that an edit has cut. It is given the open cells beside the edit, and says whether it could. */
  split: ((seeds: number[], labels: Int32Array) => boolean) | null = null;
  /** The cells spent on keeping the labels, since they were last of use. */
  upkeep = 0;
  /** How many more cells may be spent for want of exact labels before they are made. */
  private credit: number;

  constructor(private readonly board: Board) {
    this.credit = board.layout.size / PAID_SHARE;
    board.observers.push((edit) => {
      if (this.labels && (edit.opens || edit.closes)) this.follow(this.labels, edit);
    });
  }

  /** Hears of a search that exact labels might have spared. */
  noteSearch(settled: number): void {
    if (this.isExact || (this.credit -= CELLS_PER_SETTLED * settled) >= 0) return;
    const { labels, count } = labelRegions(this.board);
    this.labels = labels;
    this.sets = new DisjointSets();
    while (this.sets.size <= count) this.sets.add();
    this.isExact = true;
    this.upkeep = 0;
    // Labels that keep being lost have to be paid for in full.
    this.credit = labels.length;
  }

  /** Returns a test that is false only for open cells which the labels, if any, put out of reach. */
  mayReachFrom(sources: readonly number[]): (cell: number) => boolean {
    const { labels, sets } = this;
    if (labels === null) return () => true;
    const reached = new Set(sources.map((cell) => sets.find(labels[cell]))).add(NO_REGION);
    return (cell) => {
      if (reached.has(sets.find(labels[cell]))) return true;
      this.upkeep = 0;
      return false;
    };
  }

  private follow(labels: Int32Array, { box, opens, closes, farEnd }: Edit): void {
    const { board, sets } = this;
    const { layout, links } = board;
    const around = layout.around(box, 1);
    if (
      Math.max((this.upkeep += CELLS_PER_EDITED * areaOf(around)), sets.size) >
      layout.size + FREE_UPKEEP
    ) {
      this.labels = null;
      this.isExact = false;
      return;
    }
    // Every step that came or went has both its ends among these.
    const touched = new Set(layout.cellsIn(around));
    for (const cell of [...touched])
      for (const link of [...links.at(cell), ...links.at(cell, true)])
        touched.add(farEndOf(link, cell));
    if (farEnd !== null) touched.add(farEnd);
    for (const cell of touched)
      labels[cell] = board.isOpen(cell) ? labels[cell] || sets.add() : NO_REGION;
    const seeds = [...touched].filter((cell) => board.isOpen(cell));
    for (const cell of opens ? seeds : []) {
      forEachJoined(board, cell, (other) => {
        sets.union(labels[cell], labels[other]);
      });
    }
    if (!closes) return;
    this.isExact &&= this.split?.(seeds, labels) === true;
  }
}

export const regionsOf = perOwner((board: Board) => new Regions(board));

/** Numbers the regions from 1, in reading order, and gives each open cell the number of its own. */
export function labelRegions(board: Board): { labels: Int32Array; count: number } {
  const labels = new Int32Array(board.layout.size);
  const stack: number[] = [];
  let count = 0;
  const claim = (cell: number): void => {
    if (labels[cell] !== NO_REGION) return;
    labels[cell] = count;
    stack.push(cell);
  };
  for (let seed = 0; seed < labels.length; seed++) {
    if (labels[seed] !== NO_REGION || !board.isOpen(seed)) continue;
    count++;
    claim(seed);
    while (stack.length > 0) forEachJoined(board, stack.pop() as number, claim);
  }
  return { labels, count };
}

/** Visits the open cells that a step or link joins to `cell`, in either direction. */
export function forEachJoined(board: Board, cell: number, visit: (other: number) => void): void {
  const { layout, moveSet } = board;
  // Unless it may pass between two walls, a diagonal joins nothing that straight steps do not.
  const useful = moveSet.cutCorners === 'always' ? ~0 : STRAIGHT_MOVES;
  let moves = (board.legalMoves[cell] | board.movesBack(cell)) & useful;
  for (; moves !== 0; moves &= moves - 1) visit(cell + layout.offsets[firstMove(moves)]);
  if ((board.roughness.bytes[cell] & LINKED) === 0) return;
  for (const link of [...board.linksAt(cell), ...board.linksAt(cell, true)]) {
    const other = farEndOf(link, cell);
    if (board.isOpen(other)) visit(other);
  }
}
