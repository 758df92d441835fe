import { useSignal } from '@preact/signals';
import { type Point, shortestPaths } from 'floodpath';
import { ArrowLeft, ArrowRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { asRowColumn, listed } from '../../app/wording.js';
import { NOT_YET, routeSteps } from '../../figure/readouts.js';
import type { LedgerRow } from '../../lesson/ledger.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { withMarkerMoved } from '../../model/edits.js';
import { cellOf, isOpen, isSamePoint } from '../../model/world.js';
import { Button } from '../../ui/button.js';
import { Choice } from '../../ui/inputs.js';
import { goalOf } from '../reference.js';
import { MazeFigure, usePlayback } from './figure.js';
import { cellsOnShortest, countWays } from './reference.js';
import { evidence, workspace } from './study.js';

/** The maze's own exit, and two cells to which routes tie. */
const EXAMPLES: readonly Point[] = [workspace.plan.world.goals[0], { x: 2, y: 3 }, { x: 8, y: 4 }];

/** The reader's exit first, then the examples. */
function destinations(): Point[] {
  const [exit] = workspace.world.value.goals;
  return [exit, ...EXAMPLES.filter((example) => !isSamePoint(example, exit))];
}

function countTo(point: Point): number {
  const { grid, world } = evidence.value;
  return Number(shortestPaths(grid, world.starts, point).count);
}

function TiesFigure(): VNode {
  const { world, recordings, ties } = evidence.value;
  const playback = usePlayback(recordings.settled);
  const { frame } = playback;
  const turned = useSignal(0);
  const pageCount = frame.isOver ? ties.listed.length : 0;
  const page = ((turned.value % pageCount) + pageCount) % pageCount;
  return (
    <MazeFigure
      {...playback}
      scene={{
        union: frame.isOver ? ties.union : [],
        route: pageCount > 0 ? ties.listed[page] : [],
      }}
      readouts={[
        {
          id: 'count',
          label: say('Shortest routes', '最短路线条数'),
          value: frame.isOver ? Number(ties.count) : NOT_YET,
        },
        {
          id: 'page',
          label:
            ties.listed.length < ties.count
              ? say(
                  `Route, of the first ${ties.listed.length}`,
                  `前 ${ties.listed.length} 条中的第几条`,
                )
              : say('Showing route', '当前是第几条'),
          value: pageCount > 0 ? page + 1 : NOT_YET,
        },
        {
          id: 'union',
          label: say('Cells on any', '涉及的格子'),
          value: frame.isOver ? ties.union.length : NOT_YET,
        },
        routeSteps(frame),
      ]}
    >
      <Choice
        label={say('Exit at', '出口放在')}
        value={goalOf(world)}
        options={EXAMPLES.filter(
          (point) => isOpen(world, point) && !isSamePoint(point, world.starts[0]),
        ).map((point) => [cellOf(world, point), asRowColumn(point)])}
        onChange={(cell) => {
          const point =
            EXAMPLES.find((example) => cellOf(world, example) === cell) ?? world.goals[0];
          workspace.change(withMarkerMoved(world, 'goals', 0, point));
          turned.value = 0;
        }}
      />
      <div class="buttons">
        <Button
          icon={ArrowLeft}
          label={say('Previous route', '上一条')}
          isCompact
          isDisabled={pageCount < 2}
          onClick={() => turned.value--}
        />
        <Button
          icon={ArrowRight}
          label={say('Next route', '下一条')}
          isDisabled={pageCount < 2}
          onClick={() => turned.value++}
        />
      </div>
    </MazeFigure>
  );
}

export const tiesPart: PartPlan = {
  title: () => say('Every shortest route', '所有的最短路线'),
  Figure: TiesFigure,

  text: () => {
    const counts = listed(
      destinations().map((point) =>
        say(
          `${countTo(point)} to ${asRowColumn(point)}`,
          `到 ${asRowColumn(point)} 有 ${countTo(point)} 条`,
        ),
      ),
    );
    return say(
      [
        p`When two clones met, we kept one and forgot the other. One [pre] loses the ties. To keep them, finish the generation, and let each cell have *every* parent from the generation before.`,
        p`Then the routes can be counted without listing them. There is one way to be at the start, and the ways to any other cell are the sum of the ways to its parents. The library does the same sum from the exit backwards, which also marks the cells that lie on some shortest route.`,
        p`In this maze the shortest routes number ${counts}.`,
      ],
      [
        p`两个分身相遇时，我们留下一个，忘了另一个：只存一个 [pre]，就丢掉了同样短的其他走法。要留住它们，就把这一代走完，让每格记下上一代里的*所有*父格。`,
        p`这样不必逐条列出，就能数出路线的条数：到起点有一种走法，到其他任何一格的走法数，等于到它各个父格的走法数之和。库里是从出口倒着做同样的加法，顺便就标出了哪些格子在最短路线上。`,
        p`在这个迷宫里，最短路线的条数是：${counts}。`,
      ],
    );
  },

  ledger: () => {
    const { world, ties } = evidence.value;
    const ways = countWays(world);
    const counts = destinations().map((point): LedgerRow => ({
      id: `to-${point.y}-${point.x}`,
      quantity: say(`Routes to ${asRowColumn(point)}`, `到 ${asRowColumn(point)} 的条数`),
      expected: ways[cellOf(world, point)],
      measured: countTo(point),
      method: say('Add up the ways, ring by ring from the start.', '从起点起，逐圈把走法数相加。'),
    }));
    return [
      ...counts,
      {
        id: 'union',
        quantity: say('Cells on any route to the exit', '到出口的路线涉及的格子'),
        expected: cellsOnShortest(world).length,
        measured: ties.union.length,
        method: say(
          'Cells whose steps from the start and from the exit add up to the fewest.',
          '到起点和到出口的步数之和等于最少步数的格子。',
        ),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Move the exit to each of the three places and page through its routes. Then knock out some walls.',
        toWatch: 'Wherever two routes rejoin, two clones met. In open ground the count soars.',
        itShows:
          '“The” shortest route is usually one of many, and counting them is far cheaper than listing them.',
      },
      {
        toTry: '把出口依次放到三个位置，逐条翻看路线。再拆掉几堵墙试试。',
        toWatch: '两条路线汇合的地方，正是分身相遇的地方。场地越空旷，条数涨得越快。',
        itShows: '最短路线往往不止一条，而数出条数比逐条列出省事得多。',
      },
    ),
};
