import { Barriers } from './barriers.js';
import type { Box } from './box.js';
import { Costs, WALL_BYTE } from './costs.js';
import { stateError } from './errors.js';
import { type Edit, Journal } from './journal.js';
import type { Layout } from './layout.js';
import { type Link, Links, type PortalLinks } from './links.js';
import { type Ground, MoveSet, type Obstacles, legalMovesByPatch } from './move-set.js';
import { opposite } from './moves.js';
import { BARRIER, LINK, Roughness, SEAM } from './roughness.js';
import { type FullMovement, WALL } from './types.js';

/** A value for each cell of a box. */
export type Painter = (cell: number, x: number, y: number) => number;

/** The masks of a hexagon, for a line that is not shifted and for one that is. */
const HEX_ROW_MOVES = [0b11001111, 0b00111111];
const HEX_COLUMN_MOVES = [0b10011111, 0b01101111];

/** What a derived board follows. */
export interface Upstream {
  readonly parent: Board;
  catchUp(): void;
}

/**
 * The inside of a `Grid`: the arrays that searches read. It trusts its callers, and speaks in cell
 * numbers. It starts as all wall.
 */
export class Board implements Obstacles, Ground {
  readonly moveSet: MoveSet;
  readonly costs: Costs;
  readonly barriers: Barriers;
  readonly links = new Links();
  /** In the order that they were added. */
  readonly portals = new Set<PortalLinks>();
  /** A mask of the legal moves from each cell, which keeps corner rules out of the kernels. None crosses a seam. */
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
    readonly movement: FullMovement,
    readonly upstream: Upstream | null = null,
  ) {
    this.moveSet = new MoveSet(movement, layout);
    this.costs = new Costs(layout.size);
    this.barriers = new Barriers(layout);
    this.legalMoves = new Uint8Array(layout.size);
    this.roughness = new Roughness(layout, this.costs);
    this.root = upstream?.parent.root ?? this;
    this.movesByPatch = legalMovesByPatch(this.moveSet);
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
    return this.layout.isSimple ? this.masks(cell, move) : this.moveSet.allows(this, cell, move);
  }

  /** Whether the cell's mask has the move. */
  masks(cell: number, move: number): boolean {
    return (this.legalMoves[cell] & (1 << move)) !== 0;
  }

  costOf(_from: number, to: number): number {
    return this.costs.of(to);
  }

  /** The mask of moves that lead to a neighbour from which a step to `cell` is legal. */
  movesBack(cell: number): number {
    if (this.barriers.oneWayCount === 0) return this.legalMoves[cell];
    let moves = 0;
    this.layout.offsets.forEach((offset, move) => {
      moves |= +this.masks(cell + offset, opposite(move)) << move;
    });
    return moves;
  }

  /** Every way from a cell or, backwards, to it, that the masks leave out: links, and steps across a seam. */
  linksAt(cell: number, isBackward = false, ground: Ground = this): readonly Link[] {
    const links = this.links.at(cell, isBackward);
    if ((this.roughness.bytes[cell] & SEAM) === 0) return links;
    return this.moveSet
      .stepsAt(ground, cell, isBackward, (other) => this.layout.crosses(cell, other))
      .concat(links);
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
        const cost = costAt(cell, x, y);
        if (cost !== before) {
          roughness.noteCost(cell, before, cost);
          costs.set(cell, cost);
          isChanged = true;
          eases ||= cost < before;
          opens ||= before === WALL;
          closes ||= cost === WALL;
        }
        const barred = barriers.at(cell);
        const bars = barsAt ? barsAt(cell, x, y) : barred;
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
    for (const link of portal) this.setLink(link, isOpen);
    const [{ from, to }] = portal;
    for (const [end, farEnd] of [
      [from, to],
      [to, from],
    ]) {
      this.record({
        box: this.layout.boxOf(end),
        eases: isOpen,
        opens: isOpen,
        closes: !isOpen,
        farEnd,
      });
    }
  }

  /** Adds or removes a link, and records no edit. */
  setLink(link: Link, isPresent: boolean): void {
    this.links.set(link, isPresent);
    for (const end of [link.from, link.to]) this.roughness.mark(end, LINK, this.links.has(end));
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
    const { shiftsRows, shiftsColumns } = layout;
    const needsAmending = this.moveSet.isHex || this.barriers.count > 0;
    for (const { left, top, right, bottom } of layout.around(changed, 1)) {
      for (let y = top; y <= bottom; y++) {
        let cell = layout.cellAt(left, y);
        let patch = (this.openColumn(cell - 1) << 1) | (this.openColumn(cell) << 2);
        for (let x = left; x <= right; x++, cell++) {
          patch = ((patch >> 1) & 0b011_011_011) | (this.openColumn(cell + 1) << 2);
          legalMoves[cell] = this.movesByPatch[patch];
          if (!needsAmending) continue;
          if (shiftsRows) legalMoves[cell] &= HEX_ROW_MOVES[layout.shiftOf(y % layout.floorRows)];
          if (shiftsColumns) legalMoves[cell] &= HEX_COLUMN_MOVES[layout.shiftOf(x)];
          if (this.barriers.areNear(cell)) this.applyBarriers(cell);
        }
      }
    }
  }

  private applyBarriers(cell: number): void {
    const { layout, moveSet } = this;
    for (const move of moveSet.moves) {
      const bit = layout.offsets.indexOf(layout.step(cell, move) - cell);
      if (bit >= 0 && !moveSet.passes(this, cell, move)) this.legalMoves[cell] &= ~(1 << bit);
    }
  }

  /** The left column of a patch: whether the cell above, this cell and the cell below are open. */
  private openColumn(cell: number): number {
    const { stride } = this.layout;
    return (
      +this.isOpen(cell - stride) | (+this.isOpen(cell) << 3) | (+this.isOpen(cell + stride) << 6)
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
