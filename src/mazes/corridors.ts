// Mazes of one-cell corridors. Junctions are the cells whose column and row are both odd, and a
// passage is the cell between two of them.
import { FLOOR, type Plot, ROCK } from './plot.js';
import type { Random } from './random.js';

/** A perfect maze of long, winding corridors: dig on at random, and back up when stuck. */
export function backtracker(plot: Plot, random: Random): void {
  const stack = [plot.width + 1];
  plot.cells[stack[0]] = FLOOR;
  while (stack.length > 0) {
    const junction = stack[stack.length - 1];
    const steps = stepsFrom(plot, junction).filter(
      (step) => plot.cells[junction + 2 * step] === ROCK,
    );
    if (steps.length === 0) {
      stack.pop();
      continue;
    }
    const step = random.pick(steps);
    plot.cells[junction + step] = plot.cells[junction + 2 * step] = FLOOR;
    stack.push(junction + 2 * step);
  }
}

/** A maze with loops: a perfect one in which every dead end is knocked through. */
export function braided(plot: Plot, random: Random): void {
  backtracker(plot, random);
  for (const junction of junctionsOf(plot)) {
    const steps = stepsFrom(plot, junction);
    const shut = steps.filter((step) => plot.cells[junction + step] === ROCK);
    if (shut.length === steps.length - 1) plot.cells[junction + random.pick(shut)] = FLOOR;
  }
}

export function* junctionsOf({ width, height }: Plot): Generator<number> {
  for (let y = 1; y < height - 1; y += 2) {
    for (let x = 1; x < width - 1; x += 2) yield y * width + x;
  }
}

/** The offsets of the passages that lead from a junction to another. */
export function stepsFrom(plot: Plot, junction: number): number[] {
  const { x, y } = plot.pointOf(junction);
  const steps: number[] = [];
  if (y > 1) steps.push(-plot.width);
  if (x < plot.width - 3) steps.push(1);
  if (y < plot.height - 3) steps.push(plot.width);
  if (x > 1) steps.push(-1);
  return steps;
}
