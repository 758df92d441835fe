// A map is { name, rows, queries }, where rows[y][x] is a cost and a query is
// { from, to, length }. The length is the published one with 8 moves, or null on a generated map.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readMap, readScenario } from '../dist/formats/index.js';
import { Grid, WALL, flood } from '../dist/queries/index.js';

const PUBLISHED = [
  'dao/brc202d',
  'sc1/Aftershock',
  'maze512/maze512-8-0',
  'random512/random512-20-0',
  'street/Boston_0_512',
];
const SIDE = 512;

export const KINDS = [
  { name: '8 moves', moves: 8, price: (rows) => rows },
  { name: '4 moves', moves: 4, price: (rows) => rows },
  { name: 'weighted, 8 moves', moves: 8, price: weighted, isWeighted: true },
  { name: 'weighted, 4 moves', moves: 4, price: weighted, isWeighted: true },
];

export function publishedMaps(folder, names = PUBLISHED) {
  return names.map((name) => {
    const path = join(folder, `${name}.map`);
    const { grid } = readMap(readFileSync(path));
    const { queries } = readScenario(readFileSync(`${path}.scen`));
    const rows = table(grid.width, grid.height, (x, y) => grid.costAt({ x, y }));
    return {
      name: basename(name),
      rows,
      queries: queries.map(({ from, to, length }) => ({ from, to, length })),
    };
  });
}

export function generatedMaps() {
  const kinds = { scattered, blocks, rooms };
  return Object.entries(kinds).map(([name, draw]) => {
    const rows = draw(SIDE);
    return { name, rows, queries: connectedQueries(rows) };
  });
}

/** Gives the open cells smooth hills of cost, from 1 to 9. */
export function weighted(rows) {
  return table(rows[0].length, rows.length, (x, y) => {
    const waves =
      Math.sin(x / 17 + 1.3 * Math.sin(y / 29)) + Math.sin(y / 13 + 1.7 * Math.sin(x / 37));
    return rows[y][x] === WALL ? WALL : Math.min(9, 1 + Math.floor(9 * (waves / 4 + 0.5)));
  });
}

export function evenly(items, count) {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / length)]);
}

/** Returns a function that draws whole numbers below a limit, the same for the same seed. */
export function seeded(seed) {
  return (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
}

export function table(width, height, valueAt) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => valueAt(x, y)),
  );
}

function scattered(side) {
  const below = seeded(1);
  return table(side, side, () => (below(5) === 0 ? WALL : 1));
}

function blocks(side) {
  const below = seeded(2);
  const rows = table(side, side, () => 1);
  for (let count = 0; count < (side * side) / 1000; count++) {
    const [left, top, width, height] = [below(side), below(side), 4 + below(30), 4 + below(30)];
    for (const row of rows.slice(top, top + height)) row.fill(WALL, left, left + width);
  }
  return rows;
}

function rooms(side, room = 16) {
  const below = seeded(3);
  const rows = table(side, side, (x, y) => (x % room === 0 || y % room === 0 ? WALL : 1));
  for (let top = 0; top < side; top += room) {
    for (let left = 0; left < side; left += room) {
      if (below(4) > 0) rows[top][left + 1 + below(room - 1)] = 1;
      if (below(4) > 0) rows[top + 1 + below(room - 1)][left] = 1;
    }
  }
  return rows;
}

function connectedQueries(rows, count = 500) {
  const grid = Grid.fromCosts(rows);
  const below = seeded(4);
  const point = () => ({ x: below(grid.width), y: below(grid.height) });
  let region;
  do region = flood(grid, point());
  while (region.settled < (grid.width * grid.height) / 4);
  const queries = [];
  while (queries.length < count) {
    const [from, to] = [point(), point()];
    if (region.distanceAt(from) + region.distanceAt(to) < Infinity)
      queries.push({ from, to, length: null });
  }
  return queries;
}
