import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson-kit/part.js';
import { p } from '../../lesson-kit/prose.js';
import { WALL } from 'floodpath';
import { gridOf } from '../../model/convert.js';
import { everyCell, openCells, pointOf } from '../../model/world.js';
import { goalOf, ringByRing } from '../reference.js';
import { FloodFigure } from './figure.js';
import { dryForecast, evidence } from './study.js';

function largestOf(numbers: readonly number[]): number {
  return Math.max(...numbers.filter(Number.isFinite));
}

export const numbersPart: PartPlan = {
  title: () => say('A distance on every cell', '给每个格子写上距离'),
  Figure: () => <FloodFigure />,

  text: () => {
    const { unit } = evidence.value;
    const [reached, largest] = [unit.settled.length, largestOf(unit.numbers)];
    return say(
      [
        p`Pour water on the start and watch it spread. A search that goes out in every direction like this is called a {flood}. It keeps two things for each cell n. The {distance} g(n) is the cost of the best path found so far from the start: at first, 0 for the start and ∞ for every other cell. The {predecessor} is the cell just before n on that path.`,
        p`The cells that have been reached but not yet dealt with make up the {open-list}, and have a frame in the figure. Each step takes out the one with the least g, so the open list is a {priority-queue}. Among equals we take the first in reading order: top to bottom, then left to right.`,
        p`That cell is *closed*: it joins the {closed-list}, and we {expand} it. For each neighbour that is not a wall, work out the closed cell’s g plus 1. If the sum is less than the neighbour’s own g, write it there, record the predecessor, and make sure that the neighbour is in the open list. This test and update is called {relaxation}.`,
        p`While every step costs 1, cells close a {layer} at a time, as in {bfs}, though the order within a layer may differ. A cell’s g is its layer in lesson 1, less 1. Here the flood closes ${reached} cell(s), and the open list never holds more than ${unit.mostWaiting}. The goal’s distance is ${unit.cost}, and the largest anywhere is ${largest}.`,
      ],
      [
        p`把水倒在起点，看它向四周漫开。这种朝各个方向同时扩展的搜索叫作{flood}。它为每个格子 n 记录两样东西。一是{distance} g(n)，即目前找到的从起点到 n 的最优路径的代价；开始时起点是 0，其余都是 ∞。二是{predecessor}，即这条路径上 n 的前一个格子。`,
        p`已经到达、但还没有处理的格子组成{open-list}，在图中带有边框。每一步都从中取出 g 最小的格子，所以开放列表是一个{priority-queue}。g 相同时，约定先取靠上的，再取靠左的。`,
        p`取出的格子加入{closed-list}，简称*关闭*，然后{expand}它：对每个不是墙的邻格，算出当前格子的 g 与 1 的和；如果这个和小于邻格现有的 g，就把它写到邻格上，记下前驱，并确保邻格在开放列表中。这个“比较并更新”的操作叫作{relaxation}。`,
        p`每一步的代价都是 1 时，格子按{layer}依次关闭，与{bfs}一样，只是层内的顺序可能不同；g 就是第 1 课的层号减 1。在这张地图上，泛洪共关闭 ${reached} 个格子，开放列表中最多同时有 ${unit.mostWaiting} 个。终点的距离是 ${unit.cost}，全图最大的距离是 ${largest}。`,
      ],
    );
  },

  ledger: () => {
    const { dry, unit } = evidence.value;
    const layers = ringByRing(dry);
    const open = openCells(dry);
    const grid = gridOf(dry);
    const walls = everyCell(dry).filter((cell) => grid.costAt(pointOf(dry, cell)) === WALL).length;
    const counting = say('Count them on the map.', '直接在地图上数。');
    const byLayers = say(
      'Search breadth first, a layer at a time.',
      '用广度优先搜索，一层一层向外数。',
    );
    return [
      {
        id: 'open',
        quantity: say('Cells that are not walls', '可走的格子'),
        expected: open.length,
        measured: grid.width * grid.height - walls,
        method: counting,
      },
      {
        id: 'walls',
        quantity: say('Walls', '墙'),
        expected: dry.costs.length - open.length,
        measured: walls,
        method: counting,
      },
      {
        id: 'goal',
        quantity: say('The goal’s distance', '终点的距离'),
        expected: layers[goalOf(dry)],
        measured: unit.cost,
        method: byLayers,
      },
      {
        id: 'largest',
        quantity: say('Largest distance', '最大的距离'),
        expected: largestOf(layers),
        measured: largestOf(unit.numbers),
        method: byLayers,
      },
      {
        id: 'most-waiting',
        quantity: say('Longest open list', '开放列表的最大长度'),
        expected: dryForecast.value.mostWaiting,
        measured: unit.mostWaiting,
        method: say(
          'Sort the cells by distance, and after each count the neighbours not yet closed.',
          '把格子按距离排序，每关闭一个，就数一次尚未关闭的邻格。',
        ),
      },
      {
        id: 'equal',
        quantity: say('Cells equal to breadth-first search', '与广度优先搜索相同的格子'),
        expected: open.length,
        measured: open.filter((cell) => unit.numbers[cell] === layers[cell]).length,
        method: say('Every cell that is not a wall should be.', '每个可走的格子都应当相同。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry:
          'Rewind, and press Next line until you can say what each line will do. Then go on a layer at a time.',
        toWatch:
          'The open list is a thin shore, which squeezes through each gap and spreads again.',
        itShows:
          'The flood knows nothing of the goal. It just never closes a far cell before a near one.',
      },
      {
        toTry: '回到开头，反复按“下一行”，直到你能说出每一行将做什么。再一层一层地前进。',
        toWatch: '开放列表像一条细细的水线，挤过墙上的缺口后又重新散开。',
        itShows: '泛洪并不知道终点在哪里，它只是永远先关闭近的格子，再关闭远的。',
      },
    ),
};
