import { useSignal } from '@preact/signals';
import type { Point } from 'floodpath';
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { counted, showCount } from '../../app/wording.js';
import { explainNumber } from '../../figure/explain.js';
import { NOT_YET } from '../../board/readouts.js';
import { Figure } from '../../lesson-kit/figure.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { cellOf } from '../../model/world.js';
import { Slider } from '../../ui/inputs.js';
import { noRouteText } from '../no-route.js';
import { goalOf } from '../reference.js';
import { stepsOf } from '../run.js';
import { diagonalStepsOf } from './headings.js';
import { costReadout, queuedReadout, usePlayback } from './playback.js';
import { ordersInTheOpen } from './reference.js';
import { byRepeating } from '../astar/rows.js';
import { astarReplay, evidence, tieForecast, tiedRoutes } from './study.js';

/** The slider has at most this many notches, spread evenly over the paths. */
const MOST_NOTCHES = 200n;

function TiesFigure(): VNode {
  const { dry, astar, ties } = evidence.value;
  const { timeline, moment, frame } = usePlayback(dry, astar, 60);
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
    return sum + say(` ${counted(ways, 'shortest path')}.`, `有 ${showCount(ways)} 条最短路径。`);
  };
  const label = say('Which path', '看哪一条');
  return (
    <Figure
      timeline={timeline}
      moment={moment}
      scene={{ world: dry, frame, route, union: frame.isOver ? ties.union : [] }}
      readouts={[
        {
          id: 'count',
          label: say('Shortest paths', '路径条数'),
          value: frame.isOver ? showCount(ties.count) : NOT_YET,
        },
        {
          id: 'rank',
          label: say('Showing path', '当前是第几条'),
          value: route.length > 0 ? showCount(rank + 1n) : NOT_YET,
        },
        costReadout(frame, astar),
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
  title: () => say('Symmetric paths', '对称路径'),
  Figure: TiesFigure,

  text: () => {
    const { dry, astar, ties } = evidence.value;
    const diagonal = diagonalStepsOf(dry, astar.route);
    const straight = stepsOf(astar.route) - diagonal;
    const [count, inTheOpen] = [Number(ties.count), Number(ties.countInTheOpen)];
    return [
      say(
        p`Go right and then up-right, or up-right and then right: you land on the same cell for the same cost. Paths that differ only in the order of their steps are {symmetric-paths|symmetric}. Across open ground a shortest path is just so many straight steps and so many diagonal ones, and *every order of them costs the same*.`,
        p`先向右再向右上，或者先向右上再向右，到的是同一格，花的代价也一样。像这样只有各步先后不同的路径，叫作{symmetric-paths}。在空地上，最短路径无非是若干步直走加若干步斜走，*怎么排列，代价都一样*。`,
      ),
      astar.route.length === 0
        ? noRouteText()
        : say(
            p`Here a shortest path takes ${straight} straight step(s) and ${diagonal} diagonal step(s). The walls leave ${count} such path(s), over ${ties.union.length} cells. With no walls, the shortest paths would number ${inTheOpen}.`,
            p`在这张地图上，最短路径要直走 ${straight} 步、斜走 ${diagonal} 步。这样走而又不撞墙的路径共有 ${count} 条，涉及 ${ties.union.length} 个格子。如果把墙全部拆掉，最短路径有 ${inTheOpen} 条。`,
          ),
      say(
        p`The figure runs lesson 3’s A* with 8 moves. It does not walk each path, but it cannot tell that they are all alike. When a wall makes the {heuristic|heuristic} too hopeful, it works through the open ground cell by cell. Call a cell *queued* once it has been put in the {open-list}, which is a {priority-queue}. Here A* queues ${astar.queued.length} cell(s), and this lesson sets out to bring that number down.`,
        p`图中运行的是第 3 课的 A*，按八方向走。它不会把每条路径都走一遍，却也看不出这些路径其实是一回事。一旦有墙挡路，{heuristic}估得太低，它就只能一格一格地处理空地。{open-list}是一个{priority-queue}，所以把格子放进去也叫*入队*。这里 A* 让 ${astar.queued.length} 个格子入队，本课的目标就是把这个数降下来。`,
      ),
    ];
  },

  ledger: () => {
    const { dry, astar, ties } = evidence.value;
    return [
      {
        id: 'count',
        quantity: say('Shortest paths', '最短路径的条数'),
        expected: showCount(tieForecast.value.count),
        measured: showCount(ties.count),
        method: say(
          'Nearest cell first, add up the ways to the predecessors that tie.',
          '由近到远，把到各个并列前驱的走法数相加。',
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
        quantity: say('Shortest paths with no walls', '没有墙时的条数'),
        expected: showCount(ordersInTheOpen(dry)),
        measured: showCount(ties.countInTheOpen),
        method: say(
          'A binomial coefficient: choose which of the steps are diagonal.',
          '组合数：从全部步数中选出哪几步斜走。',
        ),
      },
      {
        id: 'queued',
        quantity: say('Cells that A* queues', 'A* 入队的格子'),
        expected: astarReplay.value.queued,
        measured: astar.queued.length,
        method: byRepeating(),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Slide through the paths. Then drag the goal into the start’s row, and away from it a cell at a time.',
        toWatch:
          'The path bends and the cost never moves. A clear row or diagonal has one shortest path; between the two, the count soars.',
        itShows:
          'Open ground offers many choices that make no difference. Any one of them would do.',
      },
      {
        toTry: '拖动滑块，翻看各条路径。再把终点拖到起点所在的那一行，然后一格一格地挪开。',
        toWatch:
          '路径变来变去，代价纹丝不动。沿着没有墙的一行或一条斜线，只有一条最短路径；夹在两者之间，条数就猛涨。',
        itShows: '空地上有大量无关紧要的选择，随便留下一种就够了。',
      },
    ),
};
