// Each edit returns a new world, or the same one if nothing changed.
import type { Point } from 'floodpath';
import {
  BLOCKED,
  FLOOR,
  type MarkerKind,
  type Size,
  type World,
  cellOf,
  contains,
  isOpen,
  isSamePoint,
  markerAt,
  pointOf,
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

/** Keeps the top left. New cells are floor, and markers outside move in to the edge. */
export function resized(world: World, { width, height }: Size): World {
  const size = { width, height };
  const Costs = world.costs instanceof Uint8Array ? Uint8Array : Float64Array;
  const costs = new Costs(width * height).fill(FLOOR);
  for (let y = 0; y < Math.min(height, world.height); y++) {
    const rowStart = y * world.width;
    costs.set(world.costs.subarray(rowStart, rowStart + Math.min(width, world.width)), y * width);
  }
  const movedIn = (markers: readonly Point[]): Point[] => {
    const byCell = new Map<number, Point>();
    for (const marker of markers) {
      const point = { x: Math.min(marker.x, width - 1), y: Math.min(marker.y, height - 1) };
      if (!contains(size, marker)) costs[cellOf(size, point)] = FLOOR;
      byCell.set(cellOf(size, point), point);
    }
    return [...byCell.values()];
  };
  const barriers = world.barriers.filter(({ to }) => contains(size, to));
  const buried = world.buried?.flatMap(([cell, cost]) => {
    const point = pointOf(world, cell);
    return contains(size, point) ? [[cellOf(size, point), cost] as const] : [];
  });
  const [starts, goals] = [movedIn(world.starts), movedIn(world.goals)];
  return { ...size, costs, buried, barriers, starts, goals };
}

/** The cells from `from` to `to` with no diagonal gap, so that a quick stroke leaves no leak. */
export function lineBetween(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const line = [from];
  for (let [x, y] = [0, 0]; x < across || y < down;) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    line.push({
      x: from.x + x * Math.sign(to.x - from.x),
      y: from.y + y * Math.sign(to.y - from.y),
    });
  }
  return line;
}
