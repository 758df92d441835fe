// What a game puts on a map. `region` is the points that the queries can reach.
import { isSame } from './answers.js';
import { distancesFrom } from './dijkstra.js';
import { evenly, seeded, table } from './maps.js';

/** Returns a function that draws `count` different points which pass a test. */
export function drawing(region, seed) {
  const below = seeded(seed);
  return (count, isWanted = () => true) => {
    const points = new Set();
    // A small region may not have enough.
    for (let tries = 0; points.size < count && tries < 10 * region.length; tries++) {
      const point = region[below(region.length)];
      if (isWanted(point)) points.add(point);
    }
    return [...points];
  };
}

/** The points of a rectangle that lie on the map. */
export function pointsIn(rows, { x: left, y: top, width, height }) {
  return table(width, height, (x, y) => ({ x: left + x, y: top + y }))
    .flat()
    .filter(({ x, y }) => rows[y]?.[x] !== undefined);
}

export function squareAround({ x, y }, radius) {
  return { x: x - radius, y: y - radius, width: 2 * radius + 1, height: 2 * radius + 1 };
}

export function ringAround(rows, centre, radius) {
  const square = pointsIn(rows, squareAround(centre, radius));
  return square.filter((point) => stepsApart(point, centre) === radius);
}

/** The steps between two points on an empty grid with 8 moves. */
export function stepsApart(a, b) {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** 20 patches of 5×5 mud at cost 4. */
export function muddied(rows, region) {
  const muddy = rows.map((row) => [...row]);
  for (const centre of drawing(region, 11)(20)) {
    for (const { x, y } of pointsIn(rows, squareAround(centre, 2))) {
      if (rows[y][x] < Infinity) muddy[y][x] = 4;
    }
  }
  return muddy;
}

/** 20 thin walls, each between two open cells. */
export function thinWallsIn(rows, region) {
  const beside = ({ x, y }) => ((x + y) % 2 === 0 ? { x: x + 1, y } : { x, y: y + 1 });
  const isOpen = ({ x, y }) => rows[y]?.[x] < Infinity;
  const cells = drawing(region, 12)(20, (point) => isOpen(beside(point)));
  return cells.map((from) => ({ from, to: beside(from) }));
}

/** 4 two-way portals. */
export function portalsIn(region) {
  const ends = drawing(region, 13)(8);
  return ends.slice(4).map((to, index) => ({ from: ends[index], to, cost: 1, twoWay: true }));
}

/** 50 cells to avoid, 5 of them on `path`. None is under the unit at the query's ends. */
export function crowdFor({ from, to }, path, draw, unitSize) {
  const isUnder = (point, { x, y }) =>
    point.x >= x && point.x < x + unitSize && point.y >= y && point.y < y + unitSize;
  const isFree = (point) => !isUnder(point, from) && !isUnder(point, to);
  const inTheWay = evenly(path.filter(isFree), 5).map(({ x, y }) => ({ x, y }));
  const isAside = (point) => isFree(point) && !path.some((step) => isSame(step, point));
  return [...inTheWay, ...draw(50 - inTheWay.length, isAside)];
}

/** The query's goal among 7 that are farther, or as many as there are. */
export function goalsFor({ from, to }, world, draw) {
  const distances = distancesFrom(world, from);
  const distanceAt = (point) => distances[world.cellOf(point)];
  const farther = draw(7, (point) => distanceAt(point) > distanceAt(to));
  // Its place in the list varies, so that the order gives no hint.
  return farther.toSpliced((to.x + to.y) % 8, 0, to);
}
