import { NONE } from '../grid/layout.js';
import { forcedTurns, isSweep, onwardMoves, probesOf } from './jump-rules.js';
import { Rule } from './rule.js';

/** The rule, with steps that skip to the next cell at which a route could need to turn. */
export class Jumps extends Rule {
  /** Hears of each cell that a jump enters by `move`, and of the settled cell that it began at. */
  onScan: ((cell: number, move: number, origin: number) => void) | null = null;
  private origin = NONE;

  protected override relaxNeighbours(slot: number): void {
    const cell = this.tree.cells[slot];
    this.origin = cell;
    const onward = this.movesFrom(slot);
    for (const move of this.query.order) {
      const length = onward & (1 << move) ? this.jump(cell, move) : 0;
      if (length > 0) this.relax(slot, move, length);
    }
  }

  private movesFrom(slot: number): number {
    const { board } = this.query;
    const { cells, pre } = this.tree;
    if (pre[slot] === NONE || board.barriers.areNear(cells[slot]))
      return board.legalMoves[cells[slot]];
    const arrival = board.layout.offsets.indexOf(
      board.layout.stepTowards(cells[pre[slot]], cells[slot]),
    );
    const { moves } = board.movement;
    const forced = isSweep(moves, arrival) ? 0 : forcedTurns(board, cells[slot], arrival);
    return onwardMoves(moves, arrival, forced);
  }

  /** How many moves lead from `cell` to the next jump point or goal; 0 if a wall comes first. */
  private jump(cell: number, move: number): number {
    const { board } = this.query;
    for (let length = 1; board.allows(cell, move); length++) {
      cell += board.layout.offsets[move];
      this.onScan?.(cell, move, this.origin);
      if (this.goals.has(cell) || this.isJumpPoint(cell, move)) return length;
    }
    return 0;
  }

  private isJumpPoint(cell: number, move: number): boolean {
    const { board } = this.query;
    // The rules of jumping assume that only cells block, so beside a barrier every move is tried.
    if (board.barriers.areNear(cell)) return true;
    return isSweep(board.movement.moves, move)
      ? probesOf(move).some((probe) => this.jump(cell, probe) > 0)
      : forcedTurns(board, cell, move) !== 0;
  }
}
