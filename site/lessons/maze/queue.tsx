import type { VNode } from 'preact';
import { say } from '../../app/language.js';
import { showNumber } from '../../app/wording.js';
import { NOT_YET, settledAndWaiting } from '../../board/readouts.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { goalOf } from '../reference.js';
import type { Slot } from './evidence.js';
import { MazeFigure, StopChoice } from './figure.js';
import { playQueue, useMazeTimeline } from './playback.js';
import { QueueTable } from './slot-table.js';
import { chosenQueue, evidence, namesOf } from './study.js';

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

function goalSlot(slots: readonly Slot[]): number | null {
  const slot = slots.findIndex(({ cell }) => cell === goalOf(evidence.value.world));
  return slot < 0 ? null : slot;
}

function QueueFigure(): VNode {
  const playback = playQueue(chosenQueue.value, useMazeTimeline(chosenQueue.value));
  const { variables } = playback.moment;
  const goal = goalSlot(evidence.value.slots);
  const [, held] = settledAndWaiting(playback.frame);
  return (
    <MazeFigure
      {...playback}
      scene={{ route: [] }}
      aside={<QueueTable variables={variables} />}
      readouts={[
        { id: 'front', label: say('front', '队头 front'), value: variables.front },
        { id: 'rear', label: say('rear', '队尾 rear'), value: variables.rear },
        held,
        {
          id: 'goal-slot',
          label: say('Goal’s slot', '终点的下标'),
          value: goal !== null && goal <= variables.rear ? goal : NOT_YET,
        },
      ]}
    >
      <StopChoice />
    </MazeFigure>
  );
}

export const queuePart: PartPlan = {
  title: () => say('BFS with a queue', '用队列实现 BFS'),
  Figure: QueueFigure,

  text: () => {
    const { slots, bfs } = evidence.value;
    const goal = goalSlot(slots);
    const [early, late] = [bfs.queued.trace.length, bfs.settled.trace.length];
    return [
      say(
        [
          p`A computer has no clones, but it can deal with cells in turn. Keep them in a {queue}: first in, first out. Begin with the start in it. *Dequeue* the cell at the front, *enqueue* at the rear each neighbour that is neither a wall nor visited, and repeat. Each layer then leaves before the next. *Mark a cell as visited when it joins the queue*, not when it leaves, or another neighbour could add it again.`,
          p`The queue is an array. Here [front] is the slot that leaves next, and starts at 0; [rear] is the slot that joined last, and starts at −1. Once the start has joined, both are 0. The queue is empty when [front > rear]. *If it is empty when the next cell is due to leave, there is no path.* Your textbook may start both at −1, or both at 0, and test [front == rear]. The cells leave in the same order either way.`,
          p`Dequeuing only moves [front], and erases nothing. So each entry can name its {predecessor}, the cell that added it, by slot number. That is [pre]. The start has no predecessor, and gets −1. This queue begins ${firstCells(slots)}, with [pre] ${firstPres(slots)}.`,
        ],
        [
          p`计算机不会分身，但可以让格子排队，逐个处理。{queue}是先进先出的。先让起点入队，然后反复做一件事：让队头的格子*出队*，把它不是墙、也没有访问过的邻格依次从队尾*入队*。这样，上一层全部出队之后，才轮到下一层。*格子一入队就要标记为已访问*，不能等到出队，否则别的邻格可能让它再次入队。`,
          p`队列用数组实现。本课约定：[front] 是下一个出队元素的下标，初值为 0；[rear] 是最后入队元素的下标，初值为 −1。起点入队后，两者都是 0。[front > rear] 表示队空。*该出队时队列却是空的，就说明没有路径。*有的教材让两者都从 −1 或都从 0 开始，用 [front == rear] 判断队空，格子出队的顺序是一样的。`,
          p`出队只是把 [front] 后移，并不擦掉元素。所以每个元素都能用一个下标 [pre] 记住自己的{predecessor}，也就是让它入队的那个格子。起点没有前驱，记为 −1。这个队列的开头是 ${firstCells(slots)}，[pre] 依次是 ${firstPres(slots)}。`,
        ],
      ),
      goal === null
        ? say(
            p`In your maze the queue is empty after ${early} dequeue(s), and the goal has never joined it. So there is no path.`,
            p`在你现在的迷宫里，出队 ${early} 次之后队列就空了，终点始终没有入队，所以没有路径。`,
          )
        : say(
            p`The goal joins in slot ${goal}. We can stop right then, after ${early} dequeue(s), or go on until it leaves the front, which takes ${late}. Its [pre] never changes, so the path is the same.`,
            p`终点入队时的下标是 ${goal}。可以就此停止，这时共出队 ${early} 次；也可以等终点出队再停，共出队 ${late} 次。它的 [pre] 不会再变，所以两种写法得到的路径相同。`,
          ),
    ];
  },

  ledger: () => {
    const { slots, bfs, library } = evidence.value;
    const expected = library.slots;
    const goal = goalSlot(expected);
    const method = say(
      'The queue of the library’s breadth-first search.',
      '取自库中广度优先搜索的队列。',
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
        id: 'goal-slot',
        quantity: say('The goal’s slot', '终点的下标'),
        expected: goal ?? NOT_YET,
        measured: goalSlot(slots) ?? NOT_YET,
        method,
      },
      {
        id: 'dequeues-rear',
        quantity: say('Dequeues, stopping when the goal joins', '终点入队即停的出队次数'),
        expected: goal === null ? expected.length : expected[goal].pre + 1,
        measured: bfs.queued.trace.length,
        method: say(
          'One for each slot up to the goal’s predecessor.',
          '到终点的前驱为止，每个元素出队一次。',
        ),
      },
      {
        id: 'dequeues-front',
        quantity: say('Dequeues, stopping when the goal leaves', '终点出队才停的出队次数'),
        expected: expected.length,
        measured: bfs.settled.trace.length,
        method: say(
          'One for each slot up to the goal’s own.',
          '到终点本身为止，每个元素出队一次。',
        ),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Rewind and step, predicting the new rows of the table each time. Then wall the goal in.',
        toWatch:
          'The queue is the rows from front to rear, and they never span more than two layers. With the goal walled in, front passes rear.',
        itShows: 'First in, first out is all that it takes to visit the layers in order.',
      },
      {
        toTry: '回到开头单步运行，每走一步之前，先想想表中会多出哪几行。然后用墙把终点围起来。',
        toWatch:
          '从 front 到 rear 的几行才是队列中的格子，它们至多分属两层。终点被围住时，front 最终会越过 rear。',
        itShows: '只靠“先进先出”，就能保证一层一层地访问。',
      },
    ),
};
