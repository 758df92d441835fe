// Two ways to choose the polygons that a path passes through.
import type { Point } from 'floodpath';
import type { MeshPolygon } from 'floodpath/navmesh';
import { type Line, edgesOf, gapBetween, legsOf } from '../../model/plane.js';
import { holds, middleOf, sideOf } from './geometry.js';

/** Its ends are named as a walker sees them who is about to cross it. */
export type Portal = readonly [left: Point, right: Point];

export interface Corridor {
  polygons: number[];
  /** One fewer than the polygons. */
  portals: Portal[];
}

/** What it costs to have come through a portal, given the cost before it; Infinity if it is barred. */
type Pricing = (cost: number, portal: Portal, from: number, to: number) => number;

/** The corridor that holds a path; null if the path is empty. */
export function corridorAlong(
  polygons: readonly MeshPolygon[],
  path: readonly Point[],
): Corridor | null {
  if (path.length === 0) return null;
  // A path meets all the portals at a bend at once, so their order comes from the polygons.
  return cheapestCorridor(polygons, path[0], path[path.length - 1], (since, portal) =>
    firstMeeting(path, portal, since),
  );
}

/** The corridor that is shortest when measured from the middle of each polygon to the next. */
export function corridorByMiddles(
  polygons: readonly MeshPolygon[],
  start: Point,
  goal: Point,
): Corridor | null {
  const middles = polygons.map(({ points }) => middleOf(points));
  return cheapestCorridor(
    polygons,
    start,
    goal,
    (cost, _, from, to) => cost + gapBetween(middles[from], middles[to]),
  );
}

/** Dijkstra's algorithm on the polygons. A start or goal that lies on a portal is in both of its. */
function cheapestCorridor(
  polygons: readonly MeshPolygon[],
  start: Point,
  goal: Point,
  price: Pricing,
): Corridor | null {
  const open = new Map<number, Corridor & { cost: number }>();
  const closed = new Set<number>();
  polygons.forEach(({ points }, first) => {
    if (holds(points, start)) open.set(first, { polygons: [first], portals: [], cost: 0 });
  });
  while (open.size > 0) {
    const [from, way] = [...open].reduce((a, b) => (b[1].cost < a[1].cost ? b : a));
    const { points, neighbours } = polygons[from];
    if (holds(points, goal)) return way;
    open.delete(from);
    closed.add(from);
    edgesOf(points).forEach(([right, left], edge) => {
      const to = neighbours[edge];
      if (to === null || closed.has(to)) return;
      const cost = price(way.cost, [left, right], from, to);
      if (cost >= (open.get(to)?.cost ?? Infinity)) return;
      open.set(to, {
        polygons: [...way.polygons, to],
        portals: [...way.portals, [left, right]],
        cost,
      });
    });
  }
  return null;
}

/** How far along the path it next touches the portal: whole legs, and a share of the next. */
function firstMeeting(path: readonly Point[], portal: Portal, since: number): number {
  for (const [leg, [from, to]] of legsOf(path).entries()) {
    const [enters, leaves] = sharesOn(from, to, portal);
    const progress = Math.max(leg + Math.max(enters, 0), since);
    if (progress <= leg + Math.min(leaves, 1)) return progress;
  }
  return Infinity;
}

/** The shares of the way from `from` to `to` between which its line is on the portal. */
function sharesOn(from: Point, to: Point, [a, b]: Line): [enters: number, leaves: number] {
  if (sideOf(from, to, a) * sideOf(from, to, b) > 0) return [Infinity, -Infinity];
  const [near, far] = [sideOf(a, b, from), sideOf(a, b, to)];
  if (near !== far) return [near / (near - far), near / (near - far)];
  const axis = from.x === to.x ? 'y' : 'x';
  const shares = [a, b].map((end) => (end[axis] - from[axis]) / (to[axis] - from[axis]));
  return [Math.min(...shares), Math.max(...shares)];
}
