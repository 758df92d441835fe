import { typeError } from '../grid/errors.js';
import {
  checkAmount,
  checkCallback,
  checkOptionNames,
  checkWhole,
  show,
} from '../grid/validate.js';

/** A search on your own states: rooms with keys, a knight's squares, the junctions of a road map. */
export interface GraphProblem<State> {
  start: State;
  isGoal: (state: State) => boolean;
  /** Each state one move away, with the cost of that move: a finite number from 0. */
  neighbours: (state: State) => Iterable<readonly [state: State, cost: number]>;
  /**
   * An estimate of the cost from a state to a goal. The route costs the least as long as it never
   * overestimates. Infinity says that no goal can be reached from there.
   */
  heuristic?: (state: State) => number;
  /**
   * Equal keys mean the same state. Defaults to the state itself, which suits strings, numbers and
   * objects that you keep, but not objects that `neighbours` makes afresh.
   */
  key?: (state: State) => string | number;
  /** No route that costs more is found. */
  maxCost?: number;
  /** The search throws once it has met more states. Defaults to 1,000,000, and is at most 16,000,000. */
  maxStates?: number;
}

const USUAL_MAX_STATES = 1_000_000;
/** A Map holds about 2^24 entries. */
const MOST_STATES = 16_000_000;

export const PROBLEM_NAMES = [
  'start',
  'isGoal',
  'neighbours',
  'heuristic',
  'key',
  'maxCost',
  'maxStates',
];

export type CheckedProblem<State> = GraphProblem<State> & { maxCost: number; maxStates: number };

export function checkProblem<State>(
  owner: string,
  problem: GraphProblem<State>,
  names: readonly string[],
): CheckedProblem<State> {
  checkOptionNames(owner, problem, names);
  const { start, isGoal, neighbours, heuristic, key, maxStates = USUAL_MAX_STATES } = problem;
  if (start === undefined) throw typeError('BAD_OPTION', `${owner} needs a start.`);
  for (const [name, callback] of Object.entries<unknown>({ isGoal, neighbours })) {
    if (typeof callback !== 'function')
      throw typeError('BAD_OPTION', `${name} is ${show(callback)}; pass a function.`);
  }
  checkCallback('heuristic', heuristic);
  checkCallback('key', key);
  return {
    ...{ start, isGoal, neighbours, heuristic, key },
    maxCost: checkAmount('maxCost', problem.maxCost, Infinity),
    maxStates: checkWhole('maxStates', maxStates, 1, MOST_STATES),
  };
}
