import { say } from '../../app/language.js';
import { li, p } from '../../lesson-kit/prose.js';
import type { SummaryPlan } from '../../lesson-kit/summary.js';

export function flowSummary(): SummaryPlan {
  const libraryCall = 'flowField(grid, goals)';
  return say(
    {
      steps: [
        li`Set g to 0 at every goal and to ∞ everywhere else. Put all the goals in the open list.`,
        li`Take the cell with the least g out of the open list, and close it.`,
        li`Let [newG] be that cell’s g plus its own cost. For each neighbour that is not a wall and whose g is greater than [newG], lower the neighbour’s g to [newG], and put it in the open list unless it is there already.`,
        li`Repeat steps 2 and 3 until the open list is empty. A cell whose g is still ∞ has no path.`,
        li`In each closed cell but a goal, point an arrow at a neighbour whose cost plus its g equals the cell’s own g.`,
        li`Move each walker by the arrow of the cell that it stands on, until it reaches a goal. When walls or mud change, repair the field or flood again.`,
      ],
      time: p`On a grid of V cells, the flood takes O(V log V) with a binary heap as its {priority-queue}, however many goals and walkers there are. These programs sort the open list in every round, which is shorter to write and slower. The arrows take O(V), and each step of a walker O(1). With a heap, a repair that checks or closes k cells takes O(k log k), and at worst that is the whole map.`,
      space: p`O(V) for each field: a distance and an arrow for every cell. A walker needs only its position.`,
      mistakes: p`Adding the neighbour’s cost in the relaxation, as a forward search does. Pointing at the neighbour of least g, and forgetting the cost of entering it. Stopping when the flood reaches one walker, which can leave others without arrows. Repairing by relaxation alone, which can lower a distance but never raise one, so that walkers still head for the new wall.`,
      otherwise: p`With few walkers, or a different goal for each, <#/astar|A*> usually closes fewer cells. If every step costs the same, flood with <#/maze|breadth-first search>, in O(V). For large open spaces and movement at any angle, see the <#/navmesh|navigation mesh>.`,
      libraryCall,
    },
    {
      steps: [
        li`令每个终点的 g 为 0，其余格子的 g 为 ∞，把所有终点放入开放列表。`,
        li`从开放列表中取出 g 最小的格子，将它关闭。`,
        li`令 [newG] 等于这个格子的 g 加上它自己的代价。对每个不是墙的邻格，如果 [newG] 小于邻格的 g，就用它更新邻格的 g；邻格若还不在开放列表中，就把它放进去。`,
        li`重复第 2、3 步，直到开放列表为空。这时 g 仍为 ∞ 的格子没有路径。`,
        li`对终点以外的每个已关闭的格子，找一个“代价加 g”正好等于本格 g 的邻格，让箭头指向它。`,
        li`每个行人按所在格子的箭头走，直到抵达终点。墙或泥地有变化时，修补流场，或者重新泛洪。`,
      ],
      time: p`设网格有 V 个格子。用二叉堆作{priority-queue}，泛洪需要 O(V log V)，与终点和行人的个数无关。本课的程序每一轮都给开放列表排序，写起来短，但要慢一些。画箭头需要 O(V)，行人每走一步需要 O(1)。同样用二叉堆，一次修补若检查或关闭了 k 个格子，需要 O(k log k)，最坏时会涉及全图。`,
      space: p`每个流场需要 O(V)：每格存一个距离和一个箭头。行人只需记住自己的位置。`,
      mistakes: p`松弛时照搬正向搜索的写法，加上了邻格的代价。让箭头指向 g 最小的邻格，忘了进入它也要付代价。泛洪一到达某个行人就停止，使别的行人可能没有箭头可用。修补时只做松弛：松弛只能让距离变小，不能让它变大，于是行人仍会朝新砌的墙走去。`,
      otherwise: p`行人很少，或者各有各的终点时，<#/astar|A* 算法>关闭的格子通常更少。每一步的代价都相同时，用<#/maze|广度优先搜索>泛洪即可，只需 O(V)。场地开阔、又要沿任意方向行走时，可以用<#/navmesh|导航网格>。`,
      libraryCall,
    },
  );
}
