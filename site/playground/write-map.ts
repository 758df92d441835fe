// Saving a map as text. This runs on the worker.
import { readMap, writeCsv, writeMicromouse, writeText } from 'floodpath/formats';
import { gridOf, worldOf } from '../model/convert.js';
import { type World, cellOf, isPlain, isSameShape } from '../model/world.js';
import { hasOnlyDigits, writeNoted } from './noted-text.js';
import type { Moves } from './settings.js';

export interface SavedMap {
  name: string;
  text: string;
}

/** In the plainest notation that opens again as the same map. */
export function write(world: World, movement: Moves): SavedMap {
  const hasPricedDiagonals = movement.moves === 8 && movement.diagonalCost !== undefined;
  const plain = isPlain(world) && !hasPricedDiagonals ? writePlain(world) : null;
  return plain ?? { name: 'map.txt', text: writeNoted(world, movement) };
}

function writePlain(world: World): SavedMap | null {
  const { barriers, starts, goals } = world;
  const writer =
    barriers.length > 0 ? writeMicromouse : hasOnlyDigits(world) ? writeText : writeCsv;
  const name = writer === writeCsv ? 'map.csv' : 'map.txt';
  try {
    const text = writer(gridOf(world), { starts, goals });
    return isSameMap(world, worldOf(readMap(text, { name }))) ? { name, text } : null;
  } catch {
    // The format cannot hold this map, or what it wrote can be read in several ways.
    return null;
  }
}

function isSameMap(a: World, b: World): boolean {
  const markersOf = (world: World): string =>
    [world.starts, world.goals]
      .map((markers) => Int32Array.from(markers, (marker) => cellOf(world, marker)).sort())
      .join(';');
  return (
    isSameShape(a, b) &&
    a.costs.every((cost, cell) => cost === b.costs[cell]) &&
    a.barriers.length === b.barriers.length &&
    markersOf(a) === markersOf(b)
  );
}
