import {
  MOVEMENT_NAMES,
  badNumber,
  checkChoice,
  checkMovement,
  checkOptionNames,
  show,
} from '../grid/validate.js';
import { Grid, type Movement, type Point, WALL } from '../queries/index.js';
import { caves } from './caves.js';
import { backtracker, braided } from './corridors.js';
import { FLOOR, Plot, ROCK } from './plot.js';
import { Random } from './random.js';
import { largestRegion } from './regions.js';
import { rooms } from './rooms.js';
import { scatter, terrain } from './open-ground.js';
import { digTunnels } from './tunnels.js';
import { wilson } from './wilson.js';

export type MapKind =
  'backtracker' | 'wilson' | 'braided' | 'rooms' | 'caves' | 'scatter' | 'terrain';

const GENERATORS: Record<MapKind, (plot: Plot, random: Random) => void> = {
  backtracker,
  wilson,
  braided,
  rooms,
  caves,
  scatter,
  terrain,
};

/** Every kind of map that `generate` makes. More may be added. */
export const MAP_KINDS = Object.freeze(Object.keys(GENERATORS) as MapKind[]);

/** The options of `generate`. */
export interface GenerateOptions extends Movement {
  /** From 5 to 8192, walls included. The three mazes suit odd sides; an even one doubles the last wall. */
  width: number;
  /** As `width`. */
  height: number;
  /** A whole number from 0 to 2³² − 1; 0 by default. The same seed gives the same map on every machine. */
  seed?: number;
}

/** A map with one start and one goal, and a route between them. */
export interface GeneratedMap {
  grid: Grid;
  starts: Point[];
  goals: Point[];
}

/** The smallest maze: a border, and two cells each way with a wall between them. */
const SHORTEST_SIDE = 5;
/** That of the largest square grid. */
const LONGEST_SIDE = 8192;
const LAST_SEED = 2 ** 32 - 1;

/**
 * Makes a map with a start near the top left, a goal near the bottom right, and a route between them.
 *
 * @param kind One of `MAP_KINDS`.
 * @param options Its size, seed and movement.
 * @throws `BAD_OPTION` for an unknown kind, or a bad size or seed.
 * @example const { grid, starts, goals } = generate('caves', { width: 60, height: 40, seed: 7 });
 */
export function generate(kind: MapKind, options: GenerateOptions): GeneratedMap {
  checkChoice('The kind of map', kind, MAP_KINDS);
  checkOptionNames('generate', options, ['width', 'height', 'seed', ...MOVEMENT_NAMES]);
  const { width, height, seed = 0, ...movement } = options;
  const { wrap } = checkMovement(movement);
  checkWholeNumber('The width', width, SHORTEST_SIDE, LONGEST_SIDE);
  checkWholeNumber('The height', height, SHORTEST_SIDE, LONGEST_SIDE);
  checkWholeNumber('The seed', seed, 0, LAST_SEED);

  const plot = new Plot(width, height);
  GENERATORS[kind](plot, new Random(seed));
  // Two cells that share a side as squares do so as hexagons too, so this serves every movement.
  const region = largestRegion(plot);
  const seams = (['x', 'y'] as const).filter((axis) => wrap === axis || wrap === 'both');
  for (const axis of seams) digTunnels(plot, region, axis);
  const [start, goal] = oppositeEnds(plot, region, seams);
  // The text format can mark only a cell that costs 1.
  plot.cells[start] = plot.cells[goal] = FLOOR;
  const grid = new Grid(width, height, movement, (x, y) =>
    plot.at(x, y) === ROCK ? WALL : plot.at(x, y),
  );
  return { grid, starts: [plot.pointOf(start)], goals: [plot.pointOf(goal)] };
}

/**
 * The cells of a region that are nearest to the top left and the bottom right. Across a seam those
 * would be neighbours, so there the goal lies half way round.
 */
function oppositeEnds(plot: Plot, region: Uint8Array, seams: string[]): [number, number] {
  const { width, height } = plot;
  const nearestTo = (x: number, y: number, taken?: number): number => {
    let [best, least] = [0, Infinity];
    for (let cell = 0; cell < region.length; cell++) {
      if (region[cell] === 0 || cell === taken) continue;
      const gap = Math.abs((cell % width) - x) + Math.abs(Math.floor(cell / width) - y);
      // Of equals, the start is the first and the goal the last.
      if (gap < least || (gap === least && taken !== undefined)) [best, least] = [cell, gap];
    }
    return best;
  };
  const start = nearestTo(0, 0);
  const [x, y] = [
    seams.includes('x') ? width >> 1 : width,
    seams.includes('y') ? height >> 1 : height,
  ];
  return [start, nearestTo(x, y, start)];
}

function checkWholeNumber(name: string, value: number, lowest: number, highest: number): void {
  if (Number.isInteger(value) && value >= lowest && value <= highest) return;
  throw badNumber(
    value,
    `${name} is ${show(value)}; use a whole number from ${lowest} to ${highest}.`,
  );
}
