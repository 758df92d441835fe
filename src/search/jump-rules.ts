import type { Board } from '../grid/board.js';
import { DOWN, FIRST_DIAGONAL, LEFT, RIGHT, UP, isDiagonal } from '../grid/moves.js';

/*
 * Of all the equal routes across open ground, jump point search follows one: a sweep, then a probe.
 *
 *        8 moves            4 moves
 *       ↑ ↑ ↗               ↑ ↑ ↑        A sweep is diagonal with 8 moves and sideways with 4.
 *       ↑ ↗ → →           · → → →        Two probes leave each of its cells, and run straight.
 *       ↗ → → →             ↓ ↓ ↓
 *
 * A probe turns only where a wall beside it ends. That cell is a jump point, and the turn is
 * forced: no sweep could have reached the cell beyond as cheaply.
 *
 *       # # ↑
 *       → → J
 */

/** Why the textbook's jump point search cannot serve this board, or null if it can. */
export function whyNoJumps(board: Board): string | null {
  const { costs, movement, links, layout } = board;
  if (layout.hasSeams || !hasSweeps(board))
    return 'jumps need square cells, no seams, and a diagonalCost below 2';
  if (links.all.length > 0) return 'it has portals, and jumps cannot see them';
  if (!costs.areEqual) {
    return `its costs run from ${costs.cheapest} to ${costs.dearest}, and jumps need equal costs`;
  }
  if (movement.moves === 8 && movement.cutCorners !== 'never') {
    return `cutCorners is '${movement.cutCorners}', and jumps need 'never'`;
  }
  return null;
}

/** Whether the board has such sweeps and probes. A diagonal as long as the way round it would be pruned in a circle. */
export function hasSweeps({ layout, moveSet }: Board): boolean {
  return (
    !layout.isVertical && (moveSet.count === 4 || (moveSet.hasDiagonals && moveSet.diagonal < 2))
  );
}

export function isSweep(moves: 4 | 8, move: number): boolean {
  return moves === 8 ? isDiagonal(move) : move === LEFT || move === RIGHT;
}

/** The two probes that leave each cell of a sweep. */
export function probesOf(sweep: number): [number, number] {
  return isDiagonal(sweep) ? [sweep - FIRST_DIAGONAL, (sweep + 1) % 4] : [UP, DOWN];
}

/** The mask of turns forced on a probe that has just entered `cell`. */
export function forcedTurns(board: Board, cell: number, probe: number): number {
  const { legalMoves, layout } = board;
  const sides =
    probe === UP || probe === DOWN ? (1 << LEFT) | (1 << RIGHT) : (1 << UP) | (1 << DOWN);
  return legalMoves[cell] & ~legalMoves[cell - layout.offsets[probe]] & sides;
}

/** The mask of moves worth trying after `move`, given the turns forced there. Some may be illegal. */
export function onwardMoves(moves: 4 | 8, move: number, forced: number): number {
  if (isSweep(moves, move)) {
    const [first, second] = probesOf(move);
    return (1 << move) | (1 << first) | (1 << second);
  }
  const clockwise = (move + 1) % 4;
  const anticlockwise = (move + 3) % 4;
  let onward = (1 << move) | forced;
  if (forced & (1 << clockwise)) onward |= 1 << (FIRST_DIAGONAL + move);
  if (forced & (1 << anticlockwise)) onward |= 1 << (FIRST_DIAGONAL + anticlockwise);
  return onward;
}
