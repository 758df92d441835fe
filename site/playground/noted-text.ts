/*
 * The text in which the playground saves a map that no format of the library holds whole: rows as
 * usual, under a line that notes whatever they cannot show. A blank line parts the floors.
 *
 *     floodpath {"hex":"odd-r","starts":[{"x":1,"y":0}]}
 *     .4.
 *     #.E
 *
 * Saved files live for ever, so this reader must stay.
 */
import { Grid, type Point, WALL } from 'floodpath';
import * as z from 'zod/mini';
import { worldOf } from '../model/convert.js';
import * as schema from '../model/schema.js';
import { BLOCKED, FLOOR, type World, cellOf, floorsOf, onFloor } from '../model/world.js';
import { Moves } from './settings.js';

const OPENING = /^\s*floodpath\s*(?=\{)/i;

/** Strict, because a key that this version does not know would change the map's meaning. */
const Note = z.strictObject({
  hex: z.optional(schema.hex),
  wrap: z.optional(schema.wrap),
  floors: z.optional(schema.floors),
  movement: Moves,
  starts: z.optional(z.array(schema.point)),
  goals: z.optional(z.array(schema.point)),
  barriers: z.optional(z.array(schema.barrier)),
});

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
  const note = { hex, wrap, floors, movement, ...Object.fromEntries(filled) };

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

export function isNoted(text: string): boolean {
  return OPENING.test(text);
}

/** The rows may have been edited by hand, so nothing about them is taken on trust. */
export function readNoted(text: string): { world: World; movement: Moves } {
  const [first, ...lines] = text.replace(OPENING, '').split(/\r\n?|\n/);
  const { hex, wrap, floors = 1, movement, barriers = [], ...noted } = parseNote(first);
  const [starts, goals] = [noted.starts ?? [], noted.goals ?? []];
  const rows = lines.map((line) => line.trim()).filter((line) => line !== '');
  const height = rows.length / floors;
  if (!Number.isInteger(height))
    throw new RangeError(`${rows.length} rows do not make ${floors} floors of one size.`);

  const costs = rows.map((row, index) => {
    const cells = row.includes(',') ? row.replace(/,$/, '').split(',') : row;
    return Float64Array.from(cells, (cell, x) => {
      const sign = cell.trim().toUpperCase();
      const markers = sign === 'S' ? starts : sign === 'E' ? goals : null;
      const shape = { width: cells.length, height, floors };
      markers?.push(onFloor(shape, { x, y: index % height }, Math.floor(index / height)));
      const cost = sign === '#' ? WALL : markers || sign === '.' ? FLOOR : Number(sign);
      if (cost > 0) return cost;
      throw new RangeError(`Row ${index + 1} has '${cell}'; use #, ., S, E or a cost above 0.`);
    });
  });
  const grid = Grid.fromFloors(
    Array.from({ length: floors }, (_, z) => costs.slice(z * height, (z + 1) * height)),
    { hex, wrap },
  );
  for (const { from, to, passage } of barriers) grid.setPassage(from, to, passage);
  const lost = [...starts, ...goals].find((marker) => !grid.isOpen(marker));
  if (lost) throw new RangeError(`The marker at (${lost.x}, ${lost.y}) is not on an open cell.`);
  const placed = (markers: Point[]): Point[] =>
    markers.map((marker) => onFloor(grid, marker, marker.z ?? 0));
  const world = worldOf({ grid, starts: placed(starts), goals });
  return { world: { ...world, goals: placed(goals) }, movement };
}

function parseNote(line: string): z.infer<typeof Note> {
  try {
    return Note.parse(JSON.parse(line));
  } catch {
    throw new RangeError('The note on line 1 is damaged, or needs a newer floodpath.');
  }
}
