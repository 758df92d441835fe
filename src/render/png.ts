import { encode } from 'fast-png';
import type { Raster } from '../formats/picture/raster.js';
import type { Grid } from '../queries/index.js';
import { Canvas } from './canvas.js';
import { PAPER } from './colours.js';
import type { Drawing } from './drawing.js';
import { getPixel, setPixel } from './ground.js';
import { strokesOf } from './lettering.js';
import { type Scene, composeScene } from './scene.js';

/**
 * A map, with whatever `drawing` puts on it, as the bytes of a PNG file.
 *
 * @throws A `TypeError` or `RangeError` for a bad drawing, or a picture of over 80,000,000 pixels.
 * @example writeFileSync('route.png', renderPng(grid, { route: route.path }));
 */
export function renderPng(grid: Grid, drawing: Drawing = {}): Uint8Array {
  return encodePng(rasterise(composeScene('renderPng', grid, drawing)));
}

export function encodePng({ width, height, pixels }: Raster): Uint8Array {
  return encode({ width, height, data: pixels, channels: 3 });
}

/** It may draw on the scene's own ground, to spare a copy of a huge map. */
export function rasterise(scene: Scene): Raster {
  const { ground, width, height } = scene;
  const raster = ground.width === width && ground.height === height ? ground : layGround(scene);
  const canvas = new Canvas(raster);
  for (const shape of scene.shapes) canvas.draw(shape.kind === 'label' ? strokesOf(shape) : shape);
  return raster;
}

function layGround({ ground, zoom, width, height }: Scene): Raster {
  const pixels = new Uint8Array(3 * width * height);
  for (let y = 0; y < height; y++) {
    if (y % zoom > 0) {
      pixels.copyWithin(3 * y * width, 3 * (y - 1) * width, 3 * y * width);
      continue;
    }
    const row = y / zoom;
    for (let x = 0; x < width; x++) {
      const column = Math.floor(x / zoom);
      const isOnMap = row < ground.height && column < ground.width;
      const colour = isOnMap ? getPixel(ground.pixels, row * ground.width + column) : PAPER;
      setPixel(pixels, y * width + x, colour);
    }
  }
  return { width, height, pixels };
}
