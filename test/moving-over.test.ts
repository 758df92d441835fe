// Holds the recipes of docs/moving-over.md, read from that page, to the libraries that they replace.
import { readFileSync } from 'node:fs';
import EasyStar from 'easystarjs';
import fc from 'fast-check';
import PF from 'pathfinding';
import { describe, expect, test } from 'vitest';
import { Grid, WALL, findPath } from '../src/queries/index.js';
import { forAll, randomFrom } from './support/worlds.js';

const PAGE = readFileSync('docs/moving-over.md', 'utf8');

/** The objects in the second column of the row that starts with `theirs`. */
function oursFor(theirs) {
  const rows = PAGE.split('\n').map((line) => line.split('|').map((cell) => cell.trim()));
  const [, , ours] = rows.find(([, first]) => first === theirs);
  return ours.match(/\{.+?\}/g).map((code) => new Function(`return ${code}`)());
}

const entryRule = new Function('WALL', `return ${/^function entryRule.+?^\}/ms.exec(PAGE)[0]}`)(
  WALL,
);

function forRandomMaps(check) {
  forAll(fc.noBias(fc.integer()), 150, (seed) => {
    const random = randomFrom(seed);
    const below = (limit) => Math.floor(random() * limit);
    const many = (length, make) => Array.from({ length }, make);
    const point = () => ({ x: below(7), y: below(6) });
    const tiles = many(6, () => many(7, () => [0, 0, 0, 1, 2][below(5)]));
    check({ tiles, from: point(), to: point(), below, many, point });
  });
}

describe('from pathfinding', () => {
  const { Never, OnlyWhenNoObstacles, IfAtMostOneObstacle, Always } = PF.DiagonalMovement;
  const [loose, strict] = oursFor('`allowDiagonal: true`; with `dontCrossCorners`');
  const [bfs, dijkstra] = oursFor('`BreadthFirstFinder`, `DijkstraFinder`');
  const byName = Object.entries({ Never, OnlyWhenNoObstacles, IfAtMostOneObstacle, Always }).map(
    ([name, diagonalMovement]) => [
      { diagonalMovement },
      oursFor(`\`DiagonalMovement.${name}\``)[0],
    ],
  );

  test.each([
    ...byName,
    [{ allowDiagonal: true }, loose],
    [{ allowDiagonal: true, dontCrossCorners: true }, strict],
  ])('%o finds what %o does', (theirs, movement) => {
    forRandomMaps(({ tiles, from, to }) => {
      const matrix = tiles.map((row) => row.map((tile) => +(tile === 1)));
      const grid = Grid.fromWalls(matrix, movement);
      const rival = (Finder) =>
        new Finder(theirs).findPath(from.x, from.y, to.x, to.y, new PF.Grid(matrix));
      const ours = (options) => findPath(grid, from, to, { ...options, allowBlockedStart: true });
      const lengthOf = (path) => (path.length > 0 ? PF.Util.pathLength(path) : Infinity);
      if (!grid.isOpen(to)) return;
      expect(ours({}).cost).toBeCloseTo(lengthOf(rival(PF.AStarFinder)));
      expect(ours(dijkstra).cost).toBeCloseTo(lengthOf(rival(PF.DijkstraFinder)));
      expect(ours(bfs).path).toHaveLength(rival(PF.BreadthFirstFinder).length);
      const [path, waypoints] = [ours({}).path, ours({}).waypoints].map((points) =>
        points.map(({ x, y }) => [x, y]),
      );
      expect(waypoints).toEqual(PF.Util.compressPath(path));
    });
  });
});

describe('from easystarjs', () => {
  const SIDES = 'TOP RIGHT BOTTOM LEFT TOP_LEFT TOP_RIGHT BOTTOM_LEFT BOTTOM_RIGHT'.split(' ');
  const diagonals = '`enableDiagonals()`';

  test.each([
    [[], {}],
    [['enableDiagonals'], oursFor(diagonals)[0]],
    [
      ['enableDiagonals', 'disableCornerCutting'],
      oursFor(`${diagonals} and \`disableCornerCutting()\``)[0],
    ],
  ])('%o allows what %o does', (calls, movement) => {
    forRandomMaps(({ tiles, from, to, below, many, point }) => {
      const rival = new EasyStar.js();
      rival.enableSync();
      rival.setGrid(tiles);
      rival.setAcceptableTiles([0, 2]);
      rival.setTileCost(2, 5);
      for (const call of calls) rival[call]();
      const costs = tiles.map((row) => row.map((tile) => ({ 0: 1, 2: 5 })[tile] ?? WALL));
      const grid = Grid.fromCosts(costs, movement);
      for (const dear of many(3, point).filter((each) => grid.isOpen(each))) {
        rival.setAdditionalPointCost(dear.x, dear.y, 3);
        grid.setCost(dear, 3);
      }
      // Without corner cutting, the rival's avoided cells and conditions have effects of their own.
      const count = calls.includes('disableCornerCutting') ? 0 : 1;
      const avoid = many(2 * count, point);
      for (const { x, y } of avoid) rival.avoidAdditionalPoint(x, y);
      const sidesByCell = {};
      for (const { x, y } of many(20 * count, point)) {
        sidesByCell[`${x},${y}`] = SIDES.filter(() => below(3) > 0);
        rival.setDirectionalCondition(x, y, sidesByCell[`${x},${y}`]);
      }
      if (!grid.isOpen(to) || (from.x === to.x && from.y === to.y)) return;

      let theirs;
      rival.findPath(from.x, from.y, to.x, to.y, (path) => (theirs = path));
      rival.calculate();
      const options = {
        avoid,
        cost: entryRule(sidesByCell),
        leastCost: 1,
        allowBlockedStart: true,
      };
      const route = findPath(grid, from, to, options);
      expect(route.status).toBe(theirs === null ? 'unreachable' : 'found');
      const paid = (theirs ?? []).slice(1).reduce((sum, next, at) => {
        const isDiagonal = next.x !== theirs[at].x && next.y !== theirs[at].y;
        return sum + grid.costAt(next) * (isDiagonal ? 1.4 : 1);
      }, 0);
      if (theirs && calls.length === 0) expect(route.cost).toBe(paid);
      else if (theirs) expect(route.cost).toBeLessThan(paid + 1e-9);
    });
  });
});
