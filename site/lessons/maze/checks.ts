import { say } from '../../app/language.js';
import type { Check } from '../../lesson-kit/check.js';
import {
  around,
  goalOf,
  ifReachable,
  isSameList,
  joinsStartToGoal,
  regionOfStart,
  ringByRing,
  startOf,
} from '../reference.js';
import type { MazeEvidence } from './evidence.js';

export const MAZE_CHECKS: readonly Check<MazeEvidence>[] = [
  {
    id: 'explorer',
    claim: () =>
      say(
        'The path on the stack joins the start to the goal by legal moves, and repeats no cell.',
        '栈中的路径从起点连到终点，每一步都合法，而且没有重复的格子。',
      ),
    holds: ({ world, dfs: { path } }) =>
      ifReachable(world, () => joinsStartToGoal(world, path) && new Set(path).size === path.length),
  },
  {
    id: 'generations',
    claim: () =>
      say(
        'Breadth-first search reaches every cell in the fewest moves possible.',
        '广度优先搜索到达每个格子所用的步数都是最少的。',
      ),
    holds: ({ world, bfs }) => isSameList(bfs.never.moves, ringByRing(world)),
  },
  {
    id: 'queue',
    claim: () =>
      say(
        'No cell joins the queue twice. Apart from the start’s, every pre names an earlier slot that holds a neighbour.',
        '没有格子重复入队；除起点外，每个 pre 都指向一个更早入队的邻格。',
      ),
    holds: ({ world, slots }) =>
      new Set(slots.map(({ cell }) => cell)).size === slots.length &&
      slots.every(({ cell, pre }, slot) =>
        slot === 0
          ? cell === startOf(world) && pre === -1
          : pre >= 0 && pre < slot && around(world, cell).includes(slots[pre].cell),
      ),
  },
  {
    id: 'shortest',
    claim: () =>
      say(
        'Whenever the queue stops, the path read back is legal, and no path has fewer moves.',
        '无论入队时停还是出队时停，倒推出的路径都合法，而且没有步数更少的路径。',
      ),
    holds: ({ world, bfs }) =>
      ifReachable(world, () =>
        [bfs.queued, bfs.settled].every(
          ({ path, cost }) =>
            joinsStartToGoal(world, path) &&
            cost === path.length - 1 &&
            cost === ringByRing(world)[goalOf(world)],
        ),
      ),
  },
  {
    id: 'empty',
    claim: () =>
      say(
        'Both searches find the goal exactly when it is connected to the start.',
        '当且仅当终点与起点连通时，两种搜索才能找到它。',
      ),
    holds: ({ world, dfs, bfs }) =>
      [dfs, bfs.queued].every(
        ({ path }) => path.length > 0 === regionOfStart(world).has(goalOf(world)),
      ),
  },
  {
    id: 'ties',
    claim: () =>
      say(
        'The number of shortest paths and the cells on them are the library’s, and paging shows different shortest paths.',
        '最短路径的条数和经过的格子都与库的结果一致，逐条翻看时显示的是互不相同的最短路径。',
      ),
    holds: ({ world, ties, library }) =>
      ties.count === library.ties.count &&
      isSameList(ties.union, library.ties.union) &&
      new Set(ties.sample.map(String)).size === ties.sample.length &&
      ties.sample.every(
        (path) => joinsStartToGoal(world, path) && path.length - 1 === library.bfs.cost,
      ),
  },
  {
    id: 'library',
    claim: () =>
      say(
        'Both programs print the same cells in the same order as the library’s searches, and the same number of moves.',
        '两个程序输出的格子顺序和步数，都与库中对应的搜索一致。',
      ),
    holds: ({ dfs, bfs, library }) =>
      isSameList(dfs.trace, library.dfs.visits) &&
      dfs.cost === library.dfs.cost &&
      isSameList(bfs.queued.trace, library.bfs.settled) &&
      bfs.queued.cost === library.bfs.cost,
  },
];
