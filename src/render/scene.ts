import type { Raster } from '../formats/picture/raster.js';
import type { Grid } from '../queries/index.js';
import { type Drawing, checkDrawing } from './drawing.js';
import { floorPainter } from './floor-painter.js';
import { LEAST_LEGEND_WIDTH, LEGEND_HEIGHT, legendShapes } from './legend.js';
import { shadingOf } from './shading.js';
import { type Shape, moved } from './shapes.js';
import { Sheet } from './sheet.js';

/** Room for the largest grid at a pixel a cell, with a legend. */
const MAX_PIXELS = 80_000_000;

/** A drawing, ready to be written in either format. */
export interface Scene {
  width: number;
  height: number;
  /** Lies at the top left, enlarged by `zoom`. */
  ground: Raster;
  zoom: number;
  /** The factor on the size of lettering. */
  scale: number;
  /** From the bottom up. */
  shapes: Shape[];
}

export function composeScene(owner: string, grid: Grid, drawing: Drawing): Scene {
  checkDrawing(owner, grid, drawing);
  const sheet = new Sheet(grid, drawing);
  const shading = shadingOf(grid, drawing.field);

  const scale = Math.max(1, Math.min(sheet.emphasis, sheet.width / LEAST_LEGEND_WIDTH));
  const width = Math.max(sheet.width, shading ? LEAST_LEGEND_WIDTH : 0);
  const height = sheet.height + (shading ? Math.round(LEGEND_HEIGHT * scale) : 0);
  if (width * height > MAX_PIXELS) {
    const less = sheet.floors.length > 1 ? 'draw one floor' : 'draw a smaller map';
    const fix = sheet.cellSize > 1 ? 'use a smaller cell size' : less;
    throw new RangeError(
      `A ${width}×${height} picture is too big; the limit is ${MAX_PIXELS} pixels, so ${fix}.`,
    );
  }

  const floors = sheet.floors.map(floorPainter(grid, drawing, sheet, shading));
  const shapes = [
    floors.flatMap((floor, place) =>
      floor.shapes.map((shape) => moved(shape, sheet.cornerOf(place))),
    ),
    sheet.captions(),
    shading ? legendShapes(shading, sheet.height, width, scale) : [],
  ].flat();
  const ground = sheet.join(floors.map((floor) => floor.ground));
  return { width, height, ground, zoom: sheet.geometry.zoom, scale, shapes };
}
