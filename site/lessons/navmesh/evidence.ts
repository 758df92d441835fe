// What the library and the lesson's program find on the reader's map.
import type { Point } from 'floodpath';
import { type MeshPolygon, NavMesh } from 'floodpath/navmesh';
import { gridOf } from '../../model/convert.js';
import { centreOf } from '../../model/plane.js';
import { type Recording, record } from '../../model/recording.js';
import { type World, pointOf } from '../../model/world.js';
import { type Corridor, corridorAlong, corridorByMiddles } from './corridor.js';
import { type MeshRecording, recordMeshSearch } from './mesh-recording.js';
import { type FunnelRun, asPoint, runFunnel } from './program.js';

export const ROUTE_KINDS = ['four', 'eight', 'smoothed', 'shortest'] as const;
export type RouteKind = (typeof ROUTE_KINDS)[number];

export const CORRIDOR_KINDS = ['middles', 'polyanya'] as const;
export type CorridorKind = (typeof CORRIDOR_KINDS)[number];

/** A corridor, and what funnel.js makes of it. */
export interface Funnelling {
  corridor: Corridor | null;
  run: FunnelRun;
  path: Point[];
  cost: number;
}

export interface MeshEvidence {
  world: World;
  /** The centres of their cells. */
  start: Point;
  goal: Point;
  mesh: NavMesh;
  polygons: readonly MeshPolygon[];
  search: MeshRecording;
  /** A* on the cells, with 4 moves and with 8. */
  grids: Record<4 | 8, Recording>;
  /** As points of the plane; empty if there is no path. */
  routes: Record<RouteKind, Point[]>;
  funnels: Record<CorridorKind, Funnelling>;
}

export function gatherEvidence(world: World): MeshEvidence {
  const [start, goal] = [centreOf(world.starts[0]), centreOf(world.goals[0])];
  const mesh = NavMesh.fromGrid(gridOf(world));
  const search = recordMeshSearch(mesh, start, goal);
  const [four, eight] = ([4, 8] as const).map((moves) =>
    record(gridOf(world, { moves, cutCorners: 'never' }), world, { algorithm: 'astar' }),
  );
  const centresOf = (cells: Int32Array): Point[] =>
    Array.from(cells, (cell) => centreOf(pointOf(world, cell)));
  const { polygons } = mesh;
  const funnelThrough = (corridor: Corridor | null): Funnelling => {
    const run = runFunnel(start, goal, corridor);
    const { path, cost } = run.end.variables;
    return { corridor, run, path: path.map(asPoint), cost: path.length > 0 ? cost : Infinity };
  };
  return {
    ...{ world, start, goal, mesh, polygons, search },
    funnels: {
      middles: funnelThrough(corridorByMiddles(polygons, start, goal)),
      polyanya: funnelThrough(corridorAlong(polygons, search.route.waypoints)),
    },
    grids: { 4: four, 8: eight },
    routes: {
      four: centresOf(four.route),
      eight: centresOf(eight.route),
      smoothed: centresOf(eight.smoothed),
      shortest: search.route.waypoints,
    },
  };
}
