import { useSignal } from '@preact/signals';
import type { Point } from 'floodpath';
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { counted, showCount } from '../../app/wording.js';
import { explainNumber } from '../../figure/explain.js';
import { NOT_YET } from '../../figure/readouts.js';
import { Figure } from '../../lesson/figure.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { cellOf } from '../../model/world.js';
import { Slider } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import { goalOf } from '../reference.js';
import { stepsOf } from '../run.js';
import { diagonalStepsOf } from './headings.js';
import { costReadout, queuedReadout, usePlayback } from './playback.js';
import { ordersInTheOpen } from './reference.js';
import { astarReplay, evidence, tieForecast, tiedRoutes } from './study.js';

/** The slider has at most this many notches, spread evenly over the routes. */
const MOST_NOTCHES = 200n;

function TiesFigure(): VNode {
  const { dry, astar, ties } = evidence.value;
  const { timeline, frame } = usePlayback(astar, 60);
  const share = useSignal(0.37);
  const lastRank = ties.count > 0n ? ties.count - 1n : 0n;
  const notches = Number(lastRank < MOST_NOTCHES ? lastRank : MOST_NOTCHES);
  const notch = Math.round(share.value * notches);
  const rank = notches > 0 ? (lastRank * BigInt(notch)) / BigInt(notches) : 0n;
  const route = frame.isOver ? tiedRoutes.value.routeTo(goalOf(dry), rank) : [];
  const explain = (point: Point): string => {
    const cell = cellOf(dry, point);
    const sum = explainNumber(dry, frame, point, route);
    if (frame.stateOf(cell) !== 'settled' || frame.numberOf(cell) === 0) return sum;
    const ways = tiedRoutes.value.waysTo(cell);
    return sum + say(` ${counted(ways, 'shortest route')}.`, `有 ${showCount(ways)} 条最短路线。`);
  };
  const label = say('Which route', '看哪一条');
  return (
    <Figure
      timeline={timeline}
      scene={{ world: dry, frame, route, union: frame.isOver ? ties.union : [] }}
      readouts={[
        {
          id: 'count',
          label: say('Equal routes', '等长路线'),
          value: frame.isOver ? showCount(ties.count) : NOT_YET,
        },
        {
          id: 'rank',
          label: say('Showing route', '当前是第几条'),
          value: route.length > 0 ? showCount(rank + 1n) : NOT_YET,
        },
        costReadout(frame),
        queuedReadout(frame),
      ]}
      explain={explain}
    >
      <div class="field scrubber">
        <span class="control-name">{label}</span>
        <Slider
          label={label}
          value={notch}
          most={notches}
          onChange={(chosen) => {
            share.value = chosen / notches;
            timeline.seek(timeline.length);
          }}
        />
      </div>
    </Figure>
  );
}

export const tiesPart: PartPlan = {
  title: () => say('Too many equal routes', '一样短的路太多了'),
  Figure: TiesFigure,

  text: () => {
    const { dry, astar, ties } = evidence.value;
    const diagonal = diagonalStepsOf(dry, astar.route);
    const straight = stepsOf(astar.route) - diagonal;
    const [count, inTheOpen] = [Number(ties.count), Number(ties.countInTheOpen)];
    return [
      say(
        p`Go right and then up-right, or up-right and then right: you land on the same cell for the same cost. Across open ground a shortest route is just so many straight steps and so many diagonal ones, and *every order of them ties*.`,
        p`先向右再向右上，或者先向右上再向右，到的是同一格，花的代价也一样。在空地上，一条最短路线无非是若干步直走加若干步斜走，*怎么排列都一样短*。`,
      ),
      astar.route.length === 0
        ? noRouteText()
        : say(
            p`Here the shortest way takes ${straight} straight step(s) and ${diagonal} diagonal step(s). The walls leave ${count} such route(s), over ${ties.union.length} cells. With no walls, the shortest routes would number ${inTheOpen}.`,
            p`在这张地图上，最短的走法要直走 ${straight} 步、斜走 ${diagonal} 步。这样走而又不撞墙的路线共有 ${count} 条，涉及 ${ties.union.length} 个格子。如果把墙全部拆掉，最短路线有 ${inTheOpen} 条。`,
          ),
      say(
        p`A* does not walk each route, but it cannot tell that they are all alike. When a wall spoils its estimate, it works through the open ground cell by cell. Here it *queues* ${astar.queued.length} cell(s): each gets a number and waits its turn. Unlike the queue in lesson 1, this one lets the lowest total out first.`,
        p`A* 不会把每条路线都走一遍，但它看不出这些路线其实是一回事。一旦墙让估计失准，它就只能一格一格地处理空地。在这里，它让 ${astar.queued.length} 个格子*入队*，也就是写上数字、开始等待。与第 1 课的队列不同，这里是总和最小的先出队。`,
      ),
    ];
  },

  ledger: () => {
    const { dry, astar, ties } = evidence.value;
    return [
      {
        id: 'count',
        quantity: say('Equal routes', '等长路线'),
        expected: showCount(tieForecast.value.count),
        measured: showCount(ties.count),
        method: say(
          'Nearest cell first, add up the ways to the parents that tie.',
          '由近到远，把到各个并列父格的走法数相加。',
        ),
      },
      {
        id: 'union',
        quantity: say('Cells on any of them', '涉及的格子'),
        expected: tieForecast.value.union.length,
        measured: ties.union.length,
        method: say(
          'Cells whose costs from the start and from the goal add up to the least.',
          '到起点和到终点的代价之和等于最小代价的格子。',
        ),
      },
      {
        id: 'open',
        quantity: say('Equal routes with no walls', '没有墙时的等长路线'),
        expected: showCount(ordersInTheOpen(dry)),
        measured: showCount(ties.countInTheOpen),
        method: say(
          'A binomial coefficient: choose which of the steps are diagonal.',
          '组合数：从所有步子里选出哪几步斜走。',
        ),
      },
      {
        id: 'queued',
        quantity: say('Cells that A* queues', 'A* 入队的格子'),
        expected: astarReplay.value.queued,
        measured: astar.queued.length,
        method: say('Run A* again on a plain list.', '用普通的列表把 A* 重做一遍。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Slide through the routes. Then drag the goal into the start’s row, and away from it a cell at a time.',
        toWatch:
          'The route bends and the cost never moves. A clear row or diagonal has one route; between the two, the count soars.',
        itShows:
          'Open ground offers many choices that make no difference. Any one of them would do.',
      },
      {
        toTry: '拖动滑块，翻看各条路线。再把终点拖到起点所在的那一行，然后一格一格地挪开。',
        toWatch:
          '路线变来变去，代价纹丝不动。沿着没有墙的一行或一条斜线，只有一条路线；夹在两者之间，条数就猛涨。',
        itShows: '空地上有大量无关紧要的选择，随便留下一种就够了。',
      },
    ),
};
