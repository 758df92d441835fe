import { type Command, Option } from 'commander';
import { counted } from '../formats/wording.js';
import {
  type Algorithm,
  type Point,
  type Route,
  type ShortestPaths,
  findPath,
  shortestPaths,
  smooth,
} from '../queries/index.js';
import { ALGORITHMS } from '../queries/options.js';
import { formatNumber } from '../render/text-table.js';
import { type MeshFlags, addMeshFlags, checkMeshFlags, solveAtAnyAngle } from './any-angle.js';
import { chooseEndpoints } from './endpoints.js';
import { nameOf } from './input.js';
import { type MapFlags, addMapCommand, loadMapBy, noteReading } from './map-command.js';
import { EXIT_NO_ROUTE, note, print } from './output.js';
import { type PageFlags, addPageFlags, pageFor } from './page.js';
import { PICTURE_EXTENSIONS, savePicture } from './picture.js';
import { Axes, type Coordinates, type PointFlags, addPointFlags, collectPoint } from './points.js';
import { loadIndex } from './prepare.js';
import {
  type Answer,
  MAX_LISTED_POINTS,
  type Problem,
  drawIfItFits,
  showEndpoints,
} from './problem.js';
import { checkExtension, checkNotInput } from './save.js';
import { type TravelFlags, addTravelFlags, parseAmount, travelOptions } from './travel-flags.js';
import { type Trace, showTrace, traceSearch } from './trace.js';

interface SolveFlags extends MapFlags, PointFlags, TravelFlags, MeshFlags, PageFlags {
  nearest?: boolean;
  within?: number;
  allowBlocked?: boolean;
  smooth?: boolean;
  out?: string;
  index?: string;
  to?: Coordinates[];
  algorithm?: Algorithm;
  all?: boolean;
  trace?: boolean;
}

interface Solution {
  route: Route;
  smoothed: Point[] | undefined;
  ties: ShortestPaths | undefined;
  trace: Trace | undefined;
}

const MAX_LISTED_ROUTES = 10;

export function addSolve(program: Command): void {
  addPointFlags(addPageFlags(addMeshFlags(addTravelFlags(addMapCommand(program, 'solve')))))
    .description('find a route and draw it')
    .option('--to <x,y[,z]>', 'a goal; repeat for the nearest of several', collectPoint)
    .addOption(new Option('--algorithm <name>', 'the search to run').choices(ALGORITHMS))
    .option('--nearest', 'with no route, go as near to the goal as possible')
    .option(
      '--within <n>',
      'stop this near to the goal: in a straight line, or steps on hexagons',
      parseAmount,
    )
    .option('--allow-blocked', 'let the start and the goal be walls')
    .option('--smooth', 'pull the route taut, into straight lines at any angle')
    .option('--all', 'count the shortest routes, draw them together and list the first few')
    .option('--trace', 'print the generations and the queue of a breadth-first search')
    .option('--index <file>', 'answer from an index made by prepare')
    .option('--out <file>', 'also draw it in a .png or .svg file')
    .addHelpText(
      'after',
      `
Without --from and --to, the route joins the map's markers (S, and E or G), or
else its first and last open cells.

Examples:
  floodpath solve maze.txt
  floodpath solve maze.txt --row-col --from 1,1 --to 4,8 --all
  floodpath solve maze.txt --row-col --trace
  floodpath solve terrain.csv --wall 0 --moves 8 --json
  floodpath solve world.txt --hex odd-r --wrap x
  floodpath solve dungeon.txt --from 0,0,0 --to 4,1,1
  floodpath solve maze.txt --any-angle --out mesh.svg
  floodpath solve maze.png --out solved.png
  floodpath solve town.tmx --wall-property collides --to 30,8 --out route.svg`,
    )
    .action(solve);
}

async function solve(path: string, flags: SolveFlags): Promise<void> {
  const { algorithm } = flags;
  if (flags.trace && algorithm !== undefined && algorithm !== 'bfs') {
    throw new RangeError(`--trace shows the queue of bfs, not ${algorithm}; leave out --algorithm`);
  }
  checkMeshFlags(flags);
  if (flags.out !== undefined) checkExtension(flags.out, PICTURE_EXTENSIONS);
  const map = await loadMapBy(path, flags);
  checkNotInput(flags.out, path);
  if (flags.anyAngle && map.tiles) {
    throw new RangeError('--any-angle cannot name its bends on a staggered map; use --smooth');
  }
  const axes = new Axes(flags.rowCol, map);
  const from = chooseEndpoints('--from', flags.from, map, axes, nameOf(path));
  const to = chooseEndpoints('--to', flags.to, map, axes, nameOf(path));
  const problem = { grid: map.grid, from, to, axes, page: pageFor(map.grid, flags) };
  const answer = await (flags.anyAngle ? solveAtAnyAngle : solveByCells)(problem, flags);
  if (flags.out !== undefined) {
    await savePicture(flags.out, map, {
      ...answer.drawing(),
      starts: from.points,
      goals: to.points,
      floor: flags.showFloor,
    });
  }

  noteReading(path, map, flags);
  if (!answer.isFound) process.exitCode = EXIT_NO_ROUTE;
  if (flags.json) note(showEndpoints(problem));
  await print(flags.json ? [answer.json()] : answer.lines());
}

async function solveByCells(problem: Problem, flags: SolveFlags): Promise<Answer> {
  const { grid, from, to, axes } = problem;
  const { algorithm, nearest, within, allowBlocked } = flags;
  const rules = {
    ...travelOptions(flags, grid, axes),
    nearest,
    within,
    allowBlockedStart: allowBlocked,
    allowBlockedGoal: allowBlocked,
  };
  if ((flags.all || flags.trace) && Object.values(rules).some((rule) => rule !== undefined)) {
    throw new RangeError(
      '--all and --trace work on the map as it is, without rules of travel, --nearest or --within',
    );
  }
  const trace = flags.trace ? traceSearch(grid, from.points, to.points) : undefined;
  const prepared = flags.index === undefined ? undefined : await loadIndex(flags.index, grid);
  const query = [from.points, to.points, { algorithm, ...rules }] as const;
  const route = trace?.route ?? prepared?.findPath(...query) ?? findPath(grid, ...query);
  const smoothed = flags.smooth ? smooth(route) : undefined;
  const ties = flags.all ? shortestPaths(grid, from.points, to.points) : undefined;
  const solution = { route, smoothed, ties, trace };
  return {
    isFound: route.status === 'found',
    drawing: () => ({ route: smoothed ?? route.path, cells: ties?.cells() }),
    json: () => toJson(solution, axes),
    lines: () => showSolution(problem, solution),
  };
}

function toJson({ route, smoothed, ties, trace }: Solution, axes: Axes): string {
  return JSON.stringify({
    ...route.toJSON(),
    path: axes.inFile(route.path),
    smoothed: smoothed && axes.inFile(smoothed),
    ...(ties && {
      count: String(ties.count),
      paths: firstRoutes(ties).map((path) => axes.inFile(path)),
    }),
    ...(trace && { queue: axes.inFile(trace.queue) }),
  });
}

function* showSolution(problem: Problem, solution: Solution): Generator<string> {
  const { axes } = problem;
  const { route, smoothed, ties, trace } = solution;
  if (trace) {
    yield* showTrace(problem, trace);
    yield '';
  }
  yield* drawIfItFits(
    problem,
    () => ties?.cells() ?? route.path,
    () => route.path,
  );
  yield showEndpoints(problem);
  const effort = `${counted(route.settled, 'cell')} settled`;
  if (route.status === 'unreachable') {
    yield `No route: the goal is unreachable; ${effort}.`;
    return;
  }
  const steps = counted(route.path.length - 1, 'step');
  const verdict =
    route.status === 'found'
      ? 'Found a route'
      : `No route; this one goes as near as it can, to ${axes.show(route.path[route.path.length - 1])}`;
  yield `${verdict}: ${steps}, cost ${formatNumber(route.cost)}; ${effort}.`;
  if (ties) {
    yield* showTies(ties, axes);
  } else if (smoothed) {
    yield `Smoothed: ${axes.list(smoothed, MAX_LISTED_POINTS)}`;
  } else if (route.path.length <= MAX_LISTED_POINTS) {
    yield `Route: ${axes.list(route.path, MAX_LISTED_POINTS)}`;
  } else {
    yield `Ends and turns: ${axes.list(route.waypoints, MAX_LISTED_POINTS)}`;
  }
}

function* showTies(ties: ShortestPaths, axes: Axes): Generator<string> {
  const routes = firstRoutes(ties);
  const which = routes.length < ties.count ? `; the first ${routes.length}` : '';
  yield `${counted(ties.count, 'shortest route')} of cost ${formatNumber(ties.cost)}${which}:`;
  for (const [index, route] of routes.entries()) {
    yield `${String(index + 1).padStart(3)}. ${axes.list(route, MAX_LISTED_POINTS)}`;
  }
}

function firstRoutes(ties: ShortestPaths): Point[][] {
  const routes: Point[][] = [];
  for (const route of ties) {
    if (routes.push(route) === MAX_LISTED_ROUTES) break;
  }
  return routes;
}
