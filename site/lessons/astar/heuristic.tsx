import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { li, p } from '../../lesson-kit/prose.js';
import { noRouteText } from '../no-route.js';
import { startOf } from '../reference.js';
import { AStarFigure } from './figure.js';
import { assumedPath } from './layers.js';
import { gapsToGoal, truthOf } from './reference.js';
import { byRelaxing, row, searchRows } from './rows.js';
import { evidence } from './study.js';

export const heuristicPart: PartPlan = {
  title: () => say('The heuristic: f = g + h', '启发函数：f = g + h'),
  Figure: () => (
    <AStarFigure
      trial={evidence.value.plain}
      layers={({ findings: { world }, frame }, latest) => [
        assumedPath(world, frame.isOver ? startOf(world) : latest, 4),
      ]}
      readouts={(view, latest) => [
        { id: 'g', label: say('Latest g', '当前格的 g'), value: view.frame.numberOf(latest) },
        { id: 'h', label: '+\u00a0h', value: view.hOf(latest) },
        { id: 'f', label: '=\u00a0f', value: view.fOf(latest) },
      ]}
    />
  ),

  text: () => {
    const { world, h } = evidence.value[4];
    const { cost } = evidence.value.plain;
    const start = startOf(world);
    const [across, down] = gapsToGoal(world, start);
    return [
      say(
        p`Dijkstra’s algorithm knows what it has cost to reach a cell, and nothing of what lies ahead. A* keeps three values for each cell, or {node}, n:`,
        p`Dijkstra 算法只知道走到一个格子已经花了多少，却不知道前面还有多远。A* 为每个格子，也就是每个{node} n，考虑三个量：`,
      ),
      <ul>
        {say(
          [
            li`*g(n)* is the {distance|distance} of lesson 2: the cost of the best path found so far from the start to n.`,
            li`*h(n)* is the {heuristic|heuristic}: a quick guess at the cost from n to the goal. Here it is the {manhattan}, the number of columns to the goal plus the number of rows. That is what the rest would cost with no walls and no mud.`,
            li`*f(n) = g(n) + h(n)* is therefore a guess at the cost of the whole path, if it goes through n.`,
          ],
          [
            li`*g(n)* 就是第 2 课的{distance}：目前找到的、从起点到 n 的最好路径的代价。`,
            li`*h(n)* 叫作{heuristic}，用来粗略估计从 n 到终点还要花多少。这里取{manhattan}，即 n 与终点相差的列数加上行数。假如没有墙也没有泥地，剩下的路正好要花这么多。`,
            li`*f(n) = g(n) + h(n)* 是对“从起点经过 n 到终点”全程代价的估计。`,
          ],
        )}
      </ul>,
      say(
        p`Dijkstra’s algorithm takes the cell of least g out of the {open-list}, puts it on the {closed-list}, and {expand|expands} it. Take the cell of *least f* instead, and you have {astar|A*}, said “A star”. The program is lesson 2’s with three changes: [h] and [f] are new, the {priority-queue} compares f, and where f is equal it takes the greater g. The last part explains that rule.`,
        p`Dijkstra 算法每次从{open-list}中取出 g 最小的格子，放进{closed-list}，再{expand}它。改成每次取出 *f 最小*的格子，就是 {astar}，读作“A 星”。程序与第 2 课相比只有三处不同：新增了 [h] 和 [f] 两个函数；{priority-queue}改为比较 f；f 相同时先取 g 大的。第三点的原因留到最后一节再讲。`,
      ),
      say(
        p`The start is ${across} column(s) and ${down} row(s) from the goal. So it has g = 0, and h = f = ${h[start]}. Walls and mud can only add to a path’s cost, so this h *never overestimates*.`,
        p`起点与终点相差 ${across} 列、${down} 行，所以起点的 g = 0，h = f = ${h[start]}。墙和泥地只会增加路径的代价，因此这个 h *绝不会高估*。`,
      ),
      cost === Infinity
        ? noRouteText()
        : say(
            p`The search stops when it takes the goal out of the open list. There h = 0, so f = g = ${cost}, the cost of the shortest path.`,
            p`终点从开放列表中取出时，搜索结束。终点的 h = 0，所以 f = g = ${cost}，这就是最短路径的代价。`,
          ),
    ];
  },

  ledger: () => {
    const { world, h } = evidence.value[4];
    const [truth, start] = [truthOf(world, 4), startOf(world)];
    return [
      row(
        'h',
        say('h at the start', '起点的 h'),
        [truth.h[start], h[start]],
        say('Columns apart plus rows apart.', '相差的列数加上相差的行数。'),
      ),
      row(
        'goal',
        say('f at the goal', '终点的 f'),
        [truth.least, evidence.value.plain.cost],
        byRelaxing(),
      ),
      ...searchRows('astar', 'A*', { world }, evidence.value.plain),
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Show g, h and f in turn. Then rewind, take a few steps, and go a layer at a time: here a layer is the cells of one f. Zoom right in on f to see how each value adds up.',
        toWatch:
          'g grows away from the start. h grows away from the goal, straight through walls. On open ground a step towards the goal adds 1 to g and takes 1 from h, so f stays as it was.',
        itShows:
          'Only detours and mud raise f. A* tries first the cells whose paths have wasted least so far.',
      },
      {
        toTry:
          '依次显示 g、h 和 f。回到开头，单步走几下，再一层一层地前进：这里的一层是 f 相同的一批格子。显示 f 时把地图放大，能看到每一格的算式。',
        toWatch:
          '离起点越远，g 越大；离终点越远，h 越大，而且不受墙的影响。在平地上朝终点走一步，g 加 1，h 减 1，f 不变。',
        itShows: '只有绕路和泥地才会让 f 变大。哪一格一路上浪费得最少，A* 就先扩展哪一格。',
      },
    ),
};
