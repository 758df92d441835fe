import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { showNumber } from '../../app/wording.js';
import { NOT_YET } from '../../figure/readouts.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
import { goalOf } from '../reference.js';
import { type Slot, queueAfter } from './evidence.js';
import { MazeFigure, StopChoice, usePlayback } from './figure.js';
import { fillQueue } from './reference.js';
import { QueueTable } from './slot-table.js';
import { evidence, namesOf, workspace } from './study.js';

const SLOTS_QUOTED = 7;

function firstCells(slots: readonly Slot[]): string {
  return namesOf(slots.slice(0, SLOTS_QUOTED).map(({ cell }) => cell));
}

function firstPres(slots: readonly Slot[]): string {
  return slots
    .slice(0, SLOTS_QUOTED)
    .map(({ pre }) => showNumber(pre))
    .join(', ');
}

function exitSlot(slots: readonly Slot[]): number | null {
  const slot = slots.findIndex(({ cell }) => cell === goalOf(evidence.value.world));
  return slot < 0 ? null : slot;
}

function QueueFigure(): VNode {
  const { grid, world, recordings, slots } = evidence.value;
  const { stop } = workspace.settings.value;
  const playback = usePlayback(recordings[stop]);
  const queue = queueAfter(grid, world, stop, playback.frame.time);
  const exit = exitSlot(slots);
  return (
    <MazeFigure
      {...playback}
      scene={{ route: [] }}
      aside={<QueueTable queue={queue} />}
      readouts={[
        { id: 'front', label: say('Front', '队头'), value: queue.front },
        { id: 'rear', label: say('Rear', '队尾'), value: queue.rear },
        { id: 'waiting', label: say('Waiting', '等待中'), value: queue.rear - queue.front + 1 },
        {
          id: 'exit-slot',
          label: say('Exit’s slot', '出口的下标'),
          value: exit !== null && exit <= queue.rear ? exit : NOT_YET,
        },
      ]}
    >
      <StopChoice />
    </MazeFigure>
  );
}

export const queuePart: PartPlan = {
  title: () => say('A queue does it', '一个队列就够了'),
  Figure: QueueFigure,

  text: () => {
    const { slots, recordings } = evidence.value;
    const exit = exitSlot(slots);
    const [early, late] = [recordings.queued.stepCount, recordings.settled.stepCount];
    return [
      say(
        p`A computer has no clones, but it can take turns. Keep the waiting cells in a *queue*. Take the cell at the *front*, and put each of its new neighbours at the *rear*. A cell is marked as it joins, so it never joins twice, and one generation is through before the next begins.`,
        p`计算机不会分身，但它会排队。把等待的格子放进*队列*：从*队头*取出一格，把它没到过的邻格依次加到*队尾*。格子一入队就做上记号，所以不会重复入队；上一代全部处理完，才轮到下一代。`,
      ),
      say(
        p`The queue is a plain array, and nothing in it is erased. So each entry can name the one that added it by slot number, in [pre]. The start has none, and gets −1. This queue begins ${firstCells(slots)}, with [pre] ${firstPres(slots)}.`,
        p`这个队列就是一个普通数组，出队的元素也不擦掉。所以每个元素都能用下标记住是谁把它加进来的，这就是 [pre]；起点没有前驱，记为 −1。队列的开头是 ${firstCells(slots)}，它们的 [pre] 依次是 ${firstPres(slots)}。`,
      ),
      exit === null
        ? say(
            p`On your maze the front passes the rear after ${early} turn(s). *An empty queue means no route.*`,
            p`在你的迷宫里，出队 ${early} 次之后，队头就越过了队尾。*队列空了，说明没有路。*`,
          )
        : say(
            p`The exit joins in slot ${exit}. We can stop right then, after ${early} turn(s), or when it is taken from the front, on turn ${late}. If the queue empties first, there is no route.`,
            p`出口入队时的下标是 ${exit}。可以就此停下，这时共出队 ${early} 次；也可以等它从队头出队，那是第 ${late} 次出队。如果队列先空了，就说明没有路。`,
          ),
    ];
  },

  ledger: () => {
    const { world, slots, recordings } = evidence.value;
    const expected = fillQueue(world);
    const exit = exitSlot(expected);
    const method = say(
      'The textbook’s loop, on an array of its own.',
      '另用一个数组，照教科书的循环跑一遍。',
    );
    return [
      {
        id: 'begins',
        quantity: say('The queue begins', '队列的开头'),
        expected: firstCells(expected),
        measured: firstCells(slots),
        method,
      },
      {
        id: 'pre',
        quantity: say('Their pre', '它们的 pre'),
        expected: firstPres(expected),
        measured: firstPres(slots),
        method,
      },
      {
        id: 'exit-slot',
        quantity: say('The exit’s slot', '出口的下标'),
        expected: exit ?? NOT_YET,
        measured: exitSlot(slots) ?? NOT_YET,
        method,
      },
      {
        id: 'turns-rear',
        quantity: say('Turns, stopping at the rear', '入队即停的出队次数'),
        expected: exit === null ? expected.length : expected[exit].pre + 1,
        measured: recordings.queued.stepCount,
        method: say('Every slot up to the exit’s pre.', '到出口的 pre 为止，每个位置出队一次。'),
      },
      {
        id: 'turns-front',
        quantity: say('Turns, stopping at the front', '到队头才停的出队次数'),
        expected: expected.length,
        measured: recordings.settled.stepCount,
        method: say('Every slot up to the exit’s own.', '到出口自己为止，每个位置出队一次。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry: 'Reset and step, guessing each new row before it appears. Then wall the exit in.',
        toWatch:
          'The waiting cells are the rows from front to rear. With the exit walled in, the front overtakes the rear.',
        itShows: 'First in, first out is all that it takes to keep the generations in order.',
      },
      {
        toTry: '重置后单步运行，每一步先猜猜会多出哪几行。然后用墙把出口围起来。',
        toWatch: '等待的格子就是队头到队尾之间的那几行。出口被围住时，队头最终会越过队尾。',
        itShows: '只靠“先进先出”，就能让一代又一代井然有序。',
      },
    ),
};
