import { say } from '../../app/language.js';
import { li, p } from '../../lesson-kit/prose.js';
import type { SummaryPlan } from '../../lesson-kit/summary.js';
import { evidence } from './study.js';

export function mazeSummary(): SummaryPlan {
  const { dfs, bfs, slots } = evidence.value;
  const [stacked, queued] = [dfs.mostHeld, bfs.queued.mostHeld];
  const libraryCall = "findPath(grid, start, goal, { algorithm: 'bfs' })";
  return say(
    {
      steps: [
        li`Store the maze as [MAZE[row][col]], with a table [visited] of the same size. Moving down adds 1 to the row, and moving right adds 1 to the column; up and left subtract 1. A cell *can be entered* if it is inside the array, is not a wall and has not been visited.`,
        li`*DFS.* Push the start and mark it. While the stack is not empty, look at the top cell without popping it. If it is the goal, stop. Otherwise push and mark *one* neighbour, the first in your order of directions that can be entered. If there is none, pop the cell, and leave it marked.`,
        li`The path of DFS is the stack, from bottom to top. It may not be a shortest one.`,
        li`*BFS.* Enqueue the start with [pre] −1, and mark it. While the queue is not empty, dequeue a cell. If it is the goal, stop. Otherwise enqueue *every* neighbour that can be entered, mark it at once, and set its [pre] to the slot just dequeued.`,
        li`For the path of BFS, follow [pre] from the goal to −1 and reverse the cells. It is a shortest one.`,
        li`In both, the number of moves is the number of cells on the path less 1. If the stack or queue empties first, there is no path.`,
      ],
      time: p`Both take O(V + E), for V nodes and E edges, because each node joins at most once and each edge is tried at most once from either end. A cell has at most four neighbours, so in a maze of m rows and n columns that is O(mn).`,
      space: p`Both take O(V), or O(mn), for the marks and for the stack or queue. Neither is always the smaller. In this maze the stack holds up to ${stacked} cell(s) at once and the queue up to ${queued}. But the queue’s array also keeps the cells that have left, for the sake of [pre], and so fills ${slots.length} slot(s).`,
      mistakes: [
        p`*Marking a cell when it leaves the queue.* Until then other neighbours can add it again, so the copies multiply and can overflow the array.`,
        p`*Using a stack for the queue*, by taking from the end that you add to. The program still finds a path, but not always a shortest one.`,
        p`*Swapping row and column*, as in [MAZE[col][row]]. In a square maze nothing crashes and the length may even be right, but the path that is printed can run through walls.`,
        p`If your answer differs, paste your maze and your program’s output into <#/check|Why is my program wrong?>, which finds the first wrong step.`,
      ],
      otherwise: p`DFS is enough if any path will do, or if you only need to know whether there is one. Use BFS for the fewest moves. If some moves cost more than others, the fewest moves may not cost least, and you need <#/flood|Dijkstra’s algorithm>.`,
      libraryCall,
    },
    {
      steps: [
        li`用二维数组 [MAZE[row][col]] 存放迷宫，再用同样大小的 [visited] 存放标记。向上是行号减 1，向右是列号加 1，向下是行号加 1，向左是列号减 1。不越界、不是墙、也没有访问过的格子，称为*可走*的格子。`,
        li`*DFS：*起点入栈并标记。只要栈不空，就查看栈顶的格子（先不出栈）：它是终点就停止；否则按方向顺序找到*第一个*可走的邻格，让它入栈并标记。没有可走的邻格时，栈顶的格子出栈，标记保留。`,
        li`从栈底到栈顶就是 DFS 找到的路径，它不一定最短。`,
        li`*BFS：*起点入队并标记，它的 [pre] 为 −1。只要队列不空，就让队头的格子出队：它是终点就停止；否则让它*所有*可走的邻格依次入队并立即标记，它们的 [pre] 都是刚出队的那个元素的下标。`,
        li`从终点沿 [pre] 走到 −1，再把经过的格子倒过来，就是 BFS 找到的路径，它一定最短。`,
        li`两种方法中，步数都等于路径上的格子数减 1。如果还没找到终点，栈或队列就空了，说明没有路径。`,
      ],
      time: p`设有 V 个结点、E 条边，两者都是 O(V + E)：每个结点至多入栈或入队一次，每条边至多从两端各试探一次。一个格子最多有四个邻格，所以对 m 行 n 列的迷宫就是 O(mn)。`,
      space: p`两者都是 O(V)，即 O(mn)，用来存放标记以及栈或队列。哪一个更省内存要看迷宫。在这个迷宫里，栈中最多同时有 ${stacked} 个格子，队列中最多同时有 ${queued} 个；不过为了沿 [pre] 倒推，数组要保留出队的元素，一共用了 ${slots.length} 个位置。`,
      mistakes: [
        p`*出队时才标记。*一个格子在出队之前，还会被别的邻格再次加入队列，重复的元素越积越多，可能使数组越界。`,
        p`*把队列写成了栈*，也就是从加入的那一端取元素。程序仍然能找到路径，但不一定最短。`,
        p`*行和列写反*，比如写成 [MAZE[col][row]]。迷宫是正方形时，程序不会报错，步数甚至可能是对的，输出的路径却可能穿墙。`,
        p`如果你的结果不对，把迷宫和程序的输出贴到<#/check|查错页面>，它会指出第一处出错的地方。`,
      ],
      otherwise: p`只要找到任意一条路径，或者只想知道是否走得通，用 DFS 就够了。要步数最少，用 BFS。如果各步的代价不同，步数最少的路径未必代价最小，这时要用 <#/flood|Dijkstra 算法>。`,
      libraryCall,
    },
  );
}
