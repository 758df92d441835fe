import type { Box } from '../grid/box.js';
import { MAX_VALUE } from '../grid/floats.js';
import type { Layout } from '../grid/layout.js';
import type { Link } from '../grid/links.js';
import { type Extent, centreOf, enclose, floorsApart, gapAcross, gapDown } from '../grid/metric.js';
import type { MoveSet } from '../grid/move-set.js';
import type { Query } from './query.js';

/** Past this many goals, or links, the heuristic aims at the one extent that holds them all. */
const MOST_TARGETS = 16;

/** What a kernel needs of a heuristic. */
export interface Estimator {
  at(x: number, y: number): number;
}

/** Somewhere to head for, and the least that is left to pay from there. */
interface Target {
  extent: Extent;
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
  /** The goal, where there is nothing else to head for and no way but across the sheet. */
  private readonly goal: Box | null = null;

  constructor(private readonly query: Query) {
    const { board, space, goals, estimateScale } = query;
    const { layout, moveSet } = board;
    const stepCost = Math.min(space.cheapest * estimateScale, MAX_VALUE);
    // A little more than the most that a range can measure in steps.
    const range =
      Math.max(query.within, query.closest) * Math.hypot(1, moveSet.diagonal - 1) * 1.00001;
    const rest = 0 - Math.min(Math.min(range, MAX_VALUE) * stepCost, MAX_VALUE);
    this.stepCost = stepCost;
    this.moveSet = moveSet;
    this.targets = fewOf(goals.map((goal): Target => ({ extent: centreOf(layout, goal), rest })));
    const { links } = space;
    if (links.length > 0) this.addLinks(links);
    if (layout.isSimple && goals.length * this.targets.length === 1 && range === 0)
      this.goal = layout.boxOf(goals[0]);
  }

  at(x: number, y: number): number {
    const { goal } = this;
    if (goal === null) return this.total(this.query.board.layout.cellAt(x, y), 0, 0, false);
    return this.moveSet.distance(Math.abs(x - goal.left), Math.abs(y - goal.top)) * this.stepCost;
  }

  /** The estimate at the nearest source, in steps at the least cost. */
  fewestSteps(): number {
    return leastEstimate(this, this.query.board.layout, this.query.sources) / this.stepCost;
  }

  /**
   * The estimate for `cell`, plus the straight and diagonal costs already paid to reach it. They are
   * summed apart, so that totals which are truly equal come out equal.
   */
  total(cell: number, paidStraight: number, paidDiagonal: number, isRank: boolean): number {
    const { targets, moveSet, stepCost } = this;
    const { layout } = this.query.board;
    const centre = centreOf(layout, cell);
    const length = isRank ? moveSet.rankedDiagonal : moveSet.diagonal;
    // Where only links lead to another floor, any estimate of the walk there is safe.
    const floorHeight = layout.isVertical ? 1 : layout.size;
    let lowest = Infinity;
    for (let index = 0; index < targets.length; index++) {
      const { extent, rest } = targets[index];
      const across = gapAcross(layout, centre, extent);
      const down = gapDown(layout, centre, extent);
      const diagonalSteps = moveSet.hasDiagonals ? Math.min(across, down) : 0;
      const straightSteps =
        (moveSet.isHex ? moveSet.distance(across, down) : across + down - 2 * diagonalSteps) +
        floorsApart(centre, extent) * floorHeight;
      const straight = paidStraight + straightSteps * stepCost;
      const diagonal = paidDiagonal + diagonalSteps * stepCost;
      lowest = Math.min(lowest, straight + diagonal * length + rest);
    }
    return Math.max(lowest, paidStraight + paidDiagonal * length);
  }

  /** Makes a target of each entrance from which a link beats walking. */
  private addLinks(links: readonly Link[]): void {
    const { layout } = this.query.board;
    const estimateAt = (cell: number): number => this.total(cell, 0, 0, false);
    const through = ({ from, to, cost }: Link): Target => ({
      extent: centreOf(layout, from),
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
    targets.reduce((a, b) => ({
      extent: enclose(a.extent, b.extent),
      rest: Math.min(a.rest, b.rest),
    })),
  ];
}
