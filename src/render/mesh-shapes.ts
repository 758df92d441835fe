import type { NavMesh } from '../navmesh/index.js';
import { MESH } from './colours.js';
import type { Shape } from './shapes.js';
import type { Squares } from './squares.js';

/** Every edge of the mesh's polygons, once. */
export function meshShapes({ polygons }: NavMesh, geometry: Squares): Shape[] {
  const lines = polygons.flatMap(({ points, neighbours }, polygon) =>
    points.flatMap((point, index) => {
      if ((neighbours[index] ?? Infinity) < polygon) return [];
      const [from, to] = [point, points[(index + 1) % points.length]].map((end) =>
        geometry.pixelOf(end),
      );
      return [[from.x, from.y, to.x, to.y]];
    }),
  );
  const width = Math.min(Math.max(geometry.unit / 16, 0.5), 2);
  return [{ kind: 'strokes', lines, width, colour: MESH, opacity: 0.7 }];
}
