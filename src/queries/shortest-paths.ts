import { type Board, assertUnedited } from '../grid/board.js';
import { type Grid, boardOf } from '../grid/grid.js';
import type { Point, Points, RoutePoint } from '../grid/types.js';
import { checkOptionNames } from '../grid/validate.js';
import { CONTENTS, valueSemantics } from '../grid/values.js';
import { Ties } from '../search/ties.js';
import { openCells } from './options.js';
import { pointList } from './point-list.js';

/**
 * Every route that ties for the least cost, as `shortestPaths` gives them. Iterate to list them, one
 * array of points at a time; that throws `GRID_EDITED` once the grid has been edited.
 */
export class ShortestPaths implements Iterable<RoutePoint[]> {
  /** The cost that they share; Infinity when there is no route. */
  readonly cost: number;
  /** How many there are, counted without listing them. */
  readonly count: bigint;

  readonly #board: Board;
  readonly #version: number;
  readonly #ties: Ties;

  /** @internal */
  constructor(board: Board, ties: Ties) {
    this.cost = ties.cost;
    this.count = ties.count;
    this.#board = board;
    this.#version = board.version;
    this.#ties = ties;
    actAsValue(this);
  }

  /**
   * The cells that lie on at least one of the routes, in reading order.
   *
   * @example highlight(shortestPaths(grid, from, to).cells());
   */
  cells(): Point[] {
    return pointList(this.#board.layout, Int32Array.from(this.#ties.cells).sort());
  }

  /** @internal */
  get [CONTENTS](): object {
    return { cells: this.cells() };
  }

  *[Symbol.iterator](): Iterator<RoutePoint[]> {
    const { layout } = this.#board;
    this.#assertUnedited();
    for (const start of this.#ties.starts) {
      for (const trail of this.#trailsFrom(start)) {
        yield trail.map((cell) =>
          cell < 0 ? { ...layout.pointOf(~cell), jump: true } : layout.pointOf(cell),
        );
        this.#assertUnedited();
      }
    }
  }

  /** Every onward step leads to a goal, so this walk never meets a dead end. A jump is `~cell`. */
  *#trailsFrom(start: number): Generator<readonly number[]> {
    const trail: number[] = [];
    const untried = [[start]];
    while (untried.length > 0) {
      const next = untried[untried.length - 1].shift();
      if (next === undefined) {
        trail.pop();
        untried.pop();
        continue;
      }
      const onward = this.#ties.onwardFrom(next < 0 ? ~next : next);
      trail.push(next);
      untried.push(onward);
      if (onward.length === 0) yield trail;
    }
  }

  #assertUnedited(): void {
    assertUnedited(this.#board, this.#version, 'list these routes', 'Call shortestPaths again.');
  }
}

const actAsValue = valueSemantics(ShortestPaths, [CONTENTS]);

/**
 * Counts and lists the cheapest routes from any start to the nearest goal. With whole costs, ties are exact.
 * With fractional ones, routes tie if they differ only by rounding, so `0.1 + 0.2` ties with `0.3`.
 *
 * @param grid A grid or a view.
 * @param from A start, or an array of them.
 * @param to A goal, or an array of them.
 * @throws `BAD_POINT` or `OUTSIDE_GRID` for a bad point, and `UNKNOWN_OPTION` for any option.
 * @example shortestPaths(new Grid(3, 3), { x: 0, y: 0 }, { x: 2, y: 2 }).count; // 6n
 */
export function shortestPaths(
  grid: Grid,
  from: Points,
  to: Points,
  options: Record<string, never> = {},
): ShortestPaths {
  const board = boardOf(grid);
  // A query's own rules would otherwise be ignored silently.
  checkOptionNames('shortestPaths', options, []);
  const ties = new Ties(board, openCells(board, from, 'start'), openCells(board, to, 'goal'));
  return new ShortestPaths(board, ties);
}
