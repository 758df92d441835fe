import { say } from '../../app/language.js';
import { li, p } from '../../lesson-kit/prose.js';
import type { SummaryPlan } from '../../lesson-kit/summary.js';

export function astarSummary(): SummaryPlan {
  return {
    steps: say(
      [
        li`Set g to 0 at the start and to ∞ everywhere else. Put the start in the open list. With 4 moves, let h be the number of columns to the goal plus the number of rows.`,
        li`If the open list is empty, stop: there is no path. Otherwise take out the cell n with the least [f = g + h], and close it. Among equals any will do, and the greatest g usually saves work.`,
        li`If n is the goal, stop. Its g is the least cost. Follow the predecessors back to the start, and reverse them to get the path.`,
        li`For each neighbour m of n that is on the map, not a wall and not closed, work out [g(n) + the cost of entering m]. If that is less than g(m), make it the new g(m), make n the predecessor of m, and put m in the open list unless it is there already. *Do this even if m has been reached before.*`,
        li`Go back to step 2.`,
      ],
      [
        li`令起点的 g 为 0，其余格子的 g 为 ∞，把起点放入开放列表。按四方向走时，h 取与终点相差的列数加行数。`,
        li`如果开放列表为空，说明没有路径，结束。否则取出 [f = g + h] 最小的格子 n，并关闭它。f 相同时任取一个都对，先取 g 大的通常更省事。`,
        li`如果 n 是终点，结束。它的 g 就是最小代价；沿前驱倒推到起点，再反转，就得到路径。`,
        li`对 n 的每个在地图内、不是墙、也没有关闭的相邻格子 m，计算 [g(n) + 进入 m 的代价]。如果它小于 g(m)，就用它更新 g(m)，把 m 的前驱改为 n；m 若不在开放列表中，就把它放进去。*即使以前到达过 m，也要做这一步。*`,
        li`回到第 2 步。`,
      ],
    ),
    time: say(
      p`With a consistent heuristic, each of the V cells is closed at most once. That takes O(V log V) time on a grid if the open list is a binary heap, and O(V²) at worst if it is a list that is scanned, as here. The worst case is the same as Dijkstra’s; a good heuristic just closes fewer cells.`,
      p`启发函数一致时，V 个格子每个至多关闭一次。在网格上，开放列表用二叉堆实现，时间是 O(V log V)；像本课这样逐个扫描，最坏是 O(V²)。最坏情况与 Dijkstra 算法相同，好的启发函数只是让实际关闭的格子更少。`,
    ),
    space: say(
      p`O(V), for g, the predecessors and the two lists.`,
      p`O(V)，用来存放 g、前驱和两个列表。`,
    ),
    mistakes: [
      <ul>
        {say(
          [
            li`*No relaxation.* Skipping a neighbour because it is already in the open list keeps its first g, which may be too high.`,
            li`*Stopping when the goal is first seen.* Until the goal is taken out of the open list, its g can still fall. With 4 moves on this grid you get away with it, because the last step costs the same from every side. On a graph with weights on its edges, you do not.`,
            li`*An h that overestimates*, such as the Manhattan distance with diagonal steps, or with cells that cost less than 1.`,
          ],
          [
            li`*没有松弛。*因为相邻格子已经在开放列表里就跳过它，它便一直保留第一次得到的 g，而这个值可能偏大。`,
            li`*一发现终点就停。*终点从开放列表中取出之前，它的 g 还可能变小。在本课的四方向网格上，最后一步从哪边走代价都一样，所以碰巧不出错；换成边上带权值的图，就会出错。`,
            li`*h 高估。*例如允许斜走，或者有的格子代价小于 1，却仍然使用曼哈顿距离。`,
          ],
        )}
      </ul>,
      say(
        p`If your program’s answer differs, paste its output into <#/check|Why is my program wrong?> to see where it goes astray.`,
        p`如果你的程序算出的结果不一样，把输出粘贴到<#/check|我的程序错在哪里>，就能看到它从哪一步开始出错。`,
      ),
    ],
    otherwise: say(
      p`If you need the distance to every cell, or have no heuristic, use <#/flood|Dijkstra’s algorithm>. On a large grid whose cells all cost the same, <#/jps|jump point search> is usually quicker. If many walkers share one goal, use a <#/flow|flow field>.`,
      p`需要求到所有格子的距离，或者找不到合适的启发函数时，用 <#/flood|Dijkstra 算法>。网格很大而各格代价相同时，<#/jps|跳点搜索>通常更快。许多单位要去同一个终点时，用<#/flow|流场>。`,
    ),
    libraryCall: "findPath(grid, start, goal, { algorithm: 'astar' })",
  };
}
