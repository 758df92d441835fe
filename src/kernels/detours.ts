import type { Board } from '../grid/board.js';
import { NONE } from '../grid/layout.js';
import { MOVE_X, MOVE_Y, firstMove, opposite } from '../grid/moves.js';
import { isSweep } from '../search/jump-rules.js';

/**
 * Why jump search may leave a move out. After one move into a cell, a second is needless if a detour
 * of one or two moves, which misses the cell, does as well:
 *
 *       ↗ ↑        → →        ↗ →        The last costs the same on even ground, and wins the tie
 *     · →          ↘ ↗       · → ↗       since it sweeps first.
 *
 * A move with no detour is natural. One whose detour is blocked is forced. That covers every corner
 * rule, and with the costs it covers mud and thin walls too.
 */
export class Detours {
  /** By arrival: the mask of natural moves. */
  readonly natural = new Uint8Array(8);
  /** By arrival × 256 + the legal moves of the cell before: the moves that are forced on even ground. */
  readonly forced = new Uint8Array(8 << 8);
  readonly sweeps: number;
  /** By arrival × 8 + move: the moves of the detour. */
  private readonly first = new Int8Array(64).fill(NONE);
  private readonly second = new Int8Array(64).fill(NONE);

  constructor(count: 4 | 8) {
    const moves = Array.from({ length: count }, (_, move) => move);
    const moveTo = (dx: number, dy: number): number =>
      moves.findIndex((move) => MOVE_X[move] === dx && MOVE_Y[move] === dy);
    this.sweeps = moves.reduce((mask, move) => mask | (+isSweep(count, move) << move), 0);
    for (const arrival of moves) {
      for (const move of moves.filter((each) => each !== opposite(arrival))) {
        const [dx, dy] = [MOVE_X[arrival] + MOVE_X[move], MOVE_Y[arrival] + MOVE_Y[move]];
        const half = move === arrival ? NONE : moveTo(dx / 2, dy / 2);
        const isSwapped = !isSweep(count, arrival) && isSweep(count, move);
        const [first, second] =
          moveTo(dx, dy) !== NONE
            ? [moveTo(dx, dy), NONE]
            : isSwapped
              ? [move, arrival]
              : [half, half];
        this.first[(arrival << 3) | move] = first;
        this.second[(arrival << 3) | move] = second;
        if (first === NONE) this.natural[arrival] |= 1 << move;
        for (let before = 0; before < 256 && first !== NONE; before++) {
          if ((before & (1 << first)) === 0) this.forced[(arrival << 8) | before] |= 1 << move;
        }
      }
    }
  }

  /** The mask of moves worth trying from a cell whose neighbours may differ in cost, or have barriers. */
  onwardOnRoughGround(board: Board, cell: number, arrival: number): number {
    const { costs } = board;
    const { offsets } = board.layout;
    const { lengths } = board.moveSet;
    const before = cell - offsets[arrival];
    const paid = costs.of(cell) * lengths[arrival];
    let onward = board.legalMoves[cell] & ~(1 << opposite(arrival));
    for (let moves = onward & ~this.natural[arrival]; moves !== 0; moves &= moves - 1) {
      const move = firstMove(moves);
      const first = this.first[(arrival << 3) | move];
      const second = this.second[(arrival << 3) | move];
      const middle = before + offsets[first];
      if (!board.masks(before, first) || (second !== NONE && !board.masks(middle, second)))
        continue;
      const endCost = costs.of(cell + offsets[move]);
      const detour =
        costs.of(middle) * lengths[first] + (second === NONE ? 0 : endCost * lengths[second]);
      const direct = paid + endCost * lengths[move];
      // A diagonal and the way round it must not each be left out for the other.
      if (detour < direct || (detour === direct && second !== NONE)) onward ^= 1 << move;
    }
    return onward;
  }
}

const known: { 4?: Detours; 8?: Detours } = {};

export function detoursFor(count: 4 | 8): Detours {
  return (known[count] ??= new Detours(count));
}
