import { MAX_MARKERS } from '../limits.js';
import { blobsOf } from './blobs.js';
import { DARK, GREEN, type Inks, LIGHT, RED, countOf, inkByBrightness } from './inks.js';
import { type Raster, emptyBox, include, sizeOf } from './raster.js';

/** The pixels of one coloured mark or one opening, each as `y * width + x`. */
export type Spot = readonly number[];

const COLOURS = {
  [GREEN]: { name: 'green', channel: 1 },
  [RED]: { name: 'red', channel: 0 },
};

/** Up to this many pixels across, any shape is a mark. */
const SMALL = 4;
/** Below this share of its mark's strength, a colour has only bled onto a wall. */
const BLEED = 0.7;
/** In a JPEG, a blob below this share of the largest is noise. */
const SPECK = 0.1;
/** How far a channel rises above grey in a faded rim. */
const LEAST_TINT = 10;

export function pixelsOf({ inks }: Inks, ink: number): number[] {
  const found: number[] = [];
  for (let at = inks.indexOf(ink); at !== -1; at = inks.indexOf(ink, at + 1)) found.push(at);
  return found;
}

/** Finds the marks of one colour, and turns its other pixels into dark or light ones. */
export function findMarks(
  raster: Raster,
  picture: Inks,
  ink: typeof GREEN | typeof RED,
  isLossy: boolean,
  notes: string[],
): Spot[] {
  const { pixels } = raster;
  const { inks } = picture;
  const { name, channel } = COLOURS[ink];
  const count = countOf(picture, ink);
  const blobs = count > MAX_MARKERS ? [] : blobsOf(pixelsOf(picture, ink), picture.width);

  if (count > MAX_MARKERS || blobs.some((blob) => sprawls(blob, picture))) {
    // Among dark walls it is a solution that someone drew in. Otherwise it may be the walls.
    const isOverlay = count < countOf(picture, DARK);
    for (let pixel = 0; pixel < inks.length; pixel++) {
      if (inks[pixel] === ink) inks[pixel] = isOverlay ? LIGHT : inkByBrightness(pixels, pixel);
    }
    const meaning = isOverlay ? 'floor' : 'wall where it is dark';
    notes.push(`the ${name} is too widespread for a mark, so it is ${meaning}`);
    return [];
  }

  const largest = blobs.reduce((most, blob) => Math.max(most, blob.length), 0);
  const marks = blobs.map((blob) => {
    const isSpeck = isLossy && blob.length < SPECK * largest;
    const strength = blob.reduce((sum, pixel) => sum + pixels[3 * pixel + channel], 0);
    for (const pixel of blob) {
      const isBleed = pixels[3 * pixel + channel] < (BLEED * strength) / blob.length;
      if (isSpeck || isBleed) inks[pixel] = inkByBrightness(pixels, pixel);
    }
    const mark = blob.filter((pixel) => inks[pixel] === ink);
    if (isLossy) absorbFadedRim(mark, pixels, picture, channel);
    return mark;
  });
  return marks.filter((mark) => mark.length > 0);
}

/** A JPEG keeps brightness better than colour, so a mark's rim can fade into a ring of wall. */
function absorbFadedRim(mark: number[], pixels: Uint8Array, picture: Inks, channel: number): void {
  const { width, inks } = picture;
  const lumaOf = (pixel: number): number =>
    0.299 * pixels[3 * pixel] + 0.587 * pixels[3 * pixel + 1] + 0.114 * pixels[3 * pixel + 2];
  const darkest = (BLEED * mark.reduce((sum, pixel) => sum + lumaOf(pixel), 0)) / mark.length;
  for (const pixel of [...mark]) {
    const x = pixel % width;
    const sides = [pixel - width, pixel + width, x > 0 && pixel - 1, x < width - 1 && pixel + 1];
    for (const next of sides) {
      if (next === false || inks[next] !== DARK || lumaOf(next) < darkest) continue;
      if (pixels[3 * next + channel] - lumaOf(next) < LEAST_TINT) continue;
      inks[next] = inks[pixel];
      mark.push(next);
    }
  }
}

/** A dot, an arrow or a straight bar is a mark. A winding line or a whole area is not. */
function sprawls(blob: Spot, picture: Inks): boolean {
  const box = emptyBox();
  for (const pixel of blob) include(box, pixel % picture.width, Math.floor(pixel / picture.width));
  const { width, height } = sizeOf(box);
  const isWide = width > Math.max(SMALL, picture.width / 2);
  const isTall = height > Math.max(SMALL, picture.height / 2);
  return (isWide && isTall) || ((isWide || isTall) && blob.length < 0.5 * width * height);
}
