import { perOwner } from '../collections/memo.js';
import type { Board } from '../grid/board.js';
import type { Box } from '../grid/box.js';
import { FIRST_DIAGONAL, MOVE_X, MOVE_Y } from '../grid/moves.js';
import { type Detours, detoursFor } from './detours.js';

// Each word of 32 places is a pair of integers. The first place is the highest bit.
/** A probe goes on from here, and the next cell is no jump point. */
const PASSES = 0;
/** A probe cannot leave this cell. */
const DEAD_END = 1;

/**
 * Where probes stop, as bits that are scanned 32 cells at a time. For each straight move, every cell
 * has a place, numbered so that a probe counts upwards.
 *
 * A word is filled in when it is first needed. Until then it is all zeros, which stop every probe.
 */
export class JumpTable {
  readonly detours: Detours;
  /** A bit for each place, set once a probe from there has found nothing, if it is even ground. Most cells of a sweep need no more. */
  readonly quiet: Int32Array;
  /** By move: what a step right, and a step down, add to a place. */
  readonly xStrides = new Int32Array(FIRST_DIAGONAL);
  readonly yStrides = new Int32Array(FIRST_DIAGONAL);
  readonly #origins = new Int32Array(FIRST_DIAGONAL);
  readonly #words: Int32Array;
  #version: number;

  constructor(private readonly board: Board) {
    const { width, height } = board.layout;
    this.detours = detoursFor(board.moveSet.count);
    let places = 0;
    for (let move = 0; move < FIRST_DIAGONAL; move++) {
      const [length, lanes] = MOVE_X[move] === 0 ? [height, width] : [width, height];
      const lane = (length + 31) & ~31;
      this.xStrides[move] = MOVE_X[move] || lane;
      this.yStrides[move] = MOVE_Y[move] || lane;
      this.#origins[move] = places + (MOVE_X[move] + MOVE_Y[move] < 0 ? length - 1 : 0);
      places += lane * lanes;
    }
    this.#words = new Int32Array(places >> 4);
    this.quiet = new Int32Array(places >> 5);
    this.#version = board.edits.count;
  }

  /** Follows the board's edits. */
  caughtUp(): this {
    const { edits, layout } = this.board;
    if (this.#version === edits.count) return this;
    const missed = edits.since(this.#version);
    this.#version = edits.count;
    for (const { box } of missed ?? []) this.refresh(layout.around(box, 1));
    if (missed === null) for (const bits of [this.#words, this.quiet]) bits.fill(0);
    return this;
  }

  placeOf(x: number, y: number, move: number): number {
    return (
      (this.#origins[move] +
        Math.imul(x, this.xStrides[move]) +
        Math.imul(y, this.yStrides[move])) |
      0
    );
  }

  /** How many moves lead from `cell`, at `place`, to the next jump point; 0 if a wall comes first. */
  probe(place: number, cell: number, move: number): number {
    const words = this.#words;
    let word = place >> 5;
    let stops = ~words[2 * word + PASSES] & (~0 >>> place);
    while (stops === 0) stops = ~words[2 * ++word + PASSES];
    const end = (word << 5) | Math.clz32(stops);
    const isJumpPoint = this.#isKnown(word) && words[2 * word + DEAD_END] << end >= 0;
    return isJumpPoint ? (end - place + 1) | 0 : this.#finishProbe(place, cell, move, end);
  }

  /** Follows a change to the legal moves or roughness of the cells in `box`. */
  refresh({ left, top, right, bottom }: Box): void {
    const { layout } = this.board;
    for (let move = 0; move < FIRST_DIAGONAL; move++) {
      const dx = MOVE_X[move];
      const dy = MOVE_Y[move];
      const length = dx === 0 ? bottom - top : right - left;
      for (let lane = dx === 0 ? right - left : bottom - top; lane >= 0; lane--) {
        const x = dx === 0 ? left + lane : dx > 0 ? left : right;
        const y = dy === 0 ? top + lane : dy > 0 ? top : bottom;
        const first = this.placeOf(x, y, move);
        const last = first + length;
        // The cell that leads into the box changes too.
        for (
          let place = first - +layout.contains(x - dx, y - dy);
          place <= last;
          place = (place | 31) + 1
        ) {
          if (!this.#isKnown(place >> 5)) continue;
          this.#fill(
            place,
            Math.min(place | 31, last),
            layout.cellAt(x, y) + (place - first) * layout.offsets[move],
            move,
          );
          this.#forgetQuiet(place >> 5);
        }
      }
    }
  }

  #isKnown(word: number): boolean {
    return (this.#words[2 * word + PASSES] | this.#words[2 * word + DEAD_END]) !== 0;
  }

  /** For a probe that has stopped at a wall, or at a word that is not filled in. */
  #finishProbe(place: number, cell: number, move: number, end: number): number {
    const words = this.#words;
    for (let stops = 0; stops === 0; end += Math.min(Math.clz32(stops), 32 - (end & 31))) {
      const first = end & ~31;
      if (!this.#isKnown(end >> 5))
        this.#fill(first, end | 31, cell + (first - place) * this.board.layout.offsets[move], move);
      stops = ~words[2 * (end >> 5) + PASSES] << end;
    }
    if (words[2 * (end >> 5) + DEAD_END] << end >= 0) return end - place + 1;
    const firstEven = this.board.roughness.bytes[cell] === 0 ? place : place + 1;
    for (let at = firstEven; at <= end; at = (at | 31) + 1)
      this.quiet[at >> 5] |= bitsBetween(at, Math.min(at | 31, end));
    return 0;
  }

  /** In a word, and in those whose probes run on into it. */
  #forgetQuiet(word: number): void {
    const { quiet } = this;
    do quiet[word--] = 0;
    while (word >= 0 && (quiet[word] & this.#words[2 * word + PASSES] & 1) !== 0);
  }

  /** Writes the bits from `first`, the place of `cell`, to `last` in the same word. Past the end of a lane they mean nothing. */
  #fill(first: number, last: number, cell: number, move: number): void {
    const { layout, legalMoves } = this.board;
    const rough = this.board.roughness.bytes;
    const { forced } = this.detours;
    const offset = layout.offsets[move];
    let passes = 0;
    let deadEnds = 0;
    for (let place = first; place <= last && cell >= 0 && cell < layout.size; place++) {
      const moves = legalMoves[cell];
      const bit = 1 << ~place;
      cell += offset;
      if ((moves & (1 << move)) === 0) deadEnds |= bit;
      else if (((legalMoves[cell] & forced[(move << 8) | moves]) | rough[cell]) === 0)
        passes |= bit;
    }
    const words = this.#words;
    const pair = 2 * (first >> 5);
    words[pair + PASSES] = (words[pair + PASSES] & ~bitsBetween(first, last)) | passes;
    words[pair + DEAD_END] = (words[pair + DEAD_END] & ~bitsBetween(first, last)) | deadEnds;
  }
}

/** The bits of two places in one word, and of those between. */
function bitsBetween(first: number, last: number): number {
  return (~0 >>> first) & ((1 << 31) >> last);
}

export function isSet(bits: Int32Array, place: number): boolean {
  return bits[place >> 5] << place < 0;
}

export const jumpTableOf = perOwner((board: Board) => new JumpTable(board));
