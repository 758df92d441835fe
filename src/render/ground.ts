import type { Raster } from '../formats/picture/raster.js';
import { boardOf } from '../grid/grid.js';
import type { Size } from '../grid/types.js';
import { type Grid, type Point, WALL } from '../queries/index.js';
import { type Colour, FLOOR, WALL_COLOUR } from './colours.js';
import type { Drawing } from './drawing.js';
import { type Shading, shadeOf } from './shading.js';

export type Tint = [cells: readonly Point[], colour: Colour];

/** The colour of every cell of a floor, on a copy of the picture or else at a pixel each. */
export function paintGround(
  grid: Grid,
  z: number,
  picture: Drawing['picture'],
  shading: Shading | undefined,
  tints: readonly Tint[],
): Raster {
  const { width, height } = picture ?? grid;
  const pixels = picture ? new Uint8Array(picture.pixels) : new Uint8Array(3 * width * height);
  const paint = (column: number, row: number, colour: Colour): void => {
    const right = picture?.columnEdges[column + 1] ?? column + 1;
    const bottom = picture?.rowEdges[row + 1] ?? row + 1;
    for (let y = picture?.rowEdges[row] ?? row; y < bottom; y++) {
      for (let x = picture?.columnEdges[column] ?? column; x < right; x++) {
        setPixel(pixels, y * width + x, colour);
      }
    }
  };

  const { layout, costs } = boardOf(grid);
  for (let y = 0; (shading || !picture) && y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const isWall = costs.of(layout.cellAt(x, y + z * layout.floorRows)) === WALL;
      const number = shading && !isWall ? shading.numberAt(x, y, z) : WALL;
      if (shading && number !== WALL) paint(x, y, shadeOf(shading, number));
      else if (!picture) paint(x, y, isWall ? WALL_COLOUR : FLOOR);
    }
  }
  for (const [cells, colour] of tints) for (const { x, y } of cells) paint(x, y, colour);
  return { width, height, pixels };
}

/** The cells of one floor, in reading order. */
export function everyCell({ width, height }: Size, z = 0): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: index % width,
    y: Math.floor(index / width),
    z,
  }));
}

export function setPixel(pixels: Uint8Array, pixel: number, colour: Colour): void {
  pixels[3 * pixel] = colour >> 16;
  pixels[3 * pixel + 1] = colour >> 8;
  pixels[3 * pixel + 2] = colour;
}

export function getPixel(pixels: Uint8Array, pixel: number): Colour {
  return (pixels[3 * pixel] << 16) | (pixels[3 * pixel + 1] << 8) | pixels[3 * pixel + 2];
}
