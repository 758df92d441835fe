import { say } from '../../app/language.js';
import { runChecks } from '../../lesson-kit/check.js';
import type { LessonPlan } from '../../lesson-kit/lesson.js';
import { p } from '../../lesson-kit/prose.js';
import { FLOOD_CHECKS } from './checks.js';
import { FLOOD_EXERCISES } from './exercises.js';
import { gapsPart } from './gaps.js';
import { numbersPart } from './numbers.js';
import { pricesPart } from './prices.js';
import { runDijkstra } from './program.js';
import { relaxationPart } from './relaxation.js';
import { stoppingPart } from './stopping.js';
import { MUD, evidence, graphEvidence, workspace } from './study.js';
import { floodSummary } from './summary.js';
import { terrainPart } from './terrain.js';

export const floodLesson: LessonPlan = {
  workspace,
  title: () => say('The flood, and Dijkstra', '泛洪与 Dijkstra 算法'),
  blurb: () =>
    say(
      'Give cells a cost, swap the queue for a priority queue, and you have Dijkstra’s algorithm.',
      '给格子加上代价，把队列换成优先队列，就得到了 Dijkstra 算法。',
    ),
  lead: () => {
    const { width, height } = workspace.plan.world;
    return say(
      [
        p`Breadth-first search finds the path with the fewest steps. But some ground costs more to cross than other ground, and then we want the path that costs least. The idea stays the same: write a distance on every cell, and the path follows from the numbers.`,
        p`*The coordinates change here.* Lesson 1 wrote (row, column). From now on a point is (x, y), as in games: x is the column and y is the row, both from 0 at the top left. In a program that cell is [MAP[y][x]]. This map is ${width} cells wide and ${height} high.`,
      ],
      [
        p`广度优先搜索找到的是步数最少的路径。可是有的地方好走，有的地方难走，这时我们要的是代价最小的路径。思路不变：给每个格子写上距离，路径就能从这些数里读出来。`,
        p`*注意，坐标的写法从本课起改变。*第 1 课写的是（行，列）；从现在起按游戏开发的习惯写作 (x, y)：x 是列，y 是行，都从左上角的 0 数起。在程序里，这个格子是 [MAP[y][x]]。本课的地图宽 ${width} 格、高 ${height} 格。`,
      ],
    );
  },
  aims: () =>
    say(
      [
        'Write Dijkstra’s algorithm, on a grid or on any graph with no negative weights, and read the shortest path back.',
        'Say what relaxation is, why a closed node’s distance is final, and when the search may stop.',
        'Fill in the textbook’s table of dist, path and S by hand.',
      ],
      [
        '在网格或权值非负的带权图上写出 Dijkstra 算法，并倒推出最短路径。',
        '说清什么是松弛、为什么关闭的结点距离不会再变、搜索何时可以停止。',
        '手工填写教材中 dist、path 和集合 S 的变化表。',
      ],
    ),
  parts: [numbersPart, pricesPart, stoppingPart, terrainPart, relaxationPart, gapsPart],
  programs: () => [runDijkstra(workspace.world.value, MUD, true), graphEvidence.value.run],
  summary: floodSummary,
  exercises: FLOOD_EXERCISES,
  checks: () => runChecks(FLOOD_CHECKS, evidence.value),
  simplifications: () =>
    say(
      [
        'Steps go up, right, down and left only. Lesson 3 adds diagonals, which cost √2 times as much.',
        'A step costs the cell that it enters, so the start’s own cost is never paid.',
        'Among equal distances, the first cell in reading order is closed first. Another order would change the counts of cells, and perhaps the path, but no distance.',
        'Every weight is above zero. With a negative weight, a closed node’s distance could still fall.',
      ],
      [
        '只能上下左右走。第 3 课会加入斜走，斜走一步的代价是直走的 √2 倍。',
        '一步的代价取决于进入的格子，所以起点本身的代价不计。',
        '距离相同时，按先上后下、先左后右的顺序关闭。换一种顺序，格子的计数会变，路径也可能变，但任何一格的距离都不会变。',
        '权值都大于零。如果有负的权值，已关闭结点的距离仍可能变小。',
      ],
    ),
  credits: [
    {
      work: 'E. W. Dijkstra, “A note on two problems in connexion with graphs”, 1959.',
      why: () => say('The algorithm of this lesson.', '提出了本课的算法。'),
    },
    {
      work: 'P. Hart, N. Nilsson and B. Raphael, “A formal basis for the heuristic determination of minimum cost paths”, 1968.',
      why: () =>
        say(
          'A*, which adds a heuristic so as to stop sooner still.',
          '提出了 A*：加上启发函数，可以停得更早。',
        ),
    },
  ],
};
