import { MOVEMENT_NAMES, SQUARE_MOVE_NAMES } from '../grid/validate.js';
import { Grid, type Movement } from '../queries/index.js';
import type { Source } from './source.js';

/** What a file says about its grid. */
export interface GridShape {
  width: number;
  height: number;
  floors?: number;
  /** The format's own movement. Whatever the caller's options name replaces it. */
  movement?: Movement;
}

/** The movement that `options` asks for, and for the rest the format's `own`. */
export function movementOf(options: Movement, own: Movement = {}): Movement {
  const isMoot = (name: string): boolean =>
    options.hex !== undefined && SQUARE_MOVE_NAMES.some((square) => square === name);
  return Object.fromEntries(
    MOVEMENT_NAMES.map((name) => [name, options[name] ?? (isMoot(name) ? undefined : own[name])]),
  );
}

/** Every reader makes its grid here. A movement that does not fit the file is a `FormatError`. */
export function makeGrid(
  source: Source,
  options: Movement,
  { width, height, floors, movement }: GridShape,
  costAt: (x: number, y: number, z: number) => number = () => 1,
): Grid {
  try {
    return new Grid(width, height, movementOf(options, movement), costAt, floors);
  } catch (error) {
    throw error instanceof RangeError ? source.error(error.message) : error;
  }
}
