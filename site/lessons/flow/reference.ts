// What a flow field must hold, worked out slowly from what its distances mean.
import {
  BLOCKED,
  NO_CELL,
  type World,
  cellOf,
  everyCell,
  openCells,
  pointOf,
} from '../../model/world.js';
import { around, lowerUntilStable, regionOfStart } from '../reference.js';
import type { Field } from './field.js';

export interface Forecast extends Field {
  goals: number[];
  /** For each goal alone, what every cell pays to reach it. */
  byGoal: number[][];
}

/** Every ledger and check asks about the same few maps, and a map never changes. */
const forecasts = new WeakMap<World, Forecast>();

export function forecast(world: World): Forecast {
  const known = forecasts.get(world);
  if (known) return known;
  const goals = world.goals.map((goal) => cellOf(world, goal));
  const byGoal = goals.map((goal) => costsTo(world, goal));
  const fresh = { goals, byGoal, ...fieldWith(world, lowestOf(byGoal)) };
  forecasts.set(world, fresh);
  return fresh;
}

/** The field in which each cell's arrow is its first cheapest step. */
export function fieldWith(world: World, distances: number[]): Field {
  const arrows = distances.map((distance, cell) =>
    distance < Infinity ? (cheapestSteps(world, distances, cell).at(0) ?? NO_CELL) : NO_CELL,
  );
  return { distances, arrows };
}

/** What every cell costs to reach from the nearest goal: the trip the other way. */
export function costsFromGoals(world: World): number[] {
  return lowestOf(world.goals.map((goal) => lowerUntilStable({ ...world, starts: [goal] })));
}

/** The neighbours whose distance and cost add up to this cell's distance: up, right, down, left. */
export function cheapestSteps(world: World, distances: readonly number[], cell: number): number[] {
  return around(world, cell).filter((to) => distances[to] + world.costs[to] === distances[cell]);
}

/** The cells from which no neighbour of least distance is a cheapest step. */
export function misleadingCells(world: World, { distances, arrows }: Field): number[] {
  return everyCell(world).filter((cell) => {
    if (arrows[cell] === NO_CELL) return false;
    const lowest = Math.min(...around(world, cell).map((to) => distances[to]));
    return cheapestSteps(world, distances, cell).every((to) => distances[to] > lowest);
  });
}

/** For each open cell, how many cells are connected to it, itself included. */
export function regionSizes(world: World): number[] {
  const sizes = everyCell(world).map(() => 0);
  for (const cell of openCells(world)) {
    if (sizes[cell] > 0) continue;
    const region = regionOfStart({ ...world, starts: [pointOf(world, cell)] });
    for (const member of region) sizes[member] = region.size;
  }
  return sizes;
}

/** Whether `goal` is one of the goals that are cheapest to reach from `cell`. */
export function isNearestGoal(world: World, cell: number, goal: number): boolean {
  const { goals, byGoal, distances } = forecast(world);
  return goals.includes(goal) && byGoal[goals.indexOf(goal)][cell] === distances[cell];
}

/** Lower any distance that a step towards the goal can lower, until none can. */
function costsTo(world: World, goal: number): number[] {
  const distances = everyCell(world).map(() => Infinity);
  if (world.costs[goal] !== BLOCKED) distances[goal] = 0;
  const steps = openCells(world).flatMap((from) => around(world, from).map((to) => [from, to]));
  for (let isStable = false; !isStable; steps.reverse()) {
    isStable = true;
    for (const [from, to] of steps) {
      if (world.costs[to] + distances[to] >= distances[from]) continue;
      distances[from] = world.costs[to] + distances[to];
      isStable = false;
    }
  }
  return distances;
}

function lowestOf(lists: readonly number[][]): number[] {
  return lists[0].map((_, cell) => Math.min(...lists.map((list) => list[cell])));
}
