import { type Box, enclose } from '../grid/box.js';
import { MAX_VALUE, SQRT2 } from '../grid/floats.js';
import type { Layout } from '../grid/layout.js';
import type { Link } from '../grid/links.js';
import type { MoveSet } from '../grid/move-set.js';
import type { Query } from './query.js';

/** Past this many goals, or links, the heuristic aims at the one box that holds them all. */
const MOST_TARGETS = 16;
/** The most that a straight line of length 1 can measure on the grid, by the number of moves. */
const MOST_STRETCH = { 4: 1.41422, 8: 1.0824 };

/** What a kernel needs of a heuristic. */
export interface Estimator {
  at(x: number, y: number): number;
}

/** Somewhere to head for, and the least that is left to pay from there. */
interface Target {
  box: Box;
  rest: number;
}

/**
 * A*'s estimate of the rest of the way: the cost to the nearest goal if there were no walls and every
 * cell were the cheapest, walking or through links. Unless it is scaled up, it never overestimates.
 */
export class Heuristic implements Estimator {
  private targets: Target[];
  private readonly stepCost: number;
  private readonly moveSet: MoveSet;

  constructor(private readonly query: Query) {
    const { board, space, goals, estimateScale } = query;
    const stepCost = Math.min(space.cheapest * estimateScale, MAX_VALUE);
    const range = Math.max(query.within, query.closest);
    const spared =
      range > 0 ? Math.min(range * MOST_STRETCH[board.moveSet.count], MAX_VALUE) * stepCost : 0;
    this.stepCost = stepCost;
    this.moveSet = board.moveSet;
    this.targets = fewOf(
      goals.map((goal): Target => ({
        box: board.layout.boxOf(goal),
        rest: 0 - Math.min(spared, MAX_VALUE),
      })),
    );
    const { links } = space;
    if (links.length > 0) this.addLinks(links);
  }

  at(x: number, y: number): number {
    const { targets, moveSet, stepCost } = this;
    let lowest = Infinity;
    for (let index = 0; index < targets.length; index++) {
      const { box, rest } = targets[index];
      const across = Math.max(box.left - x, x - box.right, 0);
      const down = Math.max(box.top - y, y - box.bottom, 0);
      const estimate = moveSet.distance(across, down) * stepCost + rest;
      if (estimate < lowest) lowest = estimate;
    }
    return lowest > 0 ? lowest : 0;
  }

  /** The estimate at the nearest source, in steps at the least cost. */
  fewestSteps(): number {
    return leastEstimate(this, this.query.board.layout, this.query.sources) / this.stepCost;
  }

  /**
   * The estimate for `cell`, plus the straight and diagonal costs already paid to reach it. They are
   * summed apart, so that totals which are truly equal come out equal.
   */
  total(cell: number, paidStraight: number, paidDiagonal: number): number {
    const { x, y } = this.query.board.layout.pointOf(cell);
    let lowest = Infinity;
    for (const { box, rest } of this.targets) {
      const across = Math.max(box.left - x, x - box.right, 0);
      const down = Math.max(box.top - y, y - box.bottom, 0);
      const diagonalSteps = this.moveSet.count === 8 ? Math.min(across, down) : 0;
      const straightSteps = across + down - 2 * diagonalSteps;
      const straight = paidStraight + straightSteps * this.stepCost;
      const diagonal = paidDiagonal + diagonalSteps * this.stepCost;
      lowest = Math.min(lowest, straight + diagonal * SQRT2 + rest);
    }
    return Math.max(lowest, paidStraight + paidDiagonal * SQRT2);
  }

  /** Makes a target of each entrance from which a link beats walking. */
  private addLinks(links: readonly Link[]): void {
    const { layout } = this.query.board;
    const estimateAt = (cell: number): number => this.at(layout.xOf(cell), layout.yOf(cell));
    const through = ({ from, to, cost }: Link): Target => ({
      box: layout.boxOf(from),
      rest: cost + estimateAt(to),
    });
    if (links.length > MOST_TARGETS) {
      // A route through links walks to one, and after the last one walks to a goal.
      this.targets = this.targets.concat(fewOf(links.map(through)));
      return;
    }
    // Dijkstra's algorithm on the links: the one with the least left to pay can improve no further.
    for (const waiting = new Set(links); waiting.size > 0;) {
      const best = [...waiting].reduce((a, b) => (through(b).rest < through(a).rest ? b : a));
      waiting.delete(best);
      if (through(best).rest < estimateAt(best.from)) this.targets.push(through(best));
    }
  }
}

export function leastEstimate(
  heuristic: Estimator,
  layout: Layout,
  cells: readonly number[],
): number {
  let least = Infinity;
  for (const cell of cells)
    least = Math.min(least, heuristic.at(layout.xOf(cell), layout.yOf(cell)));
  return least;
}

function fewOf(targets: Target[]): Target[] {
  if (targets.length <= MOST_TARGETS) return targets;
  return [
    targets.reduce((a, b) => ({ box: enclose(a.box, b.box), rest: Math.min(a.rest, b.rest) })),
  ];
}
