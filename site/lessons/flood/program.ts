// How the lesson runs course/dijkstra.js, and reads its variables.
import c from '../../../course/dijkstra.c?raw';
import js from '../../../course/dijkstra.js?traced';
import py from '../../../course/dijkstra.py?raw';
import { say } from '../../app/language.js';
import type { SearchState } from '../../model/search-state.js';
import type { World } from '../../model/world.js';
import { type Pair, routeInputs, stateOfProgram } from '../../program/grid-state.js';
import { type Moment, ProgramRun } from '../../program/program-run.js';
import type { Program } from '../../program/program.js';

export interface DijkstraVariables {
  GOAL: Pair;
  STOP_AT_GOAL: boolean;
  g: number[][];
  pre: (Pair | null)[][];
  closed: boolean[][];
  open: Pair[];
  x?: number;
  y?: number;
  nx?: number;
  ny?: number;
  cost?: number;
  path?: Pair[];
}

export type DijkstraRun = ProgramRun<DijkstraVariables>;

const DIJKSTRA: Program<DijkstraVariables> = {
  ...{ name: 'dijkstra', js, c, py },
  comments: {
    "Dijkstra's algorithm on a grid. Points are (x, y), from 0.":
      '网格上的 Dijkstra 算法。坐标写作 (x, y)，从 0 开始。',
    'Entering . costs 1, entering ~ costs MUD, and # is a wall.':
      '进入 . 的代价是 1，进入 ~ 的代价是 MUD，# 是墙。',
    'least distance found so far': '目前找到的最短距离',
    predecessor: '前驱',
    'The priority queue: least g first, and reading order among equals.':
      '优先队列：g 最小的先出；g 相同时先上后下、先左后右。',
    'Close the open cell of least distance. That distance is final.':
      '取出距离最小的格子并关闭它，它的距离就此确定。',
    'Look at each neighbour that is neither a wall nor closed.':
      '逐个检查不是墙、也没有关闭的相邻格子。',
    'Relax: keep the way through (x, y) if it is shorter.':
      '松弛：如果经过 (x, y) 更近，就更新距离和前驱。',
    'Follow the predecessors back from the goal.': '从终点沿前驱倒推出路径。',
  },
  mainLoops: ['while (open.length > 0)'],
  stepsOver: ['takeLeast'],
  layers: {
    of: ({ g, x, y, STOP_AT_GOAL, cost = Infinity }) => {
      if (x !== undefined && y !== undefined) return g[y][x];
      return STOP_AT_GOAL && cost < Infinity ? cost : undefined;
    },
    noun: () => say('layer', '层'),
    name: (distance) => say(`layer g = ${distance}`, `g = ${distance} 这一层`),
  },
  watch: ({ g, x, y, nx, ny }) => {
    const entry = (name: string, across?: number, down?: number): [string, number][] => {
      const value = down !== undefined && down in g ? g[down][across ?? -1] : undefined;
      return value === undefined ? [] : [[name, value]];
    };
    return [...entry('g[y][x]', x, y), ...entry('g[ny][nx]', nx, ny)];
  },
  lists: ({ g, open }) => [
    {
      title: say(
        'open, the priority queue, in the order that it will give its cells up',
        '优先队列 open（按将要取出的先后排列）',
      ),
      items: open
        .toSorted(([x, y], [u, v]) => g[y][x] - g[v][u] || y - v || x - u)
        .map(([x, y]) => `(${x},${y}) g=${g[y][x]}`),
      next: 0,
    },
  ],
};

export function runDijkstra(world: World, mudCost: number, stopsAtGoal: boolean): DijkstraRun {
  return new ProgramRun(DIJKSTRA, {
    ...routeInputs(world),
    MUD: mudCost,
    STOP_AT_GOAL: stopsAtGoal,
  });
}

export function stateAt(world: World, moment: Moment<DijkstraVariables>): SearchState {
  const { g, pre, closed, x, y, path = [] } = moment.variables;
  return stateOfProgram(world, moment, {
    frontier: 'open list',
    highest: Math.max(...moment.run.end.variables.g.flat().filter(Number.isFinite)),
    focus: x === undefined || y === undefined ? null : [x, y],
    route: path,
    stateAt: (u, v) => (closed[v][u] ? 'settled' : g[v][u] < Infinity ? 'waiting' : 'unseen'),
    numberAt: (u, v) => g[v][u],
    parentAt: (u, v) => pre[v][u],
  });
}
