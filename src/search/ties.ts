import { file } from '../collections/lists-by-key.js';
import type { Board } from '../grid/board.js';
import { EPSILON, MAX_SAFE_INTEGER } from '../grid/floats.js';
import { NONE } from '../grid/layout.js';
import { NO_MOVE, firstMove, isDiagonal, opposite } from '../grid/moves.js';
import { createRule } from './create.js';
import type { SearchTree } from './search-tree.js';
import { plainQuery } from './query.js';

/**
 * Every shortest route at once. One `pre` loses the ties, so this keeps every step that gives
 * its cell the number that it ended with, then walks back from the goal adding up the ways.
 */
export class Ties {
  readonly cost: number;
  readonly count: bigint;
  /** The sources at which a shortest route starts, and every cell that one passes. */
  readonly starts: number[] = [];
  readonly cells: number[] = [];

  private readonly tree: SearchTree;
  private readonly settleOrder: number[] = [];
  /** By slot: how far rounding may have moved the number. It stays 0 while costs are whole. */
  private readonly slack: Float64Array;
  /** By slot: the mask of moves that stay on a shortest route. */
  private readonly onward: Uint16Array;
  /** By cell: the exits of the portals that stay on one. */
  private readonly exits = new Map<number, number[]>();

  constructor(
    private readonly board: Board,
    sources: readonly number[],
    goals: readonly number[],
  ) {
    const rule = createRule({ ...plainQuery(board, 'dijkstra', sources, goals), stop: 'never' });
    const { tree } = rule;
    let latest = 0;
    rule.onChange = (change, slot): void => {
      if (change !== 'settle') return;
      this.settleOrder.push(slot);
      latest = tree.numberIn(slot);
    };
    // Other goals may tie with the first one reached, so finish its generation.
    const isPastGoal = (): boolean =>
      rule.reachedGoal !== NONE &&
      (goals.length === 1 || latest > tree.distanceOf(rule.reachedGoal) * (1 + 1e-7));
    rule.begin();
    while (goals.length > 0 && !rule.isOver && !isPastGoal()) rule.step();

    this.tree = tree;
    this.slack = this.measureSlack();
    this.onward = new Uint16Array(tree.size);
    this.cost = rule.reachedGoal === NONE ? Infinity : tree.distanceOf(rule.reachedGoal);
    this.count =
      rule.reachedGoal === NONE ? 0n : this.countBack(this.nearest(goals, rule.reachedGoal));
  }

  /** The cells after `cell` on a shortest route, with `~exit` for a portal; none at a goal. */
  onwardFrom(cell: number): number[] {
    const { layout } = this.board;
    const cells: number[] = [];
    for (let moves = this.onward[this.tree.slotOf(cell)]; moves !== 0; moves &= moves - 1) {
      cells.push(layout.step(cell, firstMove(moves)));
    }
    return cells.concat(this.exits.get(cell)?.map((exit) => ~exit) ?? []);
  }

  private nearest(goals: readonly number[], first: number): number[] {
    const { tree } = this;
    return goals
      .map((goal) => tree.slotOf(goal))
      .filter((slot) => slot !== NONE && tree.isSettled(slot))
      .filter((slot) => this.isTie(tree.slotOf(first), 0, 0, slot));
  }

  /** Latest cell first, each passes its ways to the goal back to every parent that ties. */
  private countBack(goalSlots: number[]): bigint {
    const { tree, board } = this;
    // Counts run to thousands of digits, so each is dropped as soon as it has been passed on.
    const waysFrom = new Map(goalSlots.map((slot) => [slot, 1n]));
    const isPassed = new Uint8Array(tree.size);
    let count = 0n;
    for (const slot of this.settleOrder.splice(0).reverse()) {
      isPassed[slot] = 1;
      const ways = waysFrom.get(slot);
      if (ways === undefined) continue;
      waysFrom.delete(slot);
      const cell = tree.cells[slot];
      this.cells.push(cell);
      if (tree.pre[slot] === NONE) {
        this.starts.push(cell);
        count += ways;
        continue;
      }
      const passBack = (from: number, straight: number, diagonal: number): boolean => {
        const parent = tree.slotOf(from);
        if (parent === NONE || isPassed[parent] || !tree.isSettled(parent)) return false;
        if (!this.isTie(parent, straight, diagonal, slot)) return false;
        waysFrom.set(parent, (waysFrom.get(parent) ?? 0n) + ways);
        return true;
      };
      const cost = board.costs.of(cell);
      for (const move of board.moveSet.moves) {
        const neighbour = board.layout.step(cell, opposite(move));
        const [straight, diagonal] = isDiagonal(move) ? [0, cost] : [cost, 0];
        if (board.allows(neighbour, move) && passBack(neighbour, straight, diagonal))
          this.onward[tree.slotOf(neighbour)] |= 1 << move;
      }
      for (const link of board.links.at(cell, true)) {
        // Two portals between the same cells make one route.
        if (this.exits.get(link.from)?.at(-1) !== cell && passBack(link.from, link.cost, 0))
          file(this.exits, link.from, cell);
      }
    }
    this.starts.reverse();
    return count;
  }

  /** Whether the number in slot `from`, plus a step, equals the number in slot `to`. */
  private isTie(from: number, stepStraight: number, stepDiagonal: number, to: number): boolean {
    const { straight, diagonal } = this.tree;
    const straightGap = straight[from] + stepStraight - straight[to];
    const diagonalGap = diagonal[from] + stepDiagonal - diagonal[to];
    // Ten diagonals of 1.1 are eleven straight steps, but for rounding.
    const slack = this.slack[from] + this.slack[to] + 2 * EPSILON * Math.abs(diagonalGap);
    return Math.abs(straightGap + diagonalGap * this.board.moveSet.diagonal) <= slack;
  }

  private measureSlack(): Float64Array {
    const { tree } = this;
    const slack = new Float64Array(tree.size);
    for (const slot of this.settleOrder) {
      if (tree.pre[slot] === NONE) continue;
      const number = tree.numberIn(slot);
      const cell = tree.cells[slot];
      const isWhole =
        tree.arrivals[slot] === NO_MOVE
          ? this.board.links.at(cell, true).every(({ cost }) => Number.isInteger(cost))
          : Number.isInteger(this.board.costs.of(cell));
      const inherited = slack[tree.pre[slot]];
      // Once a sum holds a fraction, adding even a whole cost can round it.
      const isExact = inherited === 0 && isWhole && number <= MAX_SAFE_INTEGER;
      slack[slot] = isExact ? 0 : inherited + 2 * EPSILON * number;
    }
    return slack;
  }
}
