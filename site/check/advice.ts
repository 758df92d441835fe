// What to mend: in the program, or in the way that it prints.
import type { Mistake, UnreadableAnswer } from 'floodpath/check';
import type { VNode } from 'preact';
import { say } from '../app/language.js';
import { p } from '../lesson-kit/prose.js';

export const ADVICE: Record<Mistake, () => VNode> = {
  'swapped-axes': () =>
    say(
      p`*Row and column seem to be swapped.* These cells fit the maze’s mirror image. The row comes first in [maze[row][col]], so a point (x, y) is [maze[y][x]].`,
      p`*可能把行和列写反了。*这些格子在行列互换后的迷宫里才走得通。[maze[row][col]] 的第一个下标是行，所以点 (x, y) 对应的是 [maze[y][x]]。`,
    ),
  'stack-for-queue': () =>
    say(
      p`*A stack seems to stand in for the queue.* This order is depth-first: the newest cell is taken first. Take cells from the front, and add them at the rear. See <#/maze|lesson 1>.`,
      p`*可能把队列写成了栈。*这个顺序是深度优先的：后加入的格子先被取出。应当从队头取出，在队尾加入。参见<#/maze|第 1 课>。`,
    ),
  'marks-on-leaving': () =>
    say(
      p`*Cells seem to be marked only as they leave the queue,* so one can join it twice, and the queue can grow very long. Mark a cell as it joins. With a priority queue, skip a cell that is already closed.`,
      p`*可能是出队时才标记已访问。*这样同一个格子会多次入队，队列可能变得很长。应当在入队时就标记。如果用的是优先队列，取出已关闭的格子时要跳过。`,
    ),
  'start-unmarked': () =>
    say(
      p`*The start seems never to be marked as visited,* so its neighbours put it back in the queue. Mark it before the loop.`,
      p`*可能忘了把起点标记为已访问，*相邻的格子又让它入了队。进入循环之前要先标记起点。`,
    ),
  'ignores-costs': () =>
    say(
      p`*Steps seem to be counted, and their costs ignored.* The fewest steps are the cheapest only if all cost the same. Add each step’s cost, and use a priority queue. See <#/flood|lesson 2>.`,
      p`*可能只数了步数，没有考虑代价。*只有每步代价都相同时，步数最少才等于代价最小。应当累加每一步的代价，并使用优先队列。参见<#/flood|第 2 课>。`,
    ),
  'no-relaxation': () =>
    say(
      p`*Relaxation seems to be missing:* each cell keeps the first distance that it is given. When a shorter way to an open cell turns up, lower its distance and change its predecessor. See <#/astar|lesson 3>.`,
      p`*可能漏掉了松弛：*每个格子一直保留着第一次得到的距离。找到通往开放列表中某个格子的更短路径时，要更新它的距离和前驱。参见<#/astar|第 3 课>。`,
    ),
  greedy: () =>
    say(
      p`*Cells seem to be taken by h alone.* That is greedy best-first search. A* takes the least [f = g + h]. See <#/astar|lesson 3>.`,
      p`*可能只按 h 的大小取格子，*这是贪心最佳优先搜索。A* 每次取的是 [f = g + h] 最小的格子。参见<#/astar|第 3 课>。`,
    ),
  overestimates: () =>
    say(
      p`*The heuristic seems to overestimate,* so the shortest path is no longer certain. It may be multiplied by too much, or be the Manhattan distance although diagonals are allowed. See <#/astar|lesson 3>.`,
      p`*启发函数可能高估了距离，*这样就不能保证找到最短路径。也许是乘的系数太大，也许是允许斜走却用了曼哈顿距离。参见<#/astar|第 3 课>。`,
    ),
  'stops-when-seen': () =>
    say(
      p`*The search seems to stop when it first sees the goal,* whose distance could still fall. Stop when the goal is taken from the priority queue. See <#/flood|lesson 2>.`,
      p`*可能一发现终点就停止了，*而此时终点的距离还可能变小。要等终点从优先队列中取出时再停止。参见<#/flood|第 2 课>。`,
    ),
  'end-left-out': () =>
    say(
      p`*One end of the path seems to be left out.* Look at where the loop that follows the predecessors begins and stops.`,
      p`*可能漏掉了路径的一端。*请检查沿前驱倒推的循环从哪里开始、到哪里结束。`,
    ),
  'counts-cells': () =>
    say(
      p`*Cells seem to be counted in place of steps.* A path has one step fewer than it has cells.`,
      p`*可能把格子数当成了步数。*路径的步数比它经过的格子数少 1。`,
    ),
};

export function whyUnreadable({ code }: UnreadableAnswer): string {
  return {
    'too-big': say(
      'The output is too long. Does the program’s loop ever end?',
      '输出太长了。程序是不是陷入了死循环？',
    ),
    binary: say(
      'This is not text. Paste what the program printed.',
      '这不是文本，请粘贴程序打印出来的内容。',
    ),
    'source-code': say(
      'This is the program itself. Run it, and paste what it prints.',
      '这是程序的源代码。请先运行它，再粘贴输出的内容。',
    ),
    'no-cells': say(
      'There is nothing here to check. Print the cells of the path, or those visited, as (1,2).',
      '没有找到可以检查的内容。请把路径上的格子或访问过的格子按 (1,2) 的形式打印出来。',
    ),
    'broken-cell': say(
      'A cell is not two whole numbers. Write each as (1,2).',
      '有一个格子不是两个整数，请按 (1,2) 的形式书写。',
    ),
    'odd-numbers': say(
      'The numbers do not make pairs. Write each cell as (1,2).',
      '这些数字不能两两配对，请把每个格子写成 (1,2) 的形式。',
    ),
    shortened: say(
      'Part of the list is left out. Print the cells one by one.',
      '列表有一部分被省略了，请把格子逐个打印出来。',
    ),
    'several-lists': say(
      'Another list begins here. Keep one path and one order of visits at most.',
      '这里又开始了一个新的列表。最多保留一条路径和一份访问顺序。',
    ),
    'other-map': say(
      'Most of these cells are walls or off the map. Is this the maze that your program used?',
      '这些格子大多是墙或在地图之外。你的程序用的是这个迷宫吗？',
    ),
  }[code];
}
