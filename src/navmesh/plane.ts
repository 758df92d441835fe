import { orient2d } from 'robust-predicates';
import type { Point } from '../grid/types.js';
import { badNumber, show } from '../grid/validate.js';

/** Points as one list: x0, y0, x1, y1 and so on. */
export type Coordinates = Float64Array;

/** The most corners that a mesh may have. */
export const MAX_CORNERS = 2_000_000;
/** Keeps products of four coordinates far from overflow. */
const MAX_COORDINATE = 1e15;
/** A point worked out to lie on a slanted wall may miss it by this share of the largest coordinate. */
const ROUNDING = 1e-13;
/** However far a map lies from the origin, this share of its size is more than rounding. */
const FINEST_DETAIL = 1e-6;
/** Over Shewchuk's bound on the rounding in a difference of two products. */
const DOUBT = 1e-15;

/** Twice the area of a triangle: above 0 if `c` is left of the line from `a` to `b`, on a screen. */
export function leaning(xy: Coordinates, a: number, b: number, c: number): number {
  return orient2d(xy[2 * a], xy[2 * a + 1], xy[2 * b], xy[2 * b + 1], xy[2 * c], xy[2 * c + 1]);
}

/**
 * The sign of `leaning`: 1 for left, -1 for right, or 0. It is exact, so no two decisions about the
 * same points can contradict each other. Clear cases stay here, where they cost no boxed doubles.
 */
export function side(xy: Coordinates, a: number, b: number, c: number): number {
  const x = xy[2 * c];
  const y = xy[2 * c + 1];
  const first = (xy[2 * a + 1] - y) * (xy[2 * b] - x);
  const second = (xy[2 * a] - x) * (xy[2 * b + 1] - y);
  const doubt = DOUBT * Math.abs(first + second);
  if (first - second > doubt) return 1;
  if (second - first > doubt) return -1;
  return Math.sign(leaning(xy, a, b, c)) | 0;
}

export function sideOfPoints(a: Point, b: Point, c: Point): number {
  return orient2d(a.x, a.y, b.x, b.y, c.x, c.y);
}

/** For three points on a line: whether `b` lies between the others. */
export function isBetween(a: Point, b: Point, c: Point): boolean {
  return (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0;
}

/** Several times faster than `Math.hypot`, whose care for overflow is not needed here. */
export function length(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function distance(xy: Coordinates, a: number, b: number): number {
  return length(xy[2 * a] - xy[2 * b], xy[2 * a + 1] - xy[2 * b + 1]);
}

/** The least and most of x and of y, and the longer side of the box that they make. */
export function boundsOf(xy: Coordinates | readonly number[]): {
  least: number[];
  most: number[];
  span: number;
} {
  const least = [xy.at(0) ?? 0, xy.at(1) ?? 0];
  const most = [...least];
  xy.forEach((value, index) => {
    least[index & 1] = Math.min(least[index & 1], value);
    most[index & 1] = Math.max(most[index & 1], value);
  });
  return { least, most, span: Math.max(most[0] - least[0], most[1] - least[1]) };
}

/** The widest gap that is put down to rounding, on a map with these points. */
export function roundingOf(xy: Coordinates | readonly number[]): number {
  const { least, most, span } = boundsOf(xy);
  return Math.min(ROUNDING * Math.max(...[...least, ...most].map(Math.abs)), FINEST_DETAIL * span);
}

export function pointIn(xy: Coordinates, index: number): Point {
  return { x: xy[2 * index], y: xy[2 * index + 1] };
}

export function pointAlong(from: Point, to: Point, share: number): Point {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function showPoint({ x, y }: Point): string {
  return `(${show(x)}, ${show(y)})`;
}

/** Checks and copies a caller's point. `name` begins the error. */
export function checkPoint(point: Point, name: string): Point {
  const given: unknown = point;
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw new TypeError(`${name} is ${show(given)}; pass a point such as { x: 0.5, y: 2 }.`);
  }
  const { x, y } = point;
  for (const value of [x, y]) {
    if (Number.isFinite(value) && Math.abs(value) <= MAX_COORDINATE) continue;
    throw badNumber(
      value,
      `${name} is ${showPoint(point)}; x and y must be finite numbers within ±1e15.`,
      'BAD_POINT',
    );
  }
  return { x, y };
}
