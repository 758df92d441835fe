import type { Point } from '../../queries/index.js';
import { forEachFilled } from './cells.js';
import type { Layer, Stagger } from './types.js';

/** Keeps a place on a cell's edge in that cell, though thirds do not add up exactly. */
const ROUNDING = 1e-9;

/** Where the grid lies in the level: on the cells of one layer. */
export class Frame {
  readonly layer: Layer;
  readonly width: number;
  readonly height: number;

  /** Takes the finest layer, which loses no detail, and among those the least shifted. */
  constructor(
    layers: readonly Layer[],
    readonly stagger?: Stagger,
  ) {
    const shift = ({ offset }: Layer): number => Math.hypot(offset.x, offset.y);
    [this.layer] = layers.toSorted((a, b) => a.cellSize - b.cellSize || shift(a) - shift(b));
    this.width = this.layer.extent.width;
    this.height = this.layer.extent.height;
  }

  /** The grid's cell at a place in the level, if it has one. */
  cellAt(place: Point): Point | undefined {
    const { extent } = this.layer;
    const tile = this.#tileAt(place);
    const [x, y] = [tile.x - extent.x, tile.y - extent.y];
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? { x, y } : undefined;
  }

  /** The place in the level of the centre of a layer's tile. */
  centreOf({ offset, cellSize }: Layer, tile: Point): Point {
    const { x, y } = this.stagger?.centreOf(tile) ?? { x: tile.x + 0.5, y: tile.y + 0.5 };
    return { x: offset.x + x * cellSize, y: offset.y + y * cellSize };
  }

  /** Whether a layer's cells are the grid's, one for one. */
  fits(layer: Layer): boolean {
    const centre = this.centreOf(layer, { x: 0, y: 0 });
    const tiles = [ROUNDING, -ROUNDING].map((nudge) => this.#tileAt(centre, nudge));
    return layer.cellSize === this.layer.cellSize && tiles.every(({ x, y }) => x === 0 && y === 0);
  }

  /** Visits each cell of the grid whose centre lies in a filled cell of the layer. */
  cover(layer: Layer, visit: (value: number, cell: number) => void): void {
    if (this.stagger && !this.fits(layer)) this.#coverStaggered(layer, visit);
    else this.#coverSquare(layer, this.stagger ? this.layer.offset : layer.offset, visit);
  }

  /** As `cover`, for square tiles that count in the cells that `reach` gives, from their own. */
  spread(
    layer: Layer,
    reach: (value: number, flips: number) => readonly Point[],
    visit: (value: number, cell: number) => void,
  ): void {
    const { width, height } = this;
    const zero = this.#tileAt(this.centreOf(layer, { x: 0, y: 0 }), -ROUNDING);
    const [left, top] = [zero.x - this.layer.extent.x, zero.y - this.layer.extent.y];
    forEachFilled(layer, (value, column, row, flips) => {
      for (const step of reach(value, flips)) {
        const [x, y] = [left + column + step.x, top + row + step.y];
        if (x >= 0 && x < width && y >= 0 && y < height) visit(value, y * width + x);
      }
    });
  }

  /** An offset of one row moves shifted rows onto unshifted ones, so each tile is placed by itself. */
  #coverStaggered(layer: Layer, visit: (value: number, cell: number) => void): void {
    forEachFilled(layer, (value, x, y) => {
      const cell = this.cellAt(this.centreOf(layer, { x, y }));
      if (cell) visit(value, cell.y * this.width + cell.x);
    });
  }

  #coverSquare(layer: Layer, offset: Point, visit: (value: number, cell: number) => void): void {
    const { width, height } = this;
    const scale = layer.cellSize / this.layer.cellSize;
    const left = this.#toGrid(offset.x, 'x') - 0.5;
    const top = this.#toGrid(offset.y, 'y') - 0.5;
    forEachFilled(layer, (value, column, row) => {
      const firstX = Math.max(0, Math.ceil(left + column * scale));
      const endX = Math.min(width, Math.ceil(left + (column + 1) * scale));
      const endY = Math.min(height, Math.ceil(top + (row + 1) * scale));
      for (let y = Math.max(0, Math.ceil(top + row * scale)); y < endY; y++) {
        for (let x = firstX; x < endX; x++) visit(value, y * width + x);
      }
    });
  }

  /** In the editor's coordinates. */
  #tileAt(place: Point, nudge = ROUNDING): Point {
    const { offset, cellSize } = this.layer;
    const x = (place.x - offset.x) / cellSize + nudge;
    const y = (place.y - offset.y) / cellSize + nudge;
    return this.stagger?.tileAt({ x, y }) ?? { x: Math.floor(x), y: Math.floor(y) };
  }

  #toGrid(position: number, axis: 'x' | 'y'): number {
    const { offset, cellSize, extent } = this.layer;
    return (position - offset[axis]) / cellSize - extent[axis];
  }
}
