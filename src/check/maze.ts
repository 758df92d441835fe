import { SQRT1_2, SQRT2 } from '../grid/floats.js';
import { type FlowField, type Grid, type Point, WALL, flowField } from '../queries/index.js';

/** Sums of the same steps in another order may round differently. */
export function exceeds(value: number, limit: number): boolean {
  return value > limit * (1 + 1e-9);
}

export function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function isDiagonal(a: Point, b: Point): boolean {
  return a.x !== b.x && a.y !== b.y;
}

/** The fewest moves between two cells on open ground, with diagonals. */
export function gapBetween(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** What a search makes least. */
export type Measure = 'cost' | 'steps';

/** The problem that an answer is meant to solve. */
export class Maze {
  readonly size: number;
  readonly cheapest: number;
  /** Every open cell costs the same. */
  readonly isEven: boolean;
  private readonly fields: Partial<Record<Measure, FlowField>> = {};

  constructor(
    readonly grid: Grid,
    readonly start: Point,
    readonly goal: Point,
  ) {
    this.size = grid.width * grid.height;
    let [cheapest, dearest] = [Infinity, 0];
    for (let index = 0; index < this.size; index++) {
      const cost = grid.costAt(this.cellAt(index));
      if (cost !== WALL) [cheapest, dearest] = [Math.min(cheapest, cost), Math.max(dearest, cost)];
    }
    this.cheapest = cheapest;
    this.isEven = cheapest === dearest;
  }

  /** The fewest steps are also the least cost. */
  get areStepsEqual(): boolean {
    return this.isEven && this.grid.moves === 4;
  }

  get hasPath(): boolean {
    return this.shortest('cost') !== Infinity;
  }

  indexOf({ x, y }: Point): number {
    return y * this.grid.width + x;
  }

  cellAt(index: number): Point {
    return { x: index % this.grid.width, y: Math.floor(index / this.grid.width) };
  }

  canStep(from: Point, to: Point): boolean {
    return this.grid.neighbours(from).some((cell) => isSame(cell, to));
  }

  step(measure: Measure, from: Point, to: Point): number {
    return measure === 'steps' ? 1 : this.grid.costAt(to) * (isDiagonal(from, to) ? SQRT2 : 1);
  }

  costOf(path: readonly Point[]): number {
    return path.slice(1).reduce((sum, to, at) => sum + this.step('cost', path[at], to), 0);
  }

  /** The distance from every cell to the goal. */
  toGoal(measure: Measure): FlowField {
    // The library multiplies a diagonal's cost by √2.
    const one = (to: Point, _: number, from: Point): number => (isDiagonal(from, to) ? SQRT1_2 : 1);
    const options = measure === 'steps' ? { cost: one } : {};
    return (this.fields[measure] ??= flowField(this.grid, this.goal, options));
  }

  shortest(measure: Measure): number {
    const distance = this.toGoal(measure).distanceAt(this.start);
    return measure === 'steps' ? Math.round(distance) : distance;
  }

  /** One of the shortest paths, which must exist. */
  shortestPath(measure: Measure): Point[] {
    const path = [];
    const field = this.toGoal(measure);
    for (let at: Point | null = this.start; at; at = field.next(at)) path.push(at);
    return path;
  }
}
