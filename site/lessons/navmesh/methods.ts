// Every method of the course, as the closing table describes it.
import { say } from '../../app/language.js';

export interface Method {
  name: string;
  /** The address and the number of the lesson that teaches it. */
  page: string;
  lesson: number;
  needs: string;
  guarantees: string;
  time: string;
  space: string;
}

export function methods(): Method[] {
  const anyPath = say(
    'A path if there is one, but it may not be a shortest one.',
    '只要有路径就能找到，但不一定最短。',
  );
  return [
    {
      name: say('Depth-first search (DFS)', '深度优先搜索（DFS）'),
      ...{ page: 'maze', lesson: 1, time: 'O(V)', space: 'O(V)' },
      needs: say('A stack, and a mark on each visited node.', '一个栈，以及结点的访问标记。'),
      guarantees: anyPath,
    },
    {
      name: say('Breadth-first search (BFS)', '广度优先搜索（BFS）'),
      ...{ page: 'maze', lesson: 1, time: 'O(V)', space: 'O(V)' },
      needs: say('A queue, and a mark on each visited node.', '一个队列，以及结点的访问标记。'),
      guarantees: say(
        'The fewest moves. That is a shortest path if every move costs the same.',
        '步数最少。每步代价相同时，就是最短路径。',
      ),
    },
    {
      name: say('Dijkstra’s algorithm', 'Dijkstra 算法'),
      ...{ page: 'flood', lesson: 2, time: 'O(V log V)', space: 'O(V)' },
      needs: say(
        'A priority queue ordered by g. No weight may be negative.',
        '按 g 排序的优先队列；权值不能为负。',
      ),
      guarantees: say(
        'A shortest path from the start to every node that can be reached.',
        '从起点到每个可达结点的最短路径。',
      ),
    },
    {
      name: say('Greedy best-first search', '贪心最佳优先搜索'),
      ...{ page: 'astar', lesson: 3, space: 'O(V)' },
      needs: say(
        'A heuristic h, and a priority queue ordered by h.',
        '启发函数 h，以及按 h 排序的优先队列。',
      ),
      guarantees: anyPath,
      time: say('O(V log V). It often expands very few nodes.', 'O(V log V)，扩展的结点往往很少。'),
    },
    {
      name: 'A*',
      ...{ page: 'astar', lesson: 3, space: 'O(V)' },
      needs: say(
        'A consistent heuristic h, and a priority queue ordered by f = g + h.',
        '一致的启发函数 h，以及按 f = g + h 排序的优先队列。',
      ),
      guarantees: say('A shortest path to the goal.', '到终点的最短路径。'),
      time: say(
        'O(V log V). It usually expands far fewer nodes than Dijkstra’s algorithm.',
        'O(V log V)，扩展的结点通常比 Dijkstra 算法少得多。',
      ),
    },
    {
      name: say('Jump point search (JPS)', '跳点搜索（JPS）'),
      ...{ page: 'jps', lesson: 4, space: 'O(V)' },
      needs: say(
        'What A* needs, and a grid whose open cells all cost the same.',
        '除 A* 所需的以外，还要求地图是网格，且各格代价相同。',
      ),
      guarantees: say('A shortest path on the grid, as A* does.', '与 A* 相同：网格上的最短路径。'),
      time: say(
        'O(J log J) in the queue, and at most O(J × V) for scanning. It is usually quicker than A*.',
        '队列操作为 O(J log J)，扫描至多为 O(J × V)；通常比 A* 快。',
      ),
    },
    {
      name: say('Flow field', '流场'),
      ...{ page: 'flow', lesson: 5, space: 'O(V)' },
      needs: say(
        'Goals that all the walkers share, and one flood from those goals.',
        '所有行人共用同一组终点，并从终点做一次泛洪。',
      ),
      guarantees: say(
        'A shortest path to the nearest goal, from every cell that can reach one.',
        '从每个能到达终点的格子，到最近终点的最短路径。',
      ),
      time: say(
        'O(V log V) once, and then O(1) for each step of each walker.',
        '生成一次需 O(V log V)，此后每个行人每走一步只需 O(1)。',
      ),
    },
    {
      name: say('Navigation mesh with the funnel algorithm', '导航网格加漏斗算法'),
      ...{ page: 'navmesh/4', lesson: 6, space: 'O(P)' },
      needs: say(
        'A mesh built beforehand, on ground of one cost, and a search of its polygons for a corridor.',
        '各处地面的代价相同；事先生成导航网格，再在多边形上搜索出通道。',
      ),
      guarantees: say(
        'The shortest any-angle path in that corridor. Another corridor may hold a shorter one.',
        '该通道内最短的任意角度路径；别的通道里可能还有更短的。',
      ),
      time: say(
        'O(P log P) for the corridor. The funnel takes O(k²) at worst, or O(k) with a double-ended queue.',
        '搜索通道需 O(P log P)；漏斗最坏为 O(k²)，用双端队列则为 O(k)。',
      ),
    },
    {
      name: 'Polyanya',
      ...{ page: 'navmesh/3', lesson: 6, space: 'O(P + N)' },
      needs: say(
        'A mesh built beforehand, on ground that costs the same everywhere.',
        '事先生成导航网格，且各处地面的代价相同。',
      ),
      guarantees: say('The shortest any-angle path on the whole map.', '全图最短的任意角度路径。'),
      time: say(
        'O(N log N). N can exceed P, since many roots may see one portal.',
        'O(N log N)。同一条公共边可能被多个根点看到，所以 N 可以大于 P。',
      ),
    },
  ];
}
