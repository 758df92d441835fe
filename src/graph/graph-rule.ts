import { MinHeap } from '../collections/heap.js';
import { rangeError, typeError } from '../grid/errors.js';
import { badNumber, show } from '../grid/validate.js';
import type { Change } from '../search/query.js';
import type { CheckedProblem } from './problem.js';

/** A sum that is over a limit only by rounding is within it. */
const LIMIT_SLACK = 1 + 1e-12;

/** What a search knows of one state. */
export interface Node<State> {
  readonly state: State;
  readonly index: number;
  readonly estimate: number;
  distance: number;
  parent: Node<State> | null;
  /** The cost of the move from the parent. */
  moveCost: number;
  isOpen: boolean;
  wasSettled: boolean;
}

/**
 * The one rule on a caller's states. A settled state that is reached more cheaply goes back on the
 * open list, so the heuristic need only be admissible, and not consistent.
 */
export class GraphRule<State> {
  goal: Node<State> | null = null;
  settledCount = 0;
  private readonly nodes: Node<State>[] = [];
  private readonly byKey = new Map<unknown, Node<State>>();
  private readonly open = new MinHeap();
  private openCount = 0;
  private readonly limit: number;

  constructor(
    private readonly problem: CheckedProblem<State>,
    private readonly onChange?: (change: Change, node: Node<State>) => void,
  ) {
    this.limit = problem.maxCost * LIMIT_SLACK;
    this.relax(null, problem.start, 0);
  }

  get isOver(): boolean {
    return this.goal !== null || this.openCount === 0;
  }

  step(): void {
    const { isGoal, neighbours } = this.problem;
    let node: Node<State>;
    // A node that was improved is in the heap more than once.
    do node = this.nodes[this.open.pop()];
    while (!node.isOpen);
    if (node.distance === Infinity) {
      throw rangeError(
        'COST_OVERFLOW',
        'A distance is too large for a number; scale the costs down.',
      );
    }
    node.isOpen = false;
    this.openCount--;
    if (!node.wasSettled) this.settledCount++;
    node.wasSettled = true;
    this.onChange?.('settle', node);
    if (isGoal(node.state)) {
      this.goal = node;
      return;
    }
    for (const move of checkMoves(neighbours(node.state))) {
      const cost = checkCost(move);
      this.relax(node, move[0], cost);
    }
  }

  nodeOf(state: State): Node<State> | undefined {
    return this.byKey.get(this.keyOf(state));
  }

  /** Next first. */
  openNodes(): Node<State>[] {
    const listed = [...new Set(this.open.sorted())].map((index) => this.nodes[index]);
    return listed.filter(({ isOpen }) => isOpen);
  }

  private relax(parent: Node<State> | null, state: State, moveCost: number): void {
    const distance = (parent?.distance ?? 0) + moveCost;
    const key = this.keyOf(state);
    const known = this.byKey.get(key);
    if (distance > this.limit || (known && distance >= known.distance)) return;
    const node = known ?? this.add(key, state);
    node.distance = distance;
    node.parent = parent;
    node.moveCost = moveCost;
    const total = distance + node.estimate;
    if (node.estimate === Infinity || total > this.limit) return;
    if (!node.isOpen) this.openCount++;
    node.isOpen = true;
    // Of equal totals, the one nearest to a goal goes first.
    this.open.push(node.index, total, node.estimate);
    this.onChange?.(known ? 'improve' : 'discover', node);
  }

  private add(key: unknown, state: State): Node<State> {
    const { maxStates, heuristic } = this.problem;
    const index = this.nodes.length;
    if (index === maxStates) {
      const hint =
        typeof key === 'object' ? ' The states are objects, so they probably need a key.' : '';
      throw rangeError(
        'TOO_MANY_STATES',
        `The search has met more than ${maxStates} states; raise maxStates, or set maxCost or a heuristic.${hint}`,
      );
    }
    const estimate = heuristic ? checkEstimate(heuristic(state)) : 0;
    const node: Node<State> = {
      state,
      index,
      estimate,
      distance: Infinity,
      parent: null,
      moveCost: 0,
      isOpen: false,
      wasSettled: false,
    };
    this.nodes.push(node);
    this.byKey.set(key, node);
    return node;
  }

  private keyOf(state: State): unknown {
    const { key } = this.problem;
    if (!key) return state;
    const value: unknown = key(state);
    if (typeof value === 'string' || (typeof value === 'number' && !Number.isNaN(value)))
      return value;
    throw typeError('BAD_OPTION', `key returned ${show(value)}; return a string or a number.`);
  }
}

function checkMoves<Move>(moves: Iterable<Move>): Iterable<Move> {
  const given = moves as Partial<Iterable<Move>> | null | undefined;
  if (typeof given?.[Symbol.iterator] === 'function') return moves;
  throw typeError(
    'BAD_OPTION',
    `neighbours returned ${show(moves)}; return an array or other iterable of [state, cost].`,
  );
}

function checkCost(move: unknown): number {
  if (!Array.isArray(move))
    throw typeError('BAD_OPTION', `neighbours gave ${show(move)}; give a pair, [state, cost].`);
  const cost: unknown = move[1];
  if (typeof cost === 'number' && cost >= 0 && cost < Infinity) return cost;
  throw badNumber(
    cost,
    `neighbours gave the cost ${show(cost)}; use a finite number from 0, and leave out a move that cannot be made.`,
    'BAD_COST',
  );
}

/** Below 0 at a goal, an estimate would let a dearer route finish first. */
function checkEstimate(estimate: unknown): number {
  if (typeof estimate === 'number' && !Number.isNaN(estimate)) return Math.max(estimate, 0);
  throw badNumber(estimate, `heuristic returned ${show(estimate)}; return a number.`);
}
