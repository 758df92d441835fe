// Plain, slow ways to this lesson's answers, from the cells alone. They share no code with the library.
import { BLOCKED, type World, contains, openCells, pointOf } from '../../model/world.js';
import { goalOf, startOf } from '../reference.js';

export interface Place {
  x: number;
  y: number;
}

const HAIR = 1e-9;

export function isClose(a: number, b: number): boolean {
  return a === b || Math.abs(a - b) < HAIR;
}

export function apart(a: Place, b: Place): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function turnOf(a: Place, b: Place, c: Place): number {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

/** The centres of the start's cell and the goal's. */
export function endsOf({ starts, goals }: World): Place[] {
  return [starts[0], goals[0]].map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
}

/** Whether the cell that holds a place is a wall. So is all that lies off the map. */
export function isWallAt(world: World, x: number, y: number): boolean {
  if (!contains(world, { x, y })) return true;
  return world.costs[Math.floor(y) * world.width + Math.floor(x)] === BLOCKED;
}

/** Just off a place: up left, up right, down right and down left. */
function wallsRound(world: World, x: number, y: number): boolean[] {
  return [
    isWallAt(world, x - HAIR, y - HAIR),
    isWallAt(world, x + HAIR, y - HAIR),
    isWallAt(world, x + HAIR, y + HAIR),
    isWallAt(world, x - HAIR, y + HAIR),
  ];
}

/** A corner juts out if just one of the four cells round it is a wall. */
export function jutsOut(world: World, { x, y }: Place): boolean {
  return wallsRound(world, x, y).filter(Boolean).length === 1;
}

/** Every crossing of the grid's lines at which a wall's outline turns. */
export function wallCorners(world: World): Place[] {
  const lattice = { width: world.width + 1, height: world.height + 1 };
  return Array.from({ length: lattice.width * lattice.height }, (_, at) =>
    pointOf(lattice, at),
  ).filter(({ x, y }) => {
    const [a, b, c, d] = wallsRound(world, x, y);
    return !(a === b && c === d) && !(a === d && b === c);
  });
}

/** Walks the line from each line of the grid to the next. It may touch walls, but on one side only. */
export function isClear(world: World, from: Place, to: Place): boolean {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const wallsAt = (share: number): boolean[] =>
    wallsRound(world, from.x + share * across, from.y + share * down);
  const nextCrossing = (origin: number, reach: number, share: number): number => {
    if (reach === 0) return 1;
    const here = origin + share * reach;
    const line = reach > 0 ? Math.floor(here + HAIR) + 1 : Math.ceil(here - HAIR) - 1;
    return (line - origin) / reach;
  };
  for (let share = 0; share < 1;) {
    const next = Math.min(
      nextCrossing(from.x, across, share),
      nextCrossing(from.y, down, share),
      1,
    );
    if (wallsAt((share + next) / 2).every(Boolean)) return false;
    const [a, b, c, d] = wallsAt(next);
    if (next < 1 && ((a && c) || (b && d))) return false;
    share = next;
  }
  return true;
}

export interface Survey {
  /** The shortest length from the start to the goal or to a corner that juts out. */
  lengthTo: (place: Place) => number;
  shortest: number;
}

const surveys = new WeakMap<World, Survey>();

/** Dijkstra's algorithm on a visibility graph: any two places that see each other are joined. */
export function survey(world: World): Survey {
  const known = surveys.get(world);
  if (known) return known;
  const corners = wallCorners(world).filter((corner) => jutsOut(world, corner));
  const places = [...endsOf(world), ...corners];
  const lengths = places.map((_, at) => (at === 0 ? 0 : Infinity));
  const open = new Set(places.keys());
  while (open.size > 0) {
    const nearest = [...open].reduce((a, b) => (lengths[b] < lengths[a] ? b : a));
    open.delete(nearest);
    for (const other of open) {
      const through = lengths[nearest] + apart(places[nearest], places[other]);
      if (through < lengths[other] && isClear(world, places[nearest], places[other])) {
        lengths[other] = through;
      }
    }
  }
  const lengthTo = (place: Place): number =>
    lengths.find((_, at) => apart(places[at], place) === 0) ?? NaN;
  const fresh = { lengthTo, shortest: lengths[1] };
  surveys.set(world, fresh);
  return fresh;
}

/** The shortest length by steps between cells: relax every edge until no distance falls. */
export function gridLength(world: World, moves: 4 | 8): number {
  const links = openCells(world).flatMap((from) => {
    const { x, y } = pointOf(world, from);
    return [-1, 0, 1].flatMap((across) =>
      [-1, 0, 1].flatMap((down) => {
        const isBarred =
          (moves === 4 && across * down !== 0) ||
          isWallAt(world, x + across, y) ||
          isWallAt(world, x, y + down) ||
          isWallAt(world, x + across, y + down);
        const to = from + across + down * world.width;
        return isBarred ? [] : { from, to, length: Math.hypot(across, down) };
      }),
    );
  });
  const distances = Array.from(world.costs, (_, cell) => (cell === startOf(world) ? 0 : Infinity));
  for (let isStable = false; !isStable; links.reverse()) {
    isStable = true;
    for (const { from, to, length } of links) {
      if (!(distances[from] + length < distances[to] - HAIR)) continue;
      distances[to] = distances[from] + length;
      isStable = false;
    }
  }
  return distances[goalOf(world)];
}

export function measure(route: readonly Place[]): number {
  if (route.length === 0) return Infinity;
  return route.slice(1).reduce((sum, place, before) => sum + apart(route[before], place), 0);
}

export function clearLegs(world: World, route: readonly Place[]): number {
  return route.slice(1).filter((place, before) => isClear(world, route[before], place)).length;
}

/** How each corner of a ring turns. */
function turnsOf(ring: readonly Place[]): number[] {
  const at = (index: number): Place => ring[index % ring.length];
  return ring.map((_, index) => turnOf(at(index), at(index + 1), at(index + 2)));
}

/** It turns one way only. */
export function isConvex(ring: readonly Place[]): boolean {
  const turns = turnsOf(ring);
  return turns.some((turn) => turn > 0) !== turns.some((turn) => turn < 0);
}

/** How many of the rings hold a place, each by whether a ray from it crosses an odd count of edges. */
export function ringsOver(rings: readonly (readonly Place[])[], { x, y }: Place): number {
  return rings.filter((ring) =>
    ring.reduce((isInside, a, index) => {
      const b = ring[(index + 1) % ring.length];
      const isCrossed = a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
      return isInside !== isCrossed;
    }, false),
  ).length;
}

export function areaWithin(ring: readonly Place[]): number {
  const fans = ring.slice(2).map((place, at) => turnOf(ring[0], ring[at + 1], place));
  return Math.abs(fans.reduce((sum, twice) => sum + twice, 0)) / 2;
}
