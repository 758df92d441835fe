import { useSignal } from '@preact/signals';
import { type Point, shortestPaths } from 'floodpath';
import { ArrowLeft, ArrowRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { counted, listed } from '../../app/wording.js';
import { NOT_YET } from '../../board/readouts.js';
import type { LedgerRow } from '../../lesson-kit/ledger.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { withMarkerMoved } from '../../model/edits.js';
import { cellOf, isOpen, pointOf } from '../../model/world.js';
import { Button } from '../../ui/button.js';
import { Choice } from '../../ui/inputs.js';
import { goalOf, startOf } from '../reference.js';
import { MazeFigure, pathMoves } from './figure.js';
import { playQueue, useMazeTimeline } from './playback.js';
import { evidence, nameOf, workspace } from './study.js';

/** The textbook's goal, and two cells to which paths tie. */
const EXAMPLES: readonly Point[] = [workspace.plan.world.goals[0], { x: 2, y: 3 }, { x: 8, y: 4 }];

/** Those that could be the goal in the reader's maze. */
function examples(): number[] {
  const { world } = evidence.value;
  return EXAMPLES.filter((point) => isOpen(world, point))
    .map((point) => cellOf(world, point))
    .filter((cell) => cell !== startOf(world));
}

function destinations(): number[] {
  return [...new Set([goalOf(evidence.value.world), ...examples()])];
}

function explainCount(cell: number): string {
  const { layers } = evidence.value;
  const [here, count] = [nameOf(cell), layers.counts[cell]];
  const shares = layers
    .before(cell)
    .map((each) =>
      say(
        `${layers.counts[each]} by way of ${nameOf(each)}`,
        `经过 ${nameOf(each)} 的 ${layers.counts[each]} 条`,
      ),
    );
  if (shares.length === 0)
    return say(`${here} is the start, so its count is 1.`, `${here} 是起点，条数记为 1。`);
  return say(
    `${here} has ${counted(count, 'shortest path')}: ${listed(shares)}.`,
    `到 ${here} 的最短路径有 ${count} 条：${shares.join('，加上')}。`,
  );
}

function TiesFigure(): VNode {
  const { world, bfs, layers, ties } = evidence.value;
  const playback = playQueue(bfs.settled, useMazeTimeline(bfs.settled));
  const { frame } = playback;
  const turned = useSignal(0);
  const pageCount = frame.isOver ? ties.count : 0;
  const page = ((turned.value % pageCount) + pageCount) % pageCount;
  return (
    <MazeFigure
      {...playback}
      scene={{
        union: frame.isOver ? ties.union : [],
        route: pageCount > 0 ? layers.pathTo(goalOf(world), page) : [],
      }}
      remark={explainCount}
      readouts={[
        {
          id: 'count',
          label: say('Shortest paths', '最短路径条数'),
          value: frame.isOver ? ties.count : NOT_YET,
        },
        {
          id: 'page',
          label: say('Showing path', '当前是第几条'),
          value: pageCount > 0 ? page + 1 : NOT_YET,
        },
        {
          id: 'union',
          label: say('Cells on any', '经过的格子'),
          value: frame.isOver ? ties.union.length : NOT_YET,
        },
        pathMoves(frame),
      ]}
    >
      <Choice
        label={say('Goal at', '终点放在')}
        value={goalOf(world)}
        options={examples().map((cell) => [cell, nameOf(cell)])}
        onChange={(cell) => {
          workspace.change(withMarkerMoved(world, 'goals', 0, pointOf(world, cell)));
          turned.value = 0;
        }}
      />
      <div class="buttons">
        <Button
          icon={ArrowLeft}
          label={say('Previous path', '上一条')}
          isCompact
          isDisabled={pageCount < 2}
          onClick={() => turned.value--}
        />
        <Button
          icon={ArrowRight}
          label={say('Next path', '下一条')}
          isDisabled={pageCount < 2}
          onClick={() => turned.value++}
        />
      </div>
    </MazeFigure>
  );
}

export const tiesPart: PartPlan = {
  title: () => say('Every shortest path', '所有的最短路径'),
  Figure: TiesFigure,

  text: () => {
    const { layers } = evidence.value;
    const counts = listed(
      destinations().map((cell) =>
        say(
          `${layers.counts[cell]} to ${nameOf(cell)}`,
          `到 ${nameOf(cell)} 有 ${layers.counts[cell]} 条`,
        ),
      ),
    );
    // The first meeting is always 1 + 1, so the second shows the rule better.
    const example = layers.cells
      .filter((cell) => layers.before(cell).length > 1)
      .slice(0, 2)
      .at(-1);
    return [
      say(
        [
          p`When two clones meet, the program keeps one and forgets the other, so one [pre] loses paths that are just as short. To get them all, treat *every* neighbour in the layer before as a predecessor. Going back from the goal through any choice of predecessors gives a shortest path.`,
          p`The paths can be counted without listing them. The start’s count is 1. Then, a layer at a time, each cell’s count is the sum of its predecessors’ counts. The program below only finds the layers, and the page does the counting.`,
        ],
        [
          p`两个分身相遇时，程序留下一个，忘了另一个，所以只存一个 [pre] 会漏掉同样短的其他路径。要找出全部最短路径，就把一个格子在上一层的*所有*邻格都当作它的前驱。从终点倒推，每一步任选一个前驱，得到的都是最短路径。`,
          p`不必逐条列出，也能数出条数：起点记为 1，然后逐层计算，每个格子的条数等于它各个前驱的条数之和。下面的程序本身不做这一步，条数是本页根据它求出的各层算出来的。`,
        ],
      ),
      example !== undefined &&
        say(p`For example, ${explainCount(example)}`, p`例如，${explainCount(example)}`),
      say(
        p`In this maze the number of shortest paths is ${counts}.`,
        p`在这个迷宫里，从起点出发的最短路径，${counts}。`,
      ),
    ];
  },

  ledger: () => {
    const { world, layers, ties, library } = evidence.value;
    const method = say('The library’s shortestPaths().', '用库中的 shortestPaths() 计算。');
    const counts = destinations().map((cell): LedgerRow => {
      const point = pointOf(world, cell);
      return {
        id: `to-${point.y}-${point.x}`,
        quantity: say(`Shortest paths to ${nameOf(cell)}`, `到 ${nameOf(cell)} 的条数`),
        expected: Number(shortestPaths(library.grid, world.starts, point).count),
        measured: layers.counts[cell],
        method,
      };
    });
    return [
      ...counts,
      {
        id: 'union',
        quantity: say('Cells on any shortest path to the goal', '到终点的各条最短路径经过的格子数'),
        expected: library.ties.union.length,
        measured: ties.union.length,
        method,
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Move the goal to each of the places offered, and page through its paths. Point at a cell to see how its count adds up. Then knock out some walls.',
        toWatch: 'Wherever two paths rejoin, two clones met. In open ground the count soars.',
        itShows:
          'There is often more than one shortest path. If your program finds another of the same length, it is just as right.',
      },
      {
        toTry:
          '把终点依次放到给出的几个位置，逐条翻看路径。把鼠标移到格子上（触屏上点一下），看看它的条数是怎样加出来的。再拆掉几堵墙试试。',
        toWatch: '两条路径汇合的地方，正是分身相遇的地方。场地越空旷，条数涨得越快。',
        itShows: '最短路径往往不止一条。你的程序找到的若是另一条，只要步数相同，就同样正确。',
      },
    ),
};
