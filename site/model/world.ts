import type { Barrier, HexLayout, Point, Wrap } from 'floodpath';

/** The stored cost of a wall. Zero lets most maps take one byte a cell. */
export const BLOCKED = 0;
export const FLOOR = 1;
/** No cell, as the parent of a start. */
export const NO_CELL = -1;

/** The largest map that the site opens: 2048×2048. */
export const MOST_CELLS = 2048 * 2048;
export const MOST_FLOORS = 256;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How a map's cells are arranged. By default they are squares, on one floor, with no seam. */
export interface Shape extends Size {
  /** Points have a `z` if there are several. Any cell steps to the open cells above and below it. */
  readonly floors?: number;
  readonly hex?: HexLayout;
  readonly wrap?: Wrap;
}

/** A map as plain data that is never changed, so it can be kept for undo and sent to a worker. */
export interface World extends Shape {
  /** In reading order, floor by floor. A cell's index here is how the site names it. */
  readonly costs: Uint8Array | Float64Array;
  /** The mud that walls were built on, which comes back when they are removed. */
  readonly buried?: readonly (readonly [cell: number, cost: number])[];
  /** Thin walls and one-way passages. They come only from files. */
  readonly barriers: readonly Barrier[];
  readonly starts: readonly Point[];
  readonly goals: readonly Point[];
}

export type MarkerKind = 'starts' | 'goals';

export function floorsOf({ floors = 1 }: Shape): number {
  return floors;
}

export function cellCountOf(shape: Shape): number {
  return shape.width * shape.height * floorsOf(shape);
}

export function showSize(shape: Shape): string {
  return `${shape.width}×${shape.height}${floorsOf(shape) > 1 ? `×${floorsOf(shape)}` : ''}`;
}

/** Whether it is one floor of squares with no seam. */
export function isPlain(shape: Shape): boolean {
  return !shape.hex && !shape.wrap && floorsOf(shape) === 1;
}

export function cellOf({ width, height }: Size, { x, y, z = 0 }: Point): number {
  return (z * height + y) * width + x;
}

export function pointOf(shape: Shape, cell: number): Point {
  const { width, height } = shape;
  const row = Math.floor(cell / width);
  if (floorsOf(shape) === 1) return { x: cell % width, y: row };
  return { x: cell % width, y: row % height, z: Math.floor(row / height) };
}

export function onFloor(shape: Shape, { x, y }: Point, z: number): Point {
  return floorsOf(shape) > 1 ? { x, y, z } : { x, y };
}

export function contains(shape: Shape, { x, y, z = 0 }: Point): boolean {
  return x >= 0 && y >= 0 && z >= 0 && x < shape.width && y < shape.height && z < floorsOf(shape);
}

export function nearestCell(shape: Shape, { x, y, z = 0 }: Point): Point {
  const inside = { x: clamp(x, 0, shape.width - 1), y: clamp(y, 0, shape.height - 1) };
  return onFloor(shape, inside, clamp(z, 0, floorsOf(shape) - 1));
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}

export function isSameSize(a: Shape, b: Shape): boolean {
  return a.width === b.width && a.height === b.height && floorsOf(a) === floorsOf(b);
}

export function isSameShape(a: Shape, b: Shape): boolean {
  return isSameSize(a, b) && a.hex === b.hex && a.wrap === b.wrap;
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y && (a.z ?? 0) === (b.z ?? 0);
}

export function isOpen(world: World, point: Point): boolean {
  return world.costs[cellOf(world, point)] !== BLOCKED;
}

export function markerAt(world: World, point: Point): MarkerKind | undefined {
  return (['starts', 'goals'] as const).find((kind) =>
    world[kind].some((marker) => isSamePoint(marker, point)),
  );
}

export function everyCell(shape: Shape): number[] {
  return Array.from({ length: cellCountOf(shape) }, (_, cell) => cell);
}

export function openCells(world: World): number[] {
  return everyCell(world).filter((cell) => world.costs[cell] !== BLOCKED);
}
