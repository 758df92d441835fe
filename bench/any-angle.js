// The mesh beside recast-navigation, from cell centre to cell centre.
import { NavMeshQuery, init } from 'recast-navigation';
import { generateTiledNavMesh } from 'recast-navigation/generators';
import { straightLines } from '../dist/cli/scen-line.js';
import { NavMesh } from '../dist/navmesh/index.js';
import { Grid, WALL } from '../dist/queries/index.js';
import { evenly, table } from './maps.js';
import { figure, printTable, ratioCells } from './measure.js';
import { runTogether } from './races.js';

/**
 * Recast loses a voxel along each wall. A quarter of a cell is the coarsest, and so the quickest, at
 * which it reaches every goal. No limit on edges gives it the fewest polygons.
 */
const RECAST = { cs: 1 / 4, tileSize: 128, walkableRadius: 0, minRegionArea: 0, maxEdgeLen: 0 };
const ROOM_FOR_ANY_ROUTE = { maxPathPolys: 16_384, maxStraightPathPoints: 4096 };
/** Recast works in single precision. */
const ROUNDING = 1e-3;

const floodpathMesh = {
  name: 'floodpath',
  setUp(rows) {
    const mesh = NavMesh.fromGrid(Grid.fromCosts(rows));
    return { run: ({ from, to }) => mesh.findPath(from, to).waypoints, read: (points) => points };
  },
};

const recast = {
  name: 'recast-navigation',
  setUp(rows) {
    const { navMesh } = generateTiledNavMesh(...floorOf(rows), RECAST);
    const query = new NavMeshQuery(navMesh, { maxNodes: 65_535 });
    const onFloor = ({ x, y }) => ({ x, y: 0, z: y });
    return {
      run: ({ from, to }) => query.computePath(onFloor(from), onFloor(to), ROOM_FOR_ANY_ROUTE),
      read: ({ path }) => path.map(({ x, z }) => ({ x, y: z })),
    };
  },
};

/** Returns the rows of the summary. */
export async function runAnyAngle(maps) {
  await init();
  const results = maps.map(race);
  const lines = results.flatMap((pair, index) =>
    pair.map(({ name, ms, setUpMs, wrong, shortest, worst }) => [
      ...[maps[index].name, name, figure(ms), figure(setUpMs), wrong, shortest],
      `${(100 * (worst - 1)).toFixed(1)}%`,
    ]),
  );
  const header = ['Map', 'Library', 'ms', 'Set-up ms', 'Wrong', 'Shortest', 'Most too long'];
  printTable('Any-angle route', header, lines);
  return [
    ['Any-angle route', ...ratioCells(results.map(([ours, rival]) => rival.ms / ours.ms))],
    ['Mesh set-up', ...ratioCells(results.map(([ours, rival]) => rival.setUpMs / ours.setUpMs))],
  ];
}

function race({ name, rows, queries: all }) {
  const centre = ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 });
  const queries = evenly(all, 100).map(({ from, to }) => ({ from: centre(from), to: centre(to) }));
  const isLegal = lineJudge(rows);
  const lengths = [[], []];
  const judgeFor = (side) => (points, index) => {
    const { from, to } = queries[index];
    const arrives = points.length > 0 && gap(points[0], from) + gap(points.at(-1), to) < ROUNDING;
    if (arrives) lengths[side][index] = legsOf(points).reduce((sum, leg) => sum + gap(...leg), 0);
    // The rival need only arrive.
    return arrives && (side === 1 || isLegal(points));
  };
  const reports = runTogether([floodpathMesh, recast], rows, { moves: 8 }, queries, judgeFor);
  const least = lengths[0].map((ours, index) => Math.min(ours, lengths[1][index] ?? Infinity));
  const scores = reports.map((report, side) => ({
    ...report,
    shortest: lengths[side].filter((length, index) => length < least[index] + ROUNDING).length,
    worst: lengths[side].reduce(
      (most, length, index) => Math.max(most, length / least[index] || 1),
      1,
    ),
  }));
  if (scores[0].wrong > 0) throw new Error(`floodpath went wrong on ${name}.`);
  return scores;
}

/** At twice the size, centres are corners, which the check of `scen --any-angle` can judge. */
function lineJudge(rows) {
  const grid = Grid.fromCosts(
    table(2 * rows[0].length, 2 * rows.length, (x, y) => rows[y >> 1][x >> 1]),
  );
  return (points) => {
    const corners = points.map(({ x, y }) => ({ x: 2 * x, y: 2 * y }));
    const { faultOf } = straightLines(grid, corners.at(-1));
    return legsOf(corners).every((leg) => faultOf(...leg) === undefined);
  };
}

/** Two triangles for each run of open cells. */
function floorOf(rows) {
  const [positions, indices] = [[], []];
  rows.forEach((row, y) => {
    for (let left = 0, right; left < row.length; left = right + 1) {
      right = row.indexOf(WALL, left);
      if (right < 0) right = row.length;
      if (right === left) continue;
      indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => positions.length / 3 + corner));
      positions.push(left, 0, y, left, 0, y + 1, right, 0, y + 1, right, 0, y);
    }
  });
  return [positions, indices];
}

function legsOf(points) {
  return points.slice(1).map((point, index) => [points[index], point]);
}

function gap(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
