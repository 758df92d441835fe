import type { Raster } from '../formats/picture/raster.js';
import { HEX_ROW_HEIGHT } from '../grid/directions.js';
import { boardOf } from '../grid/grid.js';
import type { Layout } from '../grid/layout.js';
import type { Grid, Point } from '../queries/index.js';
import { type Colour, PAPER } from './colours.js';
import type { Geometry } from './geometry.js';
import { everyCell, getPixel, setPixel } from './ground.js';
import type { Outline, Polygons } from './shapes.js';

/** From the centre to a corner, if neighbours' centres are 1 apart. */
const RADIUS = 1 / Math.sqrt(3);
/** Clockwise from the top, for shifted rows. */
const CORNERS = [
  [0, -RADIUS],
  [0.5, -RADIUS / 2],
  [0.5, RADIUS / 2],
  [0, RADIUS],
  [-0.5, RADIUS / 2],
  [-0.5, -RADIUS / 2],
];

/** Regular hexagons. Shifted columns are worked out as shifted rows, with x and y exchanged. */
export class Hexagons implements Geometry {
  readonly width: number;
  readonly height: number;
  readonly zoom = 1;
  private readonly layout: Layout;

  constructor(
    grid: Grid,
    readonly unit: number,
  ) {
    this.layout = boardOf(grid).layout;
    const [columns, rows] = this.turned(grid.width, grid.height);
    [this.width, this.height] = this.turned(
      Math.ceil(unit * (columns + 0.5)),
      Math.ceil(unit * ((rows - 1) * HEX_ROW_HEIGHT + 2 * RADIUS)),
    );
  }

  centreOf(cell: Point): Point {
    const [column, row] = this.turned(cell.x, cell.y);
    const [x, y] = this.turned(
      column + (1 + this.layout.shiftOf(row)) / 2,
      RADIUS + row * HEX_ROW_HEIGHT,
    );
    return { x: x * this.unit, y: y * this.unit };
  }

  around(cell: Point): Point[] {
    const [column, row] = this.turned(cell.x, cell.y);
    const right = column + this.layout.shiftOf(row);
    return [-1, 1]
      .flatMap((step) => [
        this.turned(column + step, row),
        this.turned(right - 1, row + step),
        this.turned(right, row + step),
      ])
      .map(([x, y]) => ({ x, y }));
  }

  sideBetween(cell: Point, other: Point): Outline {
    const [from, to] = [this.centreOf(cell), this.centreOf(other)];
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    const [dx, dy] = [((from.y - to.y) * RADIUS) / 2, ((to.x - from.x) * RADIUS) / 2];
    return [x - dx, y - dy, x + dx, y + dy];
  }

  rules(): Outline[] {
    const { width, height } = this.layout;
    return everyCell({ width, height }).flatMap((cell) =>
      this.around(cell)
        .filter(({ x, y }) => !this.layout.contains(x, y) || (y - cell.y || x - cell.x) > 0)
        .map((other) => this.sideBetween(cell, other)),
    );
  }

  /** Each cell as a polygon. `colours` has a pixel a cell. */
  polygons(colours: Raster): Polygons[] {
    // They overlap a little, or the paper would show between them.
    const size = this.unit + 1;
    const corners = CORNERS.map(([dx, dy]) => this.turned(dx * size, dy * size));
    if (this.layout.shiftsColumns) corners.reverse();
    const byColour = new Map<Colour, Outline[]>();
    everyCell(colours).forEach((cell, index) => {
      const { x, y } = this.centreOf(cell);
      const colour = getPixel(colours.pixels, index);
      const outlines = byColour.get(colour) ?? [];
      outlines.push(corners.flatMap(([dx, dy]) => [x + dx, y + dy]));
      byColour.set(colour, outlines);
    });
    return Array.from(byColour, ([colour, outlines]) => ({ kind: 'polygons', outlines, colour }));
  }

  /** The same without smooth edges, for cells that are too many to be polygons. */
  raster(colours: Raster): Raster {
    const { width, height, unit, layout } = this;
    const { shiftsRows } = layout;
    const pixels = new Uint8Array(3 * width * height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const across = ((shiftsRows ? x : y) + 0.5) / unit;
        const down = ((shiftsRows ? y : x) + 0.5) / unit;
        let row = Math.floor(down / HEX_ROW_HEIGHT);
        // Beside the tip of a hexagon lies the row before.
        const aside = Math.abs(((across + layout.shiftOf(row) / 2) % 1) - 0.5);
        if (down - row * HEX_ROW_HEIGHT < aside * RADIUS) row--;
        const column = Math.floor(across - layout.shiftOf(row) / 2);
        const cellX = shiftsRows ? column : row;
        const cellY = shiftsRows ? row : column;
        const colour = layout.contains(cellX, cellY)
          ? getPixel(colours.pixels, cellY * colours.width + cellX)
          : PAPER;
        setPixel(pixels, y * width + x, colour);
      }
    }
    return { width, height, pixels };
  }

  private turned(first: number, second: number): [number, number] {
    return this.layout.shiftsRows ? [first, second] : [second, first];
  }
}
