// Hexagons against rot-js, and searchGraph against ngraph.path. Entrants are as in entrants.js.
import createGraph from 'ngraph.graph';
import ngraph from 'ngraph.path';
import { Path } from 'rot-js';
import { searchGraph } from '../dist/graph/index.js';
import { Grid, WALL, findPath } from '../dist/queries/index.js';
import { AnyWorld } from './any-world.js';
import { evenly } from './maps.js';
import { figure, printTable, ratioCells } from './measure.js';
import { runTogether } from './races.js';

const floodpathHex = {
  name: 'floodpath',
  setUp(rows, movement) {
    const grid = Grid.fromCosts(rows, movement);
    // The rival gives every cell, so we do too.
    return { run: ({ from, to }) => findPath(grid, from, to).path, read: (path) => path };
  },
};

/** rot-js numbers the hexagons of a row by twos. */
function rot(name, Finder) {
  const doubled = ({ x, y }) => [2 * x + (y & 1), y];
  return {
    name,
    setUp(rows) {
      const isOpen = (x, y) => x >= 0 && rows[y]?.[x >> 1] < WALL;
      const run = ({ from, to }) => {
        const path = [];
        new Finder(...doubled(to), isOpen, { topology: 6 }).compute(...doubled(from), (x, y) =>
          path.push({ x: x >> 1, y }),
        );
        return path;
      };
      return { run, read: (path) => path };
    },
  };
}

function octile(a, b) {
  const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
}

const floodpathGraph = {
  name: 'searchGraph',
  setUp(rows, movement) {
    const world = new AnyWorld(rows, movement);
    const { steps } = world;
    const points = steps.map((_, cell) => world.pointOf(cell));
    const run = ({ from, to }) => {
      const goal = world.cellOf(to);
      return searchGraph({
        start: world.cellOf(from),
        isGoal: (cell) => cell === goal,
        neighbours: (cell) => steps[cell],
        heuristic: (cell) => octile(points[cell], to),
      }).path;
    };
    return { run, read: (cells) => cells.map((cell) => points[cell]) };
  },
};

function ngraphPath(name, makeFinder) {
  return {
    name,
    setUp(rows, movement) {
      const world = new AnyWorld(rows, movement);
      const graph = createGraph();
      world.steps.forEach((steps, cell) => {
        if (steps.length > 0) graph.addNode(cell, world.pointOf(cell));
        for (const [next, cost] of steps) if (next < cell) graph.addLink(next, cell, cost);
      });
      const finder = makeFinder(graph, {
        distance: (from, to, link) => link.data,
        heuristic: (from, to) => octile(from.data, to.data),
      });
      return {
        run: ({ from, to }) => finder.find(world.cellOf(from), world.cellOf(to)),
        read: (nodes) => nodes.map(({ data }) => data).reverse(),
      };
    },
  };
}

export const WORLD_RACES = {
  hexagons: (maps, queryCount = 20) =>
    race('Hexagons', maps, { hex: 'odd-r' }, queryCount, [
      floodpathHex,
      rot('rot-js A*', Path.AStar),
      rot('rot-js Dijkstra', Path.Dijkstra),
    ]),
  graph: (maps, queryCount = 50) =>
    race('A graph of the first map, 8 moves', maps.slice(0, 1), { moves: 8 }, queryCount, [
      floodpathGraph,
      ngraphPath('ngraph.path A*', ngraph.aStar),
      ngraphPath('ngraph.path NBA*', ngraph.nba),
    ]),
};

/** The first entrant is ours. */
function race(title, maps, movement, queryCount, field) {
  const lines = [];
  const ratios = maps.map(({ name, rows, queries: all }) => {
    const world = new AnyWorld(rows, movement);
    const queries = evenly(all, queryCount);
    const judges = queries.map((query) => world.pathJudge(query));
    const isRight = (path, index) => judges[index](path);
    const [ours, ...rivals] = runTogether(field, rows, movement, queries, () => isRight);
    if (ours.wrong > 0) throw new Error(`floodpath went wrong on ${name}.`);
    for (const each of [ours, ...rivals])
      lines.push([name, each.name, figure(each.ms), figure(each.ms / ours.ms), each.wrong]);
    const correct = rivals.filter(({ wrong }) => wrong === 0);
    if (correct.length === 0) throw new Error(`${title}: no rival was always right.`);
    return Math.min(...correct.map(({ ms }) => ms)) / ours.ms;
  });
  printTable(title, ['Map', 'Library', 'ms', 'Times ours', 'Wrong'], lines);
  const header = [...maps.map(({ name }) => name), 'Geometric mean'];
  printTable(`${title}: the fastest correct rival’s time over ours`, header, [ratioCells(ratios)]);
}
