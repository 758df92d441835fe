import { say } from '../../app/language.js';
import type { Check } from '../../lesson-kit/check.js';
import { NO_CELL } from '../../model/world.js';
import {
  around,
  goalOf,
  ifReachable,
  isSameList,
  joinsStartToGoal,
  priceOf,
  regionOfStart,
  ringByRing,
  startOf,
} from '../reference.js';
import type { FloodEvidence } from './evidence.js';

export const FLOOD_CHECKS: readonly Check<FloodEvidence>[] = [
  {
    id: 'layers',
    claim: () =>
      say(
        'With unit costs, the flood equals breadth-first search in every cell.',
        '代价全为 1 时，泛洪写下的每个距离都与广度优先搜索相同。',
      ),
    holds: ({ dry, unit }) => isSameList(unit.numbers, ringByRing(dry)),
  },
  {
    id: 'order',
    claim: () =>
      say(
        'Cells close in order: no distance is less than the one before.',
        '格子按顺序关闭：后关闭的，距离不会比先关闭的小。',
      ),
    holds: ({ whole: { settled, numbers } }) =>
      settled.slice(1).every((cell, before) => numbers[cell] >= numbers[settled[before]]),
  },
  {
    id: 'parents',
    claim: () =>
      say(
        'Every distance is its predecessor’s plus its cost, and no neighbour could lower it.',
        '每个距离都等于前驱的距离加上本格的代价，而且没有哪个邻格能让它更小。',
      ),
    holds: ({ priced, whole: { settled, numbers, parents } }) =>
      settled.every((cell) => {
        if (cell === startOf(priced)) return numbers[cell] === 0 && parents[cell] === NO_CELL;
        const neighbours = around(priced, cell);
        const through = (other: number): number => numbers[other] + priced.costs[cell];
        return (
          neighbours.includes(parents[cell]) &&
          through(parents[cell]) === numbers[cell] &&
          neighbours.every((other) => through(other) >= numbers[cell])
        );
      }),
  },
  {
    id: 'repriced',
    claim: () =>
      say(
        'The weighted path costs no more than the path from part 1 would now.',
        '计入权值后，新路径的代价不超过第 1 节那条路径的代价。',
      ),
    holds: ({ priced, whole, unit }) =>
      ifReachable(priced, () => priceOf(priced, whole.route) <= priceOf(priced, unit.route)),
  },
  {
    id: 'early',
    claim: () =>
      say(
        'Stopping early gives the goal the same distance, and closes no more cells.',
        '提前停止时，终点的距离不变，关闭的格子也不会更多。',
      ),
    holds: ({ priced, early, whole }) =>
      early.numbers[goalOf(priced)] === whole.numbers[goalOf(priced)] &&
      early.settled.length <= whole.settled.length,
  },
  {
    id: 'region',
    claim: () =>
      say(
        'A whole flood closes exactly the cells connected to the start.',
        '搜索全图时，关闭的恰好是与起点连通的那些格子。',
      ),
    holds: ({ priced, whole }) =>
      isSameList(whole.settled.toSorted(), [...regionOfStart(priced)].sort()),
  },
  {
    id: 'legal',
    claim: () =>
      say('The path joins start to goal by legal steps.', '路径从起点连到终点，每一步都合法。'),
    holds: ({ priced, whole }) => ifReachable(priced, () => joinsStartToGoal(priced, whole.route)),
  },
  {
    id: 'sum',
    claim: () =>
      say(
        'The weights of its steps add up to the goal’s distance.',
        '路径上各步的权值之和，正好是终点的距离。',
      ),
    holds: ({ priced, whole }) =>
      ifReachable(
        priced,
        () =>
          whole.route.length > 0 && priceOf(priced, whole.route) === whole.numbers[goalOf(priced)],
      ),
  },
  {
    id: 'tuned',
    claim: () =>
      say(
        'The library’s flood() equals this page’s program in every cell.',
        '库的 flood() 与本页程序的结果，每一格都相同。',
      ),
    holds: ({ tuned, whole }) => isSameList(tuned, whole.numbers),
  },
  {
    id: 'downhill',
    claim: () =>
      say(
        'The way downhill strictly falls, ends at 0, and costs what the predecessors’ path costs.',
        '下坡路上的距离严格递减，止于 0，代价与沿前驱倒推的路径相同。',
      ),
    holds: ({ priced, downhill, whole: { numbers, route } }) =>
      ifReachable(
        priced,
        () =>
          joinsStartToGoal(priced, downhill.toReversed()) &&
          downhill.slice(1).every((cell, before) => numbers[cell] < numbers[downhill[before]]) &&
          numbers[downhill[downhill.length - 1]] === 0 &&
          priceOf(priced, downhill.toReversed()) === priceOf(priced, route),
      ),
  },
];
