// How the lesson runs course/flow.js, and reads its variables.
import js from '../../../course/flow.js?traced';
import py from '../../../course/flow.py?raw';
import { say } from '../../app/language.js';
import type { SearchState } from '../../model/search-state.js';
import { NO_CELL, type World, cellOf, pointOf } from '../../model/world.js';
import { type Pair, mapRows, stateOfProgram } from '../../program/grid-state.js';
import { type Moment, ProgramRun } from '../../program/program-run.js';
import type { Inputs, ListView, Program } from '../../program/program.js';
import { around, startOf, trailTo } from '../reference.js';
import type { Field } from './field.js';
import { MUD } from './map.js';

/** What flow.js and repair.js have in common. */
export interface FloodVariables {
  g: number[][];
  open: Pair[];
  x?: number;
  y?: number;
  nx?: number;
  ny?: number;
}

export interface FlowVariables extends FloodVariables {
  TO_GOAL: boolean;
  arrow: (Pair | null)[][];
  closed: Pair[];
  path?: Pair[];
  at?: Pair | null;
}

export type FlowRun = ProgramRun<FlowVariables>;

export const SHARED_COMMENTS = {
  'Entering . costs 1, entering ~ costs MUD, and # is a wall.':
    '进入 . 的代价是 1，进入 ~ 的代价是 MUD，# 是墙。',
  'The cells above, right, below and left that are not walls.':
    '上、右、下、左四个相邻格子中不是墙的那些。',
};

/** Follows the layers of distances, which are never negative. */
const WALKING = -1;

const LAYERS: Program<FlowVariables>['layers'] = {
  of: ({ g, x, y }) => (x === undefined || y === undefined ? undefined : g[y][x]),
  noun: () => say('layer', '层'),
  name: (layer) => (layer === WALKING ? say('the walk', '沿箭头行走') : layerName(layer)),
};

/** Steps through the flood. The arrows and the walk are its last step. */
const FLOODING: Program<FlowVariables> = {
  ...{ name: 'flow', js, py },
  comments: {
    ...SHARED_COMMENTS,
    'A flow field on a grid. Points are (x, y), from 0.':
      '网格上的流场。坐标写作 (x, y)，从 0 开始。',
    'false prices each step the wrong way round': '改为假，每一步的代价就算反了',
    'Every goal starts in the open list, at distance 0.':
      '每个终点的距离都是 0，一开始就放进开放列表。',
    'least distance to a goal found so far': '目前找到的、到终点的最短距离',
    'the cell to step to next': '下一步要走到的格子',
    'Close the open cell of least g, in reading order among equals.':
      '取出 g 最小的格子并关闭它；g 相同时先上后下、先左后右。',
    'Relax backwards: a walker on (nx, ny) pays to enter (x, y).':
      '反向松弛：(nx, ny) 上的行人付的是进入 (x, y) 的代价。',
    'Point each arrow at the first neighbour on a shortest path.':
      '让每个箭头指向第一个位于最短路径上的相邻格子。',
    'A walker follows the arrows from the start. A goal has none.':
      '行人从起点沿箭头走。终点没有箭头，走到那里就停。',
  },
  mainLoops: ['while (open.length > 0)'],
  stepsOver: ['neighbours'],
  layers: LAYERS,
  watch: distancesInHand,
  lists: (variables) => [openList(variables)],
};

/** The same program. Here the flood is the setting up, and the steps are the arrows and the walk. */
const POINTING: Program<FlowVariables> = {
  ...FLOODING,
  mainLoops: ['for (const [x, y] of closed)', 'for (; at;'],
  layers: {
    ...LAYERS,
    of: (variables) => (variables.path?.length ? WALKING : LAYERS.of(variables)),
  },
  watch: (variables) => {
    const { arrow, x, y, at } = variables;
    if (x === undefined || y === undefined) return at ? [['at', at]] : [];
    return [...distancesInHand(variables), ['arrow[y][x]', arrow[y][x]]];
  },
  lists: ({ path = [] }) => [
    {
      title: say('path, the cells that the walker has stood on', 'path：行人走过的格子'),
      items: path.map(([x, y]) => `(${x},${y})`),
      next: path.length - 1,
    },
  ],
};

export function layerName(distance: number): string {
  return say(`layer g = ${distance}`, `g = ${distance} 这一层`);
}

export function distancesInHand({ g, x, y, nx, ny }: FloodVariables): [string, number][] {
  const entry = (name: string, across?: number, down?: number): [string, number][] =>
    across === undefined || down === undefined ? [] : [[name, g[down][across]]];
  return [...entry('g[y][x]', x, y), ...entry('g[ny][nx]', nx, ny)];
}

export function openList({ g, open }: FloodVariables): ListView {
  return {
    title: say('open, the priority queue, least g first', '优先队列 open（g 小的排在前面）'),
    items: open
      .toSorted(([x, y], [u, v]) => g[y][x] - g[v][u] || y - v || x - u)
      .map(([x, y]) => `(${x},${y}) g=${g[y][x]}`),
    next: 0,
  };
}

export function inputsFor(world: World): Inputs {
  const [START, ...GOALS] = [world.starts[0], ...world.goals].map(({ x, y }) => [x, y]);
  return { MAP: mapRows(world), START, GOALS, MUD };
}

export function runFlood(world: World, isToGoal = true): FlowRun {
  return new ProgramRun(FLOODING, { ...inputsFor(world), TO_GOAL: isToGoal });
}

export function runArrows(world: World): FlowRun {
  return new ProgramRun(POINTING, inputsFor(world));
}

export function cellsOf(world: World, pairs: readonly (Pair | null)[]): number[] {
  return pairs.map((pair) => (pair ? cellOf(world, { x: pair[0], y: pair[1] }) : NO_CELL));
}

export function fieldOf(world: World, { g, arrow }: FlowVariables): Field {
  return { distances: g.flat(), arrows: cellsOf(world, arrow.flat()) };
}

/** The program keeps no predecessors, so a cell's is taken to be a closed neighbour that explains it. */
export function floodAt(world: World, moment: Moment<FlowVariables>): SearchState {
  const { g, closed, x, y, TO_GOAL } = moment.variables;
  const [distances, closedCells] = [g.flat(), new Set(cellsOf(world, closed))];
  const predecessorOf = (cell: number): number =>
    around(world, cell).find(
      (other) =>
        closedCells.has(other) &&
        distances[other] + world.costs[TO_GOAL ? other : cell] === distances[cell],
    ) ?? NO_CELL;
  const pairOf = (cell: number): Pair => [pointOf(world, cell).x, pointOf(world, cell).y];
  const start = startOf(world);
  return stateOfProgram(world, moment, {
    frontier: 'open list',
    highest: Math.max(...moment.run.end.variables.g.flat().filter(Number.isFinite)),
    focus: x === undefined || y === undefined ? null : [x, y],
    route: closedCells.has(start) ? trailTo(start, predecessorOf).map(pairOf) : [],
    stateAt: (u, v) => {
      if (closedCells.has(cellOf(world, { x: u, y: v }))) return 'settled';
      return g[v][u] < Infinity ? 'waiting' : 'unseen';
    },
    numberAt: (u, v) => g[v][u],
    parentAt: (u, v) => {
      const predecessor = predecessorOf(cellOf(world, { x: u, y: v }));
      return predecessor === NO_CELL ? null : pairOf(predecessor);
    },
  });
}
