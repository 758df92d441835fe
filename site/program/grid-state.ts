// Between a lesson's map and the tables of a program that searches it.
import type { CellState } from 'floodpath';
import type { Frontier, SearchState } from '../model/search-state.js';
import { BLOCKED, FLOOR, NO_CELL, type World, everyCell, pointOf } from '../model/world.js';
import type { Moment } from './program-run.js';

export type Pair = readonly [number, number];

/** The map as most programs take it: `#` is a wall, `.` is floor and `~` is mud. */
export function mapRows({ width, height, costs }: World): string[] {
  const signs = Array.from(costs, (cost) => (cost === BLOCKED ? '#' : cost === FLOOR ? '.' : '~'));
  return Array.from({ length: height }, (_, y) => signs.slice(y * width, (y + 1) * width).join(''));
}

/** The inputs of a program that goes from one start to one goal, in (x, y). */
export function routeInputs(world: World): { MAP: string[]; START: Pair; GOAL: Pair } {
  const [[start], [goal]] = [world.starts, world.goals];
  return { MAP: mapRows(world), START: [start.x, start.y], GOAL: [goal.x, goal.y] };
}

/** What a program's variables say of a search. Points are (x, y). */
export interface Reading {
  frontier: Frontier;
  highest: number;
  focus: Pair | null;
  route: readonly Pair[];
  stateAt: (x: number, y: number) => CellState;
  numberAt: (x: number, y: number) => number;
  parentAt: (x: number, y: number) => Pair | null;
}

/** Makes a moment of a program into something that a board can draw. */
export function stateOfProgram<Variables>(
  world: World,
  { run, time, isOver }: Moment<Variables>,
  { frontier, highest, focus, route, stateAt, numberAt, parentAt }: Reading,
): SearchState {
  const cellAt = (pair: Pair | null): number => (pair ? pair[1] * world.width + pair[0] : NO_CELL);
  const byCell =
    <Answer>(read: (x: number, y: number) => Answer) =>
    (cell: number): Answer => {
      const { x, y } = pointOf(world, cell);
      return read(x, y);
    };
  const states = everyCell(world).map(byCell(stateAt));
  return {
    ...{ source: run, time, frontier, isOver, highest },
    settledCount: states.filter((state) => state === 'settled').length,
    waitingCount: states.filter((state) => state === 'waiting').length,
    focus: isOver ? NO_CELL : cellAt(focus),
    route: route.map(cellAt),
    stateOf: (cell) => states[cell],
    numberOf: byCell(numberAt),
    parentOf: byCell((x, y) => cellAt(parentAt(x, y))),
  };
}
