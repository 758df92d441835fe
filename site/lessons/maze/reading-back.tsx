import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { NOT_YET } from '../../board/readouts.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { noRouteText } from '../no-route.js';
import { goalOf, ringByRing } from '../reference.js';
import { MazeFigure, StopChoice } from './figure.js';
import { playQueue, useMazeTimeline } from './playback.js';
import { cellAt } from './program.js';
import { type QueueVariables, readingBack } from './queue-program.js';
import { QueueTable } from './slot-table.js';
import { chosenQueue, evidence, namesOf } from './study.js';

const reading = computed(() => readingBack(chosenQueue.value));

/** The slots of the cells collected so far, from the goal back, whichever way round `path` is. */
function chainOf({ queue, path = [] }: QueueVariables): number[] {
  return path.map((entry) => queue.indexOf(entry)).sort((a, b) => b - a);
}

function ReadingFigure(): VNode {
  const playback = playQueue(reading.value, useMazeTimeline(reading.value));
  const { variables } = playback.moment;
  const chain = chainOf(variables);
  const slot = chain.at(-1);
  const entry = slot === undefined ? undefined : variables.queue[slot];
  return (
    <MazeFigure
      {...playback}
      scene={{
        showsParents: true,
        hidesFocus: true,
        badges: entry ? [{ cell: cellAt(evidence.value.world, entry), kind: 'spotlight' }] : [],
      }}
      aside={<QueueTable variables={variables} chain={chain} />}
      readouts={[
        {
          id: 'followed',
          label: say('Moves back', '已倒推步数'),
          value: entry ? chain.length - 1 : NOT_YET,
        },
        { id: 'slot', label: say('At slot', '当前下标'), value: slot ?? NOT_YET },
        { id: 'pre', label: say('Its pre', '它的 pre'), value: entry?.pre ?? NOT_YET },
      ]}
    >
      <StopChoice />
    </MazeFigure>
  );
}

export const readingBackPart: PartPlan = {
  title: () => say('Reading the path back from the predecessors', '沿前驱倒推出路径'),
  Figure: ReadingFigure,

  text: () => {
    const { run, path, cost } = evidence.value.bfs.queued;
    const chain = chainOf(run.end.variables).join(' → ');
    return [
      say(
        p`Unlike the stack, the queue is not itself the path: its array holds every cell that was visited. But each entry has one predecessor, drawn in the maze as a small arrow, so going backwards there is never a choice. Begin at the goal’s slot, follow [pre] until it is −1, and reverse the cells that you passed.`,
        p`和栈不同，队列本身并不是路径：数组里存着所有访问过的格子。不过每个元素只有一个前驱，图中画成小箭头，所以倒着走不会遇到岔路。从终点的下标开始，沿 [pre] 一直走到 −1，再把经过的格子倒过来，就是路径。`,
      ),
      cost === Infinity
        ? noRouteText()
        : say(
            [
              p`The slots are ${chain}.`,
              p`Reversed, their cells are ${namesOf(path)}. That is ${path.length} cells, and so ${cost} move(s). The program prints the number of moves as its [cost].`,
            ],
            [
              p`经过的下标是 ${chain}。`,
              p`倒过来，对应的格子是 ${namesOf(path)}，共 ${path.length} 格，也就是 ${cost} 步。程序最后输出的 [cost] 就是这个步数。`,
            ],
          ),
    ];
  },

  ledger: () => {
    const { world, bfs, library } = evidence.value;
    return [
      {
        id: 'path',
        quantity: say('The path', '路径'),
        expected: namesOf(library.bfs.route),
        measured: namesOf(bfs.queued.path),
        method: say(
          'The library’s breadth-first search, in the same order of directions.',
          '用库中的广度优先搜索，按同样的方向顺序再算一遍。',
        ),
      },
      {
        id: 'moves',
        quantity: say('Moves', '步数'),
        expected: ringByRing(world)[goalOf(world)],
        measured: bfs.queued.cost,
        method: say('The goal’s layer, less 1.', '终点所在的层数减 1。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Rewind, which here goes back only to the end of the search. Each Step then adds one cell to the path.',
        toWatch:
          'The table jumps to the slot that pre names, and the path grows backwards into the layer before.',
        itShows:
          'One predecessor for each cell is enough to hold a shortest path to every cell that was visited.',
      },
      {
        toTry: '回到开头：在这一节，它只退回到搜索刚结束的时刻。之后每按一次“单步”，路径就多一格。',
        toWatch: '表格跳到 pre 所指的那一行，路径也随之倒推到前一层。',
        itShows: '每个格子只记一个前驱，就存下了通往所有已访问格子的最短路径。',
      },
    ),
};
