/** A height stops here. Flattening the top of a slope never makes it steeper, so bounds stay safe. */
export const HIGHEST = 0xffff;

/**
 * The distance of every place, a cell or a corner, from a few landmarks (Goldberg and Harrelson
 * 2005). No step changes such a height by more than it costs, so the difference between two places
 * is a bound on the way between them.
 */
export interface Landmarks {
  /** `heights[place * count + landmark]`, in whole units, rounded down. */
  heights: Uint16Array;
  count: number;
  unit: number;
  /** What rounding may have added to a difference of heights, in units. */
  slack: number;
}

/** What is worth saving of an index. The corners and jumps are quickly made again. */
export interface IndexData extends Landmarks {
  isOnCorners: boolean;
}

export type DistanceOf = (place: number) => number;

/** What landmarks are placed in. */
export interface Space {
  /** By place: its connected region, from 1, or 0 if it is no place at all. */
  regions: Int32Array;
  /** A unit in which every height is whole, or 0. */
  exactUnit: number;
  /** The slack when heights are not whole. */
  slack: number;
  /** `landmark` is the turn's number. A backward flood measures the way to the sites. */
  flood(
    sites: readonly number[],
    landmark: number,
  ): { distanceOf: DistanceOf; isBackwards: boolean };
}
