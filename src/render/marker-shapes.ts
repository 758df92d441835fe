import { blobsOf, centreOf, nearest } from '../formats/picture/blobs.js';
import type { Grid, Point } from '../queries/index.js';
import { GOAL, START, WHITE } from './colours.js';
import type { Tint } from './ground.js';
import type { Outline, Shape } from './shapes.js';
import type { Sheet } from './sheet.js';

const SMALLEST_RADIUS = 7;
/** More badges than this would hide the map. */
const MOST_BADGES = 200;

/**
 * A start is a disc and a goal is a diamond. Where cells are too small or too many for a badge each,
 * they are tinted, and those that touch share a badge.
 */
export function markerShapes(
  role: 'start' | 'goal',
  cells: readonly Point[],
  grid: Grid,
  { geometry, emphasis }: Sheet,
): { shapes: Shape[]; tint: Tint } {
  const colour = role === 'start' ? START : GOAL;
  const radius = Math.max(SMALLEST_RADIUS * emphasis, 0.38 * geometry.unit);
  const hasRoom = 2 * radius <= geometry.unit && cells.length <= MOST_BADGES;
  const places = hasRoom ? cells : middlesOfBlobs(cells, grid.width);
  const shapes = places.flatMap((cell): Shape[] => {
    const rim = 0.16 * radius;
    const reach = role === 'start' ? radius : 1.2 * radius;
    const centre = geometry.centreOf(cell);
    const x = keepWithin(centre.x, reach, geometry.width);
    const y = keepWithin(centre.y, reach, geometry.height);
    const badge = (size: number, fill: number): Shape =>
      role === 'start'
        ? { kind: 'strokes', lines: [[x, y]], width: 2 * size, colour: fill }
        : { kind: 'polygons', outlines: [diamond(x, y, size)], colour: fill };
    const text = role === 'start' ? 'S' : 'G';
    const size = 1.2 * radius;
    return [
      badge(reach + rim, WHITE),
      badge(reach, colour),
      { kind: 'label', text, x, y, size, anchor: 'middle', colour: WHITE, isBold: true },
    ];
  });
  return { shapes, tint: [hasRoom ? [] : cells, colour] };
}

function middlesOfBlobs(cells: readonly Point[], width: number): Point[] {
  const pointOf = (cell: number): Point => ({ x: cell % width, y: Math.floor(cell / width) });
  const blobs = blobsOf(
    cells.map(({ x, y }) => y * width + x),
    width,
  );
  if (blobs.length > MOST_BADGES) return [];
  return blobs.map((blob) => pointOf(nearest(blob, pointOf, centreOf(blob, width))));
}

/** An opening lies on the very edge, where half of its badge would be cut off. */
function keepWithin(centre: number, reach: number, length: number): number {
  return length < 2 * reach ? centre : Math.min(Math.max(centre, reach), length - reach);
}

function diamond(x: number, y: number, reach: number): Outline {
  return [x, y - reach, x + reach, y, x, y + reach, x - reach, y];
}
