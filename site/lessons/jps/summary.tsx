import { say } from '../../app/language.js';
import { li, p } from '../../lesson-kit/prose.js';
import type { SummaryPlan } from '../../lesson-kit/summary.js';

export function jpsSummary(): SummaryPlan {
  return {
    steps: say(
      [
        li`Run <#/astar/summary|A*> with the octile distance as h. For each cell, also record the direction in which it was entered.`,
        li`To expand a cell, first prune. From the start, keep all 8 directions. After a diagonal step, keep that diagonal and its two straight parts. After a straight step, keep the way ahead; and on each side where the cell alongside is free and the one behind that is a wall, keep the way to that side and the diagonal ahead on that side.`,
        li`Jump in each direction kept: take steps while they are legal. Stop at the goal. Going straight, also stop at a cell with a forced neighbour. Going diagonally, also stop at a cell from which a jump along either straight part finds something. If the next step is illegal, this direction gives nothing.`,
        li`Relax the cell at which the jump stopped, as A* would a neighbour. The jump costs 1 for each straight step, or √2 for each diagonal one.`,
        li`When the goal is taken from the open list, follow the predecessors back. They are jump points, and the path runs in a line from each to the next.`,
      ],
      [
        li`以八方向距离为 h 运行 <#/astar/summary|A*>，并且为每个格子记下进入它时的方向。`,
        li`扩展一个格子时先剪枝。起点保留全部 8 个方向。斜着进来的，保留原方向和它的两个直线分量。直着进来的，保留原方向；如果某一侧的格子可走而侧后方是墙，再保留朝这一侧的方向和这一侧的斜前方。`,
        li`沿保留的每个方向跳跃：只要下一步合法就一直走，遇到终点就停。直走时，遇到有强迫邻居的格子也停；斜走时，如果从当前格沿某个直线分量跳跃有结果，也停。下一步不合法，这个方向就没有结果。`,
        li`像 A* 处理相邻格子那样，对停下的格子做松弛。跳跃的代价按步数计算：直走每步 1，斜走每步 √2。`,
        li`终点从开放列表中取出后，沿前驱倒推。得到的是一串跳点，把相邻的两个用直线或斜线连起来，就是路径。`,
      ],
    ),
    time: say(
      p`With a binary heap, the open list takes O(J log J) time for J jump points, which on an open map are far fewer than the V cells. Scanning comes on top: one expansion can scan O(V) cells, so the whole is at most O(J × V). Jump point search is usually quicker than A*, but nothing guarantees it.`,
      p`设跳点有 J 个，开放列表用二叉堆实现时，花在它上面的时间是 O(J log J)。在空旷的地图上，J 远小于格子总数 V。此外还有扫描：扩展一次最多要扫描 O(V) 个格子，所以总时间不超过 O(J × V)。跳点搜索通常比 A* 快，但没有保证。`,
    ),
    space: say(
      p`O(V) for the tables, as in A*, though only J of their entries are used. The list [scanned] is there for the figures, and your own program does not need it.`,
      p`与 A* 一样，几张表占 O(V)，不过真正用到的只有 J 项。列表 [scanned] 是为画图准备的，自己写程序时不需要。`,
    ),
    mistakes: (
      <ul>
        {say(
          [
            li`*Not testing for the goal in every scan.* The goal need not be near a wall, so the scan would run straight over it.`,
            li`*Returning what the straight scan found.* A diagonal jump must return the cell on the diagonal, where the path turns.`,
            li`*Charging a jump as one step.* It costs as much as all the steps that it passes over.`,
            li`*Mixing two rules for corners.* Many accounts let a diagonal cut a corner, and have other forced neighbours. Take the moves and the forced neighbours from the same account.`,
          ],
          [
            li`*扫描时忘了判断终点。*终点不一定挨着墙，不判断就会从它上面直接扫过去。`,
            li`*把直线扫描找到的格子当作结果。*斜向跳跃应当返回斜线上的那一格，路径是在那里转弯的。`,
            li`*把一次跳跃算成一步。*它的代价是途经各步的代价之和。`,
            li`*混用两套墙角规则。*不少资料允许斜走时擦过墙角，强迫邻居也随之不同。走法和强迫邻居的定义必须配套。`,
          ],
        )}
      </ul>
    ),
    otherwise: say(
      p`If cells differ in cost, or the graph is not a grid, use <#/astar|A*>. If many walkers share one goal, use a <#/flow|flow field>. If they may move at any angle, use a <#/navmesh|navigation mesh>.`,
      p`各格代价不同，或者图不是网格时，用 <#/astar|A*>。许多单位要去同一个终点时，用<#/flow|流场>。可以朝任意角度移动时，用<#/navmesh|导航网格>。`,
    ),
    libraryCall: "findPath(grid, start, goal, { algorithm: 'jps' })",
  };
}
