import { say } from '../../app/language.js';
import { runChecks } from '../../lesson-kit/check.js';
import type { LessonPlan } from '../../lesson-kit/lesson.js';
import { p } from '../../lesson-kit/prose.js';
import { JUMP_CHECKS } from './checks.js';
import { JUMP_EXERCISES } from './exercises.js';
import { forcedPart } from './forced.js';
import { jumpingPart } from './jumping.js';
import { mudPart } from './mud.js';
import { orderPart } from './order.js';
import { scanningPart } from './scanning.js';
import { evidence, workspace } from './study.js';
import './style.css';
import { jpsSummary } from './summary.js';
import { tiesPart } from './ties.js';

export const jpsLesson: LessonPlan = {
  workspace,
  title: () => say('Jump point search', '跳点搜索'),
  blurb: () =>
    say(
      'Keep one of all the symmetric paths, and most cells need never enter the open list.',
      '对称的路径只留一条，大多数格子就不必进入开放列表。',
    ),
  lead: () =>
    say(
      p`When a wall stands in its way, {astar|A*} can spend much of its time on open ground, choosing between paths that are equally good. Jump point search skips those choices, and still finds a {shortest-path}. There are 8 moves: a straight step costs 1, a diagonal costs √2, and no diagonal may cut the corner of a wall. Points are (x, y), column first, from 0 at the top left.`,
      p`一旦有墙挡路，{astar}就可能在空地上花许多工夫，在一样好的路径之间挑来挑去。跳点搜索省去了这些挑选，照样能找到{shortest-path}。本课按八方向走：直走一步的代价是 1，斜走是 √2，斜走时不能擦过墙角。坐标写作 (x, y)，先列后行，从左上角的 0 数起。`,
    ),
  aims: () =>
    say(
      [
        'Explain why a grid has so many shortest paths, and prune all but one.',
        'Find a cell’s natural and forced neighbours, and say where a jump stops.',
        'Turn A* into jump point search, and count both the cells queued and the cells scanned.',
        'Explain why it needs every cell to cost the same.',
      ],
      [
        '解释网格上为什么有那么多条最短路径，并通过剪枝只留下一条。',
        '找出一个格子的自然邻居和强迫邻居，判断一次跳跃停在哪里。',
        '把 A* 改写成跳点搜索，并从入队和扫描两方面衡量它的工作量。',
        '解释它为什么要求各格的代价相同。',
      ],
    ),
  parts: [tiesPart, orderPart, forcedPart, jumpingPart, scanningPart, mudPart],
  programs: () => [evidence.value.jumps.run, evidence.value.ordered.run],
  summary: jpsSummary,
  exercises: JUMP_EXERCISES,
  checks: () => runChecks(JUMP_CHECKS, evidence.value),
  simplifications: () =>
    say(
      [
        'Diagonals never cut corners. The 2011 paper lets them, so its forced neighbours lie elsewhere, and diagonal steps have some too.',
        'The library also jumps with 4 moves. Try it in the playground.',
        'The program scans a cell at a time and may scan it again, and its open list is a plain list. Work is counted, not timed.',
        'Among cells of equal f the greater g goes first, and then the first cell in reading order. Another rule would change the counts, but not the cost.',
        'Mud counts as open ground until the last part, and is left out of the programs’ map. The library’s default search is a variant that copes with mud: it jumps across even ground, and stops wherever the cost changes.',
        'The A* in these figures is lesson 3’s astar-variants, with MOVES set to 8.',
      ],
      [
        '斜走不能擦过墙角。2011 年的论文允许这样走，所以文中强迫邻居的位置与这里不同，而且斜走时也会出现。',
        '按四方向走时，库也能做跳点搜索，可以到演练场里试试。',
        '程序一次只扫描一格，同一格还可能重复扫描；开放列表用的是普通数组。工作量只计次数，不计时间。',
        'f 相同时先取 g 大的，再按先上后下、先左后右的顺序。换一种规则，各项计数会变，但代价不变。',
        '最后一节之前，泥地都当作平地，程序的地图里也没有泥地。库默认使用的是一种能应付泥地的变体：在代价均匀的地面上跳跃，遇到代价变化就停下来。',
        '各图中的 A* 就是第 3 课的 astar-variants，其中 MOVES 取 8。',
      ],
    ),
  credits: [
    {
      work: 'D. Harabor and A. Grastien, “Online graph pruning for pathfinding on grid maps”, 2011.',
      why: () =>
        say(
          'Jump point search: forced neighbours, jumps, and the proof that the path stays shortest.',
          '提出了跳点搜索：强迫邻居、跳跃，以及路径依然最短的证明。',
        ),
    },
    {
      work: 'D. Harabor and A. Grastien, “Improving jump point search”, 2014.',
      why: () =>
        say(
          'Scanning many cells at once, and working jumps out beforehand.',
          '提出了一次扫描多格，以及预先算好跳跃。',
        ),
    },
    {
      work: 'N. Sturtevant and S. Rabin, “Canonical orderings on grids”, 2016.',
      why: () =>
        say(
          'Taking the order apart from the jumps, as this lesson does.',
          '把规范顺序和跳跃拆开来看，本课沿用了这种讲法。',
        ),
    },
  ],
};
