// A camera stores its pixels unturned, with a note that viewers and editors obey.
import ExifReader from 'exifreader';
import type { Raster } from './raster.js';
import { startsWith } from './signatures.js';

const EXIF_START = 'Exif\0\0';
/** The most that a JPEG can hold. The orientation is near the start. */
const MAX_EXIF_SIZE = 2 ** 16;

/** From 1, which is upright, to 8. `block` is a JPEG's APP1 segment or a PNG's eXIf chunk. */
export function orientationOf(block: Uint8Array): number | undefined {
  const tiff = block.subarray(startsWith(block, EXIF_START) ? EXIF_START.length : 0, MAX_EXIF_SIZE);
  if (!startsWith(tiff, 'II') && !startsWith(tiff, 'MM')) return undefined;
  try {
    const includeTags = { exif: ['Orientation'] };
    const value = ExifReader.load(Uint8Array.from(tiff).buffer, { includeTags }).Orientation?.value;
    return typeof value === 'number' ? value : undefined;
  } catch {
    // Viewers show a picture whose note is damaged as it is stored.
    return undefined;
  }
}

export function turnUpright(stored: Raster, orientation: number): Raster {
  if (orientation < 2 || orientation > 8) return stored;
  const swapsAxes = orientation >= 5;
  const flipsX = [2, 3, 7, 8].includes(orientation);
  const flipsY = [3, 4, 6, 7].includes(orientation);
  const [width, height] = swapsAxes ? [stored.height, stored.width] : [stored.width, stored.height];
  const pixels = new Uint8Array(stored.pixels.length);
  for (let y = 0, from = 0; y < stored.height; y++) {
    const row = flipsY ? stored.height - 1 - y : y;
    for (let x = 0; x < stored.width; x++) {
      const column = flipsX ? stored.width - 1 - x : x;
      const to = 3 * (swapsAxes ? column * width + row : row * width + column);
      for (let channel = 0; channel < 3; channel++) pixels[to + channel] = stored.pixels[from++];
    }
  }
  return { width, height, pixels };
}
