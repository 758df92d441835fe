// Plain, slow ways to A*'s answers, for 4 and 8 moves. They must share no code with the library.
import { BLOCKED, NO_CELL, type World, everyCell, pointOf } from '../../model/world.js';
import { around, goalOf, startOf, trailTo } from '../reference.js';
import { isBelow, isLevel } from './compare.js';
import type { Moves, Setup } from './setup.js';

/** What is so on a map, whatever searches it. The lists are by cell. */
export interface Truth {
  /** The least cost from the start, and the least cost on to the goal. */
  g: number[];
  toGoal: number[];
  h: number[];
  f: number[];
  least: number;
}

export interface Replay {
  settled: number[];
  numbers: number[];
  route: number[];
  cost: number;
}

/** A diagonal needs both of the cells beside it open. */
export function neighboursOf(world: World, cell: number, moves: Moves): number[] {
  const straight = around(world, cell);
  if (moves === 4) return straight;
  const sideways = straight.filter((other) => Math.abs(other - cell) === 1);
  const upright = straight.filter((other) => !sideways.includes(other));
  const corners = sideways.flatMap((side) => upright.map((other) => side + other - cell));
  return [...straight, ...corners.filter((corner) => world.costs[corner] !== BLOCKED)];
}

export function isDiagonalStep({ width }: World, from: number, to: number): boolean {
  return ![1, width].includes(Math.abs(to - from));
}

export function stepCost(world: World, from: number, to: number): number {
  return world.costs[to] * (isDiagonalStep(world, from, to) ? Math.SQRT2 : 1);
}

/** NaN, which equals nothing, unless the route joins start to goal by legal steps. */
export function legalPriceOf(world: World, route: readonly number[], moves: Moves): number {
  if (route[0] !== startOf(world) || route.at(-1) !== goalOf(world)) return NaN;
  return route.slice(1).reduce((sum, to, index) => {
    const from = route[index];
    return neighboursOf(world, from, moves).includes(to) ? sum + stepCost(world, from, to) : NaN;
  }, 0);
}

/** Relaxes edges until no distance falls. An array's loop also visits what is pushed during it. */
function lowerFrom(
  origin: number,
  links: readonly number[][],
  costOf: (cell: number, other: number) => number,
): number[] {
  const numbers = links.map((_, cell) => (cell === origin ? 0 : Infinity));
  const lowered = [origin];
  for (const cell of lowered) {
    for (const other of links[cell]) {
      const newG = numbers[cell] + costOf(cell, other);
      if (!isBelow(newG, numbers[other])) continue;
      numbers[other] = newG;
      lowered.push(other);
    }
  }
  return numbers;
}

/** How many columns and rows lie between a cell and the goal. */
export function gapsToGoal(world: World, cell: number): [across: number, down: number] {
  const [here, goal] = [pointOf(world, cell), world.goals[0]];
  return [Math.abs(goal.x - here.x), Math.abs(goal.y - here.y)];
}

function workOutTruth(world: World, moves: Moves): Truth {
  const links = everyCell(world).map((cell) => neighboursOf(world, cell, moves));
  const g = lowerFrom(startOf(world), links, (from, to) => stepCost(world, from, to));
  const toGoal = lowerFrom(goalOf(world), links, (to, from) => stepCost(world, from, to));
  const h = everyCell(world).map((cell) => {
    const [short, long] = gapsToGoal(world, cell).sort((a, b) => a - b);
    return long - short + short * (moves === 8 ? Math.SQRT2 : 2);
  });
  const f = g.map((distance, cell) => distance + h[cell]);
  return { g, toGoal, h, f, least: g[goalOf(world)] };
}

// A world never changes, and every ledger and check asks about the same one.
const truths = new WeakMap<World, Record<Moves, Truth>>();

export function truthOf(world: World, moves: Moves): Truth {
  const known = truths.get(world) ?? { 4: workOutTruth(world, 4), 8: workOutTruth(world, 8) };
  truths.set(world, known);
  return known[moves];
}

/** The search again, on sets of cells. */
export function replay(world: World, { moves, scale, ties, isGreedy, relaxes }: Setup): Replay {
  const { h } = truthOf(world, moves);
  const [start, goal] = [startOf(world), goalOf(world)];
  const numbers = everyCell(world).map((cell) => (cell === start ? 0 : Infinity));
  const predecessors = everyCell(world).map(() => NO_CELL);
  const fOf = (cell: number): number => (isGreedy ? 0 : numbers[cell]) + scale * h[cell];
  const goesBefore = (a: number, b: number): boolean => {
    if (!isLevel(fOf(a), fOf(b))) return fOf(a) < fOf(b);
    if (isLevel(numbers[a], numbers[b])) return a < b;
    return ties === 'highest' ? numbers[a] > numbers[b] : numbers[a] < numbers[b];
  };

  const [open, settled] = [new Set([start]), new Set<number>()];
  while (open.size > 0) {
    const cell = [...open].reduce((best, other) => (goesBefore(other, best) ? other : best));
    open.delete(cell);
    settled.add(cell);
    if (cell === goal) break;
    for (const other of neighboursOf(world, cell, moves)) {
      if (open.has(other) && !relaxes) continue;
      const newG = numbers[cell] + stepCost(world, cell, other);
      if (settled.has(other) || !isBelow(newG, numbers[other])) continue;
      [numbers[other], predecessors[other]] = [newG, cell];
      open.add(other);
    }
  }
  const route = settled.has(goal) ? trailTo(goal, (cell) => predecessors[cell]) : [];
  return { settled: [...settled], numbers, route, cost: numbers[goal] };
}
