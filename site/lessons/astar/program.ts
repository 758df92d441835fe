// How the lesson runs course/astar.js and course/astar-variants.js, and reads their variables.
import variantsC from '../../../course/astar-variants.c?raw';
import variantsJs from '../../../course/astar-variants.js?traced';
import variantsPy from '../../../course/astar-variants.py?raw';
import c from '../../../course/astar.c?raw';
import js from '../../../course/astar.js?traced';
import py from '../../../course/astar.py?raw';
import { say } from '../../app/language.js';
import { showNumber } from '../../app/wording.js';
import type { World } from '../../model/world.js';
import { routeInputs } from '../../program/grid-state.js';
import { ProgramRun } from '../../program/program-run.js';
import type { Inputs, Program } from '../../program/program.js';
import { difference } from './compare.js';
import type { Setup } from './setup.js';
import { type Tables, costIn, heuristic } from './tables.js';

/** astar.js has none of the switches. */
export interface AStarVariables extends Tables {
  GREEDY?: boolean;
  SCALE?: number;
  MOVES?: number;
  HIGH_G_FIRST?: boolean;
  newG?: number;
}

export type AStarRun = ProgramRun<AStarVariables>;

function fOf(variables: AStarVariables, x: number, y: number): number {
  const { g, GOAL, GREEDY, SCALE = 1, MOVES = 4 } = variables;
  const h = heuristic([x, y], GOAL, MOVES);
  return GREEDY ? h : g[y][x] + SCALE * h;
}

/** Serves any program whose main loop is that of A*. */
export function steppingOfAStar<Variables extends AStarVariables>(
  f: (variables: Variables, x: number, y: number) => number,
  keysOf = (variables: Variables, x: number, y: number): string =>
    `f=${showNumber(f(variables, x, y))} g=${showNumber(variables.g[y][x])}`,
): Pick<Program<Variables>, 'mainLoops' | 'stepsOver' | 'watch' | 'lists'> {
  return {
    mainLoops: ['while (open.length > 0)'],
    stepsOver: ['takeLeast'],
    watch: ({ g, x = -1, y = -1, nx = -1, ny = -1 }) =>
      (
        [
          ['g[y][x]', x, y],
          ['g[ny][nx]', nx, ny],
        ] as const
      ).flatMap(([name, u, v]) => (v in g && u in g[v] ? [[name, g[v][u]] as const] : [])),
    lists: (variables): ReturnType<Program<Variables>['lists']> => {
      const { g, open, HIGH_G_FIRST = true } = variables;
      const sign = HIGH_G_FIRST ? -1 : 1;
      const inOrder = open.toSorted(
        ([x, y], [u, v]) =>
          difference(f(variables, x, y), f(variables, u, v)) ||
          sign * difference(g[y][x], g[v][u]) ||
          y - v ||
          x - u,
      );
      const title = say(
        'open, the priority queue, in the order that its cells will be taken',
        '优先队列 open（按将要取出的先后排列）',
      );
      const items = inOrder.map(([x, y]) => `(${x},${y}) ${keysOf(variables, x, y)}`);
      return [{ title, items, next: 0 }];
    },
  };
}

/** The comments that later programs keep from A*. */
export const ASTAR_COMMENTS = {
  'least distance found so far': '目前找到的最短距离',
  predecessor: '前驱',
  'The priority queue: least f, then greatest g, then reading order.':
    '优先队列：f 小的先出；f 相同时 g 大的先出；再按先上后下、先左后右。',
  'Close the open cell of least f.': '取出 f 最小的格子并关闭它。',
  'Relax: keep the way through (x, y) if it is shorter.':
    '松弛：如果经过 (x, y) 更近，就更新距离和前驱。',
  'Sums with fractions are inexact, so a tiny difference counts as none.':
    '小数运算有误差，所以极小的差当作 0。',
};

const ASTAR: Program<AStarVariables> = {
  ...{ name: 'astar', js, c, py },
  ...steppingOfAStar(fOf),
  comments: {
    ...ASTAR_COMMENTS,
    'A* search on a grid. Points are (x, y), from 0.':
      '网格上的 A* 算法。坐标写作 (x, y)，从 0 开始。',
    'Entering . costs 1, entering ~ costs MUD, and # is a wall.':
      '进入 . 的代价是 1，进入 ~ 的代价是 MUD，# 是墙。',
    'The heuristic h is the Manhattan distance to the goal, and f = g + h.':
      '启发函数 h 是到终点的曼哈顿距离，f = g + h。',
    'Look at each neighbour that is neither a wall nor closed.':
      '逐个检查不是墙、也没有关闭的相邻格子。',
    'Follow the predecessors back from the goal.': '从终点沿前驱倒推出路径。',
  },
  layers: {
    of: (variables) => {
      // Past the loop, the cell that was closed last is the goal, if it was reached.
      const { g, GOAL, x = GOAL[0], y = GOAL[1] } = variables;
      return g[y][x] < Infinity ? Number(fOf(variables, x, y).toFixed(2)) : undefined;
    },
    noun: () => say('layer', '层'),
    name: (f) => say(`layer f = ${f}`, `f = ${f} 这一层`),
  },
};

const VARIANTS: Program<AStarVariables> = {
  ...ASTAR,
  ...{ name: 'astar-variants', js: variantsJs, c: variantsC, py: variantsPy },
  comments: {
    ...ASTAR.comments,
    'A* with switches to experiment with. Points are (x, y), from 0.':
      '带实验开关的 A* 算法。坐标写作 (x, y)，从 0 开始。',
    'f = h, which is greedy best-first search': '令 f = h，即贪心最佳优先搜索',
    'when off, a cell keeps its first g': '关掉后，每格只保留第一次得到的 g',
    "multiplies h; 0 gives Dijkstra's algorithm": 'h 的倍数，取 0 就是 Dijkstra 算法',
    '8 allows diagonal steps': '取 8 时可以斜走',
    'which g goes first when f ties': 'f 相同时，是否先取 g 大的',
    'The heuristic h is the cost to the goal with no walls and no mud.':
      '启发函数 h：假设没有墙和泥地，走到终点的代价。',
    'The priority queue: least f, then by g, then reading order.':
      '优先队列：f 小的先出；f 相同时比较 g；再按先上后下、先左后右。',
    'A diagonal step may not cut the corner of a wall.': '斜走时不能擦过墙角。',
  },
};

function inputsFor(world: World, { moves, scale, ties, isGreedy, relaxes }: Setup): Inputs {
  return {
    ...routeInputs(world),
    ...{ GREEDY: isGreedy, RELAX: relaxes, SCALE: scale, MOVES: moves },
    HIGH_G_FIRST: ties === 'highest',
  };
}

export function runAStar(world: World): AStarRun {
  return new ProgramRun(ASTAR, routeInputs(world));
}

export function runVariant(world: World, setup: Setup): AStarRun {
  return new ProgramRun(VARIANTS, inputsFor(world, setup));
}

export interface Outcome {
  closedCount: number;
  cost: number;
}

/** Only what the program prints, which is much quicker than following it a line at a time. */
export function outcomeOf(world: World, setup: Setup): Outcome {
  const printed: string[] = [];
  variantsJs.run(inputsFor(world, setup), () => undefined, {
    log: (line) => printed.push(String(line)),
  });
  return { closedCount: printed.length - 1, cost: costIn(printed) };
}
