// The hardest ground for a mesh: scattered trees, and a fence that draws the search all over them.
import { NavMesh } from '../dist/navmesh/index.js';
import { Grid, WALL } from '../dist/queries/index.js';
import { seeded, table } from './maps.js';
import { figure, median, printTable, timed } from './measure.js';

const SIDES = [512, 1024, 2048];
const SPACING = 16;
const REPEATS = 3;
const PLANTINGS = {
  'In rows': () => (x, y) => x % SPACING === SPACING / 2 && y % SPACING === SPACING / 2,
  'At random': (below) => () => below(SPACING ** 2) === 0,
};

export function runTrees() {
  const lines = Object.entries(PLANTINGS).flatMap(([name, plant]) =>
    SIDES.map((side) => [name, side, ...crossing(side, plant(seeded(side)))]),
  );
  const header = ['Trees', 'Side', 'ms', 'Nodes', 'Length'];
  printTable('An any-angle route through trees and round a fence', header, lines);
}

function crossing(side, isTree) {
  const isWall = (x, y) => (x === side - 20 ? y > 2 : y < side - 1 && isTree(x, y));
  const rows = table(side, side, (x, y) => (isWall(x, y) ? WALL : 1));
  const mesh = NavMesh.fromGrid(Grid.fromCosts(rows));
  const [from, to] = [0.5, side - 0.5].map((x) => ({ x, y: side - 0.5 }));
  const runs = Array.from({ length: REPEATS }, () => timed(() => mesh.findPath(from, to)));
  const { cost, settled } = runs[0].result;
  // The way back is an easy search, with other nodes, and must be as long.
  if (!(Math.abs(cost - mesh.findPath(to, from).cost) < 1e-6)) {
    throw new Error(`floodpath went wrong among trees, at a side of ${side}.`);
  }
  return [figure(median(runs.map(({ ms }) => ms))), settled, cost.toFixed(2)];
}
