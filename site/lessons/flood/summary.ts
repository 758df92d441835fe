import { say } from '../../app/language.js';
import { li, p } from '../../lesson-kit/prose.js';
import type { SummaryPlan } from '../../lesson-kit/summary.js';

export function floodSummary(): SummaryPlan {
  const libraryCall = 'flood(grid, start)';
  return say(
    {
      steps: [
        li`Set g to 0 at the start and to ∞ everywhere else. Put the start in the open list.`,
        li`If the open list is empty, there is no path. Otherwise take out the cell with the least g, and close it.`,
        li`If that cell is the goal, stop. Its g is the least cost, and its predecessors lead back to the start.`,
        li`Relax the edge to each neighbour that is on the map, not a wall and not closed. Add the cost of entering the neighbour to the g of the cell just closed. If the sum is less than the neighbour’s g, make it the neighbour’s g, make this cell its predecessor, and put it in the open list unless it is there already.`,
        li`Go back to step 2.`,
      ],
      time: p`With V nodes and E edges, each node is closed once and each edge is relaxed at most once. These programs scan for the least distance, which is simple and takes O(V²) in all at worst. With a binary heap as the priority queue it is O((V + E) log V). On a grid, where E is at most 4V, that is O(V log V).`,
      space: p`O(V), for the distances, the predecessors and the two lists. An adjacency matrix takes another O(V²), so a large graph keeps a list of edges for each node instead.`,
      mistakes: p`Using a plain queue, which is right only while all weights are equal. Closing a cell when it enters the open list, or stopping when the goal is first reached: this grid forgives both, and the graph of part 5 forgives neither. Writing [MAP[x][y]] for [MAP[y][x]]. If your answer differs, the <#/check|checker> finds the first wrong step.`,
      otherwise: p`If all weights are equal, <#/maze|breadth-first search> is simpler and takes O(V + E). If there is one goal and you know where it lies, <#/astar|A*> usually closes far fewer cells. If a weight can be negative, use the Bellman–Ford algorithm.`,
      libraryCall,
    },
    {
      steps: [
        li`令起点的 g 为 0，其余格子的 g 为 ∞，把起点放入开放列表。`,
        li`如果开放列表为空，说明没有路径。否则取出其中 g 最小的格子，将它关闭。`,
        li`如果这个格子是终点，就停止：它的 g 就是最小代价，沿前驱可以倒推出路径。`,
        li`对每个在地图内、不是墙、也没有关闭的邻格做松弛：用刚关闭的格子的 g，加上进入邻格的代价。如果这个和小于邻格的 g，就用它更新邻格的 g，把邻格的前驱设为当前格子；邻格若还不在开放列表中，就把它放进去。`,
        li`回到第 2 步。`,
      ],
      time: p`设有 V 个结点、E 条边。每个结点只关闭一次，每条边至多松弛一次。本课的程序靠逐个扫描找出最小的距离，写法简单，最坏情况下共需 O(V²)。改用二叉堆作优先队列，则是 O((V + E) log V)；网格上 E 不超过 4V，也就是 O(V log V)。`,
      space: p`O(V)，用来存放距离、前驱和两个列表。邻接矩阵另需 O(V²)，所以较大的图一般改用邻接表。`,
      mistakes: p`用普通队列代替优先队列：这只在权值全部相同时才正确。格子一进开放列表就关闭它，或者一到达终点就停止：这两个错误在本课的网格上看不出来，在第 5 节的带权图上却会得到错误的答案。把 [MAP[y][x]] 写成 [MAP[x][y]]。如果你的结果不对，<#/check|查错工具>可以找出第一处出错的地方。`,
      otherwise: p`权值全部相同时，<#/maze|广度优先搜索>更简单，只需 O(V + E)。只有一个终点、又知道它在哪里时，<#/astar|A* 算法>关闭的格子通常少得多。有负的权值时，要用 Bellman–Ford 算法。`,
      libraryCall,
    },
  );
}
