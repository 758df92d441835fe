import type { Barrier, Point } from 'floodpath';

/** The stored cost of a wall. Zero lets most maps take one byte a cell. */
export const BLOCKED = 0;
export const FLOOR = 1;
/** No cell, as the parent of a start. */
export const NO_CELL = -1;

/** The largest map that the site opens: 2048×2048. */
export const MOST_CELLS = 2048 * 2048;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A map as plain data that is never changed, so it can be kept for undo and sent to a worker. */
export interface World extends Size {
  /** In reading order. A cell's index here is how the site names it. */
  readonly costs: Uint8Array | Float64Array;
  /** The mud that walls were built on, which comes back when they are removed. */
  readonly buried?: readonly (readonly [cell: number, cost: number])[];
  /** Thin walls and one-way passages. They come only from files. */
  readonly barriers: readonly Barrier[];
  readonly starts: readonly Point[];
  readonly goals: readonly Point[];
}

export type MarkerKind = 'starts' | 'goals';

export function cellOf({ width }: Size, { x, y }: Point): number {
  return y * width + x;
}

export function pointOf({ width }: Size, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function contains({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function isSameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function isOpen(world: World, point: Point): boolean {
  return world.costs[cellOf(world, point)] !== BLOCKED;
}

export function markerAt(world: World, point: Point): MarkerKind | undefined {
  return (['starts', 'goals'] as const).find((kind) =>
    world[kind].some((marker) => isSamePoint(marker, point)),
  );
}

export function everyCell({ width, height }: Size): number[] {
  return Array.from({ length: width * height }, (_, cell) => cell);
}

export function openCells(world: World): number[] {
  return everyCell(world).filter((cell) => world.costs[cell] !== BLOCKED);
}
