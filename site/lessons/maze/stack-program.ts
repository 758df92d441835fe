// How the lesson runs course/stack.js, and reads its variables.
import c from '../../../course/stack.c?raw';
import js from '../../../course/stack.js?traced';
import py from '../../../course/stack.py?raw';
import { say } from '../../app/language.js';
import type { SearchState } from '../../model/search-state.js';
import type { World } from '../../model/world.js';
import { stateOfProgram } from '../../program/grid-state.js';
import { type Moment, ProgramRun } from '../../program/program-run.js';
import type { Program } from '../../program/program.js';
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

export interface StackEntry extends Place {
  dir: number;
}

export interface StackVariables {
  DR: number[];
  DC: number[];
  visited: boolean[][];
  stack: StackEntry[];
  top: number;
}

export type StackOutcome = Outcome<StackVariables>;

const STACK: Program<StackVariables> = {
  ...{ name: 'stack', js, c, py },
  comments: {
    ...SHARED_COMMENTS,
    'Depth-first search (DFS) of a maze, with a stack.': '用栈求解迷宫：深度优先搜索（DFS）。',
    'Prints each cell as it is pushed, then the number of moves.':
      '依次输出入栈的格子，最后输出路径的步数。',
    'entries are (row, col, dir)': '每个元素是 (行, 列, 方向)',
    'the slot of the newest entry': '栈顶元素的下标',
    'Push the start and mark it. dir is -1 until a direction is taken.':
      '起点入栈并标记。dir 为 -1 表示还没有走过任何方向。',
    'Look at the top of the stack, and stop if it is the goal.': '取栈顶元素，它是终点就结束。',
    'Find its next direction whose cell can be entered.': '从下一个方向起，找一个可走的邻格。',
    'Go forward: note the direction, then push and mark.': '前进：记下方向，邻格入栈并标记。',
    'Backtrack: pop the cell. It stays marked.': '回溯：栈顶元素出栈，它的标记保留。',
    'The stack, from bottom to top, is the path. Empty means no path.':
      '从栈底到栈顶就是路径；栈空说明没有路径。',
  },
  mainLoops: ['while (top >= 0)'],
  stepsOver: ['canEnter'],
  lists: (variables) => [
    {
      title: say('stack, from bottom to top', '栈 stack（从栈底到栈顶）'),
      items: onStack(variables).map(({ row, col, dir }) => `(${row},${col}) dir=${dir}`),
      next: variables.top,
    },
  ],
};

/** A popped entry stays in the array, above `top`. */
export function onStack({ stack, top }: StackVariables): StackEntry[] {
  return stack.slice(0, top + 1);
}

export function runStack(world: World, order: Order): StackOutcome {
  const run = new ProgramRun(STACK, mazeInputs(world, order));
  const stacks = run.everyStep(onStack);
  const pushes = stacks.filter(({ length }, step) => length > (stacks[step - 1]?.length ?? 0));
  return outcomeOf(world, run, {
    visits: pushes.map((stack) => ({ ...stack[stack.length - 1], from: stack.at(-2) })),
    path: onStack(run.end.variables),
    held: stacks.map(({ length }) => length),
  });
}

export function stackState(
  world: World,
  outcome: StackOutcome,
  moment: Moment<StackVariables>,
): SearchState {
  const { visited } = moment.variables;
  const stack = onStack(moment.variables);
  const route = stack.map(pairOf);
  return stateOfProgram(world, moment, {
    frontier: 'stack',
    focus: route.at(-1) ?? null,
    route,
    ...readCells(world, outcome, stack, ({ row, col }) => visited[row][col]),
  });
}
