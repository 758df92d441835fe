import type { SearchState } from '../model/search-state.js';
import type { World } from '../model/world.js';
import type { Pen } from './pen.js';

/** A drawing of a lesson's own. */
export interface Layer {
  /** Drawn below routes and numbers. */
  under?: (pen: Pen) => void;
  /** Drawn above them, and below the starts and goals. */
  over?: (pen: Pen) => void;
  /** For the legend: the class of a swatch, and what it means. */
  keys?: readonly (readonly [swatch: string, label: string])[];
}

export interface Badge {
  cell: number;
  kind: 'meeting' | 'dead end' | 'spotlight';
}

/** Everything that a board draws. */
export interface Scene {
  world: World;
  frame: SearchState | null;
  /** Colours settled cells by their numbers. */
  isHeatMap?: boolean;
  hidesNumbers?: boolean;
  /** Leaves out the box round the cell that the last step dealt with. */
  hidesFocus?: boolean;
  /** Added to each number shown: generations count from 1. */
  firstNumber?: number;
  /** The number to show in a cell that has one, in place of its own. */
  numberOf?: (cell: number) => number;
  showsParents?: boolean;
  /** Rules the edges with row and column numbers, where the border is wall. */
  showsAxes?: boolean;
  /** Defaults to the frame's route. */
  route?: ArrayLike<number>;
  /** A second route, circled, to compare with the first. */
  formerRoute?: ArrayLike<number>;
  /** The cells on any shortest route. */
  union?: ArrayLike<number>;
  /** The corners of the route, pulled taut. */
  smoothed?: Int32Array;
  /** Outlines a unit of this side at each start. */
  unitSize?: number;
  badges?: readonly Badge[];
  layers?: readonly Layer[];
}

export function routeOf({ route, frame }: Scene): ArrayLike<number> {
  return route ?? frame?.route ?? [];
}
