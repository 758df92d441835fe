// A run of one of the lesson's programs, together with every step that it scanned.
import type { Grid } from 'floodpath';
import { NO_CELL, type Size, type World, cellOf, pointOf } from '../../model/world.js';
import { type Trial, trialOf } from '../astar/tables.js';
import { headingOf } from './headings.js';
import type { JumpRun, JumpVariables } from './program.js';

/** A step between two cells that touch. */
export interface Link {
  from: number;
  to: number;
}

/** A step into `to`, examined while `origin` was being expanded. */
export interface Scan extends Link {
  origin: number;
}

export interface Trace extends Trial<JumpVariables> {
  /** The cells that were ever in the open list. */
  queued: number[];
  scans: Scan[];
}

/** For a program that lists what it scans. */
export function traceScans(world: World, run: JumpRun): Trace {
  const trace = traceOf(world, run);
  const { scanned = [], DX = [], DY = [] } = run.end.variables;
  const counts = run.everyStep((variables) => variables.scanned?.length ?? 0);
  const scans = trace.settled.flatMap((origin, step) =>
    scanned.slice(counts[step], counts[step + 1]).map(([x, y, d]) => ({
      from: cellOf(world, { x: x - DX[d], y: y - DY[d] }),
      to: cellOf(world, { x, y }),
      origin,
    })),
  );
  return { ...trace, scans };
}

/** A* scans each neighbour of each cell that it closes, except the goal. */
export function traceAStar(grid: Grid, world: World, run: JumpRun): Trace {
  const trace = traceOf(world, run);
  const scans = trace.settled
    .filter((cell) => cell !== trace.route.at(-1))
    .flatMap((from) => neighboursIn(grid, from).map((to) => ({ from, to, origin: from })));
  return { ...trace, scans };
}

export function neighboursIn(grid: Grid, cell: number): number[] {
  return grid.neighbours(pointOf(grid, cell)).map((point) => cellOf(grid, point));
}

/** A path of jump points, with the cells between them put in. */
export function filledIn(size: Size, points: ArrayLike<number>): number[] {
  const cells: number[] = [];
  for (const point of Array.from(points)) {
    let cell = cells.at(-1) ?? NO_CELL;
    if (cell === NO_CELL) cells.push((cell = point));
    while (cell !== point) cells.push((cell += cellOf(size, headingOf(size, cell, point))));
  }
  return cells;
}

/** What stopped the diagonal scan from `origin` at `cell`: the last cell that it came to. */
export function foundFrom({ scans }: Trace, origin: number, cell: number): number {
  const own = scans.filter((scan) => scan.origin === origin);
  const later = own.slice(own.findIndex(({ to }) => to === cell) + 1);
  const nextJump = later.findIndex(({ from }) => from === origin);
  return (nextJump < 0 ? later : later.slice(0, nextJump)).at(-1)?.to ?? cell;
}

/** How often each cell is scanned. */
export function tally(scans: readonly Scan[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { to } of scans) counts.set(to, (counts.get(to) ?? 0) + 1);
  return counts;
}

function traceOf(world: World, run: JumpRun): Omit<Trace, 'scans'> {
  const trial = trialOf(world, run);
  const queued = [...trial.numbers.keys()].filter((cell) => trial.numbers[cell] < Infinity);
  return { ...trial, queued, route: filledIn(world, trial.route) };
}
