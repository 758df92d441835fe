import { say } from '../../app/language.js';
import { asRowColumn } from '../../app/wording.js';
import { runChecks } from '../../lesson-kit/check.js';
import type { LessonPlan } from '../../lesson-kit/lesson.js';
import { p } from '../../lesson-kit/prose.js';
import { MAZE_CHECKS } from './checks.js';
import { MAZE_EXERCISES } from './exercises.js';
import { clonesPart } from './clones.js';
import { explorerPart } from './explorer.js';
import { queuePart } from './queue.js';
import { readingBackPart } from './reading-back.js';
import { chosenQueue, evidence, workspace } from './study.js';
import { mazeSummary } from './summary.js';
import { tiesPart } from './ties.js';

export const mazeLesson: LessonPlan = {
  workspace,
  title: () => say('The maze', '迷宫'),
  blurb: () =>
    say(
      'Depth-first search finds a path with a stack. Breadth-first search finds a shortest one with a queue.',
      '深度优先搜索用栈找到一条路径，广度优先搜索用队列找到最短路径。',
    ),
  lead: () => {
    const { starts, goals } = workspace.world.value;
    const [start, goal] = [starts[0], goals[0]].map(asRowColumn);
    return say(
      [
        p`Here is the maze from the data structures textbook. Moving one cell up, right, down or left at a time, find a {path} from the start, the disc at ${start}, to the goal, the diamond at ${goal}. Then find a {shortest-path}: one with the fewest moves. The maze is a {graph}, in which each open cell is a {node} and an {edge} joins each pair of open neighbours.`,
        p`In a program it is a two-dimensional array, with 1 for a wall and 0 for an open cell. *This lesson writes a point as (row, column)*, as the textbook does, counting from 0 at the top left of the border. *Later lessons write (x, y)*, which puts the column first.`,
      ],
      [
        p`这是数据结构教材里的那个迷宫。每步可以向上、右、下、左走一格，要找一条从起点 ${start}（圆点）到终点 ${goal}（菱形）的{path}，进而找出步数最少的{shortest-path}。迷宫其实是一张{graph}：每个通道格子是一个{node}，相邻的两个通道格子之间有一条{edge}。`,
        p`在程序里，迷宫是一个二维数组，1 表示墙，0 表示通道。和教材一样，*本课的坐标写作（行，列）*，从围墙的左上角起由 0 开始数。*以后各课改写作 (x, y)*，也就是列在前、行在后。`,
      ],
    );
  },
  aims: () =>
    say(
      [
        'Write depth-first search (DFS) with a stack, and breadth-first search (BFS) with a queue.',
        'Trace the stack and the queue by hand, and read a path back from the queue.',
        'Explain why BFS finds a shortest path and DFS may not, and give the time and memory that each needs.',
      ],
      [
        '用栈写出深度优先搜索（DFS），用队列写出广度优先搜索（BFS）。',
        '手工推演栈和队列的变化，并从队列中倒推出路径。',
        '说明为什么 BFS 能找到最短路径而 DFS 不一定能，并给出两者的时间和空间复杂度。',
      ],
    ),
  parts: [explorerPart, clonesPart, queuePart, readingBackPart, tiesPart],
  programs: () => [evidence.value.dfs.run, chosenQueue.value.run],
  summary: mazeSummary,
  exercises: MAZE_EXERCISES,
  checks: () => runChecks(MAZE_CHECKS, evidence.value),
  simplifications: () =>
    say(
      [
        'Every move counts the same, and there are no diagonals. The next lesson gives cells different costs.',
        'Textbooks rely on the border to keep a search inside the array. You can knock holes in this one, so the programs check the bounds as well.',
        'Some textbooks clear a cell’s mark when it is popped. That is needed to list every path. It finds the same first path, but can take exponential time.',
        'DFS is often written as a recursive function. The call stack then does the work of this stack.',
        'This queue never reuses a slot. If predecessors are kept in a table of their own, a circular queue will do.',
      ],
      [
        '每一步的代价都相同，也不能斜着走。下一课会给格子加上不同的代价。',
        '教材靠四周的围墙防止下标越界。这里的围墙可以拆掉，所以程序另外做了越界检查。',
        '有的教材在出栈时清除标记。要列出全部路径时必须这样做；它找到的第一条路径与本课相同，但最坏情况下需要指数级的时间。',
        'DFS 也常写成递归函数，这时由函数调用栈代替这里的栈。',
        '这个队列从不重复使用数组中的位置。如果把前驱另存在一张表里，就可以改用循环队列。',
      ],
    ),
  credits: [
    {
      work: 'É. Lucas, “Récréations mathématiques”, 1882.',
      why: () =>
        say(
          'Sets out Trémaux’s way through a maze, with marks and backtracking.',
          '记载了 Trémaux 靠做记号和回溯走迷宫的方法。',
        ),
    },
    {
      work: 'E. F. Moore, “The shortest path through a maze”, 1959.',
      why: () => say('Numbers the cells layer by layer.', '提出了逐层给格子编号的方法。'),
    },
    {
      work: 'C. Y. Lee, “An algorithm for path connections and its applications”, 1961.',
      why: () => say('Uses the same search to lay out wires.', '把同样的搜索用于电路布线。'),
    },
  ],
};
