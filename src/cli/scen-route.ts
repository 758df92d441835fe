import type { ScenarioQuery } from '../formats/index.js';
import { SQRT2 } from '../grid/floats.js';
import { type Grid, type Point, type Route, WALL } from '../queries/index.js';

/** Some scenarios round their lengths to two decimals. */
const PUBLISHED_TOLERANCE = 0.006;
const SUM_TOLERANCE = 1e-9;

export type Report = (query: ScenarioQuery, fault: string | undefined) => void;
type Query = Pick<ScenarioQuery, 'from' | 'to' | 'length'>;

/** Where a route may be, what may be wrong with one step of it, and what the step costs. */
export interface StepRules {
  canStandAt: (point: Point) => boolean;
  faultOf: (before: Point, after: Point) => string | undefined;
  costOf: (before: Point, after: Point) => number;
}

/**
 * What is wrong with a route as the answer to a query, or undefined if nothing is. It consults
 * only the cells' costs, so that a fault in the engine's rules of movement cannot hide itself.
 */
export function faultOf(
  grid: Grid,
  query: Query,
  route: Pick<Route, 'path' | 'cost'>,
  rules = cellSteps(grid),
): string | undefined {
  const { from, to, length } = query;
  const { path, cost } = route;
  if (path.length === 0) {
    // Published scenarios give a length of 0 where there is no route.
    if (length === 0 && !isSame(from, to)) return undefined;
    return `no route was found, but the scenario has one of ${length}`;
  }
  if (!isSame(path[0], from)) return `the route starts at ${show(path[0])}`;
  const last = path[path.length - 1];
  if (!isSame(last, to)) return `the route ends at ${show(last)}`;
  if (!rules.canStandAt(from)) return 'the route starts on a wall';

  let sum = 0;
  for (let index = 1; index < path.length; index++) {
    const before = path[index - 1];
    const after = path[index];
    const fault = rules.faultOf(before, after);
    if (fault) return `the step from ${show(before)} to ${show(after)} ${fault}`;
    sum += rules.costOf(before, after);
  }
  if (Math.abs(sum - cost) > SUM_TOLERANCE * sum) {
    return `the route claims a length of ${cost}, but its steps add up to ${sum}`;
  }
  if (Math.abs(sum - length) > PUBLISHED_TOLERANCE) {
    return `the route's length is ${Number(sum.toFixed(5))}, but the scenario says ${length}`;
  }
  return undefined;
}

function cellSteps(grid: Grid): StepRules {
  return {
    canStandAt: (point) => isOpen(grid, point),
    faultOf: (before, after) => faultOfStep(grid, before, after),
    costOf: (before, after) =>
      grid.costAt(after) * (before.x === after.x || before.y === after.y ? 1 : SQRT2),
  };
}

function faultOfStep(grid: Grid, before: Point, after: Point): string | undefined {
  const reach = Math.max(Math.abs(after.x - before.x), Math.abs(after.y - before.y));
  if (reach !== 1) return 'is not to a neighbour';
  if (!isOpen(grid, after)) return 'enters a wall';
  // On a straight step these two cells are the step's own ends.
  if (!isOpen(grid, { x: before.x, y: after.y }) || !isOpen(grid, { x: after.x, y: before.y })) {
    return 'cuts a corner';
  }
  return undefined;
}

export function isOpen(grid: Grid, point: Point): boolean {
  const { x, y } = point;
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height && grid.costAt(point) !== WALL;
}

export function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

function show({ x, y }: Point): string {
  return `(${x},${y})`;
}
