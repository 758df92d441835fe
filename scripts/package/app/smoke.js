// Runs in a project that has installed the package, and uses each of its entries once.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { Grid, findPath } from 'floodpath';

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
  './navmesh'({ NavMesh }) {
    assert.equal(NavMesh.fromGrid(grid).findPath(from, to).cost, Math.SQRT2 + 2);
  },
  './formats'({ readMap, writePng }) {
    const map = readMap(writePng(grid, { starts: from, goals: to }));
    assert.equal(findPath(map.grid, map.starts, map.goals).cost, 4);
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
  './package.json'({ name }) {
    assert.equal(name, 'floodpath');
  },
};

const require = createRequire(import.meta.url);
const paths = Object.keys(require('floodpath/package.json').exports);
assert.deepEqual(Object.keys(SMOKE_TESTS).sort(), paths.sort(), 'Each entry needs a smoke test.');
for (const path of paths) {
  const specifier = `floodpath${path.slice(1)}`;
  await SMOKE_TESTS[path](path.endsWith('.json') ? require(specifier) : await import(specifier));
}
