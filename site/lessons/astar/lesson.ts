import { say } from '../../app/language.js';
import { runChecks } from '../../lesson-kit/check.js';
import type { LessonPlan } from '../../lesson-kit/lesson.js';
import { p } from '../../lesson-kit/prose.js';
import { MUD } from '../flood/study.js';
import { admissiblePart } from './admissible.js';
import { ASTAR_CHECKS } from './checks.js';
import { comparisonPart } from './comparison.js';
import { diagonalsPart } from './diagonals.js';
import { ASTAR_EXERCISES } from './exercises.js';
import { heuristicPart } from './heuristic.js';
import { relaxationPart } from './relaxation.js';
import { scalePart } from './scale.js';
import { evidence, workspace } from './study.js';
import { astarSummary } from './summary.js';
import { tiesPart } from './ties.js';

export const astarLesson: LessonPlan = {
  workspace,
  title: () => say('A* and heuristics', 'A* 与启发函数'),
  blurb: () =>
    say(
      'Add a heuristic for the cost still to come, and Dijkstra’s algorithm becomes A*.',
      '用启发函数估计剩下的代价，Dijkstra 算法就成了 A*。',
    ),
  lead: () =>
    say(
      p`{dijkstra} spreads as eagerly away from the goal as towards it. Yet we know where the goal is, and can use that to find a {shortest-path}, one of least cost, with less work. This is lesson 2’s map again: entering a cell costs 1, or ${MUD} in mud. Points are (x, y), column first, from 0 at the top left.`,
      p`{dijkstra}朝着终点扩展，也同样起劲地背着终点扩展。可我们明明知道终点在哪里，利用这一点，就能更省力地找到{shortest-path}，也就是代价最小的路径。地图还是第 2 课的那一张：进入平地的代价是 1，进入泥地是 ${MUD}。坐标写作 (x, y)，先列后行，从左上角的 0 数起。`,
    ),
  aims: () =>
    say(
      [
        'Say what g, h and f are, and turn Dijkstra’s algorithm into A*.',
        'Compare A* with Dijkstra’s algorithm and greedy best-first search.',
        'Explain why A* needs relaxation, and what an overestimate does.',
        'Tell whether a heuristic is admissible and consistent, and choose one for 4 or 8 moves.',
      ],
      [
        '说出 g、h、f 的含义，把 Dijkstra 算法改写成 A*。',
        '比较 A*、Dijkstra 算法和贪心最佳优先搜索。',
        '解释 A* 为什么离不开松弛，以及高估会带来什么后果。',
        '判断启发函数是否可采纳、是否一致，并为四方向或八方向的走法选择启发函数。',
      ],
    ),
  parts: [
    heuristicPart,
    comparisonPart,
    relaxationPart,
    scalePart,
    admissiblePart,
    diagonalsPart,
    tiesPart,
  ],
  programs: () => [evidence.value.plain.run, evidence.value[4].exact.highest.run],
  summary: astarSummary,
  exercises: ASTAR_EXERCISES,
  checks: () => runChecks(ASTAR_CHECKS, evidence.value),
  simplifications: () =>
    say(
      [
        'Work is counted in cells closed. Each takes A* a little longer than it takes Dijkstra’s algorithm, so where the heuristic is poor, as in a maze, A* can be the slower.',
        'The open list is a plain list that is scanned, to keep the program short. On a large map, use a binary heap.',
        'A closed cell is never reopened. Above a scale of 1 its g may be too high, but the limit on the path’s cost still holds.',
        'h counts 1 for each step because no cell here costs less. In general, multiply it by the cost of the cheapest cell, as the library does.',
        'Cells with the same f and g are taken in reading order: top to bottom, then left to right. Another rule for ties changes the counts, and may change what the faulty and greedy searches return.',
      ],
      [
        '工作量按关闭的格子数来算。A* 处理一格比 Dijkstra 算法稍慢，所以在启发函数很不准的地方，比如迷宫里，A* 反而可能更慢。',
        '为了让程序简短，开放列表用的是逐个扫描的普通数组。地图很大时应当改用二叉堆。',
        '已关闭的格子不会重新打开。倍数大于 1 时，它的 g 可能偏大，但路径代价的上限依然成立。',
        'h 把每一步都算作 1，因为这里没有代价更低的格子。一般情况下，应当像库那样，再乘上全图最便宜的格子的代价。',
        'f 和 g 都相同的格子，按先上后下、先左后右的顺序取出。换一种打破平局的规则，各项计数会变，有错的搜索和贪心搜索给出的结果也可能不同。',
      ],
    ),
  credits: [
    {
      work: 'P. Hart, N. Nilsson and B. Raphael, “A formal basis for the heuristic determination of minimum cost paths”, 1968.',
      why: () =>
        say(
          'A*, and the proof that an admissible heuristic gives a shortest path.',
          '提出了 A*，并证明启发函数可采纳时，得到的就是最短路径。',
        ),
    },
    {
      work: 'I. Pohl, “Heuristic search viewed as path finding in a graph”, 1970.',
      why: () => say('Giving g and h different weights.', '提出给 g 和 h 加上不同的权重。'),
    },
    {
      work: 'M. Likhachev, G. Gordon and S. Thrun, “ARA*: Anytime A* with provable bounds on sub-optimality”, 2003.',
      why: () =>
        say(
          'The limit on the cost holds even if no cell is reopened.',
          '证明了即使不重新打开已关闭的格子，代价的上限也成立。',
        ),
    },
  ],
};
