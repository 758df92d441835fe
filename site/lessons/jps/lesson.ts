import { say } from '../../app/language.js';
import { runChecks } from '../../lesson/check.js';
import type { LessonPlan } from '../../lesson/lesson.js';
import { p } from '../../lesson/prose.js';
import { JUMP_CHECKS } from './checks.js';
import { JUMP_EXERCISES } from './exercises.js';
import { forcedPart } from './forced.js';
import { jumpingPart } from './jumping.js';
import { lookingPart } from './looking.js';
import { mudPart } from './mud.js';
import { orderPart } from './order.js';
import { evidence, workspace } from './study.js';
import './style.css';
import { tiesPart } from './ties.js';

export const jpsLesson: LessonPlan = {
  workspace,
  title: () => say('Jumps', '跳跃'),
  blurb: () =>
    say(
      'Keep one of all the equal routes, and most cells need never be queued.',
      '一样短的路线只留一条，大多数格子就不必入队了。',
    ),
  lead: () => {
    const { width, height } = workspace.plan.world;
    return say(
      p`When a wall stands in its way, A* can spend much of its time on open ground, choosing between routes that are equally good. Jump point search declines to choose, and still finds a shortest one. This map is ${width} cells wide and ${height} high. A straight step costs 1 and a diagonal √2, and no diagonal may clip a wall’s corner.`,
      p`一旦有墙挡路，A* 就可能在空地上花许多工夫，在一样好的路线之间挑来挑去。跳点搜索干脆不挑，却照样能找到最短路线。这张地图宽 ${width} 格、高 ${height} 格。直走一步的代价是 1，斜走是 √2，斜走时不能擦过墙角。`,
    );
  },
  parts: [tiesPart, orderPart, forcedPart, jumpingPart, lookingPart, mudPart],
  exercises: JUMP_EXERCISES,
  checks: () => runChecks(JUMP_CHECKS, evidence.value),
  simplifications: () =>
    say(
      [
        'Diagonals never cut corners. The 2011 paper lets them, so its forced neighbours lie elsewhere, and diagonal steps have some too.',
        'The library also jumps with 4 moves, where sweeps go sideways and probes go up and down. Try it in the playground.',
        'Parts 2 and 3 show the order without the jumps, by telling the library that every cell is a goal. For part 2 it floods an empty map, and the walls then cut that tree.',
        'The figures run the readable search, which scans a cell at a time and may scan it again. Looks are counted, not timed.',
        'Among equal totals the higher number settles first, then the first cell in reading order. Another rule would change the counts, but no cost.',
        'The mud is left out until the last part. The library’s default search is a variant that copes with mud: it jumps across even ground, and stops wherever the cost changes.',
      ],
      [
        '斜走不能擦过墙角。2011 年的论文允许这样走，所以文中强迫邻格的位置与这里不同，而且斜走时也会出现。',
        '按四方向走时，库也能跳：横着扫，竖着探。可以到演练场里试试。',
        '第 2、3 节只展示顺序而不跳跃，办法是告诉库“每一格都是终点”。第 2 节先在空地图上漫一遍，再用墙把得到的树截断。',
        '图中运行的是便于阅读的版本，一次只扫描一格，同一格还可能重复扫描。我们只数检查的次数，不计时间。',
        '总和相同时，先确定数字较大的，再按从上到下、从左到右的顺序。换一种规则，各项计数会变，但代价不会变。',
        '最后一节之前都不考虑泥地。库默认使用的是一种能应付泥地的变体：在代价均匀的地面上跳跃，遇到代价变化就停下来。',
      ],
    ),
  credits: [
    {
      work: 'D. Harabor and A. Grastien, “Online graph pruning for pathfinding on grid maps”, 2011.',
      why: () =>
        say(
          'Jump point search: forced neighbours, jumps, and the proof that the route stays shortest.',
          '提出了跳点搜索：强迫邻格、跳跃，以及路线依然最短的证明。',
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
