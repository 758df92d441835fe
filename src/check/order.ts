// Judges an order of visits.
import type { Point } from '../queries/index.js';
import { type BestFirst, type Replay, replayBestFirst } from './best-first.js';
import { type CellList, placeOf } from './cell-list.js';
import { type DepthFirstReplay, replayDepthFirst } from './depth-first.js';
import { type Maze, isSame } from './maze.js';
import { fitScale } from './scale.js';
import {
  BFS,
  type NamedSearch,
  greedySearches,
  heuristicsOf,
  manhattanOf,
  rightSearches,
} from './searches.js';
import type { Mistake, SearchName } from './types.js';

export interface OrderResult extends Replay {
  algorithm: SearchName | undefined;
  /** Depth first, the paths by which the order may have reached the goal. */
  paths?: Point[][];
}

interface Attempt extends Replay {
  search: NamedSearch;
}

export function judgeOrder(maze: Maze, order: CellList, algorithm?: SearchName): OrderResult {
  const [first] = order.cells;
  if (!isSame(first, maze.start) && !maze.canStep(maze.start, first)) {
    return { algorithm, reach: 0, finding: { code: 'wrong-start', ...placeOf(order, 0) } };
  }
  if (algorithm === 'dfs') {
    const replays = depthFirst(maze, order);
    const paths = replays.flatMap((replay) => replay.paths ?? []);
    return { ...best(replays), algorithm, paths };
  }
  const attempts: Attempt[] = [];
  for (const search of rightSearches(maze, algorithm)) {
    const attempt = { ...replayBestFirst(maze, order, search), search };
    attempts.push(attempt);
    if (!attempt.finding && !attempt.stopsWhenSeen) break;
  }
  // A heuristic that is scaled down is still consistent.
  const mayBeScaled = best(attempts).finding && (algorithm ?? 'astar') === 'astar';
  if (mayBeScaled && heuristicsOf(maze).some((h) => fitScale(maze, order, h, 'below'))) {
    return { algorithm: 'astar', reach: order.cells.length };
  }
  const attempt = diagnose(maze, order, attempts) ?? best(attempts);
  return { ...attempt, algorithm: attempt.search.name };
}

function depthFirst(maze: Maze, order: CellList): DepthFirstReplay[] {
  return [false, true].map((marksOnPush) => replayDepthFirst(maze, order, marksOnPush));
}

/** A right one, or else the first of those that get furthest. */
function best<Each extends Replay>(replays: readonly Each[]): Each {
  const merit = ({ finding, reach, stopsWhenSeen }: Replay): number =>
    reach + (finding ? 0 : stopsWhenSeen ? 1 : 2);
  return replays.reduce((a, b) => (merit(b) > merit(a) ? b : a));
}

/**
 * Looks for a faulty search that gives the whole order. That names the mistake, and shows which
 * search was meant better than the length of the right part does.
 */
function diagnose(maze: Maze, order: CellList, attempts: readonly Attempt[]): Attempt | undefined {
  const { finding } = best(attempts);
  if (finding?.code !== 'out-of-order' || finding.mistake) return undefined;
  const { length } = order.cells;
  const fits = (search: BestFirst): boolean =>
    replayBestFirst(maze, order, search).reach === length;
  const blame = (attempt: Attempt, mistake: Mistake): Attempt => ({
    ...attempt,
    finding: attempt.finding && { ...attempt.finding, mistake },
  });

  const [simplest] = attempts;
  const unrelaxed = attempts.find(({ search }) => fits({ ...search, skipsRelaxation: true }));
  if (unrelaxed) return blame(unrelaxed, 'no-relaxation');
  if (!maze.areStepsEqual && fits(BFS)) return blame(simplest, 'ignores-costs');
  const astar = attempts.find(({ search }) => search.name === 'astar');
  const isDepthFirst = best(depthFirst(maze, order)).reach === length;
  // In a maze of corridors a greedy order is depth-first too, and the stack is the commoner slip.
  if (astar && (astar === simplest || !isDepthFirst)) {
    if (greedySearches(maze).some(fits)) return blame(astar, 'greedy');
    const heuristics = [manhattanOf(maze), ...heuristicsOf(maze)];
    if (heuristics.some((h) => fitScale(maze, order, h, 'above')))
      return blame(astar, 'overestimates');
  }
  return isDepthFirst ? blame(simplest, 'stack-for-queue') : undefined;
}
