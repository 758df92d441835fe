// How far apart cells are if nothing is in the way: round a seam, and with hexagons half a cell aside.
import type { Box } from './box.js';
import type { Layout } from './layout.js';

/** The space round the centres of some cells. Its rows count from the top of a floor. */
export interface Extent extends Box {
  /** NaN if they are on several floors. */
  floor: number;
}

export function centreOf(layout: Layout, cell: number): Extent {
  const { x, y, z = 0 } = layout.pointOf(cell);
  const left = layout.shiftsRows ? x + layout.shiftOf(y) / 2 : x;
  const top = layout.shiftsColumns ? y + layout.shiftOf(x) / 2 : y;
  return { left, top, right: left, bottom: top, floor: z };
}

export function enclose(a: Extent, b: Extent): Extent {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
    floor: a.floor === b.floor ? a.floor : NaN,
  };
}

export function gapAcross(layout: Layout, centre: Extent, { left, right }: Extent): number {
  return gapAlong(centre.left, left, right, layout.wrapsX ? layout.width : Infinity);
}

export function gapDown(layout: Layout, centre: Extent, { top, bottom }: Extent): number {
  return gapAlong(centre.top, top, bottom, layout.wrapsY ? layout.height : Infinity);
}

export function floorsApart(centre: Extent, { floor }: Extent): number {
  return Math.abs(centre.floor - floor) || 0;
}

function gapAlong(at: number, low: number, high: number, period: number): number {
  const gap = Math.max(low - at, at - high, 0);
  return Math.min(gap, period - gap - high + low);
}
