// Writes the `noted` format of `readMap`, for a map that no other format holds whole.
import type { Point } from 'floodpath';
import { BLOCKED, FLOOR, type World, cellOf, floorsOf } from '../model/world.js';
import type { Moves } from './settings.js';

export function writeNoted(world: World, movement: Moves): string {
  const { width, height, costs, hex, wrap, floors, barriers } = world;
  const letters = new Map<number, string>();
  /** Letters the markers that stand alone on plain ground, and returns the rest. */
  const unlettered = (markers: readonly Point[], letter: string): Point[] =>
    markers.filter((marker) => {
      const cell = cellOf(world, marker);
      const fits = costs[cell] === FLOOR && !letters.has(cell);
      if (fits) letters.set(cell, letter);
      return !fits;
    });
  const lists = {
    starts: unlettered(world.starts, 'S'),
    goals: unlettered(world.goals, 'E'),
    barriers,
  };
  const filled = Object.entries(lists).filter(([, list]) => list.length > 0);
  const note = { hex, wrap, floors, ...(!hex && { movement }), ...Object.fromEntries(filled) };

  const spell = (cost: number, cell: number): string =>
    letters.get(cell) ?? (cost === BLOCKED ? '#' : cost === FLOOR ? '.' : String(cost));
  const hasCommas = !hasOnlyDigits(world);
  const rows = Array.from({ length: height * floorsOf(world) }, (_, row) => {
    const cells = Array.from(costs.subarray(row * width, (row + 1) * width), (cost, x) =>
      spell(cost, row * width + x),
    );
    const text = hasCommas ? cells.join(',') + (width === 1 ? ',' : '') : cells.join('');
    return row > 0 && row % height === 0 ? `\n${text}\n` : `${text}\n`;
  });
  return `floodpath ${JSON.stringify(note)}\n${rows.join('')}`;
}

export function hasOnlyDigits({ costs }: World): boolean {
  return costs.every((cost) => Number.isInteger(cost) && cost <= 9);
}
