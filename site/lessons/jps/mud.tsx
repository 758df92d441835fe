import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { showNumber } from '../../app/wording.js';
import { explainNumber } from '../../figure/explain.js';
import { Figure } from '../../lesson-kit/figure.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { FLOOR } from '../../model/world.js';
import { Choice } from '../../ui/inputs.js';
import { isLevel } from '../astar/compare.js';
import { byRelaxing } from '../astar/rows.js';
import { noRouteText } from '../no-route.js';
import { goalOf } from '../reference.js';
import { gridWithDiagonals, priceOfRoute } from './evidence.js';
import { canonicalRoute } from './layers.js';
import { costReadout, queuedReadout, usePlayback } from './playback.js';
import { costOf, hasEqualCosts, leastCosts } from './reference.js';
import { MUD, bestInOrder, evidence, workspace } from './study.js';

/** The route that jumping finds with the mud left out, at the library's prices with it put back. */
function blindCost(): number {
  const { priced, jumps } = evidence.value;
  return priceOfRoute(gridWithDiagonals(priced), jumps.route);
}

function willingness(isWilling: boolean): string {
  return isWilling ? say('Accepts', '接受') : say('Refuses', '拒绝');
}

function MudFigure(): VNode {
  const { priced, cheapest, jumps, refusal } = evidence.value;
  const { timeline, moment, frame } = usePlayback(priced, cheapest, 60);
  return (
    <Figure
      timeline={timeline}
      moment={moment}
      scene={{ world: workspace.world.value, frame, layers: [canonicalRoute(jumps.route)] }}
      readouts={[
        { ...costReadout(frame, cheapest), label: say('A*’s path', 'A* 的路径') },
        { id: 'blind', label: say('Circled path', '画圈的路径'), value: blindCost() },
        { ...queuedReadout(frame), label: say('A* queues', 'A* 入队的格子') },
        {
          id: 'jumping',
          label: say('Library, asked to jump', '让库用跳点搜索'),
          value: willingness(refusal === null),
        },
      ]}
      explain={(point) => explainNumber(priced, frame, point)}
      extraTools={[[MUD, say('Mud', '泥')]]}
    >
      <Choice
        label={say('Mud costs', '泥地代价')}
        value={workspace.settings.value.mudCost}
        options={[FLOOR, MUD].map((cost) => [cost, String(cost)])}
        onChange={(cost) => {
          workspace.set({ mudCost: cost });
        }}
      />
    </Figure>
  );
}

function comparison(): VNode[] {
  const { cost } = evidence.value.cheapest;
  const [blind, best] = [blindCost(), bestInOrder.value];
  return [
    say(
      p`Jump as if the mud were not there, and you get the circled path, which really costs ${blind}. The path that A* finds in the figure costs ${cost}.`,
      p`假装没有泥地照样去跳，得到的是画圈的路径，它的实际代价是 ${blind}。图中 A* 找到的路径，代价是 ${cost}。`,
    ),
    isLevel(best, cost)
      ? say(
          p`On your map, one of the shortest paths does keep to the order, but with uneven costs nothing promises that. Lay dear mud across a diagonal in the open to see it fail.`,
          p`在你现在的地图上，恰好有一条最短路径符合规范顺序，但只要代价不均，这就没有保证。在空地的斜线上铺一片昂贵的泥，就能看到它失灵。`,
        )
      : say(
          p`Charging the jumps for their mud would not mend it. Of all the paths that keep to the order, the cheapest costs ${best}: the better ones were pruned.`,
          p`就算让跳跃如实支付泥地的代价，也补救不了。所有符合规范顺序的路径里，最便宜的也要 ${best}：更好的走法早就被剪掉了。`,
        ),
  ];
}

function libraryAnswer(refusal: string | null): VNode[] {
  if (refusal === null) {
    return [
      say(
        p`Just now every open cell costs the same, so the library is willing to jump.`,
        p`现在所有可走的格子代价都相同，所以库愿意使用跳点搜索。`,
      ),
    ];
  }
  return [
    say(
      p`Rather than risk a dearer path, the library refuses to run this search on this map:`,
      p`为了不给出更贵的路径，库拒绝在这张地图上运行这种跳点搜索：`,
    ),
    <p class="jump-refusal" lang="en">
      <code>{refusal}</code>
    </p>,
  ];
}

export const mudPart: PartPlan = {
  title: () => say('Why uneven costs break it', '代价不均时为什么会失效'),
  Figure: MudFigure,

  text: () => {
    const { cheapest, refusal } = evidence.value;
    const { mudCost } = workspace.settings.value;
    return [
      ...say(
        [
          p`Pruning rests on one fact: the same steps in another order cost the same. Now bring back lesson 2’s striped mud, where a step into a cell costs ${mudCost} times its length.`,
          p`Up-right and then right passes through one cell, and right and then up-right through another. If only the first of those is mud, the order that we keep costs ${mudCost * Math.SQRT2 + 1}, and the one that we prune costs ${1 + Math.SQRT2}. Mud is no wall, so it makes no forced neighbour, and the pruned order is never tried.`,
        ],
        [
          p`剪枝的前提是：同样的几步换个顺序，代价不变。现在加上第 2 课那种带斜纹的泥地，走进泥地的代价是这一步长度的 ${mudCost} 倍。`,
          p`“先右上再向右”和“先向右再右上”，中间经过的不是同一格。如果只有前一种经过泥地，那么保留下来的走法要花 ${mudCost * Math.SQRT2 + 1}，被剪掉的走法要花 ${1 + Math.SQRT2}。泥地不是墙，不会产生强迫邻居，所以被剪掉的走法再也没有机会。`,
        ],
      ),
      ...(cheapest.route.length === 0 ? [noRouteText()] : comparison()),
      ...libraryAnswer(refusal),
    ];
  },

  ledger: () => {
    const { priced, cheapest, jumps, refusal } = evidence.value;
    return [
      {
        id: 'cheapest',
        quantity: say('Cost of A*’s path', 'A* 的路径代价'),
        expected: showNumber(leastCosts(priced)[goalOf(priced)]),
        measured: showNumber(cheapest.cost),
        method: byRelaxing(),
      },
      {
        id: 'blind',
        quantity: say('Cost of the circled path', '画圈路径的代价'),
        expected: showNumber(costOf(priced, jumps.route)),
        measured: showNumber(blindCost()),
        method: say(
          'Add up the cells that it enters, times √2 on a diagonal.',
          '把它进入的各格的代价相加，斜走的乘以 √2。',
        ),
      },
      {
        id: 'jumping',
        quantity: say('The library, asked to jump', '让库使用跳点搜索'),
        expected: willingness(hasEqualCosts(priced)),
        measured: willingness(refusal === null),
        method: say('See whether all open cells cost the same.', '看可走的格子是否代价都相同。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry: 'Switch the price of mud back and forth. With the Mud tool, muddy A*’s path.',
        toWatch:
          'A* steers round the mud, even if that means going straight before it goes diagonally. The circled path never stirs.',
        itShows:
          'Jump point search finds a shortest path only because nothing that it prunes is cheaper than what it keeps. With uneven costs, use A*.',
      },
      {
        toTry: '来回切换泥地的代价。再用“泥”工具把 A* 的路径涂上泥。',
        toWatch: 'A* 会绕开泥地，哪怕要先直后斜；画圈的路径却一动不动。',
        itShows: '跳点搜索能保证路径最短，全靠它剪掉的路径都不比留下的便宜。代价不均时，请用 A*。',
      },
    ),
};
