import { SQRT2 } from './floats.js';
import { FIRST_DIAGONAL, MOVE_LENGTH, MOVE_X, MOVE_Y, isDiagonal } from './moves.js';
import type { CornerRule, Movement } from './types.js';

/** What can stand in the way of a move. */
export interface Obstacles {
  isOpen(cell: number): boolean;
  /** Whether a barrier stops this straight move. */
  bars(cell: number, move: number): boolean;
}

/** How units move on a board: where each move leads, how long it is, and what stops it. */
export class MoveSet {
  readonly count: 4 | 8;
  readonly cutCorners: CornerRule;
  readonly lengths = MOVE_LENGTH;
  /** How much shorter a diagonal is than the two straight steps round it. */
  readonly diagonalSaving: number;

  constructor(
    { moves, cutCorners }: Required<Movement>,
    readonly offsets: Int32Array,
  ) {
    this.count = moves;
    this.cutCorners = cutCorners;
    this.diagonalSaving = moves === 8 ? 2 - SQRT2 : 0;
  }

  /** The length of a shortest way across empty ground. */
  distance(across: number, down: number): number {
    return across + down - this.diagonalSaving * Math.min(across, down);
  }

  /**
   * The corner rule: whether nothing between its two ends stops a move.
   *
   * A diagonal stands for its two ways round, each of two straight steps. A barrier spoils a way, and
   * so does a wall in its side cell unless corners are 'always' cut. 'never' needs both ways.
   */
  passes(obstacles: Obstacles, cell: number, move: number): boolean {
    if (!isDiagonal(move)) return !obstacles.bars(cell, move);
    const first = move - FIRST_DIAGONAL;
    const second = (move + 1) % 4;
    const oneWay = this.isClear(obstacles, cell, first, second);
    return this.cutCorners === 'never'
      ? oneWay && this.isClear(obstacles, cell, second, first)
      : oneWay || this.isClear(obstacles, cell, second, first);
  }

  private isClear(obstacles: Obstacles, cell: number, first: number, second: number): boolean {
    const side = cell + this.offsets[first];
    return (
      (this.cutCorners === 'always' || obstacles.isOpen(side)) &&
      !obstacles.bars(cell, first) &&
      !obstacles.bars(side, second)
    );
  }
}

/** The fewest steps across empty ground. */
export function stepsAcross({ count }: MoveSet, across: number, down: number): number {
  return count === 8 ? Math.max(across, down) : across + down;
}

const PATCH_MIDDLE = 4;
const patchTables = new Map<string, Uint8Array>();

/**
 * The legal moves from the middle of each possible 3×3 patch without barriers. A patch has a set bit
 * for each open cell, column by column, so that it slides right with one shift:
 *
 *     0 3 6
 *     1 4 7
 *     2 5 8
 */
export function legalMovesByPatch(movement: Required<Movement>): Uint8Array {
  const key = `${movement.moves} ${movement.cutCorners}`;
  const known = patchTables.get(key);
  if (known) return known;
  const offsets = Int32Array.from(MOVE_X, (dx, move) => 3 * dx + MOVE_Y[move]);
  const moveSet = new MoveSet(movement, offsets);
  const table = new Uint8Array(512).map((_, patch) => {
    const walls: Obstacles = { isOpen: (bit) => ((patch >> bit) & 1) === 1, bars: () => false };
    let mask = 0;
    for (let move = 0; move < moveSet.count && walls.isOpen(PATCH_MIDDLE); move++) {
      if (walls.isOpen(PATCH_MIDDLE + offsets[move]) && moveSet.passes(walls, PATCH_MIDDLE, move))
        mask |= 1 << move;
    }
    return mask;
  });
  patchTables.set(key, table);
  return table;
}
