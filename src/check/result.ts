// Judges what an answer states: a cost, a number of steps, or that there is no path.
import type { Point } from '../queries/index.js';
import type { Claim } from './answer/claims.js';
import type { Maze } from './maze.js';
import type { Finding, SearchName } from './types.js';

export interface Evidence {
  algorithm: SearchName | undefined;
  /** The answer's own path, or those that its depth-first order implies. */
  paths: readonly Point[][];
  visits: number;
}

/** With no path to go by, depth-first search may give any number, and mud any number of steps. */
export function canJudge(maze: Maze, claim: Claim, { algorithm, paths }: Evidence): boolean {
  if (claim.value === Infinity || !maze.hasPath || paths.length > 0) return true;
  if (algorithm === 'dfs') return false;
  return claim.measure !== 'steps' || maze.isEven || algorithm === 'bfs';
}

export function judgeClaim(maze: Maze, claim: Claim, evidence: Evidence): Finding | undefined {
  const { measure, value, tolerance, line } = claim;
  const { algorithm, visits } = evidence;
  if (!maze.hasPath) {
    const isFair = value === Infinity || value === 0 || (measure === 'length' && value === visits);
    return isFair ? undefined : { code: 'no-path-exists', line };
  }
  if (value === Infinity) return { code: 'path-exists', line };

  const paths =
    evidence.paths.length > 0
      ? evidence.paths
      : [maze.shortestPath(algorithm === 'bfs' ? 'steps' : 'cost')];
  const steps = paths.map(({ length }) => length - 1);
  const cells = paths.map(({ length }) => length);
  const costs = paths.map((path) => maze.costOf(path));
  const countsSteps = algorithm === 'bfs' || algorithm === 'dfs';
  const allowed = {
    cost: countsSteps ? [...steps, ...costs] : costs,
    steps,
    length: [...costs, ...steps, ...cells, ...(visits > 0 ? [visits] : [])],
  }[measure];
  const isStated = (number: number): boolean => Math.abs(number - value) <= tolerance;
  if (allowed.some(isStated)) return undefined;

  const code = measure === 'steps' ? 'wrong-steps' : 'wrong-cost';
  const finding = { code, line, stated: value, actual: allowed[0] } as const;
  if (cells.some(isStated)) return { ...finding, mistake: 'counts-cells' };
  const isFewestSteps = measure === 'cost' && isStated(maze.shortest('steps'));
  return isFewestSteps && !maze.areStepsEqual ? { ...finding, mistake: 'ignores-costs' } : finding;
}
