import { say } from '../../app/language.js';
import type { Check } from '../../lesson-kit/check.js';
import { isLevel } from '../astar/compare.js';
import { goalOf, ifReachable, isSameList, startOf } from '../reference.js';
import { runOf } from '../run.js';
import type { JumpEvidence } from './evidence.js';
import {
  cheapestInOrder,
  costOf,
  forecastTies,
  hasEqualCosts,
  inPlainSight,
  keepsToOrder,
  leastCosts,
  neighbours,
  ordersInTheOpen,
  reachedByJumps,
} from './reference.js';

export const JUMP_CHECKS: readonly Check<JumpEvidence>[] = [
  {
    id: 'count',
    claim: () =>
      say(
        'The count of shortest paths is the sum over the predecessors that tie, and with no walls a binomial coefficient.',
        '最短路径的条数等于各并列前驱的条数之和；没有墙时，它是一个组合数。',
      ),
    holds: ({ dry, ties }): boolean => {
      const { count, union } = forecastTies(dry);
      return (
        ties.count === count &&
        isSameList(ties.union, union) &&
        ties.countInTheOpen === ordersInTheOpen(dry)
      );
    },
  },
  {
    id: 'missed',
    claim: () =>
      say(
        'Without forced neighbours, pruning reaches just the cells whose diagonals-first path is clear.',
        '不保留强迫邻居时，剪枝后能到达的恰好是“先斜后直”路径畅通的那些格子。',
      ),
    holds: ({ dry, natural }) =>
      isSameList(
        natural.settled.toSorted((a, b) => a - b),
        inPlainSight(dry),
      ),
  },
  {
    id: 'forced',
    claim: () =>
      say(
        'With forced neighbours, pruning gives every cell its least cost.',
        '保留强迫邻居时，剪枝后每一格仍能得到最小代价。',
      ),
    holds: ({ dry, ordered }) =>
      leastCosts(dry).every((least, cell) => isLevel(ordered.numbers[cell], least)),
  },
  {
    id: 'landings',
    claim: () =>
      say(
        'Every queued cell except the start is the first jump point on a line from its predecessor.',
        '除起点外，每个入队的格子都是从它的前驱出发、沿直线或斜线遇到的第一个跳点。',
      ),
    holds: ({ dry, jumps: { queued, parents } }) =>
      queued.every(
        (cell) => cell === startOf(dry) || reachedByJumps(dry, parents[cell]).includes(cell),
      ),
  },
  {
    id: 'legal',
    claim: () =>
      say(
        'The path of jump point search joins start to goal by legal steps, in the canonical order.',
        '跳点搜索的路径从起点连到终点，每一步都合法，而且符合规范顺序。',
      ),
    holds: ({ dry, jumps }) => ifReachable(dry, () => keepsToOrder(dry, jumps.route)),
  },
  {
    id: 'least',
    claim: () =>
      say(
        'With equal costs, jump point search and A* both find a shortest path, or both find none.',
        '各格代价相同时，跳点搜索和 A* 要么都找到最短路径，要么都找不到路径。',
      ),
    holds: ({ dry, jumps, astar }): boolean => {
      const least = leastCosts(dry)[goalOf(dry)];
      const costs = [jumps, astar].flatMap(({ cost, route }) => [cost, costOf(dry, route)]);
      return costs.every((cost) => isLevel(cost, least));
    },
  },
  {
    id: 'library',
    claim: () =>
      say(
        'The program closes the same cells in the same order as the library’s jump point search, and finds the same path.',
        '程序关闭的格子及其顺序与库的跳点搜索相同，找到的路径也相同。',
      ),
    holds: ({ jumps, library }): boolean => {
      const { settled, route } = runOf(library);
      return isSameList(jumps.settled, settled) && isSameList(jumps.route, route);
    },
  },
  {
    id: 'scans',
    claim: () =>
      say(
        'Every scan is a legal step, and no cell is queued or jumped over without being scanned.',
        '每次扫描都是合法的一步；入队的格子和路径上跳过的格子，全都被扫描过。',
      ),
    holds: ({ dry, jumps: { scans, queued, route } }): boolean => {
      const scanned = new Set([startOf(dry), ...scans.map(({ to }) => to)]);
      return (
        scans.every(({ from, to }) => neighbours(dry, from).includes(to)) &&
        [...queued, ...route].every((cell) => scanned.has(cell))
      );
    },
  },
  {
    id: 'mud',
    claim: () =>
      say(
        'With mud, A* still finds the least cost, and no path in the canonical order costs less.',
        '有泥地时，A* 找到的仍是最小代价，任何符合规范顺序的路径都不会更便宜。',
      ),
    holds: ({ priced, cheapest: { cost } }) =>
      ifReachable(priced, () => {
        const inOrder = cheapestInOrder(priced);
        const isLeast = isLevel(cost, leastCosts(priced)[goalOf(priced)]);
        return isLeast && (cost < inOrder || isLevel(cost, inOrder));
      }),
  },
  {
    id: 'refusal',
    claim: () =>
      say(
        'The library refuses to jump exactly when costs are uneven.',
        '当且仅当代价不均时，库才拒绝使用跳点搜索。',
      ),
    holds: ({ priced, refusal }) => hasEqualCosts(priced) === (refusal === null),
  },
];
