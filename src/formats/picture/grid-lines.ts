// A picture of tiles often has lines ruled between them, which are neither wall nor floor.
import { DARK, type Inks, LIGHT, brightnessOf } from './inks.js';
import type { Raster } from './raster.js';

/** The columns or rows of pixels from `start` up to, but not including, `end`. */
interface Band {
  start: number;
  end: number;
}

interface Profile {
  byColumn: Int32Array;
  byRow: Int32Array;
}

export interface GridLines {
  ink: typeof DARK | typeof LIGHT;
  columns: Band[];
  rows: Band[];
  /** Lines in the very shade of the floor or the walls may be narrow corridors or thin walls. */
  hasOwnShade: boolean;
}

const WIDEST_LINE = 6;
/** From one line to the next, in widths of a line. */
const LEAST_PITCH = 5;
/** What a line may count, as a share of its neighbours' counts: a title, a frame or noise. */
const STRAYS = 0.15;
/** A line may show only between tiles of the other ink, so some may be missed. */
const LEAST_SHARE_SEEN = 0.6;
const LEAST_SHADE_DIFFERENCE = 12;

/** Evenly spaced lines, across and down, between tiles of which some are dark and some light. */
export function findGridLines(raster: Raster, { width, inks }: Inks): GridLines | undefined {
  const pixelsAt = (xs: number[], ys: number[]): number[] =>
    ys.flatMap((y) => xs.map((x) => y * width + x));
  for (const { byColumn, byRow } of profilesOf(raster, inks)) {
    const [columns, rows] = [ruledBands(byColumn), ruledBands(byRow)];
    if (columns.length === 0 || rows.length === 0) continue;
    const lines = pixelsAt(columns.map(middleOf), tilePlaces(rows));
    const ink = median(lines.map((pixel) => +(inks[pixel] === DARK))) === 1 ? DARK : LIGHT;
    const tiles = pixelsAt(tilePlaces(columns), tilePlaces(rows));
    const alike = tiles.filter((pixel) => inks[pixel] === ink);
    if (alike.length === 0 || !tiles.some((pixel) => inks[pixel] === DARK + LIGHT - ink)) continue;
    const difference = Math.abs(medianShade(raster, lines) - medianShade(raster, alike));
    return { ink, columns, rows, hasOwnShade: difference >= LEAST_SHADE_DIFFERENCE };
  }
  return undefined;
}

/**
 * Three counts for each column and row, one of which is near 0 along a line. A clean line keeps one
 * shade. One that is blurred or half transparent still has no dark pixels, or no light ones.
 */
function profilesOf({ width, height, pixels }: Raster, inks: Uint8Array): Profile[] {
  const [changes, dark] = [0, 1].map(() => ({
    byColumn: new Int32Array(width),
    byRow: new Int32Array(height),
  }));
  const above = new Float64Array(width);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0, left = 0; x < width; x++, pixel++) {
      const shade = brightnessOf(pixels, pixel);
      if (y > 0 && Math.abs(shade - above[x]) >= LEAST_SHADE_DIFFERENCE) changes.byColumn[x]++;
      if (x > 0 && Math.abs(shade - left) >= LEAST_SHADE_DIFFERENCE) changes.byRow[y]++;
      above[x] = left = shade;
      if (inks[pixel] !== DARK) continue;
      dark.byColumn[x]++;
      dark.byRow[y]++;
    }
  }
  const light = {
    byColumn: dark.byColumn.map((count) => height - count),
    byRow: dark.byRow.map((count) => width - count),
  };
  return [changes, dark, light];
}

/** A line becomes wall beside a wall, so that walls which meet at a corner leave no gap. */
export function eraseGridLines({ width, height, inks }: Inks, lines: GridLines): void {
  const erase = ({ start, end }: Band, origin: number, step: number): void => {
    const isWall = inks[origin + (start - 1) * step] === DARK || inks[origin + end * step] === DARK;
    for (let pixel = origin + start * step; pixel < origin + end * step; pixel += step) {
      if (inks[pixel] === lines.ink) inks[pixel] = isWall ? DARK : LIGHT;
    }
  };
  for (let y = 0; y < height; y++) for (const band of lines.columns) erase(band, y * width, 1);
  for (const band of lines.rows) for (let x = 0; x < width; x++) erase(band, x, width);
}

/** The thin dips in a count, if they are evenly spaced. */
function ruledBands(counts: Int32Array): Band[] {
  const bands: Band[] = [];
  for (let start = 1; start < counts.length; start++) {
    const band = dipAt(counts, start);
    if (!band) continue;
    bands.push(band);
    start = band.end;
  }
  if (bands.length < 2) return [];
  const gaps = bands.slice(1).map((band, index) => middleOf(band) - middleOf(bands[index]));
  const pitch = median(gaps);
  const steps = gaps.map((gap) => Math.max(1, Math.round(gap / pitch)));
  // Scaling by a fraction makes some tiles a pixel wider than others.
  const isEven = gaps.every((gap, index) => Math.abs(gap - steps[index] * pitch) <= steps[index]);
  const isThin = pitch >= LEAST_PITCH * median(bands.map(({ start, end }) => end - start));
  const seen = gaps.length / steps.reduce((sum, step) => sum + step);
  return isEven && isThin && seen >= LEAST_SHARE_SEEN ? bands : [];
}

function dipAt(counts: Int32Array, start: number): Band | undefined {
  const before = counts[start - 1];
  for (let end = start + 1, most = 0; end <= start + WIDEST_LINE && end < counts.length; end++) {
    most = Math.max(most, counts[end - 1]);
    if (most >= STRAYS * before) return undefined;
    if (most < STRAYS * counts[end]) return { start, end };
  }
  return undefined;
}

function middleOf({ start, end }: Band): number {
  return (start + end - 1) >> 1;
}

/** A place in each tile, the two beyond the outermost lines included. */
function tilePlaces(bands: readonly Band[]): number[] {
  const inner = bands.slice(1).map(({ start }, index) => (bands[index].end + start) >> 1);
  return [bands[0].start - 1, ...inner, bands[bands.length - 1].end];
}

function medianShade({ pixels }: Raster, places: readonly number[]): number {
  return median(places.map((pixel) => brightnessOf(pixels, pixel)));
}

function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[(values.length - 1) >> 1];
}
