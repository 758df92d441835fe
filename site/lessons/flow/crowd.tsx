import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { trailFrom } from './chart.js';
import { CrowdFigure } from './crowd-figure.js';
import { forecast } from './reference.js';
import { evidence } from './study.js';
import { finite, highestOf, totalOf } from './tally.js';

function settledBySearches(): number {
  return totalOf(evidence.value.walkers.map(({ search }) => search.settled));
}

function arrowsRead(): number {
  return totalOf(evidence.value.walkers.map(({ trail }) => trail.length - 1));
}

/** The first walker with whom the searches have settled more cells than the field; 0 if none. */
function breakEven(): number {
  const { walkers, inward } = evidence.value;
  let settled = 0;
  return walkers.findIndex(({ search }) => (settled += search.settled) > inward.settled.length) + 1;
}

function arrivalText(): VNode {
  const costs = evidence.value.walkers.map(({ paid }) => paid);
  const [count, arriving, last] = [costs.length, finite(costs).length, highestOf(costs)];
  if (arriving === 0) {
    return say(
      p`On your map, *nobody* has a way to a goal. With no arrow underfoot, a walker knows that at once and stays put.`,
      p`在你现在的地图上，*谁也*到不了终点。脚下没有箭头，行人立刻就知道无路可走，于是留在原地。`,
    );
  }
  return arriving === count
    ? say(
        p`With ${count} walker(s) on the map, everyone has arrived after ${last} tick(s).`,
        p`地图上有 ${count} 个行人，${last} 拍之后全部到达。`,
      )
    : say(
        p`Of ${count} walkers, ${arriving} will arrive, the last after ${last} tick(s). The other ${count - arriving} will stay put: with no arrow underfoot, a walker knows at once that there is no way.`,
        p`${count} 个行人里有 ${arriving} 个能到达，最晚的要走 ${last} 拍。其余 ${count - arriving} 个留在原地：脚下没有箭头，立刻就知道无路可走。`,
      );
}

export const crowdPart: PartPlan = {
  title: () => say('Release the crowd', '让人群出发'),
  Figure: () => (
    <CrowdFigure
      readouts={[
        {
          id: 'field',
          label: say('Settled by the field', '流场确定的格子'),
          value: evidence.value.inward.settled.length,
        },
        {
          id: 'searches',
          label: say('By one A* each', '各自用 A* 确定的'),
          value: settledBySearches(),
        },
      ]}
    />
  ),

  text: () => {
    const [field, searches, read] = [
      evidence.value.inward.settled.length,
      settledBySearches(),
      arrowsRead(),
    ];
    const turningPoint = breakEven();
    return [
      say(
        p`One *walker* stands on the start, and any others are scattered about. Press Play. A walker has no route and no memory. It reads the arrow underfoot, takes that step, and reads again. Entering a cell takes as many *ticks* as it costs, so the number that a walker begins on is also its time of arrival.`,
        p`起点站着一个*行人*，其余的散在各处。按“播放”让他们出发。行人不带路线，也不记事：看一眼脚下的箭头，走一步，再看一眼。进入一格的代价是几，就要花几个*节拍*，所以出发时脚下的数字，也就是到达的时刻。`,
      ),
      arrivalText(),
      say(
        p`The field settles ${field} cell(s), once, whatever the size of the crowd. After that a step is one look-up, ${read} in all. If each walker ran an A* search of its own, those searches would settle ${searches} cell(s) between them.`,
        p`不管有多少人，流场都只确定 ${field} 个格子，而且只算一遍。此后每走一步只需查一次表，总共 ${read} 次。要是每个行人各跑一次 A* 搜索，合起来要确定 ${searches} 个格子。`,
      ),
      turningPoint > 0
        ? say(
            p`Counted that way, the field has paid for itself by walker number ${turningPoint}.`,
            p`照这样算，到第 ${turningPoint} 个行人，流场就已经回本了。`,
          )
        : say(
            p`For this crowd the field saves nothing: it numbers every cell that it can reach, wanted or not.`,
            p`对眼下这些行人来说，流场并不省事：凡是水到得了的格子，不管用不用得上，它都要写上数字。`,
          ),
    ];
  },

  ledger: () => {
    const { world, walkers } = evidence.value;
    const expected = forecast(world);
    const numbers = walkers.map(({ home }) => expected.numbers[home]);
    const costs = walkers.map(({ paid }) => paid);
    const adding = say('Add up the numbers that they begin on.', '把各人出发那一格的数字相加。');
    return [
      {
        id: 'arriving',
        quantity: say('Walkers that arrive', '能到达的行人'),
        expected: finite(numbers).length,
        measured: finite(costs).length,
        method: say(
          'Count those on a cell to which the reference gives a number.',
          '数一数有多少人站在参照算法写了数字的格子上。',
        ),
      },
      {
        id: 'last',
        quantity: say('Ticks until the last arrival', '最晚到达的节拍'),
        expected: highestOf(numbers),
        measured: highestOf(costs),
        method: say('Take the highest of those numbers.', '取这些数字里最大的。'),
      },
      {
        id: 'read',
        quantity: say('Arrows followed', '走过的箭头'),
        expected: totalOf(walkers.map(({ home }) => trailFrom(expected, home).length - 1)),
        measured: arrowsRead(),
        method: say(
          'Walk everyone down the reference’s numbers.',
          '让每个人沿参照算法的数字下坡。',
        ),
      },
      {
        id: 'paid',
        quantity: say('Paid in all, by the field', '总代价：跟着流场走'),
        expected: totalOf(numbers),
        measured: totalOf(costs),
        method: adding,
      },
      {
        id: 'searched',
        quantity: say('Paid in all, by one A* each', '总代价：各自用 A*'),
        expected: totalOf(numbers),
        measured: totalOf(walkers.map(({ search }) => search.cost)),
        method: adding,
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Play, and drag the slider back and forth. Shrink the crowd to one walker and grow it again. Wall a few walkers in.',
        toWatch:
          'Tracks join like streams and never part. The searches’ work grows with the crowd, and the field’s stays put.',
        itShows:
          'Searches are paid for once per walker, and fields once per destination. With many walkers and few destinations, use a field.',
      },
      {
        toTry: '播放一遍，再来回拖动进度条。把行人减到一个，再加回去。砌墙把几个行人围起来。',
        toWatch: '足迹像溪流一样汇合，汇合后就不再分开。搜索的工作量随人数增长，流场的却不变。',
        itShows: '搜索按人头付账，流场按目的地付账。人多而目的地少，就该用流场。',
      },
    ),
};
