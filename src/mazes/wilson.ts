// Every perfect maze is equally likely (Wilson 1996): wander until the maze is met, then keep that walk
// without its loops.
import { junctionsOf, stepsFrom } from './corridors.js';
import { FLOOR, type Plot, ROCK } from './plot.js';
import type { Random } from './random.js';

/** A map is a strip if it is longer than this, and so many times as long as it is wide. */
const STRIP = { length: 1024, aspect: 16 };

/**
 * On a strip, walks to one junction take time with the square of its length, but the border is always
 * near. Growing walls from there would serve any map, but it would change the maze of every seed.
 */
export function wilson(plot: Plot, random: Random): void {
  const [length, breadth] = [Math.max(plot.width, plot.height), Math.min(plot.width, plot.height)];
  const isStrip = length > STRIP.length && length > STRIP.aspect * breadth;
  (isStrip ? growWalls : digPassages)(plot, random);
}

function digPassages(plot: Plot, random: Random): void {
  // Walks find the centre sooner than a corner.
  plot.cells[((plot.height >> 1) | 1) * plot.width + ((plot.width >> 1) | 1)] = FLOOR;
  growTree(plot, junctionsOf(plot), FLOOR, (junction) => random.pick(stepsFrom(plot, junction)));
}

/** The walls of a perfect maze are a tree too, through the posts between junctions to the border. */
export function growWalls(plot: Plot, random: Random): void {
  const { width, height } = plot;
  const [right, bottom] = [width, height].map((side) => (side - 3) | 1);
  plot.dig({ x: 1, y: 1 }, { x: right, y: bottom });
  const posts: number[] = [];
  for (let y = 2; y < bottom; y += 2) for (let x = 2; x < right; x += 2) posts.push(y * width + x);
  const steps = [-width, 1, width, -1];
  growTree(plot, posts, ROCK, () => random.pick(steps));
}

/** Joins each origin to the cells that are already `material`, by strides of two steps. */
function growTree(
  { cells }: Plot,
  origins: Iterable<number>,
  material: number,
  stepFrom: (cell: number) => number,
): void {
  // Keeping only the last way out of each cell is what erases the loops.
  const lastStep = new Int32Array(cells.length);
  for (const origin of origins) {
    for (let at = origin; cells[at] !== material; at += 2 * lastStep[at])
      lastStep[at] = stepFrom(at);
    for (let at = origin; cells[at] !== material; at += 2 * lastStep[at]) {
      cells[at] = cells[at + lastStep[at]] = material;
    }
  }
}
