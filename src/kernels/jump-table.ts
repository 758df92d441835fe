import { perOwner } from '../collections/memo.js';
import type { Board } from '../grid/board.js';
import type { Box } from '../grid/box.js';
import { DOWN, FIRST_DIAGONAL, LEFT, MOVE_X, MOVE_Y, RIGHT, UP } from '../grid/moves.js';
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
 * A word is filled in when it is needed, and emptied by an edit. An empty one is all zeros, which stop every probe.
 */
export class JumpTable {
  readonly detours: Detours;
  /** A bit for each place, set once a probe from there has found nothing, if it is even ground. Most cells of a sweep need no more. */
  readonly quiet: Int32Array;
  /** By move: what a step right, and a step down, add to a place. */
  readonly xStrides = new Int32Array(FIRST_DIAGONAL);
  readonly yStrides = new Int32Array(FIRST_DIAGONAL);
  private readonly origins = new Int32Array(FIRST_DIAGONAL);
  private readonly words: Int32Array;
  private version: number;

  constructor(private readonly board: Board) {
    const { width, floors, floorRows } = board.layout;
    const height = floors * floorRows - 1;
    this.detours = detoursFor(board.moveSet.count);
    let places = 0;
    for (let move = 0; move < FIRST_DIAGONAL; move++) {
      const [length, lanes] = MOVE_X[move] === 0 ? [height, width] : [width, height];
      const lane = (length + 31) & ~31;
      this.xStrides[move] = MOVE_X[move] || lane;
      this.yStrides[move] = MOVE_Y[move] || lane;
      this.origins[move] = places + (MOVE_X[move] + MOVE_Y[move] < 0 ? length - 1 : 0);
      places += lane * lanes;
    }
    this.words = new Int32Array(places >> 4);
    this.quiet = new Int32Array(places >> 5);
    this.version = board.edits.count;
  }

  /** Follows the board's edits. */
  caughtUp(): this {
    const { edits, layout } = this.board;
    if (this.version === edits.count) return this;
    const missed = edits.since(this.version);
    this.version = edits.count;
    this.refresh(missed?.flatMap(({ box }) => layout.around(box, 1)) ?? layout.whole);
    return this;
  }

  placeOf(x: number, y: number, move: number): number {
    return (
      (this.origins[move] + Math.imul(x, this.xStrides[move]) + Math.imul(y, this.yStrides[move])) |
      0
    );
  }

  /** How many moves lead from `cell`, at `place`, to the next jump point; 0 if a wall comes first. */
  probe(place: number, cell: number, move: number): number {
    const words = this.words;
    let word = place >> 5;
    let stops = ~words[2 * word + PASSES] & (~0 >>> place);
    while (stops === 0) stops = ~words[2 * ++word + PASSES];
    const end = (word << 5) | Math.clz32(stops);
    const isJumpPoint = this.isKnown(word) && words[2 * word + DEAD_END] << end >= 0;
    return isJumpPoint ? (end - place + 1) | 0 : this.finishProbe(place, cell, move, end);
  }

  /** Follows a change to the legal moves or roughness of the cells in `boxes`. */
  refresh(boxes: readonly Box[]): void {
    for (const { left, top, right, bottom } of boxes) {
      for (let y = top; y <= bottom; y++) {
        this.forget(this.placeOf(left, y, RIGHT), right - left);
        this.forget(this.placeOf(right, y, LEFT), right - left);
      }
      for (let x = left; x <= right; x++) {
        this.forget(this.placeOf(x, top, DOWN), bottom - top);
        this.forget(this.placeOf(x, bottom, UP), bottom - top);
      }
    }
  }

  private isKnown(word: number): boolean {
    return (this.words[2 * word + PASSES] | this.words[2 * word + DEAD_END]) !== 0;
  }

  /** For a probe that has stopped at a wall, or at a word that is not filled in. */
  private finishProbe(place: number, cell: number, move: number, end: number): number {
    const words = this.words;
    for (let stops = 0; stops === 0; end += Math.min(Math.clz32(stops), 32 - (end & 31))) {
      if (!this.isKnown(end >> 5))
        this.fill(end >> 5, cell + ((end & ~31) - place) * this.board.layout.offsets[move], move);
      stops = ~words[2 * (end >> 5) + PASSES] << end;
    }
    if (words[2 * (end >> 5) + DEAD_END] << end >= 0) return end - place + 1;
    const firstEven = this.board.roughness.bytes[cell] === 0 ? place : place + 1;
    for (let at = firstEven; at <= end; at = (at | 31) + 1)
      this.quiet[at >> 5] |= bitsBetween(at, Math.min(at | 31, end));
    return 0;
  }

  /** Empties the words of the places from `first` to `first + length`, and of the one that leads into them. */
  private forget(first: number, length: number): void {
    const { words, quiet } = this;
    let word = (first + length) >> 5;
    for (; word >= 0 && word >= (first - 1) >> 5; word--)
      quiet[word] = words[2 * word + PASSES] = words[2 * word + DEAD_END] = 0;
    // Probes that run on into them may now find something.
    while (word >= 0 && (quiet[word] & words[2 * word + PASSES] & 1) !== 0) quiet[word--] = 0;
  }

  /** `cell` has the word's first place. Past the end of a lane the bits mean nothing. */
  private fill(word: number, cell: number, move: number): void {
    const { layout, legalMoves } = this.board;
    const rough = this.board.roughness.bytes;
    const { forced } = this.detours;
    const offset = layout.offsets[move];
    let passes = 0;
    let deadEnds = 0;
    for (let place = 0; place < 32 && cell >= 0 && cell < layout.size; place++) {
      const moves = legalMoves[cell];
      const bit = 1 << ~place;
      cell += offset;
      if ((moves & (1 << move)) === 0) deadEnds |= bit;
      else if (((legalMoves[cell] & forced[(move << 8) | moves]) | rough[cell]) === 0)
        passes |= bit;
    }
    this.words[2 * word + PASSES] = passes;
    this.words[2 * word + DEAD_END] = deadEnds;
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
