// Each edit returns a new world, or the same one if nothing changed.
import type { Point } from 'floodpath';
import {
  BLOCKED,
  FLOOR,
  type MarkerKind,
  type World,
  cellOf,
  isOpen,
  isSamePoint,
  markerAt,
} from './world.js';

/** A wall is never built on a start or goal. */
export function painted(world: World, points: readonly Point[], cost: number): World {
  const allowed = points.filter((point) => cost !== BLOCKED || !markerAt(world, point));
  return withCosts(world, allowed, () => cost);
}

/** Brings back the ground that each wall was built on, and leaves open cells as they are. */
export function withWallsRemoved(world: World, points: readonly Point[]): World {
  const buried = new Map(world.buried);
  const walls = points.filter((point) => !isOpen(world, point));
  return withCosts(world, walls, (cell) => buried.get(cell) ?? FLOOR);
}

function withCosts(
  world: World,
  points: readonly Point[],
  costOf: (cell: number) => number,
): World {
  const cells = points
    .map((point) => cellOf(world, point))
    .filter((cell) => world.costs[cell] !== costOf(cell));
  if (cells.length === 0) return world;
  const costs = world.costs.slice();
  const buried = new Map(world.buried);
  for (const cell of cells) {
    costs[cell] = costOf(cell);
    if (costs[cell] === BLOCKED && world.costs[cell] !== FLOOR) buried.set(cell, world.costs[cell]);
    else buried.delete(cell);
  }
  return { ...world, costs, buried: [...buried] };
}

export function canHoldMarker(world: World, point: Point): boolean {
  return isOpen(world, point) && markerAt(world, point) === undefined;
}

export function withMarkerMoved(world: World, kind: MarkerKind, index: number, to: Point): World {
  if (!canHoldMarker(world, to)) return world;
  return { ...world, [kind]: world[kind].toSpliced(index, 1, to) };
}

/** Adds a marker, or removes the one that is there. The last start stays. */
export function withMarkerToggled(world: World, kind: MarkerKind, point: Point): World {
  if (canHoldMarker(world, point)) return { ...world, [kind]: [...world[kind], point] };
  const others = world[kind].filter((marker) => !isSamePoint(marker, point));
  const isLastStart = kind === 'starts' && others.length === 0;
  return isLastStart || others.length === world[kind].length ? world : { ...world, [kind]: others };
}

export function cleared(world: World): World {
  const costs = new Uint8Array(world.costs.length).fill(FLOOR);
  return { ...world, costs, buried: [], barriers: [] };
}
