// The crowd: what each walker does on the field, and what a search of its own would take.
import { type Grid, findPath, flood } from 'floodpath';
import { type World, pointOf } from '../../model/world.js';
import { priceOf } from '../reference.js';
import { type Field, pathFrom } from './field.js';
import { type Place, scatter } from './scatter.js';

export interface Walker extends Place {
  /** Its cells, by the field's arrows. With no path, only its home. */
  path: number[];
  /** What it pays on the way; Infinity with no path. */
  paid: number;
  /** What an A* search of its own finds, and how many cells that closes. */
  search: { cost: number; closed: number };
}

export function walkersOn(world: World, grid: Grid, field: Field, count: number): Walker[] {
  const searches = new Map<number, Walker['search']>();
  return scatter(world, count).map((place) => {
    const { home } = place;
    const search = searches.get(home) ?? searchFrom(world, grid, home);
    searches.set(home, search);
    const path = pathFrom(field, home);
    const paid = field.distances[home] < Infinity ? priceOf(world, path) : Infinity;
    return { ...place, path, paid, search };
  });
}

/**
 * With no path, A* closes every cell that it can reach. The library remembers which regions are cut
 * off and then answers without searching, so those cells are counted by a flood.
 */
function searchFrom(world: World, grid: Grid, home: number): Walker['search'] {
  const from = pointOf(world, home);
  const { cost, settled } = findPath(grid, from, world.goals, { algorithm: 'astar' });
  return { cost, closed: cost < Infinity ? settled : flood(grid, from).settled };
}
