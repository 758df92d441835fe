import type { Board } from '../grid/board.js';
import { rangeError, typeError } from '../grid/errors.js';
import { DIRECTIONS, type Direction } from '../grid/moves.js';
import type { Points } from '../grid/types.js';
import { badNumber, checkAmount, checkChoice, checkSwitch, show } from '../grid/validate.js';
import type { RouteSettings } from '../kernels/kernel.js';
import { whyNoJumps } from '../search/jump-rules.js';
import type { Query, StopRule } from '../search/query.js';
import { TRAVEL_OPTION_NAMES, type TravelOptions, spaceFor } from './travel.js';

export const ALGORITHMS = ['auto', 'bfs', 'dfs', 'dijkstra', 'astar', 'jps'] as const;
/**
 * A search by name, as in `{ algorithm: 'bfs' }`.
 *
 * - `'auto'` is the fastest search that finds the least cost on this grid.
 * - `'bfs'` finds the fewest steps, and `'dfs'` any route. They refuse `maxCost` and `turnCost`.
 * - `'dijkstra'` takes the lowest distance first and, among equals, the first cell in reading order.
 * - `'astar'` takes the lowest distance plus heuristic first.
 * - `'jps'` is jump point search. By name it needs square cells of equal cost, with no portals, seams
 *   or corner cutting, and it takes none of a query's own rules.
 *
 * `'bfs'`, `'dfs'` and `'dijkstra'` follow the textbook, and give the same route and `settled` in every
 * release. The others give the same result on every machine, but a later release may pick another of
 * several equal routes.
 */
export type Algorithm = (typeof ALGORITHMS)[number];

export interface RangeOptions extends TravelOptions {
  /** No cell that costs more to reach is reached. The limit itself is. Time and memory follow this range, and not the map. */
  maxCost?: number;
  /**
   * Added at each change of direction, whatever the angle. The first step, and the first after a jump,
   * are free. It has no tuned kernel, and a stepped search visits a cell once for each heading.
   */
  turnCost?: number;
}

export interface InitialOption {
  /** The number that each source or goal starts with, in their order, in place of 0. It may be negative, and it counts towards `maxCost`. */
  initial?: ArrayLike<number>;
}

/** The options of `findPath`, as in `{ avoid: units, within: 1, nearest: true }`. */
export interface PathOptions extends RangeOptions {
  /** With no route to a goal, gives a `'partial'` one to the reachable cell that is nearest, as `within` measures, and the cheapest among ties. */
  nearest?: boolean;
  /**
   * Ends at the cheapest cell that is at most this far from a goal: in a straight line, or in steps on
   * hexagons. It measures round a seam, and never to another floor. The goal may be a wall. A big unit
   * measures from its top left cell; `cellsInRange` measures from all of it.
   */
  within?: number;
  /** Defaults to `'auto'`: the fastest exact search for the grid. */
  algorithm?: Algorithm;
  /**
   * When the search ends: once a goal is `'settled'` (the default), once one is `'queued'` (for `bfs`
   * only, and its default), or `'never'`, which covers the whole map.
   */
  stop?: StopRule;
  /** The order in which neighbours are tried: the four straight directions, or all eight. Hexagons use six of the eight. Defaults to up, right, down, left, and then the diagonals clockwise from up-right. */
  order?: readonly Direction[];
  /** For `astar`: multiplies the heuristic. Above 1 the search is quicker, the route may not be the cheapest, and `maxCost` is refused. */
  estimateScale?: number;
}

export const RANGE_OPTION_NAMES = [...TRAVEL_OPTION_NAMES, 'maxCost', 'turnCost'];
export const PATH_OPTION_NAMES = [
  'algorithm',
  'stop',
  'order',
  'estimateScale',
  'nearest',
  'within',
  ...RANGE_OPTION_NAMES,
];

/** Sums such as 0.1 + 0.2 round to just over the limit that they were meant to meet. */
const LIMIT_SLACK = 1 + 1e-12;

/** A caller's points as cells. Walls are dropped: no route starts or ends on one. */
export function openCells(board: Board, points: Points, role: string): number[] {
  return board.layout.cellsOf(points, role).filter((cell) => board.isOpen(cell));
}

function checkAlgorithm(board: Board, { algorithm = 'auto' }: PathOptions): Algorithm {
  checkChoice('algorithm', algorithm, ALGORITHMS);
  const obstacle = algorithm === 'jps' ? whyNoJumps(board) : null;
  if (obstacle !== null) {
    throw rangeError(
      'UNSUPPORTED',
      `'jps' cannot serve this grid: ${obstacle}. Use 'auto' or 'astar'.`,
    );
  }
  return algorithm;
}

/** Checks the options, and turns them into a query. */
export function queryFor(
  board: Board,
  starts: readonly number[],
  ends: readonly number[],
  options: PathOptions,
  walls: readonly number[] = [],
): Query {
  const named = checkAlgorithm(board, options);
  const space = spaceFor(board, options, starts, ends, walls);
  const within = checkAmount('within', options.within, 0);
  const nearest = checkSwitch('nearest', options.nearest);
  const query: Query = {
    board,
    space,
    algorithm: named === 'auto' ? 'astar' : named,
    sources: starts.filter((cell) => space.canLeave(cell)),
    initial: null,
    // A blocked goal can still be approached.
    goals: within > 0 || nearest ? ends : ends.filter((cell) => space.canEnter(cell)),
    stop: checkStop(named, options),
    order: checkOrder(board, options),
    estimateScale: checkEstimateScale(named, options),
    within,
    nearest,
    closest: 0,
    maxCost: checkMaxCost(options),
    turnCost: checkAmount('turnCost', options.turnCost, 0),
  };
  checkCombination(query);
  return query;
}

/** Which kernels may stand in for the search that checked options ask for. The textbook's orders have none. */
export function kernelsFor({
  algorithm = 'auto',
  order,
  estimateScale,
  stop,
}: PathOptions): RouteSettings['kernels'] {
  const isTextbook = algorithm === 'bfs' || algorithm === 'dfs' || algorithm === 'dijkstra';
  return isTextbook || order !== undefined || estimateScale !== undefined || stop === 'never'
    ? null
    : algorithm;
}

export function checkMaxCost({ maxCost }: RangeOptions): number {
  return checkAmount('maxCost', maxCost, Infinity) * LIMIT_SLACK;
}

/** The initial number of each of the checked `points`. One that is repeated takes its lowest. */
export function checkInitial(
  { layout }: Board,
  points: Points,
  { initial }: InitialOption,
): Map<number, number> | null {
  if (initial === undefined) return null;
  const list = [points].flat();
  if (!Array.isArray(initial) && !ArrayBuffer.isView(initial)) {
    throw typeError(
      'BAD_OPTION',
      `initial is ${show(initial)}; pass an array with a number for each point.`,
    );
  }
  if (initial.length !== list.length) {
    throw rangeError(
      'BAD_OPTION',
      `initial has ${initial.length} numbers for ${list.length} points; give one for each.`,
    );
  }
  const numbers = new Map<number, number>();
  for (const [index, point] of list.entries()) {
    const [cell, number] = [layout.cellOf(point), (initial as ArrayLike<number>)[index]];
    if (!Number.isFinite(number))
      throw badNumber(number, `initial[${index}] is ${show(number)}; use a finite number.`);
    // Adding 0 turns -0 into 0.
    numbers.set(cell, Math.min(number + 0, numbers.get(cell) ?? Infinity));
  }
  return numbers;
}

function checkCombination(query: Query): void {
  const { space, algorithm, within, maxCost, turnCost, nearest } = query;
  if (
    algorithm === 'jps' &&
    (nearest || !space.isPlain || within + turnCost > 0 || maxCost < Infinity)
  ) {
    throw rangeError(
      'UNSUPPORTED',
      "'jps' jumps over cells, so it cannot honour a query's own rules, limits or nearest. Use 'auto' or 'astar'.",
    );
  }
  if (query.estimateScale > 1 && maxCost < Infinity) {
    throw rangeError(
      'UNSUPPORTED',
      'An estimateScale above 1 takes dearer ways, so it can miss a route within maxCost. Leave one of them out.',
    );
  }
  if ((algorithm === 'bfs' || algorithm === 'dfs') && (maxCost < Infinity || turnCost > 0)) {
    throw rangeError(
      'UNSUPPORTED',
      `'${algorithm}' does not order cells by cost, so it cannot honour ${turnCost > 0 ? 'turnCost' : 'maxCost'}. Use 'auto' or 'dijkstra'.`,
    );
  }
}

function checkStop(algorithm: Algorithm, { stop }: PathOptions): StopRule {
  if (stop === undefined) return algorithm === 'bfs' ? 'queued' : 'settled';
  checkChoice('stop', stop, ['settled', 'queued', 'never']);
  if (stop === 'queued' && algorithm !== 'bfs') {
    throw rangeError(
      'UNSUPPORTED',
      `stop: 'queued' is only for 'bfs', where a cell's first number is its last; ` +
        `with '${algorithm}' use 'settled' or 'never'.`,
    );
  }
  return stop;
}

function checkOrder({ moveSet }: Board, { order }: PathOptions): readonly number[] {
  if (order === undefined) return moveSet.moves;
  const given: unknown = order;
  if (!Array.isArray(given)) {
    throw typeError(
      'BAD_OPTION',
      `order is ${show(given)}; pass an array such as ['up', 'right', 'down', 'left'].`,
    );
  }
  const moves = Array.from(order, (name) =>
    DIRECTIONS.indexOf(checkChoice('A direction in order', name, DIRECTIONS)),
  );
  const isComplete =
    new Set(moves).size === moves.length && moves.every((move) => move < moves.length);
  if (!isComplete || (moves.length !== 4 && moves.length !== 8)) {
    throw rangeError(
      'BAD_OPTION',
      `order is [${order.slice(0, 9).join(', ')}]; name the four straight directions, or all eight, once each.`,
    );
  }
  return [...new Set([...moves, ...moveSet.moves])].filter((move) => moveSet.moves.includes(move));
}

function checkEstimateScale(algorithm: Algorithm, { estimateScale }: PathOptions): number {
  if (estimateScale === undefined) return 1;
  checkAmount('estimateScale', estimateScale, 1);
  if (algorithm !== 'astar') {
    throw rangeError(
      'UNSUPPORTED',
      `estimateScale does not apply to '${algorithm}'; set algorithm: 'astar'.`,
    );
  }
  return estimateScale;
}
