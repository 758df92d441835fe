import { say } from '../../app/language.js';
import { NOT_YET } from '../../board/readouts.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { noRouteText } from '../no-route.js';
import { goalOf } from '../reference.js';
import { FloodFigure } from './figure.js';
import { evidence, pricedForecast } from './study.js';

function shareSaved(all: number, settled: number): string {
  return `${((100 * (all - settled)) / all).toFixed(1)}%`;
}

export const stoppingPart: PartPlan = {
  title: () => say('When it may stop', '什么时候可以停'),
  Figure: () => (
    <FloodFigure
      readouts={({ isOver, settledCount }) => [
        {
          id: 'saved',
          label: say('Cells saved', '省下的格子'),
          value: isOver ? evidence.value.whole.settled.length - settledCount : NOT_YET,
        },
      ]}
    />
  ),

  text: () => {
    const { early, whole } = evidence.value;
    const [some, all] = [early.settled.length, whole.settled.length];
    return [
      say(
        p`A distance is final once its cell is closed. So if all that we want is the path to one goal, we may stop as soon as the goal is *taken out of the open list*.`,
        p`格子一关闭，它的距离就确定了。所以如果只要到某一个终点的路径，那么终点*从开放列表中取出*的那一刻，就可以停止。`,
      ),
      early.route.length === 0
        ? noRouteText()
        : say(
            p`Stopping closes ${some} cell(s) instead of ${all}, which saves ${all - some}, or ${shareSaved(all, some)}. The goal’s distance is ${early.cost} either way.`,
            p`提前停止只需关闭 ${some} 个格子，而不是 ${all} 个，省下 ${all - some} 个，即 ${shareSaved(all, some)}。无论停不停，终点的距离都是 ${early.cost}。`,
          ),
      say(
        p`Do not stop any sooner, when the goal is first *put into* the open list. A distance there is only the best so far. On this kind of map it happens to be right, but <#/flood/relaxation|part 5> shows a graph on which it is not.`,
        p`但不能更早：终点刚*放入*开放列表时还不能停，那时的距离只是“目前最短”。在这类地图上它碰巧是对的，而在<#/flood/relaxation|第 5 节>的图上就不对了。`,
      ),
    ];
  },

  ledger: () => {
    const { early, whole, priced } = evidence.value;
    const { order, settledByGoal, numbers } = pricedForecast.value;
    const [some, all] = [early.settled.length, whole.settled.length];
    const lowering = say(
      'Relax every edge until no distance falls.',
      '反复松弛所有的边，直到距离不再变小。',
    );
    return [
      {
        id: 'whole',
        quantity: say('Closed, whole map', '搜索全图时关闭的格子'),
        expected: order.length,
        measured: all,
        method: say('Count the cells that the start can reach.', '数出起点能到达的格子。'),
      },
      {
        id: 'early',
        quantity: say('Closed, stopping', '提前停止时关闭的格子'),
        expected: settledByGoal,
        measured: some,
        method: say(
          'The goal’s place among the cells, sorted by distance and then in reading order.',
          '把格子先按距离、再按从上到下从左到右排序，看终点排第几。',
        ),
      },
      {
        id: 'saved',
        quantity: say('Cells saved', '省下的格子'),
        expected: order.length - settledByGoal,
        measured: all - some,
        method: say('The difference.', '两者之差。'),
      },
      {
        id: 'share',
        quantity: say('Share saved', '省下的比例'),
        expected: shareSaved(order.length, settledByGoal),
        measured: shareSaved(all, some),
        method: say('The difference over the whole.', '差除以总数。'),
      },
      {
        id: 'goal-whole',
        quantity: say('Goal, whole map', '搜索全图时终点的距离'),
        expected: numbers[goalOf(priced)],
        measured: whole.cost,
        method: lowering,
      },
      {
        id: 'goal-early',
        quantity: say('Goal, stopping', '提前停止时终点的距离'),
        expected: numbers[goalOf(priced)],
        measured: early.cost,
        method: lowering,
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Switch between the two ways to stop. Then drag the goal close to the start, and to the farthest corner.',
        toWatch:
          'The cells saved go from nearly all to nearly none, and the path is the same either way.',
        itShows:
          'Dijkstra’s algorithm closes every cell that is nearer than the goal, even those in the wrong direction.',
      },
      {
        toTry: '切换两种停止方式。再把终点拖到起点旁边，然后拖到最远的角落。',
        toWatch: '省下的格子从几乎全部变成几乎没有，而两种方式得到的路径始终相同。',
        itShows: '凡是比终点近的格子，Dijkstra 算法都要关闭，哪怕它们在相反的方向。',
      },
    ),
};
