import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Grid, WALL } from '../../src/queries/index.js';

export const MOVEMENTS = [
  { moves: 4, cutCorners: 'never' },
  { moves: 8, cutCorners: 'never' },
  { moves: 8, cutCorners: 'one' },
  { moves: 8, cutCorners: 'always' },
];

/** The costs that open cells are drawn from. Between them they reach every kernel. */
export const PALETTES = {
  unit: [1],
  equal: [7],
  'equal and fractional': [0.3],
  small: [1, 1, 2, 4, 9],
  'up to a byte': [3, 100, 254],
  'past a byte': [1, 255, 256, 1000],
  fractional: [0.1, 0.2, 0.3, 1, 2.5],
  'far apart': [0.001, 1, 5000],
  extreme: [1e-12, 1, 1e12],
};

export function gridOf({ rows, moves, cutCorners }) {
  return Grid.fromCosts(rows, { moves, cutCorners });
}

/** `#` is a wall, a digit is a cost, and anything else costs 1. */
export function drawn(lines, movement = MOVEMENTS[0]) {
  const costOf = (symbol) => (symbol === '#' ? WALL : /\d/.test(symbol) ? Number(symbol) : 1);
  return { ...movement, rows: lines.map((line) => [...line].map(costOf)) };
}

export function exampleLines(name) {
  const url = new URL(`../../examples/maps/${name}`, import.meta.url);
  return readFileSync(url, 'utf8').trimEnd().split('\n');
}

/** Numbers from 0 up to 1, the same for the same seed. */
export function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

/** Returns a function that draws whole numbers below a limit. */
export function wholesFrom(seed) {
  const random = randomFrom(seed);
  return (limit) => Math.floor(random() * limit);
}

/**
 * A random world, with `point()`, `points()` and `cost()` to draw queries and edits from. A quarter
 * of the sides are one cell long.
 */
export function worlds(movement, palette, longestSide = 12) {
  const side = fc.oneof(
    { arbitrary: fc.constant(1), weight: 1 },
    { arbitrary: fc.noBias(fc.integer({ min: 2, max: longestSide })), weight: 3 },
  );
  const wallShare = fc.constantFrom(0, 0.03, 0.1, 0.2, 0.3, 0.45);
  return fc.tuple(side, side, wallShare, fc.integer()).map(([width, height, walls, seed]) => {
    const random = randomFrom(seed);
    const below = (limit) => Math.floor(random() * limit);
    const cost = (share = walls) => (random() < share ? WALL : palette[below(palette.length)]);
    const point = () => ({ x: below(width), y: below(height) });
    const points = () => Array.from({ length: [1, 2, 3, 20][below(4)] }, point);
    const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => cost()));
    return { ...movement, rows, below, cost, point, points };
  });
}

export function pick({ below }, choices) {
  return choices[below(choices.length)];
}

/** Makes the same few edits to a world and to its grid. */
export function editBoth(world, grid) {
  for (let count = world.below(4); count > 0; count--) {
    const { x, y } = world.point();
    world.rows[y][x] = world.cost(0.4);
    grid.setCost({ x, y }, world.rows[y][x]);
  }
}

export function forAll(arbitrary, runs, check) {
  const numRuns = runs * Number(process.env.PROPERTY_RUNS ?? 1);
  assert(numRuns >= 1, 'A property must run at least once.');
  fc.assert(fc.property(arbitrary, check), { seed: 1959, numRuns, endOnFailure: true });
}

/** Every movement rule with every palette, as rows for `describe.each`. */
export const KINDS = MOVEMENTS.flatMap((movement) =>
  Object.entries(PALETTES).map(([costs, palette]) => ({
    name: `${movement.moves} moves, corners ${movement.cutCorners}, costs ${costs}`,
    movement,
    palette,
  })),
);
