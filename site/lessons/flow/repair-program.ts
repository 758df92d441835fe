// How the lesson runs course/repair.js, and reads its variables.
import js from '../../../course/repair.js?traced';
import py from '../../../course/repair.py?raw';
import { say } from '../../app/language.js';
import { type World, cellOf, pointOf } from '../../model/world.js';
import { type Pair, mapRows } from '../../program/grid-state.js';
import { type Moment, ProgramRun } from '../../program/program-run.js';
import type { Program } from '../../program/program.js';
import { type Field, differing } from './field.js';
import {
  type FloodVariables,
  SHARED_COMMENTS,
  cellsOf,
  distancesInHand,
  inputsFor,
  layerName,
  openList,
} from './program.js';
import { fieldWith } from './reference.js';

export interface RepairVariables extends FloodVariables {
  queue?: Pair[];
  front?: number;
  seeds?: unknown;
  cell?: Pair;
}

export type RepairRun = ProgramRun<RepairVariables>;

/** The field part of the way through a repair. */
export interface RepairState extends Field {
  /** The cells whose distance has been erased and not yet written again. */
  erased: number[];
  open: number[];
  closed: number[];
}

/** Comes before the layers of distances, which are never negative. */
const ERASING = -1;

const REPAIR: Program<RepairVariables> = {
  ...{ name: 'repair', js, py },
  comments: {
    ...SHARED_COMMENTS,
    "Repairs a flow field's distances. Points are (x, y), from 0.":
      '修补流场中的距离。坐标写作 (x, y)，从 0 开始。',
    'x, y and what that cell becomes': 'x、y，以及这一格改成什么',
    'The least distance that a cell can get from its neighbours.':
      '一个格子能从相邻格子得到的最小距离。',
    'Keep a lower distance, and put its cell in the open list.':
      '松弛：新距离更小就记下来，并把格子放进开放列表。',
    "One round of Dijkstra's algorithm, run backwards.": '反向 Dijkstra 算法的一轮。',
    'Flood the old map. Then edit it, and queue the cells to check.':
      '先在旧地图上泛洪，再修改地图，让待检查的格子入队。',
    'Stage 1: erase each distance that no neighbour supports.':
      '第一阶段：清除没有相邻格子支撑的距离。',
    'Stage 2: relax the checked cells, and flood on from them.':
      '第二阶段：松弛检查过的格子，再从它们继续泛洪。',
  },
  mainLoops: ['for (let front = 0;', 'while (open.length > 0) {'],
  stepsOver: ['neighbours', 'bestFor'],
  layers: {
    of: ({ g, seeds, cell }) => (seeds === undefined ? ERASING : cell && g[cell[1]][cell[0]]),
    noun: () => say('layer', '层'),
    name: (layer) =>
      layer === ERASING ? say('stage 1, erasing', '第一阶段：清除') : layerName(layer),
  },
  watch: (variables) => (variables.cell ? [['cell', variables.cell]] : distancesInHand(variables)),
  lists: (variables) => {
    const { queue = [], front = 0, seeds } = variables;
    if (seeds !== undefined) return [openList(variables)];
    const title = say('queue, the cells to check', '队列 queue（待检查的格子）');
    return [{ title, items: queue.map(([x, y]) => `(${x},${y})`), next: front }];
  },
};

/** The two maps must have the same goals. */
export function runRepair(former: World, world: World): RepairRun {
  const rows = mapRows(world);
  const EDITS = differing(former.costs, world.costs)
    .map((cell) => pointOf(world, cell))
    .map(({ x, y }) => [x, y, rows[y][x]]);
  return new ProgramRun(REPAIR, { ...inputsFor(world), MAP: mapRows(former), EDITS });
}

/** The program repairs distances only, so the arrows are worked out from those. */
export function repairAt(
  world: World,
  before: Field,
  { variables, printed, isOver }: Moment<RepairVariables>,
): RepairState {
  const field = fieldWith(world, variables.g.flat());
  return {
    ...field,
    erased: differing(before.distances, field.distances).filter(
      (cell) => field.distances[cell] === Infinity,
    ),
    open: cellsOf(world, variables.open),
    closed: (isOver ? printed.slice(0, -1) : printed).map((line) => {
      const [x, y] = line.slice(1, -1).split(',').map(Number);
      return cellOf(world, { x, y });
    }),
  };
}
