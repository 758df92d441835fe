// Judges answers against the benchmark's own search. Every test asks that an answer is right, never
// that it is wrong, so that a NaN or a missing value fails.
import { distancesFrom, distancesTo, leastCost } from './dijkstra.js';

const PUBLISHED_ROUNDING = 0.006;
/** Sums of 1 and √2 in different orders differ by this much at most. */
const SUM_ROUNDING = 1e-6;

export function isClose(a, b) {
  return typeof a === 'number' && (a === b || Math.abs(a - b) < SUM_ROUNDING);
}

/** Throws unless `least` is the query's published length. A generated query has null for one. */
export function checkPublished({ length }, least) {
  if (length === null || Math.abs(least - length) <= PUBLISHED_ROUNDING) return;
  throw new Error(`The reference found ${least} where ${length} is published.`);
}

/**
 * Solves a query, and returns its `least` cost with two checks: `acceptsPoints` for the corners or
 * cells of a route, and `accepts` for floodpath's `{ route, points }`. `to` may be an array.
 */
export function routeJudge(world, { from, to }, { walls = [], within = 0, nearest = false } = {}) {
  const goals = [to].flat();
  const { status, ends, least } = world.withCost(walls, Infinity, () => {
    const ends = goals.flatMap((goal) => pointsWithin(world, goal, within));
    const least = leastCost(world, from, ends);
    if (least < Infinity) return { status: 'found', ends, least };
    return nearest ? closestApproach(world, from, goals) : { status: 'unreachable', ends, least };
  });
  const acceptsPoints = (points) =>
    least === Infinity
      ? points.length === 0
      : isSame(points[0], from) &&
        ends.some((end) => isSame(points.at(-1), end)) &&
        world.withCost(walls, Infinity, () => isClose(costAlong(world, points), least));
  const accepts = ({ route, points }) =>
    route.status === status && isClose(route.cost, least) && acceptsPoints(points);
  return { least, acceptsPoints, accepts };
}

/** Returns a check of a field's `distanceAt`, in every cell. */
export function fieldJudge(world, source) {
  const least = distancesFrom(world, source);
  return (field) =>
    everyPoint(world, (point) => isClose(field.distanceAt(point), least[world.cellOf(point)]));
}

/** Returns a check of a flow field's `distanceAt` and `next`, in every cell. */
export function flowJudge(world, goal) {
  const least = distancesTo(world, goal);
  return (flow) =>
    everyPoint(world, (point) => {
      const distance = least[world.cellOf(point)];
      const next = flow.next(point);
      if (!isClose(flow.distanceAt(point), distance)) return false;
      if (distance === 0 || distance === Infinity) return next === null;
      return (
        world.contains(next) &&
        !isSame(next, point) &&
        isClose(world.legCost(point, next) + least[world.cellOf(next)], distance)
      );
    });
}

export function isSame(a, b) {
  return a?.x === b.x && a?.y === b.y;
}

function costAlong(world, points) {
  let cost = 0;
  for (let at = 1; at < points.length; at++) cost += world.legCost(points[at - 1], points[at]);
  return cost;
}

function everyPoint({ width, height }, isRight) {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (!isRight({ x, y })) return false;
  }
  return true;
}

function squaredGap(a, b) {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
}

function pointsWithin(world, centre, range) {
  const points = [];
  for (let y = Math.ceil(centre.y - range); y <= centre.y + range; y++) {
    for (let x = Math.ceil(centre.x - range); x <= centre.x + range; x++) points.push({ x, y });
  }
  return points.filter((point) => world.contains(point) && squaredGap(point, centre) <= range ** 2);
}

/** The reachable cells that are nearest to a goal, and the cost of the cheapest of them. */
function closestApproach(world, from, goals) {
  let best = { status: 'unreachable', ends: [], least: Infinity };
  let bestGap = Infinity;
  distancesFrom(world, from).forEach((distance, cell) => {
    if (distance === Infinity) return;
    const point = world.pointOf(cell);
    const gap = goals.reduce((least, goal) => Math.min(least, squaredGap(point, goal)), Infinity);
    if (gap > bestGap) return;
    if (gap < bestGap) [best, bestGap] = [{ status: 'partial', ends: [], least: distance }, gap];
    best.ends.push(point);
    best.least = Math.min(best.least, distance);
  });
  return best;
}
