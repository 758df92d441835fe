import { say } from '../../app/language.js';
import { runChecks } from '../../lesson/check.js';
import type { LessonPlan } from '../../lesson/lesson.js';
import { p } from '../../lesson/prose.js';
import { MUD } from '../flood/study.js';
import { ASTAR_CHECKS } from './checks.js';
import { diagonalsPart } from './diagonals.js';
import { estimatePart } from './estimate.js';
import { ASTAR_EXERCISES } from './exercises.js';
import { scalePart } from './scale.js';
import { sparingPart } from './sparing.js';
import { evidence, workspace } from './study.js';
import { tiesPart } from './ties.js';

export const astarLesson: LessonPlan = {
  workspace,
  title: () => say('A guess', '猜一猜'),
  blurb: () =>
    say(
      'Add an estimate of the way still to go, and the flood becomes A*.',
      '加上对剩余路程的估计，洪水就成了 A*。',
    ),
  lead: () =>
    say(
      p`The flood spreads as eagerly away from the goal as towards it. Yet we know where the goal is, and even a rough guess at the distance is worth a great deal. This is lesson 2’s map again, with mud at ${MUD}. Points are (x, y), from 0 at the top left.`,
      p`洪水朝着终点流，也同样起劲地背着终点流。可我们明明知道终点在哪里，哪怕只是粗略地猜一下还有多远，也大有用处。地图还是第 2 课的那一张，泥地的代价是 ${MUD}。坐标写作 (x, y)，从左上角的 0 数起。`,
    ),
  parts: [estimatePart, sparingPart, scalePart, diagonalsPart, tiesPart],
  exercises: ASTAR_EXERCISES,
  checks: () => runChecks(ASTAR_CHECKS, evidence.value),
  simplifications: () =>
    say(
      [
        'Work is counted in cells settled. Each takes A* a little longer than it takes the flood, so where the estimate is poor, as in a maze, the flood can be quicker.',
        'A cell settles once and for all. That is safe because these estimates are also consistent: no step lowers one by more than the step costs. Above a scale of 1, a settled number may be too high, but the limit on the route’s cost still holds.',
        'The estimate prices every step as the cheapest cell on the map. One very cheap road would weaken it everywhere.',
        'The library has only one rule for ties. To show the other, the figure takes a few billionths off the scale, which puts the higher estimate first. Ties that remain go by reading order.',
        'There is one goal. With several, the library estimates the way to the nearest, or, if there are many, to a box round them all.',
      ],
      [
        '工作量按确定的格子数来算。A* 确定一格比洪水稍慢一些，所以在估计很不准的地方，比如迷宫里，洪水反而可能更快。',
        '每个格子只确定一次，不再重来。这样做没有问题，因为这里的估计还是“一致的”：走一步，估计减少的量不会超过这一步的代价。倍数大于 1 时，已确定的数字可能偏大，但路线代价的上限依然成立。',
        '估计把每一步都按全图最便宜的格子计价。只要有一条特别便宜的路，各处的估计就都会变弱。',
        '库处理平局只有一种取法。为了演示另一种，图中把倍数调低了十亿分之几，让估计大的格子排在前面。仍然分不出先后的，按从上到下、从左到右的顺序。',
        '终点只有一个。有多个终点时，库估计的是到最近那个的路程；终点很多时，则估计到包住它们的矩形。',
      ],
    ),
  credits: [
    {
      work: 'P. Hart, N. Nilsson and B. Raphael, “A formal basis for the heuristic determination of minimum cost paths”, 1968.',
      why: () =>
        say(
          'A*, and the proof that an estimate that is never too high gives a cheapest route.',
          '提出了 A*，并证明只要估计不偏高，得到的路线就最便宜。',
        ),
    },
    {
      work: 'I. Pohl, “Heuristic search viewed as path finding in a graph”, 1970.',
      why: () =>
        say('Weighing the estimate against the number.', '提出给估计和数字加上不同的权重。'),
    },
    {
      work: 'M. Likhachev, G. Gordon and S. Thrun, “ARA*: Anytime A* with provable bounds on sub-optimality”, 2003.',
      why: () =>
        say(
          'The limit on the cost holds even if no cell settles twice.',
          '证明了即使每个格子只确定一次，代价的上限也成立。',
        ),
    },
  ],
};
