// solve --any-angle
import { type Command, Option } from 'commander';
import { counted } from '../formats/wording.js';
import { boardOf } from '../grid/grid.js';
import type { MeshRoute, NavMesh } from '../navmesh/index.js';
import type { Grid, Point } from '../queries/index.js';
import { formatNumber } from '../render/text-table.js';
import { note } from './output.js';
import type { Axes } from './points.js';
import {
  type Answer,
  MAX_LISTED_POINTS,
  type Problem,
  drawIfItFits,
  showEndpoints,
} from './problem.js';
import { parseWholeNumber } from './whole-number.js';

export interface MeshFlags {
  anyAngle?: boolean;
  margin?: number;
  ignoreCosts?: boolean;
}

/** The flags of `solve` that speak of steps from cell to cell. */
const STEP_FLAGS = [
  ...['algorithm', 'all', 'trace', 'smooth', 'index', 'nearest', 'within', 'allowBlocked'],
  ...['avoid', 'unitSize', 'turnCost', 'maxCost', 'portal', 'cutCorners', 'diagonalCost'],
];

export function addMeshFlags(command: Command): Command {
  return command
    .optionsGroup('At any angle:')
    .addOption(
      new Option('--any-angle', 'the shortest line from cell centre to cell centre').conflicts(
        STEP_FLAGS,
      ),
    )
    .option('--margin <n>', 'keep this many whole cells from the walls', parseWholeNumber)
    .option('--ignore-costs', 'treat every open cell alike')
    .optionsGroup('Options:');
}

export function checkMeshFlags({ anyAngle, margin, ignoreCosts }: MeshFlags): void {
  if (anyAngle || (margin === undefined && !ignoreCosts)) return;
  throw new RangeError(`${ignoreCosts ? '--ignore-costs' : '--margin'} needs --any-angle`);
}

export async function meshOf(grid: Grid, { margin, ignoreCosts }: MeshFlags): Promise<NavMesh> {
  const { barriers, costs } = boardOf(grid);
  if (grid.hex || grid.wrap || grid.floors > 1) {
    const world = grid.hex ? 'has hexagons' : grid.wrap ? 'wraps' : 'has floors';
    throw new RangeError(
      `--any-angle needs one flat plane of squares, but this map ${world}; ` +
        'solve takes --smooth to straighten a route on it',
    );
  }
  if (barriers.count > 0) {
    throw new RangeError(
      '--any-angle knows only open and blocked cells, but this map has thin walls or one-way ' +
        'passages; solve takes --smooth to straighten a route on it',
    );
  }
  if (!ignoreCosts && !costs.areEqual) {
    throw new RangeError(
      "--any-angle knows only open and blocked, but this map's costs differ; " +
        'solve takes --ignore-costs to treat them alike',
    );
  }
  // Loaded only here, so that other commands start without its packages.
  const { NavMesh } = await import('../navmesh/index.js');
  return NavMesh.fromGrid(grid, { margin, ignoreCosts });
}

export async function solveAtAnyAngle(problem: Problem, flags: MeshFlags): Promise<Answer> {
  const mesh = await meshOf(problem.grid, flags);
  const [starts, goals] = [problem.from, problem.to].map(({ points }) => points.map(centreOf));
  const isOff = (points: Point[]): boolean => points.every((end) => mesh.polygonAt(end) === null);
  if (flags.margin && (isOff(starts) || isOff(goals))) {
    note(`The ${isOff(starts) ? 'start' : 'goal'} is not clear of the margin.`);
  }
  const route = mesh.findPath(starts, goals);
  return {
    isFound: route.status === 'found',
    drawing: () => ({ mesh, line: route.waypoints }),
    json: () => toJson(route, problem.axes),
    lines: () => showLine(problem, mesh, route),
  };
}

function toJson({ status, cost, settled, waypoints }: MeshRoute, axes: Axes): string {
  const steps = waypoints.length > 0 ? waypoints.length - 1 : null;
  return JSON.stringify({ status, cost, steps, settled, path: axes.inFile(waypoints) });
}

function* showLine(problem: Problem, mesh: NavMesh, route: MeshRoute): Generator<string> {
  const { waypoints, cost } = route;
  yield* drawIfItFits(problem, () => cellsAlong(waypoints, mesh));
  yield showEndpoints(problem);
  const polygons = `the mesh has ${counted(mesh.polygons.length, 'polygon')}`;
  if (route.status === 'unreachable') {
    yield `No route: the goal is unreachable; ${polygons}.`;
    return;
  }
  const bends = counted(Math.max(waypoints.length - 2, 0), 'bend');
  yield `Found a route: length ${formatNumber(cost)}, ${bends}; ${polygons}.`;
  yield `Ends and bends: ${problem.axes.list(waypoints, MAX_LISTED_POINTS)}`;
}

function centreOf({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

/** An open cell for each row or column that the line crosses. */
function cellsAlong(waypoints: readonly Point[], mesh: NavMesh): Point[] {
  return waypoints.slice(1).flatMap((to, leg) => {
    const from = waypoints[leg];
    const count = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)));
    return Array.from({ length: count }, (_, step) => {
      const x = from.x + ((to.x - from.x) * (2 * step + 1)) / (2 * count);
      const y = from.y + ((to.y - from.y) * (2 * step + 1)) / (2 * count);
      // On the edge of a wall, the open cell may be the one before.
      const before = { x: Math.ceil(x) - 1, y: Math.ceil(y) - 1 };
      const after = { x: Math.floor(x), y: Math.floor(y) };
      return mesh.polygonAt(centreOf(after)) === null ? before : after;
    }).filter((cell) => mesh.polygonAt(centreOf(cell)) !== null);
  });
}
