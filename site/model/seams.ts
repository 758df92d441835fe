// Where a map's opposite edges are joined.
import type { Point } from 'floodpath';
import type { Shape, Size } from './world.js';

export function wraps({ wrap }: Shape, axis: 'x' | 'y'): boolean {
  return wrap === axis || wrap === 'both';
}

/** A side that cannot wrap: it is under 3 cells, or odd where it runs across shifted lines. */
export interface BadSeam {
  side: keyof Size;
  fault: 'short' | 'odd';
}

export function badSeamOf(shape: Shape): BadSeam | null {
  for (const [axis, side, shifted] of [
    ['x', 'width', 'q'],
    ['y', 'height', 'r'],
  ] as const) {
    if (!wraps(shape, axis)) continue;
    if (shape[side] < 3) return { side, fault: 'short' };
    if (shape.hex?.endsWith(shifted) && shape[side] % 2 === 1) return { side, fault: 'odd' };
  }
  return null;
}

/** Where the cell `to` lies for a step from `from`: just outside the map if a seam parts them. */
export function beside(shape: Shape, from: Point, to: Point): Point {
  const along = (axis: 'x' | 'y', length: number): number => {
    const gap = to[axis] - from[axis];
    const isAcross = wraps(shape, axis) && Math.abs(gap) === length - 1;
    return isAcross ? to[axis] - Math.sign(gap) * length : to[axis];
  };
  return shape.wrap ? { ...to, x: along('x', shape.width), y: along('y', shape.height) } : to;
}
