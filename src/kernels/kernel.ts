import type { Board } from '../grid/board.js';
import type { Estimator } from '../search/heuristic.js';
import type { Query } from '../search/query.js';
import { type Outcome, noRoute } from './outcome.js';
import type { Workspace } from './workspace.js';

/** A distance counts as lower than another only below this share of it. The rest is rounding. */
export const REAL_GAIN = 1 - 2 ** -46;

/** The cost of a step into `to`, given the board's own. */
export type StepPrice = (from: number, to: number, cost: number) => number;

/** What a kernel is asked. All of the query's rules are in the board's arrays. */
export interface Task {
  board: Board;
  /** Each is open, or has only links. No cell is in both lists. */
  sources: readonly number[];
  goals: ReadonlySet<number>;
  maxCost: number;
  /** No step or link costs less. */
  leastStep: number;
}

export interface RouteTask extends Task {
  /** It is 0 at every goal, and never overestimates. */
  heuristic: Estimator;
  /** The user's cost function, which only A* can take. */
  price: StepPrice | undefined;
}

/** What `advance` gives when another kernel would do better. */
export const GAVE_UP: Outcome = noRoute(0);

/** A tuned search that can be paused. */
export interface Kernel {
  readonly settled: number;
  /** Settles about `budget` cells. Gives null if there is more to do. */
  advance(budget: number): Outcome | null;
  /** Whether it has read the cell. A kernel that cannot tell leaves this out. */
  hasSeen?(cell: number): boolean;
  /** Leaves the workspace ready for another search. */
  close?(): void;
}

export type KernelFactory = (task: RouteTask, workspace: Workspace) => Kernel;

/**
 * The least that a step or link of a query costs. Null if no kernel can serve it: it has a turn
 * cost, or a distance could overflow or grow until a cheap step no longer changes it.
 */
export function leastStepOf({ board, space, turnCost }: Query, largestInitial = 0): number | null {
  if (turnCost > 0 || board.costs.openCount === 0) return null;
  const dearest = Math.max(board.costs.dearest, space.rules.freeGoals.size > 0 ? 1 : 0);
  let least = space.cheapest;
  let longest = largestInitial + 2 * dearest * board.layout.size;
  for (const { cost } of space.links) {
    least = Math.min(least, cost);
    longest += cost;
  }
  return longest / least < 2 ** 52 && 8 / least < Infinity ? least : null;
}

/** A search that has paused, as much as its owner needs to judge the edits made before it goes on. */
export interface Pause {
  /** The board that it reads. */
  board: Board;
  reader: Pick<Kernel, 'hasSeen'>;
}

/** Work that pauses whenever its time is up. */
export type Pausing<Result> = Generator<Pause, Result, undefined>;

/** `'tolerant'` leaves out jump search, which has to start again after any edit. */
export type KernelChoice = 'auto' | 'astar' | 'jps' | 'tolerant';

export interface RouteSettings {
  /** The kernels to choose from; null for the readable search. */
  kernels: KernelChoice | null;
  /** An index's kernel, for one source to one goal on the grid as it is. */
  index?: KernelFactory | null;
  isTimeUp?: () => boolean;
}
