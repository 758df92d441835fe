// The options that change how one query travels, and leave the grid alone.
import type { Board } from '../grid/board.js';
import { typeError } from '../grid/errors.js';
import { type Link, checkPortal } from '../grid/links.js';
import type { Point, Points, Portal, UnitSize } from '../grid/types.js';
import {
  badNumber,
  checkAmount,
  checkCallback,
  checkSwitch,
  checkUnitSize,
  show,
} from '../grid/validate.js';
import { cellsUnder } from '../search/footprint.js';
import { NO_CELLS, type Rules, SearchSpace } from '../search/search-space.js';

/**
 * Returns the cost of entering `to` from `from`, or WALL to forbid the step. `cost` is the grid's own.
 * It must always give the same answer, and may not edit the grid. It forbids steps and does not make
 * walls, so a diagonal may pass between two cells that it forbids. It is called for each step, so
 * where the cost depends on the cell alone, a view with `costOf` is much faster.
 *
 * @example (to, cost, from) => (to.y < from.y ? 2 * cost : cost) // uphill is dearer
 */
export type CostFunction = (to: Point, cost: number, from: Point) => number;

export interface UnitOptions {
  /** Cells that are walls for this query, such as other units. Those under a start are ignored, so one list of all units serves each of them. */
  avoid?: Points;
  /**
   * The unit's size in cells. Its points are its top left cell, and a step costs the dearest cell under
   * it. The grid keeps a view for each of the last eight sizes. On a map of over half a million cells,
   * it makes one only once queries have paid for it, so which of several equal routes you get can
   * depend on earlier queries. A view of your own has no such caveat.
   */
  unitSize?: UnitSize;
}

/** How one query travels, as in `{ avoid: units, unitSize: 2 }`. These leave the grid alone. */
export interface TravelOptions extends UnitOptions {
  /**
   * Gives each step another cost. It runs on a tuned kernel only in a route that has `leastCost`, and
   * no `avoid`, `portals`, `nearest` or blocked ends.
   */
  cost?: CostFunction;
  /** A promise that `cost` never returns less. Without it A* has no heuristic, and is slower. */
  leastCost?: number;
  /** Portals for this query, beside the grid's own. */
  portals?: readonly Portal[];
  /** Lets a route leave a start that is a wall. A big unit must fit one step away. */
  allowBlockedStart?: boolean;
  /** Lets a route end on a goal that is a wall, which then costs 1, or is avoided. A big unit must fit one step away. */
  allowBlockedGoal?: boolean;
}

export const UNIT_OPTION_NAMES = ['avoid', 'unitSize'] as const;
export const TRAVEL_OPTION_NAMES = [
  ...UNIT_OPTION_NAMES,
  'cost',
  'leastCost',
  'portals',
  'allowBlockedStart',
  'allowBlockedGoal',
] as const;

/** `walls` are avoided even under a start. */
export function spaceFor(
  board: Board,
  options: TravelOptions,
  starts: readonly number[],
  goals: readonly number[],
  walls: readonly number[] = [],
): SearchSpace {
  const unit = checkUnitSize(options.unitSize, board.movement);
  const avoided = new Set(
    options.avoid === undefined ? [] : board.layout.cellsOf(options.avoid, 'cell to avoid'),
  );
  // The cells under a unit at its start are the unit itself.
  for (const start of avoided.size > 0 ? starts : [])
    for (const cell of cellsUnder(board, unit, start)) avoided.delete(cell);
  for (const wall of walls) avoided.add(wall);
  return new SearchSpace(board, {
    unit,
    avoided,
    freeStarts: checkSwitch('allowBlockedStart', options.allowBlockedStart)
      ? new Set(starts)
      : NO_CELLS,
    freeGoals: checkSwitch('allowBlockedGoal', options.allowBlockedGoal)
      ? new Set(goals)
      : NO_CELLS,
    links: checkPortals(board, options),
    price: checkPrice(board, options),
  });
}

function checkPortals({ layout }: Board, { portals = [] }: TravelOptions): Link[] {
  const given: unknown = portals;
  if (!Array.isArray(given))
    throw typeError('BAD_OPTION', `portals is ${show(given)}; pass an array of { from, to }.`);
  return portals.flatMap((portal) => checkPortal(layout, portal));
}

function checkPrice(board: Board, { cost, leastCost }: TravelOptions): Rules['price'] {
  const { layout } = board;
  const least = checkAmount('leastCost', leastCost, 0);
  if (cost === undefined) {
    if (leastCost === undefined) return null;
    throw typeError(
      'BAD_OPTION',
      'leastCost describes a cost function; pass cost too, or leave it out.',
    );
  }
  checkCallback('cost', cost);
  const of = (from: number, to: number, own: number): number => {
    const price: unknown = board.consult(cost, layout.pointOf(to), own, layout.pointOf(from));
    if (typeof price === 'number' && price > 0 && price >= least) return price;
    const wanted = least > 0 ? `at least leastCost, ${least}` : 'a number above 0';
    throw badNumber(
      price,
      `cost returned ${show(price)} for ${layout.show(layout.pointOf(to))}; return ${wanted}, or WALL.`,
      'BAD_COST',
    );
  };
  return { of, least };
}
