import { stateError } from '../grid/errors.js';
import { checkBudget, checkCallback } from '../grid/validate.js';
import type { Change } from '../search/query.js';
import { GraphRule, type Node } from './graph-rule.js';
import { type GraphProblem, PROBLEM_NAMES, checkProblem } from './problem.js';
import { type GraphRoute, routeTo } from './search-graph.js';

/** One thing that a search did to one state. */
export interface GraphEvent<State> {
  type: Change;
  state: State;
  distance: number;
  parent: State | null;
}

/** The options of `startGraphSearch`. */
export interface GraphSearchOptions<State> extends GraphProblem<State> {
  /** Hears of every change, starting with the start, before `startGraphSearch` returns. */
  listener?: (event: GraphEvent<State>) => void;
}

/** A search on your own states that advances only when asked, as `startGraphSearch` gives it. */
export class GraphSearch<State> {
  readonly #rule: GraphRule<State>;
  /** True during a step, and for good if one is cut short by an exception. */
  #isMidStep = false;

  /** @internal */
  constructor(rule: GraphRule<State>) {
    this.#rule = rule;
  }

  get status(): 'running' | GraphRoute<State>['status'] {
    if (this.#isMidStep || !this.#rule.isOver) return 'running';
    return this.#rule.goal ? 'found' : 'unreachable';
  }

  /** How many states are settled so far. */
  get settled(): number {
    return this.#rule.settledCount;
  }

  /**
   * Takes up to `budget` steps, each of which settles one state. Infinity runs to the end.
   *
   * @throws As `searchGraph` does, and `BAD_STATE` if an earlier step threw.
   * @example while (search.step(100) === 'running') await nextFrame();
   */
  step(budget = 1): GraphSearch<State>['status'] {
    checkBudget(budget);
    if (this.#isMidStep) {
      throw stateError(
        'BAD_STATE',
        'Cannot continue this search: its last step did not finish. Start a new one.',
      );
    }
    for (let taken = 0; taken < budget && !this.#rule.isOver; taken++) {
      this.#isMidStep = true;
      this.#rule.step();
      this.#isMidStep = false;
    }
    return this.status;
  }

  /** What the search has done with `state` so far. */
  stateAt(state: State): 'unseen' | 'waiting' | 'settled' {
    const node = this.#rule.nodeOf(state);
    return node?.isOpen ? 'waiting' : node?.wasSettled ? 'settled' : 'unseen';
  }

  /** The cost of the best way to `state` so far; Infinity if there is none yet. */
  distanceAt(state: State): number {
    return this.#rule.nodeOf(state)?.distance ?? Infinity;
  }

  /** The state before this one on that way; null for the start or an unseen state. */
  parentOf(state: State): State | null {
    return parentOf(this.#rule.nodeOf(state));
  }

  /** The open list, next first. */
  waiting(): State[] {
    return this.#rule.openNodes().map(({ state }) => state);
  }

  /** The result, once the search is over. It throws `BAD_STATE` before that. */
  route(): GraphRoute<State> {
    if (this.status !== 'running') return routeTo(this.#rule.goal, this.settled);
    throw stateError(
      'BAD_STATE',
      "This search is not over; call step() until it no longer returns 'running'.",
    );
  }
}

function parentOf<State>(node: Node<State> | undefined): State | null {
  return node?.parent ? node.parent.state : null;
}

/**
 * Starts a search on your own states that runs a step at a time, to draw it or to spread it over frames.
 *
 * @param options Those of `searchGraph`, and a `listener`.
 * @throws `BAD_OPTION` for a bad part of the problem.
 * @example
 * const search = startGraphSearch({ start, isGoal, neighbours });
 * while (search.step() === 'running') draw(search.waiting());
 */
export function startGraphSearch<State>(options: GraphSearchOptions<State>): GraphSearch<State> {
  const problem = checkProblem('startGraphSearch', options, [...PROBLEM_NAMES, 'listener']);
  const { listener } = options;
  checkCallback('listener', listener);
  const onChange = (type: Change, node: Node<State>): void =>
    listener?.({ type, state: node.state, distance: node.distance, parent: parentOf(node) });
  return new GraphSearch(new GraphRule(problem, onChange));
}
