import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { noRouteText } from '../no-route.js';
import { isBelow } from './compare.js';
import { AStarFigure, atTheEnd, routeCost } from './figure.js';
import { sparedDots } from './layers.js';
import { floodOrder, replay, truthOf } from './reference.js';
import { byLowering, byReplay, bySorting, row } from './rows.js';
import { PLAIN } from './setup.js';
import { evidence, workspace } from './study.js';

/** The cells that the flood settles and A* does not. */
function spared(): number[] {
  const { flood, exact } = evidence.value[4];
  const settled = new Set(exact.highest.settled);
  return flood.settled.filter((cell) => !settled.has(cell));
}

function settledTotals(): number[] {
  const { estimates, exact } = evidence.value[4];
  return exact.highest.settled.map((cell) => exact.highest.numbers[cell] + estimates[cell]);
}

export const sparingPart: PartPlan = {
  title: () => say('What the guess saves', '猜一下，省多少'),
  Figure: () => (
    <AStarFigure
      layers={({ frame }) => {
        const { isGuided, shown } = workspace.settings.value;
        const isBlank = (cell: number): boolean =>
          shown !== 'estimate' && frame.stateOf(cell) === 'unseen';
        return isGuided ? [sparedDots(spared(), isBlank)] : [];
      }}
      readouts={(view) => [
        routeCost(view),
        atTheEnd(view, {
          id: 'saved',
          label: say('Cells saved', '省下的格子'),
          value: view.findings.flood.settled.length - view.frame.settledCount,
        }),
      ]}
    />
  ),

  text: () => {
    const { flood, exact } = evidence.value[4];
    const [all, some] = [flood.settled.length, exact.highest.settled.length];
    const share = `${((100 * (all - some)) / all).toFixed(1)}%`;
    const { cost } = exact.highest;
    return [
      say(
        p`Both searches stop when the goal settles. By then the flood has settled every cell whose *number* is below the goal’s. A* has to settle only those whose *total* is below the goal’s, and some whose total equals it.`,
        p`两种搜索都在终点确定时停下。到那时，凡是*数字*比终点小的格子，洪水都已经确定了；而 A* 只需要确定*总和*比终点小的格子，外加一些正好相等的。`,
      ),
      cost === Infinity
        ? [
            noRouteText(),
            say(
              p`With no route, a guess saves nothing. To be sure, A* too must settle the start’s whole region: ${some} cell(s).`,
              p`没有路线时，估计什么也省不下。要确认无路可走，A* 同样得确定起点所在的整个区域，共 ${some} 个格子。`,
            ),
          ]
        : say(
            [
              p`Here the flood settles ${all} cell(s) and A* settles ${some}, which saves ${all - some}, or ${share}. The route costs ${cost} either way.`,
              p`Why is it safe to skip the others? When the goal settles, every waiting cell has a total of at least ${cost}. Any route not yet explored must pass through one of them, and since no estimate is too high, it cannot come out cheaper. An estimate that is never too high is called *admissible*.`,
            ],
            [
              p`在这张地图上，洪水要确定 ${all} 个格子，A* 只要 ${some} 个，省下 ${all - some} 个，即 ${share}。两者的路线代价都是 ${cost}。`,
              p`跳过其余的格子为什么不会出错？终点确定时，每个等待中的格子，总和都至少是 ${cost}。还没探过的路线总得经过其中一格，而估计绝不偏高，所以那条路线不可能更便宜。绝不偏高的估计，称为*可采纳的*。`,
            ],
          ),
    ];
  },

  ledger: () => {
    const { world, flood, exact } = evidence.value[4];
    const { totals, least } = truthOf(world, 4);
    const { cost, settled } = exact.highest;
    return [
      row(
        'flood',
        say('Settled by the flood', '洪水确定的格子'),
        [floodOrder(world, 4).length, flood.settled.length],
        bySorting(),
      ),
      row(
        'astar',
        say('Settled by A*', 'A* 确定的格子'),
        [replay(world, PLAIN).settled.length, settled.length],
        byReplay(),
      ),
      row(
        'below',
        say('Of those, with a total below the goal’s', '其中总和低于终点的'),
        [
          totals.filter((total) => isBelow(total, least)).length,
          settledTotals().filter((total) => isBelow(total, cost)).length,
        ],
        say('Count every such cell on the map.', '数出全图所有这样的格子。'),
      ),
      row(
        'above',
        say('With a total above the goal’s', '其中总和高于终点的'),
        [0, settledTotals().filter((total) => isBelow(cost, total)).length],
        say('The goal settles before any of them.', '终点总是排在它们前面。'),
      ),
      row(
        'flood-cost',
        say('The flood’s route', '洪水的路线代价'),
        [least, flood.cost],
        byLowering(),
      ),
      row('cost', say('A*’s route', 'A* 的路线代价'), [least, cost], byLowering()),
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Play the flood, then A*. Drag the goal to the start’s side of the wall. Then put it back, and build a cup round the start with its mouth facing away from the goal.',
        toWatch:
          'On open ground A* walks straight to the goal. In the cup it fills the dead end first, much as the flood would.',
        itShows: 'The nearer the estimate is to the truth, the fewer cells A* has to settle.',
      },
      {
        toTry:
          '先播放洪水，再播放 A*。把终点拖过墙，放到起点这一侧。然后放回去，给起点围一个开口背对终点的口袋。',
        toWatch: '在空地上，A* 径直走向终点；在口袋里，它得先把死胡同填满，和洪水差不多。',
        itShows: '估计越接近真实代价，A* 需要确定的格子就越少。',
      },
    ),
};
