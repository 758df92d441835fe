import { rangeError } from '../grid/errors.js';
import { NONE } from '../grid/layout.js';
import type { Link } from '../grid/links.js';
import { NO_MOVE, isDiagonal } from '../grid/moves.js';
import { WALL } from '../grid/types.js';
import type { Frontier } from './frontiers.js';
import type { SearchTree } from './search-tree.js';
import type { Change, Query } from './query.js';
import { type Goals, goalsOf } from './goals.js';

/**
 * The one rule: take the best waiting cell, settle it, and relax the step to each neighbour, which
 * takes this cell's number plus the step's cost if that is lower. This is the definition that every kernel is tested against.
 */
export class Rule<Waiting extends Frontier = Frontier> {
  /** The first goal reached, or NONE. */
  reachedGoal = NONE;
  onChange: ((change: Change, slot: number) => void) | null = null;
  protected readonly goals: Goals;
  /** Where no goal can be entered: the cells as near to one as any can be. */
  private readonly closest: Goals | null;
  private hasArrived = false;

  constructor(
    readonly query: Query,
    readonly tree: SearchTree,
    readonly frontier: Waiting,
  ) {
    this.goals = goalsOf(query, query.within);
    this.closest = query.closest > query.within ? goalsOf(query, query.closest) : null;
  }

  get isOver(): boolean {
    return this.hasStopped || this.tree.waitingCount === 0;
  }

  protected get hasStopped(): boolean {
    return this.hasArrived && this.query.stop !== 'never';
  }

  /** Writes 0, or its initial number, on every source. */
  begin(): void {
    for (const source of this.query.sources) this.addSource(source);
  }

  step(): void {
    const slot = this.frontier.take();
    this.settle(slot);
    if (!this.hasStopped) this.relaxNeighbours(slot);
  }

  /** Says whether the source was new to the search. */
  protected addSource(cell: number): boolean {
    const { tree, query } = this;
    const number = query.initial?.get(cell) ?? 0;
    if (tree.slotOf(cell) !== NONE || number > query.maxCost) return false;
    const slot = tree.add(cell, NO_MOVE);
    tree.straight[slot] = number;
    this.enqueue(slot, 'discover');
    return true;
  }

  protected relaxNeighbours(slot: number): void {
    const { space, order } = this.query;
    const cell = this.tree.cells[slot];
    for (const move of order) {
      if (space.allows(cell, move)) this.relax(slot, move);
      if (this.hasStopped) return;
    }
    for (const link of space.linksAt(cell)) this.relaxLink(slot, link);
  }

  /** Relaxes the way to the cell `length` moves from `parent`, and says whether that cell took it. */
  protected relax(parent: number, move: number, length = 1): boolean {
    const { board, space } = this.query;
    const from = this.tree.cells[parent];
    const cell = from + length * (board.layout.step(from, move) - from);
    const cost = space.costOf(from, cell);
    return cost !== WALL && this.consider(parent, cell, move, length * cost, length);
  }

  protected relaxLink(parent: number, { to, cost }: Link): boolean {
    return this.query.space.canEnter(to) && this.consider(parent, to, NO_MOVE, cost, 1);
  }

  /** The cell takes the parent's number plus the cost, if that is its first number or a lower one. */
  private consider(
    parent: number,
    cell: number,
    move: number,
    cost: number,
    steps: number,
  ): boolean {
    const { tree, frontier } = this;
    const { moveSet } = this.query.board;
    const isSlanted = isDiagonal(move);
    const straight = tree.straight[parent] + (isSlanted ? 0 : cost) + this.turnCost(parent, move);
    const diagonal = tree.diagonal[parent] + (isSlanted ? cost : 0);
    if (straight + diagonal * moveSet.diagonal > this.query.maxCost) return false;

    let slot = tree.slotAt(tree.keyOf(cell, move));
    const isNew = slot === NONE;
    if (isNew) slot = tree.add(cell, move);
    else if (!frontier.allowsImprovement || tree.isSettled(slot)) return false;
    else if (straight + diagonal * moveSet.rankedDiagonal >= tree.rankOf(slot)) return false;

    tree.straight[slot] = straight;
    tree.diagonal[slot] = diagonal;
    tree.steps[slot] = tree.steps[parent] + steps;
    tree.arrivals[slot] = move;
    tree.pre[slot] = parent;
    this.enqueue(slot, isNew ? 'discover' : 'improve');
    return true;
  }

  private turnCost(parent: number, move: number): number {
    const heading = this.tree.arrivals[parent];
    return heading === move || heading === NO_MOVE || move === NO_MOVE ? 0 : this.query.turnCost;
  }

  protected settle(slot: number): void {
    this.refuseOverflow(slot);
    this.tree.settle(slot);
    this.checkForGoal(slot);
    this.onChange?.('settle', slot);
  }

  protected checkForGoal(slot: number): void {
    const cell = this.tree.cells[slot];
    if (this.reachedGoal === NONE && this.goals.has(cell)) this.reachedGoal = cell;
    if (this.reachedGoal !== NONE || this.closest?.has(cell)) this.hasArrived = true;
  }

  private refuseOverflow(slot: number): void {
    if (this.tree.numberIn(slot) < Infinity) return;
    throw rangeError(
      'COST_OVERFLOW',
      'A distance is too large for a number; scale the costs down, or use WALL.',
    );
  }

  private enqueue(slot: number, change: Change): void {
    this.frontier.add(slot);
    if (this.query.stop === 'queued') {
      this.refuseOverflow(slot);
      this.checkForGoal(slot);
    }
    this.onChange?.(change, slot);
  }
}
