import type { Point } from '../../queries/index.js';
import { forEachFilled } from './cells.js';
import type { Layer } from './types.js';

/** Keeps a place on a cell's edge in that cell, though thirds do not add up exactly. */
const ROUNDING = 1e-9;

/** Where the grid lies in the level: on the cells of one layer. */
export class Frame {
  readonly layer: Layer;
  readonly width: number;
  readonly height: number;

  /** Takes the finest layer, which loses no detail, and among those the least shifted. */
  constructor(layers: readonly Layer[]) {
    const shift = ({ offset }: Layer): number => Math.hypot(offset.x, offset.y);
    [this.layer] = layers.toSorted((a, b) => a.cellSize - b.cellSize || shift(a) - shift(b));
    this.width = this.layer.extent.width;
    this.height = this.layer.extent.height;
  }

  /** The grid's cell at a place in the level, if it has one. */
  cellAt(place: Point): Point | undefined {
    const x = Math.floor(this.#toGrid(place.x, 'x') + ROUNDING);
    const y = Math.floor(this.#toGrid(place.y, 'y') + ROUNDING);
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? { x, y } : undefined;
  }

  /** Whether a layer's cells are the grid's, one for one. */
  fits({ cellSize, offset }: Layer): boolean {
    const isNear = (axis: 'x' | 'y'): boolean =>
      Math.abs(offset[axis] - this.layer.offset[axis]) < cellSize / 2;
    return cellSize === this.layer.cellSize && isNear('x') && isNear('y');
  }

  /** Visits each cell of the grid whose centre lies in a filled cell of the layer. */
  cover(layer: Layer, visit: (value: number, cell: number) => void): void {
    const { width, height } = this;
    const scale = layer.cellSize / this.layer.cellSize;
    const left = this.#toGrid(layer.offset.x, 'x') - 0.5;
    const top = this.#toGrid(layer.offset.y, 'y') - 0.5;
    forEachFilled(layer, (value, column, row) => {
      const firstX = Math.max(0, Math.ceil(left + column * scale));
      const endX = Math.min(width, Math.ceil(left + (column + 1) * scale));
      const endY = Math.min(height, Math.ceil(top + (row + 1) * scale));
      for (let y = Math.max(0, Math.ceil(top + row * scale)); y < endY; y++) {
        for (let x = firstX; x < endX; x++) visit(value, y * width + x);
      }
    });
  }

  #toGrid(position: number, axis: 'x' | 'y'): number {
    const { offset, cellSize, extent } = this.layer;
    return (position - offset[axis]) / cellSize - extent[axis];
  }
}
