// A reference for hexagons, seams and other diagonal costs. It lists every step, and shares no code
// with the library. Corners are never cut.
import { isClose, isSame } from './answers.js';

const STRAIGHT = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const DIAGONAL = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];

export class AnyWorld {
  /** Hexagons are `'odd-r'`, and `wrap` is `'both'` or nothing. */
  constructor(rows, movement) {
    this.rows = rows;
    this.movement = movement;
    this.width = rows[0].length;
    this.height = rows.length;
  }

  /** A list of [cell, cost], where a cell is `y * width + x`. */
  stepsFrom(cell) {
    const { hex, moves = 4, diagonalCost = Math.SQRT2 } = this.movement;
    const { x, y } = this.pointOf(cell);
    const costAt = (dx, dy) => this.#costOf(this.#cellAt(x + dx, y + dy));
    const step = ([dx, dy], length) => [this.#cellAt(x + dx, y + dy), costAt(dx, dy) * length];
    const diagonals = DIAGONAL.filter(([dx, dy]) =>
      hex ? dx > 0 === (y % 2 === 1) : moves === 8 && costAt(dx, 0) + costAt(0, dy) < Infinity,
    );
    return [
      ...STRAIGHT.map((move) => step(move, 1)),
      ...diagonals.map((move) => step(move, hex ? 1 : diagonalCost)),
    ].filter(([, cost]) => cost < Infinity && costAt(0, 0) < Infinity);
  }

  cellOf({ x, y }) {
    return y * this.width + x;
  }

  pointOf(cell) {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  /** Every cell's steps, made once. */
  get steps() {
    return (this.known ??= this.rows.flat().map((_, cell) => this.stepsFrom(cell)));
  }

  /** No step costs less than 1, so no cell can improve another with the same whole distance. */
  distancesFrom(point) {
    const { steps } = this;
    const distances = new Float64Array(steps.length).fill(Infinity);
    const lists = [[this.cellOf(point)]];
    distances[this.cellOf(point)] = 0;
    for (let whole = 0; whole < lists.length; whole++) {
      for (const cell of lists[whole] ?? []) {
        for (const [next, cost] of steps[cell]) {
          if (distances[cell] + cost >= distances[next]) continue;
          distances[next] = distances[cell] + cost;
          (lists[Math.floor(distances[next])] ??= []).push(next);
        }
      }
    }
    return distances;
  }

  /** Returns a check of a route, given as every one of its points. */
  pathJudge({ from, to }) {
    const least = this.distancesFrom(from)[this.cellOf(to)];
    const stepCost = (a, b) =>
      this.steps[this.cellOf(a)].find(([next]) => next === this.cellOf(b))?.[1];
    const costOf = (path) => path.slice(1).reduce((sum, b, at) => sum + stepCost(path[at], b), 0);
    return (path) =>
      isSame(path[0], from) && isSame(path.at(-1), to) && isClose(costOf(path), least);
  }

  /** Returns a check of a field's `distances`. */
  fieldJudge(source) {
    const least = this.distancesFrom(source);
    return (field) => field.distances().every((distance, cell) => isClose(distance, least[cell]));
  }

  #cellAt(x, y) {
    const { width, height } = this;
    if (this.movement.wrap) return ((y + height) % height) * width + ((x + width) % width);
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
  }

  #costOf(cell) {
    return cell < 0 ? Infinity : this.rows[Math.floor(cell / this.width)][cell % this.width];
  }
}
