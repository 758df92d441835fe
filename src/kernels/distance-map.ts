/** What a flood leaves behind: a number for each cell. */
export interface DistanceMap {
  /** Infinity where the flood did not reach. */
  distanceOf(cell: number): number;
  /** In reading order. */
  reachedCells(): ArrayLike<number> & Iterable<number>;
  readonly settledCount: number;
}

/** For a flood that has written on an array of `cellCount` cells. */
export function wholeMap(
  cellCount: number,
  distanceOf: (cell: number) => number,
  settledCount: number,
): DistanceMap {
  const reachedCells = (): Int32Array => {
    const cells = new Int32Array(settledCount);
    for (let cell = 0, count = 0; cell < cellCount; cell++)
      if (distanceOf(cell) < Infinity) cells[count++] = cell;
    return cells;
  };
  return { distanceOf, reachedCells, settledCount };
}

/** Copies the distances of a few cells. */
export function sparseMap(reached: readonly number[], distances: Float64Array): DistanceMap {
  const kept = new Map<number, number>();
  for (const cell of reached) kept.set(cell, distances[cell]);
  return {
    distanceOf: (cell) => kept.get(cell) ?? Infinity,
    reachedCells: () => Int32Array.from(reached).sort(),
    settledCount: reached.length,
  };
}
