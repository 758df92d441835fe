import { NO_CELL } from '../../model/world.js';

/** A flow field as plain lists by cell. */
export interface Field {
  /** To the nearest goal; Infinity where there is no path. */
  distances: number[];
  /** The cell that each arrow points at, or NO_CELL. */
  arrows: number[];
}

/** The cells from `home` to wherever its arrows end. */
export function pathFrom({ arrows }: Field, home: number): number[] {
  const path = [home];
  for (let at = arrows[home]; at !== NO_CELL; at = arrows[at]) path.push(at);
  return path;
}

/** The goal that each cell's arrows lead to, or NO_CELL. */
export function destinationsIn(field: Field): number[] {
  return field.distances.map((distance, cell) =>
    distance < Infinity ? (pathFrom(field, cell).at(-1) ?? cell) : NO_CELL,
  );
}

/** The cells at which two lists by cell disagree. */
export function differing(a: ArrayLike<number>, b: ArrayLike<number>): number[] {
  return Array.from(a, (_, cell) => cell).filter((cell) => a[cell] !== b[cell]);
}

/** The cells whose distance or arrow differs between two fields, in reading order. */
export function changedBetween(before: Field, after: Field): number[] {
  return [...before.distances.keys()].filter(
    (cell) =>
      before.distances[cell] !== after.distances[cell] ||
      before.arrows[cell] !== after.arrows[cell],
  );
}
