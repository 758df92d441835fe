import { Frame } from '../model/frame.js';
import type { Recording } from '../model/recording.js';
import type { SearchState } from '../model/search-state.js';
import { type World, cellOf, everyCell } from '../model/world.js';

/** What a finished search left behind, as plain lists by cell, for ledgers and self-checks. */
export interface Run {
  numbers: number[];
  parents: number[];
  /** The settled cells, in the order that they settled. */
  settled: number[];
  route: number[];
  cost: number;
  mostWaiting: number;
}

export function runOf(recording: Recording): Run {
  const end = new Frame(recording);
  const cells = everyCell(recording);
  return {
    numbers: cells.map((cell) => end.numberOf(cell)),
    parents: cells.map((cell) => end.parentOf(cell)),
    settled: cells
      .filter((cell) => end.stateOf(cell) === 'settled')
      .sort((a, b) => recording.settledAt[a] - recording.settledAt[b]),
    route: [...recording.route],
    cost: recording.cost,
    mostWaiting: Math.max(...recording.waitingCounts),
  };
}

/** From the end of a program that prints a settled cell a line as `(x,y)`, and then its cost. */
export function runOfProgram(
  world: World,
  printed: readonly string[],
  end: SearchState,
  waitingCounts: readonly number[],
): Run {
  const cells = everyCell(world);
  const points = printed.slice(0, -1).map((line) => line.slice(1, -1).split(',').map(Number));
  return {
    numbers: cells.map((cell) => end.numberOf(cell)),
    parents: cells.map((cell) => end.parentOf(cell)),
    settled: points.map(([x, y]) => cellOf(world, { x, y })),
    route: Array.from(end.route),
    cost: Number(/^cost (.+)$/.exec(printed.at(-1) ?? '')?.[1] ?? Infinity),
    mostWaiting: Math.max(...waitingCounts),
  };
}

export function stepsOf(route: readonly number[]): number {
  return route.length > 0 ? route.length - 1 : Infinity;
}
