import type { CellState } from 'floodpath';

/** What holds the cells that have been reached and not yet finished with. */
export type Frontier = 'stack' | 'queue' | 'open list';

/** A search as it stood at one time, whether the library ran it or a lesson's program. */
export interface SearchState {
  /** Two states with the same source and time look the same. */
  readonly source: object;
  readonly time: number;
  readonly frontier: Frontier;
  readonly isOver: boolean;
  readonly settledCount: number;
  readonly waitingCount: number;
  /** The highest number that the whole search writes. */
  readonly highest: number;
  /** The cell being dealt with; none once the search is over. */
  readonly focus: number;
  /** The route once the search is over. Until then, depth first, the explorer's way back. */
  readonly route: ArrayLike<number>;
  stateOf(cell: number): CellState;
  numberOf(cell: number): number;
  parentOf(cell: number): number;
}
