import type { Picture } from '../formats/types.js';
import type { Grid, Point } from '../queries/index.js';
import type { Geometry } from './geometry.js';
import type { Outline } from './shapes.js';

/** Square cells. The ground is the picture, or else a pixel a cell, enlarged by `zoom`. */
export class Squares implements Geometry {
  readonly width: number;
  readonly height: number;
  readonly unit: number;

  constructor(
    grid: Grid,
    readonly zoom: number,
    private readonly picture?: Picture,
  ) {
    this.width = (picture ?? grid).width * zoom;
    this.height = (picture ?? grid).height * zoom;
    this.unit = Math.min(
      (this.xOf(grid.width) - this.xOf(0)) / grid.width,
      (this.yOf(grid.height) - this.yOf(0)) / grid.height,
    );
  }

  /** Where a point of the plane lies. Cell (x, y) is the square from (x, y) to (x + 1, y + 1). */
  pixelOf({ x, y }: Point): Point {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    return {
      x: this.xOf(column) + (x - column) * (this.xOf(Math.ceil(x)) - this.xOf(column)),
      y: this.yOf(row) + (y - row) * (this.yOf(Math.ceil(y)) - this.yOf(row)),
    };
  }

  centreOf({ x, y }: Point): Point {
    return this.pixelOf({ x: x + 0.5, y: y + 0.5 });
  }

  around({ x, y }: Point): Point[] {
    return [-1, 1].flatMap((step) => [
      { x: x + step, y },
      { x, y: y + step },
    ]);
  }

  sideBetween(cell: Point, other: Point): Outline {
    const [x, y] = [Math.max(cell.x, other.x), Math.max(cell.y, other.y)];
    const [right, bottom] = cell.y === other.y ? [x, y + 1] : [x + 1, y];
    return [this.xOf(x), this.yOf(y), this.xOf(right), this.yOf(bottom)];
  }

  rules(): Outline[] {
    const { width, height, unit } = this;
    const lines: Outline[] = [];
    // The half puts each line on one pixel, not across two.
    for (let x = unit + 0.5; x < width; x += unit) lines.push([x, 0.5, x, height - 0.5]);
    for (let y = unit + 0.5; y < height; y += unit) lines.push([0.5, y, width - 0.5, y]);
    return lines;
  }

  private xOf(column: number): number {
    return this.zoom * edgeOf(column, this.picture?.columnEdges);
  }

  private yOf(row: number): number {
    return this.zoom * edgeOf(row, this.picture?.rowEdges);
  }
}

/** Where a column or row begins. One that is off the map mirrors the one at the edge. */
function edgeOf(line: number, edges: ArrayLike<number> | undefined): number {
  if (!edges) return line;
  const nearest = Math.min(Math.max(line, 0), edges.length - 1);
  return 2 * edges[nearest] - edges[2 * nearest - line];
}
