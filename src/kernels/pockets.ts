import type { Board } from '../grid/board.js';
import { firstMove } from '../grid/moves.js';

const LARGEST_POCKET = 200;

/**
 * Returns a test of whether a cell lies in a small pocket that no source leads into, such as a
 * walled-in goal or one ringed by avoided units. False means only that a search has to decide.
 */
export function pocketTest(board: Board, sources: readonly number[]): (cell: number) => boolean {
  const { offsets } = board.layout;
  const enclosed = new Set<number>();
  const starts = new Set(sources);
  /** The last flood that got out. One that touches it need go no further. */
  let outside = starts;
  return (seed) => {
    const seen = new Set([seed]);
    for (const cell of seen) {
      if (enclosed.has(cell)) continue;
      if (starts.has(cell) || outside.has(cell)) return false;
      if (seen.size > LARGEST_POCKET) {
        outside = seen;
        return false;
      }
      for (let moves = board.movesBack(cell); moves !== 0; moves &= moves - 1)
        seen.add(cell + offsets[firstMove(moves)]);
      for (const { from } of board.linksAt(cell, true))
        if (board.isOpen(from) || starts.has(from)) seen.add(from);
    }
    for (const cell of seen) enclosed.add(cell);
    return true;
  };
}
