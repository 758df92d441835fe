// The little geometry that the figures need beyond what the library reports.
import type { Point } from 'floodpath';
import { type Line, edgesOf, gapBetween, legsOf } from '../../model/plane.js';

const HAIR = 1e-9;

/** Its sign tells which side of the line from `a` to `b` holds `c`; 0 on the line. */
export function sideOf(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

export function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

export function distinct(points: readonly Point[]): Point[] {
  return [...new Map(points.map((point) => [keyOf(point), point])).values()];
}

export function areaOf(ring: readonly Point[]): number {
  return Math.abs(edgesOf(ring).reduce((sum, [a, b]) => sum + sideOf(ring[0], a, b), 0)) / 2;
}

/** The angle at `corner`, in degrees, on the open side of a mesh's edges. */
export function insideAngle(before: Point, corner: Point, after: Point): number {
  const ahead =
    (corner.x - before.x) * (after.x - corner.x) + (corner.y - before.y) * (after.y - corner.y);
  return 180 + (Math.atan2(sideOf(before, corner, after), ahead) * 180) / Math.PI;
}

/** The part of a convex ring that lies between the rays from `root` through the two ends. */
export function withinWedge(ring: readonly Point[], root: Point, [a, b]: Line): Point[] {
  const turn = Math.sign(sideOf(root, a, b));
  if (turn === 0) return [];
  const pastFirst = cut(ring, (point) => turn * sideOf(root, a, point));
  return cut(pastFirst, (point) => -turn * sideOf(root, b, point));
}

function cut(ring: readonly Point[], depthOf: (point: Point) => number): Point[] {
  if (ring.length === 0) return [];
  return edgesOf(ring).flatMap(([from, to]) => {
    const [here, there] = [depthOf(from), depthOf(to)];
    return [
      ...(here >= 0 ? [from] : []),
      ...(here * there < 0 ? [between(from, to, here / (here - there))] : []),
    ];
  });
}

/** For a convex ring, edges included. */
export function holds(ring: readonly Point[], point: Point): boolean {
  if (ring.length < 3 || areaOf(ring) < HAIR) return false;
  const sides = edgesOf(ring).map(([a, b]) => sideOf(a, b, point));
  return sides.some((side) => side > HAIR) !== sides.some((side) => side < -HAIR);
}

/** The start of a route, as far as a walker gets in `distance`. */
export function walked(route: readonly Point[], distance: number): Point[] {
  const trail = route.slice(0, 1);
  for (const [from, to] of legsOf(route)) {
    const gap = gapBetween(from, to);
    if (distance < gap) return [...trail, between(from, to, distance / gap)];
    trail.push(to);
    distance -= gap;
  }
  return trail;
}

export function bendsIn(route: readonly Point[]): Point[] {
  return route.slice(1, -1).filter((point, at) => sideOf(route[at], point, route[at + 2]) !== 0);
}

/** The mean of some points, which lies inside a convex ring. */
export function middleOf(points: readonly Point[]): Point {
  const mean = (axis: 'x' | 'y'): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}
