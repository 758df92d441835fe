import { DARK, type Inks } from './inks.js';
import type { Spot } from './coloured-spots.js';
import { type Box, emptyBox, include, sizeOf, wholeOf } from './raster.js';

/** The rectangle of wall round a maze. */
export interface OuterWall {
  box: Box;
  /** In reading order. */
  openings: Spot[];
  /** A side that was cropped off. Its gaps are not openings. */
  missingSide: Side | undefined;
}

const CLOCKWISE = ['top', 'right', 'bottom', 'left'] as const;
type Side = (typeof CLOCKWISE)[number];
const INWARDS = { top: 1, right: -1, bottom: -1, left: 1 };

/** A line below this share of the longest may be lettering or an arrow. */
const LONG_LINE = 0.25;
const LEAST_WALL_SHARE = 0.55;
const MOST_GAPS_IN_A_SIDE = 4;
const SOLID_SHARE = 0.75;

export function findOuterWall(picture: Inks): OuterWall | undefined {
  const box = boxOfLongLines(picture);
  const { width, height } = sizeOf(box);
  if (width < 3 || height < 3) return undefined;
  const whole = wholeOf(picture);
  for (const side of CLOCKWISE) if (box[side] !== whole[side]) trimFringe(picture, box, side);

  const isOpen = (pixel: number): boolean => picture.inks[pixel] !== DARK;
  const missing = CLOCKWISE.filter((side) => {
    const pixels = pixelsAlong(picture, box, side);
    return (
      wallShare(picture, pixels) < LEAST_WALL_SHARE ||
      runsOf(pixels, isOpen).length > MOST_GAPS_IN_A_SIDE
    );
  });
  if (missing.length > 1) return undefined;

  const ignored = new Set(missing.flatMap((side) => pixelsAlong(picture, box, side)));
  const isOpening = (pixel: number): boolean => isOpen(pixel) && !ignored.has(pixel);
  const ring = CLOCKWISE.flatMap((side) => pixelsAlong(picture, box, side).slice(1));
  // The walk starts on a wall, so that its ends do not split an opening.
  const start = ring.findIndex((pixel) => !isOpening(pixel));
  const openings = runsOf(ring.slice(start).concat(ring.slice(0, start)), isOpening)
    .map((run) => run.sort((a, b) => a - b))
    .sort(([a], [b]) => a - b);
  return { box, openings, missingSide: missing.at(0) };
}

/** Whether most of the picture's edge is floor. */
export function hasOpenEdge(picture: Inks): boolean {
  const edge = CLOCKWISE.flatMap((side) => pixelsAlong(picture, wholeOf(picture), side));
  return wallShare(picture, edge) < 0.5;
}

function boxOfLongLines(picture: Inks): Box {
  const box = emptyBox();
  for (const isAcross of [true, false]) {
    let longest = 0;
    forEachLine(picture, isAcross, (_x, _y, length) => {
      if (length > longest) longest = length;
    });
    forEachLine(picture, isAcross, (x, y, length) => {
      if (length < LONG_LINE * longest) return;
      include(box, x, y);
      include(box, isAcross ? x - length + 1 : x, isAcross ? y : y - length + 1);
    });
  }
  return box;
}

/** Visits the last pixel of each dark line, across or down. */
function forEachLine(
  { width, height, inks }: Inks,
  isAcross: boolean,
  visit: (x: number, y: number, length: number) => void,
): void {
  const lengths = new Int32Array(isAcross ? height : width);
  const step = isAcross ? 1 : width;
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      if (inks[pixel] !== DARK) continue;
      const lane = isAcross ? y : x;
      lengths[lane]++;
      const isAtEdge = isAcross ? x === width - 1 : y === height - 1;
      if (!isAtEdge && inks[pixel + step] === DARK) continue;
      visit(x, y, lengths[lane]);
      lengths[lane] = 0;
    }
  }
}

/** Smoothing and compression leave a ragged line outside a wall, whose gaps lead nowhere. */
function trimFringe(picture: Inks, box: Box, side: Side): void {
  const inner = { ...box, [side]: box[side] + INWARDS[side] };
  const { width, height } = sizeOf(inner);
  if (width < 3 || height < 3) return;
  const outerShare = wallShare(picture, pixelsAlong(picture, box, side));
  const innerShare = wallShare(picture, pixelsAlong(picture, inner, side));
  if (innerShare >= SOLID_SHARE && innerShare > outerShare) box[side] = inner[side];
}

/** Clockwise, with both corners. */
function pixelsAlong({ width }: Inks, box: Box, side: Side): number[] {
  const size = sizeOf(box);
  const [x, y, step, length] = {
    top: [box.left, box.top, 1, size.width],
    right: [box.right, box.top, width, size.height],
    bottom: [box.right, box.bottom, -1, size.width],
    left: [box.left, box.bottom, -width, size.height],
  }[side];
  return Array.from({ length }, (_, index) => y * width + x + index * step);
}

function wallShare({ inks }: Inks, pixels: number[]): number {
  return pixels.filter((pixel) => inks[pixel] === DARK).length / pixels.length;
}

function runsOf(pixels: number[], belongs: (pixel: number) => boolean): number[][] {
  const runs: number[][] = [];
  pixels.forEach((pixel, index) => {
    if (!belongs(pixel)) return;
    if (index === 0 || !belongs(pixels[index - 1])) runs.push([]);
    runs[runs.length - 1].push(pixel);
  });
  return runs;
}
