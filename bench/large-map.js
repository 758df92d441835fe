// Runs in a process of its own, so that its peak memory is that of one route and one field.
import { Grid, WALL, findPath, flood } from '../dist/queries/index.js';
import { seeded } from './maps.js';
import { peakMegabytes, timed } from './measure.js';

const SIDE = 4096;
const [moves, costs] = process.argv.slice(2);
const below = seeded(8);
const drawCost = {
  unit: () => 1,
  whole: () => 1 + below(9),
  fractional: () => 1 + below(80) / 10,
}[costs];

const grid = new Grid(SIDE, SIDE, { moves: Number(moves) });
for (let y = 1; y < SIDE - 1; y++) {
  for (let x = 1; x < SIDE - 1; x++) grid.setCost({ x, y }, below(5) === 0 ? WALL : drawCost());
}
// The rim stays open so that a route exists, and all but the corners cost what the rest does.
for (let along = 1; along < SIDE - 1; along++) {
  for (const edge of [0, SIDE - 1]) {
    grid.setCost({ x: along, y: edge }, drawCost());
    grid.setCost({ x: edge, y: along }, drawCost());
  }
}
const from = { x: 0, y: 0 };
const to = { x: SIDE - 1, y: SIDE - 1 };
const route = timed(() => findPath(grid, from, to));
const routePeak = peakMegabytes();
const field = timed(() => flood(grid, from));
if (!(Math.abs(route.result.cost - field.result.distanceAt(to)) < 1e-6)) {
  throw new Error('The route and the field disagree.');
}
console.log(JSON.stringify([route.ms, routePeak, field.ms, peakMegabytes()]));
