// Reads the tables that A* keeps, and that the programs of the next lesson keep too.
import type { SearchState } from '../../model/search-state.js';
import { type World, cellOf, everyCell } from '../../model/world.js';
import { type Pair, stateOfProgram } from '../../program/grid-state.js';
import type { Moment, ProgramRun } from '../../program/program-run.js';
import type { Run } from '../run.js';

export interface Tables {
  GOAL: Pair;
  g: number[][];
  pre: (Pair | null)[][];
  closed: boolean[][];
  open: Pair[];
  x?: number;
  y?: number;
  nx?: number;
  ny?: number;
  cost?: number;
  path?: Pair[];
}

/** What a finished search left behind. */
export type Result = Omit<Run, 'mostWaiting'>;

export interface Trial<Variables> extends Result {
  run: ProgramRun<Variables>;
}

/** The programs' h, for the figures to show. */
export function heuristic([x, y]: Pair, goal: Pair, moves: number): number {
  const [dx, dy] = [Math.abs(x - goal[0]), Math.abs(y - goal[1])];
  return moves === 4 ? dx + dy : Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
}

export function stateAt<Variables extends Tables>(
  world: World,
  moment: Moment<Variables>,
): SearchState {
  const { g, pre, closed, x, y, path = [] } = moment.variables;
  return stateOfProgram(world, moment, {
    frontier: 'open list',
    highest: Math.max(...moment.run.end.variables.g.flat().filter(Number.isFinite)),
    focus: x === undefined || y === undefined ? null : [x, y],
    route: path,
    stateAt: (u, v) => (closed[v][u] ? 'settled' : g[v][u] < Infinity ? 'waiting' : 'unseen'),
    numberAt: (u, v) => g[v][u],
    parentAt: (u, v) => pre[v][u],
  });
}

/** The cells that a program has printed, which are those that it has closed, in order. */
export function closedIn(world: World, printed: readonly string[]): number[] {
  return printed
    .filter((line) => line.startsWith('('))
    .map((line) => line.slice(1, -1).split(',').map(Number))
    .map(([x, y]) => cellOf(world, { x, y }));
}

export function costIn(printed: readonly string[]): number {
  return Number(/^cost (.+)$/.exec(printed.at(-1) ?? '')?.[1] ?? Infinity);
}

export function trialOf<Variables extends Tables>(
  world: World,
  run: ProgramRun<Variables>,
): Trial<Variables> {
  const end = stateAt(world, run.end);
  const cells = everyCell(world);
  return {
    run,
    numbers: cells.map((cell) => end.numberOf(cell)),
    parents: cells.map((cell) => end.parentOf(cell)),
    settled: closedIn(world, run.end.printed),
    route: Array.from(end.route),
    // The printed cost is rounded.
    cost: run.end.variables.cost ?? Infinity,
  };
}
