import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { Choice } from '../../ui/inputs.js';
import { regionOfStart } from '../reference.js';
import { OrderFigure, shadowOf } from './order-figure.js';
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
  title: () => say('Keep one order', '只留一种顺序'),
  Figure: OneOrderFigure,

  text: () => {
    const { plain, tiedLinks, natural } = evidence.value;
    const shadow = shadowOf(natural).length;
    return [
      ...say(
        [
          p`If every order ties, pick one and forget the rest: *diagonal steps first, straight steps last*. This is the *canonical order*.`,
          p`A cell needs to know only how it was entered. After a diagonal step, carry on, or take either of its two straight parts: after up-right, those are up and right. After a straight step, only carry on. So four diagonal *sweeps* can leave the start, and from each of their cells two straight *probes* run out, like the barbs of a feather.`,
          p`Keep every order, and the shortest routes to ${plain.settled.length} cell(s) use ${tiedLinks.length} different step(s) in all. Diagonals first keeps ${natural.scans.length}: exactly one into each cell that it comes to.`,
        ],
        [
          p`既然怎么排都一样短，那就只留一种，其余的都不管：*先走斜的，再走直的*。这叫作*规范顺序*。`,
          p`每一格只需知道自己是怎么被走进来的。斜着进来，可以继续斜走，也可以只沿它的横向或纵向直走，比如向右上之后改为向右或向上；直着进来，就只能继续直走。于是从起点最多伸出四条*斜扫线*，线上的每一格再分出两条*直探线*，像羽毛一样。`,
          p`保留所有顺序时，通向 ${plain.settled.length} 个格子的最短路线一共用到 ${tiedLinks.length} 个不同的步子。先斜后直只保留 ${natural.scans.length} 个：它走到的每一格，恰好只有一步通进去。`,
        ],
      ),
      shadow === 0
        ? say(
            p`On your map that is enough to reach every cell that can be reached. Stand a wall in the open, and look behind it.`,
            p`在你现在的地图上，这样已经能走遍所有到得了的格子。在空地上砌一块墙，再看看它的背后。`,
          )
        : say(
            p`There is a catch. A wall cuts off a line, and no other line may turn to fill the gap. That leaves ${shadow} cell(s) in *shadow*, although a route to each exists.`,
            p`不过有个问题：墙截断了一条线，别的线又不许拐过来补上。结果有 ${shadow} 个格子落在*阴影*里，尽管它们明明都到得了。`,
          ),
    ];
  },

  ledger: () => {
    const { dry, tiedLinks, natural } = evidence.value;
    const inSight = inPlainSight(dry).length;
    return [
      {
        id: 'tied',
        quantity: say('Steps kept, every order', '所有顺序保留的步子'),
        expected: tieForecast.value.tiedSteps,
        measured: tiedLinks.length,
        method: say(
          'Steps whose cost is just the difference between their two numbers.',
          '代价恰好等于两端数字之差的那些步子。',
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
        quantity: say('Steps kept, diagonals first', '先斜后直保留的步子'),
        expected: inSight - 1,
        measured: natural.scans.length,
        method: say('One for each of those cells but the start.', '除起点外，每格一步。'),
      },
      {
        id: 'shadow',
        quantity: say('Cells in shadow', '阴影里的格子'),
        expected: regionOfStart(dry).size - inSight,
        measured: shadowOf(natural).length,
        method: say('The rest of the start’s region.', '与起点连通的其余格子。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Switch between the two, drag the start about, and zoom in for the numbers. Put one wall on a diagonal from the start, and another in its row.',
        toWatch:
          'The web of steps thins to a tree. A wall on a probe shades one line; a wall on a sweep shades a whole wedge.',
        itShows: 'One order is enough in the open. It needs an exception for walls.',
      },
      {
        toTry:
          '来回切换两种方式，拖动起点，放大后还能看到每格的数字。在起点的斜线上放一块墙，再在它所在的那一行放一块。',
        toWatch: '一张网变成了一棵树。墙挡住直探线，只遮住一条线；挡住斜扫线，就遮住一大片。',
        itShows: '在空地上，一种顺序就够了；遇到墙，还需要一条例外。',
      },
    ),
};
