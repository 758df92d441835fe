// One run of the library's mesh search, kept so that a figure can show any step of it.
import type { Point } from 'floodpath';
import type { MeshNode, MeshRoute, NavMesh } from 'floodpath/navmesh';
import { say } from '../../app/language.js';
import { isSamePoint } from '../../model/world.js';

export interface MeshRecording {
  stepCount: number;
  /** A layer ends just before a corner is expanded, and so becomes a root. */
  layerEnds: Int32Array;
  layerNoun: () => string;
  /** By time, with the next to settle first. Time 0 is before the first step. */
  waiting: MeshNode[][];
  /** In the order that they settled. */
  settled: MeshNode[];
  route: MeshRoute;
}

export function recordMeshSearch(mesh: NavMesh, start: Point, goal: Point): MeshRecording {
  const search = mesh.startSearch(start, goal);
  const waiting = [search.waiting()];
  while (search.status === 'running') {
    search.step();
    waiting.push(search.waiting());
  }
  const settled = waiting.slice(0, -1).map(([next]) => next);
  // A finished search reports none waiting, but those that it never needed are worth showing.
  waiting[settled.length] = waiting.at(-2)?.slice(1) ?? [];
  const beforeCorners = settled.flatMap(({ view, root }, time) =>
    view === null && !isSamePoint(root, goal) ? time : [],
  );
  return {
    stepCount: settled.length,
    layerEnds: Int32Array.from([...beforeCorners, settled.length]),
    layerNoun: () => say('root', '个根点'),
    waiting,
    settled,
    route: search.route(),
  };
}

export interface MeshMoment {
  settled: readonly MeshNode[];
  waiting: readonly MeshNode[];
  /** None once the search is over. */
  next: MeshNode | undefined;
}

export function momentOf({ settled, waiting }: MeshRecording, time: number): MeshMoment {
  return { settled: settled.slice(0, time), waiting: waiting[time], next: settled.at(time) };
}

/** The corners and the goal among some nodes. */
export function pointsAmong(nodes: readonly MeshNode[]): MeshNode[] {
  return nodes.filter(({ view }) => view === null);
}
