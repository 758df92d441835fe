import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { showNumber } from '../../app/wording.js';
import { explainNumber } from '../../figure/explain.js';
import { Figure } from '../../lesson/figure.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { FLOOR } from '../../model/world.js';
import { Choice } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import { goalOf } from '../reference.js';
import { gridWithDiagonals, priceOfRoute } from './evidence.js';
import { canonicalRoute } from './marks.js';
import { costReadout, queuedReadout, usePlayback } from './playback.js';
import { costOf, hasEqualCosts, isSameCost, leastCosts } from './reference.js';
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
  const { timeline, frame } = usePlayback(cheapest, 60);
  return (
    <Figure
      timeline={timeline}
      scene={{ world: workspace.world.value, frame, layers: [canonicalRoute(jumps.route)] }}
      readouts={[
        { ...costReadout(frame), label: say('A*’s route', 'A* 的路线') },
        { id: 'blind', label: say('Circled route', '画圈的路线'), value: blindCost() },
        { ...queuedReadout(frame), label: say('A* queues', 'A* 入队的格子') },
        {
          id: 'jumping',
          label: say('Asked to jump', '改用跳点搜索'),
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
      p`Jump as if the mud were not there, and you get the circled route, which really costs ${blind}. The route that A* finds costs ${cost}.`,
      p`假装没有泥地照样去跳，得到的是画圈的路线，它的实际代价是 ${blind}。A* 找到的路线，代价是 ${cost}。`,
    ),
    isSameCost(best, cost)
      ? say(
          p`On your map, one of the cheapest routes does keep to the order, but with uneven costs nothing promises that. Lay dear mud across a diagonal in the open to see it fail.`,
          p`在你现在的地图上，恰好有一条最便宜的路线符合规范顺序，但只要代价不均，这就没有保证。在空地的斜线上铺一片昂贵的泥，就能看到它失灵。`,
        )
      : say(
          p`Charging the jumps for their mud would not mend it. Of all the routes that keep to the order, the cheapest costs ${best}: the better ones were thrown away as duplicates.`,
          p`就算让跳跃如实支付泥地的代价，也补救不了。所有符合规范顺序的路线里，最便宜的也要 ${best}：更好的走法早就被当作重复的丢掉了。`,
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
      p`Rather than risk a dearer route, the library refuses to run this search on this map:`,
      p`为了不给出更贵的路线，库拒绝在这张地图上运行这种跳点搜索：`,
    ),
    <p class="jump-refusal" lang="en">
      <code>{refusal}</code>
    </p>,
  ];
}

export const mudPart: PartPlan = {
  title: () => say('Mud breaks the order', '泥地打破了顺序'),
  Figure: MudFigure,

  text: () => {
    const { cheapest, refusal } = evidence.value;
    const { mudCost } = workspace.settings.value;
    return [
      say(
        p`All of this rests on one fact: the same steps in another order cost the same. Now bring back lesson 2’s striped mud, where a cell costs ${mudCost}. Once prices differ, one order may wade where another stays dry. And mud is no wall, so it forces no turn.`,
        p`前面的一切都建立在一个事实上：同样的步子换个顺序，代价不变。现在把第 2 课带斜纹的泥地请回来，走进去的代价是 ${mudCost}。价格一旦不同，一种顺序可能要蹚泥，另一种却一路干爽。而泥地不是墙，逼不出任何转弯。`,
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
        quantity: say('Cost of A*’s route', 'A* 的路线代价'),
        expected: showNumber(leastCosts(priced)[goalOf(priced)]),
        measured: showNumber(cheapest.cost),
        method: say('Lower numbers until none can fall.', '反复调低各格的数字，直到不能再低。'),
      },
      {
        id: 'blind',
        quantity: say('Cost of the circled route', '画圈路线的代价'),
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
        toTry: 'Switch the price of mud back and forth. With the Mud tool, muddy A*’s route.',
        toWatch:
          'A* steers round the mud, even if that means going straight before it goes diagonally. The circled route never stirs.',
        itShows:
          'Jumping is exact only because each route that it skips is no cheaper than one that it keeps. With uneven costs, use A*.',
      },
      {
        toTry: '来回切换泥地的代价。再用“泥”工具把 A* 的路线涂上泥。',
        toWatch: 'A* 会绕开泥地，哪怕要先直后斜；画圈的路线却一动不动。',
        itShows: '跳点搜索能保证最优，全靠它略过的路线都不比留下的便宜。代价不均时，请用 A*。',
      },
    ),
};
