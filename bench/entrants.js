// An entrant's `setUp(rows, movement)` returns a solver. Only the solver's `run` is timed: `reset`
// comes before it, and `read` turns its result into points or a field afterwards.
import EasyStar from 'easystarjs';
import javascriptAstar from 'javascript-astar';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PF from 'pathfinding';
import { Grid, WALL, findPath, flood, prepare } from '../dist/queries/index.js';
import { table } from './maps.js';

const { Graph, astar } = javascriptAstar;
const zeroForWalls = (cost) => (cost === WALL ? 0 : cost);

export const floodpathRoute = {
  name: 'floodpath',
  setUp(rows, movement) {
    const grid = Grid.fromCosts(rows, movement);
    return { run: ({ from, to }) => findPath(grid, from, to).waypoints, read: (points) => points };
  },
};

export const floodpathPrepared = {
  name: 'floodpath prepared',
  setUp(rows, movement) {
    const prepared = prepare(Grid.fromCosts(rows, movement));
    return {
      run: ({ from, to }) => prepared.findPath(from, to).waypoints,
      read: (points) => points,
    };
  },
};

export const l1PathFinder = {
  name: 'l1-path-finder',
  setUp(rows) {
    const walls = Uint8Array.from(rows.flat(), (cost) => Number(cost === WALL));
    const planner = createPlanner(ndarray(walls, [rows.length, rows[0].length]));
    const run = ({ from, to }) => {
      const path = [];
      planner.search(from.y, from.x, to.y, to.x, path);
      return path;
    };
    const read = (path) =>
      table(1, path.length / 2, (_, at) => ({ x: path[2 * at + 1], y: path[2 * at] })).flat();
    return { run, read };
  },
};

export const floodpathField = {
  name: 'floodpath',
  setUp(rows, movement) {
    const grid = Grid.fromCosts(rows, movement);
    return {
      run: ({ from }) => flood(grid, from),
      read: (field) => field,
    };
  },
};

function pathfinding(name, Finder) {
  return {
    name,
    setUp(rows, { moves }) {
      const clean = new PF.Grid(rows.map((row) => row.map((cost) => Number(cost === WALL))));
      const { Never, OnlyWhenNoObstacles } = PF.DiagonalMovement;
      const finder = new Finder({
        diagonalMovement: moves === 8 ? OnlyWhenNoObstacles : Never,
        heuristic: moves === 8 ? PF.Heuristic.octile : PF.Heuristic.manhattan,
      });
      let grid;
      return {
        reset: () => (grid = clean.clone()),
        run: ({ from, to }) => finder.findPath(from.x, from.y, to.x, to.y, grid),
        read: (path) => path.map(([x, y]) => ({ x, y })),
      };
    },
  };
}

export const pathfindingAStar = pathfinding('pathfinding A*', PF.AStarFinder);
export const pathfindingJps = pathfinding('pathfinding JPS', PF.JumpPointFinder);

// The library prices a diagonal at 1.41421, and so could prefer a route that is dearer at √2.
Object.getPrototypeOf(new Graph([[1]]).grid[0][0]).getCost = function (from) {
  return from && from.x !== this.x && from.y !== this.y ? this.weight * Math.SQRT2 : this.weight;
};

function astarGraph(rows, diagonal = false) {
  const weights = table(rows.length, rows[0].length, (y, x) => zeroForWalls(rows[y][x]));
  const graph = new Graph(weights, { diagonal });
  const nodeAt = ({ x, y }) => graph.grid[x][y];
  const search = (from, goal, options) => {
    const path = astar.search(graph, nodeAt(from), goal, options);
    // The library forgets to clean the start before the next search.
    graph.markDirty(nodeAt(from));
    return path;
  };
  return { nodeAt, search, reset: () => graph.cleanDirty() };
}

export const javascriptAstarRoute = {
  name: 'javascript-astar',
  setUp(rows, { moves }) {
    const { nodeAt, search, reset } = astarGraph(rows, moves === 8);
    // No cell costs less than 1, so neither estimate is too high.
    const heuristic = moves === 8 ? astar.heuristics.diagonal : astar.heuristics.manhattan;
    return {
      reset,
      run: ({ from, to }) => search(from, nodeAt(to), { heuristic }),
      read: (path, { from }) => [from, ...path],
    };
  },
};

export const javascriptAstarField = {
  name: 'javascript-astar',
  setUp(rows) {
    const { nodeAt, search, reset } = astarGraph(rows);
    const distanceAt = (point) => (nodeAt(point).closed ? nodeAt(point).g : Infinity);
    return {
      reset,
      run: ({ from }) => search(from, null, { heuristic: () => 0 }),
      read: () => ({ distanceAt }),
    };
  },
};

export const easystar = {
  name: 'easystarjs',
  setUp(rows) {
    const finder = new EasyStar.js();
    const costs = [...new Set(rows.flat())].filter((cost) => cost !== WALL);
    finder.setGrid(rows.map((row) => row.map(zeroForWalls)));
    finder.setAcceptableTiles(costs);
    for (const cost of costs) finder.setTileCost(cost, cost);
    finder.enableSync();
    const run = ({ from, to }) => {
      let found;
      finder.findPath(from.x, from.y, to.x, to.y, (path) => (found = path));
      finder.calculate();
      return found;
    };
    return { run, read: (path, { from }) => (path?.length > 0 ? path : [from]) };
  },
};
