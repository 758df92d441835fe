import { say } from '../../app/language.js';
import { runChecks } from '../../lesson/check.js';
import type { LessonPlan } from '../../lesson/lesson.js';
import { p } from '../../lesson/prose.js';
import { FLOOD_CHECKS } from './checks.js';
import { FLOOD_EXERCISES } from './exercises.js';
import { gapsPart } from './gaps.js';
import { numbersPart } from './numbers.js';
import { pricesPart } from './prices.js';
import { stoppingPart } from './stopping.js';
import { evidence, workspace } from './study.js';
import { terrainPart } from './terrain.js';

export const floodLesson: LessonPlan = {
  workspace,
  title: () => say('The flood', '洪水'),
  blurb: () =>
    say(
      'Give cells a price, and the same rule becomes Dijkstra’s algorithm.',
      '给格子标上价格，同一条规则就成了 Dijkstra 算法。',
    ),
  lead: () => {
    const { width, height } = workspace.plan.world;
    return say(
      p`A pathfinder does not look for a path. It writes a number on every cell, and the path falls out. This map is ${width} cells wide and ${height} high. Points are (x, y), from 0 at the top left.`,
      p`寻路算法其实并不找路。它给每个格子写一个数，路线便自己浮现出来。这张地图宽 ${width} 格、高 ${height} 格。坐标写作 (x, y)，从左上角的 0 数起。`,
    );
  },
  parts: [numbersPart, pricesPart, stoppingPart, terrainPart, gapsPart],
  programs: () => [evidence.value.programRuns.early],
  exercises: FLOOD_EXERCISES,
  checks: () => runChecks(FLOOD_CHECKS, evidence.value),
  simplifications: () =>
    say(
      [
        'Steps go up, right, down and left only. The playground adds diagonals, which cost √2 times as much.',
        'A step costs the cell that it enters, so a cell’s first offer is always its best. Where costs lie on the links, a waiting cell can get a better offer; the source allows for that.',
        'Among equal numbers, the first cell in reading order settles first. Another order would change how many cells wait or are saved, but no number.',
        'Every cost is above zero. With negative costs, a settled number could still fall.',
      ],
      [
        '只能上下左右走。演练场里可以斜走，斜走一步的代价是直走的 √2 倍。',
        '一步的代价取决于进入的格子，所以每格收到的第一个报价就是最低的。如果代价标在格子之间的连线上，等待中的格子可能收到更低的报价，源代码考虑了这种情况。',
        '数字相同时，按从上到下、从左到右的顺序确定。换一种顺序，等待的格数和省下的格数会变，但任何一格的数字都不会变。',
        '代价都大于零。如果有负的代价，已确定的数字仍可能变小。',
      ],
    ),
  credits: [
    {
      work: 'E. W. Dijkstra, “A note on two problems in connexion with graphs”, 1959.',
      why: () =>
        say('The rule of settling the lowest number first.', '提出了“先确定最小的数”这条规则。'),
    },
    {
      work: 'P. Hart, N. Nilsson and B. Raphael, “A formal basis for the heuristic determination of minimum cost paths”, 1968.',
      why: () =>
        say(
          'A*, which adds an estimate so as to stop sooner still.',
          '提出了 A*：加上对剩余路程的估计，可以停得更早。',
        ),
    },
  ],
};
