import type { Grid, Point } from '../queries/index.js';

/** The chosen floor, or else all. */
export function floorsOf({ floors }: Grid, chosen?: number): number[] {
  return chosen === undefined ? Array.from({ length: floors }, (_, z) => z) : [chosen];
}

/** A flat grid ignores `z`. */
export function floorOf({ floors }: Grid, { z = 0 }: Pick<Point, 'z'>): number {
  return floors > 1 ? z : 0;
}

/** Sorts items by floor, and returns a way to get those of each. */
export function byFloor<Item extends Pick<Point, 'z'>>(
  grid: Grid,
  items: readonly Item[],
): (z: number) => Item[] {
  const floors: (Item[] | undefined)[] = [];
  for (const item of items) (floors[floorOf(grid, item)] ??= []).push(item);
  return (z) => floors[z] ?? [];
}

/** One end of a change of floor. */
export interface Stair extends Point {
  isUp: boolean;
  isArrival: boolean;
}

export function stairsOf(grid: Grid, route: readonly Point[]): Stair[] {
  return route.flatMap((to, index) => {
    const from = route[Math.max(index - 1, 0)];
    const rise = floorOf(grid, to) - floorOf(grid, from);
    if (rise === 0) return [];
    return [from, to].map((end) => ({ ...end, isUp: rise > 0, isArrival: end === to }));
  });
}
