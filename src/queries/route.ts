import type { Layout } from '../grid/layout.js';
import type { RoutePoint } from '../grid/types.js';
import { valueSemantics } from '../grid/values.js';
import { JUMP, type Outcome, type Trail } from '../kernels/outcome.js';
import type { SearchSpace } from '../search/search-space.js';

/** `'partial'` comes only with the option `nearest`: the route ends short of any goal. */
export type RouteStatus = 'found' | 'partial' | 'unreachable';

/** A route as plain data. JSON has no Infinity, so `cost` and `steps` are null without a route. */
export interface RouteJSON {
  status: RouteStatus;
  cost: number | null;
  steps: number | null;
  settled: number;
  path: RoutePoint[];
}

/**
 * The answer to one query. Later queries and edits never change it. It prints and compares by what it
 * holds, and spread or `structuredClone` gives it as plain data, to send to another thread.
 *
 * @example const { status, cost, path } = findPath(grid, from, to);
 */
export class Route {
  readonly status: RouteStatus;
  /** The sum of the steps' costs; Infinity when unreachable. */
  readonly cost: number;
  /** How many cells, or jump points, the search settled. */
  readonly settled: number;

  readonly #space: SearchSpace;
  readonly #version: number;
  readonly #outcome: Outcome;
  #path: RoutePoint[] | undefined;
  #waypoints: RoutePoint[] | undefined;

  /** @internal `version` is the grid's when the route was found. */
  constructor(space: SearchSpace, outcome: Outcome, version = space.board.version) {
    this.status =
      outcome.trail.length === 0 ? 'unreachable' : outcome.isPartial ? 'partial' : 'found';
    this.cost = outcome.cost;
    this.settled = outcome.settled;
    this.#space = space;
    this.#version = version;
    this.#outcome = outcome;
    space.forget();
    actAsValue(this);
  }

  /** Every cell, both ends included; empty when unreachable. Built on first use. */
  get path(): RoutePoint[] {
    return (this.#path ??= this.#points(everyCell));
  }

  /** The ends, the turns and both sides of each jump, seam and change of floor; empty when unreachable. Built on first use. */
  get waypoints(): RoutePoint[] {
    return (this.#waypoints ??= this.#points(endsAndTurns));
  }

  /** @internal What it was made from. */
  get origin(): [space: SearchSpace, outcome: Outcome, version: number] {
    return [this.#space, this.#outcome, this.#version];
  }

  /**
   * The route in the form that `JSON.stringify` writes.
   *
   * @example socket.send(JSON.stringify(route));
   */
  toJSON(): RouteJSON {
    const { status, settled } = this;
    const path = this.#points(everyCell);
    return path.length === 0
      ? { status, cost: null, steps: null, settled, path }
      : { status, cost: this.cost, steps: path.length - 1, settled, path };
  }

  #points(pick: Picker): RoutePoint[] {
    return pointsAlong(this.#space.board.layout, this.#outcome.trail, pick);
  }
}

const actAsValue = valueSemantics(Route, ['path', 'waypoints']);

type Picker = (layout: Layout, leg: readonly number[]) => number[];

/** The cells that `pick` takes from each stretch between jumps and crossings. */
export function pointsAlong(layout: Layout, trail: Trail, pick: Picker): RoutePoint[] {
  const points: RoutePoint[] = [];
  for (let first = 0, end = 0; first < trail.length; first = ++end) {
    while (end < trail.length && trail[end] > 0) end++;
    const before = points.length;
    for (const cell of pick(layout, trail.slice(first, end))) points.push(layout.pointOf(cell));
    if (first > 0 && trail[first - 1] === JUMP) points[before].jump = true;
  }
  return points;
}

export function everyCell(layout: Layout, trail: readonly number[]): number[] {
  let cell = trail[0];
  const cells = [cell];
  for (const next of trail) {
    const step = layout.stepTowards(cell, next);
    while (cell !== next) cells.push((cell += step));
  }
  return cells;
}

function endsAndTurns(layout: Layout, trail: readonly number[]): number[] {
  const isHex = layout.shiftsRows || layout.shiftsColumns;
  let heading = NaN;
  return trail.filter((cell, index) => {
    if (index === trail.length - 1) return true;
    const before = heading;
    const next = trail[index + 1];
    heading = isHex ? layout.moveBetween(cell, next) : layout.stepTowards(cell, next);
    return heading !== before;
  });
}
