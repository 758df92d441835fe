import { assertUnedited } from '../grid/board.js';
import { rangeError, stateError, typeError } from '../grid/errors.js';
import { type Grid, boardOf } from '../grid/grid.js';
import { type Layout, NONE } from '../grid/layout.js';
import { DIRECTIONS, type Direction } from '../grid/moves.js';
import type { Point, Points } from '../grid/types.js';
import { checkBudget, checkCallback, checkOptionNames } from '../grid/validate.js';
import { outcomeAt, outcomeOf } from '../kernels/outcome.js';
import { affectedCells } from '../search/affected.js';
import { createRule } from '../search/create.js';
import { Queue, Stack, waitingSlots } from '../search/frontiers.js';
import { closestApproach } from '../search/goals.js';
import { Jumps } from '../search/jumps.js';
import type { Change } from '../search/query.js';
import type { Rule } from '../search/rule.js';
import { PATH_OPTION_NAMES, type PathOptions, queryFor } from './options.js';
import { Route, type RouteStatus } from './route.js';

/** `'running'`, and then the route's status, or `'done'` for a search with no goal. */
export type SearchStatus = 'running' | 'done' | RouteStatus;
/** Whether a search has yet to number a cell, has it on its open list, or has made its number final. */
export type CellState = 'unseen' | 'waiting' | 'settled';

/** One thing that a search did to one cell. */
export interface SearchEvent {
  /** The cell got its first distance, got a lower one, or its distance became final. */
  type: Change;
  point: Point;
  distance: number;
  parent: Point | null;
}

/** One look that jump point search took at a cell. It writes nothing there. */
export interface ScanEvent {
  point: Point;
  /** The move that entered the cell. */
  direction: Direction;
  /** The settled cell that the search is jumping from. */
  origin: Point;
}

/** The options of `startSearch`, as in `{ algorithm: 'bfs', listener: draw }`. */
export interface SearchOptions extends PathOptions {
  /** Hears of every change, starting with the sources, before `startSearch` returns. */
  listener?: (event: SearchEvent) => void;
  /** Hears of every cell that `jps` scans, each time that it does. Which it scans may change between releases. No other algorithm scans. */
  scanListener?: (event: ScanEvent) => void;
}

/** The array queue of a breadth-first search. */
export interface QueueView {
  /** Every entry so far. `pre` is the slot of the entry's parent, or -1 for a start. */
  slots: (Point & { pre: number })[];
  /** The slot that the next step takes. The queue is empty when this is past `rear`. */
  front: number;
  /** The slot filled last. */
  rear: number;
}

/**
 * A search that advances only when asked, and shows everything that it has written, as `startSearch`
 * gives it. A method that takes a point throws `BAD_POINT` or `OUTSIDE_GRID` for a bad one.
 */
export class Search {
  readonly #rule: Rule;
  readonly #layout: Layout;
  #version: number;
  readonly #cheapest: number;
  readonly #hasGoal: boolean;
  /** True during a step, and for good if one is cut short by an exception. */
  #isMidStep = false;

  /** @internal */
  constructor(rule: Rule, hasGoal: boolean, { listener, scanListener }: SearchOptions) {
    this.#rule = rule;
    this.#layout = rule.query.board.layout;
    this.#version = rule.query.board.version;
    this.#cheapest = rule.query.space.cheapest;
    this.#hasGoal = hasGoal;
    if (listener) {
      rule.onChange = (type, slot): void => {
        const distance = rule.tree.numberIn(slot);
        listener({ type, point: this.#pointIn(slot), distance, parent: this.#parentIn(slot) });
      };
    }
    if (scanListener && rule instanceof Jumps) {
      rule.onScan = (cell, move, origin): void => {
        scanListener({
          point: this.#layout.pointOf(cell),
          direction: DIRECTIONS[move],
          origin: this.#layout.pointOf(origin),
        });
      };
    }
    rule.begin();
  }

  /** Whether the search is over, and how it ended. */
  get status(): SearchStatus {
    if (this.#isMidStep || !this.#rule.isOver) return 'running';
    if (!this.#hasGoal) return 'done';
    const { reachedGoal, query } = this.#rule;
    if (reachedGoal !== NONE) return 'found';
    return query.nearest && query.sources.length > 0 && query.goals.length > 0
      ? 'partial'
      : 'unreachable';
  }

  /** How many cells are settled so far. */
  get settled(): number {
    return this.#rule.tree.settledCount;
  }

  /**
   * Takes up to `budget` steps; Infinity runs to the end. A step settles one cell or, depth first,
   * moves the explorer forward or back.
   *
   * @throws `GRID_EDITED` once the grid has been edited, and `BAD_STATE` if a listener threw before.
   * @example while (search.step(100) === 'running') await nextFrame();
   */
  step(budget = 1): SearchStatus {
    checkBudget(budget);
    if (this.#isMidStep) {
      throw stateError(
        'BAD_STATE',
        'Cannot continue this search: its last step did not finish. Start a new one.',
      );
    }
    const rule = this.#rule;
    for (let taken = 0; taken < budget && !rule.isOver; taken++) {
      assertUnedited(rule.query.board, this.#version, 'continue this search', 'Start a new one.');
      this.#isMidStep = true;
      rule.step();
      this.#isMidStep = false;
    }
    return this.status;
  }

  /** What the search has done with the cell at `point` so far. */
  stateAt(point: Point): CellState {
    const slot = this.#slotAt(point);
    if (slot === NONE) return 'unseen';
    return this.#rule.tree.isSettled(slot) ? 'settled' : 'waiting';
  }

  /** The cost of the way by parents to this cell: a guess while it waits, Infinity if unseen. */
  distanceAt(point: Point): number {
    return this.#rule.tree.distanceOf(this.#layout.cellOf(point));
  }

  /** How many moves that way takes; Infinity if unseen. Breadth first, the generation less one. */
  stepsAt(point: Point): number {
    const slot = this.#slotAt(point);
    return slot === NONE ? Infinity : this.#rule.tree.steps[slot];
  }

  /** The cell before this one on that way; null for a start or an unseen cell. */
  parentOf(point: Point): Point | null {
    const slot = this.#slotAt(point);
    return slot === NONE ? null : this.#parentIn(slot);
  }

  /** The waiting cells, next first. Depth first, they are the stack from the bottom up. */
  waiting(): Point[] {
    const { frontier, tree } = this.#rule;
    const cells = new Set(waitingSlots(frontier, tree).map((slot) => tree.cells[slot]));
    return [...cells]
      .filter((cell) => !tree.isSettled(tree.slotOf(cell)))
      .map((cell) => this.#layout.pointOf(cell));
  }

  /** The array queue, for `bfs` only. Any other search throws `UNSUPPORTED`. */
  queue(): QueueView {
    const { frontier, tree } = this.#rule;
    if (!(frontier instanceof Queue))
      throw typeError('UNSUPPORTED', "Only algorithm: 'bfs' has an array queue.");
    const slots = Array.from({ length: tree.size }, (_, slot) => ({
      ...this.#pointIn(slot),
      pre: tree.pre[slot],
    }));
    return { slots, front: frontier.front, rear: frontier.rear };
  }

  /** The stack from the bottom up, for `dfs` only. Once the goal is found, it is the route. Any other search throws `UNSUPPORTED`. */
  stack(): Point[] {
    const { frontier } = this.#rule;
    if (!(frontier instanceof Stack))
      throw typeError('UNSUPPORTED', "Only algorithm: 'dfs' has a stack.");
    return frontier.slots.map((slot) => this.#pointIn(slot));
  }

  /** The result, once the search is over. It throws `BAD_STATE` before that, or with no goal. */
  route(): Route {
    if (!this.#hasGoal)
      throw stateError('BAD_STATE', 'This search has no goal; use routeTo(point).');
    if (this.status === 'running') {
      throw stateError(
        'BAD_STATE',
        "This search is not over; call step() until it no longer returns 'running'.",
      );
    }
    return new Route(this.#rule.query.space, outcomeOf(this.#rule), this.#version);
  }

  /** The way by parents to any cell seen so far. To a waiting cell it may not be the cheapest. */
  routeTo(point: Point): Route {
    return new Route(
      this.#rule.query.space,
      outcomeAt(this.#layout, this.#rule.tree, this.#layout.cellOf(point)),
      this.#version,
    );
  }

  /**
   * @internal Whether the search can go on despite the edits since its last step: they touch neither
   * a cell that it has seen nor one of its `ends`, and leave its heuristic sound.
   */
  outlastsEdits(ends: () => readonly number[]): boolean {
    const { query, tree } = this.#rule;
    const { board, space } = query;
    if (board.version === this.#version) return true;
    const edits = board.edits.since(this.#version);
    // Jumps scan cells that they never write down.
    if (edits === null || query.algorithm === 'jps' || space.cheapest < this.#cheapest)
      return false;
    // A new portal can make the heuristic overestimate anywhere.
    if (edits.some(({ eases, farEnd }) => eases && farEnd !== null)) return false;
    if (query.closest > 0 && closestApproach(query) < query.closest) return false;
    const watched = new Set(ends());
    const matters = (cell: number): boolean => watched.has(cell) || tree.slotOf(cell) !== NONE;
    if (edits.some(({ box }) => affectedCells(space, box).some(matters))) return false;
    this.#version = board.version;
    return true;
  }

  #slotAt(point: Point): number {
    return this.#rule.tree.slotOf(this.#layout.cellOf(point));
  }

  #pointIn(slot: number): Point {
    return this.#layout.pointOf(this.#rule.tree.cells[slot]);
  }

  #parentIn(slot: number): Point | null {
    const parent = this.#rule.tree.pre[slot];
    return parent === NONE ? null : this.#pointIn(parent);
  }
}

/**
 * Starts a search that runs a step at a time, to draw it or to teach with.
 *
 * @param grid A grid or a view.
 * @param from A start, or an array of them.
 * @param to A goal, an array of them, or null to cover all that it can reach.
 * @param options Those of `findPath`, with `'auto'` meaning A*, and listeners.
 * @throws As `findPath` does.
 * @example
 * const search = startSearch(grid, from, to, { algorithm: 'bfs' });
 * while (search.step() === 'running') draw(search.waiting());
 */
export function startSearch(
  grid: Grid,
  from: Points,
  to: Points | null,
  options: SearchOptions = {},
): Search {
  const board = boardOf(grid);
  const sources = board.layout.cellsOf(from, 'start');
  const goals = to === null ? [] : board.layout.cellsOf(to, 'goal');
  checkOptionNames('startSearch', options, [...PATH_OPTION_NAMES, 'listener', 'scanListener']);
  const { listener, scanListener, algorithm } = options;
  checkCallback('listener', listener);
  checkCallback('scanListener', scanListener);
  if (algorithm === 'jps' && to === null) {
    throw rangeError(
      'UNSUPPORTED',
      "'jps' jumps over most cells, so it needs a goal; use 'dijkstra' for a whole map.",
    );
  }
  if (to === null && (options.nearest === true || options.within !== undefined)) {
    throw rangeError(
      'UNSUPPORTED',
      'nearest and within are measured from a goal, and this search has none.',
    );
  }
  return new Search(
    createRule(queryFor(board, sources, goals, options), Jumps),
    to !== null,
    options,
  );
}
