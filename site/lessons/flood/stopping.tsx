import { say } from '../../app/language.js';
import { NOT_YET } from '../../figure/readouts.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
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
        p`Cells settle from the lowest number up, and every step costs something. So when the goal settles, any other way there is already at least as dear. If one route is all that we want, we may stop.`,
        p`格子按数字从小到大依次确定，而每走一步都有代价。所以终点确定的那一刻，别的走法至少也已经一样贵了。如果只想要这一条路线，这时就可以停下。`,
      ),
      early.route.length === 0
        ? noRouteText()
        : say(
            p`Stopping settles ${some} cell(s) instead of ${all}, which saves ${all - some}, or ${shareSaved(all, some)}. The goal’s number is ${early.cost} either way.`,
            p`提前停止只需确定 ${some} 个格子，而不是 ${all} 个，省下 ${all - some} 个，即 ${shareSaved(all, some)}。无论停不停，终点的数字都是 ${early.cost}。`,
          ),
      say(
        p`Trust only what is settled. A cell that is still waiting holds the best offer so far, and on a map with diagonal steps a better one may yet come.`,
        p`只有已确定的数字才可靠。还在等待的格子，手里只是目前最好的报价；在允许斜走的地图上，后面可能还有更低的。`,
      ),
    ];
  },

  ledger: () => {
    const { early, whole, priced } = evidence.value;
    const { order, settledByGoal, numbers } = pricedForecast.value;
    const [some, all] = [early.settled.length, whole.settled.length];
    const lowering = say(
      'Lower numbers until none can fall.',
      '反复调低各格的数字，直到不能再低。',
    );
    return [
      {
        id: 'whole',
        quantity: say('Settled, whole map', '漫完全图时确定的格子'),
        expected: order.length,
        measured: all,
        method: say('Count the cells that the start can reach.', '数出起点能到达的格子。'),
      },
      {
        id: 'early',
        quantity: say('Settled, stopping', '提前停止时确定的格子'),
        expected: settledByGoal,
        measured: some,
        method: say(
          'The goal’s place among the cells, sorted by number and then in reading order.',
          '把格子先按数字、再按从上到下从左到右排序，看终点排第几。',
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
        quantity: say('Goal, whole map', '漫完全图时终点的数字'),
        expected: numbers[goalOf(priced)],
        measured: whole.cost,
        method: lowering,
      },
      {
        id: 'goal-early',
        quantity: say('Goal, stopping', '提前停止时终点的数字'),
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
          'The cells saved go from nearly all to nearly none, and the route is the same either way.',
        itShows:
          'The flood pays for every cell that is nearer than the goal, even those in the wrong direction.',
      },
      {
        toTry: '切换两种停止方式。再把终点拖到起点旁边，然后拖到最远的角落。',
        toWatch: '省下的格子从几乎全部变成几乎没有，而两种方式得到的路线始终相同。',
        itShows: '凡是比终点近的格子，洪水都得处理，哪怕它们在相反的方向。',
      },
    ),
};
