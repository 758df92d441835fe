// The crowd: what each walker does on the field, and what a search of its own would take.
import { type Grid, startSearch } from 'floodpath';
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

/** Lesson 3's A*. `findPath` would take short cuts, such as not searching where it knows of no path. */
function searchFrom(world: World, grid: Grid, home: number): Walker['search'] {
  const search = startSearch(grid, pointOf(world, home), world.goals, { algorithm: 'astar' });
  while (search.status === 'running') search.step();
  return { cost: search.route().cost, closed: search.settled };
}
