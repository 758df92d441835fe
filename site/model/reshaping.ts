// Edits that change a world's size or its number of floors.
import type { Point } from 'floodpath';
import {
  FLOOR,
  type Shape,
  type Size,
  type World,
  cellCountOf,
  cellOf,
  contains,
  floorsOf,
  onFloor,
  pointOf,
} from './world.js';

/** Keeps the top left. New cells are floor, and markers outside move in to the edge. */
export function resized(world: World, { width, height }: Size): World {
  return reshaped(world, { width, height, floors: world.floors }, (z) => z);
}

/** The new floor is open ground, above the rest. */
export function withFloorAdded(world: World): World {
  const { width, height } = world;
  return reshaped(world, { width, height, floors: floorsOf(world) + 1 }, (z) => z);
}

/** The floors above come down, and the markers of this one move to the floor below, if any. */
export function withFloorRemoved(world: World, removed: number): World {
  const { width, height } = world;
  const left = floorsOf(world) - 1;
  const shape = { width, height, floors: left > 1 ? left : undefined };
  return reshaped(world, shape, (z) => (z === removed ? NO_FLOOR : z - Number(z > removed)));
}

/** Generated maps of one shape, as the floors of one. It keeps the lowest start and the highest goal. */
export function stacked(floors: readonly World[]): World {
  const [ground, top] = [floors[0], floors.length - 1];
  if (top === 0) return ground;
  const costs = new Uint8Array(ground.costs.length * floors.length);
  floors.forEach((floor, z) => {
    costs.set(floor.costs, z * ground.costs.length);
  });
  const starts = ground.starts.map((start) => ({ ...start, z: 0 }));
  const goals = floors[top].goals.map((goal) => ({ ...goal, z: top }));
  return { ...ground, floors: floors.length, costs, starts, goals };
}

const NO_FLOOR = -1;

/** `newFloorOf` says where each of the world's floors goes. */
function reshaped(world: World, shape: Shape, newFloorOf: (z: number) => number): World {
  const Costs = world.costs instanceof Uint8Array ? Uint8Array : Float64Array;
  const costs = new Costs(cellCountOf(shape)).fill(FLOOR);
  for (let z = 0; z < floorsOf(world); z++) {
    if (newFloorOf(z) === NO_FLOOR) continue;
    for (let y = 0; y < Math.min(shape.height, world.height); y++) {
      const rowStart = cellOf(world, { x: 0, y, z });
      const row = world.costs.subarray(rowStart, rowStart + Math.min(shape.width, world.width));
      costs.set(row, cellOf(shape, { x: 0, y, z: newFloorOf(z) }));
    }
  }
  const carried = (point: Point): Point | null => {
    const moved = { ...point, z: newFloorOf(point.z ?? 0) };
    return contains(shape, moved) ? onFloor(shape, moved, moved.z) : null;
  };
  const movedIn = ({ x, y, z = 0 }: Point): Point => {
    const inside = { x: Math.min(x, shape.width - 1), y: Math.min(y, shape.height - 1) };
    const floor = newFloorOf(z) === NO_FLOOR ? Math.max(z - 1, 0) : newFloorOf(z);
    const point = onFloor(shape, inside, floor);
    costs[cellOf(shape, point)] = FLOOR;
    return point;
  };
  const [starts, goals] = [world.starts, world.goals].map((markers) => {
    const points = markers.map((marker) => carried(marker) ?? movedIn(marker));
    return [...new Map(points.map((point) => [cellOf(shape, point), point])).values()];
  });
  const barriers = world.barriers.flatMap((barrier) => {
    const [from, to] = [carried(barrier.from), carried(barrier.to)];
    return from && to ? [{ ...barrier, from, to }] : [];
  });
  const buried = world.buried?.flatMap(([cell, cost]) => {
    const point = carried(pointOf(world, cell));
    return point ? [[cellOf(shape, point), cost] as const] : [];
  });
  return { ...world, ...shape, costs, buried, barriers, starts, goals };
}
