import { say } from '../../app/language.js';
import type { PartPlan } from '../../lesson/part.js';
import { p } from '../../lesson/prose.js';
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
  title: () => say('A number on every cell', '给每个格子写一个数'),
  Figure: () => <FloodFigure />,

  text: () => {
    const { unit } = evidence.value;
    const [reached, largest] = [unit.settled.length, largestOf(unit.numbers)];
    return say(
      [
        p`Pour water on the start and watch it spread. Each cell that it reaches gets a *number*, its distance from the start, and a *parent*, the neighbour that the water came from.`,
        p`A cell with a fresh number is *waiting*, and has a frame round it. One rule does the rest: take the waiting cell with the lowest number, call it *settled*, and offer that number plus one to each neighbour. A settled number never changes.`,
        p`Here the flood settles ${reached} cell(s), and the number waiting never exceeds ${unit.mostWaiting}. The goal’s number is ${unit.cost}, and the largest anywhere is ${largest}.`,
      ],
      [
        p`把水倒在起点，看它向四周漫开。水每到一格，就给它写下一个*数字*，也就是它到起点的距离，再记下它的*父格*，也就是水从哪个邻格流过来。`,
        p`刚得到数字的格子处于*等待中*，图上带一圈边框。剩下的事只靠一条规则：从等待的格子里取出数字最小的一个，把它标为*已确定*，再把“这个数加一”报给每个邻格。确定了的数字不会再变。`,
        p`在这张地图上，洪水一共确定了 ${reached} 个格子，而同时等待的最多只有 ${unit.mostWaiting} 个。终点的数字是 ${unit.cost}，全图最大的数字是 ${largest}。`,
      ],
    );
  },

  ledger: () => {
    const { dry, unit } = evidence.value;
    const rings = ringByRing(dry);
    const open = openCells(dry);
    const grid = gridOf(dry);
    const walls = everyCell(dry).filter((cell) => grid.costAt(pointOf(dry, cell)) === WALL).length;
    const counting = say('Count them on the map.', '直接在地图上数。');
    const byRings = say(
      'Grow rings from the start, one at a time.',
      '从起点出发，一圈一圈向外数。',
    );
    return [
      {
        id: 'open',
        quantity: say('Open cells', '可走的格子'),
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
        quantity: say('The goal’s number', '终点的数字'),
        expected: rings[goalOf(dry)],
        measured: unit.cost,
        method: byRings,
      },
      {
        id: 'largest',
        quantity: say('Largest number', '最大的数字'),
        expected: largestOf(rings),
        measured: largestOf(unit.numbers),
        method: byRings,
      },
      {
        id: 'most-waiting',
        quantity: say('Most cells waiting', '最多同时等待'),
        expected: dryForecast.value.mostWaiting,
        measured: unit.mostWaiting,
        method: say(
          'Sort the cells by number, and count the unsettled neighbours after each.',
          '把格子按数字排序，每确定一个，就数一次尚未确定的邻格。',
        ),
      },
      {
        id: 'equal',
        quantity: say('Cells equal to ring-by-ring search', '与逐圈搜索相同的格子'),
        expected: open.length,
        measured: open.filter((cell) => unit.numbers[cell] === rings[cell]).length,
        method: say('Every open cell should be.', '每个可走的格子都应当相同。'),
      },
    ];
  },

  closing: () =>
    say(
      {
        toTry: 'Reset, step a few times, then go a whole ring at a time.',
        toWatch:
          'The waiting cells form a thin shore that squeezes through each gap and spreads again.',
        itShows:
          'The flood knows nothing of the goal. It just never settles a far cell before a near one.',
      },
      {
        toTry: '先重置，单步走几下，再一圈一圈地前进。',
        toWatch: '等待的格子连成一条细细的水线，挤过墙上的缺口后又重新散开。',
        itShows: '洪水并不知道终点在哪里，它只是永远先确定近的，再确定远的。',
      },
    ),
};
