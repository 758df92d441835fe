// Plain, slow ways to this lesson's answers, for 8 moves. They must share no code with the library.
import { BLOCKED, NO_CELL, type World, everyCell, pointOf } from '../../model/world.js';
import { isLevel } from '../astar/compare.js';
import { goalOf, startOf } from '../reference.js';

type Step = readonly [across: number, down: number];

const STEPS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((across): Step => [across, down]))
  .filter(([across, down]) => across !== 0 || down !== 0);

export function hasEqualCosts({ costs }: World): boolean {
  return new Set(costs.filter((cost) => cost !== BLOCKED)).size === 1;
}

function isSlanted([across, down]: Step): boolean {
  return across !== 0 && down !== 0;
}

function stepTowards(world: World, from: number, to: number): Step {
  const [a, b] = [pointOf(world, from), pointOf(world, to)];
  return [Math.sign(b.x - a.x), Math.sign(b.y - a.y)];
}

function isClear({ width, height, costs }: World, cell: number, [across, down]: Step): boolean {
  const [x, y] = [(cell % width) + across, Math.floor(cell / width) + down];
  return x >= 0 && y >= 0 && x < width && y < height && costs[y * width + x] !== BLOCKED;
}

/** Where those of the steps that are legal lead. A diagonal needs both of its sides clear. */
export function neighbours(world: World, cell: number, steps = STEPS): number[] {
  const isLegal = ([across, down]: Step): boolean =>
    isClear(world, cell, [across, down]) &&
    isClear(world, cell, [across, 0]) &&
    isClear(world, cell, [0, down]);
  return steps.filter(isLegal).map(([across, down]) => cell + across + down * world.width);
}

function stepCost(world: World, from: number, to: number): number {
  return world.costs[to] * Math.hypot(...stepTowards(world, from, to));
}

export function costOf(world: World, route: readonly number[]): number {
  if (route.length === 0) return Infinity;
  return route.slice(1).reduce((sum, to, index) => sum + stepCost(world, route[index], to), 0);
}

/** Least costs from a cell: relax edges until no distance falls. */
export function leastCosts(world: World, source = startOf(world)): number[] {
  const numbers = everyCell(world).map((cell) => (cell === source ? 0 : Infinity));
  const lowered = [source];
  for (const from of lowered) {
    for (const to of neighbours(world, from)) {
      const newG = numbers[from] + stepCost(world, from, to);
      if (newG > numbers[to] || isLevel(newG, numbers[to])) continue;
      numbers[to] = newG;
      lowered.push(to);
    }
  }
  return numbers;
}

export interface TieForecast {
  count: bigint;
  union: number[];
  /** The steps, anywhere on the map, that end a shortest route to their cell. */
  tiedSteps: number;
}

/** For equal costs. The ways to a cell are the sum of the ways to the predecessors that tie. */
export function forecastTies(world: World): TieForecast {
  const [numbers, fromGoal] = [leastCosts(world), leastCosts(world, goalOf(world))];
  const reached = everyCell(world).filter((cell) => numbers[cell] < Infinity);
  const ways = numbers.map((number): bigint => (number === 0 ? 1n : 0n));
  let tiedSteps = 0;
  for (const to of reached.toSorted((a, b) => numbers[a] - numbers[b])) {
    for (const from of neighbours(world, to)) {
      if (!isLevel(numbers[from] + stepCost(world, from, to), numbers[to])) continue;
      ways[to] += ways[from];
      tiedSteps++;
    }
  }
  const least = numbers[goalOf(world)];
  const isOnOne = (cell: number): boolean => isLevel(numbers[cell] + fromGoal[cell], least);
  const union = least < Infinity ? reached.filter(isOnOne) : [];
  return { count: ways[goalOf(world)], union, tiedSteps };
}

/** The steps of a shortest route if there were no walls. */
function stepsInTheOpen(
  world: World,
  from: number,
  to: number,
): { straight: number; diagonal: number } {
  const [a, b] = [pointOf(world, from), pointOf(world, to)];
  const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return { straight: Math.abs(across - down), diagonal: Math.min(across, down) };
}

/** The ways to choose which of the steps are the diagonal ones. */
export function ordersInTheOpen(world: World): bigint {
  const { straight, diagonal } = stepsInTheOpen(world, startOf(world), goalOf(world));
  let orders = 1n;
  for (let chosen = 1; chosen <= diagonal; chosen++)
    orders = (orders * BigInt(straight + chosen)) / BigInt(chosen);
  return orders;
}

/** The cells that can be walked to from the start by diagonal steps and then straight ones. */
export function inPlainSight(world: World): number[] {
  return everyCell(world).filter((target) => {
    let cell: number | undefined = startOf(world);
    while (cell !== undefined && cell !== target)
      cell = neighbours(world, cell, [stepTowards(world, cell, target)]).at(0);
    return cell === target;
  });
}

/** After a straight step: the cells to the side, and diagonally ahead, where a wall has just ended. */
function forcedNeighbours(world: World, behind: number, cell: number): number[] {
  const [across, down] = stepTowards(world, behind, cell);
  if (behind === NO_CELL || isSlanted([across, down])) return [];
  const turns = [1, -1].flatMap((hand): Step[] => {
    const side: Step = [hand * down, hand * across];
    return isClear(world, behind, side) ? [] : [side, [across + side[0], down + side[1]]];
  });
  return neighbours(world, cell, turns);
}

/** Where the canonical order may go from `cell`, having come from the direction of `behind`. */
function nextInOrder(world: World, behind: number, cell: number): number[] {
  if (behind === NO_CELL) return neighbours(world, cell);
  const ahead = stepTowards(world, behind, cell);
  if (isSlanted(ahead)) return neighbours(world, cell, [[0, ahead[1]], [ahead[0], 0], ahead]);
  const justBehind = cell - ahead[0] - ahead[1] * world.width;
  return [...neighbours(world, cell, [ahead]), ...forcedNeighbours(world, justBehind, cell)];
}

export function keepsToOrder(world: World, route: readonly number[]): boolean {
  const isAllowed = (to: number, index: number): boolean =>
    nextInOrder(world, index > 0 ? route[index - 1] : NO_CELL, route[index]).includes(to);
  return (
    route[0] === startOf(world) && route.at(-1) === goalOf(world) && route.slice(1).every(isAllowed)
  );
}

/** The least cost of any route that keeps to the order. Each way into a cell has its own number. */
export function cheapestInOrder(world: World): number {
  const best = everyCell(world).map(() => new Map<number, number>());
  const lowered: [behind: number, cell: number, number: number][] = [[NO_CELL, startOf(world), 0]];
  for (const [behind, cell, number] of lowered) {
    if (number >= (best[cell].get(behind) ?? Infinity)) continue;
    best[cell].set(behind, number);
    for (const to of nextInOrder(world, behind, cell))
      lowered.push([cell, to, number + stepCost(world, cell, to)]);
  }
  return Math.min(...best[goalOf(world)].values());
}

/** Goes from `behind` through `cell` and on to a jump point, if any. Adds what it enters to `scans`. */
function jumpThrough(
  world: World,
  behind: number,
  cell: number,
  scans: number[] = [],
): number | undefined {
  scans.push(cell);
  if (cell === goalOf(world) || forcedNeighbours(world, behind, cell).length > 0) return cell;
  const ahead = 2 * cell - behind;
  const onward = nextInOrder(world, behind, cell);
  // The straight scans go in clockwise order. It matters, as the first to find something ends both.
  const [across, down] = stepTowards(world, behind, cell);
  const straights = onward.filter((next) => next !== ahead);
  if (across === down) straights.reverse();
  if (straights.some((next) => jumpThrough(world, cell, next, scans) !== undefined)) return cell;
  return onward.includes(ahead) ? jumpThrough(world, cell, ahead, scans) : undefined;
}

/** The first jump point in each direction that has one. */
export function reachedByJumps(world: World, cell: number): number[] {
  return neighbours(world, cell).flatMap((next) => jumpThrough(world, cell, next) ?? []);
}

export interface Replay {
  queued: number;
  settled: number;
  /** Every cell scanned, as often as it was. */
  scans: number[];
  forced: number;
}

/** A search of equal costs, on a plain list. Its counts depend on breaking ties as the library does. */
export function replay(world: World, kind: 'astar' | 'jumps' | 'ordered flood'): Replay {
  const goal = kind === 'ordered flood' ? NO_CELL : goalOf(world);
  const entryFor = (cell: number, parent: number, straight: number, diagonal: number): Entry => {
    const rest = stepsInTheOpen(world, cell, goal === NO_CELL ? cell : goal);
    const total = straight + rest.straight + (diagonal + rest.diagonal) * Math.SQRT2;
    return { cell, parent, straight, diagonal, number: straight + diagonal * Math.SQRT2, total };
  };
  const waiting = new Map([[startOf(world), entryFor(startOf(world), NO_CELL, 0, 0)]]);
  const [settled, scans] = [new Set<number>(), [] as number[]];
  let forced = 0;
  while (waiting.size > 0) {
    const { cell, parent, straight, diagonal } = [...waiting.values()].reduce(sooner);
    waiting.delete(cell);
    settled.add(cell);
    if (cell === goal) break;
    if (kind === 'ordered flood') forced += forcedNeighbours(world, parent, cell).length;
    for (const next of nextInOrder(world, kind === 'astar' ? NO_CELL : parent, cell)) {
      if (kind !== 'jumps') scans.push(next);
      const to = kind === 'jumps' ? jumpThrough(world, cell, next, scans) : next;
      if (to === undefined || settled.has(to)) continue;
      const leg = stepsInTheOpen(world, cell, to);
      const newG = entryFor(to, cell, straight + leg.straight, diagonal + leg.diagonal);
      if (newG.number < (waiting.get(to)?.number ?? Infinity)) waiting.set(to, newG);
    }
  }
  return { queued: settled.size + waiting.size, settled: settled.size, scans, forced };
}

/** Straight and diagonal steps are counted apart, so that equal routes get exactly equal numbers. */
type Entry = Record<'cell' | 'parent' | 'straight' | 'diagonal' | 'number' | 'total', number>;

function sooner(a: Entry, b: Entry): Entry {
  return (a.total - b.total || b.number - a.number || a.cell - b.cell) < 0 ? a : b;
}
