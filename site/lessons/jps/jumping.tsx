import { say } from '../../app/language.js';
import { showNumber } from '../../app/wording.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { li, p } from '../../lesson-kit/prose.js';
import { byRelaxing, byRepeating } from '../astar/rows.js';
import { noRouteText } from '../no-route.js';
import { goalOf, trailTo } from '../reference.js';
import { stepsOf } from '../run.js';
import { leastCosts } from './reference.js';
import { SearchFigure } from './search-figure.js';
import { astarReplay, evidence, jumpsReplay } from './study.js';

export const jumpingPart: PartPlan = {
  title: () => say('Jump points', '跳点'),
  Figure: () => <SearchFigure />,

  text: () => {
    const { dry, astar, jumps } = evidence.value;
    const legs = stepsOf(trailTo(goalOf(dry), (cell) => jumps.parents[cell]));
    return [
      say(
        p`After pruning, most cells have nothing to decide, so why should they wait in the open list? *Scan* along the line instead, cell by cell, recording no g, and stop only at a {jump-point}. There are three kinds:`,
        p`剪枝之后，大多数格子已经没有什么可选的了，何必还让它们进开放列表排队呢？不如沿着这个方向一格一格地*扫描*过去，不记录 g，遇到{jump-point}才停下。跳点有三种：`,
      ),
      <ul>
        {say(
          [
            li`The goal.`,
            li`On a straight scan, a cell with a forced neighbour.`,
            li`On a diagonal scan, a cell from which a scan along either of the two straight parts finds a jump point. The path may have to turn here to get there.`,
          ],
          [
            li`终点。`,
            li`直线扫描时，有强迫邻居的格子。`,
            li`斜向扫描时，从它出发沿某个直线分量扫描能找到跳点的格子。要去那个跳点，路径就得在这一格转弯。`,
          ],
        )}
      </ul>,
      ...say(
        [
          p`A scan that comes to a wall or the edge of the map finds nothing. That is the function [jump]. The rest is A*, with jump points in place of neighbours: a jump costs as much as the steps that it passes over, and {relaxation} is as before. This is {jps}.`,
          p`Here it queues ${jumps.queued.length} cell(s) and closes ${jumps.settled.length}. A* queues ${astar.queued.length} and closes ${astar.settled.length}.`,
        ],
        [
          p`扫描撞上墙或者到了地图边界，就算没有找到。这就是函数 [jump]。其余部分和 A* 一样，只是把相邻格子换成了跳点：一次跳跃的代价等于途经各步的代价之和，{relaxation}照旧。这就是{jps}。`,
          p`在这张地图上，它让 ${jumps.queued.length} 个格子入队，关闭了 ${jumps.settled.length} 个；A* 则让 ${astar.queued.length} 个入队，关闭了 ${astar.settled.length} 个。`,
        ],
      ),
      jumps.route.length === 0
        ? noRouteText()
        : say(
            p`The path covers ${stepsOf(jumps.route)} step(s) in ${legs} jump(s). It costs ${jumps.cost}, and the one that A* finds costs ${astar.cost}.`,
            p`路径共 ${stepsOf(jumps.route)} 步，跳了 ${legs} 次。它的代价是 ${jumps.cost}，A* 找到的路径代价是 ${astar.cost}。`,
          ),
    ];
  },

  ledger: () => {
    const { dry, astar, jumps } = evidence.value;
    return [
      {
        id: 'queued',
        quantity: say('Queued by jump point search', '跳点搜索入队的格子'),
        expected: jumpsReplay.value.queued,
        measured: jumps.queued.length,
        method: byRepeating(),
      },
      {
        id: 'settled',
        quantity: say('Closed by jump point search', '跳点搜索关闭的格子'),
        expected: jumpsReplay.value.settled,
        measured: jumps.settled.length,
        method: byRepeating(),
      },
      {
        id: 'astar-settled',
        quantity: say('Closed by A*', 'A* 关闭的格子'),
        expected: astarReplay.value.settled,
        measured: astar.settled.length,
        method: byRepeating(),
      },
      {
        id: 'cost',
        quantity: say('Cost of the path of jumps', '跳点搜索的路径代价'),
        expected: showNumber(leastCosts(dry)[goalOf(dry)]),
        measured: showNumber(jumps.cost),
        method: byRelaxing(),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Rewind and step, guessing each time where the scans will stop, and point at a jump point to learn why. Go a line of the program at a time to watch one scan grow. Then switch to A*.',
        toWatch:
          'One step of the search can cross the map. Cells are queued only at the ends of walls, or in line with one or with the goal.',
        itShows:
          'The open list is needed only where a path may have to turn. The cost is still the least.',
      },
      {
        toTry:
          '回到开头，单步前进，每次先想一想扫描会停在哪里；指向跳点，可以看到停下的原因。逐行执行程序，能看到扫描一格一格地延伸。再切换到 A* 比一比。',
        toWatch: '搜索的一步就能横穿地图。入队的格子要么在墙的尽头，要么正对着墙的尽头或终点。',
        itShows: '只有路径可能转弯的地方才用得着开放列表，而代价依然是最小的。',
      },
    ),
};
