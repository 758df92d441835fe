import { Barriers } from './barriers.js';
import type { Box } from './box.js';
import { Costs, WALL_BYTE } from './costs.js';
import { stateError } from './errors.js';
import { type Edit, Journal } from './journal.js';
import type { Layout } from './layout.js';
import { Links, type PortalLinks } from './links.js';
import { MoveSet, type Obstacles, legalMovesByPatch } from './move-set.js';
import { firstMove, opposite } from './moves.js';
import { BARRIER, LINK, Roughness } from './roughness.js';
import { type Movement, WALL } from './types.js';

/** A value for each cell of a box. */
export type Painter = (x: number, y: number) => number;

/** What a derived board follows. */
export interface Upstream {
  readonly parent: Board;
  catchUp(): void;
}

/**
 * The inside of a `Grid`: the arrays that searches read. It trusts its callers, and speaks in cell
 * numbers. It starts as all wall.
 */
export class Board implements Obstacles {
  readonly moveSet: MoveSet;
  readonly costs: Costs;
  readonly barriers: Barriers;
  readonly links: Links;
  /** In the order that they were added. */
  readonly portals = new Set<PortalLinks>();
  /** A mask of the legal moves from each cell, which keeps corner rules out of the search loops. */
  readonly legalMoves: Uint8Array;
  readonly roughness: Roughness;
  readonly edits = new Journal();
  /** The board's own tables, which hear of each edit as it is made. */
  readonly observers: ((edit: Edit) => void)[] = [];
  /** How many of a user's callbacks are running for a query on this board or a view of it. */
  runningCallbacks = 0;
  /** The board that takes the edits: this one, unless it is a view. */
  readonly root: Board;

  private readonly movesByPatch: Uint8Array;

  constructor(
    readonly layout: Layout,
    readonly movement: Required<Movement>,
    readonly upstream: Upstream | null = null,
  ) {
    this.moveSet = new MoveSet(movement, layout.offsets);
    this.costs = new Costs(layout.size);
    this.barriers = new Barriers(layout);
    this.links = new Links(layout.size);
    this.legalMoves = new Uint8Array(layout.size);
    this.roughness = new Roughness(layout, this.costs);
    this.root = upstream?.parent.root ?? this;
    this.movesByPatch = legalMovesByPatch(movement);
  }

  /** Brings a view up to date with its parent. */
  caughtUp(): this {
    this.upstream?.catchUp();
    return this;
  }

  get version(): number {
    return this.caughtUp().edits.count;
  }

  isOpen(cell: number): boolean {
    return this.costs.bytes[cell] !== WALL_BYTE;
  }

  bars(cell: number, move: number): boolean {
    return this.barriers.bars(cell, move);
  }

  allows(cell: number, move: number): boolean {
    return (this.legalMoves[cell] & (1 << move)) !== 0;
  }

  /** The mask of moves that lead to a neighbour from which a step to `cell` is legal. */
  movesBack(cell: number): number {
    if (this.barriers.oneWayCount === 0) return this.legalMoves[cell];
    const { count, offsets } = this.moveSet;
    let moves = 0;
    for (let move = 0; move < count; move++) {
      moves |= +this.allows(cell + offsets[move], opposite(move)) << move;
    }
    return moves;
  }

  /** Rewrites the costs in `box`, and its masks of barred moves if given, as one edit. */
  edit(box: Box, costAt: Painter, barsAt?: Painter): void {
    const { layout, costs, barriers, roughness } = this;
    let isChanged = false;
    let eases = false;
    let opens = false;
    let closes = false;
    for (let y = box.top; y <= box.bottom; y++) {
      for (let x = box.left, cell = layout.cellAt(x, y); x <= box.right; x++, cell++) {
        const before = costs.of(cell);
        const cost = costAt(x, y);
        if (cost !== before) {
          roughness.noteCost(cell, before, cost);
          costs.set(cell, cost);
          isChanged = true;
          eases ||= cost < before;
          opens ||= before === WALL;
          closes ||= cost === WALL;
        }
        const barred = barriers.at(cell);
        const bars = barsAt ? barsAt(x, y) : barred;
        if (bars === barred) continue;
        barriers.set(cell, bars);
        for (const near of layout.cellsIn(layout.around(layout.boxOf(cell), 1)))
          roughness.mark(near, BARRIER, barriers.areNear(near));
        isChanged = true;
        if ((barred & ~bars) !== 0) opens = eases = true;
        if ((bars & ~barred) !== 0) closes = true;
      }
    }
    if (opens || closes) this.refreshMoves(box);
    if (isChanged) this.record({ box, eases, opens, closes, farEnd: null });
  }

  /** Adds or removes a portal. */
  setPortal(portal: PortalLinks, isOpen: boolean): void {
    this.portals[isOpen ? 'add' : 'delete'](portal);
    for (const link of portal) this.links.set(link, isOpen);
    const [{ from, to }] = portal;
    for (const [end, farEnd] of [
      [from, to],
      [to, from],
    ]) {
      this.roughness.mark(end, LINK, this.links.touch(end));
      this.record({
        box: this.layout.boxOf(end),
        eases: isOpen,
        opens: isOpen,
        closes: !isOpen,
        farEnd,
      });
    }
  }

  /** Calls a user's function, which may read the grid but not edit it. */
  consult<A, B, C, Result>(callback: (a: A, b: B, c: C) => Result, a: A, b: B, c: C): Result {
    this.root.runningCallbacks++;
    try {
      return callback(a, b, c);
    } finally {
      this.root.runningCallbacks--;
    }
  }

  /** Works out the legal moves again, after walls or barriers have changed in `changed`. */
  refreshMoves(changed: Box): void {
    const { layout, legalMoves } = this;
    const { left, top, right, bottom } = layout.around(changed, 1);
    for (let y = top; y <= bottom; y++) {
      const first = layout.cellAt(left, y);
      const last = layout.cellAt(right, y);
      let patch = (this.openColumn(first - 1) << 3) | (this.openColumn(first) << 6);
      for (let cell = first; cell <= last; cell++) {
        patch = (patch >> 3) | (this.openColumn(cell + 1) << 6);
        legalMoves[cell] = this.movesByPatch[patch];
      }
      if (this.barriers.count > 0) this.applyBarriers(first, last);
    }
  }

  private applyBarriers(first: number, last: number): void {
    const { legalMoves } = this;
    for (let cell = first; cell <= last; cell++) {
      if (!this.barriers.areNear(cell)) continue;
      for (let moves = legalMoves[cell]; moves !== 0; moves &= moves - 1) {
        const move = firstMove(moves);
        if (!this.moveSet.passes(this, cell, move)) legalMoves[cell] ^= 1 << move;
      }
    }
  }

  /** Three bits: whether the cell above, this cell and the cell below are open. */
  private openColumn(cell: number): number {
    const { stride } = this.layout;
    return (
      +this.isOpen(cell - stride) | (+this.isOpen(cell) << 1) | (+this.isOpen(cell + stride) << 2)
    );
  }

  private record(edit: Edit): void {
    this.edits.add(edit);
    for (const observer of this.observers) observer(edit);
  }
}

/** Stops a result that was made at `version` from consulting a grid that has since changed. */
export function assertUnedited(board: Board, version: number, action: string, fix: string): void {
  if (version === board.version) return;
  throw stateError('GRID_EDITED', `Cannot ${action}: the grid has been edited since. ${fix}`);
}

/** Whether a barrier or a portal lets units through one way only. */
export function hasOneWay({ barriers, portals, links }: Board): boolean {
  // A two-way portal is two links.
  return barriers.oneWayCount > 0 || links.all.length < 2 * portals.size;
}
