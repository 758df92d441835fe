// How the lesson runs course/queue.js, and reads its variables.
import c from '../../../course/queue.c?raw';
import js from '../../../course/queue.js?traced';
import py from '../../../course/queue.py?raw';
import { say } from '../../app/language.js';
import type { SearchState } from '../../model/search-state.js';
import type { World } from '../../model/world.js';
import { stateOfProgram } from '../../program/grid-state.js';
import { type Moment, ProgramRun } from '../../program/program-run.js';
import type { Inputs, Program } from '../../program/program.js';
import type { Order } from './directions.js';
import {
  type Outcome,
  type Place,
  SHARED_COMMENTS,
  mazeInputs,
  outcomeOf,
  pairOf,
  readCells,
} from './program.js';

export interface QueueEntry extends Place {
  pre: number;
}

export interface QueueVariables {
  visited: boolean[][];
  queue: QueueEntry[];
  front: number;
  rear: number;
  goalSlot?: number;
  path?: QueueEntry[];
}

export type QueueOutcome = Outcome<QueueVariables>;

/** When the goal joins the queue, when it leaves, or not until the queue is empty. */
export type Stop = 'queued' | 'settled' | 'never';

const QUEUE: Program<QueueVariables> = {
  ...{ name: 'queue', js, c, py },
  comments: {
    ...SHARED_COMMENTS,
    'Breadth-first search (BFS) of a maze, with a queue.': '用队列求解迷宫：广度优先搜索（BFS）。',
    'Prints each cell as it is dequeued, then the number of moves.':
      '依次输出出队的格子，最后输出路径的步数。',
    'whether to stop as the goal joins': '是否在终点入队时就停止',
    'entries are (row, col, pre)': '每个元素是 (行, 列, 前驱的下标)',
    'the slot that leaves next': '队头：下一个出队元素的下标',
    'the slot that joined last': '队尾：最后入队元素的下标',
    "Returns the goal's slot, or -1 if the queue empties first.":
      '返回终点在队列中的下标；找不到终点则返回 -1。',
    'Enqueue the start and mark it. It has no predecessor.': '起点入队并标记，它没有前驱。',
    'Dequeue a cell. Its entry stays in the array.': '队头元素出队，但它仍然留在数组里。',
    'Enqueue each new neighbour, and mark it at once.': '可走的邻格依次入队，入队时立即标记。',
    'The queue is empty, so there is no path.': '队列已空，说明没有路径。',
    'Search, then follow pre from the goal back to the start.':
      '先搜索，再从终点沿 pre 倒推到起点。',
    'Reverse the path. It has one move fewer than it has cells.':
      '把路径倒过来。步数比格子数少 1。',
  },
  mainLoops: ['while (front <= rear)'],
  stepsOver: ['canEnter'],
  layers: {
    of: ({ queue, front }) => slotsBackFrom(queue, front - 1).length,
    noun: () => say('layer', '层'),
    name: (layer) => say(`dequeuing layer ${layer}`, `第 ${layer} 层出队`),
  },
  lists: ({ queue, front }) => [
    {
      title: say('queue, from front to rear', '队列 queue（从队头到队尾）'),
      items: queue.slice(front).map(showEntry),
      next: 0,
    },
  ],
};

/** The same program with the whole search as its setting up, so that a step follows one `pre`. */
const READING_BACK: Program<QueueVariables> = {
  ...QUEUE,
  mainLoops: ['for (let slot = goalSlot'],
  layers: undefined,
  lists: ({ path = [] }) => [
    {
      title: say('path, the cells collected so far', '数组 path（已经收集到的格子）'),
      items: path.map(showEntry),
      next: path.length - 1,
    },
  ],
};

function showEntry({ row, col, pre }: QueueEntry): string {
  return `(${row},${col}) pre=${pre}`;
}

export function slotsBackFrom(queue: readonly QueueEntry[], slot: number): number[] {
  return slot < 0 ? [] : [slot, ...slotsBackFrom(queue, queue[slot].pre)];
}

export function runQueue(world: World, order: Order, stop: Stop): QueueOutcome {
  // With its goal outside the maze, the program visits every cell that it can reach.
  const goal: Inputs = stop === 'never' ? { GOAL: [-1, -1] } : {};
  const run = new ProgramRun(QUEUE, {
    ...mazeInputs(world, order),
    ...goal,
    STOP_ON_ENQUEUE: stop === 'queued',
  });
  const { queue, path = [] } = run.end.variables;
  return outcomeOf(world, run, {
    visits: queue.map((entry) => ({
      ...entry,
      from: entry.pre < 0 ? undefined : queue[entry.pre],
    })),
    path,
    held: run.everyStep(({ front, rear }) => rear - front + 1),
  });
}

export function readingBack(outcome: QueueOutcome): QueueOutcome {
  return { ...outcome, run: new ProgramRun(READING_BACK, outcome.run.inputs) };
}

export function queueState(
  world: World,
  outcome: QueueOutcome,
  moment: Moment<QueueVariables>,
): SearchState {
  const { queue, front, visited, path = [] } = moment.variables;
  return stateOfProgram(world, moment, {
    frontier: 'queue',
    focus: front > 0 ? pairOf(queue[front - 1]) : null,
    route: path.map(pairOf),
    ...readCells(world, outcome, queue.slice(front), ({ row, col }) => visited[row][col]),
  });
}
