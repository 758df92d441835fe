import { SQRT2 } from '../grid/floats.js';
import type { Grid, Point } from '../queries/index.js';
import { MAX_CELLS } from './limits.js';
import { AXES, type CheckOptions, KINDS, SEARCHES } from './types.js';

const ALLOWED: Partial<Record<string, readonly unknown[]>> = {
  algorithm: SEARCHES,
  axes: AXES,
  countFrom: [0, 1],
  kind: KINDS,
} satisfies Record<keyof CheckOptions, unknown>;

export function checkArguments(
  grid: Grid,
  ends: { start: Point; goal: Point },
  answer: unknown,
  options: CheckOptions,
): void {
  if (grid.width * grid.height > MAX_CELLS) {
    throw new RangeError(`The map is too big to check; the limit is ${MAX_CELLS} cells.`);
  }
  const unusual = Object.entries({
    portals: grid.portals().length > 0,
    hexagons: grid.hex !== undefined,
    'wrapped edges': grid.wrap !== undefined,
    floors: grid.floors > 1,
    'a diagonalCost of its own': grid.moves === 8 && grid.diagonalCost !== SQRT2,
  }).find(([, has]) => has);
  if (unusual) throw new RangeError(`A map with ${unusual[0]} cannot be checked.`);
  for (const [name, end] of Object.entries(ends)) {
    if (!grid.isOpen(end)) throw new RangeError(`The ${name} must be an open cell of the map.`);
  }
  if (typeof answer !== 'string' && !ArrayBuffer.isView(answer)) {
    throw new TypeError('The answer must be a string or a Uint8Array.');
  }
  for (const [name, value] of Object.entries(options)) {
    const allowed = ALLOWED[name];
    if (!allowed) {
      throw new RangeError(`${name} is not an option; use ${Object.keys(ALLOWED).join(', ')}.`);
    }
    if (value !== undefined && !allowed.includes(value)) {
      throw new RangeError(`${name} must be one of ${allowed.join(', ')}.`);
    }
  }
}
