import type { Board } from '../grid/board.js';
import { type SearchSpace, plainSpace } from './search-space.js';

/** When a search ends: once a goal is settled, once one joins the queue, or with the whole map. */
export type StopRule = 'settled' | 'queued' | 'never';

/** What happened to a cell: it got its first number, a lower one, or its number became final. */
export type Change = 'discover' | 'improve' | 'settle';

/** Everything that a search is asked to do, already checked. */
export interface Query {
  board: Board;
  space: SearchSpace;
  algorithm: 'bfs' | 'dfs' | 'dijkstra' | 'astar' | 'jps';
  /** Cells that can be left, without repeats. */
  sources: readonly number[];
  /** The number that each source starts with, where that is not 0. */
  initial: ReadonlyMap<number, number> | null;
  goals: readonly number[];
  stop: StopRule;
  /** The moves, in the order that they are tried. */
  order: readonly number[];
  estimateScale: number;
  /** A cell this near to a goal, in a straight line, counts as one. */
  within: number;
  /** With no goal reached, the route ends at the settled cell nearest to one. */
  nearest: boolean;
  /** With `nearest`, a search may stop short this near to a goal: no cell that it may enter is nearer. */
  closest: number;
  /** No cell gets a higher number. */
  maxCost: number;
  turnCost: number;
}

/** The query with every default, for the grid as it is. */
export function plainQuery(
  board: Board,
  algorithm: Query['algorithm'],
  sources: readonly number[],
  goals: readonly number[],
): Query {
  return {
    board,
    space: plainSpace(board),
    algorithm,
    sources,
    initial: null,
    goals,
    stop: 'settled',
    order: board.moveSet.moves,
    estimateScale: 1,
    within: 0,
    nearest: false,
    closest: 0,
    maxCost: Infinity,
    turnCost: 0,
  };
}
