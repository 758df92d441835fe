// The ground that the search has seen, as convex rings.
import type { Point } from 'floodpath';
import type { MeshNode } from 'floodpath/navmesh';
import { edgesOf, gapBetween } from '../../model/plane.js';
import { isSamePoint } from '../../model/world.js';
import type { MeshEvidence } from './evidence.js';
import { between, holds, withinWedge } from './geometry.js';

type Ring = readonly Point[];

/** The start sees all of its polygon, or of both if it stands on a portal. */
export function litByStart({ polygons, start }: MeshEvidence): Ring[] {
  return polygons.map(({ points }) => points).filter((ring) => holds(ring, start));
}

/** What expanding a node brings to light: the polygon behind an interval, or a corner's shadow. */
export function litBy({ polygons }: MeshEvidence, { root, parent, view }: MeshNode): Ring[] {
  if (view) return [withinWedge(polygons[view.polygon].points, root, view.ends)];
  const touching = polygons.filter(({ points }) => points.some((end) => isSamePoint(end, root)));
  if (!parent || touching.length === 0) return [];
  const ahead = between(parent, root, 2);
  const strayOf = (end: Point): number =>
    gapBetween(ahead, between(root, end, 1 / gapBetween(root, end)));
  // The shadow runs from straight ahead round to the nearer of the corner's two walls.
  const [wall] = touching
    .flatMap(({ points, neighbours }) => edgesOf(points).filter((_, at) => neighbours[at] === null))
    .flatMap(([a, b]) => (isSamePoint(a, root) ? b : isSamePoint(b, root) ? a : []))
    .sort((a, b) => strayOf(a) - strayOf(b));
  return touching.map(({ points }) => withinWedge(points, root, [ahead, wall]));
}
