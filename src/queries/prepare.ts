import { type Board, assertUnedited } from '../grid/board.js';
import { type Grid, boardOf } from '../grid/grid.js';
import { regionsOf } from '../grid/regions.js';
import type { Point, Points } from '../grid/types.js';
import { checkCallback, checkOptionNames } from '../grid/validate.js';
import type { Outcome } from '../kernels/outcome.js';
import { packIndex, unpackIndex } from '../prepared/index-file.js';
import { type RouteIndex, buildIndex, restoreIndex } from '../prepared/route-index.js';
import { plainSpace } from '../search/search-space.js';
import { NO_OPTIONS, solve } from './find-path.js';
import type { PathOptions } from './options.js';
import { Route } from './route.js';

/** The options of `prepare`, as in `{ onProgress: (done, total) => bar.set(done / total) }`. */
export interface PrepareOptions {
  /** Is called after each landmark. */
  onProgress?: (done: number, total: number) => void;
}

/** A grid with an index that makes its routes quick. It answers only until the grid is edited. */
export class PreparedGrid {
  readonly grid: Grid;
  /** The size of the index in memory. Saved, it is no larger. */
  readonly byteLength: number;
  /** @internal */
  readonly index: RouteIndex;

  readonly #board: Board;
  readonly #version: number;

  /** @internal */
  constructor(grid: Grid, index: RouteIndex, version: number) {
    this.grid = grid;
    this.byteLength = index.byteLength;
    this.index = index;
    this.#board = boardOf(grid);
    this.#version = version;
  }

  /**
   * As `findPath`. The index speeds up one start to one goal, with the default algorithm and none
   * of a query's own rules. Anything else gets the ordinary search.
   *
   * @throws `GRID_EDITED` once the grid has been edited, and as `findPath` does.
   * @example prepared.findPath(from, to).waypoints;
   */
  findPath(from: Points, to: Points, options: PathOptions = NO_OPTIONS): Route {
    this.assertUnedited();
    const direct = options === NO_OPTIONS ? this.#findDirectly(from, to) : null;
    if (direct) return new Route(plainSpace(this.#board), direct);
    const { space, outcome } = solve(this.#board, from, to, options, this.index.search);
    return new Route(space, outcome);
  }

  /**
   * The index alone, for `loadPrepared`.
   *
   * @throws `GRID_EDITED` once the grid has been edited.
   * @example writeFileSync('level.index', prepared.toBytes());
   */
  toBytes(): Uint8Array {
    this.assertUnedited();
    return packIndex(this.#board, this.index.data);
  }

  /** Choosing a kernel would add a fifth to the quickest searches. Null if the usual way must be taken. */
  #findDirectly(from: Points, to: Points): Outcome | null {
    const board = this.#board;
    const { direct } = this.index;
    if (direct === undefined || Array.isArray(from) || Array.isArray(to)) return null;
    const source = board.layout.cellOf(from as Point, 'start');
    const goal = board.layout.cellOf(to as Point, 'goal');
    const regions = regionsOf(board);
    if (
      source === goal ||
      !board.isOpen(source) ||
      !board.isOpen(goal) ||
      !regions.mayReachFrom([source])(goal)
    )
      return null;
    const outcome = direct(source, goal);
    if (outcome.trail.length === 0) regions.noteSearch(outcome.settled);
    return outcome;
  }

  /** @internal */
  assertUnedited(): void {
    assertUnedited(this.#board, this.#version, 'use this index', 'Call prepare again.');
  }
}

/**
 * Builds an index for a grid that will be asked for many routes and will not change. Its routes are
 * as exact as any other. It takes at most 64 bytes a cell, and 1 GiB. Where the longest route costs many
 * thousand times a cheap step, it may be slower than no index.
 *
 * @param grid A grid or a view.
 * @param options A callback for progress.
 * @throws `BAD_ARGUMENT` if it is not a grid, and `BAD_OPTION` or `UNKNOWN_OPTION` for bad options.
 * @example const route = prepare(grid).findPath(from, to);
 */
export function prepare(grid: Grid, options: PrepareOptions = {}): PreparedGrid {
  const board = boardOf(grid);
  checkOptionNames('prepare', options, ['onProgress']);
  const { onProgress } = options;
  checkCallback('onProgress', onProgress);
  const { version } = board;
  return new PreparedGrid(grid, buildIndex(board, onProgress), version);
}

/**
 * Joins a grid to the index that was saved from it.
 *
 * @param grid A grid equal to the one that was prepared.
 * @param bytes What `toBytes` gave.
 * @throws `BAD_INDEX` for an index that is damaged, from a newer release, or made for a grid that differs
 * in any way. The checksum guards against accidents, not forgery.
 * @example const prepared = loadPrepared(grid, readFileSync('level.index'));
 */
export function loadPrepared(grid: Grid, bytes: Uint8Array): PreparedGrid {
  const board = boardOf(grid);
  return new PreparedGrid(grid, restoreIndex(board, unpackIndex(board, bytes)), board.version);
}
