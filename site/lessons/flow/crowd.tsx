import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { CrowdFigure } from './crowd-figure.js';
import { pathFrom } from './field.js';
import { forecast, regionSizes } from './reference.js';
import { evidence } from './study.js';
import { finite, highestOf, totalOf } from './tally.js';
import type { Walker } from './walkers.js';

function closedBy(walkers: readonly Walker[]): number {
  return totalOf(walkers.map(({ search }) => search.closed));
}

function stranded(): Walker[] {
  return evidence.value.walkers.filter(({ paid }) => paid === Infinity);
}

function arrowsFollowed(): number {
  return totalOf(evidence.value.walkers.map(({ path }) => path.length - 1));
}

function arrivalText(): VNode {
  const costs = evidence.value.walkers.map(({ paid }) => paid);
  const [count, arriving, last] = [costs.length, finite(costs).length, highestOf(costs)];
  if (arriving === 0) {
    return say(
      p`On your map, *nobody* has a path to a goal. A walker whose distance is ∞ knows that at once, and stays where it is.`,
      p`在你现在的地图上，*谁也*到不了终点。行人看到所在格子的距离是 ∞，立刻就知道没有路径，于是留在原地。`,
    );
  }
  return arriving === count
    ? say(
        p`If ${count} walker(s) set out on the map as it is now, the march is over after ${last} tick(s).`,
        p`让 ${count} 个行人在现在的地图上出发，${last} 拍之后全部到达。`,
      )
    : say(
        p`If ${count} walkers set out on the map as it is now, ${arriving} will arrive, the last after ${last} tick(s). The other ${count - arriving} will stay put: a walker whose distance is ∞ knows at once that there is no path.`,
        p`让 ${count} 个行人在现在的地图上出发，有 ${arriving} 个能到达，最晚的要走 ${last} 拍。其余 ${count - arriving} 个留在原地：所在格子的距离是 ∞，一看就知道没有路径。`,
      );
}

function strandedText(): VNode | false {
  const closed = closedBy(stranded());
  return (
    closed > 0 &&
    say(
      p`The walkers with no path account for ${closed} of those, because A* cannot give up until it has closed every cell that it can reach.`,
      p`其中 ${closed} 个来自没有路径的行人：A* 要把到得了的格子全部关闭，才能断定没有路径。`,
    )
  );
}

function verdictText(): VNode {
  const { walkers, closed } = evidence.value;
  let sum = 0;
  const enough = walkers.findIndex(({ search }) => (sum += search.closed) > closed.length) + 1;
  return enough > 0
    ? say(
        p`The searches have closed more cells than the flood by walker number ${enough}, so for this crowd the field is less work.`,
        p`算到第 ${enough} 个行人，各自搜索关闭的格子就已经比泛洪多了，所以对这群行人，用流场更省事。`,
      )
    : say(
        p`For this crowd the field saves nothing, because the flood closes every cell that it can reach, needed or not.`,
        p`对眼下这些行人来说，流场并不省事：凡是泛洪到得了的格子，不管用不用得上，都要关闭一遍。`,
      );
}

export const crowdPart: PartPlan = {
  title: () => say('Release the crowd', '让人群出发'),
  Figure: () => (
    <CrowdFigure
      readouts={[
        {
          id: 'field',
          label: say('Closed by the flood', '泛洪关闭的格子'),
          value: evidence.value.closed.length,
        },
        {
          id: 'searches',
          label: say('Closed by one A* each', '各自用 A* 关闭的'),
          value: closedBy(evidence.value.walkers),
        },
      ]}
    />
  ),

  text: () => {
    const { closed, walkers } = evidence.value;
    const [searches, followed] = [closedBy(walkers), arrowsFollowed()];
    return [
      say(
        p`One walker stands on the start, and any others are scattered about. Any that begin on a goal have arrived already. Press Play. Each does what the program’s walker did: it reads the arrow of its cell, takes that step, and reads again. Time passes in *ticks*, and entering a cell takes as many ticks as it costs.`,
        p`起点站着一个行人，其余的散在各处，恰好落在终点上的算作已经到达。按“播放”让他们出发。每个人做的事都和程序里的那个行人一样：读出所在格子的箭头，走一步，再读下一个。时间以*拍*为单位，进入一个格子的代价是几，就要走几拍。`,
      ),
      arrivalText(),
      say(
        p`The flood closes ${closed.length} cell(s), whatever the size of the crowd. After that, each step takes one look at the table, ${followed} in all. If every walker ran its own A* search instead, those searches would close ${searches} cell(s) between them.`,
        p`不管有多少人，泛洪都只关闭 ${closed.length} 个格子。此后每走一步只需查一次表，总共 ${followed} 次。如果改成每个行人各做一次 A* 搜索，合起来要关闭 ${searches} 个格子。`,
      ),
      strandedText(),
      verdictText(),
      say(
        p`A walker stores no path, so it has none to throw away when the map changes. Draw a wall in mid-march: the arrows change, and everyone goes on from where they stand. Rewind to send the crowd out afresh.`,
        p`行人不保存路径，所以地图变了也没有什么需要作废。在行进途中砌一堵墙试试：箭头随之改变，每个人都从当时的位置接着走。按“回到开头”，人群就重新出发。`,
      ),
    ];
  },

  ledger: () => {
    const { world, walkers } = evidence.value;
    const expected = forecast(world);
    const distances = walkers.map(({ home }) => expected.distances[home]);
    const costs = walkers.map(({ paid }) => paid);
    const sizes = regionSizes(world);
    const cutOff = walkers.filter(({ home }) => expected.distances[home] === Infinity);
    const adding = say(
      'Add up the finite distances of the cells that they begin on.',
      '把各人出发格的距离相加，∞ 不计。',
    );
    return [
      {
        id: 'arriving',
        quantity: say('Walkers that arrive', '能到达的行人数'),
        expected: finite(distances).length,
        measured: finite(costs).length,
        method: say(
          'Count those that begin on a cell whose distance is finite.',
          '数一数有多少人的出发格距离不是 ∞。',
        ),
      },
      {
        id: 'last',
        quantity: say('Ticks until the last arrival', '最晚到达的拍数'),
        expected: highestOf(distances),
        measured: highestOf(costs),
        method: say('Take the greatest of those distances.', '取这些距离中最大的。'),
      },
      {
        id: 'read',
        quantity: say('Arrows followed', '走过的箭头数'),
        expected: totalOf(walkers.map(({ home }) => pathFrom(expected, home).length - 1)),
        measured: arrowsFollowed(),
        method: say(
          'Walk everyone by the distances that repeated relaxation gives.',
          '让每个人按反复松弛求出的距离走一遍。',
        ),
      },
      {
        id: 'paid',
        quantity: say('Paid in all, by the field', '沿流场走的总代价'),
        expected: totalOf(distances),
        measured: totalOf(costs),
        method: adding,
      },
      {
        id: 'searched',
        quantity: say('Paid in all, by one A* each', '各自用 A* 的总代价'),
        expected: totalOf(distances),
        measured: totalOf(walkers.map(({ search }) => search.cost)),
        method: adding,
      },
      {
        id: 'stranded',
        quantity: say('Closed by searches that find no path', '找不到路径的搜索关闭的格子数'),
        expected: totalOf(cutOff.map(({ home }) => sizes[home])),
        measured: closedBy(stranded()),
        method: say(
          'For each walker with no path, count the cells connected to its own.',
          '对每个没有路径的行人，数出与他连通的格子，再相加。',
        ),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Play, pause, block a gap that the crowd is making for, and play on. Then shrink the crowd to one walker and grow it again.',
        toWatch:
          'Until the map changes, tracks that have joined never part. The searches’ work grows with the crowd, and the flood’s does not.',
        itShows:
          'A* runs once for each walker, and a flood once for each destination. With many walkers and few destinations, use a flow field.',
      },
      {
        toTry: '播放，暂停，堵住人群正要通过的一个缺口，再继续播放。然后把行人减到一个，再加回去。',
        toWatch:
          '只要地图不变，足迹汇合后就不再分开。各自搜索的工作量随人数增长，泛洪的工作量却不变。',
        itShows: 'A* 要为每个行人做一次，泛洪只需为每个目的地做一次。人多而目的地少，就该用流场。',
      },
    ),
};
