import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { li, p } from '../../lesson-kit/prose.js';
import { Choice } from '../../ui/inputs.js';
import { regionOfStart } from '../reference.js';
import { OrderFigure, missedBy } from './order-figure.js';
import { inPlainSight } from './reference.js';
import { evidence, tieForecast, workspace } from './study.js';

function OneOrderFigure(): VNode {
  const { plain, tiedLinks, natural } = evidence.value;
  const { keepsOrder } = workspace.settings.value;
  return (
    <OrderFigure flood={keepsOrder ? natural : plain} kept={keepsOrder ? undefined : tiedLinks}>
      <Choice
        label={say('Keep', '保留')}
        value={keepsOrder}
        options={[
          [false, say('Every order', '所有顺序')],
          [true, say('Diagonals first', '先斜后直')],
        ]}
        onChange={(chosen) => {
          workspace.set({ keepsOrder: chosen });
        }}
      />
    </OrderFigure>
  );
}

export const orderPart: PartPlan = {
  title: () => say('Pruning: keep one order', '剪枝：只留一种顺序'),
  Figure: OneOrderFigure,

  text: () => {
    const { plain, tiedLinks, natural } = evidence.value;
    const missed = missedBy(natural).length;
    return [
      say(
        p`If every order costs the same, keep one: *diagonal steps first, straight steps last*. This is the {canonical-order}, and leaving the other orders unsearched is {pruning}. To prune, a cell needs to know only the direction in which it was entered:`,
        p`既然怎么排代价都一样，那就只留一种：*先斜走，后直走*。这叫作{canonical-order}；其余的顺序一概不搜，这叫作{pruning}。剪枝时，只需要知道一个格子是沿哪个方向进入的：`,
      ),
      <ul>
        {say(
          [
            li`After a straight step, only carry on.`,
            li`After a diagonal step, carry on, or take either of its two straight parts. After up-right, those are up and right.`,
            li`The start was not entered at all, so it tries all 8 directions.`,
          ],
          [
            li`直着进来的，只能继续直走。`,
            li`斜着进来的，可以继续斜走，也可以沿它的两个直线分量走。比如“右上”的分量是“上”和“右”。`,
            li`起点没有进入方向，8 个方向都要尝试。`,
          ],
        )}
      </ul>,
      ...say(
        [
          p`The cells that these rules lead to are the {natural-neighbour|natural neighbours}. The figure runs [jps-pruning], which is Dijkstra’s algorithm with the rules in [directions]. It numbers the directions clockwise, from 0 for up to 7 for up-left. So an odd [d] is a diagonal, and its straight parts are the directions on either side of it.`,
          p`Keep every order, and the shortest paths to ${plain.settled.length} cell(s) use ${tiedLinks.length} different step(s) in all. Diagonals first keeps ${natural.scans.length}: exactly one into each cell that it reaches from the start.`,
        ],
        [
          p`按这些规则留下的相邻格子叫作{natural-neighbour}。图中运行的 [jps-pruning] 就是 Dijkstra 算法加上这些规则，规则写在函数 [directions] 里。程序把方向按顺时针编号，0 是上，7 是左上。这样，[d] 为奇数就是斜向，与它相邻的两个编号正好是它的直线分量。`,
          p`保留所有顺序时，通向 ${plain.settled.length} 个格子的最短路径一共用到 ${tiedLinks.length} 条不同的边（从一格到相邻格的一步就是一条边）。先斜后直只保留 ${natural.scans.length} 条：除起点外，它到达的每一格都恰好只有一条边通进去。`,
        ],
      ),
      missed === 0
        ? say(
            p`On your map that is enough to reach every cell that can be reached. Stand a wall in the open, and look behind it.`,
            p`在你现在的地图上，这样已经能走遍所有到得了的格子。在空地上砌一块墙，再看看它的背后。`,
          )
        : say(
            p`There is a catch. A wall cuts off a line, and no other line may turn to fill the gap. So the search *misses* ${missed} cell(s), although a path to each exists.`,
            p`不过有个问题：墙截断了一条线，别的线又不许拐过来补上。结果搜索*漏掉*了 ${missed} 个格子，尽管它们明明都到得了。`,
          ),
    ];
  },

  ledger: () => {
    const { dry, tiedLinks, natural } = evidence.value;
    const inSight = inPlainSight(dry).length;
    return [
      {
        id: 'tied',
        quantity: say('Steps kept, every order', '所有顺序保留的边'),
        expected: tieForecast.value.tiedSteps,
        measured: tiedLinks.length,
        method: say(
          'Steps whose cost is just the difference between the g at their two ends.',
          '代价恰好等于两端 g 之差的那些边。',
        ),
      },
      {
        id: 'reached',
        quantity: say('Cells reached, diagonals first', '先斜后直走到的格子'),
        expected: inSight,
        measured: natural.settled.length,
        method: say(
          'Walk to each cell in that order, and see whether a wall is in the way.',
          '按这个顺序走向每一格，看途中有没有墙。',
        ),
      },
      {
        id: 'kept',
        quantity: say('Steps kept, diagonals first', '先斜后直保留的边'),
        expected: inSight - 1,
        measured: natural.scans.length,
        method: say('One for each of those cells but the start.', '除起点外，每格一条。'),
      },
      {
        id: 'missed',
        quantity: say('Cells missed', '漏掉的格子'),
        expected: regionOfStart(dry).size - inSight,
        measured: missedBy(natural).length,
        method: say('The rest of the start’s region.', '与起点连通的其余格子。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Switch between the two, drag the start about, and zoom in to see g. Put one wall on a diagonal from the start, and another in its row.',
        toWatch:
          'The web of steps thins to a tree. A wall on a straight line hides the rest of that line; a wall on a diagonal hides a whole wedge.',
        itShows: 'One order is enough in the open. It needs an exception for walls.',
      },
      {
        toTry:
          '来回切换两种方式，拖动起点，放大后还能看到每格的 g。在起点的斜线上放一块墙，再在它所在的那一行放一块。',
        toWatch: '一张网变成了一棵树。墙挡住直线，只漏掉这条线的后半段；挡住斜线，就漏掉一大片。',
        itShows: '在空地上，一种顺序就够了；遇到墙，还需要一条例外。',
      },
    ),
};
