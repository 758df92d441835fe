import { say } from '../../app/language.js';
import type { Check } from '../../lesson-kit/check.js';
import { NO_CELL, type World, everyCell, openCells } from '../../model/world.js';
import { around, isSameList, priceOf, startOf } from '../reference.js';
import type { FlowEvidence } from './evidence.js';
import { changedBetween } from './field.js';
import { cheapestSteps, forecast, isNearestGoal } from './reference.js';

function isShortestPath(world: World, home: number, path: readonly number[]): boolean {
  const { distances, goals } = forecast(world);
  return (
    path[0] === home &&
    path.slice(1).every((cell, before) => around(world, path[before]).includes(cell)) &&
    goals.includes(path[path.length - 1]) &&
    priceOf(world, path) === distances[home]
  );
}

export const FLOW_CHECKS: readonly Check<FlowEvidence>[] = [
  {
    id: 'distances',
    claim: () =>
      say(
        'Every distance that the program finds is the least cost from that cell to a goal.',
        '程序求出的每个距离，都是从该格走到终点的最小代价。',
      ),
    holds: ({ world, field }) => isSameList(field.distances, forecast(world).distances),
  },
  {
    id: 'library',
    claim: () =>
      say(
        'The library’s flowField() has the same distance and arrow as the program in every cell.',
        '库的 flowField() 与程序相比，每一格的距离和箭头都相同。',
      ),
    holds: ({ field, library }) => changedBetween(field, library.field).length === 0,
  },
  {
    id: 'reversed',
    claim: () =>
      say(
        'Walking a path the other way changes its cost by its two end cells alone.',
        '把一条路径反过来走，代价的差别只来自两端的格子。',
      ),
    holds: ({ world, fromGoal }): boolean => {
      const { goals, byGoal } = forecast(world);
      const turnedRound = (cell: number): number[] =>
        goals.map((goal, index) => byGoal[index][cell] + world.costs[cell] - world.costs[goal]);
      return everyCell(world).every((cell) => fromGoal[cell] === Math.min(...turnedRound(cell)));
    },
  },
  {
    id: 'arrows',
    claim: () =>
      say(
        'Every arrow points along a shortest path, and only goals and cells with no path have none.',
        '每个箭头都沿着一条最短路径；没有箭头的，只有终点和没有路径的格子。',
      ),
    holds: ({ world, field: { arrows } }): boolean => {
      const { distances } = forecast(world);
      return arrows.every((arrow, cell) =>
        distances[cell] === 0 || distances[cell] === Infinity
          ? arrow === NO_CELL
          : cheapestSteps(world, distances, cell).includes(arrow),
      );
    },
  },
  {
    id: 'printed',
    claim: () =>
      say(
        'The program’s walker takes a shortest path if there is one, and the last line printed gives its cost or says that there is none.',
        '只要有路径，程序里的行人走的就是最短路径；程序输出的最后一行给出它的代价，或者说明没有路径。',
      ),
    holds: ({ world, path, lastLine }): boolean => {
      const cost = forecast(world).distances[startOf(world)];
      return cost === Infinity
        ? path.length === 0 && lastLine === 'no route'
        : isShortestPath(world, startOf(world), path) && lastLine === `cost ${cost}`;
    },
  },
  {
    id: 'walks',
    claim: () =>
      say(
        'Every walker in the crowd that has a path reaches a goal by legal steps, and pays the distance of the cell that it began on.',
        '人群中每个有路径的行人都能一步步合法地走到终点，付出的代价正好是出发格的距离。',
      ),
    holds: ({ world, walkers }): boolean | null => {
      const { distances } = forecast(world);
      const free = walkers.filter(({ home }) => distances[home] < Infinity);
      if (free.length === 0) return null;
      return free.every(
        ({ home, path, paid }) => isShortestPath(world, home, path) && paid === distances[home],
      );
    },
  },
  {
    id: 'searches',
    claim: () =>
      say(
        'Each walker’s own A* search finds the same cost as the field, or agrees that there is no path.',
        '让每个行人自己做一次 A* 搜索，得到的代价与流场相同；流场说没有路径的，搜索也找不到。',
      ),
    holds: ({ world, walkers }) =>
      walkers.every(
        ({ home, paid, search }) =>
          search.cost === paid && paid === forecast(world).distances[home],
      ),
  },
  {
    id: 'nearest',
    claim: () =>
      say(
        'From every cell with a path, the arrows lead to a nearest goal.',
        '从任何有路径的格子出发，箭头通向的都是最近的终点。',
      ),
    holds: ({ world, destinations }) =>
      openCells(world).every((cell) =>
        forecast(world).distances[cell] === Infinity
          ? destinations[cell] === NO_CELL
          : isNearestGoal(world, cell, destinations[cell]),
      ),
  },
  {
    id: 'repaired',
    claim: () =>
      say(
        'The repaired distances are the same as those worked out afresh.',
        '修补后的距离与从头算出的完全相同。',
      ),
    holds: ({ world, repair: { edited, after } }) =>
      edited.length === 0 ? null : isSameList(after.distances, forecast(world).distances),
  },
  {
    id: 'updated',
    claim: () =>
      say(
        'After the same edit, the library’s update() reports exactly the cells whose distance or arrow the repair changed.',
        '做同样的修改后，库的 update() 报告的恰好是修补中距离或箭头变了的格子，不重不漏。',
      ),
    holds: ({ repair: { edited, before, after }, library }): boolean | null => {
      const reported = library.updated.toSorted((a, b) => a - b);
      return edited.length === 0 ? null : isSameList(reported, changedBetween(before, after));
    },
  },
];
