import { GraphRule, type Node } from './graph-rule.js';
import { type GraphProblem, PROBLEM_NAMES, checkProblem } from './problem.js';

/** What a search on your own states gives. */
export interface GraphRoute<State> {
  status: 'found' | 'unreachable';
  /** Infinity if there is no route. */
  cost: number;
  /** The states from the start to the goal, both included; empty if there is no route. */
  path: State[];
  /** How many states the search settled. */
  settled: number;
}

/**
 * Finds a route of least cost through your own states, for what a grid cannot say.
 *
 * @param problem The start, the test for a goal and the moves, and any heuristic, key and limits.
 * @throws `BAD_COST` for a cost that is not a finite number from 0, `TOO_MANY_STATES` past
 * `maxStates`, and `BAD_OPTION` for any other bad part of the problem.
 * @example
 * searchGraph({ start: 1, isGoal: (n) => n === 10, neighbours: (n) => [[n + 1, 1], [n * 2, 1]] }).path;
 * // [1, 2, 4, 5, 10]
 */
export function searchGraph<State>(problem: GraphProblem<State>): GraphRoute<State> {
  const rule = new GraphRule(checkProblem('searchGraph', problem, PROBLEM_NAMES));
  while (!rule.isOver) rule.step();
  return routeTo(rule.goal, rule.settledCount);
}

export function routeTo<State>(end: Node<State> | null, settled: number): GraphRoute<State> {
  if (end === null) return { status: 'unreachable', cost: Infinity, path: [], settled };
  const nodes: Node<State>[] = [];
  for (let node: Node<State> | null = end; node; node = node.parent) nodes.push(node);
  nodes.reverse();
  // After an overestimate, the way by parents can be cheaper than the goal's distance says.
  const cost = nodes.reduce((sum, { moveCost }) => sum + moveCost, 0);
  return { status: 'found', cost, path: nodes.map(({ state }) => state), settled };
}
