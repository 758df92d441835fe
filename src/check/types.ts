import type { Point } from '../queries/index.js';

export const SEARCHES = ['bfs', 'dfs', 'dijkstra', 'astar'] as const;
export const AXES = ['row-col', 'x-y'] as const;
export const KINDS = ['path', 'order'] as const;

export type SearchName = (typeof SEARCHES)[number];
export type Kind = (typeof KINDS)[number];

/** What is known about an answer. Whatever is left out is worked out from the answer itself. */
export interface CheckOptions {
  /**
   * The search that the program is meant to be. By default, any that finds the least cost.
   * `bfs` must find the fewest steps, and `dfs` may find any path.
   */
  algorithm?: SearchName;
  /** Whether a cell is printed as (row, column) or as (x, y). */
  axes?: (typeof AXES)[number];
  /** The number of the top row and of the left column. */
  countFrom?: 0 | 1;
  /** Whether a single list of cells is a path or an order of visits. */
  kind?: Kind;
}

/** How an answer was understood. */
export interface AnswerReading {
  axes: (typeof AXES)[number];
  countFrom: 0 | 1;
  /** The path was printed from the goal to the start. */
  isBackwards: boolean;
  /** The lines that gave nothing to check, such as a title. They count from 1. */
  skippedLines: number[];
}

/** A fault in the program that would give just this output. More may be added. */
export type Mistake =
  | 'swapped-axes'
  | 'stack-for-queue'
  | 'marks-on-leaving'
  | 'start-unmarked'
  | 'ignores-costs'
  | 'no-relaxation'
  | 'greedy'
  | 'overestimates'
  | 'stops-when-seen'
  | 'end-left-out'
  | 'counts-cells';

interface Fault {
  /** The line of the answer, from 1. */
  line: number;
  mistake?: Mistake;
}

interface FaultAtCell extends Fault {
  /** The list that has the cell, and its place there from 0. In a path that is also the step. */
  list: Kind;
  index: number;
  cell: Point;
}

export interface IllegalCell extends FaultAtCell {
  code:
    | 'wrong-start'
    | 'off-map'
    | 'wall'
    | 'jump'
    | 'diagonal'
    | 'corner'
    | 'barrier'
    | 'unreached'
    | 'repeat'
    | 'stops-short';
}

/** `value` is the best total still to be had after a detour, or else the cell's priority. */
export interface WorseCell extends FaultAtCell {
  code: 'detour' | 'out-of-order';
  value: number;
  better: Point;
  betterValue: number;
}

/** Depth first there are no priorities to compare. */
export interface EarlyBacktrack extends FaultAtCell {
  code: 'not-deepest';
  better: Point;
}

export interface WrongNumber extends Fault {
  code: 'wrong-cost' | 'wrong-steps';
  stated: number;
  actual: number;
}

export interface WrongOutcome extends Fault {
  code: 'path-exists' | 'no-path-exists';
}

/** The first fault in one part of an answer. More codes may be added. */
export type Finding = IllegalCell | WorseCell | EarlyBacktrack | WrongNumber | WrongOutcome;

/** An answer that was understood. Its points are the grid's own, however they were printed. */
export interface Judgement {
  status: 'right' | 'wrong';
  reading: AnswerReading;
  /** The order of visits, or an empty list. */
  order: Point[];
  /** The path from the start to the goal, or an empty list. */
  path: Point[];
  /** The search that the answer was held to; `null` if any that finds the least cost would do. */
  algorithm: SearchName | null;
  /** The least cost, or for `bfs` the fewest steps; `null` if there is no path. */
  shortest: number | null;
  /** The path, or else the stated cost, is the shortest, whatever the order. Not asked of `dfs`. */
  isShortest: boolean;
  /** The order ends once the goal is seen, and here its distance is already the least. */
  stopsWhenSeen: boolean;
  /** Right as (x, y), but a program that swaps row and column by mistake prints the same. */
  mayBeSwapped: boolean;
  /** For the order, the path and the stated result, in that order. Empty if the answer is right. */
  findings: Finding[];
  /** The searches for which a wrong answer would be right. */
  rightFor: SearchName[];
}

/** An answer that fits two readings, which disagree. */
export interface UnclearAnswer {
  status: 'unclear';
  /** Add one of these to the options, and check again. */
  choices: CheckOptions[];
}

/** An answer with nothing that can be judged. More codes may be added. */
export interface UnreadableAnswer {
  status: 'unreadable';
  code:
    | 'too-big'
    | 'binary'
    | 'source-code'
    | 'no-cells'
    | 'broken-cell'
    | 'odd-numbers'
    | 'shortened'
    | 'several-lists'
    | 'other-map';
  /** The line at fault, from 1, if one is. */
  line?: number;
}

export type Verdict = Judgement | UnclearAnswer | UnreadableAnswer;
