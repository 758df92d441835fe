import { Board, type Upstream } from './board.js';
import { type Box, areaOf } from './box.js';
import type { FullMovement, Point, Size, SquareMoves, UnitSize } from './types.js';
import { unitCells } from './unit-cells.js';
import { checkCost } from './validate.js';

/** How one kind of unit sees a grid. Whatever is left out stays as the grid has it. */
export interface ViewOptions extends SquareMoves {
  /** A cell of the view is the unit with its top left there, and costs the dearest cell under it. */
  unitSize?: UnitSize;
  /**
   * Gives a cell's cost for this kind of unit. It sees `WALL` too, may return it, and must always
   * give the same answer for the same arguments. It is applied before `unitSize`.
   */
  costOf?: (cost: number, point: Point) => number;
}

/** A view is worked out in pieces no larger than this on a side, to keep the scratch arrays small. */
const PIECE = 256;
/** The version of a view that has nothing worked out. No journal reaches back to it. */
const NEVER = -Infinity;

/**
 * Fills a board from its parent, and replays the parent's edits on it when it is next read. The
 * parent knows nothing of it, so a view that nobody holds is collected.
 */
class View implements Upstream {
  readonly board: Board;
  private version = NEVER;

  constructor(
    readonly parent: Board,
    movement: FullMovement,
    private readonly unit: Size,
    private readonly costOf: ViewOptions['costOf'],
  ) {
    this.board = new Board(parent.layout, movement, this);
  }

  catchUp(): void {
    const { parent } = this;
    const [since, version] = [this.version, parent.version];
    if (since === version) return;
    const { layout } = parent;
    const edits = parent.edits.since(since);
    const boxes = edits?.flatMap(({ box }) => layout.around(box, 0, this.unit));
    this.version = version;
    try {
      if (edits?.some(({ farEnd }) => farEnd !== null) !== false) this.copyPortals();
      for (const box of boxes && areaOf(boxes) < layout.size ? boxes : layout.whole)
        this.derive(box);
    } catch (error) {
      // `costOf` threw, so the next read tries again.
      this.version = since;
      throw error;
    }
  }

  private copyPortals(): void {
    const { parent, board } = this;
    for (const portal of board.portals)
      if (!parent.portals.has(portal)) board.setPortal(portal, false);
    for (const portal of parent.portals)
      if (!board.portals.has(portal)) board.setPortal(portal, true);
  }

  private derive(box: Box): void {
    const { parent, board, costOf } = this;
    const cellCost = (cell: number): number => {
      const cost = parent.costs.of(cell);
      if (!costOf) return cost;
      const point = parent.layout.pointOf(cell);
      const { x, y } = point;
      return checkCost(parent.consult(costOf, cost, point, undefined), x, y);
    };
    for (let top = box.top; top <= box.bottom; top += PIECE) {
      for (let left = box.left; left <= box.right; left += PIECE) {
        const right = Math.min(left + PIECE - 1, box.right);
        const piece: Box = { left, top, right, bottom: Math.min(top + PIECE - 1, box.bottom) };
        const { costAt, barsAt } = unitCells(parent, piece, this.unit, cellCost);
        const hasBarriers = parent.barriers.count + board.barriers.count > 0;
        board.edit(piece, costAt, hasBarriers ? barsAt : undefined);
      }
    }
  }
}

/** A board derived from `parent`, which follows its edits. */
export function viewOf(
  parent: Board,
  movement: FullMovement,
  unit: Size,
  costOf?: ViewOptions['costOf'],
): Board {
  return new View(parent, movement, unit, costOf).board.caughtUp();
}
