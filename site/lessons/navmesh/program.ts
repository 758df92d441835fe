// course/funnel.js, and how the lesson runs it.
import type { Point } from 'floodpath';
import js from '../../../course/funnel.js?traced';
import { say } from '../../app/language.js';
import type { Pair } from '../../program/grid-state.js';
import { ProgramRun } from '../../program/program-run.js';
import type { Program } from '../../program/program.js';
import type { Corridor } from './corridor.js';

export interface FunnelVariables {
  GOAL: Pair;
  portals: (readonly [Pair, Pair])[];
  path: Pair[];
  cost: number;
  apex: Pair;
  left: Pair;
  right: Pair;
  i: number;
  newLeft?: Pair;
  newRight?: Pair;
}

export type FunnelRun = ProgramRun<FunnelVariables>;

/** Only a turn makes the three one and the same pair. A portal's ends are pairs of their own. */
export function hasJustTurned({ apex, left, right, path }: FunnelVariables): boolean {
  return path.length > 1 && apex === left && apex === right;
}

const FUNNEL: Program<FunnelVariables> = {
  ...{ name: 'funnel', js },
  comments: {
    'The funnel algorithm: the shortest path through a corridor.':
      '漏斗算法：求穿过一条通道的最短路径。',
    'Points are (x, y), and y points down.': '坐标写作 (x, y)，y 轴向下。',
    'A portal is x and y of its left end, then x and y of its right end.':
      '每条公共边有四个数：左端点的 x、y，右端点的 x、y。',
    'false if walls cut the goal off': '终点被墙隔开时为 false',
    'Above 0 if b is to the right of the ray from o to a, below 0 if left.':
      '叉积：从 o 望向 a，b 在右侧时大于 0，在左侧时小于 0。',
    'The start and the goal count as portals of no width.': '把起点和终点看作宽度为 0 的公共边。',
    'The portal is wholly left of the funnel: turn at left, and go back.':
      '整条边都在漏斗左侧：在 left 转弯，再从那里重新扫描。',
    'It is wholly right of the funnel: turn at right, and go back.':
      '整条边都在漏斗右侧：在 right 转弯，再从那里重新扫描。',
    'Each side may move inwards, but never outwards.': '漏斗的两边只能向内收，不能向外张。',
    'The goal is in the funnel, so the last leg is straight.':
      '终点已在漏斗之内，最后一段直接连过去。',
  },
  mainLoops: ['while (HAS_CORRIDOR'],
  stepsOver: ['addToPath'],
  layers: {
    // A turn belongs to the leg that it ends.
    of: (variables) => {
      const { path, GOAL } = variables;
      return path.at(-1) === GOAL ? undefined : path.length - Number(hasJustTurned(variables));
    },
    noun: () => say('leg', '段'),
    name: (leg) => (leg > 0 ? say(`leg ${leg}`, `第 ${leg} 段`) : say('no path', '没有路径')),
  },
  watch: ({ apex, left, right, newLeft, newRight }) =>
    Object.entries({ apex, left, right, newLeft, newRight }).filter(([, point]) => point),
  lists: ({ portals, path, i }) => [
    {
      title: say(
        'portals, each as its left end and its right end. Number i is marked',
        '公共边 portals（先左端点，后右端点；标出的是第 i 条）',
      ),
      items: portals.map(([left, right], index) => `${index}: (${left.join()}) (${right.join()})`),
      next: i,
    },
    {
      title: say('path, as far as it is certain', '路径 path（已经确定的部分）'),
      items: path.map((point) => `(${point.join()})`),
    },
  ],
};

export function runFunnel(start: Point, goal: Point, corridor: Corridor | null): FunnelRun {
  return new ProgramRun(FUNNEL, {
    START: [start.x, start.y],
    GOAL: [goal.x, goal.y],
    PORTALS: corridor?.portals.map((ends) => ends.flatMap(({ x, y }) => [x, y])) ?? [],
    HAS_CORRIDOR: corridor !== null,
  });
}

export function asPoint([x, y]: Pair): Point {
  return { x, y };
}
