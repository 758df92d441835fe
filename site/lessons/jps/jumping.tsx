import { say } from '../../app/language.js';
import { showNumber } from '../../app/wording.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { noRouteText } from '../no-route.js';
import { goalOf, trailTo } from '../reference.js';
import { stepsOf } from '../run.js';
import { leastCosts } from './reference.js';
import { SearchFigure } from './search-figure.js';
import { astarReplay, evidence, jumpsReplay } from './study.js';

export const jumpingPart: PartPlan = {
  title: () => say('Jump', '跳过去'),
  Figure: () => <SearchFigure />,

  text: () => {
    const { dry, astar, jumps } = evidence.value;
    const legs = stepsOf(trailTo(goalOf(dry), (cell) => jumps.parents[cell]));
    return [
      ...say(
        [
          p`Most cells on a sweep or a probe have nothing to decide, so why should they wait in a queue? Run along the line instead, writing nothing, and stop only at a *jump point*.`,
          p`A probe stops at the goal, or at a cell with a forced neighbour. A sweep stops at the goal, or at a cell from which one of its probes finds a jump point. A line that runs into a wall or off the map is dropped. The rest is A* as it was, with jump points for neighbours. That is *jump point search*.`,
          p`Here it queues ${jumps.queued.length} cell(s) and settles ${jumps.settled.length}. A* queues ${astar.queued.length} and settles ${astar.settled.length}.`,
        ],
        [
          p`斜扫线和直探线上的大多数格子根本不用做选择，何必让它们排队呢？不如沿着线一直跑，什么也不写，只在*跳点*停下。`,
          p`直探线遇到终点，或者遇到带强迫邻格的格子，就停下。斜扫线遇到终点，或者从某一格分出的直探线找到了跳点，就停在那一格。撞上墙或跑出地图的线直接放弃。其余的和 A* 完全一样，只是把邻格换成了跳点。这就是*跳点搜索*。`,
          p`在这里，它让 ${jumps.queued.length} 个格子入队，确定了 ${jumps.settled.length} 个；A* 则让 ${astar.queued.length} 个入队，确定了 ${astar.settled.length} 个。`,
        ],
      ),
      jumps.route.length === 0
        ? noRouteText()
        : say(
            p`The route covers ${stepsOf(jumps.route)} step(s) in ${legs} jump(s). It costs ${jumps.cost}, and the one that A* finds costs ${astar.cost}.`,
            p`路线共 ${stepsOf(jumps.route)} 步，跳了 ${legs} 次。它的代价是 ${jumps.cost}，A* 的路线代价是 ${astar.cost}。`,
          ),
    ];
  },

  ledger: () => {
    const { dry, astar, jumps } = evidence.value;
    const jumping = say('Jump again, on a plain list.', '用普通的列表把跳点搜索重做一遍。');
    return [
      {
        id: 'queued',
        quantity: say('Queued, jumping', '跳点搜索入队的格子'),
        expected: jumpsReplay.value.queued,
        measured: jumps.queued.length,
        method: jumping,
      },
      {
        id: 'settled',
        quantity: say('Settled, jumping', '跳点搜索确定的格子'),
        expected: jumpsReplay.value.settled,
        measured: jumps.settled.length,
        method: jumping,
      },
      {
        id: 'astar-settled',
        quantity: say('Settled by A*', 'A* 确定的格子'),
        expected: astarReplay.value.settled,
        measured: astar.settled.length,
        method: say('Run A* again on a plain list.', '用普通的列表把 A* 重做一遍。'),
      },
      {
        id: 'cost',
        quantity: say('Cost of the jumps’ route', '跳点搜索的路线代价'),
        expected: showNumber(leastCosts(dry)[goalOf(dry)]),
        measured: showNumber(jumps.cost),
        method: say('Lower numbers until none can fall.', '反复调低各格的数字，直到不能再低。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Reset and step, guessing each time where the lines will stop, and point at a jump point to learn why. Then switch to A*.',
        toWatch:
          'One step of the search can cross the map. Cells join the queue only at the ends of walls, or in line with one or with the goal.',
        itShows:
          'The queue is needed only where a route may have to turn. The cost is still the least.',
      },
      {
        toTry:
          '重置后单步前进，每次先猜一猜线会停在哪里；指向跳点，可以看到停下的原因。再切换到 A* 比一比。',
        toWatch: '搜索的一步就能横穿地图。入队的格子要么在墙的尽头，要么正对着墙的尽头或终点。',
        itShows: '只有路线可能要转弯的地方才用得着队列，而代价依然是最小的。',
      },
    ),
};
