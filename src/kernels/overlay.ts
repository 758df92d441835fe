import type { Board } from '../grid/board.js';
import type { Box } from '../grid/box.js';
import { WALL_BYTE } from '../grid/costs.js';
import type { Link } from '../grid/links.js';
import { STOP } from '../grid/roughness.js';
import type { SearchSpace } from '../search/search-space.js';
import { jumpTableOf } from './jump-table.js';

/**
 * A query's own rules as changes to a board's arrays, so that kernels need not know of them. Avoided
 * cells become walls, and portals and the steps at a blocked end become links.
 *
 * The changes last only while a kernel runs. A user's cost function would see them, so a query that has
 * one reaches a kernel only if there are none.
 */
export class Overlay {
  readonly links: readonly Link[];
  private readonly walls: Box[];
  private readonly cells: number[];

  /** `board` is the space's own or, for a big unit, the view for that size. */
  constructor(
    readonly board: Board,
    space: SearchSpace,
  ) {
    const { layout } = board;
    const { avoided, unit, links } = space.rules;
    this.links = space.isPlain ? links : links.concat(stepsAtBlockedEnds(space));
    this.walls = [...avoided].flatMap((cell) => layout.around(layout.boxOf(cell), 0, unit));
    this.cells = layout.cellsIn(this.walls);
  }

  /** Runs `work` on the changed board. The cells `goals` are rough meanwhile, so that kernels stop and look. */
  during<Result>(work: () => Result, goals: Iterable<number> = []): Result {
    const stops = [...goals, ...this.links.flatMap(({ from, to }) => [from, to])];
    const costs = this.cells.map((cell) => this.board.costs.bytes[cell]);
    this.patch(stops, null);
    try {
      return work();
    } finally {
      this.patch(stops, costs);
    }
  }

  /** Given the `saved` costs, it undoes the patch. A wall only makes ground more even, so what was rough may stay so. */
  private patch(stops: readonly number[], saved: readonly number[] | null): void {
    const { board, links } = this;
    const { layout, roughness } = board;
    const table = jumpTableOf(board).caughtUp();
    for (const link of saved ? links.toReversed() : links) board.setLink(link, !saved);
    this.cells.forEach((cell, index) => (board.costs.bytes[cell] = saved?.[index] ?? WALL_BYTE));
    for (const box of this.walls) {
      board.refreshMoves(box);
      table.refresh(layout.around(box, 1));
    }
    for (const cell of stops) {
      roughness.mark(cell, STOP, !saved);
      table.refresh([layout.boxOf(cell)]);
    }
  }
}

function stepsAtBlockedEnds(space: SearchSpace): Link[] {
  const { freeStarts, freeGoals } = space.rules;
  return [freeStarts, freeGoals].flatMap((ends, side) =>
    [...ends].flatMap((end) =>
      space.fits(end) ? [] : space.board.moveSet.stepsAt(space, end, side === 1),
    ),
  );
}
