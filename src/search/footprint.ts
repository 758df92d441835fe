import type { Board } from '../grid/board.js';
import type { Box } from '../grid/box.js';
import type { Obstacles } from '../grid/move-set.js';
import { type Size, WALL } from '../grid/types.js';
import { type UnitCells, unitCells } from '../grid/unit-cells.js';

const MOST_CELLS_REMEMBERED = 1_000_000;

/** What lies under a unit, named by its top left cell. A big unit is measured a tile at a time. */
export class Footprint implements Obstacles {
  /** The side of a tile is 2 to this power, which is at least the unit's. 0 for a unit of one cell. */
  private readonly tileBits: number;
  private tiles: Map<number, UnitCells> | null = null;
  private version = 0;

  constructor(
    private readonly board: Board,
    private readonly unit: Size,
    private readonly avoided: ReadonlySet<number>,
  ) {
    const longest = Math.max(unit.width, unit.height);
    this.tileBits = longest === 1 ? 0 : Math.max(32 - Math.clz32(longest - 1), 3);
  }

  /** Whether the unit lies on the map, with no wall, avoided cell or thin wall under it. */
  isOpen(cell: number): boolean {
    if (!this.board.isOpen(cell)) return false;
    return this.tileBits === 0 ? !this.avoided.has(cell) : this.measure(cell) < WALL;
  }

  /** Whether a barrier stops any part of the unit from making a straight move. */
  bars(cell: number, move: number): boolean {
    const { barriers } = this.board;
    if (barriers.count === 0) return false;
    const mask = this.tileBits === 0 ? barriers.at(cell) : this.measure(cell, true);
    return (mask & (1 << move)) !== 0;
  }

  /** The cost of the dearest open cell under the unit, or 1 if it covers only walls. */
  dearest(cell: number): number {
    const { board } = this;
    const cost = this.tileBits === 0 ? board.costs.of(cell) : this.measure(cell);
    if (cost < WALL) return cost;
    const open = cellsUnder(board, this.unit, cell).filter((covered) => board.isOpen(covered));
    return Math.max(0, ...open.map((covered) => board.costs.of(covered))) || 1;
  }

  forget(): void {
    this.tiles = null;
  }

  private measure(cell: number, wantsBars = false): number {
    const { board, tileBits } = this;
    const { layout } = board;
    const { x, y } = layout.pointOf(cell);
    const side = 1 << tileBits;
    const origin = cell - (x % side) - (y % side) * layout.stride;
    if (this.version !== board.edits.count) this.forget();
    const tile = this.tiles?.get(origin) ?? this.addTile(origin, side);
    return wantsBars ? tile.barsAt(cell) : tile.costAt(cell);
  }

  private addTile(origin: number, side: number): UnitCells {
    const { board, avoided } = this;
    const box = boxUnder(board, { width: side, height: side }, origin);
    const tile = unitCells(board, box, this.unit, (cell) =>
      avoided.size > 0 && avoided.has(cell) ? WALL : board.costs.of(cell),
    );
    if (this.tiles === null || this.tiles.size * side * side > MOST_CELLS_REMEMBERED)
      this.tiles = new Map();
    this.tiles.set(origin, tile);
    this.version = board.edits.count;
    return tile;
  }
}

/** Leaves out what hangs over the edge of the map. */
export function cellsUnder(board: Board, unit: Size, cell: number): number[] {
  return board.layout.cellsIn(board.layout.around(boxUnder(board, unit, cell), 0));
}

function boxUnder({ layout }: Board, { width, height }: Size, cell: number): Box {
  const { left, top } = layout.boxOf(cell);
  return { left, top, right: left + width - 1, bottom: top + height - 1 };
}
