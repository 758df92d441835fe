import type { Raster } from './raster.js';

export const LIGHT = 0;
export const DARK = 1;
export const GREEN = 2;
export const RED = 3;

/** What each pixel of a picture is drawn in: one of the four inks above. */
export interface Inks {
  width: number;
  height: number;
  inks: Uint8Array;
}

const THRESHOLD = 128;
/** A grey this near the threshold could have been meant either way. */
const DOUBT = 24;
const MOST_DOUBTFUL_SHARE = 0.1;

export function brightnessOf(pixels: Uint8Array, pixel: number): number {
  return (pixels[3 * pixel] + pixels[3 * pixel + 1] + pixels[3 * pixel + 2]) / 3;
}

export function inkByBrightness(pixels: Uint8Array, pixel: number): number {
  return brightnessOf(pixels, pixel) < THRESHOLD ? DARK : LIGHT;
}

/** Whether one channel stands well above two that are alike, which rules out orange or cyan. */
function dominates(main: number, second: number, third: number, likeness: number): boolean {
  const lead = main - Math.max(second, third);
  return lead >= 70 && Math.abs(second - third) <= likeness * lead;
}

/** Colour comes before brightness, because pure red and green are dark enough to be walls. */
export function sortPixels({ width, height, pixels }: Raster, notes: string[]): Inks {
  const inks = new Uint8Array(width * height);
  let doubtful = 0;
  for (let pixel = 0; pixel < inks.length; pixel++) {
    const red = pixels[3 * pixel];
    const green = pixels[3 * pixel + 1];
    const blue = pixels[3 * pixel + 2];
    if (dominates(green, red, blue, 1)) inks[pixel] = GREEN;
    else if (dominates(red, green, blue, 0.4)) inks[pixel] = RED;
    else {
      inks[pixel] = inkByBrightness(pixels, pixel);
      if (Math.abs(brightnessOf(pixels, pixel) - THRESHOLD) < DOUBT) doubtful++;
    }
  }
  if (doubtful > MOST_DOUBTFUL_SHARE * inks.length) {
    const percent = Math.round((100 * doubtful) / inks.length);
    notes.push(`${percent}% of the pixels are neither dark nor light, so walls may be misread`);
  }
  return { width, height, inks };
}

export function countOf({ inks }: Inks, ink: number): number {
  let count = 0;
  for (let pixel = 0; pixel < inks.length; pixel++) if (inks[pixel] === ink) count++;
  return count;
}

/** Whether two dark pixels touch only at a corner, as they do all along a thin slanting line. */
export function hasDiagonalGaps({ width, height, inks }: Inks): boolean {
  const isDark = (pixel: number): boolean => inks[pixel] === DARK;
  for (let y = 1; y < height; y++) {
    for (let pixel = y * width + 1; pixel < (y + 1) * width; pixel++) {
      const here = isDark(pixel);
      if (isDark(pixel - 1) === here || isDark(pixel - width) === here) continue;
      if (isDark(pixel - width - 1) === here) return true;
    }
  }
  return false;
}
