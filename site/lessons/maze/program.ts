// What the lesson's two programs share. They write (row, column), where the board has (x, y).
import type { Pair, Reading } from '../../program/grid-state.js';
import { BLOCKED, NO_CELL, type World, cellOf, everyCell, pointOf } from '../../model/world.js';
import type { ProgramRun } from '../../program/program-run.js';
import type { Inputs } from '../../program/program.js';
import { MOVES, type Order, directionsIn } from './directions.js';

export interface Place {
  row: number;
  col: number;
}

/** How a search first came to a cell. */
export interface Visit extends Place {
  from: Place | undefined;
}

/** What a finished program found. */
export interface Outcome<Variables> {
  run: ProgramRun<Variables>;
  /** The cells that it printed, in order. */
  trace: number[];
  /** By cell: the moves that it took to get there, and the cell that it came from. */
  moves: number[];
  predecessors: number[];
  path: number[];
  cost: number;
  /** The most cells on its stack, or in its queue, at one time. */
  mostHeld: number;
}

export const SHARED_COMMENTS = {
  '1 is a wall and 0 is open. Points are (row, column), from 0.':
    '1 是墙，0 是通道。坐标写作 (行, 列)，从 0 开始。',
  'whether to print the path too': '是否同时输出路径',
  'Direction d adds DR[d] to the row and DC[d] to the column.':
    '沿方向 d 走一步，行号加 DR[d]，列号加 DC[d]。',
  'A cell can be entered if it is inside, open and not yet visited.':
    '不越界、不是墙、也没有访问过的格子才可走。',
};

export function mazeInputs({ width, height, costs, starts, goals }: World, order: Order): Inputs {
  const signs = Array.from(costs, (cost) => (cost === BLOCKED ? 1 : 0));
  const moves = directionsIn(order).map((direction) => MOVES[direction]);
  return {
    MAZE: Array.from({ length: height }, (_, row) => signs.slice(row * width, (row + 1) * width)),
    START: [starts[0].y, starts[0].x],
    GOAL: [goals[0].y, goals[0].x],
    DR: moves.map(([rows]) => rows),
    DC: moves.map(([, columns]) => columns),
  };
}

export function cellAt(world: World, { row, col }: Place): number {
  return cellOf(world, { x: col, y: row });
}

export function pairOf({ row, col }: Place): Pair {
  return [col, row];
}

/** `visits` are in the order that they were made, so each comes after the one that it is from. */
export function outcomeOf<Variables>(
  world: World,
  run: ProgramRun<Variables>,
  { visits, path, held }: { visits: Visit[]; path: Place[]; held: number[] },
): Outcome<Variables> {
  const moves = everyCell(world).map(() => Infinity);
  const predecessors = everyCell(world).map(() => NO_CELL);
  for (const visit of visits) {
    const cell = cellAt(world, visit);
    if (visit.from) predecessors[cell] = cellAt(world, visit.from);
    moves[cell] = visit.from ? moves[predecessors[cell]] + 1 : 0;
  }
  const { printed } = run.end;
  const points = printed.slice(0, -1).map((line) => line.slice(1, -1).split(',').map(Number));
  return {
    ...{ run, moves, predecessors },
    trace: points.map(([row, col]) => cellAt(world, { row, col })),
    path: path.map((place) => cellAt(world, place)),
    cost: Number(/^cost (\d+)$/.exec(printed.at(-1) ?? '')?.[1] ?? Infinity),
    mostHeld: Math.max(...held),
  };
}

/**
 * The cells of one moment, given those that the stack or queue holds and those that it has held. A
 * cell is visited once, so its number and its predecessor are the same then as at the end.
 */
export function readCells(
  world: World,
  { moves, predecessors }: Pick<Outcome<unknown>, 'moves' | 'predecessors'>,
  held: readonly Place[],
  hasBeenHeld: (place: Place) => boolean,
): Pick<Reading, 'highest' | 'stateAt' | 'numberAt' | 'parentAt'> {
  const heldCells = new Set(held.map((place) => cellAt(world, place)));
  const stateAt: Reading['stateAt'] = (x, y) => {
    if (heldCells.has(cellOf(world, { x, y }))) return 'waiting';
    return hasBeenHeld({ row: y, col: x }) ? 'settled' : 'unseen';
  };
  return {
    highest: Math.max(...moves.filter(Number.isFinite)),
    stateAt,
    numberAt: (x, y) => (stateAt(x, y) === 'unseen' ? Infinity : moves[cellOf(world, { x, y })]),
    parentAt: (x, y): Pair | null => {
      const cell = predecessors[cellOf(world, { x, y })];
      if (cell === NO_CELL || stateAt(x, y) === 'unseen') return null;
      const from = pointOf(world, cell);
      return [from.x, from.y];
    },
  };
}
