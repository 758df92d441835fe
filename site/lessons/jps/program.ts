// How the lesson runs course/jps.js and course/jps-pruning.js.
import pruningJs from '../../../course/jps-pruning.js?traced';
import pruningPy from '../../../course/jps-pruning.py?raw';
import js from '../../../course/jps.js?traced';
import py from '../../../course/jps.py?raw';
import { say } from '../../app/language.js';
import { showNumber } from '../../app/wording.js';
import type { World } from '../../model/world.js';
import { routeInputs } from '../../program/grid-state.js';
import { ProgramRun } from '../../program/program-run.js';
import type { Program } from '../../program/program.js';
import { ASTAR_COMMENTS, type AStarVariables, steppingOfAStar } from '../astar/program.js';
import { heuristic } from '../astar/tables.js';

/** The lesson runs lesson 3's A* too, which keeps no list of its scans. */
export interface JumpVariables extends AStarVariables {
  DX?: number[];
  DY?: number[];
  scanned?: [x: number, y: number, direction: number][];
}

export type JumpRun = ProgramRun<JumpVariables>;

const COMMENTS = {
  ...ASTAR_COMMENTS,
  'A straight step costs 1, a diagonal costs sqrt(2), and # is a wall.':
    '直走一步的代价是 1，斜走是根号 2，# 是墙。',
  'Directions go clockwise from 0, which is up. Odd ones are diagonal.':
    '方向按顺时针编号，0 是向上，奇数是斜向。',
  'the direction in which it was entered': '进入这一格时的方向',
  'kept only to show the work done': '只用来展示工作量',
  'A step may not enter a wall, or cut the corner of one.': '不能走进墙里，也不能擦过墙角。',
  'Forced: the cell at the side is free, and the one behind it is a wall.':
    '强迫邻居：侧面的格子可走，而侧后方是墙。',
  'Pruning: go on only towards the natural and the forced neighbours.':
    '剪枝：只朝自然邻居和强迫邻居的方向继续。',
};

const stepping = steppingOfAStar<JumpVariables>(
  ({ g, GOAL }, x, y) => g[y][x] + heuristic([x, y], GOAL, 8),
);

const JPS: Program<JumpVariables> = {
  ...{ name: 'jps', js, py },
  ...stepping,
  stepsOver: ['takeLeast', 'forced'],
  comments: {
    ...COMMENTS,
    'Jump point search with 8 moves. Points are (x, y), from 0.':
      '八方向的跳点搜索。坐标写作 (x, y)，从 0 开始。',
    'Scan in direction d, and return the first jump point, if there is one.':
      '沿方向 d 扫描，返回遇到的第一个跳点；没有就返回空。',
    'The octile distance is both h and the cost of a jump.':
      '八方向距离既用作 h，也用来计算一次跳跃的代价。',
    'Jump in each direction that is left after pruning.': '沿剪枝后剩下的每个方向跳跃。',
    'Follow the predecessors back. The path is a list of jump points.':
      '从终点沿前驱倒推，得到由跳点组成的路径。',
  },
};

const PRUNING: Program<JumpVariables> = {
  ...{ name: 'jps-pruning', js: pruningJs, py: pruningPy },
  ...steppingOfAStar<JumpVariables>(
    ({ g }, x, y) => g[y][x],
    ({ g }, x, y) => `g=${showNumber(g[y][x])}`,
  ),
  comments: {
    ...COMMENTS,
    "Dijkstra's algorithm with pruning. Points are (x, y), from 0.":
      '带剪枝的 Dijkstra 算法。坐标写作 (x, y)，从 0 开始。',
    'when off, all 8 neighbours are tried': '关掉后，8 个邻居都要尝试',
    'when off, forced neighbours are left out': '关掉后，不考虑强迫邻居',
    'The priority queue: least g, then reading order.':
      '优先队列：g 最小的先出；g 相同时先上后下、先左后右。',
    'Close the open cell of least g.': '取出 g 最小的格子并关闭它。',
    'Take one step in each direction that is left after pruning.': '沿剪枝后剩下的每个方向走一步。',
    'Follow the predecessors back from the goal.': '从终点沿前驱倒推出路径。',
  },
  layers: {
    of: ({ g, x, y }) => (x === undefined || y === undefined ? undefined : Math.floor(g[y][x])),
    noun: () => say('layer', '层'),
    name: (g) => `${g} ≤ g < ${g + 1}`,
  },
};

export function runJumps(world: World): JumpRun {
  return new ProgramRun(JPS, routeInputs(world));
}

export function runPruning(world: World, switches: { PRUNE?: false; FORCE?: false } = {}): JumpRun {
  return new ProgramRun(PRUNING, { ...routeInputs(world), ...switches });
}
