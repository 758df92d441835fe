// Uses each of the package's entries once. Node, Jest and a browser each run this in their own way.
const assert = require('node:assert/strict');
const { Grid, findPath } = require('floodpath');

const [from, to] = [
  { x: 0, y: 0 },
  { x: 2, y: 0 },
];
const grid = Grid.fromWalls([
  [0, 1, 0],
  [0, 0, 0],
]);

/** By the keys of `exports`. Each test is given the entry's module. */
const SMOKE_TESTS = {
  '.'({ flood }) {
    assert.equal(findPath(grid, from, to).cost, 4);
    assert.equal(flood(grid, from).distanceAt(to), 4);
  },
  './graph'({ searchGraph }) {
    const neighbours = (number) => [number + 1, 2 * number].map((next) => [next, 1]);
    assert.equal(searchGraph({ start: 1, isGoal: (number) => number === 10, neighbours }).cost, 4);
  },
  './navmesh'({ NavMesh }) {
    assert.equal(NavMesh.fromGrid(grid).findPath(from, to).cost, Math.SQRT2 + 2);
  },
  './formats'({ readMap, writePng }) {
    const map = readMap(writePng(grid, { starts: from, goals: to }));
    assert.equal(findPath(map.grid, map.starts, map.goals).cost, 4);
    assert.equal(readMap('S█E\n...').grid.costAt({ x: 1, y: 0 }), Infinity);
  },
  './check'({ checkAnswer, readMaze }) {
    const maze = readMaze('S#E\n...');
    const answer = '(0,0)->(1,0)->(2,0)';
    const { findings } = checkAnswer(maze.grid, from, to, answer, { axes: 'x-y' });
    assert.equal(findings[0].code, 'wall');
  },
  './mazes'({ generate }) {
    const map = generate('terrain', { width: 21, height: 11 });
    assert.equal(findPath(map.grid, map.starts, map.goals).status, 'found');
  },
  './render'({ renderPng, renderSvg }) {
    const drawing = { route: findPath(grid, from, to).path };
    assert.equal(String.fromCharCode(...renderPng(grid, drawing).slice(1, 4)), 'PNG');
    assert.match(renderSvg(grid, drawing), /<svg /);
  },
  async './pool'({ Pool }) {
    const pool = new Pool(grid, { threads: 1 });
    const [route] = await pool.findPaths([{ from, to }]);
    await pool.close();
    assert.equal(route.cost, 4);
  },
};

module.exports = SMOKE_TESTS;
