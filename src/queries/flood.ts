import { assertUnedited } from '../grid/board.js';
import { type Grid, boardOf } from '../grid/grid.js';
import type { Point, Points } from '../grid/types.js';
import { checkOptionNames } from '../grid/validate.js';
import { CONTENTS, valueSemantics } from '../grid/values.js';
import type { DistanceMap } from '../kernels/distance-map.js';
import { walkDownhill } from '../kernels/downhill.js';
import { type TunedFlood, tunedFlood } from '../kernels/flood-search.js';
import { type Outcome, found, noRoute, outcomeAt } from '../kernels/outcome.js';
import { runRule } from '../search/create.js';
import type { Query } from '../search/query.js';
import {
  type InitialOption,
  RANGE_OPTION_NAMES,
  type RangeOptions,
  checkInitial,
  queryFor,
} from './options.js';
import { pointList } from './point-list.js';
import { Route } from './route.js';

/** The options of `flood`, as in `{ maxCost: 6, avoid: enemies }`. */
export interface FloodOptions extends Omit<RangeOptions, 'allowBlockedGoal'>, InitialOption {}

const FLOOD_OPTION_NAMES = [
  ...RANGE_OPTION_NAMES.filter((name) => name !== 'allowBlockedGoal'),
  'initial',
];

/**
 * The distance of every cell from its nearest source, as `flood` gives it. Edits never change it.
 * A method that takes a point throws `BAD_POINT` or `OUTSIDE_GRID` for a bad one.
 */
export class Field {
  readonly width: number;
  readonly height: number;
  /** How many cells have a distance, sources included. */
  readonly settled: number;

  readonly #query: Query;
  readonly #version: number;
  readonly #map: DistanceMap;
  readonly #outcomeAt: (cell: number) => Outcome;

  /** @internal */
  constructor(query: Query, map: DistanceMap, outcomeAt: (cell: number) => Outcome) {
    const { layout, version } = query.board;
    this.width = layout.width;
    this.height = layout.height;
    this.settled = map.settledCount;
    this.#query = query;
    this.#version = version;
    this.#map = map;
    this.#outcomeAt = outcomeAt;
    actAsValue(this);
  }

  /**
   * The least cost from a source to `point`; Infinity where the flood did not reach.
   *
   * @example field.distanceAt({ x: 2, y: 1 }); // 11
   */
  distanceAt(point: Point): number {
    return this.#map.distanceOf(this.#query.board.layout.cellOf(point));
  }

  /**
   * Every distance, at index `y * width + x` and floor after floor, in a new array that is yours to keep.
   *
   * @example drawHeatMap(field.distances(), field.width);
   */
  distances(): Float64Array {
    return this.#query.board.layout.unpadded((cell) => this.#map.distanceOf(cell));
  }

  /**
   * The cells that have a distance, in reading order.
   *
   * @example highlight(flood(grid, unit, { maxCost: 6 }).cells());
   */
  cells(): Point[] {
    return pointList(this.#query.board.layout, this.#map.reachedCells());
  }

  /**
   * The route from the nearest source to `point`, found by walking downhill from it. Its cost is that
   * of its steps, without the source's initial number.
   *
   * @throws `GRID_EDITED` once the grid has been edited.
   * @example walk(field.routeTo(clicked).path);
   */
  routeTo(point: Point): Route {
    const { board, space, initial } = this.#query;
    const cell = board.layout.cellOf(point);
    assertUnedited(board, this.#version, 'walk down this field', 'Call flood again.');
    const outcome = this.#outcomeAt(cell);
    return new Route(space, {
      ...outcome,
      cost: outcome.cost - (initial?.get(outcome.trail[0]) ?? 0),
    });
  }

  /** @internal */
  get [CONTENTS](): object {
    return { distances: this.distances() };
  }
}

const actAsValue = valueSemantics(Field, [CONTENTS]);

/**
 * Writes on every cell the least cost of reaching it from any source.
 *
 * @param grid A grid or a view.
 * @param sources A source, or an array of them.
 * @param options Rules for this query alone. With `maxCost`, time and memory follow the range.
 * @throws As `findPath` does.
 * @example const moves = flood(grid, knight, { maxCost: 6, avoid: enemies }).cells();
 */
export function flood(grid: Grid, sources: Points, options: FloodOptions = {}): Field {
  const board = boardOf(grid);
  const cells = board.layout.cellsOf(sources, 'source');
  checkOptionNames('flood', options, FLOOD_OPTION_NAMES);
  const query = queryFor(board, cells, [], { ...options, algorithm: 'dijkstra' });
  query.initial = checkInitial(board, sources, options);
  const tuned = tunedFlood(query, false);
  if (tuned) return new Field(query, tuned.map, (cell) => outcomeDownhill(query, tuned, cell));
  const { tree } = runRule(query);
  query.space.forget();
  return new Field(query, tree, (cell) => outcomeAt(board.layout, tree, cell));
}

function outcomeDownhill({ initial }: Query, { map, overlay }: TunedFlood, cell: number): Outcome {
  const distanceOf = (at: number): number => map.distanceOf(at);
  if (distanceOf(cell) === Infinity) return noRoute(map.settledCount);
  const isOrigin = (at: number): boolean => distanceOf(at) === (initial ? initial.get(at) : 0);
  const trail = overlay.during(() =>
    walkDownhill(overlay.board, distanceOf, cell, false, undefined, isOrigin),
  );
  return found(trail.reverse(), distanceOf(cell), map.settledCount);
}
