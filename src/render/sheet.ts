import type { Raster } from '../formats/picture/raster.js';
import { boardOf } from '../grid/grid.js';
import type { Size } from '../grid/types.js';
import { MAX_CELLS } from '../grid/validate.js';
import type { Grid, Point } from '../queries/index.js';
import { INK, PAPER } from './colours.js';
import type { Drawing } from './drawing.js';
import { floorsOf } from './floors.js';
import type { Geometry } from './geometry.js';
import { setPixel } from './ground.js';
import { Hexagons } from './hexagons.js';
import type { Label } from './shapes.js';
import { Squares } from './squares.js';

/** The longest side that the default cell size aims for. */
const FITTING_SIDE = 960;
const LARGEST_CELL = 40;
const SMALLEST_CELL_WITH_BARRIERS = 4;
/** Any smaller, and a shift of half a cell would not show. */
const SMALLEST_HEXAGON = 2;
/** A picture with no side this long is enlarged, to twice this or more. */
const TINY_SIDE = 256;
const CAPTION = { size: 14, width: 64, height: 30 };
const GAP = 16;
/** Rows of floors are filled until the whole is about this much wider than it is high. */
const ASPECT = 2;

/** Where the floors lie. Those of a grid with several stand side by side, each under a caption. */
export class Sheet {
  readonly geometry: Geometry;
  readonly cellSize: number;
  readonly width: number;
  readonly height: number;
  /** The floors that are drawn. */
  readonly floors: number[];
  /** How many cells they have. */
  readonly cells: number;
  /** How much to enlarge lines and lettering, so that they show when the whole is on a screen. */
  readonly emphasis: number;

  private readonly hasCaptions: boolean;
  private readonly columns: number;
  /** Where the first floor lies, and how far it is to the next across and down. */
  private readonly margin: Point;
  private readonly pitch: Point;

  constructor(grid: Grid, { picture, cellSize, floor }: Drawing) {
    this.floors = floorsOf(grid, floor);
    const count = this.floors.length;
    this.cells = count * grid.width * grid.height;
    this.hasCaptions = grid.floors > 1;
    const wanted = Math.ceil(Math.sqrt((ASPECT * count * grid.height) / grid.width));
    const rows = Math.ceil(count / wanted);
    const columns = (this.columns = Math.ceil(count / rows));

    const side = Math.max(columns * grid.width, rows * grid.height);
    this.cellSize =
      cellSize ?? (picture ? pictureZoom(picture) : fittingCellSize(grid, side, this.cells));
    const { width, height, zoom } = (this.geometry = grid.hex
      ? new Hexagons(grid, this.cellSize)
      : new Squares(grid, this.cellSize, picture));
    const longest = Math.max(columns * width, rows * height);
    this.emphasis = Math.min(Math.max(1, longest / FITTING_SIDE), 8);

    // In whole pixels of the ground, so that one raster holds every floor.
    const room = (length: number): number =>
      this.hasCaptions ? Math.ceil((length * this.emphasis) / zoom) * zoom : 0;
    const gap = room(GAP);
    this.margin = { x: gap, y: room(CAPTION.height) };
    this.pitch = { x: Math.max(width, room(CAPTION.width)) + gap, y: height + this.margin.y };
    this.width = gap + columns * this.pitch.x;
    this.height = rows * this.pitch.y + gap;
  }

  /** The top left of a floor, by its place in `floors`. */
  cornerOf(place: number): Point {
    const { margin, pitch, columns } = this;
    return {
      x: margin.x + (place % columns) * pitch.x,
      y: margin.y + Math.floor(place / columns) * pitch.y,
    };
  }

  captions(): Label[] {
    const size = CAPTION.size * this.emphasis;
    return (this.hasCaptions ? this.floors : []).map((z, place) => {
      const { x, y } = this.cornerOf(place);
      const text = `floor ${z}`;
      return {
        kind: 'label',
        text,
        x: x + 1,
        y: y - 0.8 * size,
        size,
        anchor: 'start',
        colour: INK,
      };
    });
  }

  /** The grounds of the floors as one. */
  join(grounds: readonly Raster[]): Raster {
    if (!this.hasCaptions) return grounds[0];
    const { zoom } = this.geometry;
    const [width, height] = [this.width / zoom, this.height / zoom];
    const pixels = new Uint8Array(3 * width * height);
    for (let pixel = 0; pixel < width * height; pixel++) setPixel(pixels, pixel, PAPER);
    grounds.forEach((ground, place) => {
      const { x, y } = this.cornerOf(place);
      const length = 3 * ground.width;
      for (let row = 0; row < ground.height; row++) {
        const line = ground.pixels.subarray(row * length, (row + 1) * length);
        pixels.set(line, 3 * ((y / zoom + row) * width + x / zoom));
      }
    });
    return { width, height, pixels };
  }
}

function pictureZoom({ width, height }: Size): number {
  const side = Math.max(width, height);
  return side < TINY_SIDE ? Math.min(Math.ceil((2 * TINY_SIDE) / side), LARGEST_CELL) : 1;
}

function fittingCellSize(grid: Grid, side: number, cells: number): number {
  const fitting = Math.min(Math.floor(FITTING_SIDE / side), LARGEST_CELL);
  const affordable = Math.floor(Math.sqrt(MAX_CELLS / cells));
  const smallest = grid.hex ? SMALLEST_HEXAGON : 1;
  const needed = boardOf(grid).barriers.count > 0 ? SMALLEST_CELL_WITH_BARRIERS : smallest;
  return Math.max(fitting, Math.min(needed, affordable));
}
